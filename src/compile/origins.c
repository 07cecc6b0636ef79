#include "compile/origins.h"

#include "sim/origin.h"

typedef struct NotedOrigin {
    const Span *rows; /* that `origin.thing` counts from, or NULL if it counts from the start of the Game */
    Origin origin;
} NotedOrigin;

GArray *origins_new(void) {
    return g_array_new(false, false, sizeof(NotedOrigin));
}

static void note(Loader *loader, const Span *rows, size_t offset, const Node *node) {
    if (loader->file) {
        NotedOrigin noted = {rows,
                             {.thing = (uint32_t)offset,
                              .file = loader->file,
                              .line = node->line,
                              .prefab_file = node->prefab_line ? loader->setup_file : 0,
                              .prefab_line = node->prefab_line}};
        g_array_append_val(loader->origins, noted);
    }
}

void note_origin(Loader *loader, const Span *rows, size_t size, uint32_t index, const Node *node) {
    note(loader, rows, index * size, node);
}

void note_origins(Loader *loader, Span rows, size_t size, const Node *nodes) {
    for (uint32_t i = 0; i < rows.count; i++) {
        note(loader, NULL, rows.offset + i * size, &nodes[i]);
    }
}

static int compare_origins(const void *left, const void *right) {
    uint32_t a = ((const Origin *)left)->thing;
    uint32_t b = ((const Origin *)right)->thing;
    return a == b ? 0 : a < b ? -1 : 1;
}

Span add_origins(Loader *loader) {
    g_autoptr(GArray) origins = g_array_sized_new(false, false, sizeof(Origin), loader->origins->len);
    for (guint i = 0; i < loader->origins->len; i++) {
        NotedOrigin noted = g_array_index(loader->origins, NotedOrigin, i);
        noted.origin.thing += noted.rows ? noted.rows->offset : 0;
        g_array_append_val(origins, noted.origin);
    }
    g_array_sort(origins, compare_origins);
    return reader_add_array(&loader->reader, origins);
}
