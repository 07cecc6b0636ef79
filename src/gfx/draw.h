/* Drawing in three dimensions, for the canvas and the stage: passes, triangles and pictures. */
#ifndef GFX_DRAW_H
#define GFX_DRAW_H

#include "base/vec.h"
#include "gfx/canvas.h"
#include "media/image.h"

static inline float radians(float degrees) {
    return degrees * (float)G_PI / 180;
}

static inline float lerp(float from, float to, float part) {
    return from + (to - from) * part;
}

static inline float color_channel(Color color, unsigned shift) {
    return (float)(color >> shift & 0xFFU);
}

typedef struct Vertex {
    Vec3 pos;
    float u, v;
    Color color;
} Vertex;

/* From the top left, anticlockwise. */
static const Point QUAD_CORNERS[4] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};

typedef enum PassKind {
    PASS_DEPTH,   /* paints nothing, but saves PASS_SOLID from painting what it would then cover */
    PASS_SOLID,   /* opaque; back faces are left out */
    PASS_CORE,    /* opaque, from either side */
    PASS_PIERCED, /* opaque or clear, pixel by pixel */
    PASS_DECAL,   /* blended onto a surface that is already drawn */
    PASS_BLEND,   /* blended, and hidden by what is nearer */
    PASS_HIDDEN,  /* blended only where something nearer hides it */
    PASS_OVER,    /* blended over everything */
} PassKind;

/* How positions reach the frame. Things fade into `haze` from `haze_start` away, by `haze_rate` a unit. */
typedef struct Lens {
    float matrix[4][4]; /* by columns */
    Color haze;
    float haze_start, haze_rate;
    float time;  /* goes from 0 to 1 as water goes once through its motion */
    float slide; /* of the sheen on ice, in heights of the frame */
} Lens;

enum { PICTURE_LEVELS = 3 };

/* An image in the atlas, without its clear margin. */
typedef struct Picture {
    Rect levels[PICTURE_LEVELS]; /* where it is in the atlas, at its full size and then halved each time */
    float pixels;                /* at its full size */
    bool sheer;                  /* no pixel of it is opaque */
    Band bands[IMAGE_BANDS];
    Rect part;  /* what is left of the image, as parts of its width and height */
    Point size; /* of the whole image, in pixels */
} Picture;

/* How a texture is painted. */
typedef enum Finish { FINISH_MATT, FINISH_NONE, FINISH_PIERCED, FINISH_WATER, FINISH_ICE, FINISH_COUNT } Finish;

/* A handle to pixels that the driver holds. */
typedef struct Texture {
    uint32_t id;
} Texture;

/* Plain colour, which is much the cheapest to paint. */
#define NO_TEXTURE ((Texture){0})

/* 1, or 2 in a frame large enough to need finer art, where the driver has room for that. */
int gfx_detail(const Gfx *gfx);

/* In pixels. */
int gfx_frame_height(const Gfx *gfx);

void gfx_pass(Gfx *gfx, PassKind kind, const Lens *lens);

/* The lens of the canvas. z = 1 is behind everything in the room. */
Lens gfx_canvas_lens(const Gfx *gfx);

/* Draws the batch. */
void gfx_flush(Gfx *gfx);

/* Batches a convex polygon that shows the atlas. */
void gfx_polygon(Gfx *gfx, const Vertex *corners, int count);

/* Batches a picture whose whole image would span `right` and `down` from `origin`. */
void gfx_picture(Gfx *gfx, const Picture *picture, Vec3 origin, Vec3 right, Vec3 down, Color color);

/* Batches only large parts of it that are opaque. Drawn first, they save painting what lies behind them. */
void gfx_picture_core(Gfx *gfx, const Picture *picture, Vec3 origin, Vec3 right, Vec3 down, Color color);

/* The corners of the same picture, for the batch. */
void picture_corners(const Gfx *gfx, const Picture *picture, Vec3 origin, Vec3 right, Vec3 down, Color color,
                     Vertex corners[4]);

/* Batches an untextured convex polygon, setting its corners' u and v. */
void gfx_fill(Gfx *gfx, Vertex *corners, int count);

#endif
