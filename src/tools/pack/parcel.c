#include "tools/pack/parcel.h"

#include <errno.h>
#include <string.h>

enum { COPY_MAX_MIB = 1024 };

static bool is_vacant(const char *path) {
    g_autoptr(GPtrArray) names = os_list(path);
    return names ? names->len == 0 : os_info(path).kind == PATH_NONE && !os_is_link(path);
}

bool parcel_open(Parcel *parcel, const char *name, Problems *problems) {
    g_autofree char *real = os_real_path(name);
    g_autofree char *target = g_canonicalize_filename(real ? real : name, NULL);
    if (!is_vacant(target)) {
        problem(problems, name, 0, "it exists and is not an empty folder; remove it, or choose another name");
        return false;
    }
    /* The draft takes its place, which would leave the user's shell in a folder that is gone. */
    g_autofree char *current = os_real_path(".");
    if (g_strcmp0(target, current) == 0) {
        problem(problems, name, 0, "it is the folder that you are in; name a new one, or pack from outside it");
        return false;
    }
    g_autofree char *parent = g_path_get_dirname(target);
    g_autofree char *prefix = g_build_filename(parent, PARCEL_DRAFT, NULL);
    g_autofree char *draft = os_make_unique_folder(prefix);
    if (!draft) {
        problem(problems, name, 0, "cannot make the folder: %s", g_strerror(errno));
        return false;
    }
    *parcel = (Parcel){name, g_steal_pointer(&target), g_steal_pointer(&draft), .problems = problems};
    os_catch_interruptions(INTERRUPTION_DELAYED);
    return true;
}

static bool may_go_on(Parcel *parcel) {
    if (!parcel->problems->count && os_interrupted()) {
        problem(parcel->problems, parcel->name, 0, "interrupted");
    }
    return !parcel->problems->count;
}

/* A draft holds no links. */
static void remove_draft(const char *path) {
    g_autoptr(GPtrArray) names = os_list(path);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *inner = g_build_filename(path, names->pdata[i], NULL);
        remove_draft(inner);
    }
    os_remove(path);
}

void parcel_close(Parcel *parcel) {
    /* rename takes the place of an empty folder, and of nothing else. */
    if (may_go_on(parcel) && !os_rename(parcel->draft, parcel->target)) {
        problem(parcel->problems, parcel->name, 0, "cannot make the folder: %s", g_strerror(errno));
    }
    remove_draft(parcel->draft);
    g_clear_pointer(&parcel->draft, g_free);
    g_clear_pointer(&parcel->target, g_free);
    os_release_interruptions();
}

static void put(Parcel *parcel, const char *name, const char *bytes, size_t size, int mode) {
    if (!may_go_on(parcel)) {
        return;
    }
    g_autofree char *path = g_build_filename(parcel->draft, name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    os_remove(path); /* a later file of the same name wins */
    if (!os_make_folders(folder) || !os_create(path, bytes, size, mode == MODE_PROGRAM)) {
        problem(parcel->problems, parcel->name, 0, "cannot write %s: %s", name, g_strerror(errno));
    }
    parcel->bytes += size;
}

void parcel_write(Parcel *parcel, const char *name, const char *text, int mode) {
    put(parcel, name, text, strlen(text), mode);
}

void parcel_copy(Parcel *parcel, const char *from, const char *folder, const char *name, int mode) {
    g_autoptr(GBytes) file = os_read(from, (size_t)COPY_MAX_MIB << 20U);
    if (!file) {
        problem(parcel->problems, from, 0, "cannot open the file: %s", g_strerror(errno));
        return;
    }
    g_autofree char *to = g_build_filename(folder, name, NULL);
    put(parcel, to, g_bytes_get_data(file, NULL), g_bytes_get_size(file), mode);
}

void parcel_copy_stored(Parcel *parcel, Folder *from, const char *stored, const char *folder, const char *name) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = folder_read(from, stored, COPY_MAX_MIB, &error);
    if (!file) {
        g_autofree char *path = folder_path(from, stored);
        problem(parcel->problems, path, 0, "%s", error->message);
        return;
    }
    g_autofree char *to = g_build_filename(folder, name, NULL);
    put(parcel, to, g_bytes_get_data(file, NULL), g_bytes_get_size(file), MODE_DATA);
}

typedef struct Copying {
    Parcel *parcel;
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
    parcel_copy_stored(copying->parcel, copying->from, stored, copying->to, stored);
    return false;
}

void parcel_copy_all(Parcel *parcel, const char *from, const char *folder) {
    g_autoptr(Folder) opened = folder_open(from);
    if (folder_holds(opened, "", PATH_FOLDER, parcel->problems)) {
        folder_walk(opened, "", copy_entry, &(Copying){parcel, opened, folder});
    }
}
