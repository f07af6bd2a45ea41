/* A terminal's bytes to events, and a picture to bytes. Sequences are as xterm's and kitty's
 * manuals give them. */
#include "unit.h"

#include "../../platform/term/indexed.h"
#include "../../platform/term/keyboard.h"
#include "../../platform/term/screen.h"
#include "cub3d/base/random.h"
#include "cub3d/base/text.h"

#include <stdlib.h>
#include <string.h>

static Keyboard keyboard;
static char typed[256]; /* what the last bytes have typed, with ^ for Ctrl and * for a repeat */

static int reset(void **state)
{
    (void)state;
    keyboard = (Keyboard){.columns = 80, .rows = 24};
    return 0;
}

/* Feeds bytes at a time in milliseconds, and spells the events: "+w" and "-w", "~w" if timed. */
static const char *type(int64_t time_ms, const char *bytes)
{
    static char told[256];
    told[0] = '\0';
    memset(typed, 0, sizeof typed);
    if (bytes[0])
        keyboard_feed(&keyboard, bytes, strlen(bytes), time_ms * 1000);
    keyboard_advance(&keyboard, time_ms * 1000);
    for (InputEvent event; keyboard_next(&keyboard, &event);) {
        char *end = told + strlen(told);
        if ((event.modifiers & INPUT_MODIFIER_CTRL) || event.kind == INPUT_REPEAT)
            typed[strlen(typed)] = event.kind == INPUT_REPEAT ? '*' : '^';
        if (event.kind == INPUT_TEXT)
            character_to_utf8((uint32_t)event.value, typed + strlen(typed));
        else if (event.kind == INPUT_PRESS || event.kind == INPUT_RELEASE)
            sprintf(end, "%c%s", event.timed ? '~' : "+-"[event.kind == INPUT_RELEASE],
                    input_code_name(event.code).text);
        else if (event.kind == INPUT_RELEASE_ALL)
            sprintf(end, "-all");
        else if (event.kind == INPUT_POINTER || event.kind == INPUT_POINTER_ENTER)
            sprintf(end, "@%d,%d", event.x * 80 / INPUT_POSITION_MAX,
                    event.y * 24 / INPUT_POSITION_MAX);
    }
    return told;
}

TEST(a_plain_key_is_held_until_its_repeats_stop)
{
    assert_string_equal(type(1000, "w"), "~w");
    assert_string_equal(type(1100, "w"), "~w");
    assert_string_equal(type(1200, ""), "");
    assert_int_equal(keyboard_deadline(&keyboard), 1100000 + KEYBOARD_HOLD_US);
    assert_string_equal(type(1300, ""), "-w");
    assert_int_equal(keyboard_deadline(&keyboard), INT64_MAX);
    assert_string_equal(type(2000, "W"), "+left-shift~w");
    assert_string_equal(type(3000, ""), "-w-left-shift");
}

TEST(special_keys_are_read_in_each_terminals_spelling)
{
    assert_string_equal(type(1, "\033[A\033OA\033[1;2D"), "~up~up+left-shift~left");
    assert_string_equal(type(2, "\033OR\033[13~\033[[C"), "~f3~f3~f3");
    assert_string_equal(type(3, "\033[15~\033[20~\033[24~"), "~f5~f9~f12");
    assert_string_equal(type(4, "\r\t \177"), "~enter~tab~space~backspace");
    assert_string_equal(type(5, "\303\251\033x\033[200~"), "");
}

TEST(escape_is_a_key_only_when_nothing_follows)
{
    assert_string_equal(type(1000, "\033"), "");
    assert_string_equal(type(1050, "["), "");
    assert_string_equal(type(2000, "B"), "~down");
    type(3000, "\033");
    assert_string_equal(type(3100, ""), "~escape");
}

TEST(the_kitty_protocol_gives_real_releases_by_place)
{
    assert_string_equal(type(1, "\033[?15u\033[119u"), "+w");
    assert_string_equal(type(9000, "\033[119;1:2u\033[1;1:1D"), "+left");
    assert_string_equal(type(9001, "\033[119;1:3u\033[1;1:3D"), "-w-left");
    assert_string_equal(type(9002, "\033[57441;2u\033[122:90:119;2u"),
                        "+left-shift+w"); /* AZERTY */
    assert_string_equal(type(9003, "\033[O"), "-all");
}

