/* Rows of one kind, found by name. */
#ifndef DOCUMENT_TABLE_H
#define DOCUMENT_TABLE_H

#include "document/reader.h"

typedef struct Table {
    const char *what; /* one row, in messages */
    GArray *rows;
    GPtrArray *names; /* ends with NULL */
    GTree *index;
} Table;

Table table_new(const char *what, size_t row_size);
void table_clear(Table *table);

/* NONE if no row has the name. */
int32_t table_find(const Table *table, const char *name);

/* Adds a zeroed row. If the name is taken, table_find still gives the earlier row. */
int32_t table_add(Table *table, const char *name);

/* Likewise, with a problem if the name is empty or taken. */
int32_t table_declare(Table *table, Reader *reader, const Node *name);

/* The row that a file names at `node`, or NONE after a problem. */
int32_t table_refer(const Table *table, Reader *reader, const Node *node, const char *name);

/* Good until the next row is added. */
#define TABLE_ROW(table, Type, index) (&g_array_index((table)->rows, Type, index))

#endif
