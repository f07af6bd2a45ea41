#include "preview.h"

#include "cub3d/scene/row_cursor.h"

bool scene_find_standing_room(const Scene *scene, Cell near, Cell *found)
{
    const CellRange map = {.last = {scene->width - 1, scene->height - 1}};
    int32_t least = INT32_MAX;
    FOR_EACH_CELL (cell, map) {
        const Cell way = cell_subtract(cell, near);
        const int32_t distance = way.x * way.x + way.y * way.y;
        if (distance >= least)
            continue;
        const Tile *tile = scene_tile_at(scene, cell.x, cell.y);
        const Terrain *terrain = scene_terrain_at(scene, cell.x, cell.y);
        if (tile_can_hold_spawn(tile) && terrain_headroom(terrain) >= BODY_SNEAKING_HEADROOM) {
            least = distance;
            *found = cell;
        }
    }
    return least < INT32_MAX;
}

static bool find_in_row(const Source *source, const Diagnostic *item, Cell *cell)
{
    for (int32_t y = 0; y < source->outline.row_count && source->scene; y++) {
        if (source->outline.rows[y].line != item->line)
            continue;
        RowCursor at = row_cursor(source->outline.rows[y].value);
        for (int32_t column = 0; column < item->column; column++)
            row_cursor_next(&at);
        *cell = (Cell){at.column / source->outline.cell_pitch, y};
        return true;
    }
    return false;
}

static bool find_in_placed(const PlacedLine *lines, int32_t count, int32_t line, Cell *cell)
{
    for (int32_t i = 0; i < count; i++) {
        if (lines[i].line->line == line) {
            *cell = lines[i].box.first;
            return true;
        }
    }
    return false;
}

static bool find_by_symbol(const Source *source, int32_t line, Cell *found)
{
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++) {
        if (!source->uses[symbol].line || source->uses[symbol].line->line != line)
            continue;
        FOR_EACH_CELL (cell, source->symbols.box) {
            *found = cell;
            if (source_symbol(source, cell) == symbol)
                return true;
        }
    }
    return false;
}

static void list_faults(Preview *preview, const Source *source, Severity severity)
{
    for (size_t i = 0; i < preview->diagnostics.count; i++) {
        const Diagnostic *item = &preview->diagnostics.items[i];
        if (item->severity != severity)
            continue;
        Fault *fault = &preview->faults[preview->fault_count++];
        *fault = (Fault){.diagnostic = item};
        fault->has_cell =
            !item->path &&
            (find_in_row(source, item, &fault->cell) ||
             find_in_placed(source->puts, source->put_count, item->line, &fault->cell) ||
             find_in_placed(source->areas, source->area_count, item->line, &fault->cell) ||
             find_by_symbol(source, item->line, &fault->cell));
    }
}

static Scene *parse(const Source *source, const Scene *previous, Diagnostics *diagnostics)
{
    const Span text = document_text(source->document);
    SceneOptions options = source->options;
    options.strict = false;
    options.advise = options.keep_unplayable = true;
    options.previous = previous;
    return scene_parse(source->path, text.start, text.length, &options, diagnostics);
}

/* Takes the scene. */
static Level *make_level(const Source *source, Scene *scene, const GameOptions *options,
                         Level *previous, Error *error)
{
    Game *game = game_create(scene, options, error);
    if (!game) {
        scene_destroy(scene);
        return NULL;
    }
    const LevelTools tools = {.data_folder = source->options.data_folder,
                              .pool = source->options.pool};
    return level_create(scene, game, previous, &tools, error);
}

bool preview_update(Preview *preview, const Source *source, bool is_fully_lit, Error *error)
{
    if (preview->version == source->version && preview->is_fully_lit == is_fully_lit)
        return true;
    preview->is_fully_lit = is_fully_lit;
    preview->version = source->version;
    diagnostics_free(&preview->diagnostics);
    Level *previous = preview->level;
    Scene *scene =
        parse(source, previous ? level_game(previous)->scene : NULL, &preview->diagnostics);
    preview->fault_count = 0;
    list_faults(preview, source, SEVERITY_ERROR);
    list_faults(preview, source, SEVERITY_WARNING);

    Cell start;
    const bool has_room = scene && scene_find_standing_room(scene, scene->spawn, &start);
    preview->level = NULL;
    if (has_room && is_fully_lit) {
        scene->lit = false;
        scene->ambient = (Rgb){255, 255, 255};
        scene->fog_distance = 0;
    }
    if (has_room) {
        GameOptions options = game_default_options();
        options.has_start = true;
        options.start = cell_centre(start);
        preview->level = make_level(source, scene, &options, previous, error);
    } else {
        scene_destroy(scene);
    }
    level_destroy(previous);
    return preview->level || !has_room;
}

void preview_free(Preview *preview)
{
    level_destroy(preview->level);
    diagnostics_free(&preview->diagnostics);
    *preview = (Preview){0};
}

const Fault *preview_fault_at(const Preview *preview, Cell cell)
{
    for (int32_t i = 0; i < preview->fault_count; i++) {
        if (preview->faults[i].has_cell && cell_equal(preview->faults[i].cell, cell))
            return &preview->faults[i];
    }
    return NULL;
}

Level *preview_make_trial(const Source *source, GameOptions options, Error *error)
{
    Diagnostics diagnostics = {0};
    Scene *scene = parse(source, NULL, &diagnostics);
    const Diagnostic *fault = diagnostics_first(&diagnostics, SEVERITY_ERROR);
    error_set(error, "it does not play yet: %s", fault ? fault->message : "there is no room");
    diagnostics_free(&diagnostics);
    Cell start;
    if (!scene || !scene->playable ||
        !scene_find_standing_room(scene, cell_of(options.start), &start)) {
        scene_destroy(scene);
        return NULL;
    }
    options.has_start = true;
    options.start = cell_centre(start);
    return make_level(source, scene, &options, NULL, error);
}
