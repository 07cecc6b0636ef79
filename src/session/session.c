#include "session/session.h"

#include "stored/recordings/digest.h"
#include "stored/recordings/start.h"

#include <string.h>

static const InputRun *run_at(const Inputs *inputs, uint32_t index) {
    return &g_array_index(inputs->runs, InputRun, index);
}

static void append_all(Inputs *to, const Inputs *from) {
    for (guint i = 0; i < from->runs->len; i++) {
        inputs_append(to, &run_at(from, i)->input, run_at(from, i)->ticks);
    }
}

/* The input that follows `tick` ticks of the timeline. */
static TfInput input_after(Session *session, uint32_t tick) {
    while (tick < session->run.first) {
        session->run.first -= run_at(session->record, --session->run.index)->ticks;
    }
    while (tick - session->run.first >= run_at(session->record, session->run.index)->ticks) {
        session->run.first += run_at(session->record, session->run.index++)->ticks;
    }
    return run_at(session->record, session->run.index)->input;
}

static void restore(Session *session, const Keyframe *keyframe) {
    memcpy(session->world, keyframe->world, session->game->layout.size);
    memcpy(session->previous, keyframe->world, session->game->layout.size);
    events_init(session->game, session->events);
    session->input = (TfInput){0};
    session->tick = keyframe->tick;
}

static void begin_at(Session *session, const World *world) {
    size_t size = session->game->layout.size;
    session->world = g_realloc(session->world, size);
    session->previous = g_realloc(session->previous, size);
    session->events = g_realloc(session->events, events_size(session->game));
    keyframes_drop(&session->keyframes, 0);
    session->keyframes.size = size;
    keyframes_offer(&session->keyframes, 0, world, 0);
    restore(session, session->keyframes.items);
}

static void begin(Session *session) {
    g_autofree World *world = start_world(session->game, session->record);
    begin_at(session, world);
}

static void begin_with(Session *session, const Inputs *playback, uint32_t seed) {
    session->playback = playback;
    session->record = playback ? inputs_new_like(playback) : inputs_new(seed);
    if (playback) {
        append_all(session->record, playback);
        session->faithful = playback->ticks;
        session->playing = true;
    }
    begin(session);
}

Session *session_new(const Game *game, const Inputs *playback, uint32_t seed) {
    Session *session = g_new0(Session, 1);
    session->game = game;
    begin_with(session, playback, seed);
    return session;
}

void session_free(Session *session) {
    if (session) {
        session_end_recording(session, NULL);
        g_clear_error(&session->record_error);
        keyframes_drop(&session->keyframes, 0);
        inputs_free(session->record);
        inputs_free(session->dropped);
        g_free(session->world);
        g_free(session->previous);
        g_free(session->events);
        g_free(session->record_path);
        g_free(session->slot_text);
        g_free(session->reloaded);
        g_free(session);
    }
}

bool session_playing_back(const Session *session) {
    return session->playing && session->tick < session->record->ticks && !session_stopped(session);
}

bool session_stopped(const Session *session) {
    return session->checker.differs && !session->force;
}

/* One tick along the timeline, on the way to `goal`. */
static void step(Session *session, uint32_t goal) {
    session->input = input_after(session, session->tick++);
    if (session->playing) {
        session->settings = session->input.settings;
    }
    memcpy(session->previous, session->world, session->game->layout.size);
    world_step(session->game, session->world, &session->input, session->events);
    keyframes_offer(&session->keyframes, session->tick, session->world, goal);
    if (session->tick <= session->reached) {
        return;
    }
    session->reached = session->tick;
    if (session->console) {
        console_tick(session->console, session->game, session->events);
    }
    if (session->tick <= session->faithful) {
        checker_tick(&session->checker, session->game, session->playback, session->tick, session->world);
    }
    if (session->recorder) {
        g_autoptr(GError) error = NULL;
        if (!recorder_add(session->recorder, &session->input, session->world, &error) && !session->record_error) {
            session->record_error = g_steal_pointer(&error);
        }
    }
}

void session_seek(Session *session, uint32_t tick) {
    tick = MIN(tick, session->record->ticks);
    session->live = false;
    /* From before it, so that `previous` and `events` are right too. */
    const Keyframe *keyframe = keyframes_find(&session->keyframes, tick ? tick - 1 : 0);
    if (tick < session->tick || keyframe->tick > session->tick) {
        restore(session, keyframe);
    }
    while (session->tick < tick && !session_stopped(session)) {
        step(session, tick);
    }
}

/* Forgets all that came after `ticks` ticks. */
static void cut(Session *session, uint32_t ticks) {
    if (ticks == session->record->ticks) {
        return;
    }
    session->run.index = session->run.first = 0;
    inputs_truncate(session->record, ticks);
    keyframes_drop(&session->keyframes, ticks + 1);
    session->faithful = MIN(session->faithful, ticks);
    session->reached = MIN(session->reached, ticks);
    if (session->recorder) {
        recorder_cut(session->recorder, session->reached);
    }
    session->save_asked = session->save_asked > ticks ? 0 : session->save_asked;
    session->continues &= session->saved <= ticks;
}

void session_tick(Session *session, TfInput live) {
    session->live = !session_playing_back(session);
    if (session->live) {
        session->playing = false;
        live.settings = session->settings;
        cut(session, session->tick);
        inputs_append(session->record, &live, 1);
    }
    step(session, session->tick + 1);
    for (uint32_t i = 0; session->live && i < session->events->count; i++) {
        if (session->events->items[i].kind == EVENT_SAVE) {
            session->save_asked = session->tick;
        }
    }
}

