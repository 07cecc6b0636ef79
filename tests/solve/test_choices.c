/* What the player or luck decides. */
#include "solving.h"

#include "../lua/scripted.h"

/* A lane with walls, so that nothing in it can be walked round. */
#define HALL LANE BOX(-2, 0, 1, 9, 9, 2) BOX(-2, 0, -2, 9, 9, -1) BOX(-2, 0, -1, -1, 9, 1) BOX(8, 0, -1, 9, 9, 1)
#define HALL_WITH(objects, condition) ON_FOOT ROOM(HALL, objects GATED(condition))
#define ONCE(steps) "{type: trigger, name: once, at: [2, 0, 0], size: [1, 9, 2], once: true, steps: [" steps "]}, "
#define TALKER(steps) "{type: npc, name: npc, at: [1, 0, 0.6], size: [0.4, 1, 0.4], say: [" steps "]}, "
#define PICKUP(item, x) "{type: item, name: " item ", item: " item ", at: [" #x ", 0, 0], size: [0.5, 9, 2]}, "
#define OPEN "{set: {open: true}}"
#define GNAT "enemies: [{name: gnat, hp: 2, attack: 1}]\n"
#define TART "items: [{name: tart, use: {target: self, heal: 4}}]\n"

#define assert_verdict(yaml, part, expected) assert_string_equal(locks_in(yaml, part), expected)

TEST(a_battle_is_won_lost_or_fled) {
    const char *room = GNAT HALL_WITH(ONCE("{battle: [gnat], ?}"), "open");
    assert_verdict(room, "won: [" OPEN "]", "safe");
    assert_verdict(room, "won: [" OPEN "], fled: [Phew.]", "locks");
    assert_verdict(room, "won: [" OPEN "], fled: [Phew.], can_flee: false", "safe");
    assert_verdict(room, "won: [" OPEN "], lost: [Ouch.]", "locks");
    assert_string_equal(route_in(room, "lost: [" OPEN "]"), "yes");
    assert_twins(room, "fled: [" OPEN "]", "fled: [" OPEN "], can_flee: false");
}

TEST(a_way_says_how_its_battle_went) {
    g_autofree Game *game =
        room_with(GNAT HALL_WITH(ONCE("{battle: [gnat], won: [" OPEN "], fled: [Phew.]}"), "open"), "");
    g_auto(Report) report = solve_game(game, "", (SolveOptions){.soft_locks = true});
    assert_int_equal(report.soft_lock, ANSWER_YES);
    assert_string_equal(report.way_to_lock.moves->pdata[0], "battle fled, once entered");
}

TEST(a_harmless_enemy_cannot_be_lost_to) {
    assert_twins(
        "enemies: [{name: gnat, hp: 2, attack: ?}]\n" HALL_WITH(ONCE("{battle: [gnat], lost: [" OPEN "]}"), "open"),
        "1", "0");
}

TEST(a_stalemate_can_be_fled) {
    assert_twins("enemies: [{name: gnat, hp: 2, attack: ?}]\n" HALL_WITH(
                     ONCE("{battle: [gnat], can_flee: false, fled: [" OPEN "]}"), "open"),
                 "0", "1");
}

TEST(what_is_sold_is_gone) {
    const char *room =
        "items: [{name: gem, price: 4}]\n" HALL_WITH(TALKER("{shop: [], buys: ?}") PICKUP("gem", 3), "item(gem)");
    assert_verdict(room, "50", "locks");
    assert_verdict(room, "0", "safe");
}

TEST(giving_up_is_a_way_out_of_a_pit) {
    const char *room =
        "enemies: [{name: gnat, hp: 2, attack: ?}]\n" ON_FOOT "fall_limit: -20\nsolids: [" BOX(-1, -9, -1, 1, 0, 1)
            BOX(1, -9, -1, 4, -7, 1) BOX(-2, -9, 1, 5, 9, 2) BOX(-2, -9, -2, 5, 9, -1) BOX(4, -9, -1, 5, 9, 1)
                BOX(-2, -9, -1, -1, 9, 1) "]\nobjects: [{type: npc, name: npc, at: [3, -7, 0], say: [" OPEN
                                          ", {battle: [gnat]}]}, "
                                          "{type: goal, name: goal, at: [0, 0, 0], when: open}]\n";
    assert_twins(room, "1", "0");
}

TEST(a_battle_that_its_trigger_ends_is_not_won_first) {
    const char *room = "enemies: [{name: king, hp: ?, attack: 1}]\n" HALL_WITH(
        ONCE("{battle: [king], can_flee: false, lost: [" OPEN "], "
             "triggers: [{when: turn() == 2, steps: [{end_battle: lost}]}]}"),
        "open");
    assert_verdict(room, "999", "safe");
    assert_verdict(room, "1", "locks");
}

