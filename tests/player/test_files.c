/* Saves, bug reports and recordings, as files that leave the player and come back. */
#include "fingers.h"

#include "os/user_file.h"
#include "stored/recordings/start.h"

#include <glib/gstdio.h>

#define ROOM "format: 1\nspawn: [0, 0, 0]\nsolids: [" FLOOR "]\n"

static char *home;

static void put(const char *path, const char *text) {
    assert_true(user_file_write(path, text, strlen(text), NULL));
}

static void expect_slot(int number, const char *text) {
    g_auto(Slot) slot = slot_read(game, number);
    assert_string_equal(slot.text ? slot.text : "", text);
}

static void remove_all(const char *path) {
    g_autoptr(GPtrArray) names = os_list(path);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *inner = g_build_filename(path, names->pdata[i], NULL);
        remove_all(inner);
    }
    os_remove(path);
}

static int close_and_clean(void **state) {
    remove_all("Downloads");
    remove_all("trefoil");
    return close_game(state);
}

static void open_room(const char *text) {
    put("meadow.yaml", text);
    g_auto(Problems) problems = {0};
    Game *loaded = game_load("meadow.yaml", &problems);
    assert_string_equal(problems_text(&problems), "");
    open_game(loaded, NULL, (PixelSize){200, 100});
    session_start_over(session);
}

/* A save from after a walk of so many ticks. */
static char *save_after(uint32_t ticks) {
    g_autoptr(Inputs) walk = inputs_new(0);
    inputs_append(walk, &(TfInput){.keyboard = TF_BIT(TF_RIGHT)}, ticks);
    g_autofree World *world = end_world(game, walk);
    return save_format(game, world);
}

static char *fill_slot(int number, uint32_t ticks) {
    char *text = save_after(ticks);
    assert_true(slot_import(game, number, text, NULL));
    return text;
}

static void drop_path(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    pass(3); /* NOLINT(clang-analyzer-unix.Malloc): the event's reader frees the path. */
}

static void drop(const char *text) {
    put("é 100%s.txt", text);
    drop_path("é 100%s.txt");
}

static char *replaced(const char *text, const char *old, const char *new) {
    GString *copy = g_string_new(text);
    assert_true(g_string_replace(copy, old, new, 0));
    return g_string_free(copy, false);
}

static char *trefoil(const char *arguments) {
    g_autofree char *program = g_shell_quote(PROGRAM);
    g_autofree char *command = g_strconcat(program, " ", arguments, NULL);
    char *output = NULL;
    int status = -1;
    assert_true(g_spawn_command_line_sync(command, &output, NULL, &status, NULL));
    assert_int_equal(status, 0);
    return output;
}

TEST(a_slot_is_exported_beside_older_files_and_imported_into_another) {
    open_room(ROOM);
    g_autofree char *save = fill_slot(1, 30);
    put("Downloads/meadow-slot1.yaml", "mine");
    app_open_title(app, 0);
    tap("YA");
    assert_contains(app->notice.detail, "Downloads/meadow-slot1-2.yaml");
    assert_file_text("Downloads/meadow-slot1.yaml", "mine");
    assert_file_text("Downloads/meadow-slot1-2.yaml", save);
    tap("^YA");
    expect_slot(3, "");
    tap("A");
    expect_slot(3, save);
    assert_true(app->title->page == TITLE_SLOTS && app->title->slots[2].state == SLOT_USED);
}

TEST(an_empty_slot_offers_only_an_import_which_asks_for_the_file) {
    open_room(ROOM);
    app_open_title(app, 0);
    tap("Y");
    assert_string_equal(app->dialog.question.no, "Not now");
    tap("<A");
    assert_string_equal(app->notice.text, "");
    tap("YA");
    assert_true(app->notice.asks);
}

TEST(a_dropped_save_replaces_one_only_after_asking_and_keeps_it) {
    open_room(ROOM);
    g_free(fill_slot(1, 10));
    g_free(fill_slot(2, 10));
    g_autofree char *old = save_after(10);
    g_autofree char *new = save_after(50);
    g_autofree char *mailed = replaced(new, "\n", "\r\n");
    app_open_title(app, 0);
    drop(old);
    tap("A");
    expect_slot(3, old);
    drop(mailed);
    tap("A");
    expect_slot(3, old);
    drop(mailed);
    tap(">A");
    expect_slot(3, new);
    assert_file_text("Downloads/meadow-replaced.yaml", old);
    g_autoptr(GPtrArray) files = os_list("trefoil/meadow.saves");
    assert_contains(files->pdata[files->len - 1], "slot3.yaml.kept-");
}

static void expect_refusal(char *text, const char *words) {
    drop(text);
    g_free(text);
    assert_contains(app->notice.detail, "é 100%s.txt");
    assert_contains(app->notice.detail, words);
    assert_true(!app->dialog.open && app->title);
    expect_slot(1, "");
}

