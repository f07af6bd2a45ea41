#include "plane.h"

#include <errno.h>
#include <xf86drm.h>

enum { SOURCE_FRACTION_BITS = 16 };

static const char *const PROPERTY_NAMES[PLANE_PROPERTY_COUNT] = {
    [PLANE_FB_ID] = "FB_ID",
    [PLANE_CRTC_ID] = "CRTC_ID",
    [PLANE_SRC_X] = "SRC_X",
    [PLANE_SRC_Y] = "SRC_Y",
    [PLANE_SRC_W] = "SRC_W",
    [PLANE_SRC_H] = "SRC_H",
    [PLANE_CRTC_X] = "CRTC_X",
    [PLANE_CRTC_Y] = "CRTC_Y",
    [PLANE_CRTC_W] = "CRTC_W",
    [PLANE_CRTC_H] = "CRTC_H",
    [PLANE_SCALING_FILTER] = "SCALING_FILTER",
    [PLANE_ROTATION] = "rotation",
    [PLANE_TYPE] = "type",
};

/* Whether it is a primary plane that our CRTC has, or could have. */
static bool examine(DrmPlane *plane, const DrmOutput *output, uint32_t id)
{
    drmModePlane *details = plane->details = drmModeGetPlane(output->card, id);
    if (!details || !(details->possible_crtcs >> output->crtc_index & 1) ||
        (details->crtc_id != 0 && details->crtc_id != output->crtc))
        return false;
    property_find(output->card, id, DRM_MODE_OBJECT_PLANE, PROPERTY_NAMES, PLANE_PROPERTY_COUNT,
                  plane->properties);
    return plane->properties[PLANE_TYPE].value == DRM_PLANE_TYPE_PRIMARY;
}

void plane_open(DrmPlane *plane, const DrmOutput *output)
{
    *plane = (DrmPlane){0};
    drmSetClientCap(output->card, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
    bool atomic = drmSetClientCap(output->card, DRM_CLIENT_CAP_ATOMIC, 1) == 0;
    drmModePlaneRes *list = drmModeGetPlaneResources(output->card);
    for (uint32_t i = 0; list && i < list->count_planes; i++) {
        DrmPlane candidate = {.atomic = atomic};
        if (examine(&candidate, output, list->planes[i]) &&
            (!plane->details || candidate.details->crtc_id == output->crtc)) {
            plane_close(plane);
            *plane = candidate;
        } else {
            plane_close(&candidate);
        }
    }
    drmModeFreePlaneResources(list);
    property_enum_value(output->card, plane->properties[PLANE_SCALING_FILTER].id,
                        "Nearest Neighbor", &plane->nearest_filter);
}

void plane_close(DrmPlane *plane)
{
    drmModeFreePlane(plane->details);
}

bool plane_takes_format(const DrmPlane *plane, uint32_t fourcc)
{
    for (uint32_t i = 0; plane->details && i < plane->details->count_formats; i++) {
        if (plane->details->formats[i] == fourcc)
            return true;
    }
    return !plane->details;
}

void plane_clear_rotation(const DrmPlane *plane, const DrmOutput *output)
{
    Property rotation = plane->properties[PLANE_ROTATION];
    if (rotation.id != 0 && rotation.value != DRM_MODE_ROTATE_0)
        drmModeObjectSetProperty(output->card, plane->details->plane_id, DRM_MODE_OBJECT_PLANE,
                                 rotation.id, DRM_MODE_ROTATE_0);
}

int plane_commit(const DrmPlane *plane, const DrmOutput *output, PlaneFrame frame, uint32_t flags,
                 void *event_context)
{
    const drmModeModeInfo *mode = output->mode;
    /* Whole multiples stay crisp. Any other ratio would shimmer without the default filter. */
    bool is_multiple = mode->hdisplay % frame.width == 0 && mode->vdisplay % frame.height == 0;
    const uint64_t values[] = {
        [PLANE_FB_ID] = frame.framebuffer,
        [PLANE_CRTC_ID] = output->crtc,
        [PLANE_SRC_W] = (uint64_t)frame.width << SOURCE_FRACTION_BITS,
        [PLANE_SRC_H] = (uint64_t)frame.height << SOURCE_FRACTION_BITS,
        [PLANE_CRTC_W] = mode->hdisplay,
        [PLANE_CRTC_H] = mode->vdisplay,
        [PLANE_SCALING_FILTER] =
            is_multiple && frame.width < mode->hdisplay ? plane->nearest_filter : 0,
    };
    drmModeAtomicReq *request = drmModeAtomicAlloc();
    int result = request ? 0 : -ENOMEM;
    for (int32_t i = 0; i <= PLANE_SCALING_FILTER && result >= 0; i++) {
        if (plane->properties[i].id != 0)
            result = drmModeAtomicAddProperty(request, plane->details->plane_id,
                                              plane->properties[i].id, values[i]);
    }
    if (result >= 0)
        result = drmModeAtomicCommit(output->card, request, flags, event_context);
    drmModeAtomicFree(request);
    return result;
}
