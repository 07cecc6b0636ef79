/* When the hooks of statuses are called, and what they can do. */
#include "fighting.h"
#include "sim/battle/hit.h"
#include "sim/extensions.h"
#include "stored/recordings/digest.h"

#include <glib/gstdio.h>

static GString *heard;
static void (*rule)(StatusCall *call);

static void listen(const StatusType *type, StatusCall *call) {
    bool occasion = call->hook >= HOOK_AIM;
    if (occasion) {
        static const char *const WATCH_NAMES[] = {"", "allies.", "foes."};
        g_string_append_printf(heard, "%s:%s%s ", type->name, WATCH_NAMES[call->watch], STATUS_HOOK_NAMES[call->hook]);
    }
    if (rule) {
        rule(call);
    }
}

typedef struct Tally {
    int32_t count;
} Tally;

static const Field TALLY_FIELDS[] = {{STATE(Tally, count, INT, INCIDENTAL)}};
static const Tally SEVEN = {7};

#define ALL ((1U << STATUS_HOOKS) - 1)
static const StatusType A = {
    .name = "a", .hooks = {ALL}, .call = listen, .state = {RECORD(Tally, TALLY_FIELDS)}, .initial = &SEVEN};
static const StatusType B = {.name = "b", .hooks = {ALL}, .call = listen};
static const StatusType EARLY = {.name = "early", .keys = "{order: -1}", .hooks = {ALL}, .call = listen};
static const StatusType WATCHER = {.name = "w", .hooks = {0, ALL, ALL}, .call = listen};
static const void *const TYPES[] = {&A, &B, &EARLY, &WATCHER};
static const Extensions EXTENSIONS = {.types[EXTENSION_STATUS] = TYPES, .counts[EXTENSION_STATUS] = COUNT(TYPES)};

typedef struct Bout {
    Run *run;
    Events *events;
    Sim sim;
} Bout;

static void bout_clear(Bout *bout) {
    run_free(bout->run);
    g_free(bout->events);
    g_string_free(g_steal_pointer(&heard), true);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bout, bout_clear)

static Game *load_extended(const char *yaml) {
    g_auto(Problems) problems = {0};
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "room.yaml", NULL);
    g_autofree char *text = g_strconcat("format: 1\nspawn: [0, 0, 0]\nsolids: [" FLOOR "]\n", yaml, NULL);
    assert_true(g_file_set_contents(path, text, -1, NULL));
    Game *game = game_load_extended(path, &EXTENSIONS, &problems);
    g_remove(path);
    g_rmdir(folder);
    assert_string_equal(problems_text(&problems), "");
    return game;
}

static Bout bout_new(const char *yaml, void (*with)(StatusCall *call)) {
    heard = g_string_new(NULL);
    rule = with;
    static const TfInput NO_INPUT = {0};
    Bout bout = {0};
    bout.run = run_new(load_extended(yaml), 0);
    settle(bout.run);
    bout.events = events_new(bout.run->game);
    bout.sim = sim_begin(bout.run->game, bout.run->world, &NO_INPUT, bout.events);
    return bout;
}

static BattleHit strike(Bout *bout, int32_t user, int32_t target, int32_t amount) {
    g_string_truncate(heard, 0);
    BattleHit hit = hit_of(user, target, amount, (TagSet){0});
    hit_land(&bout->sim, &hit);
    return hit;
}

#define A_AND_B SOLO ", statuses: a" RAT ", statuses: b"

TEST(a_battle_calls_its_occasions_in_order) {
    g_auto(Bout) bout = bout_new(A_AND_B START "}", NULL);
    act(bout.run, ORDER_ATTACK);
    assert_string_equal(heard->str,
                        "a:battle_start b:battle_start a:turn_start a:ordered a:action_start b:aim a:deal b:take "
                        "b:hurt a:dealt a:action_end a:turn_end b:turn_start b:action_start a:aim b:deal "
                        "a:take a:hurt b:dealt b:action_end b:turn_end a:turn_start ");
}

TEST(a_last_hit_calls_fall_and_fell_before_dealt) {
    g_auto(Bout) bout = bout_new(A_AND_B START "}", NULL);
    strike(&bout, ANN, FOE, 99);
    assert_string_equal(heard->str, "b:aim a:deal b:take b:fall b:fell a:dealt ");
}

