/* Each key of a status, by its numbers. Ann has 10 health and the rat 20, and each has 2 attack. */
#include "fighting.h"
#include "sim/battle/hit.h"

/* These go on from the statuses, and leave the encounter open as START does. */
#define STATUS(keys) "statuses:\n- {name: s, " keys "}\n"
#define HOLDS ", statuses: [s]"
#define ON_ANN(keys) STATUS(keys) SOLO HOLDS RAT START "}"
#define ON_RAT(keys) STATUS(keys) SOLO RAT HOLDS START "}"
#define ANN_DOES(skill) SOLO ", basic: " skill
#define HEX(keys, skill) STATUS(keys) ANN_DOES("{damage: 0, inflicts: [s]" skill "}") RAT IDLE START "}"

static int32_t hp(const Run *run, int32_t place) {
    return fighter(run, place)->hp;
}

typedef struct Exchange {
    const char *yaml;
    int32_t attacks; /* that Ann makes, one a turn */
    int32_t ann, rat;
} Exchange;

static void check_exchanges(const Exchange *rows, size_t count) {
    for (const Exchange *row = rows; row < rows + count; row++) {
        g_autoptr(Run) run = fight(row->yaml);
        for (int32_t i = 0; i < row->attacks; i++) {
            act(run, ORDER_ATTACK);
        }
        if (hp(run, ANN) != row->ann || hp(run, FOE) != row->rat) {
            fail_msg("%s\nleaves %d and %d, not %d and %d", row->yaml, hp(run, ANN), hp(run, FOE), row->ann, row->rat);
        }
    }
}

TEST(amounts_change_hits) {
    static const Exchange ROWS[] = {
        {ON_ANN("attack: 3"), 1, 8, 15},
        {ON_ANN("defence: 1"), 1, 9, 18},
        {ON_ANN("defence: -1"), 1, 7, 18},
        {ON_ANN("attack: attack() * 2"), 1, 8, 14},
        {ON_ANN("attack: 1, when: hp() <= 8"), 2, 6, 15},
        {ON_ANN("attack: 1, when: health() <= 80"), 2, 6, 15},
        {ON_ANN("max_hp: 5"), 1, 13, 18},
        {ON_ANN("damage_dealt: {contact: 2, ranged: 7}"), 1, 8, 16},
        {ON_ANN("damage_taken: {any: -5}"), 1, 10, 18},
        {ON_ANN("damage_dealt: {any: target_hp() / 10}"), 1, 8, 16},
        {STATUS("no_defence: true") SOLO RAT ", defence: 9" HOLDS START "}", 1, 8, 18},
        {STATUS("attack: stacks()") SOLO ", statuses: {s: 4}" RAT START "}", 1, 8, 14},
        {STATUS("attack: stacks(), max_stacks: 2") SOLO ", statuses: {s: 4}" RAT START "}", 1, 8, 16},
    };
    check_exchanges(ROWS, COUNT(ROWS));
}

TEST(tags_meet_weaknesses) {
    static const Exchange ROWS[] = {
        {ANN_DOES("{tags: [fire]}") RAT ", weak_to: {fire: 3, ice: 9}" START "}", 1, 8, 15},
        {ANN_DOES("{tags: fire}") RAT ", weak_to: fire" START "}", 1, 8, 17},
        {ANN_DOES("{tags: [fire, ice]}") RAT ", weak_to: {fire: 3}, resists: {ice: 1}" START "}", 1, 8, 16},
        {STATUS("resists: {contact: 1}") SOLO RAT HOLDS START "}", 1, 8, 19},
        /* A weakness counts after defence, and the sum is kept from going below 0 only then. */
        {ANN_DOES("{tags: [fire]}") RAT ", defence: 3, weak_to: {fire: 2}" START "}", 1, 8, 19},
        {ANN_DOES("{tags: [pierce]}") RAT ", defence: 3" START "}", 1, 8, 18},
        {STATUS("attack: 5, damage_dealt: {any: 1}") ANN_DOES("{tags: [raw]}") HOLDS RAT
         ", defence: 1, weak_to: any" START "}",
         1, 8, 18},
        {ANN_DOES("{power: 3 * target_is(plant)}") RAT ", tags: [plant]" START "}", 1, 8, 15},
    };
    check_exchanges(ROWS, COUNT(ROWS));
}

