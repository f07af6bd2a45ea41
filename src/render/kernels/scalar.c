/* The kernels in plain C: the definition of every pixel, and what a Pi 1 or Zero runs. */
#include <string.h>

#include "../light_path.h"
#include "arithmetic.h"

static inline LightSample sample_lerp(LightSample from, LightSample to, int32_t factor)
{
    return sample_of(lerp(from.blue, to.blue, factor), lerp(from.green, to.green, factor),
                     lerp(from.red, to.red, factor));
}

static inline LightSample with_low_bits(LightSample light)
{
    return sample_of(light.blue | LIGHT_LOW_BITS, light.green | LIGHT_LOW_BITS,
                     light.red | LIGHT_LOW_BITS);
}

static inline LightSample sample_step(LightSample from, LightSample to, int32_t shift)
{
    return sample_of((to.blue - from.blue) >> shift, (to.green - from.green) >> shift,
                     (to.red - from.red) >> shift);
}

/* All channels at once, which is exact for as long as each stays within its range. */
static inline uint64_t sample_packed(LightSample light)
{
    return (uint64_t)(light.blue + light.green * (int64_t)0x10000 +
                      light.red * (int64_t)0x100000000);
}

static inline LightSample sample_add(LightSample a, LightSample b)
{
    return sample_of(a.blue + b.blue, a.green + b.green, a.red + b.red);
}

/* As `scale` on each channel, but with green kept in place. The top byte must be 0. */
static inline uint32_t pixel_lit(uint32_t texel, LightSample light)
{
    const uint32_t half = 1 << (FACTOR_SHIFT - 1);
    const uint32_t blue = (texel & 0xff) * light.blue + half;
    const uint32_t green = (texel & 0xff00) * light.green + (half << GREEN_SHIFT);
    const uint32_t red = (texel >> RED_SHIFT) * light.red + half;
    return (blue | (green & 0xff00U << FACTOR_SHIFT)) >> FACTOR_SHIFT |
           (red << (RED_SHIFT - FACTOR_SHIFT) & 0xff0000);
}

/* Each channel stops at 255. */
static inline uint32_t pixel_add(uint32_t a, uint32_t b)
{
    const uint32_t red_blue = (a & 0xff00ff) + (b & 0xff00ff);
    const uint32_t green = (a & 0xff00) + (b & 0xff00);
    const uint32_t carries = (red_blue & 0x1000100) | (green & 0x10000);
    return (red_blue & 0xff00ff) | (green & 0xff00) | (carries - (carries >> 8));
}

/* All four bytes, two at a time. */
static inline uint32_t texel_mix(uint32_t from, uint32_t to, uint32_t weight)
{
    const uint32_t bytes = 0xff00ff;
    const uint32_t half = 0x10001 * WEIGHT_ONE / 2;
    const uint32_t rest = WEIGHT_ONE - weight;
    const uint32_t even = (from & bytes) * rest + (to & bytes) * weight + half;
    const uint32_t odd = (from >> 8 & bytes) * rest + (to >> 8 & bytes) * weight + half;
    return (even >> WEIGHT_SHIFT & bytes) | (odd >> WEIGHT_SHIFT & bytes) << 8;
}

static inline uint32_t weight_of(uint32_t position, int32_t fraction_bits)
{
    return position >> (fraction_bits - WEIGHT_SHIFT) & (WEIGHT_ONE - 1);
}

/* Between two lines and then along them, as suits walls. */
static inline uint32_t texel_filter(const uint32_t *texel, int32_t next_line, uint32_t line_weight,
                                    uint32_t weight)
{
    return texel_mix(texel_mix(texel[0], texel[next_line], line_weight),
                     texel_mix(texel[1], texel[next_line + 1], line_weight), weight);
}

