#include "stored/saves/save_once.h"

#include <string.h>

#define PREFIX "once."

typedef struct Once {
    const char *name;
    const char *print; /* see Variable.once; NULL if the save has none */
    int32_t value;
    int32_t variable; /* in today's game, or NONE */
} Once;

/* One node's, as they were saved and as they are. */
typedef struct Onces {
    char *node;
    GArray *saved, *today;
} Onces;

static void onces_free(void *data) {
    Onces *onces = data;
    g_array_unref(onces->saved);
    g_array_unref(onces->today);
    g_free(onces->node);
    g_free(onces);
}

bool is_once_name(const char *name) {
    const char *number = strrchr(name, '.');
    return g_str_has_prefix(name, PREFIX) && number > name + strlen(PREFIX) &&
           g_ascii_string_to_unsigned(number + 1, 10, 1, UINT32_MAX, NULL, NULL);
}

static Onces *node_of(const Game *game, GHashTable *nodes, const char *name) {
    g_autofree char *unnumbered = g_strndup(name, (gsize)(strrchr(name, '.') - name));
    g_autofree char *key = yarn_flag_key(game, unnumbered);
    Onces *onces = g_hash_table_lookup(nodes, key);
    if (!onces) {
        onces = g_new(Onces, 1);
        *onces = (Onces){g_strdup(unnumbered + strlen(PREFIX)), g_array_new(false, false, sizeof(Once)),
                         g_array_new(false, false, sizeof(Once))};
        g_hash_table_insert(nodes, g_steal_pointer(&key), onces);
    }
    return onces;
}

static GHashTable *nodes_today(const Game *game, const World *world) {
    GHashTable *nodes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, onces_free);
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        const Variable *def = &GAME_ARRAY(game, Variable, game->variables)[i];
        if (def->once) {
            Once once = {game_text(game, def->name), game_text(game, def->once), world_variable(game, world, i), i};
            g_array_append_val(node_of(game, nodes, once.name)->today, once);
        }
    }
    return nodes;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `once` is a name being declared. */
#define EACH_ONCE(once, array) \
    for (Once *once = (Once *)(void *)(array)->data; once && once < &g_array_index(array, Once, (array)->len); once++)
/* NOLINTEND(bugprone-macro-parentheses) */

static bool any_used(const GArray *onces) {
    EACH_ONCE (once, onces) {
        if (once->value) {
            return true;
        }
    }
    return false;
}

void append_onces(GString *out, const Game *game, const World *world) {
    g_autoptr(GHashTable) nodes = nodes_today(game, world);
    const char *key = "\nonce:";
    for (uint32_t i = 0; i < game->variables.count; i++) {
        const Variable *def = &GAME_ARRAY(game, Variable, game->variables)[i];
        const GArray *node = def->once ? node_of(game, nodes, game_text(game, def->name))->today : NULL;
        if (!node || g_array_index(node, Once, 0).variable != (int32_t)i || !any_used(node)) {
            continue;
        }
        EACH_ONCE (once, node) {
            g_string_append_printf(out, "%s\n  - [", key);
            append_quoted(out, once->name);
            g_string_append_printf(out, ", \"%s\"]", once->print);
            key = "";
        }
    }
}

static bool is_pair(const Node *node) {
    return node->kind == NODE_LIST && node->count == 2 && node->items[0].kind == NODE_SCALAR &&
           node->items[1].kind == NODE_SCALAR;
}

static void add_saved(SaveReader *save, const Node *root, GHashTable *nodes) {
    g_autoptr(GHashTable) prints = g_hash_table_new(g_str_hash, g_str_equal);
    Node list = node_as_list(node_get(root, "once"));
    for (uint32_t i = 0; i < list.count; i++) {
        const Node *pair = &list.items[i];
        if (is_pair(pair)) {
            g_hash_table_insert(prints, (void *)pair->items[0].text, (void *)pair->items[1].text);
        } else {
            reader_expected(&save->reader, pair, "once", "a list of [name, checksum]");
        }
    }
    list = node_as_list(node_get(root, "variables"));
    for (uint32_t i = 0; i < list.count; i++) {
        const Node *pair = &list.items[i];
        double value = 0;
        if (is_pair(pair) && is_once_name(pair->items[0].text) && node_number(&pair->items[1], &value)) {
            const char *name = pair->items[0].text;
            int32_t variable = save_find(save, FIELD_VARIABLE, name);
            const Game *game = save->scope.game;
            /* A game may have a flag of its own with such a name. */
            if (variable == NONE || GAME_ARRAY(game, Variable, game->variables)[variable].once) {
                Once once = {name, g_hash_table_lookup(prints, name), value != 0, NONE};
                g_array_append_val(node_of(game, nodes, name)->saved, once);
            }
        }
    }
}

