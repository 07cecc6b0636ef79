/* One tick, from top to bottom. */
#include "sim/game_state.h"
#include "sim/objects/object.h"
#include "sim/objects/ropes.h"
#include "sim/script/staging.h"

#include <string.h>

Sim sim_begin(const Game *game, World *world, const TfInput *input, Events *events) {
    /* One expression, because a copy of what has just been stored piecemeal stalls the processor. */
    return (Sim){.game = game,
                 .tuning = &game->tuning,
                 .room = world_room(game, world),
                 .world = world,
                 .input = input,
                 .events = events,
                 .pressed = world->input.pressed,
                 .move = {.gravity = game->tuning.gravity, .fall_speed = game->tuning.fall_speed}};
}

void world_pause(Sim *sim) {
    if (!sim->world->paused) {
        sim->world->paused = true;
        forget_tap(sim);
        emit(sim, EVENT_PAUSE);
    }
}

static void follow_gain(Sim *sim) {
    const Scripts *scripts = &sim->game->scripts;
    if (world_variable(sim->game, sim->world, scripts->gained) && in_field(sim) && sim->world->travel.then == NONE &&
        !leader_is(sim->world, IS_LEAPING)) {
        set_variable(sim, scripts->gained, false);
        script_start(sim, scripts->after_gain, NONE, SCRIPT_CHAT);
    }
}

static void decide(Sim *sim) {
    World *world = sim->world;
    party_finish_switch(sim);
    if (world->script.running) {
        script_run(sim);
    } else if (world->pending && !in_battle(world)) {
        objects_start_pending(sim);
    } else if (world->growth.choices && in_field(sim) && world->travel.then == NONE) {
        script_start(sim, sim->game->level_step, NONE, SCRIPT_EVENT);
    } else if (sim->game->scripts.gained) {
        follow_gain(sim);
    }
    if (in_battle(world)) {
        battle_update(sim);
        return;
    }
    travel_go_on(sim);
    if (in_field(sim)) {
        player_decide(sim);
    }
}

static void advance(Sim *sim) {
    World *world = sim->world;
    hud_count_down(sim);
    if (sim->game->layout.staging) {
        staging_update(sim);
    }
    if (!travel_update(sim)) {
        return;
    }
    decide(sim);
    if (world->paused || in_battle(world)) {
        return;
    }
    objects_update(sim);
    player_move(sim);
    player_strike(sim);
    objects_overlap(sim);
    /* After whatever may carry the leader, such as wind. */
    if (!sim->game->solo) {
        followers_move(sim);
    }
    player_count_down(sim);
}

static void step_once(const Game *game, World *world, const TfInput *input, Events *events) {
    events->count = events->text_used = 0;
    events->struck = EMPTY_BOX;
    events->touched = events->scripted = events->unforeseen = false;
    memset((void *)events->refused, 0, sizeof events->refused);
    world->tick++;
    input_read(&world->input, input);
    Sim sim = sim_begin(game, world, input, events);

    if (input->suspend) {
        world_pause(&sim);
        return;
    }
    if (world->paused) {
        pause_update(&sim);
        return;
    }
    ropes_age(&sim);
    advance(&sim);
    if (!world->paused) {
        ropes_sweep(&sim);
    }
    for (int played = 1; world->script.skipping && played < SKIP_PACE && sim.work < WORK_MAX / 2; played++) {
        uint32_t work = sim.work;
        sim = sim_begin(game, world, input, events);
        sim.work = work;
        sim.pressed = 0;
        ropes_age(&sim);
        advance(&sim);
    }
    if (overworked(&sim)) {
        const char *why = "a tick had too much to do, and was cut short; look for things piled in one place";
        emit_event(&sim, (Event){.kind = EVENT_FAULT, .object = NONE, .value = NONE, .text = why});
    }
}

void world_step(const Game *game, World *world, const TfInput *input, Events *events) {
    step_once(game, world, input, events);
    const ScriptRows *scripts = game->scripts.files.count ? (const ScriptRows *)game_script_rows(game) : NULL;
    if (scripts && scripts->report) {
        Sim sim = sim_begin(game, world, input, events);
        scripts->report(&sim);
    }
}
