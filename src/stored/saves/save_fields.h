/* The World's structs to and from YAML by their Fields, with names in place of indices. */
#ifndef STORED_SAVES_SAVE_FIELDS_H
#define STORED_SAVES_SAVE_FIELDS_H

#include "document/reader.h"
#include "sim/game.h"

/* Where names are looked up. Objects are named within a room. */
typedef struct Scope {
    const Game *game;
    int32_t room;
} Scope;

/* For rooms, objects, members, items and variables. */
const char *scope_name(Scope scope, FieldType kind, int32_t index);

/* Whether the kind is one of those, and the index is of something. */
bool scope_has(Scope scope, FieldType kind, int32_t index);

void append_quoted(GString *out, const char *text);
void append_vector(GString *out, Vec3 vector);
void append_set(GString *out, const char *const *choices, uint32_t bits);

/* One line, `{key: value, ...}`. It has the fields that are SAVED, and with `undecided`, those with no decision. */
void append_state(GString *out, Scope scope, const Record *record, const void *value, bool undecided);

/* The flags behind Yarn's `once` and `visited` have their file's name in theirs. This is the same for every spelling of
 * that file's name. Free with g_free. */
char *yarn_flag_key(const Game *game, const char *name);

typedef struct SaveReader {
    Reader reader;
    Scope scope;
    GHashTable *indices;
    GHashTable *yarn_flags; /* indices by yarn_flag_key */
    bool name_lost;         /* read_state has met a name that the game no longer has */
    AbilityNames ability_names;
} SaveReader;

SaveReader save_reader_new(const Game *game, const char *name, Problems *problems);
void save_reader_clear(SaveReader *save);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SaveReader, save_reader_clear)

/* The index of a name, or NONE. */
int32_t save_find(const SaveReader *save, FieldType kind, const char *name);

/* Reads what append_state wrote. A field that the mapping lacks, or that names something which is gone, keeps its
 * value, and a key that is no field is passed over: the engine's structs change too. */
void read_state(SaveReader *save, const Node *map, const Record *record, void *value, bool undecided);

/* The same for fields that a game declares, and so may have edited. A value that no longer fits is no problem: its
 * field keeps the value that it has, and the result is false. */
bool read_edited_state(SaveReader *save, const Node *map, const Record *record, void *value);

#endif
