/* Dust, sparks and shards. A particle's path is a function of its age, so a tick does nothing for it. */
#include "stage/particles.h"

#include "base/random.h"
#include "gfx/art.h"
#include "sim/objects/object.h"
#include "stage/arena/arena.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/stock.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/terrain.h"

typedef struct Burst {
    const char *picture; /* NULL for a ring that spreads over water */
    Color color;
    int count;
    float size;
    float speed, rise, gravity; /* outward, upward and downward */
    float life;                 /* seconds */
    float height;               /* where it starts: a part of the height of the object or the leader */
    float spread;               /* likewise of half its width */
} Burst;

#define DUST 0xFFF6E2E0U
#define GOLD 0xFFD84DFFU
#define ICE 0xC8F1FCFFU
#define SOIL 0x9A6238FFU
#define STONE 0xB9A38EFFU
#define SPRAY 0xE4F8FFF0U

static const Burst TRAILS[] = {
    [TRAIL_STEP] = {"ui/dust", DUST, 1, 0.36F, 0.3F, 0.8F, 0, 0.35F, 0.05F, 0.2F},
    [TRAIL_DASH] = {"ui/dust", DUST, 1, 0.8F, 0.6F, 1.4F, 0, 0.45F, 0.1F, 0.5F},
    [TRAIL_SPARKS] = {"ui/spark", GOLD, 2, 0.6F, 1.5F, 1.5F, 0, 0.25F, 0.55F, 1},
    [TRAIL_SOIL] = {"ui/dust", SOIL, 2, 0.28F, 2, 5, 22, 0.42F, 0.1F, 0.8F},
    [TRAIL_GLINT] = {"ui/spark", COLOR_WHITE, 1, 0.42F, 0.7F, 0.3F, 0, 0.3F, 0, 0.8F},
    [TRAIL_WHIRL] = {"ui/spark", GOLD, 2, 0.4F, 2.4F, 0.4F, 0, 0.3F, 0, 1},
    [TRAIL_FROST] = {"ui/dust", 0xD8F6FFC0U, 1, 1.15F, 0.7F, 0.7F, 0, 0.45F, -0.1F, 0.5F},
    [TRAIL_FROTH] = {"ui/dust", SPRAY, 1, 0.45F, 0.5F, 0.5F, 0, 0.6F, 0.02F, 0.5F},
    [TRAIL_RIPPLE] = {NULL, SPRAY, 1, 2.2F, 0, 0, 0, 1.2F, 0, 0},
};

