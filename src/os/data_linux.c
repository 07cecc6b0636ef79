#include "os/data.h"

#include <dlfcn.h>
#include <glib.h>

static const char IN_THIS_LIBRARY = 0;

const char *library_file(void) {
    Dl_info library = {.dli_fname = "."};
    dladdr(&IN_THIS_LIBRARY, &library);
    return library.dli_fname;
}

char *library_path(const char *name) {
    g_autofree char *folder = g_path_get_dirname(library_file());
    return g_build_filename(folder, name, NULL);
}

const char *program_path(void) {
    return "/proc/self/exe";
}
