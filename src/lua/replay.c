#include "lua/replay.h"

#include "sim/script/steps.h"

#include <string.h>

StepReplay replay_begin(Sim *sim, Thread *thread) {
    Journal *journal = WORLD_AT(sim->world, Journal, sim->game->layout.journal);
    int32_t index = thread_index(sim, thread);
    StepReplay replay = {.thread = thread, .journal = journal, .page = &journal->pages[index]};
    for (int32_t i = 0; i < SCRIPT_THREADS; i++) {
        replay.first += i < index ? journal->pages[i].answers : 0;
        replay.later += i > index ? journal->pages[i].answers : 0;
    }
    return replay;
}

void replay_erase(StepReplay *replay) {
    uint32_t *own = replay->journal->answers + replay->first;
    size_t count = (size_t)replay->page->answers;
    memmove(own, own + count, (size_t)replay->later * sizeof *own);
    memset(own + replay->later, 0, count * sizeof *own);
    *replay->page = (JournalPage){0};
}

uint32_t answer(Call *call, uint32_t now) {
    StepReplay *replay = call->replay;
    if (!replay) {
        return now;
    }
    uint32_t *next = replay->journal->answers + replay->first + replay->answers;
    if (replaying(call)) {
        g_assert(replay->answers < replay->page->answers);
        replay->answers++;
        return *next;
    }
    /* A full journal matters only to a step that goes on to wait. */
    replay->overflowed |= replay->first + replay->answers + replay->later == JOURNAL_ANSWERS;
    if (!replay->overflowed) {
        memmove(next + 1, next, (size_t)replay->later * sizeof *next);
        *next = now;
        replay->page->answers = ++replay->answers;
    }
    return now;
}

float real_answer(Call *call, float now) {
    uint32_t bits = 0;
    memcpy(&bits, &now, sizeof bits);
    bits = answer(call, bits);
    memcpy(&now, &bits, sizeof now);
    return now;
}

#define ADVICE "; for what goes on longer, use an object's update, or end the step and repeat it with 'goto'"

bool begin_wait(lua_State *lua, Call *call, int32_t ticks) {
    StepReplay *replay = call->replay;
    if (replaying(call)) {
        replay->waits++;
        return false;
    }
    if (replay->overflowed) {
        sandbox_fail(lua, "the journal is full: steps that wait can read " QUOTED(JOURNAL_ANSWERS) " values" ADVICE);
    }
    if (replay->waits == JOURNAL_WAITS) {
        sandbox_fail(lua, "the journal is full: a step can wait " QUOTED(JOURNAL_WAITS) " times" ADVICE);
    }
    replay->page->waits++;
    replay->page->until = clampi((int64_t)replay->thread->age + ticks, 0, INT32_MAX);
    return true;
}
