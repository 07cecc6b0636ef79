#include "base/random.h"
#include "keeping.h"

#define CAST \
    "members:\n- {name: ann, hp: 10, fixed: true, abilities: [help]}\n- {name: bob, hp: 10}\n- {name: cy, hp: 6}\n- " \
    "{name: di"
#define CAP "}\nitems: [{name: cap, equip: {hp: 3, cost: 2}}]\n"
#define PAIR "tuning: {line_size: 2}\n"

enum { CY = 2, DI };

/* As in "ann bob / cy". */
static void expect_party(const Game *game, const World *world, const char *expected) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int32_t i = 0; i < party_size(&world->party); i++) {
        g_string_append(text, i == world->party.count ? " / " : i ? " " : "");
        g_string_append(text, game_text(game, game_member(game, party_nth(&world->party, i))->name));
    }
    assert_string_equal(text->str, expected);
}

TEST(steps_move_members_between_the_line_and_the_bench) {
    static const struct {
        const char *party, *steps, *expected;
        int faults;
    } CASES[] = {
        {"di, cy, bob, ann", "", "di ann / bob cy", 0},
        {"ann", "{join: bob}, {join: cy}", "ann bob / cy", 0},
        {"ann", "{join: bob, bench: true}", "ann / bob", 0},
        {"ann, bob", "{join: bob, bench: true}, {join: cy}", "ann cy / bob", 0},
        {"bob, cy", "{join: ann}", "bob ann / cy", 0},
        {"ann, bob, cy", "{swap: cy}", "ann cy / bob", 0},
        {"bob, cy, di", "{swap: di, for: bob}", "di cy / bob", 0},
        {"ann, bob, cy", "{leave: cy}", "ann bob", 0},
        {"ann, bob, cy", "{join: cy, guest: true}", "ann bob", 0},
        {"ann, bob, cy", "{if: member(cy) and benched(cy) and not benched(bob), then: [{leave: bob}]}", "ann / cy", 0},
        {"ann, bob, cy", "{swap: cy, for: ann}", "ann bob / cy", 1},
        {"ann, bob", "{swap: cy}", "ann bob", 1},
        {"ann, bob", "{join: ann, bench: true}", "ann bob", 1},
        {"bob", "{join: bob, bench: true}", "bob", 1},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *yaml =
            g_strdup_printf(CAST "}\n" PAIR "party: [%s]\non_enter: [%s]", CASES[i].party, CASES[i].steps);
        g_autoptr(Run) run = play(yaml, "3");
        expect_party(run->game, run->world, CASES[i].expected);
        assert_int_equal(times(run, "fault"), CASES[i].faults);
    }
}

TEST(the_pause_menu_swaps_and_the_benched_keep_wounds_and_what_they_wear) {
    g_autoptr(Run) run = paused_at(CAST CAP PAIR "on_enter: [{give: cap}]", TAB_PARTY);
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    assert_null(item_wear(&sim, 0, BOB, true));
    run->world->growth.wounds[BOB] = 4;
    assert_string_equal(attempt(run, TF_JUMP), "fixed");
    press(run, TF_UP);
    press(run, TF_JUMP);
    press(run, TF_UP);
    assert_string_equal(attempt(run, TF_JUMP), "fixed");
    press(run, TF_DOWN);
    assert_string_equal(attempt(run, TF_JUMP), "");
    expect_party(run->game, run->world, "ann di / bob cy");
    g_auto(Loaded) loaded = reloaded(run, run->game);
    assert_null(loaded.notes[0]);
    expect_party(run->game, loaded.world, "ann di / bob cy");
    assert_int_equal(member_hp(run->game, loaded.world, BOB), 9);
    assert_int_equal(badge_points_used(run->game, loaded.world), 2);
    uint64_t before = digest_of(run);
    run->world->growth.wounds[BOB] = 0;
    assert_true(digest_of(run) != before);
}

