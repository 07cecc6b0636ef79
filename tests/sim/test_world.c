#include "sim/objects/appearance.h"
#include "sim/script/steps.h"
#include "support/run.h"

#include <string.h>

#define FIRST_ROOM "games/first_room/room.yaml"

/* A field that nothing describes would be lost by saves, digests and the solver. */
static void check_described(const Record *record, const char *name) {
    char described[sizeof(World) + 1] = {0};
    assert_true(record->size < sizeof described);
    EACH_FIELD (field, record) {
        assert_int_equal(field->size % field_value_size(field), 0);
        assert_null(memchr(described + field->offset, 1, field->size));
        memset(described + field->offset, 1, field->size);
        if (field->record) {
            check_described(field->record, field->name);
        }
    }
    if (strlen(described) != record->size) {
        fail_msg("byte %zu of %s has no field", strlen(described), name);
    }
}

TEST(every_byte_of_the_world_has_a_named_field) {
    g_autofree Game *game = test_room("");
    check_described(&WORLD_RECORD, "world");
    check_described(&OBJECT_RECORD, "object");
    check_described(&APPEARANCE_RECORD, "appearance");
    for (int32_t i = 0; object_type(game, i); i++) {
        check_described(&object_type(game, i)->state, object_type(game, i)->name);
    }
    for (int32_t i = 0; ability_type(game, i); i++) {
        check_described(&ability_type(game, i)->effect.state, ability_type(game, i)->name);
    }
    for (int32_t i = 0; command_type(game, i); i++) {
        check_described(&command_type(game, i)->state, command_type(game, i)->name);
        assert_true(command_type(game, i)->state.size <= COMMAND_WORDS * sizeof(uint32_t));
    }
}

TEST(the_first_rooms_solution_uses_everything_and_reaches_the_goal) {
    g_autoptr(Run) run = play_files(FIRST_ROOM, "games/first_room/solution.inputs");
    const char *events[] = {"thud:rock",    "on:rock_plate", "struck:cube", "on:cube_plate",
                            "interact:ant", "success",       "open:gate",   "goal"};
    for (size_t i = 0; i < COUNT(events); i++) {
        if (!first_tick(ticks_of(run, events[i]))) {
            fail_msg("no %s", events[i]);
        }
    }
}

TEST(the_first_rooms_sign_puts_the_rock_back) {
    g_autoptr(Run) run = play_files(FIRST_ROOM, "games/first_room/solution.inputs");
    assert_true(object_pos(run, LAST, "rock").x > -6);
    run->world->player.body.pos = vec3(-14.5F, 0, 1.2F);
    play_on(run, "60\n1 jump\n120\n1 jump\n60\n1 down\n20\n1 jump\n60");
    assert_at(object_pos(run, LAST, "rock"), -9, 0, 3, 0.01);
    assert_at(object_pos(run, LAST, "cube"), 2, 0, -2.5, 0.01);
}

TEST(random_play_keeps_the_invariants_and_repeats_from_any_snapshot) {
    g_autofree Game *game = test_game(FIRST_ROOM);
    g_autofree Game *untouched = g_memdup2(game, game->size);
    g_autofree Events *events = events_new(game);
    for (uint32_t seed = 0; seed < 8; seed++) {
        g_autofree World *world = world_new(game, seed);
        TfInput input = {0};
        uint32_t random = seed;
        for (int tick = 0; tick < 5000; tick++) {
            g_autofree World *copy = world_copy(game, world);
            random_input(&random, &input);
            world_step(game, world, &input, events);
            world_step(untouched, copy, &input, events);
            assert_int_equal(world_hash(game, world), world_hash(game, copy));
            check_invariants(game, world);
        }
    }
    assert_memory_equal(game, untouched, game->size);
}

TEST(a_worlds_size_follows_its_room) {
    g_autofree Game *empty = test_room("");
    g_autofree Game *first = test_game(FIRST_ROOM);
    assert_in_range(empty->layout.size, sizeof(World), sizeof(World) + 256);
    assert_in_range(sizeof(World), 1, 4096);
    assert_in_range(first->layout.size, empty->layout.size + 1, empty->layout.size + 1024);
}

TEST(directions_agree_with_the_c_library_and_are_exact_at_right_angles) {
    for (int degrees = -720; degrees <= 720; degrees++) {
        double angle = degrees * G_PI / 180;
        assert_at(yaw_direction((float)degrees), sin(angle), 0, cos(angle), degrees % 90 ? 2e-7 : 1e-15);
    }
}

RUN_TESTS(cmocka_unit_test(every_byte_of_the_world_has_a_named_field),
          cmocka_unit_test(the_first_rooms_solution_uses_everything_and_reaches_the_goal),
          cmocka_unit_test(the_first_rooms_sign_puts_the_rock_back),
          cmocka_unit_test(random_play_keeps_the_invariants_and_repeats_from_any_snapshot),
          cmocka_unit_test(a_worlds_size_follows_its_room),
          cmocka_unit_test(directions_agree_with_the_c_library_and_are_exact_at_right_angles))
