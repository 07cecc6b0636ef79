#include "tools/import/merge.h"

#include "document/reader.h"
#include "document/rewrite.h"
#include "document/text.h"

#include <string.h>

typedef struct Merge {
    const char *path;
    Rewrite *rewrite;
    const Node *root;
    const Node *record; /* of the last import, or NULL */
    Problems *losses, *problems;
} Merge;

static const char *const LISTS[] = {"objects", "solids"};

static char *value_mark(const Node *value) {
    return g_strdup_printf("h%07x", (unsigned)(value_hash(value) & 0xFFFFFFFU));
}

static bool is_as_imported(const Node *marks, const char *key, const Node *value) {
    const Node *mark = node_get(marks, key);
    g_autofree char *now = mark && mark->kind == NODE_SCALAR ? value_mark(value) : NULL;
    return now && strcmp(now, mark->text) == 0;
}

/* Changes or removes the keys that the file has. */
static void update_keys(Merge *merge, const Node *map, const Node *wanted, const Node *marks) {
    for (uint32_t i = 0; i < map->count; i++) {
        const Node *key = node_key(map, i);
        const Node *old = node_value(map, i);
        const Node *value = node_get(wanted, key->text);
        bool changes = value && value_hash(value) != value_hash(old);
        bool untouched = (changes || !value) && is_as_imported(marks, key->text, old);
        if (!value && untouched) {
            rewrite_remove(merge->rewrite, old);
        } else if (changes) {
            rewrite_set(merge->rewrite, old, value, SPELL_FLOW);
        }
        if (changes && !untouched) {
            problem(merge->losses, merge->path, key->line, "warning: the scene replaces the '%s' that you wrote here",
                    key->text);
        }
    }
}

static void add_keys(Merge *merge, const Node *map, const Node *wanted) {
    for (uint32_t i = 0; i < wanted->count; i++) {
        if (!node_get(map, node_key(wanted, i)->text)) {
            rewrite_put(merge->rewrite, map, node_key(wanted, i)->text, node_value(wanted, i), SPELL_FLOW);
        }
    }
}

static const char *entry_name(const Node *entry) {
    const Node *name = node_given(entry, "name");
    return name && name->kind == NODE_SCALAR ? name->text : NULL;
}

static void warn_of_deletion(Merge *merge, const Node *entry, const Node *marks) {
    for (uint32_t i = 0; i < entry->count; i++) {
        const Node *key = node_key(entry, i);
        if (strcmp(key->text, "name") != 0 && !is_as_imported(marks, key->text, node_value(entry, i))) {
            problem(merge->losses, merge->path, key->line,
                    "warning: '%s' is gone from the scene, and with it the '%s' that you wrote", entry_name(entry),
                    key->text);
        }
    }
}

/* A list's entries or a map's values, by name. */
static GHashTable *index_by_name(const Node *node) {
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    for (uint32_t i = 0; node && i < node->count; i++) {
        if (node->kind == NODE_MAP) {
            g_hash_table_insert(index, (void *)node_key(node, i)->text, (void *)node_value(node, i));
        } else if (entry_name(&node->items[i])) {
            g_hash_table_insert(index, (void *)entry_name(&node->items[i]), (void *)&node->items[i]);
        }
    }
    return index;
}

static void merge_list(Merge *merge, const char *key, const Node *wanted) {
    const Node *list = node_get(merge->root, key);
    g_autoptr(GHashTable) waiting = index_by_name(wanted);
    g_autoptr(GHashTable) recorded = index_by_name(node_get(merge->record, key));
    for (uint32_t i = 0; i < list->count; i++) {
        const Node *entry = &list->items[i];
        const char *name = entry_name(entry);
        const Node *marks = name ? g_hash_table_lookup(recorded, name) : NULL;
        const Node *now = name ? g_hash_table_lookup(waiting, name) : NULL;
        if (marks && !now) {
            warn_of_deletion(merge, entry, marks);
            rewrite_remove(merge->rewrite, entry);
        } else if (now && !marks && merge->record) {
            problem(merge->problems, merge->path, entry->line, "the name '%s' is repeated in the scene; rename one",
                    name);
        } else if (now) {
            update_keys(merge, entry, now, marks);
            add_keys(merge, entry, now);
            g_hash_table_remove(waiting, name);
            g_hash_table_remove(recorded, name);
        }
    }
    for (uint32_t i = 0; i < wanted->count; i++) {
        if (g_hash_table_contains(waiting, entry_name(&wanted->items[i]))) {
            rewrite_insert(merge->rewrite, list, list->count, NULL, &wanted->items[i], SPELL_FLOW);
        }
    }
}

static bool has_entries(const Merge *merge, const char *key) {
    return node_as_list(node_get(merge->root, key)).count > 0;
}

