#include "sim/script/journal.h"
#include "sim/script/steps.h"

#include <string.h>

static const Field THREAD_FIELDS[] = {
    {STATE(Thread, step, STEPS, PUZZLE)},
    {STATE(Thread, age, INT, TIMER)},
    {STATE(Thread, parent, INT, INCIDENTAL)},
    {STATE(Thread, deadline, INT, INCIDENTAL)},
};
static const Record THREAD_RECORD = {RECORD(Thread, THREAD_FIELDS)};

static const Field DIALOGUE_FIELDS[] = {
    {STATE(Dialogue, line, LINE, INCIDENTAL)},  {STATE(Dialogue, speaker, ACTOR, INCIDENTAL)},
    {STATE(Dialogue, thread, INT, INCIDENTAL)}, {STATE(Dialogue, age, INT, INCIDENTAL)},
    {STATE(Dialogue, cursor, INT, PUZZLE)},     {STATE(Dialogue, page, INT, PUZZLE)},
};
static const Record DIALOGUE_RECORD = {RECORD(Dialogue, DIALOGUE_FIELDS)};

static const Field FRAMING_FIELDS[] = {
    {NESTED(Framing, view, VIEW_RECORD)},          {STATE(Framing, has_yaw, BOOL, INCIDENTAL)},
    {STATE(Framing, has_pitch, BOOL, INCIDENTAL)}, {STATE(Framing, has_point, BOOL, INCIDENTAL)},
    {STATE(Framing, focus, ACTOR, INCIDENTAL)},    {STATE(Framing, at, VEC3, INCIDENTAL)},
};
static const Record FRAMING_RECORD = {RECORD(Framing, FRAMING_FIELDS)};

static const Field FIELDS[] = {
    {STATE(Script, running, INT, INCIDENTAL)},   {STATE(Script, in_control, BOOL, INCIDENTAL)},
    {STATE(Script, skipping, BOOL, INCIDENTAL)}, {STATE(Script, chat, BOOL, INCIDENTAL)},
    {STATE(Script, speaker, ACTOR, INCIDENTAL)}, {STATE(Script, command_thread, INT, INCIDENTAL)},
    {NESTED(Script, dialogue, DIALOGUE_RECORD)}, {NESTED(Script, threads, THREAD_RECORD)},
    {NESTED(Script, camera, FRAMING_RECORD)},    {STATE(Script, aimed, MEMBER, INCIDENTAL)},
};
const Record SCRIPT_RECORD = {RECORD(Script, FIELDS)};

static const Thread NO_THREAD = {.step = NONE, .parent = NONE};

void script_clear(Script *script) {
    *script = (Script){.speaker = NONE, .aimed = NONE, .dialogue = NO_DIALOGUE, .camera.focus = NONE};
    for (int i = 0; i < SCRIPT_THREADS; i++) {
        script->threads[i] = NO_THREAD;
    }
}

bool script_skippable(const Game *game, const World *world) {
    const Script *script = &world->script;
    return script->running && script->in_control && !script->chat && !script->skipping && !in_battle(world) &&
           world->command.def.type == NONE && !menu_waiting(game, world);
}

void script_queue(Script *script, int32_t first, int32_t speaker, ScriptKind kind) {
    if (!script->running && first != NONE) {
        script->running = 1;
        script->chat = kind == SCRIPT_CHAT;
        script->speaker = speaker;
        script->threads[0].step = first;
    }
}

int32_t script_spawn(Script *script, int32_t first) {
    for (int32_t i = 0; first != NONE && i < SCRIPT_THREADS; i++) {
        if (script->threads[i].step == NONE) {
            script->threads[i].step = first;
            script->running++;
            return i;
        }
    }
    return NONE;
}

bool script_fork(Sim *sim, int32_t first, const Thread *parent) {
    Script *script = &sim->world->script;
    int32_t thread = script_spawn(script, first);
    if (thread != NONE) {
        script->threads[thread].parent = (int32_t)(parent - script->threads);
        sim->threads_run &= ~(1U << (unsigned)thread);
    }
    return thread != NONE || first == NONE;
}

bool script_has_forks(const Script *script, const Thread *thread) {
    for (int i = 0; i < SCRIPT_THREADS; i++) {
        if (script->threads[i].parent == thread - script->threads) {
            return true;
        }
    }
    return false;
}

void script_take_control(Sim *sim) {
    World *world = sim->world;
    if (world->script.in_control) {
        return;
    }
    world->script.in_control = true;
    world->hud.idle_ticks = 0;
    sim->move = falling(sim);
    /* A new game has nothing to cancel, and should not begin with its cooldowns running. */
    if (world->tick > 1) {
        cancel_action(sim);
    }
}

static void finish(Sim *sim) {
    World *world = sim->world;
    if (world->script.in_control) {
        world->player.ability_claimed = held(sim, TF_ABILITY);
        world->player.interact_cooldown = world->script.chat ? 0 : sim->tuning->interact_cooldown;
    }
    /* Its steps may have been stopped part of the way. */
    if (leader_is(world, IS_LEAPING)) {
        cancel_action(sim);
    }
    followers_release(world);
    script_clear(&world->script);
    if (sim->game->layout.journal) {
        memset(WORLD_AT(world, Journal, sim->game->layout.journal), 0, sizeof(Journal));
    }
    if (world->travel.then == NONE) {
        once_finish(sim);
    }
    world->script.in_control = world->ended;
    world->battle.result = in_battle(world) ? world->battle.result : RESULT_NONE;
    command_clear(&world->command);
}

