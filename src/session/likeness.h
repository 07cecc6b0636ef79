/* Tells whether an edit to a game has touched an object. */
#ifndef SESSION_LIKENESS_H
#define SESSION_LIKENESS_H

#include "stored/saves/save_fields.h"

/* An object's own definition with names in place of indices, so that it is the same bytes in two versions of a game
 * unless it was edited. Its look and the named events that it runs are no part of it. */
GBytes *object_likeness(Scope scope, const ObjectDef *def);

#endif
