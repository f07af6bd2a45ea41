/* Chooses among a connector's modes. What is returned points into the connector. */
#ifndef CUB3D_PLATFORM_DRM_MODE_H
#define CUB3D_PLATFORM_DRM_MODE_H

#include <stddef.h>
#include <xf86drmMode.h>

#include "connector.h"
#include "cub3d/platform/display.h"

/* The best mode of the size asked for; else, if that is allowed, the best of all; else NULL. */
const drmModeModeInfo *mode_choose(const drmModeConnector *connector,
                                   const DisplayRequest *request);

/* The best mode with fewer pixels than this one, or NULL. */
const drmModeModeInfo *mode_smaller(const drmModeConnector *connector, const drmModeModeInfo *mode);

/* Whether the connector still offers these timings. */
bool mode_is_listed(const drmModeConnector *connector, const drmModeModeInfo *mode);

/* The shape of the mode's picture on the glass, as in PlatformStatus. */
float mode_aspect(const drmModeConnector *connector, const ConnectorFacts *facts,
                  const drmModeModeInfo *mode);

int32_t mode_refresh_millihertz(const drmModeModeInfo *mode);

/* Writes each size once, as "1920x1080 1280x720", for as many as fit. */
void mode_list_sizes(const drmModeConnector *connector, char *out, size_t capacity);

#endif
