/* Hurrying through text, and leaving the ending card, with real keys. */
#include "window.h"

#include "player/app_parts.h"
#include "ui/mash_guard.h"
#include "ui/steer_guard.h"

#include <glib/gstdio.h>

#define GOODS "items: [{name: tart, price: 2}]\nenemies: [{name: rat}]\n"

static void wait_ticks(uint32_t ticks) {
    uint32_t until = app->ticks + ticks;
    PLAY_UNTIL(app->ticks >= until);
}

/* It counts ticks, so a slow machine taps no slower. */
static void tap(const char *key, int count) {
    g_autofree char *command = g_strconcat("xdotool key ", key, NULL);
    for (int i = 0; i < count; i++) {
        execute(command);
        wait_ticks(8);
    }
}

static int32_t berries(void) {
    return world_variable(game, session->world, VARIABLE_BERRIES);
}

static bool asks(void) {
    return menu_waiting(game, session->world) || session->world->battle.phase == PHASE_MENU;
}

TEST(mashing_through_text_picks_nothing_until_the_player_stops_or_steers) {
    static const char *const MENUS[] = {
        "{shop: [{item: tart}]}",
        "{inn: 2, prompt: Will you stay the night?}",
        "{choose: [{option: Pay, then: [{berries: -2}]}]}",
        "{battle: [rat]}",
    };
    for (size_t i = 0; i < COUNT(MENUS); i++) {
        g_autofree char *room = g_strdup_printf(GOODS "on_enter: [{berries: 9}, Tarts for sale!, %s]", MENUS[i]);
        open_room(room);
        while (!asks()) {
            tap(KEY_C, 1);
        }
        int before = presses(TF_KEYBOARD, TF_JUMP);
        tap(KEY_C, 6);
        assert_true(asks());
        assert_int_equal(berries(), 9);
        assert_int_equal(presses(TF_KEYBOARD, TF_JUMP), before);
        if (i == 2) {
            tap("Left", 1);
        } else {
            wait_ticks(QUIET_TICKS);
        }
        tap(KEY_C, 2);
        assert_true(in_battle(session->world) ? !asks() : berries() == 7);
        close_room(NULL);
    }
}

static int cursor_moves(int ticks) {
    int moves = 0;
    for (int i = 0; i < ticks; i++) {
        app_tick(app);
        for (uint32_t event = 0; event < session->events->count; event++) {
            moves += session->events->items[event].kind == EVENT_CURSOR;
        }
    }
    return moves;
}

TEST(a_direction_held_from_before_a_menu_moves_no_cursor_until_it_is_let_go) {
    static const char *const MENUS[][2] = {
        {"{battle: [rat]}", "Right"},
        {"{shop: [{item: tart}]}", "Down"},
        {"{choose: [{option: A}, {option: B}]}", "Down"},
    };
    for (size_t i = 0; i < COUNT(MENUS); i++) {
        g_autofree char *room = g_strdup_printf(GOODS "on_enter: [{wait: 300}, %s]", MENUS[i][0]);
        g_autofree char *down = g_strconcat("xdotool keydown ", MENUS[i][1], NULL);
        g_autofree char *up = g_strconcat("xdotool keyup ", MENUS[i][1], NULL);
        open_room(room);
        execute(down);
        PLAY_UNTIL(session->world->input.held);
        assert_false(asks());
        assert_int_equal(cursor_moves(600), 0);
        assert_true(asks());
        execute(up);
        wait_ticks(8);
        execute(down);
        PLAY_UNTIL(session->world->input.held);
        assert_true(cursor_moves(120) > 1);
        execute(up);
        close_room(NULL);
    }
}

TEST(a_stick_held_through_a_pause_rests_in_the_menu_and_walks_on_after_it) {
    open_room("");
    World *world = session->world;
    SteerGuard guard = {0};
    for (int step = 0; step < 3; step++) {
        world->paused = step == 1;
        TfInput input = {.stick_x = 1, .stick_y = step ? -1.0F : 0};
        steer_guard_filter(&guard, game, world, &input);
        assert_true(input.stick_x == (world->paused ? 0.0F : 1.0F) && input.stick_y == (step ? -1.0F : 0));
    }
}

