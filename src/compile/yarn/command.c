#include "compile/yarn/command.h"

#include "compile/yarn/expression.h"
#include "document/reader.h"
#include "document/text.h"
#include "sim/script/script.h"

#include <string.h>

/* `value` or `key=value`. */
typedef struct CommandWord {
    const char *key, *value;
    bool quoted;
    bool braced; /* it is an expression, and `value` is what the braces had */
} CommandWord;

static void refuse_expression(YarnParser *parser, const char *text) {
    yarn_problem(parser,
                 "an expression is not supported here: '%s'; it can be the whole of an amount or a condition, or the "
                 "first value of a script's step",
                 text);
}

/* A comma joins what is on both sides of it, even across spaces. */
static const char *read_word(YarnParser *parser, const char *at, CommandWord *word) {
    size_t key = strspn(at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
    if (key && at[key] == '=') {
        word->key = yarn_printf(parser, "%.*s", (int)key, at);
        at += key + 1;
    }
    if (*at == '{') {
        const char *end = yarn_braces_end(at);
        if (!*end) {
            yarn_problem(parser, "this { has no }");
        }
        g_autofree char *inside = g_strndup(at + 1, (gsize)(end - at - 1));
        word->value = yarn_printf(parser, "%s", g_strstrip(inside));
        word->braced = true;
        return *end ? end + 1 + strspn(end + 1, BLANKS) : end;
    }
    g_autoptr(GString) value = g_string_new(NULL);
    for (bool inside = false; *at && (inside || !strchr(BLANKS, *at)); at++) {
        if (*at == '"') {
            inside = !inside;
            word->quoted = true;
            continue;
        }
        at += inside && *at == '\\' && (at[1] == '"' || at[1] == '\\');
        g_string_append_c(value, *at);
        at += !inside && *at == ',' ? strspn(at + 1, BLANKS) : 0;
    }
    if (!word->quoted && strchr(value->str, '{')) {
        refuse_expression(parser, value->str);
    }
    word->value = yarn_printf(parser, "%s", value->str);
    return at + strspn(at, BLANKS);
}

static GArray *read_words(YarnParser *parser, const char *at) {
    GArray *words = g_array_new(true, true, sizeof(CommandWord));
    while (*at && words->len < YARN_MAX_WORDS) {
        CommandWord word = {0};
        at = read_word(parser, at, &word);
        g_array_append_val(words, word);
    }
    if (*at) {
        yarn_problem(parser, "a command takes at most %d values", YARN_MAX_WORDS);
    }
    return words;
}

static void add_parts(YarnParser *parser, const CommandWord *word, GArray *items) {
    if (word->braced) {
        refuse_expression(parser, word->value);
    }
    g_autofree char *copy = g_strdup(word->value);
    char *rest = copy;
    for (char *part; (part = text_next_part(&rest, word->quoted ? "" : ","));) {
        nodes_add(items, scalar_of(parser, part));
    }
}

/* `field` may be NULL. */
static Node value_of(YarnParser *parser, const Field *field, const CommandWord *word) {
    if (field && (field->type == FIELD_EXPRESSION || (field->type == FIELD_AMOUNT && word->braced))) {
        return scalar_of(parser, yarn_expression(parser, word->value));
    }
    if (word->braced) {
        refuse_expression(parser, word->value);
    }
    if (field && (field->type == FIELD_STEPS || field->type == FIELD_THREAD)) {
        yarn_problem(parser, "'%s' takes steps, so put them after <<on %s>>", field->name, field->name);
    }
    if (field && field->literal) {
        Node node = scalar_of(parser, word->value);
        node.quoted = word->quoted;
        return node;
    }
    if (word->quoted || word->braced || !strchr(word->value, ',')) {
        return scalar_of(parser, word->value);
    }
    GArray *items = nodes_new();
    add_parts(parser, word, items);
    return list_of(parser, items, parser->line);
}

static void put_once(YarnParser *parser, GArray *pairs, const char *key, Node value) {
    for (guint i = 0; i < pairs->len; i += 2) {
        if (strcmp(g_array_index(pairs, Node, i).text, key) == 0) {
            parser->line = value.line;
            yarn_problem(parser, "'%s' is repeated", key);
            return;
        }
    }
    nodes_put(parser, pairs, key, value);
}

/* Takes the `key=value`s that come next. Those of `step` go to its pairs, and the others to `pairs`. */
static const CommandWord *read_keys(YarnParser *parser, const CommandWord *word, const Record *own, GArray *pairs,
                                    const Record *step, GArray *step_pairs) {
    for (; word->value && word->key; word++) {
        const Field *field = own ? record_field(own, word->key) : NULL;
        const Field *outer = field ? NULL : record_field(step, word->key);
        put_once(parser, outer ? step_pairs : pairs, word->key, value_of(parser, outer ? outer : field, word));
    }
    return word;
}

/* A mapping whose first key may go unsaid, as a command's `type` and a shop's `item` do. */
static Node read_mapping(YarnParser *parser, const CommandWord **word, const Field *field, const Record *step,
                         GArray *pairs) {
    GArray *own = nodes_new();
    if ((*word)->value && !(*word)->key) {
        nodes_put(parser, own, field->record ? field->record->fields[0].name : "type", value_of(parser, NULL, *word));
        ++*word;
    }
    *word = read_keys(parser, *word, field->record, own, step, pairs);
    return map_of(parser, own, parser->line);
}

/* The value of the key that names the step. */
static Node read_subject(YarnParser *parser, const CommandWord **word, const Field *field, const Record *step,
                         GArray *pairs) {
    bool mapping = field->type == FIELD_RECORD || field->type == FIELD_COMMAND;
    if (field->list || field->type == FIELD_SET || field->type == FIELD_VEC3) {
        GArray *items = nodes_new();
        while ((*word)->value && !(*word)->key) {
            if (mapping) {
                nodes_add(items, read_mapping(parser, word, field, step, pairs));
            } else {
                add_parts(parser, (*word)++, items);
            }
        }
        return list_of(parser, items, parser->line);
    }
    if (mapping) {
        return read_mapping(parser, word, field, step, pairs);
    }
    if ((*word)->value && !(*word)->key) {
        return value_of(parser, field, (*word)++);
    }
    if (field->type != FIELD_BOOL && field->type != FIELD_EXPRESSION && !field->literal) {
        yarn_problem(parser, "<<%s>> needs a value after its name", field->name);
    }
    Node yes = scalar_of(parser, "true");
    yes.quoted = !field->literal;
    return yes;
}

static void expect_end(YarnParser *parser, const CommandWord *word) {
    if (word->value) {
        yarn_problem(parser, "'%s' is one value too many; write key=value, and put text with spaces in quotes",
                     word->value);
    }
}

/* The first of a record's keys that takes steps, itself or in its entries. */
static const Field *first_branch(const Record *record) {
    EACH_FIELD (field, record) {
        if (field->type == FIELD_STEPS || field->type == FIELD_THREAD ||
            (field->record && first_branch(field->record))) {
            return field;
        }
    }
    return NULL;
}

/* `<<on won>>` gives steps to a key, and `<<on triggers when=...>>` adds an entry with steps to a list. */
static void read_branches(YarnParser *parser, const Record *step, int outer, ReadBranch *read_branch, GArray *pairs) {
    const Statement *first = NULL;
    const Field *listed = NULL;
    GArray *entries = nodes_new();
    for (const Statement *on; (on = yarn_accept(parser, "on", outer));) {
        first = first ? first : on;
        g_autoptr(GArray) words = read_words(parser, on->rest);
        const CommandWord *word = &g_array_index(words, CommandWord, 0);
        const char *name = word->value ? word++->value : "";
        const Field *field = record_field(step, name);
        const Field *inner = field && field->list && field->record ? first_branch(field->record) : NULL;
        if (inner && (!listed || listed == field)) {
            listed = field;
            GArray *entry = nodes_new();
            expect_end(parser, read_keys(parser, word, field->record, entry, field->record, entry));
            put_once(parser, entry, inner->name, list_of(parser, read_branch(parser, outer), on->line));
            nodes_add(entries, map_of(parser, entry, on->line));
            continue;
        }
        expect_end(parser, word);
        Node steps = list_of(parser, read_branch(parser, outer), on->line);
        if (field && (field->type == FIELD_STEPS || field->type == FIELD_THREAD)) {
            put_once(parser, pairs, name, steps);
        } else {
            parser->line = on->line;
            yarn_problem(parser, "<<%s>> has no branch called '%s'", step->fields[0].name, name);
        }
    }
    Node list = list_of(parser, entries, parser->line);
    if (listed) {
        put_once(parser, pairs, listed->name, list);
    }
    if (first) {
        yarn_close(parser, first, "endon", outer);
    }
}

static Node read_together(YarnParser *parser, const Statement *command, int outer, ReadBranch *read_branch) {
    if (*command->rest) {
        yarn_problem(parser, "<<together>> takes its steps on the lines below it");
    }
    GArray *lists = nodes_new();
    do {
        nodes_add(lists, list_of(parser, read_branch(parser, outer), command->line));
    } while (yarn_accept(parser, "and", outer));
    yarn_close(parser, command, "endtogether", outer);
    return pair_of(parser, "together", list_of(parser, lists, command->line));
}

static const Record *find_step(YarnParser *parser, const char *name) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
    for (const StepType *type; (type = step_type(parser->game, (int32_t)names->len));) {
        if (strcmp(type->args.fields[0].name, name) == 0 && step_type_has_name(parser->game, (int32_t)names->len)) {
            return &type->args;
        }
        g_ptr_array_add(names, (void *)type->args.fields[0].name);
    }
    static const char *const OWN[] = {"jump", "detour", "declare", "once", "elseif", "else", "endif", "endonce"};
    for (size_t i = 0; i < COUNT(OWN); i++) {
        g_ptr_array_add(names, (void *)OWN[i]);
    }
    problem_unknown(parser->problems, parser->yarn->document->name, parser->line, "command", name,
                    (const char *const *)names->pdata);
    return NULL;
}

