/* Events that can never give control back. A condition may go either way unless it is a constant, so a loop that has
 * any way out is let pass. */
#include "sim/script/steps.h"
#include "tools/check/checks.h"

#include <string.h>

/* What can come of running on from a step. */
enum { RETURNS = 1U << 0U, STOPS = 1U << 1U };

typedef struct StepNode {
    unsigned outcomes;
    bool followed; /* its edges are known */
    bool rescued;  /* something that runs beside it can stop it */
    GSList *before, *after;
} StepNode;

typedef struct Flow {
    const Game *game;
    StepNode *steps;
    int32_t at; /* the step being judged */
} Flow;

/* The outcomes that are known so far of a step that the present one leads to. */
static unsigned from(Flow *flow, int32_t step) {
    if (step == NONE) {
        return RETURNS;
    }
    if (!flow->steps[flow->at].followed) {
        flow->steps[step].before = g_slist_prepend(flow->steps[step].before, GINT_TO_POINTER(flow->at));
        flow->steps[flow->at].after = g_slist_prepend(flow->steps[flow->at].after, GINT_TO_POINTER(step));
    }
    return flow->steps[step].outcomes;
}

static const void *member(const Record *record, const void *value, const char *key) {
    return (const char *)value + record_field(record, key)->offset;
}

static int32_t index_of(const Record *record, const void *value, const char *key) {
    return *(const int32_t *)member(record, value, key);
}

static bool can_be(const Game *game, const void *condition, bool truth) {
    Expression expression = *(const Expression *)condition;
    const Op *first = GAME_ARRAY(game, Op, expression);
    if (expression.count == 0) {
        return truth;
    }
    return expression.count > 1 || first->code != OP_NUMBER || (first->operand != 0) == truth;
}

static unsigned branch(Flow *flow, int32_t first, int32_t next) {
    return from(flow, first == NONE ? next : first);
}

/* Lists that run side by side, and then `next`. */
static unsigned join(Flow *flow, const int32_t *lists, uint32_t count, int32_t next) {
    unsigned any = 0;
    unsigned all = RETURNS;
    for (uint32_t i = 0; i < count; i++) {
        unsigned outcomes = from(flow, lists[i]);
        any |= outcomes;
        all &= outcomes;
    }
    unsigned after = from(flow, next);
    return (any & STOPS) | (all ? after : 0);
}

static unsigned choose(Flow *flow, const void *args, int32_t next) {
    const Record *record = record_field(&CHOOSE_STEP.args, "choose")->record;
    Span options = *(const Span *)member(&CHOOSE_STEP.args, args, "choose");
    unsigned outcomes = 0;
    bool may_offer_none = true;
    for (uint32_t i = 0; i < options.count; i++) {
        const char *option = GAME_ARRAY(flow->game, char, options) + (size_t)i * record->size;
        const void *when = member(record, option, "when");
        outcomes |= can_be(flow->game, when, true) ? branch(flow, index_of(record, option, "then"), next) : 0;
        may_offer_none &= can_be(flow->game, when, false);
    }
    return outcomes | (may_offer_none ? from(flow, next) : 0);
}

static bool is_built_in(const StepType *type) {
#define ROW(known) &(known),
    static const StepType *const TYPES[] = {STEP_TYPES(ROW)};
    for (size_t i = 0; i < COUNT(TYPES); i++) {
        if (TYPES[i] == type) {
            return true;
        }
    }
    return false;
}

