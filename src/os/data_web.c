/* A page has no program or library among its files. Its default art and font come in Folders. */
#include "os/data.h"

char *library_path(const char *name) {
    return g_build_filename("/", name, NULL);
}

const char *library_file(void) {
    return program_path();
}

const char *program_path(void) {
    return "/player.wasm";
}
