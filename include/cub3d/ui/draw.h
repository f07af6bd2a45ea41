/* Drawing on a canvas, in its units. Each call does the fitting thing on a terminal. */
#ifndef CUB3D_UI_DRAW_H
#define CUB3D_UI_DRAW_H

#include "cub3d/base/text.h"
#include "cub3d/ui/canvas.h"
#include "cub3d/ui/font.h"
#include "cub3d/ui/ink.h"
#include "cub3d/ui/point.h"

struct Canvas {
    Overlay *overlay;
    Font *font;
    struct MaskCache *shapes;
    TextGrid *grid;      /* NULL except on a terminal */
    float width, height; /* in units */
    Point scale;         /* pixels in a unit; the two differ only on a terminal */
    float margin_share;  /* of each side, as canvas_set_margin asked */
    float render_share;  /* as canvas_set_render_share told */
    Point margin;        /* units to keep clear at the screen's edges */
};

typedef struct {
    float x, y, width, height;
} Box;

typedef enum {
    TYPE_BODY,
    TYPE_STRONG,
    TYPE_SMALL,
    TYPE_LABEL,  /* small, widely spaced capitals */
    TYPE_CHOICE, /* a line of a short menu */
    TYPE_FIGURE, /* a number to read at a glance */
    TYPE_SUBHEADING,
    TYPE_HEADING, /* large, thin, widely spaced capitals */
} Type;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Type type;
    Align align;
    Ink ink;
} TextStyle;

static inline Box box_inset(Box box, float x, float y)
{
    return (Box){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

static inline bool box_contains(Box box, Point point)
{
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

/* Each cuts a slice off one side of `box` and returns it. */
static inline Box box_take_top(Box *box, float height)
{
    box->y += height;
    box->height -= height;
    return (Box){box->x, box->y - height, box->width, height};
}

static inline Box box_take_bottom(Box *box, float height)
{
    box->height -= height;
    return (Box){box->x, box->y + box->height, box->width, height};
}

static inline Box box_take_left(Box *box, float width)
{
    box->x += width;
    box->width -= width;
    return (Box){box->x - width, box->y, width, box->height};
}

static inline Box box_take_right(Box *box, float width)
{
    box->width -= width;
    return (Box){box->x + box->width, box->y, width, box->height};
}

/* The part of `box` that is `width` wide and centred in it. */
static inline Box box_middle(Box box, float width)
{
    return box_inset(box, (box.width - width) / 2, 0);
}

/* The same for a height. */
static inline Box box_band(Box box, float height)
{
    return (Box){box.x, box.y + (box.height - height) / 2, box.width, height};
}

static inline Point box_centre(Box box)
{
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

Box canvas_box(const Canvas *canvas);
Box canvas_safe_box(const Canvas *canvas); /* inside the margins */
OverlayBox canvas_pixels(const Canvas *canvas, Box box);

/* A height as given, or on a terminal rounded down to whole lines. */
float canvas_rows(const Canvas *canvas, float height);

/* A terminal's cell; NULL off the screen. An empty one is first made a floating blank. */
TextCell *canvas_take_cell(Canvas *canvas, int32_t column, int32_t row);

/* A ground for text: on a terminal, the cells' background. */
void draw_plate(Canvas *canvas, Box box, Ink ink);
/* Always part of the picture, beneath a terminal's text. */
void draw_shade(Canvas *canvas, Box box, Ink ink);
/* Fine work, which a terminal does without. */
void draw_trim(Canvas *canvas, Box box, Ink ink);
void draw_outline(Canvas *canvas, Box box, Ink ink);
/* A shade that is placed to the pixel. */
void draw_pixels(Canvas *canvas, OverlayBox box, Ink ink);
/* A bar along the middle of `box`, filled from the left by `fraction`. */
void draw_meter(Canvas *canvas, Box box, float fraction, Ink ink);
/* The mask's origin goes on this pixel. */
void draw_mask(Canvas *canvas, Mask mask, int32_t x, int32_t y, Ink ink);

/* One line, centred on the box's height and cut with an ellipsis to its width. */
void draw_text(Canvas *canvas, Box box, TextStyle style, const char *text);
void draw_format(Canvas *canvas, Box box, TextStyle style, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Centred in the box. */
void draw_symbol(Canvas *canvas, Box box, Type type, Ink ink, uint32_t symbol);
float text_width(const Canvas *canvas, Type type, const char *text);

/* TYPE_HEADING, or a smaller type if the text would not fit in `width`. */
Type fitting_heading(const Canvas *canvas, const char *text, float width);

/* Wraps to the box's width in lines of CANVAS_LINE; the last that fits ends in an ellipsis. */
void draw_paragraph(Canvas *canvas, Box box, TextStyle style, const char *text);
/* The part of `box`, from its top left, that draw_paragraph would fill. */
Box paragraph_bounds(const Canvas *canvas, Box box, Type type, const char *text);
/* How many bytes of the text it could show without an ellipsis. */
size_t paragraph_fit(const Canvas *canvas, Box box, Type type, const char *text);

#endif
