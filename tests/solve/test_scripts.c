/* What the solver may claim of a room with a script. */
#include "solving.h"

#include "../lua/scripted.h"

static const char *route_with(const char *hook) {
    g_autofree char *lua = g_strdup_printf("local game = trefoil.state{n = 0}\n"
                                           "trefoil.object{name = 'well', state = {n = 0}, %s end}",
                                           hook);
    g_autofree Game *game = scripted(
        ON_FOOT "flags: {open: false}\n" ROOM(LANE, GATED("open") "{type: well, name: w, at: [2, 0, 0]}"), lua, NULL);
    g_auto(Report) report = solve_game(game, "", (SolveOptions){.threads = 2, .seconds = 60, .coarse = true});
    assert_true(report.route != ANSWER_UNKNOWN || report.stop_reason == STOP_ASSUMPTION);
    return answer_name(report.route);
}

TEST(state_tells_situations_apart) {
    assert_string_equal(route_with("interact = function(s) s.n = (s.n + 1) % 5; trefoil.flags.open = s.n == 4"), "yes");
    assert_string_equal(route_with("interact = function(s) s.n = (s.n + 1) % 4; trefoil.flags.open = s.n == 4"), "no");
    assert_string_equal(route_with("interact = function() game.n = (game.n + 1) % 5; trefoil.flags.open = game.n == 4"),
                        "yes");
}

/* No file reads the counter or the pebbles, and the scripts work out their names. */
static Report solve_with_tally(const char *objects, const char *lua) {
    g_autofree char *room =
        g_strdup_printf(WITH("bee, moth", "") "flags: {open: false, tally: 0}\nitems: [{name: pebble}]\n" ROOM(
                            LANE, GATED("open") "%s"),
                        objects);
    g_autofree Game *game = scripted(room, lua, NULL);
    return solve_game(game, "", (SolveOptions){.threads = 2, .seconds = 60, .coarse = true});
}

#define WELL(hook) "trefoil.object{name = 'well', interact = function() " hook " end}"
#define A_WELL ", {type: well, name: w, at: [2, 0, 0]}"
#define GIVER(step) "{type: npc, name: n, at: [-2, 0, 0], say: [" step "]}"

TEST(what_only_a_script_reads_is_told_apart) {
    g_auto(Report) flag = solve_with_tally(GIVER("{set: {tally: tally + 1}}") A_WELL,
                                           WELL("trefoil.flags.open = trefoil.flags['tal' .. 'ly'] == 4"));
    assert_int_equal(flag.route, ANSWER_YES);
    g_auto(Report) item = solve_with_tally(GIVER("{give: pebble}") A_WELL,
                                           WELL("trefoil.flags.open = trefoil.item('peb' .. 'ble') == 3"));
    assert_int_equal(item.route, ANSWER_YES);
    g_auto(Report) leader =
        solve_with_tally(GIVER("Hello.") A_WELL, WELL("trefoil.flags.open = trefoil.party()[1] == 'moth'"));
    assert_int_equal(leader.route, ANSWER_YES);
}

/* The pebbles never end, so a search that counted them would not either. */
TEST(what_no_script_that_runs_reads_costs_nothing) {
    g_auto(Report) plain = solve_with_tally(GIVER("{give: pebble}"), "");
    g_auto(Report) idle = solve_with_tally(GIVER("{give: pebble}"), WELL("return trefoil.item('pebble')"));
    assert_int_equal(idle.route, ANSWER_NO);
    assert_int_equal(idle.effort.ticks, plain.effort.ticks);
    g_auto(Report) other = solve_with_tally(GIVER("{give: pebble}") A_WELL, WELL("return trefoil.flags.tally"));
    assert_int_equal(other.route, ANSWER_NO);
    assert_true(other.effort.states < 20);
}

TEST(what_it_cannot_follow_is_not_called_impossible) {
    assert_string_equal(route_with("interact = function() trefoil.flags.open = math.random(1000000) == 777"),
                        "unknown");
    assert_string_equal(route_with("update = function() trefoil.flags.open = trefoil.leader:heading() == 0.12345"),
                        "unknown");
}

TEST(a_script_may_ask_where_the_leader_is) {
    assert_string_equal(
        route_with("update = function() if trefoil.position() < -0.3 then trefoil.flags.open = true end"), "yes");
    assert_string_equal(
        route_with("update = function() if trefoil.position() < -30 then trefoil.flags.open = true end"), "no");
}

TEST(an_error_that_it_meets_is_reported) {
    g_autofree Game *game =
        scripted(ON_FOOT "flags: {open: false}\n" ROOM(LANE, GATED("open") "{type: well, name: w, at: [2, 0, 0]}"),
                 "trefoil.object{name = 'well', interact = function()\ntrefoil.flags.opne = true end}", NULL);
    g_auto(Report) report = solve_game(game, "", (SolveOptions){.threads = 2, .seconds = 60, .coarse = true});
    assert_int_equal(report.route, ANSWER_NO);
    ScriptError error = report.error ? *report.error : (ScriptError){"", "", "", 0};
    assert_string_equal(error.message, "unknown flag 'opne'; did you mean 'open'?");
    assert_string_equal(error.file, "yard.lua");
    assert_int_equal(error.line, 2);
}

RUN_TESTS(cmocka_unit_test(a_script_may_ask_where_the_leader_is),
          cmocka_unit_test(what_only_a_script_reads_is_told_apart),
          cmocka_unit_test(what_no_script_that_runs_reads_costs_nothing),
          cmocka_unit_test(an_error_that_it_meets_is_reported), cmocka_unit_test(state_tells_situations_apart),
          cmocka_unit_test(what_it_cannot_follow_is_not_called_impossible))
