#include "gfx/gpu.h"

#include "gfx/gl.h"

#include <stdio.h>

/* WebGL refuses an attribute whose offset or stride is not a multiple of the size of its type. */
G_STATIC_ASSERT(sizeof(Vertex) % sizeof(float) == 0 && offsetof(Vertex, u) % sizeof(float) == 0);

enum {
    /* Asking for errors waits for the driver, which keeps them until then. So it is done once in so many frames. */
    ERROR_FRAMES = 256,
    ERROR_FLAGS_MOST = 8, /* a lost context may never stop answering */
    CONTEXT_LOST_WEBGL = 0x9242,
};

/* A frame off screen. The pixels of a hidden window are undefined, so it is never drawn in. */
typedef struct OffScreen {
    GLuint framebuffer, color, depth;
    int width, height;
} OffScreen;

struct Gpu {
    Shader shaders[FINISH_COUNT];
    const Shader *shader; /* in use with this pass's lens, or NULL */
    const Lens *lens;
    GLuint layout;
    OffScreen target; /* all 0 when drawing in the window */
    GLint texture_side_max, frame_side_max;
    int frame_height;
    unsigned frames;
    GfxFault fault;
};

static void report(Gpu *gpu, GLenum code) {
    GfxFault fault = code == GL_OUT_OF_MEMORY ? GFX_OUT_OF_MEMORY : GFX_REFUSED;
    if (fault > gpu->fault && code != CONTEXT_LOST_WEBGL) {
        gpu->fault = fault;
        fprintf(stderr, "trefoil: the graphics driver %s (OpenGL 0x%04X), so parts of the picture may be missing\n",
                fault == GFX_OUT_OF_MEMORY ? "is out of memory" : "refused a command", code);
    }
}

/* With NULL they are dropped. */
static void read_errors(Gpu *gpu) {
    GLenum code = GL_NO_ERROR;
    for (int i = 0; i < ERROR_FLAGS_MOST && (code = gl.GetError()) != GL_NO_ERROR; i++) {
        if (gpu) {
            report(gpu, code);
        }
    }
}

/* A lost context answers nothing. */
static bool ask_limits(Gpu *gpu, GError **error) {
    GLint renderbuffer = 0;
    GLint viewport[2] = {0};
    gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &gpu->texture_side_max);
    gl.GetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderbuffer);
    gl.GetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport);
    gpu->frame_side_max = MIN(renderbuffer, MIN(viewport[0], viewport[1]));
    if (!gpu->texture_side_max) {
        g_set_error(error, GFX_ERROR, GFX_ERROR_LOST, "the graphics driver has stopped answering");
    }
    return gpu->texture_side_max;
}

Gpu *gpu_new(GfxOptions options, GError **error) {
    if (!gl_load(options.loader, error)) {
        return NULL;
    }
    read_errors(NULL);
    Gpu *gpu = g_new0(Gpu, 1);
    bool good = ask_limits(gpu, error);
    for (Finish finish = 0; good && finish < FINISH_COUNT; finish++) {
        good = shader_init(&gpu->shaders[finish], finish, error);
    }
    if (!good) {
        gpu_free(gpu);
        return NULL;
    }
    gl.GenVertexArrays(1, &gpu->layout);
    if (options.off_screen) {
        gl.GenFramebuffers(1, &gpu->target.framebuffer);
        gl.GenRenderbuffers(1, &gpu->target.color);
        gl.GenRenderbuffers(1, &gpu->target.depth);
    }
    return gpu;
}

void gpu_free(Gpu *gpu) {
    if (gpu) {
        for (Finish finish = 0; finish < FINISH_COUNT; finish++) {
            gl.DeleteProgram(gpu->shaders[finish].program);
        }
        gl.DeleteVertexArrays(1, &gpu->layout);
        gl.DeleteFramebuffers(1, &gpu->target.framebuffer);
        gl.DeleteRenderbuffers(1, &gpu->target.color);
        gl.DeleteRenderbuffers(1, &gpu->target.depth);
        read_errors(NULL); /* WebGL objects to deleting what a lost context made */
        g_free(gpu);
    }
}

int gpu_texture_side_max(const Gpu *gpu) {
    return gpu->texture_side_max;
}

GfxFault gpu_fault(const Gpu *gpu) {
    return gpu->fault;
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

static void attach_storage(const OffScreen *target, GLuint buffer, GLenum format, GLenum attachment) {
    gl.BindRenderbuffer(GL_RENDERBUFFER, buffer);
    gl.RenderbufferStorage(GL_RENDERBUFFER, format, target->width, target->height);
    gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

static void size_target(Gpu *gpu, int width, int height) {
    OffScreen *target = &gpu->target;
    if (width != target->width || height != target->height) {
        target->width = width;
        target->height = height;
        attach_storage(target, target->color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach_storage(target, target->depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }
}

void gpu_begin_frame(Gpu *gpu, int width, int height, Color background) {
    /* Here the last frame has been shown, so there is least to wait for. */
    if (gpu->frames++ % ERROR_FRAMES == 1) {
        read_errors(gpu);
    }
    gl.BindFramebuffer(GL_FRAMEBUFFER, gpu->target.framebuffer);
    if (gpu->target.framebuffer) {
        size_target(gpu, MIN(width, gpu->frame_side_max), MIN(height, gpu->frame_side_max));
    }
    gpu_viewport(gpu, 0, 0, width, height);
    gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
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
    /* A window may have an alpha channel unasked, and what lies behind it would show wherever that is not 1. */
    bool paints = kind != PASS_DEPTH;
    gl.ColorMask(paints, paints, paints, paints && gpu->target.framebuffer);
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
static void flip(Image *image) {
    size_t bytes = (size_t)image->width * 4;
    uint8_t *row = g_malloc(bytes);
    for (int top = 0, bottom = image->height - 1; top < bottom; top++, bottom--) {
        memcpy(row, image_pixel(image, 0, top), bytes);
        memcpy(image_pixel(image, 0, top), image_pixel(image, 0, bottom), bytes);
        memcpy(image_pixel(image, 0, bottom), row, bytes);
    }
    g_free(row);
}

Image *gpu_read_frame(Gpu *gpu, int width, int height, GError **error) {
    if (MAX(width, height) > gpu->frame_side_max) {
        g_set_error(error, GFX_ERROR, GFX_ERROR_FAILED, "the graphics driver draws at most %d pixels each way",
                    gpu->frame_side_max);
        return NULL;
    }
    g_autoptr(Image) frame = image_new(width, height);
    /* Every OpenGL ES must offer this format, and need offer no other. */
    gl.ReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, frame->pixels);
    read_errors(gpu);
    if (gpu->fault) {
        g_set_error(error, GFX_ERROR, GFX_ERROR_FAILED, "the graphics driver %s",
                    gpu->fault == GFX_OUT_OF_MEMORY ? "is out of memory" : "could not draw it");
        return NULL;
    }
    flip(frame);
    return g_steal_pointer(&frame);
}
