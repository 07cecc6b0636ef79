#include "solve/cache.h"

/* Each move has a list of these, one for each set of dependencies that it has had. Most only ever see one context, so
 * the first context and its result are stored here and not in the map. */
typedef struct CacheLink {
    uint64_t move_hash; /* only in the first of a list */
    Dependencies depends;
    int32_t next;
    bool others; /* whether it has more contexts, in `contexts` */
    uint64_t context;
    MoveResult result;
} CacheLink;

MoveCache cache_new(void) {
    return (MoveCache){.links = ARRAY_OF(CacheLink), .results = ARRAY_OF(MoveResult)};
}

void cache_clear(MoveCache *cache) {
    map_clear(&cache->moves);
    map_clear(&cache->contexts);
    g_array_unref(cache->links);
    g_array_unref(cache->results);
}

void cache_empty(MoveCache *cache) {
    map_empty(&cache->moves);
    map_empty(&cache->contexts);
    g_array_set_size(cache->links, 0);
    g_array_set_size(cache->results, 0);
}

size_t cache_bytes(const MoveCache *cache) {
    return map_bytes(&cache->moves) + map_bytes(&cache->contexts) + cache->links->len * sizeof(CacheLink) +
           cache->results->len * sizeof(MoveResult);
}

uint64_t context_hash(Timeline *line, Dependencies depends, uint32_t slice) {
    uint64_t context = timeline_context(line, depends.area, slice, depends.slices);
    context = depends.script ? mix(context, timeline_script_hash(line, slice, depends.slices)) : context;
    context = depends.sent ? mix(context, spot_of(timeline_world(line, slice)->player.respawn)) : context;
    return depends.respawn ? mix(context, timeline_respawn(line, slice)) : context;
}

static uint64_t context_key(int32_t link, uint64_t context) {
    return mix(mix(0, (uint64_t)link), context);
}

const MoveResult *cache_find(const MoveCache *cache, uint64_t move_hash, Timeline *line, uint32_t slice,
                             uint32_t *cursor) {
    bool follows = *cursor < cache->links->len && AT(cache->links, CacheLink, *cursor)->move_hash == move_hash;
    int32_t first = follows ? (int32_t)*cursor : map_get(&cache->moves, move_hash);
    *cursor = first == NONE ? *cursor : (uint32_t)first + 1;
    for (int32_t at = first; at != NONE; at = AT(cache->links, CacheLink, at)->next) {
        const CacheLink *link = AT(cache->links, CacheLink, at);
        uint64_t context = context_hash(line, link->depends, slice);
        if (context == link->context) {
            return &link->result;
        }
        int32_t found = link->others ? map_get(&cache->contexts, context_key(at, context)) : NONE;
        if (found != NONE) {
            return AT(cache->results, MoveResult, found);
        }
    }
    return NULL;
}

static bool same_dependencies(Dependencies a, Dependencies b) {
    return a.area.min_x == b.area.min_x && a.area.max_x == b.area.max_x && a.area.min_z == b.area.min_z &&
           a.area.max_z == b.area.max_z && a.slices == b.slices && a.respawn == b.respawn && a.sent == b.sent &&
           a.script == b.script;
}

void cache_add(MoveCache *cache, const CacheEntry *entry) {
    int32_t fresh = (int32_t)cache->links->len;
    int32_t at = (int32_t)map_add(&cache->moves, entry->move_hash, (uint32_t)fresh);
    uint64_t move_hash = at == fresh ? entry->move_hash : 0;
    while (at != fresh && !same_dependencies(AT(cache->links, CacheLink, at)->depends, entry->depends)) {
        CacheLink *link = AT(cache->links, CacheLink, at);
        if (link->next == NONE) {
            link->next = fresh;
        }
        at = link->next;
    }
    if (at == fresh) {
        g_array_append_vals(cache->links,
                            &(CacheLink){move_hash, entry->depends, NONE, false, entry->context, entry->result}, 1);
    }
    if (AT(cache->links, CacheLink, at)->context == entry->context) {
        return;
    }
    AT(cache->links, CacheLink, at)->others = true;
    if (map_add(&cache->contexts, context_key(at, entry->context), cache->results->len) == cache->results->len) {
        g_array_append_vals(cache->results, &entry->result, 1);
    }
}
