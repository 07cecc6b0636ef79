/* What the steps of a game's scripts have been told so far. A Lua call cannot be copied, so a step goes on after a wait
 * by running again from its top with the same answers. Only a game whose scripts add a step has a Journal, at
 * `layout.journal`. It is all zero while no event runs. */
#ifndef SIM_SCRIPT_JOURNAL_H
#define SIM_SCRIPT_JOURNAL_H

#include "sim/script/script.h"

#define JOURNAL_ANSWERS 2048 /* for all the steps that are waiting at once */
#define JOURNAL_WAITS 4096   /* for one run of a step */

typedef struct JournalPage {
    int32_t waits;   /* that the step has begun */
    int32_t until;   /* the thread's age at which the last of them is over */
    int32_t answers; /* how many are its own */
} JournalPage;

typedef struct Journal {
    JournalPage pages[SCRIPT_THREADS];
    uint32_t answers[JOURNAL_ANSWERS]; /* each page's in turn, and then zeros */
} Journal;

/* What `trefoil.say` shows is the last of its step's answers, followed by how many words that took. It is a Line, how
 * many values it has, and each of those in the same form. NONE and then a number stands for that number.
 *
 * This finds those words for a thread that is at a `say` step, and is NULL if the step has a line of its own. */
const int32_t *said_words(const Game *game, const World *world, const Thread *thread);

#endif
