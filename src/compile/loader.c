#include "compile/loader.h"

#include "document/folder.h"

RoomScope scope_new(const char *roomless) {
    return (RoomScope){.objects = table_new("object", sizeof(ObjectDef)),
                       .events = table_new("event", sizeof(int32_t)),
                       .speakers = table_new("speaker", sizeof(int32_t)),
                       .roomless = roomless,
                       .room = NONE};
}

void scope_clear(RoomScope *scope) {
    table_clear(&scope->objects);
    table_clear(&scope->events);
    table_clear(&scope->speakers);
}

int32_t mention_object(Loader *loader, const char *name) {
    int32_t object = table_find(&loader->scope.objects, name);
    if (object != NONE) {
        TABLE_ROW(&loader->scope.objects, ObjectDef, object)->mentioned = true;
    }
    return object;
}

int32_t match_room(const Loader *loader, const char *name) {
    g_autofree char *folded = name_folded(name);
    return table_find(&loader->folded_rooms, folded);
}

uint32_t add_fields(Loader *loader, const Node *map, const char *what, const Record *record) {
    g_autofree void *value = g_malloc0(record->size);
    read_fields(&loader->reader, map, what, record, value);
    return reader_add(&loader->reader, value, record->size);
}

int32_t read_type(Loader *loader, const Node *map, const char *what, const char *(*name_of)(const Game *, int32_t)) {
    const Node *node = node_given(map, "type");
    if (!node) {
        reader_problem(&loader->reader, map, "%s must be a mapping with a 'type'", what);
        return NONE;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
    g_autoptr(GArray) indices = g_array_new(false, false, sizeof(int32_t));
    const char *name = NULL;
    for (int32_t index = 0; (name = name_of(&loader->game, index)); index++) {
        if (*name) {
            g_ptr_array_add(names, (void *)name);
            g_array_append_val(indices, index);
        }
    }
    int32_t chosen = read_choice(&loader->reader, node, "type", (const char *const *)names->pdata);
    return chosen == NONE ? NONE : g_array_index(indices, int32_t, chosen);
}

enum { FORMAT_VERSION = 1 };

bool check_format(Reader *reader, const Node *root) {
    if (root->kind != NODE_MAP) {
        reader_problem(reader, root, "the file must be a mapping of keys to values, such as 'format: 1'");
        return false;
    }
    const Node *node = node_get(root, "format");
    double version = 0;
    if (!node || (node_number(node, &version) && version >= 1 && version <= FORMAT_VERSION)) {
        return true;
    }
    if (version > FORMAT_VERSION) {
        reader_problem(reader, node, "format %s needs a newer Trefoil; this one reads format %d", node->text,
                       FORMAT_VERSION);
    } else {
        reader_expected(reader, node, "format", "1");
    }
    return false;
}
