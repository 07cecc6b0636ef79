#include "stage/stage.h"

#include "gfx/mesh.h"
#include "stage/abilities.h"
#include "stage/arena/arena.h"
#include "stage/backdrop.h"
#include "stage/bubbles.h"
#include "stage/context.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/interiors.h"
#include "stage/motes.h"
#include "stage/objects/objects.h"
#include "stage/objects/ropes.h"
#include "stage/particles.h"
#include "stage/party.h"
#include "stage/scenery.h"
#include "stage/shadows.h"
#include "stage/terrain/gloss.h"
#include "stage/terrain/ink.h"
#include "stage/terrain/terrain.h"

#define SHAKE_STEP 0.011F

#define SHEEN_SLIDE 0.045F /* frame heights, for each unit that the camera moves */

enum { SETTLE_TICKS = 20 }; /* enough for every Eased to arrive */
enum { WATER_TICKS = 1500 };

Stage *stage_new(Gfx *gfx, const Game *game) {
    Stage *stage = g_new(Stage, 1);
    *stage = (Stage){
        .gfx = gfx,
        .game = game,
        .room = NONE,
        .party = g_new0(Figures, 1),
        .abilities = g_new0(AbilityEffects, 1),
        .objects = objects_new(game),
        .bubbles = bubbles_new(),
        .particles = particles_new(),
        .arena = g_new0(Arena, 1),
        .terrain = g_new0(Terrain, 1),
        .lists = draw_lists_new(),
    };
    stage->terrain->room = NONE;
    return stage;
}

void stage_free(Stage *stage) {
    if (stage) {
        terrain_clear(stage->terrain);
        g_free(stage->terrain);
        draw_lists_free(stage->lists);
        objects_free(stage->objects);
        g_free(stage->party);
        g_free(stage->abilities);
        g_free(stage->bubbles);
        g_free(stage->particles);
        g_free(stage->arena);
        g_free(stage);
    }
}

static void tick_parts(Stage *stage, const World *world) {
    party_tick(stage, world);
    abilities_tick(stage, world);
    objects_tick(stage, world);
    bubbles_tick(stage, world);
}

/* A timed move starts from wherever the camera had got to, unless its start was missed. */
static void camera_tick(Stage *stage, const World *world) {
    const CameraMove *move = &world_staging(stage->game, world)->camera;
    stage->shot_before = stage->shot;
    if (!move->moving) {
        stage->move_age = NONE;
        stage->shot = shot_follow(stage->shot, stage->game, world);
        return;
    }
    if (move->age == 0 || move->age != stage->move_age + 1) {
        stage->move_from = move->age == 0 ? stage->shot : shot_before_move(move);
    }
    stage->move_age = move->age;
    stage->shot = shot_in_move(stage->move_from, move, stage->game, world);
    stage->shot_before = move->ticks ? stage->shot_before : stage->shot;
}

static void camera_reset(Stage *stage, const World *world) {
    const CameraMove *move = &world_staging(stage->game, world)->camera;
    stage->move_age = NONE;
    stage->shot = stage->shot_before =
        move->moving ? shot_in_move(shot_before_move(move), move, stage->game, world) : shot_of(stage->game, world);
}

void stage_reset(Stage *stage, const World *world) {
    stage->room = world->room;
    stage->visits = world->visits;
    stage->ticks = world->tick;
    particles_seed(stage->particles, world->tick);
    camera_reset(stage, world);
    stage->shake = (Eased){0};
    *stage->party = (Figures){0};
    bubbles_reset(stage->bubbles);
    objects_reset(stage, world);
    arena_reset(stage, world);
    for (int i = 0; i < SETTLE_TICKS; i++) {
        tick_parts(stage, world);
    }
    particles_clear(stage->particles);
}

/* A door may lead back into its own room. */
static bool is_elsewhere(const Stage *stage, const World *world) {
    return world->room != stage->room || world->visits != stage->visits;
}

void stage_hide_party(Stage *stage, bool hidden) {
    stage->party_hidden = hidden;
}

void stage_set_calm(Stage *stage, float calm) {
    stage->calm = calm;
}

float stage_calm(const Stage *stage) {
    return stage->calm;
}

void stage_tick(Stage *stage, const World *world, const Events *events) {
    if (is_elsewhere(stage, world)) {
        stage_reset(stage, world);
    }
    if (world->paused) {
        return;
    }
    stage->ticks++;
    ease_to(&stage->shake, 0, SHAKE_STEP);
    camera_tick(stage, world);
    for (uint32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_SWITCH) {
            stage->party->spin_ticks = 1;
        } else if (event->kind == EVENT_BONK || event->kind == EVENT_BREAK) {
            stage->shake.now = SHAKE;
        } else if (event->kind == EVENT_SHAKE && !in_battle(world)) {
            stage->shake.now = 2 * SHAKE * clampf((float)event->value / 100, 0, 3);
        } else if (event->kind == EVENT_RESPAWN) {
            stage->shot = stage->shot_before = shot_of(stage->game, world);
        }
        if (event->room == world->room) {
            particles_for_event(stage, world, event);
        }
    }
    tick_parts(stage, world);
    arena_tick(stage, world, events);
}

