/* Reads `answers_to`, the key by which an object's file says which strikes it reacts to. */
#ifndef COMPILE_OBJECTS_ANSWERS_H
#define COMPILE_OBJECTS_ANSWERS_H

#include "compile/loader.h"

extern const Record ANSWERS_RECORD;

/* That record if the type takes the key, or else NULL. A property of the same name hides it. */
const Record *answers_record(const ObjectType *type);

/* The value of an ObjectDef's `answers`. */
uint32_t read_answers(Loader *loader, const Node *map, const ObjectType *type);

/* Likewise for the parts of an object. */
uint32_t add_answers_of_parts(Loader *loader, const ObjectDef *owner);

/* That of the Mention of each tag in an `answers_to`, whose `index` is the tag. */
extern const Field ANSWERED_TAG_FIELD;

#endif
