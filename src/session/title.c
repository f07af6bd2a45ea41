#include "title.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cub3d/base/array.h"
#include "cub3d/base/log.h"
#include "cub3d/present/sheet.h"

enum { DEEPEST_FOLDER = 4, EXTENSION_LENGTH = sizeof ".cub" - 1 };

struct Title {
    char name[SAVE_TITLE_SIZE];
    Sheet backdrop, logo;
    const char *folder;
    char *scenes[MENU_LIST_LIMIT]; /* paths from the folder */
    int32_t scene_count;
};

static bool has_scene_extension(const char *name)
{
    return strlen(name) > EXTENSION_LENGTH && path_has_extension(name, ".cub");
}

static void choose_name(Title *title, const SessionConfig *config, const Scene *first)
{
    const char *file = path_name(first->path);
    if (config->is_campaign || first->title)
        snprintf(title->name, sizeof title->name, "%s",
                 config->is_campaign ? "Halcyon Deep" : first->title);
    else
        snprintf(title->name, sizeof title->name, "%.*s",
                 (int)strlen(file) - (has_scene_extension(file) ? EXTENSION_LENGTH : 0), file);
}

static bool load_art(Title *title, const SceneOptions *options, Error *error)
{
    const SheetOrder orders[] = {
        {&title->backdrop, TEXTURE_SPRITE, .name = "title/backdrop", .columns = 1, .rows = 1},
        {&title->logo, TEXTURE_SPRITE, .name = "title/logo", .columns = 1, .rows = 1},
    };
    return sheets_make(orders, ARRAY_COUNT(orders), options->data_folder, options->pool, error);
}

static bool add_scene(Title *title, const char *name, Error *error)
{
    if (title->scene_count == MENU_LIST_LIMIT) {
        log_warning("%s: only %d scenes are listed, and %s is not", title->folder, MENU_LIST_LIMIT,
                    name);
        return true;
    }
    title->scenes[title->scene_count] = strdup(name);
    return title->scenes[title->scene_count++] || error_no_memory(error);
}

/* macOS leaves a "._NAME.cub" beside each file that it copies to a card, so dots are passed over.
 */
/* NOLINTNEXTLINE(misc-no-recursion): to DEEPEST_FOLDER */
static bool find_scenes(Title *title, const char *under, int32_t depth, Error *error)
{
    char path[PATH_CAPACITY];
    DIR *listing = path_join(path, title->folder, under) ? opendir(path) : NULL;
    if (!listing)
        return true;
    bool is_well = true;
    for (const struct dirent *entry; is_well && (entry = readdir(listing));) {
        char name[PATH_CAPACITY];
        if (entry->d_name[0] == '.' || !path_join(name, under, entry->d_name) ||
            !path_join(path, title->folder, name))
            continue;
        if (file_is_regular(path))
            is_well = !has_scene_extension(name) || add_scene(title, name, error);
        else if (depth < DEEPEST_FOLDER)
            is_well = find_scenes(title, name, depth + 1, error);
    }
    closedir(listing);
    return is_well;
}

static int compare_names(const void *a, const void *b)
{
    return strcasecmp(*(char *const *)a, *(char *const *)b);
}

Title *title_create(const SessionConfig *config, const Scene *first, Error *error)
{
    Title *title = calloc(1, sizeof *title);
    if (!title)
        error_no_memory(error);
    if (!title || !first)
        return title;
    choose_name(title, config, first);
    title->folder = config->scenes_folder;
    if ((config->is_campaign && !load_art(title, &config->scene_options, error)) ||
        (title->folder && !find_scenes(title, "", 0, error))) {
        title_destroy(title);
        return NULL;
    }
    qsort(title->scenes, (size_t)title->scene_count, sizeof *title->scenes, compare_names);
    return title;
}

void title_destroy(Title *title)
{
    if (!title)
        return;
    for (int32_t i = 0; i < title->scene_count; i++)
        free(title->scenes[i]);
    sheet_free(&title->logo);
    sheet_free(&title->backdrop);
    free(title);
}

void title_fill(const Title *title, MenuContent *content)
{
    content->game_name = title->name;
    content->backdrop = sheet_at_tick(&title->backdrop, 0);
    content->logo = sheet_at_tick(&title->logo, 0);
    content->scenes = (MenuList){(const char *const *)title->scenes, title->scene_count};
}

bool title_has_backdrop(const Title *title)
{
    return title->backdrop.count > 0;
}

bool title_scene_path(const Title *title, int32_t index, char out[PATH_CAPACITY])
{
    return path_join(out, title->folder, title->scenes[index]);
}
