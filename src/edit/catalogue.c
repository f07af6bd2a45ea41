#include "catalogue.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/file.h"
#include "meaning.h"

enum { MOST_PICTURES = 2000, MOST_FOLDERS = 200, FOLDER_DEPTH = 2 };

/* A row with a setting stands for one brush for each of its choices, whose word takes the place of
 * the * in the name and the picture. Pictures lie in the bundled textures/. */
typedef struct {
    BrushKind kind;
    const char *name, *meaning, *picture, *setting;
} Preset;

/* The quick brushes come first, in the order of their commands. */
static const Preset PRESETS[] = {
    {BRUSH_TILE, "Floor", "floor", NULL, NULL},
    {BRUSH_TILE, "Wall", "wall", NULL, NULL},
    {BRUSH_TILE, "Door", "door", "doors/plain", NULL},
    {BRUSH_TILE, "Lamp", "light", NULL, NULL},
    {BRUSH_TILE, "Window", "pane", "panes/glass", NULL},
    {BRUSH_TILE, "Prop", "prop model=crate", "props/crate", NULL},
    {BRUSH_TILE, "Key", "key key=red", "items/key_red", NULL},
    {BRUSH_TILE, "Enemy", "enemy", NULL, NULL},
    {BRUSH_SWITCH, "Switch", "wall", "doors/switch_on", NULL},
    {BRUSH_TILE, "Exit", "exit", "doors/exit", NULL},
    {BRUSH_SPAWN, "Spawn", "", NULL, NULL},
    {BRUSH_TILE, "Void", "void", NULL, NULL},
    {BRUSH_TILE, "* lock", "door", "doors/*", "key"},
    {BRUSH_TILE, "* key", "key", "items/key_*", "key"},
    {BRUSH_TILE, "Collectible", "key", "items/data", NULL},
    {BRUSH_TILE, "Secret", "secret", NULL, NULL},
    {BRUSH_TILE, "Bars", "pane bars=yes", "panes/bars", NULL},
    {BRUSH_TILE, "Alarm", "wall alarm=yes", "doors/alarm_on", NULL},
    {BRUSH_TILE, "* lamp", "light", NULL, "mode"},
    {BRUSH_TILE, "Beam", "light cone=40 radius=9 intensity=2", NULL, NULL},
    {BRUSH_TILE, "Health", "health", "items/health", NULL},
    {BRUSH_TILE, "Rounds", "ammo", "items/ammo", NULL},
    {BRUSH_TILE, "Decoys", "ammo type=decoys", "items/decoy", NULL},
    {BRUSH_TILE, "Darts", "ammo type=darts", "items/darts", NULL},
    {BRUSH_TILE, "Scattergun", "weapon", "items/scattergun", NULL},
    {BRUSH_TILE, "* enemy", "enemy", NULL, "type"},
    {BRUSH_TILE, "Barrel", "prop", "props/barrel", NULL},
    {BRUSH_TILE, "*", "prop", "props/*", "model"},
};

/* Bundled folders whose pictures are not for walls, floors and ceilings. */
static const char *const OTHER_FOLDERS[] = {"doors",   "panes", "closeups", "effects",
                                            "enemies", "falls", "items",    "lamps",
                                            "props",   "sky",   "title",    "weapons"};
static const char *const PICTURE_ENDINGS[] = {".png", ".xpm", ".xpm42", ".jpg", ".jpeg", ".bmp"};

void catalogue_free(Catalogue *catalogue)
{
    for (int32_t i = 0; i < catalogue->count; i++)
        brush_free(&catalogue->items[i]);
    free(catalogue->items);
    *catalogue = (Catalogue){0};
}

/* Takes the brush. */
static void add(Catalogue *catalogue, Brush *brush)
{
    Brush *items =
        array_reserve(catalogue->items, &catalogue->capacity, catalogue->count + 1, sizeof *items);
    if (items) {
        catalogue->items = items;
        items[catalogue->count++] = *brush;
    } else {
        brush_free(brush);
    }
}

static void add_filled_in(TextBuffer *out, const char *pattern, const char *word)
{
    Span before = span_of(pattern), after = span_of("");
    const bool has_gap = span_split(before, '*', &before, &after);
    text_buffer_format(out, "%.*s%s%.*s", SPAN_ARGS(before), has_gap ? word : "", SPAN_ARGS(after));
}

static void show_material(Brush *brush, const Scene *scene, MaterialId id)
{
    if (id != MATERIAL_NONE && scene->materials[id].path)
        text_buffer_add(&brush->file, span_of(scene->materials[id].path));
}

static Brush make_brush(const Preset *preset, const char *word, const Source *source)
{
    Brush brush = {.kind = preset->kind};
    add_filled_in(&brush.name, preset->name, word);
    if (brush.name.length > 0)
        brush.name.bytes[0] = (char)toupper((unsigned char)brush.name.bytes[0]);
    text_buffer_add(&brush.text, span_of(preset->meaning));
    if (preset->setting)
        text_buffer_format(&brush.text, " %s=%s", preset->setting, word);
    if (preset->picture && source->options.data_folder) {
        text_buffer_format(&brush.file, "%s/textures/", source->options.data_folder);
        add_filled_in(&brush.file, preset->picture, word);
        text_buffer_add(&brush.file, span_of(".png"));
    } else if (source->scene && strcmp(preset->meaning, "floor") == 0) {
        show_material(&brush, source->scene, source->scene->floor);
    } else if (source->scene && strcmp(preset->meaning, "wall") == 0) {
        show_material(&brush, source->scene, source->scene->walls[FACE_NORTH]);
    }
    return brush;
}

