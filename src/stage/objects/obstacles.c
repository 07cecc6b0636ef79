/* What stands in the way until an ability deals with it. */
#include "base/random.h"
#include "gfx/art.h"
#include "stage/block.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/objects/objects.h"
#include "stage/objects/style.h"
#include "stage/stock.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/terrain.h"

#define ARROW 0xFFD84DFFU

enum { ROWS_MAX = 40 }; /* a larger patch is planted more thinly */

/* Copies of a cut-out over the floor of the box, about `gap` apart, each a little different. */
static void plant(Stage *stage, const Shown *shown, Cutout cutout, float gap, float sway) {
    Vec3 size = shown->def->size;
    int columns = (int)clampf(roundf(size.x / gap), 1, ROWS_MAX);
    int rows = (int)clampf(roundf(size.z / gap), 1, ROWS_MAX);
    uint32_t random = (uint32_t)(shown->actor - stage->objects->actors);
    float scale = cutout.scale;
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        float x = ((float)(i % columns) + (row % 2 ? 0.65F : 0.35F) + random_float(&random, -0.1F, 0.1F));
        float z = (float)row + random_float(&random, 0.3F, 0.7F);
        cutout.at = vadd(shown->box.min, vec3(size.x * x / (float)columns, 0, size.z * z / (float)rows));
        cutout.scale = scale * random_float(&random, 0.85F, 1.1F);
        cutout.turn = random_float(&random, 0, 1) < 0.5F ? 0 : 180;
        cutout.lean = sway * stage_wave(stage, 150, cutout.at.x / 7);
        cutout_add(stage, cutout);
    }
}

static void stain(Stage *stage, Box box, Color color) {
    Decal decal = {
        .region = {vraise(box.min, -0.5F), box.max}, art_texture(stage->gfx, STOCK[STOCK_SHADE]), .color = color};
    ground_lay_soft(stage->terrain->ground, decal, 0.25F, stage->lists->shade);
}

static void draw_grass(Stage *stage, const Shown *shown) {
    bool cut = shown->active > 0;
    float scale = cut ? 1.1F : shown->def->size.y / 1.5F;
    plant(stage, shown, (Cutout){.look = shown->art, .clip = shown->actor->clip, .scale = scale}, 0.8F, cut ? 0 : 2.5F);
    stain(stage, shown->box, color_fade(COLOR_INK, cut ? 0.1F : 0.25F));
}

static void draw_spikes(Stage *stage, const Shown *shown) {
    plant(stage, shown, (Cutout){.look = shown->art, .scale = 0.9F}, 1, 0);
    stain(stage, shown->box, 0x3A1F45B0U);
}

static void draw_breakable(Stage *stage, const Shown *shown) {
    if (shown->active > 0) {
        plant(stage, shown, (Cutout){.look = STOCK[STOCK_RUBBLE], .scale = 1.3F * shown->active}, 1.4F, 0);
        stain(stage, shown->box, color_fade(COLOR_INK, 0.12F));
    } else {
        block_add(stage, (Block){.box = shown->box, .top = shown->art, .side = shown->art});
    }
}

/* Points down at a party that cannot come up here. */
static void held_under(Stage *stage, const Shown *shown) {
    Vec3 at = stage_position(stage, stage->previous->player.body.pos, stage->world->player.body.pos);
    if (leader_is(stage->world, IS_DIGGING) &&
        box_overlaps(shown->box, box_at(stage->world->player.body.pos, member_form(stage->game).size))) {
        cutout_add(stage, (Cutout){.picture = "ui/arrow",
                                   .at = vraise(at, 1.6F + 0.12F * stage_wave(stage, 40, 0)),
                                   .scale = 0.9F,
                                   .lean = 90,
                                   .color = ARROW,
                                   .over = true});
    }
}

/* Boards with a gap under them, over a core that gives it an outline. */
static void draw_dig_wall(Stage *stage, const Shown *shown) {
    Box skin = {vsub(shown->box.min, vec3(0.02F, 0, 0.02F)), vadd(shown->box.max, vec3(0.02F, -0.01F, 0.02F))};
    block_add(stage,
              (Block){.box = shown->box, .top = STOCK[STOCK_WOOD], .side = STOCK[STOCK_WOOD], .tile = TILE_UNITS});
    block_add(
        stage,
        (Block){
            .box = skin, .top = STOCK[STOCK_WOOD], .side = shown->art, .tile = shown->def->size.y, .pierced = true});
    held_under(stage, shown);
}

/* It is laid like a shadow, so that it shows on water too. */
static void draw_keep_dig(Stage *stage, const Shown *shown) {
    Decal marks = tiled_decal(stage, (Box){vraise(shown->box.min, -0.5F), shown->box.max}, shown->art);
    g_array_append_val(stage->lists->shadows, marks);
    held_under(stage, shown);
}

const Style OBSTACLE_STYLES[] = {
    {.type = &GRASS, .art = "grass", .draw = draw_grass},
    {.type = &SPIKES, .art = "spikes", .draw = draw_spikes},
    {.type = &BREAKABLE_ROCK, .art = "face_cracked", .draw = draw_breakable},
    {.type = &DIG_WALL, .art = "face_dig_wall", .draw = draw_dig_wall},
    {.type = &KEEP_DIG, .art = "keep_dig", .draw = draw_keep_dig},
    {0},
};
