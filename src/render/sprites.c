#include "sprites.h"

#include <math.h>

#include "clips.h"
#include "kernels/arithmetic.h"

static const float MIN_DEPTH = 0.05f;
/* At its middle, a shadow takes this much of the floor's light. */
static const float SHADOW_STRENGTH = 0.62f;
enum { SHADOW_SIDE = 256 };

Texture *sprites_create_shadow(Error *error)
{
    Image image;
    if (!image_create(&image, SHADOW_SIDE, SHADOW_SIDE, error))
        return NULL;
    for (int32_t row = 0; row < SHADOW_SIDE; row++) {
        for (int32_t column = 0; column < SHADOW_SIDE; column++) {
            const float x = (float)(2 * column + 1) / SHADOW_SIDE - 1;
            const float y = (float)(2 * row + 1) / SHADOW_SIDE - 1;
            const float inside = max_f(1 - x * x - y * y, 0);
            const float alpha = SHADOW_STRENGTH * inside * inside * (3 - 2 * inside);
            image.pixels[row * SHADOW_SIDE + column] = (uint32_t)(alpha * UINT8_MAX) << ALPHA_SHIFT;
        }
    }
    Texture *texture = texture_create(&image, NULL, TEXTURE_SPRITE, error);
    image_free(&image);
    return texture;
}

/* Through the inverse of the camera's matrix; false if it is behind the eye or off to one side. */
static bool project(const Frame *frame, const Sprite *sprite, SpriteInView *seen)
{
    const float x = sprite->x - fixed_to_float(frame->origin.x);
    const float y = sprite->y - fixed_to_float(frame->origin.y);
    const float depth = x * frame->forward_x + y * frame->forward_y;
    const float sideways = y * frame->forward_x - x * frame->forward_y;
    const float reach = max_f(sprite->width / 2, sprite->shadow_radius);
    if (depth < MIN_DEPTH || depth > frame->reach ||
        (fabsf(sideways) - reach) * frame->focal > frame->centre * depth)
        return false;
    *seen = (SpriteInView){depth, frame->centre + sideways * frame->focal / depth, sprite};
    return sprite->texture && sprite->opacity > 0;
}

/* At one depth, later sprites go on top. */
static bool is_further(const SpriteInView *a, const SpriteInView *b)
{
    return a->depth != b->depth ? a->depth > b->depth : a->sprite < b->sprite;
}

/* The heap keeps its furthest sprite first. Unlike qsort it never allocates, and it can forget. */
static void heap_add(SpriteInView *heap, int32_t count, SpriteInView added)
{
    int32_t hole = count;
    for (; hole > 0 && is_further(&added, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = added;
}

static void heap_replace_furthest(SpriteInView *heap, int32_t count, SpriteInView added)
{
    int32_t hole = 0;
    for (int32_t child = 1; child < count; hole = child, child = 2 * hole + 1) {
        if (child + 1 < count && is_further(&heap[child + 1], &heap[child]))
            child++;
        if (!is_further(&heap[child], &added))
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = added;
}

static bool shape_body(Picture *picture, const Frame *frame, SpriteInView seen)
{
    const Sprite *sprite = seen.sprite;
    const float size = frame->focal / seen.depth;
    const PicturePlacement placement = {
        seen.centre - sprite->width * size / 2,
        frame->horizon + (frame->eye_height - sprite->z - sprite->height) * size,
        sprite->width * size,
        sprite->height * size,
    };
    picture->depth = seen.depth;
    const PixelBox screen = {0, 0, frame->width, frame->height};
    return picture_place(picture, sprite->texture, placement, screen, frame->view->smooth);
}

static bool body_shows(const Visible *visible, const Frame *frame, SpriteInView seen)
{
    Picture picture;
    return shape_body(&picture, frame, seen) && picture_shows(&picture, visible, frame);
}

/* Where there may be too many, one that is hidden must not take the place of one that is not. */
static int32_t gather_nearest(SpriteInView *heap, const Visible *visible, const Frame *frame)
{
    const bool may_overflow = frame->view->sprite_count > RENDERER_MAX_SPRITES;
    int32_t count = 0;
    for (size_t i = 0; i < frame->view->sprite_count; i++) {
        SpriteInView seen;
        if (!project(frame, &frame->view->sprites[i], &seen))
            continue;
        if (count == RENDERER_MAX_SPRITES && !is_further(&heap[0], &seen))
            continue;
        if (may_overflow && !body_shows(visible, frame, seen))
            continue;
        if (count < RENDERER_MAX_SPRITES)
            heap_add(heap, count++, seen);
        else
            heap_replace_furthest(heap, count, seen);
    }
    return count;
}

static LightSample light_on(const Frame *frame, const Sprite *sprite)
{
    const LightSample lamps = grade_sample(lightmap_at(frame->view->lightmap, sprite->x, sprite->y),
                                           (Grade){frame->brightness, FACTOR_ONE});
    const LightSample extra = light_of_color(sprite->highlight);
    return sample_of(min_i32(lamps.blue + extra.blue, LIGHT_ONE),
                     min_i32(lamps.green + extra.green, LIGHT_ONE),
                     min_i32(lamps.red + extra.red, LIGHT_ONE));
}

static void place_body(PictureList *list, const Frame *frame, SpriteInView seen)
{
    const Sprite *sprite = seen.sprite;
    Picture *picture = &list->pictures[list->count];
    if (!shape_body(picture, frame, seen))
        return;
    picture_light(picture, light_on(frame, sprite), sprite->glow, sprite->opacity,
                  frame_haze_at(frame, seen.depth));
    list->count++;
}

/* An ellipse around the sprite's foot, as flat as the floor looks there. */
static void place_shadow(PictureList *list, const Texture *texture, const Frame *frame,
                         SpriteInView seen)
{
    const float size = frame->focal / seen.depth;
    const Cell cell = {(int32_t)floorf(seen.sprite->x), (int32_t)floorf(seen.sprite->y)};
    const float floor =
        min_f(fixed_to_float(world_floor(frame->view->world, cell)), seen.sprite->z);
    const float drop = (frame->eye_height - floor) * size;
    if (drop <= 0)
        return;
    const float half_width = seen.sprite->shadow_radius * size;
    const float half_height = drop * min_f(seen.sprite->shadow_radius / seen.depth, 1);
    const PicturePlacement placement = {seen.centre - half_width,
                                        frame->horizon + drop - half_height, 2 * half_width,
                                        2 * half_height};
    Picture *picture = &list->pictures[list->count];
    if (!picture_place(picture, texture, placement, (PixelBox){0, 0, frame->width, frame->height},
                       false))
        return;
    /* Walls are drawn over shadows, so it need be clipped only by what is nearer than all of it. */
    picture->depth = max_f(seen.depth - seen.sprite->shadow_radius, seen.depth / 2);
    picture_light(picture, sample_of(0, 0, 0), (Rgb){0}, seen.sprite->opacity,
                  frame_haze_at(frame, seen.depth));
    list->count++;
}

void sprites_place(Sprites *sprites, const Visible *visible, const Frame *frame)
{
    sprites->bodies.count = 0;
    sprites->shadows.count = 0;
    SpriteInView *heap = sprites->nearest;
    for (int32_t count = gather_nearest(heap, visible, frame); count > 0; count--) {
        place_body(&sprites->bodies, frame, heap[0]);
        if (heap[0].sprite->shadow_radius > 0)
            place_shadow(&sprites->shadows, sprites->shadow, frame, heap[0]);
        heap_replace_furthest(heap, count - 1, heap[count - 1]);
    }
}
