/* One tick in progress: what every part of the simulation is handed. */
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "sim/world.h"

struct Sim {
    const Game *game;
    const Tuning *tuning;
    const Room *room;
    World *world;
    const TfInput *input;
    Events *events;
    uint32_t pressed;     /* this tick's presses that nothing has claimed */
    uint32_t threads_run; /* a bit for each thread of the script that has had its turn */
    uint32_t work;        /* done so far; see WORK_MAX */
    int32_t hook_depth;   /* of statuses' hooks that are running */
    bool quiet;           /* a room is being set up, so what changes makes no event */
    bool has_drawn;       /* a forced number; see sim_draw */
    uint32_t draws_left;  /* the digits of those that are still to come */
    Move move;            /* what the leader will do when bodies move */
    Moved moved;          /* and what came of it */
};

Sim sim_begin(const Game *game, World *world, const TfInput *input, Events *events);

static inline bool overworked(const Sim *sim) {
    return sim->work >= WORK_MAX;
}

static inline void add_work(Sim *sim, uint32_t work) {
    sim->work += overworked(sim) ? 0 : work;
}

/* evaluate, with its work counted. */
int32_t sim_evaluate(Sim *sim, Expression expression);

static inline bool held(const Sim *sim, TfKey key) {
    return sim->world->input.held & TF_BIT(key);
}

static inline bool pressed(const Sim *sim, TfKey key) {
    return sim->pressed & TF_BIT(key);
}

/* Takes a press, so that nothing later in the tick sees it. */
static inline bool claim(Sim *sim, TfKey key) {
    bool was = pressed(sim, key);
    sim->pressed &= ~TF_BIT(key);
    return was;
}

/* Whether the player has the party: no event, dialogue, command, battle or fade has taken it. */
static inline bool in_field(const Sim *sim) {
    return !sim->world->script.in_control && !sim->world->paused && !travelling(&sim->world->travel) &&
           !in_battle(sim->world);
}

void emit_event(Sim *sim, Event event);

/* Events at the leader. */
static inline void emit_value(Sim *sim, EventKind kind, int32_t value, int32_t count) {
    emit_event(
        sim, (Event){.kind = kind, .object = NONE, .value = value, .count = count, .at = sim->world->player.body.pos});
}

static inline void emit(Sim *sim, EventKind kind) {
    emit_value(sim, kind, 0, 0);
}

/* -1, 0 or 1, from the presses and auto-repeats of two directions. */
static inline int32_t cursor_step(Sim *sim, TfKey back, TfKey on) {
    return (claim(sim, on) || tf_repeated(sim->world, on)) - (claim(sim, back) || tf_repeated(sim->world, back));
}

/* Up and down move a cursor round a list of this many rows. */
static inline void move_cursor(Sim *sim, int32_t *cursor, int32_t rows) {
    int32_t step = cursor_step(sim, TF_UP, TF_DOWN);
    *cursor = (clampi(*cursor, 0, rows - 1) + step + rows) % rows;
    if (step) {
        emit(sim, EVENT_CURSOR);
    }
}

/* A move that only falls. */
static inline Move falling(const Sim *sim) {
    return (Move){.gravity = sim->tuning->gravity, .fall_speed = sim->tuning->fall_speed};
}

void set_variable(Sim *sim, int32_t variable, int32_t value);

/* A negative count takes. Nothing goes below zero. */
void give_item(Sim *sim, int32_t item, int32_t count);
void give_berries(Sim *sim, int32_t count);

void world_pause(Sim *sim);

/* Resets the room's objects and stands the party at `pos`. The room's `on_enter` is the caller's to run. */
void room_enter(Sim *sim, int32_t room, Vec3 pos);

#endif
