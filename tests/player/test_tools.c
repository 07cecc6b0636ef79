#include "base/random.h"
#include "platform/controls.h"
#include "session/practice.h"
#include "session/timers.h"
#include "stored/recordings/start.h"
#include "support/run.h"
#include "ui/reasons.h"

#include <glib/gstdio.h>
#include <string.h>

static const TfInput RIGHT = {.keyboard = TF_BIT(TF_RIGHT)};

static Inputs *parse(const char *text) {
    g_auto(Problems) problems = {0};
    Inputs *inputs = inputs_parse("inputs", text, strlen(text), &problems);
    assert_string_equal(problems_text(&problems), "");
    return inputs;
}

/* Of a straight replay, which must agree with every check. */
static uint64_t hash_after(const Game *game, const Inputs *inputs, uint32_t ticks) {
    g_autofree World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    InputCursor cursor = {0};
    Checker checker = {0};
    for (uint32_t tick = 1; tick <= ticks; tick++) {
        world_step(game, world, inputs_next(inputs, &cursor), events);
        assert_true(checker_tick(&checker, game, inputs, tick, world));
    }
    return world_hash(game, world);
}

static char *temporary_file(void) {
    char *path = NULL;
    g_close(g_file_open_tmp("trefoil-XXXXXX", &path, NULL), NULL);
    return path;
}

static Inputs *end_recording(Session *session, const char *path) {
    assert_true(session_end_recording(session, NULL));
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_remove(path);
    return parse(text);
}

static void run_frames(Tools *tools, Session *session, ToolKeys *keys, int frames) {
    for (int i = 0; i < frames; i++) {
        FramePlan plan = tools_plan(tools, session, keys, 1);
        if (plan.jumps) {
            session_seek(session, plan.to);
        }
        for (int tick = 0; tick < plan.ticks; tick++) {
            session_tick(session, RIGHT);
        }
    }
}

/* Returns the tick that it leads to. */
static uint32_t tap(Tools *tools, Session *session, Tool tool, int frames) {
    run_frames(tools, session, &(ToolKeys){.presses = {tool}, .press_count = 1}, frames);
    return session->tick;
}

/* It begins at the end of `opening`. */
static void scrub(const Game *game, const Inputs *opening, uint32_t seed) {
    g_autofree char *path = temporary_file();
    g_autoptr(Session) session = session_new(game, opening, 0);
    session_record(session, path);
    session_seek(session, opening->ticks);
    assert_true(in_battle(session->world) || session->world->visits > 1);
    g_autoptr(Inputs) kept = session_state(session);
    uint64_t kept_hash = world_hash(game, session->world);
    TfInput input = {0};
    for (int turn = 0; turn < 50; turn++) {
        int32_t move = random_int(&seed, 0, 5);
        if (move < 2) {
            for (int32_t ticks = random_int(&seed, 0, 300); ticks > 0; ticks--) {
                random_input(&seed, &input);
                session_tick(session, input);
            }
        } else if (move < 4) {
            session_seek(session, (uint32_t)random_int(&seed, 0, (int32_t)session->record->ticks));
            session->playing = move == 3;
        } else if (move == 4) {
            inputs_free(kept);
            kept = session_state(session);
            kept_hash = world_hash(game, session->world);
        } else {
            session_load_state(session, kept);
            assert_int_equal(world_hash(game, session->world), kept_hash);
        }
        assert_int_equal(world_hash(game, session->world), hash_after(game, session->record, session->tick));
        assert_int_equal(session->previous->tick, MAX(session->tick, 1) - 1);
    }
    g_autoptr(Inputs) recording = end_recording(session, path);
    assert_int_equal(recording->ticks, session->tick);
    assert_int_equal(hash_after(game, recording, recording->ticks), world_hash(game, session->world));
}

TEST(any_scrubbing_matches_a_straight_replay_and_leaves_a_recording_that_replays) {
    g_autofree Game *game = test_game("games/gallery");
    g_autoptr(Inputs) to_battle = parse("@room battle\n@battles fought\n600 right\n");
    g_autoptr(Inputs) through_door = parse("100 up\n1 jump\n100\n");
    for (uint32_t seed = 1; seed <= seeds(6); seed++) {
        scrub(game, seed % 2 ? to_battle : through_door, seed);
    }
}

TEST(ten_minutes_rewind_in_short_steps_from_a_bounded_number_of_copies) {
    g_autofree Game *game = test_room("");
    g_autoptr(Session) session = session_new(game, NULL, 1);
    uint64_t start = world_hash(game, session->world);
    while (session->tick < 600 * TICKS_PER_SECOND) {
        session_tick(session, (TfInput){0});
    }
    g_auto(Tools) tools = {0};
    ToolKeys keys = {.down[TOOL_REWIND] = 1};
    run_frames(&tools, session, &keys, 30);
    assert_int_equal(session->tick, 600 * TICKS_PER_SECOND - 30);
    for (int frame = 0; frame < 15 * TICKS_PER_SECOND; frame++) {
        run_frames(&tools, session, &keys, 1);
        uint32_t next = MAX(session->tick, 64) - 64;
        assert_in_range(next - keyframes_find(&session->keyframes, next)->tick, 0, 1500);
        assert_in_range(session->keyframes.count, 1, KEYFRAMES_MAX);
    }
    assert_int_equal(world_hash(game, session->world), start);
}

