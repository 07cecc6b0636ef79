/* Who answers, with what between them and the leader. */
#include "sim/objects/nearby.h"
#include "support/run.h"

#define WALL "{min: [0.6, 0, -9], max: [0.9, 8, 9]}"
#define COUNTER "{min: [0.6, 0, -9], max: [1.1, 1.3, 9]}"
#define CLERK "type: npc, at: [1.6, 0, 0], say: Hello"

static void check_answer(const char *solids, const char *thing, bool answers) {
    g_autofree char *room = g_strdup_printf("solids: [" FLOOR "%s%s]\nobjects: [{name: it, help: Its help, %s}]",
                                            *solids ? ", " : "", solids, thing);
    g_autoptr(Run) jump = play(room, "20\n1 jump\n");
    assert_int_equal(nearest_npc(jump->game, world_at(jump, 20)) != NONE, answers);
    assert_string_equal(ticks_of(jump, answers ? "interact:it" : "jump"), "21");
    g_autoptr(Run) help = play(room, "20\n1 help\n");
    assert_string_equal(ticks_of(help, "help:it"), answers ? "21" : "");
}

TEST(nobody_answers_through_a_wall_a_gate_or_a_floor) {
    check_answer(WALL, CLERK, false);
    check_answer(WALL, "type: npc, at: [1.2, 0, 0]", false);
    check_answer(WALL, "type: save_point, at: [1.6, 0, 0]", false);
    check_answer("", CLERK "}, {type: gate, name: gate, at: [0.8, 0, 0], size: [0.3, 3, 9]", false);
    check_answer("{min: [-9, 2.2, -9], max: [9, 2.4, 9]}", "type: npc, at: [0.5, 2.4, 0], radius: 4", false);
    check_answer("", "type: npc, at: [0.5, -3, 0], radius: 4", false);
}

TEST(they_answer_over_a_counter_through_a_hatch_and_from_a_ledge) {
    check_answer(COUNTER, CLERK, true);
    check_answer(COUNTER, CLERK ", size: [0.5, 0.5, 0.5]", true);
    check_answer(COUNTER ", {min: [0.6, 1.7, -9], max: [1.1, 8, 9]}", CLERK, true);
    check_answer("{min: [0.6, 0, -9], max: [9, 1.5, 9]}", "type: npc, at: [1.2, 1.5, 0]", true);
}

TEST(a_rock_is_no_wall_and_nor_is_what_a_thing_is_set_in) {
    check_answer("", CLERK "}, {type: push_rock, name: rock, at: [0.8, 0, 0], size: [0.5, 3, 9]", true);
    check_answer("{min: [0.6, 0, -1], max: [2.6, 4, 1]}", CLERK ", inspect: true", true);
    check_answer("", CLERK ", solid: true", true);
}

TEST(someone_behind_a_wall_does_not_hide_someone_farther_off) {
    check_answer(WALL, "type: npc, at: [-1.9, 0, 0]}, {name: hermit, " CLERK, true);
}

RUN_TESTS(cmocka_unit_test(nobody_answers_through_a_wall_a_gate_or_a_floor),
          cmocka_unit_test(they_answer_over_a_counter_through_a_hatch_and_from_a_ledge),
          cmocka_unit_test(a_rock_is_no_wall_and_nor_is_what_a_thing_is_set_in),
          cmocka_unit_test(someone_behind_a_wall_does_not_hide_someone_farther_off))
