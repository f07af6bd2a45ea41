#include "document.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/scene/scene.h"

/* A run of bytes in a change's `bytes`. */
typedef struct {
    int32_t start, length;
} ByteRun;

typedef struct {
    int32_t offset; /* in the text before the change */
    ByteRun removed, added;
} Splice;

typedef struct {
    Splice *splices;
    int32_t count, capacity;
    TextBuffer bytes;
    Cell shift;
    bool starts_step;
} Change;

struct Document {
    /* Each change copies the text into the spare buffer. Neither ever shrinks. */
    char *text, *spare;
    int32_t length, text_capacity, spare_capacity;
    Cell origin;
    Change queue;
    /* `done` changes that can be undone, `undone` that can be redone, then those on trial. */
    Change *changes;
    int32_t done, undone, on_trial, capacity;
};

static bool reserve_text(Document *document, int32_t length)
{
    char *text = array_reserve(document->text, &document->text_capacity, length + 1, 1);
    document->text = text ? text : document->text;
    char *spare = array_reserve(document->spare, &document->spare_capacity, length + 1, 1);
    document->spare = spare ? spare : document->spare;
    return text && spare;
}

Document *document_create(Span text, Error *error)
{
    Document *document = calloc(1, sizeof *document);
    if (!document || !reserve_text(document, (int32_t)text.length)) {
        document_destroy(document);
        error_no_memory(error);
        return NULL;
    }
    memcpy(document->text, text.start, text.length);
    document->length = (int32_t)text.length;
    document->text[document->length] = '\0';
    return document;
}

static void free_changes(Change *changes, int32_t first, int32_t count)
{
    for (int32_t i = first; i < first + count; i++) {
        free(changes[i].splices);
        text_buffer_free(&changes[i].bytes);
        changes[i] = (Change){0};
    }
}

void document_destroy(Document *document)
{
    if (!document)
        return;
    free_changes(&document->queue, 0, 1);
    free_changes(document->changes, 0, document->done + document->undone + document->on_trial);
    free(document->changes);
    free(document->text);
    free(document->spare);
    free(document);
}

Span document_text(const Document *document)
{
    return (Span){document->text, (size_t)document->length};
}

Cell document_origin(const Document *document)
{
    return document->origin;
}

static ByteRun keep_bytes(Change *change, Span bytes)
{
    const ByteRun run = {change->bytes.length, (int32_t)bytes.length};
    text_buffer_add(&change->bytes, bytes);
    return run;
}

void document_splice(Document *document, Span old, Span replacement)
{
    while (old.length > 0 && replacement.length > 0 && *old.start == *replacement.start) {
        old = span_skip(old, 1);
        replacement = span_skip(replacement, 1);
    }
    while (old.length > 0 && replacement.length > 0 &&
           span_end(old)[-1] == span_end(replacement)[-1]) {
        old.length--;
        replacement.length--;
    }
    if (old.length == 0 && replacement.length == 0)
        return;
    Change *queue = &document->queue;
    Splice *splices =
        array_reserve(queue->splices, &queue->capacity, queue->count + 1, sizeof *splices);
    if (!splices) {
        queue->bytes.failed = true;
        return;
    }
    queue->splices = splices;
    const ByteRun removed = keep_bytes(queue, old);
    splices[queue->count++] =
        (Splice){(int32_t)(old.start - document->text), removed, keep_bytes(queue, replacement)};
}

bool document_has_queue(const Document *document)
{
    return document->queue.count > 0 || document->queue.bytes.failed;
}

/* By place; at one place, insertions first, in the order of their queueing. */
static int compare_splices(const void *first, const void *second)
{
    const Splice *a = first, *b = second;
    if (a->offset != b->offset)
        return a->offset - b->offset;
    if ((a->removed.length > 0) != (b->removed.length > 0))
        return a->removed.length > 0 ? 1 : -1;
    return a->removed.start - b->removed.start;
}

