/* Lights a slab from above. Flat open ground keeps its colour, for the game to light in turn. */
#include "relief/slab.h"

#include "common/memory.h"

static const Vec3 WALL_LIGHT = {-0.30, 0.64, 0.707};
static const Vec3 FLOOR_LIGHT = {-0.34, 0.42, 0.841};
static const Vec3 SHADE_TINT = {0.93, 1.0, 1.09};
static const double AMBIENT = 0.42;

static double height_at(const Slab *slab, int x, int y)
{
    return slab->samples[sample_index(x, y)].height;
}

static Vec3 normal_at(const Slab *slab, int x, int y)
{
    return unit(vec(height_at(slab, x - 1, y) - height_at(slab, x + 1, y),
                    height_at(slab, x, y - 1) - height_at(slab, x, y + 1), 2.0 / OVERSAMPLING));
}

/* 1 in the open, 0 where higher ground hides the light. */
static double visibility(const Slab *slab, int x, int y, Vec3 light)
{
    enum { REACH = 64 };
    double height = height_at(slab, x, y), steepest = -1;
    for (int step = 3; step < REACH; step += 1 + step / 5) {
        double ground = height_at(slab, x + (int)(light.x * step), y + (int)(light.y * step));
        steepest = greater(steepest, (ground - height) * OVERSAMPLING / step);
    }
    return ramp(light.z * 1.5, light.z * 0.45, steepest);
}

/* What a mirror would show: the lamp, a bright ceiling and a dark floor. */
static double reflection(Vec3 normal, Vec3 light, double gloss, double visible)
{
    double glint = pow(saturate(dot(normal, unit(add(light, vec(0, 0, 1))))), 14 + 50 * gloss);
    return 2.2 * glint * visible + 0.5 * ramp(0.1, 0.8, normal.y);
}

static Pixel shade(const Slab *slab, int x, int y, double openness)
{
    const Sample *sample = &slab->samples[sample_index(x, y)];
    const Traits *traits = finish_traits(sample->finish);
    Vec3 light = slab->upright ? WALL_LIGHT : FLOOR_LIGHT, normal = normal_at(slab, x, y);
    double visible = visibility(slab, x, y, light);
    double direct = (1 - AMBIENT) * visible * saturate(dot(normal, light)) / light.z;
    Vec3 diffuse = add_scaled(grey(direct * sqrt(openness)), SHADE_TINT,
                              AMBIENT * openness * (0.5 + 0.5 * normal.z));
    if (sample->finish == FINISH_ICE || sample->finish == FINISH_SNOW) {
        /* Light that enters ice comes out blue where there would be shadow. */
        diffuse = add_scaled(diffuse, vec(0.06, 0.26, 0.48), saturate(1 - diffuse.y));
    }
    double shine = traits->gloss * openness * reflection(normal, light, traits->gloss, visible);
    Vec3 mirror = blend(grey(0.2), sample->color, traits->metal);
    Vec3 body = scale(multiply(sample->color, diffuse),
                      mix(1, 0.55 + 0.35 * square(normal.z), traits->metal));
    return (Pixel){add_scaled(body, mirror, shine), sample->emitted, 1};
}

void slab_bake(const Slab *slab, Picture *picture)
{
    double *fine = allocate(SAMPLE_COUNT, 2 * sizeof *fine), *broad = fine + SAMPLE_COUNT;
    slab_bulge(slab, 4, fine);
    slab_bulge(slab, 18, broad);
    for (int y = 0; y < SAMPLES; y++) {
        for (int x = 0; x < SAMPLES; x++) {
            int index = sample_index(x, y);
            double openness =
                1 / (1 + 0.5 * greater(-fine[index], 0) + 0.2 * greater(-broad[index], 0));
            pixel_accumulate(picture_at(picture, x / OVERSAMPLING, y / OVERSAMPLING),
                             shade(slab, x, y, openness),
                             (1 - slab->samples[index].clarity) / square(OVERSAMPLING));
        }
    }
    free(fine);
    picture_bloom(picture, 5, 0.45, true);
}
