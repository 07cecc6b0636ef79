#include "tools/pack/bundle.h"

#include <errno.h>
#include <string.h>

enum { COPY_MAX_MIB = 1024 };

static int by_name(const void *a, const void *b, G_GNUC_UNUSED void *unused) {
    return strcmp(a, b);
}

static void member_free(void *member) {
    g_bytes_unref(((ArchiveMember *)member)->bytes);
    g_free(member);
}

Bundle bundle_new(Problems *problems) {
    return (Bundle){g_tree_new_full(by_name, NULL, g_free, member_free), problems};
}

void bundle_clear(Bundle *bundle) {
    g_clear_pointer(&bundle->files, g_tree_unref);
}

const ArchiveMember *bundle_after(const Bundle *bundle, const char *name) {
    GTreeNode *node = g_tree_upper_bound(bundle->files, name);
    return node ? g_tree_node_value(node) : NULL;
}

ArchiveMember *bundle_find(const Bundle *bundle, const char *name) {
    return g_tree_lookup(bundle->files, name);
}

void bundle_add(Bundle *bundle, const char *name, GBytes *bytes) {
    if (bytes) {
        char *key = g_strdup(name);
        g_tree_replace(bundle->files, key, g_memdup2(&(ArchiveMember){key, bytes, false}, sizeof(ArchiveMember)));
    }
}

void bundle_add_text(Bundle *bundle, const char *name, const char *text) {
    bundle_add(bundle, name, g_bytes_new(text, strlen(text)));
}

void bundle_add_all(Bundle *bundle, const char *folder, const Bundle *from) {
    EACH_FILE (file, from) {
        g_autofree char *name = g_build_path("/", folder, file->name, NULL);
        bundle_add(bundle, name, g_bytes_ref(file->bytes));
    }
}

void bundle_copy(Bundle *bundle, const char *name, Folder *from, const char *stored) {
    g_autoptr(GError) error = NULL;
    bundle_add(bundle, name, folder_read(from, stored, COPY_MAX_MIB, &error));
    if (error) {
        g_autofree char *path = folder_path(from, stored);
        problem(bundle->problems, path, 0, "%s", error->message);
    }
}

void bundle_copy_path(Bundle *bundle, const char *name, const char *path) {
    GBytes *bytes = os_read(path, (size_t)COPY_MAX_MIB << 20U);
    if (!bytes) {
        problem(bundle->problems, path, 0, "cannot open the file: %s", g_strerror(errno));
    }
    bundle_add(bundle, name, bytes);
}

typedef struct Copying {
    Bundle *bundle;
    Folder *from;
    const char *to;
} Copying;

static bool copy_entry(const char *stored, void *data) {
    const Copying *copying = data;
    g_autofree char *base = g_path_get_basename(stored);
    if (file_is_litter(base)) {
        return false;
    }
    if (!folder_holds(copying->from, stored, PATH_FILE, NULL)) {
        return true;
    }
    g_autofree char *name = g_build_path("/", copying->to, stored, NULL);
    bundle_copy(copying->bundle, name, copying->from, stored);
    return false;
}

void bundle_copy_folder(Bundle *bundle, const char *folder, const char *path) {
    g_autoptr(Folder) opened = folder_open(path);
    if (folder_holds(opened, "", PATH_FOLDER, bundle->problems)) {
        folder_walk(opened, "", copy_entry, &(Copying){bundle, opened, folder});
    }
}

void bundle_mark_program(Bundle *bundle, const char *name) {
    ArchiveMember *file = bundle_find(bundle, name);
    if (file) {
        file->program = true;
    }
}

guint64 bundle_size(const Bundle *bundle) {
    guint64 size = 0;
    EACH_FILE (file, bundle) {
        size += g_bytes_get_size(file->bytes);
    }
    return size;
}

GBytes *bundle_zip(const Bundle *bundle) {
    g_autoptr(GArray) members = g_array_new(false, false, sizeof(ArchiveMember));
    EACH_FILE (file, bundle) {
        g_array_append_vals(members, file, 1);
    }
    g_autoptr(GError) error = NULL;
    GBytes *zip = archive_make((const void *)members->data, members->len, &error);
    if (!zip) {
        problem(bundle->problems, "trefoil", 0, "%s", error->message);
    }
    return zip;
}
