/* Times edits from the key to the finished 1920x1080 frame, with its light, on one thread. Run it
 * from the project's root, with scenes as arguments. It saves nothing. */
#include <stdio.h>

#include "cub3d/base/array.h"
#include "cub3d/base/hash.h"
#include "cub3d/base/log.h"
#include "cub3d/edit/editor.h"
#include "cub3d/render/renderer.h"
#include "timing.h"

enum { FRAME_WIDTH = 1920, FRAME_HEIGHT = 1080, ROUNDS = 9, TARGET_MILLISECONDS = 50 };

/* Each is made on the cell before the spawn, and undone. */
static const struct {
    const char *name;
    InputCode key;
} EDITS[] = {{"wall", INPUT_KEY_1}, {"lamp", INPUT_KEY_3}, {"height", INPUT_KEY_PAGE_UP}};

typedef struct {
    Editor *editor;
    Canvas *canvas;
    Renderer *renderer;
    Image frame;
} Rig;

static double press_and_draw(const Rig *rig, InputCode code)
{
    const double start = processor_milliseconds();
    editor_handle(rig->editor, &(EditInput){.code = code, .place = code, .timed = true});
    canvas_begin(rig->canvas, FRAME_WIDTH, FRAME_HEIGHT, NULL);
    const View view = editor_view(rig->editor, rig->canvas);
    const Surface target = {(uint8_t *)rig->frame.pixels, FRAME_WIDTH, FRAME_HEIGHT,
                            FRAME_WIDTH * sizeof(uint32_t), PIXEL_XRGB8888};
    renderer_draw(rig->renderer, &view, FRAME_WIDTH, FRAME_HEIGHT, ROTATION_0, &target);
    return processor_milliseconds() - start;
}

static uint64_t hash_text(const Rig *rig)
{
    const Span text = editor_text(rig->editor);
    return hash_bytes(HASH_START, text.start, text.length);
}

/* The slowest edit's median; negative if a key changed nothing. */
static double time_edits(const Rig *rig, const char *view_name)
{
    double slowest = 0;
    printf("  %-7s", view_name);
    for (int32_t edit = 0; edit < ARRAY_COUNT(EDITS); edit++) {
        double times[ROUNDS];
        for (int32_t round = 0; round < ROUNDS; round++) {
            const uint64_t before = hash_text(rig);
            times[round] = press_and_draw(rig, EDITS[edit].key);
            if (hash_text(rig) == before)
                return -1;
            press_and_draw(rig, INPUT_KEY_U);
        }
        qsort(times, ROUNDS, sizeof *times, compare_times);
        printf("  %s %5.1f ms", EDITS[edit].name, times[ROUNDS / 2]);
        slowest = times[ROUNDS / 2] > slowest ? times[ROUNDS / 2] : slowest;
    }
    printf("\n");
    return slowest;
}

static bool time_scene(Rig *rig, const char *path, double *slowest, Error *error)
{
    rig->editor =
        editor_create(&(EditorConfig){path, .scene_options.data_folder = ".", .fov = 66}, error);
    if (!rig->editor)
        return false;
    printf("%s\n", path);
    press_and_draw(rig, INPUT_KEY_TAB);
    for (int32_t step = 0; step < 6; step++)
        press_and_draw(rig, INPUT_KEY_DOWN);
    press_and_draw(rig, INPUT_KEY_TAB);
    const double on_plan = time_edits(rig, "plan");
    press_and_draw(rig, INPUT_KEY_TAB);
    const double in_flight = time_edits(rig, "flying");
    editor_destroy(rig->editor);
    *slowest = on_plan > *slowest ? on_plan : *slowest;
    *slowest = in_flight > *slowest ? in_flight : *slowest;
    return (on_plan >= 0 && in_flight >= 0) ||
           error_set(error, "%s has no plain floor before its spawn", path);
}

int main(int count, char **paths)
{
    Error error;
    Rig rig = {.canvas = canvas_create(&error),
               .renderer = renderer_create(kernels_find("auto", &error), NULL, &error)};
    bool is_timed =
        rig.canvas && rig.renderer && image_create(&rig.frame, FRAME_WIDTH, FRAME_HEIGHT, &error);
    double slowest = 0;
    for (int i = 1; i < count && is_timed; i++)
        is_timed = time_scene(&rig, paths[i], &slowest, &error);
    if (is_timed)
        printf("The slowest edit shows in %.1f ms (target: within %d)\n", slowest,
               TARGET_MILLISECONDS);
    else
        log_error("%s", error.text);
    image_free(&rig.frame);
    renderer_destroy(rig.renderer);
    canvas_destroy(rig.canvas);
    return is_timed ? 0 : 1;
}
