/* Where an enemy chooses to walk, and where it refuses to. */
#include "sim/bodies.h"
#include "sim/objects/enemy.h"
#include "sim/objects/nearby.h"
#include "sim/random.h"

#define WARD_GAP 1.5F /* kept between its side and a shielded leader */
#define FEELER 0.05F  /* the radius of what it looks and feels for ground with */

enum { ALERT_TICKS = 20, REST_LEAST = 45, REST_MOST = 150, STROLL_TICKS = 300 };

bool enemy_can_reach(const Sim *sim, Obj obj) {
    return !leader_is(sim->world, IS_DIGGING | IS_LEAPING) &&
           interior_at(sim->game, sim->world, obj.is->body.pos) ==
               interior_at(sim->game, sim->world, sim->world->player.body.pos);
}

static bool feels(Sim *sim, Vec3 from, Vec3 delta) {
    Hit hit;
    return solid_ahead(sim, capsule_form(FEELER, 2 * FEELER), from, delta, NONE, &hit);
}

static bool sees_leader(Sim *sim, Obj obj) {
    Vec3 eye = box_middle(obj_box(obj));
    return !feels(sim, eye, vsub(vraise(sim->world->player.body.pos, sim->tuning->member_height / 2), eye));
}

/* Two that overlapped would leave no room for either's block. */
static bool crowds_another(Sim *sim, Obj obj, Vec3 from) {
    IdList near;
    sim_objects_near(sim, obj_box(obj), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        Obj other = object_get(sim, near.ids[i]);
        Vec3 there = other.is->body.pos;
        if (other.index != obj.index && other.type == &ENEMY &&
            vdistance(obj.is->body.pos, there) < vdistance(from, there)) {
            return true;
        }
    }
    return false;
}

/* A box stands until the last of it is over an edge, so its middle has to have ground under it too. */
static bool step_was_safe(Sim *sim, Obj obj, Vec3 from) {
    const Body *body = &obj.is->body;
    float depth = sim->tuning->step_height + vlength(vflat(obj.def->size)) / 2;
    return body->grounded && feels(sim, vraise(body->pos, FEELER), vec3(0, -depth, 0)) &&
           !trait_within(sim, TRAIT_HAZARD, obj_box(obj)) && !crowds_another(sim, obj, from) &&
           interior_at(sim->game, sim->world, body->pos) == interior_at(sim->game, sim->world, from);
}

/* Returns false, and stays where it is, if the step is not a safe one. */
static bool walk(Sim *sim, Obj obj, Vec3 way, float speed) {
    Body before = obj.is->body;
    Move move = falling(sim);
    move.walk = vscale(vunit(vflat(way), vec3(0, 0, 0)), speed * TICK_SECONDS);
    object_move(sim, obj, &move);
    if (step_was_safe(sim, obj, before.pos)) {
        return true;
    }
    object_drive(sim, obj, before.pos);
    obj.is->body = before;
    return false;
}

static void rest(Sim *sim, Obj obj) {
    EnemyState *state = obj.state;
    uint32_t *random = &sim->world->random;
    Vec3 way = yaw_direction(random_float(random, 0, 360));
    state->goal = vmad(obj.def->at, way, random_float(random, 0, ((const Enemy *)obj.props)->wander));
    state->rest = random_int(random, REST_LEAST, REST_MOST);
    state->stroll = STROLL_TICKS;
}

static void stroll(Sim *sim, Obj obj) {
    EnemyState *state = obj.state;
    float speed = ((const Enemy *)obj.props)->speed;
    Vec3 way = vflat(vsub(state->goal, obj.is->body.pos));
    if (state->stroll == 0 || vlength(way) <= speed * TICK_SECONDS || !walk(sim, obj, way, speed)) {
        rest(sim, obj);
    } else {
        state->stroll--;
    }
}

static Mood next_mood(Sim *sim, Obj obj) {
    const Enemy *enemy = obj.props;
    const EnemyState *state = obj.state;
    const Player *player = &sim->world->player;
    float distance = vdistance(player->body.pos, obj.is->body.pos);
    float ward = WARD_GAP + vlength(vflat(obj.def->size)) / 2;
    if (leader_is(sim->world, IS_SHIELDED)) {
        return distance < ward && enemy_can_reach(sim, obj) ? MOOD_WARDED : MOOD_CALM;
    }
    if (player->safe_ticks > 0 || vdistance(player->body.pos, obj.def->at) > enemy->range ||
        !enemy_can_reach(sim, obj)) {
        return MOOD_CALM;
    }
    if (state->mood == MOOD_ALERT || state->mood == MOOD_CHASING) {
        return state->rest > 0 ? MOOD_ALERT : MOOD_CHASING;
    }
    return distance < enemy->sight && sees_leader(sim, obj) ? MOOD_ALERT : MOOD_CALM;
}

static void change_mood(Sim *sim, Obj obj, Mood mood) {
    EnemyState *state = obj.state;
    state->mood = (int32_t)mood;
    state->rest = 0;
    if (mood == MOOD_CALM) {
        rest(sim, obj);
    } else if (mood == MOOD_ALERT) {
        state->rest = ALERT_TICKS;
        object_emit(sim, obj, EVENT_NOTICE);
    }
}

void enemy_roam(Sim *sim, Obj obj) {
    EnemyState *state = obj.state;
    float speed = ((const Enemy *)obj.props)->chase_speed;
    Mood mood = next_mood(sim, obj);
    if ((int32_t)mood != state->mood) {
        change_mood(sim, obj, mood);
    }
    Vec3 way = vflat(vsub(sim->world->player.body.pos, obj.is->body.pos));
    if (state->rest > 0) {
        state->rest--;
    } else if (mood == MOOD_CALM) {
        stroll(sim, obj);
    } else if (mood == MOOD_WARDED) {
        walk(sim, obj, vscale(way, -1), speed);
    } else if (vlength(way) > speed * TICK_SECONDS) {
        walk(sim, obj, way, speed);
    }
}
