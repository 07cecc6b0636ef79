#include "tools/import/merge.h"

#include "document/json.h"
#include "document/reader.h"
#include "document/rewrite.h"
#include "document/spell.h"

#include <string.h>

typedef struct Merge {
    const char *path;
    Syntax syntax;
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

static char *spelled(const Merge *merge, const Node *value) {
    GString *out = g_string_new(NULL);
    spell_value(out, value, merge->syntax);
    return g_string_free(out, false);
}

static void append_pair(Merge *merge, Place *map, const char *key, const char *value) {
    g_autoptr(GString) pair = g_string_new(NULL);
    spell_text(pair, key, merge->syntax);
    g_string_append(g_string_append(pair, *value == '\n' ? ":" : ": "), value);
    rewrite_append(merge->rewrite, map, pair->str, map == rewrite_root(merge->rewrite));
}

/* Changes or removes the keys that the file has. */
static void update_keys(Merge *merge, const Node *map, Place *place, const Node *wanted, const Node *marks) {
    for (uint32_t i = 0; i < map->count; i++) {
        const Node *key = node_key(map, i);
        const Node *old = node_value(map, i);
        const Node *value = node_get(wanted, key->text);
        bool changes = value && value_hash(value) != value_hash(old);
        bool untouched = (changes || !value) && is_as_imported(marks, key->text, old);
        if (!value && untouched) {
            rewrite_remove(merge->rewrite, place, i);
            continue;
        }
        rewrite_keep(place);
        if (changes) {
            g_autofree char *text = spelled(merge, value);
            rewrite_set(merge->rewrite, place, i, text);
        }
        if (changes && !untouched) {
            problem(merge->losses, merge->path, key->line, "warning: the scene replaces the '%s' that you wrote here",
                    key->text);
        }
    }
}

static void add_keys(Merge *merge, const Node *map, Place *place, const Node *wanted) {
    for (uint32_t i = 0; i < wanted->count; i++) {
        if (!node_get(map, node_key(wanted, i)->text)) {
            g_autofree char *text = spelled(merge, node_value(wanted, i));
            append_pair(merge, place, node_key(wanted, i)->text, text);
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

static void merge_list(Merge *merge, const char *key, Place *place, const Node *wanted) {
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
            rewrite_remove(merge->rewrite, place, i);
            continue;
        }
        rewrite_keep(place);
        if (now && !marks && merge->record) {
            problem(merge->problems, merge->path, entry->line, "the name '%s' is repeated in the scene; rename one",
                    name);
        } else if (now) {
            update_keys(merge, entry, place_value(place, i), now, marks);
            add_keys(merge, entry, place_value(place, i), now);
            g_hash_table_remove(waiting, name);
            g_hash_table_remove(recorded, name);
        }
    }
    for (uint32_t i = 0; i < wanted->count; i++) {
        if (g_hash_table_contains(waiting, entry_name(&wanted->items[i]))) {
            g_autofree char *text = spelled(merge, &wanted->items[i]);
            rewrite_append(merge->rewrite, place, text, true);
        }
    }
}

static int32_t pair_index(const Node *map, const char *key) {
    const Node *value = node_get(map, key);
    return value ? (int32_t)((value - map->items) / 2) : NONE;
}

static void set_root_key(Merge *merge, const char *key, const char *value) {
    int32_t index = pair_index(merge->root, key);
    if (index == NONE) {
        append_pair(merge, rewrite_root(merge->rewrite), key, value);
    } else {
        rewrite_set(merge->rewrite, rewrite_root(merge->rewrite), (uint32_t)index, value);
    }
}

static bool has_entries(const Merge *merge, const char *key) {
    return node_as_list(node_get(merge->root, key)).count > 0;
}

static void write_list(Merge *merge, const char *key, const Node *list) {
    bool flow = rewrite_root(merge->rewrite)->flow || !list->count;
    g_autoptr(GString) out = g_string_new(flow ? "[" : "");
    for (uint32_t i = 0; i < list->count; i++) {
        g_string_append(out, flow && i ? ",\n  " : "\n  ");
        spell_value(g_string_append(out, flow ? "" : "- "), &list->items[i], merge->syntax);
    }
    g_string_append(out, flow && list->count ? "\n" : "");
    set_root_key(merge, key, g_string_append(out, flow ? "]" : "")->str);
}

static void append_marks(GString *out, const Node *map, Syntax syntax) {
    g_string_append_c(out, '{');
    for (uint32_t i = 0; i < map->count; i++) {
        if (strcmp(node_key(map, i)->text, "name") != 0) {
            g_autofree char *mark = value_mark(node_value(map, i));
            spell_key(out, node_key(map, i)->text, syntax);
            spell_text(out, mark, syntax);
        }
    }
    g_string_append_c(out, '}');
}

static void write_record(Merge *merge, const Node *scene) {
    g_autoptr(GString) out = g_string_new("{");
    spell_key(out, "room", merge->syntax);
    append_marks(out, node_get(scene, "room"), merge->syntax);
    for (size_t i = 0; i < COUNT(LISTS); i++) {
        const Node *list = node_get(scene, LISTS[i]);
        spell_key(out, LISTS[i], merge->syntax);
        g_string_append_c(out, '{');
        for (uint32_t k = 0; k < list->count; k++) {
            spell_key(out, entry_name(&list->items[k]), merge->syntax);
            append_marks(out, &list->items[k], merge->syntax);
        }
        g_string_append_c(out, '}');
    }
    set_root_key(merge, "imported", g_string_append_c(out, '}')->str);
}

static void merge_root(Merge *merge, const Node *scene) {
    Place *root = rewrite_root(merge->rewrite);
    for (size_t i = 0; i < COUNT(LISTS); i++) {
        const Node *list = node_get(merge->root, LISTS[i]);
        if (has_entries(merge, LISTS[i]) && list->kind != NODE_LIST) {
            problem(merge->problems, merge->path, list->line, "write '%s' as a list, so that the scene's can join it",
                    LISTS[i]);
        } else if (has_entries(merge, LISTS[i])) {
            Place *place = place_value(root, (uint32_t)pair_index(merge->root, LISTS[i]));
            merge_list(merge, LISTS[i], place, node_get(scene, LISTS[i]));
        }
    }
    update_keys(merge, merge->root, root, node_get(scene, "room"), node_get(merge->record, "room"));
    if (!node_get(merge->root, "format")) {
        append_pair(merge, root, "format", "1");
    }
    add_keys(merge, merge->root, root, node_get(scene, "room"));
    for (size_t i = 0; i < COUNT(LISTS); i++) {
        const Node *wanted = node_get(scene, LISTS[i]);
        if (!has_entries(merge, LISTS[i]) && (wanted->count || !node_get(merge->root, LISTS[i]))) {
            write_list(merge, LISTS[i], wanted);
        }
    }
    write_record(merge, scene);
}

char *merge_scene(const Node *scene, const char *path, const char *text, Problems *losses, Problems *problems) {
    unsigned before = problems->count;
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (!text || !text[strspn(text, " \t\n")]) {
        text = g_str_has_suffix(lower, ".json") ? "{\n  \"format\": 1\n}\n" : "format: 1\n";
    }
    g_autoptr(Document) document = document_parse(path, text, strlen(text), problems);
    if (!document) {
        return NULL;
    }
    g_autoptr(Rewrite) rewrite = document->root.kind == NODE_MAP ? rewrite_new(text) : NULL;
    if (!rewrite) {
        problem(problems, path, 0, "it must be a mapping, with each key on the line of its colon");
        return NULL;
    }
    g_autofree char *json = json_as_yaml(text);
    const Node *root = &document->root;
    Merge merge = {path, json ? SYNTAX_JSON : SYNTAX_YAML, rewrite, root, node_get(root, "imported"), losses, problems};
    merge_root(&merge, scene);
    if (rewrite_drops_comment(rewrite)) {
        problem(losses, path, 0, "warning: a comment goes with what the scene changed");
    }
    g_autofree char *result = problems->count == before ? rewrite_result(rewrite) : NULL;
    /* A layout that the rewriting misjudges must not cost the maker the file. */
    g_auto(Problems) damage = {0};
    document_free(result ? document_parse(path, result, strlen(result), &damage) : NULL);
    if (damage.count) {
        problem(problems, path, 0, "its layout cannot be followed; write each key as 'key: value'");
        return NULL;
    }
    return g_steal_pointer(&result);
}
