#include "stored/saving.h"

#include "os/user_file.h"
#include "session/session.h"
#include "ui/menus/title.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static Game *game;
static World *world;
static char *folder;

static int begin(G_GNUC_UNUSED void **state) {
    g_autofree char *home = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_setenv("XDG_DATA_HOME", home, true);
    game = edited_game((Edit){0});
    world = world_new(game, 0);
    g_autofree char *path = slot_path(game, 1);
    folder = g_path_get_dirname(path);
    return !g_str_has_prefix(folder, home);
}

/* Removes every file of the slots, and returns how many there were. */
static int sweep(void) {
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    int count = 0;
    for (const char *name; files && (name = g_dir_read_name(files)); count++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    return count;
}

static int end(G_GNUC_UNUSED void **state) {
    sweep();
    while (g_str_has_prefix(folder, g_get_user_data_dir())) {
        g_rmdir(folder);
        *strrchr(folder, '/') = '\0';
    }
    g_free(folder);
    g_free(world);
    g_free(game);
    return 0;
}

static void put(int number, const char *old, const char *new) {
    g_autofree char *path = slot_path(game, number);
    g_autofree char *text = sample_with(old, new);
    g_mkdir_with_parents(folder, 0700);
    assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static uint32_t saved_tick(int number) {
    g_auto(Slot) slot = slot_read(game, number);
    assert_int_equal(slot.state, SLOT_USED);
    return slot.loaded.world->tick;
}

/* Saves in slot 1, as a game that went on from what it holds now, or as another playthrough. */
static bool save(bool continues) {
    g_auto(Slot) slot = slot_read(game, 1);
    return slot_write(game, 1, world, continues ? &slot.text : NULL, NULL);
}

TEST(what_a_save_would_lose_is_kept_aside) {
    static const char *const CHANGES[][2] = {{"end: true", ""}, {"\"key\"", "gone"}, {"end", "end"}};
    for (size_t i = 0; i < COUNT(CHANGES); i++) {
        put(1, CHANGES[i][0], CHANGES[i][1]);
        assert_true(save(i < 2));
        g_autofree char *old = sample_with(CHANGES[i][0], CHANGES[i][1]);
        g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, old, -1);
        g_autofree char *aside = g_strdup_printf("%s/slot1.yaml.kept-%.12s", folder, sum);
        g_autofree char *kept = NULL;
        assert_true(g_file_get_contents(aside, &kept, NULL, NULL));
        assert_string_equal(kept, old);
        assert_true(save(true));
        assert_int_equal(sweep(), 2);
    }
}

TEST(a_newer_save_is_left_alone) {
    put(1, "format: 1", "format: 2");
    assert_false(save(false));
    g_auto(Slot) slot = slot_read(game, 1);
    assert_int_equal(slot.state, SLOT_NEWER);
    assert_int_equal(sweep(), 1);
}

TEST(a_write_that_runs_out_of_room_leaves_the_previous_save) {
    put(1, "end", "end");
    g_autofree char *text = save_format(game, world);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    (void)signal(SIGXFSZ, SIG_IGN);
    for (rlim_t room = 0; room < strlen(text); room += 7) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, usual.rlim_max});
        bool written = save(room % 2);
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_false(written);
        assert_int_equal(saved_tick(1), 5400);
    }
    assert_int_equal(sweep(), 1);
}

TEST(a_kill_at_any_moment_leaves_a_save) {
    put(1, "end", "end");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t round = 0; round < seeds(100) || saved_tick(1) == 5400; round++) {
        pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            for (world->tick = 5401; save(true);) {
                world->tick++;
            }
            _exit(1);
        }
        g_usleep((gulong)g_rand_int_range(random, 0, 6000) + round * 20UL);
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status));
        assert_true(saved_tick(1) >= 5400);
    }
    assert_true(save(true));
    assert_int_equal(sweep(), 1);
}

TEST(the_next_write_removes_what_a_kill_left) {
    put(1, "end", "end");
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        g_autofree char *path = slot_path(game, 2);
        draft_write(&(Draft){0}, path, "half", 4, NULL);
        raise(SIGKILL);
    }
    waitpid(child, NULL, 0);
    g_autofree char *left = g_strdup_printf("%s/.trefoil-draft-%u", folder, (unsigned)geteuid());
    assert_false(os_is_missing(left));
    assert_true(save(true));
    assert_int_equal(sweep(), 1);
}

/* Waits, and presses jump. Returns the last thing that came of it. */
static SaveResult press_jump(Session *session) {
    SaveResult result = SAVE_NOT_DUE;
    for (int tick = 0; tick < 60; tick++) {
        session_tick(session, (TfInput){.keyboard = tick == 50 ? TF_BIT(TF_JUMP) : 0});
        SaveResult now = session_save(session, NULL);
        result = now ? now : result;
    }
    return result;
}

TEST(a_save_from_another_window_is_kept) {
    g_autoptr(Session) one = session_new(game, NULL, 0);
    session_use_slot(one, 1, NULL);
    assert_int_equal(press_jump(one), SAVE_WRITTEN);
    assert_int_equal(press_jump(one), SAVE_WRITTEN);
    g_autoptr(Session) other = session_new(game, NULL, 0);
    g_auto(Slot) shared = slot_read(game, 1);
    session_use_slot(other, 1, &shared);
    session_tick(other, (TfInput){0});
    assert_int_equal(press_jump(other), SAVE_WRITTEN);
    g_auto(Slot) others = slot_read(game, 1);
    assert_int_equal(press_jump(one), SAVE_WRITTEN);
    assert_int_equal(press_jump(one), SAVE_WRITTEN);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, others.text, -1);
    g_autofree char *aside = g_strdup_printf("%s/slot1.yaml.kept-%.12s", folder, sum);
    assert_false(os_is_missing(aside));
    assert_int_equal(sweep(), 2);
}

