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

#define KEPT ".cache/trefoil/verdicts"
#define LIST "ls -i --full-time " KEPT

/* A game in `g`, whose hall has a door to a porch. Its shed is not reached. */
#define DOOR(to) "{type: door, name: door, at: [-1.5, 0, 0], size: [0.5, 2, 4], to: " to "}"
static void put_game(void) {
    shell("rm -rf g");
    put("game.yaml", "format: 1\nid: test\nstart: hall\nparty: [bee]\nabilities: []\n");
    put("rooms/hall.yaml",
        HALL "objects: [" GOAL ", " GATE "not shut}, " DOOR("porch") "]\nexpect: [{no_soft_lock: true}]");
    put("rooms/porch.yaml", HALL "objects: [" DOOR("hall") "]");
    put("rooms/shed.yaml", HALL "on_enter: [{set: {shut: true}}]");
}

TEST(what_held_is_recalled_until_a_file_that_it_depends_on_changes) {
    put_game();
    shell("rm -rf .cache");
    assert_run(HALL, "trefoil check --solve g --no-cache && test ! -e " KEPT, 0, "*2 held, 0 broken*");
    assert_run(HALL, "exec 2>warnings; trefoil check --solve g >first; " LIST " >kept; wc -l <kept", 0, "2\n");
    put("rooms/shed.yaml", HALL "on_enter: [{set: {other: true, shut: other}}]");
    assert_run(HALL, "trefoil check --solve g 2>warnings | diff - first && " LIST " | diff - kept", 0, "");
    put("rooms/porch.yaml", HALL "objects: [" DOOR("hall") "]\non_enter: [{set: {shut: true}}]");
    assert_run(HALL, "trefoil check --solve g", 1, "*broken: has no soft lock*");
    put_game();
    put("rooms/shed.yarn", "title: Shed\n---\n<<declare $shut = true>>\n===\n");
    assert_run(HALL, "trefoil check --solve g", 1, "*broken: can be finished*");
}

TEST(a_damaged_cache_changes_no_answer) {
    put_game();
    shell("rm -rf .cache");
    assert_run(HALL,
               "exec 2>warnings; trefoil check --solve g >first; for harm in 'truncate -s 0' 'truncate -s 66' 'sed -i "
               "2s/1/9/g' "
               "'sed -i 3d'; do $harm " KEPT "/*; trefoil check --solve g | diff - first; done; "
               "rm -r .cache; touch .cache; trefoil check --solve g | diff - first",
               0, "");
}

TEST(the_cache_keeps_only_its_newest_entries) {
    assert_run(SWITCHED "abilities: [toss]",
               "rm -rf .cache; mkdir -p " KEPT "; (cd " KEPT "; seq 5000 | xargs touch -d 2020-01-01); " CHECK
               "; ls " KEPT " | wc -l; ls " KEPT " | grep -c '.\\{64\\}'",
               0, "*\n4096\n1\n");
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
        cmocka_unit_test(what_held_is_recalled_until_a_file_that_it_depends_on_changes),
        cmocka_unit_test(a_damaged_cache_changes_no_answer),
        cmocka_unit_test(the_cache_keeps_only_its_newest_entries),
        cmocka_unit_test(one_room_of_a_game_can_be_tested),
        cmocka_unit_test(a_bad_call_is_refused_before_any_search),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
