/* What an enemy does to the leader, and what abilities do to it. */
#include "sim/objects/enemy.h"

#include "sim/bodies.h"
#include "sim/creatures/overworld.h"
#include "sim/objects/push_rock.h"

#define KNOCK_SPEED 20.0F /* at first; it falls evenly to nothing */
#define KNOCK_HOP 6.0F

enum { KNOCK_TICKS = 18 };
enum { DIZZY, DAZE, FREEZE, PUSH }; /* its reactions */

static const Field PROPS[] = {
    {PROP(Enemy, wander, FLOAT), .initial = "2.5", .max = 1000, .unit = "units",
     .doc = "How far from its home, which is `at`, it strolls."},
    {PROP(Enemy, sight, FLOAT), .initial = "5", .max = 1000, .unit = "units",
     .doc = "It notices a leader who is nearer than this, with no solid between them. With 0 it never chases."},
    {PROP(Enemy, range, FLOAT), .initial = "9", .max = 1000, .unit = "units",
     .doc = "It gives up, and goes home, when the leader is farther than this from its home."},
    {PROP(Enemy, speed, FLOAT), .initial = "2", .max = 100, .unit = "units/s", .doc = "How fast it strolls."},
    {PROP(Enemy, chase_speed, FLOAT), .initial = "4.5", .max = 100, .unit = "units/s",
     .doc = "How fast it chases, and backs away from the shield."},
    {PROP(Enemy, dizzy_ticks, INT), .initial = "120", .max = 36000, .unit = "ticks",
     .doc = "How long the horn dizzies it. The boomerang does for two thirds of that. With 0 neither does."},
    {PROP(Enemy, freeze_ticks, INT), .initial = "300", .max = 36000, .unit = "ticks",
     .doc = "How long it stays a block. With 0, or with no room for the block, a freeze only dizzies it."},
    {PROP(Enemy, on_touch, THREAD), .doc = "What happens when it touches the leader, if it has no `battle`. With "
                                           "neither it knocks the leader back, unless it is dizzy."},
    {KEY("battle", Enemy, encounter, INLINE), .record = &ENCOUNTER_RECORD},
    {PROP(Enemy, creature, INLINE), .record = &CREATURE_RECORD},
};

static bool fights(const Enemy *enemy) {
    return enemy->encounter.enemies.count > 0;
}

static const char *check(const void *props) {
    const Enemy *enemy = props;
    if (fights(enemy)) {
        return enemy->on_touch != NONE ? "an enemy takes 'battle' or 'on_touch', not both" : NULL;
    }
    const Encounter *encounter = &enemy->encounter;
    bool stray = encounter->triggers.count || encounter->demo || !encounter->can_flee || encounter->music;
    if (encounter->ambush) {
        return "'ambush' needs a 'battle'";
    }
    return stray ? "'can_flee', 'demo', 'music' and 'triggers' need a 'battle'" : NULL;
}

static const char *const MOODS[] = {"calm", "alert", "chasing", "warded", NULL};

static const Field STATE_FIELDS[] = {
    {STATE(EnemyState, mood, CHOICE, INCIDENTAL), .choices = MOODS, SAVED},
    {STATE(EnemyState, goal, VEC3, INCIDENTAL), SAVED},
    {STATE(EnemyState, stroll, INT, INCIDENTAL), SAVED},
    {STATE(EnemyState, rest, INT, INCIDENTAL), SAVED},
    {STATE(EnemyState, dizzy, INT, TIMER), SAVED},
    {STATE(EnemyState, frozen, INT, TIMER), SAVED},
    {STATE(EnemyState, knock, INT, TIMER), SAVED},
};

static Parts parts(const ObjectDef *def, const void *props) {
    (void)props;
    return (Parts){&PUSH_ROCK, 1, def->size, "{push: 8}"};
}

static void battle_ended(Sim *sim, Obj obj, Result result) {
    sim->world->player.safe_ticks = sim->tuning->safe_ticks;
    *(EnemyState *)obj.state = (EnemyState){0};
    creature_adopt(sim, obj, 0);
    if (result == RESULT_WON) {
        object_set_gone(sim, obj, true);
        object_set_active(sim, obj, true);
    }
}

