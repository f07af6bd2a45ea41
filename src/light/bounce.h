/* One bounce: the light that lit surfaces give back, spread from corner to corner of the open
 * cells round a source. */
#ifndef LIGHT_BOUNCE_H
#define LIGHT_BOUNCE_H

#include "field.h"
#include "source.h"

/* A cell's corners: north-west, north-east, south-west, south-east. */
enum { CORNER_COUNT = 4 };

enum { BOUNCE_REACH = 8 }; /* cells that it spreads */

/* With a rim round the corners, and room to work on them four at a time. */
enum { BOUNCE_MAX_POINTS = (SOURCE_MAX_SIDE + 4) * (SOURCE_MAX_SIDE + 4) };

/* Each array has an entry for the north-west corner of every cell of `box`. */
typedef struct {
    const LightSource *source;
    CellBox box;
    float light[BOUNCE_MAX_POINTS];
    float east[BOUNCE_MAX_POINTS], south[BOUNCE_MAX_POINTS]; /* how freely light goes on, 0 to 1 */
    uint8_t open_cells[BOUNCE_MAX_POINTS];                   /* a bit for each corner that meets */
} Bounce;

/* The floor sample that stands for each corner: the middle of its quarter of the cell, which is on
 * its own side of a leaf. */
extern const uint8_t BOUNCE_SAMPLES[CORNER_COUNT];

/* Starts dark, over a box of at most SOURCE_MAX_SIDE cells a side. It borrows the source. */
void bounce_begin(Bounce *bounce, const World *world, const LightSource *source, CellBox cells);

/* Takes in the direct light at BOUNCE_SAMPLES of a cell that is not solid. */
void bounce_add(Bounce *bounce, Cell cell, Lanes direct);

void bounce_spread(Bounce *bounce);

/* The result at a cell's corners, for a source of intensity 1: all 0 in a solid cell. */
void bounce_read(const Bounce *bounce, Cell cell, float corners[CORNER_COUNT]);

#endif
