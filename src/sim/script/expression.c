#include "base/random.h"
#include "sim/input/forced.h"
#include "sim/objects/nearby.h"
#include "sim/objects/object.h"
#include "sim/script_reads.h"

/* Rounded up, so that it is 0 only for the fallen. Without a subject, it is the front foe's. */
static int32_t health_percent(const Battle *battle, int32_t subject) {
    int32_t index = subject == NONE ? FIRST_FOE : subject;
    while (index + 1 < FIGHTERS && !battle->fighters[index].present) {
        index++;
    }
    const Fighter *fighter = &battle->fighters[index];
    return fighter->present ? (fighter->hp * 100 + fighter->stats.hp - 1) / fighter->stats.hp : 0;
}

static int32_t value_of(const Game *game, const World *world, Op op) {
    switch (op.code) {
    case OP_VARIABLE:
        note_use(game, reads_of_variable(op.operand));
        return world_variable(game, world, op.operand);
    case OP_OBJECT:
        return object_read(world, object_def(game, world, op.operand))->active;
    case OP_ITEM:
        note_use(game, reads_of_item(game, op.operand));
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
        return health_percent(&world->battle, world->battle.subject);
    default:
        return op.operand;
    }
}

/* Steps and triggers are about the fighter that they run for. Without one it is the front foe between actions, and
 * otherwise the actor. */
static Subject usual_subject(const World *world) {
    const Battle *battle = &world->battle;
    if (!in_battle(world)) {
        return subject_of(NONE, NONE);
    }
    int32_t fighter = battle->subject != NONE ? battle->subject : battle->actor;
    if (battle->subject == NONE && battle->phase == PHASE_BETWEEN) {
        for (fighter = FIRST_FOE; fighter + 1 < FIGHTERS && !battle->fighters[fighter].present;) {
            fighter++;
        }
    }
    Subject subject = subject_of(fighter, battle->target);
    subject.score = battle->score;
    return subject;
}

/* From 1, among those of its side who are there. */
static int32_t fighter_place(const Battle *battle, int32_t index) {
    int32_t place = 1;
    for (int32_t i = is_foe(index) ? FIRST_FOE : 0; i < index; i++) {
        place += battle->fighters[i].present;
    }
    return place;
}

static int32_t member_value(const Game *game, const World *world, int32_t member, OpCode code) {
    Stats stats = member_stats(game, world, member);
    switch (code) {
    case OP_HP:
    case OP_TARGET_HP:
        return member_hp(game, world, member);
    case OP_MAX_HP:
    case OP_TARGET_MAX_HP:
        return stats.hp;
    case OP_ATTACK:
        return stats.attack;
    default:
        return code == OP_DEFENCE ? stats.defence : 0;
    }
}

/* In a status's own expressions, attack and defence are without any status, so that none depends on itself. */
static int32_t subject_value(Asker asker, Subject subject, Op op) {
    bool of_target = op.code >= OP_TARGET_HP && op.code != OP_STATUS;
    int32_t index = of_target ? subject.target : subject.fighter;
    if (op.code == OP_BLOCKED) {
        return subject.blocked;
    }
    if (op.code == OP_SCORE || index == NONE) {
        return op.code == OP_SCORE ? subject.score : 0;
    }
    if (!in_battle(asker.world)) {
        return member_value(asker.game, asker.world, index, (OpCode)op.code);
    }
    const Fighter *fighter = &asker.world->battle.fighters[index];
    if (!fighter->present) {
        return 0;
    }
    switch (op.code) {
    case OP_HP:
    case OP_TARGET_HP:
        return fighter->hp;
    case OP_MAX_HP:
    case OP_TARGET_MAX_HP:
        return fighter->stats.hp;
    case OP_ATTACK:
        return subject.status == NONE ? fighter_attack(asker, index) : fighter->stats.attack;
    case OP_DEFENCE:
        return subject.status == NONE ? fighter_defence(asker, index) : fighter->stats.defence;
    case OP_STACKS:
        return subject.status == NONE ? 0 : fighter_has(asker.game, asker.world, index, subject.status);
    case OP_IS_ENEMY:
        return is_foe(index);
    case OP_PLACE:
        return fighter_place(&asker.world->battle, index);
    case OP_TARGET_IS:
        return fighter_is(asker, index, op.operand);
    default:
        return fighter_has(asker.game, asker.world, index, op.operand);
    }
}

