#include "service.h"

#include "cub3d/platform/system.h"

enum { HEARTBEAT_NANOSECONDS = NANOSECONDS_PER_SECOND / 2 };

/* `systemctl status` shows it. */
static const char *status_line(const PlatformStatus *display, const SessionStatus *session)
{
    if (session->wants_sleep)
        return "STATUS=Asleep";
    if (!display->visible)
        return "STATUS=Waiting for the screen";
    return session->is_attracting ? "STATUS=Attracting" : "STATUS=Playing";
}

void service_report(Service *service, int64_t now, const PlatformStatus *display,
                    const SessionStatus *session)
{
    const char *status = status_line(display, session);
    if (status != service->last_status && (service->has_shown || !display->visible)) {
        system_notify(status);
        service->last_status = status;
    }
    if (now - service->last_heartbeat >= HEARTBEAT_NANOSECONDS) {
        system_notify("WATCHDOG=1");
        service->last_heartbeat = now;
    }
}
