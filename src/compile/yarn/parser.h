/* The state of the Yarn reader: the statements that it takes one by one, and the Nodes that it makes of them. */
#ifndef COMPILE_YARN_PARSER_H
#define COMPILE_YARN_PARSER_H

#include "compile/yarn/parsed.h"

#define BLANKS " \t"

/* A line of the file that is neither blank nor a comment. */
typedef struct Statement {
    const char *text; /* trimmed, and NULL past the last */
    const char *word; /* a command's first word, or "" */
    const char *rest; /* and what follows that, up to >> */
    uint32_t line;
    int indent;
    bool after_blank;
} Statement;

typedef struct YarnParser {
    Yarn *yarn;
    const Game *game;
    Problems *problems;
    const Statement *next;
    uint32_t line; /* of the statement taken last, which new Nodes and problems get */
    int depth;
    bool abandoned;
    const char *prefix; /* keeps the flags behind `once` and `visited` apart from other files' */
    const char *title;
    unsigned onces;
    GHashTable *asked; /* those of `visited` that the file reads, each with the title that it is about */
    GArray *flags;
} YarnParser;

/* Whether there is a next statement, indented by more than `outer`. */
bool yarn_continues(const YarnParser *parser, int outer);

/* Adds a problem if anything follows the command's word. */
void yarn_expect_nothing(YarnParser *parser, const Statement *command);

const Statement *yarn_take(YarnParser *parser);

/* Takes the next statement if it is this command, indented by more than `outer`. */
const Statement *yarn_accept(YarnParser *parser, const char *word, int outer);

/* Takes the command that ends what `opener` began. */
void yarn_close(YarnParser *parser, const Statement *opener, const char *word, int outer);

/* Lists and mappings are gathered in arrays from nodes_new, which list_of and map_of free. */
Node scalar_of(YarnParser *parser, const char *text);
GArray *nodes_new(void);
void nodes_add(GArray *nodes, Node node);
void nodes_put(YarnParser *parser, GArray *pairs, const char *key, Node value);
Node list_of(YarnParser *parser, GArray *items, uint32_t line);
Node map_of(YarnParser *parser, GArray *pairs, uint32_t line);
Node pair_of(YarnParser *parser, const char *key, Node value);

void yarn_problem(YarnParser *parser, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *yarn_printf(YarnParser *parser, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
