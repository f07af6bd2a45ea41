/* What each page of the menu says and offers. */
#include "menu_state.h"

static void add_row(Page *page, RowKind kind, int32_t subject, const char *label, const char *help)
{
    page->rows[page->count++] = (Row){kind, subject, label, help};
}

static void add_choice(Page *page, MenuChoice choice, const char *label)
{
    add_row(page, ROW_CHOICE, (int32_t)choice, label, NULL);
}

static void add_preferences(Page *page, const MenuContent *content)
{
    if (content->kiosk)
        return;
    add_row(page, ROW_PAGE, PAGE_SETTINGS, "Settings", NULL);
    add_row(page, ROW_PAGE, PAGE_CONTROLS, "Controls", NULL);
}

static void add_load(Page *page, const MenuContent *content)
{
    if (content->has_save[SLOT_AUTOMATIC] || content->has_save[SLOT_QUICK])
        add_row(page, ROW_PAGE, PAGE_LOAD, "Load", NULL);
}

static void add_quit(Page *page, const MenuContent *content)
{
    if (!content->kiosk)
        add_choice(page, CHOICE_QUIT, content->powers_off ? "Power off" : "Quit");
}

static void add_ways_out(Page *page, const MenuContent *content)
{
    if (content->has_title)
        add_choice(page, CHOICE_TITLE, content->kiosk ? "End game" : "Main menu");
    add_quit(page, content);
}

static void build_title(Page *page, const MenuContent *content)
{
    if (content->has_save[SLOT_AUTOMATIC] || content->has_save[SLOT_QUICK])
        add_choice(page, CHOICE_CONTINUE, "Continue");
    add_row(page, ROW_PAGE, PAGE_DIFFICULTY, "New game", NULL);
    add_load(page, content);
    if (content->levels.count > 1 ||
        (content->levels.count == 1 && content->levels.items[0].seconds > 0))
        add_row(page, ROW_PAGE, PAGE_LEVELS, "Levels", NULL);
    if (content->scenes.count > 0)
        add_row(page, ROW_PAGE, PAGE_SCENES, "Scenes", NULL);
    add_preferences(page, content);
    add_quit(page, content);
}

static void build_pause(Page *page, const MenuContent *content)
{
    add_choice(page, CHOICE_RESUME, "Resume");
    add_choice(page, CHOICE_MAP, "Map");
    if (content->note_count > 0)
        add_row(page, ROW_PAGE, PAGE_NOTES, "Notes", NULL);
    if (content->can_save)
        add_choice(page, CHOICE_SAVE, "Save");
    add_load(page, content);
    if (!content->kiosk)
        add_choice(page, CHOICE_RESTART, "Restart level");
    if (content->can_start_over)
        add_row(page, ROW_PAGE, PAGE_DIFFICULTY, "New game", NULL);
    add_preferences(page, content);
    add_ways_out(page, content);
}

static void build_game_over(Page *page, const MenuContent *content)
{
    page->heading = !content->kiosk ? "Game over" : content->lives > 1 ? "Life lost" : "Last life";
    add_choice(page, CHOICE_RESTART, "Try again");
    add_load(page, content);
    add_ways_out(page, content);
}

static void build_first_start(Page *page, const MenuContent *content)
{
    page->eyebrow = "Before you begin";
    page->heading = "Dark is safe";
    page->story = "Set the brightness so that you can just make out the walls in the shadows.\n"
                  "To fire: {fire}. To aim: {aim}. To sneak: {sneak}.";
    if (!content->kiosk)
        add_row(page, ROW_SETTING, SETTING_BRIGHTNESS, settings_info(SETTING_BRIGHTNESS)->label,
                NULL);
    page->selected = page->count;
    add_choice(page, CHOICE_NEXT, "Begin");
}

static void build_screen(Page *page, MenuScreen screen, const MenuContent *content)
{
    page->eyebrow = content->level_name;
    page->story = content->story;
    switch (screen) {
    case SCREEN_TITLE:
        build_title(page, content);
        break;
    case SCREEN_PAUSE:
        page->heading = "Paused";
        build_pause(page, content);
        break;
    case SCREEN_TALLY:
        page->heading = "Level complete";
        page->story = rank_verdict(rank_of(&content->figures));
        add_choice(page, CHOICE_NEXT, "Continue");
        break;
    case SCREEN_GAME_OVER:
        build_game_over(page, content);
        break;
    case SCREEN_FIRST_START:
        build_first_start(page, content);
        break;
    case SCREEN_BRIEFING:
        page->eyebrow = "Briefing";
        page->heading = content->level_name ? content->level_name : "Before you begin";
        add_choice(page, CHOICE_RESUME, "Begin");
        break;
    case SCREEN_ENDING:
        page->eyebrow = "The end";
        page->heading = "You made it out";
        add_choice(page, CHOICE_NEXT, "Continue");
        break;
    default:
        break;
    }
}

