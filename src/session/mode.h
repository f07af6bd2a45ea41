/* A mode is what has the screen and the controls for now. It works on the session's parts, which
 * own their state, and says which mode comes next. */
#ifndef CUB3D_SESSION_MODE_H
#define CUB3D_SESSION_MODE_H

#include "cabinet.h"
#include "listener.h"
#include "records.h"
#include "saves.h"
#include "title.h"

typedef enum {
    MODE_SAME, /* stay */
    MODE_PLAY,
    MODE_MAP,
    MODE_MENU,
    MODE_ATTRACT,
    MODE_TURN_END, /* from here on, nothing interrupts them */
    MODE_SET_UP,
    MODE_EDIT,
    MODE_QUIT,
    MODE_COUNT,
} ModeId;

typedef enum { SET_UP_CONTROLLER, SET_UP_TOUCH } SetUpSubject;

/* All zero stays. */
typedef struct {
    ModeId mode;
    MenuScreen screen;   /* which MODE_MENU and MODE_ATTRACT open on */
    SetUpSubject set_up; /* for MODE_SET_UP */
} Transition;

/* A row for each SessionKind. */
typedef struct {
    Transition first;
    Transition after_game; /* when it is finished or given up */
    Transition on_escape;  /* from play */
    bool has_title;        /* or an attract loop */
    bool has_saves, has_cabinet;
    bool is_one_try; /* winning or losing leads straight to `after_game` */
    bool powers_off;
} SessionRules;

/* All borrowed, for the session's life. */
typedef struct {
    const SessionConfig *config;
    const SessionRules *rules;
    LocalPlayer *player;
    Listener *listener;
    Playthrough *playthrough;
    Saves *saves;
    Records *records;
    Title *title;
    Cabinet *cabinet; /* NULL unless the rules have one */
} Parts;

typedef struct {
    bool is_moving, is_steered, is_attracting; /* as in SessionStatus */
    bool is_playing;                           /* the HUD shows, and so do captions */
    bool wants_ticks;                          /* though it is still */
} ModeStatus;

/* `state` is `state_size` bytes, zeroed at first and kept for the session's life. All but `enter`,
 * `handle` and `draw` may be NULL. */
typedef struct {
    size_t state_size;
    /* Only for the mode that a session starts in. */
    bool (*open)(void *state, const Parts *parts, Error *error);
    /* When the session finishes: stores and frees what it holds, which may be nothing. */
    void (*close)(void *state, const Parts *parts);
    /* `from` is how the mode before was entered, and so is the way back to it. */
    void (*enter)(void *state, const Parts *parts, Transition how, Transition from);
    /* Takes from the controls what has come of an event, or with NULL, of time passing. */
    Transition (*handle)(void *state, const Parts *parts, const InputEvent *event);
    Transition (*tick)(void *state, const Parts *parts);
    View (*draw)(void *state, const Parts *parts, const SessionFrame *frame);
    ModeStatus (*status)(const void *state, const Parts *parts);
} Mode;

extern const Mode PLAY_MODE, MAP_MODE, MENU_MODE, ATTRACT_MODE, TURN_END_MODE, SET_UP_MODE,
    EDIT_MODE;

static inline Transition go_to(ModeId mode)
{
    return (Transition){.mode = mode};
}

static inline Transition go_to_menu(MenuScreen screen)
{
    return (Transition){.mode = MODE_MENU, .screen = screen};
}

#endif
