#include "compile/yarn/body.h"

#include "compile/yarn/command.h"
#include "compile/yarn/expression.h"
#include "compile/yarn/lines.h"
#include "document/text.h"
#include "sim/script/steps.h"
#include "strings/line.h"

#include <string.h>

static const char *const CLOSERS[] = {"elseif", "else", "endif", "endonce", "on", "endon", "and", "endtogether", NULL};

/* When something may run, and the flag that then keeps it from running again. Either may be NULL. */
typedef struct Condition {
    const char *test, *once;
    const Statement *first; /* the one that has the `once` */
} Condition;

/* The caller counts the depth down again. */
static void descend(YarnParser *parser) {
    if (++parser->depth > YARN_MAX_DEPTH) {
        yarn_problem(parser, "options, branches and <<elseif>>s are nested more than %d deep", YARN_MAX_DEPTH);
        parser->abandoned = true;
    }
}

static Condition once_guard(YarnParser *parser, const char *rest) {
    Condition guard = {.once = yarn_printf(parser, "$once.%s%s.%u", parser->prefix, parser->title, ++parser->onces),
                       .first = parser->next - 1};
    const char *test = after_word(rest, "if");
    if (*rest && !test) {
        yarn_problem(parser, "only 'if' and a condition can follow 'once', not '%s'", rest);
    }
    guard.test = test ? yarn_printf(parser, "!%s and (%s)", guard.once, yarn_expression(parser, test))
                      : yarn_printf(parser, "!%s", guard.once);
    return guard;
}

static Condition line_guard(YarnParser *parser, const char *condition) {
    const char *test = condition ? after_word(condition, "if") : NULL;
    const char *once = condition ? after_word(condition, "once") : NULL;
    if (condition && !test && !once) {
        yarn_problem(parser, "only <<if>> or <<once>> can follow text; give <<%s>> a line of its own", condition);
    }
    return once ? once_guard(parser, once) : (Condition){.test = test ? yarn_expression(parser, test) : NULL};
}

static Node set_step(YarnParser *parser, const char *variable, const char *value) {
    return pair_of(parser, "set", pair_of(parser, variable, scalar_of(parser, value)));
}

static uint32_t checksum(const GString *text) {
    g_autofree char *digits = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, (gssize)text->len);
    digits[8] = '\0';
    return (uint32_t)g_ascii_strtoull(digits, NULL, 16);
}

/* Notes what a save knows the `once` by: all that has been read since it began. Saves hold these checksums, so the way
 * that they are made must not change. Returns whether there is a command in it. */
static bool describe_once(YarnParser *parser, Condition guard) {
    g_autoptr(GString) all = g_string_new(NULL);
    g_autoptr(GString) commands = g_string_new(NULL);
    for (const Statement *at = guard.first; at < parser->next; at++) {
        if (strcmp(at->word, "once") == 0 || strcmp(at->word, "endonce") == 0) {
            continue;
        }
        if (*at->word) {
            g_string_append_printf(commands, "%s %s\n", at->word, at->rest);
            continue;
        }
        const char *tag = strstr(at->text, "#line:");
        g_string_append_printf(all, "%.*s\n", (int)(tag ? strcspn(tag, BLANKS) : strlen(at->text)),
                               tag ? tag : at->text);
    }
    uint32_t whole = checksum(g_string_append(all, commands->str));
    const char *print = commands->len ? yarn_printf(parser, "%08x-%08x", whole, checksum(commands))
                                      : yarn_printf(parser, "%08x", whole);
    g_hash_table_insert(parser->yarn->onces, (void *)(guard.once + 1), (void *)print);
    return commands->len > 0;
}

/* Call it as soon as the steps have been read. */
static GArray *guarded(YarnParser *parser, Condition guard, GArray *steps) {
    if (guard.once) {
        Node mark = set_step(parser, guard.once, "true");
        g_array_prepend_val(steps, mark);
        /* One that has been done in full is no reason to undo an event that is then cut short; see once_spend. */
        if (describe_once(parser, guard)) {
            nodes_add(steps, mark);
        }
    }
    return steps;
}

static Node if_step(YarnParser *parser, Condition guard, GArray *then, GArray *otherwise, uint32_t line) {
    parser->line = line;
    GArray *pairs = nodes_new();
    nodes_put(parser, pairs, "if", scalar_of(parser, guard.test));
    nodes_put(parser, pairs, "then", list_of(parser, then, line));
    nodes_put(parser, pairs, "else", list_of(parser, otherwise, line));
    return map_of(parser, pairs, line);
}

static GArray *only(Node step) {
    GArray *steps = nodes_new();
    nodes_add(steps, step);
    return steps;
}

static GArray *read_else(YarnParser *parser, int outer) {
    const Statement *otherwise = yarn_accept(parser, "else", outer);
    if (!otherwise) {
        return nodes_new();
    }
    yarn_expect_nothing(parser, otherwise);
    return yarn_block(parser, outer);
}

