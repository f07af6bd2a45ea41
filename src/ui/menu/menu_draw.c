/* The layout of each screen: its ground, its heading, and where its lists and tables go. */
#include "menu_state.h"

#include "../draw/buttons.h"
#include "cub3d/base/numeric.h"
#include "cub3d/ui/shapes.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Widths are whole columns, for a terminal's sake. */
enum {
    TITLE_LIST_WIDTH = 24 * CANVAS_COLUMN,
    NARROW_PAGE = 40 * CANVAS_COLUMN,
    TABLE_PAGE = 44 * CANVAS_COLUMN,
    WIDE_PAGE = 56 * CANVAS_COLUMN,
    WIDEST_PAGE = 64 * CANVAS_COLUMN,
    LOGO_WIDTH = 300,
    HELP_HEIGHT = 2 * CANVAS_LINE,
    INVITATION_HEIGHT = 30,
    TALLEST_PAGE = 640,
    STORY_SIZE = 8192, /* bytes: the longest note, with room to name its buttons */
};

static bool is_upright(const Canvas *canvas)
{
    return canvas->height > canvas->width;
}

/* Covers the screen, keeping the picture's shape. What is cut off leaves the machine whole, or on
 * an upright screen the station. */
static void draw_backdrop(Canvas *canvas, const Texture *backdrop)
{
    draw_shade(canvas, canvas_box(canvas), INK_NIGHT);
    float aspect = (float)texture_width(backdrop) / (float)texture_height(backdrop);
    float width = max_f(canvas->width, canvas->height * aspect);
    Box box = box_band(canvas_box(canvas), width / aspect);
    box.x = (canvas->width - width) * (is_upright(canvas) ? 0.3f : 0.7f);
    box.width = width;
    overlay_add_image(canvas->overlay, canvas_pixels(canvas, box), backdrop, rgb_unpack(UINT32_MAX),
                      UINT8_MAX);
}

/* A terminal has too few pixels for the logo, so there the name is text. */
static float logo_height(const Canvas *canvas, const Texture *logo, float width)
{
    if (!logo || canvas->grid)
        return 3 * CANVAS_LINE;
    return width * (float)texture_height(logo) / (float)texture_width(logo);
}

static void draw_logo(Canvas *canvas, Box box, const Texture *logo, const char *name)
{
    if (logo && !canvas->grid)
        overlay_add_image(canvas->overlay, canvas_pixels(canvas, box), logo, rgb_unpack(UINT32_MAX),
                          UINT8_MAX);
    else if (name)
        draw_text(canvas, box,
                  (TextStyle){fitting_heading(canvas, name, box.width), ALIGN_LEFT, INK_TEXT},
                  name);
}

/* The room for a page of at most this size, in the middle of the screen. */
static Box centred_page(const Canvas *canvas, float width, float height)
{
    Box safe = canvas_safe_box(canvas);
    width = min_f(width, safe.width - (canvas->grid ? 2 * CANVAS_COLUMN : 0));
    height = min_f(height, safe.height);
    float left = floorf((canvas->width - width) / 2 / CANVAS_COLUMN + 0.5f) * CANVAS_COLUMN;
    return (Box){left, canvas_rows(canvas, (canvas->height - height) / 2), width, height};
}

/* The same towards the left, where `scrim` darkens the picture for it; `veil` covers all. */
static Box open_page(Canvas *canvas, float width, float height, Ink veil, Ink scrim)
{
    Box page = centred_page(canvas, width, height);
    page.x = min_f(page.x, floorf(canvas->width / 10 / CANVAS_COLUMN) * CANVAS_COLUMN);
    Box screen = canvas_box(canvas);
    draw_shade(canvas, screen, veil);
    draw_shade(canvas, box_take_left(&screen, page.x + page.width * 0.6f), scrim);
    screen.width = page.width * 0.4f + canvas->width / 4;
    draw_fade(canvas, screen, ALIGN_LEFT, scrim);
    if (canvas->grid)
        draw_plate(canvas, box_inset(page, -2 * CANVAS_COLUMN, -CANVAS_LINE), INK_NIGHT);
    return page;
}

static float header_height(const Canvas *canvas, const char *eyebrow)
{
    return (eyebrow ? CANVAS_LINE : 0) + canvas_rows(canvas, 30) +
           (canvas->grid ? CANVAS_LINE : 12);
}

