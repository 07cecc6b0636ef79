/* A hook that is asked in every tick runs only when what it read has changed, and nobody can tell. */
#include "scripted.h"

#include "lua/machine.h"

#define PACE(body) "trefoil.overworld{pace = function(percent) " body " end}"

/* As a percentage of the usual. */
static int pace_now(Run *run) {
    play_on(run, "20 right\n");
    int last = run_length(run);
    return (int)lroundf(100 * leader_speed(run, last - 4, last) / run->game->tuning.walk_speed);
}

static int32_t *items_of(const Run *run) {
    return WORLD_AT(run->world, int32_t, run->game->layout.items);
}

TEST(it_runs_again_only_when_what_it_read_changes) {
    g_autoptr(Run) run =
        run_new(scripted(YARD "flags: {mud: false}\nitems: [{name: boot}, {name: hat}]\n",
                         PACE("return trefoil.flags.mud and 50 or 100 + 10 * trefoil.item('boot')"), NULL),
                1);
    assert_int_equal(pace_now(run), 100);
    items_of(run)[0] = 2;
    assert_int_equal(pace_now(run), 120);

    /* With the function gone, only the memo can answer. */
    int *hook = &g_array_index(machine_for(run->game)->hooks, int, ENTRY_OVERWORLD_PACE);
    int reference = *hook;
    assert_int_not_equal(reference, 0);
    *hook = 0;
    items_of(run)[1] = 1;
    assert_int_equal(pace_now(run), 120);
    *hook = reference;

    WORLD_AT(run->world, int32_t, run->game->layout.variables)[run->game->variables.count - 1] = true;
    assert_int_equal(pace_now(run), 50);
}

TEST(games_with_the_same_script_do_not_share_answers) {
    static const char LUA[] = PACE("return 100 + 10 * trefoil.item('boot')");
    g_autoptr(Run) first = run_new(scripted(YARD "items: [{name: boot}, {name: hat}]\n", LUA, NULL), 1);
    g_autoptr(Run) second = run_new(scripted(YARD "items: [{name: hat}, {name: boot}]\n", LUA, NULL), 1);
    items_of(first)[0] = items_of(second)[0] = 3;
    assert_int_equal(pace_now(first), 130);
    assert_int_equal(pace_now(second), 100);
}

TEST(one_that_prints_or_reads_an_object_runs_each_time) {
    g_autoptr(Run) prints = run_new(scripted(YARD, PACE("print('step')"), NULL), 1);
    pace_now(prints);
    assert_true(count_ticks(ticks_of(prints, "print")) > 15);
    g_autoptr(Run) looks = run_new(scripted(YARD "objects: [{type: trigger, name: mud, at: [4, 0, 0]}]\n",
                                            PACE("if trefoil.find('mud').active then return 50 end"), NULL),
                                   1);
    assert_int_equal(pace_now(looks), 100);
    play_on(looks, "60 right\n");
    assert_int_equal(pace_now(looks), 50);
}

RUN_TESTS(cmocka_unit_test(it_runs_again_only_when_what_it_read_changes),
          cmocka_unit_test(games_with_the_same_script_do_not_share_answers),
          cmocka_unit_test(one_that_prints_or_reads_an_object_runs_each_time))
