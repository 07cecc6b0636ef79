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

/* The bytes for the texts of scripts' events. Only faults may use the second half. */
enum { TEXT_ROOM = 32768 };

size_t events_size(const Game *game) {
    return sizeof(Events) + capacity(game) * sizeof(Event) + (game->scripts.files.count ? TEXT_ROOM : 0);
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

static const void *keep(Events *events, const void *bytes, size_t size) {
    void *copy = memcpy((char *)(events->items + events->capacity) + events->text_used, bytes, size);
    events->text_used += (uint32_t)size;
    return copy;
}

static const char *keep_text(Events *events, const char *text) {
    return keep(events, text, strlen(text) + 1);
}

void emit_script_event(Sim *sim, Event event) {
    Events *events = sim->events;
    if (!events) {
        return;
    }
    ScriptPlace place = event.place ? *event.place : (ScriptPlace){"", 0, ""};
    size_t size = sizeof place + strlen(event.text) + strlen(place.file) + strlen(place.traceback) + 3 + 8;
    bool is_fault = event.kind == EVENT_FAULT;
    if (events->text_used + size > (is_fault ? TEXT_ROOM : TEXT_ROOM / 2)) {
        return;
    }
    event.text = keep_text(events, event.text);
    if (event.place) {
        place.file = keep_text(events, place.file);
        place.traceback = keep_text(events, place.traceback);
        events->text_used = (events->text_used + 7) / 8 * 8;
        event.place = keep(events, &place, sizeof place);
    }
    bool quiet = sim->quiet;
    sim->quiet = quiet && !is_fault && event.kind != EVENT_PRINT;
    emit_event(sim, event);
    sim->quiet = quiet;
}
