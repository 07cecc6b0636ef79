#include "document/table.h"

#include <string.h>

static int compare_names(const void *a, const void *b) {
    return strcmp(a, b);
}

Table table_new(const char *what, size_t row_size) {
    return (Table){
        .what = what,
        .rows = g_array_new(false, true, (guint)row_size),
        .names = g_ptr_array_new_null_terminated(1, g_free, true),
        .index = g_tree_new(compare_names),
    };
}

void table_clear(Table *table) {
    g_clear_pointer(&table->rows, g_array_unref);
    g_clear_pointer(&table->names, g_ptr_array_unref);
    g_clear_pointer(&table->index, g_tree_unref);
}

int32_t table_find(const Table *table, const char *name) {
    return GPOINTER_TO_INT(g_tree_lookup(table->index, name)) - 1;
}

int32_t table_add(Table *table, const char *name) {
    char *copy = g_strdup(name);
    g_ptr_array_add(table->names, copy);
    g_array_set_size(table->rows, table->names->len);
    if (table_find(table, name) == NONE) {
        g_tree_insert(table->index, copy, GUINT_TO_POINTER(table->rows->len));
    }
    return (int32_t)table->rows->len - 1;
}

int32_t table_declare(Table *table, Reader *reader, const Node *name) {
    /* The row's own fields report a name that is missing or is not text. */
    if (!name || name->kind != NODE_SCALAR) {
        return table_add(table, "");
    }
    if (!*name->text) {
        reader_problem(reader, name, "the %s's name is empty", table->what);
    } else if (table_find(table, name->text) != NONE) {
        reader_problem(reader, name, "the name '%s' is repeated; each %s needs its own", name->text, table->what);
    }
    return table_add(table, name->text);
}

int32_t table_refer(const Table *table, Reader *reader, const Node *node, const char *name) {
    int32_t index = table_find(table, name);
    if (index == NONE) {
        problem_unknown(reader->problems, reader->file, node->line, table->what, name,
                        (const char *const *)table->names->pdata);
    }
    return index;
}
