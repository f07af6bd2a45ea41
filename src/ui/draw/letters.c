#include "letters.h"

#include <string.h>

#include "cub3d/base/array.h"

static const Accent ACCENTS[] = {
    {0x300, ACCENT_ABOVE, "-1.5,16 1,13.5", "AEIOUaeiouЕИеи", "ÀÈÌÒÙàèìòùЀЍѐѝ"},
    {0x301, ACCENT_ABOVE, "-1,13.5 1.5,16", "AEIOUYaeiouyCcLlNnRrSsZzГКгк",
     "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźЃЌѓќ"},
    {0x302, ACCENT_ABOVE, "-3,13.5 0,16 3,13.5", "AEIOUaeiouCcGgHhJjSsWwYy",
     "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"},
    {0x303, ACCENT_ABOVE, "-3.5,13.8 s-1.8,16 s1.8,13.3 3.5,15.5", "ANOanoIiUu", "ÃÑÕãñõĨĩŨũ"},
    {0x304, ACCENT_ABOVE, "-3,14 3,14", "AaEeIiOoUu", "ĀāĒēĪīŌōŪū"},
    {0x306, ACCENT_ABOVE, "-3,16 o-3,13.5 o3,13.5 3,16", "AaEeGgIiOoUuУИиу", "ĂăĔĕĞğĬĭŎŏŬŭЎЙйў"},
    {0x307, ACCENT_ABOVE, "0,14.5", "CcEeGgIZz", "ĊċĖėĠġİŻż"},
    {0x308, ACCENT_ABOVE, "-2.3,14.5;2.3,14.5", "AEIOUaeiouyYЕІеі", "ÄËÏÖÜäëïöüÿŸЁЇёї"},
    {0x30A, ACCENT_ABOVE, "-2,14.8 o-2,16.6 o2,16.6 o2,13 o-2,13 -2,14.8", "AaUu", "ÅåŮů"},
    {0x30B, ACCENT_ABOVE, "-2.5,13.5 -0.8,16.3;1.5,13.5 3.2,16.3", "OoUu", "ŐőŰű"},
    {0x30C, ACCENT_ABOVE, "-3,16 0,13.5 3,16", "CcDdEeLlNnRrSsTtZz", "ČčĎďĚěĽľŇňŘřŠšŤťŽž"},
    {0x323, ACCENT_BELOW, "0,-3.5", "", ""},
    {0x326, ACCENT_BELOW, "0.5,-2.5 -0.5,-5", "SsTt", "ȘșȚț"},
    {0x327, ACCENT_BELOW, "0.5,0 s2.5,-2.5 s1.5,-4.5 -1,-4.5", "CcGgKkLlNnRrSsTt",
     "ÇçĢģĶķĻļŅņŖŗŞşŢţ"},
    {0x328, ACCENT_BELOW_RIGHT, "0,0 s-2.5,-2 s-2,-4.5 0.5,-4.5", "AaEeIiUu", "ĄąĘęĮįŲų"},
};

/* Runs of small letters, every `stride`-th from `first`, whose capitals lie `back` before them. */
static const struct {
    uint32_t first, last, stride;
    int32_t back;
} SMALL_RUNS[] = {
    {'a', 'z', 1, 32},   {U'à', U'ö', 1, 32},  {U'ø', U'þ', 1, 32}, {U'ÿ', U'ÿ', 1, -121},
    {U'ā', U'į', 2, 1},  {U'ı', U'ı', 1, 232}, {U'ĳ', U'ķ', 2, 1},  {U'ĺ', U'ň', 2, 1},
    {U'ŋ', U'ŷ', 2, 1},  {U'ź', U'ž', 2, 1},   {U'ș', U'ț', 2, 1},  {U'а', U'я', 1, 32},
    {U'ѐ', U'џ', 1, 80}, {U'ґ', U'ґ', 1, 1},
};

/* The character of `to` that stands where `character` does in `from`, or 0. */
static uint32_t translate(uint32_t character, const char *from, const char *to)
{
    for (Span source = span_of(from), target = span_of(to); source.length > 0;) {
        const uint32_t other = span_next_character(&target);
        if (span_next_character(&source) == character)
            return other;
    }
    return 0;
}

uint32_t letter_next(Span *rest)
{
    const uint32_t character = span_next_character(rest);
    if (rest->length == 0 || (uint8_t)rest->start[0] <= INT8_MAX)
        return character;
    Span after = *rest;
    const uint32_t mark = span_next_character(&after);
    for (uint32_t i = 0; i < (uint32_t)ARRAY_COUNT(ACCENTS); i++) {
        if (ACCENTS[i].mark == mark) {
            const uint32_t composed = translate(character, ACCENTS[i].plain, ACCENTS[i].marked);
            *rest = after;
            return composed ? composed : character | (i + 1) << LETTER_BITS;
        }
    }
    return character;
}

const Accent *letter_decompose(uint32_t *letter)
{
    const uint32_t number = *letter >> LETTER_BITS;
    *letter &= LETTER_CHARACTER_MASK;
    if (number > 0 && number <= (uint32_t)ARRAY_COUNT(ACCENTS))
        return &ACCENTS[number - 1];
    for (int32_t i = 0; i < ARRAY_COUNT(ACCENTS); i++) {
        const uint32_t plain = translate(*letter, ACCENTS[i].marked, ACCENTS[i].plain);
        if (plain) {
            *letter = plain;
            return &ACCENTS[i];
        }
    }
    return NULL;
}

uint32_t letter_capital(uint32_t letter)
{
    const uint32_t character = letter & LETTER_CHARACTER_MASK;
    for (int32_t i = 0; i < ARRAY_COUNT(SMALL_RUNS) && character >= SMALL_RUNS[i].first; i++) {
        if (character <= SMALL_RUNS[i].last &&
            (character - SMALL_RUNS[i].first) % SMALL_RUNS[i].stride == 0)
            return letter - (uint32_t)SMALL_RUNS[i].back;
    }
    return letter;
}

uint32_t letter_look_alike(uint32_t letter)
{
    const uint32_t latin =
        letter < U'Ѐ' ? 0
                      : translate(letter, "АВЕКМНОРСТХЅІЈаеорсухѕіј", "ABEKMHOPCTXSIJaeopcyxsij");
    return latin ? latin : letter;
}

bool letter_is_tall(uint32_t letter)
{
    if (letter <= 'z' && strchr("bdfhklt", (int)letter))
        return true;
    return letter_capital(letter) == letter && letter != U'ȷ';
}