/* Returns false if the whole script is to stop. */
static bool run_thread(Sim *sim, Thread *thread, int32_t *budget) {
    Script *script = &sim->world->script;
    while (thread->step != NONE) {
        add_work(sim, WORK_HEAVY);
        if (--*budget < 0 || overworked(sim)) {
            const char *why =
                *budget >= 0
                    ? "a script was stopped here, because the tick had too much to do"
                    : "a script was stopped here, after " QUOTED(SCRIPT_BUDGET) " steps in one tick without waiting";
            emit_event(sim, (Event){.kind = EVENT_RUNAWAY, .object = NONE, .value = thread->step, .text = why});
            return false;
        }
        if (move_is_overdue(&sim->world->battle)) {
            step_fault(sim, thread, "a move was stopped here, after " QUOTED(MOVE_TICKS) " ticks");
            return false;
        }
        const Step *step = game_step(sim->game, thread->step);
        const StepType *type = step_type(sim->game, step->type);
        if (type->takes_control) {
            script_take_control(sim);
        }
        script->chat = script->chat && type->is_talk;
        int32_t next = type->run(sim, thread, GAME_AT(sim->game, char, step->args));
        if (next == STEP_STOP) {
            return false;
        }
        if (next == STEP_WAIT) {
            count_up(&thread->age);
            return true;
        }
        thread->age = thread->deadline = 0;
        thread->step = next == STEP_DONE ? step->next : next == STEP_END ? NONE : next;
    }
    /* Its parent may go on in this tick. */
    if (thread->parent != NONE) {
        sim->threads_run &= ~(1U << (unsigned)thread->parent);
    }
    *thread = NO_THREAD;
    script->running--;
    return true;
}

static bool is_free(const World *world, int32_t thread) {
    if (!in_battle(world)) {
        return true;
    }
    while (thread != NONE && thread != world->battle.thread) {
        thread = world->script.threads[thread].parent;
    }
    return thread != NONE;
}

uint32_t free_threads(const World *world) {
    uint32_t bits = 0;
    for (int32_t i = 0; i < SCRIPT_THREADS; i++) {
        bits |= (uint32_t)is_free(world, i) << (uint32_t)i;
    }
    return bits;
}

/* The first thread that has steps to run and has not had its turn, or NULL. Those before it lose theirs. */
static Thread *take_turn(Sim *sim) {
    Thread *threads = sim->world->script.threads;
    for (int32_t i = __builtin_ctz(~sim->threads_run); i < SCRIPT_THREADS; i++) {
        if (threads[i].step != NONE && !(sim->threads_run >> (uint32_t)i & 1U) && is_free(sim->world, i)) {
            sim->threads_run |= (2U << (uint32_t)i) - 1;
            return &threads[i];
        }
    }
    return NULL;
}

/* Stops every thread. In a battle it stops only the battle's own, so that the event which began it can go on,
 * unless the party is leaving the room or the game has ended. */
static void stop(World *world) {
    Script *script = &world->script;
    if (!in_battle(world) || world->ended || world->travel.leaving) {
        script->running = 0;
        return;
    }
    for (uint32_t bits = free_threads(world); bits; bits &= bits - 1) {
        script->threads[__builtin_ctz(bits)] = NO_THREAD;
        script->running--;
    }
    script->dialogue = NO_DIALOGUE;
    command_clear(&world->command);
}

void script_run(Sim *sim) {
    Script *script = &sim->world->script;
    int32_t budget = SCRIPT_BUDGET;
    if (script_skippable(sim->game, sim->world) && claim(sim, TF_PAUSE)) {
        script->skipping = true;
        emit(sim, EVENT_SKIP);
    }
    if (script->running) {
        once_begin(sim);
    }
    sim->threads_run = 0;
    sim->events->scripted = true;
    for (Thread *thread; script->running && (thread = take_turn(sim));) {
        if (!run_thread(sim, thread, &budget)) {
            stop(sim->world);
        }
    }
    if (!script->running) {
        finish(sim);
    }
}

void script_start(Sim *sim, int32_t first, int32_t speaker, ScriptKind kind) {
    if (!sim->world->script.running && !sim->world->ended) {
        script_queue(&sim->world->script, first, speaker, kind);
        script_run(sim);
    }
}

const void *thread_args(const Game *game, const Thread *thread, const StepType *type) {
    const Step *step = thread->step == NONE ? NULL : game_step(game, thread->step);
    return step && step_type(game, step->type) == type ? GAME_AT(game, char, step->args) : NULL;
}

const void *dialogue_args(const Game *game, const World *world, const StepType *type) {
    int32_t thread = world->script.dialogue.thread;
    return thread == NONE ? NULL : thread_args(game, &world->script.threads[thread], type);
}

int32_t step_fault(Sim *sim, const Thread *thread, const char *why) {
    emit_event(sim, (Event){.kind = EVENT_FAULT, .object = NONE, .value = thread->step, .text = why});
    return STEP_DONE;
}

Text find_step_text(const Game *game, const StepType *type, const char *name) {
    for (int32_t i = 0; i < (int32_t)game->steps.count; i++) {
        const Step *step = game_step(game, i);
        Text text =
            step_type(game, step->type) == type ? *GAME_AT(game, Text, step->args + type->args.fields->offset) : 0;
        if (text && strcmp(game_text(game, text), name) == 0) {
            return text;
        }
    }
    return 0;
}
