#include "compile/moves.h"

#include "compile/battle/data_files.h"
#include "compile/lines.h"
#include "compile/origins.h"
#include "compile/scripts.h"
#include "sim/extensions.h"

#include <string.h>

static const MoveType *code_at(const Loader *loader, uint32_t index) {
    return extension_type(&loader->game, EXTENSION_MOVE, index);
}

void declare_moves(Loader *loader, Node list) {
    for (uint32_t i = 0; i < list.count; i++) {
        IN_FILE_OF(loader, &list.items[i]);
        table_declare(&loader->moves, &loader->reader, node_given(&list.items[i], "name"));
    }
    const MoveType *type = NULL;
    for (uint32_t i = 0; (type = code_at(loader, i)); i++) {
        int32_t move = table_find(&loader->moves, type->name);
        move = move == NONE ? table_add(&loader->moves, type->name) : move;
        TABLE_ROW(&loader->moves, Skill, move)->code = (int32_t)i + 1;
    }
}

/* Returns false if the node has no base, and must be read as an ordinary mapping. */
static bool read_based(Loader *loader, const Node *node, const char *what, const Record *record, Skill *skill) {
    Reader *reader = &loader->reader;
    const Node *base = node->kind == NODE_SCALAR && !node_is_null(node) ? node : node_given(node, "move");
    const char *name = base ? read_scalar(reader, base, "move", "a name") : NULL;
    int32_t move = name ? table_refer(&loader->moves, reader, base, name) : NONE;
    if (move == NONE) {
        return base != NULL;
    }
    *skill = *TABLE_ROW(&loader->moves, Skill, move);
    if (!skill->name) {
        reader_problem(reader, base, "the move '%s' must come before one that is based on it", name);
    } else if (base != node && check_keys(reader, node, what, (const Record *[]){record, NULL})) {
        read_given_fields(reader, node, what, record, skill);
    }
    return true;
}

void read_skill(Loader *loader, const Field *field, const Node *node, Skill *skill) {
    g_autofree char *what = g_strdup_printf(field->list ? "an entry of '%s'" : "'%s'", field->name);
    if (!read_based(loader, node, what, field->record, skill)) {
        read_record(&loader->reader, node, what, field->record, skill);
    }
}

static int32_t add_perform_step(Loader *loader, int32_t move, const Node *node) {
    Step step = {.type = STEP_TYPE_PERFORM, .next = NONE, .file = loader->file, .line = (int32_t)node->line};
    step.args = reader_add(&loader->reader, &(Perform){move}, sizeof(Perform));
    g_array_append_val(loader->steps, step);
    return (int32_t)loader->steps->len - 1;
}

static void read_move(Loader *loader, int32_t index, const Node *node, const Record *record) {
    Skill move = {0};
    if (node->kind != NODE_MAP || !read_based(loader, node, "a move", record, &move)) {
        read_record(&loader->reader, node, "a move", record, &move);
    }
    int32_t code = TABLE_ROW(&loader->moves, Skill, index)->code;
    if (code) {
        bool runs = code_at(loader, (uint32_t)code - 1)->hooks >> MOVE_RUN & 1U;
        move.code = code;
        move.run = runs ? add_perform_step(loader, index, node) : NONE;
    }
    const char *name = loader->moves.names->pdata[index];
    move.name = reader_add_text(&loader->reader, name);
    move.title = node_given(node, "title") ? move.title : add_title(loader, name);
    *TABLE_ROW(&loader->moves, Skill, index) = move;
    note_origin(loader, &loader->game.moves, sizeof(Skill), (uint32_t)index, node);
}

/* A move from C has its keys as text. */
static void read_own_keys(Loader *loader, int32_t index, const MoveType *type) {
    const char *keys = type->keys ? type->keys : "{}";
    const char *file = loader->reader.file;
    g_autofree char *name = g_strdup_printf("move '%s'", type->name);
    g_autoptr(Document) document = document_parse(name, keys, strlen(keys), loader->reader.problems);
    if (document) {
        loader->reader.file = name;
        read_move(loader, index, &document->root, &SKILL_RECORD);
        loader->reader.file = file;
    }
}

static int32_t move_declared(const Loader *loader, const Declaration *declaration) {
    return table_find(&loader->moves, node_get(&declaration->data, "name")->text);
}

/* One that is based on no other comes before the list, so that the list's can be based on it. */
static void read_early(Loader *loader, const Declaration *declaration, void *list) {
    int32_t index = move_declared(loader, declaration);
    if (index >= (int32_t)((const Node *)list)->count && !node_get(&declaration->data, "move")) {
        read_move(loader, index, &declaration->data, &NAMED_MOVE_RECORD);
    }
}

static void read_late(Loader *loader, const Declaration *declaration, void *list) {
    int32_t index = move_declared(loader, declaration);
    const Node *data = &declaration->data;
    if (index < (int32_t)((const Node *)list)->count && data->count > 1) {
        reader_problem(&loader->reader, data, "the move '%s' is also in 'moves', so only its hooks can be here",
                       node_get(data, "name")->text);
    } else if (!TABLE_ROW(&loader->moves, Skill, index)->name) {
        read_move(loader, index, data, &NAMED_MOVE_RECORD);
    }
}

void read_moves(Loader *loader, Node list) {
    read_declarations(loader, ENTRY_MOVE, read_early, &list);
    for (int32_t i = 0; i < (int32_t)list.count; i++) {
        IN_FILE_OF(loader, &list.items[i]);
        read_move(loader, i, &list.items[i], &NAMED_MOVE_RECORD);
    }
    read_declarations(loader, ENTRY_MOVE, read_late, &list);
    for (int32_t i = (int32_t)list.count; i < (int32_t)loader->moves.rows->len; i++) {
        const Skill *move = TABLE_ROW(&loader->moves, Skill, i);
        if (!move->name) {
            read_own_keys(loader, i, code_at(loader, (uint32_t)move->code - 1));
        }
    }
}
