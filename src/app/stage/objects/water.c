/* Water, and the ice that floats on it. */
#include "app/stage/objects/style.h"

#include "sim/objects/water.h"

#define DEEP 0x2D6FB5FFU
#define WARM 0xC4FFDCFFU /* a tint */
#define WISP_GAP 5.0F
#define OPACITY 0.78F
#define INSET 0.02F /* so that no face lies in a bank's */
#define FOAM_WIDTH 0.7F
#define FOAM_LENGTH 2.8F /* of its texture */
#define FLOE_FREEBOARD 0.05F

static float foam_width(const Stage *stage) {
    return FOAM_WIDTH * (1 + 0.18F * stage_wave(stage, 150, 0));
}

/* For a bank that passes through `edge`, with the water towards `out`. */
static Sheet foam_sheet(const Stage *stage, Vec3 edge, Vec3 out) {
    float width = foam_width(stage);
    Vec3 origin = vscale(out, vdot(edge, out) - 0.08F * width);
    return (Sheet){.texture = art_texture(stage->gfx, "foam"),
                   .origin = vmad(origin, vright(out), FOAM_LENGTH * stage_cycle(stage, 900)),
                   .u = vscale(vright(out), 1 / FOAM_LENGTH),
                   .v = vscale(out, 1 / width),
                   .color = color_opaque(stage->terrain.theme->light)};
}

/* Around `bank`, on as much of the top of `water` as there is. */
static void foam_add(Stage *stage, Box bank, Box water) {
    float width = foam_width(stage);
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
        Sheet sheet = foam_sheet(stage, vscale(out, edge * out.axis[axis]), out);
        sheet_add(stage->films, strip, &sheet);
    }
}

/* On both sides of the line, since a triangle has two. The land hides one of them. */
static void foam_line_add(Stage *stage, Vec3 from, Vec3 to) {
    float width = foam_width(stage) * 0.85F;
    for (int side = 0; side < 2; side++) {
        Vec3 a = side ? to : from;
        Vec3 b = side ? from : to;
        Vec3 out = vright(vunit(vsub(b, a), vec3(1, 0, 0)));
        Sheet sheet = foam_sheet(stage, a, out);
        sheet_quad_add(stage->films, (Vec3[]){a, b, vmad(b, out, width), vmad(a, out, width)}, &sheet);
    }
}

/* Along the lines where a solid's triangles pass through the top of `water`. */
static void shoreline_add(Stage *stage, const Solid *solid, Box water) {
    const Vec3 *vertices = GAME_ARRAY(stage->game, Vec3, solid->vertices);
    for (uint32_t i = 0; i < solid->triangles.count; i++) {
        const uint32_t *corner = GAME_ARRAY(stage->game, Corners, solid->triangles)[i].index;
        Vec3 ends[3];
        int count = 0;
        for (int edge = 0; edge < 3; edge++) {
            Vec3 a = vertices[corner[edge]];
            Vec3 b = vertices[corner[(edge + 1) % 3]];
            if ((a.y > water.max.y) != (b.y > water.max.y)) {
                ends[count++] = vlerp(a, b, (water.max.y - a.y) / (b.y - a.y));
            }
        }
        if (count == 2 && box_contains(box_grow(water, INSET), vlerp(ends[0], ends[1], 0.5F))) {
            foam_line_add(stage, ends[0], ends[1]);
        }
    }
}

/* Wisps on a loose grid round the leader, so that a large lake costs no more than a pond. */
static void steam_add(Stage *stage, Box water) {
    enum { REACH = 4, RISE_TICKS = 200 };
    Vec3 leader = stage->world->player.body.pos;
    for (int row = -REACH; row <= REACH; row++) {
        for (int column = -REACH; column <= REACH; column++) {
            float x = floorf(leader.x / WISP_GAP) + (float)column;
            float z = floorf(leader.z / WISP_GAP) + (float)row;
            float phase = sinf(x * 12.9F + z * 78.2F);
            Vec3 at = vec3((x + 0.4F * phase) * WISP_GAP, water.max.y, (z + 0.4F * sinf(phase * 9)) * WISP_GAP);
            float part = fmodf(stage_cycle(stage, RISE_TICKS) + 3 * (1 + phase), 1);
            if (box_contains(water, vraise(at, -INSET)) && !ground_at(stage->terrain.ground, at, 3)) {
                cutout_add(stage, (Cutout){.picture = "textures/wisp",
                                           .at = vraise(at, 0.3F + part),
                                           .scale = 0.7F + 0.6F * part,
                                           .color = color_fade(0xFFFFFFFFU, 2.4F * part * (1 - part))});
            }
        }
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
    if (GAME_AT(stage->game, Water, shown->def->props)->warm) {
        light = color_multiply(light, WARM);
        steam_add(stage, box);
    }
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
        if (solid->decor.hidden) {
            continue;
        }
        if (solid->triangles.count) {
            shoreline_add(stage, solid, box);
        } else if (box_overlaps(bank, box_grow(level, INSET))) {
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
