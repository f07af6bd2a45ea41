/* The end of a visitor's turn: GAME OVER, and initials for a score that has earned a place. */
#include "screens.h"

enum {
    /* It stays until the buttons have been still, so that mashing fire enters no initials. */
    LEAST_GAME_OVER_TICKS = 3 * TICKS_PER_SECOND,
    MOST_GAME_OVER_TICKS = 15 * TICKS_PER_SECOND,
    STILL_TICKS = TICKS_PER_SECOND,
    INITIALS_IDLE_TICKS = 20 * TICKS_PER_SECOND,
    MOST_INITIALS_TICKS = 60 * TICKS_PER_SECOND,
};

typedef struct {
    MenuScreen screen;
    int32_t ticks; /* on that screen */
} TurnEnd;

static void show(TurnEnd *end, const Parts *parts, MenuScreen screen)
{
    *end = (TurnEnd){.screen = screen};
    screens_open(parts, screen);
}

static void enter(void *state, const Parts *parts, Transition how, Transition from)
{
    (void)how, (void)from;
    const Summary total = playthrough_total(parts->playthrough);
    local_player_forget(parts->player);
    cabinet_end_turn(parts->cabinet, &total);
    show(state, parts, SCREEN_TURN_OVER);
}

static Transition go_to_attract(const Parts *parts)
{
    return (Transition){.mode = MODE_ATTRACT,
                        .screen = cabinet_turn(parts->cabinet)->place > 0 ? SCREEN_SCORES
                                                                          : SCREEN_ATTRACT};
}

static Transition sign(const Parts *parts)
{
    cabinet_sign_score(parts->cabinet, menu_initials(local_player_menu(parts->player)));
    return go_to_attract(parts);
}

static Transition handle(void *state, const Parts *parts, const InputEvent *event)
{
    (void)state, (void)event;
    MenuResult result;
    return screens_next_choice(parts, &result) ? sign(parts) : go_to(MODE_SAME);
}

static Transition tick(void *state, const Parts *parts)
{
    TurnEnd *end = state;
    const Turn *turn = cabinet_turn(parts->cabinet);
    const int64_t idle_ticks = cabinet_idle_ticks(parts->cabinet);
    end->ticks++;
    if (end->screen == SCREEN_INITIALS) {
        const bool is_untouched = idle_ticks >= end->ticks;
        if (end->ticks < INITIALS_IDLE_TICKS ||
            (idle_ticks < INITIALS_IDLE_TICKS && end->ticks < MOST_INITIALS_TICKS))
            return go_to(MODE_SAME);
        return is_untouched ? go_to_attract(parts) : sign(parts);
    }
    if (end->ticks < LEAST_GAME_OVER_TICKS ||
        (idle_ticks < STILL_TICKS && end->ticks < MOST_GAME_OVER_TICKS))
        return go_to(MODE_SAME);
    if (turn->place == 0 || (turn->is_abandoned && idle_ticks >= end->ticks))
        return go_to_attract(parts);
    show(end, parts, SCREEN_INITIALS);
    return go_to(MODE_SAME);
}

static View draw(void *state, const Parts *parts, const SessionFrame *frame)
{
    const TurnEnd *end = state;
    return screens_draw(parts, end->screen, frame, false);
}

const Mode TURN_END_MODE = {sizeof(TurnEnd), .enter = enter, .handle = handle, .tick = tick,
                            .draw = draw};
