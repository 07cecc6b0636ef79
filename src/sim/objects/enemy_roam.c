/* Where an enemy chooses to walk. */
#include "base/random.h"
#include "sim/bodies.h"
#include "sim/objects/enemy.h"

#define WARD_GAP 1.5F /* kept between its side and a shielded leader */

enum { ALERT_TICKS = 20, REST_LEAST = 45, REST_MOST = 150, STROLL_TICKS = 300 };
enum { ROW_MOST = 4 }; /* how far along a row of enemies it looks for a way round */

static bool holds_another(Sim *sim, Obj obj, Obj other, Box box) {
    IdList near;
    sim_objects_near(sim, box, &near);
    for (uint32_t i = 0; i < near.count; i++) {
        if (near.ids[i] != obj.index && near.ids[i] != other.index && object_get(sim, near.ids[i]).type == &ENEMY) {
            return true;
        }
    }
    return false;
}

/* How many more enemies stand in a row on that side of the other, before there is room to pass. */
static int32_t row_beside(Sim *sim, Obj obj, Obj other, Vec3 side) {
    Vec3 size = obj.def->size;
    float width = vdot(vabs(side), size);
    float step = minf(sim->tuning->step_height, size.y / 2);
    Vec3 place = vmad(other.is->body.pos, side, (width + vdot(vabs(side), other.def->size)) / 2);
    for (int32_t row = 0; row < ROW_MOST; row++) {
        if (solid_within(sim, box_form(vraise(size, -step)), vraise(place, step), NONE) ||
            !creature_has_ground(sim, obj, place)) {
            break;
        }
        if (!holds_another(sim, obj, other, box_at(place, size))) {
            return row;
        }
        place = vmad(place, side, width);
    }
    return ROW_MOST;
}

static Vec3 way_to(Obj obj, Obj other, Vec3 otherwise) {
    return vunit(vflat(vsub(other.is->body.pos, obj.is->body.pos)), otherwise);
}

/* Straight at the leader, or round an enemy that is in the way: by the nearer side, unless the other has more room. */
static void chase(Sim *sim, Obj obj, Vec3 way, float speed) {
    int32_t met = creature_walk(sim, obj, way, speed).met;
    if (met == NONE) {
        return;
    }
    Obj other = object_get(sim, met);
    Vec3 ahead = vunit(way, way);
    Vec3 apart = vflat(vsub(other.is->body.pos, obj.is->body.pos));
    Vec3 round = vright(way_to(obj, other, ahead));
    float hand = vdot(round, way) < 0 ? -1 : 1;
    if (vdot(apart, vsub(way, apart)) > 0) {
        Vec3 side = vscale(vright(ahead), hand);
        int32_t row = row_beside(sim, obj, other, side);
        hand = row > 0 && row_beside(sim, obj, other, vscale(side, -1)) < row ? -hand : hand;
    } else if (hand * vdot(round, way) < speed * TICK_SECONDS) {
        /* The leader is not beyond the other, and going round gets it no nearer. */
        return;
    }
    /* The step aside may meet the next in a row, which it goes round the same way. */
    for (int tries = 0; tries < 2 && met != NONE; tries++) {
        met = creature_walk(sim, obj, vscale(vright(way_to(obj, object_get(sim, met), ahead)), hand), speed).met;
    }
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
    if (state->stroll == 0 || vlength(way) <= speed * TICK_SECONDS || !creature_walk(sim, obj, way, speed).moved) {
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
    float sight = creature_sight(sim, obj, enemy->sight);
    float ward = WARD_GAP + vlength(vflat(obj.def->size)) / 2;
    if (leader_is(sim->world, IS_SHIELDED)) {
        return distance < ward && creature_can_reach(sim, obj) ? MOOD_WARDED : MOOD_CALM;
    }
    if (player->safe_ticks > 0 || vdistance(player->body.pos, obj.def->at) > enemy->range ||
        !creature_can_reach(sim, obj)) {
        return MOOD_CALM;
    }
    if (state->mood == MOOD_ALERT || state->mood == MOOD_CHASING) {
        return state->rest > 0 ? MOOD_ALERT : MOOD_CHASING;
    }
    bool must_wait = enemy->creature.on_notice != NONE && sim->world->script.running;
    return !must_wait && creature_spots(sim, obj, sight) ? MOOD_ALERT : MOOD_CALM;
}

static void change_mood(Sim *sim, Obj obj, Mood mood) {
    EnemyState *state = obj.state;
    state->mood = (int32_t)mood;
    state->rest = 0;
    const Creature *creature = obj.props;
    if (mood == MOOD_CALM && !creature->behaviour) {
        rest(sim, obj);
    } else if (mood == MOOD_ALERT) {
        state->rest = ALERT_TICKS;
        object_emit(sim, obj, EVENT_NOTICE);
        creature_face(sim, obj, vsub(sim->world->player.body.pos, obj.is->body.pos));
        script_queue(&sim->world->script, creature->on_notice, obj.index, SCRIPT_EVENT);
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
    const Creature *creature = obj.props;
    int32_t part = mood == MOOD_CALM ? creature->behaviour : mood == MOOD_WARDED ? 0 : creature->noticed;
    creature_adopt(sim, obj, part);
    if (state->rest > 0) {
        state->rest--;
    } else if (part) {
        creature_behave(sim, obj, part);
    } else if (mood == MOOD_CALM) {
        stroll(sim, obj);
    } else if (mood == MOOD_WARDED) {
        creature_walk(sim, obj, vscale(way, -1), speed);
    } else if (vlength(way) > speed * TICK_SECONDS) {
        chase(sim, obj, way, speed);
    }
}
