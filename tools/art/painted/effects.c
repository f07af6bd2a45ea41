/* A machine's bolt, a burst of sparks, splinters of glass, a puff of smoke and a barrel's blast. */
#include "catalogue.h"
#include "common/noise.h"
#include "painted/flare.h"

enum { FRAME_SIZE = 128, FRAME_COUNT = 4 };

/* From -1 to 1 across the picture. */
static Vec3 place_of(int x, int y)
{
    return vec(2 * (x + 0.5) / FRAME_SIZE - 1, 2 * (y + 0.5) / FRAME_SIZE - 1, 0);
}

static void bolt(Picture *picture, Frame frame)
{
    for (int y = 0; y < FRAME_SIZE; y++) {
        for (int x = 0; x < FRAME_SIZE; x++) {
            Vec3 at = place_of(x, y);
            double out = length(at), twist = atan2(at.y, at.x) + 2 * out;
            double swirl =
                noise_solid(vec(2 * cos(twist), 2 * sin(twist), 2 * out + 1.3 * frame.column), 2);
            double threads = ramp(0.3, 0, fabs(swirl)) * ramp(0.9, 0.3, out);
            *picture_at(picture, x, y) =
                flare_fire(1.2 * exp(-9 * square(out)) + 0.3 * ramp(1, 0.2, out) + 0.4 * threads);
        }
    }
}

static void spark(Picture *picture, Frame frame)
{
    enum { SPARKS = 22 };
    double age = frame.column / (FRAME_COUNT - 1.0), middle = FRAME_SIZE / 2.0;

    for (int i = 0; i < SPARKS; i++) {
        double bearing = TURN * chance(i, 1), speed = 0.4 + 0.42 * chance(i, 2);
        double far = speed * (0.55 + 0.45 * age), near = far * (0.3 + 0.6 * age),
               drop = 0.14 * square(age);
        Point head = {far * cos(bearing), far * sin(bearing) - drop},
              tail = {near * cos(bearing), near * sin(bearing) - 0.5 * drop};
        for (int y = 0; y < FRAME_SIZE; y++) {
            for (int x = 0; x < FRAME_SIZE; x++) {
                Vec3 at = place_of(x, y);
                double off = segment_distance((Point){at.x, at.y}, tail, head);
                pixel_cover(picture_at(picture, x, y),
                            flare_fire((1 - 0.45 * age) * ramp(0.035, 0, off)));
            }
        }
    }
    if (age < 0.5)
        flare_flame(picture, (Point){middle, middle}, middle * (0.9 - 1.2 * age));
}

/* Cold splinters that tumble and fall, with no flame, so that nobody takes them for a shot. */
static void shards(Picture *picture, Frame frame)
{
    enum { SHARDS = 34 };
    double age = frame.column / (FRAME_COUNT - 1.0);
    for (int i = 0; i < SHARDS; i++) {
        double bearing = TURN * chance(i, 1),
               far = (0.1 + 0.65 * chance(i, 2)) * (0.45 + 0.55 * age);
        double spin = TURN * (chance(i, 3) + age * chance(i, 4)),
               size = 0.035 + 0.075 * chance(i, 5);
        Point at = {far * cos(bearing), 0.2 + 0.6 * far * sin(bearing) - 0.55 * square(age)};
        Shape shard =
            POLYGON({at.x + size * cos(spin), at.y + size * sin(spin)},
                    {at.x + 0.6 * size * cos(spin + 2.3), at.y + 0.6 * size * sin(spin + 2.3)},
                    {at.x + 0.8 * size * cos(spin + 3.7), at.y + 0.8 * size * sin(spin + 3.7)});
        Vec3 color = blend(rgb(0x6c98b0), rgb(0xf0fcff), square(sin(2 * spin)));
        for (int y = 0; y < FRAME_SIZE; y++) {
            for (int x = 0; x < FRAME_SIZE; x++) {
                Vec3 place = place_of(x, y);
                double alpha =
                    0.9 * ramp(0.012, -0.004, shape_distance(&shard, (Point){place.x, place.y}));
                pixel_cover(picture_at(picture, x, y),
                            (Pixel){scale(color, 0.6 * alpha), scale(color, 0.4 * alpha), alpha});
            }
        }
    }
}

static double smoke_density(Vec3 at, double age)
{
    double billows = noise_solid(add_scaled(vec(5, -age, 0.8 * age), at, 3.2 - age), 4);
    return ramp(0, 0.55, 0.7 + 0.15 * age + 0.22 * billows - length(at)) *
           ramp(1, 0.85, length(at));
}

static void smoke(Picture *picture, Frame frame)
{
    double age = frame.column / (FRAME_COUNT - 1.0);
    for (int y = 0; y < FRAME_SIZE; y++) {
        for (int x = 0; x < FRAME_SIZE; x++) {
            Vec3 at = place_of(x, y);
            double density = smoke_density(at, age), alpha = density * (0.9 - 0.6 * age);
            double lit =
                saturate(0.45 + 1.6 * (density - smoke_density(add(at, vec(-0.06, 0.08, 0)), age)));
            *picture_at(picture, x, y) =
                (Pixel){.lit = grey(alpha * mix(0.05, 0.42, lit)), .alpha = alpha};
        }
    }
}

/* A ball of fire that swells, tears and cools. */
static void blast(Picture *picture, Frame frame)
{
    double age = frame.column / (FRAME_COUNT - 1.0);
    for (int y = 0; y < FRAME_SIZE; y++) {
        for (int x = 0; x < FRAME_SIZE; x++) {
            Vec3 at = place_of(x, y);
            double billows = noise_solid(add_scaled(vec(9, -age, age), at, 4 - 1.5 * age), 4);
            double inside = mix(0.6, 0.82, sqrt(age)) + 0.2 * billows - length(at);
            double body = ramp(0, 0.14, inside) * ramp(0.97, 0.85, length(at));
            double heat = (1.25 - age) * (0.35 + 1.3 * inside) + 0.35 * age * billows;
            double soot = body * age * (1 - 0.4 * age);
            Pixel *pixel = picture_at(picture, x, y);
            *pixel = (Pixel){.lit = grey(0.04 * soot), .alpha = soot};
            pixel_cover(pixel, flare_fire(body * greater(heat, 0)));
        }
    }
}

const SheetRecipe EFFECTS[] = {
    {"effects/bolt", bolt, FRAME_SIZE, FRAME_SIZE, FRAME_COUNT, 1, NULL},
    {"effects/spark", spark, FRAME_SIZE, FRAME_SIZE, FRAME_COUNT, 1, NULL},
    {"effects/shards", shards, FRAME_SIZE, FRAME_SIZE, FRAME_COUNT, 1, NULL},
    {"effects/smoke", smoke, FRAME_SIZE, FRAME_SIZE, FRAME_COUNT, 1, NULL},
    {"effects/blast", blast, FRAME_SIZE, FRAME_SIZE, FRAME_COUNT, 1, NULL},
    {0},
};
