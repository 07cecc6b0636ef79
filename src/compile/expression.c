#include "compile/expression.h"

#include "compile/battle/tags.h"
#include "compile/variables.h"
#include "strings/line.h"

#include <string.h>

/* How tightly an operator binds. */
typedef enum Level {
    LEVEL_OR,
    LEVEL_XOR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARE,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_SIGN,
} Level;

typedef struct Operator {
    const char *text;
    OpCode code;
    Level level;
} Operator;

static const Operator PREFIXES[] = {
    {"not", OP_NOT, LEVEL_NOT},
    {"!", OP_NOT, LEVEL_SIGN},
    {"-", OP_NEGATE, LEVEL_SIGN},
    {0},
};

/* One that starts with another comes before it. */
static const Operator INFIXES[] = {
    {"or", OP_OR, LEVEL_OR},
    {"||", OP_OR, LEVEL_OR},
    {"xor", OP_XOR, LEVEL_XOR},
    {"and", OP_AND, LEVEL_AND},
    {"&&", OP_AND, LEVEL_AND},
    {"==", OP_EQUAL, LEVEL_COMPARE},
    {"!=", OP_UNEQUAL, LEVEL_COMPARE},
    {"<=", OP_AT_MOST, LEVEL_COMPARE},
    {"<", OP_LESS, LEVEL_COMPARE},
    {">=", OP_AT_LEAST, LEVEL_COMPARE},
    {">", OP_MORE, LEVEL_COMPARE},
    {"+", OP_ADD, LEVEL_SUM},
    {"-", OP_SUBTRACT, LEVEL_SUM},
    {"*", OP_MULTIPLY, LEVEL_PRODUCT},
    {"/", OP_DIVIDE, LEVEL_PRODUCT},
    {"%", OP_REMAINDER, LEVEL_PRODUCT},
    {0},
};

/* In the order of their OpCodes. */
static const char *const FUNCTIONS[] = {
    "item",   "ability",       "member",    "benched", "leader",  "rock_near", "level",
    "turn",   "foes",          "health",    "hp",      "max_hp",  "attack",    "defence",
    "stacks", "place",         "is_enemy",  "score",   "blocked", "target_hp", "target_max_hp",
    "status", "target_status", "target_is", "min",     "max",     "random",    NULL};
_Static_assert(COUNT(FUNCTIONS) == OP_NOT - OP_ITEM + 4, "those that push a value come first, and then three more");

typedef struct Compiler {
    Loader *loader;
    const Node *node;
    const char *at;
    GArray *ops;
    int nesting;
    bool in_amount;
    guint truth_end; /* how many ops there were after the last `true` or `false` */
} Compiler;

static void put(Compiler *compiler, OpCode code, int32_t operand) {
    Op op = {(int32_t)code, operand};
    g_array_append_val(compiler->ops, op);
}

static const char *rest(Compiler *compiler) {
    return compiler->at += strspn(compiler->at, " \t\n");
}

static bool expected(Compiler *compiler, const char *what) {
    Reader *reader = &compiler->loader->reader;
    if (*rest(compiler)) {
        reader_problem(reader, compiler->node, "in '%s': expected %s at '%s'", compiler->node->text, what,
                       compiler->at);
    } else {
        reader_problem(reader, compiler->node, "in '%s': expected %s at the end", compiler->node->text, what);
    }
    return false;
}

static const Operator *peek(Compiler *compiler, const Operator *operators) {
    const char *at = rest(compiler);
    size_t word = variable_name_length(at);
    for (const Operator *candidate = operators; candidate->text; candidate++) {
        size_t length = strlen(candidate->text);
        if (strncmp(at, candidate->text, length) == 0 && (!word || word == length)) {
            return candidate;
        }
    }
    return NULL;
}

static bool take(Compiler *compiler, char sign) {
    bool found = *rest(compiler) == sign;
    compiler->at += found;
    return found;
}

