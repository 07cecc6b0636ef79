/* The mistakes found in users' files, each with its place and cause. */
#ifndef DOCUMENT_PROBLEMS_H
#define DOCUMENT_PROBLEMS_H

#include <glib.h>
#include <stdbool.h>

enum { PROBLEMS_MAX = 200 }; /* later ones are counted, not kept */

/* Starts zeroed. */
typedef struct Problems {
    unsigned count;
    GString *text;                 /* a line for each: "file:line: cause" */
    struct ReadObserver *observer; /* optional; see reader.h */
    /* Optional: advice on an unknown name that something outside the game would add, or NULL. Free with g_free. */
    char *(*advise)(const char *what, const char *name);
} Problems;

/* `line` is 0 for a problem with the file as a whole. */
void problem(Problems *problems, const char *file, unsigned line, const char *format, ...) G_GNUC_PRINTF(4, 5);
void problem_va(Problems *problems, const char *file, unsigned line, const char *format, va_list arguments)
    G_GNUC_PRINTF(4, 0);

/* Whether further problems are only counted, so that no work need go into their wording. */
static inline bool problems_full(const Problems *problems) {
    return problems->count >= PROBLEMS_MAX;
}

/* "unknown WHAT 'name'; did you mean 'nearest'?" `known` ends with NULL. */
void problem_unknown(Problems *problems, const char *file, unsigned line, const char *what, const char *name,
                     const char *const *known);

/* Everything so far, or "". */
const char *problems_text(const Problems *problems);

/* Writes them to standard error and forgets them. */
void problems_report(Problems *problems);

void problems_clear(Problems *problems);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Problems, problems_clear)

/* The insertions, deletions, changes and swaps that turn one name into the other, ignoring letter case. */
size_t edit_distance(const char *a, const char *b);

/* "; did you mean 'nearest'?" if one is near; otherwise a list of the known names if they are few, or "". Free with
 * g_free. */
char *suggestion(const char *name, const char *const *known);

/* Appends text that is safe for a terminal: invisible characters are spelled out, and long text loses its middle. */
void append_printable(GString *out, const char *text);

/* The index of `name` in a list that ends with NULL, or -1. */
int name_index(const char *const *names, const char *name);

#endif
