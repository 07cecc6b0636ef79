/* What `solve` found, in words and as a map. */
#ifndef TOOLS_SOLVER_REPORT_H
#define TOOLS_SOLVER_REPORT_H

#include "solve/needs.h"

typedef struct Findings {
    const Game *game;
    SolveOptions options;
    uint32_t barred; /* by the caller */
    Report report;
    bool has_needs;
    Needs needs;
} Findings;

/* Such as "the goal without fly", fit for one line of a terminal. Free with g_free. */
char *findings_target(const Findings *found);

/* The answer, in a sentence or two. Free with g_free. */
char *findings_headline(const Findings *found);

void findings_print(const Findings *found);

/* solve_map.c */
bool findings_draw(const Findings *found, const Inputs *start, const char *path, GError **error);

/* Such as "the search was stopped". */
const char *stop_reason_in_words(StopReason stop_reason);

/* A line for each. */
void print_assumptions(Assumptions assumed, const char *indent);

void print_moves(const Route *route, const char *indent, const char *after_last);

/* Prints a line in which users' names cannot act on the terminal. */
void say(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* On standard error: one line that is rewritten on a terminal, and a line now and then elsewhere. */
typedef struct Progress {
    const char *task;
    int64_t began, due;
    bool terminal, shown;
} Progress;

Progress progress_new(void);
void progress_show(const Effort *effort, void *context);
void progress_end(const Progress *progress);

/* Writes the error that the search met, if any, to standard error as `run` does. */
void print_script_error(const Game *game, const Report *report);

#endif
