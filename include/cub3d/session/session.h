/* One run of the game, from the title to quitting: input and ticks go in, Views come out. */
#ifndef CUB3D_SESSION_SESSION_H
#define CUB3D_SESSION_SESSION_H

#include "cub3d/audio/mixer.h"
#include "cub3d/base/input.h"
#include "cub3d/base/surface.h"
#include "cub3d/game/summary.h"
#include "cub3d/present/level.h"
#include "cub3d/store/recorder.h"
#include "cub3d/store/replay.h"
#include "cub3d/store/settings.h"
#include "cub3d/ui/hud.h"

typedef struct Session Session;

typedef enum {
    SESSION_SCENE,   /* opens in play, and ends with the last level */
    SESSION_TITLE,   /* opens on a title screen, and goes back to it */
    SESSION_CONSOLE, /* the same, where quitting switches the machine off */
    SESSION_CABINET, /* an attract loop, and a turn for each visitor */
    SESSION_ATTEMPT, /* one try at one scene, to replay or to record */
    SESSION_EDITOR,
    SESSION_KIND_COUNT,
} SessionKind;

enum { OPERATOR_CODE_LIMIT = 32 }; /* characters */

/* Every pointer is borrowed for the session's life, and all but `settings` may be NULL. */
typedef struct {
    SessionKind kind;
    SceneOptions scene_options;
    Settings *settings;
    Mixer *mixer;
    const char *settings_path; /* where the menus save them */
    const char *state_folder;  /* for saves, scores and drafts */
    const char *scenes_folder; /* whose scenes the title offers */
    const char *edited_path;   /* for SESSION_EDITOR */
    const Replay *replay;      /* plays instead of the player, and ends the session */
    Recorder *recorder;        /* takes the player's actions */
    const char *operator_code; /* typed on a cabinet, it unlocks it for a minute */
    bool is_campaign;          /* the first level is the bundled campaign's */
    bool continues;            /* from the latest save; it is an error if there is none */
    bool has_person;           /* someone can answer a screen that waits */
    bool no_automatic_saves;
    bool world_only;
    float fov; /* degrees; 0 follows the settings */
} SessionConfig;

typedef struct {
    bool is_over;
    bool is_moving;     /* the world is in play, not still behind a menu or a map */
    bool is_steered;    /* by the player, so that a mouse turns the view rather than points */
    bool wants_frame;   /* the picture has changed, or is moving */
    bool wants_ticks;   /* false while nothing happens without input */
    bool is_attracting; /* a cabinet that nobody is playing */
    bool wants_sleep;   /* a cabinet that nobody has touched for long */
    bool is_unlocked;   /* the user may quit and switch consoles */
} SessionStatus;

typedef struct {
    int32_t width, height; /* of the upright picture, as rendered */
    Rotation rotation;     /* of that picture on the display */
    float margin;          /* percent of each side that text keeps clear of */
    float render_share;    /* of the display's side; 0 counts as 1 */
    float fraction;        /* of a tick, since the last */
    TextGrid *grid;        /* on a terminal; else NULL */
    const FrameStats *stats;
} SessionFrame;

/* Takes the first level, even when it fails. The editor has none, and it may be bare where the
 * campaign opens on its title or continues. */
Session *session_create(const SessionConfig *config, Level *level, Error *error);

/* Stores the game, the score and the settings, and waits for the disk. It says nothing, so it can
 * come before the screen is given back. Only session_destroy and the two getters may follow. */
void session_finish(Session *session);

/* Finishes, if that has not been done, and logs whatever could not be stored. */
void session_destroy(Session *session);

void session_handle(Session *session, const InputEvent *event);

/* Call on each turn of the loop, with the time on the events' clock. */
void session_poll(Session *session, int64_t now_us);

/* Lets a sixtieth of a second pass. */
void session_tick(Session *session);

SessionStatus session_status(const Session *session);

/* What to draw. It lasts until the next call on the session. */
View session_view(Session *session, const SessionFrame *frame);

/* Tells of the frame that the player now sees, by which touches are placed. */
void session_note_shown(Session *session, const SessionFrame *frame);

/* The game now loaded, even behind the title; NULL only in the editor. */
const Game *session_game(const Session *session);

/* The totals of the levels before it. */
const Summary *session_earlier(const Session *session);

/* Reads the scene again, keeping the player's place if it is still floor. If it is refused, the old
 * one stays, and the fault is on screen until it is mended. */
void session_reload(Session *session);

/* Shows a message, or a scene's faults, for a moment. */
void session_notify(Session *session, const char *text);
void session_show_warnings(Session *session, const Diagnostics *diagnostics);

/* Whether the player has asked for a screenshot since the last call. */
bool session_take_screenshot_request(Session *session);

#endif
