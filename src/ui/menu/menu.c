/* Moving about a menu and choosing from it, by direction or by pointer. */
#include "menu_state.h"

#include "cub3d/base/numeric.h"

#include <math.h>
#include <stdlib.h>

static const MenuResult NOTHING = {0};
static const MenuResult MOVED = {.cue = MENU_CUE_MOVE, .redraw = true};

Menu *menu_create(Settings *settings, Error *error)
{
    Menu *menu = calloc(1, sizeof *menu);
    if (!menu) {
        error_no_memory(error);
        return NULL;
    }
    menu->settings = settings;
    menu->pad_family = INPUT_FAMILY_PAD;
    menu_open(menu, SCREEN_TITLE, &(MenuContent){0});
    return menu;
}

void menu_destroy(Menu *menu)
{
    free(menu);
}

void menu_open(Menu *menu, MenuScreen screen, const MenuContent *content)
{
    *menu = (Menu){.settings = menu->settings,
                   .screen = screen,
                   .content = *content,
                   .initials = "AAA",
                   .pad_family = menu->pad_family};
    menu_build_page(menu, PAGE_SCREEN, menu_page(menu));
}

static MenuResult chosen(MenuChoice choice)
{
    return (MenuResult){.choice = choice, .cue = MENU_CUE_ACCEPT};
}

static void forget_row(Menu *menu)
{
    menu->status[0] = '\0';
    menu->restore_asked = false;
}

static MenuResult select_row(Menu *menu, int32_t index)
{
    Page *page = menu_page(menu);
    if (index < 0 || index >= page->count || index == page->selected ||
        page->rows[index].kind == ROW_HEADING)
        return NOTHING;
    page->selected = index;
    forget_row(menu);
    return MOVED;
}

static MenuResult move_selection(Menu *menu, int32_t step, bool wrap)
{
    const Page *page = menu_page(menu);
    int32_t index = page->selected;
    do
        index = wrap ? (index + step + page->count) % page->count : index + step;
    while (index >= 0 && index < page->count && page->rows[index].kind == ROW_HEADING);
    return select_row(menu, index);
}

static MenuResult turn_page(Menu *menu, int32_t depth)
{
    MenuCue cue = depth > menu->depth ? MENU_CUE_ACCEPT : MENU_CUE_BACK;
    menu->depth = depth;
    menu->places = (MenuPlaces){0};
    forget_row(menu);
    return (MenuResult){.cue = cue, .redraw = true};
}

/* Only Esc itself leaves the program: a pad's back button is too easily pressed once too often. */
static MenuResult go_back(Menu *menu, InputCode code)
{
    if (menu->depth > 0)
        return turn_page(menu, menu->depth - 1);
    if (menu->screen == SCREEN_PAUSE || menu->screen == SCREEN_BRIEFING)
        return (MenuResult){.choice = CHOICE_RESUME, .cue = MENU_CUE_BACK};
    if (menu->screen == SCREEN_TALLY || menu->screen == SCREEN_ENDING ||
        menu->screen == SCREEN_FIRST_START)
        return chosen(CHOICE_NEXT);
    if (code != INPUT_KEY_ESCAPE || menu->content.kiosk)
        return NOTHING;
    if (menu->screen == SCREEN_GAME_OVER && menu->content.has_title)
        return chosen(CHOICE_TITLE);
    return menu->content.powers_off ? NOTHING : chosen(CHOICE_QUIT);
}

static const Row *selected_row(Menu *menu)
{
    return &menu_page(menu)->rows[menu_page(menu)->selected];
}

static MenuResult step_setting(Menu *menu, int32_t steps)
{
    const Row *row = selected_row(menu);
    if (row->kind != ROW_SETTING)
        return NOTHING;
    int32_t before = menu->settings->values[row->subject];
    settings_step(menu->settings, (SettingId)row->subject, steps);
    if (menu->settings->values[row->subject] == before)
        return NOTHING;
    return MOVED;
}

static bool is_number(const Row *row)
{
    return row->kind == ROW_SETTING &&
           settings_info((SettingId)row->subject)->type == SETTING_NUMBER;
}

static MenuResult open_page(Menu *menu, PageKind kind)
{
    menu_build_page(menu, kind, &menu->pages[menu->depth + 1]);
    return turn_page(menu, menu->depth + 1);
}

static MenuResult chosen_from_list(MenuChoice choice, int32_t index)
{
    return (MenuResult){.choice = choice, .index = index, .cue = MENU_CUE_ACCEPT};
}

static MenuResult read_on(Page *page)
{
    page->story_start = page->story_rest;
    return MOVED;
}

static MenuResult activate(Menu *menu)
{
    if (menu_page(menu)->story_rest > 0)
        return read_on(menu_page(menu));
    const Row *row = selected_row(menu);
    switch (row->kind) {
    case ROW_CHOICE:
        return chosen((MenuChoice)row->subject);
    case ROW_PAGE:
        return open_page(menu, (PageKind)row->subject);
    case ROW_DIFFICULTY:
        menu->difficulty = (Difficulty)row->subject;
        if (menu->pages[menu->depth - 1].kind == PAGE_LEVELS)
            return chosen_from_list(CHOICE_LEVEL, menu->pages[menu->depth - 1].selected);
        return menu->content.has_save[SLOT_AUTOMATIC] ? open_page(menu, PAGE_REPLACE)
                                                      : chosen(CHOICE_NEW_GAME);
    case ROW_SAVE:
        return chosen_from_list(CHOICE_LOAD, row->subject);
    case ROW_LEVEL:
        return open_page(menu, PAGE_DIFFICULTY);
    case ROW_SCENE:
        return chosen_from_list(CHOICE_SCENE, row->subject);
    case ROW_NOTE:
        return open_page(menu, PAGE_NOTE);
    case ROW_SETTING:
        return is_number(row) ? NOTHING : step_setting(menu, 1);
    case ROW_BINDING:
        rebind_start(menu);
        return (MenuResult){.cue = MENU_CUE_ACCEPT, .redraw = true};
    case ROW_RESTORE:
        return rebind_restore(menu);
    default:
        return go_back(menu, INPUT_NONE);
    }
}

