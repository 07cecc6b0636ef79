/* One shader, with a variant for each finish. A software renderer pays for every line at every pixel. */
#include "gfx/gl.h"

/* A Color reaches the shader as its bytes in memory, which on a little-endian machine are backwards. */
G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);

static const char VERTEX_SHADER[] = "layout(location = 0) in vec3 position;\n"
                                    "layout(location = 1) in vec2 place;\n"
                                    "layout(location = 2) in vec4 color;\n"
                                    "uniform mat4 matrix;\n"
                                    "uniform vec2 haze_range;\n"
                                    "invariant gl_Position;\n"
                                    "out vec3 place_haze;\n"
                                    "out vec4 tint;\n"
                                    "void main() {\n"
                                    "    gl_Position = matrix * vec4(position, 1.0);\n"
                                    "    place_haze = vec3(place, (gl_Position.w - haze_range.x) * haze_range.y);\n"
                                    "    tint = vec4(color.abg * color.r, color.r);\n"
                                    "}\n";

/* `wave` is nearly a cosine of whole turns, at a part of the cost. */
static const char FRAGMENT_HEAD[] = "uniform sampler2D image;\n"
                                    "uniform vec3 haze;\n"
                                    "uniform vec3 motion;\n" /* Lens.time, Lens.slide, and the size of a pixel */
                                    "in vec3 place_haze;\n"
                                    "in vec4 tint;\n"
                                    "out vec4 pixel;\n"
                                    "vec2 wave(vec2 turns) {\n"
                                    "    vec2 ramp = abs(fract(turns) * 4.0 - 2.0) - 1.0;\n"
                                    "    return ramp * (1.5 - 0.5 * ramp * ramp);\n"
                                    "}\n"
                                    "vec4 paint(vec2 place) { return texture(image, place, -0.4) * tint; }\n"
                                    "void main() {\n"
                                    "    vec2 place = place_haze.xy;\n";

static const char *const FINISHES[FINISH_COUNT] = {
    [FINISH_NONE] = "pixel = tint;\n",
    [FINISH_MATT] = "pixel = paint(place);\n",
    [FINISH_PIERCED] = "pixel = paint(place);\n"
                       "if (pixel.a < 0.5) discard;\n"
                       "pixel /= pixel.a;\n",
    /* Two swells cross. Their hollows are a little darker, and their crests catch the light. */
    [FINISH_WATER] = "vec2 wobble = wave(place.yx * vec2(0.83, 0.61) + motion.x * vec2(5.0, -4.0));\n"
                     "pixel = paint(place + wobble * vec2(0.035, 0.02));\n"
                     "vec2 swell = wave(place.x * vec2(0.37, -0.53) + place.y * vec2(1.13, 1.61) + wobble * 0.13\n"
                     "                  + motion.x * vec2(2.0, -3.0));\n"
                     "float height = swell.x + swell.y + wobble.y * 0.3;\n"
                     "vec3 steps = clamp((height - vec3(-0.9, 0.9, 2.0)) * 12.0, 0.0, 1.0);\n"
                     "pixel.rgb += (tint.rgb - pixel.rgb) * dot(steps, vec3(0.05, 0.11, 0.4));\n",
    /* Slanting bands of light, which slide over it as the camera moves. */
    [FINISH_ICE] = "pixel = paint(place);\n"
                   "float across = (gl_FragCoord.x - gl_FragCoord.y * 1.3) * motion.z + motion.y;\n"
                   "vec2 bands = wave(across * vec2(1.3, 4.1));\n"
                   "float sheen = clamp((bands.x + bands.y * 0.55 - 0.8) * 9.0, 0.0, 1.0);\n"
                   "pixel.rgb *= vec3(0.91, 0.96, 0.99) + bands.x * vec3(0.07, 0.035, 0.01);\n"
                   "pixel.rgb += (tint.rgb - pixel.rgb) * sheen * 0.36;\n",
};

static const char FRAGMENT_TAIL[] = "    pixel.rgb = mix(pixel.rgb, haze * pixel.a, clamp(place_haze.z, 0.0, 0.7));\n"
                                    "}\n";

static GLuint attach(GLuint program, GLenum kind, const char *head, const char *body, const char *tail) {
    /* OpenGL ES has no default for floats in a fragment shader, and would read textures at low precision. */
    const char *version = g_str_has_prefix((const char *)gl.GetString(GL_VERSION), "OpenGL ES")
                              ? "#version 300 es\nprecision highp float;\nprecision mediump sampler2D;\n"
                              : "#version 330 core\n";
    GLuint shader = gl.CreateShader(kind);
    gl.ShaderSource(shader, 4, (const char *[]){version, head, body, tail}, NULL);
    gl.CompileShader(shader);
    gl.AttachShader(program, shader);
    return shader;
}

bool shader_init(Shader *shader, Finish finish, GError **error) {
    GLuint program = shader->program = gl.CreateProgram();
    const GLuint stages[] = {attach(program, GL_VERTEX_SHADER, VERTEX_SHADER, "", ""),
                             attach(program, GL_FRAGMENT_SHADER, FRAGMENT_HEAD, FINISHES[finish], FRAGMENT_TAIL)};
    gl.LinkProgram(program);
    GLint linked = 0;
    gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        /* A program's log need not repeat those of its shaders. */
        char logs[3][512] = {""};
        gl.GetShaderInfoLog(stages[0], sizeof logs[0], NULL, logs[0]);
        gl.GetShaderInfoLog(stages[1], sizeof logs[1], NULL, logs[1]);
        gl.GetProgramInfoLog(program, sizeof logs[2], NULL, logs[2]);
        g_set_error(error, GFX_ERROR, GFX_ERROR_FAILED, "the graphics driver refused a shader: %s%s%s", logs[0],
                    logs[1], logs[2]);
    }
    gl.DeleteShader(stages[0]);
    gl.DeleteShader(stages[1]);
    if (!linked) {
        return false;
    }
    shader->matrix = gl.GetUniformLocation(program, "matrix");
    shader->haze = gl.GetUniformLocation(program, "haze");
    shader->haze_range = gl.GetUniformLocation(program, "haze_range");
    shader->motion = gl.GetUniformLocation(program, "motion");
    return true;
}

void shader_use(const Shader *shader, const Lens *lens, int frame_height) {
    gl.UseProgram(shader->program);
    gl.UniformMatrix4fv(shader->matrix, 1, GL_FALSE, lens->matrix[0]);
    gl.Uniform3f(shader->haze, color_channel(lens->haze, 24) / 255, color_channel(lens->haze, 16) / 255,
                 color_channel(lens->haze, 8) / 255);
    gl.Uniform2f(shader->haze_range, lens->haze_start, lens->haze_rate);
    gl.Uniform3f(shader->motion, lens->time, lens->slide, 1 / (float)frame_height);
}
