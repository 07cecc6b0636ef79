#include "os/data.h"

#include <dlfcn.h>
#include <glib.h>

static const char BESIDE[] = "trefoil-data";

char *library_path(const char *name) {
    Dl_info library = {.dli_fname = "."};
    dladdr(BESIDE, &library);
    g_autofree char *folder = g_path_get_dirname(library.dli_fname);
    return g_build_filename(folder, name, NULL);
}

char *data_path(const char *name) {
    g_autofree char *folder = library_path(NULL);
    g_autofree char *beside = g_build_filename(folder, BESIDE, NULL);
    return g_build_filename(folder, g_file_test(beside, G_FILE_TEST_IS_DIR) ? BESIDE : DATA_FROM_LIB, name, NULL);
}

char *data_font(void) {
    g_autofree char *own = data_path("font.ttf");
    return g_strdup(g_file_test(own, G_FILE_TEST_IS_REGULAR) ? own : TREFOIL_FONT);
}