TEST(only_live_play_in_a_slot_writes) {
    g_autoptr(Session) slotless = session_new(game, NULL, 0);
    assert_int_equal(press_jump(slotless), SAVE_NO_SLOT);
    g_autoptr(Session) session = session_new(game, slotless->record, 0);
    session_use_slot(session, 2, NULL);
    assert_int_equal(press_jump(session), SAVE_NOT_DUE);
    assert_int_equal(sweep(), 0);
    assert_int_equal(press_jump(session), SAVE_WRITTEN);
    assert_int_equal(saved_tick(2), 111);
    put(2, "format: 1", "format: 2");
    assert_int_equal(press_jump(session), SAVE_FAILED);
    sweep();
}

TEST(the_save_step_waits_for_its_event_to_end) {
    g_autofree Game *room = load(ROOM "on_enter: [{save: true}, Hello, {set: {berries: 4}}]\n");
    g_autoptr(Session) session = session_new(room, NULL, 0);
    session_tick(session, (TfInput){0});
    assert_int_equal(session_save(session, NULL), SAVE_NOT_DUE);
    assert_int_equal(press_jump(session), SAVE_NO_SLOT);
    assert_int_equal(world_variable(room, session->world, VARIABLE_BERRIES), 4);
}

TEST(a_save_before_a_warp_waits_for_the_steps_after_it) {
    g_autofree Game *warping = edited_game((Edit){
        .objects = "{type: npc, name: guide, at: [3, 0, 2], say: [{save: true}, {warp: home}, {set: {berries: 4}}]}"});
    put(1, "end", "end");
    g_auto(Slot) slot = slot_read(warping, 1);
    g_autoptr(Session) session = session_new(warping, NULL, 0);
    session_use_slot(session, 2, &slot);
    SaveResult result = press_jump(session);
    for (int tick = 0; tick < 200 && result == SAVE_NOT_DUE; tick++) {
        session_tick(session, (TfInput){0});
        result = session_save(session, NULL);
    }
    g_auto(Slot) saved = slot_read(warping, 2);
    assert_contains(saved.text, "room: \"home\"");
    assert_contains(saved.text, "[\"berries\", 4]");
    sweep();
}

TEST(a_recording_carries_the_save_that_it_began_from) {
    put(1, "\"key\"", "\"Key # 2\"");
    g_auto(Slot) slot = slot_read(game, 1);
    g_autoptr(Session) session = session_new(game, NULL, 77);
    session_use_slot(session, 1, &slot);
    press_jump(session);
    sweep();
    g_autofree char *text = inputs_format(session->record);
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_parse("record", text, strlen(text), &problems);
    assert_string_equal(problems_text(&problems), "");
    g_autoptr(Session) replay = session_new(game, inputs, 0);
    press_jump(replay);
    assert_int_equal(replay->world->tick, 5460);
    assert_memory_equal(replay->world, session->world, game->layout.size);
    g_autofree char *again = inputs_format(replay->record);
    assert_string_equal(again, text);
}

static TitlePage tap(Title *title, TfKey key) {
    title_tick(title, &(TfInput){.pad = TF_BIT(key)}, &(Sounds){0});
    title_tick(title, &(TfInput){0}, &(Sounds){0});
    return title->page;
}

TEST(the_title_asks_before_anything_is_given_up) {
    put(1, "\"key\"", "gone");
    put(2, "end: true", "");
    put(3, "format: 1", "format: 2");
    g_autoptr(Title) title = title_new(game);
    title->chosen = 0;
    assert_int_equal(tap(title, TF_JUMP), TITLE_NOTES);
    assert_int_equal(tap(title, TF_ABILITY), TITLE_SLOTS);
    assert_int_equal(tap(title, TF_SWITCH), TITLE_ASK);
    assert_int_equal(tap(title, TF_JUMP), TITLE_SLOTS);
    tap(title, TF_UP);
    assert_int_equal(tap(title, TF_JUMP), TITLE_SLOTS);
    assert_int_equal(tap(title, TF_SWITCH), TITLE_SLOTS);
    tap(title, TF_UP);
    assert_int_equal(tap(title, TF_JUMP), TITLE_ASK);
    tap(title, TF_RIGHT);
    for (int tick = 0; tick < 60; tick++) {
        title_tick(title, &(TfInput){.keyboard = TF_BIT(TF_JUMP)}, &(Sounds){0});
    }
    assert_int_equal(title->page, TITLE_LEAVING);
    assert_int_equal(tap(title, TF_UP), TITLE_DONE);
    assert_true(title->fresh && title->chosen == 1);
    assert_int_equal(sweep(), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_save_would_lose_is_kept_aside),
        cmocka_unit_test(a_newer_save_is_left_alone),
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_previous_save),
        cmocka_unit_test(a_kill_at_any_moment_leaves_a_save),
        cmocka_unit_test(the_next_write_removes_what_a_kill_left),
        cmocka_unit_test(a_save_from_another_window_is_kept),
        cmocka_unit_test(only_live_play_in_a_slot_writes),
        cmocka_unit_test(the_save_step_waits_for_its_event_to_end),
        cmocka_unit_test(a_save_before_a_warp_waits_for_the_steps_after_it),
        cmocka_unit_test(a_recording_carries_the_save_that_it_began_from),
        cmocka_unit_test(the_title_asks_before_anything_is_given_up),
    };
    return cmocka_run_group_tests(tests, begin, end);
}