TEST(a_skills_amounts_may_be_expressions) {
    static const Exchange ROWS[] = {
        {ANN_DOES("{damage: 'max(1, target_hp() / 4)'}") RAT START "}", 2, 6, 12},
        {ANN_DOES("{damage: 'min(max_hp() - hp(), 3)'}") RAT START "}", 3, 4, 15},
        {ANN_DOES("{damage: target_max_hp() / 10 + place() + defence() + score() / 100}") RAT START "}", 1, 8, 16},
        {ANN_DOES("{power: 4 * target_status(poison), inflicts: poison}") RAT IDLE START "}", 2, 10, 8},
        {ANN_DOES("{power: status(charge)}") ", statuses: {charge: 2}" RAT START "}", 1, 8, 14},
        {ANN_DOES("{power: 1, drain: 50}") RAT ", attack: 4" START "}", 2, 4, 14},
        {ANN_DOES("{target: self, heal: max_hp() / 5}") RAT ", attack: 3" START "}", 2, 6, 20},
    };
    check_exchanges(ROWS, COUNT(ROWS));
}

TEST(random_draws_each_value_of_its_range) {
    g_autoptr(Run) run =
        fight(ANN_DOES("{damage: 'random(1, 3)'}") "}\nenemies:\n- {name: rat, hp: 999" IDLE START "}");
    uint32_t seen = 0;
    for (int i = 0; i < 30; i++) {
        int32_t before = hp(run, FOE);
        act(run, ORDER_ATTACK);
        seen |= 1U << (uint32_t)(before - hp(run, FOE));
    }
    assert_int_equal(seen, 2 | 4 | 8);
}

TEST(turns_hurt_and_heal) {
    static const Exchange ROWS[] = {
        {ON_RAT("turn_damage: 3"), 2, 6, 10},
        {ON_RAT("turn_heal: 1"), 2, 6, 18},
        {ON_RAT("turn_heal: 1, healing: 1"), 2, 6, 20},
        {HEX("turn_damage: 2 * stacks(), max_stacks: 2", ""), 3, 10, 10},
        {"tuning: {poison_cap: 1}\n" ANN_DOES("{damage: 0, inflicts: poison}") RAT IDLE START "}", 2, 10, 18},
        {STATUS("") "- {name: poison, turn_damage: 5}\n" ANN_DOES("{damage: 0, inflicts: poison}") RAT IDLE START "}",
         1, 10, 15},
    };
    check_exchanges(ROWS, COUNT(ROWS));
}

TEST(turn_points_go_to_the_party) {
    g_autoptr(Run) run = fight(ON_ANN("turn_points: -2"));
    int32_t before = battle_of(run)->points;
    act(run, ORDER_WAIT);
    assert_int_equal(battle_of(run)->points, before - 2);
}

TEST(thorns_and_counters_answer_the_hits_that_provoke_them) {
#define BITE "moves:\n- {name: bite, damage: 3}\n"
    static const Exchange ROWS[] = {
        {ON_RAT("thorns: 1"), 1, 7, 18},
        {STATUS("thorns: 1") ANN_DOES("{hits: 2}") RAT HOLDS START "}", 1, 6, 16},
        {STATUS("thorns: 1") ANN_DOES("{delivery: throw}") RAT HOLDS START "}", 1, 8, 18},
        {STATUS("thorns: 1, provoked_by: ranged") ANN_DOES("{delivery: throw}") RAT HOLDS START "}", 1, 7, 18},
        {STATUS("thorns: 1") SOLO HOLDS RAT HOLDS START "}", 1, 7, 17},
        {BITE STATUS("counter: bite") ANN_DOES("{hits: 3}") RAT IDLE HOLDS START "}", 1, 7, 14},
        {BITE STATUS("counter: bite") SOLO HOLDS RAT IDLE HOLDS START "}", 1, 7, 18},
    };
    check_exchanges(ROWS, COUNT(ROWS));
}

static int32_t turns_after_two(const char *yaml) {
    g_autoptr(Run) run = fight(yaml);
    act(run, ORDER_ATTACK);
    act(run, ORDER_ATTACK);
    assert_int_equal(holding(run, FOE, "s")->stacks, 1);
    return holding(run, FOE, "s")->turns;
}

