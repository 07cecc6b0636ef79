/* The screens of scripts, the tables and lists of their state, and the kit's bag and storage. */
#include "scripted.h"
#include "sim/menus/screen.h"

#define GOODS YARD "items: [{name: tart}, {name: honey}]\nflags: {got: 0}\n"
#define PRESS(key) "1 " key "\n2\n"
#define SOLVED(room) play_files("games/gallery", "games/gallery/solutions/" room ".inputs")

static Run *play_script(const char *yaml, const char *lua, const char *inputs) {
    g_autofree char *room = g_strconcat(GOODS, yaml, "\n", NULL);
    Run *run = run_new(scripted(room, lua, NULL), 1);
    play_on(run, "5\n%s", inputs);
    return run;
}

static Run *play_step(const char *body, const char *inputs) {
    g_autofree char *lua = g_strdup_printf("local game = trefoil.state{log = {list = 3, kind = 'item'},"
                                           " seen = {keys = {'a', 'b'}, initial = 4}}\n"
                                           "trefoil.step{name = 'go', run = function() %s end}",
                                           body);
    return play_script("on_enter: [{go: true}]", lua, inputs);
}

static int32_t counter(const Run *run, const char *name) {
    for (int32_t i = 0; i < (int32_t)run->game->variables.count; i++) {
        if (strcmp(game_text(run->game, GAME_ARRAY(run->game, Variable, run->game->variables)[i].name), name) == 0) {
            return world_variable(run->game, run->world, i);
        }
    }
    return INT32_MIN;
}

static char *manual(int block) {
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/screens.md", &page, NULL, NULL));
    g_auto(GStrv) parts = g_strsplit(page, "```", 0);
    return g_strdup(parts[2 * block + 1] + strlen("lua"));
}

TEST(the_manuals_list_refuses_a_disabled_row_and_gives_the_number_picked) {
    g_autofree char *lua = manual(0);
    g_autoptr(Run) run = play_script("on_enter: [{order: true}]", lua, "1 jump\n");
    assert_string_equal(refusal(run, 6, TF_JUMP), "disabled");
    play_on(run, PRESS("down") PRESS("jump") PRESS("down") PRESS("jump"));
    assert_int_equal(world_item_count(run->game, run->world, 1), 9);
    assert_int_equal(world_mode(run->world), MODE_FIELD);
}

TEST(the_manuals_page_runs_steps_and_its_hud_draws) {
    g_autofree char *lua = manual(1);
    g_autoptr(Run) run = play_script("", lua, "30\n" PRESS("pause") PRESS("left") PRESS("jump"));
    assert_int_equal(world_item_count(run->game, run->world, 0), 1);
    ScreenView view = {0};
    hud_view(run->game, run->world, &view);
    assert_int_equal(view.widget_count, 2);
    assert_int_equal(view.widgets[0].timer, 600);
    screen_view_clear(&view);
}

static void *finish_elsewhere(void *run) {
    play_on(run, PRESS("up") PRESS("jump"));
    return NULL;
}

TEST(an_open_list_goes_on_in_a_fresh_lua_state) {
    g_autoptr(Run) run = play_step("trefoil.flags.got = trefoil.flags.got + 1; local rows = {}\n"
                                   "for i = 1, 500 do rows[i] = i end\n"
                                   "local row = trefoil.list{rows = rows}; trefoil.flags.got = trefoil.flags.got + row",
                                   "");
    g_thread_join(g_thread_new("fresh", finish_elsewhere, run));
    assert_int_equal(counter(run, "got"), 501);
}

TEST(a_map_moves_by_direction_and_a_timed_screen_ends) {
    g_autoptr(Run) run = play_step("trefoil.flags.got = trefoil.list{rows = {{x = 0, y = 0}, {x = 0, y = 90},"
                                   " {x = 90, y = 9}}}\n"
                                   "assert(trefoil.screen{ticks = 20, draw = function() end})",
                                   PRESS("right") PRESS("jump"));
    assert_int_equal(counter(run, "got"), 3);
    assert_int_equal(screen_open(run->world), SCREEN_FILM);
    play_on(run, "20\n");
    assert_int_equal(world_mode(run->world), MODE_FIELD);
    assert_string_equal(ticks_of(run, "fault"), "");
}

