/* An unattended machine: each visitor's lives and time, the high scores, going idle, and the
 * operator's code. */
#ifndef CUB3D_SESSION_CABINET_H
#define CUB3D_SESSION_CABINET_H

#include "cub3d/store/scores.h"
#include "local_player.h"

typedef struct Cabinet Cabinet;

/* The turn under way, or else the last. */
typedef struct {
    bool is_under_way;
    int32_t lives;
    bool is_out_of_time, is_abandoned;
    Summary total; /* once it has ended */
    int32_t place; /* in the table, from 1; 0 for none */
} Turn;

/* Borrows its arguments, and reads the scores. */
Cabinet *cabinet_create(const SessionConfig *config, LocalPlayer *player, Error *error);

/* Waits for the disk. */
void cabinet_destroy(Cabinet *cabinet);

const Turn *cabinet_turn(const Cabinet *cabinet);
const Scores *cabinet_scores(const Cabinet *cabinet);

void cabinet_begin_turn(Cabinet *cabinet);
void cabinet_take_life(Cabinet *cabinet);

/* Stores the score at once, without initials. Does nothing if no turn is under way. */
void cabinet_end_turn(Cabinet *cabinet, const Summary *total);
void cabinet_sign_score(Cabinet *cabinet, const char *initials);

/* True if the turn has run out of time, or has been left alone too long. */
bool cabinet_tick(Cabinet *cabinet);

/* `is_deliberate` as controls_handle tells it. */
void cabinet_notice_input(Cabinet *cabinet, const InputEvent *event, bool is_deliberate);

int64_t cabinet_idle_ticks(const Cabinet *cabinet);
bool cabinet_wants_sleep(const Cabinet *cabinet);
bool cabinet_is_unlocked(const Cabinet *cabinet);

/* During a turn: its score, lives and time, and the countdown of an idle game. */
void cabinet_draw(const Cabinet *cabinet, Canvas *canvas, int32_t points);

#endif
