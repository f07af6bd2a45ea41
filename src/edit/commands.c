#include "commands.h"

#include <ctype.h>
#include <stdio.h>

#include "cub3d/base/array.h"

/* clang-format off */
#define KEY(name) {.code = INPUT_KEY_##name}
#define SHIFT(name) {.code = INPUT_KEY_##name, .shift = true}
#define CTRL(name) {.code = INPUT_KEY_##name, .ctrl = true}
/* clang-format on */

/* W, A, S, D, Q and E are kept for flying. */
static const struct {
    const char *name;
    Shortcut keys[2];
} COMMANDS[DO_NOTHING] = {
    [DO_SAVE] = {"Save", {CTRL(S)}},
    [DO_SAVE_AS] = {"Save as", {KEY(F4)}},
    [DO_PLAY] = {"Play from here", {KEY(P), KEY(F5)}},
    [DO_SWITCH_VIEW] = {"Plan or flying view", {KEY(TAB)}},
    [DO_UNDO] = {"Undo", {KEY(U), CTRL(Z)}},
    [DO_REDO] = {"Redo", {CTRL(Y), {INPUT_KEY_Z, .shift = true, .ctrl = true}}},
    [DO_SCENE_SETTINGS] = {"Title, walls, sky, fog", {KEY(F2)}},
    [DO_TEXT] = {"Edit as text", {KEY(F3)}},
    [DO_NEXT_FAULT] = {"Next fault", {KEY(N)}},
    [DO_CLOSE_MAP] = {"Wall in the leaks", {KEY(Z)}},
    [DO_WORK_LIGHT] = {"Work light", {KEY(X)}},
    [DO_ZOOM_IN] = {"Zoom in", {KEY(EQUAL), KEY(KEYPAD_PLUS)}},
    [DO_ZOOM_OUT] = {"Zoom out", {KEY(MINUS), KEY(KEYPAD_MINUS)}},
    [DO_QUIT] = {"Quit", {CTRL(C), CTRL(Q)}},
    [DO_PALETTE] = {"Palette", {KEY(B)}},
    [DO_SETTINGS] = {"Settings", {KEY(ENTER), KEY(KEYPAD_ENTER)}},
    [DO_PICK_UP] = {"Pick up", {KEY(I)}},
    [DO_TURN] = {"Turn", {KEY(T)}},
    [DO_CONNECT] = {"Lay patrol, link switch", {KEY(G)}},
    [DO_MOVE] = {"Move", {KEY(M), CTRL(X)}},
    [DO_COPY] = {"Copy", {KEY(Y)}},
    [DO_PASTE] = {"Paste", {CTRL(V), SHIFT(Y)}},
    [DO_CLEAR] = {"Remove", {KEY(DELETE), KEY(BACKSPACE)}},
    [DO_RAISE] = {"Raise", {KEY(PAGE_UP), KEY(PERIOD)}},
    [DO_LOWER] = {"Lower", {KEY(PAGE_DOWN), KEY(COMMA)}},
    [DO_RAISE_CEILING] = {"Raise the ceiling", {KEY(HOME), SHIFT(PERIOD)}},
    [DO_LOWER_CEILING] = {"Lower the ceiling", {KEY(END), SHIFT(COMMA)}},
    [DO_PAINT_CEILING] = {"Paint the ceiling", {KEY(K)}},
    [DO_MENU] = {"Menu", {KEY(F1), KEY(H)}},
    [DO_CANCEL] = {"Cancel", {KEY(ESCAPE)}},
    [DO_PAINT] = {"Paint", {KEY(SPACE)}},
    [DO_TOOL + TOOL_CELL] = {"Cell", {KEY(C)}},
    [DO_TOOL + TOOL_LINE] = {"Line", {KEY(L)}},
    [DO_TOOL + TOOL_RECTANGLE] = {"Rectangle", {KEY(R)}},
    [DO_TOOL + TOOL_ROOM] = {"Room", {KEY(O)}},
    [DO_TOOL + TOOL_FILL] = {"Fill", {KEY(F)}},
    [DO_TOOL + TOOL_SELECT] = {"Select", {KEY(V)}},
    [DO_BRUSH] = {"Floor", {KEY(0)}},
    {"Wall", {KEY(1)}},
    {"Door", {KEY(2)}},
    {"Lamp", {KEY(3)}},
    {"Window", {KEY(4)}},
    {"Prop", {KEY(5)}},
    {"Key", {KEY(6)}},
    {"Enemy", {KEY(7)}},
    {"Switch", {KEY(8)}},
    {"Exit", {KEY(9)}},
    {"Spawn", {KEY(J)}},
};

const char *command_name(EditCommand command)
{
    return COMMANDS[command].name;
}

Shortcut command_shortcut(EditCommand command, bool is_spare)
{
    return COMMANDS[command].keys[is_spare];
}

/* Shift counts only where it tells two commands apart: some layouts need it for digits. */
EditCommand command_for_key(const EditInput *key)
{
    EditCommand found = DO_NOTHING;
    for (EditCommand command = 0; command < DO_NOTHING && key->code != INPUT_NONE; command++) {
        for (int32_t i = 0; i < 2; i++) {
            const Shortcut shortcut = COMMANDS[command].keys[i];
            if (shortcut.code != key->code || shortcut.ctrl != key->ctrl)
                continue;
            if (shortcut.shift == key->shift)
                return command;
            found = shortcut.shift ? found : command;
        }
    }
    return found;
}

InputName shortcut_label(Shortcut shortcut)
{
    static const struct {
        InputCode code;
        const char *label;
    } LABELS[] = {
        {INPUT_KEY_ESCAPE, "Esc"}, {INPUT_KEY_PAGE_UP, "PgUp"}, {INPUT_KEY_PAGE_DOWN, "PgDn"},
        {INPUT_KEY_DELETE, "Del"}, {INPUT_KEY_EQUAL, "+"},      {INPUT_KEY_MINUS, "\u2013"},
        {INPUT_KEY_PERIOD, "."},   {INPUT_KEY_COMMA, ","},      {INPUT_KEY_LEFT, "\u2190"},
        {INPUT_KEY_UP, "\u2191"},  {INPUT_KEY_RIGHT, "\u2192"}, {INPUT_KEY_DOWN, "\u2193"},
    };
    if (shortcut.shift && (shortcut.code == INPUT_KEY_PERIOD || shortcut.code == INPUT_KEY_COMMA))
        return shortcut.code == INPUT_KEY_PERIOD ? (InputName){">"} : (InputName){"<"};
    InputName name = input_code_name(shortcut.code), label;
    name.text[0] = (char)toupper((unsigned char)name.text[0]);
    const char *key = name.text;
    for (int32_t i = 0; i < ARRAY_COUNT(LABELS); i++)
        key = LABELS[i].code == shortcut.code ? LABELS[i].label : key;
    snprintf(label.text, sizeof label.text, "%s%s%.24s", shortcut.ctrl ? "Ctrl+" : "",
             shortcut.shift ? "Shift+" : "", key);
    return label;
}
