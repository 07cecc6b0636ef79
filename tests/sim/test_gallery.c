#include "support/abilities.h"
#include "support/run.h"

#define GALLERY "games/gallery"

static void note_used(const Run *run, uint64_t *states, uint64_t *types) {
    for (int tick = 1; tick <= run_length(run); tick++) {
        const World *world = world_at(run, tick);
        *states |= leader_is(world, IS_OWN_ABILITY) ? 0 : state_bit(world->player.state);
    }
    for (int32_t i = 0; i < (int32_t)world_room(run->game, world_at(run, 1))->objects.count; i++) {
        *types |= 1ULL << (unsigned)object_def(run->game, world_at(run, 1), i)->type;
    }
}

TEST(every_room_is_solved_and_together_they_show_every_state_and_type) {
    g_autofree Game *game = test_game(GALLERY);
    uint64_t states = 0;
    uint64_t types = 0;
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        const char *name = game_text(game, game_room(game, room)->name);
        g_autofree char *solution = g_strdup_printf(GALLERY "/solutions/%s.inputs", name);
        g_autoptr(Run) run = play_files(GALLERY, solution);
        assert_int_equal(world_at(run, 1)->room, room);
        note_used(run, &states, &types);
        if (!first_tick(ticks_of(run, room == game->start ? "door:berry" : "goal"))) {
            fail_msg("%s is not solved", name);
        }
        play_on(run, "200\n");
        assert_int_equal(run->world->room == game->start, room != game->start);
    }
    assert_int_equal(states, every_state());
    for (int32_t type = 0; object_type(game, type); type++) {
        if (!(types >> (unsigned)type & 1U)) {
            fail_msg("no room has a %s", object_type(game, type)->name);
        }
    }
}

TEST(random_play_in_every_room_keeps_the_invariants) {
    g_autofree Game *game = test_game(GALLERY);
    g_autofree Events *events = events_new(game);
    for (uint32_t seed = 0; seed < (uint32_t)seeds(1) * game->rooms.count; seed++) {
        g_autofree World *world = world_new(game, seed);
        Sim sim = sim_begin(game, world, &(TfInput){0}, NULL);
        int32_t room = (int32_t)(seed % game->rooms.count);
        room_enter(&sim, room, game_room(game, room)->spawn);
        script_clear(&world->script);
        TfInput input = {0};
        uint32_t random = seed;
        for (int tick = 0; tick < 2000; tick++) {
            random_input(&random, &input);
            world_step(game, world, &input, events);
            check_invariants(game, world);
        }
    }
}

RUN_TESTS(cmocka_unit_test(every_room_is_solved_and_together_they_show_every_state_and_type),
          cmocka_unit_test(random_play_in_every_room_keeps_the_invariants))