/* All four texels at once, as suits planes. */
static inline uint32_t texel_filter_at_once(const uint32_t *texel, int32_t next_line,
                                            uint32_t across, uint32_t along)
{
    const uint32_t both = (along * across + WEIGHT_ONE / 2) >> WEIGHT_SHIFT;
    const uint32_t weights[] = {WEIGHT_ONE - along - across + both, along - both, across - both,
                                both};
    const uint32_t texels[] = {texel[0], texel[1], texel[next_line], texel[next_line + 1]};
    const uint32_t bytes = 0xff00ff;
    uint32_t even = 0x10001 * WEIGHT_ONE / 2, odd = even;
    UNROLL
    for (int32_t i = 0; i < 4; i++) {
        even += (texels[i] & bytes) * weights[i];
        odd += (texels[i] >> 8 & bytes) * weights[i];
    }
    return (even >> WEIGHT_SHIFT & bytes) | (odd >> WEIGHT_SHIFT & bytes) << 8;
}

static inline LightSample with_glow(LightSample light, int32_t glow)
{
    return sample_of(min_i32(light.blue + glow, LIGHT_ONE), min_i32(light.green + glow, LIGHT_ONE),
                     min_i32(light.red + glow, LIGHT_ONE));
}

static ALWAYS_INLINE uint32_t shade(uint32_t texel, LightSample light, Haze haze, uint32_t effects)
{
    const int32_t glow = (int32_t)(texel >> ALPHA_SHIFT) * 0x101;
    if (effects & EFFECT_GLOW)
        light = with_glow(light, effects & EFFECT_HAZE ? scale(glow, haze.keep) : glow);
    const uint32_t pixel = pixel_lit(effects & EFFECT_GLOW ? color_of(texel) : texel, light);
    return effects & EFFECT_HAZE ? pixel_add(pixel, haze.add) : pixel;
}

/* `lit` is a texel's colour under its light, and `cover` how much it hides. */
static inline uint32_t pixel_over(uint32_t under, uint32_t lit, int32_t cover, uint32_t haze_add)
{
    const uint32_t source = pixel_add(lit, pixel_lit(haze_add, sample_of(cover, cover, cover)));
    const int32_t rest = FACTOR_ONE - cover;
    return pixel_add(source, pixel_lit(under, sample_of(rest, rest, rest)));
}

static ALWAYS_INLINE LightSample path_light(const LightPath *path, const LightTile *tile,
                                            Packed point)
{
    const uint32_t x = low_of(point), y = high_of(point);
    const LightSample *north = &tile->samples[tile_index(y) * LIGHT_SIDE + tile_index(x)];
    const LightSample west = sample_lerp(north[0], north[LIGHT_SIDE], tile_factor(y));
    const LightSample east = sample_lerp(north[1], north[LIGHT_SIDE + 1], tile_factor(y));
    return with_low_bits(grade_sample(sample_lerp(west, east, tile_factor(x)), path->grade));
}

static void light_plane(const LightPath *path, const PlaneRun *run)
{
    const int32_t start = path_left(run, path->interval_shift);
    LightGroup *lights = run->lights + (start >> GROUP_SHIFT);
    Packed point = path_start(path, run, path->interval_shift);
    Packed read = point;
    const LightTile *tile = path_tile(path, &read);
    LightSample next = path_light(path, tile, read);
    for (int32_t x = start; x < run->right; x += 1 << path->interval_shift) {
        LightSample from = next;
        point += path->step;
        const bool changes_cell = !points_share_a_cell(read, point);
        read = point;
        if (changes_cell)
            tile = path_tile(path, &read);
        LightSample to = next = path_light(path, tile, read);
        if (changes_cell && path_is_cut(path, point))
            from = to = sample_of(min_i32(from.blue, to.blue), min_i32(from.green, to.green),
                                  min_i32(from.red, to.red));
        const uint64_t step = sample_packed(sample_step(from, to, path->interval_shift));
        uint64_t light = sample_packed(from);
        for (int32_t left = 1 << path->interval_shift; left > 0; left -= GROUP, lights++) {
            UNROLL
            for (int32_t i = 0; i < GROUP; i++, light += step)
                memcpy(&lights->samples[i], &light, sizeof light);
        }
    }
}

