/* The inside of Gfx, for the canvas and the stage: passes, triangles and the atlas. */
#ifndef GFX_DRAW_H
#define GFX_DRAW_H

#include "base/vec.h"
#include "gfx/canvas.h"
#include "media/image.h"

#include <epoxy/gl.h>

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

/* How a texture is painted. Texture 0 is none at all, which is much the cheapest. */
typedef enum Finish { FINISH_MATT, FINISH_NONE, FINISH_PIERCED, FINISH_WATER, FINISH_ICE, FINISH_COUNT } Finish;

typedef struct Shader {
    GLuint program;
    GLint matrix, haze, haze_range, motion;
} Shader;

bool shader_init(Shader *shader, Finish finish, GError **error);
void shader_use(const Shader *shader, const Lens *lens, int frame_height);

typedef struct Atlas Atlas;
typedef struct Art Art;
typedef struct Font Font;

struct Gfx {
    Assets *assets;
    Atlas *atlas;
    Art *art;
    Font *font;
    Shader shaders[FINISH_COUNT];
    const Shader *shader; /* in use with this pass's lens, or NULL */
    PassKind pass;
    Lens lens;
    GLuint layout, stream;
    bool plain;    /* the batch has only fills, and is drawn without the atlas */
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

/* Batches a convex polygon that shows the atlas. */
void gfx_polygon(Gfx *gfx, const Vertex *corners, int count);

/* Appends a convex polygon as triangles. */
void append_polygon(GArray *triangles, const Vertex *corners, int count);

/* Batches a picture whose whole image would span `right` and `down` from `origin`. */
void gfx_picture(Gfx *gfx, const Picture *picture, Vec3 origin, Vec3 right, Vec3 down, Color color);

/* Batches only large parts of it that are opaque. Drawn first, they save painting what lies behind them. */
void gfx_picture_core(Gfx *gfx, const Picture *picture, Vec3 origin, Vec3 right, Vec3 down, Color color);

/* The corners of the same picture, for the batch. */
void picture_corners(const Gfx *gfx, const Picture *picture, Vec3 origin, Vec3 right, Vec3 down, Color color,
                     Vertex corners[4]);

/* Batches an untextured convex polygon, setting its corners' u and v. */
void gfx_fill(Gfx *gfx, Vertex *corners, int count);

/* The atlas is a cache: when it is full it draws the batch and starts again. So a Picture is good only until the next
 * one is added. */
Atlas *atlas_new(int detail);
void atlas_free(Atlas *atlas);
/* Starts again now if it is over half full. */
void atlas_tidy(Gfx *gfx);
GLuint atlas_texture(const Atlas *atlas);
const Picture *atlas_find(const Atlas *atlas, const char *key);
Picture *atlas_add(Gfx *gfx, const char *key, const Image *image);

Font *font_new(GError **error);
void font_free(Font *font);

/* Puts the game's font.ttf or font.otf, as it is now, ahead of the default. Returns whether the font changed, which
 * it does not for a broken file. */
bool font_use_own(Font *font, Assets *assets);

bool font_has(const Font *font, gunichar letter);
float font_text_width(Font *font, const char *text, gssize length, float size);

#endif