/* From the surest sign to the least sure. Each gives what two that are the same have in common, or NULL. */
static const char *by_text(const Once *once) {
    return once->print;
}

static const char *by_commands(const Once *once) {
    return once->print ? strchr(once->print, '-') : NULL;
}

static const char *by_order(const Once *once) {
    return strrchr(once->name, '.');
}

/* Those that have one sign in common, and no pair yet. */
typedef struct Alike {
    GQueue today;
    int32_t surplus;   /* how many more there are today than were saved */
    bool used, unused; /* among the saved */
} Alike;

static void alike_free(void *data) {
    g_queue_clear(&((Alike *)data)->today);
    g_free(data);
}

/* Those that look the same are paired in order. One of today's that is taken has no `variable` left. Returns whether
 * no used one could as well have had another pair. With `same_order`, as many as before are taken to be as they were.
 */
static bool pair_up(Onces *onces, const char *(*sign)(const Once *once), bool same_order) {
    g_autoptr(GHashTable) groups = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, alike_free);
    EACH_ONCE (once, onces->today) {
        if (once->variable != NONE && sign(once)) {
            if (!g_hash_table_contains(groups, sign(once))) {
                g_hash_table_insert(groups, (void *)sign(once), g_new0(Alike, 1));
            }
            Alike *alike = g_hash_table_lookup(groups, sign(once));
            g_queue_push_tail(&alike->today, once);
            alike->surplus++;
        }
    }
    EACH_ONCE (once, onces->saved) {
        Alike *alike = once->variable == NONE && sign(once) ? g_hash_table_lookup(groups, sign(once)) : NULL;
        if (!alike) {
            continue;
        }
        alike->surplus--;
        alike->used |= once->value != 0;
        alike->unused |= once->value == 0;
        Once *match = g_queue_pop_head(&alike->today);
        if (match) {
            once->variable = match->variable;
            match->variable = NONE;
        }
    }
    bool sure = true;
    GHashTableIter each;
    g_hash_table_iter_init(&each, groups);
    for (void *value = NULL; g_hash_table_iter_next(&each, NULL, &value);) {
        const Alike *alike = value;
        sure &= !alike->used || (alike->surplus == 0 && (same_order || !alike->unused));
    }
    return sure;
}

static bool used_are_paired(const Onces *onces) {
    EACH_ONCE (once, onces->saved) {
        if (once->value && once->variable == NONE) {
            return false;
        }
    }
    return true;
}

static bool any_is_new(const Onces *onces) {
    EACH_ONCE (once, onces->today) {
        if (once->variable != NONE) {
            return true;
        }
    }
    return false;
}

/* Returns whether it is sure of every used one. */
static bool restore(const Game *game, World *world, Onces *onces) {
    int32_t *values = WORLD_AT(world, int32_t, game->layout.variables);
    EACH_ONCE (once, onces->today) {
        values[once->variable] = 0;
    }
    if (!any_used(onces->saved)) {
        return true;
    }
    bool sure = true;
    if (g_array_index(onces->saved, Once, 0).print) {
        sure = pair_up(onces, by_text, true);
        bool reworded = !used_are_paired(onces);
        sure &= pair_up(onces, by_commands, false);
        /* Where one is reworded and one is new, either may be the old one. */
        sure &= !reworded || !any_is_new(onces);
    } else {
        pair_up(onces, by_order, true);
        sure = onces->saved->len == onces->today->len;
    }
    EACH_ONCE (once, onces->saved) {
        if (once->variable != NONE) {
            values[once->variable] = once->value;
        }
    }
    return sure && used_are_paired(onces);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *read_onces(SaveReader *save, const Node *root, World *world) {
    g_autoptr(GHashTable) nodes = nodes_today(save->scope.game, world);
    add_saved(save, root, nodes);
    GPtrArray *unsure = g_ptr_array_new_with_free_func(g_free);
    GHashTableIter each;
    g_hash_table_iter_init(&each, nodes);
    for (void *onces = NULL; g_hash_table_iter_next(&each, NULL, &onces);) {
        if (!restore(save->scope.game, world, onces)) {
            g_ptr_array_add(unsure, g_strdup(((const Onces *)onces)->node));
        }
    }
    g_ptr_array_sort(unsure, compare_names);
    return unsure;
}
