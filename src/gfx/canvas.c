#include "gfx/art.h"
#include "gfx/state.h"

enum { CORNER_POINTS = 9, CONTOUR_POINTS = 4 * CORNER_POINTS, PICTURE_PIXELS_MIN = 32, PICTURE_PIXELS_MAX = 1024 };

/* A rectangle's middle and axes. */
typedef struct Placing {
    Vec3 middle, right, down;
} Placing;

Point canvas_size(const Gfx *gfx) {
    return (Point){(float)gfx->width / gfx->scale, (float)gfx->height / gfx->scale};
}

void canvas_begin(Gfx *gfx) {
    Lens lens = gfx_canvas_lens(gfx);
    gfx_pass(gfx, PASS_OVER, &lens);
}

void canvas_end(Gfx *gfx) {
    gfx_flush(gfx);
}

static Placing place(Rect rect, float degrees) {
    float cosine = cosf(radians(degrees));
    float sine = sinf(radians(degrees));
    return (Placing){vec3(rect.x + rect.width / 2, rect.y + rect.height / 2, 0), vec3(cosine, sine, 0),
                     vec3(-sine, cosine, 0)};
}

/* The box's edge, moved inward by `inset`. */
static void contour(Rect rect, const BoxStyle *style, float inset, Color color, Vertex *points) {
    Placing placing = place(rect, style->angle);
    Point half = {maxf(rect.width / 2 - inset, 0), maxf(rect.height / 2 - inset, 0)};
    float radius = clampf(style->radius > 0 ? style->radius - inset : 0, 0, minf(half.x, half.y));
    for (int i = 0; i < CONTOUR_POINTS; i++) {
        int corner = i / CORNER_POINTS;
        float angle = ((float)corner + (float)(i % CORNER_POINTS) / (CORNER_POINTS - 1)) * radians(90);
        float x = (corner == 0 || corner == 3 ? 1.0F : -1.0F) * (half.x - radius) + radius * cosf(angle);
        float y = (corner < 2 ? 1.0F : -1.0F) * (half.y - radius) + radius * sinf(angle);
        points[i] = (Vertex){.pos = vmad(vmad(placing.middle, placing.right, x), placing.down, y), .color = color};
    }
}

/* Each change of colour is a band one pixel wide, which smooths it. */
void canvas_box(Gfx *gfx, Rect rect, BoxStyle style) {
    if (rect.width <= 0 || rect.height <= 0) {
        return;
    }
    float soft = 0.5F / gfx->scale;
    bool outlined = style.thickness > 0 && style.outline;
    float thickness = maxf(style.thickness, 2 * soft);
    const float insets[] = {-soft, soft, thickness - soft, thickness + soft};
    const Color colors[] = {0, outlined ? style.outline : style.fill, style.outline, style.fill};
    Vertex outer[CONTOUR_POINTS];
    Vertex inner[CONTOUR_POINTS];
    contour(rect, &style, insets[0], colors[0], inner);
    for (int band = 1; band < (outlined ? 4 : 2); band++) {
        memcpy(outer, inner, sizeof outer);
        contour(rect, &style, insets[band], colors[band], inner);
        for (int i = 0; i < CONTOUR_POINTS; i++) {
            int next = (i + 1) % CONTOUR_POINTS;
            gfx_fill(gfx, (Vertex[]){outer[i], outer[next], inner[next], inner[i]}, 4);
        }
    }
    if (style.fill) {
        gfx_fill(gfx, inner, CONTOUR_POINTS);
    }
}

/* A power of two, so that a picture that grows and shrinks is not decoded again at every size. */
static int pixels_for(const Gfx *gfx, Rect rect) {
    int pixels = PICTURE_PIXELS_MIN;
    while ((float)pixels < rect.height * gfx->scale && pixels < PICTURE_PIXELS_MAX) {
        pixels *= 2;
    }
    return pixels;
}

static void fit(Gfx *gfx, const Picture *picture, Rect rect, PictureStyle style) {
    Placing placing = place(rect, style.angle);
    float scale = (style.cover ? maxf : minf)(rect.width / picture->size.x, rect.height / picture->size.y);
    Vec3 right = vscale(placing.right, picture->size.x * (style.flip ? -scale : scale));
    Vec3 down = vscale(placing.down, picture->size.y * scale);
    gfx_picture(gfx, picture, vmad(placing.middle, vadd(right, down), -0.5F), right, down,
                style.tint ? style.tint : COLOR_WHITE);
}

void canvas_picture(Gfx *gfx, const char *name, Rect rect, PictureStyle style) {
    fit(gfx, art_picture(gfx, name, pixels_for(gfx, rect)), rect, style);
}

bool canvas_has_picture(Gfx *gfx, const char *name) {
    return art_has_picture(gfx, name);
}

void canvas_look(Gfx *gfx, const char *look, const char *clip, uint32_t ticks, Rect rect, PictureStyle style) {
    fit(gfx, art_frame(gfx, look, clip, ticks, pixels_for(gfx, rect)), rect, style);
}
