/* A hash table from well-mixed 64-bit keys to indices. GHashTable would take most of the search's time. */
#ifndef SOLVE_MAP_H
#define SOLVE_MAP_H

#include "base/base.h"

#include <glib.h>

typedef struct MapSlot {
    uint64_t key;
    uint32_t value;
    uint32_t generation; /* the slot is in use if this equals the map's, so emptying the map takes no time */
} MapSlot;

/* Starts zeroed. */
typedef struct Map {
    MapSlot *slots;
    uint32_t mask, count, generation;
} Map;

static inline uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value ^ (value >> 29U)) * 0x9E3779B97F4A7C15ULL + 0x632BE59BD9B4E019ULL;
    return hash ^ (hash >> 32U);
}

static inline MapSlot *map_slot(const Map *map, uint64_t key) {
    uint32_t at = (uint32_t)key & map->mask;
    while (map->slots[at].generation == map->generation && map->slots[at].key != key) {
        at = (at + 1) & map->mask;
    }
    return &map->slots[at];
}

/* NONE if it is not there. */
static inline int32_t map_get(const Map *map, uint64_t key) {
    const MapSlot *slot = map->count ? map_slot(map, key) : NULL;
    return slot && slot->generation == map->generation ? (int32_t)slot->value : NONE;
}

/* Returns the key's value, which is `value` if the key is new. */
uint32_t map_add(Map *map, uint64_t key, uint32_t value);

/* Keeps the greatest value for a key. Returns whether that is `value`. */
bool map_raise(Map *map, uint64_t key, uint32_t value);

void map_empty(Map *map);
void map_clear(Map *map);

static inline size_t map_bytes(const Map *map) {
    return (map->mask + (size_t)1) * sizeof(MapSlot);
}

/* A priority queue. Starts zeroed. */
typedef struct Heap {
    uint64_t *keys;
    uint32_t size, capacity;
} Heap;

void heap_push(Heap *heap, uint64_t key);

/* Takes out the least key. There must be one. */
uint64_t heap_pop(Heap *heap);

#define AT(array, Type, index) (&g_array_index(array, Type, index))
#define ARRAY_OF(Type) g_array_new(false, true, sizeof(Type))

#endif
