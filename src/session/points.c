#include "points.h"

#include "cub3d/base/numeric.h"
#include "cub3d/game/summary.h"

enum {
    POINTS_PER_KILL = 100,
    POINTS_PER_COLLECTIBLE = 250,
    POINTS_PER_SECRET = 500,
    POINTS_FOR_EXIT = 1000,
    POINTS_FOR_UNSEEN = 2000,
    POINTS_PER_SECOND_SAVED = 2,
    PAR_SECONDS = 480,
};

int32_t points_of(const Game *game)
{
    const Summary level = summary_of(game);
    const int32_t found = level.tally.kills * POINTS_PER_KILL +
                          level.tally.secrets * POINTS_PER_SECRET +
                          level.tally.collectibles * POINTS_PER_COLLECTIBLE;
    if (game->outcome != OUTCOME_WON)
        return found;
    return found + POINTS_FOR_EXIT +
           (game->has_combat && level.tally.times_seen == 0 ? POINTS_FOR_UNSEEN : 0) +
           max_i32(PAR_SECONDS - level.seconds, 0) * POINTS_PER_SECOND_SAVED;
}
