/* Volumes that show as a kind of ground. */
#include "gfx/art.h"
#include "gfx/mesh.h"
#include "sim/objects/conveyor.h"
#include "sim/objects/door.h"
#include "stage/block.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/objects/style.h"
#include "stage/stock.h"
#include "stage/terrain/gloss.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/terrain.h"

#define FILM_REACH 1.0F /* from the base of its volume, up and down */
#define BELT_HEIGHT 0.04F
#define DOOR_LIGHT 0xFFF6C8FFU

Decal tiled_decal(const Stage *stage, Box box, const char *texture) {
    Vec3 size = vsub(box.max, box.min);
    Rect place = {box.min.x / TILE_UNITS, -box.min.z / TILE_UNITS, size.x / TILE_UNITS, -size.z / TILE_UNITS};
    return (Decal){box, art_texture(stage->gfx, texture), place, .color = color_opaque(stage->terrain->theme->light)};
}

static void sheet_quad_add(Mesh *mesh, const Vec3 corners[4], const LevelPicture *sheet) {
    Vertex vertices[4];
    for (int i = 0; i < 4; i++) {
        Vec3 offset = vsub(corners[i], sheet->origin);
        vertices[i] = (Vertex){corners[i], vdot(offset, sheet->u), vdot(offset, sheet->v), sheet->color};
    }
    mesh_add(mesh, sheet->texture, vertices, 4);
}

void sheet_add(Mesh *mesh, Box box, const LevelPicture *sheet) {
    if (box.max.x <= box.min.x || box.max.z <= box.min.z) {
        return;
    }
    Face faces[BOX_FACES];
    box_faces(box, faces);
    Vec3 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = face_point(faces[0], QUAD_CORNERS[i]);
    }
    sheet_quad_add(mesh, corners, sheet);
}

static Box floor_of(Box box) {
    box.max.y = minf(box.max.y, box.min.y + FILM_REACH);
    box.min.y -= FILM_REACH;
    return box;
}

void draw_film(Stage *stage, const Shown *shown) {
    Decal film = tiled_decal(stage, floor_of(shown->box), shown->art);
    Decal edge = {film.region, art_texture(stage->gfx, STOCK[STOCK_SHADOW]), .color = color_fade(film.color, 0.9F)};
    ground_lay_border(stage->terrain->ground, edge, 0.22F, stage->lists->films);
    ground_lay(stage->terrain->ground, &film, stage->lists->films);
    const GPtrArray *under = ground_near(stage->terrain->ground, film.region);
    for (guint i = 0; i < under->len && art_finish(stage->gfx, film.texture) == FINISH_ICE; i++) {
        if (!((const Facet *)under->pdata[i])->glossy) {
            mirror_add(stage, under->pdata[i], film.region);
        }
    }
}

static bool is_on_water(const Stage *stage, Vec3 at) {
    for (int32_t i = 0; i < (int32_t)world_room(stage->game, stage->world)->objects.count; i++) {
        const ObjectDef *def = object_def(stage->game, stage->world, i);
        Box box = object_box(stage->world, def);
        if (def_type(stage->game, def)->traits & TRAIT_WATER && fabsf(at.y - box.max.y) < BELT_HEIGHT &&
            box_contains(box, vraise(at, -BELT_HEIGHT))) {
            return true;
        }
    }
    return false;
}

/* On water it is a current. The belt is as wide as its picture, and runs as fast as it carries. */
static void draw_conveyor(Stage *stage, const Shown *shown) {
    Vec3 size = shown->def->size;
    Vec3 velocity = vflat(GAME_AT(stage->game, Conveyor, shown->def->props)->velocity);
    Vec3 along = vunit(velocity, vec3(1, 0, 0));
    bool current = is_on_water(stage, shown->at);
    float width = current ? TILE_UNITS : fabsf(along.z) * size.x + fabsf(along.x) * size.z;
    float run = (float)fmod(((double)stage->ticks + stage->blend) * TICK_SECONDS * vlength(velocity), width);
    Box box = box_at(shown->at, vec3(size.x, BELT_HEIGHT, size.z));
    if (!current) {
        block_add(stage, (Block){.box = box, .top = STOCK[STOCK_STONE], .side = STOCK[STOCK_STONE]});
    }
    LevelPicture belt = {.texture = art_texture(stage->gfx, current ? STOCK[STOCK_CURRENT] : shown->art),
                         .origin = vmad(vmad(shown->at, vright(along), -width / 2), along, run),
                         .u = vscale(along, 1 / width),
                         .v = vscale(vright(along), 1 / width),
                         .color = color_opaque(stage->terrain->theme->light)};
    sheet_add(stage->lists->films, box, &belt);
}

/* From 0 with one of the party on the spot, to 1 with all of them well away. */
static float door_clearance(const Stage *stage, Vec3 at) {
    const World *world = stage->world;
    float nearest = vdistance(at, world->player.body.pos);
    for (int32_t i = 0; i < party_followers(&world->party); i++) {
        nearest = minf(nearest, vdistance(at, world->followers[i].body.pos));
    }
    return clampf(nearest - 1.5F, 0, 1);
}

/* A pool of light, and an arrow that points through it the short way, away from the leader. */
static void draw_door(Stage *stage, const Shown *shown) {
    Decal glow = {floor_of(shown->box), art_texture(stage->gfx, STOCK[STOCK_SHADE]),
                  .color = color_fade(DOOR_LIGHT, 0.55F + 0.1F * stage_wave(stage, 110, 0))};
    ground_lay_soft(stage->terrain->ground, glow, 0.7F, stage->lists->shade);
    if (doorway_room(stage->game, shown->def) != NONE) {
        float scale = shown->def->size.y / look_extent(stage, STOCK[STOCK_DOORWAY]).y;
        cutout_add(stage,
                   (Cutout){.look = STOCK[STOCK_DOORWAY], .ticks = stage->ticks, .at = shown->at, .scale = scale});
        return;
    }
    Vec3 apart = vsub(shown->at, stage->world->player.body.pos);
    Vec3 size = shown->def->size;
    int axis = size.x < size.z || (size.x == size.z && fabsf(apart.x) > fabsf(apart.z)) ? 0 : 2;
    Vec3 way = {0};
    way.axis[axis] = apart.axis[axis] < 0 ? -1 : 1;
    Vec3 at = vmad(vraise(shown->at, 0.8F), way, 0.15F * stage_wave(stage, 55, 0));
    cutout_add(stage, (Cutout){.picture = shown->art,
                               .at = at,
                               .scale = 1.1F * door_clearance(stage, at),
                               .along = way,
                               .color = DOOR_LIGHT});
}

const Style SURFACE_STYLES[] = {
    {.type = &ICE_ZONE, .art = "ice", .draw = draw_film},
    {.type = &CONVEYOR, .art = "face_conveyor", .draw = draw_conveyor},
    {.type = &DOOR, .art = "ui/arrow", .draw = draw_door},
    {0},
};
