/* Who the name before a colon in a line of Yarn stands for. */
#ifndef COMPILE_SPEAKERS_H
#define COMPILE_SPEAKERS_H

#include "compile/loader.h"

/* Lets Yarn's lines name each of a list of members or objects. */
void declare_speakers(Table *speakers, Node list, bool members);

/* The actor that a name before a colon stands for. */
int32_t find_speaker(Loader *loader, const char *name);

#endif
