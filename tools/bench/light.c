/* Times light that reacts against the drawing of a 1920x1080 frame, on one thread. */
#include <stdio.h>
#include <stdlib.h>

#include "cub3d/base/array.h"
#include "cub3d/base/log.h"
#include "cub3d/base/random.h"
#include "cub3d/render/renderer.h"
#include "timing.h"

enum {
    FRAME_WIDTH = 1920,
    FRAME_HEIGHT = 1080,
    TEXTURE_SIDE = 256,
    MAX_MATERIALS = 16,
    TICKS = 600,
    ROOM_PITCH = 8,
    STATION_SIDE = 6 * ROOM_PITCH + 1,
    BOLTS = 3,
    BEAMS = 8,
    HALL_SIDE = 66,
    HALL_PITCH = 4,
};

#define SURFACES "NO 1,0,0\nSO 2,0,0\nWE 3,0,0\nEA 4,0,0\nF 5,0,0\nC 6,0,0\n"

static const char DOOR_SCENE[] = SURFACES "111111111111111\n"
                                          "100000010000001\n"
                                          "100000010000001\n"
                                          "10000L010L00001\n"
                                          "100100010000001\n"
                                          "1E00000D0001001\n"
                                          "100000010000001\n"
                                          "10000L010L00001\n"
                                          "100000010000001\n"
                                          "100000010000001\n"
                                          "111111111111111\n";

/* A hall with pillars, crates, a platform and lamps, and eight guards to carry torches. */
static const char GUARDED_SCENE[] = SURFACES "TILE e enemy\nTILE c prop model=crate\n"
                                             "AREA 1,1 19,13 top=2\nAREA 13,2 15,3 bottom=0.375\n"
                                             "111111111111111111111\n"
                                             "1eeeeeeee000000000001\n"
                                             "100000000000000000001\n"
                                             "10000L000100000000L01\n"
                                             "1000000000000c0000001\n"
                                             "100000000000000000001\n"
                                             "100000c00000000010001\n"
                                             "1E000000000L000000001\n"
                                             "100000000000000000001\n"
                                             "10000000010000c000001\n"
                                             "100000000000000000001\n"
                                             "10000L000000000000L01\n"
                                             "100000000000010000001\n"
                                             "100000000000000000001\n"
                                             "111111111111111111111\n";

typedef struct {
    Renderer *renderer;
    Texture *texture;
    Surface frame;
} Screen;

/* What happens on one tick: it may move doors and the camera, and returns how many flashes. */
typedef int32_t Script(World *world, int32_t tick, Camera *camera, Flash *flashes);

/* 36 rooms joined by doors, each with a pillar: 54 lamps, 9 of which flicker. */
static char station_symbol(int32_t x, int32_t y)
{
    const int32_t column = x % ROOM_PITCH, row = y % ROOM_PITCH;
    const int32_t room = y / ROOM_PITCH * (STATION_SIDE / ROOM_PITCH + 1) + x / ROOM_PITCH;
    if (x == 0 || y == 0 || x == STATION_SIDE - 1 || y == STATION_SIDE - 1)
        return '1';
    if (column == 0 || row == 0)
        return column + row == ROOM_PITCH / 2 ? 'D' : '1';
    if (column == 5 && row == 3)
        return room % 4 == 0 ? 'f' : 'L';
    if (column == 2 && row == 6 && room % 2 == 0)
        return 'L';
    if (column == 3 && row == 2)
        return '1';
    return x == 1 && y == 1 ? 'E' : '0';
}

static Scene *parse(const char *text, size_t size)
{
    Diagnostics diagnostics = {0};
    Scene *scene = scene_parse("bench.cub", text, size, &(SceneOptions){0}, &diagnostics);
    diagnostics_print(&diagnostics, stderr, false);
    diagnostics_free(&diagnostics);
    return scene;
}

static Scene *parse_station(void)
{
    char text[STATION_SIDE * STATION_SIDE * 2];
    int32_t size = snprintf(text, sizeof text, SURFACES "TILE f light mode=flicker\n");
    for (int32_t y = 0; y < STATION_SIDE; y++) {
        for (int32_t x = 0; x < STATION_SIDE; x++)
            text[size++] = station_symbol(x, y);
        text[size++] = '\n';
    }
    return parse(text, (size_t)size);
}

