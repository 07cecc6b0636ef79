/* Choices, flow, goods and the party's members. */
#include "sim/script/choose.h"
#include "strings/line.h"
#include "support/abilities.h"
#include "support/run.h"

#include <string.h>

#define PRESS "1 jump\n1\n"
#define CHOICE \
    "on_enter:\n" \
    "  - prompt: Which?\n" \
    "    choose: [{option: A, then: Ay}, {option: B, when: false, then: Bee}, {option: C, then: Sea}, {option: D}]\n" \
    "  - After\n"

static const char *text_at(const Run *run, int tick) {
    g_autofree char *text = line_text(run->game, world_at(run, tick), world_at(run, tick)->script.dialogue.line);
    return g_string_chunk_insert(run->strings, text);
}

/* As in "bee beetle +moth", for a guest. */
static void assert_party(const char *room, const char *expected, const char *faults) {
    g_autoptr(Run) run = play(room, "60\n");
    const Party *party = &run->world->party;
    g_autoptr(GString) names = g_string_new(NULL);
    for (int32_t i = 0; i <= party_followers(party); i++) {
        g_string_append_printf(names, "%s%s%s", i ? " " : "", i < party->count ? "" : "+",
                               game_text(run->game, game_member(run->game, party->shown[i])->name));
    }
    assert_string_equal(names->str, expected);
    assert_string_equal(ticks_of(run, "fault"), faults);
    check_invariants(run->game, run->world);
}

static void assert_refused(const char *steps, const char *message) {
    g_auto(Problems) problems = {0};
    g_autofree char *text = g_strconcat("format: 1\nspawn: [0, 0, 0]\nsolids: []\non_enter: ", steps, NULL);
    g_autofree Game *game = game_load_text("room.yaml", text, strlen(text), &problems);
    assert_null(game);
    assert_contains(problems_text(&problems), message);
}

TEST(a_choice_offers_the_options_that_hold_and_goes_on_after_the_picked_one) {
    g_autoptr(Run) run = play(CHOICE, "2\n1 down\n" PRESS PRESS);
    assert_int_equal(choice_offer(run->game, world_at(run, 1)).count, 3);
    assert_string_equal(line_at(run, 3), "Which?");
    assert_string_equal(line_at(run, 4), "Sea");
    assert_string_equal(line_at(run, 6), "After");
}

TEST(the_cursor_wraps_and_repeats) {
    g_autoptr(Run) run = play(CHOICE, "2\n40 up\n");
    assert_int_equal(world_at(run, 3)->script.dialogue.cursor, 2);
    assert_string_equal(ticks_of(run, "cursor"), "3 26 34 42");
}

TEST(neither_hurrying_nor_skipping_picks_an_option) {
    g_autoptr(Run) run = play("on_enter: [{wait: 99}, {choose: {option: A}}]", "1\n1 pause\n99 ability\n1 pause\n");
    assert_string_equal(ticks_in(run, "dialogue"), "2-102");
}

TEST(a_choice_with_nothing_on_offer_is_passed) {
    g_autoptr(Run) run = play("on_enter: [{choose: {option: A, when: false}}, After]", "1\n");
    assert_string_equal(line_at(run, 1), "After");
}

TEST(mistakes_in_steps_are_found_on_loading) {
    assert_refused("{choose: []}", "1 to 8 options");
    assert_refused("{choose: [{option: a}, {option: a}, {option: a}, {option: a}, {option: a}, {option: a}, "
                   "{option: a}, {option: a}, {option: a}]}",
                   "1 to 8 options");
    assert_refused("{turn: bee}", "either 'to' or 'towards'");
    assert_refused("{camera: {focus: bee, at: [0, 0, 0]}}", "not both");
    assert_refused("'You have {beries}.'", "did you mean 'berries'");
}

TEST(a_line_shows_counters) {
    g_autoptr(Run) run = play("on_enter: [{set: {n: -3}}, {berries: 7}, '{n} {$berries} {{n} {} {a b} %s {n']", "1\n");
    assert_string_equal(text_at(run, 1), "-3 7 {n} {} {a b} %s {n");
}

TEST(goods_never_go_below_none_and_leave_the_player_in_control) {
    g_autoptr(Run) run = play("items: [{name: a}, {name: b}]\n"
                              "on_enter: [{give: a, count: 3}, {take: a}, {give: b}, {take: b, count: 5},\n"
                              "           {berries: 4}, {berries: -9}]",
                              "1\n");
    assert_int_equal(world_item_count(run->game, run->world, 0), 2);
    assert_int_equal(world_item_count(run->game, run->world, 1), 0);
    assert_int_equal(world_variable(run->game, run->world, VARIABLE_BERRIES), 0);
    assert_int_equal(events_at(run, 1)->items[0].count, 3);
    assert_string_equal(ticks_in(run, "field"), "1");
}

