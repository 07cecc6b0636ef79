/* What a skill does to its target: the keys, and the rules. */
#include "sim/battle/statuses/holding.h"

#define ANY_SIGN .min = -STAT_MAX, .max = STAT_MAX

static const Field FIELDS[] = {
    {PROP(Effect, power, AMOUNT), ANY_SIGN, .doc = "Against foes, each hit deals its user's attack plus this."},
    {PROP(Effect, damage, AMOUNT), .max = STAT_MAX, GIVEN(Effect, has_damage),
     .doc = "Or else this much, whoever uses it. 0 is harmless."},
    {PROP(Effect, tags, TAGS), .doc = "Words that its hits carry, such as `fire`. See [tags](statuses.md#tags)."},
    {PROP(Effect, reaches_air, BOOL), .doc = "It can hit a flying enemy."},
    {PROP(Effect, pierces, BOOL), .doc = "It ignores defence."},
    {PROP(Effect, flips, BOOL), .doc = "It turns a flippable enemy over."},
    {PROP(Effect, grounds, BOOL), .doc = "It knocks a flying enemy down."},
    {PROP(Effect, drain, INT), .max = 1000, .unit = "percent",
     .doc = "Its user heals by this much of the damage, rounded up."},
    {PROP(Effect, scales, BOOL), .doc = "Its amounts follow its command's score, and are not halved on failure."},
    {PROP(Effect, heal, AMOUNT), .max = STAT_MAX, .doc = "Health that it restores."},
    {PROP(Effect, points, AMOUNT), .max = STAT_MAX, .doc = "The party's points that it restores."},
    {PROP(Effect, inflicts, STATUSES), .min = 1, .max = STAT_MAX,
     .doc = "Statuses that it gives, with their stacks, unless it is blocked."},
    {PROP(Effect, turns, AMOUNT), .min = 1, .max = STATUS_TURNS_MAX,
     .doc = "How many of the target's turns they last; by default each one's own `turns`."},
    {PROP(Effect, chance, AMOUNT), .initial = "100", .max = 100, .unit = "percent", .doc = "How likely they are."},
    {PROP(Effect, despite_block, BOOL), .doc = "Only a super block keeps them off."},
    {PROP(Effect, cures, STATUS_GROUPS),
     .doc = "Statuses that it ends. Against foes it needs `power` or `damage` beside it."},
    {PROP(Effect, boost_attack, INT), ANY_SIGN, .doc = "Added to the target's attack for the rest of the battle."},
    {PROP(Effect, boost_defence, INT), ANY_SIGN, .doc = "Likewise its defence."},
    {PROP(Effect, studies, BOOL), .doc = "It makes its target `studied`."},
};
const Record EFFECT_RECORD = {RECORD(Effect, FIELDS)};

TagSet effect_tags(const Effect *effect) {
    TagSet tags = effect->tags;
    tags = effect->reaches_air ? tags_with(tags, TAGGED_AIR) : tags;
    tags = effect->pierces ? tags_with(tags, TAGGED_PIERCE) : tags;
    tags = effect->flips ? tags_with(tags, TAGGED_FLIP) : tags;
    return effect->grounds ? tags_with(tags, TAGGED_GROUND) : tags;
}

const char *effect_mistake(const Effect *effect, bool at_foes) {
    /* Curing a foe is seldom meant, so it must come with a word on the damage. */
    bool cures = effect->cures.count && !effect->has_damage && !amount_given(effect->power);
    if (at_foes && (amount_given(effect->heal) || amount_given(effect->points) || cures)) {
        return "'heal', 'points' and 'cures' are for allies: give a 'target' such as 'ally'";
    }
    if (!at_foes && (amount_given(effect->power) || amount_given(effect->damage) || effect->pierces || effect->flips ||
                     effect->grounds)) {
        return "'power', 'damage', 'pierces', 'flips' and 'grounds' need a 'target' among the foes";
    }
    if (!at_foes && effect->drain) {
        return "'drain' needs a 'target' among the foes";
    }
    if (effect->has_damage && amount_given(effect->power)) {
        return "a skill takes 'power' or 'damage', not both";
    }
    if (effect->grounds && !tags_have(effect_tags(effect), TAGGED_AIR)) {
        return "'grounds' needs 'reaches_air: true'";
    }
    return effect->chance.number < 100 && !effect->inflicts.count ? "'chance' needs 'inflicts'" : NULL;
}

static int32_t value_for(Sim *sim, const BattleHit *hit, Amount amount) {
    Subject subject = drawing(subject_of(hit->user, hit->target));
    subject.score = hit->score;
    subject.blocked = hit->guard != GUARD_NONE;
    return amount_value(asker_in(sim), subject, amount);
}

static int32_t earned(const Effect *effect, const BattleHit *hit, int32_t amount) {
    return effect->scales ? amount * hit->score / SCORE_MAX : hit->failed ? amount / 2 : amount;
}

int32_t effect_points(Sim *sim, const Effect *effect, const BattleHit *hit) {
    return earned(effect, hit, clampi(value_for(sim, hit, effect->points), 0, STAT_MAX));
}

/* The boosts and drops of one stat keep it from 0 to STAT_MAX. */
static void boost(Sim *sim, const BattleHit *hit, int32_t base, int32_t up, int32_t down, int32_t change) {
    int32_t now = base + fighter_has(sim->game, sim->world, hit->target, up) -
                  fighter_has(sim->game, sim->world, hit->target, down);
    change = clampi(now + change, 0, STAT_MAX) - now;
    Infliction infliction = infliction_of(change < 0 ? down : up, hit->user);
    infliction.stacks = change < 0 ? -change : change;
    if (fighter_resistance(asker_in(sim), hit->target, infliction.status) < 100) {
        fighter_gain(sim, hit->target, infliction);
    }
}

