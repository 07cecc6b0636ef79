#include "document/spell.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

static bool is_word(const char *text) {
    Node plain = {.text = text};
    bool truth = false;
    return g_ascii_isalpha(*text) && !text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_./")] &&
           !node_is_null(&plain) && !node_bool(&plain, &truth);
}

void spell_text(GString *out, const char *text, Syntax syntax) {
    if (syntax == SYNTAX_YAML && is_word(text)) {
        g_string_append(out, text);
        return;
    }
    g_string_append_c(out, '"');
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (letter == '"' || letter == '\\' || letter == '\n') {
            g_string_append_printf(out, "\\%c", letter == '\n' ? 'n' : *at);
        } else if (letter != ' ' && letter <= 0xFFFF && (!g_unichar_isgraph(letter) || g_unichar_isspace(letter))) {
            g_string_append_printf(out, "\\u%04X", letter);
        } else {
            g_string_append_unichar(out, letter);
        }
    }
    g_string_append_c(out, '"');
}

void spell_value(GString *out, const Node *value, Syntax syntax) {
    if (node_is_null(value)) {
        g_string_append(out, "null");
    } else if (node_is_literal(value)) {
        g_string_append(out, value->text);
    } else if (value->kind == NODE_SCALAR) {
        spell_text(out, value->text, syntax);
    } else {
        bool map = value->kind == NODE_MAP;
        g_string_append_c(out, map ? '{' : '[');
        for (uint32_t i = 0; i < value->count; i++) {
            g_string_append(out, i > 0 ? ", " : "");
            if (map) {
                spell_text(out, node_key(value, i)->text, syntax);
                g_string_append(out, ": ");
            }
            spell_value(out, node_item(value, i), syntax);
        }
        g_string_append_c(out, map ? '}' : ']');
    }
}

static uint64_t mix(uint64_t hash, uint64_t word) {
    word = GUINT64_TO_LE(word);
    return XXH64(&word, sizeof word, hash);
}

uint64_t value_hash(const Node *value) {
    double number = 0;
    if (node_number(value, &number)) {
        uint64_t bits = 0;
        memcpy(&bits, &number, sizeof bits);
        return mix(0, bits);
    }
    if (value->kind == NODE_SCALAR) {
        return XXH64(value->text, strlen(value->text), 0);
    }
    uint64_t hash = value->kind;
    for (uint32_t i = 0; i < value->count; i++) {
        hash = value->kind == NODE_LIST ? mix(hash, value_hash(&value->items[i]))
                                        : hash + mix(value_hash(node_key(value, i)), value_hash(node_value(value, i)));
    }
    return hash;
}