static void open_playing(Game *played, const Inputs *inputs, const char *path) {
    game = played;
    session = session_new(game, inputs, 0);
    app = app_new(session, path, (PlatformOptions){.title = "game", .size = {160, 90}}, NULL);
    assert_non_null(app);
    execute("xdotool search --sync --name ^game$ windowfocus --sync");
    PLAY_UNTIL(focused_on("game"));
}

static Inputs *parse(const char *text) {
    g_auto(Problems) problems = {0};
    return inputs_parse("inputs", text, strlen(text), &problems);
}

TEST(a_playback_is_not_guarded) {
    g_autoptr(Inputs) inputs = parse("3\n1 jump\n1\n1 jump\n1\n");
    open_playing(test_room("on_enter: [Hello, {choose: [{option: A, then: [{berries: 2}]}]}]"), inputs, NULL);
    PLAY_UNTIL(!session_playing_back(session));
    assert_int_equal(berries(), 2);
    close_room(NULL);
}

static void leave_the_ending(void) {
    PLAY_UNTIL(session->world->ended);
    wait_ticks(50 + QUIET_TICKS + 10);
    tap(KEY_C, 1);
    assert_false(session->world->ended);
}

TEST(a_lone_room_plays_again_after_its_ending_but_not_by_mashing) {
    open_room("on_enter: [Goodbye, {end: true}]");
    tap(KEY_C, 16);
    assert_true(session->world->ended);
    leave_the_ending();
    assert_null(app->title);
    assert_int_not_equal(session->world->script.dialogue.line, NONE);
}

TEST(a_slot_leads_from_its_ending_to_the_title) {
    open_room("on_enter: [Goodbye, {end: true}]");
    app_open_title(app, 1);
    tap(KEY_C, 3);
    leave_the_ending();
    assert_true(app->title && app->title->page == TITLE_SLOTS && session->slot == 0);
}

TEST(the_example_goes_from_its_title_to_its_ending_and_back) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/games/example/walkthrough.inputs", &text, NULL, NULL));
    g_autoptr(Inputs) walkthrough = parse(text);
    open_playing(test_game("games/example"), NULL, SOURCE_DIR "/games/example");
    app_open_title(app, 0);
    tap(KEY_C, 1);
    PLAY_UNTIL(!app->title);
    session->record->seed = walkthrough->seed;
    session_start_over(session);
    session_load_state(session, walkthrough);
    app_open_stage(app);
    leave_the_ending();
    assert_true(app->title && app->title->page == TITLE_SLOTS);
    tap(KEY_C, 1);
    PLAY_UNTIL(!app->title && session->tick > 5);
    assert_int_equal(session->world->room, game->start);
}

int main(void) {
    g_autofree char *home = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_setenv("XDG_CONFIG_HOME", home, true);
    g_setenv("XDG_DATA_HOME", home, true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(mashing_through_text_picks_nothing_until_the_player_stops_or_steers, close_room),
        cmocka_unit_test_teardown(a_direction_held_from_before_a_menu_moves_no_cursor_until_it_is_let_go, close_room),
        cmocka_unit_test_teardown(a_stick_held_through_a_pause_rests_in_the_menu_and_walks_on_after_it, close_room),
        cmocka_unit_test_teardown(a_playback_is_not_guarded, close_room),
        cmocka_unit_test_teardown(a_lone_room_plays_again_after_its_ending_but_not_by_mashing, close_room),
        cmocka_unit_test_teardown(a_slot_leads_from_its_ending_to_the_title, close_room),
        cmocka_unit_test_teardown(the_example_goes_from_its_title_to_its_ending_and_back, close_room),
    };
    int failed = cmocka_run_group_tests(tests, start_server, stop_server);
    g_rmdir(home);
    return failed;
}