static void inflict_all(Sim *sim, const Effect *effect, const BattleHit *hit) {
    int32_t id = id_at(sim->world, hit->target);
    EACH_RATING(status, sim->game, effect->inflicts) {
        Infliction infliction = infliction_of(status->key, hit->user);
        infliction.stacks = value_for(sim, hit, status->amount);
        infliction.turns = value_for(sim, hit, effect->turns);
        infliction.chance = value_for(sim, hit, effect->chance);
        if (infliction.turns > 0 || !amount_given(effect->turns)) {
            fighter_inflict(sim, fighter_follow(sim->world, hit->target, id), infliction);
        }
    }
}

static void boost_both(Sim *sim, const Effect *effect, const BattleHit *hit) {
    Stats stats = fighter_at(sim, hit->target)->stats;
    battle_emit(sim, EVENT_BOOST, hit->target, effect->boost_attack + effect->boost_defence);
    boost(sim, hit, stats.attack, STATUS_ATTACK_BOOST, STATUS_ATTACK_DROP, effect->boost_attack);
    boost(sim, hit, stats.defence, STATUS_DEFENCE_BOOST, STATUS_DEFENCE_DROP, effect->boost_defence);
}

static void drain(Sim *sim, const Effect *effect, const BattleHit *hit) {
    if (effect->drain && hit->amount > 0 && hit->user != NONE) {
        fighter_heal(sim, hit->user, (hit->amount * effect->drain + 99) / 100, hit->user);
    }
}

static void study(Sim *sim, const Effect *effect, const BattleHit *hit) {
    if (effect->studies && !hit->failed) {
        Infliction infliction = infliction_of(STATUS_STUDIED, hit->user);
        infliction.sure = true;
        fighter_inflict(sim, hit->target, infliction);
    }
}

static bool is_kept_off(const Effect *effect, const BattleHit *hit) {
    return hit->guard == GUARD_SUPER || (hit->guard == GUARD_BLOCK && !effect->despite_block);
}

/* A friend is cured even by a command that fails. */
static void cure_all(Sim *sim, const Effect *effect, const BattleHit *hit) {
    bool at_foe = hit->user != NONE && is_foe(hit->user) != is_foe(hit->target);
    int32_t id = id_at(sim->world, hit->target);
    EACH_RATING(group, sim->game, effect->cures) {
        if (!is_kept_off(effect, hit) && !(at_foe && hit->failed)) {
            fighter_cure(sim, fighter_follow(sim->world, hit->target, id), group->key);
        }
    }
}

static bool takes(const Sim *sim, const Effect *effect, const BattleHit *hit) {
    return !hit->failed && !is_kept_off(effect, hit) && is_standing(fighter_at(sim, hit->target));
}

static void inflict_if_taken(Sim *sim, const Effect *effect, const BattleHit *hit) {
    if (takes(sim, effect, hit)) {
        inflict_all(sim, effect, hit);
    }
}

static void boost_if_taken(Sim *sim, const Effect *effect, const BattleHit *hit) {
    if ((effect->boost_attack || effect->boost_defence) && takes(sim, effect, hit)) {
        boost_both(sim, effect, hit);
    }
}

/* Each part may call hooks that move fighters about. */
void effect_follow(Sim *sim, const Effect *effect, const BattleHit *hit) {
    static void (*const PARTS[])(Sim *, const Effect *, const BattleHit *) = {drain, study, cure_all, inflict_if_taken,
                                                                              boost_if_taken};
    BattleHit now = *hit;
    int32_t user = id_at(sim->world, hit->user);
    int32_t target = id_at(sim->world, hit->target);
    for (size_t i = 0; i < COUNT(PARTS) && !hit->missed; i++) {
        now.user = fighter_follow(sim->world, now.user, user);
        now.target = fighter_follow(sim->world, now.target, target);
        PARTS[i](sim, effect, &now);
    }
}

static void strike(Sim *sim, const Effect *effect, BattleHit *hit) {
    int32_t force = value_for(sim, hit, effect->has_damage ? effect->damage : effect->power);
    if (!effect->has_damage && hit->user != NONE) {
        force += hit_force(asker_in(sim), hit->user, hit->tags);
    }
    hit->amount = earned(effect, hit, force);
    hit->harmless = effect->has_damage && !amount_given(effect->damage);
    hit_land(sim, hit);
}

static void mend(Sim *sim, const Effect *effect, BattleHit *hit) {
    bool fallen = fighter_at(sim, hit->target)->hp == 0;
    int32_t asked = value_for(sim, hit, effect->heal);
    int32_t amount = clampi(earned(effect, hit, asked), 1, STAT_MAX);
    hit->guard = GUARD_NONE;
    if (fallen) {
        fighter_revive(sim, hit->target, amount);
    } else if (asked > 0) {
        fighter_heal(sim, hit->target, amount, hit->user);
    }
}

void effect_apply(Sim *sim, const Effect *effect, BattleHit *hit, bool strikes) {
    hit->tags = tags_joined(hit->tags, effect_tags(effect));
    (strikes ? strike : mend)(sim, effect, hit);
    effect_follow(sim, effect, hit);
}