TEST(getting_it_again_keeps_the_longer_adds_or_replaces) {
    assert_int_equal(turns_after_two(HEX("turns: 4", "")), 3);
    assert_int_equal(turns_after_two(HEX("turns: 4", ", turns: 9 / turn()")), 7);
    assert_int_equal(turns_after_two(HEX("again: replace", ", turns: 9 / turn()")), 3);
    assert_int_equal(turns_after_two(HEX("again: add, turns: 4", "")), 6);
    assert_int_equal(turns_after_two(HEX("", "")), 0);
}

TEST(it_counts_down_when_it_says) {
    static const struct {
        const char *ends;
        int32_t after_waiting, after_attacking;
    } ROWS[] = {{"turn_end", 4, 3}, {"turn_start", 4, 3}, {"action", 5, 4}, {"hit", 3, 1}};
    for (size_t i = 0; i < COUNT(ROWS); i++) {
        g_autofree char *yaml =
            g_strdup_printf(STATUS("ends: %s") SOLO RAT ", moves: [{hits: 2}]" START "}", ROWS[i].ends);
        g_autoptr(Run) run = fight(yaml);
        give_status(run, ANN, "s", 5);
        act(run, ORDER_WAIT);
        assert_int_equal(holding(run, ANN, "s")->turns, ROWS[i].after_waiting);
        act(run, ORDER_ATTACK);
        assert_int_equal(holding(run, ANN, "s")->turns, ROWS[i].after_attacking);
    }
}

TEST(a_guard_that_ends_as_the_turn_starts_covers_the_enemies_turn) {
#define GUARD(ends) STATUS("defence: 2, turns: 1, ends: " ends) ANN_DOES("{target: self, inflicts: s}") RAT START "}"
    static const Exchange ROWS[] = {{GUARD("turn_start"), 1, 10, 20}, {GUARD("turn_end"), 1, 8, 20}};
    check_exchanges(ROWS, COUNT(ROWS));
}

TEST(a_hit_breaks_it_only_with_the_tag) {
    static const Exchange ROWS[] = {
        {ON_RAT("defence: 2, broken_by: contact"), 2, 6, 18},
        {ON_RAT("defence: 2, broken_by: ranged"), 2, 6, 20},
    };
    check_exchanges(ROWS, COUNT(ROWS));
}

TEST(charge_stacks_to_three_and_one_action_spends_it) {
    g_autoptr(Run) run =
        fight(ANN_DOES("{hits: 2}") ", skills: [{title: Up, target: self, inflicts: {charge: 2}}]" RAT IDLE START "}");
    act(run, ORDER_SKILL);
    act(run, ORDER_SKILL);
    assert_int_equal(holding(run, ANN, "charge")->stacks, 3);
    act(run, ORDER_ATTACK);
    assert_int_equal(hp(run, FOE), 10);
    act(run, ORDER_ATTACK);
    assert_int_equal(hp(run, FOE), 6);
}

TEST(opposites_cancel_stack_for_stack) {
    g_autoptr(Run) run = fight(STATUS("max_stacks: 9") "- {name: t, opposes: s, max_stacks: 9}\n" ANN_DOES(
        "{damage: 0, inflicts: {s: 2}}") ", skills: [{title: T, damage: 0, inflicts: {t: 3}}]" RAT IDLE START "}");
    act(run, ORDER_ATTACK);
    act(run, ORDER_SKILL);
    assert_int_equal(holding(run, FOE, "s")->stacks, 0);
    assert_int_equal(holding(run, FOE, "t")->stacks, 1);
    act(run, ORDER_ATTACK);
    assert_int_equal(holding(run, FOE, "s")->stacks, 1);
    assert_int_equal(holding(run, FOE, "t")->stacks, 0);
}

TEST(a_cure_takes_what_is_passing_by_name_or_tag) {
    g_autoptr(Run) run = fight(STATUS("tags: harmful, max_stacks: 5") "- {name: t}\n" ANN_DOES(
        "{target: self, cures: [harmful]}") HOLDS RAT IDLE START "}");
    give_status(run, ANN, "s", 9);
    give_status(run, ANN, "t", 9);
    give_status(run, ANN, "poison", 9);
    assert_int_equal(holding(run, ANN, "s")->stacks, 2);
    act(run, ORDER_ATTACK);
    assert_int_equal(holding(run, ANN, "s")->stacks, 1);
    assert_int_equal(holding(run, ANN, "s")->turns, 0);
    assert_int_equal(holding(run, ANN, "t")->stacks, 1);
    assert_int_equal(holding(run, ANN, "poison")->stacks, 0);
}

