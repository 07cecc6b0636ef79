#include "stored/recordings/checker.h"
#include "stored/recordings/start.h"
#include "support/run.h"

#include <string.h>

#define BUNDLE REPLAY_DIR "/bundle"

enum { RANDOM_TICKS = 1000, BRAWL_TICKS = 10000 };

/* Each is run by the shell, with the folder of the programs as $1 and the repository as $2. */
static const char *const PLATFORMS[] = {
    "\"$1/replay_gcc_O0\"",
    "\"$1/replay_gcc_O3\"",
    "\"$1/replay_clang\"",
    "node --no-warnings --experimental-wasi-unstable-preview1 \"$2/tests/platforms/wasi.cjs\" \"$1/replay_wasm32\"",
    "qemu-aarch64 \"$1/replay_aarch64\"",
};

/* The examples' games load only in their own programs, which register more types. */
static const char *const SKIPPED[] = {"seeds", "build", "examples", NULL};

typedef struct Bundle {
    GByteArray *bytes; /* as replay.c reads them */
    GPtrArray *names, *hashes;
    uint32_t battle_ticks, checks;
} Bundle;

static void add_block(Bundle *bundle, const void *bytes, uint32_t size) {
    g_byte_array_append(bundle->bytes, (const guint8 *)&size, sizeof size);
    g_byte_array_append(bundle->bytes, bytes, size);
}

/* The inputs, and then random play from where they end. */
static void add_run(Bundle *bundle, const char *name, const Game *game, Inputs *inputs, int random_ticks) {
    TfInput input = {0};
    uint32_t random = g_str_hash(name);
    for (int tick = 0; tick < random_ticks; tick++) {
        random_input(&random, &input);
        inputs_append(inputs, &input, 1);
    }
    g_autofree World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    g_autofree TfInput *ticks = g_new(TfInput, inputs->ticks);
    add_block(bundle, game, game->size);
    add_block(bundle, world, game->layout.size);
    InputCursor cursor = {0};
    Checker checker = {0};
    uint64_t all = 0;
    for (uint32_t tick = 0; tick < inputs->ticks; tick++) {
        ticks[tick] = *inputs_next(inputs, &cursor);
        world_step(game, world, &ticks[tick], events);
        all = all * 3 + world_hash(game, world);
        bundle->battle_ticks += in_battle(world);
        if (!checker_tick(&checker, game, inputs, tick + 1, world)) {
            fail_msg("%s: %s", name, checker_message(&checker));
        }
    }
    add_block(bundle, ticks, inputs->ticks * (uint32_t)sizeof *ticks);
    bundle->checks += inputs->checks->len;
    g_ptr_array_add(bundle->names, g_strdup(name));
    g_ptr_array_add(bundle->hashes, g_strdup_printf("%016" G_GINT64_MODIFIER "x", all));
}

/* What a comment such as "# trefoil play PATH" names, or else the nearest game.yaml or room.yaml at or above it. */
static char *game_of(const char *path) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) parts = g_regex_split_simple("^# trefoil (?:play|run) (\\S+)", text, G_REGEX_MULTILINE, 0);
    if (g_strv_length(parts) > 1) {
        return g_strdup(parts[1]);
    }
    g_autofree char *folder = g_strdup(path);
    while (strlen(folder) > strlen(SOURCE_DIR)) {
        *strrchr(folder, '/') = '\0';
        g_autofree char *game = g_build_filename(folder, "game.yaml", NULL);
        g_autofree char *room = g_build_filename(folder, "room.yaml", NULL);
        if (g_file_test(game, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&folder);
        }
        if (g_file_test(room, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&room);
        }
    }
    fail_msg("%s is in no game, so it needs a comment '# trefoil run PATH'", path);
    return NULL;
}

static void add_file(Bundle *bundle, const char *path) {
    g_autofree char *game_path = game_of(path);
    g_autofree Game *game = test_game(game_path);
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_load(path, &problems);
    if (inputs && start_check(game, inputs, &problems)) {
        add_run(bundle, path + strlen(SOURCE_DIR "/"), game, inputs, RANDOM_TICKS);
    }
    assert_string_equal(problems_text(&problems), "");
}

static void add_repository(Bundle *bundle) {
    GQueue folders = G_QUEUE_INIT;
    for (char *folder = g_strdup(SOURCE_DIR); folder; folder = g_queue_pop_head(&folders)) {
        g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
        for (const char *name; dir && (name = g_dir_read_name(dir));) {
            g_autofree char *path = g_build_filename(folder, name, NULL);
            if (g_str_has_suffix(name, ".inputs")) {
                add_file(bundle, path);
            } else if (*name != '.' && !g_strv_contains(SKIPPED, name) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
                g_queue_push_tail(&folders, g_steal_pointer(&path));
            }
        }
        g_free(folder);
    }
}

static void check_platform(const Bundle *bundle, const char *command) {
    g_autofree char *script = g_strconcat(command, " < \"$1/bundle\"", NULL);
    const char *arguments[] = {"/bin/sh", "-c", script, "sh", REPLAY_DIR, SOURCE_DIR, NULL};
    g_autofree char *out = NULL;
    int status = 0;
    assert_true(g_spawn_sync(NULL, (char **)arguments, NULL, 0, NULL, NULL, &out, NULL, &status, NULL));
    assert_true(g_spawn_check_wait_status(status, NULL));
    g_auto(GStrv) hashes = g_strsplit(g_strchomp(out), "\n", 0);
    assert_int_equal(g_strv_length(hashes), bundle->hashes->len);
    for (guint i = 0; hashes[i]; i++) {
        if (strcmp(hashes[i], bundle->hashes->pdata[i]) != 0) {
            fail_msg("%s differs in %s", (const char *)bundle->names->pdata[i], command);
        }
    }
}

TEST(every_platform_gets_the_same_hash_in_every_tick_of_every_recording) {
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) hashes = g_ptr_array_new_with_free_func(g_free);
    Bundle bundle = {.bytes = bytes, .names = names, .hashes = hashes};
    add_repository(&bundle);
    assert_true(names->len > 40 && bundle.checks > 0);

    bundle.battle_ticks = 0;
    g_autofree Game *brawl = test_game("tests/sim/battles/brawl.yaml");
    g_autoptr(Inputs) inputs = inputs_new(1);
    add_run(&bundle, "random battles", brawl, inputs, BRAWL_TICKS);
    assert_true(bundle.battle_ticks > BRAWL_TICKS / 2);

    assert_true(
        g_file_set_contents_full(BUNDLE, (const char *)bytes->data, bytes->len, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    for (size_t i = 0; i < COUNT(PLATFORMS); i++) {
        check_platform(&bundle, PLATFORMS[i]);
    }
}

RUN_TESTS(cmocka_unit_test(every_platform_gets_the_same_hash_in_every_tick_of_every_recording))
