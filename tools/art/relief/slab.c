/* Drawing on a slab. */
#include "relief/slab.h"

#include "common/blur.h"

typedef struct Brush Brush;

/* A sample under a brush; `depth` is how far it lies inside the shape. */
typedef struct {
    Sample *sample;
    int x, y;
    double depth;
} Touch;

struct Brush {
    void (*apply)(const Slab *slab, const Brush *brush, Touch touch);
    Finish finish;
    Vec3 color;
    double amount; /* a height, an opacity or a strength */
    double edge;   /* the width over which the amount builds up */
};

static void sweep(Slab *slab, const Shape *shape, Brush brush)
{
    int left = round_down((shape->centre.x - shape->half.x) * OVERSAMPLING);
    int right = round_down((shape->centre.x + shape->half.x) * OVERSAMPLING);
    int bottom = round_down((shape->centre.y - shape->half.y) * OVERSAMPLING);
    int top = round_down((shape->centre.y + shape->half.y) * OVERSAMPLING);
    /* A shape larger than the slab is drawn once round it, without its ends. */
    int spare_x = right - left + 1 - SAMPLES, spare_y = top - bottom + 1 - SAMPLES;
    if (spare_x > 0) {
        left += spare_x / 2;
        right = left + SAMPLES - 1;
    }
    if (spare_y > 0) {
        bottom += spare_y / 2;
        top = bottom + SAMPLES - 1;
    }
    slab->pieces++;
    for (int y = bottom; y <= top; y++) {
        for (int x = left; x <= right; x++) {
            Point at = {(x + 0.5) / OVERSAMPLING, (y + 0.5) / OVERSAMPLING};
            double depth = -shape_distance(shape, at);
            if (depth > 0 && (!slab->clipped || shape_distance(&slab->clip, at) < 0))
                brush.apply(slab, &brush, (Touch){&slab->samples[sample_index(x, y)], x, y, depth});
        }
    }
}

static void apply_coat(const Slab *slab, const Brush *brush, Touch touch)
{
    bool glows = brush->finish == FINISH_LIGHT;
    touch.sample->finish = brush->finish;
    touch.sample->color = glows ? grey(0) : brush->color;
    touch.sample->emitted = glows ? brush->color : grey(0);
    touch.sample->clarity = 0;
    touch.sample->piece = slab->pieces;
}

static void apply_plate(const Slab *slab, const Brush *brush, Touch touch)
{
    double slope = saturate(touch.depth / brush->edge);
    touch.sample->height = mix(touch.sample->height, brush->amount, slope * (1.4 - 0.4 * slope));
    apply_coat(slab, brush, touch);
}

static void apply_dome(const Slab *slab, const Brush *brush, Touch touch)
{
    double height =
        brush->amount + brush->edge * sqrt(1 - square(1 - saturate(touch.depth / brush->edge)));
    if (height > touch.sample->height) {
        touch.sample->height = height;
        apply_coat(slab, brush, touch);
    }
}

static void apply_emboss(const Slab *slab, const Brush *brush, Touch touch)
{
    (void)slab;
    touch.sample->height += brush->amount * ramp(0, brush->edge, touch.depth);
}

static void apply_thin(const Slab *slab, const Brush *brush, Touch touch)
{
    (void)slab;
    touch.sample->clarity =
        saturate(touch.sample->clarity + brush->amount * ramp(0, brush->edge, touch.depth));
}

static void apply_stencil(const Slab *slab, const Brush *brush, Touch touch)
{
    double rubbed = slab_grain(slab, GRAIN_BLOTCHES, touch.x, touch.y, 3) +
                    0.6 * slab_grain(slab, GRAIN_GRIT, touch.x, touch.y, 3);
    double cover = 0.95 * ramp(1.7, 0.9, rubbed + 0.6 * slab->weather.wear);
    touch.sample->color = blend(touch.sample->color, brush->color, cover);
}

static void apply_stain(const Slab *slab, const Brush *brush, Touch touch)
{
    double ragged = 1 + 0.7 * slab_grain(slab, GRAIN_BLOTCHES, touch.x, touch.y, 5);
    double cover = brush->amount * ramp(0.1, 1, ragged * touch.depth / brush->edge);
    touch.sample->color = blend(touch.sample->color, brush->color, cover);
    touch.sample->emitted = scale(touch.sample->emitted, 1 - cover);
}

static void apply_shine(const Slab *slab, const Brush *brush, Touch touch)
{
    (void)slab;
    double level = brush->amount * ramp(0, brush->edge, touch.depth);
    touch.sample->emitted = add_scaled(touch.sample->emitted, brush->color, level);
    touch.sample->color = scale(touch.sample->color, 1 - saturate(level));
}

void slab_fill(Slab *slab, Material material, double height)
{
    slab_plate(slab, box(MIDDLE, MIDDLE, ENDLESS, ENDLESS), material, height, 1);
}

void slab_plate(Slab *slab, Shape shape, Material material, double height, double bevel)
{
    sweep(slab, &shape, (Brush){apply_plate, material.finish, rgb(material.color), height, bevel});
}

void slab_dome(Slab *slab, Shape shape, Material material, double base, double radius)
{
    sweep(slab, &shape, (Brush){apply_dome, material.finish, rgb(material.color), base, radius});
}

void slab_emboss(Slab *slab, Shape shape, double rise, double bevel)
{
    sweep(slab, &shape, (Brush){apply_emboss, .amount = rise, .edge = bevel});
}

void slab_coat(Slab *slab, Shape shape, Material material)
{
    sweep(slab, &shape, (Brush){apply_coat, material.finish, .color = rgb(material.color)});
}

void slab_thin(Slab *slab, Shape shape, double clarity, double softness)
{
    sweep(slab, &shape, (Brush){apply_thin, .amount = clarity, .edge = softness});
}

void slab_stencil(Slab *slab, Shape shape, uint32_t color)
{
    sweep(slab, &shape, (Brush){apply_stencil, .color = rgb(color)});
}

void slab_stain(Slab *slab, Shape shape, uint32_t color, double opacity, double softness)
{
    sweep(slab, &shape, (Brush){apply_stain, .color = rgb(color), opacity, softness});
}

void slab_shine(Slab *slab, Shape shape, uint32_t color, double strength, double softness)
{
    sweep(slab, &shape, (Brush){apply_shine, .color = rgb(color), strength, softness});
}

void slab_clip(Slab *slab, Shape shape)
{
    slab->clip = shape;
    slab->clipped = true;
}

void slab_unclip(Slab *slab)
{
    slab->clipped = false;
}

double slab_height(const Slab *slab, double x, double y)
{
    int index = sample_index(round_down(x * OVERSAMPLING), round_down(y * OVERSAMPLING));
    return slab->samples[index].height;
}

void slab_bulge(const Slab *slab, int radius, double *bulge)
{
    for (int i = 0; i < SAMPLE_COUNT; i++)
        bulge[i] = slab->samples[i].height;
    blur(bulge, SAMPLES, SAMPLES, radius, true);
    for (int i = 0; i < SAMPLE_COUNT; i++)
        bulge[i] = slab->samples[i].height - bulge[i];
}