void catalogue_quick_brush(Brush *brush, int32_t number, const Source *source)
{
    brush_free(brush);
    *brush = make_brush(&PRESETS[number], "", source);
}

void catalogue_add_things(Catalogue *catalogue, const Source *source)
{
    for (const Preset *preset = PRESETS; preset < PRESETS + ARRAY_COUNT(PRESETS); preset++) {
        const SceneSetting *setting =
            preset->setting
                ? setting_of_kind(meaning_kind(span_of(preset->meaning)), span_of(preset->setting))
                : NULL;
        for (int32_t i = 0; i < (setting ? setting->choice_count : 1); i++) {
            if (setting && strcmp(setting->choices[i], setting->usual) == 0)
                continue;
            Brush brush = make_brush(preset, setting ? setting->choices[i] : "", source);
            add(catalogue, &brush);
        }
    }
}

void catalogue_add_scene_tiles(Catalogue *catalogue, const Source *source)
{
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT && source->scene; symbol++) {
        const SymbolUse *use = &source->uses[symbol];
        const Tile *tile = &source->scene->tiles[symbol];
        if (!use->line)
            continue;
        Brush brush = {.kind = BRUSH_TILE};
        text_buffer_format(&brush.name, "%c %s", symbol, tile_kind_name(tile->kind));
        text_buffer_add(&brush.text, use->meaning);
        show_material(&brush, source->scene, tile->texture);
        if (tile->kind == TILE_PROP && brush.file.length == 0 && source->options.data_folder)
            text_buffer_format(&brush.file, "%s/textures/props/%s.png", source->options.data_folder,
                               tile->prop.model);
        add(catalogue, &brush);
    }
}

static bool is_picture(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending && !strstr(name, ".glow.") &&
           span_find(span_of(ending), PICTURE_ENDINGS, ARRAY_COUNT(PICTURE_ENDINGS)) >= 0;
}

/* A search, breadth first. Paths are relative to `root`, and those of folders end in a slash. */
typedef struct {
    Catalogue *catalogue;
    const char *root;
    bool is_bundled;
    TextBuffer folders[MOST_FOLDERS];
    int32_t depths[MOST_FOLDERS];
    int32_t count;
} PictureSearch;

static void consider(PictureSearch *search, int32_t folder, const char *name)
{
    Brush brush = {.kind = BRUSH_PICTURE};
    text_buffer_format(&brush.text, "%s%s", text_buffer_span(&search->folders[folder]).start, name);
    text_buffer_format(&brush.file, "%s/%s", search->root, text_buffer_span(&brush.text).start);
    text_buffer_add(&brush.name, picture_short_name(span_of(name)));
    const bool is_file = file_is_regular(text_buffer_span(&brush.file).start);
    if (is_file && is_picture(name) && search->catalogue->count < MOST_PICTURES) {
        add(search->catalogue, &brush);
        return;
    }
    const bool is_passed_over = search->is_bundled && span_find(span_of(name), OTHER_FOLDERS,
                                                                ARRAY_COUNT(OTHER_FOLDERS)) >= 0;
    if (!is_file && !is_passed_over && search->depths[folder] < FOLDER_DEPTH &&
        search->count < MOST_FOLDERS) {
        search->depths[search->count] = search->depths[folder] + 1;
        text_buffer_format(&search->folders[search->count++], "%s/",
                           text_buffer_span(&brush.text).start);
    }
    brush_free(&brush);
}

static void add_pictures(Catalogue *catalogue, const char *root, const char *start, bool is_bundled)
{
    PictureSearch search = {catalogue, root, is_bundled, .count = 1};
    text_buffer_add(&search.folders[0], span_of(start));
    for (int32_t i = 0; i < search.count; i++) {
        char path[PATH_CAPACITY];
        struct dirent **entries = NULL;
        const int count = path_join(path, root, text_buffer_span(&search.folders[i]).start)
                              ? scandir(path, &entries, NULL, alphasort)
                              : 0;
        for (int entry = 0; entry < count; entry++) {
            if (entries[entry]->d_name[0] != '.')
                consider(&search, i, entries[entry]->d_name);
            free(entries[entry]);
        }
        free(entries);
        text_buffer_free(&search.folders[i]);
    }
}

void catalogue_add_bundled_pictures(Catalogue *catalogue, const Source *source)
{
    Brush usual = {0}, sky = {0};
    brush_set(&usual, BRUSH_PICTURE, span_of("Usual"), span_of(""));
    add(catalogue, &usual);
    brush_set(&sky, BRUSH_PICTURE, span_of("Open sky"), span_of("sky"));
    const char *data = source->options.data_folder;
    if (data)
        text_buffer_format(&sky.file, "%s/textures/sky/night.png", data);
    add(catalogue, &sky);
    if (!data)
        return;
    add_pictures(catalogue, data, "textures/", true);
    add_pictures(catalogue, data, "textures/panes/", true);
    add_pictures(catalogue, data, "textures/doors/", true);
}

void catalogue_add_folder_pictures(Catalogue *catalogue, const Source *source)
{
    char folder[PATH_CAPACITY];
    path_folder(folder, source->path);
    add_pictures(catalogue, folder, "", false);
}