/* An event may have several rows. */
static const struct {
    EventKind event;
    Burst burst;
} BURSTS[] = {
    {EVENT_JUMP, {"ui/dust", DUST, 4, 0.4F, 1.8F, 0.5F, 0, 0.3F, 0.05F, 0.5F}},
    {EVENT_LAND, {"ui/dust", DUST, 7, 0.45F, 2.6F, 0.6F, 0, 0.35F, 0.05F, 0.6F}},
    {EVENT_SWITCH, {"ui/spark", COLOR_WHITE, 6, 0.4F, 1.4F, 2, 0, 0.5F, 0.4F, 1.4F}},
    {EVENT_CLANK, {"ui/spark", GOLD, 7, 0.55F, 3.5F, 3, 12, 0.3F, 0, 0.3F}},
    {EVENT_HALT, {"ui/spark", COLOR_WHITE, 8, 0.5F, 3.5F, 0, 0, 0.3F, 0, 0.5F}},
    {EVENT_CATCH, {"ui/spark", COLOR_WHITE, 4, 0.4F, 1.5F, 1, 0, 0.25F, 0.5F, 0.8F}},
    {EVENT_FLY, {"ui/dust", DUST, 9, 0.55F, 3.5F, 0.3F, 0, 0.45F, 0.05F, 0.8F}},
    {EVENT_HOP, {"ui/dust", DUST, 4, 0.4F, 1.8F, 0.5F, 0, 0.3F, 0.05F, 0.5F}},
    {EVENT_LEAP, {"ui/dust", DUST, 7, 0.55F, 2.4F, 0.8F, 0, 0.4F, 0.05F, 0.5F}},
    {EVENT_DASH, {"ui/dust", DUST, 9, 0.75F, 3, 0.9F, 0, 0.4F, 0.05F, 0.8F}},
    {EVENT_BONK, {"ui/star", COLOR_WHITE, 6, 0.5F, 2.5F, 5.5F, 16, 0.55F, 0.8F, 0.8F}},
    {EVENT_SURFACE, {"ui/dust", SOIL, 16, 0.36F, 3, 8, 26, 0.6F, 0.1F, 1}},
    {EVENT_SURFACE, {"ui/dust", DUST, 8, 0.8F, 2.4F, 0.8F, 0, 0.4F, 0.05F, 1}},
    {EVENT_ICICLE_BREAK, {"ui/shard", ICE, 12, 0.55F, 3, 6, 24, 0.5F, 0.1F, 0.4F}},
    {EVENT_SPLASH, {"ui/dust", SPRAY, 16, 0.36F, 2.2F, 8, 26, 0.6F, 0.05F, 0.8F}},
    {EVENT_SPLASH, {NULL, SPRAY, 2, 2.8F, 0, 0, 0, 0.9F, 0, 0}},
    {EVENT_DIVE, {"ui/dust", SPRAY, 12, 0.45F, 1.6F, 3.5F, 12, 0.55F, 0.05F, 2}},
    {EVENT_DIVE, {NULL, SPRAY, 2, 2.8F, 0, 0, 0, 0.9F, 0, 0}},
    {EVENT_FLOE, {"ui/spark", COLOR_WHITE, 12, 0.55F, 0.6F, 1.6F, 0, 0.6F, 1.2F, 1}},
    {EVENT_SHIELD, {"ui/spark", ICE, 8, 0.5F, 2.5F, 1.5F, 0, 0.4F, 0.5F, 2}},
    {EVENT_HURT, {"ui/star", 0xFF9090FFU, 6, 0.5F, 2.5F, 5.5F, 16, 0.55F, 1, 0.3F}},
    {EVENT_CUT, {"ui/leaf", 0x7CC94AFFU, 20, 0.5F, 2.4F, 5, 11, 0.9F, 0.45F, 0.7F}},
    {EVENT_BREAK, {"ui/dust", DUST, 12, 1.6F, 2, 1.5F, 0, 0.55F, 0.3F, 0.7F}},
    {EVENT_BREAK, {"ui/shard", STONE, 22, 0.95F, 4.5F, 8, 26, 0.75F, 0.5F, 0.7F}},
    {EVENT_UNCOVER, {"ui/spark", GOLD, 10, 0.55F, 1.5F, 5, 6, 0.7F, 0.3F, 0.8F}},
    {EVENT_STRUCK, {"ui/spark", GOLD, 12, 0.8F, 4.5F, 6, 14, 0.4F, 0.75F, 1.4F}},
    {EVENT_THUD, {"ui/dust", DUST, 14, 0.85F, 2.6F, 0.9F, 0, 0.5F, 0.08F, 1.2F}},
    {EVENT_SHATTER, {"ui/shard", ICE, 20, 0.75F, 3.5F, 7, 26, 0.7F, 0.5F, 0.6F}},
    {EVENT_SHATTER, {"ui/dust", 0xFFFFFFD0U, 8, 1.2F, 1.5F, 1, 0, 0.45F, 0.4F, 0.6F}},
    {EVENT_FROZEN, {"ui/spark", ICE, 14, 0.7F, 2.5F, 3, 4, 0.6F, 0.3F, 1.2F}},
    {EVENT_DRIP, {"ui/dust", ICE, 6, 0.22F, 1.6F, 3.5F, 18, 0.35F, 0.02F, 0.2F}},
    {EVENT_SPRING, {"ui/dust", DUST, 8, 0.5F, 2.6F, 1, 0, 0.35F, 0.3F, 0.8F}},
    {EVENT_UNCOIL, {"ui/leaf", 0x6CBF45FFU, 14, 0.45F, 2.5F, 5, 9, 0.9F, 0.7F, 0.6F}},
    {EVENT_DIZZY, {"ui/spark", GOLD, 10, 0.7F, 4, 5, 14, 0.4F, 0.75F, 1.2F}},
    {EVENT_GOT, {"ui/spark", GOLD, 10, 0.5F, 2, 4, 6, 0.6F, 0.5F, 1}},
    {EVENT_ON, {"ui/spark", GOLD, 10, 0.5F, 1, 3.5F, 2, 0.7F, 0.3F, 1.3F}},
    {EVENT_OPEN, {"ui/dust", DUST, 14, 0.8F, 1.5F, 1.2F, 0, 0.6F, 0.05F, 1}},
    {EVENT_CLOSE, {"ui/dust", DUST, 10, 0.7F, 1.5F, 0.8F, 0, 0.45F, 0.05F, 1}},
    {EVENT_RESPAWN, {"ui/dust", DUST, 10, 0.9F, 2, 1.5F, 0, 0.5F, 0.3F, 0.8F}},
    {EVENT_GOAL, {"ui/star", COLOR_WHITE, 12, 0.55F, 3, 8, 14, 1.1F, 0.7F, 0.3F}},
    {EVENT_GOAL, {"ui/leaf", 0xF78FB3FFU, 16, 0.35F, 3.5F, 6, 8, 1.4F, 0.7F, 0.3F}},
    {EVENT_SUCCESS, {"ui/star", COLOR_WHITE, 7, 0.45F, 2.5F, 6, 14, 0.7F, 1, 0.5F}},
};

