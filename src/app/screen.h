/* Puts a session's frames on the display, at the size and turn that suit it. */
#ifndef CUB3D_APP_SCREEN_H
#define CUB3D_APP_SCREEN_H

#include "cub3d/render/renderer.h"
#include "cub3d/session/session.h"
#include "cub3d/ui/canvas.h"
#include "governor.h"
#include "options.h"

/* Borrows everything but the grid's cells. */
typedef struct {
    Platform *platform;
    Renderer *renderer;
    const Options *options;
    const Settings *settings;
    Governor governor;
    FrameStats stats;
    TextGrid grid;
    int32_t grid_capacity;
    float fraction; /* of the last frame */
} Screen;

Screen screen_start(Platform *platform, Renderer *renderer, const Options *options,
                    const Settings *settings);
void screen_free(Screen *screen);

/* Draws and presents a frame, `fraction` of a tick after the last. False if none is due. */
bool screen_show(Screen *screen, Session *session, float fraction);

typedef void ScreenPainter(void *context, Canvas *canvas, const SessionFrame *frame);

/* The same, at full size, for whatever is painted on the canvas. */
bool screen_show_painting(Screen *screen, Canvas *canvas, ScreenPainter *paint, void *context);

/* The same for a load that is `progress`, 0 to 1, of the way through. */
void screen_show_progress(Screen *screen, float progress);

/* Draws the last frame again into memory, since a display's own is slow to read. The caller frees
 * the image. */
bool screen_capture(Screen *screen, Session *session, Image *image, Error *error);

#endif