/* `place` holds two coordinates within the window at `corner`: `across` above `along`. */
static ALWAYS_INLINE uint32_t plane_texel(const uint32_t *corner, int32_t pitch, uint32_t place,
                                          uint32_t effects)
{
    if (effects & EFFECT_FLAT)
        return *corner;
    /* One multiply leaves across * pitch + along in the upper half. */
    const uint32_t *texel =
        corner + ((place >> PLANE_LANE_SHIFT & 0x30003) * (pitch + 0x10000U) >> 16);
    if (effects & EFFECT_SMOOTH)
        return texel_filter_at_once(texel, pitch, weight_of(place, 16 + PLANE_LANE_SHIFT),
                                    weight_of(place, PLANE_LANE_SHIFT));
    return *texel;
}

static ALWAYS_INLINE void plane_loop(PlaneLook look, PlaneRun run, uint32_t *row, uint32_t effects)
{
    Packed window = run_place(&run, &look);
    const uint32_t step = look.along.step + look.across.step * 0x10000U;
    const uint32_t lead = look.along.lead + look.across.lead * 0x10000U;
    for (int32_t x = run.left; x < run.right; x += GROUP, window += look.group_step) {
        const LightSample *light = run.lights[x >> GROUP_SHIFT].samples;
        const uint32_t along = low_of(window), across = high_of(window);
        const uint32_t line = across >> PLANE_SHIFT & look.across.mask;
        const uint32_t *corner = in_register(
            look.texels + (line * look.pitch + (along >> PLANE_SHIFT & look.along.mask)));
        __builtin_prefetch(somewhere_near(corner, run.ahead));
        uint32_t place =
            ((uint16_t)along / PLANE_LANE_UNIT | (uint16_t)across / PLANE_LANE_UNIT << 16) + lead;
        UNROLL
        for (int32_t i = 0; i < GROUP; i++, place += step)
            row[x + i] = shade(plane_texel(corner, look.pitch, place, effects), light[i], look.haze,
                               effects);
    }
}

static void draw_plane(const PlaneLook *look, const PlaneRun *run, uint32_t *row)
{
    if (look->effects & EFFECT_FLAT)
        FOR_SHADING(look->effects, EFFECT_FLAT, plane_loop, *look, *run, row);
    else if (look->effects & EFFECT_SMOOTH)
        FOR_SHADING(look->effects, EFFECT_SMOOTH, plane_loop, *look, *run, row);
    else
        FOR_SHADING(look->effects, 0, plane_loop, *look, *run, row);
}

static void light_columns(const LightColumns *columns, WallGroup *walls)
{
    for (int32_t column = 0; column < GROUP; column++) {
        const Grade grade = {columns->brightness, walls->haze_keep[column]};
        const Fixed across = columns->across[column];
        for (int32_t level = columns->first_level; level <= columns->last_level; level++) {
            const LightSample *left =
                &columns->tiles[column]->samples[level * LIGHT_SIDE + tile_index(across)];
            walls->light[level].samples[column] =
                grade_sample(sample_lerp(left[0], left[1], tile_factor(across)), grade);
        }
    }
}

static ALWAYS_INLINE LightSample wall_light(const WallGroup *walls, int32_t column, int32_t row)
{
    const int32_t place = (int32_t)(walls->light_start[column] + row * walls->light_step[column]);
    const int32_t level = clamp_i32(place >> WALL_LIGHT_DROPPED_BITS, 0, UINT16_MAX);
    const LightGroup *above = &walls->light[level >> WALL_LIGHT_LANE_SHIFT];
    const int32_t factor = level << (FACTOR_SHIFT - WALL_LIGHT_LANE_SHIFT) & FACTOR_ONE;
    return with_low_bits(sample_lerp(above[0].samples[column], above[1].samples[column], factor));
}

