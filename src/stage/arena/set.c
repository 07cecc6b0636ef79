/* The ground that a battle is fought on, and the theme's props behind it. */
#include "base/random.h"
#include "gfx/art.h"
#include "stage/arena/arena.h"
#include "stage/arena/arena_frame.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/scenery.h"
#include "stage/shadows.h"
#include "stage/stock.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/terrain.h"

#define PROP_GAP 2.7F
#define DECOR .decor = {.color = 0xFFFFFF, .covers = NONE}

enum { PROPS = 25 };

const Solid ARENA_SOLIDS[ARENA_SOLID_COUNT] = {
    {.min = {{-150, -60, -6.2F}}, .max = {{150, 0, 8}}, DECOR},
    {.min = {{-150, -1, 5.5F}}, .max = {{-8, 1.3F, 10}}, DECOR},
    {.min = {{9, -1, 6}}, .max = {{150, 1.8F, 10}}, DECOR},
};

static float ground_height(Vec3 at) {
    float height = 0;
    for (const Solid *solid = ARENA_SOLIDS; solid < ARENA_SOLIDS + ARENA_SOLID_COUNT; solid++) {
        height = at.x > solid->min.x && at.x < solid->max.x ? maxf(height, solid->max.y) : height;
    }
    return height;
}

void set_draw(Stage *stage) {
    const Theme *theme = stage->terrain->theme;
    Span props = theme->props.count ? theme->props : theme->scatter;
    uint32_t random = (uint32_t)stage->room + 1;
    for (uint32_t i = 0; i < PROPS && props.count; i++) {
        Cutout prop = {.look = THEME_AT(theme, char, THEME_AT(theme, Text, props.offset)[i % props.count])};
        prop.at.x = ((float)i - (PROPS - 1) / 2.0F + random_float(&random, -0.2F, 0.2F)) * PROP_GAP;
        prop.at.z = random_float(&random, 6.6F, 7.6F);
        prop.at.y = ground_height(prop.at);
        prop.scale = random_float(&random, 0.75F, 1);
        prop.turn = (float)random_int(&random, 0, 1) * 180;
        prop.sway = look_sway(stage, prop.look, prop.at);
        cutout_add(stage, prop);
        shadow_add(stage, prop.at, look_extent(stage, prop.look).x * prop.scale * 0.4F, 0.3F);
    }
    scatter_draw(stage);
    Decal pool = {.region = {vec3(-5, -1, -0.3F), vec3(5, 0.5F, 0.3F)},
                  .texture = art_texture(stage->gfx, STOCK[STOCK_SHADE]),
                  .color = 0xFFF3C450U};
    ground_lay_soft(stage->terrain->ground, pool, 4, stage->lists->shade);
}
