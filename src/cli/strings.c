#include "cli/cli.h"
#include "document/text.h"
#include "os/user_file.h"
#include "strings/translation.h"

#include <stdio.h>
#include <string.h>

static char *output;

static const GOptionEntry OPTIONS[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Write this file, keeping the translations that it has", "CSV"},
    G_OPTION_ENTRY_NULL,
};

/* What the output holds so far, and its bytes. NULL after a problem. */
static Translation *read_output(GBytes **old, Problems *problems) {
    if (!output || os_is_missing(output)) {
        return translation_new();
    }
    g_autofree char *text = text_load(output, problems);
    if (!text || !*text) {
        return text ? translation_new() : NULL;
    }
    g_autoptr(GMappedFile) file = g_mapped_file_new(output, false, NULL);
    *old = file ? g_mapped_file_get_bytes(file) : NULL;
    return translation_parse(output, text, problems);
}

static bool write_output(const char *table, GBytes *old) {
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_path_get_dirname(output);
    g_mkdir_with_parents(folder, 0777); /* it is part of a game, so not private */
    g_autoptr(GBytes) bytes = old ? text_encode_like(table, old, &error) : g_bytes_new(table, strlen(table));
    if (bytes) {
        user_file_write(output, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error);
    }
    if (error) {
        cli_fail("%s", error->message);
    }
    return !error;
}

static int strings(char **arguments) {
    if (!outputs_allowed(&(Output){output, OUTPUT_TABLE}, 1, arguments[0], NULL)) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(GBytes) old = NULL;
    g_auto(Problems) problems = {0};
    g_autofree Game *game = cli_load(arguments[0], &problems);
    g_autoptr(Translation) translation = game ? read_output(&old, &problems) : NULL;
    if (!translation) {
        problems_report(&problems);
        return STATUS_BAD_INPUT;
    }
    g_autofree char *table = translation_update(translation, game, &problems);
    if (!output) {
        fputs(table, stdout);
    } else if (!write_output(table, old)) {
        return STATUS_BAD_INPUT;
    }
    int status = problems.count ? STATUS_WRONG : STATUS_FINE;
    problems_report(&problems);
    return status;
}

const Subcommand STRINGS_SUBCOMMAND = {
    .name = "strings",
    .usage = "PATH",
    .summary = "Write a game's lines as CSV, for translators.",
    .least = 1,
    .most = 1,
    .options = OPTIONS,
    .run = strings,
};
