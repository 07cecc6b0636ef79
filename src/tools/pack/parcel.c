#include "tools/pack/parcel.h"

#include "document/folder.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>

static const int INTERRUPTIONS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static bool is_vacant(const char *path) {
    GStatBuf file;
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    return folder ? !g_dir_read_name(folder) : g_lstat(path, &file) != 0;
}

bool parcel_open(Parcel *parcel, const char *name, Problems *problems) {
    g_autofree char *real = realpath(name, NULL);
    g_autofree char *target = g_canonicalize_filename(real ? real : name, NULL);
    if (!is_vacant(target)) {
        problem(problems, name, 0, "it exists and is not an empty folder; remove it, or choose another name");
        return false;
    }
    /* The draft takes its place, which would leave the user's shell in a folder that is gone. */
    g_autofree char *current = realpath(".", NULL);
    if (g_strcmp0(target, current) == 0) {
        problem(problems, name, 0, "it is the folder that you are in; name a new one, or pack from outside it");
        return false;
    }
    g_autofree char *parent = g_path_get_dirname(target);
    g_autofree char *draft = g_build_filename(parent, PARCEL_DRAFT "XXXXXX", NULL);
    if (!g_mkdtemp_full(draft, MODE_PROGRAM)) {
        problem(problems, name, 0, "cannot make the folder: %s", g_strerror(errno));
        return false;
    }
    *parcel = (Parcel){name, g_steal_pointer(&target), g_steal_pointer(&draft), .problems = problems};
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < G_N_ELEMENTS(INTERRUPTIONS); i++) {
        sigaddset(&held, INTERRUPTIONS[i]);
    }
    sigprocmask(SIG_BLOCK, &held, &parcel->signals);
    return true;
}

static bool may_go_on(Parcel *parcel) {
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; !parcel->problems->count && i < G_N_ELEMENTS(INTERRUPTIONS); i++) {
        if (sigismember(&pending, INTERRUPTIONS[i])) {
            problem(parcel->problems, parcel->name, 0, "interrupted");
        }
    }
    return !parcel->problems->count;
}

/* A draft holds no links. */
static void remove_draft(const char *path) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_draft(inner);
    }
    g_remove(path);
}

void parcel_close(Parcel *parcel) {
    /* rename takes the place of an empty folder, and of nothing else. */
    if (may_go_on(parcel) && g_rename(parcel->draft, parcel->target) != 0) {
        problem(parcel->problems, parcel->name, 0, "cannot make the folder: %s", g_strerror(errno));
    }
    remove_draft(parcel->draft);
    g_clear_pointer(&parcel->draft, g_free);
    g_clear_pointer(&parcel->target, g_free);
    sigprocmask(SIG_SETMASK, &parcel->signals, NULL);
}

static void put(Parcel *parcel, const char *name, const char *bytes, size_t size, int mode) {
    if (!may_go_on(parcel)) {
        return;
    }
    g_autofree char *path = g_build_filename(parcel->draft, name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GError) error = NULL;
    if (g_mkdir_with_parents(folder, MODE_PROGRAM) != 0 ||
        !g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, mode, &error)) {
        problem(parcel->problems, parcel->name, 0, "cannot write %s: %s", name,
                error ? error->message : g_strerror(errno));
    }
    parcel->bytes += size;
}

void parcel_write(Parcel *parcel, const char *name, const char *text, int mode) {
    put(parcel, name, text, strlen(text), mode);
}

void parcel_copy(Parcel *parcel, const char *from, const char *folder, const char *name, int mode) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(from, false, &error);
    if (!file) {
        problem(parcel->problems, from, 0, "%s", error->message);
        return;
    }
    g_autofree char *to = g_build_filename(folder, name, NULL);
    put(parcel, to, g_mapped_file_get_contents(file), g_mapped_file_get_length(file), mode);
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
    g_autofree char *path = folder_path(copying->from, stored);
    parcel_copy(copying->parcel, path, copying->to, stored, MODE_DATA);
    return false;
}

void parcel_copy_all(Parcel *parcel, const char *from, const char *folder) {
    g_autoptr(Folder) opened = folder_open(from);
    if (folder_holds(opened, "", PATH_FOLDER, parcel->problems)) {
        folder_walk(opened, "", copy_entry, &(Copying){parcel, opened, folder});
    }
}
