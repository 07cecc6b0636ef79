/* What every row has to say, for the code that reads rows and names none. */
#include "support/made_up_abilities.h"
#include "support/run.h"

#include <string.h>

static void check_row(const AbilityType *type, const Tuning *tuning) {
    bool begins = type->gesture == GESTURE_TAP || type->gesture == GESTURE_HOLD;
    bool second = type->gesture == GESTURE_SECOND_PRESS;
    assert_non_null(memchr(type->name, 0, ABILITY_NAME_MAX));
    assert_true(type->title && type->how);
    assert_int_equal(type->states[0] != NULL, begins || second);
    assert_int_equal(type->cue != EVENT_JUMP, begins);
    assert_true(!second || ability_reach(type, tuning).window > 0);
    assert_true(begins || type->gesture == GESTURE_HELP || type->prerequisite);
    assert_int_equal(type->effect.update != NULL, type->effect.name != NULL);
    for (int i = 0; i < ABILITY_STATES_MAX && type->states[i]; i++) {
        assert_non_null(type->states[i]->name);
    }
    assert_false(ability_kinds(type) & IS_HOLD); /* the gesture says that */
}

static Game *room_with_every_row(void) {
    Game *game = test_room("");
    add_made_up_abilities(game);
    return game;
}

TEST(every_ability_has_what_its_gesture_needs) {
    g_autofree Game *game = room_with_every_row();
    for (int32_t i = 0; i < ability_count(game); i++) {
        check_row(ability_type(game, i), &game->tuning);
    }
}

enum { HELD_TICKS = 60, ENDING_TICKS = 300 };

