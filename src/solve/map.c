#include "solve/map.h"

static void grow(Map *map) {
    Map larger = {.mask = map->slots ? map->mask * 2 + 1 : 63, .count = map->count, .generation = 1};
    larger.slots = g_new0(MapSlot, larger.mask + (size_t)1);
    for (uint32_t i = 0; map->slots && i <= map->mask; i++) {
        if (map->slots[i].generation == map->generation) {
            *map_slot(&larger, map->slots[i].key) =
                (MapSlot){map->slots[i].key, map->slots[i].value, larger.generation};
        }
    }
    g_free(map->slots);
    *map = larger;
}

uint32_t map_add(Map *map, uint64_t key, uint32_t value) {
    if (!map->slots || map->count > map->mask / 2) {
        grow(map);
    }
    MapSlot *slot = map_slot(map, key);
    if (slot->generation != map->generation) {
        *slot = (MapSlot){key, value, map->generation};
        map->count++;
    }
    return slot->value;
}

bool map_raise(Map *map, uint64_t key, uint32_t value) {
    if (map_add(map, key, value) > value) {
        return false;
    }
    map_slot(map, key)->value = value;
    return true;
}

void map_empty(Map *map) {
    map->count = 0;
    if (++map->generation == 0) {
        map_clear(map);
    }
}

void map_clear(Map *map) {
    g_free(map->slots);
    *map = (Map){0};
}

void heap_push(Heap *heap, uint64_t key) {
    if (heap->size == heap->capacity) {
        heap->capacity = 2 * heap->capacity + 64;
        heap->keys = g_renew(uint64_t, heap->keys, heap->capacity);
    }
    uint32_t at = heap->size++;
    for (; at > 0 && key < heap->keys[(at - 1) / 2]; at = (at - 1) / 2) {
        heap->keys[at] = heap->keys[(at - 1) / 2];
    }
    heap->keys[at] = key;
}

uint64_t heap_pop(Heap *heap) {
    uint64_t *keys = heap->keys;
    uint64_t least = keys[0];
    uint64_t last = keys[--heap->size];
    uint32_t at = 0;
    for (uint32_t child = 1; child < heap->size; at = child, child = 2 * child + 1) {
        child += child + 1 < heap->size && keys[child + 1] < keys[child];
        if (last <= keys[child]) {
            break;
        }
        keys[at] = keys[child];
    }
    keys[at] = last;
    return least;
}
