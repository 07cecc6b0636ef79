/* Water, and the ice that floats on it. */
#include "app/stage/objects/style.h"

#define DEEP 0x2D6FB5FFU
#define OPACITY 0.78F
#define INSET 0.02F /* so that no face lies in a bank's */
#define FOAM_WIDTH 0.7F
#define FOAM_LENGTH 2.8F /* of its texture */
#define FLOE_FREEBOARD 0.05F

/* Around `bank`, on as much of the top of `water` as there is. */
static void foam_add(Stage *stage, Box bank, Box water) {
    GLuint texture = art_texture(stage->gfx, "foam");
    float width = FOAM_WIDTH * (1 + 0.18F * stage_wave(stage, 150, 0));
    for (int side = 0; side < 4; side++) {
        int axis = side & 2;
        Vec3 out = {0};
        out.axis[axis] = side & 1 ? 1 : -1;
        float edge = (side & 1 ? bank.max : bank.min).axis[axis];
        Box strip = box_grow(bank, width * 0.3F);
        strip.min.axis[axis] = minf(edge, edge + out.axis[axis] * width * 0.85F);
        strip.max.axis[axis] = maxf(edge, edge + out.axis[axis] * width * 0.85F);
        for (int i = 0; i < 3; i += 2) {
            strip.min.axis[i] = maxf(strip.min.axis[i], water.min.axis[i]);
            strip.max.axis[i] = minf(strip.max.axis[i], water.max.axis[i]);
        }
        strip.max.y = water.max.y;
        Sheet sheet = {.texture = texture,
                       .u = vscale(vright(out), 1 / FOAM_LENGTH),
                       .v = vscale(out, 1 / width),
                       .color = color_opaque(stage->terrain.theme->light)};
        sheet.origin = vmad(vscale(out, edge * out.axis[axis] - 0.08F * width), vright(out),
                            FOAM_LENGTH * stage_cycle(stage, 900));
        sheet_add(stage->films, strip, &sheet);
    }
}

/* Seen from outside it is clear. From inside it is dark, which gives a bed and banks to water that has none. */
static void depths_add(Stage *stage, Box box, Color light) {
    Face outer[BOX_FACES];
    Face inner[BOX_FACES];
    box_faces((Box){vadd(box.min, vec3(INSET, 0, INSET)), vsub(box.max, vec3(INSET, 0, INSET))}, outer);
    box_faces((Box){vsub(box.min, vec3(INSET, INSET, INSET)), vadd(box.max, vec3(INSET, 0, INSET))}, inner);
    GLuint plain = art_texture(stage->gfx, "shadow"); /* whose middle is white */
    Color deep = color_multiply(DEEP, light);
    for (int i = 1; i < BOX_FACES; i++) {
        Vertex near[4];
        Vertex far[4];
        for (int corner = 0; corner < 4; corner++) {
            Point at = QUAD_CORNERS[corner];
            near[corner] = (Vertex){face_point(outer[i], at), 0.5F, 0.5F,
                                    color_fade(color_mix(color_mix(deep, light, 0.35F), deep, at.y), OPACITY)};
            far[3 - corner] = (Vertex){face_point(inner[i], at), 0.5F, 0.5F, deep};
        }
        mesh_add(stage->waters, plain, near, 4);
        mesh_add(stage->blocks, plain, far, 4);
    }
}

static void draw_water(Stage *stage, const Shown *shown) {
    Color light = color_opaque(stage->terrain.theme->light);
    Box box = shown->box;
    depths_add(stage, box, light);
    Sheet surface = {
        .texture = art_texture(stage->gfx, shown->art),
        .origin = vec3(TILE_UNITS * stage_cycle(stage, 1100), 0, 0.15F * stage_wave(stage, 260, 0)),
        .u = vec3(1 / TILE_UNITS, 0, 0),
        .v = vec3(0, 0, -1 / TILE_UNITS),
        .color = color_fade(light, OPACITY),
    };
    sheet_add(stage->waters, box, &surface);
    Facet top = facet_of_box(box);
    g_array_append_val(stage->tops, top);

    Box level = {vraise(box.min, box.max.y - box.min.y), box.max};
    for (uint32_t i = 0; i < game_room(stage->game, stage->room)->solids.count; i++) {
        const Solid *solid = solid_of(stage, i);
        Box bank = {solid->min, solid->max};
        if (!solid->decor.hidden && !solid->triangles.count && box_overlaps(bank, box_grow(level, INSET))) {
            foam_add(stage, bank, box);
        }
    }
}

static void draw_floe(Stage *stage, const Shown *shown) {
    block_add(stage, (Block){.box = shown->box, .top = shown->art, .side = "face_ice"});
    foam_add(stage, shown->box,
             (Box){vsub(shown->box.min, vec3(1, 0, 1)), vadd(shown->box.max, vec3(1, -FLOE_FREEBOARD, 1))});
}

const Style WATER_STYLES[] = {
    {.type = "water", .art = "water", .draw = draw_water},
    {.type = "floe", .art = "ice", .draw = draw_floe},
    {0},
};
