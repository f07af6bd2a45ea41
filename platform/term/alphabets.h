/* Where the letters of layouts without Latin ones lie, for terminals that send only characters. */
#ifndef CUB3D_PLATFORM_TERM_ALPHABETS_H
#define CUB3D_PLATFORM_TERM_ALPHABETS_H

#include "cub3d/base/input.h"

/* The key that types the letter, small or capital, or INPUT_NONE. Layouts disagree, so `layout`,
 * which starts as 0, remembers the one in use until a letter shows that it is another. */
InputCode alphabets_key_of(uint32_t letter, int32_t *layout);

#endif
