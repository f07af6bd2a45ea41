/* The places where sound can come out: each card's main output, and its HDMI and DisplayPort
 * sockets. Failures are negative error numbers, as in alsa-lib. */
#ifndef CUB3D_PLATFORM_ALSA_OUTLET_H
#define CUB3D_PLATFORM_ALSA_OUTLET_H

#include <stdbool.h>

#include "card.h"

enum { OUTLET_NAME_CAPACITY = 96, CARD_ID_CAPACITY = 32, MOST_OUTLETS = 48 };

/* What is on an HDMI socket, by its jack and by its ELD, the driver's digest of the EDID. */
typedef enum {
    SINK_UNKNOWN, /* a Pi finds out only when the device is opened */
    SINK_NONE,
    SINK_WITHOUT_SPEAKERS,
    SINK_PRESENT,
} Sink;

typedef struct {
    char device[OUTLET_NAME_CAPACITY]; /* the name to open */
    char title[OUTLET_NAME_CAPACITY];  /* the card's */
    char card_id[CARD_ID_CAPACITY];
    int card_number, pcm_number;
    bool is_hdmi;
    int32_t hdmi_index; /* on its card, from 0 */
    Sink sink;
    uint32_t model; /* of the screen, as in ScreenIdentity */
} Outlet;

typedef struct {
    Outlet outlets[MOST_OUTLETS];
    int32_t count;
} OutletList;

/* In the order of the cards that this user may use. Opens no stream. */
void outlet_list(OutletList *list);

/* As card_open. It may change the name to one that works, and renews `sink` and `model`. */
int outlet_open(snd_pcm_t **pcm, Outlet *outlet, int32_t latency_milliseconds);

/* The name of the mixer's control that silences it, such as "Master", or NULL. */
const char *outlet_muted_by(const Outlet *outlet);

#endif
