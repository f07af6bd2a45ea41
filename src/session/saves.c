#include "saves.h"

#include <stdlib.h>

#include "cub3d/base/log.h"
#include "cub3d/base/numeric.h"
#include "cub3d/store/set_aside.h"

/* A game that is behind, and shorter than this, was only a look round. */
enum { LEAST_SECONDS_WORTH_A_SLOT = 10, NO_SERIAL = -1 };

struct Saves {
    const char *folder;
    Playthrough *playthrough;
    LocalPlayer *player;
    Writer *writer;
    SaveSlots home, guest;
    const SaveSlots *slots; /* one of those two; NULL when nothing can be saved */
    bool has_home;
    int64_t own_serial; /* of the automatic save that this game has grown from */
    Error parting_note; /* for the log, once the screen is given back */
};

static bool open_slots(Saves *saves, SaveSlots *slots, bool is_campaign)
{
    Error fault;
    const bool is_open =
        saves->folder &&
        save_slots_open(slots, saves->folder, playthrough_game(saves->playthrough)->scene,
                        is_campaign, saves->writer, &fault);
    if (saves->folder && !is_open)
        local_player_report(saves->player, NOTICE_WARNING, &fault);
    saves->slots = is_open ? slots : NULL;
    saves->own_serial = NO_SERIAL;
    return is_open;
}

Saves *saves_create(const char *folder, bool is_campaign, Playthrough *playthrough,
                    LocalPlayer *player, Error *error)
{
    Saves *saves = malloc(sizeof *saves);
    if (!saves) {
        error_no_memory(error);
        return NULL;
    }
    *saves = (Saves){.folder = folder, .playthrough = playthrough, .player = player};
    if (folder && !(saves->writer = writer_create(error))) {
        free(saves);
        return NULL;
    }
    saves->has_home = open_slots(saves, &saves->home, is_campaign);
    return saves;
}

void saves_destroy(Saves *saves)
{
    if (!saves)
        return;
    saves_wait(saves);
    saves_poll(saves);
    if (saves->parting_note.text[0])
        log_note("%s", saves->parting_note.text);
    writer_destroy(saves->writer);
    free(saves);
}

void saves_open_loaded(Saves *saves)
{
    open_slots(saves, &saves->guest, false);
}

void saves_open_home(Saves *saves)
{
    saves->slots = saves->has_home ? &saves->home : NULL;
    saves->own_serial = NO_SERIAL;
}

bool saves_are_kept(const Saves *saves)
{
    return saves->slots != NULL;
}

/* What comes back is SLOT_DAMAGED only if it could not be moved. */
static SlotContents read_slot(const Saves *saves, SaveSlot slot)
{
    if (!saves->slots)
        return (SlotContents){.state = SLOT_EMPTY};
    SlotContents contents = save_slots_read(saves->slots, slot);
    if (contents.state == SLOT_DAMAGED && set_aside(saves->slots->paths[slot], &contents.fault)) {
        local_player_report(saves->player, NOTICE_WARNING, &contents.fault);
        contents.state = SLOT_EMPTY;
    }
    return contents;
}

SaveList saves_list(Saves *saves)
{
    SaveList list = {.latest = SLOT_COUNT};
    Save *found[SLOT_COUNT];
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        const SlotContents contents = read_slot(saves, slot);
        found[slot] = contents.save;
        list.has[slot] = contents.save != NULL;
        if (contents.save)
            list.labels[slot] = contents.save->label;
        else if (contents.state != SLOT_EMPTY)
            local_player_report(saves->player, NOTICE_WARNING, &contents.fault);
    }
    if (found[SLOT_AUTOMATIC])
        list.latest = SLOT_AUTOMATIC;
    if (found[SLOT_QUICK] &&
        (!found[SLOT_AUTOMATIC] ||
         save_slots_quick_is_later(saves->slots, found[SLOT_AUTOMATIC], found[SLOT_QUICK])))
        list.latest = SLOT_QUICK;
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++)
        free(found[slot]);
    return list;
}

static int64_t count_deeds(const Game *game)
{
    int64_t deeds = game->tally.kills + game->tally.secrets;
    for (int32_t i = 0; i < game->item_count; i++)
        deeds += game->items[i].taken;
    return deeds;
}

static int64_t count_seen(const Game *game)
{
    int64_t seen = 0;
    for (int32_t y = 0; y < game->scene->height; y++)
        for (int32_t x = 0; x < game->scene->width; x++)
            seen += game_has_seen(game, x, y);
    return seen;
}

/* Within a level, by what has been done, then by what has been seen, and only then by time. */
static bool has_come_further(const Game *saved, const Game *game)
{
    if (saved->outcome != game->outcome)
        return saved->outcome == OUTCOME_WON;
    int64_t lead = count_deeds(saved) - count_deeds(game);
    if (lead == 0)
        lead = count_seen(saved) - count_seen(game);
    return lead != 0 ? lead > 0 : saved->tick > game->tick;
}

