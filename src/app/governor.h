/* Chooses the render size that holds the refresh rate, without hunting between two. */
#ifndef CUB3D_APP_GOVERNOR_H
#define CUB3D_APP_GOVERNOR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t percent; /* of the display's width and height */
    bool smooth;     /* there is time for the texture filter too */
} Quality;

/* Its members are the module's own. */
typedef struct {
    int32_t rung, top_rung, bottom_rung;
    float elapsed; /* milliseconds in this window */
    int32_t frames, late_frames, roomy_frames;
    int32_t roomy_windows; /* in a row */
    int32_t patience;      /* roomy windows that a step up waits for */
    int32_t windows_since_raise;
} Governor;

/* Starts at full size, unfiltered. */
Governor governor_start(void);

/* Whether the filter is the governor's to turn on. */
void governor_allow_smooth(Governor *governor, bool allowed);

/* Keeps the picture large enough to read, on a display whose shorter side has this many pixels. */
void governor_fit_display(Governor *governor, int32_t side);

/* The milliseconds that a frame may take on a screen of this rate, or 0 for no rate. A fast screen
 * gives up refreshes before pixels, down to 60 frames a second. */
float governor_budget(int32_t refresh_millihertz);

/* Reports how long a frame took to draw, and how long after the one before it the last frame met a
 * vblank, or 0 if that is not known. All are in milliseconds. */
void governor_observe(Governor *governor, float cost, float flip_interval, float budget);

Quality governor_quality(const Governor *governor);

#endif
