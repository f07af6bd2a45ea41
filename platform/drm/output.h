/* Finds the card, connector and CRTC that lead to the screen which a person is looking at. */
#ifndef CUB3D_PLATFORM_DRM_OUTPUT_H
#define CUB3D_PLATFORM_DRM_OUTPUT_H

#include "connector.h"
#include "cub3d/base/file.h"
#include "cub3d/platform/display.h"

#define CARD_PATTERN "/dev/dri/card*"

enum { DRIVER_NAME_CAPACITY = 64, MOST_CARDS = 8 };

typedef struct {
    /* Every card that can drive a screen stays open, with us as its master: closing one would
     * bring its console back. */
    int cards[MOST_CARDS];
    int32_t card_count;
    const char *wanted_screen; /* borrowed from the request */
    int32_t better_screens;    /* how many ranked higher on opening, but were of no use */

    char path[PATH_CAPACITY];
    int card; /* one of those above */
    drmModeConnector *connector;
    ConnectorFacts facts;
    const drmModeModeInfo *mode; /* one of the connector's */
    uint32_t crtc;
    int32_t crtc_index;
} DrmOutput;

/* Looks at every card and chooses the best screen. */
bool output_open(DrmOutput *output, const DisplayRequest *request, DisplayFailure *failure);
void output_close(DrmOutput *output);

typedef enum {
    OUTPUT_AS_IT_WAS,
    OUTPUT_UNPLUGGED,
    OUTPUT_CHANGED, /* its screen, modes or driver; or a better screen has been plugged in */
} OutputState;

/* Only a probe sees new modes, but it may take a tenth of a second. */
OutputState output_check(const DrmOutput *output, bool probes);

/* The turn that makes the picture stand as the text console does. */
Rotation output_rotation(const DrmOutput *output);

ScreenIdentity output_identity(const DrmOutput *output);

/* As the kernel names it: "vc4". */
void output_driver_name(int card, char out[DRIVER_NAME_CAPACITY]);

#endif
