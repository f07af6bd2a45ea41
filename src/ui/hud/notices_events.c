/* What the game's events say to the player. */
#include "cub3d/ui/notices.h"

#include "captions.h"

#include <inttypes.h>
#include <stdio.h>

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

static void post_event(Notices *notices, const Game *game, const GameEvent *event)
{
    Cell cell = cell_of(event->position);
    switch (event->kind) {
    case GAME_EVENT_HINT:
        notices_post(notices, NOTICE_HINT, scene_tile_at(game->scene, cell.x, cell.y)->hint);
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
    case GAME_EVENT_SECRET:
        notices_post(notices, NOTICE_HINT, "Secret found");
        break;
    default:
        break;
    }
}

void notices_observe(Notices *notices, const Game *game, bool with_captions)
{
    for (int32_t i = 0; i < game->event_count; i++) {
        post_event(notices, game, &game->events[i]);
        if (with_captions)
            captions_hear(notices->captions, &game->events[i], game->player.pose.position);
    }
}
