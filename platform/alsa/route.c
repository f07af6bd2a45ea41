#include "route.h"

/* What speaks for an HDMI socket being the screen's: no other model is on it, and its number. */
enum { MATCH_MODEL = 2, MATCH_PORT = 1, BEST_MATCH = MATCH_MODEL + MATCH_PORT };

static int open_named(SoundRoute *route, const char *device, const RouteRequest *request)
{
    snprintf(route->device, sizeof route->device, "%s", device);
    return card_open(&route->pcm, device, request->latency_milliseconds);
}

/* `model` is that of the screen to be heard, or 0 for any. */
static bool open_if_heard(SoundRoute *route, Outlet *outlet, uint32_t model,
                          const RouteRequest *request)
{
    if ((outlet->is_hdmi && outlet->sink == SINK_NONE) ||
        outlet_open(&route->pcm, outlet, request->latency_milliseconds) < 0)
        return false;
    const bool is_another = model != 0 && outlet->model != 0 && outlet->model != model;
    if (outlet->is_hdmi && (outlet->sink == SINK_WITHOUT_SPEAKERS || is_another)) {
        snd_pcm_close(route->pcm);
        return false;
    }
    memcpy(route->device, outlet->device, sizeof route->device);
    return true;
}

/* A poor match is still worth a try: until a device is opened, its driver may give no model or an
 * old one. */
static int32_t match(const Outlet *outlet, int32_t port, const ScreenIdentity *screen)
{
    return (outlet->model == 0 || outlet->model == screen->model ? MATCH_MODEL : 0) +
           (port == screen->port ? MATCH_PORT : 0);
}

static bool open_screen(SoundRoute *route, OutletList *list, const RouteRequest *request)
{
    int32_t matches[MOST_OUTLETS], port = 0;
    const int32_t count = request->screen.carries_sound ? list->count : 0;
    for (int32_t i = 0; i < count; i++)
        matches[i] =
            list->outlets[i].is_hdmi ? match(&list->outlets[i], port++, &request->screen) : -1;
    for (int32_t wanted = BEST_MATCH; wanted >= 0; wanted--) {
        for (int32_t i = 0; i < count; i++) {
            if (matches[i] == wanted &&
                open_if_heard(route, &list->outlets[i], request->screen.model, request))
                return true;
        }
    }
    return false;
}

static bool open_first(SoundRoute *route, OutletList *list, bool is_hdmi,
                       const RouteRequest *request)
{
    for (Outlet *outlet = list->outlets; outlet < list->outlets + list->count; outlet++) {
        if (outlet->is_hdmi == is_hdmi && open_if_heard(route, outlet, 0, request))
            return true;
    }
    return false;
}

int route_open(SoundRoute *route, const RouteRequest *request)
{
    *route = (SoundRoute){0};
    if (request->device[0])
        return open_named(route, request->device, request);
    OutletList list;
    outlet_list(&list);
    if (open_screen(route, &list, request))
        return 0;
    route->is_second_best = request->screen.carries_sound;
    /* Unless it has been set otherwise, "default" is the first outlet: on a Pi, often HDMI. */
    const Outlet *first = list.outlets;
    if (route->is_second_best && list.count > 0 && first->pcm_number == 0 && first->is_hdmi &&
        first->sink == SINK_WITHOUT_SPEAKERS && open_first(route, &list, false, request))
        return 0;
    const int result = open_named(route, "default", request);
    return result == 0 || open_first(route, &list, false, request) ||
                   open_first(route, &list, true, request)
               ? 0
               : result;
}

bool route_open_screen(SoundRoute *route, const RouteRequest *request)
{
    *route = (SoundRoute){0};
    OutletList list;
    outlet_list(&list);
    return open_screen(route, &list, request);
}
