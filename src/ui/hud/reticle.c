#include "reticle.h"

#include "../draw/buttons.h"
#include "../draw/layout.h"
#include "cub3d/base/array.h"
#include "cub3d/game/appearance.h"
#include "cub3d/ui/emblems.h"
#include "cub3d/ui/shapes.h"

/* Enemies in one direction share a mark, which bounds the cost of a crowd. */
enum { MARK_DIRECTIONS = 12, MARK_SPREAD = 24, DAMAGE_SPREAD = 48, HIT_TICKS = 12 };

typedef struct {
    const char *text;  /* NULL for no prompt */
    BindAction action; /* BIND_COUNT if no button would help */
    KeyColor key;
} Prompt;

static Point screen_centre(const Canvas *canvas)
{
    return (Point){canvas->width / 2, canvas->height / 2};
}

static float ring_radius(const Canvas *canvas)
{
    return min_f(canvas->width, canvas->height) * 0.2f;
}

Box reticle_bounds(const Canvas *canvas)
{
    const float reach = ring_radius(canvas) + (canvas->grid ? 28 : 21);
    return (Box){canvas->width / 2 - reach, canvas->height / 2 - reach, 2 * reach, 2 * reach};
}

static void draw_crosshair(Canvas *canvas, const PlayerPose *pose)
{
    Point centre = screen_centre(canvas);
    if (canvas->grid) {
        draw_symbol(canvas, (Box){centre.x, centre.y, CANVAS_COLUMN, 0}, TYPE_BODY, INK_TEXT, '+');
        return;
    }
    /* In pixels, to be exactly symmetrical. The dark rim keeps it visible on a lit wall. */
    OverlayBox dot = canvas_pixels(canvas, (Box){centre.x, centre.y, 1, 1});
    dot.x -= dot.width / 2;
    dot.y -= dot.width / 2;
    float opening = lerp_f(6, 3, fixed_to_float(pose->aim)) + 5 * fixed_to_float(pose->recoil);
    int32_t gap = nearest_pixel(opening * canvas->scale.x), arm = 4 * dot.width, side = dot.width;
    const OverlayBox parts[] = {dot,
                                {dot.x - gap - arm, dot.y, arm, side},
                                {dot.x + side + gap, dot.y, arm, side},
                                {dot.x, dot.y + side + gap, side, arm}};
    for (const OverlayBox *part = parts; part < parts + ARRAY_COUNT(parts); part++) {
        OverlayBox rim = {part->x - 1, part->y - 1, part->width + 2, part->height + 2};
        draw_pixels(canvas, rim, ink_fade(INK_NIGHT, 0.33f));
        draw_pixels(canvas, *part, INK_TEXT);
    }
}

/* Four ticks round the crosshair for a moment after a blow has told; red if it killed. */
static void draw_hit(Canvas *canvas, const Game *game)
{
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy->state_ticks >= HIT_TICKS ||
            (enemy->state != ENEMY_HURT && enemy->state != ENEMY_DEAD))
            continue;
        Ink ink = ink_fade(enemy->state == ENEMY_DEAD ? INK_DANGER : INK_TEXT,
                           1 - (float)enemy->state_ticks / HIT_TICKS);
        for (int32_t bearing = 45; bearing < 360; bearing += 90) {
            Point at = point_at_bearing(screen_centre(canvas), (float)bearing, 13);
            draw_pointer(canvas, (Sector){at, 3, (float)bearing + 180, 0}, ink);
        }
        return;
    }
}

/* An arc towards the enemy that fills with its suspicion: '?' until it gives chase, then '!'. */
static void draw_mark(Canvas *canvas, float bearing, Fixed suspicion)
{
    bool alert = suspicion >= FIXED_ONE;
    Ink ink = alert ? INK_DANGER : INK_CAUTION;
    Sector arc = {screen_centre(canvas), ring_radius(canvas), bearing, MARK_SPREAD};
    draw_arc(canvas, arc, 4.5f, INK_PLATE);
    arc.spread *= fixed_to_float(suspicion);
    draw_arc(canvas, arc, 2.5f, ink);

    Point at = point_at_bearing(arc.centre, bearing, arc.radius + (canvas->grid ? 20 : 13));
    if (!canvas->grid)
        draw_disc(canvas, at, 7.5f, INK_PLATE);
    draw_symbol(canvas, (Box){at.x, at.y, 0, 0}, TYPE_STRONG, ink, alert ? '!' : '?');
}

static void draw_marks(Canvas *canvas, const Game *game, float heading)
{
    struct {
        Fixed suspicion;
        Angle bearing;
    } marks[MARK_DIRECTIONS] = {0};
    for (int32_t i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];
        if (enemy->state == ENEMY_DEAD || enemy->suspicion <= 0)
            continue;
        Fixed suspicion = enemy->suspicion;
        Angle bearing = vec2_heading(vec2_sub(enemy->position, game->player.pose.position));
        int32_t direction = bearing / (ANGLE_FULL / MARK_DIRECTIONS);
        if (suspicion > marks[direction].suspicion) {
            marks[direction].suspicion = suspicion;
            marks[direction].bearing = bearing;
        }
    }
    for (int32_t i = 0; i < MARK_DIRECTIONS; i++) {
        if (marks[i].suspicion > 0)
            draw_mark(canvas, angle_to_degrees(marks[i].bearing) - heading, marks[i].suspicion);
    }
}

