/* A cabinet that nobody is playing: its title, the controls, a demonstration and the scores. */
#include "cub3d/session/campaign.h"
#include "moves.h"
#include "screens.h"

enum {
    PAGE_TICKS = 8 * TICKS_PER_SECOND,
    PAN_TICKS = 30 * TICKS_PER_SECOND, /* once round */
    DEMO_TICKS = 45 * TICKS_PER_SECOND,
    /* A visitor who is still pressing on sees their place in the table. */
    SCORES_GRACE_TICKS = 2 * TICKS_PER_SECOND,
};

typedef struct {
    MenuScreen screen;
    int32_t ticks; /* on that screen */
    int32_t grace_ticks;
    Replay *demo; /* NULL pans slowly instead */
    ReplayCursor cursor;
    char next_demo[PATH_CAPACITY]; /* empty: the first scene */
    LogMemory skipped;             /* each round meets the same broken files */
} Attract;

/* Nobody attacks a camera that only pans. */
static bool show_scene(const Parts *parts, const char *path)
{
    GameOptions options = playthrough_home_options(parts->playthrough);
    options.has_start = false;
    options.peaceful = true;
    Error logged;
    return playthrough_show(parts->playthrough, path, &options, &logged);
}

/* Each turn of the loop shows the next scene along the exits, and then the first again. */
static void start_demo(Attract *attract, const Parts *parts)
{
    Playthrough *playthrough = parts->playthrough;
    if (!attract->next_demo[0] || !show_scene(parts, attract->next_demo))
        show_scene(parts, playthrough_home(playthrough));
    const Scene *scene = playthrough_game(playthrough)->scene;
    path_join(attract->next_demo, "", scene->next ? scene->next : "");
    attract->demo = campaign_open_demo(scene, &attract->skipped);
    attract->cursor = (ReplayCursor){0};
    Error ignored;
    if (attract->demo)
        playthrough_show(playthrough, scene->path, &attract->demo->options, &ignored);
}

static void forget_demo(void *state, const Parts *parts)
{
    (void)parts;
    Attract *attract = state;
    replay_destroy(attract->demo);
    attract->demo = NULL;
}

static void show(Attract *attract, const Parts *parts, MenuScreen screen)
{
    Playthrough *playthrough = parts->playthrough;
    forget_demo(attract, parts);
    if (screen == SCREEN_DEMO)
        start_demo(attract, parts);
    else if (screen != SCREEN_CARD && !title_has_backdrop(parts->title))
        show_scene(parts, playthrough_home(playthrough));
    attract->screen = screen;
    attract->ticks = 0;
    screens_open(parts, screen);
}

static void enter(void *state, const Parts *parts, Transition how, Transition from)
{
    Attract *attract = state;
    playthrough_end(parts->playthrough);
    if (from.mode != MODE_SAME)
        local_player_forget(parts->player);
    attract->grace_ticks = how.screen == SCREEN_SCORES ? SCORES_GRACE_TICKS : 0;
    show(attract, parts, how.screen);
}

static Transition handle(void *state, const Parts *parts, const InputEvent *event)
{
    (void)event;
    Attract *attract = state;
    MenuResult result;
    if (attract->grace_ticks > 0 || !screens_next_choice(parts, &result))
        return go_to(MODE_SAME);
    const Transition next =
        move_to_new_game(parts, playthrough_home_options(parts->playthrough).difficulty);
    if (next.mode != MODE_SAME)
        cabinet_begin_turn(parts->cabinet);
    return next;
}

static ModeStatus status(const void *state, const Parts *parts)
{
    const Attract *attract = state;
    return (ModeStatus){.is_moving =
                            attract->screen == SCREEN_DEMO || !title_has_backdrop(parts->title),
                        .is_attracting = true};
}

static MenuScreen screen_after(MenuScreen screen, const Parts *parts)
{
    if (screen == SCREEN_ATTRACT || screen == SCREEN_CARD)
        return screen == SCREEN_ATTRACT ? SCREEN_CARD : SCREEN_DEMO;
    return screen == SCREEN_DEMO && cabinet_scores(parts->cabinet)->count > 0 ? SCREEN_SCORES
                                                                              : SCREEN_ATTRACT;
}

static Transition tick(void *state, const Parts *parts)
{
    Attract *attract = state;
    attract->grace_ticks -= attract->grace_ticks > 0;
    const int32_t length = attract->screen != SCREEN_DEMO ? PAGE_TICKS
                           : attract->demo                ? DEMO_TICKS
                                                          : PAN_TICKS;
    Actions actions = {.turn = ANGLE_FULL / PAN_TICKS};
    if (++attract->ticks >= length ||
        (attract->demo && !replay_next(attract->demo, &attract->cursor, &actions)))
        show(attract, parts, screen_after(attract->screen, parts));
    else if (status(attract, parts).is_moving)
        level_tick(playthrough_level(parts->playthrough), &actions);
    return go_to(MODE_SAME);
}

static View draw(void *state, const Parts *parts, const SessionFrame *frame)
{
    const Attract *attract = state;
    return screens_draw(parts, attract->screen, frame, true);
}

const Mode ATTRACT_MODE = {sizeof(Attract), .close = forget_demo, .enter = enter,  .handle = handle,
                           .tick = tick,    .draw = draw,         .status = status};
