#include "compile/prefabs.h"

#include "base/vec.h"

#include <string.h>

static const char *const LISTS[] = {"solids", "objects", "scenery", "patches", NULL};

/* The keys whose values are places, wherever they are in a prefab, and the axis of each number in one. */
static const char *const PLACES[][2] = {
    {"at", "xyz"},   {"min", "xyz"},    {"max", "xyz"},    {"vertices", "xyz"}, {"from", "xyz"},
    {"to", "xyz"},   {"path", "xyz"},   {"point", "xyz"},  {"arrival", "xyz"},  {"jump_to", "xyz"},
    {"ramp", "xyz"}, {"outline", "xz"}, {"heights", "yy"}, {"base", "y"},
};

#define OTHER(key) .name = (key), .type = FIELD_OTHER

static const Field PREFAB_FIELDS[] = {
    {OTHER("solids")}, {OTHER("objects")}, {OTHER("scenery")}, {OTHER("patches")}, {OTHER("with")}};
static const Record PREFAB_RECORD = {.fields = PREFAB_FIELDS, .count = COUNT(PREFAB_FIELDS)};

typedef struct Placement {
    Vec3 at;
} Placement;

static const Field PLACEMENT_FIELDS[] = {
    {OTHER("prefab"), .required = true, .doc = "One of the game's `prefabs`."},
    {PROP(Placement, at, VEC3), .required = true, .doc = "Where its origin goes."},
    {OTHER("name"), .doc = "What `<name>` stands for in it. By default, the prefab's own name."},
    {OTHER("with"), .doc = "Values for the other `<words>` in it."},
};
const Record PLACEMENT_RECORD = {RECORD(Placement, PLACEMENT_FIELDS)};

static bool is_mapping(Reader *reader, const Node *node, const char *key) {
    if (node && node->kind != NODE_MAP) {
        reader_expected(reader, node, key, "a mapping of names to values");
    }
    return node && node->kind == NODE_MAP;
}

void check_prefabs(Reader *reader, const Node *setup) {
    const Node *prefabs = node_given(setup, "prefabs");
    for (uint32_t i = 0; is_mapping(reader, prefabs, "prefabs") && i < prefabs->count; i++) {
        check_keys(reader, node_value(prefabs, i), "a prefab", (const Record *[]){&PREFAB_RECORD, NULL});
        is_mapping(reader, node_given(node_value(prefabs, i), "with"), "with");
    }
}

typedef struct Copier {
    Reader *reader;
    Document *room;
    int64_t *budget;
    const Node *placement, *prefab;
    Node name;
    double at[3];
} Copier;

/* What `<word>` at the start of the text stands for, or NULL if it is not one of the prefab's words. */
static const Node *word_at(const Copier *copier, const char *text, size_t *length) {
    *length = *text == '<' ? strcspn(text + 1, "<>") + 2 : 0;
    if (*length == 0 || text[*length - 1] != '>') {
        return NULL;
    }
    *copier->budget -= (int64_t)*length / 16;
    g_autofree char *word = g_strndup(text + 1, *length - 2);
    const Node *own = node_get(node_get(copier->prefab, "with"), word);
    const Node *given = node_get(node_get(copier->placement, "with"), word);
    return strcmp(word, "name") == 0 ? &copier->name : own && given ? given : own;
}

static const char *fill_in(Copier *copier, const char *text) {
    g_autoptr(GString) filled = g_string_new("");
    for (size_t length = 0; *text && *copier->budget >= 0; text += MAX(length, 1)) {
        const Node *value = word_at(copier, text, &length);
        if (value && value->kind == NODE_SCALAR) {
            g_string_append(filled, value->text);
            *copier->budget -= 1 + (int64_t)strlen(value->text) / 16;
        } else {
            g_string_append_c(filled, *text);
            length = 1;
        }
    }
    *copier->budget -= (int64_t)filled->len / 16;
    return g_string_chunk_insert(copier->room->strings, filled->str);
}

static const char *axes_of(const char *key) {
    for (size_t i = 0; i < COUNT(PLACES); i++) {
        if (strcmp(PLACES[i][0], key) == 0) {
            return PLACES[i][1];
        }
    }
    return "";
}

/* `axes` are those of the places that it holds: one for a coordinate, and none for anything else. Every copy has the
 * placement's line, since the prefab's own is in another file. */
