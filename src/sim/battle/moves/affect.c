/* The step that hurts, heals, inflicts and cures. */
#include "sim/battle/moves/acting.h"
#include "sim/script/steps.h"

typedef enum Affected { AFFECT_PARTY, AFFECT_LEADER, AFFECT_ENEMIES, AFFECT_SELF, AFFECT_TARGET } Affected;

static const char *const AFFECTED[] = {"party", "leader", "enemies", "self", "target", NULL};

typedef struct Affect {
    int32_t affect, member;
    Amount hurt;
    Effect effect;
} Affect;

#define EFFECT_KEY(member, TYPE) KEY(#member, Affect, effect.member, TYPE)

static const Field ARGS[] = {
    {PROP(Affect, affect, CHOICE), .choices = AFFECTED, .required = true,
     .doc = "Hurts, heals, inflicts or cures. In a battle `leader` is the front member, `self` is whoever's trigger or "
            "move this is, and `target` is whom that move was aimed at. Outside one, only the party can be hurt or "
            "healed."},
    {PROP(Affect, member, MEMBER), .doc = "Only this one of the `party`."},
    {PROP(Affect, hurt, AMOUNT), .max = STAT_MAX,
     .doc = "Health that each loses, whatever its defence. Outside a battle each keeps at least 1."},
    {EFFECT_KEY(tags, TAGS), .doc = "Words that the hurt carries."},
    {EFFECT_KEY(heal, AMOUNT), .max = STAT_MAX, .doc = "Health that each gains, unless it has fallen."},
    {EFFECT_KEY(cures, STATUS_GROUPS), .doc = "Statuses that end."},
    {EFFECT_KEY(inflicts, STATUSES), .min = 1, .max = STAT_MAX, .doc = "Statuses that each gets."},
    {EFFECT_KEY(turns, AMOUNT), .min = 1, .max = STATUS_TURNS_MAX,
     .doc = "How long they last; by default each one's own `turns`."},
    {EFFECT_KEY(chance, AMOUNT), .initial = "100", .max = 100, .unit = "percent", .doc = "How likely they are."},
};

static bool needs_battle(const Affect *step) {
    return step->affect > AFFECT_LEADER || step->effect.inflicts.count;
}

static const char *check(const void *value) {
    const Affect *step = value;
    const Effect *effect = &step->effect;
    if (step->member != NONE && step->affect != AFFECT_PARTY) {
        return "'member' needs 'affect: party'";
    }
    bool idle =
        !amount_given(step->hurt) && !amount_given(effect->heal) && !effect->inflicts.count && !effect->cures.count;
    return idle ? "'affect' needs 'hurt', 'heal', 'inflicts' or 'cures'" : NULL;
}

/* `who` is a fighter, or outside a battle a Member. */
static int32_t amount_for(Sim *sim, int32_t who, Amount amount) {
    Subject subject = subject_of(who, who);
    subject.score = sim->world->battle.score;
    subject.draws = true;
    return clampi(amount_value(asker_in(sim), subject, amount), 0, STAT_MAX);
}

static void affect_member(Sim *sim, const Affect *step, int32_t member) {
    int32_t most = member_stats(sim->game, sim->world, member).hp;
    int32_t hurt = amount_for(sim, member, step->hurt);
    int32_t heal = amount_for(sim, member, step->effect.heal);
    int32_t hp = clampi(member_hp(sim->game, sim->world, member) - hurt, 1, most);
    sim->world->growth.wounds[member] = most - clampi(hp + heal, 1, most);
}

static void affect_party(Sim *sim, const Affect *step) {
    const Party *party = &sim->world->party;
    for (int32_t place = 0; place < (step->affect == AFFECT_LEADER ? 1 : party->count); place++) {
        if (step->member == NONE || step->member == party->order[place]) {
            affect_member(sim, step, party->order[place]);
        }
    }
    sim->world->logic_changed = true;
    if (amount_given(step->hurt)) {
        emit_event(sim, (Event){.kind = EVENT_HURT, .object = NONE, .at = sim->world->player.body.pos});
    } else if (amount_given(step->effect.heal)) {
        emit(sim, EVENT_REST);
    }
}

static bool is_affected(const Sim *sim, const Affect *step, int32_t index) {
    const Battle *battle = &sim->world->battle;
    const Skill *move = battle->move_ticks ? battle_skill(sim->game, battle) : NULL;
    switch (step->affect) {
    case AFFECT_PARTY:
        return !is_foe(index) && (step->member == NONE || step->member == battle->fighters[index].kind);
    case AFFECT_LEADER:
        return index == 0;
    case AFFECT_ENEMIES:
        return is_foe(index);
    case AFFECT_SELF:
        return index == battle->subject;
    default:
        return move && (aims_at_all(move) ? (battle_targets(sim->game, battle, move) & fighter_bit(index)) != 0
                                          : index == battle->target);
    }
}

static void affect_fighter(Sim *sim, const Affect *step, int32_t id) {
    int32_t fighter = fighter_by_id(sim->world, id);
    if (fighter != NONE && amount_given(step->hurt)) {
        fighter_hurt(sim, fighter, amount_for(sim, fighter, step->hurt), step->effect.tags);
    }
    fighter = fighter_by_id(sim->world, id);
    if (fighter != NONE && amount_given(step->effect.heal)) {
        fighter_heal(sim, fighter, amount_for(sim, fighter, step->effect.heal), NONE);
    }
    fighter = fighter_by_id(sim->world, id);
    if (fighter != NONE) {
        BattleHit hit = hit_of(NONE, fighter, 0, step->effect.tags);
        effect_follow(sim, &step->effect, &hit);
    }
}

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    const Affect *step = args;
    const Battle *battle = &sim->world->battle;
    if (!in_battle(sim->world) && needs_battle(step)) {
        return step_fault(sim, thread, "outside a battle, 'affect' can only hurt or heal the party or its leader");
    }
    if (!in_battle(sim->world)) {
        affect_party(sim, step);
        return STEP_DONE;
    }
    if ((step->affect == AFFECT_SELF && battle->subject == NONE) ||
        (step->affect == AFFECT_TARGET && !battle->move_ticks)) {
        return step_fault(sim, thread,
                          "'affect' has nobody here: 'self' is for a fighter's steps, and 'target' for a move's");
    }
    /* Hooks may move fighters about, so they are taken by their ids. */
    int32_t ids[FIGHTERS];
    for (int32_t i = 0; i < FIGHTERS; i++) {
        ids[i] = battle->fighters[i].present && is_affected(sim, step, i) ? battle->fighters[i].id : 0;
    }
    for (int32_t i = 0; i < FIGHTERS; i++) {
        affect_fighter(sim, step, ids[i]);
    }
    return STEP_DONE;
}

const StepType AFFECT_STEP = {.args = {RECORD(Affect, ARGS), .check = check}, .yields = true, .run = run};
