#include "cub3d/store/state.h"

#include <inttypes.h>

#include "cub3d/base/file.h"
#include "cub3d/base/text.h"

static double decimal(Fixed value)
{
    return (double)value / FIXED_ONE;
}

static double degrees(Angle angle)
{
    return (double)angle / ANGLE_DEGREE;
}

static void write_keys(FILE *stream, uint32_t keys)
{
    const char *separator = "";
    fputs("player.keys=", stream);
    for (KeyColor color = 0; color < KEY_COLOR_COUNT; color++) {
        if (keys & 1U << color) {
            fprintf(stream, "%s%s", separator, key_color_name(color));
            separator = ",";
        }
    }
    fputc('\n', stream);
}

static void write_player(FILE *stream, const Player *player)
{
    const PlayerPose *pose = &player->pose;
    fprintf(stream, "player.x=%.3f\n", decimal(pose->position.x));
    fprintf(stream, "player.y=%.3f\n", decimal(pose->position.y));
    fprintf(stream, "player.z=%.3f\n", decimal(pose->z));
    fprintf(stream, "player.floor=%.3f\n", decimal(pose->floor));
    fprintf(stream, "player.heading=%.3f\n", degrees(pose->heading));
    fprintf(stream, "player.pitch=%.3f\n", degrees(pose->pitch));
    fprintf(stream, "player.health=%d\n", player->inventory.health);
    fprintf(stream, "player.ammo=%d\n", player->inventory.ammo);
    fprintf(stream, "player.weapon=%d\n", (int)player->inventory.weapon + SELECT_STRIKE);
    write_keys(stream, player->keys);
    fprintf(stream, "player.light=%.3f\n", decimal(player->light));
}

static void write_enemy(FILE *stream, int32_t index, const Enemy *enemy)
{
    fprintf(stream, "enemy.%d.state=%s\n", index, enemy_state_name(enemy->state));
    fprintf(stream, "enemy.%d.x=%.3f\n", index, decimal(enemy->position.x));
    fprintf(stream, "enemy.%d.y=%.3f\n", index, decimal(enemy->position.y));
    fprintf(stream, "enemy.%d.heading=%.3f\n", index, degrees(enemy->heading));
    fprintf(stream, "enemy.%d.health=%d\n", index, enemy->health);
}

static void write_story(FILE *stream, const Game *game)
{
    int32_t notes = 0, hints = 0;
    for (int32_t i = 0; i < game->note_count; i++)
        notes += game->notes[i].order > 0 && game->notes[i].tile->note;
    for (int32_t i = 0; i < game->hint_count; i++)
        hints += game->hints[i].shown;
    fprintf(stream, "tally.notes=%d\ntally.hints=%d\ngoal=", notes, hints);
    if (game_goal(game))
        span_write_escaped(span_of(game_goal(game)), stream);
    fputc('\n', stream);
}

void state_report(FILE *stream, const Game *game, const Summary *earlier, uint64_t frame_hash)
{
    fprintf(stream, "frame=%016" PRIx64 "\n", frame_hash);
    if (!game)
        return;
    fprintf(stream, "tick=%" PRIu32 "\n", game->tick);
    fprintf(stream, "outcome=%s\n", outcome_name(game->outcome));
    fprintf(stream, "hash=%016" PRIx64 "\n", game_hash(game));
    fputs("scene=", stream);
    span_write_escaped(span_of(path_name(game->scene->path)), stream);
    fprintf(stream, "\ndifficulty=%s\n", difficulty_name(game->options.difficulty));
    fprintf(stream, "run.levels=%d\nrun.kills=%d\n", earlier->levels_won, earlier->tally.kills);
    fprintf(stream, "alarm=%d\n", game->alarm_ticks > 0);
    write_player(stream, &game->player);
    fprintf(stream, "player.decoys=%d\n", game->has_combat ? game->player.inventory.decoys : 0);
    fprintf(stream, "player.darts=%d\n", game->has_combat ? game->player.inventory.darts : 0);
    fprintf(stream, "tally.kills=%d\n", game->tally.kills);
    fprintf(stream, "tally.secrets=%d\n", game->tally.secrets);
    fprintf(stream, "tally.collectibles=%d\n", game->tally.collectibles);
    fprintf(stream, "tally.seen=%d\n", game->tally.times_seen);
    write_story(stream, game);
    for (int32_t i = 0; i < game->world->door_count; i++)
        fprintf(stream, "door.%d.open=%.3f\n", i, decimal(game->world->doors[i].open));
    for (int32_t i = 0; i < game->enemy_count; i++)
        write_enemy(stream, i, &game->enemies[i]);
}
