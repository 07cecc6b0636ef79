/* `trefoil check --solve`, run as a user runs it, in a folder of its own. */
#include "cli/program.h"

/* A corridor, in three lines. */
#define HALL \
    "format: 1\nspawn: [0, 0, 0]\n" \
    "solids: [{min: [-2, -1, -2], max: [9, 0, 2]}, {min: [-3, 0, -3], max: [10, 9, -2]}, " \
    "{min: [-3, 0, 2], max: [10, 9, 3]}, {min: [-3, 0, -2], max: [-2, 9, 2]}, {min: [9, 0, -2], max: [10, 9, 2]}]\n"
#define GOAL "{type: goal, name: goal, at: [8, 0, 0]}"
#define GATE "{type: gate, name: gate, at: [5, 0, 0], size: [1, 9, 4], opens_with: "
#define SWITCHED HALL "objects: [" GOAL ", " GATE "lever}, {type: switch, name: lever, at: [2, 0, 0]}]\n"
#define TRAPPED \
    HALL "objects: [" GOAL ", " GATE "not shut}, " \
         "{type: trigger, name: trap, at: [-1.5, 0, 0], size: [0.5, 2, 4], steps: [{set: {shut: true}}]}]\n"

#define FILE_NAME "it's $HOME.yaml"
#define CHECK "trefoil check --solve *.yaml"

/* Runs shell commands beside the room. In `pattern`, * stands for any text. */
static void assert_run(const char *room, const char *commands, int status, const char *pattern) {
    assert_true(g_file_set_contents(FILE_NAME, room, -1, NULL));
    g_autofree char *script = g_strconcat("exec 2>&1; trefoil() { \"$0\" \"$@\"; }; ", commands, NULL);
    g_autofree char *out = NULL;
    int got = 0;
    assert_true(g_spawn_sync(NULL, (char *[]){"/bin/sh", "-c", script, PROGRAM, NULL}, NULL, 0, NULL, NULL, &out, NULL,
                             &got, NULL));
    if (!WIFEXITED(got) || WEXITSTATUS(got) != status || !g_pattern_match_simple(pattern, out)) {
        fail_msg("%s: exit %d\n%s", commands, WEXITSTATUS(got), out);
    }
}

TEST(each_claim_has_a_line_and_exhaustive_answers_their_resolution) {
    assert_run(SWITCHED "abilities: [toss]\nexpect:\n- {needs: [toss], no_soft_lock: true}\n"
                        "- {name: bare, abilities: [], can_finish: false, to: lever}",
               CHECK, 0,
               FILE_NAME ":7: held: can be finished\n" FILE_NAME
                         ":7: held: has no soft lock: none at resolution *\n" FILE_NAME
                         ":7: held: needs toss: no route without it at resolution *\n" FILE_NAME
                         ":8: held: bare: cannot be finished (to lever): no route at resolution *\n"
                         "4 held, 0 broken, 0 unknown\n");
}

TEST(a_goal_alone_is_checked_and_a_room_with_nothing_is_listed) {
    assert_run(SWITCHED "abilities: []", CHECK, 1, "*:4: broken: can be finished: no route at resolution *");
    assert_run(HALL, CHECK, 0, "not checked: *\n0 held, 0 broken, 0 unknown\n");
    assert_run(SWITCHED "abilities: []\nexpect: [{skip: too hard}]", CHECK, 0, "not checked: *too hard\n0 held*");
    assert_run(SWITCHED "abilities: []", "trefoil check *.yaml", 0, "");
}

TEST(the_command_for_a_broken_claim_can_be_pasted) {
    const char *room = SWITCHED "items: [{name: 'a \"b\", c'}]\nexpect: [{needs: [toss], at: [-1, 0, 0], to: lever, "
                                "party: [beetle, bee], abilities: [toss, slash], give: {'a \"b\", c': 2}}]";
    assert_run(room, CHECK, 1, "*broken: needs toss*There is a way:*1. *lever*To see it: trefoil solve *");
    assert_run(room, "eval \"$(" CHECK " | sed -n 's/ *To see it: //p')\" && cat route.inputs", 0,
               "*@at -1,0,0\n@party beetle, bee\n@give \"a \\\"b\\\", c\"=2\n*@without toss\n*");
}

TEST(the_route_into_a_soft_lock_is_written_and_plays) {
    const char *room = TRAPPED "expect: [{no_soft_lock: true}]";
    assert_run(room, CHECK " --routes out/new", 1, "*broken: has no soft lock*shut*trefoil play *out/new/*");
    assert_run(room, "trefoil run *.yaml out/new/*-1-has-no-soft-lock.inputs", 0, "*\"pos\":[-1.*");
}

TEST(a_spent_budget_is_unknown_and_broken_outranks_it) {
    const char *room =
        "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-90, -1, -90], max: [90, 0, 90]}]\n"
        "objects: [{type: goal, name: goal, at: [0, 50, 0]}, {type: push_rock, name: a, at: [4, 0, 0]}]\n";
    assert_run(room, CHECK " --seconds 0.01", 3, "*unknown: can be finished: the time ran out*");
    g_autofree char *both = g_strconcat(room, "expect: [{seconds: 0.01}, {at: [0, 50, 0], can_finish: false}]", NULL);
    assert_run(both, CHECK, 1, "*0 held, 1 broken, 1 unknown\n");
    g_autofree char *twice = g_strconcat(room, "expect: [{}, {}]", NULL);
    assert_run(twice, "timeout --preserve-status -s INT 2 \"$0\" check --solve *.yaml", 3,
               "*stopped*stopped*2 unknown\n");
}

TEST(one_room_of_a_game_can_be_tested) {
    assert_run(HALL, "trefoil check --solve '" SOURCE_DIR "/games/gallery/game.yaml' --room TOSS", 0,
               "*/games/gallery/rooms/toss.yaml:*\n3 held, 0 broken, 0 unknown\n");
    assert_run(HALL, "trefoil check --solve '" SOURCE_DIR "/games/gallery' --room tos", 2, "*'tos'*'toss'*");
}

TEST(a_bad_call_is_refused_before_any_search) {
    assert_run(HALL, "trefoil check *.yaml --room x", 2, "*go with --solve\n");
    assert_run(HALL, CHECK " --seconds nan", 2, "*more than 0\n");
    assert_run(HALL, CHECK " --routes *.yaml", 2, "*cannot make the folder*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_claim_has_a_line_and_exhaustive_answers_their_resolution),
        cmocka_unit_test(a_goal_alone_is_checked_and_a_room_with_nothing_is_listed),
        cmocka_unit_test(the_command_for_a_broken_claim_can_be_pasted),
        cmocka_unit_test(the_route_into_a_soft_lock_is_written_and_plays),
        cmocka_unit_test(a_spent_budget_is_unknown_and_broken_outranks_it),
        cmocka_unit_test(one_room_of_a_game_can_be_tested),
        cmocka_unit_test(a_bad_call_is_refused_before_any_search),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
