/* The man page and the shells' completions, from the tables that the command line is parsed by. */
#include "cli/cli.h"

#include <stdio.h>

typedef void (*PrintOption)(const Subcommand *subcommand, const GOptionEntry *option);

static void print_options(const Subcommand *subcommand, PrintOption print) {
    const GOptionEntry *const tables[] = {subcommand->options, subcommand->plays ? PLAY_OPTIONS : NULL,
                                          subcommand->starts ? START_OPTIONS : NULL};
    for (size_t i = 0; i < COUNT(tables); i++) {
        for (const GOptionEntry *option = tables[i]; option && option->long_name; option++) {
            if (!(option->flags & G_OPTION_FLAG_HIDDEN)) {
                print(subcommand, option);
            }
        }
    }
}

/* Prints `text` between `before` and `after`, with a backslash before each of its `special` characters. */
static void print_escaped(const char *before, const char *text, const char *special, const char *after) {
    fputs(before, stdout);
    for (; text && *text; text++) {
        printf("%s%c", strchr(special, *text) ? "\\" : "", *text);
    }
    fputs(after, stdout);
}

static void print_roff(const char *before, const char *text, const char *after) {
    print_escaped(before, text, "\\-", after);
}

static void man_option(G_GNUC_UNUSED const Subcommand *subcommand, const GOptionEntry *option) {
    puts(".TP");
    if (option->short_name) {
        printf("\\fB\\-%c\\fR, ", option->short_name);
    }
    print_roff("\\fB\\-\\-", option->long_name, "\\fR");
    print_roff(" \\fI", option->arg_description, "\\fR\n");
    print_roff("\\&", option->description, "\n");
}

static void print_man(void) {
    puts(".TH TREFOIL 1 \"\" \"Trefoil " TREFOIL_VERSION "\"\n"
         ".SH NAME\ntrefoil \\- make, check and play party-based paper RPGs\n"
         ".SH SYNOPSIS\n\\fBtrefoil\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR] [\\fIARGUMENTS\\fR]\n"
         ".SH DESCRIPTION\n\\fIPATH\\fR is a game's folder or a room's file. Every command takes \\fB\\-\\-help\\fR.\n"
         ".SH COMMANDS");
    for (size_t i = 0; cli_subcommand(i); i++) {
        const Subcommand *subcommand = cli_subcommand(i);
        print_roff(".SS trefoil ", subcommand->name, " ");
        print_roff("", subcommand->usage, "\n");
        print_roff("\\&", subcommand->summary, "\n");
        print_options(subcommand, man_option);
    }
    puts(".SH EXIT STATUS\n.TP\n0\nFine.\n"
         ".TP\n1\nNo route, a soft lock, or a replay that differs from its recording.\n"
         ".TP\n2\nA bad file or call, or output that could not be written.\n"
         ".TP\n3\nThe solver has no answer.\n"
         ".SH SEE ALSO\nThe manual, in \\fIshare/doc/trefoil\\fR of the installation.");
}

static void bash_option(G_GNUC_UNUSED const Subcommand *subcommand, const GOptionEntry *option) {
    printf(" --%s", option->long_name);
}

static void print_bash(void) {
    fputs("# shellcheck shell=bash\n_trefoil() {\n    local typed=${COMP_WORDS[COMP_CWORD]} words=\n"
          "    if ((COMP_CWORD == 1)); then\n        words='--help --version",
          stdout);
    for (size_t i = 0; cli_subcommand(i); i++) {
        printf(" %s", cli_subcommand(i)->name);
    }
    puts("'\n    elif [[ $typed == -* ]]; then\n        case ${COMP_WORDS[1]} in");
    for (size_t i = 0; cli_subcommand(i); i++) {
        printf("        %s) words='--help", cli_subcommand(i)->name);
        print_options(cli_subcommand(i), bash_option);
        puts("' ;;");
    }
    puts("        esac\n    fi\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$typed\")\n}\n"
         "complete -o default -F _trefoil trefoil");
}

static void fish_option(const Subcommand *subcommand, const GOptionEntry *option) {
    printf("complete -c trefoil -n '__fish_seen_subcommand_from %s' -l %s%s", subcommand->name, option->long_name,
           option->arg_description ? " -r" : "");
    print_escaped(" -d '", option->description, "\\'", "'\n");
}

static void print_fish(void) {
    for (size_t i = 0; cli_subcommand(i); i++) {
        printf("complete -c trefoil -f -n __fish_use_subcommand -a %s", cli_subcommand(i)->name);
        print_escaped(" -d '", cli_subcommand(i)->summary, "\\'", "'\n");
        print_options(cli_subcommand(i), fish_option);
    }
}

static int manual(char **arguments) {
    static const char *const NAMES[] = {"man", "bash", "fish", NULL};
    static void (*const FORMATS[])(void) = {print_man, print_bash, print_fish};
    int format = name_index(NAMES, arguments[0]);
    if (format < 0) {
        g_autofree char *advice = suggestion(arguments[0], NAMES);
        return tool_fail("unknown format '%s'%s", arguments[0], advice);
    }
    FORMATS[format]();
    return STATUS_FINE;
}

const Subcommand MANUAL_SUBCOMMAND = {
    .name = "manual",
    .usage = "man|bash|fish",
    .summary = "Prints the man page, or a shell's completions.",
    .least = 1,
    .most = 1,
    .run = manual,
};