static bool is_ahead(const Saves *saves, const Save *save)
{
    const Game *game = playthrough_game(saves->playthrough);
    const int32_t levels = playthrough_earlier(saves->playthrough)->levels_won;
    if (save->label.is_finished || save->earlier.levels_won != levels)
        return !save->label.is_finished && save->earlier.levels_won > levels;
    if (save->serial == saves->own_serial)
        return false;
    bool has_restarted = false;
    Error ignored;
    Game *saved = save_restore(save, game->scene, &has_restarted, &ignored);
    const bool is_further = !saved || (!has_restarted && has_come_further(saved, game));
    game_destroy(saved);
    return is_further;
}

static void note_kept(Saves *saves, const Save *save)
{
    error_set(&saves->parting_note,
              "a save that is further on, in %s, is kept; add --continue to take it up",
              save->label.title);
}

bool saves_is_ahead(Saves *saves, SaveLabel *label)
{
    Save *save = read_slot(saves, SLOT_AUTOMATIC).save;
    const bool is_further = save && is_ahead(saves, save);
    if (is_further) {
        *label = save->label;
        note_kept(saves, save);
    }
    free(save);
    return is_further;
}

/* Returns the serial, or NO_SERIAL. Each is higher than any that is stored. */
static int64_t write_slot(Saves *saves, SaveSlot slot)
{
    int64_t serial = 1;
    for (SaveSlot other = 0; other < SLOT_COUNT; other++) {
        const SlotContents contents = read_slot(saves, other);
        if (contents.save)
            serial = max_i64(serial, contents.save->serial + 1);
        free(contents.save);
        if (other == slot && contents.state != SLOT_EMPTY && contents.state != SLOT_SOUND) {
            local_player_report(saves->player, NOTICE_WARNING, &contents.fault);
            return NO_SERIAL;
        }
    }
    Error fault;
    if (save_slots_write(saves->slots, slot, playthrough_game(saves->playthrough),
                         playthrough_earlier(saves->playthrough), serial, &fault))
        return serial;
    local_player_report(saves->player, NOTICE_WARNING, &fault);
    return NO_SERIAL;
}

static int64_t automatic_serial(const Saves *saves)
{
    Save *save = read_slot(saves, SLOT_AUTOMATIC).save;
    const int64_t serial = save ? save->serial : NO_SERIAL;
    free(save);
    return serial;
}

static bool resume(Saves *saves, SaveSlot slot, const Save *save, Error *error)
{
    char path[PATH_CAPACITY];
    if (!save_slots_level_path(saves->slots, save, path))
        return error_set(error, "the saved game's scene has too long a path");
    if (!playthrough_resume(saves->playthrough, path, save, error))
        return error_prefix(error, "cannot take up the saved game");
    if (save->version != SAVE_VERSION)
        write_slot(saves, slot);
    /* Going back to the quick save is how a player gives up an automatic one that is doomed. */
    saves->own_serial = slot == SLOT_BEHIND ? NO_SERIAL : automatic_serial(saves);
    saves->parting_note.text[0] = '\0';
    return true;
}

bool saves_load(Saves *saves, SaveSlot slot, Error *error)
{
    const SlotContents contents = read_slot(saves, slot);
    if (contents.state == SLOT_EMPTY)
        return error_set(error, "there is no saved game");
    if (!contents.save)
        return error_set(error, "%s", contents.fault.text);
    const bool is_resumed = resume(saves, slot, contents.save, error);
    free(contents.save);
    return is_resumed;
}

void saves_write_quick(Saves *saves)
{
    if (saves->slots)
        write_slot(saves, SLOT_QUICK);
}

void saves_write_automatic(Saves *saves, bool replaces_any)
{
    if (!saves->slots)
        return;
    SaveLabel ahead;
    if (replaces_any || !saves_is_ahead(saves, &ahead)) {
        saves->own_serial = write_slot(saves, SLOT_AUTOMATIC);
        saves->parting_note.text[0] = '\0';
    } else if (playthrough_total(saves->playthrough).seconds >= LEAST_SECONDS_WORTH_A_SLOT) {
        write_slot(saves, SLOT_BEHIND);
    }
}

void saves_poll(Saves *saves)
{
    for (WriteResult result; saves->writer && writer_poll(saves->writer, &result);) {
        if (!result.written)
            local_player_report(saves->player, NOTICE_WARNING, &result.error);
        else if (result.tag == SLOT_QUICK)
            local_player_notify(saves->player, NOTICE_PLAIN, "Saved");
    }
}

void saves_wait(Saves *saves)
{
    if (saves->writer)
        writer_wait(saves->writer);
}
