/* Moves with code, which begin their own beats. */
#include "fighting.h"

#include "sim/battle/hit.h"
#include "sim/extensions.h"
#include "sim/script/steps.h"

#include <glib/gstdio.h>

typedef enum Routine { COMBO, RELAY, ECHO, STALL, QUIT } Routine;

static void land(Sim *sim, int32_t amount) {
    BattleHit hit = beat_hit(sim, sim->world->battle.target);
    hit.amount = amount;
    hit_land(sim, &hit);
    beat_follow_through(sim);
}

/* It leaps in, hits for 3, and leaves the retreat to the battle. */
static int32_t combo(Sim *sim, int32_t stage) {
    const Battle *battle = &sim->world->battle;
    if (stage == 0) {
        beat_approach(sim, battle->actor, battle->target, (BeatOptions){.leaps = true, .ticks = 10});
    } else if (stage == 1) {
        beat_strike(sim, battle->actor, 1U << (uint32_t)battle->target, (BeatOptions){.ticks = 40, .clip = "kick"});
    } else if (stage == 2) {
        land(sim, 3);
    }
    return stage < 3 ? STEP_WAIT : STEP_DONE;
}

static int32_t use(Sim *sim, Thread *thread, const char *name) {
    const Battle *battle = &sim->world->battle;
    const char *why = battle_use(sim, battle->actor, game_move(sim->game, move_named(sim->game, name)), battle->target);
    return why ? step_fault(sim, thread, why) : STEP_WAIT;
}

static int32_t run_routine(const MoveType *type, Sim *sim, Thread *thread) {
    if (beat_running(sim->world)) {
        return STEP_WAIT;
    }
    int32_t stage = thread->deadline++;
    assert_true(sim->world->battle.beat.landed || beat_may_begin(sim->world, thread_index(sim, thread)));
    switch ((Routine)type->row) {
    case COMBO:
        return combo(sim, stage);
    case RELAY:
        return stage < 2 ? use(sim, thread, stage ? "combo" : "jab") : STEP_DONE;
    case ECHO:
        return stage ? STEP_DONE : use(sim, thread, "echo");
    case QUIT:
        return stage < 2 ? combo(sim, stage) : STEP_DONE;
    default:
        return STEP_WAIT;
    }
}

static int32_t only_in_turn_2(const MoveType *type, MoveHook hook, const Game *game, const World *world, Sim *sim,
                              int32_t user, int32_t value) {
    (void)type, (void)hook, (void)game, (void)sim, (void)user;
    return value && world->battle.turn == 2;
}

#define CODE(word, routine) \
    &(const MoveType) { \
        .name = (word), .row = (routine), .hooks = 1U << MOVE_RUN, .run = run_routine \
    }

static const void *const MOVES[] = {
    CODE("combo", COMBO),
    CODE("relay", RELAY),
    CODE("echo", ECHO),
    CODE("stall", STALL),
    CODE("quit", QUIT),
    &(const MoveType){.name = "late", .keys = "{damage: 5}", .hooks = 1U << MOVE_WHEN, .ask = only_in_turn_2}};
static const Extensions EXTENSIONS = {.types[EXTENSION_MOVE] = MOVES, .counts[EXTENSION_MOVE] = COUNT(MOVES)};

/* Ann has just waited, and the rat has this move. */
static Run *against(const char *move) {
    g_autofree char *folder = g_dir_make_tmp("beats-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "room.yaml", NULL);
    g_autofree char *yaml =
        g_strdup_printf("format: 1\nspawn: [0, 0, 0]\nsolids: [" FLOOR "]\n"
                        "moves: [{name: jab, damage: 1, steps: [{berries: 2}]}]\n" SOLO RAT ", moves: [%s]" START "}",
                        move);
    assert_true(g_file_set_contents(path, yaml, -1, NULL));
    g_auto(Problems) problems = {0};
    Game *game = game_load_extended(path, &EXTENSIONS, &problems);
    g_remove(path);
    g_remove(folder);
    assert_non_null(game);
    Run *run = run_new(game, 0);
    settle(run);
    pick(run, ORDER_WAIT);
    return run;
}

TEST(code_begins_beats_and_the_retreat_is_implied) {
    g_autoptr(Run) run = against("combo");
    reach(run, PHASE_STRIKE);
    assert_int_equal(battle_of(run)->stands[FOE], STAND_BESIDE + ANN);
    assert_string_equal(beat_clip(run->game, run->world), "kick");
    reach(run, PHASE_RETURN);
    settle(run);
    assert_int_equal(fighter(run, ANN)->hp, 7);
    assert_int_equal(battle_of(run)->stands[FOE], STAND_HOME);
}

TEST(its_strike_has_the_usual_block_windows) {
    static const int CASES[][2] = {{0, 9}, {3, 9}, {4, 8}, {18, 8}, {19, 7}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Run) run = against("combo");
        reach(run, PHASE_STRIKE);
        while (battle_of(run)->ticks < 39 - CASES[i][0]) {
            tick(run, 0);
        }
        tick(run, TF_BIT(TF_JUMP));
        settle(run);
        assert_int_equal(fighter(run, ANN)->hp, CASES[i][1]);
    }
}

TEST(code_uses_other_moves_with_their_steps) {
    g_autoptr(Run) run = against("relay");
    settle(run);
    assert_int_equal(fighter(run, ANN)->hp, 6);
    assert_int_equal(world_variable(run->game, run->world, VARIABLE_BERRIES), 2);
    assert_int_equal(battle_of(run)->turn, 2);
    assert_int_equal(times(run, "fault"), 0);
}

TEST(code_decides_when_and_can_be_delayed) {
    g_autoptr(Run) run = against("late, {move: combo, delay: 2, when: turn() == 1}");
    static const int HEALTH[] = {10, 5, 2};
    settle(run);
    for (size_t i = 0; i < COUNT(HEALTH); i++) {
        assert_int_equal(fighter(run, ANN)->hp, HEALTH[i]);
        act(run, ORDER_WAIT);
    }
}

TEST(code_that_misbehaves_still_ends) {
    static const char *const MOVE_NAMES[] = {"echo", "stall", "quit"};
    for (size_t i = 0; i < COUNT(MOVE_NAMES); i++) {
        g_autoptr(Run) run = against(MOVE_NAMES[i]);
        for (int left = MOVE_TICKS + 500; battle_of(run)->phase != PHASE_MENU; left--) {
            assert_true(left > 0);
            tick(run, 0);
        }
        assert_int_equal(times(run, "fault"), i < 2);
        assert_int_equal(run->world->script.running, 1);
    }
}

RUN_TESTS(cmocka_unit_test(code_begins_beats_and_the_retreat_is_implied),
          cmocka_unit_test(its_strike_has_the_usual_block_windows),
          cmocka_unit_test(code_uses_other_moves_with_their_steps),
          cmocka_unit_test(code_decides_when_and_can_be_delayed), cmocka_unit_test(code_that_misbehaves_still_ends))
