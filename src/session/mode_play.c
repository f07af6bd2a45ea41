/* Play: the controls or a replay drive the game, under the HUD. */
#include "cub3d/base/log.h"
#include "moves.h"

enum {
    TICKS_BEFORE_TALLY = 20,
    TICKS_BEFORE_GAME_OVER = 50,
    /* Esc closes a menu or a map, and once too often would quit. */
    ESCAPE_GRACE_TICKS = TICKS_PER_SECOND / 2,
};

typedef struct {
    ReplayCursor cursor;
    int32_t outcome_ticks; /* since the game was won or lost */
    int32_t grace_ticks;
} Play;

static void enter(void *state, const Parts *parts, Transition how, Transition from)
{
    (void)how;
    Play *play = state;
    Controls *controls = local_player_controls(parts->player);
    play->outcome_ticks = 0;
    play->grace_ticks = from.mode == MODE_MENU || from.mode == MODE_MAP ? ESCAPE_GRACE_TICKS : 0;
    controls_set_mode(controls, CONTROLS_PLAY);
    const Game *game = playthrough_game(parts->playthrough);
    const Prompts prompts = local_player_prompts(parts->player);
    controls_set_armed(controls, game->has_combat);
    if (parts->rules->has_title && game->tick == 0 &&
        playthrough_earlier(parts->playthrough)->levels_won == 0)
        local_player_notify(parts->player, NOTICE_HINT, card_how_to_move(&prompts));
}

static Transition load_quickly(const Parts *parts)
{
    if (!saves_are_kept(parts->saves))
        return go_to(MODE_SAME);
    const SaveList list = saves_list(parts->saves);
    if (list.latest != SLOT_COUNT)
        return move_to_save(parts, list.has[SLOT_QUICK] ? SLOT_QUICK : SLOT_AUTOMATIC);
    local_player_notify(parts->player, NOTICE_PLAIN, "There is no saved game");
    return go_to(MODE_SAME);
}

static Transition obey(const Play *play, const Parts *parts, Command command)
{
    switch (command) {
    case COMMAND_FULL_MAP:
        return go_to(MODE_MAP);
    case COMMAND_PAUSE:
        return go_to_menu(SCREEN_PAUSE);
    case COMMAND_QUICK_SAVE:
        if (playthrough_game(parts->playthrough)->outcome == OUTCOME_PLAYING)
            saves_write_quick(parts->saves);
        return go_to(MODE_SAME);
    case COMMAND_QUICK_LOAD:
        return load_quickly(parts);
    case COMMAND_QUIT:
        return play->grace_ticks > 0 ? go_to(MODE_SAME) : parts->rules->on_escape;
    default:
        return go_to(MODE_SAME);
    }
}

static Transition handle(void *state, const Parts *parts, const InputEvent *event)
{
    (void)event;
    Transition next = go_to(MODE_SAME);
    for (Command command;
         next.mode == MODE_SAME && local_player_next_command(parts->player, &command);)
        next = obey(state, parts, command);
    return next;
}

static Transition follow_outcome(Play *play, const Parts *parts)
{
    const Game *game = playthrough_game(parts->playthrough);
    const bool is_won = game->outcome == OUTCOME_WON;
    play->outcome_ticks = game->outcome == OUTCOME_PLAYING ? 0 : play->outcome_ticks + 1;
    if (play->outcome_ticks < (is_won ? TICKS_BEFORE_TALLY : TICKS_BEFORE_GAME_OVER))
        return go_to(MODE_SAME);
    if (parts->rules->is_one_try)
        return parts->rules->after_game;
    if (is_won) {
        records_note_won(parts->records, game);
        return go_to_menu(SCREEN_TALLY);
    }
    if (!parts->cabinet)
        return go_to_menu(SCREEN_GAME_OVER);
    cabinet_take_life(parts->cabinet);
    return cabinet_turn(parts->cabinet)->lives > 0 ? go_to_menu(SCREEN_GAME_OVER)
                                                   : parts->rules->after_game;
}

static Transition tick(void *state, const Parts *parts)
{
    Play *play = state;
    const SessionConfig *config = parts->config;
    play->grace_ticks -= play->grace_ticks > 0;
    Actions actions = controls_tick(local_player_controls(parts->player));
    if (config->replay && !replay_next(config->replay, &play->cursor, &actions))
        return go_to(MODE_QUIT);
    Error fault;
    if (config->recorder && !recorder_add(config->recorder, &actions, &fault)) {
        log_warning("the recording ends here: %s", fault.text);
        return go_to(MODE_QUIT);
    }
    level_tick(playthrough_level(parts->playthrough), &actions);
    notices_observe(local_player_notices(parts->player), playthrough_game(parts->playthrough),
                    config->settings->values[SETTING_CAPTIONS]);
    if (config->replay)
        return go_to(play->cursor.step == config->replay->step_count ? MODE_QUIT : MODE_SAME);
    return follow_outcome(play, parts);
}

static ModeStatus status(const void *state, const Parts *parts)
{
    (void)state;
    return (ModeStatus){
        .is_moving = true, .is_steered = !parts->config->replay, .is_playing = true};
}

static View draw(void *state, const Parts *parts, const SessionFrame *frame)
{
    LocalPlayer *player = parts->player;
    const View view = local_player_view_world(player, playthrough_level(parts->playthrough), frame,
                                              true, status(state, parts).is_steered);
    if (parts->config->world_only)
        return view;
    Canvas *canvas = local_player_canvas(player);
    const Game *game = playthrough_game(parts->playthrough);
    const Prompts prompts = local_player_prompts(player);
    if (local_player_shows_minimap(player))
        maps_draw_minimap(local_player_maps(player), canvas, game, &view.camera);
    hud_draw(canvas, game, view.camera.heading, &prompts);
    if (prompts.family == INPUT_FAMILY_TOUCH) {
        const TouchControls touch = controls_touch(local_player_controls(player));
        hud_draw_touch(canvas, &touch);
    }
    return view;
}

const Mode PLAY_MODE = {sizeof(Play), .enter = enter, .handle = handle,
                        .tick = tick, .draw = draw,   .status = status};
