/* What the files that read a save share. */
#ifndef STORED_SAVES_LOADING_H
#define STORED_SAVES_LOADING_H

#include "stored/saves/save_objects.h"

typedef struct Loading {
    SaveReader *save;
    Reader *reader;
    const Game *game;
    const Node *root;
    World *world;
    World *fresh; /* where objects are started, for the values that a save lacks */
    World *bare;  /* with no object in it */
    GStrvBuilder *notes;
} Loading;

/* `sentence` has one %s. */
static inline void note(Loading *loading, const char *sentence, const char *name) {
    g_autoptr(GString) printable = g_string_new(NULL);
    append_printable(printable, name);
    g_autoptr(GString) text = g_string_new(sentence);
    g_string_replace(text, "%s", printable->str, 1);
    g_strv_builder_add(loading->notes, text->str);
}

/* The name at a key that is known to be there, or "" after a problem. */
static inline const char *name_at(Loading *loading, const Node *map, const char *key) {
    const char *name = read_scalar(loading->reader, node_get(map, key), key, "a name");
    return name ? name : "";
}

static inline Node list_at(Loading *loading, const char *key) {
    return node_as_list(node_get(loading->root, key));
}

/* Its abilities, the line, the bench and the guests. */
void read_saved_party(Loading *loading);

/* These need the party's items and its level. */
void read_gains_and_worn(Loading *loading);

#endif
