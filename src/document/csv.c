#include "document/csv.h"

#include <string.h>

/* Its own apostrophes count for nothing, so that they survive the one that is added. */
static bool is_formula(const char *cell) {
    cell += strspn(cell, "' \n");
    return *cell && strchr("=+-@\t\r", *cell);
}

static bool read_cell(const char **text, char separator, GString *cell) {
    const char *at = *text + strspn(*text, " ");
    *text = at; /* people type a space after the separator */
    if (*at == '"') {
        for (at++; *at != '"' || at[1] == '"'; at += 1 + (*at == '"')) {
            if (!*at) {
                return false;
            }
            g_string_append_c(cell, *at);
        }
        *text = at + 1;
    }
    size_t length = strcspn(*text, (char[]){separator, '\n', '\0'});
    g_string_append_len(cell, *text, (gssize)length);
    *text += length;
    return true;
}

GPtrArray *csv_read_row(const char **text, char separator) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (bool more = true; more; *text += **text != '\0') {
        g_autoptr(GString) cell = g_string_new(NULL);
        if (!read_cell(text, separator, cell)) {
            return NULL;
        }
        g_ptr_array_add(cells, g_strdup(cell->str + (*cell->str == '\'' && is_formula(cell->str))));
        more = **text == separator;
    }
    return g_steal_pointer(&cells);
}

void csv_append_row(GString *out, const GPtrArray *cells, char separator) {
    for (guint i = 0; i < cells->len; i++) {
        /* Always quoted, since some spreadsheets split at semicolons too. */
        g_string_append_printf(out, "%.*s\"%s", i > 0, &separator, is_formula(cells->pdata[i]) ? "'" : "");
        for (const char *at = cells->pdata[i]; *at; at++) {
            g_string_append_len(out, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
        }
        g_string_append_c(out, '"');
    }
    g_string_append(out, "\r\n");
}
