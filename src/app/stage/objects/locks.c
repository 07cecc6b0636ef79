/* Gates, and what opens them. */
#include "app/stage/objects/style.h"

#define GATE_FRAME 0.3F

/* A button that sinks, in a glow that shows around whatever presses it. */
static void draw_plate(Stage *stage, const Shown *shown) {
    Vec3 size = shown->def->size;
    Decal glow = {.region = box_grow(shown->box, 0.3F),
                  .texture = art_texture(stage->gfx, "shade"),
                  .color = color_fade(0xFFE040FFU, shown->active * (0.85F + 0.15F * stage_wave(stage, 90, 0)))};
    ground_lay_soft(stage->terrain.ground, glow, 0.6F, stage->shade);
    block_add(stage, (Block){.box = box_at(shown->at, vec3(size.x, lerp(0.18F, 0.07F, shown->active), size.z)),
                             .top = shown->art,
                             .side = "path",
                             .color = color_mix(COLOR_WHITE, 0xC8FFB0FFU, shown->active)});
}

/* Bars under a beam, between two posts. It sinks until the beam is a sill. */
static void draw_gate(Stage *stage, const Shown *shown) {
    int thin = shown->def->size.x < shown->def->size.z ? 0 : 2;
    int wide = 2 - thin;
    float open = shown->active * shown->active * (3 - 2 * shown->active);
    Block wood = {.box = shown->box, .top = "wood", .side = "wood", .tile = TILE_UNITS};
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

const Style LOCK_STYLES[] = {
    {.type = "plate", .art = "face_plate", .draw = draw_plate},
    {.type = "gate", .art = "face_gate", .draw = draw_gate},
    {0},
};
