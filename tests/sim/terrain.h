/* Rooms for the motion tests, and a leader that they move at any speed. */
#ifndef TESTS_TERRAIN_H
#define TESTS_TERRAIN_H

#include "sim/bodies.h"
#include "support/run.h"

/* The YAML of a room's solids, which are turned by `yaw` if they are meshes. */
typedef struct Terrain {
    char text[1 << 16];
    int length;
    float yaw;
} Terrain;

G_GNUC_PRINTF(2, 3) static inline void terrain_add(Terrain *terrain, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    terrain->length +=
        g_vsnprintf(terrain->text + terrain->length, sizeof terrain->text - (size_t)terrain->length, format, arguments);
    va_end(arguments);
    assert_true(terrain->length < (int)sizeof terrain->text);
}

static inline Vec3 turned(const Terrain *terrain, Vec3 point) {
    Vec3 forward = yaw_direction(terrain->yaw);
    return vraise(vmad(vscale(vright(forward), point.x), forward, point.z), point.y);
}

static inline void add_box(Terrain *terrain, Vec3 min, Vec3 max) {
    terrain_add(terrain, "{min: [%f, %f, %f], max: [%f, %f, %f]},", min.x, min.y, min.z, max.x, max.y, max.z);
}

/* The parallelogram from `corner` along two sides. */
static inline void add_quad(Terrain *terrain, Vec3 corner, Vec3 a, Vec3 b) {
    terrain_add(terrain, "{triangles: [[0, 1, 2], [1, 3, 2]], vertices: [");
    for (uint32_t i = 0; i < 4; i++) {
        Vec3 point = turned(terrain, vmad(vmad(corner, a, (float)(i % 2)), b, i < 2 ? 0 : 1));
        terrain_add(terrain, "[%f, %f, %f],", point.x, point.y, point.z);
    }
    terrain_add(terrain, "]},");
}

/* A strip of mesh from one (x, y) to another, which runs along z. */
static inline void add_strip(Terrain *terrain, float x0, float y0, float x1, float y1) {
    add_quad(terrain, vec3(x0, y0, -40), vec3(x1 - x0, y1 - y0, 0), vec3(0, 0, 80));
}

static inline float tangent(float degrees) {
    return (float)tan(degrees * G_PI / 180);
}

static inline Run *terrain_run(const Terrain *terrain, Vec3 spawn, const char *more) {
    g_autofree char *yaml =
        g_strdup_printf("spawn: [%f, %f, %f]\nsolids: [%s]\n%s", spawn.x, spawn.y, spawn.z, terrain->text, more);
    return run_new(test_room(yaml), 0);
}

static inline Body *leader(const Run *run) {
    return &run->world->player.body;
}

/* One tick of the leader alone, at this level velocity. Returns how far it went. */
static inline Vec3 stride(Run *run, Vec3 velocity) {
    static const TfInput NO_INPUT = {0};
    Sim sim = sim_begin(run->game, run->world, &NO_INPUT, NULL);
    Vec3 from = leader(run)->pos;
    sim.move.walk = vscale(velocity, TICK_SECONDS);
    member_move(&sim, leader(run), &sim.move);
    return vsub(leader(run)->pos, from);
}

static inline void strides(Run *run, Vec3 velocity, int ticks) {
    for (int i = 0; i < ticks; i++) {
        stride(run, velocity);
    }
}

#endif
