/* The steps that show effects, and amounts that are expressions, in YAML, Yarn and Lua. */
#include "scripted.h"

#include "sim/script/show.h"
#include "sim/script/staging.h"
#include "stored/saves/save.h"

static float cover_at(const Run *run, int tick) {
    return tween_at(world_staging(run->game, world_at(run, tick))->veil.cover, 0);
}

static float picture_at(const Run *run, int tick) {
    return tween_at(world_staging(run->game, world_at(run, tick))->poster.shown, 0);
}

static int32_t berries_of(const Run *run) {
    return world_variable(run->game, run->world, VARIABLE_BERRIES);
}

TEST(a_fade_takes_its_ticks_and_stays_under_a_line) {
    g_autoptr(Run) run = play("on_enter: [{fade: out, ticks: 10}, Dark, {fade: in, ticks: 10}]", "99\n1 jump\n10\n");
    assert_near(cover_at(run, 6), 0.5, 0.001);
    assert_near(cover_at(run, 99), 1, 0);
    assert_near(cover_at(run, 105), 0.5, 0.001);
    assert_near(cover_at(run, LAST), 0, 0);
}

TEST(no_event_leaves_the_screen_covered) {
    static const char *const ENDINGS[] = {"{wait: 1}", "{stop: true}", "{warp: here}", "{battle: [rat]}",
                                          "{goto: spin}"};
    static const char *const INPUTS[] = {"20\n180\n", "20\n1 pause\n179\n"};
    for (size_t i = 0; i < 2 * COUNT(ENDINGS); i++) {
        g_autofree char *room = g_strdup_printf(
            "enemies: [{name: rat, hp: 9}]\nevents: {spin: [{goto: spin}]}\n"
            "on_enter: [{stop: seen}, {set: {seen: true}}, {iris: out, ticks: 5}, {picture: star}, {wait: 20}, %s]",
            ENDINGS[i / 2]);
        g_autoptr(Run) run = play(room, INPUTS[i % 2]);
        assert_true(cover_at(run, 20) == 1 && picture_at(run, 20) > 0);
        assert_true(cover_at(run, LAST) == 0 && picture_at(run, LAST) == 0);
    }
}

TEST(a_battles_own_cover_lifts_although_its_event_goes_on) {
    g_autoptr(Run) run = play("enemies: [{name: rat, hp: 9}]\n"
                              "on_enter: [{battle: [rat], triggers: [{when: turn() == 1, steps: [{fade: out}]}]}]",
                              "200\n");
    float most = 0;
    for (int tick = 1; tick < 200; tick++) {
        most = maxf(most, cover_at(run, tick));
    }
    assert_true(most == 1 && cover_at(run, LAST) == 0 && in_battle(run->world));
}

TEST(a_skip_draws_the_same_numbers_and_leaves_out_the_jolts) {
    static const char ROOM[] = "on_enter: [{wait: 'random(9, 19)'}, {flash: 1, ticks: 'random(500, 600)'},"
                               "{particles: star, count: 'random(1, 9)'}, {berries: 'random(1, 99999)'}]";
    g_autoptr(Run) watched = play(ROOM, "40\n");
    g_autoptr(Run) skipped = play(ROOM, "2\n1 pause\n37\n");
    assert_true(berries_of(watched) > 0);
    assert_int_equal(berries_of(watched), berries_of(skipped));
    assert_int_equal(count_ticks(ticks_of(watched, "particles")), 1);
    assert_string_equal(ticks_of(skipped, "particles"), "");
    assert_true(tween_at(world_staging(skipped->game, skipped->world)->flash, 0) == 0);
    assert_false(events_at(watched, 1)->unforeseen); /* the solver branches on a draw */
}

TEST(a_timed_camera_waits_and_a_cut_does_not) {
    g_autoptr(Run) run = play("on_enter: [{camera: {yaw: 40}, ticks: 0}, {camera: {yaw: 90}, ticks: 30}]", "40\n");
    assert_string_equal(ticks_in(run, "event"), "1-30");
    const CameraMove *move = &world_staging(run->game, world_at(run, 16))->camera;
    assert_true(move->moving && move->age == 15 && move->view.yaw == 40);
    assert_false(world_staging(run->game, run->world)->camera.moving);
    g_autofree Game *plain = test_room("on_enter: [{camera: {yaw: 40}}, {hop: leader}]");
    assert_int_equal(plain->layout.staging, 0);
}

TEST(a_save_keeps_a_theme_and_a_warp_ends_it) {
    g_autoptr(Run) run =
        play("on_enter: [{stop: seen}, {set: {seen: true}}, {theme: cave}, {wait: 9}, {warp: here}]", "99\n");
    g_autofree char *text = save_format(run->game, world_at(run, 5));
    g_auto(Problems) problems = {0};
    g_auto(Loaded) loaded = save_parse(run->game, "save", text, 0, &problems);
    assert_string_equal(game_text(run->game, loaded.world->theme), "cave");
    assert_int_equal(run->world->theme, 0);
}

