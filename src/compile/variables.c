#include "compile/variables.h"

#include "compile/mentions.h"
#include "sim/game_state.h"
#include "strings/line.h"

#include <string.h>

typedef struct Use {
    bool written;
    bool started; /* it has been given a starting value */
    /* Where it is first read, and the names of the objects there. */
    char *file;
    uint32_t line;
    GPtrArray *objects;
    const char *roomless;
} Use;

static void use_clear(void *element) {
    Use *use = element;
    g_free(use->file);
    g_clear_pointer(&use->objects, g_ptr_array_unref);
}

GArray *variable_uses_new(void) {
    GArray *uses = g_array_new(false, true, sizeof(Use));
    g_array_set_clear_func(uses, use_clear);
    return uses;
}

static int32_t intern(Loader *loader, const char *name) {
    int32_t index = table_find(&loader->variables, name);
    if (index == NONE) {
        index = table_add(&loader->variables, name);
        TABLE_ROW(&loader->variables, Variable, index)->name = reader_add_text(&loader->reader, name);
    }
    g_array_set_size(loader->uses, loader->variables.rows->len);
    return index;
}

int32_t variable_declare(Loader *loader, const char *name) {
    int32_t index = intern(loader, name);
    g_array_index(loader->uses, Use, index).written = true;
    return index;
}

int32_t variable_start(Loader *loader, const char *name, int32_t initial, bool counter) {
    int32_t index = variable_declare(loader, name);
    g_array_index(loader->uses, Use, index).started = true;
    TABLE_ROW(&loader->variables, Variable, index)->initial = initial;
    TABLE_ROW(&loader->variables, Variable, index)->counter = counter;
    return index;
}

void variable_counts(Loader *loader, int32_t variable) {
    if (variable != NONE && !g_array_index(loader->uses, Use, variable).started) {
        TABLE_ROW(&loader->variables, Variable, variable)->counter = true;
    }
}

int32_t variable_read(Loader *loader, const Node *node, const char *name) {
    int32_t index = intern(loader, name);
    Use *use = &g_array_index(loader->uses, Use, index);
    TABLE_ROW(&loader->variables, Variable, index)->read = true;
    if (!use->file) {
        use->file = g_strdup(loader->reader.file);
        use->line = node->line;
        use->roomless = loader->scope.roomless;
        use->objects = g_ptr_array_ref(loader->scope.objects.names);
    }
    return index;
}

int32_t variable_written(Loader *loader, const Node *node, const char *key) {
    const char *name = read_scalar(&loader->reader, node, key, "the name of a flag or counter");
    if (!name) {
        return NONE;
    }
    name += *name == '$';
    if (!*name || name[variable_name_length(name)]) {
        reader_problem(&loader->reader, node,
                       "'%s' cannot name a flag or counter: use letters, digits, _ and ., and no digit first", name);
        return NONE;
    }
    static const Field WRITTEN = {.name = "set", .type = FIELD_VARIABLE};
    int32_t index = variable_declare(loader, name);
    if (!variable_is_whole(&loader->game, index)) {
        reader_problem(&loader->reader, node, "'%s' is not a whole number, so only a script can set it", name);
    }
    const char *once = loader->yarn ? g_hash_table_lookup(loader->yarn->onces, name) : NULL;
    Variable *variable = TABLE_ROW(&loader->variables, Variable, index);
    variable->once = once && !variable->once ? reader_add_text(&loader->reader, once) : variable->once;
    variable->visits |= loader->yarn && g_hash_table_contains(loader->yarn->visits, name);
    mention_value(&loader->reader, &WRITTEN, node, &index);
    return index;
}

static void read_flag(Loader *loader, const Node *name, const Node *value) {
    int32_t variable = variable_written(loader, name, "flags");
    bool truth = false;
    double number = 0;
    int32_t least = variable == VARIABLE_BERRIES ? 0 : INT32_MIN;
    bool is_flag = node_bool(value, &truth);
    if (is_flag) {
        number = truth;
    } else if (!node_number(value, &number) || number != floor(number) || number < least || number > INT32_MAX) {
        reader_expected(&loader->reader, value, name->text,
                        least ? "true, false or a 32-bit whole number" : "a whole number from 0 to 2147483647");
        return;
    }
    if (variable == NONE) {
        return;
    }
    Use *use = &g_array_index(loader->uses, Use, variable);
    int32_t initial = TABLE_ROW(&loader->variables, Variable, variable)->initial;
    if (use->started && initial != (int32_t)number) {
        reader_problem(&loader->reader, name, "'%s' is declared elsewhere to start at %d", name->text, initial);
    }
    variable_start(loader, loader->variables.names->pdata[variable], (int32_t)number,
                   !is_flag || variable == VARIABLE_BERRIES);
}

void read_flags(Loader *loader, const Node *map) {
    if (map && map->kind != NODE_MAP) {
        reader_expected(&loader->reader, map, "flags", "a mapping such as {berries: 10}");
        return;
    }
    for (uint32_t i = 0; map && i < map->count; i++) {
        read_flag(loader, node_key(map, i), node_value(map, i));
    }
}

static char *advice_for(const Loader *loader, const char *name, GPtrArray *objects) {
    g_autoptr(GPtrArray) known = g_ptr_array_new_null_terminated(1, NULL, true);
    for (guint i = 0; i < objects->len; i++) {
        g_ptr_array_add(known, objects->pdata[i]);
    }
    for (guint i = 0; i < loader->uses->len; i++) {
        if (g_array_index(loader->uses, Use, i).written) {
            g_ptr_array_add(known, loader->variables.names->pdata[i]);
        }
    }
    return suggestion(name, (const char *const *)known->pdata);
}

/* Whether a script has the name as a whole word, and so may set it. */
static bool is_in_script(const Loader *loader, const char *name) {
    for (guint i = 0; i < loader->sources->len; i++) {
        const char *text = g_array_index(loader->sources, ScriptSource, i).text;
        for (const char *at = text; (at = strstr(at, name)); at++) {
            char before = at == text ? ' ' : at[-1];
            char after = at[strlen(name)];
            if (!g_ascii_isalnum(before) && before != '_' && !g_ascii_isalnum(after) && after != '_') {
                return true;
            }
        }
    }
    return false;
}

void check_variables(Loader *loader) {
    Problems *problems = loader->reader.problems;
    for (guint i = 0; i < loader->uses->len && !loader->broken_yarn; i++) {
        const Use *use = &g_array_index(loader->uses, Use, i);
        if (use->file && !use->written && !is_in_script(loader, loader->variables.names->pdata[i])) {
            const char *name = loader->variables.names->pdata[i];
            g_autofree char *advice = problems_full(problems) ? g_strdup("") : advice_for(loader, name, use->objects);
            g_autofree char *why =
                use->roomless ? g_strdup_printf(" (%s, so they cannot name a room's objects)", use->roomless) : NULL;
            problem(problems, use->file, use->line, "unknown name '%s': it is read as a flag, and never set%s%s", name,
                    why ? why : "", advice);
        }
    }
}
