/* The solver tries on an object what that answers to, and not what its type does. */
#include "solving.h"

#include "../lua/scripted.h"

static const char *route_with(const char *abilities, const char *tag, const char *lua) {
    g_autofree char *room = g_strdup_printf(WITH("beetle, bee, moth", "%s")
                                                ROOM(LANE, GATED("lever") "{type: switch, name: lever, at: [4, 0, 0], "
                                                                          "answers_to: %s}"),
                                            abilities, tag);
    g_autofree Game *game = scripted(room, lua, NULL);
    g_auto(Report) report = solve_game(game, "", (SolveOptions){.threads = 2, .seconds = 60, .coarse = true});
    return answer_name(report.route);
}

TEST(a_switch_is_struck_with_what_it_answers_to) {
    assert_string_equal(route_with("dig", "uproot", NULL), "yes");
    assert_string_equal(route_with("toss, halt", "halt", NULL), "yes");
    assert_string_equal(route_with("slash, dash, horn_dash", "horn_dash", NULL), "yes");
    assert_string_equal(route_with("icicle, freeze", "icicle", NULL), "yes");
    assert_string_equal(route_with("slash, toss", "uproot", NULL), "no");
}

TEST(a_scripts_strike_is_never_ruled_out) {
    const char *lua =
        "trefoil.ability{name = 'thump', members = {'beetle'}, strikes_with = {'thump'}, reach = 2, ticks = 5,\n"
        "  start = function() trefoil.strike{'thump', ahead = 1, length = 2, height = 2} end}";
    assert_string_not_equal(route_with("thump", "thump", lua), "no");
}

RUN_TESTS(cmocka_unit_test(a_switch_is_struck_with_what_it_answers_to),
          cmocka_unit_test(a_scripts_strike_is_never_ruled_out))
