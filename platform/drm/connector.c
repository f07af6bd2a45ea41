#include "connector.h"

#include <stdio.h>

#include "cub3d/base/array.h"
#include "cub3d/base/hash.h"
#include "cub3d/base/text.h"
#include "cub3d/platform/glass.h"
#include "property.h"

typedef struct {
    const char *name;
    ScreenKind kind;
    bool carries_sound;
} ConnectorType;

/* In the order of DRM_MODE_CONNECTOR_*. A DVI socket carries HDMI through an adapter. */
static const ConnectorType TYPES[] = {
    {"Unknown", SCREEN_BUILT_IN, false},
    {"VGA", SCREEN_PLUGGED_IN, false},
    {"DVI-I", SCREEN_PLUGGED_IN, true},
    {"DVI-D", SCREEN_PLUGGED_IN, true},
    {"DVI-A", SCREEN_PLUGGED_IN, false},
    {"Composite", SCREEN_ANALOGUE_TELEVISION, false},
    {"SVIDEO", SCREEN_ANALOGUE_TELEVISION, false},
    {"LVDS", SCREEN_BUILT_IN, false},
    {"Component", SCREEN_ANALOGUE_TELEVISION, false},
    {"DIN", SCREEN_ANALOGUE_TELEVISION, false},
    {"DP", SCREEN_PLUGGED_IN, true},
    {"HDMI-A", SCREEN_PLUGGED_IN, true},
    {"HDMI-B", SCREEN_PLUGGED_IN, true},
    {"TV", SCREEN_ANALOGUE_TELEVISION, false},
    {"eDP", SCREEN_BUILT_IN, false},
    {"Virtual", SCREEN_BUILT_IN, false},
    {"DSI", SCREEN_BUILT_IN, false},
    {"DPI", SCREEN_BUILT_IN, false},
    {"Writeback", SCREEN_BUILT_IN, false},
    {"SPI", SCREEN_BUILT_IN, false},
    {"USB", SCREEN_PLUGGED_IN, false},
};

static const ConnectorType *type_of(const drmModeConnector *connector)
{
    return &TYPES[connector->connector_type < ARRAY_COUNT(TYPES) ? connector->connector_type : 0];
}

void connector_name(const drmModeConnector *connector, char out[SCREEN_NAME_CAPACITY])
{
    snprintf(out, SCREEN_NAME_CAPACITY, "%s-%u", type_of(connector)->name,
             connector->connector_type_id);
}

bool connector_is_named(const drmModeConnector *connector, const char *name)
{
    char own[SCREEN_NAME_CAPACITY];
    connector_name(connector, own);
    return name && span_is(span_of(name), own);
}

ScreenKind connector_kind(const drmModeConnector *connector)
{
    return type_of(connector)->kind;
}

bool connector_carries_sound(const drmModeConnector *connector)
{
    return type_of(connector)->carries_sound;
}

static void read_edid(int card, uint32_t blob_id, ConnectorFacts *facts)
{
    enum { MODEL_START = 8, MODEL_END = 12 };
    drmModePropertyBlobRes *edid = blob_id != 0 ? drmModeGetPropertyBlob(card, blob_id) : NULL;
    if (edid && edid->length >= MODEL_END) {
        facts->edid_hash = hash_bytes(HASH_START, edid->data, edid->length);
        for (int32_t i = MODEL_START; i < MODEL_END; i++)
            facts->model = facts->model << 8 | ((const uint8_t *)edid->data)[i];
    }
    drmModeFreePropertyBlob(edid);
}

static bool has_value(int card, Property property, const char *name)
{
    uint64_t value;
    return property_enum_value(card, property.id, name, &value) && value == property.value;
}

static Rotation read_rotation(int card, const drmModeConnector *connector, Property orientation)
{
    /* Each names the side of the panel that is mounted uppermost. */
    static const char *const ORIENTATIONS[] = {
        [ROTATION_0] = "Normal",
        [ROTATION_90] = "Right Side Up",
        [ROTATION_180] = "Upside Down",
        [ROTATION_270] = "Left Side Up",
    };
    char name[SCREEN_NAME_CAPACITY];
    connector_name(connector, name);
    int32_t quarters = (int32_t)glass_option_rotation(name);
    for (int32_t turn = 0; turn < ARRAY_COUNT(ORIENTATIONS); turn++)
        quarters += has_value(card, orientation, ORIENTATIONS[turn]) ? turn : 0;
    return (Rotation)(quarters % ARRAY_COUNT(ORIENTATIONS));
}

ConnectorFacts connector_facts(int card, const drmModeConnector *connector)
{
    enum { ORIENTATION, LINK_STATUS, NON_DESKTOP, SCALING, EDID };
    static const char *const NAMES[] = {[ORIENTATION] = "panel orientation",
                                        [LINK_STATUS] = "link-status",
                                        [NON_DESKTOP] = "non-desktop",
                                        [SCALING] = "scaling mode",
                                        [EDID] = "EDID"};
    Property found[ARRAY_COUNT(NAMES)];
    property_find(card, connector->connector_id, DRM_MODE_OBJECT_CONNECTOR, NAMES,
                  ARRAY_COUNT(NAMES), found);
    ConnectorFacts facts = {
        .rotation = read_rotation(card, connector, found[ORIENTATION]),
        .is_headset = found[NON_DESKTOP].value != 0,
        .keeps_shapes = has_value(card, found[SCALING], "Full aspect") ||
                        has_value(card, found[SCALING], "Center"),
        .link_has_failed = found[LINK_STATUS].value == DRM_MODE_LINK_STATUS_BAD,
    };
    read_edid(card, (uint32_t)found[EDID].value, &facts);
    return facts;
}

void connector_each(int card, ConnectorVisitor *visit, void *context)
{
    drmModeRes *resources = drmModeGetResources(card);
    for (int i = 0; resources && i < resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnectorCurrent(card, resources->connectors[i]);
        if (connector)
            visit(context, card, connector);
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(resources);
}
