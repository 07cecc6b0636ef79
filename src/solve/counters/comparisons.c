/* Reads expressions, to find the values of each counter at which their results change. */
#include "solve/counters/scale.h"

enum { PERIOD_MOST = 10000 };

typedef enum TermKind {
    TERM_NUMBER,
    TERM_RISING, /* it has counters in it, and never falls as one of them rises */
    TERM_OTHER,  /* what it makes of its counters has been noted already */
} TermKind;

/* A part of an expression. */
typedef struct Term {
    TermKind kind;
    const Op *first, *end;
} Term;

int32_t counter_read_by(const Game *game, Op op) {
    switch (op.code) {
    case OP_VARIABLE:
        return op.operand;
    case OP_ITEM:
        return counter_of_item(game, op.operand);
    case OP_LEVEL:
        return counter_of_experience(game);
    case OP_HP:
    case OP_MAX_HP:
    case OP_ATTACK:
    case OP_DEFENCE:
    case OP_TARGET_HP:
    case OP_TARGET_MAX_HP:
        return counter_of_health(game);
    default:
        return NONE;
    }
}

/* Of a number or a rising term, with `counter` at `value` and the others at their least. */
static int64_t term_value(const Game *game, Term term, int32_t counter, int64_t value) {
    int64_t stack[EXPRESSION_DEPTH + 2] = {0};
    int64_t *top = stack;
    for (const Op *op = term.first; op < term.end; op++) {
        if (op->code == OP_NUMBER) {
            *++top = op->operand;
        } else if (op->code < OP_NOT) {
            *++top = counter_read_by(game, *op) == counter ? value : op->code == OP_LEVEL;
        } else if (op->code == OP_NEGATE) {
            *top = -*top;
        } else if (top > stack) {
            top--;
            *top = apply_operator((OpCode)op->code, top[0], top[1]);
        }
    }
    return *top;
}

static int64_t number_of(const Game *game, Term term) {
    return term_value(game, term, NONE, 0);
}

static void note_opaque(const Game *game, Scale *scales, Term term) {
    for (const Op *op = term.first; term.kind == TERM_RISING && op < term.end; op++) {
        if (counter_read_by(game, *op) != NONE) {
            scales[counter_read_by(game, *op)].opaque = true;
        }
    }
}

