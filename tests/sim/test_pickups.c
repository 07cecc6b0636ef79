#include "support/run.h"

#define BERRIES "objects:\n- {type: berry, name: bunch, at: [5, 0, 0], count: 3"

static int32_t berries(const Run *run) {
    return world_variable(run->game, run->world, VARIABLE_BERRIES);
}

/* Something that happens to the World between two ticks. */
static void interrupt(Run *run, bool leave) {
    g_autofree void *memory = g_malloc(events_size(run->game));
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, events_init(run->game, memory));
    cancel_action(&sim);
    if (leave) {
        room_enter(&sim, run->world->room, vec3(0, 0, 0));
    }
}

TEST(a_touch_takes_berries_once) {
    g_autoptr(Run) run = play(BERRIES "}", "70 right\n70 left\n");
    assert_int_equal(berries(run), 3);
    assert_string_equal(ticks_of(run, "got"), "37");
    assert_string_equal(ticks_active(run, "bunch"), "37-140");
}

TEST(an_item_gives_its_count_and_names_itself_in_the_event) {
    g_autoptr(Run) run = play("items: [{name: map}, {name: key}]\n"
                              "objects:\n- {type: item, name: spare, item: key, count: 2, at: [5, 0, 0]}",
                              "37 right\n");
    assert_int_equal(world_item_count(run->game, run->world, 1), 2);
    const Events *events = events_at(run, LAST);
    assert_string_equal(ticks_of(run, "got"), "37");
    assert_int_equal(events->items[events->count - 1].kind, EVENT_GOT);
    assert_int_equal(events->items[events->count - 1].value, 1);
}

TEST(a_digging_party_passes_under) {
    g_autoptr(Run) run = play(BEETLE BERRIES "}", "90 ability\n120 ability right\n");
    assert_true(leader_pos(run, LAST).x > 7);
    assert_int_equal(berries(run), 0);
}

TEST(the_boomerang_fetches_all_that_it_meets) {
    g_autoptr(Run) run = play(BERRIES "}\n- {type: berry, name: one, at: [3, 0, 0]}", TAP "120\n");
    assert_int_equal(berries(run), 4);
    assert_int_equal(first_tick(ticks_active(run, "bunch")), first_tick(ticks_of(run, "catch")) + 1);
}

TEST(a_toss_that_is_cut_short_at_any_tick_loses_and_doubles_nothing) {
    for (int ticks = 1; ticks < 200; ticks++) {
        g_autoptr(Run) run = play(BERRIES "}", TAP);
        play_on(run, "%d\n", (ticks + 1) / 2);
        interrupt(run, ticks % 2);
        play_on(run, "5\n");
        assert_int_equal(berries(run), object_at(run, LAST, "bunch")->active ? 3 : 0);
        play_on(run, "60 right\n");
        assert_int_equal(berries(run), 3);
    }
}

TEST(they_come_back_only_if_the_maker_asks) {
    const char *rooms[] = {BERRIES "}", BERRIES ", persistent: false}"};
    for (int again = 0; again < 2; again++) {
        g_autoptr(Run) run = play(rooms[again], "60 right\n");
        interrupt(run, true);
        play_on(run, "60 right\n");
        assert_int_equal(berries(run), again ? 6 : 3);
    }
}

static void check_berries(const Run *run) {
    assert_int_equal(berries(run), object_at(run, LAST, "bunch")->active ? 3 : 0);
}

TEST(random_play_has_exactly_the_berries_that_are_taken) {
    for (uint32_t seed = 0; seed < seeds(6); seed++) {
        g_autoptr(Run) run = play("solids: [{min: [-6, -1, -3], max: [6, 0, 3]}]\n" BERRIES "}", "1\n");
        play_on_randomly(run, seed, 2000, check_berries);
    }
}

RUN_TESTS(cmocka_unit_test(a_touch_takes_berries_once),
          cmocka_unit_test(an_item_gives_its_count_and_names_itself_in_the_event),
          cmocka_unit_test(a_digging_party_passes_under), cmocka_unit_test(the_boomerang_fetches_all_that_it_meets),
          cmocka_unit_test(a_toss_that_is_cut_short_at_any_tick_loses_and_doubles_nothing),
          cmocka_unit_test(they_come_back_only_if_the_maker_asks),
          cmocka_unit_test(random_play_has_exactly_the_berries_that_are_taken))
