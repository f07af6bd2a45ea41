/* A replay's text to a Replay. */
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/base/numeric.h"
#include "cub3d/base/text.h"
#include "cub3d/store/replay.h"

#include "replay_words.h"

enum { LONGEST_QUOTE = 40, LONGEST_NUMBER = 20 };

typedef enum {
    SETTING_SCENE,
    SETTING_HASH,
    SETTING_RULES,
    SETTING_SEED,
    SETTING_DIFFICULTY,
    SETTING_PEACEFUL,
    SETTING_CAMERA,
    SETTING_HEALTH,
    SETTING_AMMO,
    SETTING_DECOYS,
    SETTING_DARTS,
    SETTING_HOLDING,
    SETTING_COUNT,
} Setting;

static const char *const SETTING_WORDS[SETTING_COUNT] = {
    "scene",  "hash",   "rules", "seed",   "difficulty", "peaceful",
    "camera", "health", "ammo",  "decoys", "darts",      "holding",
};

static const char *const SETTING_VALUES[SETTING_COUNT] = {
    [SETTING_SCENE] = "the path of a scene",
    [SETTING_HASH] = "up to 16 hexadecimal digits",
    [SETTING_RULES] = "a whole number",
    [SETTING_SEED] = "a whole number, 0 or more",
    [SETTING_DIFFICULTY] = "easy, normal or hard",
    [SETTING_PEACEFUL] = "no value",
    [SETTING_CAMERA] = "X,Y,DEGREES, such as 2.5,1.5,90",
    [SETTING_HEALTH] = "a whole number from 1 to 100",
    [SETTING_AMMO] = "a whole number from 0 to 99",
    [SETTING_DECOYS] = "a whole number from 0 to 9",
    [SETTING_DARTS] = "a whole number from 0 to 9",
    [SETTING_HOLDING] = "1 or 2, or 3 after a line \"scattergun\"",
};

static const char *const ACTION_VALUES[WORD_COUNT] = {
    [WORD_MOVE] = "=FORWARD,RIGHT, each from -1 to 1, with no spaces",
    [WORD_TURN] = "=DEGREES, from -360 to 360, with no spaces",
    [WORD_LOOK] = "=DEGREES, from -360 to 360, with no spaces",
    [WORD_WEAPON] = "=1, 2, 3, next or previous, with no spaces",
};

typedef struct {
    const char *name;
    LineReader lines;
    Span line;
    Replay *replay;
    bool has_magic, has_counts;
    uint32_t settings_given;
    Error *error;
} ReplayReader;

/* Puts the place of `spot`, part of the present line, before the cause already in the error. */
static bool locate(const ReplayReader *reader, Span spot)
{
    return error_prefix(reader->error, "%s:%d:%td: error", reader->name,
                        max_i32(reader->lines.number, 1), spot.start - reader->line.start + 1);
}

static Span shortened(Span word)
{
    return (Span){word.start, word.length < LONGEST_QUOTE ? word.length : LONGEST_QUOTE};
}

static bool refuse_unknown(const ReplayReader *reader, Span word, const char *const known[],
                           int32_t count, const char *advice)
{
    const int32_t nearest = span_nearest(word, known, count);
    if (nearest >= 0)
        error_set(reader->error, "unknown word \"%.*s\"; did you mean \"%s\"?",
                  SPAN_ARGS(shortened(word)), known[nearest]);
    else
        error_set(reader->error, "unknown word \"%.*s\"; %s", SPAN_ARGS(shortened(word)), advice);
    return locate(reader, word);
}

static bool to_int32(Span text, int32_t low, int32_t high, int32_t *value)
{
    int64_t wide = 0;
    const bool is_number = span_to_integer(text, low, high, &wide);
    *value = (int32_t)wide;
    return is_number;
}

static bool to_uint64(Span text, int base, uint64_t *value)
{
    char digits[LONGEST_NUMBER + 1] = {0};
    if (text.length == 0 || text.length > LONGEST_NUMBER || !isxdigit((unsigned char)text.start[0]))
        return false;
    memcpy(digits, text.start, text.length);
    char *end = NULL;
    errno = 0;
    *value = strtoull(digits, &end, base);
    return errno == 0 && end == digits + text.length;
}

static bool to_angle(Span text, Angle *angle)
{
    return span_to_scaled(span_trim(text), ANGLE_DEGREE, -ACTION_TURN_LIMIT, ACTION_TURN_LIMIT,
                          angle);
}

static bool to_coordinate(Span text, Fixed *coordinate)
{
    return span_to_scaled(span_trim(text), FIXED_ONE, 0, fixed_from_int(SCENE_MAX_SIDE),
                          coordinate);
}

static bool to_camera(Span text, GameOptions *options)
{
    Span x, y, heading;
    options->has_start = true;
    return span_split(text, ',', &x, &text) && span_split(text, ',', &y, &heading) &&
           to_coordinate(x, &options->start.x) && to_coordinate(y, &options->start.y) &&
           to_angle(heading, &options->start_heading);
}