/* Takes its height off `room`, and returns the line of the large heading. */
static Box draw_header(Canvas *canvas, Box *room, const char *eyebrow, const char *heading,
                       Align align, Ink accent)
{
    Box header = box_take_top(room, header_height(canvas, eyebrow));
    if (eyebrow)
        draw_text(canvas, box_take_top(&header, CANVAS_LINE),
                  (TextStyle){TYPE_LABEL, align, accent}, eyebrow);
    Box line = box_take_top(&header, canvas_rows(canvas, 30));
    draw_text(canvas, line,
              (TextStyle){fitting_heading(canvas, heading, line.width), align, INK_TEXT}, heading);
    return line;
}

/* Draws the logo, and returns `height` of room beneath it. */
static Box open_title(const Menu *menu, Canvas *canvas, float height)
{
    const Texture *logo = menu->content.logo;
    float width = min_f(logo ? min_f(LOGO_WIDTH, canvas->height * 0.66f) : WIDE_PAGE,
                        canvas_safe_box(canvas).width);
    float above = logo_height(canvas, logo, width) + canvas_rows(canvas, canvas->height / 24);
    if (logo && is_upright(canvas) && !canvas->grid)
        above += canvas->height / 4; /* so that the logo is in the sky, and the rest on the snow */
    Box page = open_page(canvas, logo && canvas->grid ? TITLE_LIST_WIDTH : width, above + height, 0,
                         ink_fade(INK_NIGHT, 0.62f));
    Box top = box_take_top(&page, above);
    top.height = logo_height(canvas, logo, top.width);
    draw_logo(canvas, top, logo, menu->content.game_name);
    return page;
}

static void draw_title(Menu *menu, Canvas *canvas)
{
    Box room = open_title(menu, canvas, rows_height(canvas, menu_page(menu)->count));
    rows_draw(menu, canvas, box_take_left(&room, min_f(room.width, TITLE_LIST_WIDTH)));
}

static void draw_help(Menu *menu, Canvas *canvas, Box room)
{
    const Page *page = menu_page(menu);
    const char *help = menu->status[0] ? menu->status : page->rows[page->selected].help;
    if (help)
        draw_paragraph(
            canvas, room,
            (TextStyle){TYPE_SMALL, ALIGN_LEFT, menu->status[0] ? INK_CAUTION : INK_MUTED}, help);
}

/* A long list's last row may be far away, so a pointer gets a way back that is always in sight. */
static void draw_back_button(Menu *menu, Canvas *canvas, Box line)
{
    Box button = box_take_right(&line, 8 * CANVAS_COLUMN);
    menu->places.back = button;
    button = box_inset(button, 0, canvas_rows(canvas, 4));
    draw_plate(canvas, button, ink_fade(INK_TRACK, 0.4f));
    draw_outline(canvas, button, INK_TRACK);
    draw_text(canvas, button, (TextStyle){TYPE_SMALL, ALIGN_CENTRE, INK_MUTED}, "\u2039 Back");
}

static void draw_footer(Menu *menu, Canvas *canvas, Box row)
{
    const Page *page = menu_page(menu);
    const Tip *action = page->rows[page->selected].kind == ROW_SETTING ? &TIP_CHANGE : &TIP_SELECT;
    bool goes_back = menu->depth > 0 || menu->screen == SCREEN_PAUSE;
    buttons_draw_tips(canvas, row, &menu->prompts,
                      (const Tip *[]){action, goes_back ? &TIP_BACK : NULL, NULL});
}

/* The part of the story to show. Where a page has nothing to choose, a long one comes in parts. */
static const char *cut_story(Page *page, const Canvas *canvas, Box room, char *story)
{
    char *part = story + strnlen(story, page->story_start);
    const size_t length = paragraph_fit(canvas, room, TYPE_BODY, part);
    page->story_rest = 0;
    if (page->count == 1 && length > 0 && part[length]) {
        page->story_rest = (size_t)(part - story) + length;
        part[length] = '\0';
    }
    return part;
}

/* From the top: heading, story, figures, rows, help and tips. Short of room, the figures close up
 * and the rows scroll. */
