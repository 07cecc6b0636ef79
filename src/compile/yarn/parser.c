#include "compile/yarn/parser.h"

#include <string.h>

void yarn_problem(YarnParser *parser, const char *format, ...) {
    if (parser->abandoned) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    problem_va(parser->problems, parser->yarn->document->name, parser->line, format, arguments);
    va_end(arguments);
}

const char *yarn_printf(YarnParser *parser, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(parser->yarn->document->strings, text);
}

Node scalar_of(YarnParser *parser, const char *text) {
    return (Node){
        .quoted = true, .line = parser->line, .text = g_string_chunk_insert(parser->yarn->document->strings, text)};
}

GArray *nodes_new(void) {
    return g_array_new(false, false, sizeof(Node));
}

void nodes_add(GArray *nodes, Node node) {
    g_array_append_val(nodes, node);
}

void nodes_put(YarnParser *parser, GArray *pairs, const char *key, Node value) {
    Node name = scalar_of(parser, key);
    name.line = value.line;
    nodes_add(pairs, name);
    nodes_add(pairs, value);
}

Node list_of(YarnParser *parser, GArray *items, uint32_t line) {
    Node list = {.kind = NODE_LIST, .line = line, .count = items->len};
    void *block = g_array_free(items, false);
    g_ptr_array_add(parser->yarn->document->blocks, block);
    list.items = block;
    return list;
}

Node map_of(YarnParser *parser, GArray *pairs, uint32_t line) {
    Node map = list_of(parser, pairs, line);
    map.kind = NODE_MAP;
    map.count /= 2;
    return map;
}

Node pair_of(YarnParser *parser, const char *key, Node value) {
    GArray *pairs = nodes_new();
    nodes_put(parser, pairs, key, value);
    return map_of(parser, pairs, value.line);
}

bool yarn_continues(const YarnParser *parser, int outer) {
    const Statement *next = parser->next;
    return !parser->abandoned && next->text && next->indent > outer && !g_str_has_prefix(next->text, "===");
}

void yarn_expect_nothing(YarnParser *parser, const Statement *command) {
    if (*command->rest) {
        yarn_problem(parser, "<<%s>> takes nothing after it, not '%s'", command->word, command->rest);
    }
}

const Statement *yarn_take(YarnParser *parser) {
    parser->line = parser->next->line;
    return parser->next++;
}

const Statement *yarn_accept(YarnParser *parser, const char *word, int outer) {
    return yarn_continues(parser, outer) && strcmp(parser->next->word, word) == 0 ? yarn_take(parser) : NULL;
}

void yarn_close(YarnParser *parser, const Statement *opener, const char *word, int outer) {
    const Statement *closer = yarn_accept(parser, word, outer);
    if (closer) {
        yarn_expect_nothing(parser, closer);
    } else {
        parser->line = opener->line;
        yarn_problem(parser, "this <<%s>> has no <<%s>>", opener->word, word);
    }
}
