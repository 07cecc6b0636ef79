/* The moves that have a name, and the skills that are based on them. */
#ifndef COMPILE_MOVES_H
#define COMPILE_MOVES_H

#include "compile/loader.h"

/* Those of the list, and then those of the game's C and scripts. Code joins the list's move of the same name. */
void declare_moves(Loader *loader, Node list);

/* Before anything that may be based on one. */
void read_moves(Loader *loader, Node list);

/* A Skill that is a mapping, the name of a move, or a mapping whose keys replace those of its `move`. */
void read_skill(Loader *loader, const Field *field, const Node *node, Skill *skill);

#endif
