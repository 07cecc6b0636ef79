#include "gfx/art.h"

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

Gfx *gfx_new(Assets *assets, GError **error) {
    g_autoptr(Gfx) gfx = g_new0(Gfx, 1);
    gfx->assets = assets;
    gfx->width = CANVAS_WIDTH;
    gfx->height = CANVAS_HEIGHT;
    gfx->scale = 1;
    gfx->detail = 1;
    gfx->batch = g_array_new(false, false, sizeof(Vertex));
    gfx->atlas = atlas_new(gfx->detail);
    gfx->art = art_new();
    gfx->font = font_new(error);
    if (gfx->font) {
        font_use_own(gfx->font, assets);
    }
    glGenVertexArrays(1, &gfx->layout);
    glGenBuffers(1, &gfx->stream);
    bool usable = gfx->font;
    for (Finish finish = 0; usable && finish < FINISH_COUNT; finish++) {
        usable = shader_init(&gfx->shaders[finish], finish, error);
    }
    return usable ? g_steal_pointer(&gfx) : NULL;
}

void gfx_free(Gfx *gfx) {
    if (gfx) {
        for (Finish finish = 0; finish < FINISH_COUNT; finish++) {
            glDeleteProgram(gfx->shaders[finish].program);
        }
        glDeleteVertexArrays(1, &gfx->layout);
        glDeleteBuffers(1, &gfx->stream);
        font_free(gfx->font);
        art_free(gfx->art);
        atlas_free(gfx->atlas);
        g_array_unref(gfx->batch);
        g_free(gfx);
    }
}

void gfx_forget_art(Gfx *gfx) {
    art_refresh(gfx->art);
    if (font_use_own(gfx->font, gfx->assets)) {
        atlas_free(gfx->atlas);
        gfx->atlas = atlas_new(gfx->detail);
    }
}

void gfx_begin_frame(Gfx *gfx, int width, int height) {
    gfx->width = MAX(width, 1);
    gfx->height = MAX(height, 1);
    gfx->scale = minf((float)gfx->width / CANVAS_WIDTH, (float)gfx->height / CANVAS_HEIGHT);
    gfx->draw_calls = 0;
    int detail = gfx->scale > 1.3F ? 2 : 1;
    if (detail != gfx->detail) {
        gfx->detail = detail;
        atlas_free(gfx->atlas);
        gfx->atlas = atlas_new(detail);
    }
    glViewport(0, 0, gfx->width, gfx->height);
    glDepthMask(GL_TRUE);
    glClearColor(color_channel(COLOR_INK, 24) / 255, color_channel(COLOR_INK, 16) / 255,
                 color_channel(COLOR_INK, 8) / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

unsigned gfx_draw_calls(const Gfx *gfx) {
    return gfx->draw_calls;
}

static void enable(GLenum feature, bool on) {
    (on ? glEnable : glDisable)(feature);
}

void gfx_pass(Gfx *gfx, PassKind kind, const Lens *lens) {
    gfx_flush(gfx);
    bool opaque = kind == PASS_DEPTH || kind == PASS_SOLID || kind == PASS_PIERCED || kind == PASS_CORE;
    enable(GL_BLEND, !opaque);
    enable(GL_CULL_FACE, kind == PASS_DEPTH || kind == PASS_SOLID);
    enable(GL_DEPTH_TEST, kind != PASS_OVER);
    enable(GL_POLYGON_OFFSET_FILL, kind == PASS_DECAL);
    glColorMask(kind != PASS_DEPTH, kind != PASS_DEPTH, kind != PASS_DEPTH, kind != PASS_DEPTH);
    glDepthMask(opaque);
    glDepthFunc(kind == PASS_HIDDEN ? GL_GREATER : GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glPolygonOffset(-1, -8);
    gfx->pass = kind;
    gfx->lens = *lens;
    gfx->shader = NULL;
}

Lens gfx_canvas_lens(const Gfx *gfx) {
    Point size = canvas_size(gfx);
    return (Lens){.matrix = {{2 / size.x, 0, 0, 0}, {0, -2 / size.y, 0, 0}, {0, 0, 0.999999F, 0}, {-1, 1, 0, 1}}};
}

void gfx_draw(Gfx *gfx, GLuint buffer, GLuint texture, guint count) {
    Finish finish = gfx->pass == PASS_PIERCED ? FINISH_PIERCED : art_finish(gfx, texture);
    const Shader *shader = &gfx->shaders[texture ? finish : FINISH_NONE];
    if (shader != gfx->shader) {
        gfx->shader = shader;
        shader_use(shader, &gfx->lens, gfx->height);
    }
    glBindVertexArray(gfx->layout);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)offsetof(Vertex, pos));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)offsetof(Vertex, u));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), (void *)offsetof(Vertex, color));
    for (GLuint attribute = 0; attribute < 3; attribute++) {
        glEnableVertexAttribArray(attribute);
    }
    glBindTexture(GL_TEXTURE_2D, texture);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)count);
    gfx->draw_calls++;
}

void gfx_upload(GLuint buffer, const GArray *vertices, GLenum usage) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vertices->len * sizeof(Vertex)), vertices->data, usage);
}

void gfx_flush(Gfx *gfx) {
    if (gfx->batch->len) {
        gfx_upload(gfx->stream, gfx->batch, GL_STREAM_DRAW);
        gfx_draw(gfx, gfx->stream, gfx->plain ? 0 : atlas_texture(gfx->atlas), gfx->batch->len);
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
        SDL_FillRect(image, NULL, COLOR_WHITE);
        white = atlas_add(gfx, "white", image);
    }
    for (int i = 0; i < count; i++) {
        corners[i].u = white->levels[0].x + white->levels[0].width / 2;
        corners[i].v = white->levels[0].y + white->levels[0].height / 2;
    }
    append_polygon(gfx->batch, corners, count);
}
