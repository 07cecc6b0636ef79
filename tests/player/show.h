/* A game that is stepped and drawn on a Stage. */
#ifndef TESTS_PLAYER_SHOW_H
#define TESTS_PLAYER_SHOW_H

#include "compile/load.h"
#include "player/screen.h"
#include "stage/stage.h"
#include "stored/recordings/inputs.h"

typedef struct Show {
    Gfx *gfx;
    Game *game;
    World *previous, *world;
    Events *events;
    Stage *stage;
} Show;

static inline void show_clear(Show *show) {
    stage_free(show->stage);
    g_free(show->events);
    g_free(show->previous);
    g_free(show->world);
    g_free(show->game);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Show, show_clear)

static inline Show show_game(const Screen *screen, Game *game, const Problems *problems) {
    assert_string_equal(problems_text(problems), "");
    Show show = {
        screen->gfx, game, world_new(game, 1), world_new(game, 1), events_new(game), stage_new(screen->gfx, game)};
    stage_reset(show.stage, show.world);
    return show;
}

static inline Show show_room(const Screen *screen, const char *keys) {
    screen_write_picture(screen, "textures/white.svg", "#fff", "#fff");
    screen_write_picture(screen, "textures/red.svg", "#f00", "#f00");
    g_auto(Problems) problems = {0};
    g_autofree char *text = g_strdup_printf("{format: 1, spawn: [0, 0, 0], party: [beetle], %s}", keys);
    return show_game(screen, game_load_text("room", text, strlen(text), &problems), &problems);
}

static inline void draw(const Show *show, float blend) {
    gfx_begin_frame(show->gfx, CANVAS_WIDTH, CANVAS_HEIGHT);
    stage_draw(show->stage, show->previous, show->world, blend);
}

static inline void step(const Show *show, const TfInput *input) {
    memcpy(show->previous, show->world, show->game->layout.size);
    world_step(show->game, show->world, input, show->events);
    stage_tick(show->stage, show->world, show->events);
}

static inline void feed(const Show *show, const char *text) {
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_parse("inputs", text, strlen(text), &problems);
    InputCursor cursor = {0};
    for (const TfInput *input = inputs_next(inputs, &cursor); input; input = inputs_next(inputs, &cursor)) {
        step(show, input);
    }
}

static inline void play(const Show *show, const char *text) {
    feed(show, text);
    draw(show, 1);
}

static inline Point project(const Show *show, Vec3 point) {
    Point at = {0};
    assert_true(stage_project(show->stage, point, &at));
    return at;
}

static inline Color color_at(const Show *show, Vec3 point) {
    Point at = project(show, point);
    return screen_pixel(at.x, at.y);
}

static inline bool is_red(Color color) {
    return color >> 24U > 0x80 && (color >> 16U & 0xFFU) < 0x20;
}

#endif
