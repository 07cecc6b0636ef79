#include "compile/battle/data_files.h"

#include "compile/records.h"

typedef struct DataFile {
    Document *document;
    Text name;
} DataFile;

typedef struct DataFiles {
    GArray *files;     /* DataFile */
    GPtrArray *lists;  /* each a GArray of Nodes */
    GHashTable *homes; /* the DataFile of each Node in those that has one */
} DataFiles;

static void clear_file(void *file) {
    document_free(((DataFile *)file)->document);
}

static bool open_one(Loader *loader, Folder *folder, const char *name) {
    Reader *reader = &loader->reader;
    DataFile file = {folder_load(folder, name, reader->problems), reader_add_text(reader, name)};
    if (!file.document) {
        return false;
    }
    const Node *root = &file.document->root;
    IN_FILE_OF(loader, NULL);
    reader->file = file.document->name;
    if (!check_format(reader, root)) {
        clear_file(&file);
        return false;
    }
    check_keys(reader, root, "a data file", (const Record *[]){&DATA_FILE_RECORD, &LISTS_RECORD, NULL});
    read_fields(reader, root, "a data file", &DATA_FILE_RECORD, &loader->game);
    g_array_append_val(loader->data->files, file);
    return true;
}

bool open_data_files(Loader *loader, Folder *folder, const Node *setup) {
    if (!asks_for_data_files(setup)) {
        return true;
    }
    loader->data = g_new(DataFiles, 1);
    *loader->data =
        (DataFiles){g_array_new(false, false, sizeof(DataFile)),
                    g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref), g_hash_table_new(NULL, NULL)};
    g_array_set_clear_func(loader->data->files, clear_file);
    g_autoptr(GPtrArray) names = folder_list(folder, FILE_RULES[FILE_DATA].folder, loader->reader.problems);
    bool fine = names != NULL;
    for (guint i = 0; names && i < names->len; i++) {
        fine &= open_one(loader, folder, names->pdata[i]);
    }
    return fine;
}

void close_data_files(Loader *loader) {
    if (loader->data) {
        g_array_unref(loader->data->files);
        g_ptr_array_unref(loader->data->lists);
        g_hash_table_unref(loader->data->homes);
        g_free(loader->data);
    }
}

static Node list_in(const DataFiles *data, guint file, const char *key) {
    return node_as_list(node_get(&g_array_index(data->files, DataFile, file).document->root, key));
}

Node gather_list(Loader *loader, const Node *setup, const char *key) {
    Node list = node_as_list(node_get(setup, key));
    const DataFiles *data = loader->data;
    if (!data) {
        return list;
    }
    GArray *all = g_array_append_vals(g_array_new(false, false, sizeof(Node)), list.items, list.count);
    g_ptr_array_add(data->lists, all);
    for (guint i = 0; i < data->files->len; i++) {
        Node more = list_in(data, i, key);
        g_array_append_vals(all, more.items, more.count);
    }
    list.items = (const Node *)all->data;
    for (guint i = 0; i < data->files->len; i++) {
        for (uint32_t left = list_in(data, i, key).count; left; left--) {
            g_hash_table_insert(data->homes, &g_array_index(all, Node, list.count++),
                                &g_array_index(data->files, DataFile, i));
        }
    }
    return list;
}

Text file_for_ids(const Loader *loader, Text file) {
    for (guint i = 0; loader->data && i < loader->data->files->len; i++) {
        if (g_array_index(loader->data->files, DataFile, i).name == file) {
            return loader->setup_file;
        }
    }
    return file;
}

Bookmark enter_entry(Loader *loader, const Node *entry) {
    Bookmark before = {loader, loader->reader.file, loader->file};
    const DataFile *home = loader->data ? g_hash_table_lookup(loader->data->homes, entry) : NULL;
    if (home) {
        loader->reader.file = home->document->name;
        loader->file = home->name;
    }
    return before;
}

void bookmark_return(Bookmark *bookmark) {
    bookmark->loader->reader.file = bookmark->path;
    bookmark->loader->file = bookmark->file;
}
