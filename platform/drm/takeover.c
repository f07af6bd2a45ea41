#include "takeover.h"

#include <stdlib.h>
#include <xf86drm.h>

#include "property.h"

/* Setting a mode touches the primary plane alone. */
static void hide_other_planes(int card)
{
    static const char *const TYPE[] = {"type"};
    drmSetClientCap(card, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
    drmModePlaneRes *list = drmModeGetPlaneResources(card);
    for (uint32_t i = 0; list && i < list->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(card, list->planes[i]);
        Property type;
        property_find(card, list->planes[i], DRM_MODE_OBJECT_PLANE, TYPE, 1, &type);
        if (plane && plane->fb_id != 0 && type.value != DRM_PLANE_TYPE_PRIMARY)
            drmModeSetPlane(card, plane->plane_id, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(list);
}

static void note_if_fed(void *context, int card, const drmModeConnector *connector)
{
    LitCrtc *lit = context;
    drmModeEncoder *encoder =
        connector->encoder_id != 0 ? drmModeGetEncoder(card, connector->encoder_id) : NULL;
    if (encoder && encoder->crtc_id == lit->crtc->crtc_id && lit->connector_count < MOST_CLONES)
        lit->connectors[lit->connector_count++] = connector->connector_id;
    drmModeFreeEncoder(encoder);
}

static void take_crtc(Takeover *takeover, const DrmOutput *output, int card, uint32_t id)
{
    LitCrtc lit = {.card = card, .crtc = drmModeGetCrtc(card, id)};
    if (!lit.crtc || !lit.crtc->mode_valid || takeover->count == MOST_LIT_CRTCS) {
        drmModeFreeCrtc(lit.crtc);
        return;
    }
    connector_each(card, note_if_fed, &lit);
    takeover->found[takeover->count++] = lit;
    if (card != output->card || id != output->crtc)
        drmModeSetCrtc(card, id, 0, 0, 0, NULL, 0, NULL);
}

void takeover_begin(Takeover *takeover, const DrmOutput *output)
{
    for (const int *card = output->cards; card < output->cards + output->card_count; card++) {
        hide_other_planes(*card);
        drmModeRes *resources = drmModeGetResources(*card);
        for (int i = 0; resources && i < resources->count_crtcs; i++)
            take_crtc(takeover, output, *card, resources->crtcs[i]);
        drmModeFreeResources(resources);
    }
}

/* Each of these properties is neutral at 0. False if the object lacks it. */
static bool clear_property(int card, uint32_t object, uint32_t type, const char *name)
{
    Property property;
    property_find(card, object, type, &name, 1, &property);
    if (property.value != 0)
        drmModeObjectSetProperty(card, object, type, property.id, 0);
    return property.id != 0;
}

static void straighten_legacy_gamma(const DrmOutput *output)
{
    drmModeCrtc *crtc = drmModeGetCrtc(output->card, output->crtc);
    const uint32_t size = crtc ? (uint32_t)crtc->gamma_size : 0;
    drmModeFreeCrtc(crtc);
    uint16_t *ramp = size > 1 ? malloc(size * sizeof *ramp) : NULL;
    if (!ramp)
        return;
    for (uint32_t i = 0; i < size; i++)
        ramp[i] = (uint16_t)(i * UINT16_MAX / (size - 1));
    drmModeCrtcSetGamma(output->card, output->crtc, size, ramp, ramp, ramp);
    free(ramp);
}

void takeover_clear_colors(const DrmOutput *output)
{
    const int card = output->card;
    const uint32_t connector = output->connector->connector_id;
    clear_property(card, connector, DRM_MODE_OBJECT_CONNECTOR, "HDR_OUTPUT_METADATA");
    clear_property(card, connector, DRM_MODE_OBJECT_CONNECTOR, "Colorspace");
    clear_property(card, output->crtc, DRM_MODE_OBJECT_CRTC, "DEGAMMA_LUT");
    clear_property(card, output->crtc, DRM_MODE_OBJECT_CRTC, "CTM");
    if (!clear_property(card, output->crtc, DRM_MODE_OBJECT_CRTC, "GAMMA_LUT"))
        straighten_legacy_gamma(output);
}

void takeover_end(Takeover *takeover)
{
    for (LitCrtc *lit = takeover->found; lit < takeover->found + takeover->count; lit++) {
        drmModeCrtc *crtc = lit->crtc;
        if (crtc->buffer_id != 0 && lit->connector_count > 0)
            drmModeSetCrtc(lit->card, crtc->crtc_id, crtc->buffer_id, crtc->x, crtc->y,
                           lit->connectors, lit->connector_count, &crtc->mode);
        drmModeFreeCrtc(crtc);
    }
    takeover->count = 0;
}
