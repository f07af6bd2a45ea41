#include "foreign_lines.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "cub3d/base/array.h"
#include "paths.h"
#include "syntax.h"
#include "tiles.h"

/* 42 has schools in many countries. A word may end in an s. */
static const char *const VOCABULARY[ROLE_NONE] = {
    [ROLE_EXIT] = "exit elevator finish sortie salida",
    [ROLE_DOOR] = "door gate porte puerta porta kapi tuer",
    [ROLE_ENEMY] = "enemy enemie ennemi monster mob npc character zombie ghost guard soldier",
    [ROLE_COLLECTIBLE] = "key coin treasure gold gem collectible collectable collect cle llave",
    [ROLE_HEALTH] = "health heal medkit medikit medipack heart life potion",
    [ROLE_AMMO] = "ammo bullet munition",
    [ROLE_GLASS] = "glass pane window transparent vitre fenetre",
    [ROLE_WALL] = "wall brick mur muro pared wand",
    [ROLE_SPRITE] = "sprite billboard object obj item drop prop barrel pillar lamp torch",
    [ROLE_FLOOR] = "floor ground sol suelo",
    [ROLE_CEILING] = "ceiling ceil ceilling roof sky skybox plafond techo",
};

/* These mean something only beside an underscore and a character, as in D_x. */
static const char *const ABBREVIATIONS[ROLE_NONE] = {
    [ROLE_DOOR] = "d do dr", [ROLE_WALL] = "n e w no so we ea",
    [ROLE_SPRITE] = "o sp",  [ROLE_FLOOR] = "f",
    [ROLE_CEILING] = "c",
};

static const char *const FACE_WORDS[FACE_COUNT] = {"n no north nord", "e ea east est",
                                                   "s so south sud", "w we west ouest"};

/* Takes the next run of letters off `rest`; empty when there is none. */
static Span next_letters(Span *rest)
{
    while (rest->length > 0 && !isalpha((unsigned char)rest->start[0]))
        *rest = span_skip(*rest, 1);
    Span word = {rest->start, 0};
    while (word.length < rest->length && isalpha((unsigned char)word.start[word.length]))
        word.length++;
    *rest = span_skip(*rest, word.length);
    return word;
}

static bool is_listed(Span word, const char *list)
{
    const bool may_be_plural = word.length > 3 && tolower(word.start[word.length - 1]) == 's';
    while (list && *list) {
        const size_t length = strcspn(list, " ");
        if ((length == word.length || (may_be_plural && length + 1 == word.length)) &&
            strncasecmp(word.start, list, length) == 0)
            return true;
        list += length + (list[length] == ' ');
    }
    return false;
}

/* The lower of `role` and those that the words of the text name. */
static Role role_in(Span text, const char *const lists[ROLE_NONE], Role role)
{
    for (Span word = next_letters(&text); word.length > 0; word = next_letters(&text)) {
        for (Role other = 0; other < role; other++)
            role = is_listed(word, lists[other]) ? other : role;
    }
    return role;
}

static bool is_other_file(Span path)
{
    Span word = {0};
    for (Span next = next_letters(&path); next.length > 0; next = next_letters(&path))
        word = next;
    return word.length > 0 && word.start[-1] == '.' &&
           is_listed(word, "wav mp ogg flac aiff mid cub txt");
}

/* The first path of a list such as "a.xpm b.xpm" or "a.xpm:b.xpm"; but a name with spaces if the
 * line ends with one that is there. */
static Span find_path(const Parser *parser, Span rest)
{
    enum { MOST_WORDS_BEFORE = 4 };
    const char *end = rest.start + rest.length;
    Span word = {end, 0};
    for (int32_t i = 0; i < MOST_WORDS_BEFORE && rest.length > 0; i++) {
        word = span_next_word(&rest);
        const Span whole = {word.start, (size_t)(end - word.start)};
        char path[PATH_CAPACITY];
        if (rest.length > 0 && word.length > 1 && !memchr(word.start + 1, '.', word.length - 1) &&
            syntax_has_path(whole)) {
            const PathOutcome outcome = paths_find(parser, whole, PATH_OF_IMAGE, path);
            if (outcome == PATH_FOUND || outcome == PATH_FOUND_ABSOLUTE)
                return syntax_unquote(whole);
        }
        if (word.length > 2 && syntax_has_path(word)) {
            span_split(word, ':', &word, &rest);
            span_split(word, ';', &word, &rest);
            return syntax_unquote(word);
        }
    }
    return (Span){end, 0};
}

