/* The shape and the turn of a screen as its viewer sees it. A shape is a width over a height. */
#ifndef CUB3D_PLATFORM_GLASS_H
#define CUB3D_PLATFORM_GLASS_H

#include <stdbool.h>
#include <stdint.h>

#include "cub3d/base/surface.h"

#define GLASS_TUBE_SHAPE (4.0f / 3)

/* The larger of two shapes over the smaller: 1 where they are the same. */
float glass_mismatch(float shape, float other);

/* The shape that a screen's millimetres give. 0 where they are missing or absurd, or only say that
 * the pixels of its own mode are square. */
float glass_measured_shape(int32_t width, int32_t height, int32_t width_mm, int32_t height_mm);

/* Whether it is a size of standard-definition television, whose pixels are not square. */
bool glass_is_television_size(int32_t width, int32_t height);

/* For PlatformStatus.aspect: the shape, or 0 if it leaves these pixels within 5% of square. */
float glass_aspect(float shape, int32_t width, int32_t height);

/* The turn of the console's text: one for all screens, which leaves out what their planes do. */
Rotation glass_text_rotation(void);

/* The turn that the kernel's video= option asks for on this connector. */
Rotation glass_option_rotation(const char *connector);

#endif
