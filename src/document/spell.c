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

void spell_comma(GString *out) {
    char last = out->str[out->len - 1];
    g_string_append(out, last == '{' || last == '[' ? "" : ", ");
}

void spell_key(GString *out, const char *key, Syntax syntax) {
    spell_comma(out);
    spell_text(out, key, syntax);
    g_string_append(out, ": ");
}

/* Whether the scalar means something other than text in JSON too. */
static bool is_literal(const Node *value) {
    double number = 0;
    const char *digits = value->text + (*value->text == '-');
    bool padded = *digits == '0' && g_ascii_isdigit(digits[1]);
    return !value->quoted && (name_index((const char *[]){"true", "false", "null", NULL}, value->text) >= 0 ||
                              (g_ascii_isdigit(*digits) && !padded && node_number(value, &number)));
}

void spell_value(GString *out, const Node *value, Syntax syntax) {
    if (value->kind == NODE_SCALAR && is_literal(value)) {
        g_string_append(out, value->text);
    } else if (value->kind == NODE_SCALAR) {
        spell_text(out, value->text, syntax);
    } else if (value->kind == NODE_LIST) {
        g_string_append_c(out, '[');
        for (uint32_t i = 0; i < value->count; i++) {
            spell_comma(out);
            spell_value(out, &value->items[i], syntax);
        }
        g_string_append_c(out, ']');
    } else {
        g_string_append_c(out, '{');
        for (uint32_t i = 0; i < value->count; i++) {
            spell_key(out, node_key(value, i)->text, syntax);
            spell_value(out, node_value(value, i), syntax);
        }
        g_string_append_c(out, '}');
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
