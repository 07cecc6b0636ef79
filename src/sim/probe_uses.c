/* The parts of a World that outlast a room, and which of them a room's play has used. */
#include "sim/probe.h"

#include "sim/extensions.h"

uint32_t probe_part_count(const Game *game) {
    return reads_size(game) + game->rooms.count;
}

static uint32_t part_of_room(const Game *game, int32_t room) {
    return reads_size(game) + (uint32_t)room;
}

void probe_note_standing_uses(const Game *game, int32_t room, uint8_t *used) {
    used[part_of_room(game, room)] = 1;
    used[reads_of_variable(VARIABLE_BERRIES)] = 1;
    /* Menus and battles go through the bag without noting what they find there. */
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        const ItemTraits *traits = &game_item(game, i)->traits;
        used[reads_of_item(game, i)] |=
            traits->usable || traits->wearable || traits->on_fall || (!traits->key && traits->price > 0);
    }
    if (used[READS_SOMETHING] || game_extensions(game)) {
        memset(used, 1, probe_part_count(game));
    }
}

static size_t object_bytes(const Game *game, const ObjectDef *def) {
    return sizeof(Object) + def_type(game, def)->state.size;
}

/* Calls `act` for the bytes of each part that is not used. */
static inline void each_unused(const Game *game, const uint8_t *used,
                               void (*act)(void *context, uint32_t part, uint32_t offset, size_t size), void *context) {
    for (uint32_t i = 0; i < game->variables.count + game->items.count; i++) {
        uint32_t offset = i < game->variables.count
                              ? game->layout.variables + i * (uint32_t)sizeof(int32_t)
                              : game->layout.items + (i - game->variables.count) * (uint32_t)sizeof(int32_t);
        if (!used[READS_FIRST_VARIABLE + i]) {
            act(context, READS_FIRST_VARIABLE + i, offset, sizeof(int32_t));
        }
    }
    for (int32_t index = 0; index < (int32_t)game->rooms.count; index++) {
        const Room *room = game_room(game, index);
        for (int32_t i = 0; !used[part_of_room(game, index)] && i < (int32_t)room->objects.count; i++) {
            const ObjectDef *def = room_object(game, room, i);
            if (def->persistent) {
                act(context, part_of_room(game, index), def->state, object_bytes(game, def));
            }
        }
    }
}

typedef struct PartCopy {
    World *world;
    const World *from;
} PartCopy;

static void copy_part(void *context, uint32_t part, uint32_t offset, size_t size) {
    (void)part;
    const PartCopy *copy = context;
    memcpy(WORLD_AT(copy->world, char, offset), WORLD_READ(copy->from, char, offset), size);
}

void probe_copy_unused(const Game *game, const uint8_t *used, World *world, const World *from) {
    each_unused(game, used, copy_part, &(PartCopy){world, from});
}

typedef struct PartComparison {
    const World *before, *after;
    uint8_t *used;
} PartComparison;

static void compare_part(void *context, uint32_t part, uint32_t offset, size_t size) {
    const PartComparison *pair = context;
    pair->used[part] |=
        memcmp(WORLD_READ(pair->before, char, offset), WORLD_READ(pair->after, char, offset), size) != 0;
}

void probe_note_changes(const Game *game, const World *before, const World *after, uint8_t *used) {
    each_unused(game, used, compare_part, &(PartComparison){before, after, used});
}
