/* Which cells have been in view, for the maps. The fan is fixed, so no setting changes it. */
#include "cub3d/game/appearance.h"

#include "player_rules.h"

enum {
    WORD_BITS = 32,
    FAN_RAYS = 24, /* in one pass */
    FAN_WIDTH = 96 * ANGLE_DEGREE,
};

static const Fixed SURVEY_RANGE = FIXED(24);

size_t seen_word_count(const World *world)
{
    return divide_up(world->width * world->height, WORD_BITS);
}

bool game_has_seen(const Game *game, int32_t x, int32_t y)
{
    if (!world_contains(game->world, x, y))
        return false;
    const uint32_t index = y * game->world->width + x;
    return game->seen[index / WORD_BITS] >> index % WORD_BITS & 1;
}

int32_t seen_find(const Game *game, int32_t from, bool is_seen)
{
    const int32_t total = game->world->width * game->world->height;
    for (; from < total; from += WORD_BITS - from % WORD_BITS) {
        const uint32_t word = game->seen[from / WORD_BITS];
        const uint32_t rest = (is_seen ? word : ~word) >> from % WORD_BITS;
        if (rest)
            return min_i32(from + __builtin_ctz(rest), total);
    }
    return total;
}

void seen_mark(Game *game, int32_t first, int32_t count)
{
    for (int32_t index = first; index < first + count; index++)
        game->seen[index / WORD_BITS] |= 1U << index % WORD_BITS;
}

static void mark_seen(void *context, Cell cell)
{
    Game *game = context;
    if (world_contains(game->world, cell.x, cell.y))
        seen_mark(game, cell.y * game->world->width + cell.x, 1);
}

void player_survey(Game *game, uint32_t pass)
{
    const PlayerPose *pose = &game->player.pose;
    const Angle gap = FAN_WIDTH / FAN_RAYS;
    const Angle first =
        pose->heading - FAN_WIDTH / 2 + (Angle)(pass % SEEN_PASSES) * gap / SEEN_PASSES;
    for (int32_t i = 0; i < FAN_RAYS; i++) {
        const Ray ray = {.origin = player_eye_position(pose),
                         .direction = vec2_from_heading(first + i * gap),
                         .limit = SURVEY_RANGE,
                         .fraction = FIXED_ONE};
        ray_trace(game->world, &ray, mark_seen, game);
    }
}
