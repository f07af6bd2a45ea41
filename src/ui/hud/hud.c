/* The edge of the HUD: health, light, ammunition and what is carried. */
#include "cub3d/ui/hud.h"

#include "../draw/layout.h"
#include "cub3d/game/appearance.h"
#include "cub3d/ui/emblems.h"
#include "cub3d/ui/shapes.h"
#include "reticle.h"

#include <inttypes.h>
#include <math.h>

enum {
    LOW_HEALTH = 25,
    HEALTH_SEGMENTS = 10,
    ICON_WIDTH = 3 * CANVAS_COLUMN,
    READING_WIDTH = 6 * CANVAS_COLUMN,
    VITALS_WIDTH = 19 * CANVAS_COLUMN,
    AMMUNITION_WIDTH = 13 * CANVAS_COLUMN,
};

static const float DIM_LIGHT = 0.15f, FULL_LIGHT = 1, UPPER_SHARE = 0.6f;

/* A row of `count` blocks, of which `filled` are lit; the last of those may be partly so. */
static void draw_blocks(Canvas *canvas, Box box, int32_t count, float filled, Ink ink)
{
    /* In whole pixels, so that all are alike. */
    OverlayBox block = canvas_pixels(canvas, box);
    int32_t step = (block.width + 1) / count, gap = max_i32(1, step / 5);
    for (int32_t i = 0; i < count; i++, block.x += step) {
        block.width = step - gap;
        if (filled < (float)i + 1)
            draw_pixels(canvas, block, INK_TRACK);
        block.width = nearest_pixel((float)block.width * clamp_f(filled - (float)i, 0, 1));
        draw_pixels(canvas, block, ink);
    }
}

static void draw_health(Canvas *canvas, Box row, int32_t health, Ink ink)
{
    float share = (float)health / PLAYER_MAX_HEALTH;
    draw_symbol(canvas, box_take_left(&row, ICON_WIDTH), TYPE_BODY, ink, SYMBOL_HEALTH);
    draw_format(canvas, box_take_left(&row, READING_WIDTH),
                (TextStyle){TYPE_FIGURE, ALIGN_LEFT, ink}, "%" PRId32, health);
    if (canvas->grid)
        draw_meter(canvas, row, share, ink);
    else
        draw_blocks(canvas, box_band(row, 7), HEALTH_SEGMENTS, share * HEALTH_SEGMENTS, ink);
}

static void draw_light(Canvas *canvas, Box row, float light)
{
    Ink ink = light >= FULL_LIGHT ? INK_CAUTION : light >= DIM_LIGHT ? INK_TEXT : INK_ACCENT;
    const char *word = light >= FULL_LIGHT ? "Lit" : light >= DIM_LIGHT ? "Dim" : "Dark";
    draw_symbol(canvas, box_take_left(&row, ICON_WIDTH), TYPE_BODY, ink, SYMBOL_LIGHT);
    draw_text(canvas, box_take_left(&row, READING_WIDTH), (TextStyle){TYPE_LABEL, ALIGN_LEFT, ink},
              word);
    draw_meter(canvas, row, light, ink);
}

static void draw_vitals(Canvas *canvas, Box panel, const Player *player)
{
    int32_t health = max_i32(player->inventory.health, 0);
    bool is_low = health <= LOW_HEALTH;
    draw_banner(canvas, panel, ALIGN_LEFT, INK_PLATE, is_low ? INK_DANGER : INK_ACCENT);
    Box room = box_inset(panel, 0, canvas_rows(canvas, 2));
    /* The meters end together, at a whole number of pixels for each block. */
    float block = HEALTH_SEGMENTS / canvas->scale.x;
    box_take_right(&room, canvas->grid ? CANVAS_COLUMN
                                       : fmodf(room.width - ICON_WIDTH - READING_WIDTH, block));
    draw_health(canvas, box_take_top(&room, canvas_rows(canvas, room.height * UPPER_SHARE)), health,
                is_low ? INK_DANGER : INK_TEXT);
    draw_light(canvas, room, fixed_to_float(player_visibility(player)));
}

static void draw_magazine(Canvas *canvas, Box row, const Player *player)
{
    const float round_width = 5;
    int32_t loaded = player_shots_loaded(player);
    int32_t magazine = WEAPON_KINDS[player->inventory.weapon].magazine;
    Box rounds = box_take_left(&row, (float)magazine * round_width);
    if (!canvas->grid)
        draw_blocks(canvas, box_band(rounds, 11), magazine, (float)loaded, INK_TEXT);

    char reserve[16];
    snprintf(reserve, sizeof reserve, " / %" PRId32, player->inventory.ammo);
    draw_text(canvas, box_take_right(&row, text_width(canvas, TYPE_BODY, reserve)),
              (TextStyle){TYPE_BODY, ALIGN_RIGHT, INK_MUTED}, reserve);
    draw_format(canvas, row, (TextStyle){TYPE_FIGURE, ALIGN_RIGHT, loaded ? INK_TEXT : INK_DANGER},
                "%" PRId32, loaded);
}

