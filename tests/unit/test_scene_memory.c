/* Fails each allocation of a scene's load in turn. The linker sends the library's calls here. */
#include <stdlib.h>
#include <string.h>

#include "cub3d/scene/outline.h"
#include "cub3d/scene/scene.h"
#include "unit.h"

static int32_t allocations, first_failure, last_failure;

static bool fails(void)
{
    allocations++;
    return allocations >= first_failure && allocations <= last_failure;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses, cert-dcl*) */
#define FAILING(type, name, parameters, arguments)                                                 \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        return fails() ? NULL : __real_##name arguments;                                           \
    }

FAILING(void *, malloc, (size_t size), (size))
FAILING(void *, calloc, (size_t count, size_t size), (count, size))
FAILING(void *, realloc, (void *old, size_t size), (old, size))
FAILING(char *, strdup, (const char *text), (text))
FAILING(char *, strndup, (const char *text, size_t length), (text, length))
FAILING(FILE *, open_memstream, (char **text, size_t *size), (text, size))
/* NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses, cert-dcl*) */

/* What the load gives, in a form to compare; or NULL if it is refused, which it must explain. */
static char *load(const char *path, int32_t first, int32_t last)
{
    Diagnostics diagnostics = {0};
    SceneOutline outline = {0};
    allocations = 0;
    first_failure = first;
    last_failure = last;
    Scene *scene =
        scene_load(path, &(SceneOptions){.advise = true, .outline = &outline}, &diagnostics);
    last_failure = 0;
    char *text = NULL;
    size_t size = 0;
    FILE *stream = __real_open_memstream(&text, &size);
    if (!scene)
        diagnostics_print(&diagnostics, stream, false);
    for (size_t i = 0; scene && i < scene->material_count; i++)
        fprintf(stream, "%d ", scene->materials[i].image.width);
    for (size_t i = 0; scene && i < scene->thing_count; i++)
        fprintf(stream, "%s;", scene->things[i].tile->meaning);
    fclose(stream);
    if (!scene) {
        assert_true(strncmp(text, "Error\n", 6) == 0 && strstr(text, "out of memory"));
        free(text);
        text = NULL;
    }
    scene_destroy(scene);
    scene_outline_free(&outline);
    diagnostics_free(&diagnostics);
    return text;
}

TEST(a_load_short_of_memory_is_whole_or_says_so)
{
    static const char *const PATHS[] = {"tests/data/scenes/extensions.cub",
                                        "tests/data/scenes/heights.cub",
                                        "tests/data/scenes/foreign.cub"};
    for (size_t i = 0; i < sizeof PATHS / sizeof *PATHS; i++) {
        char *whole = load(PATHS[i], 0, 0);
        const int32_t count = allocations;
        assert_true(whole && count > 20);
        for (int32_t failure = 1; failure <= count; failure++) {
            char *once = load(PATHS[i], failure, failure);
            char *for_good = load(PATHS[i], failure, INT32_MAX);
            assert_string_equal(once ? once : whole, whole);
            assert_string_equal(for_good ? for_good : whole, whole);
            free(for_good);
            free(once);
        }
        free(whole);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_load_short_of_memory_is_whole_or_says_so)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