/* All that follows from a touch. */
static void meet(Sim *sim, Obj obj, bool ambush, Meeting meeting) {
    EnemyState *state = obj.state;
    const Enemy *enemy = obj.props;
    int32_t steps = enemy->on_touch;
    if (fights(enemy) && meeting == MEETING_WIN) {
        object_emit(sim, obj, EVENT_DIZZY);
        battle_ended(sim, obj, RESULT_WON);
    } else if (fights(enemy)) {
        bool first = meeting == MEETING_FIRST_STRIKE || (meeting == MEETING_PLAIN && state->dizzy > 0);
        battle_start(sim, &enemy->encounter, obj.index, first);
        sim->world->battle.ambush &= state->mood == MOOD_CHASING;
        sim->world->battle.ambush |= !first && (ambush || meeting == MEETING_AMBUSH);
    } else if (steps != NONE) {
        sim->world->player.safe_ticks = sim->tuning->safe_ticks;
        script_start(sim, steps, obj.index, SCRIPT_EVENT);
    } else if (state->dizzy == 0) {
        sim->world->player.safe_ticks = sim->tuning->safe_ticks;
        state->knock = KNOCK_TICKS;
        emit_event(sim, (Event){.kind = EVENT_HURT, .object = obj.index, .at = sim->world->player.body.pos});
        if (sim->world->player.body.grounded) {
            player_spring(sim, KNOCK_HOP, sim->tuning->jump_cooldown);
        } else {
            cancel_action(sim);
        }
    }
}

bool enemy_meet(Sim *sim, Obj obj, bool ambush) {
    const World *world = sim->world;
    if (!obj.is->present || sim->quiet || world->player.safe_ticks > 0 || !in_field(sim) || world->script.running ||
        leader_is(world, IS_SHIELDED) || !creature_can_reach(sim, obj)) {
        return false;
    }
    Meeting meeting = (Meeting)overworld_ask(sim, OVERWORLD_MEET, obj.index, MEETING_PLAIN);
    if (meeting == MEETING_PASS || world->script.running) {
        return false;
    }
    meet(sim, obj, ambush, meeting);
    return true;
}

static void touch(Sim *sim, Obj obj, bool entered) {
    (void)entered;
    const Mind *mind = mind_of(sim, obj);
    if (!mind || !mind->buried) {
        enemy_meet(sim, obj, mind && mind->attacking);
    }
}

static void knock_back(Sim *sim, Obj obj) {
    EnemyState *state = obj.state;
    Player *player = &sim->world->player;
    Vec3 away = vunit(vflat(vsub(player->body.pos, obj.is->body.pos)), vscale(player->heading, -1));
    member_shift(sim, &player->body, vscale(away, KNOCK_SPEED * TICK_SECONDS * (float)state->knock-- / KNOCK_TICKS));
}

bool enemy_freezes(const Game *game, const ObjectDef *def, uint32_t tags) {
    return tags & object_tags(game, def) && tags_cause(game, def, tags, FREEZE) &&
           GAME_AT(game, Enemy, def->props)->freeze_ticks > 0;
}

static bool freeze(Sim *sim, Obj obj) {
    int32_t ticks = ((const Enemy *)obj.props)->freeze_ticks;
    if (ticks == 0) {
        return false;
    }
    /* It must not be in its own block's way. */
    object_set_gone(sim, obj, true);
    if (!push_rock_bring(sim, object_part(sim, obj), obj.is->body.pos)) {
        object_set_gone(sim, obj, false);
        return false;
    }
    *(EnemyState *)obj.state = (EnemyState){.frozen = ticks};
    object_emit(sim, obj, EVENT_FROZEN);
    return true;
}

static bool dizzy(Sim *sim, Obj obj, uint32_t tags) {
    EnemyState *state = obj.state;
    int32_t ticks = ((const Enemy *)obj.props)->dizzy_ticks;
    ticks -= tags_cause(sim->game, obj.def, tags, DAZE) ? ticks / 3 : 0;
    if (ticks == 0) {
        return false;
    }
    *state = (EnemyState){.dizzy = ticks > state->dizzy ? ticks : state->dizzy};
    object_emit(sim, obj, EVENT_DIZZY);
    return true;
}

static bool strike(Sim *sim, Obj obj, const Strike *hit) {
    const Mind *mind = mind_of(sim, obj);
    if (mind && mind->buried) {
        return false;
    }
    bool stopped =
        (tags_cause(sim->game, obj.def, hit->tags, FREEZE) && freeze(sim, obj)) || dizzy(sim, obj, hit->tags);
    if (stopped) {
        creature_adopt(sim, obj, 0);
    }
    if (stopped && !fights(obj.props)) {
        object_set_active(sim, obj, true);
    }
    return stopped;
}

