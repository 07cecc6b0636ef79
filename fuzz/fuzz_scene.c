/* A glTF scene, which is made into a room and loaded. Assimp runs in this process, so its own crashes show too. */
#include "support.h"

#include "import/gltf/gltf.h"
#include "import/merge.h"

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
    g_autofree char *text = scene ? merge_scene(&scene->root, "room.yaml", NULL, &warnings, &problems) : NULL;
    g_autofree Game *game = text ? game_load_text("room.yaml", text, strlen(text), &problems) : NULL;
    accepted(game, &problems);
    return 0;
}
