#include "sim/battle/statuses/holding.h"

int32_t hit_force(Asker asker, int32_t user, TagSet tags) {
    const Fighter *self = &asker.world->battle.fighters[user];
    int32_t attack = tags_have(tags, TAGGED_RAW) ? self->stats.attack : fighter_attack(asker, user);
    return attack + (user == 0 && asker.world->party.count > 1 ? asker.game->tuning.front_attack : 0) - self->attacks;
}

static int32_t rated(Asker asker, Subject subject, Span ratings, TagSet tags) {
    int32_t sum = 0;
    EACH_RATING(rating, asker.game, ratings) {
        sum += tags_have(tags, rating->key) ? amount_value(asker, subject, rating->amount) : 0;
    }
    return sum;
}

static void add_to(BattleHit *hit, int64_t amount) {
    hit->amount = clampi(hit->amount + amount, -100 * STAT_MAX, 100 * STAT_MAX);
}

/* `damage_dealt` for the user, or `damage_taken` for the target. */
static void add_rated(Asker asker, BattleHit *hit, bool dealt) {
    int32_t holder = dealt ? hit->user : hit->target;
    EACH_STATUS(status, asker.game, &asker.world->battle.fighters[holder]) {
        const StatusDef *def = game_status(asker.game, status);
        Span ratings = dealt ? def->damage_dealt : def->damage_taken;
        if (ratings.count && status_acts(asker, holder, status)) {
            Subject subject = status_subject(holder, status, dealt ? hit->target : hit->user);
            subject.score = hit->score;
            subject.blocked = hit->guard != GUARD_NONE;
            add_to(hit, rated(asker, subject, ratings, hit->tags));
        }
    }
}

static void add_weaknesses(Asker asker, const Defences *defences, Subject subject, void *data) {
    BattleHit *hit = data;
    int32_t more = rated(asker, subject, defences->weak_to, hit->tags);
    int32_t less = rated(asker, subject, defences->resists, hit->tags);
    add_to(hit, more - less);
    hit->weak |= more > 0;
    hit->resisted |= less > 0;
}

static void ask_hit(Asker asker, StatusHook hook, int32_t fighter, BattleHit *hit) {
    StatusCall call = status_call(hook, fighter);
    call.hit = hit;
    statuses_ask(asker, &call);
}

static int32_t blocked_off(Asker asker, const BattleHit *hit) {
    if (hit->guard == GUARD_NONE) {
        return 0;
    }
    const Tuning *tuning = &asker.game->tuning;
    int32_t off = hit->guard == GUARD_SUPER ? tuning->super_block_defence : tuning->block_defence;
    off = fighter_adjust(asker, hit->target, STAT_BLOCK, off, hit->user, 0);
    off = hit->guard == GUARD_SUPER ? fighter_adjust(asker, hit->target, STAT_SUPER_BLOCK, off, hit->user, 0) : off;
    return clampi(off, 0, INT32_MAX);
}

void hit_work_out(Asker asker, BattleHit *hit) {
    if (!hit->harmless && !tags_have(hit->tags, TAGGED_RAW) && hit->user != NONE) {
        add_rated(asker, hit, true);
        ask_hit(asker, HOOK_DEAL, hit->user, hit);
    }
    if (tags_have(hit->tags, TAGGED_UNBLOCKABLE) || !fighter_can_block(asker, hit->target)) {
        hit->guard = GUARD_NONE;
    }
    bool raw = tags_have(hit->tags, TAGGED_RAW);
    if (!hit->harmless && !hit->missed) {
        add_to(hit, raw || tags_have(hit->tags, TAGGED_PIERCE) ? 0 : -fighter_defence(asker, hit->target));
        add_to(hit, -blocked_off(asker, hit));
    }
    if (!hit->harmless && !hit->missed && !raw) {
        defences_visit(asker, hit->target, hit->user, add_weaknesses, hit);
        add_rated(asker, hit, false);
        hit->amount = clampi(hit->amount, 0, STAT_MAX);
        ask_hit(asker, HOOK_TAKE, hit->target, hit);
    }
    hit->amount = hit->harmless || hit->missed ? 0 : clampi(hit->amount, 0, STAT_MAX);
}

static void mark_spent(Sim *sim, const BattleHit *hit) {
    if (hit->user == NONE || tags_have(hit->tags, TAGGED_RAW) || tags_have(hit->tags, TAGGED_ITEM)) {
        return;
    }
    EACH_STATUS(status, sim->game, fighter_at(sim, hit->user)) {
        if (tags_meet(game_status(sim->game, status)->spent_by, hit->tags) &&
            status_acts(asker_in(sim), hit->user, status)) {
            holding_at(sim, hit->user, status)->marks |= HOLDING_SPENT;
        }
    }
}

