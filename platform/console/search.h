/* Tries the display drivers that the options allow, in order. */
#ifndef CUB3D_PLATFORM_CONSOLE_SEARCH_H
#define CUB3D_PLATFORM_CONSOLE_SEARCH_H

#include "cub3d/platform/display.h"

typedef struct {
    bool takes_any;  /* as in DisplayRequest */
    bool awaits_drm; /* a DRM driver may be about to load, so settle only for a PC's firmware */
} SearchTerms;

/* The device, screen and size that the options ask for. It borrows their strings. */
DisplayRequest search_request(const PlatformConfig *config);

/* An open display that is not yet started, or NULL. Beside a display, the failure says why DRM was
 * passed over, and its text is empty if it was not. */
Display *search_display(const PlatformConfig *config, SearchTerms terms, DisplayFailure *failure);

#endif
