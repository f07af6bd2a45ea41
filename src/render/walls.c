/* Set-up goes through a group's eight columns a step at a time, in loops that compilers turn into
 * vector code. */
#include "walls.h"

#include "group_rows.h"
#include "kernels/arithmetic.h"
#include "texture_levels.h"

/* Seen at a slant, a wall may skip this many texels between columns before it gets blurrier. */
static const float MAX_TEXELS_ACROSS = 2;
/* Texels kept clear of a column's ends, so that neither rounding nor the filter passes them. */
static const float SHARP_MARGIN = 1.0f / 32;
static const float SMOOTH_MARGIN = 0.5f;

static Fixed within_face(float place)
{
    return (Fixed)clamp_f(place * FIXED_ONE, 0, FIXED_ONE - 1);
}

/* The filter is for walls whose texels are larger than pixels. */
static bool is_near(const WallPiece *piece)
{
    bool near = false;
    for (int32_t i = 0; i < GROUP; i++)
        near |= (float)piece->textures[i]->levels[0].length <=
                piece->scale[i] * piece->picture_height[i] * SMOOTH_MAX_STEP;
    return near;
}

/* The mip level that each column reads. */
typedef struct {
    const uint32_t *texels[GROUP];
    int32_t length[GROUP], lines[GROUP], pitch[GROUP];
    bool are_alike;
} Levels;

static inline void note_level(Levels *levels, int32_t column, const TextureLevel *level)
{
    levels->texels[column] = level->texels - LINE_BORDER;
    levels->length[column] = level->length;
    levels->lines[column] = level->lines;
    levels->pitch[column] = level->pitch;
}

/* Returns whether any of the textures glows. */
static bool choose_levels(Levels *restrict levels, const WallPiece *piece, bool smooth)
{
    int32_t max_length[GROUP], max_lines[GROUP];
    for (int32_t i = 0; i < GROUP; i++) {
        const float height = piece->scale[i] * piece->picture_height[i];
        max_length[i] = texel_limit(height * (smooth ? SMOOTH_MAX_STEP : 1));
        max_lines[i] = texel_limit(piece->scale[i] * piece->approach[i] * MAX_TEXELS_ACROSS);
    }
    /* The tightest limits and the loosest mostly settle all eight. They need not be at the ends. */
    int32_t least_length = INT32_MAX, least_lines = INT32_MAX, most_length = 0, most_lines = 0;
    for (int32_t i = 0; i < GROUP; i++) {
        least_length = min_i32(least_length, max_length[i]);
        least_lines = min_i32(least_lines, max_lines[i]);
        most_length = max_i32(most_length, max_length[i]);
        most_lines = max_i32(most_lines, max_lines[i]);
    }
    const Texture *texture = piece->textures[0];
    const TextureLevel *level = texture_level(texture, most_length, most_lines);
    levels->are_alike = !piece->is_mixed && level_fits(level, least_length, least_lines);
    if (levels->are_alike) {
        for (int32_t i = 0; i < GROUP; i++)
            note_level(levels, i, level);
        return texture->glows;
    }
    bool glows = texture->glows;
    for (int32_t i = 0; i < GROUP; i++) {
        if (piece->textures[i] != texture) {
            texture = piece->textures[i];
            level = texture->levels;
            glows |= texture->glows;
        }
        level = texture_level_from(texture, level, max_length[i], max_lines[i]);
        note_level(levels, i, level);
    }
    return glows;
}

static void choose_lines(WallGroup *restrict group, int32_t lines[restrict GROUP],
                         const WallPiece *restrict piece, const Levels *restrict levels,
                         bool smooth)
{
    Fixed across[GROUP];
    for (int32_t i = 0; i < GROUP; i++)
        across[i] = within_face(piece->u[i]) * levels->lines[i];
    if (smooth) {
        for (int32_t i = 0; i < GROUP; i++) {
            across[i] = clamp_i32(across[i] - FIXED_HALF, 0, (levels->lines[i] - 1) * FIXED_ONE);
            group->next_line[i] = (int16_t)levels->pitch[i];
            group->next_weight[i] = across[i] >> (FIXED_SHIFT - WEIGHT_SHIFT) & (WEIGHT_ONE - 1);
        }
    }
    for (int32_t i = 0; i < GROUP; i++)
        lines[i] = fixed_floor(across[i]);
    for (int32_t i = 0; i < GROUP; i++)
        group->texels[i] = levels->texels[i] + lines[i] * levels->pitch[i];
}