/* However many hits an action has, it is countered once. */
static void counter(Sim *sim, int32_t holder, const StatusDef *def, int32_t attacker) {
    const Skill *move = game_move(sim->game, def->counter);
    const Agenda *agenda = battle_agenda(sim->game, sim->world);
    for (int32_t i = 0; i < agenda->queued_count; i++) {
        if (agenda->queued[i].user == id_at(sim->world, holder) &&
            agenda->queued[i].skill == game_offset(sim->game, move)) {
            return;
        }
    }
    const char *why = battle_queue(sim, holder, move, attacker);
    if (why) {
        status_fault(sim, def, why);
    }
}

/* What the statuses that the target had when it was hit do about it. */
static void answer(Sim *sim, const BattleHit *hit, StatusWalk walk, int32_t user_id) {
    while (status_walk_next(sim->game, sim->world, &walk)) {
        const StatusDef *def = game_status(sim->game, walk.status);
        int32_t user = fighter_by_id(sim->world, user_id);
        if (!status_acts(asker_in(sim), walk.fighter, walk.status)) {
            continue;
        }
        bool provoked = user != NONE && is_foe(user) != is_foe(walk.fighter) &&
                        tags_meet(def->provoked_by, hit->tags) && !tags_have(hit->tags, TAGGED_COUNTER);
        Subject subject = drawing(status_subject(walk.fighter, walk.status, user));
        subject.blocked = hit->guard != GUARD_NONE;
        int32_t thorns = provoked ? amount_value(asker_in(sim), subject, def->thorns) : 0;
        if (provoked && def->counter != NONE && !walk.then.stopped && is_standing(fighter_at(sim, walk.fighter))) {
            counter(sim, walk.fighter, def, user);
        }
        if (tags_meet(def->broken_by, hit->tags)) {
            fighter_remove(sim, walk.fighter, walk.status);
        } else if (def->ends == ENDS_HIT) {
            holding_count_down(sim, walk.fighter, walk.status);
        }
        if (thorns > 0) {
            fighter_hurt(sim, fighter_follow(sim->world, user, user_id), thorns, def->tags);
        }
    }
}

static void upset(Sim *sim, const BattleHit *hit) {
    if (tags_have(hit->tags, TAGGED_GROUND)) {
        knock_down(sim, hit->target);
    }
    if (tags_have(hit->tags, TAGGED_FLIP) && status_acts(asker_in(sim), hit->target, STATUS_FLIPPABLE) &&
        !fighter_has(sim->game, sim->world, hit->target, STATUS_FLIPPED)) {
        Infliction flip = infliction_of(STATUS_FLIPPED, hit->user);
        flip.sure = true;
        fighter_inflict(sim, hit->target, flip);
    }
}

void hit_land(Sim *sim, BattleHit *hit) {
    if (sim->world->battle.cause == MADE_BY_QUEUE) {
        hit->tags = tags_with(hit->tags, TAGGED_COUNTER);
    }
    ask_hit(asker_in(sim), HOOK_AIM, hit->target, hit);
    hit->missed |= !is_standing(fighter_at(sim, hit->target));
    hit_work_out(asker_in(sim), hit);
    if (!hit->harmless) {
        mark_spent(sim, hit);
    }
    if (hit->missed) {
        if (is_standing(fighter_at(sim, hit->target))) {
            battle_emit(sim, EVENT_MISS, hit->target, 0);
        }
        return;
    }
    if (hit->guard != GUARD_NONE) {
        battle_emit(sim, hit->guard == GUARD_SUPER ? EVENT_SUPER_BLOCK : EVENT_BLOCK, hit->target, 0);
    }
    StatusWalk had = status_walk(sim->world, hit->target);
    int32_t user_id = id_at(sim->world, hit->user);
    if (!hit->harmless) {
        if (hit->weak != hit->resisted) {
            battle_emit(sim, hit->weak ? EVENT_WEAK : EVENT_RESISTED, hit->target, 0);
        }
        fighter_damage(sim, hit);
        ask_hit(asker_in(sim), HOOK_DEALT, hit->user, hit);
        answer(sim, hit, had, user_id);
        hit->user = fighter_follow(sim->world, hit->user, user_id);
        hit->target = fighter_follow(sim->world, hit->target, had.then.id);
    }
    if (!hit->failed && hit->guard == GUARD_NONE) {
        upset(sim, hit);
    }
}
