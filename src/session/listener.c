#include "listener.h"

#include <stdlib.h>

#include "cub3d/audio/hearing.h"

struct Listener {
    Mixer *mixer;
    const Settings *settings;
    uint32_t heard_tick; /* the last of the game's whose events were played */
};

Listener *listener_create(const SessionConfig *config, Error *error)
{
    Listener *listener = malloc(sizeof *listener);
    if (listener)
        *listener = (Listener){.mixer = config->mixer, .settings = config->settings};
    else
        error_no_memory(error);
    return listener;
}

void listener_destroy(Listener *listener)
{
    free(listener);
}

void listener_follow(Listener *listener, const Game *game, bool is_running)
{
    if (!listener->mixer || !game)
        return;
    const int32_t *values = listener->settings->values;
    const Soundscape soundscape = is_running ? hearing_soundscape(game) : hearing_interlude(game);
    mixer_set_soundscape(listener->mixer, &soundscape,
                         (Volumes){values[SETTING_MASTER_VOLUME], values[SETTING_EFFECTS_VOLUME],
                                   values[SETTING_MUSIC_VOLUME]});
    if (game->tick != listener->heard_tick)
        hearing_play_tick(game, listener->mixer);
    listener->heard_tick = game->tick;
}

void listener_play_menu_cue(Listener *listener, const Game *game, MenuCue menu_cue)
{
    static const SignalEffect SIGNALS[] = {[MENU_CUE_MOVE] = SIGNAL_MENU_MOVE,
                                           [MENU_CUE_ACCEPT] = SIGNAL_MENU_ACCEPT,
                                           [MENU_CUE_BACK] = SIGNAL_MENU_BACK};
    if (!listener->mixer || menu_cue == MENU_CUE_NONE)
        return;
    const Cue cue = hearing_signal(game, SIGNALS[menu_cue]);
    mixer_play(listener->mixer, &cue);
}