static Node read_clause(YarnParser *parser, const Statement *clause, int outer) {
    Condition guard = {.test = yarn_expression(parser, clause->rest)};
    GArray *then = yarn_block(parser, outer);
    const Statement *next = yarn_accept(parser, "elseif", outer);
    if (!next) {
        return if_step(parser, guard, then, read_else(parser, outer), clause->line);
    }
    descend(parser);
    Node rest = read_clause(parser, next, outer);
    parser->depth--;
    return if_step(parser, guard, then, only(rest), clause->line);
}

static void read_if(YarnParser *parser, const Statement *command, int outer, GArray *steps) {
    nodes_add(steps, read_clause(parser, command, outer));
    yarn_close(parser, command, "endif", outer);
}

static void read_once(YarnParser *parser, const Statement *command, int outer, GArray *steps) {
    Condition guard = once_guard(parser, command->rest);
    GArray *then = guarded(parser, guard, yarn_block(parser, outer));
    nodes_add(steps, if_step(parser, guard, then, read_else(parser, outer), command->line));
    yarn_close(parser, command, "endonce", outer);
}

/* `$name to value`, `$name = value` or `$name += value`. Returns the value, or NULL after a problem. */
static const char *read_assignment(YarnParser *parser, const Statement *command, const char **variable) {
    const char *at = command->rest;
    size_t length = *at == '$' ? variable_name_length(at + 1) : 0;
    *variable = yarn_printf(parser, "%.*s", (int)length + 1, at);
    at = length ? at + length + 1 + strspn(at + length + 1, BLANKS) : "";
    if (*at && strchr("+-*/%", *at) && at[1] == '=') {
        return yarn_printf(parser, "%s %c (%s)", *variable, *at,
                           yarn_expression(parser, at + 2 + strspn(at + 2, BLANKS)));
    }
    const char *value = *at == '=' ? at + 1 + strspn(at + 1, BLANKS) : after_word(at, "to");
    if (!value) {
        yarn_problem(parser, "expected a variable and its value, as in <<%s $door_open = true>>", command->word);
    }
    return value ? yarn_expression(parser, value) : NULL;
}

static void read_declare(YarnParser *parser, const Statement *command) {
    const char *variable = NULL;
    const char *value = read_assignment(parser, command, &variable);
    if (!value || !*value) {
        return;
    }
    size_t length = strcspn(value, BLANKS);
    const char *more = value + length + strspn(value + length, BLANKS);
    const char *type = after_word(more, "as");
    Node initial = scalar_of(parser, yarn_printf(parser, "%.*s", (int)length, value));
    bool truth = false;
    double number = 0;
    if (type && g_ascii_strcasecmp(type, "number") != 0 && g_ascii_strcasecmp(type, "bool") != 0) {
        yarn_problem(parser, "the type '%s' is not supported: a variable is a number or a bool", type);
    } else if ((*more && !type) || (!node_bool(&initial, &truth) && !node_number(&initial, &number))) {
        yarn_problem(parser, "smart variables are not supported: declare true, false or a whole number");
    }
    nodes_put(parser, parser->flags, variable, initial);
}

static void read_wait(YarnParser *parser, const Statement *command, GArray *steps) {
    double seconds = 0;
    const char *end = *command->rest == '{' ? yarn_braces_end(command->rest) : "";
    if (*end && !end[1]) {
        g_autofree char *inside = g_strndup(command->rest + 1, (gsize)(end - command->rest - 1));
        const char *ticks = yarn_printf(parser, "(%s) * %d", yarn_expression(parser, inside), TICKS_PER_SECOND);
        nodes_add(steps, pair_of(parser, "wait", scalar_of(parser, ticks)));
        return;
    }
    if (!text_number(command->rest, &seconds) || seconds < 0 || seconds * TICKS_PER_SECOND > STEP_TICKS_MAX) {
        yarn_problem(parser, "<<wait>> takes seconds from 0 to %d, such as 0.5, not '%s'",
                     STEP_TICKS_MAX / TICKS_PER_SECOND, command->rest);
        return;
    }
    nodes_add(steps, pair_of(parser, "wait",
                             scalar_of(parser, yarn_printf(parser, "%ld", lround(seconds * TICKS_PER_SECOND)))));
}

static void read_jump(YarnParser *parser, const Statement *command, GArray *steps) {
    bool returns = strcmp(command->word, "detour") == 0;
    if (!*command->rest || strchr(command->rest, '{')) {
        yarn_problem(parser, "<<%s>> takes a node's title; an expression there is not supported", command->word);
    }
    if (!returns) {
        yarn_leave_node(parser, steps);
    }
    nodes_add(steps, pair_of(parser, returns ? "run" : "goto", scalar_of(parser, command->rest)));
}

