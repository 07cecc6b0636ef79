/* Bindings as the settings file has them. */
#ifndef STORED_SETTINGS_BINDINGS_TEXT_H
#define STORED_SETTINGS_BINDINGS_TEXT_H

#include "document/reader.h"
#include "stored/settings/bindings.h"

/* Assigns what a mapping such as {jump: space} names, and adds a problem for each entry that it cannot. If it should be
 * `whole`, so does an input that it leaves out. Returns whether there was no problem. */
bool bindings_read(Reader *reader, const Node *map, bool whole, TfDevice device, Bindings *bindings);

/* The whole mapping, on one line. Free with g_free. */
char *bindings_format(const Bindings *bindings, TfDevice device);

/* The names that a mapping may use, with commas. Free with g_free. */
char *binding_names(TfDevice device);

#endif