static bool compile_number(Compiler *compiler) {
    char *end = NULL;
    guint64 number = g_ascii_strtoull(compiler->at, &end, 10);
    if (number > INT32_MAX || *end == '.') {
        return expected(compiler, "a whole number up to 2147483647");
    }
    compiler->at = end;
    put(compiler, OP_NUMBER, (int32_t)number);
    return true;
}

static bool compile(Compiler *compiler, Level loosest);

static bool may_nest(Compiler *compiler) {
    if (compiler->nesting + 1 >= EXPRESSION_DEPTH) {
        reader_problem(&compiler->loader->reader, compiler->node, "the expression is nested more than %d deep",
                       EXPRESSION_DEPTH - 1);
        return false;
    }
    return true;
}

/* At a quotation mark of either kind. A backslash keeps that mark or another backslash. */
static bool compile_text(Compiler *compiler) {
    g_autoptr(GString) text = g_string_new(NULL);
    char quote = *compiler->at++;
    for (; *compiler->at && *compiler->at != quote; compiler->at++) {
        compiler->at += *compiler->at == '\\' && (compiler->at[1] == quote || compiler->at[1] == '\\');
        g_string_append_c(text, *compiler->at);
    }
    put(compiler, OP_TEXT, (int32_t)reader_add_text(&compiler->loader->reader, text->str));
    return take(compiler, quote) || expected(compiler, "a closing quotation mark");
}

/* Each argument stays on evaluate's stack while the next is worked out, so it counts as a level of nesting. */
static bool compile_arguments(Compiler *compiler, int32_t function) {
    int32_t count = 0;
    uint32_t texts = 0;
    for (; !take(compiler, ')'); count++) {
        if (count > 0 && (count == FUNCTION_ARGUMENTS_MAX || !take(compiler, ','))) {
            return expected(compiler, count == FUNCTION_ARGUMENTS_MAX ? "')'" : "',' or ')'");
        }
        compiler->nesting += count;
        bool is_text = *rest(compiler) == '"' || *compiler->at == '\'';
        texts |= (uint32_t)is_text << (uint32_t)count;
        if (!(is_text ? may_nest(compiler) && compile_text(compiler) : compile(compiler, LEVEL_OR))) {
            return false;
        }
        compiler->nesting -= count;
    }
    put(compiler, OP_CALL, call_operand(function, count, texts));
    return true;
}

static bool compile_pair(Compiler *compiler, OpCode code) {
    if (code == OP_RANDOM && !compiler->in_amount && !compiler->loader->draws) {
        reader_problem(&compiler->loader->reader, compiler->node,
                       "in '%s': random() is only for what is worked out once, and this is looked at again and again; "
                       "draw the number first, as in {set: {roll: 'random(1, 6)'}}, and use 'roll' here",
                       compiler->node->text);
        return false;
    }
    if (!compile(compiler, LEVEL_OR) || !(take(compiler, ',') || expected(compiler, "','"))) {
        return false;
    }
    compiler->nesting++;
    if (!compile(compiler, LEVEL_OR)) {
        return false;
    }
    compiler->nesting--;
    put(compiler, code, 0);
    return take(compiler, ')') || expected(compiler, "')'");
}

