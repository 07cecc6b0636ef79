/* `trefoil strings`: a game's lines as a table for translators. */
#include "document/text.h"
#include "os/user_file.h"
#include "session/output.h"
#include "strings/translation.h"
#include "tools/tools.h"

#include <stdio.h>
#include <string.h>

/* What the output holds so far, and its bytes. NULL after a problem. */
static Translation *read_output(const char *output, GBytes **old, Problems *problems) {
    if (!output || os_is_missing(output)) {
        return translation_new();
    }
    g_autofree char *text = text_load(output, problems);
    if (!text || !*text) {
        return text ? translation_new() : NULL;
    }
    *old = os_read(output, (size_t)FILE_MAX_MIB << 20U);
    return translation_parse(output, text, problems);
}

static bool write_output(const char *output, const char *table, GBytes *old) {
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_path_get_dirname(output);
    os_make_folders(folder); /* it is part of a game, so not private */
    g_autoptr(GBytes) bytes = old ? text_encode_like(table, old, &error) : g_bytes_new(table, strlen(table));
    if (bytes) {
        user_file_write(output, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error);
    }
    if (error) {
        tool_fail("%s", error->message);
    }
    return !error;
}

int tool_strings(const StringsCommand *command) {
    const char *output = command->output;
    g_auto(Problems) problems = {0};
    if (!outputs_allowed(&(Output){output, OUTPUT_TABLE}, 1, command->game, NULL, &problems)) {
        return tool_fail_with(&problems);
    }
    g_autoptr(GBytes) old = NULL;
    g_autofree Game *game = game_load_extended(command->game, command->extensions, &problems);
    g_autoptr(Translation) translation = game ? read_output(output, &old, &problems) : NULL;
    if (!translation) {
        return tool_fail_with(&problems);
    }
    g_autofree char *table = translation_update(translation, game, &problems);
    if (!output) {
        fputs(table, stdout);
    } else if (!write_output(output, table, old)) {
        return STATUS_BAD_INPUT;
    }
    int status = problems.count ? STATUS_WRONG : STATUS_FINE;
    problems_report(&problems);
    return status;
}
