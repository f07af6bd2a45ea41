/* Times a tick with 200 enemies awake against a 1920x1080 frame of the same rooms with none in
 * them, on one thread. Run it from the project's root, where the textures are. */
#include <stdio.h>
#include <stdlib.h>

#include "cub3d/base/array.h"
#include "cub3d/base/log.h"
#include "cub3d/base/numeric.h"
#include "cub3d/present/level.h"
#include "cub3d/render/renderer.h"
#include "timing.h"

enum {
    FRAME_WIDTH = 1920,
    FRAME_HEIGHT = 1080,
    FRAMES = 240,
    TICKS = 3600,
    ENEMIES = 200,
    SIDE = 33,
    WIDE_SIDE = 81,
    TOUR_TICKS = 50, /* the player runs this long, then turns */
};

typedef struct {
    const char *name;
    int32_t room_pitch; /* cells from one wall to the next */
    int32_t side;
    bool is_caged;     /* the player, who is then seen by all and reached by none */
    const char *lines; /* more of the scene */
} Layout;

static const Layout LAYOUTS[] = {
    {"one hall", SIDE - 1, SIDE, false, ""},
    {"16 rooms with doors", 8, SIDE, false, ""},
    {"a cage in a wide hall", WIDE_SIDE - 1, WIDE_SIDE, true, "TILE | pane bars=yes\n"},
    {"a hall with terraces", SIDE - 1, SIDE, false,
     "AREA 1,1 31,31 top=3\nAREA 8,8 24,24 bottom=0.25\nAREA 11,11 21,21 bottom=0.5\n"
     "AREA 14,14 18,18 bottom=0.75\nAREA 1,1 31,3 bottom=1.5\nPUT 0,15 wall alarm=yes\n"},
};

static char symbol_at(const Layout *layout, int32_t x, int32_t y, int32_t *enemies)
{
    const bool is_rim = x % (layout->side - 1) == 0 || y % (layout->side - 1) == 0;
    if (x % layout->room_pitch == 0 || y % layout->room_pitch == 0)
        return !is_rim && (x + y) % 8 == 4 ? 'D' : '1';
    if (x == 12 && y == 20)
        return 'N';
    if (layout->is_caged && max_i32(abs(x - 12), abs(y - 20)) <= 2)
        return max_i32(abs(x - 12), abs(y - 20)) < 2 ? '0' : abs(x - 12) == abs(y - 20) ? '1' : '|';
    if (x % 4 == 2 && y % 4 == 2)
        return (x + y) % 8 == 0 ? 'L' : '1';
    return x < SIDE && x % 2 && y % 2 && *enemies < ENEMIES ? "XYZ"[(*enemies)++ % 3] : '0';
}

static Scene *make_scene(const Layout *layout, Error *error)
{
    char text[2 * WIDE_SIDE * WIDE_SIDE];
    int length = sprintf(text,
                         "NO 1,0,0\nSO 2,0,0\nWE 3,0,0\nEA 4,0,0\nF 5,0,0\nC 6,0,0\n"
                         "AMBIENT 200,200,200\n%s",
                         layout->lines);
    int32_t enemies = 0;
    for (int32_t y = 0; y < layout->side; y++) {
        for (int32_t x = 0; x < layout->side; x++)
            text[length++] = symbol_at(layout, x, y, &enemies);
        text[length++] = '\n';
    }
    Diagnostics diagnostics = {0};
    Scene *scene = scene_parse("tick.cub", text, (size_t)length, &(SceneOptions){0}, &diagnostics);
    if (!scene)
        error_set(error, "%s", diagnostics_first(&diagnostics, SEVERITY_ERROR)->message);
    diagnostics_free(&diagnostics);
    return scene;
}

/* Running, firing and opening doors, so that routes are planned afresh and noise spreads. */
static Actions tour(int32_t tick)
{
    return (Actions){
        .forward = ACTION_MOVE_FULL,
        .turn = tick % (2 * TOUR_TICKS) < TOUR_TICKS ? 0 : 2 * ANGLE_DEGREE,
        .buttons = BUTTON_RUN | BUTTON_FIRE | (tick % TOUR_TICKS == 0 ? BUTTON_USE : 0),
    };
}

