/* One move, from its user's first step to its last. */
#include "sim/battle/moves/acting.h"

static const Skill *current(const Sim *sim) {
    return GAME_AT(sim->game, Skill, sim->world->battle.skill);
}

/* Whether this use of the move only sets it going. */
static bool is_put_off(const Skill *move, const Battle *battle) {
    return move->delay > 0 && battle->cause != MADE_BY_DELAY;
}

bool action_is_coded(const Game *game, const Battle *battle) {
    const Skill *move = battle_skill(game, battle);
    return move && move_runs_code(move) && !is_put_off(move, battle);
}

/* Those that it would reach now. A target that falls is not replaced, unless the move picks one for each hit. */
static uint32_t reached(const Sim *sim) {
    const Battle *battle = &sim->world->battle;
    uint32_t targets = battle_targets(sim->game, battle, current(sim));
    return aims_at_all(current(sim)) ? targets : targets & fighter_bit(battle->target);
}

static bool walks_up(const Skill *move) {
    return move->delivery == DELIVERY_MELEE && (aims_at_foes(move) || move->target == AIM_ANY);
}

static BeatOptions options_of(const Sim *sim) {
    const Skill *move = current(sim);
    bool put_off = is_put_off(move, &sim->world->battle);
    bool delayed = sim->world->battle.cause == MADE_BY_DELAY;
    bool prompts = move->command.type != NONE && !delayed;
    return (BeatOptions){.delivery = put_off || delayed ? DELIVERY_CAST : move->delivery,
                         .unblockable = put_off || prompts || tags_have(move->effect.tags, TAGGED_UNBLOCKABLE)};
}

static void approach(Sim *sim) {
    Battle *battle = &sim->world->battle;
    const Skill *move = current(sim);
    int32_t target = aims_at_all(move) ? first_fighter(reached(sim)) : battle->target;
    beat_approach(sim, battle->actor, walks_up(move) && !is_put_off(move, battle) ? target : NONE, options_of(sim));
}

static bool grapples(const Skill *move, const Battle *battle) {
    return move->grapples && is_foe(battle->actor) && battle->cause != MADE_BY_DELAY;
}

/* A move that has something to do between its hits makes each a beat of its own. */
static bool hits_singly(const Skill *move, const Battle *battle) {
    return battle->cause != MADE_BY_DELAY &&
           (move->command_each_hit || move->grapples || (move->retarget && walks_up(move)));
}

static void strike(Sim *sim) {
    Battle *battle = &sim->world->battle;
    const Skill *move = current(sim);
    bool put_off = is_put_off(move, battle);
    uint32_t targets = put_off ? fighter_bit(battle->actor) : reached(sim);
    beat_volley(sim, targets, put_off || hits_singly(move, battle) ? 1 : battle->hits_due, options_of(sim));
}

static void prompt_or_strike(Sim *sim) {
    Battle *battle = &sim->world->battle;
    const Skill *move = current(sim);
    if (move->command.type == NONE || (battle->hits_made > 0 && !move->command_each_hit)) {
        strike(sim);
        return;
    }
    bool picks = !is_foe(battle->actor) && aims_by_choice(move);
    beat_prompt(sim, battle->actor, move->command, picks ? battle_targets(sim->game, battle, move) : reached(sim));
    prompt_update(sim);
}

static void perform(Sim *sim) {
    Battle *battle = &sim->world->battle;
    Subject subject = subject_of(battle->actor, battle->target);
    subject.draws = true;
    battle->hits_made = 0;
    battle->hits_due = clampi(amount_value(asker_in(sim), subject, current(sim)->hits), 1, HITS_MAX);
    battle->finishing = false;
    battle->thread = NONE;
    if (action_is_coded(sim->game, battle)) {
        battle_enter(sim, PHASE_MOVE);
        battle_run(sim, current(sim)->run, battle->actor);
    } else if (battle->cause == MADE_BY_DELAY) {
        strike(sim);
    } else {
        approach(sim);
    }
}

static void forget_command(Battle *battle) {
    battle->command_failed = false;
    battle->score = SCORE_MAX;
    battle->aimed = NONE;
}

static void prepare(Sim *sim, MoveCause cause, int32_t user, const Skill *move, int32_t item, int32_t target) {
    Battle *battle = &sim->world->battle;
    battle->cause = (int32_t)cause;
    battle->actor = user;
    battle->skill = game_offset(sim->game, move);
    battle->item = item;
    battle->target = target;
    battle->hits_due = 0;
    forget_command(battle);
}

static void start_afresh(Battle *battle) {
    battle->block = (Blocking){0};
    battle->move_ticks = 1;
    battle->orphaned = false;
}

