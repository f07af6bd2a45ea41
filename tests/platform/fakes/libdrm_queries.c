/* The libdrm calls that describe a card. Each result is one allocation, so a leak shows. */
#include <stdlib.h>
#include <string.h>

#include "card.h"

/* A zeroed TYPE with room after it, at (result + 1), for the arrays that it points to. */
#define ALLOCATE(type) ((type *)calloc(1, sizeof(type) + sizeof(FakeCard)))
#define DEFINE_FREE(function, type)                                                                \
    void function(__typeof__(type) *ptr)                                                           \
    {                                                                                              \
        free(ptr);                                                                                 \
    }

DEFINE_FREE(drmFreeVersion, drmVersion)
DEFINE_FREE(drmModeFreeResources, drmModeRes)
DEFINE_FREE(drmModeFreeConnector, drmModeConnector)
DEFINE_FREE(drmModeFreeEncoder, drmModeEncoder)
DEFINE_FREE(drmModeFreeCrtc, drmModeCrtc)
DEFINE_FREE(drmModeFreePlaneResources, drmModePlaneRes)
DEFINE_FREE(drmModeFreePlane, drmModePlane)
DEFINE_FREE(drmModeFreeObjectProperties, drmModeObjectProperties)
DEFINE_FREE(drmModeFreeProperty, drmModePropertyRes)
DEFINE_FREE(drmModeFreePropertyBlob, drmModePropertyBlobRes)

static uint32_t *count_up(uint32_t *ids, uint32_t first, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        ids[i] = first + i;
    return ids;
}

drmVersion *drmGetVersion(int fd)
{
    const FakeCard *card = fake_card_of(fd);
    drmVersion *version = card ? ALLOCATE(drmVersion) : NULL;
    if (version)
        version->name = memcpy(version + 1, card->driver, strlen(card->driver) + 1);
    return version;
}

int drmGetCap(int fd, uint64_t capability, uint64_t *value)
{
    const FakeCard *card = fake_card_of(fd);
    if (!card || card->render_only)
        return -1;
    *value = capability == DRM_CAP_DUMB_BUFFER;
    return 0;
}

int drmSetClientCap(int fd, uint64_t capability, uint64_t value)
{
    FakeCard *card = fake_card_of(fd);
    if (!card || (capability == DRM_CLIENT_CAP_ATOMIC && !card->atomic))
        return -1;
    card->aspect_client |= value && capability != DRM_CLIENT_CAP_UNIVERSAL_PLANES;
    card->universal_client |= value && capability != DRM_CLIENT_CAP_ASPECT_RATIO;
    card->atomic_client |= capability == DRM_CLIENT_CAP_ATOMIC;
    return 0;
}

int drmIsMaster(int fd)
{
    return !fake_card_of(fd)->other_master;
}

int drmDropMaster(int fd)
{
    return fake_card_of(fd) ? 0 : -1;
}

drmModeRes *drmModeGetResources(int fd)
{
    const FakeCard *card = fake_card_of(fd);
    if (!card || card->render_only)
        return NULL;
    drmModeRes *resources = ALLOCATE(drmModeRes);
    resources->count_crtcs = FAKE_CRTCS;
    resources->crtcs = count_up((uint32_t *)(resources + 1), CRTC_ID, FAKE_CRTCS);
    resources->count_connectors = FAKE_CONNECTORS;
    resources->connectors = count_up(resources->crtcs + FAKE_CRTCS, CONNECTOR_ID, FAKE_CONNECTORS);
    return resources;
}

drmModeConnector *drmModeGetConnectorCurrent(int fd, uint32_t connector_id)
{
    const FakeCard *card = fake_card_of(fd);
    if (!card)
        return NULL;
    uint32_t index = connector_id - CONNECTOR_ID;
    const FakeConnector *source = &card->connectors[index];
    drmModeConnector *connector = ALLOCATE(drmModeConnector);
    connector->connector_id = connector_id;
    connector->encoder_id = fake_connector_crtc(source) >= 0 ? ENCODER_ID + index : 0;
    connector->connector_type = source->type;
    for (uint32_t i = 0; i <= index; i++)
        connector->connector_type_id += card->connectors[i].type == source->type;
    connector->mmWidth = source->width_mm;
    connector->mmHeight = source->height_mm;
    connector->connection = source->connection;
    connector->count_props = 1;
    connector->prop_values = memcpy(connector + 1, &source->link_status, sizeof(uint64_t));
    connector->props = count_up((uint32_t *)(connector->prop_values + 1), PROPERTY_LINK_STATUS, 1);
    connector->count_encoders = 1;
    connector->encoders = count_up(connector->props + 1, ENCODER_ID + index, 1);
    connector->count_modes = source->probed_count;
    connector->modes = memcpy(connector->encoders + 1, source->probed_modes, sizeof source->modes);
    for (int32_t i = 0; i < source->probed_count && !card->aspect_client; i++)
        connector->modes[i].flags &= ~(uint32_t)DRM_MODE_FLAG_PIC_AR_MASK;
    return connector;
}

