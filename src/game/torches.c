#include "torches.h"

#include "cub3d/game/appearance.h"
#include "cub3d/world/illumination.h"

#include "enemy_rules.h"

static bool wants_torch(const Game *game, const Enemy *enemy)
{
    const bool is_roused =
        enemy->state == ENEMY_SEARCH || enemy_is_hunting(enemy) || enemy->wary_ticks > 0;
    return game->scene->lit && enemy->state != ENEMY_DEAD &&
           (enemy->tile->enemy.torch || (enemy->kind->has_torch && is_roused));
}

static void add_beam(World *world, Beam beam, Spot from, Angle heading)
{
    beam.position = from.at;
    beam.z = from.z;
    beam.heading = heading;
    world->beams[world->beam_count++] = beam;
}

void torches_list_beams(Game *game)
{
    const PlayerPose *pose = &game->player.pose;
    game->world->beam_count = 0;
    if (game->player.torch_on && game->scene->lit)
        add_beam(game->world, TUNING.tools.torch,
                 (Spot){player_eye_position(pose), player_eye_height(pose)}, pose->heading);
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        enemy->torch_on = wants_torch(game, enemy);
        if (enemy->torch_on)
            add_beam(game->world, TUNING.sight.torch, enemy_eye(enemy), enemy->heading);
    }
}

void torches_measure_light(Game *game)
{
    Player *player = &game->player;
    player->light = player->flash_ticks > 0
                        ? FIXED_ONE
                        : illumination_luminance(game->world, player->pose.position);
    if (player->torch_on)
        player->light = max_i32(player->light, TUNING.sight.full_light);
}
