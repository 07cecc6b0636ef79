#include "document/problems.h"

#include <stdio.h>
#include <string.h>

enum {
    SHOWN_MAX = 320,     /* bytes of a file's name or of a cause */
    COMPARED_MAX = 40,   /* bytes of a name that count towards a suggestion */
    PAIRS_MAX = 1000000, /* of letters that are compared for one suggestion: thousands of ordinary names */
    SLIPS_MAX = 3,       /* in a name that is near another; a short one has one for every three letters */
    LISTED_MAX = 12,     /* names that are listed when none is close */
};

static void append_escaped(GString *out, const char *text, size_t size) {
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)size);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (letter == ' ' || g_unichar_isgraph(letter)) {
            g_string_append_unichar(out, letter);
        } else {
            g_string_append_printf(out, "<U+%04X>", letter);
        }
    }
}

void append_printable(GString *out, const char *text) {
    size_t size = strlen(text);
    if (size <= SHOWN_MAX) {
        append_escaped(out, text, size);
        return;
    }
    /* A message's own words are at its two ends. */
    append_escaped(out, text, SHOWN_MAX / 2);
    g_string_append(out, "...");
    append_escaped(out, text + size - SHOWN_MAX / 2, SHOWN_MAX / 2);
}

/* Before the first message about a later line of the same file, so that a file's problems read from top to bottom. */
static size_t place_for(const GString *text, const GString *prefix, unsigned line) {
    const char *at = text->str;
    while (*at && !(g_str_has_prefix(at, prefix->str) && g_ascii_strtoull(at + prefix->len, NULL, 10) > line)) {
        at = strchr(at, '\n') + 1;
    }
    return (size_t)(at - text->str);
}

void problem_va(Problems *problems, const char *file, unsigned line, const char *format, va_list arguments) {
    if (++problems->count > PROBLEMS_MAX + 1) {
        return;
    }
    if (!problems->text) {
        problems->text = g_string_new(NULL);
    }
    if (problems->count > PROBLEMS_MAX) {
        g_string_append_printf(problems->text, "only %d of the problems are shown\n", PROBLEMS_MAX);
        return;
    }
    g_autoptr(GString) message = g_string_new(NULL);
    append_printable(message, file);
    g_string_append_c(message, ':');
    size_t place = place_for(problems->text, message, line);
    if (line) {
        g_string_append_printf(message, "%u:", line);
    }
    g_string_append_c(message, ' ');
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    append_printable(message, cause);
    g_string_insert(problems->text, (gssize)place, g_string_append_c(message, '\n')->str);
}

void problem(Problems *problems, const char *file, unsigned line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problem_va(problems, file, line, format, arguments);
    va_end(arguments);
}

static size_t compared_length(const char *name) {
    size_t length = 0;
    while (length < COMPARED_MAX && name[length]) {
        length++;
    }
    return length;
}

size_t edit_distance(const char *a, const char *b) {
    size_t rows = compared_length(a);
    size_t columns = compared_length(b);
    size_t cost[COMPARED_MAX + 1][COMPARED_MAX + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t best = cost[i - 1][j - 1] + (g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));
            best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = MIN(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

char *suggestion(const char *name, const char *const *known) {
    const char *nearest = NULL;
    size_t least = G_MAXSIZE;
    size_t count = 0;
    for (size_t pairs = 0; known[count] && pairs < PAIRS_MAX; count++) {
        pairs += (compared_length(name) + 1) * (compared_length(known[count]) + 1);
        size_t distance = edit_distance(name, known[count]);
        if (distance < least) {
            least = distance;
            nearest = known[count];
        }
    }
    if (!nearest) {
        return g_strdup("");
    }
    size_t length = MAX(strlen(name), strlen(nearest));
    if (least < length && least <= CLAMP(length / 3, 1, SLIPS_MAX)) {
        return g_strdup_printf("; did you mean '%s'?", nearest);
    }
    g_autofree char *all = count <= LISTED_MAX ? g_strjoinv(", ", (char **)known) : NULL;
    return all ? g_strdup_printf(" (known: %s)", all) : g_strdup("");
}

void problem_unknown(Problems *problems, const char *file, unsigned line, const char *what, const char *name,
                     const char *const *known) {
    g_autofree char *advice = problems_full(problems) ? g_strdup("")
                              : problems->advise      ? problems->advise(what, name)
                                                      : NULL;
    advice = advice ? advice : suggestion(name, known);
    problem(problems, file, line, "unknown %s '%s'%s", what, name, advice);
}

const char *problems_text(const Problems *problems) {
    return problems->text ? problems->text->str : "";
}

void problems_report(Problems *problems) {
    fputs(problems_text(problems), stderr);
    problems_clear(problems);
}

void problems_clear(Problems *problems) {
    if (problems->text) {
        g_string_free(problems->text, true);
    }
    *problems = (Problems){0};
}

int name_index(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++) {
        if (strcmp(names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}
