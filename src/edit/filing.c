#include "filing.h"

#include "cub3d/base/file.h"
#include "revision.h"

/* A second from the first change, so that even a slow machine keeps it well within five. */
enum { DRAFT_TICKS = TICKS_PER_SECOND, WATCH_TICKS = 2 * TICKS_PER_SECOND, MOST_ANSWERS = 3 };

/* The first answer is the one that Enter gives, and it loses nothing. */
static const struct {
    const char *title, *text;
    struct {
        InputCode key;
        const char *meaning;
    } answers[MOST_ANSWERS];
} QUESTIONS[] = {
    [QUESTION_DRAFT] = {"Unsaved work",
                        "The last run ended with changes that were not saved.",
                        {{INPUT_KEY_R, "Restore them"}, {INPUT_KEY_D, "Discard them"}}},
    [QUESTION_QUIT] = {"Quit",
                       "There are changes that are not saved.",
                       {{INPUT_KEY_S, "Save and quit"},
                        {INPUT_KEY_D, "Discard them and quit"},
                        {INPUT_KEY_C, "Carry on editing"}}},
    [QUESTION_CONFLICT] = {"The file has changed",
                           "Another program has changed the file since it was read.",
                           {{INPUT_KEY_A, "Save under another name"},
                            {INPUT_KEY_L, "Load the file (undo brings your text back)"},
                            {INPUT_KEY_O, "Overwrite it"}}},
    [QUESTION_NAME] = {"Save as", "The path of the new file:", {{INPUT_KEY_ENTER, "Save"}}},
    [QUESTION_REPLACE] = {"That file exists",
                          "There is a file of that name already.",
                          {{INPUT_KEY_A, "Choose another name"}, {INPUT_KEY_O, "Overwrite it"}}},
};

static void ask(Filing *filing, Question question)
{
    filing->question = question;
    filing->answers = (List){0};
    while (filing->answers.count < MOST_ANSWERS &&
           QUESTIONS[question].answers[filing->answers.count].meaning)
        filing->answers.count++;
}

static Span text_of(const Filing *filing)
{
    return document_text(filing->source->document);
}

void filing_open(Filing *filing, SceneFile *file, Source *source, EditorNotice *notice)
{
    *filing = (Filing){file, source, notice, .drafted_version = source->version};
    bool is_outdated;
    if (scene_file_found_draft(file, &is_outdated).length > 0)
        ask(filing, QUESTION_DRAFT);
}

void filing_close(Filing *filing)
{
    if (filing->file && !filing->has_quit)
        filing_write_draft(filing);
    text_field_close(&filing->name);
}

bool filing_has_changes(const Filing *filing)
{
    return !spans_are_equal(text_of(filing), scene_file_text(filing->file));
}

static void save(Filing *filing, const char *path, bool overwrites)
{
    const bool is_renamed = path != scene_file_path(filing->file);
    Error error;
    const SaveResult result =
        scene_file_save(filing->file, path, text_of(filing), overwrites, &error);
    if (result == SAVE_CONFLICT) {
        ask(filing, is_renamed ? QUESTION_REPLACE : QUESTION_CONFLICT);
    } else if (result == SAVE_FAILED) {
        notice_say(filing->notice, "not saved: %s%s", error.text,
                   is_renamed ? "" : ". F4 saves under another name");
        filing->notice->is_trouble = true;
        ask(filing, is_renamed ? QUESTION_NAME : QUESTION_NONE);
    } else {
        ask(filing, QUESTION_NONE);
        filing->has_quit = filing->quits_once_saved;
        source_read(filing->source); /* its pictures are sought from where it now lies */
        const bool plays = filing->source->diagnostics.totals[SEVERITY_ERROR] == 0;
        notice_say(filing->notice, "saved %s%s", path_name(scene_file_path(filing->file)),
                   plays ? "" : ", which does not play yet");
    }
}

static void ask_for_name(Filing *filing)
{
    text_field_open(&filing->name, span_of(scene_file_path(filing->file)), false);
    ask(filing, QUESTION_NAME);
}

void filing_obey(Filing *filing, EditCommand command)
{
    if (filing->question == QUESTION_DRAFT) {
        filing->has_quit = command == DO_QUIT; /* the draft stays for the next time */
    } else if (command == DO_QUIT) {
        /* Asked twice, it goes, and leaves a draft. */
        filing_write_draft(filing);
        filing->has_quit =
            !filing_has_changes(filing) || (filing->question == QUESTION_QUIT &&
                                            scene_file_has_draft(filing->file, text_of(filing)));
        ask(filing, filing->has_quit ? QUESTION_NONE : QUESTION_QUIT);
    } else {
        filing->quits_once_saved = filing->question == QUESTION_QUIT;
        if (command == DO_SAVE)
            save(filing, scene_file_path(filing->file), false);
        else
            ask_for_name(filing);
    }
}

static bool replace_text(Filing *filing, Span text)
{
    Error error;
    const bool is_replaced =
        revision_type(filing->source, text_of(filing), text, &error) != REVISION_FAILED;
    if (!is_replaced)
        notice_complain(filing->notice, error.text);
    return is_replaced;
}

