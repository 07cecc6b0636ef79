#include "support/run.h"

#define ITEMS \
    "items:\n" \
    "  - {name: tart, price: 5}\n" \
    "  - {name: badge, price: 21, equip: {attack: 1}}\n" \
    "  - {name: map, price: 50, key: true}\n"
#define PICK "1 jump\n1\n"
#define DOWN "1 down\n1\n"
#define BACK "1 ability\n1\n"

enum { TART, BADGE, MAP };

static Run *visit(int berries, const char *steps) {
    g_autofree char *room = g_strdup_printf(ITEMS "on_enter: [{berries: %d}, %s]\n", berries, steps);
    return play(room, "3\n");
}

static int32_t berries(const Run *run) {
    return world_variable(run->game, run->world, VARIABLE_BERRIES);
}

static int32_t carried(const Run *run, int32_t item) {
    return world_item_count(run->game, run->world, item);
}

static const char *pick(Run *run) {
    play_on(run, PICK);
    return refusal(run, run_length(run) - 1, TF_JUMP);
}

TEST(buying_takes_the_price_until_the_party_is_short) {
    g_autoptr(Run) run = visit(10, "{shop: [{item: map, when: berries > 99}, {item: tart}]}");
    play_on(run, PICK PICK PICK);
    assert_string_equal(pick(run), "too_dear");
    assert_int_equal(carried(run, TART), 2);
    assert_int_equal(berries(run), 0);
    play_on(run, BACK);
    assert_true(menu_waiting(run->game, run->world));
    play_on(run, BACK);
    assert_int_equal(world_mode(run->world), MODE_FIELD);
}

TEST(limited_stock_sells_out_at_its_own_price) {
    g_autoptr(Run) run = visit(10, "{shop: [{item: badge, price: 1, counter: sold, limit: 2}]}");
    play_on(run, PICK PICK PICK);
    assert_string_equal(pick(run), "sold_out");
    assert_int_equal(berries(run), 8);
}

TEST(selling_pays_a_part_takes_off_what_is_worn_and_spares_key_items) {
    g_autoptr(Run) run = visit(0, "{give: map}, {give: badge}, {shop: [{item: tart}], buys: 50}");
    WORLD_AT(run->world, uint32_t, run->game->layout.wearers)[BADGE] = 1;
    play_on(run, DOWN PICK PICK);
    assert_string_equal(pick(run), "no_items");
    assert_int_equal(berries(run), 10);
    assert_int_equal(item_wearers(run->game, run->world, BADGE), 0);
    assert_int_equal(carried(run, MAP), 1);
}

TEST(a_skip_stops_at_a_shop_and_at_an_inn) {
    const char *const steps[] = {"{wait: 900}, {shop: [{item: tart}]}", "{wait: 900}, {inn: 1}"};
    for (size_t i = 0; i < COUNT(steps); i++) {
        g_autoptr(Run) run = visit(9, steps[i]);
        assert_false(menu_waiting(run->game, run->world));
        play_on(run, "1 pause\n5\n");
        assert_true(menu_waiting(run->game, run->world));
        assert_false(script_skippable(run->game, run->world));
        assert_int_equal(berries(run), 9);
    }
}

#define INN "{inn: 4, then: [Morning], declined: [Bye], short: [Sorry]}"

TEST(an_inn_charges_and_rests_the_party_in_the_dark) {
    g_autoptr(Run) run = visit(4, INN);
    assert_string_equal(game_line(run->game, choice_offer(run->game, run->world).options[0].line), "Rest");
    run->world->growth.wounds[0] = 3;
    play_on(run, PICK "100\n");
    assert_true(inn_darkness(run->game, world_at(run, first_tick(ticks_of(run, "rest")))) >= 1);
    assert_int_equal(run->world->growth.wounds[0], 0);
    assert_int_equal(berries(run), 0);
    assert_string_equal(line_at(run, LAST), "Morning");
}

TEST(an_inn_has_steps_for_a_no_and_for_a_short_purse) {
    g_autoptr(Run) declined = visit(4, INN);
    play_on(declined, DOWN PICK);
    assert_string_equal(line_at(declined, LAST), "Bye");
    assert_int_equal(berries(declined), 4);
    g_autoptr(Run) poor = visit(3, INN);
    assert_string_equal(pick(poor), "too_dear");
    assert_string_equal(line_at(poor, LAST), "Sorry");
    assert_int_equal(berries(poor), 3);
}

RUN_TESTS(cmocka_unit_test(buying_takes_the_price_until_the_party_is_short),
          cmocka_unit_test(limited_stock_sells_out_at_its_own_price),
          cmocka_unit_test(selling_pays_a_part_takes_off_what_is_worn_and_spares_key_items),
          cmocka_unit_test(a_skip_stops_at_a_shop_and_at_an_inn),
          cmocka_unit_test(an_inn_charges_and_rests_the_party_in_the_dark),
          cmocka_unit_test(an_inn_has_steps_for_a_no_and_for_a_short_purse))
