/* Doors, and games of several rooms. */
#include "solving.h"

#include "compile/load.h"
#include "os/os.h"

#define HALL(objects) "format: 1\nspawn: [2, 0, 0]\n" ROOM(BOX(-1, -1, -1, 13, 0, 1), objects)
#define DOOR_AT(name, x, arrival, to) \
    "{type: door, name: " name ", at: [" #x ", 0, 0], size: [1, 9, 30], arrival: [" #arrival ", 0, 0], to: " to "}, "
#define WEST(to) DOOR_AT("west", -0.5, 2, to ", entrance: east")
#define EAST(to) DOOR_AT("east", 12.5, 10, to ", entrance: west")
#define HOLE(to) DOOR_AT("west", -0.5, 2, to)
#define GATE(condition) "{type: gate, name: gate, at: [8, 0, 0], size: [1, 9, 30], opens_with: " condition "}, "
#define TALKER(steps) "{type: npc, name: talker, at: [5, 0, 1], say: [" steps "]}, "
#define LINE(steps) "{type: trigger, name: line, at: [5, 0, 0], size: [1, 9, 30], steps: [" steps "]}, "
#define FINISH GOAL(11, 0, 0)

/* The rooms are called a, b, c and so on. */
static Game *game_of(const char *const *rooms) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    char *folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_ptr_array_add(paths, folder);
    g_ptr_array_add(paths, g_build_filename(folder, "rooms", NULL));
    assert_true(os_make_folder(paths->pdata[1]));
    for (int i = -1; i < 0 || rooms[i]; i++) {
        const char *text =
            i < 0 ? "format: 1\nid: test\nstart: a\nitems: [{name: key, key: true}]\n" WITH("beetle", "") : rooms[i];
        char *path =
            i < 0 ? g_strconcat(folder, "/game.yaml", NULL) : g_strdup_printf("%s/rooms/%c.yaml", folder, 'a' + i);
        g_ptr_array_add(paths, path);
        assert_true(os_create(path, text, strlen(text), false));
    }
    g_auto(Problems) problems = {0};
    Game *game = game_load(folder, &problems);
    for (guint i = paths->len; i-- > 0;) {
        os_remove(paths->pdata[i]);
    }
    assert_string_equal(problems_text(&problems), "");
    return game;
}

#define GAME(...) game_of((const char *const[]){__VA_ARGS__, NULL})

/* Takes the game over. */
static const char *answer_for(Game *game, bool whole_game) {
    const char *answer = verdict(game, "", (SolveOptions){.soft_locks = true, .whole_game = whole_game, .threads = 1});
    g_free(game);
    return answer;
}

TEST(a_door_with_no_way_back_is_followed) {
    for (int whole = 0; whole < 2; whole++) {
        assert_string_equal(answer_for(GAME(HALL(HOLE("b") FINISH), HALL("")), whole), "locks");
        assert_string_equal(answer_for(GAME(HALL(HOLE("b") FINISH), HALL(DOOR_AT("east", 12.5, 10, "a"))), whole),
                            "safe");
        assert_string_equal(
            answer_for(GAME(HALL(HOLE("b") FINISH), HALL(HOLE("c") DOOR_AT("east", 12.5, 10, "a")), HALL("")), whole),
            "locks");
    }
}

TEST(a_route_may_go_round_through_a_door_with_no_way_back) {
    assert_string_equal(answer_for(GAME(HALL(HOLE("b") GATE("open") FINISH),
                                        HALL(LINE("{set: {open: true}}") DOOR_AT("east", 12.5, 10, "a"))),
                                   false),
                        "safe");
}

#define FIRST_ROOM(condition) HALL(DOOR_AT("west", -0.5, 2, "b, entrance: east") GATE(condition) FINISH)

TEST(a_key_is_fetched_from_two_rooms_away) {
    const char *between = HALL(EAST("a") WEST("c"));
    assert_string_equal(answer_for(GAME(FIRST_ROOM("item(key)"), between,
                                        HALL(EAST("b") TALKER("{if: not item(key), then: [{give: key}]}"))),
                                   true),
                        "safe");
    assert_string_equal(answer_for(GAME(FIRST_ROOM("item(key)"), between, HALL(EAST("b"))), true), "no");
}

