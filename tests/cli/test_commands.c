/* The built program, run as a user runs it, in a folder of its own. */
#include "cli/program.h"
#include "support/content.h"

#define ROOM_FILE "caf\xC3\xA9 1.yaml"
#define FILES "'" ROOM_FILE "' moves"

static void write_files(const char *room, const char *inputs) {
    assert_true(g_file_set_contents(ROOM_FILE, room, -1, NULL) && g_file_set_contents("moves", inputs, -1, NULL));
}

TEST(every_command_has_help) {
    assert_call("--help", 0, "*trefoil run PATH INPUTS*trefoil check PATH*", "");
    assert_call("run --help", 0, "*trefoil run*PATH INPUTS*--trace*", "");
    assert_call("check --help", 0, "*trefoil check*PATH*", "");
    assert_call("--version", 0, "trefoil " TREFOIL_VERSION "\n", "");
}

TEST(a_recording_carries_its_start_and_tells_when_the_game_has_changed) {
    write_files(ROOM "items: [{name: tea}]\n", "@at 5,0,5\n70\n30 right\n");
    assert_call("run " FILES " --at -2,0,0 --party moth --give tea=2 --record taped", 0,
                "*\"items\":{\"tea\":2}*\"party\":[\"moth\"]*", "");
    assert_true(g_file_set_contents("other.yaml", ROOM "items: [{name: tea}]\n", -1, NULL));
    assert_call("run other.yaml taped", 0, "{\"tick\":100,*\"items\":{\"tea\":2}*", "");
    assert_true(g_file_set_contents("other.yaml", ROOM "items: [{name: tea}]\ntuning: {walk_speed: 3}\n", -1, NULL));
    assert_call("run other.yaml taped", 1, "{\"tick\":100,*",
                "taped: *at tick 100; they last agreed at tick 60*--force*");
    assert_call("run other.yaml taped --force", 0, "{\"tick\":100,*", "taped: *at tick 100*");
    assert_call("run other.yaml taped --record taped", 2, "", "*being played*");
    assert_call("run " FILES " --give tee", 2, "", "trefoil: unknown item 'tee'; did you mean 'tea'?\n");
    assert_call("run " FILES " --save taped", 2, "", "taped:*");
}

TEST(checks_of_an_unknown_version_are_refused_unless_forced) {
    write_files(ROOM, "@digest 3\n5\n@check whatever\n5\n");
    assert_call("run " FILES, 2, "*", "moves: *newer Trefoil*version 3*");
    assert_call("run " FILES " --force", 0, "{\"tick\":10,*", "moves: *newer Trefoil*");
}

TEST(the_trace_shows_ailments_and_the_flags_that_a_maker_named) {
    write_files(ROOM "members: [{name: ann}]\nflags: {debt: -5}\non_enter: [{run: Start}, {battle: [rat]}]\n"
                     "enemies: [{name: rat, hp: 30, moves: [{inflicts: [poison], turns: 3}]}]\n",
                "100\n1 jump\n20\n1 jump\n900\n");
    assert_true(g_file_set_contents(
        "café 1.yarn", "title: Start\n---\n<<once>>\n<<set $met to visited(\"Start\") + 1>>\n<<endonce>>\n===\n", -1,
        NULL));
    assert_call("run " FILES " --trace", 0,
                "*\"flags\":{\"berries\":0,\"debt\":-5,\"met\":1},*\"statuses\":{\"poison\":3}*", "");
    assert_int_equal(g_remove("café 1.yarn"), 0);
}

TEST(the_trace_shows_a_battle_and_what_it_gives) {
    write_files(ROOM "members: [{name: ann}]\nitems: [{name: tea}]\non_enter: [{battle: [rat]}]\n"
                     "enemies: [{name: rat, hp: 3, xp: 30, berries: 4, drop: tea}]\n",
                "@battles won\n200\n");
    assert_call("run " FILES " --trace", 0,
                "*\"level\":1,\"berries\":0,\"items\":{},\"flags\":{\"berries\":0},\"game_state\":{},\"battle\":{"
                "\"phase\":\"intro\","
                "\"turn\":1,\"points\":10,\"actor\":0,"
                "\"fighters\":[{\"place\":0,\"name\":\"ann\",\"hp\":7,\"statuses\":{}},{\"place\":8,\"name\":\"rat\","
                "\"hp\":3,\"statuses\":{}}]},"
                "*\"level\":2,\"berries\":4,\"items\":{\"tea\":1},\"flags\":{\"berries\":4},*\"battle\":null,*",
                "");
}