static unsigned judge(Flow *flow) {
    const Game *game = flow->game;
    const Step *step = game_step(game, flow->at);
    const StepType *type = step_type(game, step->type);
    const Record *record = &type->args;
    const void *args = GAME_AT(game, char, step->args);
    const void *first = (const char *)args + record->fields->offset;
    if (type == &GOTO_STEP) {
        return from(flow, *(const int32_t *)first);
    }
    if (type == &RUN_STEP) {
        return join(flow, first, 1, step->next);
    }
    if (type == &TOGETHER_STEP) {
        Span lists = *(const Span *)first;
        return join(flow, GAME_ARRAY(game, int32_t, lists), lists.count, step->next);
    }
    if (type == &WARP_STEP) {
        unsigned entered = from(flow, game_room(game, *(const int32_t *)first)->on_enter);
        unsigned rest = from(flow, step->next);
        return (entered & STOPS) || (entered && rest) ? STOPS : 0;
    }
    if (type == &RETURN_STEP || type == &STOP_STEP || type == &END_STEP) {
        unsigned way_out = type == &RETURN_STEP ? RETURNS : STOPS;
        return (can_be(game, first, true) ? way_out : 0) | (can_be(game, first, false) ? from(flow, step->next) : 0);
    }
    if (type == &IF_STEP) {
        unsigned then = can_be(game, first, true) ? branch(flow, index_of(record, args, "then"), step->next) : 0;
        return then | (can_be(game, first, false) ? branch(flow, index_of(record, args, "else"), step->next) : 0);
    }
    if (type == &CHOOSE_STEP) {
        return choose(flow, args, step->next);
    }
    unsigned outcomes = is_built_in(type) ? 0 : RETURNS | STOPS;
    bool branches = false;
    EACH_FIELD (field, record) {
        if (field->type == FIELD_STEPS && !field->list) {
            int32_t list = index_of(record, args, field->name);
            /* Fleeing or giving up ends the event. */
            outcomes |= branch(flow, list, step->next) |
                        (type == &BATTLE_STEP && list == NONE && strcmp(field->name, "won") != 0 ? STOPS : 0);
            branches = true;
        }
    }
    return branches ? outcomes : outcomes | from(flow, step->next);
}

static void push_all(GQueue *queue, const GSList *steps) {
    for (; steps; steps = steps->next) {
        g_queue_push_tail(queue, steps->data);
    }
}

/* Outcomes only grow, so each step changes at most twice. */
static void settle(Flow *flow, int32_t count) {
    GQueue queue = G_QUEUE_INIT;
    for (int32_t i = 0; i < count; i++) {
        g_queue_push_head(&queue, GINT_TO_POINTER(i));
    }
    while (queue.length) {
        flow->at = GPOINTER_TO_INT(g_queue_pop_head(&queue));
        StepNode *vertex = &flow->steps[flow->at];
        unsigned outcomes = judge(flow);
        vertex->followed = true;
        if (outcomes != vertex->outcomes) {
            vertex->outcomes = outcomes;
            push_all(&queue, vertex->before);
        }
    }
}

static void rescue(Flow *flow, int32_t together) {
    const Step *step = game_step(flow->game, together);
    Span span = *(const Span *)member(&TOGETHER_STEP.args, GAME_AT(flow->game, char, step->args), "together");
    const int32_t *lists = GAME_ARRAY(flow->game, int32_t, span);
    bool stops = false;
    for (uint32_t i = 0; i < span.count; i++) {
        stops = stops || (lists[i] != NONE && flow->steps[lists[i]].outcomes & STOPS);
    }
    GQueue queue = G_QUEUE_INIT;
    for (uint32_t i = 0; stops && i < span.count; i++) {
        if (lists[i] != NONE) {
            g_queue_push_tail(&queue, GINT_TO_POINTER(lists[i]));
        }
    }
    while (queue.length) {
        StepNode *vertex = &flow->steps[GPOINTER_TO_INT(g_queue_pop_head(&queue))];
        push_all(&queue, vertex->rescued ? NULL : vertex->after);
        vertex->rescued = true;
    }
}

/* Every loop has a jump to a step that is not later than itself. */
static bool closes_loop(const Flow *flow, int32_t step, const StepType *type) {
    bool jumps = type == &GOTO_STEP || type == &RUN_STEP || type == &WARP_STEP;
    for (const GSList *edge = flow->steps[step].after; jumps && edge; edge = edge->next) {
        int32_t to = GPOINTER_TO_INT(edge->data);
        if (to <= step && to != game_step(flow->game, step)->next && !flow->steps[to].outcomes) {
            return true;
        }
    }
    return false;
}

void check_endless(const Mentions *mentions, CheckResult *verdict) {
    const Game *game = mentions->draft;
    int32_t count = (int32_t)game->steps.count;
    StepNode *steps = g_new0(StepNode, game->steps.count);
    Flow flow = {.game = game, .steps = steps};
    settle(&flow, count);
    for (int32_t i = 0; i < count; i++) {
        if (step_type(game, game_step(game, i)->type) == &TOGETHER_STEP) {
            rescue(&flow, i);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        if (!steps[i].outcomes && !steps[i].rescued &&
            closes_loop(&flow, i, step_type(game, game_step(game, i)->type))) {
            warn_of_step(mentions, verdict, i,
                         "the event can never give control back: every way from here loops; add a way out, such as an "
                         "'if' or a 'stop'");
        }
        g_slist_free(steps[i].before);
        g_slist_free(steps[i].after);
    }
    g_free(steps);
}
