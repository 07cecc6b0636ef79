#include "support/run.h"

#include <string.h>

/* Each is run by the shell, with the folder of the programs as $1 and the repository as $2. */
static const char *const NATIVE = "\"$1/replay_native\"";
static const char *const OTHERS[] = {
    "node --no-warnings --experimental-wasi-unstable-preview1 \"$2/tests/platforms/wasi.cjs\" \"$1/replay_wasm32\"",
};

static char *hash_from(const char *command, const char *bundle) {
    g_autofree char *script = g_strconcat(command, " < \"$3\"", NULL);
    const char *arguments[] = {"/bin/sh", "-c", script, "sh", REPLAY_DIR, SOURCE_DIR, bundle, NULL};
    char *hash = NULL;
    int status = 0;
    assert_true(g_spawn_sync(NULL, (char **)arguments, NULL, 0, NULL, NULL, &hash, NULL, &status, NULL));
    assert_true(g_spawn_check_wait_status(status, NULL));
    assert_int_equal(strlen(hash), 17);
    return hash;
}

/* The recording, and then random play from where it ends. */
static void check_same_bits(const char *game_path, const char *inputs_path) {
    g_autofree Game *game = test_game(game_path);
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_load(inputs_path, &problems);
    assert_non_null(inputs);
    TfInput input = {0};
    uint32_t random = 1;
    for (int tick = 0; tick < 5000; tick++) {
        random_input(&random, &input);
        inputs_append(inputs, &input, 1);
    }

    g_autoptr(GString) bytes = g_string_new_len((const char *)&game->size, sizeof game->size);
    g_string_append_len(bytes, (const char *)game, game->size);
    g_string_append_len(bytes, (const char *)&inputs->seed, sizeof inputs->seed);
    InputCursor cursor = {0};
    for (const TfInput *next = inputs_next(inputs, &cursor); next; next = inputs_next(inputs, &cursor)) {
        g_string_append_len(bytes, (const char *)next, sizeof *next);
    }
    const char *bundle = REPLAY_DIR "/bundle";
    assert_true(g_file_set_contents(bundle, bytes->str, (gssize)bytes->len, NULL));
    g_autofree char *want = hash_from(NATIVE, bundle);
    for (size_t i = 0; i < COUNT(OTHERS); i++) {
        g_autofree char *got = hash_from(OTHERS[i], bundle);
        assert_string_equal(got, want);
    }
}

TEST(every_platform_gets_the_same_hash_in_every_tick) {
    check_same_bits("games/first_room/room.yaml", SOURCE_DIR "/games/first_room/solution.inputs");
}

RUN_TESTS(cmocka_unit_test(every_platform_gets_the_same_hash_in_every_tick))
