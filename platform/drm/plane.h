/* An output's primary plane, and atomic commits to it. */
#ifndef CUB3D_PLATFORM_DRM_PLANE_H
#define CUB3D_PLATFORM_DRM_PLANE_H

#include "output.h"
#include "property.h"

typedef enum {
    PLANE_FB_ID,
    PLANE_CRTC_ID,
    PLANE_SRC_X,
    PLANE_SRC_Y,
    PLANE_SRC_W,
    PLANE_SRC_H,
    PLANE_CRTC_X,
    PLANE_CRTC_Y,
    PLANE_CRTC_W,
    PLANE_CRTC_H,
    PLANE_SCALING_FILTER, /* this and the next are optional */
    PLANE_ROTATION,
    PLANE_TYPE,
    PLANE_PROPERTY_COUNT
} PlaneProperty;

typedef struct {
    drmModePlane *details; /* NULL where the driver shows none */
    Property properties[PLANE_PROPERTY_COUNT];
    bool atomic;
    uint64_t nearest_filter; /* 0, the default filter, where there is none */
} DrmPlane;

/* A frame: the top left corner of a buffer, which the plane stretches over the whole mode. So a
 * change of size needs no new buffer. */
typedef struct {
    uint32_t framebuffer;
    int32_t width, height;
} PlaneFrame;

/* Cannot fail: where no plane is found, it is not atomic and takes any format. */
void plane_open(DrmPlane *plane, const DrmOutput *output);
void plane_close(DrmPlane *plane);

/* True also where the driver does not say. */
bool plane_takes_format(const DrmPlane *plane, uint32_t fourcc);

/* The text console may have had the plane turn the picture, which is turned already. */
void plane_clear_rotation(const DrmPlane *plane, const DrmOutput *output);

/* As drmModeAtomicCommit. Only for an atomic plane. */
int plane_commit(const DrmPlane *plane, const DrmOutput *output, PlaneFrame frame, uint32_t flags,
                 void *event_context);

#endif
