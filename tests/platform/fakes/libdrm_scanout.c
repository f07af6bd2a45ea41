/* The libdrm calls that make buffers and show them. */
#include <errno.h>
#include <stdlib.h>

#include "card.h"
#include "unit.h"

struct _drmModeAtomicReq { /* NOLINT(bugprone-reserved-identifier): libdrm's name for it */
    uint32_t plane;
    uint64_t values[PROPERTY_END];
};

static int refuse(int cause)
{
    errno = cause;
    return -cause;
}

/* Why a call that needs the master would fail, or 0. */
static int master_errno(const FakeCard *card)
{
    return !card ? ENODEV : card->other_master ? EACCES : 0;
}

static int create_dumb(FakeCard *card, struct drm_mode_create_dumb *dumb)
{
    assert_int_equal(dumb->flags, 0);
    uint32_t alignment = card->pitch_alignment;
    dumb->pitch = (dumb->width * dumb->bpp / 8 + alignment - 1) / alignment * alignment;
    dumb->size = (uint64_t)dumb->pitch * dumb->height;
    if (dumb->size > card->memory_budget)
        return refuse(ENOMEM);
    uint32_t index = 0;
    while (card->buffers[index].exists)
        assert_true(++index < FAKE_BUFFERS);
    card->memory_budget -= (size_t)dumb->size;
    card->buffers[index] = (FakeBuffer){true,      dumb->width, dumb->height,      dumb->pitch,
                                        dumb->bpp, 0,           (size_t)dumb->size};
    dumb->handle = index + 1;
    return 0;
}

static int destroy_dumb(FakeCard *card, const struct drm_mode_destroy_dumb *dumb)
{
    FakeBuffer *buffer = &card->buffers[dumb->handle - 1];
    assert_true(buffer->exists);
    buffer->exists = false;
    card->memory_budget += buffer->size;
    return 0;
}

static int map_dumb(const FakeCard *card, struct drm_mode_map_dumb *dumb)
{
    assert_true(card->buffers[dumb->handle - 1].exists);
    dumb->offset = fake_buffer_offset(dumb->handle - 1);
    return 0;
}

/* Unlike the calls below, it fails with -1. */
int drmIoctl(int fd, unsigned long request, void *arg)
{
    FakeCard *card = fake_card_of(fd);
    int result = 0;
    if (!card)
        result = refuse(ENODEV);
    else if (request == DRM_IOCTL_MODE_CREATE_DUMB)
        result = create_dumb(card, arg);
    else if (request == DRM_IOCTL_MODE_DESTROY_DUMB)
        result = destroy_dumb(card, arg);
    else if (request == DRM_IOCTL_MODE_MAP_DUMB)
        result = map_dumb(card, arg);
    else
        fail();
    return result < 0 ? -1 : 0;
}

int drmModeAddFB2(int fd, uint32_t width, uint32_t height, uint32_t pixel_format,
                  const uint32_t bo_handles[4], const uint32_t pitches[4],
                  const uint32_t offsets[4], uint32_t *buf_id, uint32_t flags)
{
    FakeCard *card = fake_card_of(fd);
    FakeBuffer *buffer = &card->buffers[bo_handles[0] - 1];
    assert_true(width == buffer->width && height == buffer->height && pitches[0] == buffer->pitch);
    assert_true(offsets[0] == 0 && flags == 0);
    if (!fake_card_takes_format(card, pixel_format))
        return refuse(EINVAL);
    buffer->fourcc = pixel_format;
    *buf_id = FRAMEBUFFER_ID + bo_handles[0] - 1;
    return 0;
}

int drmModeRmFB(int fd, uint32_t bufferId)
{
    FakeCard *card = fake_card_of(fd);
    if (!card)
        return refuse(ENODEV);
    card->buffers[bufferId - FRAMEBUFFER_ID].fourcc = 0;
    if (card->shown.framebuffer == bufferId)
        card->shown.framebuffer = 0;
    return 0;
}

/* The CRTC lets go of its connectors, and takes these from any other. */
static void reroute(FakeCard *card, int32_t crtc, const uint32_t *connectors, int count)
{
    for (FakeConnector *each = card->connectors; each < card->connectors + FAKE_CONNECTORS;
         each++) {
        each->crtc = fake_connector_crtc(each) == crtc ? -1 : fake_connector_crtc(each);
        each->is_rerouted = true;
    }
    for (int i = 0; i < count; i++)
        card->connectors[connectors[i] - CONNECTOR_ID].crtc = crtc;
}

