/* Water, and the ice that floats on it. */
#include "sim/objects/water.h"
#include "gfx/art.h"
#include "gfx/mesh.h"
#include "stage/block.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/objects/style.h"
#include "stage/stock.h"
#include "stage/terrain/gloss.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/rims.h"
#include "stage/terrain/scrap.h"
#include "stage/terrain/terrain.h"

#define WARM 0xC4FFDCFFU /* a tint */
#define WISP_GAP 5.0F
#define DEEP 0x2D6FB5FFU
#define OPEN_WATER 0xC4DCF4FFU /* tints its texture; the shallows lighten that again */
#define SHALLOWS 0x9CF0E2B4U
#define SHALLOWS_WIDTH 2.1F
#define INSET 0.02F /* so that no face lies in a bank's */
#define FOAM_WIDTH 0.62F
#define FOAM_LENGTH 2.8F /* of its texture */
#define FLOE_FREEBOARD 0.05F

/* Beside a rim, on as much of the top of `water` as there is. */
static void strip_add(Stage *stage, const Rim *rim, Strip strip, Texture texture, Box water) {
    Scrap scrap = rim_strip(rim, strip);
    water.max.y += 1;
    scrap_fit(&scrap, water);
    mesh_add(texture.id ? stage->lists->films : stage->lists->shallows, texture, scrap.corners, scrap.count);
}

static void shore_add(Stage *stage, const GArray *rims, Box water, float shallows) {
    Color light = color_opaque(stage->terrain->theme->light);
    Texture texture = art_texture(stage->gfx, STOCK[STOCK_FOAM]);
    for (guint i = 0; i < rims->len; i++) {
        const Rim *rim = &g_array_index(rims, Rim, i);
        if (!camera_sees(&stage->camera, rim->ends[0], vdistance(rim->ends[0], rim->ends[1]) + 2 * shallows)) {
            continue;
        }
        Strip pale = strip_lying(rim, shallows);
        pale.color = color_multiply(SHALLOWS, light);
        pale.far_color = color_fade(pale.color, 0);
        strip_add(stage, rim, pale, NO_TEXTURE, water);
        Strip foam = {.color = light, .far_color = light, .v = 0.08F, .far_v = 0.93F, .length = FOAM_LENGTH};
        foam.slide = FOAM_LENGTH * stage_cycle(stage, 900);
        for (int end = 0; end < 2; end++) {
            float lapping = stage_wave(stage, 170, (rim->ends[end].x + rim->ends[end].z) / 14);
            foam.reach[end] = vscale(rim->mitres[end], FOAM_WIDTH * (1 + 0.22F * lapping));
        }
        strip_add(stage, rim, foam, texture, water);
    }
}

/* Where the room's walls stand in the water. They are found again only if it moves. */
static const GArray *shore_of(Stage *stage, const ObjectDef *def, Box box) {
    Terrain *terrain = stage->terrain;
    Shore *shore = g_hash_table_lookup(terrain->shores, def);
    if (shore && vdistance(shore->corner, box.max) == 0) {
        return shore->rims;
    }
    shore = g_new(Shore, 1);
    *shore = (Shore){box.max, g_array_new(false, false, sizeof(Rim))};
    g_hash_table_insert(terrain->shores, (void *)def, shore);
    for (guint i = 0; i < terrain->walls->len; i++) {
        const Wall *wall = &g_array_index(terrain->walls, Wall, i);
        Rim rim;
        if (wall_slice(wall, vraise(box.max, -0.001F), vec3(0, 1, 0), &rim) &&
            box_overlaps(bounds_of(rim.ends, 2), box_grow(box, SHALLOWS_WIDTH))) {
            rim.ends[0].y = rim.ends[1].y = box.max.y;
            rims_add_open(shore->rims, terrain->ground, rim, vraise(vscale(wall->outward, 0.15F), 0.11F));
        }
    }
    rims_join(shore->rims);
    return shore->rims;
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
            if (box_contains(water, vraise(at, -INSET)) && !ground_at(stage->terrain->ground, at, 3)) {
                cutout_add(stage, (Cutout){.picture = STOCK[STOCK_WISP],
                                           .at = vraise(at, 0.3F + part),
                                           .scale = 0.7F + 0.6F * part,
                                           .color = color_fade(0xFFFFFFFFU, 2.4F * part * (1 - part))});
            }
        }
    }
}

/* For water that has no bank on some side. */
static void depths_add(Stage *stage, Box box, Color light) {
    Face faces[BOX_FACES];
    box_faces((Box){vadd(box.min, vec3(INSET, 0, INSET)), vsub(box.max, vec3(INSET, 0, INSET))}, faces);
    Color deep = color_multiply(DEEP, light);
    for (int i = 1; i < BOX_FACES; i++) {
        Vertex corners[4];
        for (int k = 0; k < 4; k++) {
            Point at = QUAD_CORNERS[k];
            corners[k] = (Vertex){face_point(faces[i], at), .color = color_mix(deep, light, 0.3F * (1 - at.y))};
        }
        mesh_add(stage->lists->blocks, NO_TEXTURE, corners, 4);
    }
}

void draw_water(Stage *stage, const Shown *shown) {
    Color light = color_opaque(stage->terrain->theme->light);
    Box box = shown->box;
    if (def_type(stage->game, shown->def) == &WATER && GAME_AT(stage->game, Water, shown->def->props)->warm) {
        light = color_multiply(light, WARM);
        steam_add(stage, box);
    }
    depths_add(stage, box, light);
    LevelPicture surface = {
        .texture = art_texture(stage->gfx, shown->art),
        .u = vec3(1 / TILE_UNITS, 0, 0),
        .v = vec3(0, 0, -1 / TILE_UNITS),
        .color = color_multiply(OPEN_WATER, light),
    };
    /* Ground that is level with it shows. */
    sheet_add(stage->lists->blocks, (Box){box.min, vraise(box.max, -0.002F)}, &surface);
    Facet top = facet_of_box(box);
    top.bounds.min.y = box.max.y;
    g_array_append_val(stage->lists->tops, top);
    mirror_add(stage, &top, box);
    shore_add(stage, shore_of(stage, shown->def, box), box, SHALLOWS_WIDTH);
}

static void draw_floe(Stage *stage, const Shown *shown) {
    block_add(stage, (Block){.box = shown->box, .top = shown->art, .side = STOCK[STOCK_FACE_ICE]});
    Facet line = facet_of_box((Box){shown->box.min, vraise(shown->box.max, -FLOE_FREEBOARD)});
    g_autoptr(GArray) rims = g_array_new(false, false, sizeof(Rim));
    for (int i = 0; i < 4; i++) {
        Rim rim = {.ends = {line.corners[i], line.corners[(i + 1) % 4]}, .normal = line.normal};
        g_array_append_val(rims, rim);
    }
    rims_join(rims);
    shore_add(stage, rims, box_grow(shown->box, 2), 0.9F);
}

const Style WATER_STYLES[] = {
    {.type = &WATER, .art = "water", .draw = draw_water},
    {.type = &FLOE, .art = "face_floe", .draw = draw_floe},
    {0},
};
