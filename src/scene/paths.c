#include "paths.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "report.h"
#include "syntax.h"

enum { MOST_FOLDERS_KEPT = 8 }; /* when leading ones are dropped */

static const char *const SUFFIXES[][5] = {
    [PATH_OF_IMAGE] = {"", ".xpm", ".png", NULL},
    [PATH_OF_SCENE] = {"", ".cub", NULL},
    [PATH_OF_SOUND] = {"", ".wav", ".ogg", ".flac", NULL},
};

/* Looks for `name` below `folder`, leaving the path in `out`. */
typedef bool Attempt(const char *folder, const char *name, char out[PATH_CAPACITY]);

static bool is_regular_file(const char *folder, const char *name, char out[PATH_CAPACITY])
{
    return path_join(out, folder, name) && file_is_regular(out);
}

static bool is_anything(const char *folder, const char *name, char out[PATH_CAPACITY])
{
    struct stat status;
    return path_join(out, folder, name) && lstat(out, &status) == 0;
}

/* Appends the folder's entry of that name in any case. Of several, the same one wins on every run.
 */
static bool descend_in_any_case(char folder[PATH_CAPACITY], Span name)
{
    char best[PATH_CAPACITY];
    char joined[PATH_CAPACITY];
    (void)snprintf(best, sizeof best, "%.*s", SPAN_ARGS(name));
    if (!is_anything(folder, best, joined)) {
        DIR *listing = opendir(folder);
        if (!listing)
            return false;
        best[0] = '\0';
        for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
            if (span_is(name, entry->d_name) && strcmp(entry->d_name, best) > 0)
                (void)snprintf(best, sizeof best, "%s", entry->d_name);
        }
        closedir(listing);
        if (best[0] == '\0' || !path_join(joined, folder, best))
            return false;
    }
    memcpy(folder, joined, strlen(joined) + 1);
    return true;
}

static bool is_file_in_any_case(const char *folder, const char *name, char out[PATH_CAPACITY])
{
    (void)snprintf(out, PATH_CAPACITY, "%s", name[0] == '/' ? "/" : folder);
    for (bool more = true; more;) {
        Span part = {name, strcspn(name, "/")};
        more = name[part.length] == '/';
        name += part.length + 1;
        if (part.length > 0 && !descend_in_any_case(out, part))
            return false;
    }
    return file_is_regular(out);
}

static bool search_folders(const Parser *parser, const char *name, Attempt *attempt,
                           char out[PATH_CAPACITY])
{
    char folder[PATH_CAPACITY];
    path_folder(folder, parser->scene->path);
    if (attempt(folder, name, out))
        return true;
    char ancestor[PATH_CAPACITY];
    for (bool more = realpath(folder, ancestor) != NULL; more && strcmp(ancestor, "/") != 0;) {
        path_folder(ancestor, ancestor);
        if (attempt(ancestor, name, out))
            return true;
    }
    const SceneOptions *options = parser->options;
    return attempt(".", name, out) ||
           (options->data_folder && !options->strict && attempt(options->data_folder, name, out));
}

static bool search_spellings(const Parser *parser, const char *name, PathKind kind,
                             char out[PATH_CAPACITY])
{
    for (const char *const *suffix = SUFFIXES[kind]; *suffix; suffix++) {
        char spelling[PATH_CAPACITY];
        if (snprintf(spelling, sizeof spelling, "%s%s", name, *suffix) < PATH_CAPACITY &&
            search_folders(parser, spelling, is_file_in_any_case, out))
            return true;
    }
    return false;
}

static bool search_loosely(const Parser *parser, Span written, PathKind kind,
                           char out[PATH_CAPACITY])
{
    char name[PATH_CAPACITY];
    (void)snprintf(name, sizeof name, "%.*s", SPAN_ARGS(syntax_unquote(written)));
    int32_t folders = 0;
    for (char *at = name; *at; at++) {
        if (*at == '\\')
            *at = '/';
        folders += *at == '/';
    }
    for (const char *tail = name; folders >= 0; folders--) {
        if ((tail == name || folders <= MOST_FOLDERS_KEPT) &&
            search_spellings(parser, tail, kind, out))
            return true;
        tail += strcspn(tail, "/") + 1;
    }
    return false;
}

bool paths_find(const Parser *parser, Span written, PathKind kind, char out[PATH_CAPACITY])
{
    out[0] = '\0';
    if (written.length >= PATH_CAPACITY || memchr(written.start, '\0', written.length))
        return false;
    char name[PATH_CAPACITY];
    (void)snprintf(name, sizeof name, "%.*s", SPAN_ARGS(written));
    if (search_folders(parser, name, is_regular_file, out) ||
        (!parser->options->strict && search_loosely(parser, written, kind, out)))
        return true;
    if (!search_folders(parser, name, is_anything, out)) {
        char folder[PATH_CAPACITY];
        path_folder(folder, parser->scene->path);
        if (!path_join(out, folder, name))
            out[0] = '\0';
    }
    return false;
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
