#include "sim/events.h"

#include "sim/sim.h"

#include <string.h>

#define ROW(constant, name, named) {name, named},
static const struct {
    const char *name;
    bool named;
} KINDS[] = {EVENTS(ROW)};

const char *event_name(EventKind kind) {
    return KINDS[kind].name;
}

const char *event_subject(const Game *game, const Event *event) {
    if (!KINDS[event->kind].named || event->object == NONE) {
        return NULL;
    }
    return game_text(game, room_object(game, game_room(game, event->room), event->object)->name);
}

/* Enough for every object to do several things at once. Only a runaway script makes more. */
static uint32_t capacity(const Game *game) {
    return 128 + 4 * game->most_objects;
}

size_t events_size(const Game *game) {
    return sizeof(Events) + capacity(game) * sizeof(Event);
}

Events *events_init(const Game *game, void *memory) {
    Events *events = memset(memory, 0, sizeof(Events));
    events->capacity = capacity(game);
    return events;
}

void emit_event(Sim *sim, Event event) {
    if (sim->quiet || !sim->events) {
        return;
    }
    Events *events = sim->events;
    event.room = sim->world->room;
    /* When full, the newest replaces the last, so that the one which stops a runaway script is always there. */
    if (events->count == events->capacity) {
        events->count--;
    }
    events->items[events->count++] = event;
}
