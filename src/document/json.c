#include "document/json.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* The value of a \uXXXX at `at`, or 0. */
static gunichar escaped_unit(const char *at) {
    if (at[0] != '\\' || at[1] != 'u') {
        return 0;
    }
    gunichar unit = 0;
    for (int i = 2; i < 6; i++) {
        if (!g_ascii_isxdigit(at[i])) {
            return 0;
        }
        unit = unit * 16 + (gunichar)g_ascii_xdigit_value(at[i]);
    }
    return unit;
}

/* What YAML refuses, or takes for a line break. */
static bool needs_escape(gunichar letter) {
    return (letter >= 0x7F && letter <= 0x9F) || letter == 0x2028 || letter == 0x2029 || letter == 0xFFFE ||
           letter == 0xFFFF;
}

/* Copies the string that opens at `at`, and returns what comes after it. */
static const char *copy_string(GString *out, const char *at) {
    g_string_append_c(out, *at++);
    while (*at && *at != '"') {
        gunichar high = escaped_unit(at) - 0xD800;
        gunichar low = high < 0x400 ? escaped_unit(at + 6) - 0xDC00 : G_MAXUINT32;
        if (low < 0x400) {
            g_string_append_printf(out, "\\U%08X", 0x10000 + high * 0x400 + low);
            at += 12;
        } else if (needs_escape(g_utf8_get_char(at))) {
            g_string_append_printf(out, "\\u%04X", g_utf8_get_char(at));
            at = g_utf8_next_char(at);
        } else {
            const char *next = at[0] == '\\' && (at[1] == '\\' || at[1] == '"') ? at + 2 : g_utf8_next_char(at);
            g_string_append_len(out, at, next - at);
            at = next;
        }
    }
    if (*at) {
        g_string_append_c(out, *at++);
    }
    return at;
}

char *json_as_yaml(const char *text) {
    static const char SPACE[] = " \t\n";
    if (text[strspn(text, SPACE)] != '{') {
        return NULL;
    }
    g_autoptr(GString) out = g_string_sized_new(strlen(text));
    const char *moved_colon = NULL;
    for (const char *at = text; *at;) {
        size_t plain = strspn(at, " \n{}[],0123456789+-.Etruefalsn");
        g_string_append_len(out, at, (gssize)plain);
        at += plain;
        if (*at == '"') {
            at = copy_string(out, at);
            /* YAML wants the colon on its key's line. */
            moved_colon = at + strspn(at, SPACE);
            g_string_append(out, *moved_colon == ':' ? ": " : "");
        } else if (*at == '\t' || (*at == ':' && at == moved_colon)) {
            g_string_append_c(out, ' ');
            at++;
        } else if (*at) {
            return NULL;
        }
    }
    return g_string_free(g_steal_pointer(&out), false);
}
