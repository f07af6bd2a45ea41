/* Pictures of things that stand in a cell, seen from the height of the player's eye. */
#ifndef ART_STAGE_H
#define ART_STAGE_H

#include "catalogue.h"

enum { STAGE_HEIGHT = 256 };

/* A recipe for a prop whose picture is one cell high and `width` pixels wide. */
#define PROP(name, width)                                                                          \
    {                                                                                              \
        "props/" #name, stage_prop, width, STAGE_HEIGHT, 1, 1, name                                \
    }

/* The same for one that a scene shows larger, whose model is built with stage_shrink. */
#define LARGE_PROP(name, width, height)                                                            \
    {                                                                                              \
        "props/" #name, stage_large_prop, width, height, 1, 1, name                                \
    }

/* Steps back by `depth` and turns. Whatever is left in front of z = 0 at the level of the floor
 * or the ceiling falls outside the picture. */
Rig stage_place(Rig root, double depth, double turn);

/* Fits a model that is `cells` high into the picture. */
Rig stage_shrink(Rig root, double cells);

/* Frees the model. */
void stage_shoot(Model *model, Picture *picture);

void stage_prop(Picture *picture, Frame frame);
void stage_large_prop(Picture *picture, Frame frame);

#endif
