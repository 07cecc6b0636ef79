#include "gfx/art.h"
#include "gfx/state.h"

#define LARGE_FILL 25000.0F /* square units of the canvas */

Color color_fade(Color color, float opacity) {
    return color_mix(color & ~0xFFU, color, opacity);
}

Color color_mix(Color from, Color to, float part) {
    Color mixed = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        mixed |= (Color)lrintf(lerp(color_channel(from, shift), color_channel(to, shift), clampf(part, 0, 1))) << shift;
    }
    return mixed;
}

Color color_multiply(Color a, Color b) {
    Color product = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        product |= ((a >> shift & 0xFFU) * (b >> shift & 0xFFU) + 127) / 255 << shift;
    }
    return product;
}

Gfx *gfx_new(Assets *assets, GfxOptions options, GError **error) {
    Gpu *gpu = gpu_new(options, error);
    if (!gpu) {
        return NULL;
    }
    Gfx *gfx = g_new0(Gfx, 1);
    gfx->gpu = gpu;
    gfx->assets = assets;
    gfx->width = CANVAS_WIDTH;
    gfx->height = CANVAS_HEIGHT;
    gfx->scale = 1;
    gfx->detail = 1;
    gfx->batch = g_array_new(false, false, sizeof(Vertex));
    gfx->atlas = atlas_new(gfx->gpu, gfx->detail);
    gfx->art = art_new();
    gfx->stream = vertex_buffer_new();
    gfx->font = font_new(assets_defaults(assets), error);
    if (!gfx->font) {
        gfx_free(gfx);
        return NULL;
    }
    font_use_own(gfx->font, assets);
    return gfx;
}

void gfx_free(Gfx *gfx) {
    if (gfx) {
        vertex_buffer_free(gfx->stream);
        font_free(gfx->font);
        art_free(gfx->art);
        atlas_free(gfx->atlas);
        gpu_free(gfx->gpu);
        g_array_unref(gfx->batch);
        g_free(gfx);
    }
}

void gfx_forget_art(Gfx *gfx) {
    art_refresh(gfx->art);
    if (font_use_own(gfx->font, gfx->assets)) {
        atlas_free(gfx->atlas);
        gfx->atlas = atlas_new(gfx->gpu, gfx->detail);
    }
}

static void set_size(Gfx *gfx, int width, int height) {
    gfx->width = MAX(width, 1);
    gfx->height = MAX(height, 1);
    gfx->scale = minf((float)gfx->width / CANVAS_WIDTH, (float)gfx->height / CANVAS_HEIGHT);
}

void gfx_narrow_frame(Gfx *gfx, int x, int y, int width, int height) {
    set_size(gfx, width, height);
    gpu_viewport(gfx->gpu, x, gfx->whole_height - y - gfx->height, gfx->width, gfx->height);
}

void gfx_begin_frame(Gfx *gfx, int width, int height) {
    set_size(gfx, width, height);
    gfx->whole_width = gfx->width;
    gfx->whole_height = gfx->height;
    gfx->draw_calls = 0;
    int detail = gfx->scale > 1.3F && atlas_fits(gfx->gpu, 2) ? 2 : 1;
    if (detail != gfx->detail) {
        gfx->detail = detail;
        atlas_free(gfx->atlas);
        gfx->atlas = atlas_new(gfx->gpu, detail);
    }
    gpu_begin_frame(gfx->gpu, gfx->width, gfx->height, COLOR_INK);
}

unsigned gfx_draw_calls(const Gfx *gfx) {
    return gfx->draw_calls;
}

int gfx_detail(const Gfx *gfx) {
    return gfx->detail;
}

int gfx_frame_height(const Gfx *gfx) {
    return gfx->height;
}

GfxFault gfx_fault(const Gfx *gfx) {
    return gpu_fault(gfx->gpu);
}

bool gfx_save_frame(const Gfx *gfx, const char *path, GError **error) {
    g_autoptr(Image) frame = gpu_read_frame(gfx->gpu, gfx->whole_width, gfx->whole_height, error);
    if (!frame) {
        g_prefix_error(error, "%s: not written, because ", path);
    }
    return frame && image_save(frame, path, error);
}

Image *shrunk_to_fit(const Image *image, int side) {
    Image *shrunk = NULL;
    while (MAX(image->width, image->height) > side) {
        Image *half = image_halve(image);
        g_clear_pointer(&shrunk, image_free);
        image = shrunk = half;
    }
    return shrunk;
}

void gfx_pass(Gfx *gfx, PassKind kind, const Lens *lens) {
    gfx_flush(gfx);
    gfx->pass = kind;
    gfx->lens = *lens;
    gpu_begin_pass(gfx->gpu, kind, &gfx->lens);
}

Lens gfx_canvas_lens(const Gfx *gfx) {
    Point size = canvas_size(gfx);
    return (Lens){.matrix = {{2 / size.x, 0, 0, 0}, {0, -2 / size.y, 0, 0}, {0, 0, 0.999999F, 0}, {-1, 1, 0, 1}}};
}

void gfx_draw(Gfx *gfx, VertexBuffer buffer, Texture texture, guint count) {
    Finish finish = gfx->pass == PASS_PIERCED ? FINISH_PIERCED : art_finish(gfx, texture);
    gpu_draw(gfx->gpu, buffer, count, texture, texture.id ? finish : FINISH_NONE);
    gfx->draw_calls++;
}

void gfx_flush(Gfx *gfx) {
    if (gfx->batch->len) {
        vertex_buffer_write(gfx->stream, gfx->batch, true);
        gfx_draw(gfx, gfx->stream, gfx->plain ? NO_TEXTURE : atlas_texture(gfx->atlas), gfx->batch->len);
        g_array_set_size(gfx->batch, 0);
    }
}

void append_polygon(GArray *triangles, const Vertex *corners, int count) {
    for (int i = 2; i < count; i++) {
        g_array_append_vals(triangles, (Vertex[]){corners[0], corners[i - 1], corners[i]}, 3);
    }
}

static void batch_as(Gfx *gfx, bool plain) {
    if (plain != gfx->plain) {
        gfx_flush(gfx);
        gfx->plain = plain;
    }
}

void gfx_polygon(Gfx *gfx, const Vertex *corners, int count) {
    batch_as(gfx, false);
    append_polygon(gfx->batch, corners, count);
}

/* A small one shows a white spot of the atlas, which saves a draw call. */
void gfx_fill(Gfx *gfx, Vertex *corners, int count) {
    float area = 0;
    for (int i = 2; i < count; i++) {
        area += vlength(vcross(vsub(corners[i - 1].pos, corners[0].pos), vsub(corners[i].pos, corners[0].pos))) / 2;
    }
    batch_as(gfx, gfx->plain || area > LARGE_FILL);
    const Picture *white = atlas_find(gfx->atlas, "white");
    if (!white) {
        g_autoptr(Image) image = image_new(8, 8);
        image_fill(image, (PixelRect){0, 0, 8, 8}, COLOR_WHITE);
        white = atlas_add(gfx, "white", image);
    }
    for (int i = 0; i < count; i++) {
        corners[i].u = white->levels[0].x + white->levels[0].width / 2;
        corners[i].v = white->levels[0].y + white->levels[0].height / 2;
    }
    append_polygon(gfx->batch, corners, count);
}
