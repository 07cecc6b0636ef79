#include "session/console.h"

#include "document/problems.h"
#include "sim/origin.h"

#include <stdio.h>
#include <string.h>

enum { PRINT_TICKS = 8 * TICKS_PER_SECOND, ERROR_TICKS = 20 * TICKS_PER_SECOND };

/* Each line of the text, made safe for a terminal. Tabs, which `print` puts between values, become spaces. */
static void append_lines(GString *out, const char *indent, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    for (char **line = lines; *line; line++) {
        if (**line || line[1]) {
            g_string_append(out, indent);
            append_printable(out, g_strdelimit(*line, "\t", ' '));
            g_string_append_c(out, '\n');
        }
    }
}

static void take_print(Console *console, const Event *event) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_lines(text, "", *event->text ? event->text : "\n");
    fputs(text->str, stderr);
    ConsoleText *printed = console->printed;
    for (const char *line = text->str, *end = NULL; (end = strchr(line, '\n')); line = end + 1) {
        g_free(printed->text);
        memmove(printed, printed + 1, (CONSOLE_LINES - 1) * sizeof *printed);
        printed[CONSOLE_LINES - 1] = (ConsoleText){g_strndup(line, (gsize)(end - line)), PRINT_TICKS};
    }
}

/* A fault with no script and no step is its room's. */
static ScriptPlace place_of(const Game *game, const Event *event) {
    if (event->place) {
        return *event->place;
    }
    if (event->value != NONE) {
        const Step *step = game_step(game, event->value);
        return (ScriptPlace){game_text(game, step->file), step->line, ""};
    }
    const Origin *room = game_origin(game, game_room(game, event->room));
    return (ScriptPlace){game_text(game, room->file), (int32_t)room->line, ""};
}

void console_fault(Console *console, const Game *game, const Event *event) {
    ScriptPlace place = place_of(game, event);
    if (!console->told) {
        console->told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    }
    int32_t step = event->place ? NONE : event->value; /* one line may hold several */
    bool is_new = g_hash_table_add(console->told, g_strdup_printf("%s:%d:%d", place.file, place.line, step));
    g_auto(Problems) problems = {0};
    problem(&problems, place.file, (unsigned)place.line, "%s", event->text);
    g_autoptr(GString) text = g_string_new(problems_text(&problems));
    append_lines(text, "    at ", place.traceback);
    if (is_new) {
        fputs(text->str, stderr);
    }
    if (event->place && (is_new || !console->error.ticks)) {
        g_free(console->error.text);
        console->error = (ConsoleText){g_strdup(text->str), ERROR_TICKS};
    }
}

void console_tick(Console *console, const Game *game, const Events *events) {
    console->error.ticks -= console->error.ticks > 0;
    for (ConsoleText *line = console->printed; line < console->printed + CONSOLE_LINES; line++) {
        line->ticks -= line->ticks > 0;
    }
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_PRINT) {
            take_print(console, event);
        } else if (event->kind == EVENT_FAULT || event->kind == EVENT_RUNAWAY) {
            console_fault(console, game, event);
        }
    }
}

void console_clear(Console *console) {
    for (int i = 0; i < CONSOLE_LINES; i++) {
        g_free(console->printed[i].text);
    }
    g_free(console->error.text);
    g_clear_pointer(&console->told, g_hash_table_unref);
    *console = (Console){0};
}
