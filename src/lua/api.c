#include "lua/api.h"

#include <string.h>

#define ROW(constant, kind, owner, name, params, type, traits, doc) \
    {API_##kind, traits, owner, name, params, type, doc},
const ApiEntry SCRIPT_API[API_COUNT] = {API_ENTRIES(ROW)};

int32_t api_find(ApiIndex owner, const char *name) {
    for (int32_t i = (int32_t)owner + 1; i < API_COUNT && SCRIPT_API[i].kind != API_CLASS; i++) {
        if (strcmp(SCRIPT_API[i].name, name) == 0) {
            return i;
        }
    }
    return NONE;
}
