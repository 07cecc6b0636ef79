#include "sim/objects/nearby.h"
#include "sim/objects/object.h"

/* Rounded up, so that it is 0 only for the fallen. Without a subject, it is the front foe's. */
static int32_t health_percent(const Battle *battle) {
    int32_t index = battle->subject == NONE ? FIRST_FOE : battle->subject;
    while (index + 1 < FIGHTERS && !battle->fighters[index].present) {
        index++;
    }
    const Fighter *fighter = &battle->fighters[index];
    return fighter->present ? (fighter->hp * 100 + fighter->stats.hp - 1) / fighter->stats.hp : 0;
}

static int32_t value_of(const Game *game, const World *world, Op op) {
    switch (op.code) {
    case OP_VARIABLE:
        return world_variable(game, world, op.operand);
    case OP_OBJECT:
        return object_read(world, object_def(game, world, op.operand))->active;
    case OP_ITEM:
        return world_item_count(game, world, op.operand);
    case OP_ABILITY:
        return (world->party.abilities & ABILITY_BIT(op.operand)) != 0;
    case OP_MEMBER:
        return party_place_of(&world->party, op.operand) != NONE || world->party.bench & member_bit(op.operand);
    case OP_BENCHED:
        return (world->party.bench & member_bit(op.operand)) != 0;
    case OP_LEADER:
        return world->party.order[0] == op.operand;
    case OP_LEVEL:
        return world->growth.levels + 1;
    case OP_TURN:
        return world->battle.turn;
    case OP_FOES:
        return foes_standing(&world->battle);
    case OP_HEALTH:
        return health_percent(&world->battle);
    default:
        return op.operand;
    }
}

static int64_t combine(OpCode code, int64_t a, int64_t b) {
    switch (code) {
    case OP_AND:
        return a && b;
    case OP_OR:
        return a || b;
    case OP_XOR:
        return !a != !b;
    case OP_EQUAL:
        return a == b;
    case OP_UNEQUAL:
        return a != b;
    case OP_LESS:
        return a < b;
    case OP_AT_MOST:
        return a <= b;
    case OP_MORE:
        return a > b;
    case OP_AT_LEAST:
        return a >= b;
    case OP_ADD:
        return a + b;
    case OP_SUBTRACT:
        return a - b;
    case OP_MULTIPLY:
        return a * b;
    case OP_DIVIDE:
        return b ? a / b : 0;
    default:
        return b ? a % b : 0;
    }
}

/* `rock_near` starts as NONE, and is found out at most once. */
static int32_t work_out(const Game *game, const World *world, Sim *sim, Expression expression, int32_t *rock_near) {
    /* The top of the stack is kept apart. Below everything lies the value of an empty expression. */
    int32_t below[EXPRESSION_DEPTH + 2] = {0};
    int32_t top = 1;
    uint32_t depth = 0;
    for (uint32_t i = 0; i < expression.count; i++) {
        Op op = GAME_ARRAY(game, Op, expression)[i];
        if (op.code == OP_ROCK_NEAR) {
            below[++depth] = top;
            top = *rock_near = *rock_near == NONE ? push_rock_near(game, world) : *rock_near;
        } else if (op.code < OP_NOT) {
            below[++depth] = top;
            top = value_of(game, world, op);
        } else if (op.code < OP_AND) {
            top = op.code == OP_NOT ? !top : clampi(-(int64_t)top, INT32_MIN, INT32_MAX);
        } else if (op.code == OP_CALL) {
            const FunctionType *type = extension_type(game, EXTENSION_FUNCTION, (uint32_t)op.operand / CALL_STRIDE);
            uint32_t count = (uint32_t)op.operand % CALL_STRIDE;
            below[++depth] = top;
            depth -= count;
            top = type->call(type, game, world, sim, &below[depth + 1], count);
        } else {
            top = clampi(combine((OpCode)op.code, below[depth--], top), INT32_MIN, INT32_MAX);
        }
    }
    return top;
}

int32_t evaluate(const Game *game, const World *world, Expression expression) {
    return work_out(game, world, NULL, expression, &(int32_t){NONE});
}

int32_t sim_evaluate(Sim *sim, Expression expression) {
    int32_t rock_near = NONE;
    int32_t value = work_out(sim->game, sim->world, sim, expression, &rock_near);
    add_work(sim, expression.count + (rock_near == NONE ? 0 : sim->room->objects.count));
    return value;
}
