#include "app/session.h"

#include "content/load.h"
#include "content/start.h"

#include <string.h>

Session *session_new(const Game *game, const Inputs *playback, uint32_t seed) {
    Session *session = g_new0(Session, 1);
    session->game = game;
    session->playback = playback;
    session->record = playback ? inputs_new_like(playback) : inputs_new(seed);
    session->world = start_world(game, session->record);
    session->previous = world_copy(game, session->world);
    session->events = events_new(game);
    return session;
}

void session_free(Session *session) {
    if (session) {
        inputs_free(session->record);
        g_free(session->world);
        g_free(session->previous);
        g_free(session->events);
        g_free(session);
    }
}

bool session_playing_back(const Session *session) {
    return session->playback && session->record->ticks < session->playback->ticks;
}

void session_tick(Session *session, TfInput live) {
    live.settings = session->settings;
    const TfInput *input = session_playing_back(session) ? inputs_next(session->playback, &session->cursor) : &live;
    session->settings = input->settings;
    if (session->record->ticks < INPUTS_MAX_TICKS) {
        inputs_append(session->record, input, 1);
    }
    memcpy(session->previous, session->world, session->game->layout.size);
    world_step(session->game, session->world, input, session->events);
    for (uint32_t i = 0; input == &live && i < session->events->count; i++) {
        session->save_due |= session->events->items[i].kind == EVENT_SAVE;
    }
}

void session_use_slot(Session *session, int number, const Slot *from) {
    session->slot = number;
    session->continues = from != NULL;
    if (from) {
        /* By way of the record, so that a recording starts in the very same World. */
        session->record->start.save = g_strdup(from->text);
        g_autofree World *world = start_world(session->game, session->record);
        memcpy(session->world, world, session->game->layout.size);
        memcpy(session->previous, world, session->game->layout.size);
    }
}

SaveResult session_save(Session *session, GError **error) {
    const World *world = session->world;
    if (!session->save_due || world->script.running || in_battle(world) || world->travel.leaving ||
        world->travel.then != NONE) {
        return SAVE_NOT_DUE;
    }
    session->save_due = false;
    if (!session->slot) {
        return SAVE_NO_SLOT;
    }
    if (!slot_write(session->game, session->slot, world, session->continues, error)) {
        return SAVE_FAILED;
    }
    session->continues = true;
    return SAVE_WRITTEN;
}
