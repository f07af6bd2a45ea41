/* Makes the game's picture the only one on the machine's screens, and puts back what was there. */
#ifndef CUB3D_PLATFORM_DRM_TAKEOVER_H
#define CUB3D_PLATFORM_DRM_TAKEOVER_H

#include "output.h"

enum { MOST_LIT_CRTCS = 16, MOST_CLONES = 8 };

/* A CRTC that was showing something, and the connectors that it fed. */
typedef struct {
    int card;
    drmModeCrtc *crtc;
    uint32_t connectors[MOST_CLONES];
    int32_t connector_count;
} LitCrtc;

/* Starts as zeros. */
typedef struct {
    LitCrtc found[MOST_LIT_CRTCS];
    int32_t count;
} Takeover;

/* Before the mode is set: hides pointers and overlays, and switches every other screen off. */
void takeover_begin(Takeover *takeover, const DrmOutput *output);

/* After it: undoes any colour settings, such as a night light, that a desktop has left. */
void takeover_clear_colors(const DrmOutput *output);

/* Gives each screen its picture back. */
void takeover_end(Takeover *takeover);

#endif