void action_begin(Sim *sim, MoveCause cause, int32_t user, const Skill *move, int32_t item, int32_t target) {
    Battle *battle = &sim->world->battle;
    prepare(sim, cause, user, move, item, target);
    start_afresh(battle);
    if (statuses_start_action(sim, user, battle->skill, item, target) &&
        can_act(sim->game, &battle->fighters[battle->actor])) {
        perform(sim);
    } else {
        battle_enter(sim, PHASE_BEAT);
    }
}

void action_land_delayed(Sim *sim, const PendingMove *pending) {
    Battle *battle = &sim->world->battle;
    const Skill *move = GAME_AT(sim->game, Skill, pending->skill);
    int32_t user = fighter_by_id(sim->world, pending->user);
    int32_t place = user == NONE ? pending->place : user;
    int32_t target = move_pick_target(sim, place, move, fighter_by_id(sim->world, pending->target));
    /* Without its user, only a move that says how hard it hits can land. */
    if (target == NONE || (user == NONE && (move_runs_code(move) || !move->effect.has_damage))) {
        return;
    }
    prepare(sim, MADE_BY_DELAY, place, move, NONE, target);
    start_afresh(battle);
    battle->orphaned = user == NONE;
    battle->command_failed = pending->command_failed;
    battle->score = pending->score;
    perform(sim);
}

const char *battle_use(Sim *sim, int32_t user, const Skill *move, int32_t target) {
    Battle *battle = &sim->world->battle;
    Agenda *agenda = agenda_of(sim);
    if (agenda->depth == MOVE_DEPTH) {
        return "moves may use each other only " QUOTED(MOVE_DEPTH) " deep";
    }
    target = can_act(sim->game, &battle->fighters[user]) ? move_pick_target(sim, user, move, target) : NONE;
    if (target != NONE) {
        agenda->outer[agenda->depth++] = (OuterMove){battle->skill,  battle->actor, battle->target,  battle->item,
                                                     battle->thread, battle->cause, battle->hits_due};
        prepare(sim, battle->cause == MADE_BY_QUEUE ? MADE_BY_QUEUE : MADE_BY_TURN, user, move, NONE, target);
        perform(sim);
    }
    return NULL;
}

static void resume_outer(Sim *sim) {
    Battle *battle = &sim->world->battle;
    Agenda *agenda = agenda_of(sim);
    OuterMove *outer = &agenda->outer[--agenda->depth];
    battle->skill = outer->skill;
    battle->actor = battle->subject = outer->actor;
    battle->target = outer->target;
    battle->item = outer->item;
    battle->thread = outer->thread;
    battle->cause = outer->cause;
    battle->hits_due = outer->hits_due;
    battle->finishing = false;
    *outer = (OuterMove){0};
}

/* Hits. */

static TagSet engine_tags(const Game *game, const Battle *battle, int32_t delivery) {
    TagSet tags = tags_with((TagSet){0}, delivery == DELIVERY_MELEE ? TAGGED_CONTACT : TAGGED_RANGED);
    if (is_foe(battle->actor)) {
        return tags;
    }
    const Skill *basic = &game_member(game, battle->fighters[battle->actor].kind)->combat.basic;
    return tags_with(tags, battle->item != NONE                  ? TAGGED_ITEM
                           : battle_skill(game, battle) == basic ? TAGGED_BASIC
                                                                 : TAGGED_SKILL);
}

BattleHit beat_hit(Sim *sim, int32_t target) {
    const Battle *battle = &sim->world->battle;
    const Beat *beat = &battle->beat;
    BattleHit hit =
        hit_of(battle->orphaned ? NONE : beat->who, target, 0, engine_tags(sim->game, battle, beat->delivery));
    hit.move = battle->skill;
    hit.item = battle->item;
    hit.guard = beat_guard(sim, target);
    hit.score = battle->score;
    hit.failed = battle->command_failed && !is_foe(beat->who);
    return hit;
}

/* On an enemy's turn the command is the party's defence, so its success works against the move. */
static BattleHit hit_on(Sim *sim, int32_t target) {
    Battle *battle = &sim->world->battle;
    bool resisted = is_foe(battle->actor) && current(sim)->command.type != NONE;
    if (resisted && !battle->command_failed) {
        battle->beat.guard = battle->beat.guard == GUARD_NONE ? GUARD_BLOCK : battle->beat.guard;
    }
    BattleHit hit = beat_hit(sim, target);
    if (resisted) {
        hit.score = SCORE_MAX - battle->score;
        hit.failed = is_foe(target) && !battle->command_failed;
    }
    return hit;
}

