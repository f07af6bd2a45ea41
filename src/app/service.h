/* What the main loop tells a service manager: that it is alive, and what is on the screen. */
#ifndef CUB3D_APP_SERVICE_H
#define CUB3D_APP_SERVICE_H

#include "cub3d/platform/platform.h"
#include "cub3d/session/session.h"

/* Starts as zeros. */
typedef struct {
    int64_t last_heartbeat; /* nanoseconds */
    const char *last_status;
    bool has_shown; /* a frame; until then it is not said to be playing */
} Service;

/* Call at least once a second. It speaks twice a second at most, or when the status changes. */
void service_report(Service *service, int64_t now, const PlatformStatus *display,
                    const SessionStatus *session);

#endif
