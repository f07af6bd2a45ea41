#include "local_player.h"

#include <stdlib.h>

#include "cub3d/base/log.h"

enum { MOST_WARNINGS_SHOWN = 3 };

struct LocalPlayer {
    const SessionConfig *config;
    Controls *controls;
    Canvas *canvas;
    Menu *menu;
    Maps *maps;
    Notices notices;
    bool is_stale, shows_minimap, shows_stats, wants_screenshot;
};

LocalPlayer *local_player_create(const SessionConfig *config, Error *error)
{
    LocalPlayer *player = calloc(1, sizeof *player);
    if (!player) {
        error_no_memory(error);
        return NULL;
    }
    player->config = config;
    player->controls = controls_create(config->settings, error);
    player->canvas = canvas_create(error);
    player->menu = menu_create(config->settings, error);
    player->maps = maps_create(error);
    if (!player->controls || !player->canvas || !player->menu || !player->maps) {
        local_player_destroy(player);
        return NULL;
    }
    devices_load_mappings(controls_devices(player->controls),
                          config->settings_path ? config->settings_path : "",
                          config->state_folder ? config->state_folder : "");
    return player;
}

void local_player_destroy(LocalPlayer *player)
{
    if (!player)
        return;
    maps_destroy(player->maps);
    menu_destroy(player->menu);
    canvas_destroy(player->canvas);
    controls_destroy(player->controls);
    free(player);
}

Controls *local_player_controls(const LocalPlayer *player)
{
    return player->controls;
}

Canvas *local_player_canvas(const LocalPlayer *player)
{
    return player->canvas;
}

Menu *local_player_menu(const LocalPlayer *player)
{
    return player->menu;
}

Maps *local_player_maps(const LocalPlayer *player)
{
    return player->maps;
}

Notices *local_player_notices(LocalPlayer *player)
{
    return &player->notices;
}

Prompts local_player_prompts(const LocalPlayer *player)
{
    return (Prompts){.settings = player->config->settings,
                     .family = controls_last_family(player->controls),
                     .layout = controls_layout(player->controls)};
}

bool local_player_next_command(LocalPlayer *player, Command *command)
{
    while (controls_next_command(player->controls, command)) {
        player->is_stale = true;
        if (*command == COMMAND_MINIMAP)
            player->shows_minimap = !player->shows_minimap;
        else if (*command == COMMAND_STATISTICS)
            player->shows_stats = !player->shows_stats;
        else if (*command == COMMAND_SCREENSHOT)
            player->wants_screenshot = true;
        else
            return true;
    }
    return false;
}

void local_player_drop_input(LocalPlayer *player)
{
    for (Command command; local_player_next_command(player, &command);)
        continue;
    for (MenuInput input; controls_next_menu_input(player->controls, &input);)
        continue;
}

bool local_player_take_screenshot_request(LocalPlayer *player)
{
    const bool is_wanted = player->wants_screenshot;
    player->wants_screenshot = false;
    return is_wanted;
}

bool local_player_shows_minimap(const LocalPlayer *player)
{
    return player->shows_minimap;
}

void local_player_notify(LocalPlayer *player, NoticeKind kind, const char *text)
{
    notices_post(&player->notices, kind, text);
    player->is_stale = true;
}

void local_player_report(LocalPlayer *player, NoticeKind kind, const Error *fault)
{
    (kind == NOTICE_ERROR ? log_error : log_warning)("%s", fault->text);
    local_player_notify(player, kind, fault->text);
}

void local_player_report_writes(LocalPlayer *player, Writer *writer)
{
    for (WriteResult result; writer && writer_poll(writer, &result);)
        if (!result.written)
            local_player_report(player, NOTICE_WARNING, &result.error);
}

void local_player_show_warnings(LocalPlayer *player, const Diagnostics *diagnostics)
{
    size_t shown = 0;
    for (size_t i = 0; i < diagnostics->count && shown < MOST_WARNINGS_SHOWN; i++) {
        if (diagnostics->items[i].severity == SEVERITY_NOTE)
            continue;
        local_player_notify(player,
                            diagnostics->items[i].severity == SEVERITY_ERROR ? NOTICE_ERROR
                                                                             : NOTICE_WARNING,
                            diagnostic_in_words(diagnostics, &diagnostics->items[i]).text);
        shown++;
    }
    if (diagnostics->totals[SEVERITY_WARNING] + diagnostics->totals[SEVERITY_ERROR] > shown)
        local_player_notify(player, NOTICE_WARNING, "There are more: 'cub3d check' lists them");
}

void local_player_forget(LocalPlayer *player)
{
    player->notices = (Notices){0};
    player->shows_minimap = player->shows_stats = false;
}

void local_player_mark_stale(LocalPlayer *player, bool has_changed)
{
    player->is_stale |= has_changed;
}

bool local_player_is_stale(const LocalPlayer *player)
{
    return player->is_stale;
}

static float share_of(const LocalPlayer *player, SettingId percentage)
{
    return (float)player->config->settings->values[percentage] / 100;
}

void local_player_begin_frame(LocalPlayer *player, const SessionFrame *frame)
{
    canvas_set_margin(player->canvas, frame->margin);
    canvas_set_render_share(player->canvas, frame->render_share);
    canvas_begin(player->canvas, frame->width, frame->height, frame->grid);
}

float local_player_fov(const LocalPlayer *player)
{
    const SessionConfig *config = player->config;
    return config->fov > 0 ? config->fov : (float)config->settings->values[SETTING_FOV];
}

static Viewpoint viewpoint_of(const LocalPlayer *player, const SessionFrame *frame, bool is_moving,
                              bool is_steered)
{
    const ViewChange pending = controls_pending_view(player->controls, frame->fraction);
    return (Viewpoint){
        .width = frame->width,
        .height = frame->height,
        .fraction = is_moving ? frame->fraction : 1,
        .is_live = is_steered,
        .turn = pending.turn,
        .look = pending.look,
        .fov = local_player_fov(player),
        .bob = share_of(player, SETTING_BOB),
        .flash = share_of(player, SETTING_FLASH),
        .world_only = player->config->world_only,
    };
}

Camera local_player_still_camera(const LocalPlayer *player, const Level *level,
                                 const SessionFrame *frame)
{
    const Viewpoint viewpoint = viewpoint_of(player, frame, false, false);
    return level_camera(level, &viewpoint);
}

View local_player_view_world(LocalPlayer *player, Level *level, const SessionFrame *frame,
                             bool is_moving, bool is_steered)
{
    const Viewpoint viewpoint = viewpoint_of(player, frame, is_moving, is_steered);
    return level_view(level, &viewpoint, canvas_overlay(player->canvas));
}

void local_player_end_frame(LocalPlayer *player, const SessionFrame *frame, const Game *game,
                            View *view)
{
    const Prompts prompts = local_player_prompts(player);
    view->brightness = share_of(player, SETTING_BRIGHTNESS) - 1;
    if (!game || !player->config->world_only)
        notices_draw(&player->notices, player->canvas, game, &prompts);
    if (player->shows_stats && frame->stats)
        frame_stats_draw(frame->stats, player->canvas);
    player->is_stale = false;
}
