#include "cli/cli.h"

#include "compile/records.h"
#include "extend/registry.h"
#include "trefoil/app.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

static const Subcommand *const SUBCOMMANDS[] = {
    &NEW_SUBCOMMAND,      &PLAY_SUBCOMMAND,   &RUN_SUBCOMMAND,       &CHECK_SUBCOMMAND,
    &SOLVE_SUBCOMMAND,    &BATTLE_SUBCOMMAND, &REFERENCE_SUBCOMMAND, &SCHEMA_SUBCOMMAND,
    &KIT_SUBCOMMAND,      &IMPORT_SUBCOMMAND, &PADS_SUBCOMMAND,      &STRINGS_SUBCOMMAND,
    &SETTINGS_SUBCOMMAND, &DRILL_SUBCOMMAND,  &PACK_SUBCOMMAND,      &MANUAL_SUBCOMMAND,
};

const Subcommand *cli_subcommand(size_t index) {
    return index < G_N_ELEMENTS(SUBCOMMANDS) ? SUBCOMMANDS[index] : NULL;
}

const char *cli_option_given(const GOptionEntry *options) {
    for (const GOptionEntry *option = options; option->long_name; option++) {
        if (option->arg == G_OPTION_ARG_NONE ? *(gboolean *)option->arg_data : *(char **)option->arg_data != NULL) {
            return option->long_name;
        }
    }
    return NULL;
}

static Extensions *own_types;

const Extensions *cli_extensions(void) {
    return own_types;
}

static int player_status;
static const char *player_errors = "";

void cli_player_finished(const PlayerResult *result, void *unused) {
    player_print(result, unused);
    player_status = result->status;
    player_errors = g_intern_string(result->errors);
}

int cli_player_status(void) {
    return player_status;
}

const char *cli_player_errors(void) {
    return player_errors;
}

static void print_usage(FILE *stream) {
    fputs("Trefoil, an engine for party-based paper RPGs.\n\nUsage:\n", stream);
    for (size_t i = 0; i < G_N_ELEMENTS(SUBCOMMANDS); i++) {
        g_autofree char *call = g_strjoin(" ", SUBCOMMANDS[i]->name, SUBCOMMANDS[i]->usage, NULL);
        fprintf(stream, "  trefoil %-23s %s\n", call, SUBCOMMANDS[i]->summary);
    }
    fputs("\n'trefoil COMMAND --help' lists a command's options. 'trefoil --version' prints the version.\n", stream);
}

/* argv[0] is the subcommand's name. */
static int run_subcommand(const Subcommand *subcommand, int argc, char **argv) {
    g_autofree char *program = g_strconcat("trefoil ", subcommand->name, NULL);
    g_set_prgname(program);
    g_auto(GStrv) arguments = NULL;
    const GOptionEntry remaining[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments, NULL, subcommand->usage},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, subcommand->summary);
    g_option_context_add_main_entries(context, remaining, NULL);
    if (subcommand->options) {
        g_option_context_add_main_entries(context, subcommand->options, NULL);
    }
    if (subcommand->plays) {
        g_option_context_add_main_entries(context, PLAY_OPTIONS, NULL);
    }
    if (subcommand->starts) {
        g_option_context_add_main_entries(context, START_OPTIONS, NULL);
    }
    g_autoptr(GError) error = NULL;
    /* On Windows, only this form of the call takes its arguments as UTF-8. */
    g_auto(GStrv) words = g_new0(char *, (size_t)argc + 1);
    for (int i = 0; i < argc; i++) {
        words[i] = g_strdup(argv[i]);
    }
    if (!g_option_context_parse_strv(context, &words, &error)) {
        return tool_fail("%s; see '%s --help'", error->message, program);
    }
    int count = arguments ? (int)g_strv_length(arguments) : 0;
    if (count < subcommand->least || count > subcommand->most) {
        return tool_fail("too %s arguments; the call is '%s %s'", count < subcommand->least ? "few" : "many", program,
                         subcommand->usage);
    }
    return subcommand->run(arguments ? arguments : (char *[]){NULL});
}

static int dispatch(int argc, char **argv) {
    if (argc < 2) {
        print_usage(stderr);
        return STATUS_BAD_INPUT;
    }
    if (name_index((const char *[]){"--help", "-h", "help", NULL}, argv[1]) >= 0) {
        print_usage(stdout);
        return STATUS_FINE;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("trefoil " TREFOIL_VERSION);
        return STATUS_FINE;
    }
    const char *names[G_N_ELEMENTS(SUBCOMMANDS) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(SUBCOMMANDS); i++) {
        names[i] = SUBCOMMANDS[i]->name;
    }
    int index = name_index(names, argv[1]);
    if (index < 0) {
        g_autofree char *advice = suggestion(argv[1], names);
        return tool_fail("unknown command '%s'%s", argv[1], advice);
    }
    return run_subcommand(SUBCOMMANDS[index], argc - 1, argv + 1);
}

int tf_main(int argc, char **argv, const TfExtensions *extensions) {
    return tf_main_types(argc, argv, &(TfTypes){.size = sizeof(TfTypes), .extensions = extensions});
}

int tf_main_types(int argc, char **argv, const TfTypes *types) {
    /* Only the character set follows the user's locale. Numbers are written the same everywhere. */
    setlocale(LC_CTYPE, "");
    g_auto(Problems) problems = {0};
    own_types = registry_new(types, &OBJECT_DEF_RECORD, &problems);
    int status = problems.count ? STATUS_BAD_INPUT : dispatch(argc, argv);
    problems_report(&problems);
    g_clear_pointer(&own_types, registry_free);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return tool_fail("cannot write to standard output: %s", g_strerror(errno));
    }
    return status;
}
