#include "sim/script/choose.h"

#include "sim/script/steps.h"

typedef struct Choose {
    Span options;
    int32_t prompt, speaker;
} Choose;

static const Field OPTION_FIELDS[] = {
    {KEY("option", Option, line, LINE), .required = true, .doc = "What the player reads."},
    {PROP(Option, when, EXPRESSION), .doc = "It is offered only while this holds."},
    {PROP(Option, then, STEPS), .doc = "Steps for when it is picked."},
};
static const Record OPTION_RECORD = {RECORD(Option, OPTION_FIELDS)};

static const Field ARGS[] = {
    {KEY("choose", Choose, options, RECORD), .list = true, .record = &OPTION_RECORD, .required = true,
     .doc = "Offers 1 to " QUOTED(OPTIONS_MAX) " options, and waits for the player to pick one. With none on offer, "
                                               "the event goes on."},
    {PROP(Choose, prompt, LINE), .doc = "A line that stays up meanwhile."},
    {PROP(Choose, speaker, ACTOR), .doc = "Who says it. By default, whoever was talked to."},
};

static const char *check(const void *args) {
    uint32_t count = ((const Choose *)args)->options.count;
    return count < 1 || count > OPTIONS_MAX ? "'choose' takes 1 to " QUOTED(OPTIONS_MAX) " options" : NULL;
}

static Offer offer_of(const Game *game, const World *world, const Choose *choose) {
    Offer offer = {0};
    for (uint32_t i = 0; i < choose->options.count; i++) {
        Option option = GAME_ARRAY(game, Option, choose->options)[i];
        if (evaluate(game, world, option.when)) {
            offer.options[offer.count++] = option;
        }
    }
    return offer;
}

Offer choice_offer(const Game *game, const World *world) {
    const Choose *choose = dialogue_args(game, world, &CHOOSE_STEP);
    return choose ? offer_of(game, world, choose) : inn_offer(game, world);
}

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    const Choose *choose = args;
    Dialogue *dialogue = &sim->world->script.dialogue;
    Offer offer = offer_of(sim->game, sim->world, choose);
    bool open = dialogue->thread == thread_index(sim, thread);
    if (offer.count == 0) {
        *dialogue = open ? NO_DIALOGUE : *dialogue;
        return STEP_DONE;
    }
    sim->world->script.skipping = false;
    if (!dialogue_hold(sim, thread, choose->prompt, choose->speaker)) {
        return STEP_WAIT;
    }
    move_cursor(sim, &dialogue->cursor, offer.count);
    if (!claim(sim, TF_JUMP)) {
        return STEP_WAIT;
    }
    int32_t then = offer.options[dialogue->cursor].then;
    *dialogue = NO_DIALOGUE;
    emit(sim, EVENT_CONFIRM);
    return then;
}

const StepType CHOOSE_STEP = {
    .args = {RECORD(Choose, ARGS), .check = check}, .takes_control = true, .is_talk = true, .run = run};