static Span file_name(Span path)
{
    while (path.length > 0 && path.start[path.length - 1] == '/')
        path.length--;
    size_t start = path.length;
    while (start > 0 && path.start[start - 1] != '/')
        start--;
    return span_skip(path, start);
}

/* The character if it is in the map; else its other letter case, if that is; else 0. */
static char in_map(char symbol, const int32_t counts[SCENE_TILE_COUNT], bool in_any_case)
{
    const char tries[] = {symbol, (char)(in_any_case ? tolower((unsigned char)symbol) : 0)};
    for (int32_t i = 0; i < ARRAY_COUNT(tries); i++) {
        if (tiles_is_free_symbol(tries[i]) && counts[(uint8_t)tries[i]] > 0)
            return tries[i];
    }
    return 0;
}

/* The spellings are "x", "WORD x", "WORD_x", "x_WORD", and loosely "WORD2" and a known word's
 * initial. Returns what is left of the identifier. */
static Span find_symbol(ForeignLine *line, const int32_t counts[SCENE_TILE_COUNT])
{
    const Span name = line->identifier;
    const char last = name.start[name.length - 1];
    Span after = line->rest;
    const Span second = span_next_word(&after);
    if (name.length == 1) {
        line->symbol = in_map(last, counts, true);
        return span_skip(name, 1);
    }
    if (name.length > 2 && (name.start[name.length - 2] == '_' || name.start[1] == '_')) {
        const bool is_last = name.start[name.length - 2] == '_';
        const Span words = is_last ? (Span){name.start, name.length - 2} : span_skip(name, 2);
        line->symbol = in_map((char)(is_last ? last : name.start[0]), counts, false);
        line->stated = role_in(words, ABBREVIATIONS, ROLE_NONE);
        return words;
    }
    if (second.length == 1 && line->picture.length > 0 && second.start[0] != '=') {
        line->symbol = in_map(second.start[0], counts, false);
        line->rest = after;
        return name;
    }
    line->is_loose = true;
    if (line->picture.length == 0)
        return name;
    if (isdigit((unsigned char)last) && !isdigit((unsigned char)name.start[name.length - 2])) {
        line->symbol = in_map(last, counts, false);
        line->stated = name.length == 2 && name.start[0] == 'W' ? ROLE_WALL : ROLE_NONE;
    } else if (!memchr(name.start, '_', name.length) &&
               role_in(name, VOCABULARY, ROLE_NONE) < ROLE_WALL) {
        line->symbol = in_map(name.start[0], counts, true);
    }
    return name;
}

ForeignLine foreign_line_read(const Parser *parser, Place place,
                              const int32_t counts[SCENE_TILE_COUNT])
{
    enum { LONGEST_READ = 2 * PATH_CAPACITY };
    ForeignLine line = {.place = place, .rest = place.text, .stated = ROLE_NONE};
    line.rest.length = line.rest.length < LONGEST_READ ? line.rest.length : LONGEST_READ;
    line.identifier = span_next_word(&line.rest);
    line.rest = syntax_cut_comment(span_trim(line.rest), false);
    const Span path = find_path(parser, line.rest);
    if (line.identifier.length == 0 || is_other_file(path)) {
        line.hinted = ROLE_NONE;
        return line;
    }
    line.picture = path;
    const Span words = find_symbol(&line, counts);
    line.stated = role_in(words, VOCABULARY, line.stated);
    line.stated = role_in((Span){line.rest.start, (size_t)(path.start - line.rest.start)},
                          VOCABULARY, line.stated);
    line.hinted = role_in(file_name(path), VOCABULARY, ROLE_NONE);
    return line;
}

Face foreign_line_face(const ForeignLine *line)
{
    Span rest = line->identifier;
    for (Span word = next_letters(&rest); word.length > 0; word = next_letters(&rest)) {
        for (Face face = 0; face < FACE_COUNT; face++) {
            if (is_listed(word, FACE_WORDS[face]))
                return face;
        }
    }
    return FACE_COUNT;
}
