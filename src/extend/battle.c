/* Calls the hooks of a program's statuses and moves, and answers the calls that they make. */
#include "document/problems.h"
#include "extend/hooks.h"
#include "sim/battle/hit.h"
#include "sim/battle/statuses/holding.h"
#include "sim/script/steps.h"

#include <string.h>

static int32_t index_of(const World *world, int32_t id) {
    return in_battle(world) ? fighter_by_id(world, id) : NONE;
}

/* Statuses. */

static const char *subject_name(const Game *game, const StatusCall *call) {
    if (call->hook == HOOK_ALLOWS || call->hook == HOOK_ORDER || call->hook == HOOK_BATTLE_END) {
        return (call->hook == HOOK_BATTLE_END ? RESULT_NAMES : DEED_NAMES)[call->value];
    }
    return call->about != NONE  ? status_name(game, call->about)
           : call->item != NONE ? game_text(game, game_item(game, call->item)->name)
                                : NULL;
}

static TfStatusCall public_call(const StatusCall *call) {
    const World *world = call->asker.world;
    const BattleHit *hit = call->hit;
    const Holding *holding = fighter_holding(call->asker.game, world, call->holder, call->status);
    return (TfStatusCall){.hook = STATUS_HOOK_NAMES[call->hook],
                          .holder = id_at(world, call->holder),
                          .fighter = id_at(world, call->fighter),
                          .other = id_at(world, !hit                           ? call->other
                                                : hit->target == call->fighter ? hit->user
                                                                               : hit->target),
                          .value = hit                         ? hit->amount
                                   : call->hook == HOOK_ALLOWS ? 1
                                                               : call->value,
                          .turns = holding->turns,
                          .stacks = holding->stacks,
                          .subject = subject_name(call->asker.game, call),
                          .blocked = hit && hit->guard != GUARD_NONE,
                          .opaque = hit};
}

static void call_status(const StatusType *type, StatusCall *call) {
    const TfStatusType *own = &((const OwnStatus *)type)->own;
    Asker asker = call->asker;
    TfStatusCall told = public_call(call);
    void *state = fighter_status_state(asker.game, asker.world, call->holder, call->status);
    if (call->hook > HOOK_TAKE) {
        bool agreed = own->act(&(TfContext){.sim = asker.sim}, &told, state);
        call->refused = !agreed && hook_can_refuse(call->hook);
        tidy_state(&type->state, state);
        return;
    }
    int32_t value = own->ask(asker.game, asker.world, &told, state);
    if (call->hit) {
        call->hit->amount = clampi(value, -STAT_MAX, STAT_MAX);
    } else if (call->hook == HOOK_ALLOWS) {
        call->why = value ? NULL : "forbidden";
    } else {
        call->value = value;
    }
}

const char *hook_status(OwnStatus *status) {
    static const char *const PREFIXES[WATCHES] = {"", "allies.", "foes."};
    status->type.call = call_status;
    for (const char *const *name = status->own.hooks; name && *name; name++) {
        int watch = WATCHES - 1;
        while (watch > WATCH_OWN && strncmp(*name, PREFIXES[watch], strlen(PREFIXES[watch])) != 0) {
            watch--;
        }
        int hook = name_index(STATUS_HOOK_NAMES, *name + strlen(PREFIXES[watch]));
        if (hook < 0 || (hook > HOOK_TAKE ? !status->own.act : !status->own.ask)) {
            return *name;
        }
        status->type.hooks[watch] |= 1U << (uint32_t)hook;
    }
    return NULL;
}

/* Moves. The thread's deadline counts the stages. */

static int32_t run_move(const MoveType *type, Sim *sim, Thread *thread) {
    const World *world = sim->world;
    if (beat_running(world)) {
        return STEP_WAIT;
    }
    int32_t stage = thread->deadline++;
    bool done = ((const OwnMove *)type)
                    ->own.run(&(TfContext){.sim = sim, .thread = thread}, id_at(world, world->battle.actor),
                              id_at(world, world->battle.target), stage);
    if (world->battle.phase == PHASE_STRIKE) {
        beat_follow_through(sim);
    }
    return done ? STEP_DONE : STEP_WAIT;
}

void hook_move(OwnMove *move) {
    move->type.run = run_move;
    move->type.hooks = move->own.run ? 1U << MOVE_RUN : 0;
}

/* What hooks call. */

int32_t tf_fighter_id(const TfWorld *world, int index) {
    for (int32_t place = 0, seen = 0; in_battle(world) && place < FIGHTERS; place++) {
        if (world->battle.fighters[place].present && seen++ == index) {
            return id_at(world, place);
        }
    }
    return 0;
}

