/* What the files of the menu share: its state, and a page as a list of rows. */
#ifndef CUB3D_UI_MENU_STATE_H
#define CUB3D_UI_MENU_STATE_H

#include "cub3d/ui/cursor.h"
#include "cub3d/ui/menu.h"
#include "cub3d/ui/prompts.h"

enum { MENU_DEPTH = 3, PAGE_MAX_ROWS = MENU_LIST_LIMIT + 1, STATUS_SIZE = 64 + INPUT_NAME_SIZE };
enum { SECONDS_A_MINUTE = 60 };

typedef enum {
    PAGE_SCREEN,
    PAGE_DIFFICULTY,
    PAGE_REPLACE,
    PAGE_LOAD,
    PAGE_LEVELS,
    PAGE_SCENES,
    PAGE_NOTES,
    PAGE_NOTE,
    PAGE_SETTINGS,
    PAGE_CONTROLS,
} PageKind;

/* Each comment names the type of Row.subject. */
typedef enum {
    ROW_CHOICE,     /* MenuChoice */
    ROW_PAGE,       /* PageKind */
    ROW_DIFFICULTY, /* Difficulty */
    ROW_SAVE,       /* SaveSlot */
    ROW_LEVEL,      /* an index into MenuContent.levels */
    ROW_SCENE,      /* likewise, into the scenes */
    ROW_NOTE,       /* likewise, into the notes */
    ROW_SETTING,    /* SettingId */
    ROW_BINDING,    /* BindAction */
    ROW_RESTORE,
    ROW_BACK,
    ROW_HEADING, /* cannot be selected */
} RowKind;

typedef struct {
    RowKind kind;
    int32_t subject;
    const char *label;
    const char *help; /* may be NULL */
} Row;

typedef struct {
    PageKind kind;
    const char *eyebrow, *heading; /* the small line above the large one; it may be NULL */
    const char *story;             /* a few lines beneath them, or NULL */
    size_t story_start,
        story_rest; /* bytes to the part shown, and to the next; 0 if none is left */
    Row rows[PAGE_MAX_ROWS];
    int32_t count, selected;
    int32_t scroll; /* the first row shown */
} Page;

/* Where things were last drawn, in canvas units. All zero until then. */
typedef struct {
    Point screen;
    Box list, back;
    float row_height;
    int32_t rows_shown;
    Box less, meter, more; /* a setting's controls; only x and width count */
    Box wheels[SCORE_INITIALS], done;
} MenuPlaces;

struct Menu {
    Settings *settings;
    MenuScreen screen;
    MenuContent content;
    Page pages[MENU_DEPTH];
    int32_t depth; /* index of the open page */

    char status[STATUS_SIZE]; /* shown in place of the row's help, until the selection moves */
    int32_t capture_ticks;    /* left in which to press a button to bind */
    bool restore_asked;
    Difficulty difficulty; /* chosen for a new game */
    float dragged;         /* units of a drag that have not yet scrolled a row */

    char initials[SCORE_INITIALS + 1];
    int32_t wheel; /* SCORE_INITIALS stands for "Done" */

    Prompts prompts;        /* as last drawn */
    InputFamily pad_family; /* whose bindings are listed: the pad, until a joystick is used */
    Cursor cursor;
    MenuPlaces places;
};

static inline Page *menu_page(Menu *menu)
{
    return &menu->pages[menu->depth];
}

/* menu_pages.c */
void menu_build_page(const Menu *menu, PageKind kind, Page *page);

/* menu_rebind.c: waiting for a button, and the row that undoes all rebinding. */
void rebind_start(Menu *menu);
MenuResult rebind_handle(Menu *menu, const MenuInput *input);
MenuResult rebind_restore(Menu *menu);

/* menu_rows.c */
float rows_height(const Canvas *canvas, int32_t count);
void rows_draw(Menu *menu, Canvas *canvas, Box room);

/* menu_figures.c */
float figures_height(const Canvas *canvas, const Summary *figures);
void figures_draw(Canvas *canvas, Box room, const Summary *figures);
void score_table_draw(Canvas *canvas, Box room, const MenuContent *content);

/* menu_card.c */
float card_height(const Canvas *canvas, const Prompts *prompts);
void card_draw(Canvas *canvas, Box room, const Prompts *prompts);

/* menu_initials.c */
MenuResult initials_handle(Menu *menu, const MenuInput *input, Point pointer);
void initials_draw(Menu *menu, Canvas *canvas, Box room);

#endif