TEST(large_worlds_keep_to_the_same_memory) {
    Keyframes keyframes = {.size = KEYFRAME_BYTES / 5};
    g_autofree World *world = g_malloc0(keyframes.size);
    for (uint32_t tick = 0; tick < 8 * KEYFRAME_TICKS; tick++) {
        world->tick = tick;
        keyframes_offer(&keyframes, tick, world, tick);
    }
    assert_int_equal(keyframes.count, 5);
    assert_int_equal(keyframes_find(&keyframes, 0)->world->tick, 0);
    assert_int_equal(keyframes_find(&keyframes, UINT32_MAX)->world->tick, 7 * KEYFRAME_TICKS);
    keyframes_drop(&keyframes, 0);
}

TEST(each_key_moves_time_as_the_help_says) {
    g_autofree Game *game = test_room("");
    g_autoptr(Inputs) inputs = parse("1000 left\n");
    g_autoptr(Session) session = session_new(game, inputs, 0);
    g_auto(Tools) tools = {0};
    assert_int_equal(tap(&tools, session, TOOL_SLOW, 20), 10);
    assert_int_equal(tap(&tools, session, TOOL_SLOW, 20), 15);
    assert_int_equal(tap(&tools, session, TOOL_SLOW, 40), 20);
    assert_int_equal(tap(&tools, session, TOOL_SLOW, 10), 30);
    run_frames(&tools, session, &(ToolKeys){.down[TOOL_FAST] = 1}, 5);
    assert_int_equal(tap(&tools, session, TOOL_FREEZE, 10), 50);
    assert_int_equal(tap(&tools, session, TOOL_LOAD, 10), 50);
    assert_int_equal(tap(&tools, session, TOOL_ADVANCE, 10), 51);
    assert_int_equal(tap(&tools, session, TOOL_RETREAT, 10), 50);
    assert_int_equal(tap(&tools, session, TOOL_END, 10), 1000);
    assert_int_equal(tap(&tools, session, TOOL_EARLIER, 10), 700);
    assert_int_equal(tap(&tools, session, TOOL_SAVE, 10), 700);
    assert_int_equal(tap(&tools, session, TOOL_START, 10), 0);
    assert_int_equal(tap(&tools, session, TOOL_LATER, 10), 300);
    tap(&tools, session, TOOL_TAKE_OVER, 1);
    assert_int_equal(tap(&tools, session, TOOL_FREEZE, 10), 310);
    assert_true(tf_held(session->world, TF_RIGHT));
    assert_int_equal(session->record->ticks, 310);
    assert_int_equal(tap(&tools, session, TOOL_HELP, 10), 310);
    assert_int_equal(tap(&tools, session, TOOL_LOAD, 1), 700);
    assert_int_equal(world_hash(game, session->world), hash_after(game, inputs, 700));
}

TEST(a_playback_that_differs_stops_at_the_check_unless_it_is_forced_or_taken_over) {
    g_autofree Game *game = test_room("");
    g_autofree Game *changed = test_room("spawn: [1, 0, 0]\n");
    g_autofree char *path = temporary_file();
    g_autoptr(Session) first = session_new(game, NULL, 1);
    session_record(first, path);
    while (first->tick < 200) {
        session_tick(first, RIGHT);
    }
    g_autoptr(Inputs) recording = end_recording(first, path);
    g_autoptr(Session) replay = session_new(changed, recording, 0);
    session_seek(replay, 200);
    assert_true(session_stopped(replay));
    assert_int_equal(replay->tick, replay->checker.differs);
    replay->force = true;
    session_seek(replay, 200);
    assert_int_equal(replay->tick, 200);

    g_autoptr(Session) taken = session_new(game, recording, 0);
    taken->playing = false;
    while (taken->tick < 200) {
        session_tick(taken, (TfInput){0});
    }
    assert_int_equal(taken->checker.differs, 0);
}

