/* Dust, sparks and shards. A particle's path is a function of its age, so a tick does nothing for it. */
#include "app/stage/parts.h"

#include "sim/objects/object.h"
#include "sim/random.h"

typedef struct Burst {
    const char *picture;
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

static const Burst STEP = {"ui/dust", DUST, 1, 0.36F, 0.3F, 0.8F, 0, 0.35F, 0.05F, 0.2F};

/* An event may have several rows. */
static const struct {
    EventKind event;
    Burst burst;
} BURSTS[] = {
    {EVENT_JUMP, {"ui/dust", DUST, 4, 0.4F, 1.8F, 0.5F, 0, 0.3F, 0.05F, 0.5F}},
    {EVENT_LAND, {"ui/dust", DUST, 7, 0.45F, 2.6F, 0.6F, 0, 0.35F, 0.05F, 0.6F}},
    {EVENT_SWITCH, {"ui/spark", COLOR_WHITE, 6, 0.4F, 1.4F, 2, 0, 0.5F, 0.4F, 1.4F}},
    {EVENT_STRUCK, {"ui/spark", GOLD, 12, 0.8F, 4.5F, 6, 14, 0.4F, 0.75F, 1.4F}},
    {EVENT_THUD, {"ui/dust", DUST, 14, 0.85F, 2.6F, 0.9F, 0, 0.5F, 0.08F, 1.2F}},
    {EVENT_SHATTER, {"ui/shard", ICE, 20, 0.75F, 3.5F, 7, 26, 0.7F, 0.5F, 0.6F}},
    {EVENT_SHATTER, {"ui/dust", 0xFFFFFFD0U, 8, 1.2F, 1.5F, 1, 0, 0.45F, 0.4F, 0.6F}},
    {EVENT_ON, {"ui/spark", GOLD, 10, 0.5F, 1, 3.5F, 2, 0.7F, 0.3F, 1.3F}},
    {EVENT_OPEN, {"ui/dust", DUST, 14, 0.8F, 1.5F, 1.2F, 0, 0.6F, 0.05F, 1}},
    {EVENT_CLOSE, {"ui/dust", DUST, 10, 0.7F, 1.5F, 0.8F, 0, 0.45F, 0.05F, 1}},
    {EVENT_RESPAWN, {"ui/dust", DUST, 10, 0.9F, 2, 1.5F, 0, 0.5F, 0.3F, 0.8F}},
    {EVENT_GOAL, {"ui/star", COLOR_WHITE, 12, 0.55F, 3, 8, 14, 1.1F, 0.7F, 0.3F}},
    {EVENT_GOAL, {"ui/leaf", 0xF78FB3FFU, 16, 0.35F, 3.5F, 6, 8, 1.4F, 0.7F, 0.3F}},
    {EVENT_SUCCESS, {"ui/star", COLOR_WHITE, 7, 0.45F, 2.5F, 6, 14, 0.7F, 1, 0.5F}},
};

static void burst_at(Stage *stage, const Burst *burst, Vec3 at, Vec3 size) {
    uint32_t *random = &stage->random;
    for (int i = 0; i < burst->count; i++) {
        Vec3 out = yaw_direction(((float)i + random_float(random, 0, 1)) * 360 / (float)burst->count);
        Particle *particle = &stage->particles[stage->next_particle++ % PARTICLES_MAX];
        Vec3 offset =
            vec3(out.x * size.x * burst->spread / 2, size.y * burst->height, out.z * size.z * burst->spread / 2);
        *particle = (Particle){.burst = burst, .start = vadd(at, offset), .born = stage->ticks};
        particle->velocity = vscale(out, burst->speed * random_float(random, 0.6F, 1.2F));
        particle->velocity.y = burst->rise * random_float(random, 0.5F, 1.2F);
        particle->spin = random_float(random, -300, 300);
        particle->size = burst->size * random_float(random, 0.7F, 1.2F);
    }
}

void particles_for_event(Stage *stage, const World *world, const Event *event) {
    Vec3 size =
        event->object == NONE ? member_form(stage->game).size : object_def(stage->game, world, event->object)->size;
    for (size_t i = 0; i < COUNT(BURSTS); i++) {
        if (BURSTS[i].event == event->kind) {
            burst_at(stage, &BURSTS[i].burst, event->at, size);
        }
    }
}

void particles_for_step(Stage *stage, Vec3 at) {
    burst_at(stage, &STEP, at, member_form(stage->game).size);
}

void particles_draw(Stage *stage) {
    for (const Particle *particle = stage->particles; particle < stage->particles + PARTICLES_MAX; particle++) {
        const Burst *burst = particle->burst;
        float age = stage_age(stage, particle->born) * TICK_SECONDS;
        if (burst && age < burst->life) {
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
