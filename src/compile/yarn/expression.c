#include "compile/yarn/expression.h"

#include "strings/line.h"

#include <string.h>

/* Yarn's `not` binds as tightly as our `!`. */
static const char *const WORDS[][2] = {
    {"is", "=="},  {"eq", "=="}, {"neq", "!="}, {"gt", ">"},  {"gte", ">="}, {"lt", "<"},
    {"lte", "<="}, {"not", "!"}, {"&&", "and"}, {"||", "or"}, {"^", "xor"},
};

/* As ours bind, from the loosest. Yarn binds them all alike, from the left. */
static const char *const JOINERS[] = {"or", "xor", "and", NULL};

static const char *visit_flag(YarnParser *parser, const char *function, const char *title) {
    return yarn_printf(parser, "$%s.%s%s", function, parser->prefix, title);
}

void yarn_leave_node(YarnParser *parser, GArray *steps) {
    const char *seen = visit_flag(parser, "visited", parser->title);
    const char *count = visit_flag(parser, "visited_count", parser->title);
    if (g_hash_table_contains(parser->asked, seen)) {
        nodes_add(steps, pair_of(parser, "set", pair_of(parser, seen, scalar_of(parser, "true"))));
    }
    if (g_hash_table_contains(parser->asked, count)) {
        Node more = scalar_of(parser, yarn_printf(parser, "%s + 1", count));
        nodes_add(steps, pair_of(parser, "set", pair_of(parser, count, more)));
    }
}

/* If `("text")` comes next, passes it and returns the text. Free with g_free. */
static char *take_argument(const char **at) {
    const char *open = *at + strspn(*at, BLANKS);
    const char *quote = *open == '(' ? open + 1 + strspn(open + 1, BLANKS) : "";
    const char *end = *quote == '"' ? strchr(quote + 1, '"') : NULL;
    const char *close = end ? end + 1 + strspn(end + 1, BLANKS) : "";
    if (*close != ')') {
        return NULL;
    }
    *at = close + 1;
    return g_strndup(quote + 1, (gsize)(end - quote - 1));
}

static void append_call(YarnParser *parser, GString *out, const char *function, const char *argument) {
    if (strcmp(function, "visited") == 0 || strcmp(function, "visited_count") == 0) {
        const char *flag = visit_flag(parser, function, argument);
        Node title = scalar_of(parser, argument);
        g_hash_table_insert(parser->asked, (void *)flag, g_memdup2(&title, sizeof title));
        g_hash_table_add(parser->yarn->visits, (void *)(flag + 1));
        g_string_append(out, flag);
    } else if (strcmp(function, "active") == 0) {
        g_string_append(out, argument);
    } else {
        g_string_append_printf(out, "%s(%s)", function, argument);
    }
}

/* Only a script's function takes text. Those of Yarn's own that take a name come first. */
static bool takes_text(const YarnParser *parser, const char *name) {
    static const char *const YARNS[] = {"visited", "visited_count", "active", NULL};
    const FunctionType *type = NULL;
    for (uint32_t i = 0; (type = extension_type(parser->game, EXTENSION_FUNCTION, i)); i++) {
        if (strcmp(type->name, name) == 0) {
            return name_index(YARNS, name) < 0;
        }
    }
    return false;
}

/* With its quotation marks. */
static size_t string_length(const char *at) {
    size_t length = 1;
    while (at[length] && at[length] != '"') {
        length += at[length] == '\\' && at[length + 1] ? 2 : 1;
    }
    return length + (at[length] != '\0');
}

static size_t token_length(const char *at) {
    if (*at == '"') {
        return string_length(at);
    }
    size_t sign = *at == '$';
    size_t length = sign + variable_name_length(at + sign);
    if (length) {
        return length;
    }
    return g_str_has_prefix(at, "&&") || g_str_has_prefix(at, "||") ? 2 : (size_t)(g_utf8_next_char(at) - at);
}

static const char *respelled(const char *token) {
    for (size_t i = 0; i < COUNT(WORDS); i++) {
        if (strcmp(token, WORDS[i][0]) == 0) {
            return WORDS[i][1];
        }
    }
    return token;
}

const char *yarn_braces_end(const char *at) {
    while (*at && *at != '}') {
        at += token_length(at);
    }
    return at;
}

const char *yarn_expression(YarnParser *parser, const char *text) {
    g_autoptr(GString) out = g_string_new(NULL);
    int last[EXPRESSION_DEPTH + 1] = {NONE}; /* the latest joiner within each open bracket */
    int depth = 0;
    bool passes_text = false; /* it calls a function that takes some; the compiler checks where the text stands */
    if (!*text) {
        yarn_problem(parser, "an expression is missing here");
    }
    for (const char *at = text; *at;) {
        g_autofree char *token = g_strndup(at, token_length(at));
        at += strlen(token);
        bool is_own = at[strspn(at, BLANKS)] == '(' && takes_text(parser, token);
        passes_text |= is_own;
        g_autofree char *argument = variable_name_length(token) && !is_own ? take_argument(&at) : NULL;
        const char *word = respelled(token);
        int joiner = name_index(JOINERS, word);
        if (*token == '"' && !passes_text) {
            yarn_problem(parser, "strings are not supported: a variable is true, false or a whole number");
            break;
        }
        if (last[depth] != NONE && joiner > last[depth]) {
            yarn_problem(parser, "'%s' follows '%s'; add brackets to say which comes first", word,
                         JOINERS[last[depth]]);
            break;
        }
        if (argument) {
            append_call(parser, out, token, argument);
        } else if (joiner >= 0) {
            last[depth] = joiner;
            g_string_append_printf(out, word == token ? "%s" : " %s ", word);
        } else {
            g_string_append(out, word);
        }
        if (*token == '(' && depth < EXPRESSION_DEPTH) {
            last[++depth] = NONE;
        }
        depth -= *token == ')' && depth > 0;
    }
    return yarn_printf(parser, "%s", out->str);
}