TEST(only_a_live_tick_saves_and_never_for_a_request_that_was_undone) {
    g_autofree Game *game = test_room("on_enter: [{wait: 10}, {save: true}, {wait: 20}]\n");
    g_autoptr(Session) session = session_new(game, NULL, 1);
    while (session->tick < 20) {
        session_tick(session, RIGHT);
    }
    assert_int_not_equal(session->save_asked, 0);
    session_seek(session, 2);
    session_tick(session, RIGHT);
    assert_int_equal(session->save_asked, 0);
    while (session_save(session, NULL) == SAVE_NOT_DUE) {
        session_tick(session, RIGHT);
        assert_in_range(session->tick, 0, 60);
    }
    session->saved = session->tick;
    session->continues = session->playing = true;
    for (session_seek(session, 0); session_playing_back(session);) {
        session_tick(session, RIGHT);
        assert_int_equal(session_save(session, NULL), SAVE_NOT_DUE);
    }
    assert_true(session->continues);
    session_seek(session, 5);
    session->playing = false;
    session_tick(session, RIGHT);
    assert_false(session->continues);
}

TEST(no_button_is_pressed_or_stuck_after_a_jump) {
    Controls controls = {0};
    static const TfKey HELD[] = {TF_JUMP, TF_ABILITY, TF_LEFT, TF_HUD};
    for (size_t i = 0; i < COUNT(HELD); i++) {
        controls_button(&controls, TF_KEYBOARD, HELD[i], true);
    }
    controls_button(&controls, TF_KEYBOARD, TF_HUD, false);
    controls_rejoin(&controls, &(TfInput){.keyboard = TF_BIT(TF_ABILITY) | TF_BIT(TF_UP)});
    assert_int_equal(controls_take(&controls).keyboard, TF_BIT(TF_ABILITY) | TF_BIT(TF_LEFT));
    controls_button(&controls, TF_KEYBOARD, TF_JUMP, false);
    assert_false(controls_take(&controls).keyboard & TF_BIT(TF_JUMP));
    controls_button(&controls, TF_KEYBOARD, TF_JUMP, true);
    assert_true(controls_take(&controls).keyboard & TF_BIT(TF_JUMP));
}

TEST(running_timers_are_listed_by_name) {
    g_autoptr(Run) run = play("", "10\n1 jump\n");
    g_auto(GStrv) lines = timers_running(run->game, run->world);
    g_autofree char *want = g_strdup_printf("player.jump_cooldown %d", run->world->player.jump_cooldown);
    g_autofree char *all = g_strjoinv("\n", lines);
    assert_contains(all, want);
    assert_null(strstr(all, "switch_cooldown"));
}

TEST(a_game_has_the_tools_unless_it_turns_them_off) {
    g_autofree Game *with = test_room("");
    g_autofree Game *without = test_room("tools: false\n");
    assert_true(with->tools);
    assert_false(without->tools);
}

/* Returns how many reasons the file gives. */
static int check_reasons(const char *path) {
    g_autoptr(GRegex) pattern = g_regex_new(
        "(?|OBSTACLE\\((?!name)(\\w+),|(?:return|[?:]|\\w\\] =|why =|first =) \"([a-z_]+)\"(?=[;}\\s]))", 0, 0, NULL);
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_autoptr(GMatchInfo) match = NULL;
    int count = 0;
    for (g_regex_match(pattern, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *why = g_match_info_fetch(match, 1);
        assert_string_not_equal(reason_text(why), why);
        count++;
    }
    return count;
}

TEST(every_reason_in_the_source_has_a_sentence) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(SOURCE_DIR "/src/sim"));
    int count = 0;
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GDir) folder = g_dir_open(paths->pdata[i], 0, NULL);
        for (const char *name = folder ? g_dir_read_name(folder) : NULL; name; name = g_dir_read_name(folder)) {
            g_ptr_array_add(paths, g_build_filename(paths->pdata[i], name, NULL));
        }
        /* The probe's words are for the solver's reports. */
        if (!folder && !g_str_has_suffix(paths->pdata[i], "/probe.c")) {
            count += check_reasons(paths->pdata[i]);
        }
    }
    for (int32_t i = 0; ability_type(NULL, i); i++) {
        const AbilityEffect *effect = &ability_type(NULL, i)->effect;
        if (effect->blocks) {
            assert_string_not_equal(reason_text(effect->name), effect->name);
        }
    }
    assert_true(count >= 50);
}

RUN_TESTS(cmocka_unit_test(any_scrubbing_matches_a_straight_replay_and_leaves_a_recording_that_replays),
          cmocka_unit_test(ten_minutes_rewind_in_short_steps_from_a_bounded_number_of_copies),
          cmocka_unit_test(large_worlds_keep_to_the_same_memory),
          cmocka_unit_test(each_key_moves_time_as_the_help_says),
          cmocka_unit_test(a_playback_that_differs_stops_at_the_check_unless_it_is_forced_or_taken_over),
          cmocka_unit_test(only_a_live_tick_saves_and_never_for_a_request_that_was_undone),
          cmocka_unit_test(no_button_is_pressed_or_stuck_after_a_jump),
          cmocka_unit_test(running_timers_are_listed_by_name),
          cmocka_unit_test(a_game_has_the_tools_unless_it_turns_them_off),
          cmocka_unit_test(every_reason_in_the_source_has_a_sentence))
