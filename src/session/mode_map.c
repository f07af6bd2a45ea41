/* The full map, over a world that stands still. */
#include "mode.h"

static void enter(void *state, const Parts *parts, Transition how, Transition from)
{
    (void)state, (void)how, (void)from;
    controls_set_mode(local_player_controls(parts->player), CONTROLS_MENU);
    maps_open(local_player_maps(parts->player), playthrough_game(parts->playthrough));
}

static Transition handle(void *state, const Parts *parts, const InputEvent *event)
{
    (void)state, (void)event;
    LocalPlayer *player = parts->player;
    for (Command command; local_player_next_command(player, &command);) {
        if (command == COMMAND_FULL_MAP)
            return go_to(MODE_PLAY);
        if (command == COMMAND_PAUSE)
            return go_to_menu(SCREEN_PAUSE);
    }
    for (MenuInput input; controls_next_menu_input(local_player_controls(player), &input);) {
        const MapResult result = maps_handle(local_player_maps(player), &input);
        if (result == MAP_CLOSE)
            return go_to(MODE_PLAY);
        local_player_mark_stale(player, result == MAP_REDRAW);
    }
    return go_to(MODE_SAME);
}

static View draw(void *state, const Parts *parts, const SessionFrame *frame)
{
    (void)state;
    LocalPlayer *player = parts->player;
    Canvas *canvas = local_player_canvas(player);
    const Camera camera =
        local_player_still_camera(player, playthrough_level(parts->playthrough), frame);
    const Prompts prompts = local_player_prompts(player);
    maps_draw_full(local_player_maps(player), canvas, playthrough_game(parts->playthrough), &camera,
                   &prompts);
    return (View){.overlay = canvas_overlay(canvas)};
}

const Mode MAP_MODE = {.enter = enter, .handle = handle, .draw = draw};
