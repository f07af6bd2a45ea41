/* Reading a settings file as people write it, and saving into it without loss. */
#include "unit.h"

#include "cub3d/base/array.h"
#include "cub3d/base/file.h"
#include "cub3d/store/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char warnings[4096];

static void note_warning(void *context, int32_t line, const char *message)
{
    (void)context;
    size_t used = strlen(warnings);
    snprintf(warnings + used, sizeof warnings - used, "%d: %s\n", line, message);
}

static Settings parse(const char *text)
{
    Settings settings;
    settings_default(&settings);
    warnings[0] = '\0';
    settings_parse(&settings, text, strlen(text), note_warning, NULL);
    return settings;
}

static void assert_warned(const char *words)
{
    if (!strstr(warnings, words))
        fail_msg("no \"%s\" in:\n%s", words, warnings);
}

static void assert_same_choices(const Settings *a, const Settings *b)
{
    assert_memory_equal(a->values, b->values, sizeof a->values);
    assert_memory_equal(&a->touch_matrix, &b->touch_matrix, sizeof a->touch_matrix);
    assert_memory_equal(a->bindings.actions, b->bindings.actions, sizeof a->bindings.actions);
}

/* The text after a menu has made these settings of it. The caller frees it. */
static char *save(const char *text, const Settings *after)
{
    const Settings before = parse(text);
    Error error;
    size_t length;
    char *saved = settings_merge(&before, after, text, strlen(text), &length, &error);
    assert_non_null(saved);
    const Settings again = parse(saved);
    assert_same_choices(&again, after);
    return saved;
}

TEST(version_1_is_read)
{
    static const int32_t VALUES[] = {
        75, 120, SMOOTH_OFF,          50, 0, 60,  90, 20, 1, 150, 80, 200, 10, 1, 1, 1,
        1,  1,   ABSOLUTE_MOUSE_AUTO, 30, 0, 300, 3};
    static const InputCode USE[] = {INPUT_MOUSE_SIDE, INPUT_PAD_NORTH, INPUT_JOY(20), 183};
    Settings settings = parse("");
    Error error;
    assert_true(settings_load(&settings, "tests/data/formats/settings-1.ini", true, &error));
    assert_memory_equal(settings.values, VALUES, sizeof VALUES);
    assert_string_equal(settings.sound_device, "sysdefault:CARD=vc4hdmi0");
    assert_memory_equal(settings.bindings.actions[BIND_USE].codes, USE, sizeof USE);
    assert_int_equal(bindings_find(&settings.bindings, INPUT_AXIS_NEGATIVE(INPUT_AXIS_RAW + 3)),
                     BIND_FORWARD);
    assert_int_equal(settings.bindings.actions[BIND_JUMP].count, 0);
    assert_int_equal(bindings_find(&settings.bindings, INPUT_KEY_Z), BIND_FORWARD); /* not lean */
    assert_int_equal(settings.play_count, 2);
    assert_string_equal(settings.play[0].value, "maps/mine.cub");
}

TEST(a_file_as_people_type_it_reads_like_a_clean_one)
{
    const Settings clean = parse("[picture]\nfov = 90\nbob = 50\ninvert-look = on\nuse = g, tab\n");
    const Settings typed =
        parse("\xEF\xBB\xBF; mine\r\n\r\n[ Picture ]\r\n\tFOV:90 # wide\r\n"
              "  bob = \"50 %\"\r\n  Invert_Look\t=\tYES ; why not\r\nuse=G TAB,");
    assert_string_equal(warnings, "");
    assert_same_choices(&typed, &clean);
    const Settings pasted = parse("\u00a0fov\u00a0=\u00a090\u00a0# wide\nbob = \u201c50\u201d\n"
                                  "invert\u00a0look = on\u00a0\nuse = g,\u00a0tab\n");
    assert_string_equal(warnings, "");
    assert_same_choices(&pasted, &clean);
}

TEST(a_bad_line_is_named_and_costs_only_itself)
{
    char text[1024];
    snprintf(text, sizeof text,
             "version = 2\n[picture]\nfov = 500\nbrightnes = 70\nnonsense\nbob = %0300d\n"
             "use = g, banana\nrun = cntrl\njump = g\n[sound\nvolume = 10\nvolume = 15\n",
             0);
    const Settings settings = parse(text);
    const char *const expected[] = {
        "1: this cub3d knows settings of version 1",
        "3: fov takes 30 to 120, not '500'",
        "4: no setting is called 'brightnes'; did you mean 'brightness'?",
        "5: expected 'name = value'",
        "6: the line is too long",
        "7: no key, button or axis is called 'banana'",
        "8: no key, button or axis is called 'cntrl'",
        "10: expected",
        "12: volume is also set on line 11"};
    for (int32_t i = 0; i < ARRAY_COUNT(expected); i++)
        assert_warned(expected[i]);
    assert_int_equal(settings.values[SETTING_FOV], 60);
    assert_int_equal(settings.values[SETTING_MASTER_VOLUME], 15);
    assert_int_equal(bindings_find(&settings.bindings, INPUT_KEY_G), BIND_JUMP);
    assert_int_equal(bindings_find(&settings.bindings, INPUT_KEY_LEFT_SHIFT), BIND_RUN);
}