static void read_command(YarnParser *parser, const Statement *command, int outer, GArray *steps) {
    enum { IF, ONCE, SET, DECLARE, WAIT, JUMP, DETOUR, RETURN, STOP, ENUM, CASE, ENDENUM, CALL, LOCAL };
    static const char *const NAMES[] = {"if",   "once", "set",  "declare", "wait", "jump",  "detour", "return",
                                        "stop", "enum", "case", "endenum", "call", "local", NULL};
    const char *variable = NULL;
    const char *value = NULL;
    switch (name_index(NAMES, command->word)) {
    case IF:
        read_if(parser, command, outer, steps);
        break;
    case ONCE:
        read_once(parser, command, outer, steps);
        break;
    case SET:
        value = read_assignment(parser, command, &variable);
        nodes_add(steps, set_step(parser, variable, value ? value : ""));
        break;
    case DECLARE:
        read_declare(parser, command);
        break;
    case WAIT:
        read_wait(parser, command, steps);
        break;
    case JUMP:
    case DETOUR:
        read_jump(parser, command, steps);
        break;
    case RETURN:
    case STOP:
        yarn_expect_nothing(parser, command);
        yarn_leave_node(parser, steps);
        nodes_add(steps, pair_of(parser, command->word, scalar_of(parser, "true")));
        break;
    case NONE:
        yarn_step(parser, command, outer, yarn_block, steps);
        break;
    default:
        yarn_problem(parser, "<<%s>> is not supported", command->word);
    }
}

static GArray *speech_pairs(YarnParser *parser, const char *key, const Speech *speech) {
    GArray *pairs = nodes_new();
    nodes_put(parser, pairs, key, speech->text);
    if (speech->speaker.text) {
        nodes_put(parser, pairs, "speaker", speech->speaker);
    }
    return pairs;
}

static Node say_step(YarnParser *parser, const Speech *speech) {
    return map_of(parser, speech_pairs(parser, "say", speech), speech->text.line);
}

static bool at_option(const YarnParser *parser, int outer) {
    return yarn_continues(parser, outer) && g_str_has_prefix(parser->next->text, "->");
}

/* Returns its condition, or NULL. */
static const char *read_option(YarnParser *parser, GArray *options) {
    const Statement *arrow = yarn_take(parser);
    Speech speech = yarn_speech(parser, arrow->text + 2, false);
    Condition guard = line_guard(parser, speech.condition);
    GArray *pairs = speech_pairs(parser, "option", &speech);
    if (guard.test) {
        nodes_put(parser, pairs, "when", scalar_of(parser, guard.test));
    }
    nodes_put(parser, pairs, "then",
              list_of(parser, guarded(parser, guard, yarn_block(parser, arrow->indent)), arrow->line));
    nodes_add(options, map_of(parser, pairs, arrow->line));
    return guard.test;
}

/* `prompt` may be NULL. A blank line ends the group. */
static Node read_options(YarnParser *parser, const Speech *prompt, int outer) {
    uint32_t line = parser->next->line;
    GArray *options = nodes_new();
    g_autoptr(GString) any = g_string_new(NULL);
    bool always = false;
    do {
        const char *test = read_option(parser, options);
        always |= !test;
        g_string_append_printf(any, "%s(%s)", any->len ? " or " : "", test ? test : "");
    } while (at_option(parser, outer) && !parser->next->after_blank);
    GArray *pairs = prompt ? speech_pairs(parser, "prompt", prompt) : nodes_new();
    nodes_put(parser, pairs, "choose", list_of(parser, options, line));
    Node choose = map_of(parser, pairs, line);
    /* With nothing on offer there is no prompt, but the line must still be said. */
    return always || !prompt
               ? choose
               : if_step(parser, (Condition){.test = any->str}, only(choose), only(say_step(parser, prompt)), line);
}

static Node read_speech(YarnParser *parser, const Statement *statement, int outer) {
    Speech speech = yarn_speech(parser, statement->text, true);
    Condition guard = line_guard(parser, speech.condition);
    if (!*speech.text.text && !strpbrk(statement->text, "[{")) {
        yarn_problem(parser, "the line has no text; a plain colon is \\: and a plain # is \\#");
    }
    if (guard.test) {
        return if_step(parser, guard, guarded(parser, guard, only(say_step(parser, &speech))), nodes_new(),
                       statement->line);
    }
    return at_option(parser, outer) ? read_options(parser, &speech, outer) : say_step(parser, &speech);
}

GArray *yarn_block(YarnParser *parser, int outer) {
    GArray *steps = nodes_new();
    descend(parser);
    while (yarn_continues(parser, outer) && name_index(CLOSERS, parser->next->word) < 0) {
        if (at_option(parser, outer)) {
            nodes_add(steps, read_options(parser, NULL, outer));
            continue;
        }
        const Statement *statement = yarn_take(parser);
        if (*statement->word) {
            read_command(parser, statement, outer, steps);
        } else if (g_str_has_prefix(statement->text, "=>")) {
            yarn_problem(parser, "line groups (=>) are not supported; choose a line with <<if>>");
        } else if (strcmp(statement->text, "---") == 0) {
            yarn_problem(parser, "a node begins here, but the one before it has not ended with ===");
        } else if (*statement->text != '<' || statement->text[1] != '<') {
            nodes_add(steps, read_speech(parser, statement, outer));
        }
    }
    parser->depth--;
    return steps;
}