/* For a game's own. Their `height` and `spread` are in units. */
static const Burst SPRAYS[] = {
    [SPRAY_BURST] = {.speed = 4, .rise = 5, .gravity = 12, .life = 0.6F, .spread = 0.6F},
    [SPRAY_FOUNTAIN] = {.speed = 1.8F, .rise = 9, .gravity = 16, .life = 1.1F, .spread = 0.3F},
    [SPRAY_RISE] = {.speed = 0.7F, .rise = 2.2F, .life = 1.3F, .spread = 1.2F},
    [SPRAY_FALL] = {.speed = 1.3F, .rise = -1.6F, .gravity = 0.8F, .life = 2, .height = 4, .spread = 2},
    [SPRAY_RING] = {.speed = 5, .rise = 0.4F, .life = 0.5F, .spread = 0.6F},
};

enum { PARTICLES_MAX = 384 };

typedef struct Particle {
    Burst burst;     /* it has no life in a free slot */
    bool arena;      /* it is in a battle, and not in the room */
    int32_t fighter; /* on whom it starts, until a frame has found where that is; or NONE */
    Vec3 start, velocity;
    float spin, size;
    uint32_t born;
} Particle;

/* A ring, in which a new particle replaces the oldest. */
struct Particles {
    Particle slots[PARTICLES_MAX];
    uint32_t next, random;
};

Particles *particles_new(void) {
    return g_new0(Particles, 1);
}

void particles_seed(Particles *particles, uint32_t seed) {
    particles->random = seed;
}

void particles_clear(Particles *particles) {
    memset(particles->slots, 0, sizeof particles->slots);
}

