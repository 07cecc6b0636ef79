/* Round shadows, which fall straight down. */
#include "stage/parts.h"

static void drop(Stage *stage, Vec3 at, float radius, float reach, const char *texture, Color color) {
    Decal shadow = {
        .region = {vsub(at, vec3(radius, reach + radius, radius)), vadd(at, vec3(radius, radius, radius))},
        .texture = art_texture(stage->gfx, texture),
        .place = {0, 0, 1, 1},
        .color = color,
        .landing = reach >= SHADOW_REACH,
    };
    g_array_append_val(stage->shadows, shadow);
}

void shadow_add(Stage *stage, Vec3 at, float radius, float reach) {
    drop(stage, at, radius, reach, "shadow", color_fade(COLOR_INK, reach < SHADOW_REACH ? 0.26F : 0.36F));
}

void landing_add(Stage *stage, Vec3 at, float radius, float aloft) {
    if (aloft > 0) {
        drop(stage, at, radius * 0.8F, SHADOW_REACH, "shadow", color_fade(COLOR_INK, 0.25F * aloft));
        drop(stage, at, radius * 1.1F, SHADOW_REACH, "ripple", color_fade(COLOR_WHITE, 0.75F * aloft));
    }
}

void shadows_lay(Stage *stage) {
    for (guint i = 0; i < stage->shadows->len; i++) {
        Decal *shadow = &g_array_index(stage->shadows, Decal, i);
        ground_catch(stage->terrain.ground, shadow);
        for (guint top = 0; top < stage->tops->len; top++) {
            facet_catch(&g_array_index(stage->tops, Facet, top), shadow);
        }
        ground_lay(stage->terrain.ground, shadow, stage->shade);
        for (guint top = 0; top < stage->tops->len; top++) {
            facet_lay(&g_array_index(stage->tops, Facet, top), shadow, stage->shade);
        }
    }
}