TEST(saving_changes_the_value_and_no_other_byte)
{
    const char *text = "\xEF\xBB\xBF# mine\r\n[Picture]\r\n  FOV : 70   ; wide\r\nbob = lots\r\n"
                       "future = 1\r\n\r\n[mod]\r\n%s what";
    Settings settings = parse(text);
    settings.values[SETTING_FOV] = 100;
    settings.values[SETTING_BOB] = 10;
    settings.values[SETTING_FLASH] = 0;
    settings.values[SETTING_CAPTIONS] = 1;
    char *saved = save(text, &settings);
    assert_string_equal(saved, "\xEF\xBB\xBF# mine\r\n[Picture]\r\n  FOV : 100   ; wide\r\n"
                               "bob = lots\r\nbob = 10\r\nfuture = 1\r\nflash = 0\r\n\r\n[mod]\r\n"
                               "%s what\r\n[sound]\r\ncaptions = on\r\n");
    free(saved);
}

TEST(an_edit_made_during_play_survives_a_save)
{
    const Settings before = parse("fov = 70\nbob = 10\n");
    Settings after = before;
    after.values[SETTING_FOV] = 80;
    const char edited[] = "fov = 70\nbob = 90\n";
    Error error;
    size_t length;
    char *saved = settings_merge(&before, &after, edited, strlen(edited), &length, &error);
    assert_string_equal(saved, "fov = 80\nbob = 90\n");
    free(saved);
}

TEST(a_new_file_describes_every_key_at_its_default)
{
    Settings settings = parse("");
    bindings_replace(&settings.bindings, BIND_JUMP, INPUT_KEY_E);
    char *saved = save("", &settings);
    assert_string_equal(warnings, "");
    for (char *mark = saved; (mark = strstr(mark, "\n#")); mark++)
        mark[1] = mark[2] == ' ' ? '#' : ' ';
    const Settings uncommented = parse(saved);
    assert_string_equal(warnings, "");
    assert_same_choices(&uncommented, &settings);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        assert_non_null(strstr(saved, settings_info(id)->help));
    free(saved);
}

TEST(a_key_that_two_lines_claim_can_be_given_back_to_the_first)
{
    const char *text = "use = g\njump = g, space\n";
    Settings settings = parse(text);
    assert_warned("2: g is also given to use on line 1");
    bindings_replace(&settings.bindings, BIND_USE, INPUT_KEY_G);
    free(save(text, &settings));
    settings = parse(text);
    bindings_replace(&settings.bindings, BIND_JUMP, INPUT_KEY_V);
    free(save(text, &settings));
}

TEST(a_key_taken_from_a_default_is_not_handed_back_on_saving)
{
    const char *text = "jump = e\n";
    Settings settings = parse(text);
    bindings_replace(&settings.bindings, BIND_JUMP, INPUT_KEY_V);
    free(save(text, &settings));
}

TEST(what_notepad_saves_as_unicode_is_read_and_kept)
{
    static const uint16_t TEXT[] = u"\uFEFF# \U0001F3AE\r\nfov = 70\r\nlabel-z = Gr\u00FCn\r\n";
    char path[] = P_tmpdir "/cub3d-settings-XXXXXX", bytes[sizeof TEXT];
    close(mkstemp(path));
    for (size_t high = 0; high < 2; high++) {
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (char)(TEXT[i / 2] >> (i % 2 == high ? 8 : 0));
        Error error;
        assert_true(file_write_atomic(path, bytes, sizeof bytes - 2, &error));
        Settings before = parse("");
        assert_true(settings_load(&before, path, true, &error));
        assert_int_equal(before.values[SETTING_FOV], 70);
        assert_string_equal(settings_label(&before, INPUT_KEY_Z), "Gr\u00FCn");
        Settings after = before;
        after.values[SETTING_FOV] = 80;
        size_t length;
        char *saved = settings_merge_file(&before, &after, path, &length, &error);
        assert_string_equal(saved, "\uFEFF# \U0001F3AE\r\nfov = 80\r\nlabel-z = Gr\u00FCn\r\n");
        free(saved);
    }
    remove(path);
}

TEST(a_file_that_is_no_text_is_never_overwritten)
{
    const Settings settings = parse("");
    Error error;
    size_t length;
    assert_null(settings_merge(&settings, &settings, "f\0o\0v", 5, &length, &error));
}

/* Its comments give release 1's defaults, which must mean today what they meant. */
TEST(the_file_that_release_1_wrote_opens_whole)
{
    FileContents file;
    Error error;
    assert_true(
        file_read(&file, "tests/data/formats/release-1/cub3d.ini", SETTINGS_FILE_LIMIT, &error));
    Settings expected = parse("");
    expected.values[SETTING_FOV] = 70;
    expected.values[SETTING_BRIGHTNESS] = 90;
    for (int32_t pass = 0; pass < 2; pass++) {
        const Settings read = parse(file.bytes);
        assert_string_equal(warnings, "");
        assert_same_choices(&read, &expected);
        for (char *mark = file.bytes; (mark = strstr(mark, "\n#")); mark++)
            mark[1] = mark[2] == ' ' ? '#' : ' ';
    }
    free(file.bytes);
}