TEST(chords_stop_and_interrupt_and_never_reach_the_game)
{
    assert_string_equal(type(1, "\033[?15u\033[57442;5u\033[99;7u"), "+left-ctrl+c"); /* and Alt */
    assert_false(keyboard.interrupted);
    assert_string_equal(type(2, "\033[122;5u"), "");
    assert_true(keyboard.stop_asked && !keyboard.interrupted);
    assert_string_equal(type(3, "\033[1089::99;5u"), ""); /* Ctrl+C on a Russian layout */
    assert_true(keyboard.interrupted);
}

TEST(the_keys_in_the_places_of_w_a_s_d_walk_in_other_alphabets)
{
    assert_string_equal(type(1, "цфыв"), "~w~a~s~d");
    assert_string_equal(typed, "цфыв");
    assert_string_equal(type(2, "цфівЦ"), "~w~a~s~d+left-shift~w"); /* Ukrainian */
    assert_string_equal(type(3, "њасд"), "~w~a~s~d");               /* Serbian */
    assert_string_equal(type(4, "ςασδ"), "~w~a~s~d");
    assert_string_equal(type(5, "\321"), "");
    assert_string_equal(type(6, "\206"), "~w");
    assert_string_equal(type(7, "\033[?15u\033[1094u\033[1094;1:3u"), "+w-w");
}

TEST(keys_bring_their_characters_and_modifiers)
{
    assert_string_equal(type(1, "a#\303\251\023\t"), "~a~3~s~tab");
    assert_string_equal(typed, "a#é^");
    keyboard.ctrl_c_is_a_key = true;
    assert_string_equal(type(2, "\003"), "~c");
    type(3, "\033[?15u\033[51:35;2u\033[97;65u\033[97;1:2u\033[113;1;64u\033[99;5u");
    assert_string_equal(typed, "#A*a@^");
    assert_false(keyboard.interrupted);
}

TEST(the_mouse_points_clicks_and_scrolls)
{
    assert_string_equal(type(1, "\033[<0;41;13M\033[<32;80;24M\033[<0;80;24m"),
                        "@40,12+mouse-left@79,23@79,23-mouse-left");
    assert_string_equal(type(2, "\033[<65;1;1M"), "@0,0+wheel-down-wheel-down");
}

TEST(noise_gives_only_events_in_range)
{
    static const char BYTES[] = "\033\033[[O<?;;::0123456789u~MmAwW\377";
    Random random = {1};
    for (int32_t i = 0; i < 100000; i++) {
        keyboard_feed(&keyboard, &BYTES[random_between(&random, 0, sizeof BYTES - 1)], 1, i);
        for (InputEvent event; keyboard_next(&keyboard, &event);) {
            assert_in_range(event.code, 0, INPUT_CODE_COUNT - 1);
            assert_in_range(event.x, 0, INPUT_POSITION_MAX);
        }
    }
}

/* The update without what opens and closes every frame. */
static const char *update(TerminalScreen *screen, const TextGrid *grid)
{
    static char text[256];
    const size_t opening = strlen("\033[?2026h\033[0m"), closing = strlen("\033[?2026l");
    Span bytes = screen_update(screen, grid);
    if (bytes.length == 0)
        return "";
    snprintf(text, sizeof text, "%.*s", (int)(bytes.length - opening - closing),
             bytes.start + opening);
    return text;
}

TEST(only_cells_that_changed_are_sent)
{
    TerminalScreen *screen = screen_create(3, 2, true);
    uint32_t *pixels = (uint32_t *)screen_surface(screen).pixels;
    assert_string_equal(update(screen, NULL), "\033[1;1H\033[48;2;0;0;0m   \033[2;1H   ");
    assert_string_equal(update(screen, NULL), "");
    pixels[2 * 3 + 1] = 0x102030;
    assert_string_equal(update(screen, NULL), "\033[2;2H\033[38;2;16;32;48m\033[48;2;0;0;0m\u2580");
    screen_destroy(screen);
}

