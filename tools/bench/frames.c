/* Draws chosen frames of a replay into memory, through the code that plays.
 *
 *     frames SCENE REPLAY [OPTION]... [TICK]...
 *
 * Each TICK, in rising order, is drawn between two calls of `frame_mark`, at which
 * count_instructions.c prints its count; a few ticks before it are drawn too, so that the light and
 * the HUD's shapes have caught up. With no TICK every frame is drawn, and its tick and processor
 * time are printed. */
#include <stdio.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/render/renderer.h"
#include "cub3d/session/session.h"
#include "timing.h"

enum { WIDTH = 1920, HEIGHT = 1080, TICKS_BEFORE = 4 };

typedef enum { NO_HUD, SMOOTH, TURNED, RGB565, HALF_SIZE, PAUSED, FULL_MAP, OPTION_COUNT } Option;
static const char *const OPTION_NAMES[OPTION_COUNT] = {"no-hud",    "smooth", "turned", "rgb565",
                                                       "half-size", "paused", "map"};

typedef struct {
    bool options[OPTION_COUNT];
    Session *session;
    Renderer *renderer;
    SessionFrame frame;
    Surface target;
} Run;

void frame_mark(void);

__attribute__((noinline)) void frame_mark(void)
{
    __asm__ volatile("");
}

static void draw_next(const Run *run)
{
    session_tick(run->session);
    View view = session_view(run->session, &run->frame);
    view.smooth = run->options[SMOOTH];
    renderer_draw(run->renderer, &view, run->frame.width, run->frame.height, run->frame.rotation,
                  &run->target);
}

static void press(const Run *run, InputCode key)
{
    session_handle(run->session, &(InputEvent){.kind = INPUT_PRESS, .code = key});
    session_handle(run->session, &(InputEvent){.kind = INPUT_RELEASE, .code = key});
}

static void draw_marked(const Run *run, uint32_t tick)
{
    const Game *game = session_game(run->session);
    while (game->tick + 2 < tick && !session_status(run->session).is_over) {
        if (game->tick + 1 + TICKS_BEFORE < tick)
            session_tick(run->session);
        else
            draw_next(run);
    }
    const InputCode key = run->options[PAUSED]     ? INPUT_KEY_PAUSE
                          : run->options[FULL_MAP] ? INPUT_KEY_TAB
                                                   : INPUT_NONE;
    if (key)
        press(run, key);
    if (key && session_status(run->session).is_moving) {
        fputs("frames: the game did not stop for its key\n", stderr);
        exit(EXIT_FAILURE);
    }
    if (session_game(run->session)->tick + 1 < tick)
        draw_next(run);
    frame_mark();
    draw_next(run);
    frame_mark();
    if (key)
        press(run, key);
}

static void time_all(const Run *run)
{
    while (!session_status(run->session).is_over) {
        const double start = processor_milliseconds();
        draw_next(run);
        printf("%u %.4f\n", session_game(run->session)->tick, processor_milliseconds() - start);
    }
}

static Session *open_session(const char *path, const Replay *replay, bool world_only, Error *error)
{
    static Settings settings;
    settings_default(&settings);
    const SessionConfig config = {SESSION_ATTEMPT, .scene_options.data_folder = ".",
                                  .settings = &settings, .replay = replay,
                                  .world_only = world_only};
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(path, &config.scene_options, &diagnostics);
    diagnostics_free(&diagnostics);
    error_set(error, "%s is refused", path);
    Game *game = scene ? game_create(scene, &replay->options, error) : NULL;
    Level *level =
        game ? level_create(scene, game, NULL, &(LevelTools){.data_folder = "."}, error) : NULL;
    return level ? session_create(&config, level, error) : NULL;
}

/* A turned picture is the same one, on a screen that stands on its side. */
static void plan_picture(Run *run)
{
    static _Alignas(64) uint32_t pixels[WIDTH * (HEIGHT + 8)];
    const int32_t shrink = run->options[HALF_SIZE] ? 2 : 1;
    const bool turned = run->options[TURNED];
    run->frame = (SessionFrame){.width = WIDTH / shrink,
                                .height = HEIGHT / shrink,
                                .rotation = turned ? ROTATION_90 : ROTATION_0,
                                .fraction = 1};
    const PixelFormat format = run->options[RGB565] ? PIXEL_RGB565 : PIXEL_XRGB8888;
    const int32_t across = turned ? run->frame.height : run->frame.width;
    const size_t pitch = (size_t)divide_up(across * pixel_format_bytes(format), 64) * 64;
    run->target = (Surface){(uint8_t *)pixels, across,
                            turned ? run->frame.width : run->frame.height, pitch, format};
}

int main(int count, char **arguments)
{
    Run run = {0};
    int next = 3;
    for (int32_t i = 0; next < count && i < OPTION_COUNT;) {
        const bool is_named = strcmp(arguments[next], OPTION_NAMES[i]) == 0;
        run.options[i] |= is_named;
        next += is_named;
        i = is_named ? 0 : i + 1;
    }
    Error error;
    error_set(&error, "usage: frames SCENE REPLAY [OPTION]... [TICK]...");
    const Replay *replay = count >= 3 ? replay_load(arguments[2], &error) : NULL;
    run.session = replay ? open_session(arguments[1], replay, run.options[NO_HUD], &error) : NULL;
    run.renderer = run.session ? renderer_create(kernels_find("auto", &error), NULL, &error) : NULL;
    if (!run.renderer) {
        fprintf(stderr, "frames: %s\n", error.text);
        return EXIT_FAILURE;
    }
    plan_picture(&run);
    if (next == count)
        time_all(&run);
    for (; next < count; next++)
        draw_marked(&run, (uint32_t)strtoul(arguments[next], NULL, 10));
    return EXIT_SUCCESS;
}
