#include "support/check.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define PIXEL "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="

/* Mesh 0 is a triangle, and mesh 1 the same with paint. Apostrophes stand for quotes. */
static const char GLTF[] =
    "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0, 1], 'extras': {'ice': 1, 'cycles': {}}}],"
    "'nodes': [{'name': 'spawn', 'translation': [1, 2.9999998, -3]}, NODES],"
    "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]},"
    "  {'primitives': [{'attributes': {'POSITION': 0, 'COLOR_0': 0, 'TEXCOORD_0': 1}, 'material': 0}]}],"
    "'materials': [{'pbrMetallicRoughness': {'baseColorFactor': [1, 0.5, 0, 1], 'baseColorTexture': {'index': 0}}}],"
    "'textures': [{'source': 0}], 'images': [{'uri': 'data:image/png;base64," PIXEL "'}],"
    "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},"
    "  {'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC2'}],"
    "'bufferViews': [{'buffer': 0, 'byteLength': 36}], 'buffers': [{'uri': 'the%20mesh.bin', 'byteLength': 36}]}";

static void write_mesh(float x) {
    const float points[] = {x, 0, 0, 0, 1, 0, 0, 0, 1};
    assert_true(g_file_set_contents("the mesh.bin", (const char *)points, sizeof points, NULL));
}

static void write_scene(const char *nodes, const char *from, const char *to) {
    g_autoptr(GString) text = g_string_new(GLTF);
    g_string_replace(text, "NODES", nodes, 1);
    assert_true(!from || g_string_replace(text, from, to, 1));
    assert_true(g_file_set_contents("scene.gltf", g_strdelimit(text->str, "'", '"'), -1, NULL));
}

/* Returns the messages. */
static char *import(char *room, int status) {
    char *errors = NULL;
    int ended = 0;
    assert_true(g_spawn_sync(NULL, (char *[]){PROGRAM, "import", "scene.gltf", "-o", room, NULL}, NULL,
                             G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, &errors, &ended, NULL));
    if (!WIFEXITED(ended) || WEXITSTATUS(ended) != status) {
        fail_msg("status %d: %s", ended, errors);
    }
    return errors;
}

static char *room_of(const char *nodes) {
    write_scene(nodes, NULL, NULL);
    g_unlink("room.yaml");
    g_free(import("room.yaml", 0));
    return file_text("room.yaml");
}

TEST(an_empty_is_an_object_with_its_properties) {
    g_autofree char *room =
        room_of("{'name': 'p', 'children': [2], 'extras': {'type': 'plate', 'by_player': 1, '_RNA_UI': {}}},"
                "{'name': 'g', 'extras': {'type': 'gate', 'opens_with': '[p]', 'size': [1, 0.10000000149, 3]}}");
    assert_contains(room, "format: 1\nspawn: [1, 3, 3]\nice: true\n");
    assert_contains(room, "{type: plate, name: p, at: [0, 0, 0], by_player: true}");
    assert_contains(room, "opens_with: [p], size: [1, 0.1, 3]}");
}

TEST(a_mesh_object_fills_its_bounds_under_a_turned_parent) {
    g_autofree char *room =
        room_of("{'children': [2], 'translation': [10, 1, 0], 'rotation': [0, 0.7071068, 0, 0.7071068]},"
                "{'name': 'g', 'mesh': 0, 'scale': [2, 3, 4], 'extras': {'type': 'goal'}}");
    assert_contains(room, "at: [12, 1, 1], size: [4, 3, 2]");
}

TEST(a_mirrored_copy_still_faces_outward) {
    g_autofree char *room = room_of("{'name': 'a', 'mesh': 0, 'children': [2]},"
                                    "{'name': 'a', 'mesh': 0, 'scale': [-1, 1, 1], 'extras': {'solid': 0}}");
    assert_contains(room, "{name: a, vertices: [[0, 0, -1], [0, 1, 0], [1, 0, 0]], triangles: [[0, 1, 2]]}");
    assert_contains(room, "{name: a/2, solid: false, vertices: [[-1, 0, 0], [0, 1, 0], [0, 0, -1]]");
}

TEST(a_material_gives_colours_and_a_picture) {
    g_autofree char *room = room_of("{'name': 'a', 'mesh': 1}");
    assert_contains(room, "color: \"#ffbc00\"");
    assert_contains(room, "uvs: [[1, 0], [0, 0], [1, 0]], colors: [\"#0000ff\", \"#00ff00\", \"#ff0000\"]");
    g_autofree char *path = g_strdup_printf("textures/%.21s.png", strstr(room, "imported-"));
    g_autofree char *picture = file_text(path);
    assert_memory_equal(picture, "\x89PNG", 4);
}

