/* A glTF scene, which is made into a room and loaded. */
#include "support.h"

#include "tools/import/gltf/gltf.h"
#include "tools/import/merge.h"

#include <assimp/cimport.h>
#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* The linker's --wrap and the sanitizers fix these names. */
typedef const struct aiScene *Importer(const char *name, unsigned flags, struct aiFileIO *io);
Importer real_import __asm__("__real_aiImportFileEx");
Importer guarded_import __asm__("__wrap_aiImportFileEx");
void set_death_callback(void (*callback)(void)) __asm__("__sanitizer_set_death_callback");

/* Some scenes crash Assimp, which is why trefoil-gltf is a program apart. A child tries each first, so that what is
 * found here is our own. */
const struct aiScene *guarded_import(const char *name, unsigned flags, struct aiFileIO *io) {
    pid_t child = fork();
    g_assert(child >= 0);
    if (child == 0) {
        set_death_callback(NULL);
        signal(SIGSEGV, _exit);
        signal(SIGABRT, _exit);
        close(STDERR_FILENO);
        _exit(real_import(name, flags, io) == NULL);
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        g_assert(errno == EINTR);
    }
    return status == 0 ? real_import(name, flags, io) : NULL;
}

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    /* A square with its indices, for scenes to refer to. */
    static const struct {
        float points[4][3];
        uint16_t indices[6];
    } MESH = {{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 1, 1}}, {0, 2, 1, 1, 2, 3}};
    g_auto(Problems) problems = {0};
    g_auto(Problems) warnings = {0};
    scratch_write("mesh.bin", (const char *)&MESH, sizeof MESH);
    scratch_write("scene.gltf", data, size);
    g_autofree char *json = scene_convert("scene.gltf", &problems, &warnings);
    assert_printable(&warnings);
    g_autoptr(Document) scene = json ? document_parse("scene.gltf", json, strlen(json), &problems) : NULL;
    g_autoptr(GBytes) room = scene ? merge_scene(&scene->root, "room.yaml", NULL, &warnings, &problems) : NULL;
    g_autofree Game *game =
        room ? game_load_text("room.yaml", g_bytes_get_data(room, NULL), g_bytes_get_size(room), &problems) : NULL;
    accepted(game, &problems);
    return 0;
}
