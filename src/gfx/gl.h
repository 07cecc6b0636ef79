/* The one place where OpenGL is included, for gpu.c and shaders.c alone. */
#ifndef GFX_GL_H
#define GFX_GL_H

#include "gfx/draw.h"

#include <epoxy/gl.h>

typedef struct Shader {
    GLuint program;
    GLint matrix, haze, haze_range, motion;
} Shader;

bool shader_init(Shader *shader, Finish finish, GError **error);
void shader_use(const Shader *shader, const Lens *lens, int frame_height);

#endif