TEST(colours_take_the_nearest_of_256_and_keep_their_hue)
{
    static const struct {
        uint32_t rgb;
        int index;
    } CASES[] = {{0x000000, 16},  {0xFFFFFF, 231}, {0xFF0000, 196}, {0x5F87AF, 67},
                 {0x808080, 244}, {0x400808, 52},  {0x6E7278, 243}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_int_equal(indexed_nearest(rgb_unpack(CASES[i].rgb)), CASES[i].index);
}

/* A channel of one of the 256, by xterm's formulas; 0 is blue. */
static int channel_of(int index, int channel)
{
    static const int PLACES[] = {1, 6, 36}, LEVELS[] = {0, 95, 135, 175, 215, 255};
    return index >= 232 ? 8 + 10 * (index - 232) : LEVELS[(index - 16) / PLACES[channel] % 6];
}

TEST(dim_tints_are_mixed_from_two_of_the_256_and_edges_stay_sharp)
{
    static const uint32_t DIM[] = {0x502814, 0x142850, 0x1E3C32, 0x3C1E1E, 0x46321E, 0x28203C};
    TerminalScreen *screen = screen_create(1, 1, false);
    uint32_t *pixels = (uint32_t *)screen_surface(screen).pixels;
    for (size_t i = 0; i < sizeof DIM / sizeof *DIM; i++) {
        pixels[0] = pixels[1] = DIM[i];
        char *rest = NULL;
        const int ink =
            (int)strtol(update(screen, NULL) + strlen("\033[1;1H\033[38;5;"), &rest, 10);
        const int paper = (int)strtol(rest + strlen("m\033[48;5;"), &rest, 10);
        const int quarters = strcmp(rest, "m\u2591") == 0 ? 1 : 2;
        assert_string_equal(rest, quarters == 1 ? "m\u2591" : "m\u2592");
        for (int channel = 0; channel < 3; channel++) {
            const int shown =
                quarters * channel_of(ink, channel) + (4 - quarters) * channel_of(paper, channel);
            assert_in_range(abs(shown / 4 - (int)(DIM[i] >> 8 * channel & 0xFF)), 0, 12);
        }
    }
    pixels[0] = pixels[1] = 0x303030;
    assert_string_equal(update(screen, NULL), "\033[1;1H\033[48;5;236m ");
    pixels[0] = 0xFFFFFF;
    assert_string_equal(update(screen, NULL), "\033[1;1H\033[38;5;231m\033[48;5;236m\u2580");
    screen_destroy(screen);
}

TEST(text_lies_over_the_picture_and_is_never_an_escape)
{
    TerminalScreen *screen = screen_create(1, 1, true);
    uint32_t *pixels = (uint32_t *)screen_surface(screen).pixels;
    pixels[0] = pixels[1] = 0x1E3C5A;
    TextCell cell = {ESCAPE, {1, 2, 3}, .floats = true};
    assert_string_equal(update(screen, &(TextGrid){&cell, 1, 1}),
                        "\033[1;1H\033[38;2;1;2;3m\033[48;2;20;40;60m?");
    screen_destroy(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_plain_key_is_held_until_its_repeats_stop, reset),
        cmocka_unit_test_setup(special_keys_are_read_in_each_terminals_spelling, reset),
        cmocka_unit_test_setup(escape_is_a_key_only_when_nothing_follows, reset),
        cmocka_unit_test_setup(the_kitty_protocol_gives_real_releases_by_place, reset),
        cmocka_unit_test_setup(chords_stop_and_interrupt_and_never_reach_the_game, reset),
        cmocka_unit_test_setup(the_keys_in_the_places_of_w_a_s_d_walk_in_other_alphabets, reset),
        cmocka_unit_test_setup(keys_bring_their_characters_and_modifiers, reset),
        cmocka_unit_test_setup(the_mouse_points_clicks_and_scrolls, reset),
        cmocka_unit_test_setup(noise_gives_only_events_in_range, reset),
        cmocka_unit_test_setup(only_cells_that_changed_are_sent, reset),
        cmocka_unit_test_setup(colours_take_the_nearest_of_256_and_keep_their_hue, reset),
        cmocka_unit_test(dim_tints_are_mixed_from_two_of_the_256_and_edges_stay_sharp),
        cmocka_unit_test_setup(text_lies_over_the_picture_and_is_never_an_escape, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