TEST(a_flag_that_a_long_battle_sets_is_found) {
    assert_twins(GNAT HALL_WITH(ONCE("{battle: [gnat], triggers: [{when: turn() == ?, steps: [" OPEN "]}]}"), "open"),
                 "3", "0");
}

TEST(an_item_can_be_used_up_in_a_battle) {
    const char *room = GNAT "items: [{name: bomb, key: ?, use: {target: foe, damage: 4}}]\n" HALL_WITH(
        PICKUP("bomb", 1) ONCE("{battle: [gnat], can_flee: false}"), "item(bomb)");
    assert_verdict(room, "false", "locks");
    assert_verdict(room, "true", "safe");
}

TEST(food_is_eaten_only_by_a_party_that_has_been_hurt) {
    const char *room = GNAT TART HALL_WITH(ONCE("?") PICKUP("tart", 3.5), "item(tart)");
    assert_verdict(room, "Hello.", "safe");
    assert_verdict(room, "{battle: [gnat], can_flee: false}", "locks");
}

TEST(a_drop_that_comes_once_may_not_come) {
    const char *rooms[] = {HALL_WITH(ONCE("{battle: [gnat]}"), "item(key)"),
                           HALL_WITH(TALKER("{battle: [gnat]}"), "item(key)")};
    for (size_t i = 0; i < COUNT(rooms); i++) {
        g_autofree char *room =
            g_strconcat("items: [{name: key}]\nenemies: [{name: gnat, hp: 1, attack: 0, drop: key, drop_chance: ?}]\n",
                        rooms[i], NULL);
        assert_verdict(room, "1", i == 0 ? "locks" : "safe");
        assert_verdict(room, "100", "safe");
    }
}

TEST(a_command_is_passed_or_failed) {
    const char *room = HALL_WITH(ONCE("{command: {type: press_key_timer}, ?}"), "open");
    assert_verdict(room, "success: [" OPEN "]", "locks");
    assert_verdict(room, "fail: [" OPEN "]", "locks");
    assert_verdict(room, "fail: [" OPEN "], success: [" OPEN "]", "safe");
    assert_verdict("events: {test: [{command: {type: press_key_timer}, success: [" OPEN
                   "], fail: [{goto: test}]}]}\n" HALL_WITH(ONCE("{run: test}"), "open"),
                   "", "safe");
}

TEST(luck_that_can_be_tried_again_is_a_route) {
    const char *gamble = "{if: 'random(1, 1000000) == 777', then: [" OPEN "]}";
    assert_verdict(HALL_WITH(ONCE("?"), "open"), gamble, "locks");
    assert_verdict(HALL_WITH(TALKER("?"), "open"), gamble, "safe");
    assert_twins(HALL_WITH(ONCE("{set: {roll: 'random(1, 6) + random(1, 6)'}}"), "roll == ?"), "12", "13");
}

TEST(a_wide_random_number_leaves_the_answer_unknown) {
    const char *room = HALL_WITH(ONCE("{set: {roll: 'random(1, 5000)'}}"), "roll * 2 == ?");
    assert_string_equal(route_in(room, "10000"), "yes");
    assert_string_equal(route_in(room, "1554"), "unknown");
}

TEST(the_first_events_turn_out_every_way) {
    const char *room = "on_enter: [{set: {roll: 'random(1, 3)'}}]\n" HALL_WITH("", "?");
    assert_verdict(room, "roll == 2", "locks");
    assert_verdict(room, "roll > 0", "safe");
    assert_verdict(room, "roll > 3", "no");
}

static char *route_text(const char *odds, const char *start_lines) {
    g_autofree Game *game = room_with(HALL_WITH(ONCE("{if: 'random(1, ?) == 2', then: [" OPEN "]}"), "open"), odds);
    g_auto(Report) report = solve_game(game, start_lines, (SolveOptions){0});
    assert_int_equal(report.route, ANSWER_YES);
    return inputs_format(report.way.inputs);
}

TEST(luck_is_forced_only_if_no_seed_gives_it) {
    g_autofree char *likely = route_text("20", "");
    assert_null(strstr(likely, "@outcome"));
    g_autofree char *rare = route_text("100000000", "");
    assert_contains(rare, "@outcome draw 2\n1");
    g_autofree char *seeded = route_text("20", "@seed 7");
    assert_contains(seeded, "@seed 7\n");
}

static const char *locks_with(const char *objects, const char *lua) {
    g_autofree char *room = g_strdup_printf(
        "flags: {open: false}\nitems: [{name: hat, equip: {hp: 1}}]\n" HALL_WITH("%s", "open"), objects);
    g_autofree Game *game = scripted(room, lua, NULL);
    return verdict(game, "", (SolveOptions){.soft_locks = true});
}