static void restore_points(Sim *sim, const Skill *move, BattleHit hit) {
    Battle *battle = &sim->world->battle;
    if (hit.user != NONE && !is_foe(hit.user) && amount_given(move->effect.points)) {
        int32_t before = battle->points;
        int32_t points = effect_points(sim, &move->effect, &hit);
        battle->points = clampi(before + points, 0, party_max_points(sim->game, sim->world));
        battle_emit(sim, EVENT_POINTS, hit.user, battle->points - before);
    }
}

void move_affect(Sim *sim, const Skill *move, BattleHit *hit) {
    restore_points(sim, move, *hit);
    effect_apply(sim, &move->effect, hit, move_strikes(move));
}

static void take_effect(Sim *sim, int32_t target) {
    Battle *battle = &sim->world->battle;
    const Skill *move = current(sim);
    if (battle->fallen & fighter_bit(target)) {
        foe_return(sim, target);
    }
    if (!battle->fighters[target].present) {
        return;
    }
    BattleHit hit = hit_on(sim, target);
    effect_apply(sim, &move->effect, &hit, move_strikes(move));
    if (hit.failed || hit.missed || hit.guard != GUARD_NONE) {
        return;
    }
    Fighter *fighter = &battle->fighters[hit.target];
    if (move->extra_turns && is_standing(fighter)) {
        fighter->turns = clampi(fighter->turns + move->extra_turns, 0, STAT_MAX);
    }
    if (move->steals && hit.user != NONE) {
        fighter_steal(sim, hit.user, hit.target);
    }
}

static void set_going(Sim *sim) {
    Battle *battle = &sim->world->battle;
    const char *why = agenda_delay(sim, (PendingMove){.skill = battle->skill,
                                                      .user = battle->fighters[battle->actor].id,
                                                      .target = battle->fighters[battle->target].id,
                                                      .turns = current(sim)->delay,
                                                      .place = battle->actor,
                                                      .score = battle->score,
                                                      .command_failed = battle->command_failed});
    if (why) {
        battle_fault(sim, why);
    }
}

/* An attacker that its own hit has felled or stopped breaks off. */
static bool can_go_on(const Sim *sim) {
    const Battle *battle = &sim->world->battle;
    const Fighter *user = &battle->fighters[battle->actor];
    return battle->cause == MADE_BY_DELAY ||
           (aims_at_foes(current(sim)) ? can_act(sim->game, user) : is_standing(user));
}

static void pick_again(Sim *sim) {
    Battle *battle = &sim->world->battle;
    int32_t target = move_pick_target(sim, battle->actor, current(sim), NONE);
    battle->target = target == NONE ? battle->target : target;
}

void action_hit(Sim *sim) {
    Battle *battle = &sim->world->battle;
    const Skill *move = current(sim);
    if (is_put_off(move, battle)) {
        battle->hits_made = battle->hits_due;
        set_going(sim);
        return;
    }
    battle->hits_made++;
    uint32_t targets = can_go_on(sim) ? reached(sim) : 0;
    if (targets && amount_given(move->effect.points)) {
        restore_points(sim, move, hit_on(sim, first_fighter(targets)));
    }
    for (; targets; targets &= targets - 1) {
        take_effect(sim, first_fighter(targets));
    }
    if (move->retarget && battle->hits_made < battle->hits_due) {
        pick_again(sim);
    }
    if (battle->hits_made < battle->hits_due && !hits_singly(move, battle)) {
        battle->beat.targets = reached(sim);
    }
}

void action_grapple(Sim *sim) {
    Battle *battle = &sim->world->battle;
    const Skill *move = current(sim);
    int32_t since = battle->ticks - move->windup;
    if (!grapples(move, battle) || action_is_coded(sim->game, battle) || since < 0 || since % move->interval) {
        return;
    }
    battle->command_failed = true; /* so far */
    battle->score = 0;
    action_hit(sim);
    if (battle->hits_made >= battle->hits_due || !can_go_on(sim) || !reached(sim)) {
        command_finish(sim, OUTCOME_FAIL, 0);
    }
}

/* The end. */

static void flee_if_due(Sim *sim, const Skill *move) {
    Battle *battle = &sim->world->battle;
    const Fighter *user = &battle->fighters[battle->actor];
    bool empty_handed = move->steals && is_foe(battle->actor) && !user->loot;
    bool failed = battle->command_failed && !is_foe(battle->actor);
    bool held = !is_foe(battle->actor) && !battle_encounter(sim)->can_flee;
    if (move->flees && !empty_handed && !failed && !held && !battle->orphaned && can_act(sim->game, user)) {
        fighter_flee(sim, battle->actor);
    }
}

