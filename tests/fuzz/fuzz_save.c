/* Fuzzes the save reader: a save that it accepts can be played on, and saved again. Each input is
 * given a right checksum, so that changes get past it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/hash.h"
#include "cub3d/game/appearance.h"
#include "cub3d/store/save.h"
#include "fuzz.h"

enum { TICKS = 40 };

/* The scene that this version's sample was saved in. */
static const Scene *sample_scene(const Save *save)
{
    static const char *const PATHS[SAVE_VERSION] = {"tests/data/formats/v1.cub",
                                                    "tests/data/formats/release-2/02-station.cub"};
    static Scene *scenes[SAVE_VERSION];
    const int32_t index = save->version - 1;
    Diagnostics diagnostics = {0};
    if (!scenes[index])
        scenes[index] = scene_load(PATHS[index], &(SceneOptions){0}, &diagnostics);
    diagnostics_free(&diagnostics);
    assert(scenes[index]);
    return scenes[index];
}

static void check_drawable(const Game *game)
{
    assert(player_hand_phase(&game->player) < FIXED_ONE);
    assert(player_hurt_strength(&game->player) <= FIXED_ONE);
    assert(abs(player_eye_height(&game->player.pose)) < 16 * FIXED_ONE);
    for (int32_t i = 0; i < game->enemy_count; i++) {
        const Fixed phase = enemy_pose(&game->enemies[i]).phase;
        assert(phase >= 0 && phase < FIXED_ONE);
    }
}

static void play_on(Game *game, Summary *earlier)
{
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        check_drawable(game);
        game_tick(game,
                  &(Actions){ACTION_MOVE_FULL, .turn = 9 * ANGLE_DEGREE, .buttons = tick * 37});
    }
    const Summary level = summary_of(game);
    summary_add(earlier, &level);
    Error error;
    size_t length = 0;
    uint8_t *bytes = save_encode(game, earlier, &(SceneName){"/", 0}, 1, &length, &error);
    Save *save = save_decode(bytes, length, &error);
    assert(save);
    free(save);
    free(bytes);
}

static void mend_checksum(uint8_t *bytes, size_t size)
{
    enum { LINE_LENGTH = sizeof "checksum=0123456789abcdef\n" - 1 };
    if (size < LINE_LENGTH)
        return;
    if (bytes[strlen("cub3d-save ")] == '1') {
        const uint64_t checksum = hash_bytes(HASH_START, bytes, size - sizeof checksum);
        memcpy(bytes + size - sizeof checksum, &checksum, sizeof checksum);
        return;
    }
    snprintf((char *)bytes + size - LINE_LENGTH, LINE_LENGTH + 1, "checksum=%016" PRIx64 "\n",
             hash_bytes(HASH_START, bytes, size - LINE_LENGTH));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t *bytes = malloc(size + 1);
    assert(bytes);
    memcpy(bytes, data, size);
    mend_checksum(bytes, size);
    Error error;
    Save *save = save_decode(bytes, size, &error);
    bool has_restarted = false;
    Game *game = save ? save_restore(save, sample_scene(save), &has_restarted, &error) : NULL;
    if (game)
        play_on(game, &save->earlier);
    game_destroy(game);
    free(save);
    free(bytes);
    return 0;
}