static Node copy(Copier *copier, const Node *node, const char *axes, bool fills) {
    Node made = *node;
    made.line = copier->placement->line;
    size_t length = 0;
    double number = 0;
    if (--*copier->budget < 0) {
        return (Node){.line = made.line, .text = ""};
    }
    if (node->kind == NODE_SCALAR) {
        const Node *whole = fills ? word_at(copier, node->text, &length) : NULL;
        if (whole && !node->text[length]) {
            return copy(copier, whole, axes, false);
        }
        if (strlen(axes) == 1 && node_number(node, &number)) {
            char digits[G_ASCII_DTOSTR_BUF_SIZE];
            made.text = g_string_chunk_insert(copier->room->strings, g_ascii_formatd(digits, sizeof digits, "%.12g",
                                                                                     number + copier->at[*axes - 'x']));
        } else if (fills) {
            made.text = fill_in(copier, node->text);
        }
        return made;
    }
    size_t count = node->kind == NODE_MAP ? 2 * (size_t)node->count : node->count;
    Node *items = document_nodes(copier->room, count);
    for (size_t i = 0; i < count; i++) {
        const char *inner = count == strlen(axes) && node->items[i].kind == NODE_SCALAR ? (char[]){axes[i], 0} : axes;
        if (node->kind == NODE_MAP) {
            inner = i % 2 ? axes_of(node->items[i - 1].text) : "";
        }
        bool key = node->kind == NODE_MAP && i % 2 == 0;
        items[i] = key && fills ? (Node){.line = made.line, .text = fill_in(copier, node->items[i].text)}
                                : copy(copier, &node->items[i], inner, fills);
    }
    made.items = items;
    made.indexed = false;
    return made;
}

static GStrv keys_of(const Node *map) {
    g_autoptr(GStrvBuilder) keys = g_strv_builder_new();
    for (uint32_t i = 0; map && map->kind == NODE_MAP && i < map->count; i++) {
        g_strv_builder_add(keys, node_key(map, i)->text);
    }
    return g_strv_builder_end(keys);
}

/* The value of a mapping's key, or NULL after a problem. */
static const Node *look_up(Reader *reader, const Node *map, const Node *name, const char *what) {
    const Node *value = node_get(map, name->text);
    if (!value && !problems_full(reader->problems)) {
        g_auto(GStrv) known = keys_of(map);
        problem_unknown(reader->problems, reader->file, name->line, what, name->text, (const char *const *)known);
    }
    return value;
}

static bool read_placement(Copier *copier, const Node *prefabs) {
    Reader *reader = copier->reader;
    Placement placement = {0};
    if (!read_record(reader, copier->placement, "a placement", &PLACEMENT_RECORD, &placement)) {
        return false;
    }
    const Node *which = node_get(copier->placement, "prefab");
    const Node *name = node_given(copier->placement, "name");
    if (!read_scalar(reader, which, "prefab", "a name") || (name && !read_scalar(reader, name, "name", "a name"))) {
        return false;
    }
    copier->name = name ? *name : *which;
    copier->prefab = look_up(reader, prefabs, which, "prefab");
    const Node *with = node_given(copier->placement, "with");
    for (uint32_t i = 0; copier->prefab && is_mapping(reader, with, "with") && i < with->count; i++) {
        look_up(reader, node_get(copier->prefab, "with"), node_key(with, i), "word of the prefab");
    }
    for (int axis = 0; axis < 3; axis++) {
        node_number(&node_get(copier->placement, "at")->items[axis], &copier->at[axis]);
    }
    return copier->prefab;
}

/* Gives the room's mapping a new value for a key. */
static void replace_list(Document *room, const char *key, GArray *items) {
    Node *pairs = document_nodes(room, 2 * (size_t)room->root.count + 2);
    memcpy(pairs, room->root.items, 2 * (size_t)room->root.count * sizeof *pairs);
    const Node *old = node_get(&room->root, key);
    size_t at = old ? (size_t)(old - room->root.items) : 2 * (size_t)room->root.count++ + 1;
    Node list = {.kind = NODE_LIST, .line = old ? old->line : room->root.line, .count = items->len};
    list.items = memcpy(document_nodes(room, items->len), items->data, items->len * sizeof(Node));
    pairs[at - 1] = (Node){.line = list.line, .text = key};
    pairs[at] = list;
    room->root.items = pairs;
    room->root.indexed = false;
}

void place_prefabs(Reader *reader, const Node *setup, Document *room, int64_t *budget) {
    Node placements = node_as_list(node_get(&room->root, "place"));
    GArray *lists[COUNT(LISTS) - 1];
    for (size_t list = 0; list < COUNT(lists); list++) {
        Node own = node_as_list(placements.count ? node_get(&room->root, LISTS[list]) : NULL);
        lists[list] = g_array_append_vals(g_array_new(false, false, sizeof(Node)), own.items, own.count);
    }
    for (uint32_t i = 0; i < placements.count && *budget >= 0; i++) {
        Copier copier = {.reader = reader, .room = room, .budget = budget, .placement = &placements.items[i]};
        bool fine = read_placement(&copier, node_get(setup, "prefabs"));
        for (size_t list = 0; fine && list < COUNT(lists); list++) {
            Node parts = node_as_list(node_get(copier.prefab, LISTS[list]));
            for (uint32_t part = 0; part < parts.count && *budget >= 0; part++) {
                Node made = copy(&copier, &parts.items[part], "", true);
                made.prefab_line = parts.items[part].line;
                if (*budget >= 0) {
                    g_array_append_val(lists[list], made);
                }
            }
        }
        if (*budget < 0) {
            reader_problem(reader, copier.placement, "placing prefabs adds more than %d values to the game",
                           PLACED_VALUES_MAX);
        }
    }
    for (size_t list = 0; list < COUNT(lists); list++) {
        if (lists[list]->len && *budget >= 0) {
            replace_list(room, LISTS[list], lists[list]);
        }
        g_array_unref(lists[list]);
    }
}
