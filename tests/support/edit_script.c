#include "edit_script.h"

static void tap(Editor *editor, EditInput key)
{
    key.place = key.code;
    key.timed = true;
    editor_handle(editor, &key);
    key.kind = EDIT_KEY_UP;
    editor_handle(editor, &key);
}

static void type(Editor *editor, Span text)
{
    while (text.length > 0) {
        uint32_t character = span_next_character(&text);
        character = character == '_' ? ' ' : character;
        tap(editor,
            (EditInput){.code = character <= '~' ? input_code_from_character((char)character)
                                                 : INPUT_NONE,
                        .character = character});
    }
}

static bool run_word(Editor *editor, Span word)
{
    EditInput key = {0};
    Span before, after;
    int64_t times = 1;
    if (span_split(word, '*', &word, &after) && !span_to_integer(after, 0, INT32_MAX, &times))
        return false;
    while (span_split(word, '+', &before, &word)) {
        key.shift |= span_is(before, "shift");
        key.ctrl |= span_is(before, "ctrl");
    }
    key.code = input_code_from_name(word.start, word.length);
    key.character = key.ctrl ? 0 : (uint8_t)input_code_character(key.code);
    for (; times > 0; times--)
        tap(editor, key);
    return key.code != INPUT_NONE;
}

bool edit_script_run(Editor *editor, const char *script)
{
    Span rest = span_of(script);
    for (Span word; (word = span_next_word(&rest)).length > 0;) {
        if (word.start[0] == '\'')
            type(editor, span_skip(word, 1));
        else if (!run_word(editor, word))
            return false;
    }
    return true;
}

void edit_script_point(Editor *editor, EditInputKind kind, InputCode button, float x, float y)
{
    editor_handle(editor, &(EditInput){.kind = EDIT_POINTER, .x = x, .y = y});
    if (kind != EDIT_POINTER)
        editor_handle(editor, &(EditInput){.kind = kind, .code = button, .x = x, .y = y});
}
