/* The kit's hammer, bomb and grappling hook. */
#include "scripted.h"
#include "sim/objects/ropes.h"

#define SOLVED(room) play_files("games/gallery", "games/gallery/solutions/" room ".inputs")

static Run *play_with(const char *file, const char *yaml, const char *inputs) {
    g_autofree char *room = g_strdup_printf("abilities: [%s]\n%s\n", file, yaml);
    g_autofree char *lua = g_strdup_printf("require('kit.%s').add{members = {'bee'}}", file);
    Run *run = run_new(scripted(room, lua, NULL), 1);
    play_on(run, "%s", inputs);
    assert_string_equal(ticks_of(run, "fault"), "");
    return run;
}

TEST(the_hammer_breaks_a_boulder_pushes_a_rock_and_hits_a_switch) {
    g_autoptr(Run) run = SOLVED("hammer");
    static const char *const EVENTS_IN_ORDER[] = {"break:boulder", "struck:rock", "on:plate", "on:switch", "goal"};
    for (size_t i = 0, last = 0; i < COUNT(EVENTS_IN_ORDER); i++) {
        size_t tick = (size_t)first_tick(ticks_of(run, EVENTS_IN_ORDER[i]));
        assert_true(tick > last);
        last = tick;
    }
    assert_string_equal(ticks_of(run, "fault"), "");
}

TEST(the_hammer_is_not_the_horn) {
    g_autoptr(Run) run = play_with("hammer",
                                   YARD "objects: [{type: grass, name: grass, at: [1.5, 0, 0]},\n"
                                        "  {type: switch, name: it, at: [1, 0, 0], mode: toggle, answers_to: hammer}]",
                                   TAP "60\n");
    assert_string_equal(ticks_active(run, "grass"), "");
    assert_int_equal(count_ticks(ticks_of(run, "struck:it")), 1);
}

TEST(a_bomb_breaks_a_boulder_and_reaches_behind_a_gate) {
    g_autoptr(Run) run = SOLVED("bomb");
    assert_int_equal(count_ticks(ticks_of(run, "break:boulder")), 1);
    assert_int_equal(count_ticks(ticks_of(run, "on:switch")), 1);
    assert_string_equal(ticks_of(run, "fault"), "");
}

#define LEVER YARD "objects: [{type: switch, name: it, at: [2, 0, 0], mode: toggle, answers_to: blast}]"

TEST(a_bomb_waits_for_its_fuse_and_sets_off_the_next) {
    g_autoptr(Run) run = play_with("bomb", LEVER, TAP "60\n1 ability\n200\n");
    int first = first_tick(ticks_of(run, "struck:it"));
    assert_in_range(first, 130, 133);
    assert_int_equal(count_ticks(ticks_of(run, "struck:it")), 2);
    assert_false(object_at(run, first + 10, "it")->active);
}

TEST(bombs_never_run_out) {
    g_autoptr(Run) run = play_with("bomb", LEVER, "1\n");
    for (int i = 0; i < 200; i++) {
        play_on(run, "1 ability\n2\n");
    }
    play_on(run, "200\n");
    int placed = 0;
    for (int tick = 1; tick <= run_length(run); tick++) {
        for (uint32_t i = 0; i < events_at(run, tick)->count; i++) {
            const Event *event = &events_at(run, tick)->items[i];
            placed += event->kind == EVENT_SOUND && strcmp(event->text, "hop") == 0;
            placed -= event->kind == EVENT_SOUND && strcmp(event->text, "explosion") == 0;
        }
    }
    assert_true(count_ticks(ticks_of(run, "struck:it")) > 6);
    assert_int_equal(placed, 0);
}

TEST(the_hook_fetches_a_berry_and_crosses_the_water) {
    g_autoptr(Run) run = SOLVED("grapple");
    assert_int_equal(count_ticks(ticks_of(run, "got")), 1);
    assert_int_equal(count_ticks(ticks_of(run, "goal")), 1);
    assert_string_equal(ticks_of(run, "splash"), "");
    assert_string_equal(ticks_of(run, "fault"), "");
}

TEST(the_hook_pulls_only_to_a_post_that_it_can_reach) {
    static const struct {
        const char *objects;
        float x;
    } CASES[] = {{"{type: grapple_post, name: post, at: [9, 0, 0]}", 7.6F},
                 {"{type: grapple_post, name: post, at: [9, 0, 2]}", 7.6F},
                 {"{type: grapple_post, name: post, at: [12, 0, 0]}", 0},
                 {"{type: grapple_post, name: post, at: [9, 0, 0]}, {type: grass, name: bush, at: [3, 0, 0]}", 0}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *yaml = g_strdup_printf(YARD "objects: [%s]", CASES[i].objects);
        g_autoptr(Run) run = play_with("grapple", yaml, TAP "90\n");
        assert_float_equal(leader_pos(run, LAST).x, CASES[i].x, 0.3);
        assert_int_equal(world_ropes(run->game, world_at(run, 14))->count, 1);
        assert_int_equal(world_ropes(run->game, run->world)->count, 0);
    }
}

RUN_TESTS(cmocka_unit_test(the_hammer_breaks_a_boulder_pushes_a_rock_and_hits_a_switch),
          cmocka_unit_test(the_hammer_is_not_the_horn),
          cmocka_unit_test(a_bomb_breaks_a_boulder_and_reaches_behind_a_gate),
          cmocka_unit_test(a_bomb_waits_for_its_fuse_and_sets_off_the_next), cmocka_unit_test(bombs_never_run_out),
          cmocka_unit_test(the_hook_fetches_a_berry_and_crosses_the_water),
          cmocka_unit_test(the_hook_pulls_only_to_a_post_that_it_can_reach))