static void draw_list_page(Menu *menu, Canvas *canvas)
{
    Page *page = menu_page(menu);
    const Summary *figures = &menu->content.figures;
    const bool is_long = page->kind == PAGE_SETTINGS || page->kind == PAGE_CONTROLS ||
                         page->kind == PAGE_SCENES || page->kind == PAGE_NOTES;
    const bool has_figures = menu->screen == SCREEN_TALLY || menu->screen == SCREEN_ENDING;
    const bool is_lost = menu->screen == SCREEN_GAME_OVER;
    const float gap = canvas->grid ? CANVAS_LINE : 10;
    const bool is_wide = is_long || page->kind == PAGE_LOAD || page->kind == PAGE_LEVELS ||
                         page->kind == PAGE_NOTE || menu->screen == SCREEN_BRIEFING;
    char whole[STORY_SIZE];
    buttons_spell_out(whole, sizeof whole, page->story ? page->story : "", &menu->prompts);
    const float width = page->kind == PAGE_CONTROLS ? WIDEST_PAGE
                        : is_wide                   ? WIDE_PAGE
                                                    : NARROW_PAGE;

    Box text = centred_page(canvas, width, canvas->height);
    float table = has_figures ? figures_height(canvas, figures) + gap : 0;
    float rows = rows_height(canvas, page->count);
    float foot = gap + (page->kind == PAGE_SCREEN ? 0 : HELP_HEIGHT) + CANVAS_LINE;
    float height = header_height(canvas, page->eyebrow) + table + foot;
    text.height =
        min_f(text.height, TALLEST_PAGE) - height - min_f(rows, rows_height(canvas, 3)) - gap;
    const char *words = cut_story(page, canvas, text, whole);
    float story = page->story ? paragraph_bounds(canvas, text, TYPE_BODY, words).height + gap : 0;
    height += story + rows;
    /* Brightness is judged by the world beside the page. */
    const float veil = menu->screen == SCREEN_FIRST_START ? 0 : is_long ? 0.68f : 0.4f;
    Box room =
        open_page(canvas, width, min_f(height, TALLEST_PAGE),
                  is_lost ? INK_DEFEAT : ink_fade(INK_NIGHT, veil), ink_fade(INK_NIGHT, 0.8f));

    Box heading = draw_header(canvas, &room, page->eyebrow, page->heading, ALIGN_LEFT,
                              is_lost ? INK_DANGER : INK_ACCENT);
    if (is_long)
        draw_back_button(menu, canvas, heading);
    if (page->story) {
        draw_paragraph(canvas, box_take_top(&room, story - gap),
                       (TextStyle){TYPE_BODY, ALIGN_LEFT, INK_MUTED}, words);
        box_take_top(&room, gap);
    }
    Box below = box_take_bottom(&room, foot);
    box_take_top(&below, gap);
    draw_footer(menu, canvas, box_take_bottom(&below, CANVAS_LINE));
    draw_help(menu, canvas, below);
    if (has_figures) {
        figures_draw(canvas, box_take_top(&room, room.height - rows - gap), figures);
        box_take_top(&room, gap);
    }
    rows_draw(menu, canvas, room);
}

/* In the middle of the bottom of `room`, from which it takes its height. */
static void draw_invitation(Canvas *canvas, Box *room, InputFamily family)
{
    const char *text = family == INPUT_FAMILY_TOUCH ? "Touch to play" : "Press any button";
    Box line = box_middle(box_take_bottom(room, canvas_rows(canvas, INVITATION_HEIGHT)),
                          text_width(canvas, TYPE_SUBHEADING, text) + 2 * CANVAS_COLUMN);
    draw_banner(canvas, line, ALIGN_CENTRE, INK_PLATE, 0);
    draw_text(canvas, line, (TextStyle){TYPE_SUBHEADING, ALIGN_CENTRE, INK_ACCENT}, text);
}

static void draw_attract(const Menu *menu, Canvas *canvas)
{
    Box room = open_title(menu, canvas, canvas_rows(canvas, canvas->height / 5));
    draw_invitation(canvas, &room, menu->prompts.family);
}

static void draw_demo(const Menu *menu, Canvas *canvas)
{
    Box room = canvas_box(canvas);
    room.height = canvas_rows(canvas, room.height * 0.28f);
    draw_invitation(canvas, &room, menu->prompts.family);
}

static Box open_board(Canvas *canvas, float height)
{
    return open_page(canvas, TABLE_PAGE, height, ink_fade(INK_NIGHT, 0.3f),
                     ink_fade(INK_NIGHT, 0.8f));
}

static void draw_scores(const Menu *menu, Canvas *canvas)
{
    float gap = canvas->grid ? CANVAS_LINE : 8;
    Box room =
        open_board(canvas, header_height(canvas, NULL) + rows_height(canvas, SCORES_MAX + 1) + gap +
                               canvas_rows(canvas, INVITATION_HEIGHT));
    draw_header(canvas, &room, NULL, "High scores", ALIGN_CENTRE, INK_ACCENT);
    draw_invitation(canvas, &room, menu->prompts.family);
    box_take_bottom(&room, gap);
    score_table_draw(canvas, room, &menu->content);
}

