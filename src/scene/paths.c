#include "paths.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "report.h"
#include "syntax.h"

enum { MOST_FOLDERS_KEPT = 8 }; /* when leading ones are dropped */

static const char *const EXTENSIONS[][7] = {
    [PATH_OF_IMAGE] = {".xpm", ".png", ".xpm42", ".jpg", ".jpeg", ".bmp", NULL},
    [PATH_OF_SCENE] = {".cub", NULL},
    [PATH_OF_SOUND] = {".wav", ".ogg", ".flac", NULL},
};

/* How well a folder's entry answers to a name; an extension's place in its list is added. */
enum { RANK_SAME = 0, RANK_EXTENDED = 10, RANK_OTHER_EXTENSION = 20, RANK_NONE = 30 };

typedef struct {
    const char *name;
    const char *const *extensions;
    char *out;
    char runner_up[PATH_CAPACITY]; /* the first found under another extension; or empty */
} PathSearch;

/* Looks for the name below `folder`, leaving the path in `out`. */
typedef bool Attempt(PathSearch *search, const char *folder);

static bool is_regular_file(PathSearch *search, const char *folder)
{
    return path_join(search->out, folder, search->name) && file_is_regular(search->out);
}

static bool is_anything(PathSearch *search, const char *folder)
{
    struct stat status;
    return path_join(search->out, folder, search->name) && lstat(search->out, &status) == 0;
}

static bool is_extension(Span text)
{
    for (size_t i = 1; i < text.length; i++) {
        if (!isalnum((unsigned char)text.start[i]))
            return false;
    }
    return text.start[0] == '.';
}

static int32_t rank_entry(const char *entry, Span name, const char *const *extensions)
{
    if (span_is(name, entry))
        return RANK_SAME;
    const char *dot = strrchr(entry, '.');
    const size_t stem = dot ? (size_t)(dot - entry) : 0;
    if (stem == 0 || stem > name.length || strncasecmp(entry, name.start, stem) != 0 ||
        (stem < name.length && !is_extension(span_skip(name, stem))))
        return RANK_NONE;
    for (int32_t i = 0; extensions && extensions[i]; i++) {
        if (strcasecmp(dot, extensions[i]) == 0)
            return i + (stem == name.length ? RANK_EXTENDED : RANK_OTHER_EXTENSION);
    }
    return RANK_NONE;
}

/* Appends the entry that answers best, and returns its rank. With `extensions`, it is a regular
 * file. Of equals, the same one wins on every run. */
static int32_t descend(char folder[PATH_CAPACITY], Span name, const char *const *extensions)
{
    char best[PATH_CAPACITY];
    char path[PATH_CAPACITY];
    (void)snprintf(path, sizeof path, "%.*s", SPAN_ARGS(name));
    struct stat status;
    const bool is_there = path_join(best, folder, path) && stat(best, &status) == 0 &&
                          (!extensions || S_ISREG(status.st_mode));
    int32_t best_rank = is_there ? RANK_SAME : RANK_NONE;
    DIR *listing = is_there ? NULL : opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const int32_t rank = rank_entry(entry->d_name, name, extensions);
        if (rank == RANK_NONE || rank > best_rank || !path_join(path, folder, entry->d_name) ||
            (rank == best_rank && strcmp(path, best) < 0) || (extensions && !file_is_regular(path)))
            continue;
        best_rank = rank;
        memcpy(best, path, strlen(path) + 1);
    }
    if (listing)
        closedir(listing);
    if (best_rank != RANK_NONE)
        memcpy(folder, best, strlen(best) + 1);
    return best_rank;
}

static bool is_file_in_any_spelling(PathSearch *search, const char *folder)
{
    const char *name = search->name;
    (void)snprintf(search->out, PATH_CAPACITY, "%s", name[0] == '/' ? "/" : folder);
    for (const char *slash = strchr(name, '/'); slash;
         name = slash + 1, slash = strchr(name, '/')) {
        if (slash > name &&
            descend(search->out, (Span){name, (size_t)(slash - name)}, NULL) == RANK_NONE)
            return false;
    }
    const int32_t rank = descend(search->out, span_of(name), search->extensions);
    if (rank >= RANK_OTHER_EXTENSION && rank < RANK_NONE && search->runner_up[0] == '\0')
        memcpy(search->runner_up, search->out, strlen(search->out) + 1);
    return rank < RANK_OTHER_EXTENSION;
}

static bool search_upward(const Parser *parser, PathSearch *search, Attempt *attempt)
{
    char folder[PATH_CAPACITY];
    path_folder(folder, parser->scene->path);
    if (attempt(search, folder))
        return true;
    char ancestor[PATH_CAPACITY];
    for (bool more = search->name[0] != '/' && realpath(folder, ancestor) != NULL;
         more && strcmp(ancestor, "/") != 0;) {
        path_folder(ancestor, ancestor);
        if (attempt(search, ancestor))
            return true;
    }
    return false;
}