TEST(a_bad_call_exits_2) {
    assert_call("", 2, "", "*Usage:*");
    assert_call("chekc", 2, "", "trefoil: unknown command 'chekc'; did you mean 'check'?\n");
    assert_call("run room", 2, "", "trefoil: too few arguments*trefoil run PATH INPUTS*");
    assert_call("check a b", 2, "", "trefoil: too many arguments*");
    assert_call("run a b --tarce", 2, "", "trefoil: *--tarce*--help*");
    assert_call("check -- -absent", 2, "", "-absent: cannot open the file: *");
}

TEST(the_mistakes_of_both_files_come_together) {
    write_files(ROOM "ise: true\n", "1\n2 jmup\n");
    assert_call("run " FILES, 2, "", ROOM_FILE ":4: *'ice'?\nmoves:2: *'jump'?\n");
    assert_call("check '" ROOM_FILE "'", 2, "", ROOM_FILE ":4: *'ice'?\n");
    write_files(ROOM, "");
    assert_call("check '" ROOM_FILE "'", 0, "", "");
    assert_call("run " FILES, 0, "{\"tick\":0,*}\n", "");
}

TEST(run_prints_the_last_line_of_the_trace) {
    write_files(ROOM, "5 right\n1 pad:jump\n1\n1 jump\n");
    g_auto(Done) last = trefoil("run " FILES);
    g_auto(Done) all = trefoil("run --trace " FILES);
    g_auto(GStrv) lines = g_strsplit(all.out, "\n", 0);
    assert_int_equal(g_strv_length(lines), 8 + 1);
    assert_string_equal(lines[7], g_strchomp(last.out));
    assert_true(g_pattern_match_simple("{\"tick\":6,\"hash\":\"????????????????\",\"mode\":\"field\",*"
                                       "\"party\":[\"bee\",\"beetle\",\"moth\"],\"shown\":\"bee\",\"state\":\"free\",*"
                                       "\"input\":{\"device\":\"pad\",\"held\":[\"jump\"],\"pressed\":[\"jump\"],"
                                       "\"repeat\":[]},\"objects\":{},\"events\":[\"jump\"],\"refused\":[]}",
                                       lines[5]));
    assert_true(g_pattern_match_simple("*\"refused\":[{\"input\":\"jump\",\"why\":\"?*\"}]}", lines[7]));
}

TEST(the_trace_is_json_for_any_name_and_number) {
    write_files(ROOM "objects: [{type: goal, name: \"%s\\\"\\\\\\n\xC3\xA9,\", at: [-0.015625, 100000, -1e-9]}]\n",
                "1\n");
    assert_call("run " FILES, 0, "*\"objects\":{\"%s\\\"\\\\\\u000a\xC3\xA9,\":{\"pos\":[-0.015625,100000,0],*", "");
}

TEST(a_script_that_never_waits_is_named) {
    g_autofree char *room = repeated(ROOM "on_enter:\n", "- if: 0\n", SCRIPT_BUDGET + 5, "");
    write_files(room, "2\n");
    assert_call("run " FILES, 0, "{\"tick\":2,*", ROOM_FILE ":10000?: a script was stopped here*without waiting\n");
}

TEST(a_failed_write_is_an_error) {
    write_files(ROOM, "100000000\n");
    assert_call("run --trace " FILES " >/dev/full", 2, "", "trefoil: cannot write to standard output: *");
    write_files(ROOM, "1\n");
    assert_call("run " FILES " >/dev/full", 2, "", "trefoil: cannot write to standard output: *");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help),
        cmocka_unit_test(the_trace_shows_ailments_and_the_flags_that_a_maker_named),
        cmocka_unit_test(the_trace_shows_a_battle_and_what_it_gives),
        cmocka_unit_test(a_recording_carries_its_start_and_tells_when_the_game_has_changed),
        cmocka_unit_test(checks_of_an_unknown_version_are_refused_unless_forced),
        cmocka_unit_test(a_bad_call_exits_2),
        cmocka_unit_test(the_mistakes_of_both_files_come_together),
        cmocka_unit_test(run_prints_the_last_line_of_the_trace),
        cmocka_unit_test(the_trace_is_json_for_any_name_and_number),
        cmocka_unit_test(a_script_that_never_waits_is_named),
        cmocka_unit_test(a_failed_write_is_an_error),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