static int takes_hold_of_1000(const char *yaml, int32_t chance) {
    g_autoptr(Run) run = fight(yaml);
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    Infliction infliction = infliction_of(status_find(run->game, "s"), ANN);
    infliction.chance = chance;
    int count = 0;
    for (int i = 0; i < 1000; i++) {
        count += fighter_inflict(&sim, FOE, infliction);
    }
    return count;
}

TEST(resistance_scales_the_chance) {
#define RESISTS(keys, rat) STATUS(keys) "- {name: t, immune: s}\n" SOLO RAT rat START "}"
    assert_int_equal(takes_hold_of_1000(RESISTS("", ""), 100), 1000);
    assert_in_range(takes_hold_of_1000(RESISTS("", ", resistance: {s: 50}"), 50), 200, 300);
    assert_in_range(takes_hold_of_1000(RESISTS("tags: hex", ", resistance: {s: 40, hex: 50}"), 100), 70, 130);
    assert_int_equal(takes_hold_of_1000(RESISTS("", ", resistance: {s: -100}"), 50), 1000);
    assert_int_equal(takes_hold_of_1000(RESISTS("tags: hex", ", immune: hex"), 100), 0);
    assert_int_equal(takes_hold_of_1000(RESISTS("", ", statuses: t"), 100), 0);
    assert_int_equal(takes_hold_of_1000(RESISTS("resistance_gain: 25", ""), 100), 4);
}

TEST(a_fall_ends_what_does_not_say_otherwise) {
    g_autoptr(Run) run =
        fight(STATUS("lasts_when_fallen: true") "- {name: t}\n- {name: u, turn_heal: 5}\n" SOLO
                                                ", statuses: u}\n- {name: bob" RAT
                                                ", moves: [{target: front_foe, damage: 99}]" START "}");
    give_status(run, ANN, "s", 0);
    give_status(run, ANN, "t", 0);
    act(run, ORDER_WAIT);
    act(run, ORDER_WAIT);
    assert_int_equal(hp(run, ANN), 0);
    assert_int_equal(holding(run, ANN, "s")->stacks, 1);
    assert_int_equal(holding(run, ANN, "t")->stacks, 0);
    assert_int_equal(holding(run, ANN, "u")->stacks, 1);
}

TEST(a_position_is_reached_by_its_tag) {
    static const struct {
        const char *position, *tag, *refusal;
    } ROWS[] = {{"air", "underground", "no_target"},
                {"air", "air", ""},
                {"underground", "air", "no_target"},
                {"underground", "underground", ""},
                {"away", "air, underground", "no_target"}};
    for (size_t i = 0; i < COUNT(ROWS); i++) {
        g_autofree char *yaml = g_strdup_printf(STATUS("position: %s") ANN_DOES("{tags: [%s]}") RAT HOLDS START "}",
                                                ROWS[i].position, ROWS[i].tag);
        g_autoptr(Run) run = fight(yaml);
        assert_string_equal(pick(run, ORDER_ATTACK), ROWS[i].refusal);
    }
}

TEST(it_forbids_grants_and_adds_turns) {
    g_autoptr(Run) run = fight("moves:\n- {name: bite, damage: 7, cost: 3}\n" ON_ANN(
        "forbids: [attack], grants: [bite], extra_turns: 1, cost: -1"));
    int32_t points = battle_of(run)->points;
    assert_string_equal(pick(run, ORDER_ATTACK), "forbidden");
    act(run, ORDER_SKILL);
    act(run, ORDER_SKILL);
    assert_int_equal(battle_of(run)->points, points - 4);
    assert_int_equal(hp(run, FOE), 6);
    assert_int_equal(hp(run, ANN), 8);
}

TEST(it_stops_its_holder) {
    g_autoptr(Run) run = fight(ON_RAT("stops_acting: true, when: turn() == 1"));
    act(run, ORDER_WAIT);
    assert_int_equal(hp(run, ANN), 10);
    act(run, ORDER_WAIT);
    assert_int_equal(hp(run, ANN), 8);
}

