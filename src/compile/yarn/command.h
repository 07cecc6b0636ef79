/* Our steps as commands. Their Fields say what the words mean, so a new step needs nothing here. */
#ifndef COMPILE_YARN_COMMAND_H
#define COMPILE_YARN_COMMAND_H

#include "compile/yarn/parser.h"

/* Reads the steps of a branch: the statements that are indented by more than `outer`. */
typedef GArray *ReadBranch(YarnParser *parser, int outer);

/* A command that is one of our steps, with the branches after it. */
void yarn_step(YarnParser *parser, const Statement *command, int outer, ReadBranch *read_branch, GArray *steps);

#endif
