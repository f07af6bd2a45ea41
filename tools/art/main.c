/* Generates the bundled textures: art FOLDER [PREFIX...] makes those whose names start so. */
#include "catalogue.h"
#include "common/memory.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { EXIT_USAGE = 2 };

static const SurfaceRecipe *const SURFACES[] = {QUARTERS, LABS, WORKS, FROST, DOORS, PANES, STEPS};
static const SheetRecipe *const SHEETS[] = {SKIES,     ENEMIES, WEAPONS,  ITEMS,   LAMPS, FURNITURE,
                                            EQUIPMENT, LITTER,  OUTDOORS, EFFECTS, TITLE};

static bool make_folder(const char *path)
{
    if (mkdir(path, 0777) == 0 || errno == EEXIST)
        return true;
    warn("cannot create %s", path);
    return false;
}

/* Saves and destroys the sheet. */
static bool deliver(Picture *sheet, const char *folder, const char *name)
{
    char group[PATH_MAX];
    snprintf(group, sizeof group, "%s/%.*s", folder, (int)strcspn(name, "/"), name);
    bool saved = make_folder(folder) && make_folder(group) && picture_save(sheet, folder, name);
    if (saved)
        printf("%s %dx%d\n", name, sheet->width, sheet->height);
    picture_destroy(sheet);
    return saved;
}

/* Taken from the name, so that adding a surface changes no other. */
static int seed_of(const char *name)
{
    int seed = 0;
    for (; *name; name++)
        seed = (seed * 31 + *name) % 9973;
    return seed;
}

static Picture make_surface(const SurfaceRecipe *recipe, const Grain *grain)
{
    Picture sheet = picture_create(SIDE * recipe->frames, SIDE);
    Slab *slab = allocate(1, sizeof *slab);
    slab->grain = grain;
    slab->seed = seed_of(recipe->name);
    slab->upright = recipe->facing == FACING_WALL;
    slab->weather = recipe->weather;
    for (int column = 0; column < recipe->frames; column++) {
        Picture frame = picture_create(SIDE, SIDE);
        slab->phase = (double)column / recipe->frames;
        slab->pieces = 0;
        recipe->build(slab);
        slab_age(slab);
        slab_bake(slab, &frame);
        picture_place(&sheet, &frame, column, 0);
        picture_destroy(&frame);
    }
    free(slab);
    return sheet;
}

static Picture make_sheet(const SheetRecipe *recipe)
{
    Picture sheet = picture_create(recipe->width * recipe->columns, recipe->height * recipe->rows);
    for (int row = 0; row < recipe->rows; row++) {
        for (int column = 0; column < recipe->columns; column++) {
            Picture frame = picture_create(recipe->width, recipe->height);
            recipe->draw(&frame, (Frame){column, row, recipe->build});
            picture_place(&sheet, &frame, column, row);
            picture_destroy(&frame);
        }
    }
    return sheet;
}

static bool starts_with(const char *name, const char *prefix)
{
    return strncmp(name, prefix, strlen(prefix)) == 0;
}

static bool make_matching(const char *folder, const char *prefix, const Grain *grain)
{
    bool found = false;
    for (int i = 0; i < COUNT(SURFACES); i++) {
        for (const SurfaceRecipe *recipe = SURFACES[i]; recipe->name; recipe++) {
            if (!starts_with(recipe->name, prefix))
                continue;
            Picture sheet = make_surface(recipe, grain);
            if (!deliver(&sheet, folder, recipe->name))
                return false;
            found = true;
        }
    }
    for (int i = 0; i < COUNT(SHEETS); i++) {
        for (const SheetRecipe *recipe = SHEETS[i]; recipe->name; recipe++) {
            if (!starts_with(recipe->name, prefix))
                continue;
            Picture sheet = make_sheet(recipe);
            if (!deliver(&sheet, folder, recipe->name))
                return false;
            found = true;
        }
    }
    if (!found)
        warnx("no texture's name starts with \"%s\"; docs/art.md lists them", prefix);
    return found;
}

int main(int argc, char **argv)
{
    if (argc < 2 || argv[1][0] == '-') {
        fputs("usage: art FOLDER [PREFIX...]\nexample: art textures labs/ props/barrel\n", stderr);
        return EXIT_USAGE;
    }
    Grain *grain = grain_create();
    bool made = argc > 2 || make_matching(argv[1], "", grain);
    for (int i = 2; made && i < argc; i++)
        made = make_matching(argv[1], argv[i], grain);
    free(grain);
    return made ? EXIT_SUCCESS : EXIT_FAILURE;
}
