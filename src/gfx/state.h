/* The inside of Gfx, for the files of this folder alone. */
#ifndef GFX_STATE_H
#define GFX_STATE_H

#include "gfx/atlas.h"
#include "gfx/gpu.h"
#include "media/font.h"

struct Gfx {
    Assets *assets;
    Gpu *gpu;
    Atlas *atlas;
    struct Art *art;
    Font *font;
    PassKind pass;
    Lens lens;
    VertexBuffer stream;
    bool plain;    /* the batch has only fills, and is drawn without the atlas */
    GArray *batch; /* Vertex: triangles that show the atlas, not yet drawn */
    int whole_width, whole_height;
    int width, height; /* of the part that is drawn in */
    float scale;       /* pixels to a canvas unit */
    int detail;        /* see gfx_detail */
    unsigned draw_calls;
};

/* Draws triangles at once, in the pass that has begun. */
void gfx_draw(Gfx *gfx, VertexBuffer buffer, Texture texture, guint count);

/* A copy, halved until no side is longer than this, or NULL if the image fits as it is. */
Image *shrunk_to_fit(const Image *image, int side);

/* Appends a convex polygon as triangles. */
void append_polygon(GArray *triangles, const Vertex *corners, int count);

#endif