/* Nobody dies, and an enemy that has given up is sent after the player again. */
static void keep_the_fight_going(Game *game)
{
    game->player.inventory = game->options.inventory;
    game->outcome = OUTCOME_PLAYING;
    for (int32_t i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];
        enemy->health = PLAYER_MAX_HEALTH;
        if (enemy->state <= ENEMY_SUSPICIOUS) {
            enemy->state = ENEMY_CHASE;
            enemy->goal = game->player.pose.position;
            enemy->calm_ticks = 0;
        }
    }
}

static bool time_ticks(const Scene *scene, double times[TICKS], Error *error)
{
    const GameOptions options = game_default_options();
    Game *game = game_create(scene, &options, error);
    if (!game)
        return false;
    for (int32_t tick = 0; tick < TICKS; tick++) {
        const Actions actions = tour(tick);
        keep_the_fight_going(game);
        const double start = processor_milliseconds();
        game_tick(game, &actions);
        times[tick] = processor_milliseconds() - start;
    }
    const bool all_awake = game->enemy_count == ENEMIES && game->tally.kills == 0;
    game_destroy(game);
    return all_awake || error_set(error, "fewer than %d enemies took part", ENEMIES);
}

static double time_frames(Level *level, Renderer *renderer, Overlay *overlay, const Surface *frame)
{
    const Viewpoint viewpoint = {frame->width, frame->height, 1, .fov = 60, .world_only = true};
    double total = 0;
    for (int32_t i = 0; i < FRAMES; i++) {
        level_tick(level, &(Actions){.turn = ANGLE_FULL / FRAMES});
        const View view = level_view(level, &viewpoint, overlay);
        const double start = processor_milliseconds();
        renderer_draw(renderer, &view, frame->width, frame->height, ROTATION_0, frame);
        total += processor_milliseconds() - start;
    }
    return total / FRAMES;
}

static void report(const Layout *layout, double times[TICKS], double frame)
{
    double mean = 0;
    for (int32_t tick = 0; tick < TICKS; tick++)
        mean += times[tick] / TICKS;
    qsort(times, TICKS, sizeof *times, compare_times);
    const double slow = times[TICKS * 99 / 100];
    printf("%-22s tick %.3f ms (99%%: %.3f), frame %.3f ms: %.2f of a frame (99%%: %.2f)\n",
           layout->name, mean, slow, frame, mean / frame, slow / frame);
}

static bool measure(const Layout *layout, Renderer *renderer, Overlay *overlay,
                    const Surface *frame, Error *error)
{
    static double times[TICKS];
    GameOptions options = game_default_options();
    options.peaceful = true;
    Scene *scene = make_scene(layout, error);
    Game *empty = scene ? game_create(scene, &options, error) : NULL;
    if (!empty) {
        scene_destroy(scene);
        return false;
    }
    Level *level = level_create(scene, empty, NULL, &(LevelTools){.data_folder = "."}, error);
    const bool measured = level && time_ticks(scene, times, error);
    if (measured)
        report(layout, times, time_frames(level, renderer, overlay, frame));
    level_destroy(level);
    return measured;
}

int main(void)
{
    static _Alignas(64) uint32_t pixels[FRAME_WIDTH * FRAME_HEIGHT];
    const Surface frame = {(uint8_t *)pixels, FRAME_WIDTH, FRAME_HEIGHT,
                           FRAME_WIDTH * sizeof *pixels, PIXEL_XRGB8888};
    Error error;
    Renderer *renderer = renderer_create(kernels_find("auto", &error), NULL, &error);
    Overlay *overlay = overlay_create(1, &error);
    bool measured = renderer && overlay;
    printf("%d enemies awake; the target is under 0.25 of a frame\n", ENEMIES);
    for (int32_t i = 0; measured && i < ARRAY_COUNT(LAYOUTS); i++)
        measured = measure(&LAYOUTS[i], renderer, overlay, &frame, &error);
    if (!measured)
        log_error("%s", error.text);
    overlay_destroy(overlay);
    renderer_destroy(renderer);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