/* After the opening bracket. A game's own function hides a built-in one, so that a later release may add any. */
static bool compile_call(Compiler *compiler, const char *name) {
    Loader *loader = compiler->loader;
    Reader *reader = &loader->reader;
    Node word = {.line = compiler->node->line, .quoted = true, .text = name};
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
    for (const FunctionType *type; (type = extension_type(&loader->game, EXTENSION_FUNCTION, names->len));) {
        g_ptr_array_add(names, (void *)type->name);
    }
    int32_t own = (int32_t)names->len;
    for (const char *const *built_in = FUNCTIONS; *built_in; built_in++) {
        g_ptr_array_add(names, (void *)*built_in);
    }
    int32_t function = read_choice(reader, &word, "function", (const char *const *)names->pdata);
    if (function < own) {
        return function != NONE && compile_arguments(compiler, function);
    }
    OpCode code = (OpCode)(OP_ITEM + function - own);
    if (code >= OP_NOT) {
        return compile_pair(compiler, (OpCode)(OP_MIN + code - OP_NOT));
    }
    size_t length = code >= OP_ROCK_NEAR && code < OP_STATUS ? 0 : strcspn(compiler->at, ")");
    g_autofree char *argument = g_strndup(compiler->at, length);
    compiler->at += length;
    if (!take(compiler, ')')) {
        return expected(compiler, "')'");
    }
    word.text = g_strstrip(argument);
    int32_t operand = 0;
    loader->game.reads_nearness |= code == OP_ROCK_NEAR;
    loader->game.reads_leader |= code == OP_LEADER || code == OP_BENCHED;
    if (code == OP_ABILITY) {
        AbilityNames abilities = ability_names(&loader->game);
        operand = read_choice(reader, &word, "ability", abilities.items);
    } else if (code == OP_TARGET_IS) {
        operand = tag_declare(loader, &word, word.text, false);
    } else if (code >= OP_STATUS) {
        operand = table_refer(&loader->statuses, reader, &word, word.text);
    } else if (code < OP_ROCK_NEAR) {
        operand = table_refer(code == OP_ITEM ? &loader->items : &loader->members, reader, &word, word.text);
    }
    if (code == OP_ITEM && operand != NONE) {
        TABLE_ROW(&loader->items, Item, operand)->read = true;
    }
    put(compiler, code, operand);
    return true;
}

static bool compile_name(Compiler *compiler) {
    bool variable = take(compiler, '$');
    size_t length = variable_name_length(compiler->at);
    if (!length || (!variable && peek(compiler, INFIXES))) {
        return expected(compiler, "a name or a number");
    }
    g_autofree char *name = g_strndup(compiler->at, length);
    compiler->at += length;
    if (!variable && take(compiler, '(')) {
        return compile_call(compiler, name);
    }
    int32_t object = variable ? NONE : mention_object(compiler->loader, name);
    bool truth = g_ascii_strcasecmp(name, "true") == 0;
    if (object != NONE) {
        put(compiler, OP_OBJECT, object);
    } else if (!variable && (truth || g_ascii_strcasecmp(name, "false") == 0)) {
        put(compiler, OP_NUMBER, truth);
        compiler->truth_end = compiler->ops->len;
    } else {
        put(compiler, OP_VARIABLE, variable_read(compiler->loader, compiler->node, name));
    }
    return true;
}

static bool gives_truth(Op op) {
    for (const Operator *infix = INFIXES; infix->text; infix++) {
        if ((int32_t)infix->code == op.code) {
            return infix->level <= LEVEL_COMPARE;
        }
    }
    return op.code == OP_NOT || op.code == OP_OBJECT;
}

typedef struct Operand {
    int32_t variable; /* or NONE if it is anything else */
    bool is_truth;
} Operand;

static Operand last_operand(const Compiler *compiler) {
    Op last = g_array_index(compiler->ops, Op, compiler->ops->len - 1);
    return (Operand){last.code == OP_VARIABLE ? last.operand : NONE,
                     compiler->truth_end == compiler->ops->len || gives_truth(last)};
}

/* Sums and comparisons use variables as numbers, except to ask whether one equals a truth value. */
static void note_numbers(Loader *loader, const Operator *infix, Operand left, Operand right) {
    bool equality = infix->code == OP_EQUAL || infix->code == OP_UNEQUAL;
    if (infix->level >= LEVEL_COMPARE && !(equality && (left.is_truth || right.is_truth))) {
        variable_counts(loader, left.variable);
        variable_counts(loader, right.variable);
    }
}

static bool compile_operand(Compiler *compiler) {
    const Operator *prefix = peek(compiler, PREFIXES);
    if (prefix) {
        compiler->at += strlen(prefix->text);
        bool fine = compile(compiler, prefix->level);
        put(compiler, prefix->code, 0);
        return fine;
    }
    if (take(compiler, '(')) {
        return compile(compiler, LEVEL_OR) && (take(compiler, ')') || expected(compiler, "')'"));
    }
    return g_ascii_isdigit(*compiler->at) ? compile_number(compiler) : compile_name(compiler);
}

