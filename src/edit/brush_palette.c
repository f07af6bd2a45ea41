#include "brush_palette.h"

#include <ctype.h>

static const struct {
    const char *name, *when_empty;
    void (*fill)(Catalogue *catalogue, const Source *source);
} SHELVES[SHELF_COUNT] = {
    [SHELF_THINGS] = {"Things", "", catalogue_add_things},
    [SHELF_SCENE] = {"In this scene", "The scene has no TILE lines yet", catalogue_add_scene_tiles},
    [SHELF_BUNDLED] = {"Pictures", "", catalogue_add_bundled_pictures},
    [SHELF_FOLDER] = {"Scene's folder", "Put PNG, JPEG, BMP or XPM files beside the scene",
                      catalogue_add_folder_pictures},
};

static Shelf first_shelf(const BrushPalette *palette)
{
    return palette->pictures_only ? SHELF_BUNDLED : SHELF_THINGS;
}

void brush_palette_free(BrushPalette *palette)
{
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++)
        catalogue_free(&palette->shelves[shelf]);
}

void brush_palette_open(BrushPalette *palette, const Source *source, bool pictures_only)
{
    brush_palette_free(palette);
    palette->pictures_only = pictures_only;
    palette->tabs.chosen = max_i32(palette->tabs.chosen, (int32_t)first_shelf(palette));
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        SHELVES[shelf].fill(&palette->shelves[shelf], source);
        List *list = &palette->lists[shelf];
        list->count = palette->shelves[shelf].count;
        list->chosen = clamp_i32(list->chosen, 0, max_i32(list->count - 1, 0));
    }
}

static void seek_initial(List *list, const Catalogue *shelf, uint32_t letter)
{
    for (int32_t step = 1; step <= list->count; step++) {
        const int32_t item = (list->chosen + step) % list->count;
        const uint8_t initial = (uint8_t)text_buffer_span(&shelf->items[item].name).start[0];
        if (letter <= INT8_MAX && tolower(initial) == tolower((int)letter)) {
            list->chosen = item;
            return;
        }
    }
}

const Brush *brush_palette_handle(BrushPalette *palette, const EditInput *key)
{
    const int32_t shelf = palette->tabs.chosen, first = (int32_t)first_shelf(palette);
    List *list = &palette->lists[shelf];
    if (key->code == INPUT_KEY_TAB) {
        const int32_t count = SHELF_COUNT - first;
        palette->tabs.chosen = first + (shelf - first + (key->shift ? count - 1 : 1)) % count;
    } else if ((key_is_enter(key) || key->code == INPUT_KEY_SPACE) && list->count > 0) {
        return &palette->shelves[shelf].items[list->chosen];
    } else if (!list_handle(list, key) && key->character) {
        seek_initial(list, &palette->shelves[shelf], key->character);
    }
    return NULL;
}

static void draw_tabs(BrushPalette *palette, Widgets *widgets, Box row)
{
    for (Shelf shelf = first_shelf(palette); shelf < SHELF_COUNT; shelf++) {
        const char *name = SHELVES[shelf].name;
        const Box tab =
            box_take_left(&row, text_width(widgets->canvas, TYPE_BODY, name) + 2 * CANVAS_COLUMN);
        const bool is_chosen = (int32_t)shelf == palette->tabs.chosen;
        widgets_item(widgets, (Hotspot){.box = tab, .list = &palette->tabs, .item = (int32_t)shelf},
                     is_chosen);
        draw_text(widgets->canvas, tab,
                  (TextStyle){TYPE_BODY, ALIGN_CENTRE, is_chosen ? INK_TEXT : INK_FAINT}, name);
    }
    widgets_button(widgets, &row, shortcut_of(INPUT_KEY_TAB), "Next page");
}

static void draw_tile(Widgets *widgets, Hotspot spot, const Brush *brush, Thumbnails *thumbnails)
{
    Canvas *canvas = widgets->canvas;
    const bool is_chosen = spot.item == spot.list->chosen;
    Box box = spot.box;
    if (widgets_add_hotspot(widgets, spot) || is_chosen)
        draw_shade(canvas, box, is_chosen ? INK_CHOSEN : INK_HOVER);
    if (is_chosen)
        draw_outline(canvas, box, INK_ACCENT);
    const Box label = box_take_bottom(&box, CANVAS_LINE);
    box_take_top(&box, widgets_padding(widgets, 4));
    thumbnails_draw_brush(thumbnails, canvas, box_middle(box, box.height), brush);
    if (canvas->grid)
        draw_plate(canvas, label, is_chosen ? INK_CHOSEN : INK_PANEL);
    draw_text(canvas, label,
              (TextStyle){TYPE_SMALL, ALIGN_CENTRE, is_chosen ? INK_TEXT : INK_MUTED},
              text_buffer_span(&brush->name).start);
}

void brush_palette_draw(BrushPalette *palette, Widgets *widgets, Box room, Thumbnails *thumbnails)
{
    Canvas *canvas = widgets->canvas;
    const Point tile = canvas->grid ? (Point){96, 64} : (Point){74, 64};
    Box box = widgets_dialog(widgets, room, (Point){9 * tile.x + 16, 5 * tile.y + 80},
                             palette->pictures_only ? "Choose a picture" : "Palette", true);
    draw_tabs(palette, widgets, box_take_top(&box, canvas_rows(canvas, 20)));
    box_take_top(&box, widgets_padding(widgets, 4));
    Box foot = box_take_bottom(&box, canvas_rows(canvas, 18));
    const Catalogue *shelf = &palette->shelves[palette->tabs.chosen];
    List *list = &palette->lists[palette->tabs.chosen];
    const int32_t end =
        list_lay_out(list, widgets, box, (int32_t)(box.width / tile.x + 0.01f), tile.y);
    box = box_middle(box, canvas->grid ? box.width : (float)list->columns * tile.x);
    for (int32_t i = list->first; i < end; i++) {
        const int32_t column = i % list->columns, row = (i - list->first) / list->columns;
        const Box place = {box.x + (float)column * tile.x, box.y + (float)row * tile.y, tile.x,
                           tile.y};
        draw_tile(widgets, hotspot_of_item(place, list, i, INPUT_KEY_ENTER), &shelf->items[i],
                  thumbnails);
    }
    if (list->count == 0) {
        draw_text(canvas, box, (TextStyle){TYPE_BODY, ALIGN_CENTRE, INK_FAINT},
                  SHELVES[palette->tabs.chosen].when_empty);
        return;
    }
    widgets_button(widgets, &foot, shortcut_of(INPUT_KEY_ENTER), "Take");
    draw_text(canvas, foot, (TextStyle){TYPE_SMALL, ALIGN_RIGHT, INK_MUTED},
              text_buffer_span(&shelf->items[list->chosen].text).start);
}