/* The least value of the counter that brings the term up to `number`. It is outside an int32_t if there is none. */
static int64_t threshold(const Game *game, Term term, int32_t counter, int64_t number) {
    int64_t low = (int64_t)INT32_MIN - 1;
    int64_t high = (int64_t)INT32_MAX + 1;
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        if (term_value(game, term, counter, middle) >= number) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

/* Something asks whether the term is at least `number`. */
static void note_threshold(const Game *game, Scale *scales, Term term, int64_t number, bool pinpoint) {
    int32_t only = NONE;
    bool sum = false;
    bool signed_part = false;
    for (const Op *op = term.first; term.kind == TERM_RISING && op < term.end; op++) {
        int32_t counter = counter_read_by(game, *op);
        sum |= counter != NONE && only != NONE && counter != only;
        only = counter == NONE ? only : counter;
        signed_part |= op->code == OP_VARIABLE && counter != VARIABLE_BERRIES &&
                       (scales[counter].falls || GAME_ARRAY(game, Variable, game->variables)[counter].initial < 0);
    }
    for (const Op *op = term.first; only != NONE && op < term.end; op++) {
        int32_t counter = counter_read_by(game, *op);
        if (counter == NONE) {
            continue;
        }
        int64_t least = threshold(game, term, counter, number);
        int64_t mark = op->code == OP_LEVEL ? probe_experience_for(game, least) : least;
        Scale *scale = &scales[counter];
        if (sum) {
            scale->opaque |= signed_part || least > INT32_MAX;
            scale->dense = least > INT32_MAX ? scale->dense : MAX(scale->dense, mark);
        } else if (least >= INT32_MIN && least <= (op->code == OP_LEVEL ? game->tuning.max_level : INT32_MAX)) {
            scale_add_mark(scale, mark);
            scale->pinpoint |= pinpoint && op->code != OP_LEVEL;
        }
    }
}

static void note_equality(const Game *game, Scale *scales, Term term, int64_t number) {
    note_threshold(game, scales, term, number, number != 0);
    note_threshold(game, scales, term, number + 1, false);
}

static void note_comparison(const Game *game, Scale *scales, OpCode code, Term left, Term right) {
    bool swapped = left.kind == TERM_NUMBER;
    if (!swapped && right.kind != TERM_NUMBER) {
        note_opaque(game, scales, left);
        note_opaque(game, scales, right);
        return;
    }
    Term term = swapped ? right : left;
    int64_t number = number_of(game, swapped ? left : right);
    if (code == OP_EQUAL || code == OP_UNEQUAL) {
        note_equality(game, scales, term, number);
    } else {
        note_threshold(game, scales, term, number + ((code == OP_MORE || code == OP_AT_MOST) != swapped), false);
    }
}

static bool is_positive(const Game *game, Term term) {
    return term.kind == TERM_NUMBER && number_of(game, term) > 0;
}

static bool keeps_rising(const Game *game, OpCode code, Term left, Term right) {
    switch (code) {
    case OP_ADD:
    case OP_MIN:
    case OP_MAX:
        return left.kind != TERM_OTHER && right.kind != TERM_OTHER;
    case OP_SUBTRACT:
        return left.kind == TERM_RISING && right.kind == TERM_NUMBER;
    case OP_MULTIPLY:
    case OP_DIVIDE:
        return (left.kind == TERM_RISING && is_positive(game, right)) ||
               (code == OP_MULTIPLY && right.kind == TERM_RISING && is_positive(game, left));
    default:
        return false;
    }
}

/* Returns whether it is a plain counter's remainder, by a number that is small enough to follow. */
static bool note_remainder(const Game *game, Scale *scales, Term left, Term right) {
    if (left.kind != TERM_RISING || left.end != left.first + 1 || left.first->code == OP_LEVEL ||
        !is_positive(game, right)) {
        return false;
    }
    Scale *scale = &scales[counter_read_by(game, *left.first)];
    int64_t divisor = number_of(game, right);
    int64_t period = scale->period;
    while (period % divisor && period <= PERIOD_MOST) {
        period += scale->period;
    }
    scale->period = period <= PERIOD_MOST ? period : scale->period;
    scale_add_mark(scale, 0); /* a remainder has the sign of what is divided */
    return period <= PERIOD_MOST;
}

static TermKind join_terms(const Game *game, Scale *scales, OpCode code, Term left, Term right) {
    if (left.kind == TERM_NUMBER && right.kind == TERM_NUMBER && code != OP_RANDOM) {
        return TERM_NUMBER;
    }
    if (keeps_rising(game, code, left, right)) {
        return TERM_RISING;
    }
    if (code <= OP_XOR) {
        note_equality(game, scales, left, 0);
        note_equality(game, scales, right, 0);
    } else if (code <= OP_AT_LEAST) {
        note_comparison(game, scales, code, left, right);
    } else if (code != OP_REMAINDER || !note_remainder(game, scales, left, right)) {
        note_opaque(game, scales, left);
        note_opaque(game, scales, right);
    }
    return TERM_OTHER;
}

static Term read_terms(const Game *game, Scale *scales, Expression expression) {
    Term stack[EXPRESSION_DEPTH + 2] = {{.kind = TERM_OTHER}};
    Term *top = stack;
    const Op *ops = GAME_ARRAY(game, Op, expression);
    for (const Op *op = ops; op < ops + expression.count; op++) {
        if (op->code < OP_NOT) {
            int32_t counter = counter_read_by(game, *op);
            bool counts = counter != NONE && counter != counter_of_health(game);
            *++top = (Term){op->code == OP_NUMBER ? TERM_NUMBER : counts ? TERM_RISING : TERM_OTHER, op, op + 1};
        } else if (op->code == OP_CALL) {
            for (int32_t count = op->operand / CALL_TEXT_SETS % CALL_STRIDE; count > 0 && top > stack; count--) {
                note_opaque(game, scales, *top--);
            }
            *++top = (Term){.kind = TERM_OTHER};
        } else if (op->code == OP_NOT) {
            note_equality(game, scales, *top, 0);
            top->kind = TERM_OTHER;
        } else if (op->code == OP_NEGATE) {
            note_opaque(game, scales, *top);
            top->kind = top->kind == TERM_NUMBER ? TERM_NUMBER : TERM_OTHER;
        } else if (top > stack) {
            top--;
            top->kind = join_terms(game, scales, (OpCode)op->code, top[0], top[1]);
        }
        top->end = op + 1;
    }
    return *top;
}

void scales_note_condition(const Game *game, Scale *scales, Expression expression) {
    note_equality(game, scales, read_terms(game, scales, expression), 0);
}

void scales_note_value(const Game *game, Scale *scales, Expression expression) {
    note_opaque(game, scales, read_terms(game, scales, expression));
}

bool is_constant(const Game *game, Expression expression, int64_t *value) {
    Term term = {TERM_NUMBER, GAME_ARRAY(game, Op, expression), GAME_ARRAY(game, Op, expression) + expression.count};
    for (const Op *op = term.first; op < term.end; op++) {
        if (op->code != OP_NUMBER && (op->code < OP_NEGATE || op->code >= OP_RANDOM)) {
            return false;
        }
    }
    *value = number_of(game, term);
    return true;
}

Transfer simplest_transfer(const Game *game, Transfer transfer) {
    Expression expression = transfer.amount.expression;
    const Op *ops = GAME_ARRAY(game, Op, expression);
    int64_t number = 0;
    if (expression.count && is_constant(game, expression, &number)) {
        transfer.amount = (Amount){.number = clampi(number, INT32_MIN, INT32_MAX)};
    } else if (transfer.kind == TRANSFER_SET && expression.count == 3) {
        int self = ops[0].code == OP_NUMBER && ops[2].code == OP_ADD;
        if (ops[self].code == OP_VARIABLE && ops[self].operand == transfer.counter && ops[!self].code == OP_NUMBER &&
            (ops[2].code == OP_ADD || ops[2].code == OP_SUBTRACT)) {
            transfer.kind = TRANSFER_ADD;
            transfer.amount = (Amount){.number = ops[2].code == OP_ADD ? ops[!self].operand : -ops[!self].operand};
        }
    }
    return transfer;
}