TEST(only_a_new_ability_is_announced) {
    g_autoptr(Run) run =
        play("on_enter: [{abilities: [toss, fly]}, {unlock: toss}, {wait: 1}, {unlock: dig}, {lock: fly}]", "2\n");
    assert_int_equal(run->world->party.abilities, ability_bit("toss") | ability_bit("dig"));
    assert_string_equal(ticks_of(run, "unlock"), "2");
}

TEST(members_come_before_guests_and_the_last_member_stays) {
    assert_party("party: bee\non_enter: [{join: moth, guest: true}, {join: beetle}]", "bee beetle +moth", "");
    assert_party("on_enter: [{join: bee, guest: true}, {join: moth}]", "beetle moth +bee", "");
    assert_party("on_enter: [{leave: bee}, {leave: bee}]", "beetle moth", "");
    assert_party("party: bee\non_enter: [{join: moth, guest: true}, {leave: bee}]", "bee +moth", "1");
    assert_party("party: bee\non_enter: {join: bee, guest: true}", "bee", "1");
}

TEST(nobody_joins_a_full_party) {
    assert_party("members: [{name: a}, {name: b}, {name: c}, {name: d}, {name: e}, {name: f}, {name: g}, {name: h},\n"
                 "          {name: i}]\n"
                 "party: [a, b, c, d, e, f, g, h]\n"
                 "on_enter: [{join: i}, {wait: 1}, {join: a, guest: true}, {leave: h}, {join: i}]",
                 "b c d e f g i +a", "1");
}

TEST(run_comes_back_and_goto_does_not) {
    g_autoptr(Run) run = play("events:\n"
                              "  count: [{set: {n: n + 1}}, {return: n == 5}, {goto: count}, {set: {n: 99}}]\n"
                              "on_enter: [{run: count}, '{n}']",
                              "1\n");
    assert_string_equal(text_at(run, 1), "5");
}

TEST(together_waits_for_its_longest_list_and_lines_take_turns) {
    g_autoptr(Run) run = play("on_enter: [{together: [{wait: 9}, A, [B, {wait: 2}]]}, C]", "1\n" PRESS PRESS "9\n");
    assert_string_equal(line_at(run, 1), "A");
    assert_string_equal(line_at(run, 2), "B");
    assert_string_equal(line_at(run, 9), "");
    assert_string_equal(line_at(run, 10), "C");
}

TEST(an_endless_script_is_stopped_and_the_player_goes_on) {
    g_autoptr(Run) loop = play("events: {again: {goto: again}}\non_enter: [{wait: 1}, {goto: again}]", "3\n");
    assert_string_equal(ticks_of(loop, "runaway"), "2");
    assert_string_equal(ticks_in(loop, "field"), "2-3");
    g_autoptr(Run) deep = play("events: {again: [{wait: 1}, {run: again}]}\non_enter: {goto: again}", "20\n");
    assert_string_equal(ticks_of(deep, "fault"), "17");
    assert_string_equal(ticks_in(deep, "field"), "17-20");
}

TEST(pausing_stays_forbidden_after_the_event) {
    g_autoptr(Run) run = play("on_enter: {pausing: false}", "60\n1 pause\n");
    assert_string_equal(refusal(run, LAST, TF_PAUSE), "no_pause");
}

TEST(an_ended_game_stays_ended) {
    g_autoptr(Run) run = play("on_enter: [{end: false}, {together: [[{wait: 1}, {end: true}], Hello]}, Never]",
                              "5\n1 pause\n1 jump\n30 right\n");
    assert_string_equal(ticks_of(run, "the_end"), "2");
    assert_string_equal(ticks_in(run, "event"), "2-37");
    assert_at(leader_pos(run, LAST), 0, 0, 0, 0.001);
}

RUN_TESTS(cmocka_unit_test(a_choice_offers_the_options_that_hold_and_goes_on_after_the_picked_one),
          cmocka_unit_test(the_cursor_wraps_and_repeats),
          cmocka_unit_test(neither_hurrying_nor_skipping_picks_an_option),
          cmocka_unit_test(a_choice_with_nothing_on_offer_is_passed),
          cmocka_unit_test(mistakes_in_steps_are_found_on_loading), cmocka_unit_test(a_line_shows_counters),
          cmocka_unit_test(goods_never_go_below_none_and_leave_the_player_in_control),
          cmocka_unit_test(only_a_new_ability_is_announced),
          cmocka_unit_test(members_come_before_guests_and_the_last_member_stays),
          cmocka_unit_test(nobody_joins_a_full_party), cmocka_unit_test(run_comes_back_and_goto_does_not),
          cmocka_unit_test(together_waits_for_its_longest_list_and_lines_take_turns),
          cmocka_unit_test(an_endless_script_is_stopped_and_the_player_goes_on),
          cmocka_unit_test(pausing_stays_forbidden_after_the_event), cmocka_unit_test(an_ended_game_stays_ended))
