/* This folder turns the types that a game adds into rows. A game's own program describes them in the structs of
 * trefoil/extend.h, and so do the bindings of its scripts. The registry checks those and copies them into an
 * Extensions, whose rows the engine cannot tell from its own. hooks.c passes the engine's calls on to the game's, and
 * read.c reads a World by name for them. Each Game that is loaded with an Extensions points to it. */
#ifndef EXTEND_REGISTRY_H
#define EXTEND_REGISTRY_H

#include "document/problems.h"
#include "extend/hooks.h"

/* Only a script's fields may have these types: a Text, one that is a Field's `literal`, and an item. */
#define TF_TEXT ((TfType)(TF_EXPRESSION + 1))
#define TF_LITERAL ((TfType)(TF_EXPRESSION + 2))
#define TF_ITEM ((TfType)(TF_EXPRESSION + 3))

typedef struct RegistryBuilder {
    struct Registry *registry;
    Game game;                 /* empty but for the types so far */
    const Record *object_keys; /* that files write beside an object's properties */
    Problems *problems;
    const char *file; /* of the script that declares the next type, or NULL for a program */
    unsigned line;
    char subject[96]; /* such as "object type 'lamp'" */
} RegistryBuilder;

/* The new types come after those of `before`, which may be NULL. */
RegistryBuilder registry_begin(const Extensions *before, const Record *object_keys, Problems *problems);

/* Each returns its row, or NULL after a problem with the name. What the descriptors point to must outlast it. */
OwnObject *registry_add_object(RegistryBuilder *builder, const TfObjectType *own);
OwnStep *registry_add_step(RegistryBuilder *builder, const TfStepType *own);
OwnCommand *registry_add_command(RegistryBuilder *builder, const TfCommandType *own);
FunctionType *registry_add_function(RegistryBuilder *builder, const FunctionType *own);
OwnStatus *registry_add_status(RegistryBuilder *builder, const StatusType *type, TfStruct state);
OwnAbility *registry_add_ability(RegistryBuilder *builder, const TfAbilityType *own);
OwnMove *registry_add_move(RegistryBuilder *builder, const MoveType *type);

/* Checks fields of state that belong to no type. */
Record registry_add_state(RegistryBuilder *builder, const char *subject, TfStruct state);

/* Memory that is zero, and lasts as long as the rows. */
void *registry_allocate(RegistryBuilder *builder, size_t size);

Extensions *registry_rows(const RegistryBuilder *builder);

/* All of that for a program's types. NULL if it has none, or if it added any problem. */
Extensions *registry_new(const TfTypes *types, const Record *object_keys, Problems *problems);
void registry_free(Extensions *extensions);

#endif