/* For 0 to 2^30. Unlike lrintf, this becomes vector code. */
static int32_t nearest(float value)
{
    return ((int32_t)(2 * value) + 1) >> 1;
}

/* Both coordinates are exact halfway down what shows of the wall, which keeps their drift small. */
static void map_rows(WallGroup *restrict group, const WallPiece *restrict piece,
                     const Levels *restrict levels, float horizon, bool smooth)
{
    const float margin = smooth ? SMOOTH_MARGIN : SHARP_MARGIN;
    const float first_texel = LINE_BORDER + (smooth ? 0 : margin);
    const float texel = 1 << LINE_SHIFT;
    const float all_levels = LIGHT_STEPS << WALL_LIGHT_SHIFT;
    for (int32_t i = 0; i < GROUP; i++) {
        const float scale = piece->scale[i];
        const int32_t anchor = (piece->rows.top[i] + piece->rows.bottom[i]) >> 1;
        const float below = (float)anchor + 0.5f - horizon;

        const float per_row = 1 / max_f(scale * piece->picture_height[i], 1);
        const float down = clamp_f((below + piece->picture_top[i] * scale) * per_row, 0, 1);
        const float length = (float)levels->length[i] - 2 * margin;
        const uint32_t step = nearest(length * per_row * texel);
        const uint32_t half_start = (int32_t)((first_texel + length * down) * (texel / 2));
        group->step[i] = step;
        group->last[i] = (levels->length[i] + LINE_BORDER) * (1U << LINE_SHIFT);
        group->start[i] = 2 * half_start - anchor * step;

        const float storeys_per_row = 1 / max_f(scale, 1);
        const float light_down =
            clamp_f((below + piece->storey_top[i] * scale) * storeys_per_row, 0, 1);
        const uint32_t light_step = nearest(all_levels * storeys_per_row);
        group->light_step[i] = light_step;
        group->light_start[i] = (int32_t)(all_levels * light_down) - anchor * light_step;
    }
}

/* False unless every square of the piece fits a window. Its columns must read the same level. */
static bool fit_swatch(WallGroup *restrict group, const int32_t lines[restrict GROUP],
                       int32_t pitch, Rows touched)
{
    const int32_t room = (WINDOW_SIDE - 1) << LINE_SHIFT;
    const uint32_t start = group->start[MIDDLE_COLUMN], step = group->step[MIDDLE_COLUMN];
    if (step > room / (GROUP - 1))
        return false;
    /* Columns drift apart steadily, so the first and last squares settle it. */
    const int32_t first_row = touched.top & -GROUP, last_row = (touched.bottom - 1) & -GROUP;
    int32_t first_line = INT32_MAX, last_line = 0, above = 0, below = 0;
    for (int32_t i = 0; i < GROUP; i++) {
        const uint32_t lead = group->start[i] - start, drift = group->step[i] - step;
        const int32_t at_first = clamp_i32((int32_t)(lead + first_row * drift), -room, room);
        const int32_t at_last = clamp_i32((int32_t)(lead + last_row * drift), -room, room);
        above = min_i32(above, min_i32(at_first, at_last));
        below = max_i32(below, max_i32(at_first, at_last) + (GROUP - 1) * (int32_t)group->step[i]);
        first_line = min_i32(first_line, lines[i]);
        last_line = max_i32(last_line, lines[i]);
    }
    if (below - above >= room || last_line - first_line >= WINDOW_SIDE)
        return false;
    group->swatch.texels = group->texels[0] + (first_line - lines[0]) * pitch;
    group->swatch.pitch = pitch;
    group->swatch.start = start + above;
    for (int32_t i = 0; i < GROUP; i++)
        group->swatch.firsts[i] = (int16_t)((lines[i] - first_line) * WINDOW_SIDE + SWATCH_BIAS);
    return true;
}

