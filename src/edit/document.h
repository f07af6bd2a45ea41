/* A text and its history. It changes only by splices, so every byte that no splice names survives.
 *
 * Splices are queued against the text as it stands, and applied together. What has been applied is
 * on trial until it is kept, as one step of undo, or cancelled. */
#ifndef CUB3D_EDIT_DOCUMENT_H
#define CUB3D_EDIT_DOCUMENT_H

#include "cub3d/scene/tile.h"
#include "text_buffer.h"

typedef struct Document Document;

Document *document_create(Span text, Error *error);
void document_destroy(Document *document);

/* Lasts until the text next changes. */
Span document_text(const Document *document);

/* How far the map has moved since the start, as it grew or shrank to the north and west. */
Cell document_origin(const Document *document);

/* Queues the replacement of `old`, which lies in the text. Insertions at one place stay in order,
 * and bytes that two splices remove go once. */
void document_splice(Document *document, Span old, Span replacement);
bool document_has_queue(const Document *document);

/* `shift` is how far the splices move the map. On failure the queue is dropped. */
bool document_apply(Document *document, Cell shift, Error *error);

/* With `joins`, the trial becomes part of the step before it. False if there was no change. */
bool document_keep(Document *document, bool joins);
void document_cancel(Document *document);

/* False if there is no such step. These and document_cancel need no memory. */
bool document_undo(Document *document);
bool document_redo(Document *document);

#endif