TEST(the_pause_menu_fills_a_line_that_has_room_but_not_in_an_event) {
    g_autoptr(Run) run = paused_at(CAST "}\n" PAIR "on_enter: [{leave: bob}]", TAB_PARTY);
    press(run, TF_UP);
    press(run, TF_JUMP);
    expect_party(run->game, run->world, "ann di / cy");
    g_autoptr(Run) busy = play(CAST "}\n" PAIR "on_enter: [Hello]", "9\n1 suspend\n1 up\n");
    assert_string_equal(attempt(busy, TF_JUMP), "busy");
}

TEST(a_save_follows_edits_to_the_line) {
    g_autoptr(Run) run = play(CAST "}\ntuning: {line_size: 3}", "2");
    g_autofree Game *shorter = test_room(CAST "}\n" PAIR);
    g_auto(Loaded) loaded = reloaded(run, shorter);
    expect_party(shorter, loaded.world, "ann bob / cy di");
    assert_contains(loaded.notes[0], "on the bench");
    g_autofree Game *fixed = test_room(CAST ", fixed: true}\n" PAIR);
    g_auto(Loaded) other = reloaded(run, fixed);
    expect_party(fixed, other.world, "ann di / bob cy");
}

TEST(a_start_benches_those_beyond_the_line) {
    g_autofree Game *game = test_room(CAST "}\n" PAIR);
    g_autofree World *world = started_with(game, "@party cy, di, ann\n");
    expect_party(game, world, "cy ann / di");
    assert_null(started_with(game, "@party cy, di, bob, bob\n"));
}

TEST(a_retry_brings_back_the_bench) {
    g_autoptr(Run) run =
        fight(CAST RAT ", moves: [{steps: [{swap: cy}, {leave: di}, {end_battle: lost}]}]" START "}\n" PAIR);
    act(run, ORDER_WAIT);
    act(run, ORDER_WAIT);
    expect_party(run->game, run->world, "ann cy / bob");
    confirm(run);
    expect_party(run->game, run->world, "ann bob / cy di");
    assert_int_equal(fighter(run, 1)->kind, BOB);
}

static void swap_for_row(Run *run, int row) {
    assert_string_equal(pick(run, ORDER_SWAP), "");
    move_down(run, row);
    confirm(run);
}

TEST(a_swap_in_a_battle_spends_the_turn_and_the_wounds_go_to_the_bench) {
    g_autoptr(Run) run = fight(CAST RAT IDLE START "}\n" PAIR);
    assert_string_equal(pick(run, ORDER_SWAP), "fixed");
    act(run, ORDER_WAIT);
    fighter(run, 1)->hp = 4;
    swap_for_row(run, 1);
    expect_party(run->game, run->world, "ann di / bob cy");
    assert_int_equal(fighter(run, 1)->kind, DI);
    assert_int_equal(battle_of(run)->turn, 2);
    act(run, ORDER_WAIT);
    swap_for_row(run, 0);
    assert_int_equal(fighter(run, 1)->hp, 4);
}

TEST(a_free_swap_leaves_the_newcomer_to_act) {
    g_autoptr(Run) run = fight(CAST RAT IDLE START "}\ntuning: {line_size: 2, swap_turns: 0}");
    press(run, TF_SWITCH);
    swap_for_row(run, 0);
    assert_int_equal(battle_of(run)->turn, 1);
    assert_int_equal(fighter(run, battle_of(run)->actor)->kind, CY);
}

TEST(without_a_bench_there_is_no_such_order) {
    g_autoptr(Run) run = fight(CAST RAT IDLE START "}");
    press(run, TF_UP);
    assert_int_equal(battle_of(run)->order, ORDER_FLEE);
}

