#include "cub3d/ui/font.h"

#include "cub3d/base/numeric.h"
#include "cub3d/base/text.h"
#include "cub3d/ui/ink.h"
#include "glyphs.h"
#include "letters.h"
#include "strokes.h"

#include <math.h>
#include <stdlib.h>

enum { LATIN1_COUNT = 256, MAX_STROKE_POINTS = 16 };

struct Font {
    MaskCache *cache;
    GlyphShape latin1[LATIN1_COUNT]; /* looked up once, as text is measured in every frame */
};

/* How a glyph's grid lies on the pixels. Stems and bars land on whole pixels, to stay crisp. */
typedef struct {
    float thickness;
    int32_t stem;  /* the thickness in whole pixels */
    int32_t width; /* between the outermost centre lines */
    int32_t size;
    float unit; /* pixels in a grid unit */
} Fit;

typedef struct {
    Point at;
    float radius; /* of the corner, or 0 */
} GlyphVertex;

Font *font_create(Error *error)
{
    Font *font = calloc(1, sizeof *font);
    if (!font) {
        error_no_memory(error);
        return NULL;
    }
    font->cache = mask_cache_create(error);
    if (!font->cache) {
        font_destroy(font);
        return NULL;
    }
    for (uint32_t codepoint = 0; codepoint < LATIN1_COUNT; codepoint++)
        glyph_shape(codepoint, &font->latin1[codepoint]);
    return font;
}

void font_destroy(Font *font)
{
    if (font)
        mask_cache_destroy(font->cache);
    free(font);
}

void font_trim(Font *font)
{
    mask_cache_trim(font->cache);
}

static GlyphShape shape_of(const Font *font, uint32_t codepoint)
{
    if (codepoint < LATIN1_COUNT)
        return font->latin1[codepoint];
    GlyphShape shape;
    glyph_shape(codepoint, &shape);
    return shape;
}

static Fit fit_glyph(const GlyphShape *shape, FontStyle style)
{
    static const float WEIGHTS[] = {
        [FONT_REGULAR] = 0.11f, [FONT_THIN] = 0.06f, [FONT_BOLD] = 0.15f};
    Fit fit = {.size = clamp_i32(style.size, FONT_MIN_SIZE, FONT_MAX_SIZE)};
    float wanted = max_f(1, (float)fit.size * WEIGHTS[shape->filled ? FONT_THIN : style.weight]);
    fit.stem = nearest_pixel(wanted);
    fit.thickness = fit.stem == 1 ? wanted : (float)fit.stem;
    fit.unit = (float)(fit.size - fit.stem) / GLYPH_CAP_HEIGHT;
    fit.width =
        nearest_pixel(shape->width * fit.unit + 0.1f); /* when in doubt, open the counters */
    return fit;
}

/* Reads one stroke's points, in grid units, and returns how many. */
static int32_t read_stroke(Span text, GlyphVertex vertices[MAX_STROKE_POINTS])
{
    enum { TENTHS = 10, LIMIT = 100 * TENTHS };
    int32_t count = 0;
    for (Span word; count < MAX_STROKE_POINTS && (word = span_next_word(&text)).length;) {
        char mark = word.start[0];
        float radius = mark == 's' ? 2.0f : mark == 'r' ? 3.8f : mark == 'o' ? GLYPH_CAP_HEIGHT : 0;
        Span x_text, y_text;
        int32_t x, y;
        if (span_split(span_skip(word, radius > 0), ',', &x_text, &y_text) &&
            span_to_scaled(x_text, TENTHS, -LIMIT, LIMIT, &x) &&
            span_to_scaled(y_text, TENTHS, -LIMIT, LIMIT, &y))
            vertices[count++] = (GlyphVertex){{(float)x / TENTHS, (float)y / TENTHS}, radius};
    }
    return count;
}

/* Where a corner's curve meets the line to a neighbour, which may need half of it for its own. */
static Point curve_end(GlyphVertex corner, GlyphVertex neighbour)
{
    float length = hypotf(neighbour.at.x - corner.at.x, neighbour.at.y - corner.at.y);
    float share = neighbour.radius > 0 ? 0.5f : 1;
    return point_towards(corner.at, neighbour.at,
                         corner.radius < length * share ? corner.radius / length : share);
}

static void trace_stroke(Strokes *strokes, const GlyphVertex *vertices, int32_t count)
{
    strokes->pen = vertices[0].at;
    for (int32_t i = 1; i < count - 1; i++) {
        strokes_line(strokes, curve_end(vertices[i], vertices[i - 1]));
        if (vertices[i].radius > 0)
            strokes_bend(strokes, vertices[i].at, curve_end(vertices[i], vertices[i + 1]));
    }
    strokes_line(strokes, vertices[count - 1].at);
}