TEST(amounts_are_worked_out_and_kept_in_range) {
    g_autoptr(Run) run =
        play("flags: {n: 3}\nitems: [{name: tart}]\n"
             "on_enter: [{give: tart, count: n * 2}, {give: tart, count: 1 - n}, {take: tart, count: n},"
             "{berries: 'max(n, 20)'}, {raise: {attack: n}}, {wait: n + 2}, {inn: n * 3}]",
             "9\n1 jump\n");
    assert_int_equal(world_item_count(run->game, run->world, 0), 3);
    assert_int_equal(gains_of(run->game, run->world, WHOLE_PARTY).attack, 3);
    assert_string_equal(ticks_in(run, "dialogue"), "6-9");
    assert_int_equal(berries_of(run), 11);
    g_autoptr(Run) shop = play("flags: {n: 3, berries: 20}\nitems: [{name: tart}]\n"
                               "on_enter: [{shop: [{item: tart, price: n + sold, counter: sold, limit: n - 1}]}]",
                               "2\n1 jump\n1\n1 jump\n1\n1 jump\n1\n1 jump\n");
    assert_int_equal(berries_of(shop), 13);
    assert_string_equal(refusal(shop, LAST, TF_JUMP), "sold_out");
}

TEST(random_is_refused_where_it_would_be_drawn_again_and_again) {
    static const char *const ROOMS[] = {YARD "on_enter: [{inn: 'random(1, 2)'}]",
                                        YARD "on_enter: [{choose: [{option: A, when: 'random(0, 1)'}]}]"};
    for (size_t i = 0; i < COUNT(ROOMS); i++) {
        g_auto(Problems) problems = {0};
        assert_null(load_scripted(ROOMS[i], NULL, NULL, &problems));
        assert_non_null(strstr(problems_text(&problems), "draw the number first"));
    }
}

TEST(yarn_has_the_steps_and_amounts_in_braces) {
    g_autoptr(Run) run = run_new(scripted(YARD "flags: {n: 2}\non_enter: [{run: Start}]", NULL,
                                          "title: Start\n---\n<<berries {$n * 10 + random(1, 1)}>>\n<<wait {$n - 1}>>\n"
                                          "<<fade out ticks={min($n, 9)} color=\"#ffffff\">>\n"
                                          "<<camera yaw=9 ticks=4>>\n<<emote own>>\n===\n"),
                                 0);
    play_on(run, "70\n");
    assert_int_equal(berries_of(run), 21);
    assert_true(cover_at(run, 61) == 0 && cover_at(run, 63) == 1);
    assert_string_equal(thread_emote(run->game, run->world, 1).bubble, "own");
}

TEST(an_object_throws_particles_and_a_games_own_step_hides_ours) {
    g_autoptr(Run) run =
        run_new(scripted(YARD "objects: [{type: fizz, name: f, at: [5, 0, 0]}]\non_enter: [{fade: 7}]",
                         "trefoil.step{name = 'fade', run = function(n) trefoil.flags.berries = n end}\n"
                         "trefoil.object{name = 'fizz', update = function(self)\n"
                         "  trefoil.particles('star', 1, 2, 3, {count = 5, motion = 'rise', color = '#102030'})\n"
                         "  trefoil.shake(2) self:sleep() end}",
                         NULL),
                0);
    play_on(run, "3\n");
    assert_int_equal(berries_of(run), 7);
    assert_string_equal(ticks_of(run, "particles"), "1");
    assert_string_equal(ticks_of(run, "shake"), "1");
    const Event *event = events_at(run, 1)->items;
    while (event->kind != EVENT_PARTICLES) {
        event++;
    }
    Spray spray = event_spray(event);
    assert_true(spray.count == 5 && spray.motion == SPRAY_RISE && spray.color == 0x102030 && event->at.z == 3);
}

TEST(a_round_counts_its_score_keeps_the_best_and_is_given_up_by_leaving) {
    g_autoptr(Run) run =
        run_new(scripted(YARD "objects:\n- type: round_clock\n  name: race\n  at: [9, 0, 0]\n  on_active:\n"
                              "  - berries: 100 * round_record('race') + round_score()\n"
                              "  - {set: {n: n + 1}}\n  - {start_round: race}\n  - {add_score: 2}\n"
                              "  - {if: n == 2, then: [{warp: here}]}\n"
                              "on_enter: [{stop: n}, {start_round: race}, {add_score: 5}]",
                         "require('kit.minigame').add{name = 'race', title = 'Race', seconds = 1}", NULL),
                0);
    play_on(run, "900\n");
    assert_int_equal(berries_of(run), 505 + 502);
    assert_string_equal(ticks_of(run, "fault"), "");
}

RUN_TESTS(cmocka_unit_test(a_round_counts_its_score_keeps_the_best_and_is_given_up_by_leaving),
          cmocka_unit_test(a_fade_takes_its_ticks_and_stays_under_a_line),
          cmocka_unit_test(no_event_leaves_the_screen_covered),
          cmocka_unit_test(a_battles_own_cover_lifts_although_its_event_goes_on),
          cmocka_unit_test(a_skip_draws_the_same_numbers_and_leaves_out_the_jolts),
          cmocka_unit_test(a_timed_camera_waits_and_a_cut_does_not),
          cmocka_unit_test(a_save_keeps_a_theme_and_a_warp_ends_it),
          cmocka_unit_test(amounts_are_worked_out_and_kept_in_range),
          cmocka_unit_test(random_is_refused_where_it_would_be_drawn_again_and_again),
          cmocka_unit_test(yarn_has_the_steps_and_amounts_in_braces),
          cmocka_unit_test(an_object_throws_particles_and_a_games_own_step_hides_ours))
