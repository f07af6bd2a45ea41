/* A DRM card behind a fake libdrm. It refuses what Linux 6.1 refuses, and more when told to. */
#ifndef TESTS_PLATFORM_FAKES_CARD_H
#define TESTS_PLATFORM_FAKES_CARD_H

#include <drm_fourcc.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#include "machine.h"

enum { FAKE_CONNECTORS = 2, FAKE_CRTCS = 2, FAKE_MODES = 16, FAKE_FORMATS = 4, FAKE_BUFFERS = 4 };

/* Object ids: the first of each kind. Planes are an overlay, then each CRTC's primary. */
enum { CONNECTOR_ID = 30, ENCODER_ID = 40, CRTC_ID = 50, PLANE_ID = 60, FRAMEBUFFER_ID = 70 };
enum { CONSOLE_FRAMEBUFFER_ID = 99, NEAREST_FILTER = 1, SCALING_FULL_ASPECT = 3 };
enum { EDID_BLOB_ID = 100, FAKE_EDID_BYTES = 128, FAKE_GAMMA_SIZE = 256 };

typedef enum {
    PROPERTY_TYPE = 1,
    PROPERTY_ROTATION,
    PROPERTY_FILTER,
    PROPERTY_FB_ID, /* from here to CRTC_H, only for atomic clients */
    PROPERTY_CRTC_ID,
    PROPERTY_SRC_X,
    PROPERTY_SRC_Y,
    PROPERTY_SRC_W,
    PROPERTY_SRC_H,
    PROPERTY_CRTC_X,
    PROPERTY_CRTC_Y,
    PROPERTY_CRTC_W,
    PROPERTY_CRTC_H,
    PROPERTY_LINK_STATUS,
    PROPERTY_ORIENTATION,
    PROPERTY_EDID,
    PROPERTY_NON_DESKTOP,
    PROPERTY_SCALING_MODE,
    PROPERTY_HDR_METADATA, /* from here on, what a desktop may leave set */
    PROPERTY_COLORSPACE,
    PROPERTY_GAMMA_LUT, /* from here on, a CRTC's */
    PROPERTY_DEGAMMA_LUT,
    PROPERTY_CTM,
    PROPERTY_END
} FakeProperty;

typedef struct {
    uint32_t type;
    drmModeConnection connection;
    drmModeModeInfo modes[FAKE_MODES];
    int32_t mode_count;
    uint32_t possible_crtcs;
    int32_t console_crtc; /* the index of the one that shows the text console here, or -1 */
    uint64_t orientation, link_status, non_desktop, scaling_mode;
    uint32_t width_mm, height_mm;
    uint8_t maker_and_product[4];
    bool is_polled; /* a change of screen shows in its status alone, until the next probe */

    /* What the kernel has learnt. Only a probe renews the modes (check_connector_changed). */
    drmModeModeInfo probed_modes[FAKE_MODES];
    int32_t probed_count;
    uint8_t probed_edid[FAKE_EDID_BYTES];
    bool is_rerouted; /* since the card was opened; then `crtc` holds in place of console_crtc */
    int32_t crtc;
    bool was_lit_at_closing;
} FakeConnector;

typedef struct {
    bool exists;
    uint32_t width, height, pitch, bits, fourcc; /* the last is 0 without a framebuffer */
    size_t size;
} FakeBuffer;

typedef struct {
    uint32_t framebuffer; /* 0: off */
    int32_t width, height;
    uint64_t filter;
} FakePlaneState;

typedef struct {
    FakeNode node;

    /* What it is. */
    const char *driver;
    bool render_only, atomic, scales, has_filter, lists_no_planes, other_master;
    bool has_legacy_gamma_alone;
    uint32_t formats[FAKE_FORMATS];
    uint32_t pitch_alignment;
    size_t memory_budget;
    int32_t widest_mode;
    int64_t vblank_period; /* 0: flips finish at once */
    int64_t commit_time;   /* a flip asked for less than this before a vblank waits for the next */
    int64_t probe_time;    /* for each connector */
    FakeConnector connectors[FAKE_CONNECTORS];

    /* How it misbehaves. "Every" counts attempts to flip; 0 is never. */
    int32_t refuse_every, lose_event_every;
    int refusal_errno, atomic_errno, scaling_errno;

    /* What has been done to it. */
    bool universal_client, atomic_client, aspect_client;
    bool overlay_shows, is_gamma_tinted;
    uint64_t color_properties[PROPERTY_END];
    FakeBuffer buffers[FAKE_BUFFERS];
    uint32_t crtc, connector; /* the last to be given one of the buffers */
    drmModeModeInfo mode, console_mode;
    uint64_t plane_rotation;
    FakePlaneState shown, pending;
    int64_t pending_at;
    void *event_context;
    int32_t modesets, flip_attempts, legacy_flips, atomic_flips, test_commits, dirties, probes;
} FakeCard;

/* Atomic and unable to scale, with the text console on a connected 640x480 display at 60 Hz. */
FakeCard *fake_card_add(const char *path);

/* The flags are DRM_MODE_FLAG_ constants. A connector's first mode is its preferred one. */
void fake_connector_add_mode(FakeConnector *connector, int32_t width, int32_t height, int32_t hertz,
                             uint32_t flags);

/* Plugs in a display with this one mode, at 60 Hz. */
void fake_connector_plug(FakeConnector *connector, int32_t width, int32_t height);
void fake_connector_unplug(FakeConnector *connector);

/* The index of the CRTC that sends it a picture, or -1 while it is dark. */
int32_t fake_connector_crtc(const FakeConnector *connector);

/* What the screen that is plugged in now would answer. Other modes make another EDID. */
void fake_connector_edid(const FakeConnector *connector, uint8_t out[FAKE_EDID_BYTES]);

FakeScreen fake_card_screen(FakeCard *card);

int32_t fake_card_buffer_count(const FakeCard *card);

/* For the fake libdrm: the card behind a descriptor, or NULL with errno set. */
FakeCard *fake_card_of(int descriptor);

/* For the fake libdrm: moves a pending flip to the screen, if its time has come. */
void fake_card_advance(FakeCard *card);

bool fake_card_takes_format(const FakeCard *card, uint32_t fourcc);

/* Each buffer has a part of the card's memory to itself. */
size_t fake_buffer_offset(uint32_t index);

#endif
