/* Which parts of a picture the walls and planes in front of it leave to be seen. */
#ifndef RENDER_CLIPS_H
#define RENDER_CLIPS_H

#include "picture.h"
#include "visible.h"

/* A picture as it shows through one opening of each column. Most have one; a picture that is seen
 * both under a lintel and over its roof, or partly through a pane, has several. */
typedef struct {
    const Picture *picture;
    GroupRows *clips; /* for each group, from that of `first_group` */
    int32_t first_group;
    PixelBox box;  /* round what shows */
    int32_t panes; /* in front of it */
} PicturePart;

enum {
    MAX_PICTURE_PARTS = 4 * RENDERER_MAX_SPRITES,
    MAX_CLIPS = RENDERER_MAX_SPRITES * STRIP_GROUPS
};

/* The parts of a list's pictures that show in one area, nearest first. */
typedef struct {
    int32_t count, clip_count;
    Rows rows; /* that any of them reaches */
    PicturePart parts[MAX_PICTURE_PARTS];
    GroupRows clips[MAX_CLIPS];
} PictureChoice;

/* Whether any pixel of the picture's box shows. */
bool picture_shows(const Picture *picture, const Visible *visible, const Frame *frame);

/* `pictures` are in order, furthest first. */
void pictures_choose(PictureChoice *choice, const Picture *pictures, int32_t count,
                     const Visible *visible, const Frame *frame, PixelBox area);

/* Draws the parts that lie behind at least `least_panes`, and at most `most_panes`. */
void pictures_draw(const PictureChoice *choice, const Frame *frame, const Band *band,
                   int32_t least_panes, int32_t most_panes);

#endif