TEST(random_play_keeps_the_rules_and_every_pause_outside_a_battle_saves_whole) {
    g_autofree Game *game = test_room(
        CAST
        "}\nenemies: [{name: rat, hp: 4, xp: 20}]\ntuning: {line_size: 2, equip_slots: 3}\n"
        "level_options: [{title: A, hp: 1}, {title: B, badge_points: -1, steps: [{join: di}]}]\n"
        "items:\n- {name: cap, equip: {hp: 3, cost: 1, copies: 3}}\n- {name: flag, equip: {points: 2, cost: 1, party: "
        "true, copies: 2}}\n"
        "- {name: bean, use: {target: ally, steps: [{raise: {attack: 1, badge_points: 1}}, {xp: 9}]}}\n"
        "on_enter: [{give: cap, count: 4}, {give: flag, count: 2}, {give: bean, count: 9}]\nhelp: [{battle: [rat]}]\n");
    g_autofree Events *events = events_new(game);
    uint32_t benched = 0;
    int32_t most_used = 0;
    int32_t most_levels = 0;
    for (uint32_t seed = 0; seed < seeds(6); seed++) {
        g_autofree World *world = world_new(game, seed);
        uint32_t random = seed;
        for (int i = 0; i < 20000; i++) {
            TfKey key = (TfKey)random_int(&random, 0, TF_KEY_COUNT - 1);
            bool stays = key == TF_PAUSE && random_int(&random, 0, 19);
            world_step(game, world, &(TfInput){.keyboard = i % 2 ? 0 : TF_BIT(stays ? TF_JUMP : key)}, events);
            check_battle(game, world);
            assert_int_equal(party_joined(&world->party), 15);
            benched |= world->party.bench;
            most_used = MAX(most_used, badge_points_used(game, world));
            most_levels = MAX(most_levels, world->growth.levels);
            if (i % 200 == 0 && world->paused && !in_battle(world)) {
                g_autofree char *text = save_format(game, world);
                g_auto(Problems) problems = {0};
                g_auto(Loaded) loaded = save_parse(game, "save", text, 0, &problems);
                assert_memory_equal(&loaded.world->growth, &world->growth, sizeof(Growth));
                assert_int_equal(loaded.world->party.bench, world->party.bench);
                assert_memory_equal(WORLD_AT(loaded.world, char, game->layout.items),
                                    WORLD_AT(world, char, game->layout.items), game->layout.retry - game->layout.items);
            }
        }
    }
    assert_int_equal(benched, 15 & ~member_bit(ANN));
    assert_true(most_used > 3 && most_levels > 1);
}

TEST(a_member_who_may_only_swap_gets_a_menu) {
    g_autoptr(Run) run = fight(SOLO ", statuses: [bound]}\n- {name: bob" RAT IDLE START "}\ntuning: {line_size: 1}\n"
                                    "statuses: [{name: bound, forbids: [attack, skill, item, pass, wait, flee]}]");
    assert_int_equal(battle_of(run)->turn, 1);
    swap_for_row(run, 0);
    expect_party(run->game, run->world, "bob / ann");
}

RUN_TESTS(cmocka_unit_test(a_member_who_may_only_swap_gets_a_menu),
          cmocka_unit_test(a_swap_in_a_battle_spends_the_turn_and_the_wounds_go_to_the_bench),
          cmocka_unit_test(a_free_swap_leaves_the_newcomer_to_act),
          cmocka_unit_test(without_a_bench_there_is_no_such_order),
          cmocka_unit_test(random_play_keeps_the_rules_and_every_pause_outside_a_battle_saves_whole),
          cmocka_unit_test(steps_move_members_between_the_line_and_the_bench),
          cmocka_unit_test(the_pause_menu_swaps_and_the_benched_keep_wounds_and_what_they_wear),
          cmocka_unit_test(the_pause_menu_fills_a_line_that_has_room_but_not_in_an_event),
          cmocka_unit_test(a_save_follows_edits_to_the_line), cmocka_unit_test(a_start_benches_those_beyond_the_line),
          cmocka_unit_test(a_retry_brings_back_the_bench))
