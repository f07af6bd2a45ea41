/* What a connector's type and properties say about the screen behind it. */
#ifndef CUB3D_PLATFORM_DRM_CONNECTOR_H
#define CUB3D_PLATFORM_DRM_CONNECTOR_H

#include <xf86drmMode.h>

#include "cub3d/platform/platform.h"

/* The later, the likelier that a person is looking at it. A laptop's panel says that it is
 * connected even under a shut lid, and a television's socket cannot tell at all. */
typedef enum { SCREEN_ANALOGUE_TELEVISION, SCREEN_BUILT_IN, SCREEN_PLUGGED_IN } ScreenKind;

typedef struct {
    Rotation rotation;    /* from the panel's mounting and the kernel's video= option */
    bool is_headset;      /* or another screen that the kernel keeps its console off */
    bool keeps_shapes;    /* it shows any mode with square pixels, between bars if need be */
    bool link_has_failed; /* the mode must be set again */
    uint32_t model;       /* as in ScreenIdentity */
    uint64_t edid_hash;   /* 0 without one */
} ConnectorFacts;

/* As the kernel's video= option spells it: "HDMI-A-1". */
void connector_name(const drmModeConnector *connector, char out[SCREEN_NAME_CAPACITY]);
bool connector_is_named(const drmModeConnector *connector, const char *name);

ScreenKind connector_kind(const drmModeConnector *connector);
bool connector_carries_sound(const drmModeConnector *connector);

/* Does not probe. */
ConnectorFacts connector_facts(int card, const drmModeConnector *connector);

typedef void ConnectorVisitor(void *context, int card, const drmModeConnector *connector);

/* Visits a card's connectors as they were last probed. */
void connector_each(int card, ConnectorVisitor *visit, void *context);

#endif