static void find_haze(WallGroup *restrict group, const WallPiece *restrict piece,
                      const Frame *restrict frame)
{
    if (frame->view->fog.distance <= 0) {
        for (int32_t i = 0; i < GROUP; i++) {
            group->haze_add[i] = frame->tint.add;
            group->haze_keep[i] = frame->tint.keep;
        }
        return;
    }
    for (int32_t i = 0; i < GROUP; i++) {
        const float fog = fog_at(&frame->fog, piece->depth[i]);
        group->haze_add[i] = fog_add(&frame->fog, fog);
        group->haze_keep[i] = (int16_t)fog_keep(&frame->fog, fog);
    }
}

/* Light is worked out at least twice for each of its samples. */
static int32_t light_shift_of(const WallPiece *piece)
{
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < GROUP; i++)
        least = min_i32(least, (int32_t)piece->scale[i]);
    int32_t shift = WALL_LIGHT_MIN_SHIFT;
    while (shift < WALL_LIGHT_MAX_SHIFT && least >= 2 * LIGHT_STEPS << (shift + 1))
        shift++;
    return shift;
}

static int32_t level_at(const WallGroup *group, int32_t column, int32_t row)
{
    const int32_t level = (int32_t)(group->light_start[column] + row * group->light_step[column]);
    return clamp_i32(level >> WALL_LIGHT_SHIFT, 0, LIGHT_STEPS - 1);
}

/* Light is read at the ends of the intervals that a column's rows lie in. */
static void find_light(WallGroup *restrict group, const WallPiece *restrict piece,
                       const Frame *frame)
{
    const int32_t interval = 1 << group->light_shift;
    LightColumns columns;
    int32_t first = LIGHT_STEPS, last = 0;
    uint32_t differences = 0;
    for (int32_t i = 0; i < GROUP; i++) {
        const int32_t top = piece->rows.top[i], bottom = piece->rows.bottom[i];
        first = min_i32(first, level_at(group, i, top & -interval));
        last = max_i32(last, level_at(group, i, (bottom + interval - 1) & -interval));
        columns.across[i] = within_face(piece->light_across[i]);
        differences |= columns.across[i] ^ within_face(piece->light_across[0]);
    }
    columns.tiles = piece->tiles;
    columns.first_level = first;
    columns.last_level = last + 1;
    columns.is_between_two = !piece->is_mixed && tile_index(differences) == 0;
    columns.brightness = frame->brightness;
    frame->kernels->light_columns(&columns, group);
}

void walls_set_up(WallGroup *group, const WallPiece *piece, const Frame *frame)
{
    const bool smooth = frame->effects & EFFECT_SMOOTH && is_near(piece);
    Levels levels;
    const bool glows = choose_levels(&levels, piece, smooth);
    int32_t lines[GROUP];
    choose_lines(group, lines, piece, &levels, smooth);
    map_rows(group, piece, &levels, frame->horizon, smooth);
    const bool is_swatch =
        !smooth && levels.are_alike && fit_swatch(group, lines, levels.pitch[0], piece->touched);
    find_haze(group, piece, frame);
    group->light_shift = (int16_t)light_shift_of(piece);
    find_light(group, piece, frame);

    group->rows = piece->rows;
    group->touched = piece->touched;
    group->covered = rows_covered(&piece->rows);
    group->panes = (int16_t)piece->panes;
    group->effects = (frame->effects & EFFECT_HAZE) | (smooth ? EFFECT_SMOOTH : 0) |
                     (glows ? EFFECT_GLOW : 0) | (is_swatch ? EFFECT_SWATCH : 0);
}
