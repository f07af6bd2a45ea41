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

static void add_ways_out(Page *page, const MenuContent *content)
{
    if (content->has_title)
        add_choice(page, CHOICE_TITLE, content->kiosk ? "End game" : "Main menu");
    if (!content->kiosk)
        add_choice(page, CHOICE_QUIT, "Quit");
}

static void build_title(Page *page, const MenuContent *content)
{
    if (content->can_load)
        add_choice(page, CHOICE_CONTINUE, "Continue");
    add_row(page, ROW_PAGE, PAGE_DIFFICULTY, "New game", NULL);
    add_preferences(page, content);
    if (!content->kiosk)
        add_choice(page, CHOICE_QUIT, "Quit");
}

static void build_pause(Page *page, const MenuContent *content)
{
    add_choice(page, CHOICE_RESUME, "Resume");
    add_choice(page, CHOICE_MAP, "Map");
    if (content->can_save)
        add_choice(page, CHOICE_SAVE, "Save");
    if (content->can_load)
        add_choice(page, CHOICE_LOAD, "Load");
    add_choice(page, CHOICE_RESTART, "Restart level");
    add_preferences(page, content);
    add_ways_out(page, content);
}

/* How the level was played, where there was anyone to hide from. */
static const char *verdict(const Summary *figures)
{
    const Tally *tally = &figures->tally;
    if (figures->enemy_total == 0)
        return NULL;
    if (tally->times_seen == 0)
        return tally->kills == 0 ? "Ghost: you were never here." : "Shadow: they never saw you.";
    return tally->kills == figures->enemy_total ? "Wrecker: nothing is left running."
                                                : "Survivor: seen, but not stopped.";
}

static void build_screen(Page *page, MenuScreen screen, const MenuContent *content)
{
    page->eyebrow = content->level_name;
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
        page->story = verdict(&content->figures);
        add_choice(page, CHOICE_NEXT, "Continue");
        break;
    case SCREEN_GAME_OVER:
        page->heading = "Game over";
        add_choice(page, CHOICE_RETRY, "Try again");
        if (content->can_load)
            add_choice(page, CHOICE_LOAD, "Load");
        add_ways_out(page, content);
        break;
    case SCREEN_ENDING:
        page->eyebrow = "The end";
        page->heading = "You made it out";
        page->story = "Your flare climbs through the aurora, and a light answers from the coast. "
                      "Far below, the machines walk their rounds in the dark, guarding nobody.";
        add_choice(page, CHOICE_NEXT, "Continue");
        break;
    default:
        break;
    }
}

static void build_difficulty(Page *page, const MenuContent *content)
{
    page->eyebrow = content->can_load ? "Replaces your saved game" : "New game";
    page->heading = "Difficulty";
    add_row(page, ROW_DIFFICULTY, DIFFICULTY_EASY, "Easy", "For exploring. Mistakes cost little.");
    page->selected = page->count;
    add_row(page, ROW_DIFFICULTY, DIFFICULTY_NORMAL, "Normal",
            "Keep to the dark, and pick your fights.");
    add_row(page, ROW_DIFFICULTY, DIFFICULTY_HARD, "Hard", "The machines do not forgive.");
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

static void build_controls(Page *page)
{
    static const char *const GROUPS[BIND_COUNT] = {
        [BIND_FORWARD] = "Moving", [BIND_USE] = "Acting", [BIND_MINIMAP] = "Game"};
    page->heading = "Controls";
    for (BindAction action = 0; action < BIND_COUNT; action++) {
        if (GROUPS[action])
            add_row(page, ROW_HEADING, 0, GROUPS[action], NULL);
        add_row(page, ROW_BINDING, (int32_t)action, bindings_label(action),
                "Choose an action, then press its new key or button.");
    }
    add_row(page, ROW_RESTORE, 0, "Restore defaults", NULL);
    page->selected = 1;
}

void menu_build_page(const Menu *menu, PageKind kind, Page *page)
{
    *page = (Page){.kind = kind};
    switch (kind) {
    case PAGE_SCREEN:
        build_screen(page, menu->screen, &menu->content);
        return;
    case PAGE_DIFFICULTY:
        build_difficulty(page, &menu->content);
        break;
    case PAGE_SETTINGS:
        build_settings(page);
        break;
    case PAGE_CONTROLS:
        build_controls(page);
        break;
    }
    add_row(page, ROW_BACK, 0, "Back", NULL);
}
