#include "os/data.h"

#include <dlfcn.h>
#include <glib.h>

static const char IN_THIS_LIBRARY = 0;

char *library_path(const char *name) {
    Dl_info library = {.dli_fname = "."};
    dladdr(&IN_THIS_LIBRARY, &library);
    g_autofree char *folder = g_path_get_dirname(library.dli_fname);
    return g_build_filename(folder, name, NULL);
}

const char *program_path(void) {
    return "/proc/self/exe";
}