/* An open hall with 256 lamps of the greatest radius. */
static Scene *parse_hall(const char *mode)
{
    char text[HALL_SIDE * HALL_SIDE * 2];
    int32_t size = snprintf(text, sizeof text, SURFACES "TILE t light radius=32 mode=%s\n", mode);
    for (int32_t y = 0; y < HALL_SIDE; y++) {
        for (int32_t x = 0; x < HALL_SIDE; x++) {
            const bool rim = x == 0 || y == 0 || x == HALL_SIDE - 1 || y == HALL_SIDE - 1;
            const bool has_lamp = x % HALL_PITCH == 3 && y % HALL_PITCH == 3;
            text[size++] = rim ? '1' : has_lamp ? 't' : x == 1 && y == 1 ? 'E' : '0';
        }
        text[size++] = '\n';
    }
    return parse(text, (size_t)size);
}

static int32_t stand_in_hall(World *world, int32_t tick, Camera *camera, Flash *flashes)
{
    (void)world, (void)tick, (void)flashes;
    *camera = (Camera){HALL_SIDE / 2.0f + 0.5f, HALL_SIDE / 2.0f + 0.5f, 90, 60, 0.5f, 0};
    return 0;
}

/* Every torch moves and turns on every tick. */
static int32_t carry_torches(World *world, int32_t tick, Camera *camera, Flash *flashes)
{
    (void)flashes;
    *camera = (Camera){1.5f, 7.5f, 90, 60, 0.5f, 0};
    world->beam_count = BEAMS;
    for (int32_t i = 0; i < BEAMS; i++) {
        const Vec2 post = vec2_cell_centre(8 + i / 2 * 3, i % 2 ? 10 : 5);
        const Angle heading = angle_wrap((tick + 45 * i) * ANGLE_DEGREE);
        world->beams[i] = (Beam){vec2_add(post, vec2_scale(vec2_from_heading(heading), FIXED(0.3))),
                                 FIXED(0.55),
                                 heading,
                                 45 * ANGLE_DEGREE,
                                 {255, 240, 210},
                                 FIXED(8),
                                 FIXED_ONE,
                                 FIXED(0.1)};
    }
    return 0;
}

static int32_t swing_door(World *world, int32_t tick, Camera *camera, Flash *flashes)
{
    (void)flashes;
    world->doors[0].opening = tick / DOOR_TICKS % 2 == 0;
    *camera = (Camera){1.5f, 5.5f, 90, 60, 0.5f, 0};
    return 0;
}

/* Walks east along the first row of rooms, through open doors, looking from side to side. */
static int32_t walk(World *world, int32_t tick, Camera *camera, Flash *flashes)
{
    (void)flashes;
    for (int32_t i = 0; i < world->door_count; i++)
        world->doors[i].open = FIXED_ONE * (world->doors[i].opening = true);
    const float look = 40 * fixed_to_float(angle_sin(tick * 2 * ANGLE_DEGREE));
    *camera = (Camera){1.5f + 3.0f * (float)tick / TICKS_PER_SECOND, 4.5f, 90 + look, 60, 0.5f, 0};
    return 0;
}

static int32_t fight(World *world, int32_t tick, Camera *camera, Flash *flashes)
{
    walk(world, tick, camera, flashes);
    const Vec2 eye = {(Fixed)(camera->x * FIXED_ONE), (Fixed)(camera->y * FIXED_ONE)};
    flashes[0] = (Flash){eye, {255, 200, 120}, FIXED(5), FIXED_ONE, 0};
    for (int32_t i = 1; i <= BOLTS; i++)
        flashes[i] = (Flash){vec2_add(eye, (Vec2){fixed_from_int(2 * i), FIXED(0.2) * (i - 2)}),
                             {90, 200, 255},
                             FIXED(2.5),
                             FIXED(0.7),
                             0};
    return BOLTS + 1;
}

