#include "support/run.h"

#define ITEMS \
    "items:\n" \
    "  - {name: tart, use: {target: ally, heal: 2}}\n" \
    "  - {name: honey, use: {target: self, points: 2}}\n" \
    "  - {name: bomb, use: {damage: 2}}\n" \
    "  - {name: bell, use: {target: self, when: berries > 0, steps: [Ding]}}\n" \
    "  - {name: badge, equip: {attack: 1}}\n"
#define PICK "1 jump\n1\n"
#define DOWN "1 down\n1\n"
#define RIGHT "1 right\n1\n"

enum { TART, HONEY, BOMB, BELL, BADGE };

/* At the items tab. */
static Run *carrying(const char *item) {
    g_autofree char *room = g_strdup_printf(ITEMS "on_enter: [{give: %s}]\n", item);
    return play(room, "30\n1 pause\n" RIGHT);
}

static const char *pick(Run *run) {
    play_on(run, PICK);
    return refusal(run, run_length(run) - 1, TF_JUMP);
}

TEST(a_healing_item_is_spent_only_on_a_member_who_is_hurt) {
    g_autoptr(Run) run = carrying("tart");
    int32_t *wounds = &run->world->growth.wounds[run->world->party.order[1]];
    *wounds = 3;
    play_on(run, PICK);
    assert_string_equal(pick(run), "full_health");
    play_on(run, DOWN PICK);
    assert_int_equal(*wounds, 1);
    assert_int_equal(world_item_count(run->game, run->world, TART), 0);
    assert_false(run->world->pause_menu.picking);
}

TEST(points_are_restored_only_when_some_are_spent) {
    g_autoptr(Run) run = carrying("honey");
    assert_string_equal(pick(run), "full_points");
    run->world->growth.spent = 3;
    assert_string_equal(pick(run), "");
    assert_int_equal(run->world->growth.spent, 1);
}

TEST(an_item_for_foes_is_only_for_battle) {
    g_autoptr(Run) run = carrying("bomb");
    assert_string_equal(pick(run), "battle_only");
}

TEST(an_items_steps_run_after_the_menu_if_its_condition_holds) {
    g_autoptr(Run) run = carrying("bell");
    assert_string_equal(pick(run), "not_now");
    WORLD_AT(run->world, int32_t, run->game->layout.variables)[VARIABLE_BERRIES] = 1;
    play_on(run, PICK);
    assert_false(run->world->paused);
    assert_string_equal(line_at(run, LAST), "Ding");
}

TEST(equipment_goes_on_and_comes_off) {
    g_autoptr(Run) run = carrying("badge");
    play_on(run, RIGHT PICK PICK DOWN);
    assert_int_equal(item_wearers(run->game, run->world, BADGE), 1U << (unsigned)run->world->party.order[0]);
    assert_string_equal(pick(run), "none_spare");
    play_on(run, "1 up\n" PICK);
    assert_int_equal(item_wearers(run->game, run->world, BADGE), 0);
}

TEST(nothing_but_the_menu_changes_after_a_suspend_in_an_event) {
    g_autoptr(Run) run = play(ITEMS "on_enter: [{give: tart}, {give: badge}, Hello]\n", "9\n1 suspend\n");
    run->world->growth.wounds[0] = 3;
    g_autofree World *before = g_memdup2(run->world, run->game->layout.size);
    play_on(run, RIGHT);
    assert_string_equal(pick(run), "busy");
    const char *const keys[] = {"up", "down", "left", "right", "jump", "ability", "switch", "hud", "help"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 500; i++) {
        play_on(run, "1 %s", keys[g_rand_int_range(random, 0, COUNT(keys))]);
    }
    before->tick = run->world->tick;
    before->input = run->world->input;
    before->pause_menu = run->world->pause_menu;
    assert_memory_equal(before, run->world, run->game->layout.size);
}

RUN_TESTS(cmocka_unit_test(a_healing_item_is_spent_only_on_a_member_who_is_hurt),
          cmocka_unit_test(points_are_restored_only_when_some_are_spent),
          cmocka_unit_test(an_item_for_foes_is_only_for_battle),
          cmocka_unit_test(an_items_steps_run_after_the_menu_if_its_condition_holds),
          cmocka_unit_test(equipment_goes_on_and_comes_off),
          cmocka_unit_test(nothing_but_the_menu_changes_after_a_suspend_in_an_event))
