/* Random play in sealed rooms that are cluttered with boxes, triangles and rocks. */
#include "base/random.h"
#include "terrain.h"

enum { ROOMS = 12, TICKS = 2000, ROCKS = 6 };
#define REACH 7.0F
#define HEIGHT 12.0F

static Vec3 random_vec(uint32_t *random, float across, float low, float high) {
    Vec3 v;
    v.x = random_float(random, -across, across);
    v.y = random_float(random, low, high);
    v.z = random_float(random, -across, across);
    return v;
}

/* Its shell has no thickness at all. */
static Run *cluttered_room(uint32_t *random) {
    Terrain terrain = {0};
    Vec3 corner = vec3(-REACH, 0, -REACH);
    Vec3 sides[] = {vec3(2 * REACH, 0, 0), vec3(0, HEIGHT, 0), vec3(0, 0, 2 * REACH)};
    for (int i = 0; i < 6; i++) {
        add_quad(&terrain, vmad(corner, sides[i % 3], i < 3 ? 0 : 1), sides[(i + 1) % 3], sides[(i + 2) % 3]);
    }
    for (int i = random_int(random, 0, 8); i > 0; i--) {
        Vec3 at = random_vec(random, REACH, -2, 1.5F);
        add_box(&terrain, at, vadd(at, vabs(random_vec(random, 3, 0.1F, 2))));
        at = random_vec(random, REACH, -1, 1.5F);
        Vec3 side = random_vec(random, 4, -1, 1);
        add_quad(&terrain, at, side, random_vec(random, 4, -1, 3));
    }
    g_autoptr(GString) more = g_string_new(BEETLE "ice: true\nobjects:\n");
    for (int i = 0; i < ROCKS; i++) {
        Vec3 at = random_vec(random, REACH - 1, 0, 0);
        float size = random_float(random, 0.5F, 2);
        int push = random_int(random, 2, 40);
        g_string_append_printf(more,
                               "- {type: push_rock, name: r%d, at: [%f, %d, %f], size: [%f, 1, %f], mode: %s, push: %d,"
                               " full_arc: %s}\n",
                               i, at.x, 5 + i, at.z, size, size, i % 2 ? "ice" : "rock", push,
                               i % 4 ? "false" : "true");
    }
    return terrain_run(&terrain, vec3(0, 8, 0), more->str);
}

static void check_body(const Body *before, const Body *body, float most, uint32_t seed, int tick, int who) {
    Vec3 at = body->pos;
    if (fabsf(at.x) > REACH || fabsf(at.z) > REACH || at.y < -0.01F || at.y > HEIGHT ||
        vdistance(before->pos, at) > most) {
        fail_msg("seed %u, tick %d: body %d went from (%g, %g, %g) to (%g, %g, %g)", seed, tick, who, before->pos.x,
                 before->pos.y, before->pos.z, at.x, at.y, at.z);
    }
}

static bool is_buried(Sim *sim, const Body *body) {
    return solid_within(sim, capsule_form(0.48F, 1.96F), vraise(body->pos, 0.02F), NONE);
}

static void play_room(uint32_t seed) {
    uint32_t random = seed;
    g_autoptr(Run) run = cluttered_room(&random);
    g_autofree Events *events = events_new(run->game);
    World *world = run->world;
    TfInput input = {0};
    Sim sim = sim_begin(run->game, world, &input, NULL);
    int airborne = 0;
    bool buried[2] = {0};
    for (int tick = 1; tick <= TICKS; tick++) {
        g_autofree World *before = world_copy(run->game, world);
        random_input(&random, &input);
        input.keyboard &= ~(TF_BIT(TF_SWITCH) | TF_BIT(TF_PAUSE) | TF_BIT(TF_HELP));
        input.pad = 0;
        world_step(run->game, world, &input, events);
        check_body(&before->player.body, leader(run), 2, seed, tick, NONE);
        for (int i = 0; i < ROCKS; i++) {
            const ObjectDef *def = object_def(run->game, world, i);
            check_body(&object_read(before, def)->body, &object_read(world, def)->body, 1.6F, seed, tick, i);
        }
        for (int i = 0; i < 2; i++) {
            bool was = buried[i];
            buried[i] = is_buried(&sim, &world->followers[i].body);
            check_body(&before->followers[i].body, &world->followers[i].body, INFINITY, seed, tick, -2 - i);
            if (was && buried[i]) {
                fail_msg("seed %u, tick %d: follower %d stays inside a solid", seed, tick, i);
            }
        }
        airborne = leader(run)->grounded ? 0 : airborne + 1;
        if (airborne > 150) {
            fail_msg("seed %u, tick %d: the leader hangs in the air", seed, tick);
        }
        check_invariants(run->game, world);
        check_crossings(run->game, before, world, events);
    }
}

TEST(no_body_leaves_a_sealed_room_or_jumps_or_hangs_or_is_buried) {
    for (uint32_t seed = 0; seed < seeds(ROOMS); seed++) {
        play_room(seed);
    }
}

/* Shaking is a move that the next one takes back, again and again. */
static void push_on(Run *run, Vec3 velocity, uint32_t seed) {
    Vec3 last = {0};
    int reversals = 0;
    for (int tick = 0; tick < 120; tick++) {
        Vec3 went = stride(run, velocity);
        Vec3 at = leader(run)->pos;
        reversals += vlength(went) > 0.003F && vdot(went, last) < -0.5F * vlength(went) * vlength(last);
        last = vlength(went) > 0.003F ? went : last;
        if (reversals > 6) {
            fail_msg("seed %u: it shakes at (%g, %g, %g)", seed, at.x, at.y, at.z);
        }
    }
}

TEST(nothing_shakes_wherever_it_is_pushed) {
    for (uint32_t seed = 0; seed < seeds(ROOMS); seed++) {
        uint32_t random = seed;
        g_autoptr(Run) run = cluttered_room(&random);
        play_on(run, "90");
        for (int i = 0; i < 20; i++) {
            float speed = random_float(&random, 1, 12.5F);
            push_on(run, vscale(yaw_direction(random_float(&random, 0, 360)), speed), seed);
        }
    }
}

RUN_TESTS(cmocka_unit_test(no_body_leaves_a_sealed_room_or_jumps_or_hangs_or_is_buried),
          cmocka_unit_test(nothing_shakes_wherever_it_is_pushed))
