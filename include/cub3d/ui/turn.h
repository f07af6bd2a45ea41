/* What a cabinet adds to the HUD. */
#ifndef CUB3D_UI_TURN_H
#define CUB3D_UI_TURN_H

#include "cub3d/ui/canvas.h"

typedef struct {
    int32_t points, lives;
    int32_t seconds_left; /* -1 without a limit */
} TurnGauges;

/* Between the other gauges, or above them where the picture is narrow. */
void turn_draw_gauges(Canvas *canvas, const TurnGauges *gauges);

/* Warns that a game left alone is about to end. */
void turn_draw_countdown(Canvas *canvas, int32_t seconds);

#endif
