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
}
