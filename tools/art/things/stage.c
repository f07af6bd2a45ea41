#include "things/stage.h"

#include "solid/studio.h"

Rig stage_place(Rig root, double depth, double turn)
{
    return rig_turn(rig_move(root, 0, 0, -depth), turn);
}

void stage_shoot(Model *model, Picture *picture)
{
    /* A little above the eye, so that the tops of things show. */
    static const Studio studio = {{{0, 62, 260}, {0, 50, 0}, 100}, &SPRITE_LIGHTING, 0.8, 0.55, 3};
    studio_shoot(&studio, model, picture);
    picture_bloom(picture, 3, 0.4, false);
}

void stage_prop(Picture *picture, Frame frame)
{
    Rig root = model_create();
    frame.build(root);
    stage_shoot(root.model, picture);
}

Rig stage_shrink(Rig root, double cells)
{
    return rig_resize(root, 1 / cells);
}

void stage_large_prop(Picture *picture, Frame frame)
{
    /* The eye is near its foot, and its marks are finer. */
    static const Studio studio = {{{0, 30, 400}, {0, 50, 0}, 100}, &SPRITE_LIGHTING, 0.4, 0.5, 2};
    Rig root = model_create();
    frame.build(root);
    studio_shoot(&studio, root.model, picture);
    picture_bloom(picture, 5, 0.5, false);
}