static void finish(Sim *sim) {
    Battle *battle = &sim->world->battle;
    const Skill *move = current(sim);
    bool inner = agenda_of(sim)->depth > 0;
    bool done = !is_put_off(move, battle);
    if (!inner && battle->cause == MADE_BY_TURN && !is_foe(battle->actor) && aims_at_foes(move) &&
        !move->effect.has_damage) {
        battle->fighters[battle->actor].attacks++;
    }
    if (!inner && battle->cause != MADE_BY_DELAY && battle->fighters[battle->actor].present) {
        statuses_end_action(sim, battle->actor, battle->skill, battle->item, battle->target);
    }
    if (done) {
        flee_if_due(sim, move);
    }
    if (!inner) {
        battle->focus = NONE;
        battle->zoom = 0;
    }
    battle->finishing = inner;
    battle_enter(sim, inner ? PHASE_MOVE : PHASE_BETWEEN);
    bool there = !battle->orphaned && battle->fighters[battle->actor].present;
    battle_run(sim, done ? move->steps : NONE, there ? battle->actor : NONE);
}

static void after_strike(Sim *sim) {
    Battle *battle = &sim->world->battle;
    const Skill *move = current(sim);
    if (battle->hits_made < battle->hits_due && can_go_on(sim) && reached(sim)) {
        bool moves =
            walks_up(move) && !aims_at_all(move) && battle->stands[battle->actor] != STAND_BESIDE + battle->target;
        (moves ? approach : prompt_or_strike)(sim);
    } else if (battle->cause == MADE_BY_DELAY) {
        finish(sim);
    } else {
        beat_retreat(sim, battle->actor, (BeatOptions){0});
    }
}

void action_go_on(Sim *sim) {
    Battle *battle = &sim->world->battle;
    if (action_is_coded(sim->game, battle)) {
        battle_enter(sim, PHASE_MOVE);
    } else if (battle->phase == PHASE_APPROACH) {
        prompt_or_strike(sim);
    } else if (battle->phase == PHASE_PROMPT && grapples(current(sim), battle) &&
               (battle->hits_made || !battle->command_failed)) {
        battle->hits_made = battle->command_failed ? battle->hits_made : battle->hits_due;
        after_strike(sim);
    } else if (battle->phase == PHASE_PROMPT) {
        battle->target = battle->aimed == NONE ? battle->target : battle->aimed;
        strike(sim);
    } else if (battle->phase == PHASE_STRIKE) {
        after_strike(sim);
    } else {
        finish(sim);
    }
}

/* The move's code has ended, or else the steps of one that it used. */
void move_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    if (battle->finishing) {
        resume_outer(sim);
        return;
    }
    for (int32_t i = 0; i < FIGHTERS; i++) {
        if (battle->stands[i] != STAND_HOME && battle->fighters[i].present) {
            beat_retreat(sim, i, (BeatOptions){0});
            return;
        }
        battle->stands[i] = STAND_HOME;
    }
    finish(sim);
}

void action_watch(Sim *sim) {
    const World *world = sim->world;
    Battle *battle = &sim->world->battle;
    bool player_is_asked = world->script.dialogue.thread != NONE || world->command.def.type != NONE;
    if (battle->move_ticks && battle->thread != NONE && !player_is_asked) {
        count_up(&battle->move_ticks);
    }
    if (battle->phase == PHASE_MOVE && is_foe(battle->actor) && aims_at_foes(current(sim)) && !player_is_asked) {
        block_update(sim, &battle->block);
    }
}

static int32_t swapped(int32_t index, int32_t a, int32_t b) {
    return index == a ? b : index == b ? a : index;
}

static uint32_t bits_swapped(uint32_t bits, int32_t a, int32_t b) {
    uint32_t both = fighter_bit(a) | fighter_bit(b);
    return __builtin_popcount(bits & both) == 1 ? bits ^ both : bits;
}

void battle_places_swapped(Sim *sim, int32_t a, int32_t b) {
    Battle *battle = &sim->world->battle;
    int32_t *places[] = {&battle->actor, &battle->target, &battle->subject,
                         &battle->aimed, &battle->focus,  &battle->beat.who};
    for (size_t i = 0; i < COUNT(places); i++) {
        *places[i] = swapped(*places[i], a, b);
    }
    Agenda *agenda = agenda_of(sim);
    for (OuterMove *outer = agenda->outer; outer < agenda->outer + agenda->depth; outer++) {
        outer->actor = swapped(outer->actor, a, b);
        outer->target = swapped(outer->target, a, b);
    }
    int32_t stand = battle->stands[a];
    battle->stands[a] = battle->stands[b];
    battle->stands[b] = stand;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        battle->stands[i] = swapped(battle->stands[i], STAND_BESIDE + a, STAND_BESIDE + b);
    }
    battle->beat.targets = bits_swapped(battle->beat.targets, a, b);
    battle->beat.with = bits_swapped(battle->beat.with, a, b);
    battle->fallen = bits_swapped(battle->fallen, a, b);
}