/* Even a draft that is turned down is one Redo away. */
static void answer_draft(Filing *filing, bool restores)
{
    bool is_outdated;
    if (!replace_text(filing, scene_file_found_draft(filing->file, &is_outdated)))
        return;
    if (restores) {
        scene_file_adopt_draft(filing->file);
        notice_say(filing->notice, "restored. %s",
                   is_outdated ? "The file has changed since: saving will ask"
                               : "Undo goes back to the file");
    } else {
        revision_undo(filing->source);
        scene_file_drop_draft(filing->file);
    }
    ask(filing, QUESTION_NONE);
}

static void load_file(Filing *filing)
{
    Error error;
    if (scene_file_reload(filing->file, &error))
        replace_text(filing, scene_file_text(filing->file));
    else
        notice_complain(filing->notice, error.text);
    ask(filing, QUESTION_NONE);
}

static void answer(Filing *filing, InputCode key)
{
    const Question question = filing->question;
    if (question == QUESTION_DRAFT) {
        answer_draft(filing, key == INPUT_KEY_R);
    } else if (key == INPUT_KEY_S) {
        filing_obey(filing, DO_SAVE);
    } else if (key == INPUT_KEY_D) {
        scene_file_drop_draft(filing->file);
        filing->has_quit = true;
    } else if (key == INPUT_KEY_A) {
        ask_for_name(filing);
    } else if (key == INPUT_KEY_L) {
        load_file(filing);
    } else if (question == QUESTION_NAME || question == QUESTION_REPLACE) {
        save(filing, text_buffer_span(&filing->name.text).start, key == INPUT_KEY_O);
    } else if (key == INPUT_KEY_O) {
        save(filing, scene_file_path(filing->file), true);
    } else {
        ask(filing, QUESTION_NONE);
    }
}

void filing_handle(Filing *filing, const EditInput *key)
{
    const Question question = filing->question;
    if (key->code == INPUT_KEY_ESCAPE) {
        if (question == QUESTION_DRAFT)
            answer_draft(filing, true);
        else
            ask(filing, QUESTION_NONE);
    } else if (key_is_enter(key)) {
        answer(filing, QUESTIONS[question].answers[filing->answers.chosen].key);
    } else if (question == QUESTION_NAME) {
        text_field_handle(&filing->name, key);
    } else if (!list_handle(&filing->answers, key) && !key->repeat && !key->ctrl) {
        for (int32_t i = 0; i < MOST_ANSWERS; i++) {
            if (key->code != INPUT_NONE && key->code == QUESTIONS[question].answers[i].key)
                answer(filing, key->code);
        }
    }
}

void filing_draw(Filing *filing, Widgets *widgets, Box room)
{
    Canvas *canvas = widgets->canvas;
    const float height = canvas_rows(canvas, 22);
    const int32_t rows = filing->answers.count + (filing->question == QUESTION_NAME);
    Box box =
        widgets_dialog(widgets, room,
                       (Point){canvas->grid ? 480 : 380, height * (float)rows + 3 * CANVAS_LINE +
                                                             widgets_padding(widgets, 20)},
                       QUESTIONS[filing->question].title, false);
    draw_text(canvas,
              box_inset(box_take_top(&box, 2 * CANVAS_LINE), widgets_padding(widgets, 4), 0),
              (TextStyle){TYPE_BODY, ALIGN_LEFT, INK_MUTED}, QUESTIONS[filing->question].text);
    if (filing->question == QUESTION_NAME)
        text_field_draw(&filing->name, widgets,
                        box_inset(box_take_top(&box, height), 0, widgets_padding(widgets, 2)));
    for (int32_t i = 0; i < filing->answers.count; i++) {
        const Shortcut key = shortcut_of(QUESTIONS[filing->question].answers[i].key);
        Box row = box_take_top(&box, height);
        widgets_item(widgets, (Hotspot){.box = row, .key = key}, i == filing->answers.chosen);
        widgets_cap(widgets, &row, shortcut_label(key).text);
        draw_text(canvas, row, (TextStyle){TYPE_BODY, ALIGN_LEFT, INK_TEXT},
                  QUESTIONS[filing->question].answers[i].meaning);
    }
}

void filing_write_draft(Filing *filing)
{
    if (filing->drafted_version == filing->source->version)
        return;
    scene_file_write_draft(filing->file, text_of(filing));
    filing->drafted_version = filing->source->version;
    filing->undrafted_ticks = 0;
    filing->watched_ticks = WATCH_TICKS;
}

bool filing_wants_ticks(const Filing *filing)
{
    return filing->drafted_version != filing->source->version || filing->watched_ticks > 0;
}

bool filing_tick(Filing *filing)
{
    filing->watched_ticks -= filing->watched_ticks > 0;
    if (filing->drafted_version != filing->source->version &&
        ++filing->undrafted_ticks >= DRAFT_TICKS)
        filing_write_draft(filing);
    Error error;
    if (scene_file_check_drafts(filing->file, &error))
        return false;
    error_prefix(&error, "no draft is being kept");
    notice_complain(filing->notice, error.text);
    return true;
}
