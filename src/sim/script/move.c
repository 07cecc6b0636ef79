/* Steps that walk and turn actors. */
#include "sim/bodies.h"
#include "sim/creatures/creature.h"
#include "sim/objects/npc.h"
#include "sim/player/states.h"
#include "sim/script/steps.h"

enum { GRACE_TICKS = 30 }; /* beyond what the straight way takes, before a walker counts as blocked */

/* An actor that can walk and turn. Its pose is NULL if it is not here, and so has nothing to do. */
typedef struct Walker {
    Pose *pose;
    Vec3 pos;
    int32_t place; /* in the party, or NONE for an npc */
    int32_t actor;
} Walker;

static Walker find_walker(Sim *sim, const Thread *thread, int32_t actor) {
    World *world = sim->world;
    Walker walker = {.place = actor_place(&world->party, actor), .actor = actor};
    if (!actor_position(sim->game, world, actor, &walker.pos)) {
        return walker;
    }
    if (walker.place != NONE) {
        walker.pose = walker.place == 0 ? &world->player.pose : &world->followers[walker.place - 1].pose;
    } else if (npc_pose(sim->game, world, actor)) {
        walker.pose = object_get(sim, actor).state;
    } else {
        step_fault(sim, thread, "only an npc or a member of the party can move or turn");
    }
    return walker;
}

static void face(Sim *sim, Walker walker, Vec3 direction) {
    pose_face(sim->world, walker.pose, direction);
    if (walker.place == 0) {
        sim->world->player.heading = vunit(vflat(direction), sim->world->player.heading);
    } else if (walker.place == NONE) {
        creature_face(sim, object_get(sim, walker.actor), direction);
    }
}

typedef struct Walk {
    int32_t move;
    Vec3 to;
    float speed;
} Walk;

static const Field MOVE_ARGS[] = {
    {PROP(Walk, move, ACTOR), .required = true,
     .doc = "Walks an `npc` or a member to a point. The party follows its leader, but a member that was moved stays "
            "put until the event ends."},
    {PROP(Walk, to, VEC3), .required = true,
     .doc = "It goes straight there, over the ground. If it is half a second late, as behind a wall, it is put there."},
    {PROP(Walk, speed, FLOAT), .initial = "4", .min = 0.1F, .max = 100, .unit = "units/s", .doc = "How fast."},
};

static void stride(Sim *sim, Walker walker, int32_t actor, Vec3 by) {
    if (walker.place == 0) {
        sim->move.walk = by;
    } else if (walker.place != NONE) {
        sim->world->followers[walker.place - 1].stride = by;
    } else {
        Move move = falling(sim);
        move.walk = by;
        object_move(sim, object_get(sim, actor), &move);
        object_wake(sim, actor);
    }
}

static void put(Sim *sim, Walker walker, int32_t actor, Vec3 pos) {
    if (walker.place == 0) {
        party_place(sim, pos);
    } else if (walker.place != NONE) {
        sim->world->followers[walker.place - 1].body = body_at(pos);
    } else {
        Obj npc = object_get(sim, actor);
        object_teleport(sim, npc, pos);
        object_settle(sim, npc);
    }
}

static int32_t run_move(Sim *sim, Thread *thread, const void *args) {
    if (in_battle(sim->world)) {
        return step_fault(sim, thread, "nobody can walk during a battle");
    }
    const Walk *walk = args;
    Walker walker = find_walker(sim, thread, walk->move);
    if (!walker.pose) {
        return STEP_DONE;
    }
    if (walker.place > 0) {
        sim->world->followers[walker.place - 1].directed = true;
    }
    Vec3 way = vflat(vsub(walk->to, walker.pos));
    float distance = vlength(way);
    float pace = walk->speed * TICK_SECONDS;
    if (thread->age == 0) {
        thread->deadline = (int32_t)minf(distance / pace, STEP_TICKS_MAX) + GRACE_TICKS;
    }
    bool there = distance <= 2 * slop_at(walker.pos);
    /* An npc falls only while it walks, so it must not stop in the air. */
    bool landed = walker.place != NONE || object_get(sim, walk->move).is->body.grounded;
    walker.pose->walking = false;
    if (there && landed) {
        return STEP_DONE;
    }
    if (thread->age >= thread->deadline) {
        put(sim, walker, walk->move, walk->to);
        return STEP_DONE;
    }
    if (!there) {
        walker.pose->walking = true;
        face(sim, walker, way);
    }
    stride(sim, walker, walk->move, distance > pace ? vscale(way, pace / distance) : way);
    return STEP_WAIT;
}

const StepType MOVE_STEP = {.args = {RECORD(Walk, MOVE_ARGS)}, .takes_control = true, .run = run_move};

typedef struct Turn {
    int32_t turn, side, towards;
    Bool has_side;
} Turn;

static const Field TURN_ARGS[] = {
    {PROP(Turn, turn, ACTOR), .required = true, .doc = "Turns an `npc` or a member."},
    {KEY("to", Turn, side, CHOICE), .choices = SIDE_NAMES, GIVEN(Turn, has_side), .doc = "A side of the screen."},
    {PROP(Turn, towards, ACTOR), .doc = "Or an actor."},
};

static const char *check_turn(const void *args) {
    const Turn *turn = args;
    return turn->has_side == (turn->towards != NONE) ? "'turn' needs either 'to' or 'towards'" : NULL;
}

static int32_t run_turn(Sim *sim, Thread *thread, const void *args) {
    if (in_battle(sim->world)) {
        return step_fault(sim, thread, "nobody can turn during a battle");
    }
    const Turn *turn = args;
    Walker walker = find_walker(sim, thread, turn->turn);
    Vec3 target;
    if (walker.pose && turn->has_side) {
        face(sim, walker, yaw_direction(world_shown_view(sim->world).yaw + 90 * (float)(turn->side + 1)));
    } else if (walker.pose && actor_position(sim->game, sim->world, turn->towards, &target)) {
        face(sim, walker, vsub(target, walker.pos));
    }
    return STEP_DONE;
}

const StepType TURN_STEP = {
    .args = {RECORD(Turn, TURN_ARGS), .check = check_turn}, .takes_control = true, .run = run_turn};
