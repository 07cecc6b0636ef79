#include "lua/signature.h"

#include "lua/handles.h"

#include <string.h>

typedef struct SignatureTable {
    Signature entries[API_COUNT];
    ApiIndex classes[1U << HANDLE_KIND_BITS];
} SignatureTable;

static Parameter read_parameter(const char *name, const char *text) {
    static const char *const PLAIN[] = {"integer", "number", "boolean", "string", NULL};
    const char *bar = strrchr(text, '|');
    const char *last = bar ? bar + 1 : text;
    g_autofree char *type = g_strndup(last, strcspn(last, "[?"));
    Parameter parameter = {.optional = strchr(name, '?') || strchr(last, '?'), .list = strchr(last, '[')};
    g_strlcpy(parameter.name, name, MIN(strcspn(name, "?:") + 1, sizeof parameter.name));
    int plain = name_index(PLAIN, type);
    parameter.type = plain >= 0 ? TYPE_INTEGER - plain : api_type(type);
    return parameter;
}

/* A comma within a type, as in table<string, any>, parts nothing. */
static char **split_list(const char *text, int most) {
    g_autoptr(GString) list = g_string_new(text);
    g_string_replace(list, "<string, ", "<string,", 0);
    return g_strsplit(list->str, ", ", most);
}

static void read_signature(const ApiEntry *entry, Signature *signature) {
    g_auto(GStrv) parameters = split_list(entry->params, REQUEST_ARGUMENTS);
    g_auto(GStrv) results = split_list(entry->type, COUNT(signature->results));
    for (char **text = parameters; *text; text++) {
        const char *colon = strstr(*text, ": ");
        g_autofree char *name = g_strndup(*text, colon ? (size_t)(colon - *text) : 0);
        signature->parameters[signature->parameter_count++] = read_parameter(name, colon ? colon + 2 : "");
    }
    for (char **text = results; *text; text++) {
        signature->results[signature->result_count++] = read_parameter(entry->name, *text);
    }
}

#define BINDINGS_OF(SUBJECT, unused) SUBJECT##_BINDINGS,

static void *make_table(void *unused) {
    (void)unused;
    static const Binding *const SUBJECTS[] = {API_SUBJECTS(BINDINGS_OF, )};
    static SignatureTable table;
    for (int i = 0; i < API_COUNT; i++) {
        read_signature(&SCRIPT_API[i], &table.entries[i]);
    }
    uint32_t kind = HANDLE_KINDS;
    for (size_t i = 0; i < COUNT(SUBJECTS); i++) {
        for (const Binding *binding = SUBJECTS[i]; binding->entry; binding++) {
            table.entries[binding->entry].binding = *binding;
            if (binding->entry == ENTRY_OBJECT_CLASS) {
                table.entries[binding->entry].handle = HANDLE_OBJECT;
            } else if (binding->type && binding->type->is_handle) {
                g_assert(kind < COUNT(table.classes));
                table.classes[kind] = binding->entry;
                table.entries[binding->entry].handle = kind++;
            }
        }
    }
    return &table;
}

static const SignatureTable *signatures(void) {
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, make_table, NULL);
}

const Signature *api_signature(ApiIndex entry) {
    return &signatures()->entries[entry];
}

ApiIndex class_of_handle(uint32_t kind) {
    return signatures()->classes[kind];
}