static bool to_weapon_held(Span text, Inventory *inventory)
{
    int32_t number = 0;
    if (!to_int32(text, 1, WEAPON_COUNT, &number))
        return false;
    inventory->weapon = (Weapon)(number - 1);
    return inventory_has(inventory, inventory->weapon);
}

static bool apply_setting(Replay *replay, Setting setting, Span value)
{
    GameOptions *options = &replay->options;
    switch (setting) {
    case SETTING_HASH:
        replay->has_scene_hash = true;
        return to_uint64(value, 16, &replay->scene_hash);
    case SETTING_RULES:
        return to_int32(value, 0, INT32_MAX, &replay->rules);
    case SETTING_SEED:
        return to_uint64(value, 10, &options->seed);
    case SETTING_DIFFICULTY:
        return difficulty_from_name(value, &options->difficulty);
    case SETTING_PEACEFUL:
        options->peaceful = true;
        return value.length == 0;
    case SETTING_CAMERA:
        return to_camera(value, options);
    case SETTING_HEALTH:
        return to_int32(value, 1, PLAYER_MAX_HEALTH, &options->inventory.health);
    case SETTING_AMMO:
        return to_int32(value, 0, PLAYER_MAX_AMMO, &options->inventory.ammo);
    case SETTING_DECOYS:
        return to_int32(value, 0, PLAYER_MAX_TOOLS, &options->inventory.decoys);
    case SETTING_DARTS:
        return to_int32(value, 0, PLAYER_MAX_TOOLS, &options->inventory.darts);
    case SETTING_HOLDING:
        return to_weapon_held(value, &options->inventory);
    default:
        return value.length > 0;
    }
}

/* A path may hold a '#', so that of the scene is the whole rest of the line. */
static bool keep_scene_path(ReplayReader *reader, Span word)
{
    const size_t used = (size_t)(word.start - reader->line.start) + word.length;
    const Span path = span_trim(span_skip(reader->line, used));
    reader->replay->scene_path = strndup(path.start, path.length);
    return reader->replay->scene_path || error_no_memory(reader->error);
}

/* A weapon's name, alone on a line, puts it in the inventory. */
static bool read_weapon(ReplayReader *reader, Weapon weapon, Span word, Span rest)
{
    Inventory *inventory = &reader->replay->options.inventory;
    const char *name = WEAPON_KINDS[weapon].name;
    if (reader->has_counts)
        error_set(reader->error, "put \"%s\" before the first count", name);
    else if (span_trim(rest).length > 0)
        error_set(reader->error, "\"%s\" takes no value", name);
    else {
        inventory->weapons |= 1U << weapon;
        return true;
    }
    return locate(reader, word);
}

static bool read_setting(ReplayReader *reader, Span word, Span rest)
{
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (span_is(word, WEAPON_KINDS[weapon].name))
            return read_weapon(reader, weapon, word, rest);
    const int32_t setting = span_find(word, SETTING_WORDS, SETTING_COUNT);
    if (setting < 0 && span_find(word, ACTION_WORDS, WORD_COUNT) < 0)
        return refuse_unknown(reader, word, SETTING_WORDS, SETTING_COUNT,
                              "a line starts with a count of ticks, as in \"60 forward\"");
    if (setting < 0)
        error_set(reader->error, "put a count of ticks first, as in \"60 forward\"");
    else if (reader->has_counts)
        error_set(reader->error, "put \"%s\" before the first count", SETTING_WORDS[setting]);
    else if (reader->settings_given & 1U << setting)
        error_set(reader->error, "\"%s\" is given twice", SETTING_WORDS[setting]);
    else if (!apply_setting(reader->replay, setting, span_trim(rest)))
        error_set(reader->error, "\"%s\" takes %s", SETTING_WORDS[setting],
                  SETTING_VALUES[setting]);
    else {
        reader->settings_given |= 1U << setting;
        return setting != SETTING_SCENE || keep_scene_path(reader, word);
    }
    return locate(reader, word);
}

static bool add_move(Span text, Actions *actions)
{
    enum { FULL = ACTION_MOVE_FULL };
    Span forward_text, right_text;
    int32_t forward = 0, right = 0;
    const bool is_move = span_split(text, ',', &forward_text, &right_text) &&
                         span_to_scaled(forward_text, FULL, -FULL, FULL, &forward) &&
                         span_to_scaled(right_text, FULL, -FULL, FULL, &right);
    actions->forward += forward;
    actions->right += right;
    return is_move;
}