drmModeConnector *drmModeGetConnector(int fd, uint32_t connectorId)
{
    FakeCard *card = fake_card_of(fd);
    if (card) {
        FakeConnector *source = &card->connectors[connectorId - CONNECTOR_ID];
        memcpy(source->probed_modes, source->modes, sizeof source->modes);
        source->probed_count = source->connection == DRM_MODE_DISCONNECTED ? 0 : source->mode_count;
        fake_connector_edid(source, source->probed_edid);
        card->probes++;
        fake_machine.now += card->probe_time;
    }
    return drmModeGetConnectorCurrent(fd, connectorId);
}

drmModeEncoder *drmModeGetEncoder(int fd, uint32_t encoder_id)
{
    drmModeEncoder *encoder = ALLOCATE(drmModeEncoder);
    const FakeConnector *connector = &fake_card_of(fd)->connectors[encoder_id - ENCODER_ID];
    encoder->crtc_id =
        fake_connector_crtc(connector) >= 0 ? CRTC_ID + fake_connector_crtc(connector) : 0;
    encoder->possible_crtcs = connector->possible_crtcs;
    return encoder;
}

drmModeCrtc *drmModeGetCrtc(int fd, uint32_t crtcId)
{
    const FakeCard *card = fake_card_of(fd);
    drmModeCrtc *crtc = ALLOCATE(drmModeCrtc);
    for (int32_t i = 0; i < FAKE_CONNECTORS; i++) {
        if ((int32_t)(crtcId - CRTC_ID) == fake_connector_crtc(&card->connectors[i]))
            *crtc = (drmModeCrtc){
                .buffer_id = CONSOLE_FRAMEBUFFER_ID, .mode = card->console_mode, .mode_valid = 1};
    }
    crtc->crtc_id = crtcId;
    crtc->gamma_size = FAKE_GAMMA_SIZE;
    return crtc;
}

drmModePlaneRes *drmModeGetPlaneResources(int fd)
{
    const FakeCard *card = fake_card_of(fd);
    drmModePlaneRes *list = ALLOCATE(drmModePlaneRes);
    list->count_planes = card->universal_client && !card->lists_no_planes ? 1 + FAKE_CRTCS : 0;
    list->planes = count_up((uint32_t *)(list + 1), PLANE_ID, list->count_planes);
    return list;
}

drmModePlane *drmModeGetPlane(int fd, uint32_t plane_id)
{
    const FakeCard *card = fake_card_of(fd);
    drmModePlane *plane = ALLOCATE(drmModePlane);
    plane->plane_id = plane_id;
    plane->possible_crtcs = plane_id == PLANE_ID ? 3 : 1u << (plane_id - PLANE_ID - 1);
    if (plane_id == PLANE_ID && card->overlay_shows) {
        plane->crtc_id = CRTC_ID + card->connectors[0].console_crtc;
        plane->fb_id = CONSOLE_FRAMEBUFFER_ID;
    }
    plane->count_formats = FAKE_FORMATS;
    plane->formats = memcpy(plane + 1, card->formats, sizeof card->formats);
    return plane;
}

static void add_property(drmModeObjectProperties *list, uint32_t id, uint64_t value)
{
    list->props[list->count_props] = id;
    list->prop_values[list->count_props++] = value;
}