enum { RANDOM_MAX = 1000000000 };

/* Without a subject it is a step's, since the loader allows no other to have random(). `next` are the Ops after it. */
static int32_t draw(Asker asker, const Subject *subject, int32_t a, int32_t b, const Op *next, uint32_t left) {
    int32_t most = subject ? STAT_MAX : RANDOM_MAX;
    int32_t low = clampi(a < b ? a : b, -most, most);
    int32_t high = clampi(a < b ? b : a, -most, most);
    if (!asker.sim || (subject && !subject->draws)) {
        return low;
    }
    if (subject) {
        return random_int(&asker.sim->world->random, low, high);
    }
    Draw wanted = draw_among((uint64_t)(high - low) + 1);
    wanted.low = low;
    wanted.compared = left >= 2 && next[0].code == OP_NUMBER && next[1].code >= OP_EQUAL && next[1].code <= OP_AT_LEAST;
    wanted.against = wanted.compared ? next[0].operand : 0;
    return low + (int32_t)sim_draw(asker.sim, wanted);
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
    case OP_MIN:
        return a < b ? a : b;
    case OP_MAX:
        return a > b ? a : b;
    case OP_DIVIDE:
        return b ? a / b : 0;
    default:
        return b ? a % b : 0;
    }
}

int32_t apply_operator(OpCode code, int64_t a, int64_t b) {
    return clampi(combine(code, a, b), INT32_MIN, INT32_MAX);
}

/* `subject` is NULL for the usual one. `rock_near` starts as NONE, and is found out at most once. */
static int32_t work_out(Asker asker, const Subject *subject, Expression expression, int32_t *rock_near) {
    const Game *game = asker.game;
    const World *world = asker.world;
    /* The top of the stack is kept apart. Below everything lies the value of an empty expression. */
    int32_t below[EXPRESSION_DEPTH + 2] = {0};
    int32_t top = 1;
    uint32_t depth = 0;
    for (uint32_t i = 0; i < expression.count; i++) {
        Op op = GAME_ARRAY(game, Op, expression)[i];
        if (op.code == OP_ROCK_NEAR) {
            below[++depth] = top;
            top = *rock_near = *rock_near == NONE ? push_rock_near(game, world) : *rock_near;
        } else if (op.code == OP_HEALTH && subject && subject->status != NONE) {
            below[++depth] = top;
            top = health_percent(&world->battle, subject->fighter);
        } else if (op.code < OP_HP) {
            below[++depth] = top;
            top = value_of(game, world, op);
        } else if (op.code < OP_NOT) {
            below[++depth] = top;
            top = subject_value(asker, subject ? *subject : usual_subject(world), op);
        } else if (op.code == OP_RANDOM) {
            top = draw(asker, subject, below[depth--], top, GAME_ARRAY(game, Op, expression) + i + 1,
                       expression.count - i - 1);
        } else if (op.code < OP_AND) {
            top = op.code == OP_NOT ? !top : clampi(-(int64_t)top, INT32_MIN, INT32_MAX);
        } else if (op.code == OP_CALL) {
            uint32_t call = (uint32_t)op.operand / CALL_TEXT_SETS;
            const FunctionType *type = extension_type(game, EXTENSION_FUNCTION, call / CALL_STRIDE);
            uint32_t count = call % CALL_STRIDE;
            below[++depth] = top;
            depth -= count;
            top = type->call(type, game, world, asker.sim,
                             (FunctionArguments){&below[depth + 1], count, (uint32_t)op.operand % CALL_TEXT_SETS});
        } else {
            top = apply_operator((OpCode)op.code, below[depth--], top);
        }
    }
    return top;
}

int32_t evaluate(const Game *game, const World *world, Expression expression) {
    return work_out(asker_of(game, world), NULL, expression, &(int32_t){NONE});
}

int32_t evaluate_about(Asker asker, Subject subject, Expression expression) {
    if (asker.sim) {
        add_work(asker.sim, expression.count);
    }
    return work_out(asker, &subject, expression, &(int32_t){NONE});
}

int32_t sim_evaluate(Sim *sim, Expression expression) {
    int32_t rock_near = NONE;
    int32_t value = work_out(asker_in(sim), NULL, expression, &rock_near);
    add_work(sim, expression.count + (rock_near == NONE ? 0 : sim->room->objects.count));
    return value;
}
