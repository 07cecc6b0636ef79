/* Steps that start a battle, or act in one. Outside a battle the latter are faults. */
#include "sim/script/steps.h"

#include "sim/battle/flow.h"

typedef struct Fight {
    Encounter encounter;
    int32_t won, lost, fled;
    Bool can_lose;
    Text name;
} Fight;

static const Field FIGHT_ARGS[] = {
    {KEY("battle", Fight, encounter, INLINE), .record = &ENCOUNTER_RECORD},
    {PROP(Fight, won, STEPS), .doc = "Steps for a victory."},
    {PROP(Fight, lost, STEPS), GIVEN(Fight, can_lose),
     .doc = "Steps for a defeat. Without them a defeat offers a retry, and giving up ends the event."},
    {PROP(Fight, fled, STEPS), .doc = "Steps for when the party flees. Without them, fleeing ends the event."},
    {PROP(Fight, name, TEXT), .doc = "What `trefoil battle` and `--battle` call it."},
};

static const char *check_fight(const void *value) {
    return ((const Fight *)value)->encounter.enemies.count ? NULL : "a 'battle' needs at least one enemy";
}

static int32_t run_fight(Sim *sim, Thread *thread, const void *args) {
    const Fight *fight = args;
    Battle *battle = &sim->world->battle;
    if (battle->phase != PHASE_NONE) {
        return step_fault(sim, thread, "a battle cannot begin during another");
    }
    /* The thread's deadline says whether it has begun its battle. */
    if (!thread->deadline) {
        /* A battle stops the other threads, so it waits until they have let go of the dialogue box, the
         * command and the last result, which it needs itself. */
        if (sim->world->script.dialogue.thread != NONE || sim->world->command.def.type != NONE ||
            battle->result != RESULT_NONE) {
            return STEP_WAIT;
        }
        thread->deadline = 1;
        battle_start(sim, &fight->encounter, NONE, false);
        battle->can_lose = fight->can_lose;
        return STEP_WAIT;
    }
    Result result = (Result)battle->result;
    battle->result = RESULT_NONE;
    if (result == RESULT_WON || (result == RESULT_LOST && fight->can_lose)) {
        return result == RESULT_WON ? fight->won : fight->lost;
    }
    if (result == RESULT_FLED && fight->fled != NONE) {
        return fight->fled;
    }
    once_give_back(sim);
    return STEP_STOP;
}

const StepType BATTLE_STEP = {
    .args = {RECORD(Fight, FIGHT_ARGS), .check = check_fight}, .takes_control = true, .run = run_fight};

const Encounter *step_encounter(const Game *game, const Step *step, const char **name) {
    if (step_type(game, step->type) != &BATTLE_STEP) {
        return NULL;
    }
    const Fight *fight = GAME_AT(game, Fight, step->args);
    *name = game_text(game, fight->name);
    return &fight->encounter;
}

typedef struct Summon {
    int32_t summon;
} Summon;

static const Field SUMMON_ARGS[] = {
    {PROP(Summon, summon, ENEMY), .required = true,
     .doc = "Adds an enemy to the battle, which acts from the next turn. A sixth enemy is an error."},
};

static int32_t run_summon(Sim *sim, Thread *thread, const void *args) {
    if (!in_battle(sim->world)) {
        return step_fault(sim, thread, "'summon' works only in a battle");
    }
    if (battle_summon(sim, ((const Summon *)args)->summon) == NONE) {
        return step_fault(sim, thread, "nobody was summoned, because the battle would have more than 5 enemies");
    }
    return STEP_DONE;
}

const StepType SUMMON_STEP = {.args = {RECORD(Summon, SUMMON_ARGS)}, .run = run_summon};

typedef struct Become {
    int32_t become;
    Bool keep_hp;
} Become;

static const Field BECOME_ARGS[] = {
    {PROP(Become, become, ENEMY), .required = true,
     .doc = "Turns the enemy whose trigger or move this is into another, for a boss's next phase. In a battle's own "
            "trigger it turns the front enemy, and in a member's skill or an item those that it was aimed at."},
    {PROP(Become, keep_hp, BOOL),
     .doc = "It keeps its passing statuses and the health that it has left. A trigger leaves it at least 1."},
};

/* A bit for each fighter that a `become` is about. */
static uint32_t who_becomes(const Game *game, const Battle *battle) {
    uint32_t foes = 0;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        foes |= (uint32_t)battle->fighters[i].present << (uint32_t)i;
    }
    if (battle->subject == NONE || is_foe(battle->subject)) {
        return battle->subject == NONE ? frontmost(foes) : 1U << (uint32_t)battle->subject;
    }
    const Skill *skill = battle_skill(game, battle);
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        bool reached = skill->target == AIM_ALL_FOES
                           ? fighter_in_reach(&battle->fighters[i], effect_tags(&skill->effect))
                           : i == battle->target;
        if (!reached) {
            foes &= ~(1U << (uint32_t)i);
        }
    }
    return foes;
}

static int32_t run_become(Sim *sim, Thread *thread, const void *args) {
    const Become *step = args;
    Battle *battle = &sim->world->battle;
    if (!in_battle(sim->world)) {
        return step_fault(sim, thread, "'become' works only in a battle");
    }
    uint32_t bits = who_becomes(sim->game, battle);
    if (!bits) {
        return step_fault(sim, thread, "'become' has no enemy to turn: a member's skill must be aimed at one");
    }
    for (; bits; bits &= bits - 1) {
        /* A part goes when its owner takes a form without it. */
        if (battle->fighters[__builtin_ctz(bits)].present) {
            foe_become(sim, __builtin_ctz(bits), step->become, step->keep_hp);
        }
    }
    return STEP_DONE;
}

const StepType BECOME_STEP = {.args = {RECORD(Become, BECOME_ARGS)}, .run = run_become};

typedef struct EndBattle {
    int32_t end_battle;
} EndBattle;

static const Field END_ARGS[] = {
    {PROP(EndBattle, end_battle, CHOICE), .choices = RESULT_NAMES + 1, .required = true,
     .doc = "Ends the battle with this result, once these steps are done."},
};

static int32_t run_end(Sim *sim, Thread *thread, const void *args) {
    if (!in_battle(sim->world)) {
        return step_fault(sim, thread, "'end_battle' works only in a battle");
    }
    sim->world->battle.result = ((const EndBattle *)args)->end_battle + 1;
    return STEP_DONE;
}

const StepType END_BATTLE_STEP = {.args = {RECORD(EndBattle, END_ARGS)}, .run = run_end};

typedef struct Rest {
    Bool rest;
} Rest;

static const Field REST_ARGS[] = {{PROP(Rest, rest, BOOL), .required = true,
                                   .doc = "`true` restores the party's health and points, in a battle too."}};

static int32_t run_rest(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    Battle *battle = &sim->world->battle;
    if (!((const Rest *)args)->rest) {
        return STEP_DONE;
    }
    if (battle->phase == PHASE_NONE) {
        party_rest(sim);
        emit(sim, EVENT_REST);
        return STEP_DONE;
    }
    for (uint32_t bits = sim->world->party.bench; bits; bits &= bits - 1) {
        sim->world->growth.wounds[__builtin_ctz(bits)] = 0;
    }
    battle->points = party_max_points(sim->game, sim->world);
    for (int32_t i = 0; i < FIRST_FOE && battle->fighters[i].present; i++) {
        fighter_revive(sim, i, STAT_MAX);
    }
    return STEP_DONE;
}

const StepType REST_STEP = {.args = {RECORD(Rest, REST_ARGS)}, .run = run_rest};
