#include "options.h"

#include <getopt.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/base/text.h"
#include "cub3d/platform/system.h"
#include "option_table.h"

/* getopt_long returns this plus the option's place in the table. */
enum { FIRST_OPTION_CODE = 256 };

static const char *const SUBCOMMAND_NAMES[] = {
    [SUBCOMMAND_PLAY] = "play",     [SUBCOMMAND_CHECK] = "check",   [SUBCOMMAND_PLAN] = "plan",
    [SUBCOMMAND_BENCH] = "bench",   [SUBCOMMAND_DOCTOR] = "doctor", [SUBCOMMAND_HELP] = "help",
    [SUBCOMMAND_LEGEND] = "legend", [SUBCOMMAND_EDIT] = "edit",
};

/* An installed program is PREFIX/bin/cub3d; one in a source tree is at its root or under build/. */
static void find_data_folder(char out[PATH_CAPACITY])
{
    char folder[PATH_CAPACITY];
    char landmark[PATH_CAPACITY];
    system_program_folder(folder);
    for (int32_t ascents = 0; ascents <= 2; ascents++, path_folder(folder, folder)) {
        static const char *const PLACES[] = {"", "share/cub3d"};
        for (int32_t i = 0; i < ARRAY_COUNT(PLACES); i++)
            if (path_join(out, folder, PLACES[i]) &&
                path_join(landmark, out, "textures/doors/jamb.png") && file_is_regular(landmark))
                return;
    }
    system_program_folder(out);
}

static int32_t find_option(const char *name)
{
    for (int32_t i = 0; i < OPTION_COUNT; i++)
        if (strcmp(OPTION_TABLE[i].name, name) == 0)
            return i;
    return -1;
}

static bool refuse_unknown(const char *dashes, Span name, Error *error)
{
    const char *names[OPTION_CAPACITY];
    for (int32_t i = 0; i < OPTION_COUNT; i++)
        names[i] = OPTION_TABLE[i].name;
    const int32_t nearest = span_nearest(name, names, OPTION_COUNT);
    if (nearest < 0)
        return error_set(error, "unknown option '%s%.*s'", dashes, SPAN_ARGS(name));
    return error_set(error, "unknown option '%s%.*s'; did you mean '%s%s'?", dashes,
                     SPAN_ARGS(name), dashes, names[nearest]);
}

static bool set_option(Options *options, const OptionInfo *info, const char *value, Error *error)
{
    void *member = (char *)options + info->offset;
    if (info->read)
        return info->read(options, value, error);
    if (!info->argument)
        return settings_parse_switch(value, member) || error_set(error, "use yes or no");
    if (value[0] == '\0')
        return error_set(error, "it is empty");
    *(const char **)member = value;
    return true;
}

/* `word` is the argument at which getopt_long stopped. */
static bool refuse_word(int code, const char *word, Error *error)
{
    if (code == ':')
        return error_set(error, "%s needs a value", word);
    if (optopt > 0 && optopt < FIRST_OPTION_CODE && strncmp(word, "--", 2) != 0)
        return error_set(error, "unknown option '-%c'", optopt);
    const Span name = {word + 2, strcspn(word + 2, "=")};
    if (optopt != 0)
        return error_set(error, "--%.*s takes no value", SPAN_ARGS(name));
    return refuse_unknown("--", name, error);
}

static bool read_options(Options *options, int argc, char *argv[], Error *error)
{
    struct option known[OPTION_CAPACITY + 3] = {{"help", no_argument, NULL, 'h'},
                                                {"version", no_argument, NULL, 'V'}};
    for (int32_t i = 0; i < OPTION_COUNT; i++)
        known[i + 2] = (struct option){OPTION_TABLE[i].name,
                                       OPTION_TABLE[i].argument ? required_argument : no_argument,
                                       NULL, FIRST_OPTION_CODE + i};

    for (int code = 0; (code = getopt_long(argc, argv, ":hVo:", known, NULL)) != -1;) {
        if (code == 'h' || code == 'V') {
            options->subcommand = code == 'h' ? SUBCOMMAND_HELP : SUBCOMMAND_VERSION;
            return true;
        }
        if (code == '?' || code == ':')
            return refuse_word(code, argv[optind - 1], error);
        const int32_t index = code == 'o' ? find_option("output") : code - FIRST_OPTION_CODE;
        const OptionInfo *info = &OPTION_TABLE[index];
        const char *value = info->argument ? optarg : "yes";
        if (!set_option(options, info, value, error))
            return error_prefix(error, "bad --%s '%s'", info->name, value);
        options->given |= UINT64_C(1) << index;
    }
    return true;
}