static Node text_node(Document *owner, const char *text) {
    return (Node){.quoted = true, .text = g_string_chunk_insert(owner->strings, text)};
}

/* A mapping with room for `most` pairs. */
static Node map_node(Document *owner, size_t most) {
    return (Node){.kind = NODE_MAP, .items = document_nodes(owner, 2 * most)};
}

static void add_pair(Node *map, const char *key, Node value) {
    Node *pair = (Node *)node_key(map, map->count++);
    pair[0] = (Node){.text = key};
    pair[1] = value;
}

static Node marks_of(Document *owner, const Node *map) {
    Node marks = map_node(owner, map->count);
    for (uint32_t i = 0; i < map->count; i++) {
        if (strcmp(node_key(map, i)->text, "name") != 0) {
            g_autofree char *mark = value_mark(node_value(map, i));
            add_pair(&marks, node_key(map, i)->text, text_node(owner, mark));
        }
    }
    return marks;
}

/* The value of `imported`. */
static Document *record_of(const Node *scene) {
    Document *record = document_new("imported");
    record->root = map_node(record, 1 + COUNT(LISTS));
    add_pair(&record->root, "room", marks_of(record, node_get(scene, "room")));
    for (size_t i = 0; i < COUNT(LISTS); i++) {
        const Node *list = node_get(scene, LISTS[i]);
        Node entries = map_node(record, list->count);
        for (uint32_t k = 0; k < list->count; k++) {
            add_pair(&entries, entry_name(&list->items[k]), marks_of(record, &list->items[k]));
        }
        add_pair(&record->root, LISTS[i], entries);
    }
    return record;
}

static void merge_root(Merge *merge, const Node *scene) {
    for (size_t i = 0; i < COUNT(LISTS); i++) {
        const Node *list = node_get(merge->root, LISTS[i]);
        if (has_entries(merge, LISTS[i]) && list->kind != NODE_LIST) {
            problem(merge->problems, merge->path, list->line, "write '%s' as a list, so that the scene's can join it",
                    LISTS[i]);
        } else if (has_entries(merge, LISTS[i])) {
            merge_list(merge, LISTS[i], node_get(scene, LISTS[i]));
        }
    }
    update_keys(merge, merge->root, node_get(scene, "room"), node_get(merge->record, "room"));
    if (!node_get(merge->root, "format")) {
        rewrite_put(merge->rewrite, merge->root, "format", &(Node){.text = "1"}, SPELL_FLOW);
    }
    add_keys(merge, merge->root, node_get(scene, "room"));
    for (size_t i = 0; i < COUNT(LISTS); i++) {
        const Node *wanted = node_get(scene, LISTS[i]);
        if (!has_entries(merge, LISTS[i]) && (wanted->count || !node_get(merge->root, LISTS[i]))) {
            rewrite_put(merge->rewrite, merge->root, LISTS[i], wanted, SPELL_BLOCK);
        }
    }
}

/* The room's bytes, or for a new or blank file, the least that a room has. NULL after a problem. */
static GBytes *starting_bytes(const char *path, GBytes *old, Problems *problems) {
    g_autofree char *text =
        old ? text_decode(path, g_bytes_get_data(old, NULL), g_bytes_get_size(old), problems) : g_strdup("");
    if (!text) {
        return NULL;
    }
    if (text[strspn(text, " \t\n")]) {
        return g_bytes_ref(old);
    }
    g_autofree char *lower = g_ascii_strdown(path, -1);
    const char *least = g_str_has_suffix(lower, ".json") ? "{\n  \"format\": 1\n}\n" : "format: 1\n";
    return g_bytes_new_static(least, strlen(least));
}

GBytes *merge_scene(const Node *scene, const char *path, GBytes *old, Problems *losses, Problems *problems) {
    unsigned before = problems->count;
    g_autoptr(GBytes) bytes = starting_bytes(path, old, problems);
    g_autoptr(Rewrite) rewrite = bytes ? rewrite_new(path, bytes, problems) : NULL;
    if (!rewrite) {
        return NULL;
    }
    const Node *root = rewrite_root(rewrite);
    if (root->kind != NODE_MAP) {
        problem(problems, path, 0, "it must be a mapping, with each key on the line of its colon");
        return NULL;
    }
    Merge merge = {path, rewrite, root, node_get(root, "imported"), losses, problems};
    merge_root(&merge, scene);
    g_autoptr(Document) record = record_of(scene);
    rewrite_put(rewrite, root, "imported", &record->root, SPELL_FLOW);
    bool drops_comment = false;
    GBytes *result = problems->count == before ? rewrite_result(rewrite, &drops_comment, problems) : NULL;
    if (drops_comment) {
        problem(losses, path, 0, "warning: a comment goes with what the scene changed");
    }
    return result;
}