/* Returns the mean time of a frame with its update. */
static double run_script(const Screen *screen, World *world, Lightmap *lightmap, Script *script,
                         const char *name)
{
    const Texture *materials[MAX_MATERIALS];
    for (int32_t i = 0; i < MAX_MATERIALS; i++)
        materials[i] = screen->texture;
    View view = {.world = world, .lightmap = lightmap, .tick_fraction = 1, .materials = materials};
    double updates[TICKS], updating = 0, drawing = 0;
    for (int32_t tick = 0; tick < TICKS; tick++) {
        Flash flashes[LIGHT_MAX_FLASHES];
        const int32_t flash_count = script(world, tick, &view.camera, flashes);
        world_tick(world, (uint32_t)tick);
        /* The tangent for a 16:9 picture at the default field of view. */
        const LightViewer viewer = {view.camera.x, view.camera.y, view.camera.heading, 0.77f};
        const double start = processor_milliseconds();
        lightmap_update(lightmap, world, flashes, flash_count, &viewer, NULL);
        const double updated = processor_milliseconds();
        renderer_draw(screen->renderer, &view, FRAME_WIDTH, FRAME_HEIGHT, ROTATION_0,
                      &screen->frame);
        drawing += processor_milliseconds() - updated;
        updating += updates[tick] = updated - start;
    }
    qsort(updates, TICKS, sizeof updates[0], compare_times);
    const double worst = updates[TICKS * 99 / 100];
    printf("%-36s %8.3f %8.3f %8.3f %8.2f %8.2f\n", name, drawing / TICKS, updating / TICKS, worst,
           updating / drawing, worst * TICKS / drawing);
    return (updating + drawing) / TICKS;
}

/* Takes the scene. Returns as run_script, or 0 on failure. */
static double measure(const Screen *screen, Scene *scene, Script *script, const char *name,
                      Error *error)
{
    if (!scene)
        return error_set(error, "the scene for \"%s\" was refused", name);
    World *world = world_create(scene, error);
    Lightmap *lightmap = world ? lightmap_create(world, NULL, NULL, error) : NULL;
    const double time = lightmap ? run_script(screen, world, lightmap, script, name) : 0;
    lightmap_destroy(lightmap);
    world_destroy(world);
    scene_destroy(scene);
    return time;
}

static bool measure_all(const Screen *screen, Error *error)
{
    printf("%-36s %8s %8s %8s %8s %8s\n", "Light updates, one thread", "frame ms", "mean ms",
           "99% ms", "mean", "99%");
    const double times[] = {
        measure(screen, parse_hall("steady"), stand_in_hall, "256 steady lamps of radius 32",
                error),
        measure(screen, parse_hall("pulse"), stand_in_hall, "The same, pulsing", error),
        measure(screen, parse_hall("flicker"), stand_in_hall, "The same, flickering", error),
        measure(screen, parse(DOOR_SCENE, sizeof DOOR_SCENE - 1), swing_door,
                "A door moves beside four lamps", error),
        measure(screen, parse_station(), walk, "A walk past flickering lamps", error),
        measure(screen, parse_station(), fight, "The same, a flash and three bolts", error),
        measure(screen, parse(GUARDED_SCENE, sizeof GUARDED_SCENE - 1), carry_torches,
                "Eight moving beams in view", error),
    };
    for (int32_t i = 0; i < ARRAY_COUNT(times); i++)
        if (times[i] == 0)
            return false;
    printf(
        "The last two columns are shares of a frame; the targets are 1 for the door, and 0.2 for "
        "the beams.\nA frame with pulsing lamps takes %.2f times one with steady lamps; the "
        "target is 3.\n",
        times[1] / times[0]);
    return true;
}

static Texture *create_noise(Error *error)
{
    Image image;
    if (!image_create(&image, TEXTURE_SIDE, TEXTURE_SIDE, error))
        return NULL;
    Random random = {1};
    for (int32_t i = 0; i < TEXTURE_SIDE * TEXTURE_SIDE; i++)
        image.pixels[i] = random_next(&random);
    Texture *texture = texture_create(&image, NULL, TEXTURE_SURFACE, error);
    image_free(&image);
    return texture;
}

int main(void)
{
    static _Alignas(64) uint32_t pixels[FRAME_WIDTH * FRAME_HEIGHT];
    Error error;
    const Screen screen = {
        .renderer = renderer_create(kernels_find("auto", &error), NULL, &error),
        .texture = create_noise(&error),
        .frame = {(void *)pixels, FRAME_WIDTH, FRAME_HEIGHT, FRAME_WIDTH * sizeof pixels[0],
                  PIXEL_XRGB8888},
    };
    const bool measured = screen.renderer && screen.texture && measure_all(&screen, &error);
    if (!measured)
        log_error("%s", error.text);
    texture_destroy(screen.texture);
    renderer_destroy(screen.renderer);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
