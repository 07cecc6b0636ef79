/* Drawing. A Gfx holds what the canvas and the stage share: the art loaded so far, the font, and an atlas into which
 * pictures and glyphs are packed as they are first drawn. Triangles that show the atlas collect in one batch, which is
 * sent when the pass changes; a Mesh keeps those that show repeating textures. Callers use canvas.h in two dimensions,
 * and draw.h, mesh.h and art.h in three. They see only handles, and the driver lies behind gpu.h. The platform must
 * have made a GL context current. */
#ifndef GFX_GFX_H
#define GFX_GFX_H

#include "media/assets.h"

#include <stdint.h>

#define GFX_ERROR g_quark_from_static_string("trefoil-gfx")

enum { GFX_ERROR_FAILED, GFX_ERROR_LOST /* the context is, and may yet be restored */ };

typedef struct Gfx Gfx;

/* Finds a function of the current OpenGL context by its name. */
typedef void *(*GlLoader)(const char *name);

typedef struct GfxOptions {
    GlLoader loader;
    bool off_screen; /* draws into a frame of its own, and not into the window */
} GfxOptions;

/* 0xRRGGBBAA, not premultiplied. */
typedef uint32_t Color;

#define COLOR_WHITE 0xFFFFFFFFU
#define COLOR_INK 0x38222BFFU

/* From the 0xRRGGBB of a file. */
static inline Color color_opaque(uint32_t rgb) {
    return rgb << 8U | 0xFFU;
}

/* The colour with its opacity multiplied by `opacity`, from 0 to 1. */
Color color_fade(Color color, float opacity);
Color color_mix(Color from, Color to, float part);
Color color_multiply(Color a, Color b);

/* `assets` must outlive it. Returns NULL and sets `error` if the driver or the font is unusable. */
Gfx *gfx_new(Assets *assets, GfxOptions options, GError **error);
void gfx_free(Gfx *gfx);

/* Between frames: has all art loaded again. No Stage may outlast this. */
void gfx_forget_art(Gfx *gfx);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gfx, gfx_free)

/* Starts a frame of this many pixels, and clears it. Call before the stage and the canvas. */
void gfx_begin_frame(Gfx *gfx, int width, int height);

/* Between passes: the rest of the frame is drawn in these pixels from its top left, as if they were all of it. */
void gfx_narrow_frame(Gfx *gfx, int x, int y, int width, int height);

/* Since the frame began. */
unsigned gfx_draw_calls(const Gfx *gfx);

/* The worst that the driver has reported, which may be some seconds after the cause. Each goes to stderr once. */
typedef enum GfxFault { GFX_FINE, GFX_REFUSED, GFX_OUT_OF_MEMORY } GfxFault;
GfxFault gfx_fault(const Gfx *gfx);

/* Writes what has been drawn since the frame began as a PNG, unless the driver could not draw it all. */
bool gfx_save_frame(const Gfx *gfx, const char *path, GError **error);

#endif
