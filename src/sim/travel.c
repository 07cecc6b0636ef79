#include "sim/travel.h"

#include "sim/creatures/overworld.h"
#include "sim/objects/door.h"
#include "sim/objects/types.h"
#include "sim/script/steps.h"

static const Field FIELDS[] = {
    {STATE(Travel, leaving, BOOL, PUZZLE)}, {STATE(Travel, dark, INT, TIMER)},    {STATE(Travel, room, ROOM, PUZZLE)},
    {STATE(Travel, at, VEC3, PUZZLE)},      {STATE(Travel, then, STEPS, PUZZLE)},
};
const Record TRAVEL_RECORD = {RECORD(Travel, FIELDS)};

Vec3 destination_point(const Game *game, Destination destination) {
    const Room *room = game_room(game, destination.room);
    if (destination.entrance == NONE) {
        return room->spawn;
    }
    const ObjectDef *def = room_object(game, room, destination.entrance);
    return def_type(game, def) == &DOOR ? door_arrival(game, room, def) : def->at;
}

void travel_start(Sim *sim, int32_t room, Vec3 at, int32_t then) {
    Travel *travel = &sim->world->travel;
    if (!travel->leaving) {
        *travel = (Travel){.leaving = true, .dark = travel->dark, .room = room, .at = at, .then = then};
    }
}

static void stand_still(World *world) {
    script_clear(&world->script);
    world->player.pose.walking = false;
    for (int32_t i = 0; i < party_followers(&world->party); i++) {
        world->followers[i].pose.walking = false;
    }
}

static void arrive(Sim *sim) {
    World *world = sim->world;
    Travel from = world->travel;
    world->travel = (Travel){.dark = sim->tuning->fade_ticks, .room = NONE, .then = from.then};
    cancel_action(sim);
    room_enter(sim, from.room, from.at);
    world->player.pause_cooldown = sim->tuning->room_pause_cooldown;
    world->hud.idle_ticks = 0;
    overworld_enter(sim);
}

bool travel_update(Sim *sim) {
    World *world = sim->world;
    Travel *travel = &world->travel;
    if (!travelling(travel)) {
        return true;
    }
    world->player.ability_claimed = held(sim, TF_ABILITY);
    if (!travel->leaving) {
        travel->dark--;
        return true;
    }
    stand_still(world);
    if (++travel->dark >= sim->tuning->fade_ticks) {
        arrive(sim);
    }
    return !travel->leaving;
}

void travel_go_on(Sim *sim) {
    Travel *travel = &sim->world->travel;
    int32_t then = travel->then;
    if (then != NONE && !travel->leaving && !sim->world->script.running) {
        travel->then = NONE;
        script_start(sim, then, NONE, SCRIPT_EVENT);
    }
}

typedef struct Warp {
    Destination to;
    Vec3 at;
    Bool has_at;
} Warp;

static const Field ARGS[] = {
    {KEY("warp", Warp, to.room, ROOM), .required = true,
     .doc = "Takes the party to a room, and ends the event. Only the rest of the warp's own list goes on, after that "
            "room's `on_enter`, and it can name no room's objects or events. "
            "`here` enters this room again, which resets its objects."},
    {KEY("entrance", Warp, to.entrance, ENTRANCE), .doc = "The object there to arrive at. By default, the spawn."},
    {PROP(Warp, at, VEC3), GIVEN(Warp, has_at), .doc = "A position to arrive at instead."},
};

static const char *check(const void *args) {
    const Warp *warp = args;
    return warp->has_at && warp->to.entrance != NONE ? "a warp takes 'entrance' or 'at', not both" : NULL;
}

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    const Warp *warp = args;
    Vec3 at = warp->has_at ? warp->at : destination_point(sim->game, warp->to);
    travel_start(sim, warp->to.room, at, game_step(sim->game, thread->step)->next);
    return STEP_STOP;
}

const StepType WARP_STEP = {
    .args = {RECORD(Warp, ARGS), .check = check}, .takes_control = true, .leaves_room = true, .run = run};
