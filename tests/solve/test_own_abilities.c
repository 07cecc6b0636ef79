/* The solver uses a game's own abilities, which it knows only by their rows and by watching them. */
#include "solving.h"

#include "../lua/scripted.h"

#define GAP(far) BOX(-1, -1, -1, 1, 0, 1) "{min: [" #far ", -1, -1], max: [30, 0, 1]}"
#define KIT(name, options) "require('kit." name "').add{members = {'bee'}, " options "}"

static const char *answer(const char *yaml, const char *lua, const char *start) {
    g_autofree Game *game = scripted(yaml, lua, NULL);
    return verdict(game, start, (SolveOptions){.threads = 1, .seconds = 120});
}

static void assert_needs(const char *ability, const char *party, const char *room, const char *lua) {
    g_autofree char *yaml = g_strdup_printf("party: [%s]\nabilities: [%s]\n%s", party, ability, room);
    g_autofree char *without = g_strdup_printf("@without %s\n", ability);
    assert_string_equal(answer(yaml, lua, ""), "yes");
    assert_string_equal(answer(yaml, lua, without), "no");
}

TEST(a_press_in_the_air_goes_higher_and_farther) {
    assert_needs("double_jump", "bee", ROOM(BOX(-1, -1, -1, 1, 0, 1) BOX(1, -1, -1, 4, 2.8, 1), GOAL(3, 2.8, 0)),
                 KIT("double_jump", ""));
    assert_needs("double_jump", "bee", ROOM(GAP(8), GOAL(9, 0, 0)), KIT("double_jump", ""));
    assert_needs("glide", "bee", ROOM(GAP(8), GOAL(9, 0, 0)), KIT("glide", ""));
    assert_string_equal(answer(WITH("bee", "glide") ROOM(GAP(20), GOAL(21, 0, 0)), KIT("glide", ""), ""), "no");
}

TEST(a_glide_follows_a_double_jump) {
    assert_string_equal(answer(WITH("bee", "glide, double_jump") ROOM(GAP(16), GOAL(17, 0, 0)),
                               KIT("glide", "") KIT("double_jump", ""), ""),
                        "yes");
}

TEST(a_tap_strikes_or_pulls) {
    assert_needs("hammer", "bee", ROOM(LANE, GATED("s") "{type: switch, name: s, at: [2, 0, 2], answers_to: [hammer]}"),
                 KIT("hammer", ""));
    assert_needs("grapple", "bee", ROOM(GAP(7), GOAL(11, 0, 0) "{type: grapple_post, name: post, at: [9, 0, 0.6]}"),
                 KIT("grapple", ""));
}

TEST(a_bomb_is_waited_for_and_is_no_state) {
    const char *room = ROOM(LANE, GATED("s") "{type: switch, name: s, at: [2, 0, 3], answers_to: [blast]}");
    assert_needs("bomb", "bee", room, KIT("bomb", ""));
    g_autofree Game *game = scripted(WITH("bee", "bomb") ROOM(LANE, GATED("false")), KIT("bomb", "fuse = 30"), NULL);
    g_auto(Report) report = solve_game(game, "", (SolveOptions){.coarse = true});
    assert_int_equal(report.route, ANSWER_NO);
    assert_true(report.effort.states < 5);
}

TEST(a_hold_is_walked_with) {
    assert_needs("unseen", "bee", ROOM(LANE, GATED("eye") "{type: eye, name: eye, at: [3, 0, 0], size: [4, 3, 2]}"),
                 KIT("unseen", "ticks = 120") "trefoil.object{name = 'eye', touch = function(self) "
                                              "self.active = not trefoil.leader.visible end}");
}

TEST(a_hold_that_carries_is_steered) {
    assert_needs("hover", "bee", ROOM(GAP(9), GOAL(10, 0, 0)),
                 "trefoil.ability{name = 'hover', members = {'bee'}, gesture = 'hold', ticks = 120, "
                 "start = function() trefoil.leader.fall_speed = 0 end}");
}

/* The switch works only while the moth leads. */
TEST(a_partner_acts_without_taking_the_lead) {
    const char *room = WITH("moth, bee", "hammer") "flags: {open: false}\n" ROOM(
        LANE, GATED("open") "{type: gong, name: gong, at: [2, 0, 2]}");
    const char *gong = "trefoil.object{name = 'gong', answers_to = {'hammer'}, "
                       "strike = function() trefoil.flags.open = trefoil.party()[1] == 'moth' end}";
    g_autofree char *partner = g_strconcat(KIT("hammer", "partner = true"), gong, NULL);
    g_autofree char *alone = g_strconcat(KIT("hammer", ""), gong, NULL);
    assert_string_equal(answer(room, partner, ""), "yes");
    assert_string_equal(answer(room, alone, ""), "no");
}

RUN_TESTS(cmocka_unit_test(a_press_in_the_air_goes_higher_and_farther), cmocka_unit_test(a_glide_follows_a_double_jump),
          cmocka_unit_test(a_tap_strikes_or_pulls), cmocka_unit_test(a_bomb_is_waited_for_and_is_no_state),
          cmocka_unit_test(a_hold_is_walked_with), cmocka_unit_test(a_hold_that_carries_is_steered),
          cmocka_unit_test(a_partner_acts_without_taking_the_lead))