#define EXPECT(holds) \
    if (!(holds)) { \
        fail_msg("%s: not %s", type->name, #holds); \
    }

/* The row whose gesture uses this one. */
static const AbilityType *used_through(const AbilityType *type) {
    while (type->gesture == GESTURE_NONE) {
        type = type->prerequisite;
    }
    return type;
}

/* Makes the gesture on an empty floor, and stops before the last release. */
static Run *make_gesture(const AbilityType *type) {
    Game *game = room_with_every_row();
    give_only(game, type);
    Run *run = run_new(game, 0);
    switch (used_through(type)->gesture) {
    case GESTURE_HELP:
        play_on(run, "10\n1 help\n");
        break;
    case GESTURE_SECOND_PRESS:
        play_on(run, TAP "1\n1 ability\n");
        break;
    case GESTURE_TAP_AND_HOLD:
        play_on(run, TAP "1\n%d ability\n", HELD_TICKS);
        break;
    case GESTURE_HOLD:
        play_on(run, "10\n%d ability\n", game->tuning.hold_ticks + HELD_TICKS);
        break;
    default:
        play_on(run, TAP);
    }
    return run;
}

/* Lets go, and stops a dash, which has no end of its own. */
static void play_out(Run *run) {
    play_on(run, "%d\n", HELD_TICKS);
    play_on(run, "1 %s\n%d\n", leader_is(run->world, IS_DASHING) ? "jump" : "", ENDING_TICKS);
}

/* How often the leader entered the ability's first state, or began it afresh. */
static int count_beginnings(const Run *run, const AbilityType *type) {
    int count = 0;
    for (int tick = 1; tick <= run_length(run); tick++) {
        const World *before = world_at(run, tick - 1);
        const World *world = world_at(run, tick);
        bool goes_on = world->player.state == before->player.state && world->player.age > before->player.age;
        count += leader_state(run->game, world) == type->states[0] && !goes_on;
    }
    return count;
}

static bool is_idle(const World *world) {
    return world->player.state == STATE_FREE && !world->player.kinds && !world->player.effects;
}

static void check_use(const AbilityType *type) {
    g_autoptr(Run) run = make_gesture(type);
    if (type->gesture == GESTURE_HELP) {
        EXPECT(count_ticks(ticks_of(run, "help")) == 1);
        return;
    }
    int32_t limit = ability_reach(type, &run->game->tuning).ticks;
    if (type->gesture == GESTURE_HOLD && (!limit || limit > HELD_TICKS)) {
        EXPECT(ability_in_use(run->game, run->world) == type);
        play_on(run, "%d\n", HELD_TICKS);
        EXPECT(!ability_in_use(run->game, run->world));
    }
    play_out(run);
    for (const AbilityType *row = type; row; row = row->prerequisite) {
        EXPECT(!row->states[0] || count_beginnings(run, row) == 1);
    }
    EXPECT(is_idle(run->world));
}

TEST(every_ability_begins_once_and_ends_when_it_is_let_go) {
    g_autofree Game *game = room_with_every_row();
    for (int32_t i = 0; i < ability_count(game); i++) {
        check_use(ability_type(game, i));
    }
}

static void check_cancel(const AbilityType *type, const Game *game, const World *from) {
    g_autofree World *world = world_copy(game, from);
    g_autofree Events *events = events_new(game);
    Sim sim = sim_begin(game, world, &(TfInput){0}, events);
    cancel_action(&sim);
    for (int tick = 0; tick < HELD_TICKS; tick++) {
        EXPECT(world->player.state == STATE_FREE);
        world_step(game, world, &(TfInput){0}, events);
    }
    check_invariants(game, world);
    EXPECT(is_idle(world));
}

TEST(every_ability_can_be_cancelled_in_any_tick) {
    g_autofree Game *game = room_with_every_row();
    for (int32_t i = 0; i < ability_count(game); i++) {
        g_autoptr(Run) run = make_gesture(ability_type(game, i));
        play_out(run);
        for (int tick = 1; tick <= run_length(run); tick++) {
            if (ability_in_use(run->game, world_at(run, tick))) {
                check_cancel(ability_type(game, i), run->game, world_at(run, tick));
            }
        }
    }
}

TEST(a_hold_with_no_kinds_keeps_the_leader_busy_and_says_so) {
    g_autoptr(Run) run = make_gesture(&GUST);
    play_on(run, "1 ability jump switch\n");
    assert_string_equal(refusal(run, LAST, TF_JUMP), "action");
    assert_string_equal(refusal(run, LAST, TF_SWITCH), "action");
    assert_ptr_equal(ability_in_use(run->game, run->world), &GUST);
}

TEST(an_object_type_has_tags_if_and_only_if_it_can_be_struck) {
    for (int32_t i = 0; object_type(NULL, i); i++) {
        if ((object_type(NULL, i)->tags != 0) != (object_type(NULL, i)->strike != NULL)) {
            fail_msg("%s needs both `tags` and `strike`, or neither", object_type(NULL, i)->name);
        }
    }
}

TEST(every_tag_is_struck_with_and_answered) {
    uint32_t struck = 0;
    uint32_t answered = 0;
    for (int32_t i = 0; ability_type(NULL, i); i++) {
        struck |= ability_type(NULL, i)->tags;
    }
    for (int32_t i = 0; object_type(NULL, i); i++) {
        answered |= object_type(NULL, i)->tags;
    }
    for (unsigned tag = 0; TAG_NAMES[tag]; tag++) {
        if (!(struck & answered & 1U << tag)) {
            fail_msg("the tag '%s' is not used on both sides", TAG_NAMES[tag]);
        }
    }
}

RUN_TESTS(cmocka_unit_test(every_ability_has_what_its_gesture_needs),
          cmocka_unit_test(every_ability_begins_once_and_ends_when_it_is_let_go),
          cmocka_unit_test(every_ability_can_be_cancelled_in_any_tick),
          cmocka_unit_test(a_hold_with_no_kinds_keeps_the_leader_busy_and_says_so),
          cmocka_unit_test(an_object_type_has_tags_if_and_only_if_it_can_be_struck),
          cmocka_unit_test(every_tag_is_struck_with_and_answered))
