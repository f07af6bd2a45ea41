#include "frame.h"

#include <math.h>

/* An eye on the floor or ceiling would see it edge on. */
static const float EYE_MARGIN = 0.02f;
static const float BEYOND_ANY_MAP = 1e9f; /* in cells */

static const FogBlend CLEAR_AIR = {0, {0.5f, 0.5f, 0.5f}, {0}, FACTOR_ONE};

static FogBlend tinted(FogBlend blend, Rgb tint, uint8_t opacity)
{
    const float share = (float)opacity / UINT8_MAX, rest = 1 - share;
    const float channels[] = {tint.b, tint.g, tint.r};
    for (int32_t i = 0; i < 3; i++) {
        blend.clear[i] = (blend.clear[i] - 0.5f) * rest + channels[i] * share + 0.5f;
        blend.thick[i] *= rest;
    }
    blend.keep *= rest;
    return blend;
}

static Haze nearest_haze(FogBlend blend)
{
    return (Haze){fog_add(&blend, 0), (int16_t)fog_keep(&blend, 0)};
}

static const OverlayItem *find_veil(const View *view, int32_t width, int32_t height)
{
    for (size_t i = 0; view->overlay && i < view->overlay->count; i++) {
        const OverlayItem *item = &view->overlay->items[i];
        if (item->kind == OVERLAY_IMAGE)
            continue;
        const PixelBox covered = box_overlap(item->visible, (PixelBox){0, 0, width, height});
        const bool covers_all = covered.width == width && covered.height == height;
        return item->kind == OVERLAY_RECTANGLE && covers_all ? item : NULL;
    }
    return NULL;
}

static void find_haze(Frame *frame, const View *view)
{
    FogBlend fog = CLEAR_AIR;
    fog.per_depth = view->fog.distance > 0 ? 1 / view->fog.distance : 0;
    fog.thick[0] = view->fog.color.b;
    fog.thick[1] = view->fog.color.g;
    fog.thick[2] = view->fog.color.r;
    frame->fog = tinted(fog, view->tint, view->tint_opacity);
    const OverlayItem *veil = frame->veil = find_veil(view, frame->width, frame->height);
    frame->veil_haze =
        nearest_haze(veil ? tinted(CLEAR_AIR, veil->color, veil->opacity) : CLEAR_AIR);
    if (veil)
        frame->fog = tinted(frame->fog, veil->color, veil->opacity);
    frame->tint = nearest_haze(frame->fog);
}

static void place_eye(Frame *frame, const World *world, float height)
{
    const Cell cell = cell_of(frame->origin);
    const Terrain *terrain = scene_terrain_at(world->scene, cell.x, cell.y);
    const bool is_covered = !terrain->open_sky || world_cell(world, cell.x, cell.y) == CELL_WALL;
    frame->is_over_roof =
        world->scene->has_sky && is_covered && height > height_to_float(terrain->roof);
    if (frame->is_over_roof) {
        frame->eye_height = max_f(height, height_to_float(terrain->roof) + EYE_MARGIN);
        return;
    }
    frame->eye_height = clamp_f(height, height_to_float(terrain->bottom) + EYE_MARGIN,
                                height_to_float(terrain_overhead(terrain)) - EYE_MARGIN);
}

/* Fog does not end a ray under the sky, which shows the outline of whatever stands before it. */
static void find_reach(Frame *frame, const View *view)
{
    const Scene *scene = view->world->scene;
    frame->reach = view->fog.distance > 0 && !scene->has_sky ? view->fog.distance : BEYOND_ANY_MAP;
    int32_t highest = HEIGHT_LOWEST;
    for (int32_t i = 0; scene->has_sky && i < scene->terrain_count; i++)
        highest = max_i32(highest, scene->terrains[i].roof);
    frame->highest = height_to_float(highest);
}

void frame_begin(Frame *frame, const View *view, int32_t width, int32_t height)
{
    const Camera *camera = &view->camera;
    const double degree = M_PI / 180;
    frame->view = view;
    frame->number++;
    frame->width = width;
    frame->height = height;
    frame->rows = divide_up(height, BAND_ROWS) * BAND_ROWS;

    frame->origin =
        (Vec2){(Fixed)lrintf(camera->x * FIXED_ONE), (Fixed)lrintf(camera->y * FIXED_ONE)};
    frame->forward_x = (float)sin(camera->heading * degree);
    frame->forward_y = (float)-cos(camera->heading * degree);
    frame->focal = (float)(height * 2.0 / 3 / tan(clamp_f(camera->fov, 1, 170) * degree / 2));
    frame->centre = (float)width / 2;
    frame->horizon =
        (float)(height / 2.0 + frame->focal * tan(clamp_f(camera->pitch, -60, 60) * degree));
    if (view->world) {
        place_eye(frame, view->world, camera->eye_height);
        find_reach(frame, view);
    }

    frame->brightness = (int16_t)(clamp_f(view->brightness, -1, 1) * FACTOR_ONE);
    find_haze(frame, view);
    const bool hazy = view->fog.distance > 0 || view->tint_opacity > 0 || frame->veil;
    frame->effects = (hazy ? EFFECT_HAZE : 0) | (view->smooth ? EFFECT_SMOOTH : 0);
}
