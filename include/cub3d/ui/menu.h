/* Every screen but play itself, as a plain model: input goes in, and a choice comes out. The pages
 * beneath a screen (difficulty, settings, controls) are opened and left by the menu itself. */
#ifndef CUB3D_UI_MENU_H
#define CUB3D_UI_MENU_H

#include "cub3d/controls/menu_input.h"
#include "cub3d/game/summary.h"
#include "cub3d/store/record_file.h"
#include "cub3d/store/save_slots.h"
#include "cub3d/store/scores.h"
#include "cub3d/store/settings.h"
#include "cub3d/ui/canvas.h"
#include "cub3d/ui/prompts.h"

/* Each comment lists the choices that the screen gives. A kiosk has no QUIT and no settings. */
typedef enum {
    SCREEN_TITLE,       /* CONTINUE, NEW_GAME, LOAD, LEVEL, SCENE, the set-ups, QUIT */
    SCREEN_FIRST_START, /* NEXT */
    SCREEN_BRIEFING,    /* RESUME */
    SCREEN_PAUSE,       /* RESUME, MAP, SAVE, LOAD, RESTART, NEW_GAME, the set-ups, TITLE, QUIT */
    SCREEN_TALLY,       /* NEXT */
    SCREEN_GAME_OVER,   /* RESTART, LOAD, TITLE, QUIT */
    SCREEN_ENDING,      /* NEXT */
    SCREEN_TURN_OVER,   /* none */
    SCREEN_INITIALS,    /* INITIALS */
    SCREEN_ATTRACT,     /* START at any button, like the rest: the logo on the backdrop */
    SCREEN_CARD,        /* the controls */
    SCREEN_DEMO,        /* a banner over a replay */
    SCREEN_SCORES,
} MenuScreen;

/* The other screens cover the world with the backdrop, where there is one. */
static inline bool menu_lies_over_world(MenuScreen screen)
{
    return screen == SCREEN_FIRST_START || screen == SCREEN_BRIEFING || screen == SCREEN_PAUSE ||
           screen == SCREEN_TALLY || screen == SCREEN_GAME_OVER || screen == SCREEN_TURN_OVER ||
           screen == SCREEN_DEMO;
}

static inline bool menu_is_attract_screen(MenuScreen screen)
{
    return screen >= SCREEN_ATTRACT;
}

typedef enum {
    CHOICE_NONE,
    CHOICE_CONTINUE,
    CHOICE_NEW_GAME, /* see MenuResult.difficulty */
    CHOICE_RESUME,
    CHOICE_MAP,
    CHOICE_RESTART,
    CHOICE_SAVE,
    CHOICE_LOAD,  /* MenuResult.index is a SaveSlot */
    CHOICE_SCENE, /* it is one of MenuContent.scenes */
    CHOICE_LEVEL, /* it is one of MenuContent.levels; with a difficulty */
    CHOICE_SET_UP_CONTROLLER,
    CHOICE_SET_UP_TOUCH,
    CHOICE_NEXT,
    CHOICE_TITLE, /* in a kiosk it reads "End game" */
    CHOICE_QUIT,
    CHOICE_START,
    CHOICE_INITIALS, /* see menu_initials */
} MenuChoice;

enum { MENU_LIST_LIMIT = 250 };

/* Only the first MENU_LIST_LIMIT are shown. */
typedef struct {
    const char *const *texts;
    int32_t count;
} MenuList;

typedef struct {
    char title[SAVE_TITLE_SIZE];
    int32_t seconds; /* the best time; 0 until it is won */
    Rank rank;
} MenuLevel;

typedef struct {
    const MenuLevel *items;
    int32_t count;
} MenuLevels;

/* Pointers are borrowed while the screen is open, and any may be NULL. */
typedef struct {
    bool kiosk;
    bool has_title;   /* there is a title screen, or an attract loop, to go back to */
    bool powers_off;  /* quitting switches the machine off */
    bool has_devices; /* controllers and touchscreens can be set up */

    const char *game_name;          /* shown where there is no logo */
    const Texture *backdrop, *logo; /* TEXTURE_SPRITE */
    MenuList scenes;                /* to choose from on the title */
    MenuLevels levels;              /* likewise: those of the campaign that have been reached */

    bool can_save;
    bool has_save[SLOT_COUNT];
    SaveLabel saves[SLOT_COUNT];
    bool can_start_over; /* the pause menu offers New game */

    const char *level_name;
    const char *story;                  /* a briefing, the goal on the pause menu, or the ending */
    const char *notes[MENU_LIST_LIMIT]; /* to read again from the pause menu */
    int32_t note_count;
    Summary figures; /* of a tally, game over or ending; a line whose total is 0 is left out */

    int32_t lives; /* that a kiosk's visitor has left */
    bool is_out_of_time;
    const Scores *scores;
    int32_t new_place; /* the score to pick out, from 1; 0 for none */
} MenuContent;

typedef enum { MENU_CUE_NONE, MENU_CUE_MOVE, MENU_CUE_ACCEPT, MENU_CUE_BACK } MenuCue;

typedef struct {
    MenuChoice choice;
    Difficulty difficulty;
    int32_t index;
    MenuCue cue; /* the sound to make */
    bool redraw; /* the picture is no longer as last drawn */
} MenuResult;

typedef struct Menu Menu;

/* The settings and controls pages edit `settings`, which must outlive the menu. */
Menu *menu_create(Settings *settings, Error *error);
void menu_destroy(Menu *menu);

void menu_open(Menu *menu, MenuScreen screen, const MenuContent *content);

/* A pointer or finger acts on the menu as it was last drawn. */
MenuResult menu_handle(Menu *menu, const MenuInput *input);

void menu_draw(Menu *menu, Canvas *canvas, const Prompts *prompts);

/* True while it waits for a button to bind. Meanwhile use CONTROLS_CAPTURE, and call menu_advance:
 * the wait runs out, since a pad or mouse has no button that could mean "cancel". */
bool menu_is_capturing(const Menu *menu);

/* Lets time pass, at 60 ticks a second. True if the picture changed. */
bool menu_advance(Menu *menu, int32_t ticks);

/* As entered so far: SCORE_INITIALS characters. */
const char *menu_initials(const Menu *menu);

/* A hint for the start of a game, on the device at hand. */
const char *card_how_to_move(const Prompts *prompts);

/* A whole screen, for a load that takes a while. `progress` is 0 to 1. */
void loading_draw(Canvas *canvas, float progress);

#endif