static void draw_card(const Menu *menu, Canvas *canvas)
{
    float gap = canvas->grid ? CANVAS_LINE : 8;
    Box room =
        open_board(canvas, header_height(canvas, NULL) + card_height(canvas, &menu->prompts) + gap +
                               canvas_rows(canvas, INVITATION_HEIGHT));
    draw_header(canvas, &room, NULL, "How to play", ALIGN_CENTRE, INK_ACCENT);
    draw_invitation(canvas, &room, menu->prompts.family);
    box_take_bottom(&room, gap);
    card_draw(canvas, room, &menu->prompts);
}

static void draw_turn_over(const Menu *menu, Canvas *canvas)
{
    const MenuContent *content = &menu->content;
    const char *cause = content->is_out_of_time ? "Time is up"
                        : content->lives == 0   ? "No lives left"
                                                : "Thanks for playing";
    Box room =
        centred_page(canvas, NARROW_PAGE, header_height(canvas, cause) + rows_height(canvas, 1));
    draw_shade(canvas, canvas_box(canvas), INK_DEFEAT);
    draw_banner(canvas, box_inset(room, 0, -CANVAS_LINE), ALIGN_CENTRE, INK_PLATE, 0);
    draw_header(canvas, &room, cause, "Game over", ALIGN_CENTRE, INK_DANGER);
    draw_format(canvas, room, (TextStyle){TYPE_SUBHEADING, ALIGN_CENTRE, INK_ACCENT},
                "%" PRId32 " points", content->figures.points);
}

static void draw_initials(Menu *menu, Canvas *canvas)
{
    char points[32];
    snprintf(points, sizeof points, "%" PRId32 " points", menu->content.figures.points);
    Box room = open_board(canvas,
                          header_height(canvas, points) + rows_height(canvas, 3) + 7 * CANVAS_LINE);
    draw_header(canvas, &room, points, "Your initials", ALIGN_CENTRE, INK_ACCENT);
    buttons_draw_tips(canvas, box_middle(box_take_bottom(&room, CANVAS_LINE), 25 * CANVAS_COLUMN),
                      &menu->prompts, (const Tip *[]){&TIP_LETTER, &TIP_SELECT, NULL});
    initials_draw(menu, canvas, room);
}

void menu_draw(Menu *menu, Canvas *canvas, const Prompts *prompts)
{
    const InputFamily family = prompts->family;
    menu->prompts = *prompts;
    if (family == INPUT_FAMILY_PAD || family == INPUT_FAMILY_JOYSTICK)
        menu->pad_family = family;
    MenuScreen screen = menu->screen;
    menu->places = (MenuPlaces){.screen = {canvas->width, canvas->height}};
    if (menu->content.backdrop && !menu_lies_over_world(screen))
        draw_backdrop(canvas, menu->content.backdrop);

    if (screen == SCREEN_ATTRACT)
        draw_attract(menu, canvas);
    else if (screen == SCREEN_DEMO)
        draw_demo(menu, canvas);
    else if (screen == SCREEN_CARD)
        draw_card(menu, canvas);
    else if (screen == SCREEN_TURN_OVER)
        draw_turn_over(menu, canvas);
    else if (screen == SCREEN_SCORES)
        draw_scores(menu, canvas);
    else if (screen == SCREEN_INITIALS)
        draw_initials(menu, canvas);
    else if (screen == SCREEN_TITLE && menu->depth == 0)
        draw_title(menu, canvas);
    else
        draw_list_page(menu, canvas);
    cursor_draw(&menu->cursor, canvas);
}

void loading_draw(Canvas *canvas, float progress)
{
    draw_shade(canvas, canvas_box(canvas), INK_NIGHT);
    Box room = centred_page(canvas, NARROW_PAGE, 3 * CANVAS_LINE);
    Box line = box_take_top(&room, CANVAS_LINE);
    draw_text(canvas, line, (TextStyle){TYPE_LABEL, ALIGN_LEFT, INK_ACCENT}, "Loading");
    draw_format(canvas, line, (TextStyle){TYPE_LABEL, ALIGN_RIGHT, INK_MUTED}, "%d%%",
                (int)(clamp_f(progress, 0, 1) * 100));
    draw_meter(canvas, box_take_top(&room, CANVAS_LINE), progress, INK_ACCENT);
}
