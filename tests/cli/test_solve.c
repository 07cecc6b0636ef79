/* `trefoil solve`, as a maker calls it. */
#include "cli/program.h"

#define ICE "'" SOURCE_DIR "/docs/images/ice_room.yaml'"
#define GALLERY "'" SOURCE_DIR "/games/gallery'"
#define PROGRESS "*" /* a slow machine prints some */
#define HEAD "format: 1\nspawn: [0, 0, 0]\nfall_limit: -4\n"
#define FLOOR "solids: [{min: [-2, -1, -2], max: [6, 0, 2]}]\n"

static void write_file(const char *path, const char *text) {
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void assert_file(const char *path, const char *pattern) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    if (!g_pattern_match_simple(pattern, text)) {
        fail_msg("%s has:\n%s", path, text);
    }
}

static void write_gap(int width) {
    g_autofree char *text =
        g_strdup_printf(HEAD "solids: [{min: [-1, -1, -1], max: [2, 0, 1]}, {min: [%d, -1, -1], max: [%d, 0, 1]}]\n"
                             "objects: [{type: goal, name: goal, at: [%d, 0, 0]}]\n",
                        2 + width, 6 + width, 5 + width);
    write_file("gap.yaml", text);
}

TEST(a_route_is_a_recording_that_run_plays_to_the_goal) {
    assert_call("solve " ICE " --route way", 0,
                "There is a route to the goal.\n*uses slash:\n  1. cube pushed*states and*ticks a second*Wrote way*",
                PROGRESS);
    assert_file("way", "# trefoil solve: a route to the goal\n*@check*");
    assert_call("run " ICE " way --trace", 0, "*\"events\":[*\"goal*", "");
    assert_call("run " ICE " way --without slash", 1, "*", "way: *");
}

TEST(a_search_can_go_on_from_the_end_of_a_recording) {
    assert_call("solve " GALLERY " --to slash --route in", 0, "There is a route*", PROGRESS);
    assert_call("solve " GALLERY " --after in --route in", 2, "", "*being played*");
    assert_call("run " GALLERY " in", 0, "*\"room\":\"hall\"*", "");
    assert_call("solve " GALLERY " --after in --route way", 0, "There is a route to the goal*grass*", PROGRESS);
    assert_call("run " GALLERY " way --trace", 0, "*\"door:slash\"*\"goal\"]*", "");
}

TEST(a_soft_lock_names_the_move_that_ruins_the_room) {
    assert_call("solve " ICE " --soft-lock stuck", 1,
                "There is a route to the goal. There is also a soft lock.\n*cube pushed*<- after this*", PROGRESS);
    assert_call("run " ICE " stuck", 0, "*", "");
}

TEST(no_says_that_the_search_was_exhausted) {
    write_gap(2);
    assert_call("solve gap.yaml --soft-lock none", 0, "*There is no soft lock.\n*exhausted at a resolution of 1:*",
                PROGRESS);
    assert_call("solve " ICE " --without slash --soft-lock none", 1,
                "There is no route to the goal without slash.\n*exhausted at a resolution of 0.5:*", PROGRESS);
    assert_false(g_file_test("none", G_FILE_TEST_EXISTS));
}

TEST(a_spent_budget_is_never_a_no) {
    assert_call("solve " ICE " --seconds 1e-9", 3, "Whether there is a route to the goal is unknown.\n*time ran out*",
                PROGRESS);
}

TEST(only_an_earlier_searchs_file_is_removed_and_only_when_it_is_wrong) {
    assert_call("solve " ICE " --route old", 0, "*", PROGRESS);
    assert_call("solve " ICE " --route old --seconds 1e-9", 3, "*old is as it was*", PROGRESS);
    assert_call("solve " ICE " --route old --without slash", 1, "*Removed old*", PROGRESS);
    assert_false(g_file_test("old", G_FILE_TEST_EXISTS));
    write_file("mine", "60 right\n");
    assert_call("solve " ICE " --route mine --without slash", 1, "*mine is as it was*", PROGRESS);
    assert_file("mine", "60 right\n");
}

TEST(needs_tells_the_needed_from_the_spare) {
    write_gap(11);
    assert_call("solve gap.yaml --needs", 0, "*It needs fly.\n  fly: needed*", PROGRESS);
    write_gap(2);
    assert_call("solve gap.yaml --needs", 0, "*It needs no ability.\n*", PROGRESS);
    write_file("lever.yaml", HEAD FLOOR "objects: [{type: switch, name: lever, at: [3, 0, 0]}]\n");
    assert_call("solve lever.yaml --to lever --abilities toss,slash --needs", 0,
                "*at least one ability, but no particular one.\n*can be done without, by a route*lever on*", PROGRESS);
    assert_call("solve " GALLERY " --room horn_dash --party beetle --without help --needs", 0, "*  horn_dash: needed*",
                PROGRESS);
}

