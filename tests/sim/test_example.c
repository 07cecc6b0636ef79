#include "sim/objects/types.h"
#include "support/run.h"

#define EXAMPLE "games/example"

enum { STARTS = 800, TICKS_FROM_A_START = 2500 };

static Run *walkthrough(void) {
    return play_files(EXAMPLE, EXAMPLE "/walkthrough.inputs");
}

TEST(the_walkthrough_goes_from_a_new_game_through_every_room_to_the_end) {
    g_autoptr(Run) run = walkthrough();
    g_autofree World *fresh = world_new(run->game, 0);
    assert_memory_equal(world_at(run, 0), fresh, run->game->layout.size);
    uint32_t rooms = 0;
    for (int tick = 0; tick <= run_length(run); tick++) {
        rooms |= 1U << (unsigned)world_at(run, tick)->room;
    }
    assert_int_equal(rooms, (1U << run->game->rooms.count) - 1);
    assert_int_equal(count_ticks(ticks_of(run, "the_end")), 1);
    assert_string_equal(ticks_of(run, "fault"), "");
    assert_string_equal(ticks_of(run, "defeat"), "");
}

TEST(the_walkthrough_uses_every_ability_and_fights) {
    g_autoptr(Run) run = walkthrough();
    int seen[EVENT_KINDS] = {0};
    for (int tick = 1; tick <= run_length(run); tick++) {
        const Events *events = events_at(run, tick);
        for (uint32_t i = 0; i < events->count; i++) {
            seen[events->items[i].kind]++;
        }
    }
    static const EventKind NEEDED[] = {EVENT_HELP,   EVENT_TOSS,  EVENT_HALT,   EVENT_FLY,    EVENT_SLASH,
                                       EVENT_DASH,   EVENT_BREAK, EVENT_BURROW, EVENT_FREEZE, EVENT_FLOE,
                                       EVENT_SHIELD, EVENT_DIVE,  EVENT_DAMAGE, EVENT_SUMMON, EVENT_VICTORY};
    for (size_t i = 0; i < COUNT(NEEDED); i++) {
        if (!seen[NEEDED[i]]) {
            fail_msg("there is no %s", event_name(NEEDED[i]));
        }
    }
}

/* Each room is fenced by hidden boxes, and left by doors. */
static Box room_bounds(const Game *game, const Room *room) {
    Box bounds = {room->spawn, room->spawn};
    for (uint32_t i = 0; i < room->solids.count; i++) {
        const Solid *solid = &GAME_ARRAY(game, Solid, room->solids)[i];
        if (solid->decor.hidden && !solid->triangles.count) {
            bounds = box_union(bounds, (Box){solid->min, solid->max});
        }
    }
    for (uint32_t i = 0; i < room->objects.count; i++) {
        const ObjectDef *def = &GAME_ARRAY(game, ObjectDef, room->objects)[i];
        bounds = def_type(game, def) == &DOOR ? box_union(bounds, box_at(def->at, def->size)) : bounds;
    }
    return bounds;
}

static void play_at_random(const Game *game, const Box *bounds, World *world, uint32_t seed) {
    g_autofree Events *events = events_new(game);
    /* Half of the runs spend no time on battles. */
    TfInput input = {.settings.battles = seed % 4 < 2 ? TF_BATTLES_WON : TF_BATTLES_FOUGHT};
    uint32_t random = seed;
    for (int tick = 0; tick < TICKS_FROM_A_START; tick++) {
        random_input(&random, &input);
        world_step(game, world, &input, events);
        check_invariants(game, world);
        const Room *room = world_room(game, world);
        Vec3 at = world->player.body.pos;
        if (!box_contains(bounds[world->room], at)) {
            fail_msg("seed %u leaves %s at (%g, %g, %g)", seed, game_text(game, room->name), at.x, at.y, at.z);
        }
        for (uint32_t i = 0; i < events->count; i++) {
            assert_true(events->items[i].kind != EVENT_FAULT && events->items[i].kind != EVENT_RUNAWAY);
        }
    }
}

TEST(two_million_ticks_of_random_play_stay_in_bounds) {
    g_autoptr(Run) run = walkthrough();
    const Party *last = &world_at(run, LAST)->party;
    Box bounds[32];
    assert_true(run->game->rooms.count <= COUNT(bounds));
    for (int32_t room = 0; room < (int32_t)run->game->rooms.count; room++) {
        bounds[room] = room_bounds(run->game, game_room(run->game, room));
    }
    for (uint32_t seed = 0; seed < (uint32_t)seeds(STARTS); seed++) {
        int tick = (int)(seed % STARTS) * run_length(run) / STARTS;
        g_autofree World *world = world_copy(run->game, world_at(run, tick));
        /* A party can come back with abilities that it did not have the first time. */
        if (seed % 2) {
            world->party.abilities = last->abilities;
        }
        play_at_random(run->game, bounds, world, seed);
    }
}

RUN_TESTS(cmocka_unit_test(the_walkthrough_goes_from_a_new_game_through_every_room_to_the_end),
          cmocka_unit_test(the_walkthrough_uses_every_ability_and_fights),
          cmocka_unit_test(two_million_ticks_of_random_play_stay_in_bounds))
