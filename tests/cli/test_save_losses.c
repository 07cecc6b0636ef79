#include "support/check.h"

#include <glib/gstdio.h>

TEST(a_run_from_a_save_says_what_it_lost) {
    g_autofree char *folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    static const char *const FILES[][2] = {
        {"room.yaml", "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-9, -1, -9], max: [9, 0, 9]}]\n"},
        {"idle.inputs", "1\n"},
        {"slot.yaml", "{format: 1, game: room, ticks: 0, room: room, position: [0, 0, 0], heading: [1, 0, 0], "
                      "submarine: false, party: [bee], guests: [], abilities: [], variables: [], items: [[key, 1]], "
                      "objects: [], end: true}\n"}};
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_ptr_array_add(paths, g_build_filename(folder, FILES[i][0], NULL));
        assert_true(g_file_set_contents(paths->pdata[i], FILES[i][1], -1, NULL));
    }
    const char *words[] = {PROGRAM, "run", "room.yaml", "idle.inputs", "--save", "slot.yaml", NULL};
    g_autofree char *errors = NULL;
    int status = 1;
    g_spawn_sync(folder, (char **)words, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, &errors, &status, NULL);
    for (guint i = 0; i < paths->len; i++) {
        g_remove(paths->pdata[i]);
    }
    g_rmdir(folder);
    assert_int_equal(status, 0);
    assert_string_equal(errors, "slot.yaml: The item 'key' is no longer in the game.\n");
}

RUN_TESTS(cmocka_unit_test(a_run_from_a_save_says_what_it_lost))