static void draw_weapon(Canvas *canvas, Box panel, const Player *player)
{
    bool is_gun = weapon_is_gun(player->inventory.weapon);
    if (!is_gun)
        panel = box_take_bottom(&panel, panel.height / 2);
    draw_banner(canvas, panel, ALIGN_RIGHT, INK_PLATE, INK_ACCENT);
    Box room = box_inset(panel, 0, canvas_rows(canvas, 2));
    box_take_right(&room, CANVAS_COLUMN);
    if (is_gun)
        draw_magazine(canvas, box_take_top(&room, canvas_rows(canvas, room.height * UPPER_SHARE)),
                      player);
    draw_text(canvas, room, (TextStyle){TYPE_LABEL, ALIGN_RIGHT, INK_MUTED},
              player->hand == HAND_RELOADING ? "Reloading"
                                             : WEAPON_KINDS[player->inventory.weapon].title);
}

static Box take_chip(Canvas *canvas, Box *row, float width)
{
    Box chip = box_take_left(row, width);
    box_take_left(row, layout_gap(canvas));
    draw_plate(canvas, chip, INK_PLATE);
    return chip;
}

static void draw_carried(Canvas *canvas, Box *row, const Game *game)
{
    if (game->tally.collectible_total > 0) {
        char count[32];
        snprintf(count, sizeof count, "%" PRId32 "/%" PRId32, game->tally.collectibles,
                 game->tally.collectible_total);
        Box chip =
            take_chip(canvas, row, text_width(canvas, TYPE_SMALL, count) + 4 * CANVAS_COLUMN);
        draw_key(canvas, box_take_left(&chip, ICON_WIDTH), TYPE_BODY, KEY_COLOR_NONE);
        draw_text(canvas, chip, (TextStyle){TYPE_SMALL, ALIGN_LEFT, INK_TEXT}, count);
    }
    for (KeyColor key = KEY_COLOR_RED; key < KEY_COLOR_COUNT; key++) {
        if (game->player.keys & 1u << key)
            draw_key(canvas, take_chip(canvas, row, ICON_WIDTH), TYPE_BODY, key);
    }
}

static void draw_word(Canvas *canvas, Box *row, const char *word, Ink ink)
{
    const float width = text_width(canvas, TYPE_LABEL, word) + 2 * CANVAS_COLUMN;
    if (width <= row->width)
        draw_text(canvas, take_chip(canvas, row, width), (TextStyle){TYPE_LABEL, ALIGN_CENTRE, ink},
                  word);
}

/* What else the enemies go by: a gait, which can be toggled, the torch and the alarm. */
static void draw_conditions(Canvas *canvas, Box *row, const Game *game)
{
    const Gait gait = game->player.gait;
    if (game->alarm_ticks > 0) {
        char words[32];
        snprintf(words, sizeof words, "Alarm %" PRId32,
                 divide_up(game->alarm_ticks, TICKS_PER_SECOND));
        draw_word(canvas, row, words, INK_DANGER);
    }
    if (gait != GAIT_WALK)
        draw_word(canvas, row, gait == GAIT_SNEAK ? "Sneaking" : "Running",
                  gait == GAIT_SNEAK ? INK_ACCENT : INK_CAUTION);
    if (game->player.torch_on)
        draw_word(canvas, row, "Torch", INK_CAUTION);
}

/* Takes its width off the right of `row`. */
static void draw_tool(Canvas *canvas, Box *row, const char *name, int32_t count)
{
    char words[32];
    snprintf(words, sizeof words, "%s %" PRId32, name, count);
    Box chip = box_take_right(row, text_width(canvas, TYPE_LABEL, words) + 2 * CANVAS_COLUMN);
    box_take_right(row, layout_gap(canvas));
    draw_plate(canvas, chip, INK_PLATE);
    draw_text(canvas, chip, (TextStyle){TYPE_LABEL, ALIGN_CENTRE, count > 0 ? INK_TEXT : INK_FAINT},
              words);
}

void hud_draw(Canvas *canvas, const Game *game, float heading, const Prompts *prompts)
{
    Box strip = layout_gauges(canvas);
    float row_height = strip.height / HUD_ROWS;
    if (game->has_combat) {
        Box panels = box_take_bottom(&strip, 2 * row_height);
        draw_vitals(canvas, box_take_left(&panels, VITALS_WIDTH), &game->player);
        draw_weapon(canvas, box_take_right(&panels, AMMUNITION_WIDTH), &game->player);
        box_take_bottom(&strip, layout_gap(canvas));
    }
    Box chips = box_take_bottom(&strip, row_height - layout_gap(canvas));
    draw_carried(canvas, &chips, game);
    if (game->has_combat) {
        draw_tool(canvas, &chips, "Darts", game->player.inventory.darts);
        draw_tool(canvas, &chips, "Decoys", game->player.inventory.decoys);
        draw_conditions(canvas, &chips, game);
    }
    if (game->outcome == OUTCOME_PLAYING)
        reticle_draw(canvas, game, heading, prompts);
}
