/* The body of the image fuzzers, which differ in the format that they keep to. */
#ifndef TESTS_FUZZ_IMAGE_TARGET_H
#define TESTS_FUZZ_IMAGE_TARGET_H

#include <string.h>

#include "cub3d/image/image.h"
#include "fuzz.h"

#define XPM42_SIGNATURE "!XPM42"

static inline bool starts_with(const uint8_t *data, size_t size, const char *signature)
{
    return size >= strlen(signature) && memcmp(data, signature, strlen(signature)) == 0;
}

/* The bytes give a whole image, or none and a reason. */
static inline void fuzz_image(const uint8_t *data, size_t size)
{
    Image image;
    Error error = {""};
    if (!image_decode(&image, data, size, &error)) {
        assert(!image.pixels && error.text[0] != '\0');
        return;
    }
    assert(image.width >= 1 && image.width <= IMAGE_MAX_SIDE);
    assert(image.height >= 1 && image.height <= IMAGE_MAX_SIDE);
    assert(image.has_alpha || image.pixels[image.width * image.height - 1] >> 24 == UINT8_MAX);
    image_free(&image);
}

#endif
