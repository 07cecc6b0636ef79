/* What the functions that make rows of declarations share. */
#ifndef LUA_ROWS_H
#define LUA_ROWS_H

#include "document/reader.h"
#include "extend/registry.h"
#include "lua/request.h"

/* Fields that are each one word. */
typedef struct FieldList {
    GArray *fields;  /* TfField */
    GArray *initial; /* uint32_t */
    bool refers;     /* they may have a `kind` */
} FieldList;

FieldList field_list_new(void);
void field_list_clear(FieldList *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FieldList, field_list_clear)

struct RowMaker {
    RegistryBuilder builder;
    Reader reader;
    GStringChunk *strings;
    const GArray *declarations;
    ScriptRows *rows;
    FieldList fighter_state;
    bool fighter_state_refused; /* so that one mistake is told once */
};

/* Adds the fields that a mapping declares. `map` may be NULL. */
void read_own_fields(RowMaker *maker, const Node *map, bool is_state, FieldList *list);

/* The set of strike tags that a list names, which may be NULL. A new name adds a tag to the game. */
uint32_t keep_strike_tags(RowMaker *maker, const Node *node);

/* Reads an object type's `strikes_with` and `answers_to`. */
void keep_object_tags(RowMaker *maker, const Node *map, ObjectType *type);

void append_field(FieldList *list, TfField field, uint32_t initial);
TfStruct struct_of(const FieldList *list);

/* These last as long as the rows. Each may be NULL. */
const void *keep_initial(RowMaker *maker, const FieldList *list);
const char *keep_text(RowMaker *maker, const Node *node);

#endif
