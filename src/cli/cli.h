/* The command line. It reads arguments, refuses those that do not go together, and hands the rest to a tool or to the
 * player as a struct. Each subcommand is a file with one Subcommand, whose table of options GLib parses into that
 * file's own variables. main.c lists them, and the help, the man page and the shells' completions come from the same
 * tables. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "player/player.h"
#include "tools/tools.h"

typedef struct Subcommand {
    const char *name;
    const char *usage; /* its arguments, such as "PATH INPUTS" */
    const char *summary;
    int least, most; /* arguments */
    const GOptionEntry *options;
    bool plays;  /* it also takes PLAY_OPTIONS */
    bool starts; /* it also takes START_OPTIONS */
    /* `arguments` ends with NULL. Returns the exit status. */
    int (*run)(char **arguments);
} Subcommand;

extern const Subcommand PLAY_SUBCOMMAND, RUN_SUBCOMMAND, CHECK_SUBCOMMAND, SOLVE_SUBCOMMAND, REFERENCE_SUBCOMMAND,
    PADS_SUBCOMMAND, KIT_SUBCOMMAND;
extern const Subcommand SETTINGS_SUBCOMMAND, STRINGS_SUBCOMMAND, DRILL_SUBCOMMAND, BATTLE_SUBCOMMAND;
extern const Subcommand NEW_SUBCOMMAND, PACK_SUBCOMMAND, IMPORT_SUBCOMMAND, MANUAL_SUBCOMMAND, SCHEMA_SUBCOMMAND;

/* Each in turn, then NULL. */
const Subcommand *cli_subcommand(size_t index);

/* The program's own types, or NULL. */
const Extensions *cli_extensions(void);

/* Prints how a game or a drill ended, and keeps its status and errors. Where there is a command line, the platform's
 * loop returns. */
void cli_player_finished(const PlayerResult *result, void *unused);
int cli_player_status(void);
const char *cli_player_errors(void);

/* --inputs, --screenshot and the rest of what a window takes. */
extern const GOptionEntry PLAY_OPTIONS[];

/* Plays with what those options were given, and returns the exit status. */
int cli_play(const char *game, StartOptions start);

/* Of a table of switches and texts, the name of the first that was given, or NULL. */
const char *cli_option_given(const GOptionEntry *options);

enum { THREADS_MOST = 256 };

/* --room, --set and the rest. */
extern const GOptionEntry START_OPTIONS[];

/* What those options were given. */
StartOptions cli_start_options(void);

#endif
