/* The results of moves that have been played. A move depends only on the objects that it comes near, so its result is
 * used again in any state that has the same objects there. This is what makes the search fast. */
#ifndef SOLVE_CACHE_H
#define SOLVE_CACHE_H

#include "solve/map.h"
#include "solve/timeline.h"

typedef struct MoveResult {
    Spot to;
    uint64_t effect; /* 0 if it only moved the leader; otherwise equal for moves that make the same change */
    NextFork fork;
    int32_t ground;
    uint16_t slices;
    bool reached : 1;
    bool left_behind : 1;
    bool plain : 1;  /* a walk that arrived with no fall and no effect */
    bool walled : 1; /* a walk that was stopped by something too tall to get onto */
    bool high : 1;   /* the same, but only too tall to jump onto */
    bool fell : 1;   /* it only sent the leader to the respawn point, wherever that is */
    bool arrived : 1, blocked : 1, scripted : 1, respawned : 1, lost : 1;
} MoveResult;

/* The parts of the World that a result depends on. A hash of those parts is called its context. */
typedef struct Dependencies {
    Area area;
    uint16_t slices;
    bool respawn; /* the hash of the respawn point, which a volume may have moved */
    bool sent;    /* the exact respawn point, because the leader was sent there */
    bool script;  /* an event ran, or the target was reached, which may have depended on things far off */
} Dependencies;

typedef struct CacheEntry {
    uint64_t move_hash; /* of the party, the spot and the move */
    Dependencies depends;
    uint64_t context;
    MoveResult result;
} CacheEntry;

typedef struct MoveCache {
    Map moves, contexts;
    GArray *links, *results;
} MoveCache;

MoveCache cache_new(void);
void cache_clear(MoveCache *cache);
void cache_empty(MoveCache *cache);
size_t cache_bytes(const MoveCache *cache);

uint64_t context_hash(Timeline *line, Dependencies depends, uint32_t slice);

/* NULL if the move has not been played in this context. Moves tend to be asked for in the order that they were added,
 * so the caller keeps a `cursor`, which may start at any value. */
const MoveResult *cache_find(const MoveCache *cache, uint64_t move_hash, Timeline *line, uint32_t slice,
                             uint32_t *cursor);

void cache_add(MoveCache *cache, const CacheEntry *entry);

#endif
