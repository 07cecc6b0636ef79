#include "compile/statuses.h"

#include "compile/battle/data_files.h"
#include "compile/expression.h"
#include "compile/lines.h"
#include "sim/game_state.h"

#include <string.h>

static StatusDef *status_row(const Loader *loader, int32_t status) {
    return TABLE_ROW(&loader->statuses, StatusDef, status);
}

void statuses_open(Loader *loader) {
    tags_open(loader);
    loader->statuses = table_new("status", sizeof(StatusDef));
    for (int32_t type = 0; type < BUILT_IN_STATUSES; type++) {
        int32_t status = table_add(&loader->statuses, BUILT_IN_STATUS_TYPES[type].name);
        status_row(loader, status)->type = type;
    }
}

void statuses_close(Loader *loader) {
    table_clear(&loader->statuses);
    tags_close(loader);
}

/* Amounts. */

Amount read_amount(Loader *loader, const Field *field, const Node *node) {
    Amount amount = {0};
    if (node->kind != NODE_SCALAR || node_is_null(node) || node_bool(node, &(bool){false})) {
        reader_expected(&loader->reader, node, field->name, "a whole number or an expression");
    } else if (node_number(node, &(double){0})) {
        Field plain = {.name = field->name, .type = FIELD_INT, .min = field->min, .max = field->max};
        read_value(&loader->reader, &plain, node, &amount.number);
    } else {
        amount.expression = (field->of_step ? read_step_amount : read_amount_expression)(loader, node, field->name);
    }
    return amount;
}

static int32_t read_key(Loader *loader, const Field *field, const Node *node) {
    if (!read_scalar(&loader->reader, node, field->name, "a name")) {
        return NONE;
    }
    if (field->type == FIELD_STATUSES) {
        return table_refer(&loader->statuses, &loader->reader, node, node->text);
    }
    return field->type == FIELD_STATUS_GROUPS ? read_group(loader, node) : tag_declare(loader, node, node->text, false);
}

static int compare_ratings(const void *a, const void *b) {
    return ((const Rating *)a)->key - ((const Rating *)b)->key;
}

Span read_ratings(Loader *loader, const Field *field, const Node *node) {
    bool mapped = node->kind == NODE_MAP;
    if (mapped ? !field_takes_amounts(field) : field_needs_amounts(field) && !node_is_null(node)) {
        reader_expected(&loader->reader, node, field->name,
                        mapped ? "a list of names" : "a mapping of names to amounts");
        return (Span){0};
    }
    Node list = mapped ? *node : node_as_list(node);
    g_autoptr(GArray) ratings = g_array_new(false, false, sizeof(Rating));
    bool seen[STATUSES_MAX + BATTLE_TAGS_MAX] = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        const Node *name = mapped ? node_key(node, i) : &list.items[i];
        Rating rating = {.key = read_key(loader, field, name)};
        rating.amount = mapped ? read_amount(loader, field, node_value(node, i)) : (Amount){.number = 1};
        if (rating.key != NONE && seen[rating.key]) {
            reader_problem(&loader->reader, name, "'%s' is repeated in '%s'", name->text, field->name);
        } else if (rating.key != NONE) {
            seen[rating.key] = true;
            g_array_append_val(ratings, rating);
        }
    }
    g_array_sort(ratings, compare_ratings);
    return reader_add_array(&loader->reader, ratings);
}

/* Statuses. */

/* One of the game's takes the place of a built-in one of its name. */
static int32_t claim_row(Loader *loader, const Node *node, const char *name) {
    int32_t status = table_find(&loader->statuses, name);
    if (status == NONE && loader->statuses.rows->len == STATUSES_MAX) {
        reader_problem(&loader->reader, node, "with '%s' the game has more than %d statuses", name, STATUSES_MAX);
        return NONE;
    }
    status = status == NONE ? table_add(&loader->statuses, name) : status;
    status_row(loader, status)->type = NONE;
    return status;
}

static const char *name_in(const Node *map) {
    const Node *name = node_given(map, "name");
    return name && name->kind == NODE_SCALAR && *name->text ? name->text : NULL;
}

