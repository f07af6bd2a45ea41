/* Lists cards, connectors and modes for the doctor. */
#ifndef CUB3D_PLATFORM_DRM_DRM_SURVEY_H
#define CUB3D_PLATFORM_DRM_DRM_SURVEY_H

#include <stdio.h>

/* Every card, or the one named. */
void drm_survey(const char *device, FILE *out);

#endif
