/* The subcommands, and what they share. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "compile/load.h"
#include "stored/recordings/checker.h"
#include "stored/recordings/start_lines.h"
#include "tools/output.h"

enum {
    STATUS_FINE = 0,
    STATUS_WRONG = 1,     /* the thing looked for is wrong */
    STATUS_BAD_INPUT = 2, /* a bad file or call */
    STATUS_UNKNOWN = 3,   /* the budget ran out with no answer */
};

typedef struct Subcommand {
    const char *name;
    const char *usage; /* its arguments, such as "PATH INPUTS" */
    const char *summary;
    int least, most; /* arguments */
    const GOptionEntry *options;
    bool starts; /* it also takes START_OPTIONS */
    /* `arguments` ends with NULL. Returns the exit status. */
    int (*run)(char **arguments);
} Subcommand;

extern const Subcommand PLAY_SUBCOMMAND, RUN_SUBCOMMAND, CHECK_SUBCOMMAND, SOLVE_SUBCOMMAND, REFERENCE_SUBCOMMAND,
    PADS_SUBCOMMAND;
extern const Subcommand SETTINGS_SUBCOMMAND, STRINGS_SUBCOMMAND, DRILL_SUBCOMMAND;
extern const Subcommand NEW_SUBCOMMAND, PACK_SUBCOMMAND, IMPORT_SUBCOMMAND, MANUAL_SUBCOMMAND;

/* Each in turn, then NULL. */
const Subcommand *cli_subcommand(size_t index);

/* The program's own types, or NULL. */
const Extensions *cli_extensions(void);

/* game_load with those types. Every subcommand loads through it. */
Game *cli_load(const char *path, Problems *problems);

/* Writes "trefoil: message" to standard error, and returns STATUS_BAD_INPUT. */
int cli_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Says how a replay differs from the recording at `path`, and returns the status to go on with. */
int cli_report_difference(const Checker *checker, const char *path, bool force);

extern const Subcommand SCHEMA_SUBCOMMAND;

/* The kinds of file that have a JSON Schema, then NULL. */
extern const char *const SCHEMA_KINDS[];

/* That of one of them. Free with g_free. */
char *cli_schema(const char *kind);

/* --room, --set and the rest. */
extern const GOptionEntry START_OPTIONS[];

bool cli_start_given(void);

/* Lays those options over a start, before start_check. Returns whether they had no mistakes. */
bool cli_start(Start *start, Problems *problems);

#endif