TEST(a_room_is_searched_again_for_what_only_its_talk_reads) {
    assert_string_equal(
        answer_for(GAME(FIRST_ROOM("open"), HALL(EAST("a") WEST("c") TALKER("{if: told, then: [{set: {open: true}}]}")),
                        HALL(EAST("b") TALKER("{set: {told: true}}"))),
                   true),
        "safe");
}

TEST(a_write_counts_even_if_it_changed_nothing_at_first) {
    assert_string_equal(answer_for(GAME(FIRST_ROOM("open"), HALL(EAST("a") WEST("c") LINE("{set: {open: false}}")),
                                        HALL(EAST("b") TALKER("{set: {open: true}}"))),
                                   true),
                        "no");
}

TEST(a_key_that_is_given_away_in_another_room_is_a_soft_lock) {
    g_autofree Game *game = GAME(FIRST_ROOM("item(key)"), HALL(EAST("a") WEST("c") TALKER("{take: key}")),
                                 HALL(EAST("b") "{type: item, name: key, item: key, at: [5, 0, 0], persistent: true}"));
    g_auto(Report) report = solve_game(game, "", (SolveOptions){.soft_locks = true, .whole_game = true});
    assert_int_equal(report.soft_lock, ANSWER_YES);
    assert_string_equal(report.way_to_lock.moves->pdata[report.way_to_lock.moves->len - 1], "key used up");
}

TEST(a_persistent_object_stays_as_it_was_left) {
    const char *lever = "{type: trigger, name: mat, at: [5, 0, 0], size: [1, 9, 30], once: true, persistent: ?, "
                        "steps: [{set: {count: 'min(count + 1, 2)'}}]}";
    for (int persistent = 0; persistent < 2; persistent++) {
        g_autoptr(GString) room = g_string_new(HALL(EAST("a") "!"));
        g_string_replace(room, "!", lever, 0);
        g_string_replace(room, "?", persistent ? "true" : "false", 0);
        assert_string_equal(answer_for(GAME(FIRST_ROOM("count == 2"), room->str), true), persistent ? "no" : "safe");
    }
}

TEST(luck_on_entering_a_room_is_a_branch) {
    const char *first = HALL(EAST("b"));
    const char *once = "on_enter: [{if: not roll, then: [{set: {roll: 'random(1, 3)'}}]}]\n" HALL(
        WEST("a") GATE("roll == 2") DOOR_AT("east", 12.5, 10, "c"));
    const char *always =
        "on_enter: [{set: {roll: 'random(1, 3)'}}]\n" HALL(WEST("a") GATE("roll == 2") DOOR_AT("east", 12.5, 10, "c"));
    const char *last = "on_enter: [{end: true}]\n" HALL("");
    SolveOptions options = {.target = {TARGET_END, 0}, .soft_locks = true, .whole_game = true, .threads = 1};
    g_autofree Game *fated = GAME(first, once, last);
    assert_string_equal(verdict(fated, "", options), "locks");
    g_autofree Game *fair = GAME(first, always, last);
    assert_string_equal(verdict(fair, "", options), "safe");
}

RUN_TESTS(cmocka_unit_test(luck_on_entering_a_room_is_a_branch), cmocka_unit_test(a_door_with_no_way_back_is_followed),
          cmocka_unit_test(a_route_may_go_round_through_a_door_with_no_way_back),
          cmocka_unit_test(a_key_is_fetched_from_two_rooms_away),
          cmocka_unit_test(a_room_is_searched_again_for_what_only_its_talk_reads),
          cmocka_unit_test(a_write_counts_even_if_it_changed_nothing_at_first),
          cmocka_unit_test(a_key_that_is_given_away_in_another_room_is_a_soft_lock),
          cmocka_unit_test(a_persistent_object_stays_as_it_was_left))