TEST(any_other_file_is_refused_in_words) {
    open_room(ROOM);
    app_open_title(app, 0);
    g_autofree char *save = save_after(10);
    expect_refusal(replaced(save, "game: \"meadow", "game: \"marsh"), "a save of another game");
    expect_refusal(replaced(save, "format: 1", "format: 2"), "a save from a newer version");
    expect_refusal(replaced(save, "end: true", ""), "a damaged save");
    expect_refusal(g_strdup("@digest 1\n@seed 0\n60\n@check 0000000000000001\n"), "recording of another game");
    expect_refusal(g_strdup("@seed 0\n@room cave\n60\n"), "recording of another game");
    expect_refusal(g_strdup("@digest 9\n@seed 0\n60\n@check 0000000000000001\n"), "from a newer version");
    expect_refusal(g_strdup("@seed 0\n60 jum"), "a damaged recording");
    expect_refusal(g_strdup(ROOM), "neither");
    expect_refusal(g_strdup("\x89PNG\r\n"), "neither");
    expect_refusal(g_strdup(""), "neither");
    drop_path(home);
    assert_contains(app->notice.detail, "no readable file");
}

static void walk(float right, float up, uint32_t ticks) {
    finger(SDL_FINGERDOWN, 2, TOUCH_STICK, right, up);
    pass(ticks);
    finger(SDL_FINGERUP, 2, TOUCH_STICK, right, up);
}

TEST(a_bug_report_replays_from_its_save_after_a_rewind_and_without_tools) {
    open_room(ROOM "tools: false\n");
    g_free(fill_slot(2, 40));
    app_open_title(app, 2);
    walk(0.3F, 0.5F, 70);
    session_seek(session, 45);
    walk(-0.5F, 0.2F, 30);
    tap("PYXA");
    assert_contains(app->notice.detail, "Downloads/meadow-report.inputs");
    remove_all("trefoil");

    g_autofree char *text = file_text("Downloads/meadow-report.inputs");
    assert_true(strstr(text, "@save ") && strstr(text, "@check ") != g_strrstr(text, "@check "));
    g_autofree char *hash = g_strdup_printf("%016" G_GINT64_MODIFIER "x", world_hash(game, session->world));
    g_autofree char *trace = trefoil("run meadow.yaml Downloads/meadow-report.inputs");
    assert_contains(trace, hash);
    g_free(trefoil("play meadow.yaml --inputs Downloads/meadow-report.inputs --screenshot end.png --size 64x64"));
}

TEST(after_a_reload_there_is_no_report_until_the_game_starts_over) {
    open_room(ROOM);
    g_autofree World *world = g_memdup2(session->world, game->layout.size);
    session_change_game(session, game_load("meadow.yaml", &(Problems){0}), world);
    app_open_stage(app);
    tap("PYXA");
    assert_contains(app->notice.detail, "live reload");
    assert_true(os_is_missing("Downloads"));
    app->options.state = OPTIONS_CLOSED;
    app_start_over(app);
    tap("PYXA");
    assert_false(os_is_missing("Downloads/meadow-report.inputs"));
}

TEST(a_dropped_recording_plays_after_asking_and_saves_nothing) {
    open_room(ROOM "objects: [{type: save_point, name: lamp, at: [1, 0, 0]}]\n");
    app_open_title(app, 1);
    drop("@mash hold\n10\n1 jump\n10\n");
    uint32_t tick = session->tick;
    tap("A");
    assert_true(session->slot == 1 && session->tick >= tick && !session->playing);
    drop("@mash hold\n10\n1 jump\n10\n");
    tap(">A");
    pass(70);
    assert_int_equal(session->settings.mash, TF_MASH_HOLD);
    tap("A");
    pass(10);
    assert_contains(app->notice.text, "Not saved");
    expect_slot(1, "");
}

TEST(a_dropped_recording_that_strays_says_so_and_goes_on) {
    open_room(ROOM);
    app_open_title(app, 0);
    drop("@digest 1\n@seed 0\n61\n@check 0000000000000001\n600\n");
    assert_null(app->title);
    pass(70);
    assert_contains(app->notice.detail, "at tick 61");
    assert_true(session_playing_back(session));
}

int main(void) {
    home = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_setenv("HOME", home, true);
    g_setenv("XDG_CONFIG_HOME", home, true);
    g_setenv("XDG_DATA_HOME", home, true);
    assert_int_equal(g_chdir(home), 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_slot_is_exported_beside_older_files_and_imported_into_another, close_and_clean),
        cmocka_unit_test_teardown(an_empty_slot_offers_only_an_import_which_asks_for_the_file, close_and_clean),
        cmocka_unit_test_teardown(a_dropped_save_replaces_one_only_after_asking_and_keeps_it, close_and_clean),
        cmocka_unit_test_teardown(any_other_file_is_refused_in_words, close_and_clean),
        cmocka_unit_test_teardown(a_bug_report_replays_from_its_save_after_a_rewind_and_without_tools, close_and_clean),
        cmocka_unit_test_teardown(after_a_reload_there_is_no_report_until_the_game_starts_over, close_and_clean),
        cmocka_unit_test_teardown(a_dropped_recording_plays_after_asking_and_saves_nothing, close_and_clean),
        cmocka_unit_test_teardown(a_dropped_recording_that_strays_says_so_and_goes_on, close_and_clean),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    remove_all(home);
    g_free(home);
    return failed;
}