drmModeObjectProperties *drmModeObjectGetProperties(int fd, uint32_t object_id,
                                                    uint32_t object_type)
{
    const FakeCard *card = fake_card_of(fd);
    if (!card)
        return NULL;
    drmModeObjectProperties *list = ALLOCATE(drmModeObjectProperties);
    list->prop_values = (uint64_t *)(list + 1);
    list->props = (uint32_t *)(list->prop_values + PROPERTY_END);
    if (object_type == DRM_MODE_OBJECT_CONNECTOR) {
        const FakeConnector *connector = &card->connectors[object_id - CONNECTOR_ID];
        add_property(list, PROPERTY_LINK_STATUS, connector->link_status);
        add_property(list, PROPERTY_ORIENTATION, connector->orientation);
        add_property(list, PROPERTY_EDID,
                     connector->mode_count > 0 ? EDID_BLOB_ID + object_id - CONNECTOR_ID : 0);
        add_property(list, PROPERTY_NON_DESKTOP, connector->non_desktop);
        add_property(list, PROPERTY_SCALING_MODE, connector->scaling_mode);
        for (uint32_t id = PROPERTY_HDR_METADATA; id < PROPERTY_GAMMA_LUT; id++)
            add_property(list, id, card->color_properties[id]);
        return list;
    }
    if (object_type == DRM_MODE_OBJECT_CRTC) {
        for (uint32_t id = PROPERTY_GAMMA_LUT; id < PROPERTY_END && !card->has_legacy_gamma_alone;
             id++)
            add_property(list, id, card->color_properties[id]);
        return list;
    }
    add_property(list, PROPERTY_TYPE,
                 object_id == PLANE_ID ? DRM_PLANE_TYPE_OVERLAY : DRM_PLANE_TYPE_PRIMARY);
    add_property(list, PROPERTY_ROTATION, card->plane_rotation);
    if (card->has_filter)
        add_property(list, PROPERTY_FILTER, 0);
    for (uint32_t id = PROPERTY_FB_ID; id <= PROPERTY_CRTC_H && card->atomic_client; id++)
        add_property(list, id, 0);
    return list;
}

drmModePropertyBlobRes *drmModeGetPropertyBlob(int fd, uint32_t blob_id)
{
    const FakeConnector *connector = &fake_card_of(fd)->connectors[blob_id - EDID_BLOB_ID];
    drmModePropertyBlobRes *blob = ALLOCATE(drmModePropertyBlobRes);
    blob->length = FAKE_EDID_BYTES;
    blob->data = memcpy(blob + 1, connector->probed_edid, FAKE_EDID_BYTES);
    if (!connector->is_polled)
        fake_connector_edid(connector, blob->data);
    return blob;
}

/* Names and values are those of drm_mode_config.c, drm_connector.c and drm_plane.c. */
drmModePropertyRes *drmModeGetProperty(int fd, uint32_t propertyId)
{
    static const char NAMES[PROPERTY_END][DRM_PROP_NAME_LEN] = {
        "",           "type",        "rotation",     "SCALING_FILTER",
        "FB_ID",      "CRTC_ID",     "SRC_X",        "SRC_Y",
        "SRC_W",      "SRC_H",       "CRTC_X",       "CRTC_Y",
        "CRTC_W",     "CRTC_H",      "link-status",  "panel orientation",
        "EDID",       "non-desktop", "scaling mode", "HDR_OUTPUT_METADATA",
        "Colorspace", "GAMMA_LUT",   "DEGAMMA_LUT",  "CTM"};
    static struct drm_mode_property_enum scalings[] = {
        {0, "None"}, {1, "Full"}, {2, "Center"}, {SCALING_FULL_ASPECT, "Full aspect"}};
    static struct drm_mode_property_enum orientations[] = {
        {0, "Normal"}, {1, "Upside Down"}, {2, "Left Side Up"}, {3, "Right Side Up"}};
    static struct drm_mode_property_enum filters[] = {{0, "Default"},
                                                      {NEAREST_FILTER, "Nearest Neighbor"}};
    (void)fd;
    drmModePropertyRes *property = ALLOCATE(drmModePropertyRes);
    memcpy(property->name, NAMES[propertyId], sizeof property->name);
    if (propertyId == PROPERTY_ORIENTATION) {
        property->enums = orientations;
        property->count_enums = 4;
    } else if (propertyId == PROPERTY_SCALING_MODE) {
        property->enums = scalings;
        property->count_enums = 4;
    } else if (propertyId == PROPERTY_FILTER) {
        property->enums = filters;
        property->count_enums = 2;
    }
    return property;
}
