/* Keys that the rest of their mapping leaves without effect. They load, so that games which have them still play. */
#ifndef COMPILE_IDLE_KEYS_H
#define COMPILE_IDLE_KEYS_H

#include "document/reader.h"

/* `why` finishes the sentence "it has no effect", as in "without 'path'". */
typedef void FoundIdleKey(Reader *reader, const Node *map, const char *key, const char *why);

/* Calls `found` for each key that would have no effect in the mapping, whether or not it is there. */
void find_idle_keys(Reader *reader, const Node *map, const char *what, const Record *record, FoundIdleKey *found);

#endif
