#include "output.h"

#include <string.h>
#include <xf86drm.h>

#include "cub3d/platform/device.h"
#include "cub3d/platform/glass.h"
#include "mode.h"

/* What makes one screen better than another, most weighty first. simpledrm only holds the
 * firmware's picture until the real driver evicts it. */
enum {
    RANK_NAMED = 64,
    RANK_REAL_DRIVER = 32,
    RANK_CONNECTED = 16,
    RANK_PER_KIND = 4,
    RANK_IN_USE = 2,
    RANK_USABLE = 1,
};

enum { LIST_CAPACITY = 400 };

typedef struct {
    const DisplayRequest *request;
    DisplayFailure *failure;
    DrmOutput *output;
    char paths[MOST_CARDS][PATH_CAPACITY];
    int32_t best_rank;         /* 0 until there is a screen */
    bool has_named;            /* the connector that was asked for exists */
    char names[LIST_CAPACITY]; /* of them all */
} CardScan;

void output_driver_name(int card, char out[DRIVER_NAME_CAPACITY])
{
    drmVersion *version = drmGetVersion(card);
    snprintf(out, DRIVER_NAME_CAPACITY, "%s", version && version->name ? version->name : "unknown");
    drmFreeVersion(version);
}

/* The index of the CRTC that drives the connector now, else of one that could, else -1. */
static int32_t choose_crtc(int card, const drmModeRes *resources, const drmModeConnector *connector)
{
    uint32_t current = 0, possible = 0;
    for (int i = 0; i < connector->count_encoders; i++) {
        drmModeEncoder *encoder = drmModeGetEncoder(card, connector->encoders[i]);
        possible |= encoder ? encoder->possible_crtcs : 0;
        if (encoder && connector->encoders[i] == connector->encoder_id)
            current = encoder->crtc_id;
        drmModeFreeEncoder(encoder);
    }

    int32_t chosen = -1;
    for (int32_t index = 0; index < resources->count_crtcs; index++) {
        if (resources->crtcs[index] == current || (chosen < 0 && (possible >> index & 1)))
            chosen = index;
    }
    return chosen;
}

static void fail_for_size(const CardScan *scan, const drmModeConnector *connector)
{
    char name[SCREEN_NAME_CAPACITY], sizes[LIST_CAPACITY];
    connector_name(connector, name);
    mode_list_sizes(connector, sizes, sizeof sizes);
    display_fail(scan->failure, DISPLAY_UNSUITABLE,
                 "%s has no mode of %dx%d: give --size one of %s", name, (int)scan->request->width,
                 (int)scan->request->height, sizes);
}

/* The part of a screen's rank that needs no probe; 0 if there is none on the connector. */
static int32_t appeal(const drmModeConnector *connector, const char *wanted_screen)
{
    if (connector->connection == DRM_MODE_DISCONNECTED)
        return 0;
    return (connector_is_named(connector, wanted_screen) ? RANK_NAMED : 0) +
           (connector->connection == DRM_MODE_CONNECTED ? RANK_CONNECTED : 0) +
           (int32_t)connector_kind(connector) * RANK_PER_KIND + RANK_USABLE;
}

/* Fills in the rest of an output that has its card and connector. 0 if it is of no use. */
static int32_t rank_output(const CardScan *scan, const drmModeRes *resources, DrmOutput *output)
{
    const drmModeConnector *connector = output->connector;
    const int32_t rank = appeal(connector, scan->request->screen);
    if (rank == 0 || connector->count_modes == 0)
        return 0;
    output->facts = connector_facts(output->card, connector);
    if (rank < RANK_NAMED && (output->facts.is_headset || scan->has_named))
        return 0;
    output->mode = mode_choose(connector, scan->request);
    if (!output->mode)
        fail_for_size(scan, connector);
    output->crtc_index = choose_crtc(output->card, resources, connector);
    if (!output->mode || output->crtc_index < 0)
        return 0;
    output->crtc = resources->crtcs[output->crtc_index];

    char driver[DRIVER_NAME_CAPACITY];
    output_driver_name(output->card, driver);
    return rank + (strcmp(driver, "simpledrm") != 0 ? RANK_REAL_DRIVER : 0) +
           (connector->encoder_id != 0 ? RANK_IN_USE : 0);
}

