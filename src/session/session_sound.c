/* What a session sounds like. Without a mixer, none of this does any work. */
#include "cub3d/audio/hearing.h"
#include "session_state.h"

void session_update_sound(Session *session)
{
    Mixer *mixer = session->config.mixer;
    if (!mixer)
        return;
    const Game *game = session_game(session);
    const bool is_running = session->mode == MODE_PLAY || session_shows(session, SCREEN_DEMO);
    const Soundscape soundscape = is_running ? hearing_soundscape(game) : hearing_interlude(game);
    mixer_set_soundscape(mixer, &soundscape,
                         (Volumes){session_setting(session, SETTING_MASTER_VOLUME),
                                   session_setting(session, SETTING_EFFECTS_VOLUME),
                                   session_setting(session, SETTING_MUSIC_VOLUME)});
    if (game->tick != session->heard_tick)
        hearing_play_tick(game, mixer);
    session->heard_tick = game->tick;
}

void session_play_menu_cue(Session *session, MenuCue menu_cue)
{
    static const SignalEffect SIGNALS[] = {[MENU_CUE_MOVE] = SIGNAL_MENU_MOVE,
                                           [MENU_CUE_ACCEPT] = SIGNAL_MENU_ACCEPT,
                                           [MENU_CUE_BACK] = SIGNAL_MENU_BACK};
    if (!session->config.mixer || menu_cue == MENU_CUE_NONE)
        return;
    const Cue cue = hearing_signal(session_game(session), SIGNALS[menu_cue]);
    mixer_play(session->config.mixer, &cue);
}
