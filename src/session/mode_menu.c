/* The screens with a list to choose from: title, briefing, pause, tally, game over and ending. */
#include "moves.h"
#include "screens.h"

typedef struct {
    MenuScreen screen;
} OpenMenu;

static void go_home(const Parts *parts)
{
    Playthrough *playthrough = parts->playthrough;
    playthrough_end(playthrough);
    saves_open_home(parts->saves);
    if (title_has_backdrop(parts->title))
        return;
    GameOptions options = playthrough_home_options(playthrough);
    options.peaceful = true; /* no weapon is held across the picture */
    Error fault;
    if (!playthrough_show(playthrough, playthrough_home(playthrough), &options, &fault))
        local_player_report(parts->player, NOTICE_ERROR, &fault);
}

static void enter(void *state, const Parts *parts, Transition how, Transition from)
{
    (void)from;
    OpenMenu *open = state;
    open->screen = how.screen;
    if (how.screen == SCREEN_TITLE)
        go_home(parts);
    screens_open(parts, how.screen);
}

static Transition continue_latest(const Parts *parts)
{
    const SaveSlot latest = saves_list(parts->saves).latest;
    return move_to_save(parts, latest == SLOT_COUNT ? SLOT_AUTOMATIC : latest);
}

static Transition play_scene(const Parts *parts, int32_t index)
{
    char path[PATH_CAPACITY];
    return title_scene_path(parts->title, index, path) ? move_to_scene(parts, path)
                                                       : go_to(MODE_SAME);
}

static Transition go_on(const Parts *parts, MenuScreen screen)
{
    if (screen == SCREEN_FIRST_START)
        return move_into_level(parts);
    return screen == SCREEN_TALLY ? move_to_next_level(parts) : move_out_of_game(parts);
}

static Transition choose(const OpenMenu *open, const Parts *parts, const MenuResult *result)
{
    switch (result->choice) {
    case CHOICE_CONTINUE:
        return continue_latest(parts);
    case CHOICE_LOAD:
        return move_to_save(parts, (SaveSlot)result->index);
    case CHOICE_NEW_GAME:
        return move_to_new_game(parts, result->difficulty);
    case CHOICE_LEVEL:
        return move_to_reached_level(parts, result->index, result->difficulty);
    case CHOICE_SCENE:
        return play_scene(parts, result->index);
    case CHOICE_SAVE:
        saves_write_quick(parts->saves);
        return go_to(MODE_PLAY);
    case CHOICE_RESUME:
        return go_to(MODE_PLAY);
    case CHOICE_MAP:
        return go_to(MODE_MAP);
    case CHOICE_RESTART:
        return move_to_retry(parts);
    case CHOICE_NEXT:
        return go_on(parts, open->screen);
    case CHOICE_TITLE:
        return move_out_of_game(parts);
    case CHOICE_SET_UP_CONTROLLER:
        return (Transition){.mode = MODE_SET_UP, .set_up = SET_UP_CONTROLLER};
    case CHOICE_SET_UP_TOUCH:
        return (Transition){.mode = MODE_SET_UP, .set_up = SET_UP_TOUCH};
    case CHOICE_QUIT:
        return parts->rules->has_title ? go_to(MODE_QUIT) : parts->rules->after_game;
    default:
        return go_to(MODE_SAME);
    }
}

static Transition handle(void *state, const Parts *parts, const InputEvent *event)
{
    (void)event;
    const OpenMenu *open = state;
    for (Command command; local_player_next_command(parts->player, &command);)
        if (command == COMMAND_PAUSE && open->screen == SCREEN_PAUSE)
            return go_to(MODE_PLAY);
    MenuResult result;
    return screens_next_choice(parts, &result) ? choose(open, parts, &result) : go_to(MODE_SAME);
}

static Transition tick(void *state, const Parts *parts)
{
    (void)state;
    local_player_mark_stale(parts->player, menu_advance(local_player_menu(parts->player), 1));
    return go_to(MODE_SAME);
}

static View draw(void *state, const Parts *parts, const SessionFrame *frame)
{
    const OpenMenu *open = state;
    return screens_draw(parts, open->screen, frame, false);
}

static ModeStatus status(const void *state, const Parts *parts)
{
    (void)state;
    return (ModeStatus){.wants_ticks = menu_is_capturing(local_player_menu(parts->player))};
}

const Mode MENU_MODE = {sizeof(OpenMenu), .enter = enter, .handle = handle,
                        .tick = tick,     .draw = draw,   .status = status};