TEST(a_target_is_found_by_name) {
    write_file("room.yaml",
               HEAD FLOOR "objects:\n  - {type: trigger, name: lit, at: [4, 0, 0], on_active: [{set: {lit: true}}]}\n"
                          "  - {type: spikes, name: thorns, at: [0, 0, 9]}\n"
                          "  - {type: logic, name: seen, at: [0, 0, 0], while: lit}\n");
    assert_call("solve room.yaml", 2, "", "*--to: the room 'room' has no goal*");
    assert_call("solve room.yaml --to sene", 2, "", "*unknown target 'sene'; did you mean 'seen'?\n");
    assert_call("solve room.yaml --to thorns", 2, "", "*never turns active\n");
    assert_call("solve room.yaml --to SEEN", 0, "There is a route to the logic 'seen'.\n*", PROGRESS);
    assert_call("solve room.yaml --to lit", 2, "", "*write 'object:lit' or 'flag:lit'\n");
    assert_call("solve room.yaml --to flag:lit", 0, "There is a route to the flag 'lit'.\n*", PROGRESS);
    assert_call("solve room.yaml --to end --abilities none", 1, "There is no route to the end of the game.\n*",
                PROGRESS);
    assert_call("solve " GALLERY " --room hall --to fly", 0, "There is a route to the door 'fly'.\n*", PROGRESS);
}

TEST(a_bad_call_is_refused_before_the_search) {
    write_gap(2);
    assert_call("solve gap.yaml --route gap.yaml", 2, "", "*cannot write gap.yaml: it is being played\n");
    assert_call("solve gap.yaml --map nowhere/map.png", 2, "", "*cannot write nowhere/map.png*");
    assert_call("solve gap.yaml --route a --soft-lock ./a", 2, "", "*./a is named for two outputs\n");
    assert_call("solve gap.yaml --seconds nan", 2, "", "*--seconds must be more than 0\n");
    assert_call("solve gap.yaml --memory 0", 2, "", "*--memory must be more than 0\n");
    assert_call("solve gap.yaml --threads -1", 2, "", "*--threads must be from 0 to 256\n");
}

TEST(a_map_needs_no_display) {
    g_unsetenv("DISPLAY");
    g_unsetenv("WAYLAND_DISPLAY");
    assert_call("solve " ICE " --map map.png", 1, "*Wrote map.png*", PROGRESS);
    g_autofree char *png = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents("map.png", &png, &size, NULL));
    assert_memory_equal(png, "\x89PNG", 4);
    assert_true(size > 20000);
}

#define DOOR(x, to) "{type: door, name: " to ", at: [" #x ", 0, 0], size: [0.5, 9, 30], to: " to "}"

/* A chest in the hall, grass across the yard, and a vault behind a gate that never opens. */
static void put_game(void) {
    put("game.yaml", "format: 1\nid: test\nstart: hall\nparty: [beetle]\nabilities: [slash]\n"
                     "items: [{name: map, key: true}, {name: crown, key: true}]\n");
    put("rooms/hall.yaml",
        HEAD FLOOR "objects:\n- " DOOR(5, "yard") "\n- {type: npc, name: chest, at: [2, 0, 1], say: "
                                                  "[{if: not opened, then: [{set: {opened: true}}, {give: map}], else: "
                                                  "It is empty.}, {if: item(crown), then: Your Majesty!}]}\n");
    put("rooms/yard.yaml", HEAD FLOOR "objects: [" DOOR(-1.5, "hall") ", " DOOR(
                               5, "porch") ", {type: grass, name: hedge, at: [3, 0, 0], size: [1, 9, 30]}]");
    put("rooms/porch.yaml",
        HEAD FLOOR "on_enter: [{set: {arrived: true}}]\nobjects: [" DOOR(
            5, "vault") ", {type: gate, name: gate, at: [3, 0, 0], size: [1, 9, 30], opens_with: item(crown)}]");
    put("rooms/vault.yaml", HEAD FLOOR "on_enter: [{give: crown}]");
}

TEST(a_whole_game_says_where_an_ability_is_first_needed) {
    put_game();
    assert_call("solve g --whole-game --to arrived --needs", 0,
                "*slash: needed*first needed to get from 'yard' to 'porch'.*", PROGRESS);
}

TEST(what_no_play_reaches_is_listed) {
    put_game();
    assert_call("solve g --unreachable --seconds 600", 1,
                "These can never be reached.*.\n  the room 'vault'\n  the item 'crown'\n  the line at "
                "rooms/hall.yaml:7, \"Your Majesty!\"\n",
                PROGRESS);
    assert_call("solve g --unreachable --give crown --seconds 600", 0, "Every room, item and line can be reached.\n",
                PROGRESS);
    assert_call("solve g --unreachable --seconds 0.000001", 3, "Whether these can be reached is unknown*", PROGRESS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_is_a_recording_that_run_plays_to_the_goal),
        cmocka_unit_test(a_soft_lock_names_the_move_that_ruins_the_room),
        cmocka_unit_test(a_search_can_go_on_from_the_end_of_a_recording),
        cmocka_unit_test(no_says_that_the_search_was_exhausted),
        cmocka_unit_test(a_spent_budget_is_never_a_no),
        cmocka_unit_test(only_an_earlier_searchs_file_is_removed_and_only_when_it_is_wrong),
        cmocka_unit_test(needs_tells_the_needed_from_the_spare),
        cmocka_unit_test(a_whole_game_says_where_an_ability_is_first_needed),
        cmocka_unit_test(what_no_play_reaches_is_listed),
        cmocka_unit_test(a_target_is_found_by_name),
        cmocka_unit_test(a_bad_call_is_refused_before_the_search),
        cmocka_unit_test(a_map_needs_no_display),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
