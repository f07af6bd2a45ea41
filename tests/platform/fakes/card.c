#include "card.h"

#include <errno.h>
#include <string.h>

#include "cub3d/base/hash.h"
#include "unit.h"

enum { HORIZONTAL_BLANKING = 160, VERTICAL_BLANKING = 45 };

static void check_closed(FakeNode *node)
{
    FakeCard *card = (FakeCard *)node;
    if (!node->gone)
        assert_int_equal(fake_card_buffer_count(card), 0);
    card->universal_client = card->atomic_client = card->aspect_client = false;
    /* The last close brings the text console back (drm_fb_helper_lastclose). */
    for (FakeConnector *each = card->connectors; each < card->connectors + FAKE_CONNECTORS;
         each++) {
        each->was_lit_at_closing = fake_connector_crtc(each) >= 0;
        each->is_rerouted = false;
    }
    node->readable_at = NEVER;
}

FakeCard *fake_card_add(const char *path)
{
    FakeCard *card = fake_machine_add(path, sizeof *card);
    card->node.closed = check_closed;
    card->driver = "vc4";
    card->atomic = true;
    card->formats[0] = DRM_FORMAT_ARGB8888;
    card->formats[1] = DRM_FORMAT_RGB565;
    card->formats[2] = DRM_FORMAT_XRGB8888;
    card->pitch_alignment = 1;
    card->memory_budget = FAKE_MEMORY_BYTES;
    card->widest_mode = INT32_MAX;
    card->plane_rotation = DRM_MODE_ROTATE_0;
    card->shown.framebuffer = CONSOLE_FRAMEBUFFER_ID;
    for (int32_t i = 0; i < FAKE_CONNECTORS; i++)
        card->connectors[i] = (FakeConnector){.type = DRM_MODE_CONNECTOR_HDMIA,
                                              .connection = DRM_MODE_DISCONNECTED,
                                              .possible_crtcs = 3,
                                              .console_crtc = -1};
    fake_connector_plug(&card->connectors[0], 640, 480);
    card->connectors[0].console_crtc = 1;
    card->mode = card->console_mode = card->connectors[0].modes[0];
    return card;
}

void fake_connector_add_mode(FakeConnector *connector, int32_t width, int32_t height, int32_t hertz,
                             uint32_t flags)
{
    drmModeModeInfo mode = {
        .hdisplay = (uint16_t)width,
        .vdisplay = (uint16_t)height,
        .htotal = (uint16_t)(width + HORIZONTAL_BLANKING),
        .vtotal = (uint16_t)(height + VERTICAL_BLANKING),
        .vrefresh = (uint32_t)hertz,
        .flags = flags,
        .type = connector->mode_count == 0 ? DRM_MODE_TYPE_PREFERRED : 0,
    };
    const int32_t fields = flags & DRM_MODE_FLAG_INTERLACE ? 2 : 1;
    mode.clock = (uint32_t)((int64_t)mode.htotal * mode.vtotal * hertz / fields / 1000);
    connector->modes[connector->mode_count++] = mode;
}

void fake_connector_plug(FakeConnector *connector, int32_t width, int32_t height)
{
    connector->connection = DRM_MODE_CONNECTED;
    connector->mode_count = 0;
    fake_connector_add_mode(connector, width, height, 60, 0);
}

void fake_connector_unplug(FakeConnector *connector)
{
    connector->connection = DRM_MODE_DISCONNECTED;
    connector->mode_count = 0;
}

int32_t fake_connector_crtc(const FakeConnector *connector)
{
    return connector->is_rerouted ? connector->crtc : connector->console_crtc;
}

void fake_connector_edid(const FakeConnector *connector, uint8_t out[FAKE_EDID_BYTES])
{
    enum { MAKER_AT = 8, TIMINGS_AT = 54 };
    const uint64_t timings = hash_bytes(HASH_START, connector->modes,
                                        (size_t)connector->mode_count * sizeof *connector->modes);
    memset(out, 0, FAKE_EDID_BYTES);
    memcpy(out + MAKER_AT, connector->maker_and_product, sizeof connector->maker_and_product);
    memcpy(out + TIMINGS_AT, &timings, sizeof timings);
}

FakeCard *fake_card_of(int descriptor)
{
    FakeNode *node = fake_machine_find(descriptor);
    assert_non_null(node);
    errno = node->gone ? ENODEV : ENOTTY;
    return node->gone || node->closed != check_closed ? NULL : (FakeCard *)node;
}

void fake_card_advance(FakeCard *card)
{
    if (card->pending.framebuffer != 0 && fake_machine.now >= card->pending_at) {
        card->shown = card->pending;
        card->pending = (FakePlaneState){0};
    }
}

bool fake_card_takes_format(const FakeCard *card, uint32_t fourcc)
{
    for (int32_t i = 0; i < FAKE_FORMATS; i++) {
        if (card->formats[i] == fourcc)
            return true;
    }
    return false;
}

size_t fake_buffer_offset(uint32_t index)
{
    return (size_t)index * (FAKE_MEMORY_BYTES / FAKE_BUFFERS);
}

int32_t fake_card_buffer_count(const FakeCard *card)
{
    int32_t count = 0;
    for (int32_t i = 0; i < FAKE_BUFFERS; i++)
        count += card->buffers[i].exists || card->buffers[i].fourcc != 0;
    return count;
}

FakeScreen fake_card_screen(FakeCard *card)
{
    fake_card_advance(card);
    uint32_t index = card->shown.framebuffer - FRAMEBUFFER_ID;
    if (index >= FAKE_BUFFERS)
        return (FakeScreen){0};
    const FakeBuffer *buffer = &card->buffers[index];
    FakeScreen screen = {
        .pixels = card->node.bytes + fake_buffer_offset(index),
        .width = card->shown.width,
        .height = card->shown.height,
        .pixel_bytes = (int32_t)buffer->bits / 8,
        .pitch = buffer->pitch,
        .red = {16, 8, 0},
        .green = {8, 8, 0},
        .blue = {0, 8, 0},
    };
    if (buffer->fourcc == DRM_FORMAT_RGB565) {
        screen.red = (struct fb_bitfield){11, 5, 0};
        screen.green = (struct fb_bitfield){5, 6, 0};
        screen.blue.length = 5;
    } else if (buffer->fourcc == DRM_FORMAT_XBGR8888 || buffer->fourcc == DRM_FORMAT_BGR888) {
        screen.red.offset = 0;
        screen.blue.offset = 16;
    }
    return screen;
}
