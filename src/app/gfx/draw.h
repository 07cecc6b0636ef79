/* The inside of Gfx, for the canvas and the stage: passes, triangles and the atlas. */
#ifndef APP_GFX_DRAW_H
#define APP_GFX_DRAW_H

#include "app/gfx/canvas.h"
#include "app/gfx/image.h"
#include "sim/vec.h"

#include <epoxy/gl.h>

static inline float radians(float degrees) {
    return degrees * (float)G_PI / 180;
}

static inline float lerp(float from, float to, float part) {
    return from + (to - from) * part;
}

typedef struct Vertex {
    Vec3 pos;
    float u, v;
    Color color;
} Vertex;

/* From the top left, anticlockwise. */
static const Point QUAD_CORNERS[4] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};

typedef enum PassKind {
    PASS_SOLID,   /* opaque; back faces are left out */
    PASS_PIERCED, /* opaque or clear, pixel by pixel */
    PASS_WATER,   /* blended, and then hides what is behind it; back faces are left out */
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
} Lens;

/* An image in the atlas, without its clear margin. */
typedef struct Picture {
    Rect texture;
    Rect part;  /* what is left of the image, as parts of its width and height */
    Point size; /* of the whole image, in pixels */
} Picture;

typedef struct Shader {
    GLuint program;
    GLint matrix, haze, haze_range;
} Shader;

typedef struct Atlas Atlas;
typedef struct Art Art;
typedef struct Font Font;

struct Gfx {
    Assets *assets;
    Atlas *atlas;
    Art *art;
    Font *font;
    Shader plain, pierced;
    GLuint layout, stream;
    GArray *batch; /* Vertex: triangles that show the atlas, not yet drawn */
    int width, height;
    float scale; /* pixels to a canvas unit */
    int detail;  /* 1, or 2 in a frame large enough to need finer art */
    unsigned draw_calls;
};

void gfx_pass(Gfx *gfx, PassKind kind, const Lens *lens);

/* The lens of the canvas. z = 1 is behind everything in the room. */
Lens gfx_canvas_lens(const Gfx *gfx);

/* Draws triangles from a buffer of Vertex at once. */
void gfx_draw(Gfx *gfx, GLuint buffer, GLuint texture, guint count);

void gfx_upload(GLuint buffer, const GArray *vertices, GLenum usage);
void gfx_flush(Gfx *gfx);

/* Appends a convex polygon as triangles. */
void append_polygon(GArray *triangles, const Vertex *corners, int count);

/* Batches a picture whose whole image would span `right` and `down` from `origin`. */
void gfx_picture(Gfx *gfx, const Picture *picture, Vec3 origin, Vec3 right, Vec3 down, Color color);

/* Batches an untextured convex polygon, setting its corners' u and v. */
void gfx_fill(Gfx *gfx, Vertex *corners, int count);

/* The atlas is a cache: when it is full it draws the batch and starts again. So a Picture is good only until the next
 * one is added. */
Atlas *atlas_new(int detail);
void atlas_free(Atlas *atlas);
GLuint atlas_texture(const Atlas *atlas);
const Picture *atlas_find(const Atlas *atlas, const char *key);
Picture *atlas_add(Gfx *gfx, const char *key, const Image *image);

Font *font_new(GError **error);
void font_free(Font *font);

/* Puts the game's font.ttf or font.otf, as it is now, ahead of the default. Returns whether the font changed, which
 * it does not for a broken file. */
bool font_use_own(Font *font, Assets *assets);

bool font_has(const Font *font, gunichar letter);

#endif