/* Each level of nesting holds at most one value, and a list holds one more, so this also bounds evaluate's stack. */
static bool compile(Compiler *compiler, Level loosest) {
    if (!may_nest(compiler)) {
        return false;
    }
    compiler->nesting++;
    if (!compile_operand(compiler)) {
        return false;
    }
    bool compared = false;
    for (const Operator *infix; (infix = peek(compiler, INFIXES)) && infix->level >= loosest;) {
        if (compared && infix->level == LEVEL_COMPARE) {
            return expected(compiler, "'and' between two comparisons");
        }
        compared = infix->level == LEVEL_COMPARE;
        compiler->at += strlen(infix->text);
        Operand left = last_operand(compiler);
        if (!compile(compiler, infix->level + 1)) {
            return false;
        }
        note_numbers(compiler->loader, infix, left, last_operand(compiler));
        put(compiler, infix->code, 0);
    }
    compiler->nesting--;
    return true;
}

static void compile_term(Loader *loader, const Node *node, const char *key, GArray *ops, bool in_amount) {
    Compiler compiler = {.loader = loader, .node = node, .ops = ops, .in_amount = in_amount};
    compiler.at = read_scalar(&loader->reader, node, key, "a name or an expression");
    if (!compiler.at) {
        return;
    }
    int32_t object = mention_object(loader, node->text);
    if (object != NONE) {
        put(&compiler, OP_OBJECT, object);
    } else if (compile(&compiler, LEVEL_OR) && *rest(&compiler)) {
        expected(&compiler, "an operator such as 'and' or '=='");
    }
}

Expression read_expression(Loader *loader, const Node *node, const char *key) {
    g_autoptr(GArray) ops = g_array_new(false, false, sizeof(Op));
    Node list = node_as_list(node);
    for (uint32_t i = 0; i < list.count; i++) {
        compile_term(loader, &list.items[i], key, ops, false);
        if (i > 0) {
            g_array_append_val(ops, ((Op){OP_AND, 0}));
        }
    }
    return reader_add_array(&loader->reader, ops);
}

Expression read_amount_expression(Loader *loader, const Node *node, const char *key) {
    g_autoptr(GArray) ops = g_array_new(false, false, sizeof(Op));
    compile_term(loader, node, key, ops, true);
    if (ops->len == 1 && g_array_index(ops, Op, 0).code == OP_VARIABLE) {
        variable_counts(loader, g_array_index(ops, Op, 0).operand);
    }
    return reader_add_array(&loader->reader, ops);
}

Expression read_step_amount(Loader *loader, const Node *node, const char *key) {
    g_autoptr(GArray) ops = g_array_new(false, false, sizeof(Op));
    compile_term(loader, node, key, ops, false);
    if (ops->len == 1 && g_array_index(ops, Op, 0).code == OP_VARIABLE) {
        variable_counts(loader, g_array_index(ops, Op, 0).operand);
    }
    return reader_add_array(&loader->reader, ops);
}

bool expression_tests(Loader *loader, Expression expression) {
    return expression.count &&
           gives_truth(((const Op *)reader_at(&loader->reader, expression.offset))[expression.count - 1]);
}

Text read_worked_out(Loader *loader, const Node *node, const char *key) {
    size_t braces = *node->text == '{';
    g_autofree char *source = g_strndup(node->text + braces, strlen(node->text) - 2 * braces);
    Node inner = *node;
    inner.text = g_strstrip(source);
    Expression expression = read_expression(loader, &inner, key);
    bool truth = node_bool(&inner, &(bool){false}) || expression_tests(loader, expression);
    g_autoptr(GString) both = g_string_new_len((const char *)&expression, sizeof expression);
    g_string_append_printf(both, "%c%s", truth ? WORKED_OUT_TRUTH : WORKED_OUT_NUMBER, source);
    return reader_add(&loader->reader, both->str, both->len + 1) + (Text)sizeof expression;
}
