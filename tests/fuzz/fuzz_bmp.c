/* Fuzzes the BMP reader. */
#include "image_target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (starts_with(data, size, "BM"))
        fuzz_image(data, size);
    return 0;
}
