/* The stroke font: its alphabets, geometry, crispness and the cache. */
#include "unit.h"

#include "cub3d/base/hash.h"
#include "cub3d/base/numeric.h"
#include "cub3d/ui/font.h"

#include <math.h>

enum { NO_BREAK_SPACE = 0xA0, SOFT_HYPHEN = 0xAD, NOT_IN_THE_FONT = 0x4E2D };

static Font *new_font(void)
{
    Error error;
    Font *font = font_create(&error);
    assert_non_null(font);
    return font;
}

static uint64_t fingerprint(Mask mask)
{
    return hash_bytes(hash_integer(HASH_START, mask.top * 1000 + mask.width), mask.coverage,
                      (size_t)mask.width * (size_t)mask.height);
}

static float ink_area(Mask mask)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < mask.width * mask.height; i++)
        sum += mask.coverage[i];
    return (float)sum / UINT8_MAX;
}

TEST(every_latin1_character_has_a_shape_of_its_own)
{
    Font *font = new_font();
    const FontStyle style = {.size = 28};
    uint64_t seen[256] = {fingerprint(font_glyph(font, NOT_IN_THE_FONT, style))};
    int32_t count = 1;
    for (uint32_t character = '!'; character <= 0xFF; character++) {
        if ((character > '~' && character <= NO_BREAK_SPACE) || character == SOFT_HYPHEN)
            continue;
        Mask mask = font_glyph(font, character, style);
        assert_true(ink_area(mask) > 4);
        for (int32_t i = 0; i < count; i++)
            assert_int_not_equal(fingerprint(mask), seen[i]);
        seen[count++] = fingerprint(mask);
    }
    font_destroy(font);
}

TEST(latin_extended_and_cyrillic_letters_differ_within_their_alphabets)
{
    static const uint32_t BLOCKS[][2] = {{0x100, 0x17F}, {0x400, 0x45F}};
    Font *font = new_font();
    const FontStyle style = {.size = 28};
    for (int32_t block = 0; block < 2; block++) {
        uint64_t seen[256] = {fingerprint(font_glyph(font, NOT_IN_THE_FONT, style))};
        int32_t count = 1;
        for (uint32_t character = BLOCKS[block][0]; character <= BLOCKS[block][1]; character++) {
            seen[count] = fingerprint(font_glyph(font, character, style));
            for (int32_t i = 0; i < count; i++)
                assert_int_not_equal(seen[count], seen[i]);
            count++;
        }
    }
    font_destroy(font);
}

static uint64_t picture_of(Font *font, const char *text)
{
    Error error;
    Image image;
    assert_true(image_create(&image, 160, 40, &error));
    font_draw(font, &image, 4, 10, text, (FontStyle){.size = 20}, (Rgb){255, 255, 255});
    const uint64_t hash = hash_bytes(HASH_START, image.pixels, sizeof(uint32_t[40][160]));
    image_free(&image);
    return hash;
}

TEST(a_combining_accent_joins_its_letter)
{
    Font *font = new_font();
    assert_int_equal(picture_of(font, "e\u0301Z\u030C\u0438\u0306i\u0308d\u030C"),
                     picture_of(font, "\u00E9\u017D\u0439\u00EF\u010F"));
    const FontStyle style = {.size = 20};
    assert_int_not_equal(picture_of(font, "\u044F\u0301"), picture_of(font, "\u044F"));
    assert_int_equal(font_text_width(font, "\u044F\u0301", style),
                     font_text_width(font, "\u044F", style));
    font_destroy(font);
}

TEST(the_first_character_that_the_font_lacks_is_named)
{
    assert_int_equal(font_first_missing("Łódź\nПривет, ґанок e\u0301"), 0);
    assert_int_equal(font_first_missing("a\u4E2D\u4E2E"), NOT_IN_THE_FONT);
    assert_int_equal(font_first_missing("a\u0363"), 0x363);
}

TEST(a_capital_is_as_high_as_asked_with_solid_stems)
{
    Font *font = new_font();
    for (int32_t size = 7; size <= 90; size++) {
        Mask mask = font_glyph(font, 'H', (FontStyle){.size = size});
        int32_t solid_rows = 0;
        for (int32_t y = 0; y < mask.height; y++) {
            uint8_t most = 0;
            for (int32_t x = 0; x < mask.width; x++)
                most = (uint8_t)max_i32(most, mask.coverage[y * mask.width + x]);
            solid_rows += most > 0.75 * UINT8_MAX; /* the pen is round, so ends are softer */
        }
        assert_int_equal(solid_rows, size);
    }
    font_destroy(font);
}

TEST(a_filled_circle_has_a_circles_area)
{
    Font *font = new_font();
    float area = ink_area(font_glyph(font, SYMBOL_CIRCLE, (FontStyle){.size = 100}));
    assert_true(fabsf(area / (PI_F * 50 * 50) - 1) < 0.02f);
    font_destroy(font);
}

TEST(a_full_cache_gives_empty_masks_until_it_is_trimmed)
{
    Font *font = new_font();
    const FontStyle huge = {.size = FONT_MAX_SIZE, .weight = FONT_THIN};
    Mask first = font_glyph(font, 'L', huge);
    uint64_t before = fingerprint(first);
    assert_ptr_equal(font_glyph(font, 'L', huge).coverage, first.coverage);
    uint32_t character = NOT_IN_THE_FONT;
    while (font_glyph(font, character, huge).width > 0)
        character++;
    assert_int_equal(fingerprint(first), before);
    font_trim(font);
    assert_true(font_glyph(font, character, huge).width > 0);
    font_destroy(font);
}

TEST(drawing_into_an_image_is_clipped_to_it)
{
    Font *font = new_font();
    Error error;
    Image image;
    assert_true(image_create(&image, 8, 8, &error));
    font_draw(font, &image, -15, -15, "\u25A0\xFF", (FontStyle){.size = 40}, (Rgb){10, 20, 30});
    for (int32_t i = 0; i < 8 * 8; i++)
        assert_int_equal(image.pixels[i], 0xFF0A141E);
    image_free(&image);
    font_destroy(font);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_latin1_character_has_a_shape_of_its_own),
        cmocka_unit_test(latin_extended_and_cyrillic_letters_differ_within_their_alphabets),
        cmocka_unit_test(a_combining_accent_joins_its_letter),
        cmocka_unit_test(the_first_character_that_the_font_lacks_is_named),
        cmocka_unit_test(a_capital_is_as_high_as_asked_with_solid_stems),
        cmocka_unit_test(a_filled_circle_has_a_circles_area),
        cmocka_unit_test(a_full_cache_gives_empty_masks_until_it_is_trimmed),
        cmocka_unit_test(drawing_into_an_image_is_clipped_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
