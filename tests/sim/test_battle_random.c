#include "base/random.h"
#include "support/run.h"

#define BRAWL "tests/sim/battles/brawl.yaml"

enum { PATIENCE = 200000 }; /* ticks for one battle, retries included */

static TfInput mash(uint32_t *random, const World *world) {
    static const int32_t ONE_IN[TF_KEY_COUNT] = {30, 8, 20, 20, 4, 30, 20, 20, 500, 100};
    TfInput input = {.keyboard = world->paused && !world->input.held ? TF_BIT(TF_PAUSE) : 0};
    for (TfKey key = TF_UP; key < TF_KEY_COUNT && !world->paused; key++) {
        input.keyboard |= random_int(random, 1, ONE_IN[key]) == 1 ? TF_BIT(key) : 0;
    }
    return input;
}

TEST(a_thousand_battles_of_random_input_all_end_with_their_invariants_held) {
    g_autofree Game *game = test_game(BRAWL);
    g_autofree Events *events = events_new(game);
    uint32_t battles = 0;
    uint32_t phases = 0;
    uint32_t results = 0;
    for (uint32_t seed = 0; battles < seeds(1000); seed++) {
        g_autofree World *world = world_new(game, seed);
        uint32_t random = seed;
        int ticks = 0;
        do {
            bool fighting = in_battle(world);
            TfInput input = mash(&random, world);
            world_step(game, world, &input, events);
            if (events->count) {
                check_battle(game, world);
            }
            phases |= 1U << (uint32_t)world->battle.phase;
            results |= 1U << (uint32_t)world->battle.result;
            assert_true(++ticks < PATIENCE);
            if (fighting && !in_battle(world)) {
                check_invariants(game, world);
                battles++;
                ticks = 0;
            }
        } while (world->script.running);
        assert_false(in_battle(world));
    }
    /* This game has neither a bench nor scripts. */
    phases |= 1U << (unsigned)PHASE_BENCH | 1U << (unsigned)PHASE_MOVE;
    assert_int_equal(phases, (2U << (unsigned)PHASE_OUTRO) - 1);
    assert_int_equal(results, (2U << (unsigned)RESULT_FLED) - 1);
}

TEST(a_snapshot_from_the_middle_of_a_battle_plays_out_the_same) {
    g_autoptr(Run) run = run_new(test_game(BRAWL), 1);
    static TfInput inputs[4000];
    uint32_t random = 1;
    for (size_t i = 0; i < COUNT(inputs); i++) {
        inputs[i] = mash(&random, run->world);
        run_tick(run, &inputs[i]);
        check_invariants(run->game, run->world);
    }
    assert_true(count_ticks(ticks_in(run, "battle")) > 1000);
    g_autofree Events *events = events_new(run->game);
    for (int from = 0; from < run_length(run); from += 97) {
        g_autofree World *world = world_copy(run->game, world_at(run, from));
        for (int i = from; i < run_length(run); i++) {
            world_step(run->game, world, &inputs[i], events);
        }
        assert_memory_equal(world, run->world, run->game->layout.size);
    }
}

RUN_TESTS(cmocka_unit_test(a_thousand_battles_of_random_input_all_end_with_their_invariants_held),
          cmocka_unit_test(a_snapshot_from_the_middle_of_a_battle_plays_out_the_same))
