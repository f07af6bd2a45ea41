/* The guided test of `cub3d doctor --try`: patterns and tones with a question each, then the
 * controls. A question that nobody answers passes by itself. */
#ifndef CUB3D_UI_CHECKUP_H
#define CUB3D_UI_CHECKUP_H

#include <stdio.h>

#include "cub3d/base/input.h"
#include "cub3d/base/surface.h"
#include "cub3d/base/text.h"
#include "cub3d/ui/canvas.h"

typedef struct Checkup Checkup;

typedef enum { CHECKUP_SILENT, CHECKUP_TONE_LEFT, CHECKUP_TONE_RIGHT } CheckupTone;

Checkup *checkup_create(Error *error);
void checkup_destroy(Checkup *checkup);

void checkup_handle(Checkup *checkup, const InputEvent *event);
void checkup_advance(Checkup *checkup, float seconds);

/* `rotation` is the picture's on the display, which later touches are turned by. */
void checkup_draw(Checkup *checkup, Canvas *canvas, Rotation rotation);

bool checkup_is_over(const Checkup *checkup);
CheckupTone checkup_tone(const Checkup *checkup);

/* Writes the answers, and the kinds of device that were used; never which keys. */
void checkup_write(const Checkup *checkup, FILE *out);

/* Copies the doctor's text without what may tell who wrote it: the `home` folder, which may be
 * NULL, and serial numbers and addresses in the names of devices. */
void checkup_write_anonymously(Span text, const char *home, FILE *out);

#endif
