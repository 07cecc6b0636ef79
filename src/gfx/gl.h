/* The one place where OpenGL is included, for gl.c, gpu.c, shaders.c and the web's loader alone. glClear is called as
 * gl.Clear. */
#ifndef GFX_GL_H
#define GFX_GL_H

#include "gfx/draw.h"

/* Without APIENTRY the header would include all of windows.h. The prototypes only give the pointers their types. */
#ifndef APIENTRY
#define APIENTRY GLAPIENTRY
#endif
#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>

/* Each is in OpenGL 3.3 core, OpenGL ES 3.0 and WebGL 2. */
/* clang-format off */
#define GL_FUNCTIONS(X) \
    X(AttachShader) X(BindBuffer) X(BindFramebuffer) X(BindRenderbuffer) X(BindTexture) X(BindVertexArray) \
    X(BlendFunc) X(BufferData) X(Clear) X(ClearColor) X(ColorMask) X(CompileShader) \
    X(CreateProgram) X(CreateShader) X(DeleteBuffers) X(DeleteFramebuffers) X(DeleteProgram) X(DeleteRenderbuffers) \
    X(DeleteShader) X(DeleteTextures) X(DeleteVertexArrays) X(DepthFunc) X(DepthMask) X(Disable) X(DrawArrays) \
    X(Enable) X(EnableVertexAttribArray) X(Finish) X(FramebufferRenderbuffer) X(FramebufferTexture2D) X(GenBuffers) \
    X(GenFramebuffers) X(GenRenderbuffers) X(GenTextures) X(GenVertexArrays) X(GenerateMipmap) X(GetError) \
    X(GetIntegerv) X(GetProgramInfoLog) X(GetProgramiv) X(GetShaderInfoLog) X(GetString) \
    X(GetUniformLocation) X(LinkProgram) X(PolygonOffset) X(ReadPixels) X(RenderbufferStorage) X(Scissor) \
    X(ShaderSource) X(TexImage2D) X(TexParameteri) X(TexSubImage2D) X(Uniform2f) X(Uniform3f) X(UniformMatrix4fv) \
    X(UseProgram) X(VertexAttribPointer) X(Viewport)
/* clang-format on */

typedef struct Gl {
#define GL_POINTER(name) __typeof__(gl##name) *(name);
    GL_FUNCTIONS(GL_POINTER)
#undef GL_POINTER
} Gl;

/* The functions of the current context, once gl_load has succeeded. */
extern Gl gl;

bool gl_load(GlLoader loader, GError **error);

typedef struct Shader {
    GLuint program;
    GLint matrix, haze, haze_range, motion;
} Shader;

bool shader_init(Shader *shader, Finish finish, GError **error);
void shader_use(const Shader *shader, const Lens *lens, int frame_height);

#endif