int drmModeSetCrtc(int fd, uint32_t crtcId, uint32_t bufferId, uint32_t x, uint32_t y,
                   /* NOLINTNEXTLINE(readability-non-const-parameter): libdrm's prototype */
                   uint32_t *connectors, int count, drmModeModeInfo *mode)
{
    FakeCard *card = fake_card_of(fd);
    if (master_errno(card) != 0)
        return refuse(master_errno(card));
    assert_true(x == 0 && y == 0 && (count > 0) == (bufferId != 0));
    if (mode && mode->flags & DRM_MODE_FLAG_PIC_AR_MASK && !card->aspect_client)
        return refuse(EINVAL);
    if (bufferId != 0 && bufferId != CONSOLE_FRAMEBUFFER_ID) {
        const FakeBuffer *buffer = &card->buffers[bufferId - FRAMEBUFFER_ID];
        uint32_t possible = card->connectors[connectors[0] - CONNECTOR_ID].possible_crtcs;
        if (!mode || mode->hdisplay > card->widest_mode || !(possible >> (crtcId - CRTC_ID) & 1))
            return refuse(EINVAL);
        if (buffer->width < mode->hdisplay || buffer->height < mode->vdisplay)
            return refuse(ENOSPC);
        card->connector = connectors[0];
        card->crtc = crtcId;
    }
    reroute(card, (int32_t)(crtcId - CRTC_ID), connectors, count);
    if (crtcId != card->crtc)
        return 0;
    if (mode)
        card->mode = *mode;
    card->shown = (FakePlaneState){bufferId, card->mode.hdisplay, card->mode.vdisplay, 0};
    card->pending = (FakePlaneState){0};
    card->modesets++;
    return 0;
}

static bool is_turn(const FakeCard *card, int32_t every)
{
    return every != 0 && card->flip_attempts % every == 0;
}

static int flip(FakeCard *card, FakePlaneState state, void *context, int32_t *tally)
{
    fake_card_advance(card);
    /* Flipping again before the last one's event is a fault of the caller's. */
    assert_true(card->pending.framebuffer == 0 && card->node.readable_at == NEVER);
    card->flip_attempts++;
    if (card->shown.framebuffer == 0)
        return refuse(EINVAL);
    if (is_turn(card, card->refuse_every))
        return refuse(card->refusal_errno);
    int64_t period = card->vblank_period;
    card->pending = state;
    card->pending_at = period == 0 ? fake_machine.now
                                   : ((fake_machine.now + card->commit_time) / period + 1) * period;
    card->node.readable_at = is_turn(card, card->lose_event_every) ? NEVER : card->pending_at;
    card->event_context = context;
    ++*tally;
    return 0;
}

int drmModePageFlip(int fd, uint32_t crtc_id, uint32_t fb_id, uint32_t flags, void *user_data)
{
    FakeCard *card = fake_card_of(fd);
    if (master_errno(card) != 0)
        return refuse(master_errno(card));
    assert_true(crtc_id == card->crtc && flags == DRM_MODE_PAGE_FLIP_EVENT);
    FakePlaneState state = {fb_id, card->mode.hdisplay, card->mode.vdisplay, 0};
    return flip(card, state, user_data, &card->legacy_flips);
}

drmModeAtomicReq *drmModeAtomicAlloc(void)
{
    return calloc(1, sizeof(drmModeAtomicReq));
}

void drmModeAtomicFree(drmModeAtomicReq *req)
{
    free(req);
}

int drmModeAtomicAddProperty(drmModeAtomicReq *req, uint32_t object_id, uint32_t property_id,
                             uint64_t value)
{
    req->plane = object_id;
    req->values[property_id] = value;
    return 1;
}