TEST(it_adds_to_rewards) {
    g_autoptr(Run) run = fight(ON_ANN("attack: 99, xp: 2, berries: 3"));
    act(run, ORDER_ATTACK);
    assert_int_equal(battle_of(run)->xp, 7);
    assert_int_equal(battle_of(run)->berries, 3);
}

static int32_t through_a_block(const char *yaml, Guard guard, int32_t tag) {
    g_autoptr(Run) run = fight(yaml);
    BattleHit hit = hit_of(FOE, ANN, 9, tags_with((TagSet){0}, tag));
    hit.guard = guard;
    hit_work_out(asker_of(run->game, run->world), &hit);
    return hit.amount;
}

TEST(it_changes_blocks) {
    assert_int_equal(through_a_block(ON_ANN("block: 1, super_block: 3"), GUARD_NONE, TAGGED_ANY), 9);
    assert_int_equal(through_a_block(ON_ANN("block: 1, super_block: 3"), GUARD_BLOCK, TAGGED_ANY), 7);
    assert_int_equal(through_a_block(ON_ANN("block: 1, super_block: 3"), GUARD_SUPER, TAGGED_ANY), 3);
    assert_int_equal(through_a_block(ON_ANN("block: 1"), GUARD_SUPER, TAGGED_UNBLOCKABLE), 9);
    assert_int_equal(through_a_block(ON_ANN("no_block: true"), GUARD_SUPER, TAGGED_ANY), 9);
}

TEST(only_a_super_block_keeps_off_what_comes_despite_a_block) {
    for (Guard guard = GUARD_BLOCK; guard <= GUARD_SUPER; guard++) {
        g_autoptr(Run) run = fight(SOLO RAT ", moves: [{inflicts: poison, despite_block: true}]" START "}");
        Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
        BattleHit hit = hit_of(FOE, ANN, 0, (TagSet){0});
        hit.guard = guard;
        effect_apply(&sim, &GAME_ARRAY(run->game, Skill, game_enemy(run->game, 0)->moves)->effect, &hit, true);
        assert_int_equal(holding(run, ANN, "poison")->stacks, guard == GUARD_BLOCK);
    }
}

TEST(a_skill_that_scales_follows_the_score) {
    g_autoptr(Run) run = fight(ANN_DOES("{damage: 10, scales: true}") RAT START "}");
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    BattleHit hit = hit_of(ANN, FOE, 0, (TagSet){0});
    hit.score = 39;
    hit.failed = true;
    effect_apply(&sim, &game_member(run->game, 0)->combat.basic.effect, &hit, true);
    assert_int_equal(hp(run, FOE), 17);
}

TEST(each_worn_copy_is_a_stack_until_it_is_taken) {
    g_autoptr(Run) run = run_new(
        test_room(STATUS("attack: stacks(), max_hp: stacks()") "items:\n- {name: cap, equip: {copies: 2, statuses: s, "
                                                               "resists: any}}\n" ANN_DOES("{steps: [{take: cap}]}") RAT
                  ", attack: 3" START "}"),
        0);
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    give_item(&sim, 0, 2);
    assert_null(item_wear(&sim, 0, 0, true));
    assert_null(item_wear(&sim, 0, 0, true));
    settle(run);
    assert_int_equal(hp(run, ANN), 12);
    act(run, ORDER_ATTACK);
    assert_int_equal(hp(run, FOE), 16);
    assert_int_equal(holding(run, ANN, "s")->stacks, 1);
    assert_int_equal(hp(run, ANN), 9);
}

TEST(statuses_stay_with_a_member_who_changes_place) {
    g_autoptr(Run) run = fight(STATUS("") DUO HOLDS RAT START "}");
    int32_t id = fighter(run, BOB)->id;
    press(run, TF_HUD);
    assert_int_equal(fighter_by_id(run->world, id), ANN);
    assert_int_equal(holding(run, ANN, "s")->stacks, 1);
    assert_int_equal(holding(run, BOB, "s")->stacks, 0);
}

static void assert_room_refused(const char *yaml, const char *cause) {
    g_auto(Problems) problems = {0};
    g_autofree char *text = g_strconcat("format: 1\nspawn: [0, 0, 0]\nsolids: [" FLOOR "]\n", yaml, NULL);
    assert_null(game_load_text("room.yaml", text, strlen(text), &problems));
    assert_contains(problems_text(&problems), cause);
}

