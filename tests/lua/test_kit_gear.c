/* The kit's hammer, bomb and grappling hook. */
#include "scripted.h"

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

RUN_TESTS(cmocka_unit_test(the_hammer_breaks_a_boulder_pushes_a_rock_and_hits_a_switch),
          cmocka_unit_test(the_hammer_is_not_the_horn))