TEST(a_bad_scene_says_why_and_writes_nothing) {
    static const char *const CASES[][3] = {
        {"'spawn'", "'start'", "no node is named 'spawn'"},
        {"'name': 'b'", "'name': 'a'", "the name 'a' is repeated"},
        {"'goal'", "'gaol'", "node 'a': unknown"},
        {"36}]}", "36", "ends too soon"},
        {"[2,", "[1,", "in the tree twice"},
        {"[2,", "[2.0,", "a node's number must be plain digits"},
        {"36}]}", "36},]}", "it is not valid JSON"},
        {"'count': 3", "'count': 3000000000", "more than 5000000 triangles"},
        {"'count': 3", "'count': 300", "it is damaged"},
        {"2.9999998", "1e9", "node 'spawn': a coordinate is beyond"},
        {"the%20mesh.bin", "%2e%2e/mesh.bin", "leads out of the scene's folder"},
        {"data:image/png;base64," PIXEL, "../a.png", "leads out of the scene's folder"},
        {"the%20mesh.bin", SOURCE_DIR "/README.md", "leads out of the scene's folder"},
        {"the%20mesh.bin", "file://" SOURCE_DIR "/README.md", "leads out of the scene's folder"},
        {"the%20mesh.bin", "link", "leads out of the scene's folder"},
        {"data:image/png;base64," PIXEL, SOURCE_DIR "/README.md", "leads out of the scene's folder"},
        {"data:image/png;base64," PIXEL, "link", "leads out of the scene's folder"},
        {"data:image/png;base64," PIXEL, "folder/limits.md", "leads out of the scene's folder"},
        {"the%20mesh.bin", "pipe", "must be a regular file"},
        {PIXEL, "iVBORw0KGgoAAAANSUhEUgAAAAEAAHUw", "a side of 30000"},
        {PIXEL, "/9j/4AAEYWL/wAARCAABdTAD", "a side of 30000"},
        {PIXEL, "AAAA", "must be a PNG or JPEG"},
    };
    assert_true(symlink(SOURCE_DIR "/README.md", "link") == 0 && symlink(SOURCE_DIR "/docs", "folder") == 0);
    assert_int_equal(mkfifo("pipe", 0600), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        write_scene("{'name': 'a', 'children': [2, 3], 'extras': {'type': 'goal'}},"
                    "{'name': 'b', 'extras': {'type': 'goal'}}, {'mesh': 1}",
                    CASES[i][0], CASES[i][1]);
        g_autofree char *errors = import("bad.json", 2);
        assert_contains(errors, CASES[i][2]);
        assert_false(g_file_test("bad.json", G_FILE_TEST_EXISTS));
    }
    write_scene("{'name': 'a', 'mesh': 0}", NULL, NULL);
    write_mesh(NAN);
    g_autofree char *errors = import("bad.json", 2);
    write_mesh(1);
    assert_contains(errors, "node 'a': a coordinate is not a number");
}

TEST(a_room_that_does_not_parse_is_left_alone) {
    write_scene("{}", NULL, NULL);
    assert_true(g_file_set_contents("broken.yaml", "help: [Hi", -1, NULL));
    g_autofree char *errors = import("broken.yaml", 2);
    g_autofree char *room = file_text("broken.yaml");
    assert_contains(errors, "left as it was");
    assert_string_equal(room, "help: [Hi");
}

TEST(words_on_a_deleted_node_are_kept_aside) {
    g_autofree char *room = room_of("{'name': 'ann', 'extras': {'type': 'npc'}}");
    g_autoptr(GString) written = g_string_new(room);
    g_string_replace(written, "name: ann", "name: ann, say: Hello", 1);
    assert_true(g_file_set_contents("room.yaml", written->str, -1, NULL));
    write_scene("{}", NULL, NULL);
    g_autofree char *errors = import("room.yaml", 0);
    assert_contains(errors, "'ann' is gone from the scene");
    g_autofree char *kept = file_text(g_strchomp(strstr(errors, "room.yaml.kept-")));
    assert_string_equal(kept, written->str);
}

static int enter_folder(void **state) {
    *state = g_dir_make_tmp("trefoil-import-XXXXXX", NULL);
    assert_int_equal(g_chdir(*state), 0);
    write_mesh(1);
    return 0;
}

static int remove_folder(void **state) {
    g_autofree char *folder = *state;
    return !g_spawn_sync("/", (char *[]){"rm", "-r", folder, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                         NULL, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_is_an_object_with_its_properties),
        cmocka_unit_test(a_mesh_object_fills_its_bounds_under_a_turned_parent),
        cmocka_unit_test(a_mirrored_copy_still_faces_outward),
        cmocka_unit_test(a_material_gives_colours_and_a_picture),
        cmocka_unit_test(a_bad_scene_says_why_and_writes_nothing),
        cmocka_unit_test(a_room_that_does_not_parse_is_left_alone),
        cmocka_unit_test(words_on_a_deleted_node_are_kept_aside),
    };
    return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