static bool apply_action(Actions *actions, ActionWord word, Span value)
{
    if (word == WORD_MOVE)
        return add_move(value, actions);
    if (word == WORD_TURN || word == WORD_LOOK)
        return to_angle(value, word == WORD_TURN ? &actions->turn : &actions->look);
    if (word == WORD_WEAPON) {
        actions->weapon = SELECT_STRIKE + span_find(value, WEAPON_WORDS, WEAPON_WORD_COUNT);
        return actions->weapon != SELECT_NONE;
    }
    if (word < WORD_FORWARD)
        actions->buttons |= 1U << word;
    actions->forward += ACTION_MOVE_FULL * ((word == WORD_FORWARD) - (word == WORD_BACK));
    actions->right += ACTION_MOVE_FULL * ((word == WORD_RIGHT) - (word == WORD_LEFT));
    return true;
}

static bool read_action(ReplayReader *reader, Span text, Actions *actions, uint32_t *given)
{
    Span name = text, value = {text.start, 0};
    const bool has_value = span_split(text, '=', &name, &value);
    const int32_t word = span_find(name, ACTION_WORDS, WORD_COUNT);
    if (word < 0)
        return refuse_unknown(reader, name, ACTION_WORDS, WORD_COUNT,
                              "the words are forward, back, left, right, move, turn, look, run, "
                              "sneak, jump, use, aim, fire, melee, reload, throw, douse, torch, "
                              "lean-left, lean-right and weapon");
    if (*given & 1U << word)
        error_set(reader->error, "\"%s\" is given twice on this line", ACTION_WORDS[word]);
    else if (has_value && !ACTION_VALUES[word])
        error_set(reader->error, "\"%s\" takes no value", ACTION_WORDS[word]);
    else if (!apply_action(actions, word, value))
        error_set(reader->error, "write %s%s", ACTION_WORDS[word], ACTION_VALUES[word]);
    else {
        *given |= 1U << word;
        return true;
    }
    return locate(reader, text);
}

static bool read_step(ReplayReader *reader, Span count, Span rest)
{
    int32_t ticks = 0;
    if (!to_int32(count, 0, REPLAY_MAX_TICKS, &ticks)) {
        error_set(reader->error, "a count of ticks is a whole number from 0 to %d, then a space",
                  REPLAY_MAX_TICKS);
        return locate(reader, count);
    }
    Actions actions = {0};
    uint32_t given = 0;
    for (Span word = span_next_word(&rest); word.length > 0; word = span_next_word(&rest))
        if (!read_action(reader, word, &actions, &given))
            return false;
    actions.forward = clamp_i32(actions.forward, -ACTION_MOVE_FULL, ACTION_MOVE_FULL);
    actions.right = clamp_i32(actions.right, -ACTION_MOVE_FULL, ACTION_MOVE_FULL);
    reader->has_counts = true;
    return replay_append_ticks(reader->replay, &actions, ticks, reader->error) ||
           locate(reader, count);
}

static bool read_magic(ReplayReader *reader, Span word, Span rest)
{
    int32_t version = 0;
    if (!span_is(word, REPLAY_MAGIC) || !to_int32(span_trim(rest), 1, INT32_MAX, &version))
        error_set(reader->error, "a replay starts with the line \"%s %d\"", REPLAY_MAGIC,
                  REPLAY_VERSION);
    else if (version > REPLAY_VERSION)
        error_set(reader->error, "this replay is of version %d, and needs a newer cub3d", version);
    else
        reader->has_magic = true;
    return reader->has_magic || locate(reader, word);
}

static bool read_line(ReplayReader *reader)
{
    Span rest = reader->line, comment;
    if (memchr(rest.start, '\0', rest.length)) {
        error_set(reader->error, "this is not plain text; if it is UTF-16, save it as UTF-8");
        return locate(reader, rest);
    }
    span_split(reader->line, '#', &rest, &comment);
    const Span word = span_next_word(&rest);
    if (word.length == 0)
        return true;
    if (!reader->has_magic)
        return read_magic(reader, word, rest);
    return isalpha((unsigned char)word.start[0]) ? read_setting(reader, word, rest)
                                                 : read_step(reader, word, rest);
}

Replay *replay_parse(const char *name, const char *text, size_t length, Error *error)
{
    Replay *replay = malloc(sizeof *replay);
    if (!replay) {
        error_no_memory(error);
        return NULL;
    }
    *replay = (Replay){.options = game_default_options(), .rules = GAME_RULES};
    ReplayReader reader = {
        .name = name,
        .lines = line_reader_start((Span){text, length}),
        .line = {text, 0},
        .replay = replay,
        .error = error,
    };
    bool is_good = true;
    while (is_good && line_reader_next(&reader.lines, &reader.line))
        is_good = read_line(&reader);
    if (is_good && (reader.has_magic || read_magic(&reader, reader.line, reader.line)))
        return replay;
    replay_destroy(replay);
    return NULL;
}

Replay *replay_load(const char *path, Error *error)
{
    FileContents contents;
    if (!file_read(&contents, path, REPLAY_MAX_BYTES, error)) {
        error_prefix(error, "%s: error: cannot read the replay", path);
        return NULL;
    }
    Replay *replay = replay_parse(path, contents.bytes, contents.size, error);
    free(contents.bytes);
    return replay;
}
