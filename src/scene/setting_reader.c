#include "setting_reader.h"

#include <string.h>
#include <strings.h>

#include "cub3d/base/array.h"
#include "linked_files.h"
#include "materials.h"
#include "report.h"
#include "values.h"

enum { MOST_FAULTS_IN_A_LINE = 8 };

static const char *const POINT_NAMES[] = {"north", "northeast", "east", "southeast",
                                          "south", "southwest", "west", "northwest"};

/* The first word stands in for a wrong one. */
static int32_t choose(Parser *parser, const SceneSetting *row, Span value)
{
    int32_t index = value_read_choice(parser, value, row->name, row->choices, row->choice_count);
    return index < 0 ? 0 : index;
}

static Angle read_heading(Parser *parser, const SceneSetting *row, Span value)
{
    Angle angle = 0;
    if (span_to_scaled(value, ANGLE_DEGREE, -ANGLE_FULL, ANGLE_FULL, &angle))
        return angle_wrap(angle);
    int32_t point = span_find(value, POINT_NAMES, ARRAY_COUNT(POINT_NAMES));
    if (point < 0)
        point = choose(parser, row, value);
    return point * (ANGLE_FULL / ARRAY_COUNT(POINT_NAMES));
}

static Angle read_degrees(Parser *parser, const SceneSetting *row, Span value)
{
    Fixed degrees = 0;
    value_read_fixed(parser, value, row->low, row->high, &degrees);
    return (Angle)((int64_t)degrees * ANGLE_DEGREE / FIXED_ONE);
}

/* Numbers the groups as they come. */
static uint8_t read_group(Parser *parser, Span name)
{
    for (int32_t group = GROUP_NONE + 1; group < GROUP_COUNT; group++) {
        Span *known = &parser->groups[group];
        if (known->length == 0)
            *known = name;
        if (known->length == name.length && strncasecmp(known->start, name.start, name.length) == 0)
            return (uint8_t)group;
    }
    report(parser, SEVERITY_ERROR, place_within(parser->line, name.start),
           "more than the limit of %d groups", GROUP_COUNT - 1);
    return GROUP_NONE;
}

static CeilingChoice read_ceiling(Parser *parser, Span value)
{
    if (!span_is(value, "sky"))
        return (CeilingChoice){materials_add(parser, value, false), false};
    parser->some_ceiling_is_sky = true;
    return (CeilingChoice){MATERIAL_NONE, true};
}

static void read_value(Parser *parser, const SceneSetting *row, Span value, bool is_cutout,
                       void *field)
{
    switch (row->type) {
    case SCENE_VALUE_FLAG:
        value_read_flag(parser, value, field);
        break;
    case SCENE_VALUE_INTEGER:
        value_read_integer(parser, value, row->low, row->high, field);
        break;
    case SCENE_VALUE_NUMBER:
        value_read_fixed(parser, value, row->low, row->high, field);
        break;
    case SCENE_VALUE_HEIGHT:
        value_read_height(parser, value, field);
        break;
    case SCENE_VALUE_DEGREES:
        *(Angle *)field = read_degrees(parser, row, value);
        break;
    case SCENE_VALUE_HEADING:
        *(Angle *)field = read_heading(parser, row, value);
        break;
    case SCENE_VALUE_CHOICE:
        memcpy(field, &(int){choose(parser, row, value)}, sizeof(int));
        break;
    case SCENE_VALUE_MODEL:
        (void)snprintf(field, TILE_NAME_SIZE, "%s", row->choices[choose(parser, row, value)]);
        break;
    case SCENE_VALUE_COLOR:
        value_read_color(parser, value, field);
        break;
    case SCENE_VALUE_SURFACE:
        *(MaterialId *)field = materials_add(parser, value, is_cutout);
        break;
    case SCENE_VALUE_CEILING:
        *(CeilingChoice *)field = read_ceiling(parser, value);
        break;
    case SCENE_VALUE_HINT:
        value_read_text(parser, value, field, (size_t)row->high + 1);
        break;
    case SCENE_VALUE_TEXT:
        *(const char **)field = value_keep_text(parser, value, (size_t)row->high);
        break;
    case SCENE_VALUE_GROUP:
        *(uint8_t *)field = read_group(parser, value);
        break;
    case SCENE_VALUE_CELL:
        value_take_cell(parser, &value, field);
        break;
    case SCENE_VALUE_ENEMY:
    case SCENE_VALUE_PATROL:
        *(Span *)field = value;
        break;
    case SCENE_VALUE_SOUND:
        *(SoundFileId *)field = linked_sound(parser, value);
        break;
    case SCENE_VALUE_SCENE:
        *(const char **)field = linked_scene(parser, value);
        break;
    }
}

/* -1, with a report, if there is no such setting. */
static int32_t find_row(Parser *parser, const SettingTable *table, Span name)
{
    const char *names[SETTINGS_MOST_ROWS];
    int32_t count = 0;
    for (int32_t i = 0; i < table->count; i++) {
        if (!(table->rows[i].kinds & table->kind))
            continue;
        if (span_is(name, table->rows[i].name))
            return i;
        names[count++] = table->rows[i].name;
    }
    Place place = place_within(parser->line, name.start);
    report_choices(report(parser, SEVERITY_ERROR, place, "unknown %s setting '%.*s'", table->owner,
                          QUOTE(name)),
                   name, names, count);
    return -1;
}

/* A picture is added as its setting is read, so this must be known beforehand. */
static bool says_cutout(Span rest)
{
    for (WrittenSetting setting; scene_next_setting(&rest, &setting);) {
        if (span_is(setting.name, "cutout"))
            return value_is_yes(setting.value);
    }
    return false;
}

SettingsGiven setting_table_read(Parser *parser, const SettingTable *table, Span rest, void *target)
{
    const size_t *errors = &parser->diagnostics->totals[SEVERITY_ERROR];
    const size_t error_limit = *errors + MOST_FAULTS_IN_A_LINE;
    const bool is_cutout = says_cutout(rest);
    SettingsGiven named = 0;
    SettingsGiven good = 0;
    for (WrittenSetting setting; *errors < error_limit && scene_next_setting(&rest, &setting);) {
        const int32_t index = find_row(parser, table, setting.name);
        if (index < 0)
            continue;
        const SceneSetting *row = &table->rows[index];
        const SettingsGiven bit = (SettingsGiven)1 << index;
        const Place place = place_within(parser->line, setting.name.start);
        const size_t errors_before = *errors;
        if (setting.unclosed)
            report(parser, SEVERITY_ERROR, place_within(place, setting.value.start),
                   "this quotation mark is never closed");
        else if (named & bit)
            report(parser, SEVERITY_ERROR, place, "%s is set twice", row->name);
        else if (setting.value.length == 0 && row->type != SCENE_VALUE_FLAG)
            report(parser, SEVERITY_ERROR, place, "%s needs '=' and a value", row->name);
        else
            read_value(parser, row, setting.value,
                       is_cutout &&
                           (strcmp(row->name, "texture") == 0 || strcmp(row->name, "sheet") == 0),
                       (char *)target + row->offset);
        named |= bit;
        good |= *errors == errors_before ? bit : 0;
    }
    return good;
}

bool setting_was_given(const SettingTable *table, SettingsGiven given, const char *name)
{
    for (int32_t i = 0; i < table->count; i++) {
        if ((given >> i & 1) && strcmp(table->rows[i].name, name) == 0)
            return true;
    }
    return false;
}