static void build_difficulty(Page *page)
{
    page->eyebrow = "New game";
    page->heading = "Difficulty";
    add_row(page, ROW_DIFFICULTY, DIFFICULTY_EASY, "Easy", "For exploring. Mistakes cost little.");
    page->selected = page->count;
    add_row(page, ROW_DIFFICULTY, DIFFICULTY_NORMAL, "Normal",
            "Keep to the dark, and pick your fights.");
    add_row(page, ROW_DIFFICULTY, DIFFICULTY_HARD, "Hard", "The machines do not forgive.");
}

/* The safe answer comes first, for a player who is pressing on without reading. */
static void build_replace(Page *page)
{
    page->eyebrow = "New game";
    page->heading = "Replace your save?";
    page->story = "A new game takes the place of the automatic save. A quick save stays.";
    add_row(page, ROW_BACK, 0, "Keep it", NULL);
    add_choice(page, CHOICE_NEW_GAME, "Replace it");
}

static void build_load(Page *page, const MenuContent *content)
{
    page->heading = "Load";
    if (content->has_save[SLOT_QUICK])
        add_row(page, ROW_SAVE, SLOT_QUICK, "Quick save", "The one that you made.");
    if (content->has_save[SLOT_AUTOMATIC])
        add_row(page, ROW_SAVE, SLOT_AUTOMATIC, "Automatic",
                "From the start of a level, or from when you last left.");
    if (content->has_save[SLOT_BEHIND])
        add_row(page, ROW_SAVE, SLOT_BEHIND, "Other game",
                "Left before it had come as far as the automatic save.");
}

static void build_levels(Page *page, MenuLevels levels)
{
    page->heading = "Levels";
    for (int32_t i = 0; i < levels.count; i++)
        add_row(page, ROW_LEVEL, i, levels.items[i].title,
                "Your save stays until this game has come further.");
}

static void build_list(Page *page, const char *heading, RowKind kind, MenuList list)
{
    page->heading = heading;
    for (int32_t i = 0; i < list.count && i < MENU_LIST_LIMIT; i++)
        add_row(page, kind, i, list.texts[i], NULL);
}

static void build_settings(Page *page)
{
    static const char *const GROUPS[] = {[SETTING_GROUP_PICTURE] = "Picture",
                                         [SETTING_GROUP_SOUND] = "Sound",
                                         [SETTING_GROUP_CONTROLS] = "Handling"};
    page->heading = "Settings";
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const SettingInfo *info = settings_info(id);
        if (info->group == SETTING_GROUP_KIOSK)
            continue;
        if (id == 0 || settings_info(id - 1)->group != info->group)
            add_row(page, ROW_HEADING, 0, GROUPS[info->group], NULL);
        add_row(page, ROW_SETTING, (int32_t)id, info->label, info->help);
    }
    page->selected = 1;
}

static void build_controls(Page *page, const MenuContent *content)
{
    static const char *const GROUPS[BIND_COUNT] = {
        [BIND_FORWARD] = "Moving", [BIND_USE] = "Acting", [BIND_MINIMAP] = "Game"};
    page->heading = "Controls";
    if (content->has_devices) {
        add_row(page, ROW_CHOICE, CHOICE_SET_UP_CONTROLLER, "Set up this controller",
                "For a pad or stick whose buttons are in the wrong places.");
        add_row(page, ROW_CHOICE, CHOICE_SET_UP_TOUCH, "Set up the touchscreen",
                "Tap the crosses, if touches land in the wrong place.");
    }
    for (BindAction action = 0; action < BIND_COUNT; action++) {
        if (GROUPS[action])
            add_row(page, ROW_HEADING, 0, GROUPS[action], NULL);
        add_row(page, ROW_BINDING, (int32_t)action, bindings_label(action),
                "Choose an action, then press its new key or button.");
    }
    add_row(page, ROW_RESTORE, 0, "Restore defaults", NULL);
    page->selected = content->has_devices ? 0 : 1;
}

void menu_build_page(const Menu *menu, PageKind kind, Page *page)
{
    *page = (Page){.kind = kind};
    switch (kind) {
    case PAGE_SCREEN:
        build_screen(page, menu->screen, &menu->content);
        return;
    case PAGE_DIFFICULTY:
        build_difficulty(page);
        if (menu->pages[menu->depth].kind == PAGE_LEVELS)
            page->eyebrow = menu->content.levels.items[menu->pages[menu->depth].selected].title;
        break;
    case PAGE_REPLACE:
        build_replace(page);
        return;
    case PAGE_LOAD:
        build_load(page, &menu->content);
        break;
    case PAGE_LEVELS:
        build_levels(page, menu->content.levels);
        break;
    case PAGE_SCENES:
        build_list(page, "Scenes", ROW_SCENE, menu->content.scenes);
        break;
    case PAGE_NOTES:
        build_list(page, "Notes", ROW_NOTE,
                   (MenuList){menu->content.notes, menu->content.note_count});
        break;
    case PAGE_NOTE:
        page->heading = "Note";
        page->story = menu->content.notes[menu->pages[menu->depth].selected];
        break;
    case PAGE_SETTINGS:
        build_settings(page);
        break;
    case PAGE_CONTROLS:
        build_controls(page, &menu->content);
        break;
    }
    add_row(page, ROW_BACK, 0, "Back", NULL);
}
