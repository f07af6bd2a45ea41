/* The doctor's view of sound. Its verdict comes from the search that play uses. */
#include <unistd.h>

#include "cub3d/platform/sound.h"
#include "cub3d/platform/survey.h"
#include "route.h"

static const char *describe_state(const Outlet *outlet, int result, const char *muted_by)
{
    if (outlet->is_hdmi && outlet->sink == SINK_NONE)
        return "nothing that plays sound is plugged into this HDMI port";
    if (result < 0)
        return card_explain(result);
    if (outlet->is_hdmi && outlet->sink == SINK_WITHOUT_SPEAKERS)
        return "the screen on this HDMI port has no speakers";
    return muted_by ? "muted" : "ready";
}

static void describe_outlet(Outlet *outlet, FILE *out)
{
    snd_pcm_t *pcm;
    const int result = outlet_open(&pcm, outlet, CARD_LATENCY_MILLISECONDS);
    if (result == 0)
        snd_pcm_close(pcm);
    const char *muted_by = outlet_muted_by(outlet);
    survey_line(out, 1, "%s (%s%s): %s", outlet->device, outlet->title,
                outlet->is_hdmi ? ", HDMI" : "", describe_state(outlet, result, muted_by));
    if (muted_by)
        survey_line(out, 2,
                    "run `amixer -c %s sset %s 80%% unmute`, then `sudo alsactl store` to keep it; "
                    "both come with `sudo apt install alsa-utils`",
                    outlet->card_id, muted_by);
}

/* alsa-lib passes over a card that it may not open, as if there were none. */
static bool is_forbidden(void)
{
    return access("/dev/snd/controlC0", R_OK | W_OK) != 0 && errno == EACCES;
}

void speaker_survey(const char *device, const ScreenIdentity *screen, FILE *out)
{
    fputs("Sound\n", out);
    card_hush_library();
    OutletList list;
    outlet_list(&list);
    for (int32_t i = 0; i < list.count; i++)
        describe_outlet(&list.outlets[i], out);
    SoundRoute route;
    const int result =
        route_open(&route, &(RouteRequest){device, *screen, CARD_LATENCY_MILLISECONDS});
    if (result == 0) {
        survey_line(out, 1, "play would use %s", route.device);
        snd_pcm_close(route.pcm);
    } else if (list.count > 0) {
        survey_line(out, 1, "play would be silent: %s: %s", route.device, card_explain(result));
    } else if (is_forbidden()) {
        survey_line(out, 1,
                    "play would be silent: run `sudo usermod -aG audio $USER`, then log in again");
    } else {
        survey_line(out, 1, "play would be silent: there is no sound card");
    }
    if (list.count > 1 || (list.count > 0 && result < 0))
        survey_line(out, 1, "to choose, put `sound-device = NAME` under [sound] in the settings");
    snd_config_update_free_global();
}
