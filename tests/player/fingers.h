/* A game off screen, worked by the events that SDL sends for fingers and drops. */
#ifndef TESTS_PLAYER_FINGERS_H
#define TESTS_PLAYER_FINGERS_H

#include "player/app_parts.h"
#include "support/run.h"

#include <SDL.h>

static Game *game;
static Session *session;
static App *app;

static inline void pass(uint32_t ticks) {
    for (uint32_t until = app->ticks + ticks; app->ticks < until;) {
        assert_true(app_frame(app));
    }
}

static inline void finger_at(uint32_t type, int id, float x, float y) {
    const Touch *touch = platform_touch(app->platform);
    SDL_Event event = {
        .tfinger = {.type = type, .touchId = 7, .fingerId = id, .x = x / touch->width, .y = y / touch->height}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

/* `right` and `up` are from the part's middle, in its radii. */
static inline void finger(uint32_t type, int id, TouchPart part, float right, float up) {
    TouchSpot spot = platform_touch(app->platform)->spots[part];
    finger_at(type, id, spot.x + right * spot.radius, spot.y - up * spot.radius);
}

static inline void tap_at(TouchPart part, float right, float up) {
    finger(SDL_FINGERDOWN, 1, part, right, up);
    finger(SDL_FINGERUP, 1, part, right, up);
    pass(3);
}

/* Each letter is a button's label, with P for pause, or one of the directions ^ v < >. */
static inline void tap(const char *presses) {
    static const char BUTTONS[] = "ABXYP?";
    for (const char *at = presses; *at; at++) {
        const char *button = strchr(BUTTONS, *at);
        tap_at(button ? (TouchPart)(button - BUTTONS) : TOUCH_STICK, 0.8F * (float)((*at == '>') - (*at == '<')),
               0.8F * (float)((*at == '^') - (*at == 'v')));
    }
}

/* Takes the game over. */
static inline void open_game(Game *loaded, const char *path, PixelSize size) {
    game = loaded;
    session = session_new(game, NULL, 5);
    app = app_new(session, path, (PlatformOptions){.title = "game", .size = size, .off_screen = true}, NULL);
    assert_non_null(app);
    pass(1);
    assert_false(platform_touch(app->platform)->shown);
    tap("A"); /* brings the controls out */
}

static inline int close_game(G_GNUC_UNUSED void **state) {
    g_clear_pointer(&app, app_free);
    g_clear_pointer(&session, session_free);
    g_clear_pointer(&game, g_free);
    return 0;
}

#endif
