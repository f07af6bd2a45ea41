/* The queue of notices, and how it is shown. */
#include "cub3d/ui/notices.h"

#include "../draw/buttons.h"
#include "../draw/layout.h"
#include "captions.h"
#include "cub3d/game/appearance.h"
#include "cub3d/ui/emblems.h"
#include "cub3d/ui/shapes.h"
#include "reticle.h"

#include <string.h>

enum {
    NOTICES_SHOWN = 3,
    NOTICE_WIDTH = 60 * CANVAS_COLUMN,
    LEAST_TICKS = 2 * TICKS_PER_SECOND,
    TICKS_A_BYTE = 3, /* twenty letters a second, an easy reading pace */
    TITLE_TICKS = 4 * TICKS_PER_SECOND,
    FADE_TICKS = TICKS_PER_SECOND / 4,
};

static Notice make_notice(NoticeKind kind, const char *text)
{
    static const char ELLIPSIS[] = "\u2026";
    Notice notice = {.kind = kind};
    size_t length = strlen(text);
    if (length >= NOTICE_TEXT_SIZE) {
        Span rest = span_of(text);
        while ((size_t)(rest.start - text) < NOTICE_TEXT_SIZE - sizeof ELLIPSIS) {
            length = (size_t)(rest.start - text);
            span_next_character(&rest);
        }
        memcpy(notice.text + length, ELLIPSIS, sizeof ELLIPSIS);
    }
    memcpy(notice.text, text, length);
    notice.ticks_left = LEAST_TICKS + TICKS_A_BYTE * (int32_t)length;
    return notice;
}

static void remove_notice(Notices *notices, int32_t index)
{
    notices->count--;
    for (int32_t i = index; i < notices->count; i++)
        notices->queue[i] = notices->queue[i + 1];
}

static void post(Notices *notices, Notice notice)
{
    int32_t index = 0;
    while (index < notices->count && strcmp(notices->queue[index].text, notice.text) != 0)
        index++;
    if (index == NOTICES_MAX) {
        remove_notice(notices, 0);
        index--;
    }
    notices->queue[index] = notice;
    notices->count = max_i32(notices->count, index + 1);
}

void notices_post_with_key(Notices *notices, NoticeKind kind, KeyColor key, const char *text)
{
    Notice notice = make_notice(kind, text);
    notice.key = key;
    post(notices, notice);
}

void notices_post_hint(Notices *notices, int32_t hint, const char *text)
{
    Notice notice = make_notice(NOTICE_HINT, text);
    notice.hint = hint + 1;
    post(notices, notice);
}

void notices_post(Notices *notices, NoticeKind kind, const char *text)
{
    if (text[0])
        notices_post_with_key(notices, kind, KEY_COLOR_NONE, text);
}

void notices_pin(Notices *notices, const char *text)
{
    notices->pinned = make_notice(NOTICE_ERROR, text ? text : "");
}

void notices_show_title(Notices *notices, const char *title)
{
    notices->title = make_notice(NOTICE_PLAIN, title ? title : "");
    notices->title.ticks_left = title ? TITLE_TICKS : 0;
}

/* True if it is now fading or gone, and so looks different. */
static bool age(Notice *notice, int32_t ticks)
{
    bool was_showing = notice->ticks_left > 0;
    notice->ticks_left = max_i32(notice->ticks_left - ticks, 0);
    return was_showing && ticks > 0 && notice->ticks_left < FADE_TICKS;
}

bool notices_advance(Notices *notices, int32_t ticks)
{
    bool changed = age(&notices->title, ticks);
    changed |= captions_advance(notices->captions, ticks);
    for (int32_t i = min_i32(notices->count, NOTICES_SHOWN) - 1; i >= 0; i--) {
        changed |= age(&notices->queue[i], ticks);
        if (!notices->queue[i].ticks_left)
            remove_notice(notices, i);
    }
    return changed;
}

bool notices_pending(const Notices *notices)
{
    return notices->count > 0;
}

static float presence(const Notice *notice)
{
    return min_f((float)notice->ticks_left / FADE_TICKS, 1);
}

/* Takes its height off the top of `room`, and leaves `spare_lines` for those that follow. One
 * that would reach down to `marks`, unless that is empty, keeps to the left of it. */
