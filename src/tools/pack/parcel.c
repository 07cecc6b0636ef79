#include "tools/pack/parcel.h"

#include <errno.h>

static bool is_empty_folder(const char *path) {
    g_autoptr(GPtrArray) names = os_list(path);
    return names && names->len == 0;
}

bool parcel_open(Parcel *parcel, const char *name, Problems *problems) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    bool zipped = g_str_has_suffix(lower, ".zip");
    g_autofree char *real = os_real_path(name);
    g_autofree char *target = g_canonicalize_filename(real ? real : name, NULL);
    if ((os_info(target).kind != PATH_NONE || os_is_link(target)) && (zipped || !is_empty_folder(target))) {
        problem(problems, name, 0, "it exists%s; remove it, or choose another name",
                zipped ? "" : " and is not an empty folder");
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
        problem(problems, name, 0, "cannot make the %s: %s", zipped ? "file" : "folder", g_strerror(errno));
        return false;
    }
    *parcel = (Parcel){name, g_steal_pointer(&target), g_steal_pointer(&draft), zipped, .problems = problems};
    os_catch_interruptions(INTERRUPTION_DELAYED);
    return true;
}

static bool may_go_on(Parcel *parcel) {
    if (!parcel->problems->count && os_interrupted()) {
        problem(parcel->problems, parcel->name, 0, "interrupted");
    }
    return !parcel->problems->count;
}

static void put(Parcel *parcel, const char *top, const ArchiveMember *file) {
    g_autofree char *path = g_build_filename(top, file->name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    gsize size = 0;
    const void *bytes = g_bytes_get_data(file->bytes, &size);
    if (may_go_on(parcel) && !(os_make_folders(folder) && os_create(path, bytes, size, file->program))) {
        problem(parcel->problems, parcel->name, 0, "cannot write %s: %s", file->name, g_strerror(errno));
    }
}

char *parcel_spread(Parcel *parcel, const char *name, const Bundle *files) {
    char *top = g_build_filename(parcel->draft, name, NULL);
    EACH_FILE (file, files) {
        put(parcel, top, file);
    }
    return top;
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

/* Returns the path of what it made. Free with g_free. */
static char *write_draft(Parcel *parcel, const Bundle *files) {
    static const char ZIP[] = "pack.zip";
    if (!parcel->zipped) {
        parcel->bytes = bundle_size(files);
        return parcel_spread(parcel, "pack", files);
    }
    g_autoptr(GBytes) zip = may_go_on(parcel) ? bundle_zip(files) : NULL;
    if (zip) {
        parcel->bytes = g_bytes_get_size(zip);
        put(parcel, parcel->draft, &(ArchiveMember){ZIP, zip, false});
    }
    return g_build_filename(parcel->draft, ZIP, NULL);
}

void parcel_close(Parcel *parcel, const Bundle *files) {
    g_autofree char *made = write_draft(parcel, files);
    if (may_go_on(parcel) && !os_rename(made, parcel->target)) {
        problem(parcel->problems, parcel->name, 0, "cannot put it in place: %s", g_strerror(errno));
    }
    remove_draft(parcel->draft);
    g_clear_pointer(&parcel->draft, g_free);
    g_clear_pointer(&parcel->target, g_free);
    os_release_interruptions();
}
