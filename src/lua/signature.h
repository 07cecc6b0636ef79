/* The types that the API's entries name, worked out once from their text. */
#ifndef LUA_SIGNATURE_H
#define LUA_SIGNATURE_H

#include "lua/request.h"

/* Any other type is the ApiIndex of a class or an alias. */
enum { TYPE_OTHER = -1, TYPE_INTEGER = -2, TYPE_NUMBER = -3, TYPE_BOOLEAN = -4, TYPE_STRING = -5 };

/* Of `A|B` it has the last, which must cover the others. A list covers a single item, and options cover their `tags`.
 */
typedef struct Parameter {
    char name[24];
    int32_t type;
    bool optional, list;
} Parameter;

typedef struct Signature {
    Binding binding;
    uint32_t parameter_count, result_count;
    Parameter parameters[REQUEST_ARGUMENTS], results[3];
    uint32_t handle; /* of a class whose values are handles: their HandleKind */
} Signature;

const Signature *api_signature(ApiIndex entry);

/* The class of the handles of a kind from HANDLE_KINDS on. */
ApiIndex class_of_handle(uint32_t kind);

/* The class of the table that a function for loading takes, or ENTRY_TREFOIL if the table is only data. */
static inline ApiIndex descriptor_of(ApiIndex function) {
    int32_t type = api_signature(function)->parameters->type;
    return type >= 0 && SCRIPT_API[type].kind == API_CLASS ? (ApiIndex)type : ENTRY_TREFOIL;
}

/* NULL for a type that has none. */
static inline const ValueType *value_type(int32_t type) {
    return type >= 0 ? api_signature((ApiIndex)type)->binding.type : NULL;
}

#endif