TEST(hooks_run_by_order_then_as_declared_and_watchers_come_last) {
    g_auto(Bout) bout =
        bout_new(SOLO ", statuses: w}\n- {name: bob, statuses: [b, w, early, a]" RAT ", statuses: w" START "}", NULL);
    g_string_truncate(heard, 0);
    fighter_hurt(&bout.sim, BOB, 1, (TagSet){0});
    assert_string_equal(heard->str, "early:hurt a:hurt b:hurt w:allies.hurt w:foes.hurt ");
}

static void double_hits(StatusCall *call) {
    if (call->hook == HOOK_DEAL || call->hook == HOOK_TAKE) {
        call->hit->amount *= 2;
    }
}

TEST(deal_comes_before_defence_and_take_after_weaknesses) {
    g_auto(Bout) bout = bout_new(A_AND_B ", defence: 3, weak_to: any" START "}", double_hits);
    BattleHit hit = strike(&bout, ANN, FOE, 4);
    assert_int_equal(hit.amount, (4 * 2 - 3 + 1) * 2);
    assert_true(hit.weak);
}

static void triple_answers(StatusCall *call) {
    call->value *= call->hook <= HOOK_INFLICT_TURNS ? 3 : 1;
}

TEST(questions_follow_amounts) {
    g_auto(Bout) bout =
        bout_new("statuses: [{name: a, attack: 1, defence: 2, healing: 1, resistance: {sleep: 10}}]\n" SOLO
                 ", statuses: a" RAT START "}",
                 triple_answers);
    Asker asker = asker_in(&bout.sim);
    assert_int_equal(fighter_attack(asker, ANN), 9);
    assert_int_equal(fighter_defence(asker, ANN), 6);
    assert_int_equal(fighter_resistance(asker, ANN, STATUS_SLEEP), 30);
    fighter_set_hp(&bout.sim, ANN, 1);
    assert_int_equal(fighter_heal(&bout.sim, ANN, 1, NONE), 6);
    assert_true(fighter_inflict(&bout.sim, FOE, infliction_of(STATUS_POISON, ANN)));
    assert_int_equal(holding(bout.run, FOE, "poison")->turns, 6);
    assert_int_equal(holding(bout.run, FOE, "poison")->source, fighter(bout.run, ANN)->id);
}

static void take_the_blow(StatusCall *call) {
    if (call->hook == HOOK_AIM && call->watch == WATCH_ALLIES) {
        call->hit->target = call->holder;
    }
}

TEST(aim_can_turn_a_hit_on_another) {
    g_auto(Bout) bout = bout_new(DUO ", defence: 1, statuses: w" RAT START "}", take_the_blow);
    strike(&bout, FOE, ANN, 4);
    assert_int_equal(fighter(bout.run, ANN)->hp, 10);
    assert_int_equal(fighter(bout.run, BOB)->hp, 7);
}

static void dodge(StatusCall *call) {
    if (call->hook == HOOK_AIM) {
        call->hit->missed = true;
    }
}

TEST(nothing_comes_of_a_miss) {
    g_auto(Bout) bout = bout_new(SOLO ", basic: {inflicts: poison}" RAT ", statuses: b" START "}", dodge);
    act(bout.run, ORDER_ATTACK);
    assert_int_equal(fighter(bout.run, FOE)->hp, 20);
    assert_int_equal(times(bout.run, "miss"), 1);
}

static void rise_once(StatusCall *call) {
    if (call->hook == HOOK_FALL) {
        fighter_heal(call->asker.sim, call->holder, 3, NONE);
        fighter_remove(call->asker.sim, call->holder, call->status);
    }
}

TEST(healing_in_fall_prevents_it) {
    g_auto(Bout) bout = bout_new(A_AND_B START "}", rise_once);
    strike(&bout, FOE, ANN, 99);
    assert_string_equal(heard->str, "a:aim b:deal a:take a:fall a:healed a:lost b:dealt ");
    assert_int_equal(fighter(bout.run, ANN)->hp, 3);
    strike(&bout, FOE, ANN, 99);
    assert_int_equal(fighter(bout.run, ANN)->hp, 0);
}

