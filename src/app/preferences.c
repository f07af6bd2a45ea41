#include "preferences.h"

#include <stdlib.h>

#include "cub3d/base/log.h"

/* As the XDG base directory specification has it: a relative path in the variable is ignored. */
static void find_user_path(char out[PATH_CAPACITY], const char *variable, const char *under_home,
                           const char *name)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    char fallback[PATH_CAPACITY];
    if (!base || base[0] != '/')
        base = home && path_join(fallback, home, under_home) ? fallback : NULL;
    if (!base || !path_join(out, base, name))
        out[0] = '\0';
}

static void find_paths(Preferences *preferences)
{
    const char *config = preferences->options.config;
    const char *service_folder = getenv("STATE_DIRECTORY");
    if (config)
        path_join(preferences->settings_path, "", config);
    else
        find_user_path(preferences->settings_path, "XDG_CONFIG_HOME", ".config", "cub3d/cub3d.ini");
    if (service_folder && service_folder[0] == '/')
        path_join(preferences->state_folder, "", service_folder);
    else
        find_user_path(preferences->state_folder, "XDG_STATE_HOME", ".local/state", "cub3d");
}

/* A relative scene is sought beside the settings, then among the bundled maps, then as it is. */
static void find_scene(Preferences *preferences)
{
    Options *options = &preferences->options;
    char folders[3][PATH_CAPACITY];
    path_folder(folders[0], preferences->settings_path);
    path_join(folders[1], options->data_folder, "maps");
    path_join(folders[2], options->data_folder, "");
    for (int32_t i = 0; i < 3; i++) {
        if (path_join(preferences->scene, folders[i], options->scene) &&
            file_is_regular(preferences->scene)) {
            options->scene = preferences->scene;
            return;
        }
    }
}

/* What one option means for the others, once all of them are known. */
static void settle(Preferences *preferences)
{
    Options *options = &preferences->options;
    PlatformConfig *platform = &options->platform;
    if (options->subcommand == SUBCOMMAND_EDIT) {
        platform->kiosk = options->powers_off = options->watch = options->continues = false;
        options->replay = options->record = NULL;
        platform->ctrl_c_is_a_key = true;
    }
    platform->is_appliance = options->powers_off;
    platform->hold_unlocks =
        platform->kiosk && !platform->is_appliance && !options->has_operator_code;
    if (platform->kiosk)
        settings_suit_kiosk(&preferences->settings);
    if (options->has_touch_matrix)
        preferences->settings.touch_matrix = options->touch_matrix;
}

static bool read_settings(Preferences *preferences, const Options *options, Error *error)
{
    Settings *settings = &preferences->settings;
    find_paths(preferences);
    const char *path = preferences->settings_path;
    Error fault;
    if (path[0] && !settings_load(settings, path, options->config != NULL, &fault)) {
        if (!options->platform.kiosk && !options->powers_off)
            return error_set(error, "%s", fault.text);
        log_warning("%s; using the defaults", fault.text); /* better than a dark screen */
    }
    for (const PlayOption *line = settings->play; line < settings->play + settings->play_count;
         line++) {
        if (!options_set_default(&preferences->options, line->key, line->value, &fault))
            log_warning("%s:%d: %s", path, line->line, fault.text);
    }
    if (options->scene_count == 0 && preferences->options.scene)
        find_scene(preferences);
    return true;
}

bool preferences_load(Preferences *preferences, const Options *options, Error *error)
{
    *preferences = (Preferences){.options = *options};
    settings_default(&preferences->settings);
    const bool has_files =
        platform_backend_traits(options->platform.backend).has_person || options->config;
    if (has_files && !read_settings(preferences, options, error))
        return false;
    settle(preferences);
    return true;
}