static void light_walls(const WallSweep *sweep, int32_t shift)
{
    const int32_t first = sweep->row >> shift << shift;
    const int32_t end = first + (1 << shift);
    for (GroupSet left = sweep->chosen; left; left &= left - 1) {
        const WallGroup *walls = &sweep->groups[lowest_group(left)];
        WallCarry *carry = &sweep->carries[lowest_group(left)];
        for (int32_t column = 0; column < GROUP; column++) {
            LightSample *to = &carry->end.samples[column];
            LightSample light = carry->end_row == first ? *to : wall_light(walls, column, first);
            *to = wall_light(walls, column, end);
            const LightSample step = carry->step.samples[column] =
                sample_step(light, *to, shift - 1);
            for (int32_t row = first; row < sweep->row; row += 2)
                light = sample_add(light, step);
            carry->light.samples[column] = light;
        }
        carry->end_row = end;
    }
}

/* Eight rows of one column. */
static ALWAYS_INLINE void column_loop(const WallGroup *walls, WallCarry *carry, int32_t column,
                                      int32_t row, uint32_t *pixels, uint32_t effects)
{
    uint32_t position = walls->start[column] + row * walls->step[column];
    position = position < walls->last[column] ? position : walls->last[column];
    const uint32_t *window = walls->texels[column] + (position >> LINE_SHIFT);
    __builtin_prefetch(somewhere_near(window, 3 * GROUP));
    const uint32_t step = lane_step(walls->step[column]);
    const Haze haze = {walls->haze_add[column], walls->haze_keep[column]};
    const LightSample light_step = carry->step.samples[column];
    LightSample light = carry->light.samples[column];
    uint32_t lane = lane_start(position);
    const int32_t top = walls->rows.top[column] - row, bottom = walls->rows.bottom[column] - row;
    UNROLL
    for (int32_t y = 0; y < GROUP; y++, lane += step) {
        const uint32_t *nearest = window + (lane >> LINE_LANE_SHIFT);
        const uint32_t texel =
            effects & EFFECT_SMOOTH
                ? texel_filter(nearest, walls->next_line[column], walls->next_weight[column],
                               weight_of(lane, LINE_LANE_SHIFT))
                : *nearest;
        uint32_t *pixel = &pixels[y * BLOCK_PITCH];
        if (!(effects & EFFECT_RAGGED) || (y >= top && y < bottom))
            *pixel = effects & EFFECT_BLEND
                         ? pixel_over(*pixel, pixel_lit(color_of(texel), light),
                                      factor_of_byte(texel >> ALPHA_SHIFT), haze.add)
                         : shade(texel, light, haze, effects);
        if (y % 2 == 1)
            light = sample_add(light, light_step);
    }
    carry->light.samples[column] = light;
}

static ALWAYS_INLINE void wall_loop(WallSweep sweep, uint32_t *first_row, uint32_t effects)
{
    for (GroupSet left = sweep.chosen; left; left &= left - 1) {
        const int32_t i = lowest_group(left);
        for (int32_t column = 0; column < GROUP; column++)
            column_loop(&sweep.groups[i], &sweep.carries[i], column, sweep.row,
                        first_row + i * GROUP + column, effects);
    }
}

static void draw_walls(const WallSweep *sweep, uint32_t effects, uint32_t *first_row)
{
    if (effects & EFFECT_SMOOTH)
        FOR_WALL_MANNERS(effects, EFFECT_SMOOTH, wall_loop, *sweep, first_row);
    else
        FOR_WALL_MANNERS(effects, 0, wall_loop, *sweep, first_row);
}

static inline uint32_t line_texel(const uint32_t *window, uint32_t lane, uint32_t effects)
{
    const uint32_t *texel = window + (lane >> LINE_LANE_SHIFT);
    return effects & EFFECT_SMOOTH ? texel_mix(texel[0], texel[1], weight_of(lane, LINE_LANE_SHIFT))
                                   : *texel;
}

/* A picture's colour on one line, lit and glowing, beneath its alpha. */
static inline uint32_t lit_texel(const Blit *blit, const uint32_t *window, uint32_t lane)
{
    const uint32_t texel = line_texel(window, lane, blit->effects);
    if (texel >> ALPHA_SHIFT == 0)
        return 0;
    uint32_t color = pixel_lit(color_of(texel), blit->light);
    if (blit->effects & EFFECT_GLOW)
        color =
            pixel_add(color, pixel_lit(line_texel(window + blit->glow_offset, lane, blit->effects),
                                       blit->glow_light));
    return color | (texel - color_of(texel));
}