static void draw_damage(Canvas *canvas, const Player *player, float heading)
{
    float strength = fixed_to_float(player_hurt_strength(player));
    if (strength <= 0)
        return;
    float bearing = angle_to_degrees(player->hurt_bearing) - heading;
    Ink ink = ink_fade(INK_DANGER, min_f(2 * strength, 1));
    Sector arc = {screen_centre(canvas), ring_radius(canvas) * 0.62f, bearing, DAMAGE_SPREAD};
    draw_arc(canvas, arc, canvas->grid ? 12 : 4, ink);
    Point tip = point_at_bearing(arc.centre, bearing, arc.radius + 9);
    draw_pointer(canvas, (Sector){tip, 6, bearing, 0}, ink);
}

static Prompt door_prompt(const Game *game, const Door *door)
{
    if (door->tile->alarm && game->alarm_ticks > 0)
        return (Prompt){"Sealed", BIND_COUNT, KEY_COLOR_NONE};
    if (door->tile->group != GROUP_NONE)
        return (Prompt){door->opening ? NULL : "Needs a switch", BIND_COUNT, KEY_COLOR_NONE};
    if (!door->locked)
        return (Prompt){door->opening ? "Shut" : "Open", BIND_USE, KEY_COLOR_NONE};
    if (game->player.keys & 1u << door->tile->key)
        return (Prompt){"Unlock", BIND_USE, door->tile->key};
    return (Prompt){"Locked", BIND_COUNT, door->tile->key};
}

static const char *switch_words(const World *world, const Switch *lever)
{
    for (int32_t i = 0; i < world->lamp_count; i++)
        if (world->lamps[i].tile->group == lever->tile->group)
            return lever->on ? "Lights off" : "Lights on";
    return lever->on ? "Switch off" : "Switch on";
}

static Prompt choose_prompt(const Game *game)
{
    if (game->has_combat && game_takedown_target(game) >= 0)
        return (Prompt){"Take down", BIND_MELEE, KEY_COLOR_NONE};
    UseTarget target = game_use_target(game);
    if (target.kind == USE_DOOR)
        return door_prompt(game, &game->world->doors[target.index]);
    if (target.kind == USE_SWITCH)
        return (Prompt){switch_words(game->world, &game->world->switches[target.index]), BIND_USE,
                        KEY_COLOR_NONE};
    if (target.kind == USE_CUT_PANEL)
        return (Prompt){"Cut the wires", BIND_USE, KEY_COLOR_NONE};
    if (target.kind == USE_RESET_ALARM)
        return (Prompt){"Reset the alarm", BIND_USE, KEY_COLOR_NONE};
    if (game->has_combat && game->player.inventory.darts > 0 && game_douse_target(game) >= 0)
        return (Prompt){"Put out", BIND_DOUSE, KEY_COLOR_NONE};
    return (Prompt){0};
}

static void draw_prompt(Canvas *canvas, Prompt prompt, const Prompts *prompts)
{
    const float padding = 2 * CANVAS_COLUMN;
    bool has_button = prompt.action != BIND_COUNT;
    const ButtonCap cap = has_button ? button_cap_for(prompts, prompt.action) : (ButtonCap){0};
    float button_width = has_button ? button_cap_width(canvas, &cap) : 0;
    float words_width = text_width(canvas, TYPE_BODY, prompt.text) + padding;
    Box line = {0, canvas_rows(canvas, canvas->height / 2) + 2 * CANVAS_LINE, canvas->width,
                canvas_rows(canvas, 23)};
    float lead = has_button ? canvas_rows(canvas, 5) : 0;
    line = box_middle(line, lead + button_width + words_width + (prompt.key ? padding : 0));
    draw_plate(canvas, line, INK_PLATE);
    box_take_left(&line, lead);
    if (has_button)
        button_cap_draw(canvas, &line, &cap, INK_ACCENT);
    draw_text(canvas, box_take_left(&line, words_width),
              (TextStyle){TYPE_BODY, ALIGN_CENTRE, INK_TEXT}, prompt.text);
    if (prompt.key)
        draw_key(canvas, box_take_left(&line, CANVAS_COLUMN), TYPE_BODY, prompt.key);
}

void reticle_draw(Canvas *canvas, const Game *game, float heading, const Prompts *prompts)
{
    if (game->has_combat) {
        draw_crosshair(canvas, &game->player.pose);
        draw_hit(canvas, game);
        draw_marks(canvas, game, heading);
        draw_damage(canvas, &game->player, heading);
    }
    Prompt prompt = choose_prompt(game);
    if (prompt.text)
        draw_prompt(canvas, prompt, prompts);
}
