/* The tools that makers run: one call for each, which takes what it needs as a struct and knows nothing of the command
 * line. A tool prints its results on standard output and its problems on standard error, and returns one of the
 * statuses of document/status.h. None keeps anything between calls. In the structs, a path that is NULL was not asked
 * for, and `extensions` is the program's own types, or NULL. The larger tools have a folder each. */
#ifndef TOOLS_TOOLS_H
#define TOOLS_TOOLS_H

#include "compile/load.h"
#include "document/status.h"
#include "stored/recordings/start_options.h"

/* Writes "trefoil: message" to standard error, and returns STATUS_BAD_INPUT. */
int tool_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Writes the problems to standard error, and returns STATUS_BAD_INPUT. */
int tool_fail_with(Problems *problems);

/* Makes a small game in a new or empty folder. */
int tool_new(const char *folder, const Extensions *extensions);

/* Lists the kit, prints the file that is named, or copies it into a game's folder. Either may be NULL. */
int tool_kit(const char *name, const char *game);

typedef struct ReplayCommand {
    const char *game, *inputs;
    const char *record;
    bool trace; /* prints every tick, not only the last */
    bool force; /* plays on when the game differs from the recording */
    StartOptions start;
    const Extensions *extensions;
} ReplayCommand;

/* Plays an inputs file with no window, and prints it as JSON. */
int tool_run(const ReplayCommand *command);

typedef struct CheckCommand {
    const char *game;
    bool solve;         /* also tests the rooms' expectations, with the next five */
    bool no_cache;      /* it neither recalls nor keeps their verdicts */
    const char *room;   /* only this one's */
    const char *routes; /* a folder for the routes that break claims */
    double seconds;
    int memory; /* MiB */
    const Extensions *extensions;
} CheckCommand;

int tool_check(const CheckCommand *command);

typedef struct SolveCommand {
    const char *game;
    const char *to;                      /* the target's name, or NULL for the room's goal */
    const char *after;                   /* an inputs file to go on from, in place of `start` */
    const char *route, *soft_lock, *map; /* files to write */
    bool whole_game, needs;
    bool unreachable; /* lists what no play reaches, in place of seeking a target */
    double seconds;
    int memory;  /* MiB */
    int threads; /* 0 for one for each core */
    StartOptions start;
    const Extensions *extensions;
} SolveCommand;

int tool_solve(const SolveCommand *command);

typedef struct TrialsCommand {
    const char *game;
    StartOptions start; /* which names the battle */
    const char *policy;
    int trials;
    int commands, blocks; /* how many in 100 succeed */
    int super_blocks;     /* how many in 100 blocks are super blocks */
    int turns;            /* after which a battle is given up as unfinished */
    uint32_t seed;
    int threads; /* 0 for one for each core */
    bool json;
    const Extensions *extensions;
} TrialsCommand;

/* Plays a battle many times with no window, and reports how it went. */
int tool_trials(const TrialsCommand *command);

typedef struct PackCommand {
    const char *game;
    const char *output; /* a new or empty folder, or a new file whose name ends in .zip */
    const char *system; /* "linux", "web" or "windows" */
    const Extensions *extensions;
} PackCommand;

int tool_pack(const PackCommand *command);

typedef struct ImportCommand {
    const char *scene, *room;
    bool watch; /* imports again whenever the scene is exported, and never returns */
    const Extensions *extensions;
} ImportCommand;

int tool_import(const ImportCommand *command);

typedef struct StringsCommand {
    const char *game;
    const char *output; /* a table to write or update, in place of standard output */
    const Extensions *extensions;
} StringsCommand;

int tool_strings(const StringsCommand *command);

/* Prints the JSON Schema of a kind of file. With the `path` of a game, it has what that game's scripts add. */
int tool_schema(const char *kind, const char *path, const Extensions *extensions);

/* Prints a page of the reference. */
int tool_reference(const char *name, const Extensions *extensions);

#endif
