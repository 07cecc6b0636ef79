/* What one line of a Yarn file holds: indentation, a command or text, tags and a comment. */
#ifndef COMPILE_YARN_LINES_H
#define COMPILE_YARN_LINES_H

#include "compile/yarn/parser.h"

/* What a player reads, and what is written around it. */
typedef struct Speech {
    Node text, speaker;    /* the speaker's text is NULL if there is none */
    const char *condition; /* the inside of the << >> after it, or NULL */
} Speech;

/* Cuts up the text, which must outlast the Statements. */
GArray *yarn_statements(YarnParser *parser, char *text);

/* What follows `word` at the start of the text, or NULL if it starts otherwise. */
const char *after_word(const char *text, const char *word);

Speech yarn_speech(YarnParser *parser, const char *at, bool has_speaker);

#endif
