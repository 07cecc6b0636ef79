#include "sim/script/journal.h"
#include "sim/script/steps.h"

typedef struct Say {
    int32_t say, speaker;
} Say;

static const Field ARGS[] = {
    {PROP(Say, say, LINE), .required = true, .doc = "Shows a line in the dialogue box, until `jump` is pressed."},
    {PROP(Say, speaker, ACTOR), .doc = "Who says it. By default, whoever was talked to."},
};

bool dialogue_hold(Sim *sim, const Thread *thread, int32_t line, int32_t speaker) {
    Script *script = &sim->world->script;
    Dialogue *dialogue = &script->dialogue;
    if (dialogue->thread == NONE) {
        int32_t otherwise = in_battle(sim->world) ? battle_speaker(&sim->world->battle) : script->speaker;
        *dialogue = (Dialogue){
            .line = line, .speaker = speaker == NONE ? otherwise : speaker, .thread = thread_index(sim, thread)};
        emit_event(sim, (Event){.kind = EVENT_SAY, .object = NONE, .value = line});
        return false;
    }
    if (dialogue->thread != thread_index(sim, thread)) {
        return false;
    }
    count_up(&dialogue->age);
    return true;
}

const int32_t *said_words(const Game *game, const World *world, const Thread *thread) {
    if (!game->scripts.say || thread->step + 1 != game->scripts.say || thread->parent == NONE) {
        return NULL;
    }
    const Journal *journal = WORLD_READ(world, Journal, game->layout.journal);
    const int32_t *end = (const int32_t *)journal->answers;
    for (int32_t i = 0; i <= thread->parent; i++) {
        end += journal->pages[i].answers;
    }
    return journal->pages[thread->parent].answers ? end - 1 - end[-1] : NULL;
}

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    const Say *say = args;
    Script *script = &sim->world->script;
    const int32_t *words = said_words(sim->game, sim->world, thread);
    /* Even a skipped line takes its turn at the box, so that lists side by side keep their order. */
    if (!dialogue_hold(sim, thread, words ? *words : say->say, say->speaker)) {
        return STEP_WAIT;
    }
    bool hurried = held(sim, TF_ABILITY) && script->dialogue.age >= sim->tuning->skip_ticks;
    if (!claim(sim, TF_JUMP) && !hurried && !script->skipping) {
        return STEP_WAIT;
    }
    script->dialogue = NO_DIALOGUE;
    emit(sim, EVENT_ADVANCE);
    return STEP_DONE;
}

const StepType SAY_STEP = {.args = {RECORD(Say, ARGS)}, .takes_control = true, .is_talk = true, .run = run};
