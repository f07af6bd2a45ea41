#include "outlet.h"

#include "control.h"
#include "cub3d/base/array.h"

/* Places in an ELD, as the HD Audio specification lays it out. */
enum { ELD_VERSION = 0, ELD_FORMAT_COUNT = 5, ELD_MODEL_START = 16, ELD_MODEL_END = 20 };

/* False if the device has no ELD, and so is no HDMI socket. */
static bool read_sink(snd_ctl_t *card, Outlet *outlet)
{
    const ControlValue eld =
        control_read(card, "iface=PCM,name='ELD',device=%d", outlet->pcm_number);
    if (!eld.exists)
        return false;
    ControlValue jack =
        control_read(card, "iface=CARD,name='HDMI/DP,pcm=%d Jack'", outlet->pcm_number);
    if (!jack.exists)
        jack = control_read(card, "iface=CARD,name='HDMI Jack'");

    if (jack.is_lowest)
        outlet->sink = SINK_NONE;
    else if (eld.bytes[ELD_VERSION] != 0)
        outlet->sink = eld.bytes[ELD_FORMAT_COUNT] >> 4 ? SINK_PRESENT : SINK_WITHOUT_SPEAKERS;
    else
        outlet->sink = jack.exists ? SINK_PRESENT : SINK_UNKNOWN;
    outlet->model = 0;
    for (int32_t i = ELD_MODEL_START; i < ELD_MODEL_END; i++)
        outlet->model = outlet->model << 8 | eld.bytes[i];
    return true;
}

/* "sysdefault" is a card's first device, and converts to whatever that takes. A Pi's HDMI takes
 * only IEC958 subframes, which neither "hw" nor "plughw" makes. */
static void list_devices(OutletList *list, snd_ctl_t *card, Outlet outlet)
{
    outlet.pcm_number = -1;
    while (snd_ctl_pcm_next_device(card, &outlet.pcm_number) == 0 && outlet.pcm_number >= 0) {
        outlet.is_hdmi = read_sink(card, &outlet);
        if (outlet.pcm_number == 0)
            snprintf(outlet.device, sizeof outlet.device, "sysdefault:CARD=%s", outlet.card_id);
        else
            snprintf(outlet.device, sizeof outlet.device, "hdmi:CARD=%s,DEV=%d", outlet.card_id,
                     (int)outlet.hdmi_index);
        if ((outlet.is_hdmi || outlet.pcm_number == 0) && list->count < MOST_OUTLETS)
            list->outlets[list->count++] = outlet;
        outlet.hdmi_index += outlet.is_hdmi;
    }
}

static void list_card(OutletList *list, int number)
{
    snd_ctl_t *card = control_open(number);
    if (!card)
        return;
    snd_ctl_card_info_t *info = NULL;
    if (snd_ctl_card_info_malloc(&info) == 0 && snd_ctl_card_info(card, info) == 0) {
        Outlet outlet = {.card_number = number};
        snprintf(outlet.card_id, sizeof outlet.card_id, "%s", snd_ctl_card_info_get_id(info));
        snprintf(outlet.title, sizeof outlet.title, "%s", snd_ctl_card_info_get_name(info));
        list_devices(list, card, outlet);
    }
    snd_ctl_card_info_free(info);
    snd_ctl_close(card);
}

void outlet_list(OutletList *list)
{
    list->count = 0;
    for (int number = -1; snd_card_next(&number) == 0 && number >= 0;)
        list_card(list, number);
}

/* alsa-lib has "hdmi" names only for the drivers that it knows, which leaves out Intel's newer
 * ones. This does what those names do. */
static int open_by_number(snd_pcm_t **pcm, snd_ctl_t *card, Outlet *outlet,
                          int32_t latency_milliseconds)
{
    char name[OUTLET_NAME_CAPACITY];
    snprintf(name, sizeof name, "iface=MIXER,name='IEC958 Playback Switch',index=%d",
             (int)outlet->hdmi_index);
    if (outlet->sink == SINK_PRESENT)
        control_switch_on(card, name);
    snprintf(outlet->device, sizeof outlet->device, "plughw:CARD=%s,DEV=%d", outlet->card_id,
             outlet->pcm_number);
    return card_open(pcm, outlet->device, latency_milliseconds);
}

int outlet_open(snd_pcm_t **pcm, Outlet *outlet, int32_t latency_milliseconds)
{
    int result = card_open(pcm, outlet->device, latency_milliseconds);
    snd_ctl_t *card = outlet->is_hdmi ? control_open(outlet->card_number) : NULL;
    if (!card)
        return result;
    if (result == -ENOENT && outlet->pcm_number > 0)
        result = open_by_number(pcm, card, outlet, latency_milliseconds);
    read_sink(card, outlet);
    snd_ctl_close(card);
    return result;
}

const char *outlet_muted_by(const Outlet *outlet)
{
    /* The last two count only on a card with neither of the first, since on others the driver
     * switches between them. */
    static const char *const NAMES[] = {"Master", "PCM", "Speaker", "Headphone"};
    enum { GENERAL_COUNT = 2 };
    snd_ctl_t *card = outlet->pcm_number == 0 ? control_open(outlet->card_number) : NULL;
    if (!card)
        return NULL;
    const char *culprit = NULL;
    bool has_control = false;
    for (int32_t i = 0; i < ARRAY_COUNT(NAMES) && !culprit && (i < GENERAL_COUNT || !has_control);
         i++) {
        const ControlValue on =
            control_read(card, "iface=MIXER,name='%s Playback Switch'", NAMES[i]);
        const ControlValue level =
            control_read(card, "iface=MIXER,name='%s Playback Volume'", NAMES[i]);
        has_control |= on.exists || level.exists;
        if (on.is_lowest || level.is_lowest)
            culprit = NAMES[i];
    }
    snd_ctl_close(card);
    return culprit;
}
