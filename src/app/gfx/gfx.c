#include "app/gfx/art.h"

/* A Color reaches the shader as its bytes in memory, which on a little-endian machine are backwards. */
G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);

static const char VERTEX_SHADER[] = "layout(location = 0) in vec3 position;\n"
                                    "layout(location = 1) in vec2 place;\n"
                                    "layout(location = 2) in vec4 color;\n"
                                    "uniform mat4 matrix;\n"
                                    "uniform vec2 haze_range;\n"
                                    "out vec3 place_haze;\n"
                                    "out vec4 tint;\n"
                                    "void main() {\n"
                                    "    gl_Position = matrix * vec4(position, 1.0);\n"
                                    "    place_haze = vec3(place, (gl_Position.w - haze_range.x) * haze_range.y);\n"
                                    "    tint = vec4(color.abg * color.r, color.r);\n"
                                    "}\n";

static const char FRAGMENT_SHADER[] = "uniform sampler2D image;\n"
                                      "uniform vec3 haze;\n"
                                      "in vec3 place_haze;\n"
                                      "in vec4 tint;\n"
                                      "out vec4 pixel;\n"
                                      "void main() {\n"
                                      "    pixel = texture(image, place_haze.xy, -0.4) * tint;\n"
                                      "#ifdef PIERCED\n"
                                      "    if (pixel.a < 0.5) discard;\n"
                                      "    pixel /= pixel.a;\n"
                                      "#endif\n"
                                      "    pixel.rgb = mix(pixel.rgb, haze * pixel.a, clamp(place_haze.z, 0.0, 0.7));\n"
                                      "}\n";

static float channel(Color color, unsigned shift) {
    return (float)(color >> shift & 0xFFU);
}

Color color_fade(Color color, float opacity) {
    return color_mix(color & ~0xFFU, color, opacity);
}

Color color_mix(Color from, Color to, float part) {
    Color mixed = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        mixed |= (Color)lroundf(lerp(channel(from, shift), channel(to, shift), clampf(part, 0, 1))) << shift;
    }
    return mixed;
}

Color color_multiply(Color a, Color b) {
    Color product = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        product |= (Color)lroundf(channel(a, shift) * channel(b, shift) / 255) << shift;
    }
    return product;
}

static void attach(GLuint program, GLenum kind, const char *defines, const char *source) {
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 3, (const char *[]){"#version 330 core\n", defines, source}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static bool shader_init(Shader *shader, const char *defines, GError **error) {
    GLuint program = shader->program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, defines, VERTEX_SHADER);
    attach(program, GL_FRAGMENT_SHADER, defines, FRAGMENT_SHADER);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[1024] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "the graphics driver refused a shader: %s", log);
        return false;
    }
    shader->matrix = glGetUniformLocation(program, "matrix");
    shader->haze = glGetUniformLocation(program, "haze");
    shader->haze_range = glGetUniformLocation(program, "haze_range");
    return true;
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
    bool usable =
        gfx->font && shader_init(&gfx->plain, "", error) && shader_init(&gfx->pierced, "#define PIERCED\n", error);
    return usable ? g_steal_pointer(&gfx) : NULL;
}

void gfx_free(Gfx *gfx) {
    if (gfx) {
        glDeleteProgram(gfx->plain.program);
        glDeleteProgram(gfx->pierced.program);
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
    glClearColor(channel(COLOR_INK, 24) / 255, channel(COLOR_INK, 16) / 255, channel(COLOR_INK, 8) / 255, 1);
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
    bool opaque = kind == PASS_SOLID || kind == PASS_PIERCED;
    enable(GL_BLEND, !opaque);
    enable(GL_CULL_FACE, kind == PASS_SOLID || kind == PASS_WATER);
    enable(GL_DEPTH_TEST, kind != PASS_OVER);
    enable(GL_POLYGON_OFFSET_FILL, kind == PASS_DECAL);
    glDepthMask(opaque || kind == PASS_WATER);
    glDepthFunc(kind == PASS_HIDDEN ? GL_GREATER : GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glPolygonOffset(-1, -8);
    const Shader *shader = kind == PASS_PIERCED ? &gfx->pierced : &gfx->plain;
    glUseProgram(shader->program);
    glUniformMatrix4fv(shader->matrix, 1, GL_FALSE, lens->matrix[0]);
    glUniform3f(shader->haze, channel(lens->haze, 24) / 255, channel(lens->haze, 16) / 255,
                channel(lens->haze, 8) / 255);
    glUniform2f(shader->haze_range, lens->haze_start, lens->haze_rate);
}

Lens gfx_canvas_lens(const Gfx *gfx) {
    Point size = canvas_size(gfx);
    return (Lens){.matrix = {{2 / size.x, 0, 0, 0}, {0, -2 / size.y, 0, 0}, {0, 0, 0.999999F, 0}, {-1, 1, 0, 1}}};
}

void gfx_draw(Gfx *gfx, GLuint buffer, GLuint texture, guint count) {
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
        gfx_draw(gfx, gfx->stream, atlas_texture(gfx->atlas), gfx->batch->len);
        g_array_set_size(gfx->batch, 0);
    }
}

void append_polygon(GArray *triangles, const Vertex *corners, int count) {
    for (int i = 2; i < count; i++) {
        g_array_append_vals(triangles, (Vertex[]){corners[0], corners[i - 1], corners[i]}, 3);
    }
}

void gfx_picture(Gfx *gfx, const Picture *picture, Vec3 origin, Vec3 right, Vec3 down, Color color) {
    Rect part = picture->part;
    Rect texture = picture->texture;
    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        Point at = QUAD_CORNERS[i];
        Vec3 pos = vmad(vmad(origin, right, part.x + at.x * part.width), down, part.y + at.y * part.height);
        corners[i] = (Vertex){pos, texture.x + at.x * texture.width, texture.y + at.y * texture.height, color};
    }
    append_polygon(gfx->batch, corners, 4);
}

void gfx_fill(Gfx *gfx, Vertex *corners, int count) {
    const Picture *white = atlas_find(gfx->atlas, "white");
    if (!white) {
        g_autoptr(Image) image = image_new(8, 8);
        SDL_FillRect(image, NULL, COLOR_WHITE);
        white = atlas_add(gfx, "white", image);
    }
    for (int i = 0; i < count; i++) {
        corners[i].u = white->texture.x + white->texture.width / 2;
        corners[i].v = white->texture.y + white->texture.height / 2;
    }
    append_polygon(gfx->batch, corners, count);
}