/* The path is stretched, then shifted in grid units. `x_unit` is the pixels in one of them across.
 */
static void trace_path(Strokes *strokes, const char *path, const Fit *fit, Point stretch,
                       Point shift, float x_unit)
{
    float half_stem = (float)fit->stem / 2;
    for (Span rest = span_of(path), stroke; rest.length;) {
        if (!span_split(rest, ';', &stroke, &rest)) {
            stroke = rest;
            rest.length = 0;
        }
        GlyphVertex grid[MAX_STROKE_POINTS], pixels[MAX_STROKE_POINTS] = {0};
        int32_t count = read_stroke(stroke, grid);
        for (int32_t i = 0; i < count; i++) {
            bool upright = count == 1 || (i > 0 && grid[i - 1].at.x == grid[i].at.x) ||
                           (i + 1 < count && grid[i + 1].at.x == grid[i].at.x);
            float x = (grid[i].at.x * stretch.x + shift.x) * x_unit;
            float y = roundf((grid[i].at.y * stretch.y + shift.y) * fit->unit);
            pixels[i].at =
                (Point){half_stem + (upright ? roundf(x) : x), (float)fit->size - half_stem - y};
            pixels[i].radius = grid[i].radius * fit->unit;
        }
        if (count > 0)
            trace_stroke(strokes, pixels, count);
    }
}

Mask font_glyph(Font *font, uint32_t codepoint, FontStyle style)
{
    GlyphShape shape = shape_of(font, codepoint);
    Fit fit = fit_glyph(&shape, style);
    uint64_t key = (uint64_t)codepoint << 32 | (uint32_t)fit.size << 8 | style.weight;
    const Mask *cached = mask_cache_find(font->cache, key);
    if (cached)
        return *cached;

    Strokes strokes = {.thickness = fit.thickness, .filled = shape.filled};
    float x_unit = shape.width > 0 ? (float)fit.width / shape.width : fit.unit;
    trace_path(&strokes, shape.path, &fit, shape.stretch, (Point){0, 0}, x_unit);
    if (shape.accent)
        trace_path(&strokes, shape.accent, &fit, (Point){1, 1}, shape.accent_at, x_unit);
    return strokes_to_mask(&strokes, font->cache, key);
}

int32_t font_letter_gap(FontStyle style)
{
    const float share_of_size = 0.2f;
    return nearest_pixel((float)style.size * share_of_size) + style.tracking;
}

int32_t font_advance(const Font *font, uint32_t codepoint, FontStyle style)
{
    GlyphShape shape = shape_of(font, codepoint);
    Fit fit = fit_glyph(&shape, style);
    return fit.width + fit.stem + font_letter_gap(style);
}

int32_t font_text_width(const Font *font, const char *text, FontStyle style)
{
    int32_t width = 0;
    for (Span rest = span_of(text); rest.length;)
        width += font_advance(font, letter_next(&rest), style);
    return width;
}

uint32_t font_first_missing(const char *text)
{
    for (Span rest = span_of(text); rest.length;) {
        const uint32_t letter = letter_next(&rest);
        GlyphShape shape;
        if (!character_is_control(letter) && !glyph_shape(letter, &shape))
            return letter & LETTER_CHARACTER_MASK;
    }
    return 0;
}

static void blend_mask(Image *image, int32_t left, int32_t top, const Mask *mask, Rgb color)
{
    const uint32_t opaque = 0xFF000000;
    for (int32_t y = max_i32(top, 0); y < min_i32(top + mask->height, image->height); y++) {
        for (int32_t x = max_i32(left, 0); x < min_i32(left + mask->width, image->width); x++) {
            uint32_t *pixel = &image->pixels[y * image->width + x];
            uint8_t cover = mask->coverage[(y - top) * mask->width + x - left];
            if (cover)
                *pixel = opaque | rgb_pack(rgb_mix(rgb_unpack(*pixel), color, cover));
        }
    }
}

void font_draw(Font *font, Image *image, int32_t x, int32_t y, const char *text, FontStyle style,
               Rgb color)
{
    for (Span rest = span_of(text); rest.length && x < image->width;) {
        uint32_t character = letter_next(&rest);
        font_trim(font);
        Mask mask = font_glyph(font, character, style);
        blend_mask(image, x + mask.left, y + mask.top, &mask, color);
        x += font_advance(font, character, style);
    }
}
