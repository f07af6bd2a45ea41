#include "ui_fixture.h"

#include "cub3d/base/numeric.h"
#include "cub3d/base/text.h"
#include "scene_fixture.h"
#include "unit.h"

#include <stdlib.h>

UiFixture *ui_create(const char *scene_body)
{
    Error error;
    UiFixture *ui = calloc(1, sizeof *ui);
    assert_non_null(ui);
    ui->canvas = canvas_create(&error);
    assert_non_null(ui->canvas);
    ui->grid = (TextGrid){ui->cells, UI_COLUMNS, UI_ROWS};
    settings_default(&ui->settings);
    ui->prompts = (Prompts){.settings = &ui->settings, .family = INPUT_FAMILY_KEYBOARD};
    if (scene_body) {
        GameOptions options = game_default_options();
        ui->scene = scene_fixture(scene_body);
        ui->game = game_create(ui->scene, &options, &error);
        assert_non_null(ui->game);
    }
    return ui;
}

void ui_destroy(UiFixture *ui)
{
    game_destroy(ui->game);
    scene_destroy(ui->scene);
    canvas_destroy(ui->canvas);
    free(ui);
}

Canvas *ui_begin(UiFixture *ui)
{
    canvas_begin(ui->canvas, UI_COLUMNS, 2 * UI_ROWS, &ui->grid);
    return ui->canvas;
}

static bool starts_at(const UiFixture *ui, Cell at, Span text)
{
    for (; text.length; at.x++) {
        if (at.x == UI_COLUMNS ||
            ui->cells[at.y * UI_COLUMNS + at.x].character != span_next_character(&text))
            return false;
    }
    return true;
}

Cell ui_find(const UiFixture *ui, const char *text)
{
    for (int32_t i = 0; i < UI_ROWS * UI_COLUMNS; i++) {
        Cell at = {i % UI_COLUMNS, i / UI_COLUMNS};
        if (starts_at(ui, at, span_of(text)))
            return at;
    }
    return (Cell){-1, -1};
}

bool ui_shows(const UiFixture *ui, const char *text)
{
    return ui_find(ui, text).x >= 0;
}

MenuInput ui_tap(const UiFixture *ui, const char *text)
{
    Cell at = ui_find(ui, text);
    assert_true(at.x >= 0);
    return (MenuInput){.kind = MENU_TAP,
                       .x = ((float)at.x + 0.5f) / UI_COLUMNS,
                       .y = ((float)at.y + 0.5f) / UI_ROWS};
}

int32_t overlay_coverage(const Overlay *overlay, int32_t x, int32_t y, uint32_t rgb)
{
    int32_t most = 0;
    for (const OverlayItem *item = overlay->items; item < overlay->items + overlay->count; item++) {
        OverlayBox box = item->visible;
        if (rgb_pack(item->color) != (rgb & 0xFFFFFF) || x < box.x || x >= box.x + box.width ||
            y < box.y || y >= box.y + box.height)
            continue;
        int32_t cover =
            item->kind == OVERLAY_MASK
                ? item->coverage[(y - item->box.y) * item->coverage_pitch + x - item->box.x]
                : UINT8_MAX;
        most = max_i32(most, cover * item->opacity / UINT8_MAX);
    }
    return most;
}