/* A value that a script's step works out. It keeps its braces, for the reader to know it by. */
static Node worked_value(YarnParser *parser, const CommandWord *word) {
    Node node = scalar_of(parser, yarn_printf(parser, "{%s}", yarn_expression(parser, word->value)));
    node.quoted = false;
    return node;
}

void yarn_step(YarnParser *parser, const Statement *command, int outer, ReadBranch *read_branch, GArray *steps) {
    if (strcmp(command->word, "together") == 0) {
        nodes_add(steps, read_together(parser, command, outer, read_branch));
        return;
    }
    const Record *step = find_step(parser, command->word);
    if (!step) {
        return;
    }
    const Field *subject = record_field(step, command->word);
    subject = subject ? subject : step->fields;
    GArray *pairs = nodes_new();
    g_autoptr(GArray) words = read_words(parser, command->rest);
    const CommandWord *word = &g_array_index(words, CommandWord, 0);
    if (subject->literal && word->braced && !word->key) {
        put_once(parser, pairs, command->word, worked_value(parser, word++));
    } else {
        put_once(parser, pairs, command->word, read_subject(parser, &word, subject, step, pairs));
    }
    expect_end(parser, read_keys(parser, word, NULL, pairs, step, pairs));
    if (first_branch(step)) {
        read_branches(parser, step, outer, read_branch, pairs);
    }
    nodes_add(steps, map_of(parser, pairs, command->line));
}