float stage_cycle(const Stage *stage, uint32_t period) {
    return ((float)(stage->ticks % period) + stage->blend) / (float)period;
}

float stage_wave(const Stage *stage, uint32_t period, float phase) {
    return sinf(radians(360) * (stage_cycle(stage, period) + phase));
}

Vec3 stage_quake(const Stage *stage, Vec3 right) {
    float quake =
        2 * SHAKE * tween_at(world_staging(stage->game, stage->world)->shake, stage->blend) * (1 - stage->calm);
    return vraise(vscale(right, quake * 0.6F * stage_wave(stage, 7, 0)), quake * stage_wave(stage, 5, 0));
}

Vec3 stage_position(const Stage *stage, Vec3 before, Vec3 now) {
    return vdistance(before, now) > GLIDE_MAX ? now : vlerp(before, now, stage->blend);
}

static void room_gather(Stage *stage) {
    scenery_draw(stage);
    objects_draw(stage);
    if (!stage->party_hidden) {
        party_draw(stage);
    }
    abilities_draw(stage);
    ropes_draw(stage);
    bubbles_draw(stage);
    particles_draw(stage);
}

static void gather(Stage *stage) {
    draw_lists_clear(stage->lists);
    if (stage->terrain->arena) {
        arena_gather(stage);
        particles_draw(stage);
    } else {
        room_gather(stage);
    }
    mirrors_gather(stage);
    glints_draw(stage);
    motes_draw(stage);
    shadows_lay(stage);
    ink_lay(stage);
    cutouts_sort(stage);
}

/* Opaque things come first and the backdrop after them, so that no pixel is painted only to be covered. */
static void paint(Stage *stage) {
    Gfx *gfx = stage->gfx;
    const Terrain *terrain = stage->terrain;
    Lens lens = camera_lens(&stage->camera, color_opaque(terrain->theme->horizon));
    lens.time = stage_cycle(stage, WATER_TICKS);
    lens.slide = vdot(stage->camera.shot.focus, stage->camera.right) * SHEEN_SLIDE;
    gfx_pass(gfx, PASS_DEPTH, &lens);
    mesh_draw(gfx, terrain->shapes);
    gfx_pass(gfx, PASS_CORE, &lens);
    cutouts_draw_cores(stage);
    gfx_pass(gfx, PASS_SOLID, &lens);
    mesh_draw(gfx, stage->lists->blocks);
    mesh_draw(gfx, terrain->solids);
    gfx_pass(gfx, PASS_PIERCED, &lens);
    mesh_draw(gfx, stage->lists->pierced);
    backdrop_draw(stage);
    gfx_pass(gfx, PASS_DECAL, &lens);
    mesh_draw(gfx, terrain->patches);
    mesh_draw(gfx, stage->lists->shallows);
    mesh_draw(gfx, stage->lists->films);
    cutouts_reflect(stage);
    mesh_draw(gfx, terrain->lips);
    cutouts_draw_flat(stage);
    mesh_draw(gfx, terrain->shade);
    mesh_draw(gfx, stage->lists->shade);
    cutouts_draw(stage, &lens);
    if (!terrain->arena) {
        interiors_draw(stage);
    }
    arena_wipe(stage);
}

void stage_draw(Stage *stage, const World *previous, const World *world, float blend) {
    if (is_elsewhere(stage, world)) {
        stage_reset(stage, world);
    }
    stage->world = world;
    stage->previous = previous->room == world->room && previous->visits == world->visits ? previous : world;
    stage->blend = world->paused ? 1 : blend;
    if (terrain_is_stale(stage)) {
        terrain_build(stage, world->room);
    }
    Shot shot = shot_mix(stage->shot_before, stage->shot, stage->blend);
    shot.focus.y += eased(stage, stage->shake) * (1 - stage->calm) * stage_wave(stage, 5, 0);
    Point frame = canvas_size(stage->gfx);
    shot = shot_within(shot, stage->terrain->bounds, frame);
    shot.focus = vadd(shot.focus, stage_quake(stage, vright(yaw_direction(shot.view.yaw))));
    stage->camera = camera_at(shot, frame);
    gather(stage);
    paint(stage);
}

bool stage_project(const Stage *stage, Vec3 point, Point *on_canvas) {
    Vec3 local = camera_local(&stage->camera, point);
    if (local.z <= 0) {
        return false;
    }
    Point size = canvas_size(stage->gfx);
    Point spread = stage->camera.spread;
    *on_canvas =
        (Point){size.x / 2 * (1 + local.x / local.z / spread.x), size.y / 2 * (1 - local.y / local.z / spread.y)};
    return true;
}