#define STEP(body) "trefoil.step{name = 'act', run = function() " body " end}"

TEST(a_scripts_luck_is_a_branch) {
    assert_string_equal(locks_with(ONCE("{act: true}"), STEP("trefoil.flags.open = math.random(6) == 4")), "locks");
    assert_string_equal(locks_with(TALKER("{act: true}"), STEP("trefoil.flags.open = math.random(6) == 4")), "safe");
    assert_string_equal(locks_with(ONCE("{act: true}"), STEP("trefoil.flags.open = math.random(6) == 7")), "no");
    assert_string_equal(locks_with(ONCE("{act: true}"), STEP("trefoil.flags.open = trefoil.chance(1)")), "locks");
    assert_string_equal(locks_with(ONCE("{act: true}"), STEP("trefoil.flags.open = math.random() < 0.5")), "locks");
}

TEST(an_item_is_worn_once_a_script_asks) {
    assert_string_equal(
        locks_with(TALKER("{act: true}") PICKUP("hat", 3), STEP("trefoil.flags.open = trefoil.worn('hat') == 1")),
        "safe");
}

TEST(a_scripts_screens_are_played) {
    assert_string_equal(locks_with(TALKER("{act: true}"), "local a = trefoil.line 'A'\n" STEP(
                                                              "trefoil.flags.open = trefoil.list{rows = {{title = a, x "
                                                              "= 100, y = 100}, {title = a, x = 900, y = 100}}} == 2")),
                        "safe");
    const char *film = STEP("trefoil.flags.open = trefoil.screen{draw = function() end, ticks = 60, cancel = true}");
    assert_string_equal(locks_with(ONCE("{act: true}"), film), "locks");
    assert_string_equal(locks_with("", "local open = trefoil.steps{{set = {open = true}}}\n"
                                       "trefoil.page{title = trefoil.line 'A', acts = true, rows = function() "
                                       "return {{item = 'hat'}, {item = 'hat', steps = open}} end}"),
                        "safe");
}

TEST(help_is_a_move) {
    const char *closed = "{set: {open: false}}";
    assert_twins(WITH("bee", "help") ROOM(
                     HALL, "{type: npc, name: npc, at: [3, 0, 0.6], size: [0.4, 1, 0.4], help: [?]}, " GATED("open")),
                 OPEN, closed);
    assert_twins(WITH("bee", "?") "help: [" OPEN "]\n" ROOM(HALL, GATED("open")), "help", "");
}

TEST(an_item_is_used_from_the_pause_menu) {
    const char *room = "items: [{name: junk}, {name: bell, key: true, use: {target: self, steps: [?]}}]\n" HALL_WITH(
        PICKUP("junk", 1) PICKUP("bell", 2), "open");
    assert_twins(room, OPEN, "{set: {open: false}}");
    assert_verdict("items: [{name: junk}, {name: tart, use: {target: self, steps: [Yum.]}}]\n" HALL_WITH(
                       PICKUP("junk", 1) PICKUP("tart", 2), "item(tart)"),
                   "", "locks");
}

RUN_TESTS(cmocka_unit_test(a_stalemate_can_be_fled), cmocka_unit_test(what_is_sold_is_gone),
          cmocka_unit_test(a_way_says_how_its_battle_went), cmocka_unit_test(a_battle_is_won_lost_or_fled),
          cmocka_unit_test(a_harmless_enemy_cannot_be_lost_to), cmocka_unit_test(giving_up_is_a_way_out_of_a_pit),
          cmocka_unit_test(a_battle_that_its_trigger_ends_is_not_won_first),
          cmocka_unit_test(a_flag_that_a_long_battle_sets_is_found),
          cmocka_unit_test(an_item_can_be_used_up_in_a_battle),
          cmocka_unit_test(food_is_eaten_only_by_a_party_that_has_been_hurt),
          cmocka_unit_test(a_drop_that_comes_once_may_not_come), cmocka_unit_test(a_command_is_passed_or_failed),
          cmocka_unit_test(luck_that_can_be_tried_again_is_a_route),
          cmocka_unit_test(a_wide_random_number_leaves_the_answer_unknown),
          cmocka_unit_test(the_first_events_turn_out_every_way),
          cmocka_unit_test(luck_is_forced_only_if_no_seed_gives_it), cmocka_unit_test(a_scripts_luck_is_a_branch),
          cmocka_unit_test(an_item_is_worn_once_a_script_asks), cmocka_unit_test(a_scripts_screens_are_played),
          cmocka_unit_test(help_is_a_move), cmocka_unit_test(an_item_is_used_from_the_pause_menu))
