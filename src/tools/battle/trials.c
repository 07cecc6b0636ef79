/* `trefoil battle --trials`. Each trial's dice follow from its number alone, so threads change nothing. */
#include "tools/battle/trials.h"

#include "base/random.h"
#include "session/console.h"
#include "sim/sim.h"
#include "stored/recordings/start.h"
#include "tools/battle/buttons.h"

#include <string.h>

/* Ten minutes. A turn that lasts longer is taken to be stuck. */
enum { TURN_TICKS_MOST = 36000 };

typedef struct Batch {
    const TrialsCommand *command;
    const Game *game;
    const World *start;
    Policy policy;
    Trial *trials;
    gint next;
} Batch;

/* A trial that is under way. */
typedef struct Bout {
    const Batch *batch;
    Planner *planner;
    World *world;
    Events *events;
    uint32_t random, scores; /* dice */
    Decision decision;
    bool decided;
    int32_t turn, orders; /* given in that turn */
    int32_t grip_hits;    /* that a move which grapples had made at the last roll */
    Trial trial;
} Bout;

int32_t party_health(const Battle *battle) {
    int32_t health = 0;
    for (int32_t i = 0; i < FIRST_FOE; i++) {
        health += battle->fighters[i].hp;
    }
    return health;
}

static bool chance(Bout *bout, int percent) {
    return random_int(&bout->random, 1, 100) <= percent;
}

static bool under_attack(const Battle *battle) {
    return battle->phase == PHASE_STRIKE && is_foe(battle->beat.who);
}

static bool in_grip(const Game *game, const Battle *battle) {
    const Skill *move = battle_skill(game, battle);
    return battle->phase == PHASE_PROMPT && is_foe(battle->actor) && move && move->grapples;
}

/* No presses would fail every kind of command, or block at a given rate whatever a move's timing. So both succeed by
 * the `commands: auto` setting, and the dice overrule that. */
static void roll(Bout *bout, TfInput *input) {
    const TrialsCommand *rates = bout->batch->command;
    World *world = bout->world;
    bool grip = in_grip(bout->batch->game, &world->battle) && world->command.outcome == OUTCOME_PENDING;
    if (world->command.def.type != NONE &&
        (world->command.tick == 1 || (grip && bout->grip_hits != world->battle.hits_made))) {
        bout->grip_hits = world->battle.hits_made;
        bool succeeds = chance(bout, rates->commands);
        bout->trial.commands.tries++;
        bout->trial.commands.successes += succeeds;
        if (grip) {
            world->command.assists.automatic = succeeds;
        } else if (!succeeds) {
            Sim sim = sim_begin(bout->batch->game, world, input, bout->events);
            command_finish(&sim, OUTCOME_FAIL, 0);
            if (command_type(sim.game, world->command.def.type)->partial) {
                world->command.result.score = random_int(&bout->scores, 0, SCORE_MAX - 1);
            }
        }
    }
    if (!under_attack(&world->battle)) {
        return;
    }
    if (!chance(bout, rates->blocks)) {
        input->settings.commands = TF_COMMANDS_MANUAL;
    } else if (chance(bout, rates->super_blocks)) {
        world->battle.block.linger = 2; /* it counts down once before this tick's hit */
    }
}

static void play_tick(Bout *bout) {
    const Battle *battle = &bout->world->battle;
    Trial *trial = &bout->trial;
    int32_t phase = battle->phase;
    if (phase == PHASE_MENU && !bout->decided) {
        bout->orders = bout->turn == battle->turn ? bout->orders + 1 : 0;
        bout->turn = battle->turn;
        bout->decision = policy_decide(bout->batch->policy, bout->planner, bout->world, bout->orders, &bout->random);
    }
    bout->decided = phase == PHASE_MENU;
    bool attacked = under_attack(battle) && battle->beat.blockable;
    TfInput input = buttons_for(bout->world, bout->decision);
    roll(bout, &input);
    world_step(bout->batch->game, bout->world, &input, bout->events);
    if (attacked && events_have(bout->events, EVENT_DAMAGE)) {
        trial->blocks.tries++;
        trial->blocks.successes +=
            events_have(bout->events, EVENT_BLOCK) || events_have(bout->events, EVENT_SUPER_BLOCK);
    }
    trial->measures[MEASURE_ITEMS] += phase == PHASE_TARGET && battle->phase != phase && battle->item != NONE;
    trial->faulted |= events_have(bout->events, EVENT_FAULT) || events_have(bout->events, EVENT_RUNAWAY);
}