void declare_statuses(Loader *loader, Node list) {
    for (uint32_t i = 0; i < list.count; i++) {
        IN_FILE_OF(loader, &list.items[i]);
        const Node *map = &list.items[i];
        const char *name = name_in(map);
        int32_t before = name ? table_find(&loader->statuses, name) : NONE;
        if (!name) {
            reader_problem(&loader->reader, map, "a status needs 'name'");
        } else if (before != NONE && status_row(loader, before)->type == NONE) {
            reader_problem(&loader->reader, map, "the status '%s' is repeated", name);
        } else {
            claim_row(loader, map, name);
        }
    }
    const StatusType *type = NULL;
    for (int32_t i = BUILT_IN_STATUSES; (type = status_type(&loader->game, i)); i++) {
        int32_t status = claim_row(loader, NULL, type->name);
        if (status != NONE) {
            status_row(loader, status)->type = i;
        }
    }
}

static void read_status(Loader *loader, int32_t status, const Node *map) {
    const char *name = loader->statuses.names->pdata[status];
    StatusDef def = {
        .type = status_row(loader, status)->type, .file = loader->file, .line = map ? (int32_t)map->line : 0};
    read_record(&loader->reader, map, "a status", &STATUS_RECORD, &def);
    def.name = reader_add_text(&loader->reader, name);
    if (def.title == NONE && def.type != status) {
        def.title = add_title(loader, name);
    }
    *status_row(loader, status) = def;
}

/* A status from C has its keys as text, which is in no file of the game. */
static void read_own_keys(Loader *loader, int32_t status) {
    Reader *reader = &loader->reader;
    int32_t index = status_row(loader, status)->type;
    const StatusType *type = status_type(&loader->game, index);
    const char *path = reader->file;
    Text file = loader->file;
    ReadObserver *observer = reader->problems->observer;
    g_autofree char *name = g_strdup_printf("status '%s'", type->name);
    g_autoptr(Document) keys =
        type->keys ? document_parse(name, type->keys, strlen(type->keys), reader->problems) : NULL;
    reader->file = name;
    loader->file = 0;
    reader->problems->observer = index < BUILT_IN_STATUSES ? NULL : observer;
    read_status(loader, status, keys ? &keys->root : NULL);
    reader->file = path;
    loader->file = file;
    reader->problems->observer = observer;
}

void read_statuses(Loader *loader, Node list) {
    for (uint32_t i = 0; i < list.count; i++) {
        IN_FILE_OF(loader, &list.items[i]);
        const char *name = name_in(&list.items[i]);
        int32_t status = name ? table_find(&loader->statuses, name) : NONE;
        if (status != NONE) {
            read_status(loader, status, &list.items[i]);
        }
    }
}

void read_script_status(Loader *loader, const Node *map) {
    const char *name = name_in(map);
    int32_t status = name ? table_find(&loader->statuses, name) : NONE;
    if (status == NONE) {
        return;
    }
    StatusDef *def = status_row(loader, status);
    if (!def->name) {
        read_status(loader, status, map);
    } else if (map->count > 1) {
        reader_problem(&loader->reader, map, "the status '%s' is also in 'statuses', so only its hooks can be here",
                       name);
    } else {
        def->file = loader->file;
        def->line = (int32_t)map->line;
    }
}

static int compare_orders(const void *a, const void *b, void *loader) {
    return status_row(loader, *(const int32_t *)a)->order - status_row(loader, *(const int32_t *)b)->order;
}

void link_statuses(Loader *loader) {
    Game *game = &loader->game;
    int32_t count = (int32_t)loader->statuses.rows->len;
    const ScriptRows *rows = (const ScriptRows *)game_script_rows(game);
    g_autoptr(GArray) order = g_array_new(false, false, sizeof(int32_t));
    game->layout.store_size = (uint32_t)count * (uint32_t)sizeof(Holding) + (rows ? rows->fighter_state.size : 0);
    for (int32_t status = 0; status < count; status++) {
        const StatusType *type = status_type(game, status_row(loader, status)->type);
        if (type && !status_row(loader, status)->name) {
            read_own_keys(loader, status);
        }
        StatusDef *def = status_row(loader, status);
        for (int watch = 0; type && watch < WATCHES; watch++) {
            game->status_hooks[watch] |= def->hooks[watch] = type->hooks[watch];
        }
        def->state = game->layout.store_size;
        game->layout.store_size += type ? type->state.size : 0;
        g_array_append_val(order, status);
    }
    g_array_sort_with_data(order, compare_orders, loader);
    for (int32_t rank = 0; rank < count; rank++) {
        status_row(loader, g_array_index(order, int32_t, rank))->rank = rank;
    }
    game->statuses = reader_add_array(&loader->reader, loader->statuses.rows);
    game->status_order = reader_add_array(&loader->reader, order);
    link_tags(loader);
}
