/* The buffers on an output, and the mode that shows them. */
#ifndef CUB3D_PLATFORM_DRM_SCANOUT_H
#define CUB3D_PLATFORM_DRM_SCANOUT_H

#include "buffer.h"
#include "plane.h"
#include "takeover.h"

enum { MOST_BUFFERS = 2 };

typedef struct {
    DrmOutput output;
    DrmPlane plane;
    Takeover takeover;
    Buffer buffers[MOST_BUFFERS];
    int32_t buffer_count;
    int32_t front; /* the buffer that is on the screen, or on its way there */
} Scanout;

/* Sets the mode, on an output that is open. Short of memory it makes do with one buffer, then with
 * a smaller mode. */
bool scanout_start(Scanout *scanout, Error *error);

/* Puts back the picture that was found, and closes the output too. */
void scanout_close(Scanout *scanout);

/* The buffer to draw in: the front one, if that is all there is. */
int32_t scanout_back(const Scanout *scanout);

/* These block, and return 0 or a negative errno. The first shows the whole of the front buffer. */
int scanout_set_mode(Scanout *scanout);
int scanout_switch_off(Scanout *scanout);

/* Frees all but the front buffer. */
void scanout_keep_front_only(Scanout *scanout);

#endif
