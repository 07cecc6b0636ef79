#include "document/rewrite.h"

#include "document/splices.h"
#include "document/text.h"

#include <string.h>

struct Rewrite {
    GBytes *bytes;
    Document *document;
    GHashTable *changes; /* NodeChange, by Node */
};

static void change_free(void *change) {
    g_array_unref(((NodeChange *)change)->insertions);
    g_free(change);
}

static Document *parse_bytes(const char *name, GBytes *bytes, Problems *problems) {
    return document_parse(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), problems);
}

Rewrite *rewrite_new(const char *name, GBytes *bytes, Problems *problems) {
    Document *document = parse_bytes(name, bytes, problems);
    if (!document) {
        return NULL;
    }
    Rewrite *rewrite = g_new(Rewrite, 1);
    *rewrite = (Rewrite){g_bytes_ref(bytes), document, g_hash_table_new_full(NULL, NULL, NULL, change_free)};
    return rewrite;
}

void rewrite_free(Rewrite *rewrite) {
    g_bytes_unref(rewrite->bytes);
    document_free(rewrite->document);
    g_hash_table_unref(rewrite->changes);
    g_free(rewrite);
}

const Node *rewrite_root(const Rewrite *rewrite) {
    return &rewrite->document->root;
}

static NodeChange *change_of(Rewrite *rewrite, const Node *node) {
    NodeChange *change = g_hash_table_lookup(rewrite->changes, node);
    if (!change) {
        change = g_new0(NodeChange, 1);
        change->insertions = g_array_new(false, false, sizeof(Insertion));
        g_hash_table_insert(rewrite->changes, (void *)node, change);
    }
    return change;
}

void rewrite_set(Rewrite *rewrite, const Node *old, const Node *value, SpellStyle style) {
    NodeChange *change = change_of(rewrite, old);
    change->replaced = !node_equal(old, value);
    change->value = *value;
    change->style = style;
}

void rewrite_insert(Rewrite *rewrite, const Node *parent, uint32_t index, const char *key, const Node *value,
                    SpellStyle style) {
    g_assert(parent->kind == (key ? NODE_MAP : NODE_LIST) && index <= parent->count);
    Insertion insertion = {index, key, *value, style};
    g_array_append_val(change_of(rewrite, parent)->insertions, insertion);
}

void rewrite_put(Rewrite *rewrite, const Node *map, const char *key, const Node *value, SpellStyle style) {
    const Node *old = node_get(map, key);
    if (old) {
        rewrite_set(rewrite, old, value, style);
    } else {
        rewrite_insert(rewrite, map, map->count, key, value, style);
    }
}

void rewrite_remove(Rewrite *rewrite, const Node *old) {
    g_assert(old != rewrite_root(rewrite));
    change_of(rewrite, old)->removed = true;
}

/* Whether the result's entry at `*index` has this key. If so, it returns the entry's value and moves on. */
static const Node *take_entry(const Node *result, uint32_t *index, const char *key) {
    if (*index == result->count || (key && strcmp(node_key(result, *index)->text, key) != 0)) {
        return NULL;
    }
    return node_item(result, (*index)++);
}

/* Text under a | or > takes in the line ends after it, so it may gain or lose one when the lines below it change. */
static bool differ_in_line_ends(const char *a, const char *b) {
    for (; *a && *a == *b; a++) {
        b++;
    }
    return *a != *b && !a[strspn(a, "\n")] && !b[strspn(b, "\n")];
}

/* Whether `result` is `old` with its changes. */
static bool is_as_asked(GHashTable *changes, const Node *old, const Node *result) {
    const NodeChange *change = g_hash_table_lookup(changes, old);
    if (!result) {
        return false;
    }
    if (change && change->replaced) {
        return node_equal(&change->value, result);
    }
    if (old->kind != result->kind) {
        return false;
    }
    if (old->kind == NODE_SCALAR) {
        return node_equal(old, result) || differ_in_line_ends(old->text, result->text);
    }
    uint32_t index = 0;
    guint inserted = 0;
    for (uint32_t i = 0;; i++) {
        for (; change && inserted < change->insertions->len; inserted++) {
            const Insertion *insertion = &g_array_index(change->insertions, Insertion, inserted);
            if (insertion->index > i) {
                break;
            }
            const Node *value = take_entry(result, &index, insertion->key);
            if (!value || !node_equal(&insertion->value, value)) {
                return false;
            }
        }
        if (i == old->count) {
            return index == result->count;
        }
        const NodeChange *own = g_hash_table_lookup(changes, node_item(old, i));
        const char *key = old->kind == NODE_MAP ? node_key(old, i)->text : NULL;
        if (!(own && own->removed) && !is_as_asked(changes, node_item(old, i), take_entry(result, &index, key))) {
            return false;
        }
    }
}