/* -1 where there is no row to select. */
static int32_t row_at(Menu *menu, Point at)
{
    const MenuPlaces *places = &menu->places;
    const Page *page = menu_page(menu);
    if (!box_contains(places->list, at))
        return -1;
    int32_t index = page->scroll + (int32_t)((at.y - places->list.y) / places->row_height);
    return index < page->count && page->rows[index].kind != ROW_HEADING ? index : -1;
}

static bool is_across(Box box, Point at)
{
    return at.x >= box.x && at.x < box.x + box.width;
}

/* Sets the selected number to the place on its meter. */
static MenuResult slide(Menu *menu, Point at)
{
    SettingId id = (SettingId)selected_row(menu)->subject;
    const SettingInfo *info = settings_info(id);
    float along = clamp_f((at.x - menu->places.meter.x) / menu->places.meter.width, 0, 1);
    float wanted = lerp_f((float)info->minimum, (float)info->maximum, along);
    return step_setting(
        menu, (int32_t)lroundf((wanted - (float)menu->settings->values[id]) / (float)info->step));
}

static MenuResult tap(Menu *menu, Point at)
{
    if (box_contains(menu->places.back, at))
        return go_back(menu, INPUT_NONE);
    int32_t index = row_at(menu, at);
    if (index < 0)
        return NOTHING;
    bool moved = select_row(menu, index).redraw;
    const Row *row = selected_row(menu);
    MenuResult result;
    if (row->kind == ROW_SETTING && is_across(menu->places.less, at))
        result = step_setting(menu, -1);
    else if (row->kind == ROW_SETTING && is_across(menu->places.more, at))
        result = step_setting(menu, 1);
    else if (is_number(row) && is_across(menu->places.meter, at))
        result = slide(menu, at);
    else
        result = activate(menu);
    result.redraw |= moved;
    return result;
}

/* The list follows the finger, and carries the selection along to keep it in sight. */
static MenuResult drag_list(Menu *menu, float dy)
{
    Page *page = menu_page(menu);
    int32_t shown = menu->places.rows_shown;
    if (shown < 2)
        return NOTHING;
    menu->dragged += dy;
    int32_t rows = (int32_t)(menu->dragged / menu->places.row_height);
    menu->dragged -= (float)rows * menu->places.row_height;
    int32_t scroll = clamp_i32(page->scroll - rows, 0, page->count - shown);
    if (scroll == page->scroll)
        return NOTHING;
    page->scroll = scroll;
    while (page->selected < scroll)
        move_selection(menu, 1, false);
    while (page->selected >= scroll + shown)
        move_selection(menu, -1, false);
    return (MenuResult){.redraw = true};
}

static MenuResult drag(Menu *menu, Point at, Point by)
{
    int32_t index = row_at(menu, at);
    if (fabsf(by.x) <= fabsf(by.y))
        return drag_list(menu, by.y);
    Box reach = box_inset(menu->places.meter, -CANVAS_COLUMN, 0);
    if (index < 0 || !is_number(&menu_page(menu)->rows[index]) || !is_across(reach, at))
        return NOTHING;
    bool moved = select_row(menu, index).redraw;
    MenuResult result = slide(menu, at);
    result.redraw |= moved;
    return result;
}

static MenuResult handle_list(Menu *menu, const MenuInput *input, Point pointer)
{
    switch (input->kind) {
    case MENU_UP:
    case MENU_ZOOM_IN:
        return move_selection(menu, -1, input->kind == MENU_UP);
    case MENU_DOWN:
    case MENU_ZOOM_OUT:
        return move_selection(menu, 1, input->kind == MENU_DOWN);
    case MENU_LEFT:
        return step_setting(menu, -1);
    case MENU_RIGHT:
        return step_setting(menu, 1);
    case MENU_ACCEPT:
        return activate(menu);
    case MENU_BACK:
        return go_back(menu, input->code);
    case MENU_POINTER:
        return select_row(menu, row_at(menu, pointer));
    case MENU_TAP:
        return tap(menu, pointer);
    case MENU_DRAG:
        return drag(menu, pointer,
                    (Point){input->dx * menu->places.screen.x, input->dy * menu->places.screen.y});
    default:
        return NOTHING;
    }
}

MenuResult menu_handle(Menu *menu, const MenuInput *input)
{
    if (menu_is_attract_screen(menu->screen))
        return menu_input_is_press(input) || input->is_new_touch ? chosen(CHOICE_START) : NOTHING;
    if (menu->screen == SCREEN_TURN_OVER)
        return NOTHING;
    Point pointer = {input->x * menu->places.screen.x, input->y * menu->places.screen.y};
    MenuResult result = menu->screen == SCREEN_INITIALS ? initials_handle(menu, input, pointer)
                        : menu_is_capturing(menu)       ? rebind_handle(menu, input)
                                                        : handle_list(menu, input, pointer);
    result.difficulty = menu->difficulty;
    result.redraw |= cursor_follow(&menu->cursor, input);
    return result;
}
