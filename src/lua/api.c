#include "lua/api.h"

#include <glib.h>

#define ROW(constant, kind, owner, name, params, type, traits, doc) \
    {API_##kind, traits, owner, name, params, type, doc},
const ApiEntry SCRIPT_API[API_COUNT] = {API_ENTRIES(ROW)};

/* The tables lead from a name to its ApiEntry. */
typedef struct ApiLinks {
    GHashTable *types, *members[API_COUNT];
    int32_t owners[API_COUNT];
} ApiLinks;

static int32_t look_up(GHashTable *table, const char *name) {
    const ApiEntry *entry = table ? g_hash_table_lookup(table, name) : NULL;
    return entry ? (int32_t)(entry - SCRIPT_API) : NONE;
}

static void add(GHashTable **table, const ApiEntry *entry) {
    *table = *table ? *table : g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_insert(*table, (void *)entry->name, (void *)entry)) {
        g_error("the script API has '%s' twice", entry->name);
    }
}

static void *make_links(void *unused) {
    (void)unused;
    static ApiLinks links;
    for (int i = 0; i < API_COUNT; i++) {
        if (!*SCRIPT_API[i].owner) {
            add(&links.types, &SCRIPT_API[i]);
        }
    }
    for (int i = 0; i < API_COUNT; i++) {
        links.owners[i] = look_up(links.types, SCRIPT_API[i].owner);
        if (*SCRIPT_API[i].owner) {
            g_assert(links.owners[i] != NONE);
            add(&links.members[links.owners[i]], &SCRIPT_API[i]);
        }
    }
    return &links;
}

static const ApiLinks *api_links(void) {
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, make_links, NULL);
}

int32_t api_type(const char *name) {
    return look_up(api_links()->types, name);
}

int32_t api_find(ApiIndex owner, const char *name) {
    return look_up(api_links()->members[owner], name);
}

int32_t api_owner(ApiIndex entry) {
    return api_links()->owners[entry];
}

int32_t api_next(ApiIndex owner, int32_t after) {
    const int32_t *owners = api_links()->owners;
    for (int32_t i = after + 1; i < API_COUNT; i++) {
        if (owners[i] == (int32_t)owner) {
            return i;
        }
    }
    return NONE;
}

const char *api_places(uint32_t traits) {
    switch (traits & (API_IN_PLAY | API_AT_LOAD)) {
    case API_AT_LOAD:
        return "only while the scripts load";
    case API_IN_ROUTINE:
        return "only in a step or a move; elsewhere, count ticks in state, or use trefoil.start or fighter:queue";
    case API_IN_OBJECT:
        return "only in an object's hook";
    case API_IN_ABILITY:
        return "only in an ability's start, update or release";
    case API_IN_OBJECT | API_IN_ABILITY:
        return "only in an object's hook or an ability's";
    case API_IN_COMMAND:
        return "only in a command's hook";
    case API_IN_MOVE:
        return "only in a move's run; a status's hook can start a move with fighter:queue";
    case API_IN_FIGHT:
        return "only in a step, a move's run, or a status's hook for an occasion, such as hurt or turn_end";
    case API_IN_AIM:
        return "only in a status's aim";
    case API_IN_AIM | API_IN_HIT:
        return "only in a status's aim, deal or take";
    case API_IN_PLAY:
        return "only in a hook, and not while the scripts load";
    default:
        return "only in a hook that may change the game, and not in a function for expressions or a question";
    }
}
