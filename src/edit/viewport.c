#include "viewport.h"

#include <math.h>

#include "cub3d/ui/shapes.h"

enum { LONG_STEP = 5 };
static const float DEGREES_ACROSS = 200;

void viewport_open(Viewport *viewport, Workbench *bench, float fov)
{
    viewport->bench = bench;
    viewport->flight.camera.fov = fov;
    viewport->landing = (Cell){INT32_MIN, INT32_MIN};
    viewport->width = viewport->height = 1;
    const Scene *scene = bench->source->scene;
    viewport->flight.camera.heading = scene ? angle_to_degrees(scene->heading) : 0;
}

void viewport_close(Viewport *viewport)
{
    preview_free(&viewport->preview);
    plan_view_free(&viewport->plan);
    tracing_free(&viewport->tracing);
}

static const Game *game_of(const Viewport *viewport)
{
    return level_game(viewport->preview.level);
}

static void land(Viewport *viewport)
{
    viewport->is_flying = false;
    viewport_let_go(viewport);
    workbench_release(viewport->bench, false);
    workbench_aim_at_cell(viewport->bench, viewport->bench->aim.cell);
    viewport->landing = viewport->bench->aim.cell;
    viewport->plan.seeks_cursor = true;
}

static void follow_map(Viewport *viewport)
{
    workbench_follow_map(viewport->bench);
    const Cell shift = cell_subtract(viewport->bench->origin, viewport->origin);
    viewport->origin = viewport->bench->origin;
    viewport->plan.corner.x += (float)shift.x;
    viewport->plan.corner.y += (float)shift.y;
    viewport->flight.camera.x += (float)shift.x;
    viewport->flight.camera.y += (float)shift.y;
}

void viewport_refresh(Viewport *viewport)
{
    follow_map(viewport);
    Error error;
    if (!preview_update(&viewport->preview, viewport->bench->source, viewport->is_fully_lit,
                        &error))
        notice_complain(viewport->bench->notice, error.text);
    if (viewport->is_flying && !viewport->preview.level)
        land(viewport);
    if (viewport->is_flying)
        flight_settle(&viewport->flight, game_of(viewport)->scene);
}

static Lens lens_now(const Viewport *viewport)
{
    return lens_of(&viewport->flight.camera, viewport->width, viewport->height);
}

void viewport_aim_again(Viewport *viewport)
{
    if (viewport->is_flying)
        viewport_refresh(viewport);
    if (!viewport->is_flying)
        return;
    const Point at = viewport->follows_pointer ? viewport->pointer : (Point){0.5f, 0.5f};
    const Lens lens = lens_now(viewport);
    workbench_aim(viewport->bench,
                  lens_aim(&lens, game_of(viewport)->world,
                           (Point){at.x * (float)viewport->width, at.y * (float)viewport->height}));
}

void viewport_let_go(Viewport *viewport)
{
    viewport->flight.held = 0;
}

static bool step_cursor(Viewport *viewport, const EditInput *key)
{
    static const InputCode ARROWS[FACE_COUNT] = {INPUT_KEY_UP, INPUT_KEY_RIGHT, INPUT_KEY_DOWN,
                                                 INPUT_KEY_LEFT};
    for (Face face = 0; face < FACE_COUNT && key->kind == EDIT_KEY_DOWN; face++) {
        if (key->code != ARROWS[face])
            continue;
        const Cell cell = cell_step(viewport->bench->aim.cell, face, key->ctrl ? LONG_STEP : 1);
        (key->shift ? workbench_select_to : workbench_step_to)(viewport->bench, cell);
        viewport->plan.seeks_cursor = true;
        return true;
    }
    return false;
}

bool viewport_handle_key(Viewport *viewport, const EditInput *key)
{
    if (!viewport->is_flying)
        return step_cursor(viewport, key);
    if (!flight_handle(&viewport->flight, game_of(viewport)->scene, key))
        return false;
    if (key->kind == EDIT_KEY_DOWN && !input_code_character(key->place))
        viewport->follows_pointer = false; /* the arrows aim */
    viewport_aim_again(viewport);
    return true;
}

/* A flight goes on where it ended, unless the cursor has moved since. */
static void take_off(Viewport *viewport)
{
    viewport_refresh(viewport);
    if (!viewport->preview.level) {
        notice_complain(viewport->bench->notice, "there is no floor to fly over yet");
        return;
    }
    if (!cell_equal(viewport->landing, viewport->bench->aim.cell))
        flight_start(&viewport->flight, game_of(viewport)->scene, viewport->bench->aim.cell);
    workbench_release(viewport->bench, false);
    viewport->is_flying = true;
    viewport->follows_pointer = false;
    viewport_aim_again(viewport);
}