TEST(mistakes_are_named) {
    static const char *const ROWS[][2] = {
        {SOLO ", immune: [posion]}", "unknown status 'posion'; did you mean 'poison'?"},
        {SOLO ", basic: {inflicts: [harmful]}}", "unknown status 'harmful'"},
        {SOLO ", basic: {inflicts: [sleep, sleep]}}", "'sleep' is repeated"},
        {SOLO ", resistance: [poison]}", "a mapping of names to amounts"},
        {SOLO ", immune: {poison: 1}}", "a list of names"},
        {SOLO ", basic: {tags: [two words]}}", "cannot be a tag"},
        {SOLO ", basic: {damage: 10000}}", "from 0 to 9999"},
        {SOLO ", basic: {damage: 1.5}}", "a whole number"},
        {SOLO ", basic: {damage: lots}}", "'lots'"},
        {SOLO ", basic: {when: 'random(1, 2) == 1'}}", "random() is only for"},
        {SOLO ", basic: {damage: min(1)}}", "expected ','"},
        {SOLO ", basic: {cures: poison}}", "are for allies"},
        {STATUS("") "- {name: s}\n", "'s' is repeated"},
        {"statuses: [{attack: 1}]", "a status needs 'name'"},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++) {
        assert_room_refused(ROWS[i][0], ROWS[i][1]);
    }
}

TEST(the_most_statuses_and_tags_load_and_one_more_does_not) {
    g_autoptr(GString) yaml = g_string_new("statuses:\n");
    for (int i = BUILT_IN_STATUSES; i < STATUSES_MAX; i++) {
        g_string_append_printf(yaml, "- {name: s%d, attack: 1, order: %d, tags: t%d}\n", i, -i,
                               i % (BATTLE_TAGS_MAX - ENGINE_TAGS));
    }
    g_autofree char *whole = g_strconcat(yaml->str, SOLO ", statuses: [s20, s99, s255]" RAT START "}", NULL);
    check_exchanges(&(Exchange){whole, 1, 8, 15}, 1);
    g_autofree char *tagged = g_strconcat(yaml->str, SOLO ", tags: more}", NULL);
    assert_room_refused(tagged, "more than 128 tags");
    assert_room_refused(g_string_append(yaml, "- {name: more}\n")->str, "more than 256 statuses");
}

RUN_TESTS(cmocka_unit_test(amounts_change_hits), cmocka_unit_test(tags_meet_weaknesses),
          cmocka_unit_test(a_skills_amounts_may_be_expressions), cmocka_unit_test(random_draws_each_value_of_its_range),
          cmocka_unit_test(turns_hurt_and_heal), cmocka_unit_test(turn_points_go_to_the_party),
          cmocka_unit_test(thorns_and_counters_answer_the_hits_that_provoke_them),
          cmocka_unit_test(getting_it_again_keeps_the_longer_adds_or_replaces),
          cmocka_unit_test(it_counts_down_when_it_says),
          cmocka_unit_test(a_guard_that_ends_as_the_turn_starts_covers_the_enemies_turn),
          cmocka_unit_test(a_hit_breaks_it_only_with_the_tag),
          cmocka_unit_test(charge_stacks_to_three_and_one_action_spends_it),
          cmocka_unit_test(opposites_cancel_stack_for_stack),
          cmocka_unit_test(a_cure_takes_what_is_passing_by_name_or_tag), cmocka_unit_test(resistance_scales_the_chance),
          cmocka_unit_test(a_fall_ends_what_does_not_say_otherwise), cmocka_unit_test(a_position_is_reached_by_its_tag),
          cmocka_unit_test(it_forbids_grants_and_adds_turns), cmocka_unit_test(it_stops_its_holder),
          cmocka_unit_test(it_adds_to_rewards), cmocka_unit_test(it_changes_blocks),
          cmocka_unit_test(only_a_super_block_keeps_off_what_comes_despite_a_block),
          cmocka_unit_test(a_skill_that_scales_follows_the_score),
          cmocka_unit_test(each_worn_copy_is_a_stack_until_it_is_taken),
          cmocka_unit_test(statuses_stay_with_a_member_who_changes_place), cmocka_unit_test(mistakes_are_named),
          cmocka_unit_test(the_most_statuses_and_tags_load_and_one_more_does_not))
