#include "frame/tour.h"

#include "compile/load.h"
#include "gfx/gl.h"
#include "sim/objects/object.h"
#include "stored/recordings/start.h"

#define SIGHT_GAP 6.0F

enum { MEETING_TICKS = 900, PRESS_TICKS = 6 };

static World *world_in(const Game *game, int32_t room, Vec3 at) {
    g_auto(Problems) problems = {0};
    g_autofree char *text =
        g_strdup_printf("@room \"%s\"\n@at %f,%f,%f\n", game_text(game, game_room(game, room)->name), at.x, at.y, at.z);
    g_autoptr(Inputs) start = inputs_parse("start", text, strlen(text), &problems);
    if (!start || !start_check(game, start, &problems)) {
        g_error("%s", problems_text(&problems));
    }
    return start_world(game, start);
}

/* Presses jump, which talks and turns pages, until a battle waits for its first order. */
static bool meets_battle(const Game *game, World *world) {
    g_auto(Problems) problems = {0};
    static const char PRESS[] = "5\n1 jump\n";
    g_autoptr(Inputs) press = inputs_parse("press", PRESS, strlen(PRESS), &problems);
    g_autofree Events *events = events_new(game);
    InputCursor cursor = {0};
    for (int tick = 0; tick < MEETING_TICKS && world->battle.phase != PHASE_MENU; tick++) {
        cursor = tick % PRESS_TICKS ? cursor : (InputCursor){0};
        world_step(game, world, inputs_next(press, &cursor), events);
    }
    return world->battle.phase == PHASE_MENU;
}

static bool is_near_any(const GPtrArray *sights, Vec3 at) {
    bool near = false;
    for (guint i = 0; i < sights->len; i++) {
        near = near || vdistance(((const World *)sights->pdata[i])->player.body.pos, at) < SIGHT_GAP;
    }
    return near;
}

GPtrArray *sights_of(const Game *game, int32_t room) {
    GPtrArray *sights = g_ptr_array_new_with_free_func(g_free);
    GPtrArray *battles = g_ptr_array_new();
    g_ptr_array_add(sights, world_in(game, room, game_room(game, room)->spawn));
    Span objects = game_room(game, room)->objects;
    for (uint32_t i = 0; i < objects.count; i++) {
        const ObjectDef *def = &GAME_ARRAY(game, ObjectDef, objects)[i];
        Vec3 top = vraise(def->at, def_type(game, def)->traits & TRAIT_WATER ? def->size.y : 0);
        if (!is_near_any(sights, top)) {
            g_ptr_array_add(sights, world_in(game, room, top));
        }
        g_autofree World *met = world_in(game, room, top);
        if (meets_battle(game, met)) {
            g_ptr_array_add(battles, g_steal_pointer(&met));
        }
    }
    g_ptr_array_extend_and_steal(sights, battles);
    return sights;
}

Viewer *viewer_new(const Platform *platform, Gfx *gfx, const Game *game) {
    Viewer *viewer = g_new(Viewer, 1);
    *viewer =
        (Viewer){gfx, .stage = stage_new(gfx, game), .events = events_new(game), .labels = platform_labels(platform)};
    viewer->ui = ui_new(gfx, viewer->stage, game, &viewer->sounds);
    return viewer;
}

void viewer_free(Viewer *viewer) {
    ui_free(viewer->ui);
    stage_free(viewer->stage);
    g_free(viewer->events);
    g_free(viewer);
}

static void viewer_tick(Viewer *viewer, int ticks) {
    for (int i = 0; i < ticks; i++) {
        stage_tick(viewer->stage, viewer->world, viewer->events);
        ui_tick(viewer->ui, viewer->world, viewer->events, true);
        viewer->sounds.count = 0;
    }
}

void viewer_show(Viewer *viewer, const World *world) {
    viewer->world = world;
    stage_reset(viewer->stage, world);
    ui_reset(viewer->ui, world, true);
    viewer_tick(viewer, 60); /* for panels to slide in */
}

void viewer_frame(Viewer *viewer) {
    viewer_tick(viewer, 2);
    gfx_begin_frame(viewer->gfx, CANVAS_WIDTH, CANVAS_HEIGHT);
    stage_draw(viewer->stage, viewer->world, viewer->world, 1);
    ui_draw(viewer->ui, viewer->world, &viewer->labels, 1);
    gl.Finish();
}
