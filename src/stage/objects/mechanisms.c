/* Cranks, platforms, springs, wind, and water that freezes. What flows is a function of the time, and has no state. */
#include "sim/objects/mechanisms.h"
#include "gfx/art.h"
#include "stage/actor.h"
#include "stage/block.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/objects/style.h"
#include "stage/shadows.h"
#include "stage/stock.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/terrain.h"

#define FOAM 0xF2FCFFF0U
#define SPRAY 0x7CD0F5FFU
#define VINE 0x6CBF45FFU
#define VINE_DARK 0x2C6E3AFFU
#define DROP_SPEED 10.0F /* units/s */
enum { GUSTS_MOST = 60, LEAVES_MOST = 60, FOAM_PUFFS = 9, SPRAY_MOST = 80 };

static float fraction(float value) {
    return value - floorf(value);
}

/* From 0 to 1, and evenly spread over successive `index`es, differently on each axis. */
static float spread(int index, int axis) {
    static const float STEPS[] = {0.8191725F, 0.6710436F, 0.5497005F};
    return fraction(0.5F + (float)index * STEPS[axis]);
}

/* From 0 to 1 every `ticks`. */
static float cycle(const Stage *stage, uint32_t ticks, float phase) {
    return fraction(stage_age(stage, stage->ticks - stage->ticks % ticks) / (float)ticks + phase);
}

static Vec3 shaken(const Stage *stage, Vec3 at, bool shaking) {
    return shaking ? vmad(at, stage->camera.right, 0.06F * stage_wave(stage, 5, 0)) : at;
}

/* Its handle goes round while its turn changes. Actor.roll keeps that turn. */
static void tick_crank(Stage *stage, const World *world, int32_t index, Actor *actor) {
    ease_to(&actor->roll, object_progress(stage->game, world, object_def(stage->game, world, index)), 1);
    actor_play(actor, actor->roll.now != actor->roll.before ? "active" : "idle");
}

/* Pips over it say how far it is turned. */
static void draw_crank(Stage *stage, const Shown *shown) {
    enum { PIPS = 5 };
    draw_cutout(stage, shown);
    Vec3 over = vraise(shown->at, look_extent(stage, shown->art).y + 0.35F);
    float turned = shown->actor->roll.now;
    for (int i = 0; i < PIPS && turned > 0; i++) {
        cutout_add(stage, (Cutout){.picture = "ui/pip",
                                   .at = vmad(over, stage->camera.right, 0.36F * ((float)i - (PIPS - 1) / 2.0F)),
                                   .scale = 0.36F,
                                   .color = turned * PIPS >= (float)(i + 1) ? 0xFFD84DFFU : 0x70685CFFU});
    }
}

static void draw_platform(Stage *stage, const Shown *shown) {
    Vec3 at = shaken(stage, shown->at, platform_shaking(stage->game, stage->world, shown->def));
    block_add(stage,
              (Block){.box = box_at(at, shown->def->size), .top = shown->art, .side = STOCK[STOCK_WOOD], .tile = 3});
}

static void draw_wind(Stage *stage, const Shown *shown) {
    const Wind *wind = GAME_AT(stage->game, Wind, shown->def->props);
    Vec3 size = shown->def->size;
    Vec3 way = vunit(wind->direction, vec3(1, 0, 0));
    float run = minf(vdot(size, vabs(way)) / 2, 6);
    uint32_t ticks = 1 + (uint32_t)(run * TICKS_PER_SECOND / maxf(wind->strength, 1));
    int count = (int)clampf(size.x * size.y * size.z / 6, 8, GUSTS_MOST);
    for (int i = 0; i < count && shown->active > 0; i++) {
        float part = cycle(stage, ticks, (float)i * 0.381966F);
        Vec3 at = shown->box.min;
        for (int axis = 0; axis < 3; axis++) {
            at.axis[axis] += size.axis[axis] * spread(i, axis);
        }
        at = vmad(at, way, run * (part - 0.5F));
        if (box_contains(shown->box, at)) {
            bool leaf = i % 3 == 0;
            cutout_add(stage, (Cutout){.picture = leaf ? "ui/leaf" : "ui/gust",
                                       .at = at,
                                       .scale = shown->active * minf(8 * part * (1 - part), 1) * (leaf ? 0.4F : 0.7F),
                                       .lean = leaf ? part * 720 : 0,
                                       .along = leaf ? vec3(0, 0, 0) : way,
                                       .color = leaf ? VINE : 0xFFFFFFD8U});
        }
    }
}

