/* Conditions and sums over flags, counters, items and objects, compiled to postfix. */
#ifndef SIM_SCRIPT_EXPRESSION_H
#define SIM_SCRIPT_EXPRESSION_H

#include "base/base.h"

enum { EXPRESSION_DEPTH = 32, FUNCTION_ARGUMENTS_MAX = 8 };

typedef enum OpCode {
    /* These push a value. */
    OP_NUMBER,
    OP_TEXT, /* a Text, which is only ever a whole argument of an OP_CALL */
    OP_VARIABLE,
    OP_OBJECT,
    OP_ITEM,
    OP_ABILITY,
    OP_MEMBER,
    OP_BENCHED,
    OP_LEADER,
    OP_ROCK_NEAR,
    OP_LEVEL,
    OP_TURN,
    OP_FOES,
    OP_HEALTH,
    /* So do these, which are about the Subject; see amount.h. */
    OP_HP,
    OP_MAX_HP,
    OP_ATTACK,
    OP_DEFENCE,
    OP_STACKS,
    OP_PLACE,
    OP_IS_ENEMY,
    OP_SCORE,
    OP_BLOCKED,
    OP_TARGET_HP,
    OP_TARGET_MAX_HP,
    OP_STATUS,
    OP_TARGET_STATUS,
    OP_TARGET_IS,
    /* These replace one. */
    OP_NOT,
    OP_NEGATE,
    /* These replace two. */
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_MORE,
    OP_AT_LEAST,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_MIN,
    OP_MAX,
    OP_RANDOM,
    /* This replaces its arguments. Its operand is a call_operand. */
    OP_CALL,
} OpCode;

enum { CALL_STRIDE = FUNCTION_ARGUMENTS_MAX + 1, CALL_TEXT_SETS = 1 << FUNCTION_ARGUMENTS_MAX };

typedef struct FunctionArguments {
    const int32_t *values;
    uint32_t count;
    uint32_t texts; /* a bit for each that is a Text */
} FunctionArguments;

/* `function` is a FunctionType's index. */
static inline int32_t call_operand(int32_t function, int32_t count, uint32_t texts) {
    return (function * CALL_STRIDE + count) * CALL_TEXT_SETS + (int32_t)texts;
}

/* A function that a game adds to expressions. It changes nothing. */
typedef struct FunctionType {
    const char *name;
    const char *doc;
    uint32_t row; /* for `call` to know it by */
    /* `sim` takes its work and its faults. It is NULL outside a tick. */
    int32_t (*call)(const struct FunctionType *type, const Game *game, const World *world, Sim *sim,
                    FunctionArguments arguments);
} FunctionType;

typedef struct Op {
    int32_t code;
    int32_t operand;
} Op;

/* A Span of Op. An empty one is true. */
typedef Span Expression;

typedef struct Assignment {
    int32_t variable;
    Expression value;
} Assignment;

/* The value of a script's step may be worked out. Its Text is then one of these signs and the expression as it was
 * written, and the Expression lies just before that Text in the Game. */
enum { WORKED_OUT_NUMBER = '=', WORKED_OUT_TRUTH = '?' };

/* One of those that replace two values, other than OP_RANDOM. */
int32_t apply_operator(OpCode code, int64_t a, int64_t b);

/* Arithmetic saturates, and dividing by zero gives zero. */
int32_t evaluate(const Game *game, const World *world, Expression expression);

#endif