static void draw_notice(Canvas *canvas, Box *room, Box marks, const Notice *notice, Align side,
                        int32_t spare_lines)
{
    static const Ink INKS[] = {[NOTICE_PLAIN] = INK_MUTED,
                               [NOTICE_HINT] = INK_ACCENT,
                               [NOTICE_WARNING] = INK_CAUTION,
                               [NOTICE_ERROR] = INK_DANGER};
    bool is_fault = notice->kind == NOTICE_WARNING || notice->kind == NOTICE_ERROR;
    float strength = presence(notice), padding = canvas_rows(canvas, 3);
    float indent = (notice->key || is_fault ? 3.0f : 1.0f) * CANVAS_COLUMN + padding;
    Box text = box_inset(*room, 0, padding);
    box_take_left(&text, indent);
    box_take_right(&text, CANVAS_COLUMN);
    text.height -= (float)spare_lines * (CANVAS_LINE + 3 * padding);
    Box used = paragraph_bounds(canvas, text, TYPE_BODY, notice->text);
    if (marks.width > 0 && used.y + used.height + padding > marks.y) {
        text.width = min_f(text.width, marks.x - text.x - CANVAS_COLUMN);
        used = paragraph_bounds(canvas, text, TYPE_BODY, notice->text);
    }
    if (used.height <= 0)
        return;

    Box plate = box_take_top(room, used.height + 2 * padding);
    box_take_top(room, layout_gap(canvas));
    float width = indent + used.width + CANVAS_COLUMN;
    plate = side == ALIGN_LEFT ? box_take_left(&plate, width) : box_take_right(&plate, width);
    text.x = plate.x + indent;
    Ink ink = ink_fade(notice->key ? key_ink(notice->key) : INKS[notice->kind], strength);
    draw_banner(canvas, plate, side, ink_fade(side == ALIGN_LEFT ? INK_PLATE : INK_NIGHT, strength),
                ink);
    Box icon = {plate.x + padding, text.y, indent - padding, CANVAS_LINE};
    if (notice->key || is_fault)
        draw_symbol(canvas, icon, TYPE_STRONG, ink, is_fault ? '!' : key_symbol(notice->key));
    draw_paragraph(canvas, text, (TextStyle){TYPE_BODY, ALIGN_LEFT, ink_fade(INK_TEXT, strength)},
                   notice->text);
}

static void draw_title(Canvas *canvas, const Notice *title)
{
    float strength = presence(title);
    Box line = canvas_safe_box(canvas);
    line.y = canvas_rows(canvas, canvas->height * 0.31f);
    line.height = canvas_rows(canvas, 30);
    Type type = fitting_heading(canvas, title->text, line.width - 4 * CANVAS_COLUMN);
    Box plate = box_middle(
        line, min_f(text_width(canvas, type, title->text) + 4 * CANVAS_COLUMN, line.width));
    plate = box_inset(plate, 0, -canvas_rows(canvas, 5));
    draw_banner(canvas, plate, ALIGN_CENTRE, ink_fade(INK_PLATE, strength), 0);
    draw_trim(canvas, box_middle(box_take_bottom(&plate, 1), 32), ink_fade(INK_ACCENT, strength));
    draw_text(canvas, line, (TextStyle){type, ALIGN_CENTRE, ink_fade(INK_TEXT, strength)},
              title->text);
}

void notices_draw(const Notices *notices, Canvas *canvas, const Game *game, const Prompts *prompts)
{
    const bool shows_marks = game && game->outcome == OUTCOME_PLAYING && game_danger(game) > 0;
    if (game && notices->title.ticks_left > 0 && !shows_marks)
        draw_title(canvas, &notices->title);
    if (game)
        captions_draw(notices->captions, canvas, &game->player.pose);

    /* In play they keep clear of the minimap; elsewhere, of the buttons along the top and a menu's
     * column on the left. */
    Box room = canvas_safe_box(canvas);
    Align side = game ? ALIGN_LEFT : ALIGN_RIGHT;
    box_take_bottom(&room, layout_gauges(canvas).height);
    if (game) {
        room.width =
            min_f(room.width - layout_minimap(canvas).width - 3 * CANVAS_COLUMN, NOTICE_WIDTH);
    } else {
        box_take_top(&room, canvas_rows(canvas, TOOL_BAR) + layout_gap(canvas));
        room = box_take_right(&room, min_f(room.width, NOTICE_WIDTH));
    }
    const Box marks = shows_marks ? reticle_bounds(canvas) : (Box){0};
    int32_t shown = min_i32(notices->count, NOTICES_SHOWN);
    draw_notice(canvas, &room, marks, &notices->pinned, side, shown);
    for (int32_t i = 0; i < shown; i++) {
        Notice notice = notices->queue[i];
        if (notice.kind == NOTICE_HINT)
            buttons_spell_out(notice.text, sizeof notice.text, notices->queue[i].text, prompts);
        draw_notice(canvas, &room, marks, &notice, side, shown - 1 - i);
    }
}
