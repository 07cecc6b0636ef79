#include "stored/recordings/start_names.h"

#include "document/folder.h"

#include <string.h>

int32_t start_match(const char *const *known, const char *name) {
    int32_t found = name_index(known, name);
    g_autofree char *folded = name_folded(name);
    for (int32_t i = 0; found < 0 && known[i]; i++) {
        g_autofree char *other = name_folded(known[i]);
        found = strcmp(other, folded) == 0 ? i : NONE;
    }
    return found;
}

int32_t start_find(Scope scope, FieldType kind, uint32_t count, const char *what, const StartName *wanted,
                   Problems *problems) {
    if (problems_full(problems)) {
        problems->count++;
        return NONE;
    }
    g_autofree const char **known = g_new0(const char *, count + 1);
    for (int32_t i = 0; i < (int32_t)count; i++) {
        known[i] = scope_name(scope, kind, i);
    }
    int32_t found = start_match(known, wanted->name);
    if (found < 0) {
        problem_unknown(problems, wanted->file, wanted->line, what, wanted->name, known);
    }
    return found;
}
