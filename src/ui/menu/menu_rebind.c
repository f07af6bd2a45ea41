/* Giving an action a new key or button. */
#include "menu_state.h"

#include "../draw/buttons.h"
#include "cub3d/base/numeric.h"

#include <inttypes.h>

enum { CAPTURE_TICKS = 5 * TICKS_PER_SECOND };

static BindAction selected_action(Menu *menu)
{
    const Page *page = menu_page(menu);
    return (BindAction)page->rows[page->selected].subject;
}

static void show_countdown(Menu *menu)
{
    snprintf(menu->status, sizeof menu->status,
             "Press Esc, or wait %" PRId32 " s, to keep it as it is.",
             divide_up(menu->capture_ticks, TICKS_PER_SECOND));
}

static void stop_capture(Menu *menu)
{
    menu->capture_ticks = 0;
    menu->status[0] = '\0';
}

void rebind_start(Menu *menu)
{
    menu->capture_ticks = CAPTURE_TICKS;
    show_countdown(menu);
}

bool menu_is_capturing(const Menu *menu)
{
    return menu->capture_ticks > 0;
}

bool menu_advance(Menu *menu, int32_t ticks)
{
    int32_t seconds = divide_up(menu->capture_ticks, TICKS_PER_SECOND);
    menu->capture_ticks = max_i32(menu->capture_ticks - ticks, 0);
    if (divide_up(menu->capture_ticks, TICKS_PER_SECOND) == seconds)
        return false;
    if (menu_is_capturing(menu))
        show_countdown(menu);
    else
        stop_capture(menu);
    return true;
}

static InputName name_of(const Menu *menu, InputCode bound)
{
    const Prompts prompts = {menu->settings, menu->prompts.family, menu->prompts.layout};
    return button_name(&prompts, settings_swapped(menu->settings, bound));
}

/* An action that loses its only button on a device takes the one set free, so that nobody is left
 * unable to pause or walk. */
static void compensate(Menu *menu, BindAction loser, InputCode lost, InputCode freed)
{
    Bindings *bindings = &menu->settings->bindings;
    bool is_bare = bindings_first(bindings, loser, input_code_family(lost)) == INPUT_NONE;
    if (is_bare && freed != INPUT_NONE && bindings_add(bindings, loser, freed))
        snprintf(menu->status, sizeof menu->status, "\"%s\" has moved to %s.",
                 bindings_label(loser), name_of(menu, freed).text);
    else
        snprintf(menu->status, sizeof menu->status, "%s was taken from \"%s\".",
                 name_of(menu, lost).text, bindings_label(loser));
}

MenuResult rebind_handle(Menu *menu, const MenuInput *input)
{
    if (input->kind != MENU_RAW && input->kind != MENU_BACK)
        return (MenuResult){0};
    stop_capture(menu);
    if (input->kind == MENU_BACK)
        return (MenuResult){.cue = MENU_CUE_BACK, .redraw = true};

    Bindings *bindings = &menu->settings->bindings;
    BindAction action = selected_action(menu), loser = bindings_find(bindings, input->code);
    InputCode freed = bindings_first(bindings, action, input_code_family(input->code));
    if (!bindings_replace(bindings, action, input->code)) {
        snprintf(menu->status, sizeof menu->status, "There is no room for %s on this action.",
                 name_of(menu, input->code).text);
        return (MenuResult){.cue = MENU_CUE_BACK, .redraw = true};
    }
    if (loser != BIND_COUNT && loser != action)
        compensate(menu, loser, input->code, freed);
    return (MenuResult){.cue = MENU_CUE_ACCEPT, .redraw = true};
}

MenuResult rebind_restore(Menu *menu)
{
    bool confirmed = menu->restore_asked;
    menu->restore_asked = !confirmed;
    if (confirmed)
        settings_restore_bindings(menu->settings);
    snprintf(menu->status, sizeof menu->status, "%s",
             confirmed ? "The default controls are back."
                       : "Choose this again to undo all of your own bindings.");
    return (MenuResult){.cue = MENU_CUE_ACCEPT, .redraw = true};
}