static void thaw(Sim *sim, Obj obj) {
    EnemyState *state = obj.state;
    Obj block = object_part(sim, obj);
    if (!block.is->gone) {
        if (in_field(sim)) {
            state->frozen--;
        }
        if (state->frozen > 0) {
            return;
        }
        push_rock_shatter(sim, block);
    }
    *state = (EnemyState){0};
    /* One that is to stand still would never walk home. */
    object_teleport(sim, obj, sim->input->settings.enemies == TF_ENEMIES_STILL ? obj.def->at : block.is->body.pos);
    object_set_gone(sim, obj, false);
}

static void start(Sim *sim, Obj obj) {
    creature_start(sim, obj, vsub(sim->room->spawn, obj.def->at), ((const Enemy *)obj.props)->sight);
}

/* One with a mind steers in the air too, so it falls afterwards, unless its step has done that. */
static void act(Sim *sim, Obj obj, Mind *mind) {
    EnemyState *state = obj.state;
    bool roams = sim->input->settings.enemies == TF_ENEMIES_ROAM;
    if (mind) {
        sim_is_unforeseen(sim);
        mind->stepped = false;
    } else {
        creature_fall(sim, obj);
    }
    if (state->dizzy > 0) {
        state->dizzy--;
    } else if (roams && (mind || obj.is->body.grounded)) {
        enemy_roam(sim, obj);
    } else if (mind) {
        /* It must not stay hidden for good, nor seem to be watching. */
        creature_adopt(sim, obj, 0);
        mind->sight = 0;
    }
    if (mind && obj.is->present) {
        creature_fall(sim, obj);
    }
}

static bool update(Sim *sim, Obj obj) {
    EnemyState *state = obj.state;
    if (state->frozen > 0) {
        thaw(sim, obj);
    }
    if (!obj.is->present || !in_field(sim)) {
        state->knock = 0;
        state->dizzy *= obj.is->present;
    } else if (!obj.is->trapped) {
        if (state->knock > 0) {
            knock_back(sim, obj);
        }
        act(sim, obj, mind_of(sim, obj));
    }
    if (!fights(obj.props)) {
        object_set_active(sim, obj, state->dizzy > 0 || state->frozen > 0);
    }
    return obj.is->present || state->frozen > 0;
}

static bool resume(const Sim *sim, Obj obj, const void *was) {
    (void)sim;
    (void)was;
    const Enemy *enemy = obj.props;
    EnemyState *state = obj.state;
    bool beaten = obj.is->gone && state->frozen <= 0;
    state->dizzy = clampi(state->dizzy, 0, enemy->dizzy_ticks);
    /* It takes a tick to thaw. */
    state->frozen = clampi(state->frozen, 0, enemy->freeze_ticks > 0 ? enemy->freeze_ticks : 1);
    obj.is->active = fights(enemy) ? beaten : state->dizzy > 0 || state->frozen > 0;
    return fights(enemy) || !beaten;
}

const ObjectType ENEMY = {
    .name = "enemy",
    .doc = "Strolls near its home and chases the leader, but not underground, under water, off a ledge, into a hazard "
           "or across an interior's bounds. It goes round other enemies, and backs away from the shield. The horn and "
           "the boomerang dizzy it. A freeze or an icicle makes it a block of its own size, which the horn launches "
           "like a rock. Touching one that has a `battle` begins it, with an extra turn if it is dizzy, and winning "
           "removes it.",
    .active = "beaten; or without a `battle`, dizzy or frozen",
    .size = {{1.2F, 1.2F, 1.2F}},
    .traits = TRAIT_MOVES | TRAIT_LOOSE | TRAIT_ROAMS,
    .tags = TAG_HORN | TAG_BOOMERANG | TAG_FREEZE,
    .reactions = {[DIZZY] = {.name = "dizzy"},
                  [DAZE] = {.name = "daze", .tags = TAG_BOOMERANG},
                  [FREEZE] = {.name = "freeze", .tags = TAG_FREEZE},
                  [PUSH] = {.name = "push", .tags = TAG_HORN, .of_parts = true}},
    .props = {RECORD(Enemy, PROPS), .check = check},
    .state = {RECORD(EnemyState, STATE_FIELDS)},
    .parts = parts,
    .start = start,
    .update = update,
    .touch = touch,
    .strike = strike,
    .battle_ended = battle_ended,
    .resume = resume,
};
