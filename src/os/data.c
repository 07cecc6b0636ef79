#include "os/data.h"

#include "os/os.h"

#include <errno.h>

static const char BESIDE[] = "trefoil-data";

char *data_path(const char *name) {
    g_autofree char *folder = library_path(NULL);
    g_autofree char *beside = g_build_filename(folder, BESIDE, NULL);
    return g_build_filename(folder, os_is_folder(beside) ? BESIDE : DATA_FROM_LIB, name, NULL);
}

char *data_font(void) {
    g_autofree char *own = data_path("font.ttf");
    return g_strdup(os_info(own).kind == PATH_FILE ? own : TREFOIL_FONT);
}

GBytes *data_font_bytes(GError **error) {
    g_autofree char *path = data_font();
    GBytes *bytes = os_read(path, G_MAXINT32);
    if (!bytes) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", path, g_strerror(errno));
    }
    return bytes;
}
