#include "solve/memo.h"

/* A move's extents are a list. Most are only ever met with one context, so the first is kept at hand. */
typedef struct Link {
    Extent extent;
    int32_t next;
    bool others; /* contexts are in the map */
    uint64_t context;
    Upshot upshot;
} Link;

Memo memo_new(void) {
    return (Memo){.extents = ARRAY_OF(Link), .upshots = ARRAY_OF(Upshot)};
}

void memo_clear(Memo *memo) {
    map_clear(&memo->moves);
    map_clear(&memo->contexts);
    g_array_unref(memo->extents);
    g_array_unref(memo->upshots);
}

void memo_empty(Memo *memo) {
    map_empty(&memo->moves);
    map_empty(&memo->contexts);
    g_array_set_size(memo->extents, 0);
    g_array_set_size(memo->upshots, 0);
}

size_t memo_bytes(const Memo *memo) {
    return map_bytes(&memo->moves) + map_bytes(&memo->contexts) + memo->extents->len * sizeof(Link) +
           memo->upshots->len * sizeof(Upshot);
}

uint64_t extent_context(Timeline *line, Extent extent, uint32_t beat) {
    uint64_t context = timeline_context(line, extent.area, beat, extent.beats);
    context = extent.story ? mix(context, timeline_story(line, beat, extent.beats)) : context;
    context = extent.sent ? mix(context, spot_of(timeline_world(line, beat)->player.respawn)) : context;
    return extent.respawn ? mix(context, timeline_respawn(line, beat)) : context;
}

static uint64_t context_key(int32_t link, uint64_t context) {
    return mix(mix(0, (uint64_t)link), context);
}

const Upshot *memo_find(const Memo *memo, uint64_t move, Timeline *line, uint32_t beat) {
    for (int32_t at = map_get(&memo->moves, move); at != NONE; at = AT(memo->extents, Link, at)->next) {
        const Link *link = AT(memo->extents, Link, at);
        uint64_t context = extent_context(line, link->extent, beat);
        if (context == link->context) {
            return &link->upshot;
        }
        int32_t found = link->others ? map_get(&memo->contexts, context_key(at, context)) : NONE;
        if (found != NONE) {
            return AT(memo->upshots, Upshot, found);
        }
    }
    return NULL;
}

static bool same_extent(Extent a, Extent b) {
    return a.area.min_x == b.area.min_x && a.area.max_x == b.area.max_x && a.area.min_z == b.area.min_z &&
           a.area.max_z == b.area.max_z && a.beats == b.beats && a.respawn == b.respawn && a.sent == b.sent &&
           a.story == b.story;
}

void memo_add(Memo *memo, const Lesson *lesson) {
    int32_t fresh = (int32_t)memo->extents->len;
    int32_t at = (int32_t)map_add(&memo->moves, lesson->move, (uint32_t)fresh);
    while (at != fresh && !same_extent(AT(memo->extents, Link, at)->extent, lesson->extent)) {
        Link *link = AT(memo->extents, Link, at);
        at = link->next = link->next == NONE ? fresh : link->next;
    }
    if (at == fresh) {
        g_array_append_vals(memo->extents, &(Link){lesson->extent, NONE, false, lesson->context, lesson->upshot}, 1);
    }
    if (AT(memo->extents, Link, at)->context == lesson->context) {
        return;
    }
    AT(memo->extents, Link, at)->others = true;
    if (map_add(&memo->contexts, context_key(at, lesson->context), memo->upshots->len) == memo->upshots->len) {
        g_array_append_vals(memo->upshots, &lesson->upshot, 1);
    }
}
