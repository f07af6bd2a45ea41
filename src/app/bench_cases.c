#include "bench_cases.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/random.h"
#include "cub3d/session/campaign.h"

enum { HALL_SIDE = 24, HALL_MIDDLE = HALL_SIDE / 2, LAMP_SPACING = 5 };
enum { CAMPAIGN_SKIPPED_TICKS = 8 * TICKS_PER_SECOND };

static const char HALL_ELEMENTS[] = "NO textures/works/plates.png\n"
                                    "SO textures/works/pipes.png\n"
                                    "WE textures/works/brick.png\n"
                                    "EA textures/works/concrete.png\n"
                                    "F textures/works/floor_tread.png\n"
                                    "C textures/works/ceiling.png\n"
                                    "TILE b prop model=barrel solid=no\n";
static const char TURNING[] = "cub3d-replay 1\n600 turn=3\n";

const char *bench_case_name(BenchCase which)
{
    static const char *const NAMES[BENCH_CASE_COUNT] = {"plain scene", "lit arena", "sprite crowd",
                                                        "campaign replay"};
    return NAMES[which];
}

/* The crowd fills the hall, which puts about a hundred sprites in any 16:9 view of it. */
static char hall_cell(BenchCase which, int32_t x, int32_t y, Random *random)
{
    if (x == 0 || y == 0 || x == HALL_SIDE - 1 || y == HALL_SIDE - 1)
        return '1';
    if (abs(x - HALL_MIDDLE) <= 1 && abs(y - HALL_MIDDLE) <= 1)
        return x == HALL_MIDDLE && y == HALL_MIDDLE ? 'N' : '0';
    if (x % LAMP_SPACING == 2 && y % LAMP_SPACING == 2)
        return which == BENCH_PLAIN ? '0' : 'L';
    if (which == BENCH_CROWD)
        return 'b';
    return random_between(random, 1, 7) == 1 ? '1' : '0';
}

static Scene *build_hall(BenchCase which, const SceneOptions *options, Error *error)
{
    char text[sizeof HALL_ELEMENTS + HALL_SIDE * (HALL_SIDE + 1)];
    size_t length = strlen(HALL_ELEMENTS);
    memcpy(text, HALL_ELEMENTS, sizeof HALL_ELEMENTS);
    Random random = {1};
    for (int32_t y = 0; y < HALL_SIDE; y++) {
        for (int32_t x = 0; x < HALL_SIDE; x++)
            text[length++] = hall_cell(which, x, y, &random);
        text[length++] = '\n';
    }
    Diagnostics diagnostics = {0};
    Scene *scene = scene_parse("hall.cub", text, length, options, &diagnostics);
    /* A stand-in for a missing texture would flatter the figures. */
    if (!scene || diagnostics.totals[SEVERITY_WARNING] > 0) {
        *error = diagnostic_in_words(
            &diagnostics,
            diagnostics_first(&diagnostics, scene ? SEVERITY_WARNING : SEVERITY_ERROR));
        scene_destroy(scene);
        scene = NULL;
    }
    diagnostics_free(&diagnostics);
    return scene;
}

/* The last level is the busiest. */
static Scene *read_last_level(const SceneOptions *options)
{
    char path[PATH_CAPACITY] = "";
    while (campaign_level_after(path, options->data_folder, path))
        continue;
    return path[0] ? campaign_open_playable(path, options, NULL, NULL) : NULL;
}

bool bench_subject_open(BenchSubject *subject, BenchCase which, const Options *options, Pool *pool,
                        Error *error)
{
    const SceneOptions reading = {.data_folder = options->data_folder, .pool = pool};
    const bool is_campaign = which == BENCH_CAMPAIGN;
    error_set(error, "the campaign and its replays are not in %s/maps", options->data_folder);
    Scene *scene = is_campaign ? read_last_level(&reading) : build_hall(which, &reading, error);
    if (!scene)
        return false;
    subject->replay = is_campaign ? campaign_open_replay(scene, NULL)
                                  : replay_parse("turning", TURNING, strlen(TURNING), error);
    Game *game = subject->replay ? game_create(scene, &subject->replay->options, error) : NULL;
    if (!game) {
        scene_destroy(scene);
        return false;
    }
    const LevelTools tools = {options->data_folder, pool, NULL};
    Level *level = level_create(scene, game, NULL, &tools, error);
    subject->skipped_ticks = is_campaign ? CAMPAIGN_SKIPPED_TICKS : 0;
    settings_default(&subject->settings);
    const SessionConfig config = {.kind = SESSION_ATTEMPT,
                                  .scene_options = reading,
                                  .settings = &subject->settings,
                                  .replay = subject->replay,
                                  .world_only = !is_campaign};
    subject->session = level ? session_create(&config, level, error) : NULL;
    return subject->session != NULL;
}

void bench_subject_close(BenchSubject *subject)
{
    session_destroy(subject->session);
    replay_destroy(subject->replay);
}
