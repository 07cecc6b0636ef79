#include "sim/sim.h"

static const Field THREAD_FIELDS[] = {
    {STATE(Thread, step, STEPS, PUZZLE)},
    {STATE(Thread, age, INT, TIMER)},
    {STATE(Thread, parent, INT, INCIDENTAL)},
};
static const Record THREAD_RECORD = {RECORD(Thread, THREAD_FIELDS)};

static const Field DIALOGUE_FIELDS[] = {
    {STATE(Dialogue, line, LINE, INCIDENTAL)},
    {STATE(Dialogue, speaker, ACTOR, INCIDENTAL)},
    {STATE(Dialogue, thread, INT, INCIDENTAL)},
    {STATE(Dialogue, age, INT, INCIDENTAL)},
};
static const Record DIALOGUE_RECORD = {RECORD(Dialogue, DIALOGUE_FIELDS)};

static const Field FIELDS[] = {
    {STATE(Script, running, INT, INCIDENTAL)},   {STATE(Script, in_control, BOOL, INCIDENTAL)},
    {STATE(Script, skipping, BOOL, INCIDENTAL)}, {STATE(Script, chat, BOOL, INCIDENTAL)},
    {STATE(Script, speaker, ACTOR, INCIDENTAL)}, {STATE(Script, commander, INT, INCIDENTAL)},
    {NESTED(Script, dialogue, DIALOGUE_RECORD)}, {NESTED(Script, threads, THREAD_RECORD)},
};
const Record SCRIPT_RECORD = {RECORD(Script, FIELDS)};

static const Thread NO_THREAD = {NONE, 0, NONE};

void script_clear(Script *script) {
    *script = (Script){.speaker = NONE, .dialogue = NO_DIALOGUE};
    for (int i = 0; i < SCRIPT_THREADS; i++) {
        script->threads[i] = NO_THREAD;
    }
}

void script_queue(Script *script, int32_t first, int32_t speaker, ScriptKind kind) {
    if (!script->running && first != NONE) {
        script->running = 1;
        script->chat = kind == SCRIPT_CHAT;
        script->speaker = speaker;
        script->threads[0].step = first;
    }
}

bool script_fork(Sim *sim, int32_t first, const Thread *parent) {
    Script *script = &sim->world->script;
    for (int i = 0; first != NONE && i < SCRIPT_THREADS; i++) {
        if (script->threads[i].step == NONE) {
            script->threads[i] = (Thread){first, 0, (int32_t)(parent - script->threads)};
            script->running++;
            sim->threads_run &= ~(1U << (unsigned)i);
            return true;
        }
    }
    return first == NONE;
}

static void take_control(Sim *sim) {
    World *world = sim->world;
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
    script_clear(&world->script);
    command_clear(&world->command);
}

/* Returns false if the tick's budget of steps ran out. */
static bool run_thread(Sim *sim, Thread *thread, int32_t *budget) {
    Script *script = &sim->world->script;
    while (thread->step != NONE) {
        if (--*budget < 0) {
            emit_event(sim, (Event){.kind = EVENT_RUNAWAY, .object = NONE, .value = thread->step});
            return false;
        }
        const Step *step = game_step(sim->game, thread->step);
        const StepType *type = step_type(sim->game, step->type);
        if (type->takes_control && !script->in_control) {
            take_control(sim);
        }
        int32_t next = type->run(sim, thread, GAME_AT(sim->game, char, step->args));
        if (next == STEP_WAIT) {
            thread->age += thread->age < INT32_MAX;
            return true;
        }
        thread->age = 0;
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

void script_run(Sim *sim) {
    Script *script = &sim->world->script;
    int32_t budget = SCRIPT_BUDGET;
    sim->threads_run = 0;
    for (unsigned next = 0; script->running && next < SCRIPT_THREADS;
         next = (unsigned)__builtin_ctz(~sim->threads_run)) {
        sim->threads_run |= 1U << next;
        if (script->threads[next].step != NONE && !run_thread(sim, &script->threads[next], &budget)) {
            script->running = 0;
        }
    }
    if (!script->running) {
        finish(sim);
    }
}

void script_start(Sim *sim, int32_t first, int32_t speaker, ScriptKind kind) {
    if (!sim->world->script.running) {
        script_queue(&sim->world->script, first, speaker, kind);
        script_run(sim);
    }
}