/* Moves on through the file by `length` bytes of its decoded text, in which every line end is one byte. */
static const char *skip_decoded(const char *at, size_t length) {
    for (; length > 0; length--) {
        at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
    }
    return at;
}

/* `file` is UTF-8 with its own byte-order mark and line ends. New lines end as its first does. */
static GString *apply_splices(const char *file, const GArray *splices) {
    const char *first_end = file + strcspn(file, "\r\n");
    g_autofree char *line_end =
        *first_end ? g_strndup(first_end, (size_t)(skip_decoded(first_end, 1) - first_end)) : g_strdup("\n");
    const char *at = file;
    while (g_str_has_prefix(at, "\xEF\xBB\xBF")) {
        at += 3;
    }
    GString *out = g_string_new_len(file, at - file);
    size_t done = 0;
    for (guint i = 0; i < splices->len; i++) {
        const Splice *splice = &g_array_index(splices, Splice, i);
        size_t start = MAX(splice->start, done);
        const char *kept_end = skip_decoded(at, start - done);
        g_string_append_len(out, at, kept_end - at);
        for (const char *letter = splice->text; letter && *letter; letter++) {
            g_string_append_len(out, *letter == '\n' ? line_end : letter, *letter == '\n' ? -1 : 1);
        }
        done = MAX(splice->end, start);
        at = skip_decoded(kept_end, done - start);
    }
    return g_string_append(out, at);
}

/* In the encoding that the file had, or NULL. */
static GBytes *spliced_bytes(GBytes *bytes, const GArray *splices) {
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *encoding = text_encoding(data, size);
    g_autofree char *file = g_convert(data, (gssize)size, "UTF-8", encoding, NULL, NULL, NULL);
    g_autoptr(GString) out = file ? apply_splices(file, splices) : NULL;
    char *encoded = out ? g_convert(out->str, (gssize)out->len, encoding, "UTF-8", NULL, &size, NULL) : NULL;
    return encoded ? g_bytes_new_take(encoded, size) : NULL;
}

/* It errs on the safe side: a # after a space in quoted text counts too. */
static bool has_comment(const char *text, const GArray *splices) {
    for (guint i = 0; i < splices->len; i++) {
        const Splice *splice = &g_array_index(splices, Splice, i);
        for (size_t at = MAX(splice->start, 1); at < splice->end; at++) {
            if (text[at] == '#' && g_ascii_isspace(text[at - 1])) {
                return true;
            }
        }
    }
    return false;
}

static int compare_insertions(const void *left, const void *right) {
    uint32_t a = ((const Insertion *)left)->index;
    uint32_t b = ((const Insertion *)right)->index;
    return a == b ? 0 : a < b ? -1 : 1;
}

static void sort_insertions(G_GNUC_UNUSED void *node, void *change, G_GNUC_UNUSED void *data) {
    g_array_sort(((NodeChange *)change)->insertions, compare_insertions);
}

GBytes *rewrite_result(Rewrite *rewrite, bool *drops_comment, Problems *problems) {
    const char *name = rewrite->document->name;
    g_hash_table_foreach(rewrite->changes, sort_insertions, NULL);
    g_autofree char *text =
        text_decode(name, g_bytes_get_data(rewrite->bytes, NULL), g_bytes_get_size(rewrite->bytes), problems);
    g_autoptr(GArray) splices = g_hash_table_size(rewrite->changes)
                                    ? splices_for(text, rewrite_root(rewrite), rewrite->changes)
                                    : g_array_new(false, false, sizeof(Splice));
    g_autoptr(GBytes) bytes = splices ? spliced_bytes(rewrite->bytes, splices) : NULL;
    /* A layout that is misjudged must not cost anyone the file. */
    g_auto(Problems) damage = {0};
    g_autoptr(Document) result = bytes ? parse_bytes(name, bytes, &damage) : NULL;
    if (!result || !is_as_asked(rewrite->changes, rewrite_root(rewrite), &result->root)) {
        problem(problems, name, 0, "its layout cannot be followed; write each key as 'key: value'");
        return NULL;
    }
    if (drops_comment) {
        *drops_comment = has_comment(text, splices);
    }
    return g_steal_pointer(&bytes);
}
