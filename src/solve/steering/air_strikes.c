#include "solve/steering/air_strikes.h"

#include "solve/pilot_parts.h"

/* In ticks. */
enum { DELAY_STEP = 6, LONGEST_JUMP_DELAY = 12, LONGEST_FALL_DELAY = 18, LONGEST_WALK_OFF = 30 };

#define STEP_OFF 1.5F /* how much nearer a step off an edge may bring the leader */

static void try_delays(Worker *worker, int32_t from, PlayerMove move, int direction, int longest) {
    move.direction = (uint8_t)direction;
    for (int delay = 0; delay <= longest; delay += DELAY_STEP) {
        move.amount = (uint8_t)delay;
        try_move(worker, from, move);
    }
}

static void try_at(Worker *worker, int32_t from, PlayerMove move, Box box, uint32_t edges) {
    const Rules *rules = &worker->shared->rules;
    Vec3 pos = spot_pos(AT(worker->nodes, FloodNode, from)->spot);
    Reach reach = rules->abilities->reach[move.ability];
    float height = rules->game->tuning.member_height;
    float gap = vlength(vflat(vsub(vmin(vmax(pos, box.min), box.max), pos))) - reach.length - reach.radius;
    if (gap < 0 && box.min.y > pos.y + height / 2 && box.min.y < pos.y + 2 * height) {
        try_delays(worker, from, move, NO_DIRECTION, LONGEST_JUMP_DELAY);
    }
    for (int direction = 0; gap < STEP_OFF && box.max.y < pos.y + height / 2 && direction < DIRECTIONS; direction++) {
        if (edges >> (unsigned)direction & 1U) {
            try_delays(worker, from, move, direction, LONGEST_FALL_DELAY);
        }
    }
}

void try_air_strikes(Worker *worker, const World *world, int32_t from, uint32_t edges) {
    const Game *game = worker->shared->rules.game;
    const AbilityTable *table = worker->shared->rules.abilities;
    for (int32_t index = 0; worker->strikable->len && index < (int32_t)world_room(game, world)->objects.count;
         index++) {
        const ObjectDef *def = object_def(game, world, index);
        const ObjectType *type = def_type(game, def);
        if (!type->strike || type->traits & TRAIT_MOVES || !object_read(world, def)->present ||
            hasher_ignores(worker->shared->hasher, world, def)) {
            continue;
        }
        for (int32_t i = 0; i < table->taps.count; i++) {
            int32_t ability = table->taps.items[i];
            if (table->tags[ability] & object_tags(game, def) && ability_type(game, ability)->gesture == GESTURE_TAP &&
                can_use(worker, world, ability)) {
                PlayerMove move = {.kind = MOVE_AIR_TAP, .ability = (int8_t)ability, .subject = (uint16_t)index};
                try_at(worker, from, move, object_box(world, def), edges);
            }
        }
    }
}

/* How long walking off the edge takes, tried on a copy of the World. */
static int32_t ticks_to_edge(Pilot *pilot, Vec3 way) {
    g_autofree World *copy = world_copy(pilot->rules->game, pilot->world);
    Pilot trial = pilot_new(pilot->rules, copy, pilot->events);
    while (trial.ticks < LONGEST_WALK_OFF && copy->player.body.grounded && !trial.interrupted) {
        pilot_tick(&trial, 0, stick_along(copy, way));
    }
    return (int32_t)trial.ticks;
}

void pilot_air_tap(Pilot *pilot, PlayerMove move) {
    const Game *game = pilot->rules->game;
    const World *world = pilot->world;
    Vec3 target = object_read(world, object_def(game, world, move.subject))->body.pos;
    Vec3 way = direction_of(move.direction);
    bool jumps = move.direction == NO_DIRECTION;
    int32_t take_off = move.amount + 1 + (jumps ? 1 : ticks_to_edge(pilot, way));
    for (int32_t left = MAX(game->tuning.hold_ticks, take_off); left > 0 && !pilot->interrupted; left--) {
        uint32_t keys = (left <= game->tuning.hold_ticks ? TF_BIT(TF_ABILITY) : 0) |
                        (jumps && left == take_off ? TF_BIT(TF_JUMP) : 0);
        Vec3 tilt = left == 1 ? vflat(vsub(target, world->player.body.pos)) : way;
        pilot_tick(pilot, keys, left <= take_off ? stick_along(world, tilt) : (Stick){0});
    }
    pilot_let_go(pilot);
}
