/* The variables that scripts need once the game's items and enemies are known. */
#ifndef COMPILE_STATE_SCRIPT_STATE_H
#define COMPILE_STATE_SCRIPT_STATE_H

#include "compile/loader.h"

/* Declares the values of their tables and lists, and what has been studied. */
void declare_script_variables(Loader *loader);

/* For read_declarations: the steps of a trefoil.on_gain, which go before those of earlier ones. */
void read_gain_rule(Loader *loader, const Declaration *declaration, void *unused);

#endif
