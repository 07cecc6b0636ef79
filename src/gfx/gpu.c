#include "gfx/gpu.h"

#include "gfx/gl.h"

struct Gpu {
    Shader shaders[FINISH_COUNT];
    const Shader *shader; /* in use with this pass's lens, or NULL */
    const Lens *lens;
    GLuint layout;
    int frame_height;
};

Gpu *gpu_new(GfxOptions options, GError **error) {
    if (!gl_load(options.loader, error)) {
        return NULL;
    }
    Gpu *gpu = g_new0(Gpu, 1);
    gl.GenVertexArrays(1, &gpu->layout);
    for (Finish finish = 0; finish < FINISH_COUNT; finish++) {
        if (!shader_init(&gpu->shaders[finish], finish, error)) {
            gpu_free(gpu);
            return NULL;
        }
    }
    return gpu;
}

void gpu_free(Gpu *gpu) {
    if (gpu) {
        for (Finish finish = 0; finish < FINISH_COUNT; finish++) {
            gl.DeleteProgram(gpu->shaders[finish].program);
        }
        gl.DeleteVertexArrays(1, &gpu->layout);
        g_free(gpu);
    }
}

Texture texture_new(int width, int height, const uint8_t *pixels, bool mipmaps) {
    Texture texture;
    gl.GenTextures(1, &texture.id);
    gl.BindTexture(GL_TEXTURE_2D, texture.id);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mipmaps ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    if (mipmaps) {
        gl.GenerateMipmap(GL_TEXTURE_2D);
    }
    return texture;
}

void texture_write(Texture texture, int x, int y, const Image *image) {
    gl.BindTexture(GL_TEXTURE_2D, texture.id);
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, x, y, image->width, image->height, GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
}

void texture_free(Texture texture) {
    gl.DeleteTextures(1, &texture.id);
}

VertexBuffer vertex_buffer_new(void) {
    VertexBuffer buffer;
    gl.GenBuffers(1, &buffer.id);
    return buffer;
}

void vertex_buffer_write(VertexBuffer buffer, const GArray *vertices, bool once) {
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer.id);
    gl.BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vertices->len * sizeof(Vertex)), vertices->data,
                  once ? GL_STREAM_DRAW : GL_DYNAMIC_DRAW);
}

void vertex_buffer_free(VertexBuffer buffer) {
    gl.DeleteBuffers(1, &buffer.id);
}

void gpu_viewport(Gpu *gpu, int x, int y, int width, int height) {
    gpu->frame_height = height;
    gl.Viewport(x, y, width, height);
}

void gpu_begin_frame(Gpu *gpu, int width, int height, Color background) {
    gpu_viewport(gpu, 0, 0, width, height);
    gl.DepthMask(GL_TRUE);
    gl.ClearColor(color_channel(background, 24) / 255, color_channel(background, 16) / 255,
                  color_channel(background, 8) / 255, 1);
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void enable(GLenum feature, bool on) {
    if (on) {
        gl.Enable(feature);
    } else {
        gl.Disable(feature);
    }
}

void gpu_begin_pass(Gpu *gpu, PassKind kind, const Lens *lens) {
    bool opaque = kind == PASS_DEPTH || kind == PASS_SOLID || kind == PASS_PIERCED || kind == PASS_CORE;
    enable(GL_BLEND, !opaque);
    enable(GL_CULL_FACE, kind == PASS_DEPTH || kind == PASS_SOLID);
    enable(GL_DEPTH_TEST, kind != PASS_OVER);
    enable(GL_POLYGON_OFFSET_FILL, kind == PASS_DECAL);
    gl.ColorMask(kind != PASS_DEPTH, kind != PASS_DEPTH, kind != PASS_DEPTH, kind != PASS_DEPTH);
    gl.DepthMask(opaque);
    gl.DepthFunc(kind == PASS_HIDDEN ? GL_GREATER : GL_LEQUAL);
    gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl.PolygonOffset(-1, -8);
    gpu->lens = lens;
    gpu->shader = NULL;
}

void gpu_draw(Gpu *gpu, VertexBuffer buffer, guint count, Texture texture, Finish finish) {
    if (gpu->shader != &gpu->shaders[finish]) {
        gpu->shader = &gpu->shaders[finish];
        shader_use(gpu->shader, gpu->lens, gpu->frame_height);
    }
    gl.BindVertexArray(gpu->layout);
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer.id);
    gl.VertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)offsetof(Vertex, pos));
    gl.VertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)offsetof(Vertex, u));
    gl.VertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), (void *)offsetof(Vertex, color));
    for (GLuint attribute = 0; attribute < 3; attribute++) {
        gl.EnableVertexAttribArray(attribute);
    }
    gl.BindTexture(GL_TEXTURE_2D, texture.id);
    gl.DrawArrays(GL_TRIANGLES, 0, (GLsizei)count);
}

/* OpenGL counts rows from the bottom. */
Image *gpu_read_frame(int width, int height) {
    Image *frame = image_new(width, height);
    for (int y = 0; y < height; y++) {
        gl.ReadPixels(0, height - 1 - y, width, 1, GL_RGBA, GL_UNSIGNED_BYTE, image_pixel(frame, 0, y));
    }
    return frame;
}
