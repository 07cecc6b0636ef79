/* A game from a stranger: what it can reach, what it can cost, and that it plays the same wherever it comes from. */
#include "cli/program.h"
#include "compile/records.h"
#include "stored/saves/slots.h"
#include "support/content.h"
#include "support/run.h"
#include "trefoil/trefoil.h"

#include <locale.h>

#define GAME "format: 1\nid: test\ntitle: Test\nstart: a\n"

static void write_file(const char *path, const char *text) {
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void fresh_game(void) {
    shell("rm -rf game outside; mkdir -p game/rooms outside");
    write_file("game/game.yaml", GAME);
    write_file("game/rooms/a.yaml", ROOM);
    write_file("outside/a.yaml", "secret: 1\n");
    write_file("run.inputs", "3 right\n");
}

TEST(links_pipes_and_devices_are_not_read) {
    static const char *const CASES[][2] = {
        {"ln -s ../../outside/a.yaml game/rooms/b.yaml", "*b.yaml: it is a link that leads out*"},
        {"ln -s /dev/zero game/rooms/b.yaml", "*b.yaml: it is a link that leads out*"},
        {"ln -s b.yaml game/rooms/b.yaml", "*b.yaml: cannot open it*"},
        {"mkfifo game/rooms/b.yaml", "*b.yaml: it is not a regular file*"},
        {"rm -r game/rooms; ln -s ../outside game/rooms", "*rooms: it is a link that leads out*"},
        {"ln -sf \"$PWD/outside/a.yaml\" game/game.yaml", "*game.yaml: it is a link that leads out*"},
        {"rm game/game.yaml; mkfifo game/game.yaml", "*game.yaml: it is not a regular file*"},
        {"ln -s ../../outside/a.yaml game/rooms/a.yarn", "*a.yarn: it is a link that leads out*"},
        {"mkfifo game/rooms/a.yarn", "*a.yarn: it is not a regular file*"},
        {"ln -s ../outside game/dialogue", "*dialogue: it is a link that leads out*"},
        {"mkdir game/dialogue; ln -s \"$PWD/outside/a.yaml\" game/dialogue/a.yarn", "*a.yarn: it is a link that*"},
        {"cd game/rooms; truncate -s 200M b.yaml; ln -s b.yaml c.yaml", "*together are larger than 256 MiB*"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        fresh_game();
        shell(CASES[i][0]);
        assert_call("run game run.inputs", 2, "", CASES[i][1]);
        assert_call("run game/game.yaml run.inputs", 2, "", CASES[i][1]);
    }
}

TEST(a_lone_room_reads_no_yarn_from_elsewhere) {
    fresh_game();
    shell("ln -s ../../outside/a.yaml game/rooms/a.yarn; rm game/game.yaml");
    assert_call("run game/rooms/a.yaml run.inputs", 2, "", "*a.yarn: it is a link that leads out*");
}

TEST(no_translation_comes_from_elsewhere) {
    static const char *const CASES[][3] = {
        {"mkdir game/strings; ln -s ../../outside/fr.csv game/strings", "fr", "*it is a link that leads out*"},
        {"ln -s \"$PWD/outside\" game/strings", "fr", "*it is a link that leads out*"},
        {"mkdir game/strings", "../../outside/fr", "*cannot name a language*"},
        {"mkdir game/strings", "\"$PWD/outside/fr\"", "*cannot name a language*"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        fresh_game();
        write_file("outside/fr.csv", "id,source,translation\n");
        shell(CASES[i][0]);
        g_autofree char *play =
            g_strconcat("play game --inputs run.inputs --screenshot a.png --language ", CASES[i][1], NULL);
        assert_call(play, 2, "", CASES[i][2]);
    }
}

/* The files outside are all damaged, so reading one would be a mistake. */
TEST(check_opens_no_art_elsewhere) {
    static const char *const LINKS[] = {
        "ln -s ../outside/font.ttf game",
        "ln -s \"$PWD/outside/font.ttf\" game",
        "mkdir game/sounds game/ui; ln -s ../../outside/secret.ogg game/sounds; ln -s ../../outside/secret.svg game/ui",
        "for name in sounds ui textures themes looks strings; do ln -s ../outside game/$name; done",
    };
    for (size_t i = 0; i < COUNT(LINKS); i++) {
        fresh_game();
        shell("cd outside; for name in font.ttf secret.ogg secret.svg secret.csv; do echo OggS >$name; done");
        shell(LINKS[i]);
        assert_call("check game", 0, "",
                    "*: warning: it is not used, because it is not a * inside the game's folder\n");
    }
}

TEST(no_name_of_a_sound_finds_or_lists_files_elsewhere) {
    g_autofree char *absolute = g_canonicalize_filename("outside/secret", NULL);
    const char *const names[] = {"../../outside/secret", absolute, "secret", "secre"};
    for (size_t i = 0; i < COUNT(names); i++) {
        fresh_game();
        shell(i < 2 ? "mkdir game/sounds" : "ln -s ../outside game/sounds");
        write_file("outside/secret.ogg", "OggS");
        g_autofree char *room = g_strdup_printf(ROOM "on_enter: [{sound: '%s'}]", names[i]);
        write_file("game/rooms/a.yaml", room);
        assert_call("check game", 2, "",
                    i < 2 ? "*unknown sound*" : "*.wav; a link must not lead out of the game's folder\n");
    }
}

TEST(check_holds_sounds_to_the_limits_of_play) {
    fresh_game();
    shell("mkdir game/sounds; cd game/sounds; truncate -s 65M big.ogg\n"
          "head -c 601000 /dev/zero | oggenc -Q -r -B 8 -C 1 -R 1000 -o long.ogg -");
    assert_call("check game", 2, "", "*big.ogg: *larger than 64 MiB*long.ogg: *more than 600 seconds*");
}

TEST(any_id_names_one_folder_of_saves) {
    static const char *const NAMES[] = {"...yaml", "..%2F...yaml", "a\\..\\b.yaml", "\033[2J.yaml"};
    g_autofree char *saves = g_build_filename(g_get_user_data_dir(), "trefoil", NULL);
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        g_auto(Problems) problems = {0};
        g_autofree Game *game = game_load_text(NAMES[i], ROOM, strlen(ROOM), &problems);
        g_autofree char *path = slot_path(game, 1);
        assert_true(g_str_has_prefix(path, saves));
        assert_true(g_regex_match_simple("^/[-\\w.%]+\\.saves/slot1\\.yaml$", path + strlen(saves), 0, 0));
    }
    fresh_game();
    write_file("game/game.yaml", "format: 1\nid: ../../x\ntitle: Test\nstart: a\n");
    g_auto(Problems) problems = {0};
    g_autofree Game *game = game_load("game", &problems);
    g_autofree char *path = game ? slot_path(game, 1) : NULL;
    assert_contains(path ? path : problems_text(&problems), path ? "/..%2F..%2Fx.saves/" : "'id'");
}

#define EVIL "\"x\\e[2J\\x9B\\x7F\\a\""

TEST(no_name_reaches_the_terminal_as_a_control_character) {
    static const char *const CALLS[] = {"check game --solve --seconds 5", "solve game --seconds 5",
                                        "run game run.inputs --trace", "run game run.inputs --room nowhere",
                                        "play game --inputs run.inputs --screenshot a.png --size 320x180"};
    fresh_game();
    write_file("game/rooms/\033[2J.yaml", ROOM);
    write_file("game/rooms/a.yaml", ROOM "title: " EVIL "\ntheme: " EVIL "\non_enter: [{sound: " EVIL "}, " EVIL "]\n"
                                         "objects: [{type: goal, name: " EVIL ", look: " EVIL ", at: [2, 0, 0]}]\n"
                                         "expect: [{name: " EVIL ", to: " EVIL ", can_finish: false}]\n");
    for (size_t i = 0; i < COUNT(CALLS); i++) {
        g_auto(Done) done = trefoil(CALLS[i]);
        g_autofree char *all = g_strconcat(done.out, done.err, NULL);
        assert_contains(all, "[2J");
        if (g_regex_match_simple("[^\\n\\P{Cc}]", all, 0, 0)) {
            fail_msg("%s printed %s", CALLS[i], g_strescape(all, NULL));
        }
    }
}

TEST(too_many_values_are_refused_before_parsing) {
    /* The parser would stop at the first bracket. */
    g_autofree char *triangles = repeated("]", "[0,1,2],", ROOM_SHAPES_MAX + 1, "");
    assert_refused(triangles, "*more than 20000000 values\n");
    assert_refused("%TAG !a! b\n---\n" ROOM, "room.yaml:1: YAML tags are not supported\n");
}

static void assert_cut_short(const char *room, const char *message) {
    write_file("room.yaml", room);
    write_file("run.inputs", "1 right\n");
    assert_call("run room.yaml run.inputs", 0, "*\"fault\"*", message);
}

TEST(a_tick_with_too_much_to_do_is_cut_short) {
    static const char *const PILES[] = {"push_rock", "plate"};
    for (size_t pile = 0; pile < COUNT(PILES); pile++) {
        g_autoptr(GString) room = g_string_new(ROOM "objects:\n");
        for (int i = 0; i < ROOM_OBJECTS_MAX; i++) {
            g_string_append_printf(room, "- {type: %s, name: o%d, at: [0, 0, 0]}\n", PILES[pile], i);
        }
        assert_cut_short(room->str, "room.yaml:1: a tick had too much to do*");
    }
    g_autofree char *sums =
        repeated(ROOM "on_enter: [{goto: e}]\nevents: {e: [{set: {a: ", "a + ", 20000, "1}}, {goto: e}]}");
    assert_cut_short(sums, "room.yaml:5: a script was stopped here, because the tick had too much to do*");
}

/* The World does not keep the count, so this plays the costly stages of a tick on a copy. */
static uint32_t field_work(const Game *game, const World *world, const TfInput *input, Events *events) {
    g_autofree World *copy = g_memdup2(world, game->layout.size);
    events->count = 0;
    Sim sim = sim_begin(game, copy, input, events);
    objects_update(&sim);
    player_move(&sim);
    followers_move(&sim);
    player_strike(&sim);
    objects_overlap(&sim);
    return sim.work;
}

TEST(a_crowded_room_is_far_from_too_much_work) {
    static const char *const TYPES[] = {"push_rock", "plate", "npc", "goal", "plate, when: not rock_near()"};
    g_autoptr(GString) text = g_string_new("format: 1\nspawn: [0, 0, 0]\nsolids: [" FLOOR "]\nmembers:\n");
    for (int i = 0; i < 8; i++) {
        g_string_append_printf(text, "- {name: m%d}\n", i);
    }
    g_string_append(text, "party: [m0, m1, m2, m3, m4, m5, m6, m7]\nobjects:\n");
    for (int i = 0; i < 900; i++) {
        g_string_append_printf(text, "- {name: o%d, at: [%d, %d, %d], type: %s}\n", i, i % 30 * 3 - 44, i % 5 ? 0 : 4,
                               i / 30 * 3 - 44, TYPES[i % 5]);
    }
    g_autofree Game *game = load(text->str);
    g_autofree World *world = world_new(game, 1);
    g_autofree Events *events = events_new(game);
    uint32_t random = 1;
    uint32_t most = 0;
    TfInput input = {0};
    for (int tick = 0; tick < 600; tick++) {
        random_input(&random, &input);
        world_step(game, world, &input, events);
        for (uint32_t i = 0; i < events->count; i++) {
            assert_int_not_equal(events->items[i].kind, EVENT_FAULT);
        }
        most = MAX(most, field_work(game, world, &input, events));
    }
    assert_in_range(most, 900, WORK_MAX / 100);
}

/* What the program prints of a run, and the save and hash that it comes to through the library. */
static char *outcome(const char *folder) {
    g_autofree char *call = g_strdup_printf("run '%s' '%s/ledge.inputs' --trace", folder, folder);
    g_auto(Done) done = trefoil(call);
    assert_string_equal(done.err, "");
    TfGame *game = tf_game_load(folder, NULL, NULL);
    assert_non_null(game);
    g_autofree char *path = g_build_filename(folder, "ledge.inputs", NULL);
    TfInputs *inputs = tf_inputs_load(game, path, NULL);
    TfWorld *world = tf_inputs_world(game, inputs);
    TfEvents *events = tf_events_new(game);
    for (const TfInput *input; (input = tf_inputs_next(inputs));) {
        tf_step(game, world, input, events);
    }
    g_autofree char *save = tf_world_save(game, world);
    char *all = g_strdup_printf("%s%s%" G_GINT64_MODIFIER "x", done.out, save, tf_world_hash(game, world));
    tf_events_free(events);
    tf_world_free(world);
    tf_inputs_free(inputs);
    tf_game_free(game);
    return all;
}

TEST(windows_files_odd_paths_and_decimal_commas_change_nothing) {
    g_autofree char *plain = outcome(SOURCE_DIR "/tests/games/pair");
    shell("cp -r '" SOURCE_DIR "/tests/games/pair' 'Mes jeux é'; cd Mes*; sed -i 's/$/\\r/' *.* rooms/*\n"
          "sed -i '1s/^/\\xEF\\xBB\\xBF/' *.*; iconv -f UTF-8 -t UTF-16 rooms/cave.yaml >c; mv c rooms/cave.yaml\n"
          "localedef -i de_DE -f ISO-8859-1 ../comma");
    g_autofree char *here = g_get_current_dir();
    g_setenv("LOCPATH", here, true);
    g_setenv("LC_ALL", "comma", true);
    assert_non_null(setlocale(LC_ALL, ""));
    assert_string_equal(localeconv()->decimal_point, ",");
    g_autofree char *foreign = outcome("Mes jeux é");
    g_unsetenv("LC_ALL");
    setlocale(LC_ALL, "C");
    assert_string_equal(foreign, plain);
}

static int leave_tree(void **state) {
    shell("rm -rf game outside comma Mes*");
    return leave_folder(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_pipes_and_devices_are_not_read),
        cmocka_unit_test(a_lone_room_reads_no_yarn_from_elsewhere),
        cmocka_unit_test(no_translation_comes_from_elsewhere),
        cmocka_unit_test(check_opens_no_art_elsewhere),
        cmocka_unit_test(no_name_of_a_sound_finds_or_lists_files_elsewhere),
        cmocka_unit_test(check_holds_sounds_to_the_limits_of_play),
        cmocka_unit_test(any_id_names_one_folder_of_saves),
        cmocka_unit_test(no_name_reaches_the_terminal_as_a_control_character),
        cmocka_unit_test(too_many_values_are_refused_before_parsing),
        cmocka_unit_test(a_tick_with_too_much_to_do_is_cut_short),
        cmocka_unit_test(a_crowded_room_is_far_from_too_much_work),
        cmocka_unit_test(windows_files_odd_paths_and_decimal_commas_change_nothing),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_tree);
}