TEST(every_code_has_a_name_that_reads_back)
{
    for (InputCode code = 1; code < INPUT_CODE_COUNT; code++) {
        const InputName name = input_code_name(code);
        const bool is_impossible = code == INPUT_AXIS_NEGATIVE(INPUT_AXIS_LEFT_TRIGGER) ||
                                   code == INPUT_AXIS_NEGATIVE(INPUT_AXIS_RIGHT_TRIGGER);
        if (!is_impossible)
            assert_int_equal(input_code_from_name(name.text, strlen(name.text)), code);
    }
}

TEST(a_kiosk_is_loud_and_takes_an_encoders_keys_unless_the_file_has_chosen)
{
    Settings settings = parse("");
    settings_suit_kiosk(&settings);
    assert_int_equal(settings.values[SETTING_MASTER_VOLUME], 100);
    assert_int_equal(bindings_find(&settings.bindings, INPUT_KEY_LEFT_CTRL), BIND_FIRE);
    assert_int_equal(bindings_find(&settings.bindings, INPUT_KEY_LEFT_ALT), BIND_USE);

    settings = parse("volume = 80\njump = ctrl\nuse = e\n");
    settings_suit_kiosk(&settings);
    assert_int_equal(settings.values[SETTING_MASTER_VOLUME], 80);
    assert_int_equal(bindings_find(&settings.bindings, INPUT_KEY_LEFT_CTRL), BIND_JUMP);
    assert_int_equal(bindings_find(&settings.bindings, INPUT_KEY_LEFT_ALT), BIND_COUNT);
    settings_restore_bindings(&settings);
    assert_int_equal(bindings_find(&settings.bindings, INPUT_KEY_LEFT_CTRL), BIND_FIRE);
}

TEST(an_operator_labels_buttons)
{
    const Settings settings =
        parse("[kiosk]\nLabel_Joy_1 = \"Big red\"\nlabel-ctrl = A\nlabel-joy = B\n"
              "label-joy-2 = far, far too long to fit on any cap that is drawn\n");
    assert_string_equal(settings_label(&settings, INPUT_JOY(1)), "Big red");
    assert_string_equal(settings_label(&settings, INPUT_KEY_LEFT_CTRL), "A");
    assert_null(settings_label(&settings, INPUT_JOY(2)));
    assert_warned("4: no key or button is called 'joy'");
    assert_warned("5: a label takes 1 to 40 bytes");
}

TEST(a_touch_matrix_is_read_as_libinput_writes_it_and_saved)
{
    Settings settings = parse("touch-matrix = 0 -1 1.000000 1.25, 0, -.125\n");
    const TouchMatrix expected = {{0, -10000, 10000, 12500, 0, -1250}};
    assert_memory_equal(&settings.touch_matrix, &expected, sizeof expected);
    char *saved = save("fov = 60\n", &settings);
    assert_string_equal(saved, "fov = 60\n\n[touch]\ntouch-matrix = 0,-1,1,1.25,0,-0.125\n");
    free(saved);
    parse("touch-matrix = 1,0,0,0,1\ntouch-matrix = 1,0,0,0,1,0,0\ntouch-matrix = 1,0,0,1,0,0\n");
    assert_warned("1: touch-matrix takes six numbers");
    assert_warned("2: touch-matrix takes six numbers");
    assert_warned("3: touch-matrix 1,0,0,1,0,0 would put every touch on one line");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_read),
        cmocka_unit_test(a_file_as_people_type_it_reads_like_a_clean_one),
        cmocka_unit_test(a_bad_line_is_named_and_costs_only_itself),
        cmocka_unit_test(saving_changes_the_value_and_no_other_byte),
        cmocka_unit_test(an_edit_made_during_play_survives_a_save),
        cmocka_unit_test(a_new_file_describes_every_key_at_its_default),
        cmocka_unit_test(a_key_that_two_lines_claim_can_be_given_back_to_the_first),
        cmocka_unit_test(a_key_taken_from_a_default_is_not_handed_back_on_saving),
        cmocka_unit_test(what_notepad_saves_as_unicode_is_read_and_kept),
        cmocka_unit_test(a_file_that_is_no_text_is_never_overwritten),
        cmocka_unit_test(the_file_that_release_1_wrote_opens_whole),
        cmocka_unit_test(every_code_has_a_name_that_reads_back),
        cmocka_unit_test(a_kiosk_is_loud_and_takes_an_encoders_keys_unless_the_file_has_chosen),
        cmocka_unit_test(an_operator_labels_buttons),
        cmocka_unit_test(a_touch_matrix_is_read_as_libinput_writes_it_and_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
