#include "compile/state/script_state.h"

#include "compile/steps.h"
#include "compile/variables.h"
#include "lua/screens/collection_type.h"

#include <string.h>

static void declare_value(Loader *loader, const CollectionType *collection, const char *key, int32_t initial) {
    g_autofree char *name = g_strconcat("state.", collection->value.name, ".", key, NULL);
    variable_start(loader, name, initial, collection->most || collection->value.type != FIELD_BOOL);
}

static void declare_collection(Loader *loader, const CollectionType *collection) {
    for (int32_t place = 1; place <= collection->most; place++) {
        g_autofree char *key = g_strdup_printf("%d", place);
        declare_value(loader, collection, key, collection->initial);
    }
    if (collection->most) {
        declare_value(loader, collection, COLLECTION_LENGTH, 0);
    }
    for (const char *const *key = collection->keys.own; key && *key; key++) {
        declare_value(loader, collection, *key, collection->initial);
    }
    const GPtrArray *names = collection->keys.type == ENTRY_ITEM_NAME ? loader->items.names : loader->enemies.names;
    for (guint i = 0; collection->keys.type && i < names->len && names->pdata[i]; i++) {
        declare_value(loader, collection, names->pdata[i], collection->initial);
    }
}

/* No file can spell these names, so they are new, and follow one another. */
static void declare_studied(Loader *loader) {
    bool asks = false;
    for (guint i = 0; i < loader->sources->len; i++) {
        asks |= strstr(g_array_index(loader->sources, ScriptSource, i).text, "trefoil.studied") != NULL;
    }
    for (guint i = 0; asks && i < loader->enemies.rows->len; i++) {
        g_autofree char *name = g_strconcat("studied:", loader->enemies.names->pdata[i], NULL);
        int32_t variable = variable_start(loader, name, 0, false);
        loader->game.scripts.studied = i ? loader->game.scripts.studied : variable;
    }
}

void read_gain_rule(Loader *loader, const Declaration *declaration, void *unused) {
    (void)unused;
    Scripts *scripts = &loader->game.scripts;
    const Node *after = node_get(&declaration->value, "after");
    if (after) {
        scripts->after_gain = read_steps(loader, after, scripts->gained ? scripts->after_gain : NONE);
        scripts->gained = variable_start(loader, "on_gain:due", 0, false);
    }
}

void declare_script_variables(Loader *loader) {
    const ScriptRows *rows = (const ScriptRows *)loader->scripts.rows;
    for (const CollectionType *collection = rows ? rows->collections : NULL; collection;
         collection = collection->next) {
        declare_collection(loader, collection);
    }
    declare_studied(loader);
}