static void burst_at(Stage *stage, const Burst *burst, Vec3 at, Vec3 size, bool arena) {
    uint32_t *random = &stage->particles->random;
    for (int i = 0; i < burst->count; i++) {
        Vec3 out = yaw_direction(((float)i + random_float(random, 0, 1)) * 360 / (float)burst->count);
        Particle *particle = &stage->particles->slots[stage->particles->next++ % PARTICLES_MAX];
        Vec3 offset =
            vec3(out.x * size.x * burst->spread / 2, size.y * burst->height, out.z * size.z * burst->spread / 2);
        *particle = (Particle){
            .burst = *burst, .arena = arena, .fighter = NONE, .start = vadd(at, offset), .born = stage->ticks};
        particle->velocity = vscale(out, burst->speed * random_float(random, 0.6F, 1.2F));
        particle->velocity.y = burst->rise * random_float(random, 0.5F, 1.2F);
        particle->spin = random_float(random, -300, 300);
        particle->size = burst->size * random_float(random, 0.7F, 1.2F);
    }
}

static void spray_at(Stage *stage, const World *world, const Event *event) {
    Spray spray = event_spray(event);
    g_autofree char *picture = g_strconcat("ui/", event->text, NULL);
    Burst burst = SPRAYS[spray.motion];
    burst.picture = g_intern_string(picture);
    burst.color = spray.color << 8U | 0xFFU;
    burst.count = spray.count;
    burst.size = spray.size;
    burst.speed *= spray.spread;
    uint32_t first = stage->particles->next;
    burst_at(stage, &burst, event->at, vec3(spray.spread, 1, spray.spread), in_battle(world));
    for (uint32_t i = first; i != stage->particles->next; i++) {
        stage->particles->slots[i % PARTICLES_MAX].fighter = event->fighter;
    }
}

void particles_for_event(Stage *stage, const World *world, const Event *event) {
    if (event->kind == EVENT_PARTICLES) {
        spray_at(stage, world, event);
        return;
    }
    Vec3 size =
        event->object == NONE ? member_form(stage->game).size : object_def(stage->game, world, event->object)->size;
    for (size_t i = 0; i < COUNT(BURSTS); i++) {
        if (BURSTS[i].event == event->kind) {
            burst_at(stage, &BURSTS[i].burst, event->at, size, false);
        }
    }
}

void particles_trail(Stage *stage, Trail trail, Vec3 at) {
    burst_at(stage, &TRAILS[trail], at, member_form(stage->game).size, false);
}

static void ripple_draw(Stage *stage, const Particle *particle, float part) {
    float radius = particle->size * lerp(0.25F, 1, part * (2 - part));
    Vec3 reach = vec3(radius, 0.6F, radius);
    Decal ring = {{vsub(particle->start, reach), vadd(particle->start, reach)},
                  art_texture(stage->gfx, STOCK[STOCK_RIPPLE]),
                  {0, 0, 1, 1},
                  .color = color_fade(particle->burst.color, 1 - part)};
    for (guint i = 0; i < stage->lists->tops->len; i++) {
        facet_lay(&g_array_index(stage->lists->tops, Facet, i), &ring, stage->lists->films);
    }
}

void particles_draw(Stage *stage) {
    for (Particle *particle = stage->particles->slots; particle < stage->particles->slots + PARTICLES_MAX; particle++) {
        const Burst *burst = &particle->burst;
        float age = stage_age(stage, particle->born) * TICK_SECONDS;
        bool shown = age < burst->life && particle->arena == stage->terrain->arena;
        if (shown && particle->fighter != NONE) {
            const FighterView *view = &stage->arena->fighters[particle->fighter];
            particle->start = vadd(particle->start, vlerp(view->feet, view->head, 0.5F));
            particle->fighter = NONE;
        }
        if (shown && !burst->picture) {
            ripple_draw(stage, particle, age / burst->life);
        } else if (shown) {
            float part = age / burst->life;
            Vec3 at = vmad(particle->start, vflat(particle->velocity), age * (1 - part * 0.4F));
            cutout_add(stage, (Cutout){.picture = burst->picture,
                                       .at = vraise(at, (particle->velocity.y - burst->gravity * age / 2) * age),
                                       .scale = particle->size * minf(0.5F + 4 * part, 1) * (1 - part * part * part),
                                       .lean = particle->spin * (age + 1),
                                       .color = burst->color});
        }
    }
}