/* Sorts the splices and cuts their overlaps. Returns by how much they lengthen the text. */
static int64_t settle(Change *change)
{
    if (change->count > 1)
        qsort(change->splices, (size_t)change->count, sizeof *change->splices, compare_splices);
    int64_t growth = 0;
    int32_t end = 0;
    for (int32_t i = 0; i < change->count; i++) {
        Splice *splice = &change->splices[i];
        const int32_t overlap = clamp_i32(end - splice->offset, 0, splice->removed.length);
        splice->offset = max_i32(splice->offset, end);
        splice->removed =
            (ByteRun){splice->removed.start + overlap, splice->removed.length - overlap};
        end = splice->offset + splice->removed.length;
        growth += splice->added.length - splice->removed.length;
    }
    return growth;
}

static void rewrite(Document *document, const Change *change, bool forward)
{
    char *out = document->spare;
    int32_t read = 0, growth = 0;
    for (int32_t i = 0; i < change->count; i++) {
        const Splice *splice = &change->splices[i];
        const int32_t offset = forward ? splice->offset : splice->offset + growth;
        const ByteRun going = forward ? splice->removed : splice->added;
        const ByteRun coming = forward ? splice->added : splice->removed;
        memcpy(out, document->text + read, (size_t)(offset - read));
        out += offset - read;
        memcpy(out, change->bytes.bytes + coming.start, (size_t)coming.length);
        out += coming.length;
        read = offset + going.length;
        growth += splice->added.length - splice->removed.length;
    }
    memcpy(out, document->text + read, (size_t)(document->length - read) + 1);
    document->length += forward ? growth : -growth;

    const Document before = *document;
    document->text = before.spare;
    document->text_capacity = before.spare_capacity;
    document->spare = before.text;
    document->spare_capacity = before.text_capacity;
    document->origin.x += forward ? change->shift.x : -change->shift.x;
    document->origin.y += forward ? change->shift.y : -change->shift.y;
}

bool document_apply(Document *document, Cell shift, Error *error)
{
    Change change = document->queue;
    document->queue = (Change){0};
    change.shift = shift;
    const int64_t length = document->length + settle(&change);
    const int32_t count = document->done + document->undone + document->on_trial;
    Change *changes =
        array_reserve(document->changes, &document->capacity, count + 1, sizeof change);
    document->changes = changes ? changes : document->changes;
    if (length > SCENE_MAX_FILE_BYTES || change.bytes.failed || !changes ||
        !reserve_text(document, (int32_t)length)) {
        free_changes(&change, 0, 1);
        return length > SCENE_MAX_FILE_BYTES
                   ? error_set(error, "a scene holds at most %d MiB", SCENE_MAX_FILE_BYTES >> 20)
                   : error_no_memory(error);
    }
    rewrite(document, &change, true);
    changes[count] = change;
    document->on_trial++;
    return true;
}

bool document_keep(Document *document, bool joins)
{
    if (document->on_trial == 0)
        return false;
    Change *next = document->changes + document->done;
    free_changes(next, 0, document->undone);
    memmove(next, next + document->undone, (size_t)document->on_trial * sizeof *next);
    next->starts_step = !joins || document->done == 0;
    document->done += document->on_trial;
    document->undone = document->on_trial = 0;
    return true;
}

void document_cancel(Document *document)
{
    free_changes(&document->queue, 0, 1);
    while (document->on_trial > 0) {
        const int32_t last = document->done + document->undone + --document->on_trial;
        rewrite(document, &document->changes[last], false);
        free_changes(document->changes, last, 1);
    }
}

bool document_undo(Document *document)
{
    if (document->done == 0)
        return false;
    do {
        rewrite(document, &document->changes[--document->done], false);
        document->undone++;
    } while (!document->changes[document->done].starts_step);
    return true;
}

bool document_redo(Document *document)
{
    if (document->undone == 0)
        return false;
    do {
        rewrite(document, &document->changes[document->done++], true);
        document->undone--;
    } while (document->undone > 0 && !document->changes[document->done].starts_step);
    return true;
}
