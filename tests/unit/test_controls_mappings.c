/* SDL's mapping lines. GUIDs are laid out as SDL_CreateJoystickGUID does. */
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/controls/mappings.h"

enum { FULL = INPUT_AXIS_FULL, AXIS = CONTROL_FIRST_AXIS, HAT = CONTROL_FIRST_HAT };

#define GUID "03000000341200007856000011010000"

/* 0xbb3d is CRC-16/ARC's check value, for this very name. */
static const InputDevice DEVICE = {
    .name = "123456789", .bus = 3, .vendor = 0x1234, .product = 0x5678, .version = 0x111};

/* The button that the best line has for south, or -1. */
static int32_t south_of(const char *lines, const InputDevice *device)
{
    PadMapping mapping;
    return mappings_find(span_of(lines), device, FIT_OTHER_VERSION, &mapping)
               ? mapping.links[0].control
               : -1;
}

TEST(every_form_of_field_is_read)
{
    static const PadLink LINKS[] = {
        {3, 0, FULL, INPUT_PAD_SOUTH},
        {HAT + 3, 0, FULL, INPUT_PAD_DOWN},
        {AXIS + 1, 0, -FULL, INPUT_PAD_UP},
        {AXIS + 2, 0, FULL, INPUT_AXIS_NEGATIVE(INPUT_AXIS_RIGHT_Y)},
        {AXIS + 2, 0, -FULL, INPUT_AXIS_POSITIVE(INPUT_AXIS_RIGHT_Y)},
        {AXIS + 5, -FULL, FULL, INPUT_AXIS_POSITIVE(INPUT_AXIS_LEFT_TRIGGER)},
        {HAT, 0, -FULL, INPUT_AXIS_NEGATIVE(INPUT_AXIS_LEFT_X)},
    };
    MappingLine line;
    Error fault;
    assert_true(mapping_line_read(
        span_of(GUID ",Pad: \"one\",a:b3,dpdown:h1.4,dpup:-a1,righty:a2~,lefttrigger:a5,"
                     "-leftx:h0.8,paddle1:b9,back:,hint:!SDL_LABELS:=1,platform:Linux,"),
        &line, &fault));
    assert_int_equal(line.mapping.count, ARRAY_COUNT(LINKS));
    assert_memory_equal(line.mapping.links, LINKS, sizeof LINKS);
}

TEST(a_bad_line_names_its_fault)
{
    MappingLine line;
    Error fault;
    assert_false(mapping_line_read(span_of("0300,Pad,a:b1"), &line, &fault));
    assert_non_null(strstr(fault.text, "32 hex digits, not '0300'"));
    assert_false(mapping_line_read(span_of(GUID ",Pad,a:b1,b:q7,"), &line, &fault));
    assert_non_null(strstr(fault.text, "not 'b:q7'"));
}

TEST(the_last_of_the_lines_that_fit_best_wins)
{
    const char *other_version = "03000000341200007856000000010000,Pad,a:b2,\n";
    assert_int_equal(south_of(other_version, &DEVICE), 2);
    assert_int_equal(south_of("\xEF\xBB\xBF# mine\r\n" GUID ",Pad,a:b0\r\n\r\n" GUID ",Pad,a:b1\r\n"
                              "03000000341200007856000000010000,Pad,a:b2\r\n" GUID
                              ",Pad,a:b3,platform:Windows,",
                              &DEVICE),
                     1);
    assert_int_equal(
        south_of("03003DBB341200007856000011010000,Pad,a:b4\n" GUID ",Pad,a:b1", &DEVICE), 4);
    assert_int_equal(south_of(GUID ",Pad,a:b1,crc:bb3e", &DEVICE), -1);
    assert_int_equal(south_of("05000000341200007856000011010000,By Bluetooth,a:b1", &DEVICE), -1);
    assert_int_equal(south_of("03000000341200007856000011016800,By HIDAPI,a:b1", &DEVICE), -1);
}

TEST(a_device_without_ids_goes_by_its_name)
{
    const InputDevice wired = {.name = "GPIO Controller 1", .bus = 0x15};
    assert_int_equal(south_of("150000004750494f20436f6e74726f00,Panel,a:b7", &wired), 7);
    assert_int_equal(south_of("15000000000000000000000000000000,Panel,a:b7", &wired), -1);
}

TEST(a_line_is_written_as_sdl_reads_it)
{
    const PadMapping mapping = {
        {{3, 0, FULL, INPUT_PAD_SOUTH},
         {AXIS + 4, FULL, -FULL, INPUT_AXIS_POSITIVE(INPUT_AXIS_RIGHT_TRIGGER)},
         {AXIS, 0, FULL, INPUT_AXIS_NEGATIVE(INPUT_AXIS_LEFT_Y)},
         {HAT + 1, 0, -FULL, INPUT_PAD_UP}},
        4};
    char text[256];
    FILE *out = fmemopen(text, sizeof text, "w");
    mapping_line_write(out, &DEVICE, &mapping);
    fclose(out);
    assert_string_equal(
        text,
        GUID ",123456789,crc:bb3d,a:b3,righttrigger:a4~,-lefty:+a0,dpup:h0.1,platform:Linux,\n");
    PadMapping read;
    assert_true(mappings_find(span_of(text), &DEVICE, FIT_MODEL_AND_NAME, &read));
    assert_memory_equal(read.links, mapping.links, 4 * sizeof read.links[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_field_is_read),
        cmocka_unit_test(a_bad_line_names_its_fault),
        cmocka_unit_test(the_last_of_the_lines_that_fit_best_wins),
        cmocka_unit_test(a_device_without_ids_goes_by_its_name),
        cmocka_unit_test(a_line_is_written_as_sdl_reads_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
