/* A Yarn file's nodes and their headers. */
#include "compile/yarn/yarn.h"

#include "compile/yarn/body.h"
#include "compile/yarn/expression.h"
#include "compile/yarn/lines.h"
#include "compile/yarn/parser.h"
#include "document/text.h"
#include "strings/line.h"

#include <string.h>

void yarn_free(Yarn *yarn) {
    if (yarn) {
        document_free(yarn->document);
        g_free(yarn->file);
        g_hash_table_unref(yarn->ids);
        g_hash_table_unref(yarn->speakers);
        g_hash_table_unref(yarn->onces);
        g_hash_table_unref(yarn->visits);
        g_free(yarn);
    }
}

static bool at_mark(const YarnParser *parser, const char *mark) {
    return parser->next->text && g_str_has_prefix(parser->next->text, mark);
}

static void read_header(YarnParser *parser, const char *text, Node *title) {
    const char *colon = text + variable_name_length(text);
    colon += strspn(colon, BLANKS);
    if (*colon != ':') {
        yarn_problem(parser, "expected a header such as 'title: Start', or the --- that begins a node's lines");
        parser->abandoned = true;
    } else if (after_word(text, "when")) {
        yarn_problem(parser, "node groups ('when:') are not supported; choose a node with <<if>> and <<jump>>");
    } else if (after_word(text, "title")) {
        const char *comment = strstr(colon, "//");
        g_autofree char *name = g_strndup(colon + 1, comment ? (gsize)(comment - colon - 1) : strlen(colon + 1));
        g_strstrip(name);
        if (title->text) {
            yarn_problem(parser, "the node has a title already; is its --- missing?");
        } else if (!*name || name[variable_name_length(name)]) {
            yarn_problem(parser, "'%s' cannot be a title: use letters, digits and _, and no digit first", name);
        }
        *title = scalar_of(parser, name);
    }
}

static void read_node(YarnParser *parser, GArray *nodes) {
    Node title = {0};
    uint32_t line = parser->next->line;
    while (parser->next->text && !at_mark(parser, "---") && !parser->abandoned) {
        read_header(parser, yarn_take(parser)->text, &title);
    }
    parser->line = line;
    if (!title.text || !parser->next->text || parser->abandoned) {
        yarn_problem(parser, "a node starts with 'title: Name' and then ---, each on a line of its own");
        parser->abandoned = true;
        return;
    }
    yarn_take(parser);
    parser->title = title.text;
    parser->onces = 0;
    GArray *steps = yarn_block(parser, -1);
    while (parser->next->text && !at_mark(parser, "===") && !parser->abandoned) {
        const char *word = yarn_take(parser)->word;
        yarn_problem(parser, "this <<%s>> belongs to nothing that is open here", word);
        g_array_unref(yarn_block(parser, -1));
    }
    if (parser->next->text) {
        yarn_take(parser);
    } else {
        parser->line = line;
        yarn_problem(parser, "the node '%s' does not end with ===", title.text);
    }
    yarn_leave_node(parser, steps);
    nodes_add(nodes, title);
    nodes_add(nodes, list_of(parser, steps, line));
}

static void read_nodes(YarnParser *parser, const GArray *statements) {
    GArray *nodes = nodes_new();
    parser->flags = nodes_new();
    parser->next = &g_array_index(statements, Statement, 0);
    while (at_mark(parser, "#")) {
        yarn_take(parser); /* a tag of the whole file */
    }
    while (parser->next->text && !parser->abandoned) {
        read_node(parser, nodes);
    }
    parser->yarn->document->root = map_of(parser, nodes, 1);
    parser->yarn->flags = map_of(parser, parser->flags, 1);
}

static void check_visits(YarnParser *parser) {
    const Node *root = &parser->yarn->document->root;
    g_autoptr(GHashTable) titles = g_hash_table_new(g_str_hash, g_str_equal);
    for (uint32_t i = 0; i < root->count; i++) {
        g_hash_table_add(titles, (void *)node_key(root, i)->text);
    }
    GHashTableIter each;
    g_hash_table_iter_init(&each, parser->asked);
    for (void *value = NULL; g_hash_table_iter_next(&each, NULL, &value);) {
        const Node *title = value;
        if (!g_hash_table_contains(titles, title->text)) {
            parser->line = title->line;
            yarn_problem(parser, "this file has no node '%s'; asking about visits to another file's is not supported",
                         title->text);
        }
    }
}

/* `rooms/old mill.yarn` gives `rooms.old_20mill.`. Free with g_free. */
static char *flag_prefix(const char *file) {
    GString *prefix = g_string_new(NULL);
    const char *end = file ? strrchr(file, '.') : NULL;
    for (const char *at = file; end && at <= end; at++) {
        if (at == end || *at == '/') {
            g_string_append_c(prefix, '.');
        } else {
            g_string_append_printf(prefix, g_ascii_isalnum(*at) || *at == '_' ? "%c" : "_%02x", (guchar)*at);
        }
    }
    return g_string_free(prefix, false);
}

Yarn *yarn_parse(const char *path, const char *file, const char *bytes, size_t size, const Game *game,
                 Problems *problems) {
    if (size > (size_t)YARN_MAX_MIB << 20U) {
        problem(problems, path, 0, "a Yarn file may have at most %d MiB; split it", YARN_MAX_MIB);
        return NULL;
    }
    g_autofree char *text = text_decode(path, bytes, size, problems);
    if (!text) {
        return NULL;
    }
    g_autoptr(Yarn) yarn = g_new0(Yarn, 1);
    yarn->document = document_new(path);
    yarn->file = file ? g_strdup(file) : g_filename_display_basename(path);
    yarn->ids = g_hash_table_new(NULL, NULL);
    yarn->speakers = g_hash_table_new(NULL, NULL);
    yarn->onces = g_hash_table_new(g_str_hash, g_str_equal);
    yarn->visits = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *prefix = flag_prefix(file);
    g_autoptr(GHashTable) asked = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    YarnParser parser = {.yarn = yarn, .game = game, .problems = problems, .prefix = prefix, .asked = asked};
    unsigned before = problems->count;
    g_autoptr(GArray) statements = yarn_statements(&parser, text);
    read_nodes(&parser, statements);
    check_visits(&parser);
    /* Only now is it known which nodes must count their visits. */
    if (problems->count == before && g_hash_table_size(asked)) {
        read_nodes(&parser, statements);
    }
    return problems->count == before ? g_steal_pointer(&yarn) : NULL;
}
