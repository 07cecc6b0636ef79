/* Gates, and what opens them. */
#include "gfx/art.h"
#include "sim/objects/switch.h"
#include "stage/actor.h"
#include "stage/block.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/objects/style.h"
#include "stage/shadows.h"
#include "stage/stock.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/terrain.h"

#define GATE_FRAME 0.3F
#define SWITCH_SCALE 1.35F

enum { TIMER_PIPS = 10 };

/* A button that sinks, in a glow that shows around whatever presses it. */
static void draw_plate(Stage *stage, const Shown *shown) {
    Vec3 size = shown->def->size;
    Decal glow = {.region = box_grow(shown->box, 0.3F),
                  .texture = art_texture(stage->gfx, STOCK[STOCK_SHADE]),
                  .color = color_fade(0xFFE040FFU, shown->active * (0.85F + 0.15F * stage_wave(stage, 90, 0)))};
    ground_lay_soft(stage->terrain->ground, glow, 0.6F, stage->lists->shade);
    block_add(stage, (Block){.box = box_at(shown->at, vec3(size.x, lerp(0.18F, 0.07F, shown->active), size.z)),
                             .top = shown->art,
                             .side = STOCK[STOCK_PATH],
                             .color = color_mix(COLOR_WHITE, 0xC8FFB0FFU, shown->active)});
}

/* Bars under a beam, between two posts. It sinks until the beam is a sill. */
static void draw_gate(Stage *stage, const Shown *shown) {
    int thin = shown->def->size.x < shown->def->size.z ? 0 : 2;
    int wide = 2 - thin;
    float open = shown->active * shown->active * (3 - 2 * shown->active);
    Block wood = {.box = shown->box, .top = STOCK[STOCK_WOOD], .side = STOCK[STOCK_WOOD], .tile = TILE_UNITS};
    wood.box.max.y = lerp(wood.box.max.y, wood.box.min.y + 0.04F, open);
    wood.box.min.y = maxf(wood.box.max.y - GATE_FRAME, wood.box.min.y);
    block_add(stage, wood);
    Box below = shown->box;
    below.max.y = wood.box.min.y;
    if (below.max.y <= below.min.y) {
        return;
    }
    for (int end = 0; end < 2; end++) {
        wood.box = below;
        wood.box.min.axis[wide] = end ? below.max.axis[wide] - GATE_FRAME : below.min.axis[wide];
        wood.box.max.axis[wide] = wood.box.min.axis[wide] + GATE_FRAME;
        block_add(stage, wood);
    }
    below.min.axis[thin] = below.max.axis[thin] = shown->at.axis[thin];
    block_add(stage, (Block){.box = below, .top = shown->art, .side = shown->art, .tile = 2.7F, .pierced = true});
}

/* A timed one that is on has an arc of lights over it, which go out from the right. */
static void draw_switch(Stage *stage, const Shown *shown) {
    Cutout cutout = actor_cutout(stage, shown->actor, shown->art, shown->at);
    cutout.scale = shown->def->look ? 1 : SWITCH_SCALE;
    cutout.squash = -0.5F * shown->active * (1 - shown->active);
    cutout_add(stage, cutout);
    shadow_add(stage, shown->at, 0.75F, SHADOW_REACH);
    const SwitchState *state = object_read_state(stage->world, shown->def);
    float left = TIMER_PIPS * (float)state->left / (float)GAME_AT(stage->game, Switch, shown->def->props)->ticks;
    for (int i = 0; i < TIMER_PIPS && left > 0; i++) {
        float angle = radians(lerp(-70, 70, (float)i / (TIMER_PIPS - 1)));
        Vec3 at = vmad(vraise(shown->at, 1.3F + 1.3F * cosf(angle)), stage->camera.right, 1.3F * sinf(angle));
        float full = clampf(left - (float)i, 0, 1);
        cutout_add(stage, (Cutout){.picture = "ui/pip",
                                   .at = at,
                                   .scale = lerp(0.14F, 0.36F, full),
                                   .color = color_mix(COLOR_INK, 0xFFD84DFFU, ceilf(full)),
                                   .over = true});
    }
}

const Style LOCK_STYLES[] = {
    {.type = &PLATE, .art = "face_plate", .draw = draw_plate},
    {.type = &GATE, .art = "face_gate", .draw = draw_gate},
    {.type = &SWITCH, .art = "switch", .draw = draw_switch, .takes_look = true},
    {0},
};
