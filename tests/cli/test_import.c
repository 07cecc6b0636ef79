/* `trefoil import` into a game, and as it watches. */
#include "cli/program.h"

#include <signal.h>

#define SCENE(extras) \
    "{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [0, 1]}], \"nodes\": [{\"name\": \"spawn\"}," \
    "{\"name\": \"d\", \"translation\": [5, 0, 0], \"extras\": {" extras "}}]}"
#define DOOR(to) SCENE("\"type\": \"door\", \"to\": \"" to "\"")

static GPid watcher;

static int stop_watching(void **state) {
    if (watcher) {
        kill(watcher, SIGKILL);
        waitpid(watcher, NULL, 0);
    }
    return leave_folder(state);
}

static void await_text(const char *path, const char *part) {
    for (int tries = 0; tries < 600; tries++) {
        g_autofree char *text = NULL;
        if (g_file_get_contents(path, &text, NULL, NULL) && strstr(text, part)) {
            return;
        }
        g_usleep(50000);
    }
    fail_msg("%s never had '%s'", path, part);
}

TEST(two_new_rooms_of_a_game_can_lead_to_each_other) {
    assert_call("new g", 0, "*", "");
    put("a.gltf", DOOR("b"));
    put("b.gltf", DOOR("a"));
    assert_call("import g/a.gltf -o g/rooms/a.yaml", 2, "*", "*unknown room 'b'*");
    assert_call("import g/b.gltf -o g/rooms/b.yaml", 0, "*", "");
    assert_call("run g /dev/null --room b", 0, "*\"room\":*\"b\"*", "");
}

TEST(watching_follows_each_export_and_outlasts_a_bad_one) {
    put("a.gltf", SCENE("\"type\": \"goal\""));
    char *argv[] = {"/bin/sh", "-c", "exec \"$0\" import g/a.gltf -o a.yaml --watch >log 2>&1", PROGRAM, NULL};
    assert_true(g_spawn_async(NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &watcher, NULL));
    await_text("a.yaml", "type: goal");
    shell("echo 'help: Mine.' >>a.yaml");
    put("a.gltf", SCENE("\"type\": \"gaol\""));
    await_text("log", "'gaol'");
    await_text("a.yaml", "type: goal");
    put("a.gltf", SCENE("\"type\": \"spring\""));
    await_text("a.yaml", "type: spring");
    await_text("a.yaml", "help: Mine.");
}

RUN_TESTS(IN_FOLDER(two_new_rooms_of_a_game_can_lead_to_each_other),
          cmocka_unit_test_setup_teardown(watching_follows_each_export_and_outlasts_a_bad_one, enter_folder,
                                          stop_watching))
