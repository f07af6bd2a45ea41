/* Messages that come and go: notices at the top of the screen, captions for sounds at the bottom.
 * Time is in ticks, 60 a second. Any bytes may be posted: they are only ever shown as text. */
#ifndef CUB3D_UI_NOTICES_H
#define CUB3D_UI_NOTICES_H

#include "cub3d/game/game.h"
#include "cub3d/ui/canvas.h"
#include "cub3d/ui/prompts.h"

enum { NOTICE_TEXT_SIZE = 400, NOTICES_MAX = 12, CAPTIONS_MAX = 4 };

typedef enum { NOTICE_PLAIN, NOTICE_HINT, NOTICE_WARNING, NOTICE_ERROR } NoticeKind;

typedef struct {
    char text[NOTICE_TEXT_SIZE];
    NoticeKind kind;
    KeyColor key; /* whose symbol leads the text, if any */
    int32_t ticks_left;
    int32_t hint; /* 1 more than the index of the game's hint that it gives; else 0 */
} Notice;

typedef struct {
    const char *text;
    Vec2 source;
    int32_t ticks_left;
    int32_t urgency;
} Caption;

/* All zero is empty. */
typedef struct {
    Notice queue[NOTICES_MAX]; /* oldest first; only the first few show and age */
    int32_t count;
    Notice pinned;
    Notice title;
    Caption captions[CAPTIONS_MAX];
} Notices;

/* Shows for a time that suits its length. A text already waiting is renewed, not repeated; when
 * the queue is full the oldest gives way. A text too long to keep ends in an ellipsis. */
void notices_post(Notices *notices, NoticeKind kind, const char *text);

/* The same, led by the symbol of a key. */
void notices_post_with_key(Notices *notices, NoticeKind kind, KeyColor key, const char *text);

/* The same, for one of a game's hints; notices_observe takes it down once it is no longer true. */
void notices_post_hint(Notices *notices, int32_t hint, const char *text);

/* An error that stays until it is replaced, or removed with NULL: a scene that failed to reload. */
void notices_pin(Notices *notices, const char *text);

/* Shows a level's name in large letters for a moment. NULL shows nothing. */
void notices_show_title(Notices *notices, const char *title);

/* Call after each game_tick: posts hints, notes, goals, pick-ups, doors, alarms and, if asked,
 * captions.
 */
void notices_observe(Notices *notices, const Game *game, bool with_captions);

/* Lets time pass. True if the picture changed. */
bool notices_advance(Notices *notices, int32_t ticks);

/* True while something is waiting to expire, so that a paused caller knows to keep advancing. */
bool notices_pending(const Notices *notices);

/* `game` tells which way each caption's sound lies. Pass NULL over a menu or the full map: that
 * leaves out the captions and the title. In a hint, "{use}" and the like become buttons. */
void notices_draw(const Notices *notices, Canvas *canvas, const Game *game, const Prompts *prompts);

#endif
