#include "screens.h"

#include <string.h>

static const char ENDING[] =
    "Your flare climbs through the aurora, and a ship answers. Behind you they come up the stair: "
    "the doctor, the cook with his pot, and the Director last, counting aloud. The machines stand "
    "where they stopped. One is holding out a warm coat. At eight minutes to noon the sun rises. "
    "\"Thirteen,\" says the Director, and counts again.";

static void fill_saves(const Parts *parts, MenuContent *content)
{
    const SaveList list = saves_list(parts->saves);
    content->can_save = saves_are_kept(parts->saves) &&
                        playthrough_game(parts->playthrough)->outcome == OUTCOME_PLAYING;
    memcpy(content->has_save, list.has, sizeof list.has);
    memcpy(content->saves, list.labels, sizeof list.labels);
    content->can_start_over =
        list.has[SLOT_AUTOMATIC] &&
        (!parts->rules->has_title || !playthrough_is_from_home(parts->playthrough));
}

static void fill_turn(const Cabinet *cabinet, MenuContent *content)
{
    const Turn *turn = cabinet_turn(cabinet);
    content->kiosk = true;
    content->lives = turn->lives;
    content->is_out_of_time = turn->is_out_of_time;
    content->scores = cabinet_scores(cabinet);
    content->new_place = turn->place;
    if (!turn->is_under_way)
        content->figures = turn->total;
}

static void fill_notes(const Game *game, MenuContent *content)
{
    const char *by_order[MENU_LIST_LIMIT] = {0};
    for (const Note *note = game->notes; note < game->notes + game->note_count; note++)
        if (note->order > 0 && note->order <= MENU_LIST_LIMIT)
            by_order[note->order - 1] = note->tile->note;
    for (int32_t i = 0; i < MENU_LIST_LIMIT; i++)
        if (by_order[i])
            content->notes[content->note_count++] = by_order[i];
}

static const char *story_of(const Game *game, MenuScreen screen)
{
    switch (screen) {
    case SCREEN_BRIEFING:
        return game->scene->brief;
    case SCREEN_PAUSE:
        return game_goal(game);
    case SCREEN_ENDING:
        return ENDING;
    default:
        return NULL;
    }
}

void screens_open(const Parts *parts, MenuScreen screen)
{
    const Playthrough *playthrough = parts->playthrough;
    const Game *game = playthrough_game(playthrough);
    MenuContent content = {
        .has_title = parts->rules->has_title,
        .powers_off = parts->rules->powers_off,
        .has_devices = parts->config->has_person,
        .levels = records_list(parts->records),
        .level_name = game->scene->title,
        .story = story_of(game, screen),
        .figures = screen == SCREEN_ENDING ? playthrough_total(playthrough)
                                           : playthrough_present(playthrough),
    };
    title_fill(parts->title, &content);
    fill_notes(game, &content);
    if (screen == SCREEN_TITLE || screen == SCREEN_PAUSE || screen == SCREEN_GAME_OVER)
        fill_saves(parts, &content);
    if (parts->cabinet)
        fill_turn(parts->cabinet, &content);
    controls_set_mode(local_player_controls(parts->player), CONTROLS_MENU);
    menu_open(local_player_menu(parts->player), screen, &content);
    local_player_mark_stale(parts->player, true);
}

bool screens_next_choice(const Parts *parts, MenuResult *result)
{
    Controls *controls = local_player_controls(parts->player);
    Menu *menu = local_player_menu(parts->player);
    for (MenuInput input; controls_next_menu_input(controls, &input);) {
        *result = menu_handle(menu, &input);
        local_player_mark_stale(parts->player, result->redraw);
        listener_play_menu_cue(parts->listener, playthrough_game(parts->playthrough), result->cue);
        if (result->choice != CHOICE_NONE)
            return true;
    }
    controls_set_mode(controls, menu_is_capturing(menu) ? CONTROLS_CAPTURE : CONTROLS_MENU);
    return false;
}

View screens_draw(const Parts *parts, MenuScreen screen, const SessionFrame *frame, bool is_moving)
{
    LocalPlayer *player = parts->player;
    Canvas *canvas = local_player_canvas(player);
    Level *level = playthrough_level(parts->playthrough);
    const bool is_covered = title_has_backdrop(parts->title) && !menu_lies_over_world(screen);
    const View view = !is_covered && !level_is_bare(level)
                          ? local_player_view_world(player, level, frame, is_moving, false)
                          : (View){.overlay = canvas_overlay(canvas), .smooth = true};
    const Prompts prompts = local_player_prompts(player);
    menu_draw(local_player_menu(player), canvas, &prompts);
    return view;
}