int drmModeAtomicCommit(int fd, drmModeAtomicReq *req, uint32_t flags, void *user_data)
{
    FakeCard *card = fake_card_of(fd);
    if (master_errno(card) != 0)
        return refuse(master_errno(card));
    const uint64_t *values = req->values;
    assert_true(card->atomic_client && values[PROPERTY_CRTC_ID] == card->crtc);
    assert_int_equal(req->plane, PLANE_ID + 1 + card->crtc - CRTC_ID);
    assert_int_equal(values[PROPERTY_CRTC_W], card->mode.hdisplay);
    assert_int_equal(values[PROPERTY_CRTC_H], card->mode.vdisplay);
    FakePlaneState state = {(uint32_t)values[PROPERTY_FB_ID],
                            (int32_t)(values[PROPERTY_SRC_W] >> 16),
                            (int32_t)(values[PROPERTY_SRC_H] >> 16), values[PROPERTY_FILTER]};
    bool stretched = state.width != card->mode.hdisplay || state.height != card->mode.vdisplay;
    card->test_commits += flags == DRM_MODE_ATOMIC_TEST_ONLY;
    if (stretched && !card->scales)
        return refuse(ERANGE);
    if (flags == DRM_MODE_ATOMIC_TEST_ONLY)
        return 0;
    assert_int_equal(flags, DRM_MODE_PAGE_FLIP_EVENT | DRM_MODE_ATOMIC_NONBLOCK);
    int cause = stretched ? card->scaling_errno : card->atomic_errno;
    return cause != 0 ? refuse(cause) : flip(card, state, user_data, &card->atomic_flips);
}

int drmHandleEvent(int fd, drmEventContext *evctx)
{
    FakeNode *node = fake_machine_find(fd);
    errno = EAGAIN;
    if (node->gone || node->readable_at > fake_machine.now)
        return -1;
    node->readable_at = NEVER;
    /* A card with no vblank numbers every flip 0 (drm_crtc_send_vblank_event). */
    const FakeCard *card = (FakeCard *)node;
    const int64_t at = card->pending_at, period = card->vblank_period;
    evctx->page_flip_handler(fd, period ? (unsigned)(at / period) : 0, (unsigned)(at / SECONDS(1)),
                             (unsigned)(at % SECONDS(1) / 1000), card->event_context);
    return 0;
}

int drmModeDirtyFB(int fd, uint32_t bufferId, drmModeClip *clips, uint32_t num_clips)
{
    FakeCard *card = fake_card_of(fd);
    if (master_errno(card) != 0)
        return refuse(master_errno(card));
    assert_true(bufferId == card->shown.framebuffer && !clips && num_clips == 0);
    card->dirties++;
    return 0;
}

int drmModeObjectSetProperty(int fd, uint32_t object_id, uint32_t object_type, uint32_t property_id,
                             uint64_t value)
{
    FakeCard *card = fake_card_of(fd);
    if (object_type == DRM_MODE_OBJECT_PLANE) {
        assert_true(object_id > PLANE_ID && property_id == PROPERTY_ROTATION);
        card->plane_rotation = value;
        return 0;
    }
    assert_true(property_id >= PROPERTY_HDR_METADATA);
    assert_int_equal(object_id, property_id >= PROPERTY_GAMMA_LUT ? card->crtc : card->connector);
    card->color_properties[property_id] = value;
    return 0;
}

int drmModeSetPlane(int fd, uint32_t plane_id, uint32_t crtc_id, uint32_t fb_id, uint32_t flags,
                    int32_t crtc_x, int32_t crtc_y, uint32_t crtc_w, uint32_t crtc_h,
                    uint32_t src_x, uint32_t src_y, uint32_t src_w, uint32_t src_h)
{
    (void)crtc_id, (void)flags, (void)crtc_x, (void)crtc_y, (void)crtc_w, (void)crtc_h;
    (void)src_x, (void)src_y, (void)src_w, (void)src_h;
    assert_true(plane_id == PLANE_ID && fb_id == 0);
    fake_card_of(fd)->overlay_shows = false;
    return 0;
}

/* libdrm's prototype has `const` only in later versions, so the symbol is defined under another
 * name. */
typedef int GammaSetter(int, uint32_t, uint32_t, const uint16_t *, const uint16_t *,
                        const uint16_t *);
GammaSetter fake_set_gamma __asm__("drmModeCrtcSetGamma");

int fake_set_gamma(int fd, uint32_t crtc_id, uint32_t size, const uint16_t *red,
                   const uint16_t *green, const uint16_t *blue)
{
    FakeCard *card = fake_card_of(fd);
    assert_true(crtc_id == card->crtc && size == FAKE_GAMMA_SIZE);
    card->is_gamma_tinted = false;
    for (uint32_t i = 0; i < size; i++)
        card->is_gamma_tinted |= red[i] >> 8 != i || green[i] >> 8 != i || blue[i] >> 8 != i;
    return 0;
}

int drmModeSetCursor(int fd, uint32_t crtcId, uint32_t bo_handle, uint32_t width, uint32_t height)
{
    assert_true(crtcId == fake_card_of(fd)->crtc && bo_handle + width + height == 0);
    return refuse(ENXIO);
}
