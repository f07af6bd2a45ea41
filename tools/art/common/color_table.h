/* The 256 colours that best stand for a picture. A PNG of indices is half the size, and the
 * game spends most of its start inflating PNGs. */
#ifndef ART_COLOR_TABLE_H
#define ART_COLOR_TABLE_H

#include <stddef.h>
#include <stdint.h>

enum { TABLE_SIZE = 256, RGBA = 4 };

typedef struct {
    uint8_t colors[TABLE_SIZE][RGBA];
    int count;
} ColorTable;

/* Gives each of `count` RGBA pixels its index. What is wholly clear or opaque stays so. */
ColorTable color_table_fit(const uint8_t *pixels, size_t count, uint8_t *indices);

#endif
