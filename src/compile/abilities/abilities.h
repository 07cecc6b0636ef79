/* Who has which abilities, and what players read about them. */
#ifndef COMPILE_ABILITIES_ABILITIES_H
#define COMPILE_ABILITIES_ABILITIES_H

#include "compile/loader.h"

extern const Record ABILITY_TEXT_RECORD;

/* Its Mentions say where scripts add abilities. */
extern const Field ABILITY_NAME_FIELD;

/* Reports a member whose abilities do not go together. */
void check_abilities(Loader *loader, const Node *node, uint32_t abilities);

/* Gives the scripts' abilities to the members that they name, once those have been read. */
void give_script_abilities(Loader *loader);

#endif
