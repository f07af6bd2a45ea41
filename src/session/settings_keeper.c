#include "settings_keeper.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/store/writer.h"

enum { SETTLING_US = 1000000 };

struct SettingsKeeper {
    const Settings *settings;
    const char *path;
    LocalPlayer *player;
    Writer *writer;   /* NULL without a path */
    Settings written; /* or given up on, which is told once */
    int64_t due_us;   /* 0 while nothing has changed */
};

SettingsKeeper *settings_keeper_create(const Settings *settings, const char *path,
                                       LocalPlayer *player, Error *error)
{
    SettingsKeeper *keeper = malloc(sizeof *keeper);
    if (!keeper) {
        error_no_memory(error);
        return NULL;
    }
    *keeper = (SettingsKeeper){settings, path, player, .written = *settings};
    if (!path || (keeper->writer = writer_create(error)))
        return keeper;
    free(keeper);
    return NULL;
}

void settings_keeper_destroy(SettingsKeeper *keeper)
{
    if (!keeper)
        return;
    local_player_report_writes(keeper->player, keeper->writer);
    writer_destroy(keeper->writer);
    free(keeper);
}

static bool has_changes(const SettingsKeeper *keeper)
{
    const Settings *now = keeper->settings;
    const Settings *then = &keeper->written;
    return keeper->writer &&
           (memcmp(now->values, then->values, sizeof now->values) != 0 ||
            !bindings_equal(&now->bindings, &then->bindings) ||
            memcmp(&now->touch_matrix, &then->touch_matrix, sizeof now->touch_matrix) != 0);
}

static void write_changes(SettingsKeeper *keeper)
{
    writer_wait(keeper->writer); /* the merge reads the file, which must hold any earlier change */
    Error fault;
    size_t length = 0;
    char *text =
        settings_merge_file(&keeper->written, keeper->settings, keeper->path, &length, &fault);
    if (!text || !writer_submit(keeper->writer, keeper->path, text, length, 0, &fault))
        local_player_report(keeper->player, NOTICE_WARNING, &fault);
    free(text);
    keeper->written = *keeper->settings;
}

void settings_keeper_poll(SettingsKeeper *keeper, int64_t now_us)
{
    local_player_report_writes(keeper->player, keeper->writer);
    if (!has_changes(keeper))
        keeper->due_us = 0;
    else if (keeper->due_us == 0)
        keeper->due_us = now_us + SETTLING_US;
    else if (now_us >= keeper->due_us)
        write_changes(keeper);
}

void settings_keeper_finish(SettingsKeeper *keeper)
{
    if (has_changes(keeper))
        write_changes(keeper);
    if (keeper->writer)
        writer_wait(keeper->writer);
}
