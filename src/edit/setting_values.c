#include "setting_values.h"

#include <math.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"

static const char *const ANSWERS[] = {"no", "yes"};

/* A walk from the colours of ambient light, by those of lamps, round the hues. */
static const char *const COLORS[] = {
    "12,12,16",    "26,26,26",    "48,48,56",   "96,96,96",   "255,255,255",
    "255,230,196", "255,170,80",  "255,60,40",  "255,90,200", "150,110,255",
    "70,130,255",  "200,222,255", "40,235,220", "90,255,140", "255,240,90",
};

bool setting_can_step(const SceneSetting *setting)
{
    return setting->type <= SCENE_VALUE_COLOR;
}

bool setting_is_picture(const SceneSetting *setting)
{
    return setting->type == SCENE_VALUE_SURFACE || setting->type == SCENE_VALUE_CEILING;
}

static const char *step_word(const char *const words[], int32_t count, Span value, int32_t way)
{
    const int32_t index = span_find(value, words, count);
    const int32_t next = index < 0 ? -(way > 0) : index + way;
    return words[next < 0 ? count - 1 : next < count ? next : 0];
}

static const char *step_enemy(const SceneSetting *setting, const Scene *scene, Span value,
                              int32_t way)
{
    const char *names[ENEMY_TYPE_COUNT + SCENE_MAX_ENEMY_KINDS];
    int32_t count = 0;
    for (; count < min_i32(setting->choice_count, ENEMY_TYPE_COUNT); count++)
        names[count] = setting->choices[count];
    for (int32_t i = 0; scene && i < scene->enemy_count; i++)
        names[count++] = scene->enemies[i].name;
    return step_word(names, count, value, way);
}

static void step_number(const SceneSetting *setting, Span value, int32_t way,
                        char out[STEPPED_VALUE_SIZE])
{
    enum { THOUSAND = 1000 };
    const bool is_whole = setting->type == SCENE_VALUE_INTEGER;
    const float unit = is_whole ? THOUSAND : (float)THOUSAND / FIXED_ONE;
    const int32_t low = (int32_t)lroundf((float)setting->low * unit);
    const int32_t high = (int32_t)lroundf((float)setting->high * unit);
    const int32_t step = is_whole ? THOUSAND : (int32_t)lroundf((float)setting->step * unit);
    int32_t number = 0;
    span_to_scaled(value, THOUSAND, low, high, &number);
    snprintf(out, STEPPED_VALUE_SIZE, "%g",
             (double)clamp_i32(number + way * step, low, high) / THOUSAND);
}

void setting_step(const SceneSetting *setting, const Scene *scene, Span value, int32_t way,
                  char out[STEPPED_VALUE_SIZE])
{
    const char *word = NULL;
    if (setting->type == SCENE_VALUE_FLAG)
        word = step_word(ANSWERS, ARRAY_COUNT(ANSWERS), value, way);
    else if (setting->type == SCENE_VALUE_COLOR)
        word = step_word(COLORS, ARRAY_COUNT(COLORS), value, way);
    else if (setting->type == SCENE_VALUE_ENEMY)
        word = step_enemy(setting, scene, value, way);
    else if (setting->choice_count > 0)
        word = step_word(setting->choices, setting->choice_count, value, way);
    if (word)
        snprintf(out, STEPPED_VALUE_SIZE, "%s", word);
    else
        step_number(setting, value, way, out);
}