static void reflect(StatusCall *call) {
    if (call->hook == HOOK_INFLICT) {
        call->refused = true;
        fighter_inflict(call->asker.sim, call->other, infliction_of(call->about, call->holder));
    }
}

TEST(inflict_can_refuse_and_reflect) {
    g_auto(Bout) bout = bout_new(SOLO ", statuses: a" RAT START "}", reflect);
    assert_false(fighter_inflict(&bout.sim, ANN, infliction_of(STATUS_POISON, FOE)));
    assert_int_equal(holding(bout.run, ANN, "poison")->stacks, 0);
    assert_int_equal(holding(bout.run, FOE, "poison")->stacks, 1);
}

static void hurt_again(StatusCall *call) {
    if (call->hook == HOOK_HURT) {
        fighter_hurt(call->asker.sim, call->holder, 1, (TagSet){0});
    }
}

TEST(hooks_that_set_each_other_off_stop_with_a_fault) {
    g_auto(Bout) bout = bout_new(A_AND_B START "}", hurt_again);
    fighter_hurt(&bout.sim, FOE, 1, (TagSet){0});
    assert_int_equal(fighter(bout.run, FOE)->hp, 20 - 1 - HOOK_DEPTH_MAX);
    assert_int_equal(bout.events->items[bout.events->count - 1].kind, EVENT_FAULT);
}

TEST(state_starts_afresh_with_each_gain_and_counts_in_the_digest) {
    g_auto(Bout) bout = bout_new(SOLO RAT START "}", NULL);
    const Game *game = bout.run->game;
    World *world = bout.run->world;
    int32_t a = status_find(game, "a");
    uint64_t without = world_digest(game, world);
    give_status(bout.run, FOE, "a", 0);
    uint64_t with = world_digest(game, world);
    Tally *tally = fighter_status_state(game, world, FOE, a);
    assert_int_equal(tally->count++, 7);
    assert_true(with != without && world_digest(game, world) != with);
    fighter_remove(&bout.sim, FOE, a);
    assert_true(world_digest(game, world) == without);
    give_status(bout.run, FOE, "a", 0);
    assert_true(world_digest(game, world) == with);
    assert_string_equal(heard->str, "a:gained a:lost a:gained ");
}

static void trade_places(StatusCall *call) {
    if (call->hook == HOOK_HURT && call->status == status_find(call->asker.game, "a")) {
        Fighter *fighters = call->asker.sim->world->battle.fighters;
        Fighter front = fighters[ANN];
        fighters[ANN] = fighters[BOB];
        fighters[BOB] = front;
    }
}

TEST(a_hit_follows_a_target_that_a_hook_moves) {
    g_auto(Bout) bout = bout_new(SOLO ", statuses: [a, b]}\n- {name: bob" RAT START "}", trade_places);
    give_status(bout.run, ANN, "sleep", 2);
    assert_int_equal(strike(&bout, FOE, ANN, 1).target, BOB);
    assert_string_equal(heard->str, "a:aim b:aim a:take b:take a:hurt b:hurt ");
    assert_int_equal(holding(bout.run, BOB, "sleep")->stacks, 0);
}

RUN_TESTS(cmocka_unit_test(a_battle_calls_its_occasions_in_order),
          cmocka_unit_test(a_last_hit_calls_fall_and_fell_before_dealt),
          cmocka_unit_test(hooks_run_by_order_then_as_declared_and_watchers_come_last),
          cmocka_unit_test(deal_comes_before_defence_and_take_after_weaknesses),
          cmocka_unit_test(questions_follow_amounts), cmocka_unit_test(aim_can_turn_a_hit_on_another),
          cmocka_unit_test(nothing_comes_of_a_miss), cmocka_unit_test(healing_in_fall_prevents_it),
          cmocka_unit_test(inflict_can_refuse_and_reflect),
          cmocka_unit_test(hooks_that_set_each_other_off_stop_with_a_fault),
          cmocka_unit_test(state_starts_afresh_with_each_gain_and_counts_in_the_digest),
          cmocka_unit_test(a_hit_follows_a_target_that_a_hook_moves))
