#include "alphabets.h"

#include "cub3d/base/array.h"
#include "cub3d/base/text.h"

static const char PLACES[] = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";

static const char *const LAYOUTS[] = {
    "йцукенгшщзхъфывапролджэячсмитьбю", /* Russian */
    "йцукенгшщзхїфівапролджєячсмитьбю", /* Ukrainian */
    "йцукенгшўзх'фывапролджэячсмітьбю", /* Belarusian */
    "љњертзуиопшђасдфгхјклчћжџцвбнм",   /* Serbian */
    "љњертѕуиопшѓасдфгхјклчќзџцвбнм",   /* Macedonian */
    ";ςερτυθιοπ[]ασδφγηξκλ'΄ζχψωβνμ",   /* Greek */
};

InputCode alphabets_key_of(uint32_t letter, int32_t *layout)
{
    /* The one in use is tried first, then all in order. */
    for (int32_t i = -1; i < ARRAY_COUNT(LAYOUTS); i++) {
        const int32_t tried = i < 0 ? *layout : i;
        Span rest = span_of(LAYOUTS[tried]);
        for (const char *place = PLACES; rest.length > 0; place++) {
            if (input_capital_of(span_next_character(&rest)) == input_capital_of(letter)) {
                *layout = tried;
                return input_code_from_character(*place);
            }
        }
    }
    return INPUT_NONE;
}
