#include "stage/shadows.h"

#include "gfx/art.h"
#include "stage/draw_lists.h"
#include "stage/stock.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/terrain.h"

static void drop(Stage *stage, Vec3 at, float radius, float reach, const char *texture, Color color) {
    Decal shadow = {
        .region = {vsub(at, vec3(radius, reach + radius, radius)), vadd(at, vec3(radius, radius, radius))},
        .texture = art_texture(stage->gfx, texture),
        .place = {0, 0, 1, 1},
        .color = color,
        .landing = reach >= SHADOW_REACH,
    };
    g_array_append_val(stage->lists->shadows, shadow);
}

void shadow_add(Stage *stage, Vec3 at, float radius, float reach) {
    drop(stage, at, radius, reach, STOCK[STOCK_SHADOW], color_fade(COLOR_INK, reach < SHADOW_REACH ? 0.26F : 0.36F));
}

void landing_add(Stage *stage, Vec3 at, float radius, float aloft) {
    if (aloft > 0) {
        drop(stage, at, radius * 0.8F, SHADOW_REACH, STOCK[STOCK_SHADOW], color_fade(COLOR_INK, 0.25F * aloft));
        drop(stage, at, radius * 1.1F, SHADOW_REACH, STOCK[STOCK_RIPPLE], color_fade(COLOR_WHITE, 0.75F * aloft));
    }
}

void shadows_lay(Stage *stage) {
    for (guint i = 0; i < stage->lists->shadows->len; i++) {
        Decal *shadow = &g_array_index(stage->lists->shadows, Decal, i);
        ground_catch(stage->terrain->ground, shadow);
        for (guint top = 0; top < stage->lists->tops->len; top++) {
            facet_catch(&g_array_index(stage->lists->tops, Facet, top), shadow);
        }
        ground_lay(stage->terrain->ground, shadow, stage->lists->shade);
        for (guint top = 0; top < stage->lists->tops->len; top++) {
            facet_lay(&g_array_index(stage->lists->tops, Facet, top), shadow, stage->lists->shade);
        }
    }
}
