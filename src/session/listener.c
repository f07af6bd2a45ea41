#include "listener.h"

#include <stdlib.h>

#include "cub3d/audio/hearing.h"

struct Listener {
    Mixer *mixer;
    const Settings *settings;
    LocalPlayer *player;
    const Scene *scene; /* the last one met; only compared, as it may be gone */
    uint64_t scene_hash;
    uint64_t sounds;     /* the fingerprint of the mixer's bank */
    uint32_t heard_tick; /* the last of the game's whose events were played */
};

Listener *listener_create(const SessionConfig *config, LocalPlayer *player, Error *error)
{
    Listener *listener = malloc(sizeof *listener);
    if (listener)
        *listener =
            (Listener){.mixer = config->mixer, .settings = config->settings, .player = player};
    else
        error_no_memory(error);
    return listener;
}

void listener_destroy(Listener *listener)
{
    free(listener);
}

static void warn(void *player, const Error *warning)
{
    local_player_report(player, NOTICE_WARNING, warning);
}

/* An edit that leaves the sounds alone leaves the music playing. */
static void follow_scene(Listener *listener, const Scene *scene)
{
    if (scene == listener->scene && scene->hash == listener->scene_hash)
        return;
    listener->scene = scene;
    listener->scene_hash = scene->hash;
    const uint64_t sounds = sound_bank_fingerprint(scene);
    if (sounds == listener->sounds)
        return;
    listener->sounds = sounds;
    SoundBank *bank = sounds ? sound_bank_create(scene, warn, listener->player) : NULL;
    if (listener->mixer)
        mixer_set_bank(listener->mixer, bank);
    else
        sound_bank_destroy(bank);
}

void listener_follow(Listener *listener, const Game *game, bool is_running)
{
    if (game)
        follow_scene(listener, game->scene);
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
