/* What the game's events say to the player. */
#include "cub3d/ui/notices.h"

#include "captions.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_SIZE = 64 };

/* `words` is followed by the key's name. */
static void post_about_key(Notices *notices, const char *words, KeyColor key)
{
    char text[MESSAGE_SIZE];
    snprintf(text, sizeof text, "%s the %s key", words, key_color_name(key));
    notices_post_with_key(notices, NOTICE_PLAIN, key, text);
}

static void post_pick_up(Notices *notices, const Game *game, const GameEvent *event)
{
    const PickupKind *kind = &PICKUP_KINDS[game->items[event->subject].pickup];
    char text[MESSAGE_SIZE];
    if (kind->key != KEY_COLOR_NONE) {
        post_about_key(notices, "Took", kind->key);
    } else if (kind->is_collectible) {
        bool all = game->tally.collectibles == game->tally.collectible_total;
        notices_post(notices, NOTICE_PLAIN, all ? "All data recovered" : "Data recovered");
    } else if (weapon_is_gun(kind->weapon)) {
        snprintf(text, sizeof text, "Took the %s", kind->name);
        notices_post(notices, NOTICE_PLAIN, text);
    } else {
        snprintf(text, sizeof text, "%s +%" PRId32, kind->title, event->value);
        notices_post(notices, NOTICE_PLAIN, text);
    }
}

static void post_note(Notices *notices, const char *note)
{
    if (!note)
        return;
    notices_post(notices, NOTICE_HINT, note);
    if (strlen(note) >= NOTICE_TEXT_SIZE)
        notices_post(notices, NOTICE_PLAIN, "Read the rest in the pause menu");
}

static void post_goal(Notices *notices, const char *goal)
{
    char text[NOTICE_TEXT_SIZE];
    if (goal && snprintf(text, sizeof text, "Goal: %s", goal) > 0)
        notices_post(notices, NOTICE_HINT, text);
}

/* The events that always say the same. */
static const struct {
    NoticeKind kind;
    const char *text;
} WORDS[GAME_EVENT_KIND_COUNT] = {
    [GAME_EVENT_SECRET] = {NOTICE_HINT, "Secret found"},
    [GAME_EVENT_EXIT_SHUT] = {NOTICE_PLAIN, "This exit is shut. Find its switch"},
    [GAME_EVENT_ALARM_ON] = {NOTICE_WARNING, "The alarm is raised"},
    [GAME_EVENT_ALARM_OFF] = {NOTICE_PLAIN, "The alarm has stopped"},
    [GAME_EVENT_PANEL_CUT] = {NOTICE_PLAIN, "Alarm panel cut"},
    [GAME_EVENT_RUN_FOR_ALARM] = {NOTICE_WARNING, "A guard is going for the alarm"},
    [GAME_EVENT_NO_TARGET] = {NOTICE_PLAIN, "Aim at a lit lamp to put it out"},
    [GAME_EVENT_DECOY_TAKEN] = {NOTICE_PLAIN, "Decoy picked up"},
};

static void post_event(Notices *notices, const Game *game, const GameEvent *event)
{
    Cell cell = cell_of(event->position);
    switch (event->kind) {
    case GAME_EVENT_HINT:
        notices_post_hint(notices, event->subject,
                          scene_tile_at(game->scene, cell.x, cell.y)->hint);
        break;
    case GAME_EVENT_PICK_UP:
        post_pick_up(notices, game, event);
        break;
    case GAME_EVENT_DOOR_LOCKED:
        post_about_key(notices, "This door needs", (KeyColor)event->value);
        break;
    case GAME_EVENT_DOOR_UNLOCKED:
        post_about_key(notices, "Unlocked with", (KeyColor)event->value);
        break;
    case GAME_EVENT_DOOR_BLOCKED:
        if (game->player.held & BUTTON_USE)
            notices_post(notices, NOTICE_PLAIN, "The doorway is not clear");
        break;
    case GAME_EVENT_DOOR_SEALED:
        notices_post(notices, NOTICE_PLAIN,
                     event->value ? "Sealed while the alarm sounds" : "A switch works this door");
        break;
    case GAME_EVENT_OUT_OF:
        notices_post(notices, NOTICE_PLAIN,
                     event->value == STOCK_DECOYS ? "No decoys left" : "No darts left");
        break;
    case GAME_EVENT_NOTE:
        post_note(notices, game->notes[event->subject].tile->note);
        break;
    case GAME_EVENT_GOAL:
        post_goal(notices, game_goal(game));
        break;
    default:
        if (WORDS[event->kind].text)
            notices_post(notices, WORDS[event->kind].kind, WORDS[event->kind].text);
    }
}

static void withdraw_stale_hints(Notices *notices, const Game *game)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < notices->count; i++) {
        const int32_t hint = notices->queue[i].hint - 1;
        if (hint < 0 || (hint < game->hint_count && game_hint_holds(game, hint)))
            notices->queue[kept++] = notices->queue[i];
    }
    notices->count = kept;
}

void notices_observe(Notices *notices, const Game *game, bool with_captions)
{
    for (int32_t i = 0; i < game->event_count; i++) {
        post_event(notices, game, &game->events[i]);
        if (with_captions)
            captions_hear(notices->captions, &game->events[i], game->player.pose.position);
    }
    withdraw_stale_hints(notices, game);
}