int32_t tf_fighter_value(const TfWorld *world, int32_t fighter, const char *name) {
    static const char *const NAMES[] = {"hp", "max_hp", "attack", "defence", "turns", "is_enemy", NULL};
    int32_t index = index_of(world, fighter);
    int which = name ? name_index(NAMES, name) : NONE;
    if (index == NONE || which < 0) {
        return 0;
    }
    const Fighter *is = &world->battle.fighters[index];
    return (const int32_t[]){
        is->hp, is->stats.hp, is->stats.attack, is->stats.defence, is->turns, is_foe(index)}[which];
}

int32_t tf_fighter_has(const TfGame *game, const TfWorld *world, int32_t fighter, const char *status) {
    int32_t index = index_of(world, fighter);
    int32_t found = status ? status_find(game, status) : NONE;
    return index == NONE || found == NONE ? 0 : fighter_has(game, world, index, found);
}

bool tf_hit_has(const TfGame *game, const TfStatusCall *call, const char *tag) {
    const BattleHit *hit = call->opaque;
    return hit && tag && tags_have(hit->tags, tag_find(game, tag));
}

static TagSet with_tag(const Game *game, TagSet tags, const char *name) {
    int32_t tag = name ? tag_find(game, name) : NONE;
    return tag == NONE ? tags : tags_with(tags, tag);
}

void tf_hurt(TfContext *context, int32_t fighter, int32_t amount, const char *tag) {
    int32_t index = index_of(tf_world(context), fighter);
    if (index != NONE) {
        fighter_hurt(context->sim, index, clampi(amount, 0, STAT_MAX), with_tag(tf_game(context), (TagSet){0}, tag));
    }
}

int32_t tf_heal(TfContext *context, int32_t fighter, int32_t amount) {
    int32_t index = index_of(tf_world(context), fighter);
    return index == NONE ? 0 : fighter_heal(context->sim, index, clampi(amount, 0, STAT_MAX), NONE);
}

bool tf_inflict(TfContext *context, int32_t fighter, const char *status, int32_t turns) {
    int32_t index = index_of(tf_world(context), fighter);
    Infliction infliction = infliction_of(status ? status_find(tf_game(context), status) : NONE, NONE);
    infliction.turns = clampi(turns, 0, STATUS_TURNS_MAX);
    return index != NONE && infliction.status != NONE && fighter_inflict(context->sim, index, infliction);
}

bool tf_cure(TfContext *context, int32_t fighter, const char *status) {
    int32_t index = index_of(tf_world(context), fighter);
    int32_t group = status ? status_group_find(tf_game(context), status) : NONE;
    return index != NONE && group != NONE && fighter_cure(context->sim, index, group);
}

bool tf_queue(TfContext *context, int32_t fighter, const char *move, int32_t target) {
    int32_t index = index_of(tf_world(context), fighter);
    int32_t found = move ? move_named(tf_game(context), move) : NONE;
    return index != NONE && found != NONE &&
           !battle_queue(context->sim, index, game_move(tf_game(context), found), index_of(tf_world(context), target));
}

int32_t tf_strike(TfContext *context, int32_t user, int32_t target, int32_t amount, const char *tag) {
    const Battle *battle = &tf_world(context)->battle;
    int32_t from = index_of(tf_world(context), user);
    int32_t to = index_of(tf_world(context), target);
    if (from == NONE || to == NONE) {
        return 0;
    }
    bool due = context->thread && battle->phase == PHASE_STRIKE && battle->beat.landed && battle->beat.who == from;
    BattleHit hit = due ? beat_hit(context->sim, to) : hit_of(from, to, 0, (TagSet){0});
    hit.amount = clampi(amount, 0, STAT_MAX);
    hit.tags = with_tag(tf_game(context), hit.tags, tag);
    hit_land(context->sim, &hit);
    return hit.amount;
}

/* NONE unless it may begin a beat. */
static int32_t actor_of(const TfContext *context, int32_t user) {
    const World *world = tf_world(context);
    int32_t index = index_of(world, user);
    return index != NONE && context->thread && can_act(tf_game(context), &world->battle.fighters[index]) &&
                   beat_may_begin(world, thread_index(context->sim, context->thread))
               ? index
               : NONE;
}

void tf_approach(TfContext *context, int32_t user, int32_t target) {
    int32_t actor = actor_of(context, user);
    if (actor != NONE) {
        beat_approach(context->sim, actor, index_of(tf_world(context), target), (BeatOptions){0});
    }
}

void tf_wind_up(TfContext *context, int32_t user, int32_t target) {
    int32_t actor = actor_of(context, user);
    int32_t victim = index_of(tf_world(context), target);
    if (actor != NONE && victim != NONE) {
        const Skill *move = battle_skill(tf_game(context), &tf_world(context)->battle);
        beat_strike(context->sim, actor, 1U << (uint32_t)victim, (BeatOptions){.delivery = move->delivery});
    }
}
