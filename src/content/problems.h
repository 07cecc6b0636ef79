/* The mistakes found in users' files, each with its place and cause. */
#ifndef CONTENT_PROBLEMS_H
#define CONTENT_PROBLEMS_H

#include <glib.h>
#include <stdbool.h>

enum { PROBLEMS_MAX = 200 }; /* later ones are counted, not kept */

/* Starts zeroed. */
typedef struct Problems {
    unsigned count;
    GString *text; /* a line for each: "file:line: cause" */
} Problems;

/* `line` is 0 for a problem with the file as a whole. */
void problem(Problems *problems, const char *file, unsigned line, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* "unknown WHAT 'name'; did you mean 'nearest'?" `known` ends with NULL. */
void problem_unknown(Problems *problems, const char *file, unsigned line, const char *what, const char *name,
                     const char *const *known);

/* Everything so far, or "". */
const char *problems_text(const Problems *problems);

/* Writes them to standard error and forgets them. */
void problems_report(Problems *problems);

void problems_clear(Problems *problems);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Problems, problems_clear)

/* The index of `name` in a list that ends with NULL, or -1. */
int name_index(const char *const *names, const char *name);

#endif
