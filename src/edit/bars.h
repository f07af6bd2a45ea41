/* The frame round the scene: commands above, tools and brushes at the left, and below what is under
 * the cursor and the keys that now apply. */
#ifndef CUB3D_EDIT_BARS_H
#define CUB3D_EDIT_BARS_H

#include "thumbnails.h"
#include "viewport.h"
#include "widgets.h"

typedef struct {
    const char *file_name;
    bool has_changes;
    bool has_dialog; /* whose own keys apply instead */
    const Viewport *viewport;
    Thumbnails *thumbnails;
} BarsContent;

/* What the bars leave: between those above and below, and of that, right of the tools. */
Box bars_middle(const Canvas *canvas);
Box bars_room(const Canvas *canvas);

void bars_draw(Widgets *widgets, const BarsContent *content);

#endif
