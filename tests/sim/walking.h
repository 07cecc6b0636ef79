/* The speeds and headings that each rule of walking is tried at. */
#ifndef TESTS_WALKING_H
#define TESTS_WALKING_H

#include "terrain.h"

static const float SPEEDS[] = {0.5F, 1.3F, 3.25F, 6.5F, 12.5F};
static const float YAWS[] = {0, 90, 33, 225};
static const float SLANTS[] = {0, 20, 45, -70};
static const Vec3 STILL = {{0, 0, 0}};

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares `value`
#define EACH(value, list) for (const float *value = (list); value < (list) + COUNT(list); value++)

/* Fails with the case and the leader's place. */
#define EXPECT(holds, format, ...) \
    if (!(holds)) { \
        Vec3 at = leader(run)->pos; \
        fail_msg("not %s at (%.4f, %.4f, %.4f): " format, #holds, at.x, at.y, at.z, __VA_ARGS__); \
    }

/* Along the terrain's x, or `slant` degrees off it. */
static inline Vec3 heading(const Terrain *terrain, float slant, float speed) {
    return vscale(yaw_direction(terrain->yaw + 90 + slant), speed);
}

static inline float progress(const Terrain *terrain, const Run *run) {
    return vdot(leader(run)->pos, heading(terrain, 0, 1));
}

static inline int ticks_for(float distance, float slant, float speed) {
    return (int)(distance * TICKS_PER_SECOND / (speed * yaw_direction(slant).z));
}

/* It stays grounded all the way, and no tick's level speed is off by more than `within` of it. */
static inline void check_walk(const Terrain *terrain, float distance, float within, const char *what) {
    EACH(speed, SPEEDS) {
        EACH(slant, SLANTS) {
            g_autoptr(Run) run = terrain_run(terrain, STILL, "");
            Vec3 velocity = heading(terrain, *slant, *speed);
            for (int i = ticks_for(distance, *slant, *speed); i > 0; i--) {
                float off = vdistance(vscale(vflat(stride(run, velocity)), TICKS_PER_SECOND), velocity) / *speed;
                EXPECT(leader(run)->grounded && off <= within, "%s, yaw %g, slant %g, speed %g, off by %g", what,
                       terrain->yaw, *slant, *speed, off);
            }
        }
    }
}

#endif
