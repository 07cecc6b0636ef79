#include "stage/draw_lists.h"

#include "gfx/mesh.h"
#include "stage/cutout.h"
#include "stage/terrain/gloss.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/ink.h"

DrawLists *draw_lists_new(void) {
    DrawLists *lists = g_new(DrawLists, 1);
    *lists = (DrawLists){
        .cutouts = g_array_new(false, false, sizeof(Cutout)),
        .shadows = g_array_new(false, false, sizeof(Decal)),
        .tops = g_array_new(false, false, sizeof(Facet)),
        .strokes = g_array_new(false, false, sizeof(Stroke)),
        .mirrors = g_array_new(false, false, sizeof(Mirror)),
        .blocks = mesh_new(),
        .pierced = mesh_new(),
        .shallows = mesh_new(),
        .films = mesh_new(),
        .shade = mesh_new(),
        .sky = mesh_new(),
    };
    return lists;
}

void draw_lists_free(DrawLists *lists) {
    g_array_unref(lists->cutouts);
    g_array_unref(lists->shadows);
    g_array_unref(lists->tops);
    g_array_unref(lists->strokes);
    g_array_unref(lists->mirrors);
    mesh_free(lists->blocks);
    mesh_free(lists->pierced);
    mesh_free(lists->shallows);
    mesh_free(lists->films);
    mesh_free(lists->shade);
    mesh_free(lists->sky);
    g_free(lists);
}

void draw_lists_clear(DrawLists *lists) {
    g_array_set_size(lists->cutouts, 0);
    g_array_set_size(lists->shadows, 0);
    g_array_set_size(lists->tops, 0);
    g_array_set_size(lists->strokes, 0);
    g_array_set_size(lists->mirrors, 0);
    mesh_clear(lists->blocks);
    mesh_clear(lists->pierced);
    mesh_clear(lists->shallows);
    mesh_clear(lists->films);
    mesh_clear(lists->shade);
}
