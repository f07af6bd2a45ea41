/* A card's controls, named as amixer names them: "iface=PCM,name='ELD',device=3". */
#ifndef CUB3D_PLATFORM_ALSA_CONTROL_H
#define CUB3D_PLATFORM_ALSA_CONTROL_H

#include <alsa/asoundlib.h>
#include <stdbool.h>
#include <stdint.h>

#include "cub3d/base/error.h"

enum { CONTROL_BYTES = 32 };

typedef struct {
    bool exists;
    bool is_lowest; /* a switch that is off, or a volume at its least, in every channel */
    uint8_t bytes[CONTROL_BYTES]; /* the first of a control that holds bytes; else zeros */
} ControlValue;

/* NULL for a card that has gone, or that this user may not use. Close it with snd_ctl_close. */
snd_ctl_t *control_open(int card_number);

ControlValue control_read(snd_ctl_t *card, const char *format, ...) PRINTF_LIKE(2, 3);

/* Does nothing if there is no such switch. */
void control_switch_on(snd_ctl_t *card, const char *name);

#endif