static bool check_operands(const Options *options, Error *error)
{
    const Subcommand subcommand = options->subcommand;
    const int32_t count = options->scene_count;
    if (options->try_screen && subcommand != SUBCOMMAND_DOCTOR)
        return error_set(error, "--try belongs to doctor: cub3d doctor --try");
    if (subcommand == SUBCOMMAND_PLAN)
        return (count == 1 && options->output) ||
               error_set(error,
                         "plan takes a scene and a picture: cub3d plan SCENE.cub -o PLAN.png");
    if (options->output)
        return error_set(error, "-o belongs to plan; in play, use --screenshot");
    if (subcommand == SUBCOMMAND_CHECK)
        return count > 0 || error_set(error, "check needs a scene: cub3d check SCENE.cub...");
    if (subcommand == SUBCOMMAND_LEGEND || subcommand == SUBCOMMAND_EDIT)
        return count == 1 || error_set(error, "%s takes one scene: cub3d %s SCENE.cub",
                                       SUBCOMMAND_NAMES[subcommand], SUBCOMMAND_NAMES[subcommand]);
    if (subcommand != SUBCOMMAND_PLAY)
        return count == 0 || error_set(error, "%s takes no scene", SUBCOMMAND_NAMES[subcommand]);
    if (count <= 1)
        return true;
    const int32_t nearest =
        span_nearest(span_of(options->scene), SUBCOMMAND_NAMES, ARRAY_COUNT(SUBCOMMAND_NAMES));
    if (nearest >= 0)
        return error_set(error, "unknown command '%s'; did you mean '%s'?", options->scene,
                         SUBCOMMAND_NAMES[nearest]);
    return error_set(error, "play takes one scene, not %d; 'cub3d check' takes many", count);
}

bool options_parse(Options *options, int argc, char *argv[], Error *error)
{
    *options = (Options){
        .threads = min_i32(system_core_count(), POOL_MAX_THREADS),
        .kernels = "auto",
        .scale = SCALE_DEFAULT,
        .game = game_default_options(),
    };
    find_data_folder(options->data_folder);
    if (!read_options(options, argc, argv, error))
        return false;
    if (options->subcommand != SUBCOMMAND_PLAY)
        return true;

    int first = optind;
    const int32_t named = first < argc ? span_find(span_of(argv[first]), SUBCOMMAND_NAMES,
                                                   ARRAY_COUNT(SUBCOMMAND_NAMES))
                                       : -1;
    if (named >= 0) {
        options->subcommand = (Subcommand)named;
        first++;
    }
    options->scenes = (const char *const *)argv + first;
    options->scene_count = argc - first;
    options->scene = first < argc ? argv[first] : NULL;
    if (options->continues && options->record)
        return error_set(error,
                         "a recording starts with its level: leave out --continue or --record");
    if (options->wav && platform_backend_traits(options->platform.backend).has_clock)
        return error_set(error,
                         "--wav needs --backend dummy; to hear a game again, --record it first");
    return options->subcommand == SUBCOMMAND_HELP || check_operands(options, error);
}

bool options_given(const Options *options, const char *name)
{
    const int32_t index = find_option(name);
    return index >= 0 && options->given >> index & 1;
}

bool options_set_default(Options *options, const char *name, const char *value, Error *error)
{
    if (strcmp(name, "scene") == 0) {
        if (options->scene_count == 0)
            options->scene = value[0] ? value : NULL;
        return true;
    }
    const int32_t index = find_option(name);
    if (index < 0)
        return refuse_unknown("", span_of(name), error);
    if (strcmp(name, "config") == 0 || strcmp(name, "output") == 0 || strcmp(name, "try") == 0)
        return error_set(error, "'%s' belongs on the command line", name);
    if (options_given(options, name))
        return true;
    return set_option(options, &OPTION_TABLE[index], value, error) ||
           error_prefix(error, "bad %s '%s'", name, value);
}

void options_print_help(FILE *stream)
{
    fputs("Usage: cub3d [OPTIONS] [SCENE.cub]     play a scene, or the bundled campaign\n"
          "  cub3d edit SCENE.cub                 edit a scene, or start a new one\n"
          "  cub3d check [--strict] SCENE.cub...  find the faults in scenes\n"
          "  cub3d legend SCENE.cub               say how each character of its map is read\n"
          "  cub3d plan SCENE.cub -o PLAN.png     draw a scene from above, with its light\n"
          "  cub3d doctor | bench | --version     say what blocks play; time the renderer\n",
          stream);
    for (int32_t i = 0; i < OPTION_COUNT; i++) {
        const OptionInfo *info = &OPTION_TABLE[i];
        if (info->heading)
            fprintf(stream, "%s:\n", info->heading);
        char form[32];
        snprintf(form, sizeof form, "--%s %s", info->name, info->argument ? info->argument : "");
        fprintf(stream, "  %-26s %s\n", form, info->help);
    }
    fputs("Keys: W A S D walk, arrows turn, E uses, Enter fires, P pauses, Esc quits.\n"
          "Exit status: 0 success, 1 bad scene, file or device, 2 bad usage.\n",
          stream);
}
