/* Saving, quitting and drafts as the author meets them, with the questions that they ask. */
#ifndef CUB3D_EDIT_FILING_H
#define CUB3D_EDIT_FILING_H

#include "notice.h"
#include "scene_file.h"
#include "source.h"
#include "text_field.h"

typedef enum {
    QUESTION_NONE,
    QUESTION_DRAFT,
    QUESTION_QUIT,
    QUESTION_CONFLICT,
    QUESTION_NAME,
    QUESTION_REPLACE,
} Question;

/* Anyone may read it. */
typedef struct {
    SceneFile *file;
    Source *source;
    EditorNotice *notice;
    Question question;
    List answers;
    TextField name;
    bool quits_once_saved, has_quit;
    uint64_t drafted_version; /* of the source */
    int32_t undrafted_ticks;
    int32_t watched_ticks; /* left in which to hear that a draft failed */
} Filing;

/* Offers the draft of an earlier run, if there is one. All three are borrowed. */
void filing_open(Filing *filing, SceneFile *file, Source *source, EditorNotice *notice);

/* Unsaved work that the author has not given up is left as a draft. */
void filing_close(Filing *filing);

bool filing_has_changes(const Filing *filing);

/* DO_SAVE, DO_SAVE_AS or DO_QUIT. */
void filing_obey(Filing *filing, EditCommand command);

/* These two are for while there is a question. */
void filing_handle(Filing *filing, const EditInput *key);
void filing_draw(Filing *filing, Widgets *widgets, Box room);

/* Sixty times a second, while it is wanted. True if there is a new notice. */
bool filing_tick(Filing *filing);
bool filing_wants_ticks(const Filing *filing);

/* Does not wait for the ticks. */
void filing_write_draft(Filing *filing);

#endif
