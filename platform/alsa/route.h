/* Chooses where sound goes, and opens it. Failures are negative error numbers. */
#ifndef CUB3D_PLATFORM_ALSA_ROUTE_H
#define CUB3D_PLATFORM_ALSA_ROUTE_H

#include "cub3d/platform/platform.h"
#include "outlet.h"

typedef struct {
    const char *device; /* the only one to try, or empty */
    ScreenIdentity screen;
    int32_t latency_milliseconds;
} RouteRequest;

typedef struct {
    snd_pcm_t *pcm;
    char device[OUTLET_NAME_CAPACITY];
    bool is_second_best; /* the screen may have speakers, and this is not them */
} SoundRoute;

/* Tries the screen's speakers, "default", and then every other outlet that may be heard. If all
 * fail, the error is that of "default". */
int route_open(SoundRoute *route, const RouteRequest *request);

/* Tries the screen's speakers alone. */
bool route_open_screen(SoundRoute *route, const RouteRequest *request);

#endif
