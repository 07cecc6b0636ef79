/* All that gfx asks of the graphics driver, through handles. Only gpu.c and shaders.c call OpenGL. */
#ifndef GFX_GPU_H
#define GFX_GPU_H

#include "gfx/draw.h"

typedef struct Gpu Gpu;

typedef struct VertexBuffer {
    uint32_t id;
} VertexBuffer;

/* Returns NULL and sets `error` if the driver refuses a shader. */
Gpu *gpu_new(GfxOptions options, GError **error);
void gpu_free(Gpu *gpu);

/* In pixels. OpenGL 3.3 promises only 1024, and OpenGL ES 3.0 promises 2048. */
int gpu_texture_side_max(const Gpu *gpu);
GfxFault gpu_fault(const Gpu *gpu);

/* `pixels` are as an Image's, or NULL to leave them undefined. With `mipmaps` it has smaller copies too. */
Texture texture_new(int width, int height, const uint8_t *pixels, bool mipmaps);
void texture_write(Texture texture, int x, int y, const Image *image);
void texture_free(Texture texture);

VertexBuffer vertex_buffer_new(void);
/* Takes an array of Vertex, which is not empty. `once` says that they will be drawn only once. */
void vertex_buffer_write(VertexBuffer buffer, const GArray *vertices, bool once);
void vertex_buffer_free(VertexBuffer buffer);

/* Clears a frame of this many pixels. */
void gpu_begin_frame(Gpu *gpu, int width, int height, Color background);

/* Draws only in these pixels, from the bottom left. */
void gpu_viewport(Gpu *gpu, int x, int y, int width, int height);

/* `lens` must last until the next pass. */
void gpu_begin_pass(Gpu *gpu, PassKind kind, const Lens *lens);
void gpu_draw(Gpu *gpu, VertexBuffer buffer, guint count, Texture texture, Finish finish);

/* What has been drawn. Its opacity means nothing. Returns NULL and sets `error` if it may not be whole. */
Image *gpu_read_frame(Gpu *gpu, int width, int height, GError **error);

#endif
