/* What moves have come to. A move depends only on the objects that it comes near, so once it has been played, it need
 * not be played again in any state of the puzzle that has the same objects there. This is what makes the search fast.
 */
#ifndef SOLVE_MEMO_H
#define SOLVE_MEMO_H

#include "solve/map.h"
#include "solve/timeline.h"

typedef struct Upshot {
    Spot to;
    uint64_t effect; /* 0 if it only moved the leader; otherwise the same for moves that change the same */
    int32_t ground;
    uint16_t beats;
    bool reached : 1;
    bool plain : 1; /* a walk that simply got there */
    bool fell : 1;  /* all that it did was to send the leader to the respawn point, wherever that is */
    bool arrived : 1, blocked : 1, scripted : 1, respawned : 1, lost : 1;
} Upshot;

/* What an upshot depended on. */
typedef struct Extent {
    Area area;
    uint16_t beats;
    bool respawn; /* the point as the search sees it, which a volume may have moved */
    bool sent;    /* the very point */
    bool story;   /* an event ran, or the target was reached, which may have depended on things far off */
} Extent;

typedef struct Lesson {
    uint64_t move; /* a hash of who makes it, the spot and the deed */
    Extent extent;
    uint64_t context;
    Upshot upshot;
} Lesson;

typedef struct Memo {
    Map moves, contexts;
    GArray *extents, *upshots;
} Memo;

Memo memo_new(void);
void memo_clear(Memo *memo);
void memo_empty(Memo *memo);
size_t memo_bytes(const Memo *memo);

uint64_t extent_context(Timeline *line, Extent extent, uint32_t beat);

/* NULL if the move has not been played among such objects. */
const Upshot *memo_find(const Memo *memo, uint64_t move, Timeline *line, uint32_t beat);

void memo_add(Memo *memo, const Lesson *lesson);

#endif
