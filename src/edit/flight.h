/* A camera that flies through the level, and what it points at. */
#ifndef CUB3D_EDIT_FLIGHT_H
#define CUB3D_EDIT_FLIGHT_H

#include "brush.h"
#include "cub3d/controls/edit_input.h"
#include "cub3d/render/view.h"
#include "cub3d/ui/point.h"

/* Starts zeroed. */
typedef struct {
    Camera camera;
    uint32_t held, tapped; /* a bit for each motion: now, and at any time since the last tick */
    int32_t held_ticks;
} Flight;

/* Stands at or near a cell, and faces it if one cannot stand in it. */
void flight_start(Flight *flight, const Scene *scene, Cell cell);

/* W A S D move, Q and E sink and climb, and the arrows look round. False for any other key. */
bool flight_handle(Flight *flight, const Scene *scene, const EditInput *key);

void flight_turn(Flight *flight, float right_degrees, float up_degrees);

bool flight_is_moving(const Flight *flight);
void flight_tick(Flight *flight, const Scene *scene);

/* Keeps the eye between the floor and the ceiling, which an edit may have moved. */
void flight_settle(Flight *flight, const Scene *scene);

/* A camera on a picture, as the renderer has it. Lengths on the picture are in pixels. */
typedef struct {
    Camera camera;
    Point forward; /* on the plan */
    float focal, centre, horizon;
} Lens;

Lens lens_of(const Camera *camera, int32_t width, int32_t height);

Aim lens_aim(const Lens *lens, const World *world, Point pixel);

#endif
