/* Tables of numbers: a level's tally and the high scores. */
#include "menu_state.h"

#include "cub3d/base/numeric.h"

#include <inttypes.h>

enum { FIGURES_MAX = 6 };

typedef struct {
    const char *label;
    char value[32];
    bool perfect;
    float share; /* of a total, 0 to 1 */
} Figure;

static Figure time_figure(int32_t seconds)
{
    Figure figure = {.label = "Time"};
    snprintf(figure.value, sizeof figure.value, "%" PRId32 ":%02" PRId32,
             seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
    return figure;
}

static Figure share_figure(const char *label, int32_t count, int32_t total)
{
    Figure figure = {
        .label = label, .perfect = count == total, .share = (float)count / (float)total};
    snprintf(figure.value, sizeof figure.value, "%" PRId32 " / %" PRId32, count, total);
    return figure;
}

static Figure count_figure(const char *label, int32_t count, bool perfect)
{
    Figure figure = {.label = label, .perfect = perfect};
    snprintf(figure.value, sizeof figure.value, "%" PRId32, count);
    return figure;
}

static int32_t list_figures(const Summary *figures, Figure list[FIGURES_MAX])
{
    const Tally *tally = &figures->tally;
    int32_t count = 0;
    list[count++] = time_figure(figures->seconds);
    if (figures->enemy_total > 0)
        list[count++] = share_figure("Kills", tally->kills, figures->enemy_total);
    if (figures->secret_total > 0)
        list[count++] = share_figure("Secrets", tally->secrets, figures->secret_total);
    if (tally->collectible_total > 0)
        list[count++] = share_figure("Data", tally->collectibles, tally->collectible_total);
    if (figures->enemy_total > 0)
        list[count++] = count_figure("Times seen", tally->times_seen, tally->times_seen == 0);
    if (figures->points > 0)
        list[count++] = count_figure("Score", figures->points, true);
    return count;
}

float figures_height(const Canvas *canvas, const Summary *figures)
{
    Figure list[FIGURES_MAX];
    return rows_height(canvas, list_figures(figures, list));
}

void figures_draw(Canvas *canvas, Box room, const Summary *figures)
{
    Figure list[FIGURES_MAX];
    int32_t count = list_figures(figures, list);
    float height = canvas_rows(canvas, room.height / (float)count);
    for (const Figure *figure = list; figure < list + count; figure++) {
        Box row = box_take_top(&room, height);
        draw_text(canvas, row, (TextStyle){TYPE_LABEL, ALIGN_LEFT, INK_MUTED}, figure->label);
        draw_text(canvas, row,
                  (TextStyle){TYPE_CHOICE, ALIGN_RIGHT, figure->perfect ? INK_ACCENT : INK_TEXT},
                  figure->value);
        Box rule = box_take_bottom(&row, 1);
        draw_trim(canvas, rule, ink_fade(INK_TRACK, 0.6f));
        draw_trim(canvas, box_take_left(&rule, rule.width * figure->share), INK_ACCENT);
    }
}

typedef struct {
    const char *place, *name, *levels, *time, *points;
} ScoreLine;

static void draw_score_line(Canvas *canvas, Box row, Type type, Ink ink, ScoreLine line)
{
    row = box_inset(row, CANVAS_COLUMN, 0);
    float share = row.width / 32;
    const TextStyle minor = {type, ALIGN_RIGHT, ink == INK_TEXT ? INK_MUTED : ink};
    draw_text(canvas, box_take_left(&row, 2 * share), minor, line.place);
    box_take_left(&row, 2 * share);
    draw_text(canvas, box_take_left(&row, 5 * share), (TextStyle){type, ALIGN_LEFT, ink},
              line.name);
    draw_text(canvas, box_take_left(&row, 7 * share), minor, line.levels);
    draw_text(canvas, box_take_left(&row, 7 * share), minor, line.time);
    draw_text(canvas, row, (TextStyle){type, ALIGN_RIGHT, ink}, line.points);
}

void score_table_draw(Canvas *canvas, Box room, const MenuContent *content)
{
    int32_t count = content->scores ? content->scores->count : 0;
    if (count == 0) {
        draw_text(canvas, room, (TextStyle){TYPE_BODY, ALIGN_CENTRE, INK_MUTED},
                  "No scores yet. Be the first.");
        return;
    }
    float height =
        canvas_rows(canvas, min_f(room.height / (SCORES_MAX + 1), rows_height(canvas, 1)));
    draw_score_line(canvas, box_take_top(&room, height), TYPE_LABEL, INK_FAINT,
                    (ScoreLine){"", "Name", "Levels", "Time", "Score"});
    for (int32_t i = 0; i < count; i++) {
        const Score *score = &content->scores->entries[i];
        Box row = box_take_top(&room, height);
        bool is_new = i + 1 == content->new_place;
        if (is_new || i % 2 == 0)
            draw_plate(canvas, row, ink_fade(INK_ACCENT, is_new ? 0.22f : 0.05f));
        Figure place = count_figure("", i + 1, false),
               levels = count_figure("", score->levels, false);
        Figure time = time_figure(score->seconds), points = count_figure("", score->points, false);
        draw_score_line(
            canvas, row, TYPE_BODY, is_new ? INK_ACCENT : INK_TEXT,
            (ScoreLine){place.value, score->initials, levels.value, time.value, points.value});
    }
}
