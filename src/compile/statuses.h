/* Reads statuses, and the keys of anything else that name statuses or tags. */
#ifndef COMPILE_STATUSES_H
#define COMPILE_STATUSES_H

#include "compile/battle/tags.h"

void statuses_open(Loader *loader);
void statuses_close(Loader *loader);

/* Declares the built-in statuses, those of a game's `statuses`, and those that its code adds. */
void declare_statuses(Loader *loader, Node list);
void read_statuses(Loader *loader, Node list);

/* The data keys of a status that a script declares, from the file being read. Call it after read_statuses. */
void read_script_status(Loader *loader, const Node *map);

/* Adds the statuses and the tags to the Game, once everything has been read. */
void link_statuses(Loader *loader);

/* A FIELD_AMOUNT, and the field types that are a Span of Rating. */
Amount read_amount(Loader *loader, const Field *field, const Node *node);
Span read_ratings(Loader *loader, const Field *field, const Node *node);

#endif