TEST(a_mistake_in_drawing_shows_once_and_changes_nothing) {
    g_autoptr(Run) run = play_step("trefoil.screen{draw = function() trefoil.flags.got = 1 end}", "");
    for (int i = 0; i < 5; i++) {
        uint64_t hash = world_hash(run->game, run->world);
        ScreenView view = {0};
        screen_view(run->game, run->world, true, &view);
        screen_view_clear(&view);
        assert_true(world_hash(run->game, run->world) == hash);
        play_on(run, "1\n");
    }
    assert_int_equal(count_ticks(ticks_of(run, "fault")), 1);
    assert_int_equal(counter(run, "got"), 0);
}

TEST(tables_and_lists_replay_across_a_wait) {
    g_autoptr(Run) run = play_step("table.insert(game.log, 'tart'); table.insert(game.log, 'honey')\n"
                                   "game.seen.b = game.seen.b + #game.log; trefoil.wait(2); game.log[1] = nil\n"
                                   "assert(#game.log == 1 and game.log[1] == 'honey')\n"
                                   "for _, n in pairs(game.seen) do trefoil.flags.got = trefoil.flags.got + n end",
                                   "");
    assert_string_equal(ticks_of(run, "fault"), "");
    assert_int_equal(counter(run, "got"), 10);
    assert_int_equal(counter(run, "state.seen.b"), 6);
}

TEST(a_rule_refuses_pickups_gifts_and_purchases) {
    g_autoptr(Run) run =
        play_script("objects: [{type: item, name: it, item: tart, at: [0, 0, 0]}]\n"
                    "on_enter: [{give: tart}, {give: honey}, {shop: [{item: tart}]}]",
                    "trefoil.on_gain{allow = function(item) return item ~= 'tart' end}", PRESS("jump") "1 jump\n");
    assert_string_equal(refusal(run, run_length(run), TF_JUMP), "no_room");
    play_on(run, PRESS("ability") PRESS("ability") "30\n");
    assert_int_equal(world_item_count(run->game, run->world, 0), 0);
    assert_int_equal(world_item_count(run->game, run->world, 1), 1);
}

TEST(the_gallerys_bag_keeps_three_items) {
    g_autoptr(Run) run = SOLVED("bag");
    assert_int_equal(world_item_count(run->game, run->world, 1), 2);
    assert_int_equal(world_item_count(run->game, run->world, 2), 1);
    assert_string_equal(ticks_of(run, "fault"), "");
}

TEST(the_gallerys_storage_keeps_two_tarts_and_gives_them_back) {
    g_autoptr(Run) run = SOLVED("storage");
    assert_int_equal(counter(run, "state.stored.tart"), 2);
    assert_int_equal(world_item_count(run->game, run->world, 1), 1);
    g_autoptr(Run) back = play_script("on_enter: [{give: tart}, {storage: true}]", "require('kit.storage').add()",
                                      PRESS("jump") PRESS("jump") PRESS("ability"));
    assert_int_equal(counter(back, "state.stored.tart"), 1);
    play_on(back, PRESS("down") PRESS("jump") PRESS("jump"));
    assert_int_equal(world_item_count(back->game, back->world, 0), 1);
}

RUN_TESTS(cmocka_unit_test(the_manuals_list_refuses_a_disabled_row_and_gives_the_number_picked),
          cmocka_unit_test(the_manuals_page_runs_steps_and_its_hud_draws),
          cmocka_unit_test(an_open_list_goes_on_in_a_fresh_lua_state),
          cmocka_unit_test(a_map_moves_by_direction_and_a_timed_screen_ends),
          cmocka_unit_test(a_mistake_in_drawing_shows_once_and_changes_nothing),
          cmocka_unit_test(tables_and_lists_replay_across_a_wait),
          cmocka_unit_test(a_rule_refuses_pickups_gifts_and_purchases),
          cmocka_unit_test(the_gallerys_bag_keeps_three_items),
          cmocka_unit_test(the_gallerys_storage_keeps_two_tarts_and_gives_them_back))
