#include "cub3d/present/level.h"

#include <math.h>
#include <stdlib.h>

#include "art.h"
#include "billboards.h"
#include "cub3d/base/numeric.h"
#include "cub3d/game/appearance.h"
#include "effects.h"
#include "hand.h"

static const float BOB_HEIGHT = 0.012f; /* cells, when running */
static const float RECOIL_DEGREES = 1.2f;
static const float FALLEN_EYE_HEIGHT = 0.12f;
enum { FALL_TICKS = 40 };

struct Level {
    Scene *scene;
    Game *game;
    Art *art;
    Lightmap *lightmap;
    Clearings *clearings;
    Effects effects;
    Sprite *sprites;
    Pool *pool;
};

static bool prepare(Level *level, Art *previous_art, const LevelTools *tools, Error *error)
{
    level->sprites = calloc(billboards_capacity(level->scene) + EFFECTS_MAX_PUFFS, sizeof(Sprite));
    if (!level->sprites)
        return error_no_memory(error);
    level->clearings = clearings_create(level->game->world, error);
    if (!level->clearings)
        return false;
    level->art = art_create(level->scene, previous_art, tools->data_folder, tools->pool, error);
    if (!level->art)
        return false;
    level->lightmap = lightmap_create(level->game->world, tools->pool, tools->progress, error);
    return level->lightmap != NULL;
}

Level *level_create_bare(Scene *scene, Game *game, Error *error)
{
    Level *level = calloc(1, sizeof *level);
    if (!level) {
        game_destroy(game);
        scene_destroy(scene);
        error_no_memory(error);
        return NULL;
    }
    *level = (Level){.scene = scene, .game = game};
    return level;
}

bool level_is_bare(const Level *level)
{
    return !level->art;
}

Level *level_create(Scene *scene, Game *game, Level *previous, const LevelTools *tools,
                    Error *error)
{
    Level *level = level_create_bare(scene, game, error);
    if (!level)
        return NULL;
    level->pool = tools->pool;
    if (prepare(level, previous ? previous->art : NULL, tools, error)) {
        art_inherit(level->art);
        return level;
    }
    level_destroy(level);
    return NULL;
}

void level_destroy(Level *level)
{
    if (!level)
        return;
    lightmap_destroy(level->lightmap);
    art_destroy(level->art);
    clearings_destroy(level->clearings);
    free(level->sprites);
    game_destroy(level->game);
    scene_destroy(level->scene);
    free(level);
}

void level_drop_textures(Level *level)
{
    if (!level->art)
        return;
    art_drop_textures(level->art);
    level->lightmap = lightmap_emptied(level->lightmap, level->game->world);
}

const Game *level_game(const Level *level)
{
    return level->game;
}

void level_replace_game(Level *level, Game *game)
{
    game_destroy(level->game);
    level->game = game;
    level->effects = (Effects){0};
}

void level_tick(Level *level, const Actions *actions)
{
    game_tick(level->game, actions);
    effects_tick(&level->effects, level->game);
}

/* 0 while alive, 1 once on the floor. */
static float fall_of(const Level *level)
{
    const float phase = min_f((float)level->effects.ticks_dead / FALL_TICKS, 1);
    return phase * phase;
}

static Camera place_camera(const Level *level, const Viewpoint *viewpoint, const PlayerPose *pose)
{
    Angle heading = pose->heading;
    Angle pitch = pose->pitch;
    if (viewpoint->is_live && level->game->outcome == OUTCOME_PLAYING) {
        const PlayerPose *latest = &level->game->player.pose;
        heading = angle_wrap(latest->heading + viewpoint->turn);
        pitch = clamp_i32(latest->pitch + viewpoint->look, -PLAYER_MAX_PITCH, PLAYER_MAX_PITCH);
    }
    const Vec2 eye = player_eye_position(pose);
    Camera camera = {
        .x = fixed_to_float(eye.x),
        .y = fixed_to_float(eye.y),
        .heading = angle_to_degrees(heading),
        .fov = viewpoint->fov,
        .eye_height = fixed_to_float(player_eye_height(pose)),
        .pitch = angle_to_degrees(pitch),
    };
    if (pose->aim > 0)
        camera.fov = 2 * atanf(tanf(radians(camera.fov) / 2) / fixed_to_float(player_zoom(pose))) /
                     radians(1);
    if (viewpoint->world_only)
        return camera;
    const float footfall = -cosf(fixed_to_float(pose->stride) * 4 * PI_F);
    camera.eye_height += BOB_HEIGHT * viewpoint->bob * fixed_to_float(pose->pace) * footfall;
    camera.eye_height =
        lerp_f(camera.eye_height, fixed_to_float(pose->floor + pose->z) + FALLEN_EYE_HEIGHT,
               fall_of(level));
    camera.pitch += RECOIL_DEGREES * viewpoint->bob * fixed_to_float(pose->recoil);
    return camera;
}