static inline uint32_t blit_pixel(const Blit *blit, int32_t y, uint32_t offset, uint32_t lane,
                                  uint32_t under)
{
    const uint32_t *window = blit->lines[y] + offset;
    uint32_t texel = lit_texel(blit, window, lane);
    if (blit->effects & EFFECT_SMOOTH)
        texel = texel_mix(texel, lit_texel(blit, window + blit->pitch, lane), blit->next_weight[y]);
    if (texel == 0)
        return under;
    const int32_t cover = scale(factor_of_byte(texel >> ALPHA_SHIFT), blit->opacity);
    return pixel_over(under, color_of(texel), cover, blit->haze_add);
}

static void draw_blit(const Blit *blit, uint32_t *first_row)
{
    const int32_t origin = blit->left & -GROUP;
    for (int32_t x = blit->left; x < blit->right; x++) {
        Rows rows = {0, blit->rows};
        if (blit->clips) {
            const GroupRows *clip = &blit->clips[(x - origin) / GROUP];
            rows = (Rows){max_i32(clip->top[x % GROUP] - blit->top, 0),
                          min_i32(clip->bottom[x % GROUP] - blit->top, blit->rows)};
        }
        const uint32_t position = blit->position + ((x & -GROUP) - origin) * blit->step;
        const uint32_t lane = lane_start(position) + x % GROUP * lane_step(blit->step);
        for (int32_t y = rows.top; y < rows.bottom; y++) {
            uint32_t *pixel = &first_row[y * BLOCK_PITCH + x];
            *pixel = blit_pixel(blit, y, position >> LINE_SHIFT, lane, *pixel);
        }
    }
}

static void draw_paint(const Paint *paint, uint32_t *corner)
{
    for (int32_t y = 0; y < paint->rows; y++, corner += BLOCK_PITCH) {
        const uint8_t *coverage =
            paint->coverage ? paint->coverage + y * paint->coverage_pitch : NULL;
        for (int32_t x = 0; x < paint->width; x++) {
            const int32_t cover =
                coverage ? scale(factor_of_byte(coverage[x]), paint->opacity) : paint->opacity;
            corner[x] = pixel_over(corner[x], 0, cover, paint->color);
        }
    }
}

static void stretch(uint32_t *to, const uint32_t *from, const int32_t *map, int32_t origin,
                    int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        to[i] = from[map[i] - origin];
}

static void turn(const TurnedBlock *columns)
{
    for (int32_t x = 0; x < columns->count; x++) {
        uint32_t row[BAND_ROWS];
        for (int32_t y = 0; y < BAND_ROWS; y++)
            row[y] = columns->block[(columns->is_upward ? BAND_ROWS - 1 - y : y) * BLOCK_PITCH + x];
        memcpy(columns->to + x * columns->to_pitch, row, sizeof row);
    }
}

static ALWAYS_INLINE void convert_loop(Stream rows, PixelFormat format)
{
    for (; rows.rows > 0; rows.rows--, rows.to += rows.to_pitch, rows.from += rows.from_pitch)
        for (int32_t i = 0; i < rows.count; i++)
            pixel_store(rows.to + i * pixel_format_bytes(format), rows.from[i], format);
}

static void stream(const Stream *rows)
{
    if (rows->format != PIXEL_XRGB8888) {
        FOR_OTHER_FORMATS(rows->format, convert_loop, *rows);
        return;
    }
    for (int32_t y = 0; y < rows->rows; y++)
        memcpy(rows->to + y * rows->to_pitch, rows->from + y * rows->from_pitch,
               rows->count * sizeof *rows->from);
}

static void flush(void)
{
    /* Ordinary stores need no fence of their own. */
}

const Kernels scalar_kernels = KERNEL_TABLE("scalar");
