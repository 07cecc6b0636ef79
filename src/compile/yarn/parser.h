/* What the parts of the Yarn reader share. */
#ifndef COMPILE_YARN_PARSER_H
#define COMPILE_YARN_PARSER_H

#include "compile/yarn/yarn.h"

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

/* What a player reads, and what is written around it. */
typedef struct Speech {
    Node text, speaker;    /* the speaker's text is NULL if there is none */
    const char *condition; /* the inside of the << >> after it, or NULL */
} Speech;

/* tree.c. Lists and mappings are gathered in arrays from nodes_new, which list_of and map_of free. */

void yarn_problem(YarnParser *parser, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *yarn_printf(YarnParser *parser, const char *format, ...) G_GNUC_PRINTF(2, 3);
Node scalar_of(YarnParser *parser, const char *text);
GArray *nodes_new(void);
void nodes_add(GArray *nodes, Node node);
void nodes_put(YarnParser *parser, GArray *pairs, const char *key, Node value);
Node list_of(YarnParser *parser, GArray *items, uint32_t line);
Node map_of(YarnParser *parser, GArray *pairs, uint32_t line);
Node pair_of(YarnParser *parser, const char *key, Node value);

/* lines.c */

/* Cuts up the text, which must outlast the Statements. */
GArray *yarn_statements(YarnParser *parser, char *text);

/* What follows `word` at the start of the text, or NULL if it starts otherwise. */
const char *after_word(const char *text, const char *word);

Speech yarn_speech(YarnParser *parser, const char *at, bool has_speaker);

/* expression.c */

/* The same expression as ours spell it. */
const char *yarn_expression(YarnParser *parser, const char *text);

/* Adds the steps that count a visit to this node, if anything asks about it. */
void yarn_leave_node(YarnParser *parser, GArray *steps);

/* body.c */

const Statement *yarn_take(YarnParser *parser);

/* Takes the next statement if it is this command, indented by more than `outer`. */
const Statement *yarn_accept(YarnParser *parser, const char *word, int outer);

/* Takes the command that ends what `opener` began. */
void yarn_close(YarnParser *parser, const Statement *opener, const char *word, int outer);

/* The steps of the statements that are indented by more than `outer`, up to one that ends a block. */
GArray *yarn_block(YarnParser *parser, int outer);

/* command.c */

/* A command that is one of our steps, with the branches after it. */
void yarn_step(YarnParser *parser, const Statement *command, int outer, GArray *steps);

#endif
