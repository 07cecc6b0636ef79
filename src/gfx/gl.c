#include "gfx/gl.h"

Gl gl;

static void *find(GlLoader loader, const char *name, const char **missing) {
    void *function = loader(name);
    *missing = function ? *missing : name;
    return function;
}

bool gl_load(GlLoader loader, GError **error) {
    const char *missing = NULL;
#define GL_FIND(name) gl.name = (__typeof__(gl.name))find(loader, "gl" #name, &missing);
    GL_FUNCTIONS(GL_FIND)
    if (missing) {
        g_set_error(error, GFX_ERROR, GFX_ERROR_FAILED, "the graphics driver has no %s", missing);
    }
    return !missing;
}