Inputs *session_state(const Session *session) {
    Inputs *state = inputs_new_like(session->record);
    append_all(state, session->record);
    inputs_truncate(state, session->tick);
    return state;
}

Inputs *session_so_far(const Session *session) {
    if (session->carried) {
        return NULL;
    }
    const Game *game = session->game;
    Inputs *run = session_state(session);
    run->digest = DIGEST_VERSION;
    g_autofree World *world = start_world(game, run);
    g_autofree Events *events = events_new(game);
    InputCursor cursor = {0};
    for (uint32_t tick = 1; tick <= run->ticks; tick++) {
        world_step(game, world, inputs_next(run, &cursor), events);
        if (tick % CHECK_TICKS == 0 || tick == run->ticks) {
            /* The last is of what the player saw, so a replay that strays cannot pass. */
            InputCheck check = {tick, world_digest(game, tick == run->ticks ? session->world : world)};
            g_array_append_val(run->checks, check);
        }
    }
    return run;
}

/* For how many ticks two timelines are the same. inputs_append joins equal runs, so theirs line up. */
static uint32_t shared_ticks(const Inputs *one, const Inputs *other) {
    uint32_t ticks = 0;
    for (guint i = 0; i < MIN(one->runs->len, other->runs->len); i++) {
        const InputRun *a = run_at(one, i);
        const InputRun *b = run_at(other, i);
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-*): only the same bits replay alike. */
        if (memcmp(&a->input, &b->input, sizeof a->input) != 0) {
            break;
        }
        ticks += MIN(a->ticks, b->ticks);
        if (a->ticks != b->ticks) {
            break;
        }
    }
    return ticks;
}

void session_load_state(Session *session, const Inputs *state) {
    uint32_t shared = shared_ticks(session->record, state);
    if (shared < state->ticks) {
        session->playing = false;
        session_seek(session, MIN(shared, session->tick));
        cut(session, shared);
        inputs_truncate(session->record, 0);
        append_all(session->record, state);
    }
    session_seek(session, state->ticks);
}

void session_record(Session *session, const char *path) {
    session->record_path = g_strdup(path);
    session->recorder = recorder_new(session->game, path, session->record);
}

bool session_end_recording(Session *session, GError **error) {
    if (session->recorder) {
        recorder_cut(session->recorder, session->tick);
    }
    return recorder_close(g_steal_pointer(&session->recorder), session->world, error);
}

void session_use_slot(Session *session, int number, const Slot *from) {
    session->slot = number;
    session->continues = from != NULL;
    g_free(session->slot_text);
    session->slot_text = from ? g_strdup(from->text) : NULL;
    if (from) {
        /* By way of the record, so that a recording starts in the very same World. */
        session->record->start.save = g_strdup(from->text);
        begin(session);
    }
}

static void end_timeline(Session *session) {
    g_clear_error(&session->record_error);
    session_end_recording(session, &session->record_error);
    cut(session, session->tick);
}

static void own_game(Session *session, Game *game) {
    g_free(session->reloaded);
    session->game = session->reloaded = game;
}

/* At `world`, or with NULL as a new game. */
static void new_timeline(Session *session, const World *world) {
    g_autoptr(Inputs) old = session->record;
    session->record = inputs_new(old->seed);
    session->run.index = session->run.first = 0;
    session->reached = session->faithful = session->save_asked = session->saved = 0;
    session->playing = session->live = false;
    session->carried = world != NULL;
    if (world) {
        begin_at(session, world);
    } else {
        begin(session);
    }
}

void session_change_game(Session *session, Game *game, const World *world) {
    bool records_on = session->recorder && !world;
    end_timeline(session);
    session->continues &= strcmp(game_text(game, game->id), game_text(session->game, session->game->id)) == 0;
    own_game(session, game);
    new_timeline(session, world);
    if (records_on) {
        session->recorder = recorder_new(game, session->record_path, session->record);
    }
}

void session_start_over(Session *session) {
    end_timeline(session);
    session_use_slot(session, 0, NULL);
    new_timeline(session, NULL);
    session->playback = session->playback == session->dropped ? NULL : session->playback;
    g_clear_pointer(&session->dropped, inputs_free);
}

void session_play(Session *session, Inputs *playback) {
    session_start_over(session);
    session_stop_checking(session);
    inputs_free(session->record);
    session->dropped = playback;
    begin_with(session, playback, 0);
}

void session_stop_checking(Session *session) {
    session->checker = (Checker){0};
    session->faithful = 0;
}

void session_reword(Session *session, Game *game) {
    own_game(session, game);
    events_init(game, session->events); /* their texts were the old one's */
    if (session->recorder) {
        recorder_reword(session->recorder, game);
    }
}

SaveResult session_save(Session *session, GError **error) {
    const World *world = session->world;
    if (!session->live || !session->save_asked || world->script.running || in_battle(world) || world->travel.leaving ||
        world->travel.then != NONE) {
        return SAVE_NOT_DUE;
    }
    session->save_asked = 0;
    if (!session->slot) {
        return SAVE_NO_SLOT;
    }
    if (!session->continues) {
        g_clear_pointer(&session->slot_text, g_free);
    }
    if (!slot_write(session->game, session->slot, world, &session->slot_text, error)) {
        return SAVE_FAILED;
    }
    session->continues = true;
    session->saved = session->tick;
    return SAVE_WRITTEN;
}
