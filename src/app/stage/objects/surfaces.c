/* Volumes that show as a kind of ground. */
#include "app/stage/objects/style.h"

#define FILM_REACH 1.0F /* from the base of its volume, up and down */

void draw_film(Stage *stage, const Shown *shown) {
    Box box = shown->box;
    box.max.y = minf(box.max.y, box.min.y + FILM_REACH);
    box.min.y -= FILM_REACH;
    Vec3 size = vsub(box.max, box.min);
    Color light = color_opaque(stage->terrain.theme->light);
    Decal edge = {.region = box, .texture = art_texture(stage->gfx, "shadow"), .color = color_fade(light, 0.9F)};
    ground_lay_soft(stage->terrain.ground, edge, 0.22F, stage->films);
    Rect place = {box.min.x / TILE_UNITS, -box.min.z / TILE_UNITS, size.x / TILE_UNITS, -size.z / TILE_UNITS};
    ground_lay(stage->terrain.ground, &(Decal){box, art_texture(stage->gfx, shown->art), place, light}, stage->films);
}

const Style SURFACE_STYLES[] = {
    {.type = "ice_zone", .art = "ice", .draw = draw_film},
    {0},
};