static bool search_folders(const Parser *parser, PathSearch *search, Attempt *attempt)
{
    const SceneOptions *options = parser->options;
    return search_upward(parser, search, attempt) || attempt(search, ".") ||
           (options->data_folder && !options->strict && attempt(search, options->data_folder));
}

/* Undoes what a terminal or a file manager does to a path: quotation marks, file:// with %20, ~,
 * a backslash before a space or a bracket. Other backslashes are Windows' slashes. */
static void unpaste(Span written, char name[PATH_CAPACITY])
{
    Span rest = syntax_unquote(written);
    const bool is_url = span_starts_with(rest, "file://");
    const char *home = span_starts_with(rest, "~/") ? getenv("HOME") : NULL;
    rest = span_skip(rest, is_url ? strlen("file://") : home != NULL);
    (void)snprintf(name, PATH_CAPACITY, "%s%.*s", home ? home : "", SPAN_ARGS(rest));
    char *out = name;
    for (const char *at = name; *at; at++) {
        if (is_url && at[0] == '%' && isxdigit((unsigned char)at[1]) &&
            isxdigit((unsigned char)at[2])) {
            *out++ = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else if (strncmp(at, "'\\''", 4) == 0) {
            *out++ = '\'';
            at += 3;
        } else if (at[0] == '\\' && syntax_is_one_of(at[1], " ()[]{}&'\"#!$;,=*?")) {
            *out++ = *++at;
        } else {
            *out++ = (char)(at[0] == '\\' ? '/' : at[0]);
        }
    }
    *out = '\0';
}

static PathOutcome found(const char *name)
{
    return name[0] == '/' ? PATH_FOUND_ABSOLUTE : PATH_FOUND;
}

static PathOutcome search_loosely(const Parser *parser, PathSearch *search, const char *name)
{
    int32_t folders = 0;
    for (const char *at = name; *at; at++)
        folders += *at == '/';
    for (const char *tail = name; folders >= 0; folders--) {
        search->name = tail;
        const bool drops_nothing = tail == name || (tail == name + 2 && name[0] == '.');
        if ((tail == name || (folders <= MOST_FOLDERS_KEPT && !drops_nothing)) &&
            search_folders(parser, search, is_file_in_any_spelling))
            return tail == name ? found(name) : PATH_GUESSED;
        tail += strcspn(tail, "/") + 1;
    }
    memcpy(search->out, search->runner_up, strlen(search->runner_up) + 1);
    return search->out[0] != '\0' ? PATH_GUESSED : PATH_MISSING;
}

PathOutcome paths_find(const Parser *parser, Span written, PathKind kind, char out[PATH_CAPACITY])
{
    out[0] = '\0';
    if (written.length >= PATH_CAPACITY || memchr(written.start, '\0', written.length))
        return PATH_MISSING;
    char name[PATH_CAPACITY];
    (void)snprintf(name, sizeof name, "%.*s", SPAN_ARGS(written));
    PathSearch search = {.name = name, .extensions = EXTENSIONS[kind], .out = out};
    if (search_folders(parser, &search, is_regular_file))
        return found(name);
    char plain[PATH_CAPACITY];
    unpaste(written, plain);
    const PathOutcome outcome =
        parser->options->strict ? PATH_MISSING : search_loosely(parser, &search, plain);
    search.name = name;
    if (outcome == PATH_MISSING && !search_folders(parser, &search, is_anything)) {
        char folder[PATH_CAPACITY];
        path_folder(folder, parser->scene->path);
        if (!path_join(out, folder, name))
            out[0] = '\0';
    }
    return outcome;
}

bool paths_find_above(const Parser *parser, const char *name, char out[PATH_CAPACITY])
{
    out[0] = '\0';
    return search_upward(parser, &(PathSearch){.name = name, .out = out}, is_regular_file);
}

void paths_remark(Parser *parser, Span written, PathOutcome outcome, const char *path)
{
    const Place place = place_within(parser->line, written.start);
    if (!parser->options->advise || parser->options->strict)
        return;
    if (outcome == PATH_GUESSED)
        report(parser, SEVERITY_NOTE, place, "there is no '%.*s'; the path was guessed to be '%s'",
               QUOTE(written), path);
    if (outcome == PATH_FOUND_ABSOLUTE)
        report_help(report(parser, SEVERITY_NOTE, place,
                           "this path is absolute, so the file will not travel with the scene"),
                    "copy the file beside the scene, and give its name alone");
}

void paths_explain(const Parser *parser, Diagnostic *item)
{
    char folder[PATH_CAPACITY];
    path_folder(folder, parser->scene->path);
    const SceneOptions *options = parser->options;
    if (options->data_folder && !options->strict)
        report_help(item, "looked in '%s', each folder above it, the working directory and '%s'",
                    folder, options->data_folder);
    else
        report_help(item, "looked in '%s', each folder above it and the working directory", folder);
}
