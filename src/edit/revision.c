#include "revision.h"

#include <string.h>

#include "cells.h"
#include "cub3d/base/hash.h"
#include "map_rows.h"
#include "meaning.h"
#include "statements.h"

static uint64_t hash_message(const Diagnostic *item)
{
    return hash_bytes(HASH_START, item->message, strlen(item->message));
}

void revision_begin(Revision *revision, Source *source, uint32_t flags)
{
    *revision = (Revision){.source = source, .flags = flags};
    if (source->has_failed) { /* the last reading ran out of memory */
        source->has_failed = false;
        source_read(source);
    }
    revision->had_blank_floor = cells_have_blank_floor(source);
    text_buffer_add(&revision->text, document_text(source->document));
    for (int32_t symbol = SYMBOL_VOID + 1; symbol < SYMBOL_OTHER; symbol++) {
        const SymbolUse *use = &source->uses[symbol];
        if (use->count == 0 || use->line)
            continue;
        text_buffer_add(&revision->readings[symbol], use->meaning);
        revision->was_waypoint[symbol] = use->is_waypoint && span_is(use->meaning, "floor");
    }
    for (size_t i = 0; i < source->diagnostics.count; i++) {
        const Diagnostic *item = &source->diagnostics.items[i];
        if (item->severity == SEVERITY_ERROR && revision->error_count < DIAGNOSTICS_MAX_LISTED)
            revision->errors[revision->error_count++] = hash_message(item);
    }
}

static void drop_unused_lines(Source *source)
{
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++) {
        const SymbolUse *use = &source->uses[symbol];
        if (use->line && use->count == 0 && !source->is_authors[symbol] && source->scene)
            statement_remove(source, use->line);
    }
    source_commit(source);
}

static void drop_old_waypoints(const Revision *revision)
{
    Source *source = revision->source;
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++) {
        if (!revision->was_waypoint[symbol] || source->uses[symbol].is_waypoint)
            continue;
        Region stamp = region_of_box(source->symbols.box, 0);
        FOR_EACH_CELL (cell, stamp.box) {
            if (source_symbol(source, cell) == symbol)
                region_set(&stamp, cell, cells_ground(source, cell));
        }
        map_rows_write(source, &stamp);
        region_free(&stamp);
    }
}

/* Each new line may change how the remaining characters are read, so it starts again. */
static void keep_readings(const Revision *revision)
{
    Source *source = revision->source;
    bool is_declared[SCENE_TILE_COUNT] = {false};
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT && !source->has_failed; symbol++) {
        const SymbolUse *use = &source->uses[symbol];
        const Span before = text_buffer_span(&revision->readings[symbol]);
        if (before.length > 0 && use->count > 0 && !use->line && !is_declared[symbol] &&
            !spans_are_equal(before, use->meaning)) {
            is_declared[symbol] = true;
            cells_declare(source, (uint8_t)symbol, before);
            symbol = 0;
        }
    }
}

static void refuse_new_errors(const Revision *revision)
{
    const Diagnostics *diagnostics = &revision->source->diagnostics;
    if (diagnostics->totals[SEVERITY_ERROR] <= (size_t)revision->error_count)
        return;
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *item = &diagnostics->items[i];
        bool is_new = item->severity == SEVERITY_ERROR;
        for (int32_t old = 0; old < revision->error_count; old++)
            is_new &= revision->errors[old] != hash_message(item);
        if (is_new) {
            Error cause;
            error_set(&cause, "%s%s%s", item->message, item->help ? ": " : "",
                      item->help ? item->help : "");
            source_fail(revision->source, cause.text);
        }
    }
}

static void take_back(Source *source)
{
    document_cancel(source->document);
    source->has_failed = false;
    source_read(source);
}

RevisionResult revision_end(Revision *revision, Error *error)
{
    Source *source = revision->source;
    if (revision->text.failed)
        source_fail_for_memory(source);
    if (source_commit(source) && !(revision->flags & REVISION_IS_TYPED)) {
        drop_unused_lines(source);
        drop_old_waypoints(revision);
        if (!revision->had_blank_floor)
            cells_write_blank_floor(source);
        keep_readings(revision);
    }
    if (revision->flags & REVISION_REFUSES_ERRORS)
        refuse_new_errors(revision);
    RevisionResult result = REVISION_MADE;
    if (source->has_failed) {
        *error = source->failure;
        result = REVISION_FAILED;
    } else if (spans_are_equal(document_text(source->document),
                               text_buffer_span(&revision->text))) {
        result = REVISION_EMPTY;
    }
    if (result == REVISION_MADE)
        document_keep(source->document, revision->flags & REVISION_JOINS);
    else
        take_back(source);
    text_buffer_free(&revision->text);
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++)
        text_buffer_free(&revision->readings[symbol]);
    return result;
}

RevisionResult revision_type(Source *source, Span old, Span replacement, Error *error)
{
    bool had_line[SCENE_TILE_COUNT];
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++)
        had_line[symbol] = source->uses[symbol].line != NULL;
    Revision revision;
    revision_begin(&revision, source, REVISION_IS_TYPED);
    document_splice(source->document, old, replacement);
    const RevisionResult result = revision_end(&revision, error);
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++)
        source->is_authors[symbol] |= source->uses[symbol].line && !had_line[symbol];
    return result;
}

bool revision_undo(Source *source)
{
    const bool is_undone = document_undo(source->document);
    if (is_undone)
        source_read(source);
    return is_undone;
}

bool revision_redo(Source *source)
{
    const bool is_redone = document_redo(source->document);
    if (is_redone)
        source_read(source);
    return is_redone;
}
