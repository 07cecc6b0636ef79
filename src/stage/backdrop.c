/* The sky and the layers in front of it. Like a painted cloth, they face the camera whatever its pitch. */
#include "stage/backdrop.h"

#include "gfx/art.h"
#include "gfx/mesh.h"
#include "stage/draw_lists.h"
#include "stage/terrain/terrain.h"

#define HORIZON 0.62F        /* the part of the frame's height at which the sky has the horizon's colour */
#define SCROLL_PER_TURN 6.0F /* frame heights, as the camera goes once round */
#define SEAM 2.0F            /* canvas units by which copies overlap, to hide their soft edges */
#define LAYER_STEP 2e-6F     /* of depth; all of them together are beyond anything in the room */

enum { LAYER_PIXELS_MAX = 400, COPIES_MAX = 200 };

static float depth_of(uint32_t place) {
    return 1 - LAYER_STEP * (float)place;
}

static void band(Stage *stage, float top, float bottom, Color upper, Color lower, float z) {
    float width = canvas_size(stage->gfx).x;
    mesh_add(stage->lists->sky, NO_TEXTURE,
             (Vertex[]){{.pos = vec3(0, top, z), .color = upper},
                        {.pos = vec3(0, bottom, z), .color = lower},
                        {.pos = vec3(width, bottom, z), .color = lower},
                        {.pos = vec3(width, top, z), .color = upper}},
             4);
}

/* Where the bottom of a layer is on the canvas. */
static float layer_bottom(const Stage *stage, const Layer *layer) {
    const Shot *shot = &stage->camera.shot;
    float sink = clampf((shot->focus.y - stage->terrain->level) * layer->parallax, -0.2F, 0.2F);
    return canvas_size(stage->gfx).y * (1 - layer->base + sink);
}

static void layer_draw(Stage *stage, const Layer *layer, float z, bool core) {
    const Camera *camera = &stage->camera;
    Point frame = canvas_size(stage->gfx);
    float height = layer->height * frame.y;
    int pixels = MIN((int)(layer->height * CANVAS_HEIGHT), LAYER_PIXELS_MAX) * gfx_detail(stage->gfx);
    const char *look = THEME_AT(stage->terrain->theme, char, layer->look);
    const Picture *picture = art_frame(stage->gfx, look, "idle", stage->ticks, pixels);
    float width = height * picture->size.x / picture->size.y;
    float period = maxf(width + layer->gap * frame.y - SEAM, frame.x / COPIES_MAX);
    float scroll = vdot(camera->shot.focus, camera->right) * layer->parallax +
                   camera->shot.view.yaw / 360 * SCROLL_PER_TURN - layer->drift * stage_age(stage, 0) * TICK_SECONDS;
    /* Layers of one look would otherwise start in step. */
    float first = -fmodf(fmodf((scroll + layer->base * 7) * frame.y, period) + period, period);
    float top = layer_bottom(stage, layer) - height;
    for (int i = 0; first + (float)i * period < frame.x; i++) {
        (core ? gfx_picture_core : gfx_picture)(stage->gfx, picture, vec3(first + (float)i * period, top, z),
                                                vec3(width, 0, 0), vec3(0, height, 0), color_opaque(layer->color));
    }
}

void backdrop_draw(Stage *stage) {
    Gfx *gfx = stage->gfx;
    const Theme *theme = stage->terrain->theme;
    const Layer *layers = THEME_AT(theme, Layer, theme->backdrop.offset);
    Lens lens = gfx_canvas_lens(gfx);
    float height = canvas_size(gfx).y;
    float horizon = height * (1 - HORIZON);
    Color haze = color_opaque(theme->horizon);
    Color below = color_opaque(theme->below);
    uint32_t count = theme->backdrop.count;
    float land = count ? layer_bottom(stage, &layers[count - 1]) - SEAM : height;
    mesh_clear(stage->lists->sky);
    band(stage, 0, horizon, color_opaque(theme->sky), haze, 1);
    band(stage, horizon, maxf(land, horizon), haze, count ? haze : below, 1);
    band(stage, land, maxf(land, height), below, color_multiply(below, color_opaque(theme->shade)),
         depth_of(2 * count + 1));
    gfx_pass(gfx, PASS_CORE, &lens);
    for (uint32_t i = count; i-- > 0;) {
        layer_draw(stage, &layers[i], depth_of(2 * i + 2), true);
    }
    gfx_flush(gfx);
    mesh_draw(gfx, stage->lists->sky);
    gfx_pass(gfx, PASS_BLEND, &lens);
    for (uint32_t i = 0; i < count; i++) {
        layer_draw(stage, &layers[i], depth_of(2 * i + 1), false);
    }
}
