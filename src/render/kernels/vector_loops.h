/* The loops of every vector set, written once. The file that includes this has defined, for a group
 * of eight pixels:
 *
 *   Pixels    their bytes                    Lanes   an unsigned number each, of at least 16 bits
 *   Channels  their channels, 16 bits each   Mask    a choice of some of them
 *   Walk      the fractions of their two texel coordinates on a plane
 *   Window    where among 4 by 4 texels they lie, but for what those fractions carry
 *   Texels    what a window gives them, before it becomes Channels
 *   Weights   how to mix two groups          Ramps   a start and a step for each of eight columns
 *   Square    eight groups, one above another
 *   Swatch    4 by 4 texels, and where among them the next row of a square lies
 *
 * and SamplePair, two LightSamples, and Words, a register of 32-bit numbers: each with the
 * operations that the loops use. */
#ifndef RENDER_KERNELS_VECTOR_LOOPS_H
#define RENDER_KERNELS_VECTOR_LOOPS_H

#include "vector_output.h"
#include "vector_pictures.h"
#include "vector_planes.h"
#include "vector_walls.h"

#endif
