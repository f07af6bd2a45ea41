#include "captions.h"

#include "../draw/layout.h"
#include "cub3d/ui/shapes.h"

enum { CAPTION_TICKS = 2 * TICKS_PER_SECOND };

typedef enum { URGENCY_LOW, URGENCY_WARY, URGENCY_DANGER } Urgency;

/* The player's own steps and shots are left out: they tell nothing new. */
static const struct {
    const char *text;
    Urgency urgency;
    int32_t range; /* cells */
} SOUNDS[GAME_EVENT_KIND_COUNT] = {
    [GAME_EVENT_DOOR_OPEN] = {"Door opens", URGENCY_LOW, 12},
    [GAME_EVENT_DOOR_SHUT] = {"Door shuts", URGENCY_LOW, 12},
    [GAME_EVENT_SECRET] = {"Wall grinds", URGENCY_LOW, 12},
    [GAME_EVENT_SWITCH] = {"Switch clicks", URGENCY_LOW, 4},
    [GAME_EVENT_LAMP_BROKEN] = {"Bulb breaks", URGENCY_LOW, 16},
    [GAME_EVENT_PANE_BROKEN] = {"Glass shatters", URGENCY_WARY, 16},
    [GAME_EVENT_EXPLOSION] = {"Explosion", URGENCY_DANGER, 32},
    [GAME_EVENT_ALARM_ON] = {"Siren wails", URGENCY_DANGER, SCENE_MAX_SIDE},
    [GAME_EVENT_DECOY_LANDED] = {"Decoy clatters", URGENCY_LOW, 12},
    [GAME_EVENT_BOLT_BURST] = {"Bolt bursts", URGENCY_WARY, 8},
    [GAME_EVENT_ENEMY_STEP] = {"Metal footsteps", URGENCY_LOW, 7},
    [GAME_EVENT_ENEMY_SUSPICIOUS] = {"Curious chirp", URGENCY_WARY, 14},
    [GAME_EVENT_ENEMY_SEARCH] = {"Scanner sweeps", URGENCY_WARY, 14},
    [GAME_EVENT_ENEMY_ALERT] = {"Machine shrieks", URGENCY_DANGER, 16},
    [GAME_EVENT_ENEMY_GAVE_UP] = {"Machine settles", URGENCY_LOW, 12},
    [GAME_EVENT_ENEMY_WIND_UP] = {"Weapon charges", URGENCY_DANGER, 14},
    [GAME_EVENT_ENEMY_ATTACK] = {"Machine attacks", URGENCY_DANGER, 14},
    [GAME_EVENT_ENEMY_HURT] = {"Metal tears", URGENCY_LOW, 14},
    [GAME_EVENT_ENEMY_ARMOUR] = {"Armour rings", URGENCY_WARY, 14},
    [GAME_EVENT_ENEMY_DIED] = {"Machine collapses", URGENCY_LOW, 14},
    [GAME_EVENT_ENEMY_TAKEN_DOWN] = {"Machine powers down", URGENCY_LOW, 4},
};

/* Higher for a caption that is more worth keeping; 0 for a free place. */
static int32_t worth(const Caption *caption)
{
    return caption->ticks_left ? caption->urgency * CAPTION_TICKS + caption->ticks_left : 0;
}

void captions_hear(Caption captions[CAPTIONS_MAX], const GameEvent *event, Vec2 listener)
{
    Caption heard = {SOUNDS[event->kind].text, event->position, CAPTION_TICKS,
                     (int32_t)SOUNDS[event->kind].urgency};
    if (!heard.text ||
        vec2_length(vec2_sub(heard.source, listener)) > fixed_from_int(SOUNDS[event->kind].range))
        return;
    Caption *least = captions;
    for (Caption *caption = captions; caption < captions + CAPTIONS_MAX; caption++) {
        if (caption->ticks_left && caption->text == heard.text) {
            least = caption;
            break;
        }
        if (worth(caption) < worth(least))
            least = caption;
    }
    if (worth(least) <= worth(&heard))
        *least = heard;
}

bool captions_advance(Caption captions[CAPTIONS_MAX], int32_t ticks)
{
    bool ended = false;
    for (Caption *caption = captions; caption < captions + CAPTIONS_MAX; caption++) {
        ended |= caption->ticks_left > 0 && caption->ticks_left <= ticks;
        caption->ticks_left = max_i32(caption->ticks_left - ticks, 0);
    }
    return ended;
}

static Symbol arrow_towards(Vec2 source, const PlayerPose *listener)
{
    static const Symbol ARROWS[] = {SYMBOL_UP, SYMBOL_RIGHT, SYMBOL_DOWN, SYMBOL_LEFT};
    Angle turn = vec2_heading(vec2_sub(source, listener->position)) - listener->heading;
    return ARROWS[angle_wrap(turn + ANGLE_QUARTER / 2) / ANGLE_QUARTER];
}

void captions_draw(const Caption captions[CAPTIONS_MAX], Canvas *canvas, const PlayerPose *listener)
{
    static const Ink INKS[] = {
        [URGENCY_LOW] = INK_MUTED, [URGENCY_WARY] = INK_CAUTION, [URGENCY_DANGER] = INK_DANGER};
    Box room = canvas_safe_box(canvas);
    box_take_bottom(&room, layout_gauges(canvas).height);
    for (const Caption *caption = captions; caption < captions + CAPTIONS_MAX; caption++) {
        if (!caption->ticks_left)
            continue;
        Box row = box_take_bottom(&room, CANVAS_LINE);
        box_take_bottom(&room, canvas_rows(canvas, 1));
        row =
            box_take_right(&row, text_width(canvas, TYPE_SMALL, caption->text) + 4 * CANVAS_COLUMN);
        draw_banner(canvas, row, ALIGN_RIGHT, INK_PLATE, INKS[caption->urgency]);
        draw_symbol(canvas, box_take_right(&row, 3 * CANVAS_COLUMN), TYPE_SMALL,
                    INKS[caption->urgency], arrow_towards(caption->source, listener));
        draw_text(canvas, row, (TextStyle){TYPE_SMALL, ALIGN_RIGHT, INK_TEXT}, caption->text);
    }
}