bool viewport_obey(Viewport *viewport, EditCommand command)
{
    if (command == DO_SWITCH_VIEW) {
        (viewport->is_flying ? land : take_off)(viewport);
    } else if (command == DO_WORK_LIGHT) {
        viewport->is_fully_lit = !viewport->is_fully_lit;
        notice_say(viewport->bench->notice, viewport->is_fully_lit
                                                ? "work light on: everything is fully bright"
                                                : "work light off");
    } else if (command == DO_ZOOM_IN || command == DO_ZOOM_OUT) {
        plan_view_zoom(&viewport->plan, viewport->is_flying ? 0 : command == DO_ZOOM_IN ? 1 : -1);
    } else {
        return false;
    }
    return true;
}

void viewport_point(Viewport *viewport, Point at)
{
    viewport->pointer = at;
    viewport->follows_pointer = true;
    follow_map(viewport);
    const Point point = {at.x * viewport->screen.x, at.y * viewport->screen.y};
    if (viewport->is_flying)
        viewport_aim_again(viewport);
    else if (box_contains(viewport->plan.box, point) && viewport->plan.is_framed)
        workbench_aim_at_cell(viewport->bench, plan_view_cell_at(&viewport->plan, point));
}

void viewport_drag(Viewport *viewport, Point by)
{
    if (viewport->is_flying)
        flight_turn(&viewport->flight, by.x * DEGREES_ACROSS, -by.y * DEGREES_ACROSS / 2);
    else
        plan_view_drag(&viewport->plan,
                       (Point){by.x * viewport->screen.x, by.y * viewport->screen.y});
}

void viewport_show_cell(Viewport *viewport, Cell cell)
{
    if (viewport->is_flying)
        land(viewport);
    workbench_aim_at_cell(viewport->bench, cell);
    viewport->plan.seeks_cursor = true;
}

void viewport_tick(Viewport *viewport)
{
    if (!viewport->is_flying)
        return;
    flight_tick(&viewport->flight, game_of(viewport)->scene);
    viewport_aim_again(viewport);
}

GameOptions viewport_game_options(const Viewport *viewport)
{
    const Camera *camera = &viewport->flight.camera;
    const Scene *scene = viewport->bench->source->scene;
    const Cell cell = viewport->is_flying ? (Cell){(int32_t)camera->x, (int32_t)camera->y}
                                          : viewport->bench->aim.cell;
    GameOptions options = game_default_options();
    options.start = cell_centre(cell);
    options.start_heading = !viewport->is_flying && scene && cell_equal(cell, scene->spawn)
                                ? scene->heading
                                : angle_wrap((Angle)lrintf(camera->heading * ANGLE_DEGREE));
    return options;
}

static View draw_flight(Viewport *viewport, Canvas *canvas)
{
    const Viewpoint viewpoint = {.width = viewport->width,
                                 .height = viewport->height,
                                 .fov = viewport->flight.camera.fov,
                                 .world_only = true,
                                 .camera = &viewport->flight.camera};
    const View view = level_view(viewport->preview.level, &viewpoint, canvas->overlay);
    const Lens lens = lens_now(viewport);
    tracing_draw(&viewport->tracing, canvas, &lens, view.world->scene, viewport->bench->aim,
                 &viewport->highlights);
    const Point centre = box_centre(canvas_box(canvas));
    if (!viewport->follows_pointer && canvas->grid) {
        draw_symbol(canvas, (Box){centre.x, centre.y, 0, 0}, TYPE_STRONG, INK_TEXT, '+');
    } else if (!viewport->follows_pointer) {
        draw_disc(canvas, centre, 2.6f, INK_PLATE);
        draw_disc(canvas, centre, 1.5f, INK_TEXT);
    }
    return view;
}

View viewport_draw(Viewport *viewport, Canvas *canvas, Box box)
{
    const OverlayBox picture = canvas_pixels(canvas, canvas_box(canvas));
    viewport->screen = (Point){canvas->width, canvas->height};
    viewport->width = picture.width;
    viewport->height = picture.height;
    viewport_refresh(viewport);
    highlights_collect(&viewport->highlights, viewport->bench, &viewport->preview);
    if (viewport->is_flying)
        return draw_flight(viewport, canvas);
    plan_view_draw(&viewport->plan, canvas, box, viewport->bench, &viewport->preview,
                   &viewport->highlights);
    return (View){.overlay = canvas->overlay, .smooth = true};
}
