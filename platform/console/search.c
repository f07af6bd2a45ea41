#include "search.h"

#include <string.h>

/* Adds the framebuffer's failure to DRM's, unless no cable or no permission explains both. */
static void merge_failures(DisplayFailure *drm, const DisplayFailure *fbdev)
{
    if (drm->fault == DISPLAY_UNPLUGGED && fbdev->fault != DISPLAY_UNSUITABLE)
        return;
    if (drm->fault == DISPLAY_DENIED && fbdev->fault == DISPLAY_DENIED)
        return;
    Error first = drm->error;
    error_set(&drm->error, "drm: %s; fbdev: %s", first.text, fbdev->error.text);
    if (fbdev->fault > drm->fault)
        drm->fault = fbdev->fault;
}

DisplayRequest search_request(const PlatformConfig *config)
{
    /* A connector's name is no path, so --device takes one too. */
    const bool names_screen =
        config->device && !strchr(config->device, '/') && strchr(config->device, '-');
    return (DisplayRequest){.device = names_screen ? NULL : config->device,
                            .screen = names_screen ? config->device : config->screen,
                            .width = config->width,
                            .height = config->height};
}

Display *search_display(const PlatformConfig *config, SearchTerms terms, DisplayFailure *failure)
{
    DisplayRequest request = search_request(config);
    request.takes_any = terms.takes_any;
    const DisplayDriver *first = config->backend == BACKEND_FBDEV ? &FBDEV_DRIVER : &DRM_DRIVER;
    *failure = (DisplayFailure){0};
    Display *display = first->open(&request, failure);
    if (display) {
        *failure = (DisplayFailure){0};
        return display;
    }
    /* Under another master a framebuffer would be drawn on unseen. */
    if (config->backend != BACKEND_AUTO || failure->fault == DISPLAY_TAKEN)
        return NULL;
    if (request.screen && failure->fault != DISPLAY_ABSENT)
        return NULL;

    DisplayFailure second = {0};
    request.skip_emulated = failure->fault == DISPLAY_UNPLUGGED;
    request.awaits_drm = terms.awaits_drm;
    display = FBDEV_DRIVER.open(&request, &second);
    if (!display && !terms.awaits_drm)
        merge_failures(failure, &second);
    return display;
}
