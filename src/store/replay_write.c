/* A Replay to text that reads back as exactly the same actions. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/store/replay.h"

#include "replay_words.h"

/* Thousandths have at most six digits here, all of which %g keeps. */
static double from_thousandths(int32_t thousandths)
{
    return thousandths / 1000.0;
}

static void write_inventory(FILE *stream, const Inventory *inventory)
{
    const Inventory usual = game_default_options().inventory;
    if (inventory->health != usual.health)
        fprintf(stream, "health %d\n", inventory->health);
    if (inventory->ammo != usual.ammo)
        fprintf(stream, "ammo %d\n", inventory->ammo);
    if (inventory->decoys != usual.decoys)
        fprintf(stream, "decoys %d\n", inventory->decoys);
    if (inventory->darts != usual.darts)
        fprintf(stream, "darts %d\n", inventory->darts);
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (inventory_has(inventory, weapon) && !inventory_has(&usual, weapon))
            fprintf(stream, "%s\n", WEAPON_KINDS[weapon].name);
    if (inventory->weapon != usual.weapon)
        fprintf(stream, "holding %d\n", (int)inventory->weapon + 1);
}

static void write_header(FILE *stream, const Replay *replay)
{
    const GameOptions *options = &replay->options;
    fprintf(stream, "%s %d\nseed %" PRIu64 "\ndifficulty %s\nrules %d\n", REPLAY_MAGIC,
            REPLAY_VERSION, options->seed, difficulty_name(options->difficulty), replay->rules);
    if (replay->scene_path && !strpbrk(replay->scene_path, "\r\n"))
        fprintf(stream, "scene %s\n", replay->scene_path);
    if (replay->has_scene_hash)
        fprintf(stream, "hash %016" PRIx64 "\n", replay->scene_hash);
    if (options->peaceful)
        fputs("peaceful\n", stream);
    if (options->has_start)
        fprintf(stream, "camera %.6f,%.6f,%g\n", (double)options->start.x / FIXED_ONE,
                (double)options->start.y / FIXED_ONE,
                from_thousandths(angle_wrap(options->start_heading)));
    write_inventory(stream, &options->inventory);
}

static void write_move(FILE *stream, const Actions *actions)
{
    if (actions->forward % ACTION_MOVE_FULL != 0 || actions->right % ACTION_MOVE_FULL != 0) {
        fprintf(stream, " move=%g,%g", from_thousandths(actions->forward),
                from_thousandths(actions->right));
        return;
    }
    if (actions->forward != 0)
        fprintf(stream, " %s", ACTION_WORDS[actions->forward > 0 ? WORD_FORWARD : WORD_BACK]);
    if (actions->right != 0)
        fprintf(stream, " %s", ACTION_WORDS[actions->right > 0 ? WORD_RIGHT : WORD_LEFT]);
}

void replay_write_step(FILE *stream, const ReplayStep *step)
{
    const Actions *actions = &step->actions;
    fprintf(stream, "%" PRIu32, step->ticks);
    write_move(stream, actions);
    if (actions->turn != 0)
        fprintf(stream, " turn=%g", from_thousandths(actions->turn));
    if (actions->look != 0)
        fprintf(stream, " look=%g", from_thousandths(actions->look));
    for (int32_t word = 0; word < BUTTON_WORD_COUNT; word++)
        if (actions->buttons & 1U << word)
            fprintf(stream, " %s", ACTION_WORDS[word]);
    if (actions->weapon != SELECT_NONE)
        fprintf(stream, " weapon=%s", WEAPON_WORDS[actions->weapon - SELECT_STRIKE]);
    fputc('\n', stream);
}

char *replay_format(const Replay *replay, size_t *length, Error *error)
{
    char *text = NULL;
    FILE *stream = open_memstream(&text, length);
    if (stream) {
        write_header(stream, replay);
        for (int32_t i = 0; i < replay->step_count; i++)
            replay_write_step(stream, &replay->steps[i]);
        const bool is_whole = !ferror(stream);
        if (fclose(stream) == 0 && is_whole && text)
            return text;
    }
    free(text);
    error_no_memory(error);
    return NULL;
}

/* A scene beside the replay goes by its bare name, so that the two can be moved together. */
static bool name_scene(char name[PATH_CAPACITY], const char *scene_path, const char *replay_path)
{
    char beside[PATH_CAPACITY], folder[PATH_CAPACITY], found[PATH_CAPACITY];
    if (!scene_path || !realpath(scene_path, name))
        return false;
    path_folder(folder, replay_path);
    if (path_join(beside, folder, path_name(scene_path)) && realpath(beside, found) &&
        strcmp(found, name) == 0)
        path_join(name, "", path_name(scene_path));
    return true;
}

void replay_write_header(FILE *stream, const Replay *replay, const char *path)
{
    char scene_name[PATH_CAPACITY];
    Replay named = *replay;
    if (name_scene(scene_name, replay->scene_path, path))
        named.scene_path = scene_name;
    write_header(stream, &named);
}

bool replay_write(const Replay *replay, const char *path, Error *error)
{
    NewFile file;
    if (!new_file_open(&file, path, error))
        return false;
    replay_write_header(file.stream, replay, path);
    for (int32_t i = 0; i < replay->step_count; i++)
        replay_write_step(file.stream, &replay->steps[i]);
    return new_file_commit(&file, error);
}
