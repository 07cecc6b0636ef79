#include "document/text.h"
#include "stored/recordings/checker.h"
#include "stored/recordings/digest.h"
#include "stored/recordings/recorder.h"
#include "stored/recordings/start.h"
#include "stored/saves/save.h"
#include "support/abilities.h"
#include "support/content.h"
#include "support/run.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define RECORDED SOURCE_DIR "/tests/games/recorded"
#define SAMPLE RECORDED "/version_1.inputs"
#define OUT "out.inputs"

static const char *const FILES[] = {"game.yaml", "rooms/lane.yaml", "rooms/mill.yaml"};

static char *contents(const char *path) {
    g_auto(Problems) problems = {0};
    char *text = text_load(path, &problems);
    assert_non_null(text);
    return text;
}

static void put(const char *path, const char *text) {
    assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

/* A copy of the recorded game, in which each text of the pairs replaces the one before it. */
static Game *edited(const char *const *pairs, const char *new_room) {
    g_autofree char *folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    assert_true(g_chdir(folder) == 0 && g_mkdir("rooms", 0700) == 0);
    guint made = 0;
    for (size_t i = 0; i < COUNT(FILES); i++) {
        g_autofree char *path = g_build_filename(RECORDED, FILES[i], NULL);
        g_autofree char *original = contents(path);
        g_autoptr(GString) text = g_string_new(original);
        for (const char *const *pair = pairs; *pair; pair += 2) {
            made += g_string_replace(text, pair[0], pair[1], 1);
        }
        put(FILES[i], text->str);
    }
    assert_true(made >= g_strv_length((char **)pairs) / 2);
    if (new_room) {
        put("rooms/attic #2.yaml", new_room);
    }
    Game *game = test_game(folder);
    for (size_t i = 0; i < COUNT(FILES); i++) {
        g_remove(FILES[i]);
    }
    g_remove("rooms/attic #2.yaml");
    assert_true(g_rmdir("rooms") == 0 && g_chdir("/") == 0 && g_rmdir(folder) == 0);
    return game;
}
#define EDITED(new_room, ...) edited((const char *[]){__VA_ARGS__, NULL}, new_room)

static Inputs *parse(const char *text) {
    g_auto(Problems) problems = {0};
    Inputs *inputs = inputs_parse("f", text, strlen(text), &problems);
    assert_string_equal(problems_text(&problems), "");
    return inputs;
}

static Inputs *read_inputs(const char *path) {
    g_autofree char *text = contents(path);
    return parse(text);
}

/* Takes the game. With `differs` 0 the whole sample of each version must agree. */
static void assert_sample(Game *game, uint32_t differs) {
    for (uint32_t version = 1; version <= DIGEST_VERSION; version++) {
        g_autofree char *path = g_strdup_printf(RECORDED "/version_%u.inputs", version);
        g_autoptr(Inputs) inputs = read_inputs(path);
        Checker checker = replay_checked(game, inputs);
        assert_int_equal(inputs->digest, version);
        assert_int_equal(checker.differs, differs);
        assert_int_equal(checker.agreed, differs ? differs - 60 : inputs->ticks);
    }
    g_free(game);
}

TEST(the_sample_of_each_version_replays_for_ever) {
    assert_sample(test_game(RECORDED), 0);
}

TEST(art_wording_and_scenery_do_not_matter) {
    assert_sample(EDITED(NULL, "look: ladybird", "look: moth"), 0);
    assert_sample(EDITED(NULL, "Off we go.", "And so at long last we are on our way.", "An Errand", "Two"), 0);
    assert_sample(EDITED(NULL, "scenery: [", "theme: cave\nscenery: [{look: tree, at: [3, 0, 0]}, "), 0);
}

TEST(what_the_run_never_meets_does_not_matter_though_it_shifts_every_index) {
    assert_sample(EDITED(ROOM "on_enter: [Dust., {set: {aired: 1}}, {give: lamp}, {battle: [bat]}]\n"
                              "objects: [{type: switch, name: a, at: [2, 0, 0], persistent: true}]\n",
                         "items: [", "items: [{name: lamp}, ", "flags: {", "flags: {boxes: 7, ", "enemies: [",
                         "enemies: [{name: bat, hp: 1}, ", "members: [",
                         "party: [bee, beetle, moth]\nmembers: [{name: ant, look: bee}, "),
                  0);
}

TEST(the_order_of_things_does_not_matter) {
#define LEVER "  - {type: switch, name: lever, at: [-8, 0, 0]}\n"
    assert_sample(EDITED(NULL, LEVER, "", "  - {type: npc", (LEVER "  - {type: npc"), "met: 0, debt: 5",
                         "debt: 5, met: 0", "{name: key}, {name: tea}", "{name: tea}, {name: key}"),
                  0);
}

TEST(a_new_field_of_the_world_does_not_matter) {
    g_autofree Game *game = test_game(RECORDED);
    g_autofree World *world = world_new(game, 3);
    /* A new field moves everything that comes after the struct. */
    const uint32_t gap = 8;
    g_autofree Game *wider = g_memdup2(game, game->size);
    char *bytes = memset(g_malloc(game->layout.size + gap), 0x55, game->layout.size + gap);
    memcpy(bytes, world, sizeof *world);
    memcpy(bytes + sizeof *world + gap, world + 1, game->layout.size - sizeof *world);
    wider->layout.variables += gap;
    wider->layout.items += gap;
    wider->layout.wearers += gap;
    wider->layout.size += gap;
    for (int32_t i = 0; i < (int32_t)world_room(wider, world)->objects.count; i++) {
        ((ObjectDef *)object_def(wider, world, i))->state += gap;
    }
    assert_true(world_digest(wider, (World *)(void *)bytes) == world_digest(game, world));
    assert_true(world_hash(wider, (World *)(void *)bytes) != world_hash(game, world));
    g_free(bytes);
}

TEST(a_changed_game_differs_at_the_first_check_after_the_change_shows) {
    assert_sample(EDITED(NULL, "at: [-8, 0, 0]", "at: [-8, 0, 0.001]"), 60);
    assert_sample(EDITED(NULL, "at: [12, 0, 0]", "at: [25, 0, 0]"), 60);
    assert_sample(EDITED(NULL, "solids: [{min: [-30", "solids: [{min: [2, 0, -1], max: [3, 5, 1]}, {min: [-30"), 120);
    assert_sample(EDITED(NULL, "hp: 4", "hp: 5"), 240);
    assert_sample(EDITED(NULL, "{met: 1}", "{met: 1, debt: 0}"), 240);
    assert_sample(EDITED(NULL, "give: key", "give: tea"), 240);
}

TEST(a_snapshot_from_any_tick_plays_on_to_the_same_end) {
    g_autoptr(Inputs) inputs = read_inputs(SAMPLE);
    g_autoptr(Run) run = play_files(RECORDED, SAMPLE);
    assert_true(count_ticks(ticks_in(run, "battle")) > 100 && run->world->visits > 1);
    InputCursor from = {0};
    for (int tick = 0; tick < run_length(run); tick++, inputs_next(inputs, &from)) {
        g_autofree World *world = world_copy(run->game, world_at(run, tick));
        g_autofree Events *events = events_new(run->game);
        InputCursor cursor = from;
        for (const TfInput *input; (input = inputs_next(inputs, &cursor));) {
            world_step(run->game, world, input, events);
        }
        assert_memory_equal(world, run->world, run->game->layout.size);
    }
}

/* Recording. */

typedef struct Taping {
    char *folder;
    Run *run;
    Inputs *model;
    Recorder *recorder;
    TfInput input;
    uint32_t random;
} Taping;

static Taping taping_new(void) {
    Taping taping = {g_dir_make_tmp("trefoil-XXXXXX", NULL), run_new(test_game(RECORDED), 9), .model = inputs_new(9)};
    assert_int_equal(g_chdir(taping.folder), 0);
    put(OUT, "old");
    taping.recorder = recorder_new(taping.run->game, OUT, taping.model);
    return taping;
}

static void taping_clear(Taping *taping) {
    recorder_close(taping->recorder, taping->run->world, NULL);
    assert_true(g_remove(OUT) == 0 && g_chdir("/") == 0 && g_rmdir(taping->folder) == 0);
    g_free(taping->folder);
    run_free(taping->run);
    inputs_free(taping->model);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Taping, taping_clear)

/* Returns how many times the recorder reported a failure. */
static int tape(Taping *taping, int ticks) {
    int failures = 0;
    for (int i = 0; i < ticks; i++) {
        random_input(&taping->random, &taping->input);
        taping->input.settings.axis_hold = taping->run->world->tick / 30 % 3 == 1;
        run_tick(taping->run, &taping->input);
        failures += !recorder_add(taping->recorder, &taping->input, taping->run->world, NULL);
    }
    return failures;
}

static bool stop(Taping *taping) {
    return recorder_close(g_steal_pointer(&taping->recorder), taping->run->world, NULL);
}

static void assert_taped(const Taping *taping, uint32_t ticks) {
    g_autoptr(Inputs) inputs = read_inputs(OUT);
    assert_int_equal(inputs->ticks, ticks);
    assert_int_equal(inputs->checks->len, (ticks + 59) / 60);
    assert_int_equal(replay_checked(taping->run->game, inputs).agreed, ticks);
}

static void assert_old_file_kept(void) {
    g_autofree char *text = contents(OUT);
    assert_string_equal(text, "old");
}

TEST(an_older_file_is_kept_until_play_has_begun) {
    g_auto(Taping) taping = taping_new();
    assert_true(stop(&taping));
    assert_old_file_kept();
    taping.recorder = recorder_new(taping.run->game, OUT, taping.model);
    tape(&taping, 59);
    assert_old_file_kept();
    tape(&taping, 2);
    assert_taped(&taping, 60);
    assert_true(stop(&taping));
    assert_taped(&taping, 61);
}

TEST(rewinding_leaves_a_recording_that_replays) {
    static const int BACK_TO[] = {199, 120, 61, 0, 59};
    for (size_t i = 0; i < 2 * COUNT(BACK_TO); i++) {
        g_auto(Taping) taping = taping_new();
        int tick = BACK_TO[i / 2];
        int more = i % 2 ? 130 : 0;
        tape(&taping, 200);
        memcpy(taping.run->world, world_at(taping.run, tick), taping.run->game->layout.size);
        recorder_cut(taping.recorder, (uint32_t)tick);
        tape(&taping, more);
        assert_true(stop(&taping));
        assert_taped(&taping, (uint32_t)(tick + more));
    }
}

TEST(a_kill_loses_at_most_the_last_second) {
    g_auto(Taping) taping = taping_new();
    pid_t child = fork();
    if (child == 0) {
        tape(&taping, 359);
        raise(SIGKILL);
    }
    int status = 0;
    assert_true(waitpid(child, &status, 0) == child && WTERMSIG(status) == SIGKILL);
    assert_taped(&taping, 300);

    g_autofree char *text = contents(OUT);
    size_t first_check = (size_t)(strstr(text, "@check") - text);
    for (size_t length = strlen(text); length > first_check; length--) {
        text[length] = '\0';
        g_autoptr(Inputs) torn = parse(text);
        assert_int_equal(replay_checked(taping.run->game, torn).differs, 0);
    }
}

TEST(a_full_disk_is_reported_once_and_nothing_is_lost_if_room_is_made) {
    struct rlimit usual;
    assert_true(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    const struct rlimit small = {8, usual.rlim_max};
    g_auto(Taping) taping = taping_new();
    for (uint32_t round = 1; round <= 2; round++) {
        setrlimit(RLIMIT_FSIZE, &small);
        int failures = tape(&taping, 180);
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_int_equal(failures, 1);
        if (round == 1) {
            assert_old_file_kept();
        }
        assert_int_equal(tape(&taping, 60), 0);
        assert_taped(&taping, round * 240);
    }
    tape(&taping, 1);
    setrlimit(RLIMIT_FSIZE, &small);
    bool closed = stop(&taping);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(closed);
    assert_taped(&taping, 480);
}

/* Starts. */

static World *started(const Game *game, const char *text) {
    g_autoptr(Inputs) typed = parse(text);
    g_autoptr(Inputs) copy = inputs_new_like(typed);
    g_autofree char *written = inputs_format(copy);
    g_autoptr(Inputs) inputs = parse(written);
    return start_world(game, inputs);
}

TEST(a_start_is_in_place_before_the_objects_look) {
    g_autofree Game *game = test_game(RECORDED);
    g_autofree World *world =
        started(game, "@Party Moth, bee # two\n@set met\n@set berries=12, debt = -1\n@give tea=2\n"
                      "@give TEA\n@abilities fly, dig\n@without dig\n@at 1, 0,-2.5\n");
    assert_false(object_read(world, object_def(game, world, object_named(game, world, "guide")))->present);
    assert_true(world->party.count == 2 && world->party.shown[0] == 2 && world->party.order[1] == 0);
    assert_int_equal(world->hud.berries, 12);
    assert_int_equal(world_item_count(game, world, 1), 3);
    assert_int_equal(world->party.abilities, ability_bit("fly") | ability_bit("dig"));
    assert_int_equal(world->party.barred, ability_bit("dig"));
    assert_at(world->player.body.pos, 1, 0, -2.5, 0.05);
    check_invariants(game, world);
}

TEST(a_start_names_any_room_and_entrance) {
    g_autofree Game *game = EDITED(ROOM, "name: west", "name: 'far, \"west\"'");
    g_autofree World *attic = started(game, "@room \"Attic #2\" # dusty\n");
    assert_string_equal(game_text(game, world_room(game, attic)->name), "attic #2");
    g_autofree World *mill = started(game, "@entrance far, \"west\"\n@room mill\n");
    assert_at(mill->player.body.pos, -10, 0, 0, 0.5);
}

TEST(abilities_are_barred_in_a_save_too) {
    g_autofree Game *game = test_game(RECORDED);
    g_autofree World *saved = started(game, "@give key\n");
    g_autoptr(Inputs) inputs = parse("@without fly\n");
    inputs->start.save = save_format(game, saved);
    g_autofree char *text = inputs_format(inputs);
    g_autofree World *world = started(game, text);
    assert_int_equal(world_item_count(game, world, 0), 1);
    assert_int_equal(world->party.barred, ability_bit("fly"));
}

TEST(a_mistake_in_a_start_or_a_check_names_its_line_and_cause) {
    static const char *const CASES[][2] = {
        {"\n@entrance eest", "f:2: unknown entrance 'eest'; did you mean 'east'?\n"},
        {"@party bee, mot", "f:1: *did you mean 'moth'?\n"},
        {"@party bee, Bee", "f:1: *each of them once\n"},
        {"@party", "f:1: @party needs a name\n"},
        {"@set debts=1", "f:1: *did you mean 'debt'?\n"},
        {"@set debt=1.5", "f:1: @set must be like*"},
        {"@give kye", "f:1: *did you mean 'key'?\n"},
        {"@give key=-1", "f:1: @give must be like*"},
        {"@without fli", "f:1: *did you mean 'fly'?\n"},
        {"@at 1,2", "f:1: @at must be like*"},
        {"@at 1,2,3,4", "f:1: @at must be like*"},
        {"@at 1,2,1e6", "f:1: @at must be like*"},
        {"@at 1,2,3\n@entrance east", "f:2: *second place*"},
        {"1\n@set met", "f:2: @set comes before the first tick\n"},
        {"@save x\n@give key", "f:2: *not both\n"},
        {"@gife key", "f:1: *did you mean '@give'?\n"},
        {"1\n@check 0123456789abcdef", "f:2: @check needs*"},
        {"@digest 1\n1\n@check 0123", "f:3: *16 hexadecimal digits*"},
        {"@digest 1\n@check 0123456789abcdef", "f:2: @check comes after*"},
    };
    g_autofree Game *game = test_game(RECORDED);
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_auto(Problems) problems = {0};
        g_autoptr(Inputs) inputs = inputs_parse("f", CASES[i][0], strlen(CASES[i][0]), &problems);
        assert_false(inputs && start_check(game, inputs, &problems));
        assert_problems(&problems, 1, CASES[i][1]);
    }
}

RUN_TESTS(cmocka_unit_test(the_sample_of_each_version_replays_for_ever),
          cmocka_unit_test(art_wording_and_scenery_do_not_matter),
          cmocka_unit_test(what_the_run_never_meets_does_not_matter_though_it_shifts_every_index),
          cmocka_unit_test(the_order_of_things_does_not_matter),
          cmocka_unit_test(a_new_field_of_the_world_does_not_matter),
          cmocka_unit_test(a_changed_game_differs_at_the_first_check_after_the_change_shows),
          cmocka_unit_test(a_snapshot_from_any_tick_plays_on_to_the_same_end),
          cmocka_unit_test(an_older_file_is_kept_until_play_has_begun),
          cmocka_unit_test(rewinding_leaves_a_recording_that_replays),
          cmocka_unit_test(a_kill_loses_at_most_the_last_second),
          cmocka_unit_test(a_full_disk_is_reported_once_and_nothing_is_lost_if_room_is_made),
          cmocka_unit_test(a_start_is_in_place_before_the_objects_look),
          cmocka_unit_test(a_start_names_any_room_and_entrance), cmocka_unit_test(abilities_are_barred_in_a_save_too),
          cmocka_unit_test(a_mistake_in_a_start_or_a_check_names_its_line_and_cause))