static void note_name(void *context, int card, const drmModeConnector *connector)
{
    (void)card;
    CardScan *scan = context;
    char name[SCREEN_NAME_CAPACITY];
    connector_name(connector, name);
    const size_t length = strlen(scan->names);
    snprintf(scan->names + length, sizeof scan->names - length, " %s", name);
    scan->has_named |= connector_is_named(connector, scan->request->screen);
}

static void open_card(void *context, const char *path)
{
    CardScan *scan = context;
    DrmOutput *output = scan->output;
    int card = device_open(path);
    if (card < 0) {
        display_fail_to_open(scan->failure, path);
        return;
    }
    uint64_t has_dumb_buffers = 0;
    drmGetCap(card, DRM_CAP_DUMB_BUFFER, &has_dumb_buffers);
    drmModeRes *resources = drmModeGetResources(card);
    const bool drives_screens = resources && resources->count_connectors > 0 && has_dumb_buffers;
    drmModeFreeResources(resources);
    if (!drives_screens) {
        display_fail(scan->failure, DISPLAY_ABSENT, "%s is not a card that drives a display", path);
    } else if (!drmIsMaster(card)) {
        display_fail_as_taken(scan->failure, path);
    } else if (output->card_count < MOST_CARDS) {
        /* Without this the kernel hides which modes are meant to be shown wide. */
        drmSetClientCap(card, DRM_CLIENT_CAP_ASPECT_RATIO, 1);
        connector_each(card, note_name, scan);
        snprintf(scan->paths[output->card_count], PATH_CAPACITY, "%s", path);
        output->cards[output->card_count++] = card;
        return;
    }
    device_close(card);
}

static void rank_connectors(CardScan *scan, int card, const char *path)
{
    DrmOutput candidate = *scan->output;
    candidate.card = card;
    memcpy(candidate.path, path, sizeof candidate.path);
    drmModeRes *resources = drmModeGetResources(card);
    for (int i = 0; resources && i < resources->count_connectors; i++) {
        candidate.connector = drmModeGetConnector(card, resources->connectors[i]);
        const int32_t rank = candidate.connector ? rank_output(scan, resources, &candidate) : 0;
        if (rank > scan->best_rank) {
            drmModeFreeConnector(scan->output->connector);
            *scan->output = candidate;
            scan->best_rank = rank;
        } else {
            drmModeFreeConnector(candidate.connector);
        }
    }
    drmModeFreeResources(resources);
    const char *named = scan->has_named ? scan->request->screen : NULL;
    display_fail(scan->failure, DISPLAY_UNPLUGGED,
                 "no display is connected to %s: plug one in and switch it on, or force one with "
                 "video=%s:1280x720@60D on the kernel's command line",
                 named ? named : path, named ? named : "HDMI-A-1");
}

/* What a look at the other connectors finds out. */
typedef struct {
    const DrmOutput *output;
    int32_t better_screens;
    int32_t earlier_ports;
    bool has_turned_screen;
} Census;

static void each_connector(const DrmOutput *output, ConnectorVisitor *visit, Census *census)
{
    *census = (Census){.output = output};
    for (int32_t i = 0; i < output->card_count; i++)
        connector_each(output->cards[i], visit, census);
}

static void count_if_better(void *context, int card, const drmModeConnector *connector)
{
    (void)card;
    Census *census = context;
    const DrmOutput *output = census->output;
    census->better_screens +=
        appeal(connector, output->wanted_screen) > appeal(output->connector, output->wanted_screen);
}