static void update_light(Level *level, const Viewpoint *viewpoint, const Camera *camera)
{
    Flash flashes[LIGHT_MAX_FLASHES];
    const int32_t count = effects_flashes(&level->effects, level->game, viewpoint->flash, flashes);
    const float shape = (float)viewpoint->width / (float)viewpoint->height;
    const LightViewer viewer = {camera->x, camera->y, camera->heading,
                                tanf(radians(camera->fov) / 2) * shape * 0.75f};
    lightmap_update(level->lightmap, level->game->world, flashes, count, &viewer, level->pool);
}

static void choose_surfaces(View *view, Art *art, uint32_t tick)
{
    art_animate(art, tick);
    view->materials = art->surfaces;
    view->pane_materials = art->panes;
    view->door = sheet_at_tick(&art->bundled[ART_DOOR], tick);
    for (KeyColor key = KEY_COLOR_RED; key < KEY_COLOR_COUNT; key++)
        view->locked_door[key] = sheet_at_tick(&art->bundled[ART_DOOR + key], tick);
    view->jamb = sheet_at_tick(&art->bundled[ART_JAMB], tick);
    view->switch_off = sheet_at_tick(&art->bundled[ART_SWITCH_OFF], tick);
    view->switch_on = sheet_at_tick(&art->bundled[ART_SWITCH_ON], tick);
    view->alarm_off = sheet_at_tick(&art->bundled[ART_ALARM_OFF], tick);
    view->alarm_on = sheet_at_tick(&art->bundled[ART_ALARM_ON], tick);
    view->alarm_cut = sheet_at_tick(&art->bundled[ART_ALARM_CUT], tick);
    view->glass = sheet_at_tick(&art->bundled[ART_GLASS], tick);
    view->broken_glass = sheet_at_tick(&art->bundled[ART_BROKEN_GLASS], tick);
    view->bars = sheet_at_tick(&art->bundled[ART_BARS], tick);
    view->exit = sheet_at_tick(&art->bundled[ART_EXIT], tick);
    view->sky = sheet_at_tick(art_for_sky(art), tick);
}

static void tint_screen(View *view, const Level *level, float strength)
{
    const float hurt = fixed_to_float(player_hurt_strength(&level->game->player));
    const float red = max_f(0.3f * hurt * hurt * strength, 0.4f * fall_of(level));
    const float white = 0.1f * level->effects.pick_up_glow * strength;
    view->tint = red > white ? (Rgb){150, 10, 5} : (Rgb){200, 235, 255};
    view->tint_opacity = (uint8_t)(UINT8_MAX * max_f(red, white));
}

static PlayerPose pose_seen(const Level *level, const Viewpoint *viewpoint)
{
    return player_pose_between(&level->game->player, (Fixed)(viewpoint->fraction * FIXED_ONE));
}

Camera level_camera(const Level *level, const Viewpoint *viewpoint)
{
    const PlayerPose pose = pose_seen(level, viewpoint);
    return viewpoint->camera ? *viewpoint->camera : place_camera(level, viewpoint, &pose);
}

View level_view(Level *level, const Viewpoint *viewpoint, Overlay *overlay)
{
    const Game *game = level->game;
    const Camera camera = level_camera(level, viewpoint);
    const Vec2 eye = {(Fixed)(camera.x * FIXED_ONE), (Fixed)(camera.y * FIXED_ONE)};
    Sprite *end = billboards_add(game, level->art, eye, viewpoint->fraction, level->sprites);
    end = effects_add_sprites(&level->effects, game, level->art, &camera, viewpoint->fraction, end);
    View view = {
        .camera = camera,
        .world = game->world,
        .lightmap = level->lightmap,
        .clearings = level->clearings,
        .tick_fraction = viewpoint->fraction,
        .sprites = level->sprites,
        .sprite_count = (size_t)(end - level->sprites),
        .fog = {level->scene->fog_color, fixed_to_float(level->scene->fog_distance)},
        .overlay = overlay,
    };
    choose_surfaces(&view, level->art, game->tick);
    update_light(level, viewpoint, &view.camera);
    if (viewpoint->world_only)
        return view;

    tint_screen(&view, level, viewpoint->flash);
    if (game->has_combat && game->outcome != OUTCOME_DEAD) {
        const HandView hand = {&game->player,
                               pose_seen(level, viewpoint),
                               lightmap_at(level->lightmap, view.camera.x, view.camera.y),
                               viewpoint->bob,
                               viewpoint->width,
                               viewpoint->height};
        hand_draw(&hand, level->art, overlay);
    }
    return view;
}