static Verdict play_out(Bout *bout, bool tells_faults) {
    const Battle *battle = &bout->world->battle;
    g_auto(Console) console = {0};
    for (int32_t ticks = 0; ticks < TURN_TICKS_MOST && battle->turn <= bout->batch->command->turns; ticks++) {
        int32_t turn = battle->turn;
        play_tick(bout);
        if (tells_faults) {
            console_tick(&console, bout->batch->game, bout->events);
        }
        if (!in_battle(bout->world)) {
            return VERDICT_INTERRUPTED;
        }
        if (battle->phase == PHASE_VICTORY || battle->phase == PHASE_DEFEAT || battle->phase == PHASE_OUTRO) {
            return battle->result == RESULT_WON    ? VERDICT_WON
                   : battle->result == RESULT_LOST ? VERDICT_LOST
                                                   : VERDICT_FLED;
        }
        if (events_have(bout->events, EVENT_RUNAWAY)) {
            break;
        }
        ticks = battle->turn == turn ? ticks : 0;
    }
    return VERDICT_UNFINISHED;
}

static Trial play_trial(const Batch *batch, Planner *planner, int number, bool tells_faults) {
    g_autofree World *world = g_memdup2(batch->start, batch->game->layout.size);
    g_autofree Events *events = events_new(batch->game);
    uint32_t seed = batch->command->seed;
    uint32_t seeds = random_next(&seed) + (uint32_t)number;
    world->random = random_next(&seeds);
    Bout bout = {.batch = batch, .planner = planner, .world = world, .events = events, .random = random_next(&seeds)};
    bout.scores = random_next(&seeds);
    bout.trial.verdict = play_out(&bout, tells_faults);
    const Battle *battle = &world->battle;
    int32_t *measures = bout.trial.measures;
    measures[MEASURE_TURNS] = battle->turn;
    measures[MEASURE_HEALTH] = party_health(battle);
    measures[MEASURE_POINTS] = battle->points;
    for (int32_t i = 0; i < FIRST_FOE; i++) {
        measures[MEASURE_FALLEN] += battle->fighters[i].present && !is_standing(&battle->fighters[i]);
    }
    return bout.trial;
}

static void *work(void *user) {
    Batch *batch = user;
    g_auto(Planner) planner = planner_new(batch->game);
    for (int number; (number = g_atomic_int_add(&batch->next, 1)) < batch->command->trials;) {
        batch->trials[number] = play_trial(batch, &planner, number, false);
    }
    return NULL;
}

static void play_all(Batch *batch) {
    int count = batch->command->threads ? batch->command->threads : (int)g_get_num_processors();
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (int i = 1; i < count; i++) {
        g_ptr_array_add(threads, g_thread_new("trials", work, batch));
    }
    work(batch);
    for (guint i = 0; i < threads->len; i++) {
        g_thread_join(threads->pdata[i]);
    }
}

/* Plays the first trial that had any again, so that they are told once and in the same order in every run. A lone
 * trial is always played again, for what its scripts print. */
static void tell_faults(const Batch *batch) {
    for (int i = 0; i < batch->command->trials; i++) {
        if (batch->trials[i].faulted || batch->command->trials == 1) {
            g_auto(Planner) planner = planner_new(batch->game);
            play_trial(batch, &planner, i, true);
            return;
        }
    }
}

int tool_trials(const TrialsCommand *command) {
    g_auto(Problems) problems = {0};
    int policy = name_index(POLICY_NAMES, command->policy);
    if (policy < 0) {
        problem_unknown(&problems, "trefoil", 0, "policy", command->policy, POLICY_NAMES);
        return tool_fail_with(&problems);
    }
    g_autofree Game *game = game_load_extended(command->game, command->extensions, &problems);
    g_autoptr(Inputs) inputs = inputs_new(command->seed);
    if (!game || !start_options_apply(&command->start, &inputs->start, &problems) ||
        !start_check(game, inputs, &problems)) {
        return tool_fail_with(&problems);
    }
    start_report_losses(game, inputs);
    g_autofree World *start = start_world(game, inputs);
    g_autofree Trial *trials = g_new(Trial, (size_t)command->trials);
    Batch batch = {.command = command, .game = game, .start = start, .policy = (Policy)policy, .trials = trials};
    play_all(&batch);
    tell_faults(&batch);
    trials_report(command, game, start, trials);
    return STATUS_FINE;
}