static int32_t count_better_screens(const DrmOutput *output)
{
    Census census;
    each_connector(output, count_if_better, &census);
    return census.better_screens;
}

bool output_open(DrmOutput *output, const DisplayRequest *request, DisplayFailure *failure)
{
    *output = (DrmOutput){.wanted_screen = request->screen};
    CardScan scan = {.request = request, .failure = failure, .output = output};
    device_each(CARD_PATTERN, request->device, open_card, &scan);
    const bool name_is_wrong = request->screen && !scan.has_named && !request->takes_any;
    for (int32_t i = 0; i < output->card_count && !name_is_wrong; i++)
        rank_connectors(&scan, output->cards[i], scan.paths[i]);
    if (scan.best_rank > 0) {
        output->better_screens = count_better_screens(output);
        return true;
    }
    /* The connector may be on a card that could not be had. */
    if (name_is_wrong && output->card_count > 0 && failure->fault == DISPLAY_ABSENT)
        display_fail(failure, DISPLAY_UNSUITABLE,
                     "there is no connector %s: give --screen one of%s", request->screen,
                     scan.names);
    display_fail(failure, DISPLAY_ABSENT,
                 "there is no card in /dev/dri: load the display's driver with `sudo modprobe` "
                 "(on a Raspberry Pi, put dtoverlay=vc4-kms-v3d in config.txt), or use "
                 "--backend term");
    output_close(output);
    return false;
}

void output_close(DrmOutput *output)
{
    drmModeFreeConnector(output->connector);
    for (int32_t i = 0; i < output->card_count; i++) {
        /* A child process that is just starting may share the descriptor, and would stay master. */
        drmDropMaster(output->cards[i]);
        device_close(output->cards[i]);
    }
}

static bool is_unchanged(const DrmOutput *output, const drmModeConnector *now)
{
    const ConnectorFacts facts = connector_facts(output->card, now);
    return facts.edid_hash == output->facts.edid_hash && !facts.link_has_failed &&
           mode_is_listed(now, output->mode) &&
           count_better_screens(output) <= output->better_screens;
}

OutputState output_check(const DrmOutput *output, bool probes)
{
    const uint32_t id = output->connector->connector_id;
    drmModeConnector *now = probes ? drmModeGetConnector(output->card, id)
                                   : drmModeGetConnectorCurrent(output->card, id);
    OutputState state = OUTPUT_CHANGED;
    if (now && now->connection == DRM_MODE_DISCONNECTED)
        state = OUTPUT_UNPLUGGED;
    else if (now && is_unchanged(output, now))
        state = OUTPUT_AS_IT_WAS;
    drmModeFreeConnector(now);
    return state;
}

static void note_if_turned(void *context, int card, const drmModeConnector *connector)
{
    ((Census *)context)->has_turned_screen |=
        connector->connection != DRM_MODE_DISCONNECTED &&
        connector_facts(card, connector).rotation != ROTATION_0;
}

/* The text has one turn for all screens, and a turn that suits a handheld's panel is wrong for the
 * television that it is docked to. */
Rotation output_rotation(const DrmOutput *output)
{
    const Rotation own = output->facts.rotation, text = glass_text_rotation();
    Census census;
    each_connector(output, note_if_turned, &census);
    return text == ROTATION_0 || (own == ROTATION_0 && census.has_turned_screen) ? own : text;
}

static void count_if_earlier_port(void *context, int card, const drmModeConnector *connector)
{
    Census *census = context;
    census->earlier_ports += card == census->output->card && connector_carries_sound(connector) &&
                             connector->connector_id < census->output->connector->connector_id;
}

ScreenIdentity output_identity(const DrmOutput *output)
{
    Census census;
    each_connector(output, count_if_earlier_port, &census);
    ScreenIdentity identity = {.model = output->facts.model,
                               .carries_sound = connector_carries_sound(output->connector),
                               .port = census.earlier_ports};
    connector_name(output->connector, identity.connector);
    return identity;
}