/* A drop swells at the top and falls, to land on the tick of its sound. */
static void draw_droplet(Stage *stage, const Shown *shown) {
    uint32_t ticks = (uint32_t)GAME_AT(stage->game, Droplet, shown->def->props)->ticks;
    float age = (float)(stage->world->tick % ticks) + stage->blend;
    float left = ((float)ticks - age) * TICK_SECONDS;
    float top = maxf(shown->def->size.y - look_extent(stage, shown->art).y, 0);
    float speed = maxf(DROP_SPEED, top * TICKS_PER_SECOND / (float)ticks);
    Cutout drop = actor_cutout(stage, shown->actor, shown->art, vraise(shown->at, minf(left * speed, top)));
    drop.scale = minf(0.2F + age / 20, 1);
    cutout_add(stage, drop);
    Decal puddle = {.region = box_grow(box_at(shown->at, vflat(shown->def->size)), 0.2F),
                    .texture = art_texture(stage->gfx, STOCK[STOCK_SHADOW]),
                    .place = {0, 0, 1, 1},
                    .color = SPRAY};
    ground_lay(stage->terrain->ground, &puddle, stage->lists->films);
}

/* A column of spray that rises, under a crest of foam that spills outwards. */
static void draw_jet(Stage *stage, const Shown *shown) {
    Vec3 size = shown->def->size;
    int count = FOAM_PUFFS + (int)clampf(14 * size.y / size.x, 4, SPRAY_MOST);
    for (int i = 0; i < count; i++) {
        Vec3 out = yaw_direction(137.5F * (float)i);
        float part = cycle(stage, 36, (float)i * 0.618034F);
        bool crest = i < FOAM_PUFFS;
        float reach = crest ? 0.15F + 0.35F * part : 0.13F;
        Vec3 at = vadd(shown->at, vec3(out.x * size.x * reach, 0, out.z * size.z * reach));
        cutout_add(stage, (Cutout){.picture = "ui/dust",
                                   .at = vraise(at, crest ? size.y - 0.2F + 1.4F * part * (1 - part) : size.y * part),
                                   .scale = size.x * 0.55F * (crest ? minf(6 * part * (1 - part), 1) : 1),
                                   .lean = 90 * part,
                                   .color = crest || i % 4 == 0 ? FOAM : color_mix(SPRAY, FOAM, 0.45F * spread(i, 1))});
    }
}

static void draw_geyser(Stage *stage, const Shown *shown) {
    if (!object_read(stage->world, shown->def)->solid) {
        draw_jet(stage, shown);
        return;
    }
    Vec3 at = shaken(stage, shown->at, geyser_shaking(stage->game, stage->world, shown->def));
    block_add(stage, (Block){.box = box_at(at, shown->def->size), .top = shown->art, .side = shown->art, .tile = 2});
}

static void add_leaf(Stage *stage, Vec3 at, int index) {
    float sway = 10 * stage_wave(stage, 100, spread(index, 0));
    cutout_add(stage, (Cutout){.picture = "ui/leaf",
                               .at = at,
                               .scale = 0.55F,
                               .lean = sway + 110 * (float)index,
                               .color = index % 3 ? VINE_DARK : VINE});
}

/* A leafy runner arches from it to what it holds, and winds round that. */
static void draw_coil(Stage *stage, const Shown *shown) {
    draw_cutout(stage, shown);
    const ObjectDef *held = object_def(stage->game, stage->world, GAME_AT(stage->game, Coil, shown->def->props)->holds);
    const Object *is = object_read(stage->world, held);
    if (!is->trapped || !is->present) {
        return;
    }
    shadow_add(stage, is->body.pos, held->size.x / 2, SHADOW_REACH);
    Vec3 from = vraise(shown->at, look_extent(stage, shown->art).y * 0.9F);
    Vec3 to = vraise(is->body.pos, held->size.y);
    float length = vdistance(from, to);
    int count = (int)minf(length * 4 + 1, LEAVES_MOST);
    for (int i = 0; i < count; i++) {
        float part = (float)i / (float)count;
        add_leaf(stage, vraise(vlerp(from, to, part), length * part * (1 - part)), i);
    }
    for (int i = 0; i < LEAVES_MOST; i++) {
        float part = (float)i / LEAVES_MOST;
        Vec3 out = yaw_direction(720 * part);
        out = vscale(out, 0.6F / maxf(fabsf(out.x), fabsf(out.z)));
        add_leaf(stage, vadd(to, vec3(out.x * held->size.x, -part * held->size.y, out.z * held->size.z)), i);
    }
}

const Style MECHANISM_STYLES[] = {
    {.type = &CRANK, .art = "crank", .draw = draw_crank, .tick = tick_crank, .takes_look = true},
    {.type = &ICE_SWITCH, .art = "ice_switch", .draw = draw_cutout},
    {.type = &PLATFORM, .art = "face_platform", .draw = draw_platform},
    {.type = &SPRING, .art = "spring", .draw = draw_cutout},
    {.type = &WIND, .draw = draw_wind},
    {.type = &DROPLET, .art = "droplet", .draw = draw_droplet, .takes_look = true},
    {.type = &GEYSER, .art = "face_ice", .draw = draw_geyser},
    {.type = &COIL, .art = "coil", .draw = draw_coil, .takes_look = true},
    {0},
};
