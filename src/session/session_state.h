/* The inside of a Session, and the calls between the files that share it. */
#ifndef CUB3D_SESSION_SESSION_STATE_H
#define CUB3D_SESSION_SESSION_STATE_H

#include "archive.h"
#include "cub3d/base/file.h"
#include "cub3d/base/log.h"
#include "cub3d/controls/controls.h"
#include "cub3d/present/sheet.h"
#include "cub3d/session/session.h"
#include "cub3d/ui/maps.h"
#include "cub3d/ui/menu.h"

typedef enum { MODE_PLAY, MODE_MAP, MODE_MENU } Mode;

typedef struct {
    Scores scores;
    Replay *demo; /* NULL pans slowly instead */
    ReplayCursor cursor;
    char next_demo[PATH_CAPACITY]; /* empty: the first scene */
    LogMemory skipped;             /* each round meets the same broken files */
    int64_t idle_ticks;
    int32_t unlocked_ticks;
    char typed[OPERATOR_CODE_LIMIT]; /* the latest keys, newest last */
} Kiosk;

struct Session {
    SessionConfig config;
    Level *level;
    char first_scene[PATH_CAPACITY];
    GameOptions first_options;
    ReplayCursor cursor;
    Summary run; /* of the levels before this one */
    Kiosk kiosk;

    Mode mode;
    MenuScreen screen;      /* in MODE_MENU */
    int32_t screen_ticks;   /* since the mode or screen began */
    int32_t outcome_ticks;  /* since the game was won or lost */
    uint32_t heard_tick;    /* the last of the game's whose events were played */
    bool is_over, is_stale; /* stale: the picture has changed since it was drawn */
    bool shows_minimap, shows_stats, wants_screenshot;
    bool menu_repeats; /* a direction is held */

    Controls *controls;
    Archive *archive;
    Canvas *canvas;
    Menu *menu;
    Maps *maps;
    Notices notices;
    Sheet backdrop, logo;
};

/* stage.c: which game is loaded. Each that can fail says why on screen and leaves the old one. */
bool stage_enter(Session *session, const char *path, const GameOptions *options);
bool stage_restart(Session *session, const GameOptions *options);
bool stage_enter_first(Session *session, const GameOptions *options);
bool stage_restore(Session *session, SaveSlot slot);
void stage_save(Session *session, SaveSlot slot);

/* flow.c: which screen follows which. */
void flow_set_mode(Session *session, Mode mode);
void flow_show(Session *session, MenuScreen screen);
void flow_show_scores(Session *session, int32_t new_place);
void flow_begin_level(Session *session);
void flow_follow_outcome(Session *session);
void flow_choose(Session *session, const MenuResult *result);
void flow_save_automatically(Session *session);
void flow_load(Session *session, SaveSlot slot);

/* session_sound.c: what the mixer is told. */
void session_update_sound(Session *session);
void session_play_menu_cue(Session *session, MenuCue menu_cue);

/* kiosk.c: the attract loop, high scores and the operator's code. */
void kiosk_tick(Session *session);
void kiosk_notice_input(Session *session, const InputEvent *event, bool is_deliberate);
void kiosk_end_game(Session *session);
void kiosk_enter_score(Session *session);
bool kiosk_is_attracting(const Session *session);
bool kiosk_wants_sleep(const Session *session);

static inline bool session_shows(const Session *session, MenuScreen screen)
{
    return session->mode == MODE_MENU && session->screen == screen;
}

/* Whether the world shows, if only behind a menu. */
static inline bool session_shows_world(const Session *session)
{
    return session->mode != MODE_MENU || menu_lies_over_world(session->screen);
}

static inline bool session_is_unlocked(const Session *session)
{
    return !session->config.is_kiosk || session->kiosk.unlocked_ticks > 0;
}

static inline int32_t session_setting(const Session *session, SettingId id)
{
    return session->config.settings->values[id];
}

#endif
