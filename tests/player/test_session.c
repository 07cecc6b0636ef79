#include "platform/pacer.h"
#include "session/session.h"
#include "support/run.h"
#include "ui/sounds.h"

#include <string.h>

static const char INPUTS[] = "@seed 7\n@analog low\n30 right up\n1 jump\n49 stick=0.3,-1\n1 switch\n39 left\n";

static Game *game;
static Inputs *inputs;

static int load(G_GNUC_UNUSED void **state) {
    g_auto(Problems) problems = {0};
    game = test_room("");
    inputs = inputs_parse("inputs", INPUTS, strlen(INPUTS), &problems);
    return (int)problems.count;
}

static int unload(G_GNUC_UNUSED void **state) {
    g_free(game);
    inputs_free(inputs);
    return 0;
}

TEST(the_same_inputs_give_the_same_hashes_at_any_frame_rate) {
    uint64_t hashes[2 * TICKS_PER_SECOND + 1] = {0};
    g_autofree World *world = world_new(game, inputs->seed);
    g_autofree Events *events = events_new(game);
    InputCursor cursor = {0};
    hashes[0] = world_hash(game, world);
    for (uint32_t tick = 1; tick <= inputs->ticks; tick++) {
        world_step(game, world, inputs_next(inputs, &cursor), events);
        hashes[tick] = world_hash(game, world);
    }
    static const int64_t RATES[] = {30, 60, 144, 240};
    for (size_t i = 0; i < COUNT(RATES); i++) {
        g_autoptr(Session) session = session_new(game, inputs, 0);
        Pacer pacer = pacer_start(0);
        for (int64_t frame = 0; frame <= RATES[i]; frame++) {
            for (int due = pacer_advance(&pacer, frame * G_USEC_PER_SEC / RATES[i]); due > 0; due--) {
                session_tick(session, (TfInput){.keyboard = TF_BIT(TF_DOWN), .suspend = 1});
                assert_int_equal(world_hash(game, session->world), hashes[session->world->tick]);
                assert_int_equal(world_hash(game, session->previous), hashes[session->world->tick - 1]);
            }
        }
        assert_int_equal(session->world->tick, 1 + TICKS_PER_SECOND);
    }
}

TEST(the_drawn_moment_moves_evenly_between_ticks) {
    Pacer pacer = pacer_start(0);
    int ticks = 0;
    for (int64_t frame = 0; frame < 1000; frame++) {
        ticks += pacer_advance(&pacer, frame * G_USEC_PER_SEC / 144);
        assert_float_equal((float)ticks - 1 + pacer_blend(&pacer), (float)frame * 60 / 144, 0.001F);
    }
}

TEST(a_stall_is_not_followed_by_a_burst) {
    Pacer pacer = pacer_start(0);
    pacer_advance(&pacer, 0);
    assert_int_equal(pacer_advance(&pacer, 2000000), 1);
    assert_int_equal(pacer_advance(&pacer, 2016667), 1);
    assert_int_equal(pacer_advance(&pacer, 2216667), PACER_MOST_TICKS);
    assert_int_equal(pacer_advance(&pacer, 2233334), 1);
}

TEST(the_player_takes_over_after_playback_and_the_record_holds_both) {
    g_autoptr(Session) session = session_new(game, inputs, 99);
    while (session_playing_back(session)) {
        session_tick(session, (TfInput){0});
    }
    assert_int_equal(session->world->tick, inputs->ticks);
    session_tick(session, (TfInput){.pad = TF_BIT(TF_JUMP) | TF_BIT(TF_UNBOUND), .stick_x = 0.33F});
    assert_true(tf_pressed(session->world, TF_JUMP));
    session_tick(session, (TfInput){.suspend = 1});

    g_auto(Problems) problems = {0};
    g_autofree char *text = inputs_format(session->record);
    g_autoptr(Inputs) record = inputs_parse("record", text, strlen(text), &problems);
    assert_string_equal(problems_text(&problems), "");
    g_autoptr(Session) replay = session_new(game, record, 0);
    while (session_playing_back(replay)) {
        session_tick(replay, (TfInput){0});
    }
    assert_int_equal(replay->settings.analog, TF_ANALOG_LOW);
    assert_int_equal(world_hash(game, replay->world), world_hash(game, session->world));
}

TEST(a_sound_plays_once_a_frame_and_blips_keep_50_ms_apart) {
    Sounds sounds = {0};
    sounds_add(&sounds, "thud");
    sounds_add(&sounds, "thud");
    assert_string_equal(sounds_take(&sounds, 0).name, "thud");
    assert_null(sounds_take(&sounds, 0).name);
    for (int64_t now = 0; now < 200000; now += 10000) {
        sounds_add(&sounds, "blip");
        assert_int_equal(sounds_take(&sounds, now).name != NULL, now % 50000 == 0);
    }
}

TEST(events_and_steps_make_sounds) {
    g_autoptr(Session) session = session_new(game, inputs, 0);
    g_autoptr(GString) heard = g_string_new("");
    Sounds sounds = {0};
    for (int tick = 0; tick < 35; tick++) {
        session_tick(session, (TfInput){0});
        sounds_tick(&sounds, game, session->world, session->events);
        for (const char *name = sounds_take(&sounds, 0).name; name; name = sounds_take(&sounds, 0).name) {
            g_string_append_printf(heard, "%s ", name);
        }
    }
    assert_string_equal(heard->str, "footstep footstep jump ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_inputs_give_the_same_hashes_at_any_frame_rate),
        cmocka_unit_test(the_drawn_moment_moves_evenly_between_ticks),
        cmocka_unit_test(a_stall_is_not_followed_by_a_burst),
        cmocka_unit_test(the_player_takes_over_after_playback_and_the_record_holds_both),
        cmocka_unit_test(a_sound_plays_once_a_frame_and_blips_keep_50_ms_apart),
        cmocka_unit_test(events_and_steps_make_sounds),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
