/* A display in plain memory with no input, always ready for a frame. */
#include <stdlib.h>

#include "cub3d/platform/backend.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };

typedef struct {
    Platform platform;
    Surface surface;
} Dummy;

static void dummy_close(Platform *platform)
{
    Dummy *dummy = (Dummy *)platform;
    free(dummy->surface.pixels);
    free(dummy);
}

static bool dummy_wait(Platform *platform, bool want_frame, int32_t timeout_ms, Error *error)
{
    (void)platform, (void)want_frame, (void)timeout_ms, (void)error;
    return true;
}

static bool dummy_begin_frame(Platform *platform, int32_t width, int32_t height, Surface *surface)
{
    (void)width, (void)height;
    *surface = ((Dummy *)platform)->surface;
    return true;
}

static void dummy_present(Platform *platform, const TextGrid *grid)
{
    (void)platform, (void)grid;
}

static const Backend DUMMY_BACKEND = {
    .close = dummy_close,
    .wait = dummy_wait,
    .begin_frame = dummy_begin_frame,
    .present = dummy_present,
};

Platform *dummy_open(const PlatformConfig *config, Error *error)
{
    const Surface surface =
        surface_allocate(config->width > 0 ? config->width : DEFAULT_WIDTH,
                         config->height > 0 ? config->height : DEFAULT_HEIGHT, PIXEL_XRGB8888);
    Dummy *dummy = malloc(sizeof *dummy);
    if (!dummy || !surface.pixels) {
        free(dummy);
        free(surface.pixels);
        error_no_memory(error);
        return NULL;
    }
    PlatformStatus status = {
        .backend = BACKEND_DUMMY,
        .width = surface.width,
        .height = surface.height,
        .visible = true,
        .frame_due = true,
        .needs_redraw = true,
    };
    *dummy = (Dummy){.platform = {&DUMMY_BACKEND, status}, .surface = surface};
    return &dummy->platform;
}
