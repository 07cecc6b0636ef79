/* Pictures as triangles. A large one is cut close to its shape, since a clear pixel costs as much as any other. */
#include "gfx/state.h"

#define SHRINK_MAX 1.87F   /* of a copy on the screen, before the next smaller one is used */
#define BAND_PIXELS 3500.F /* about what the two triangles of a band must cover to pay for themselves */
#define CORE_PIXELS 900.F

/* A picture on its way to the frame. Places in it are parts of what is left of its image. */
typedef struct Placed {
    Vec3 origin, right, down;
    Rect texture;
    Color color;
    float area; /* in pixels of the frame */
} Placed;

static Vec3 in_frame(const Gfx *gfx, Vec3 point) {
    float clip[4];
    for (int row = 0; row < 4; row++) {
        const float(*matrix)[4] = gfx->lens.matrix;
        clip[row] = matrix[0][row] * point.x + matrix[1][row] * point.y + matrix[2][row] * point.z + matrix[3][row];
    }
    return vscale(vec3(clip[0] * (float)gfx->width, clip[1] * (float)gfx->height, 0), 0.5F / maxf(clip[3], 0.01F));
}

static Placed place(const Gfx *gfx, const Picture *picture, Vec3 origin, Vec3 right, Vec3 down, Color color) {
    Rect part = picture->part;
    Placed placed = {vmad(vmad(origin, right, part.x), down, part.y), vscale(right, part.width),
                     vscale(down, part.height), .color = color};
    Vec3 corner = in_frame(gfx, placed.origin);
    Vec3 across = vsub(in_frame(gfx, vadd(placed.origin, placed.right)), corner);
    placed.area = fabsf(vcross(across, vsub(in_frame(gfx, vadd(placed.origin, placed.down)), corner)).z);
    float own = picture->pixels;
    int level = 0;
    while (level + 1 < PICTURE_LEVELS && own > placed.area * SHRINK_MAX * SHRINK_MAX) {
        own /= 4;
        level++;
    }
    placed.texture = picture->levels[level];
    return placed;
}

static Vertex vertex_at(const Placed *placed, float x, float y) {
    Rect texture = placed->texture;
    return (Vertex){vmad(vmad(placed->origin, placed->right, x), placed->down, y), texture.x + x * texture.width,
                    texture.y + y * texture.height, placed->color};
}

static void add_band(Gfx *gfx, const Placed *placed, float top, Stretch upper, float bottom, Stretch lower) {
    const Vertex corners[] = {vertex_at(placed, upper.from, top), vertex_at(placed, lower.from, bottom),
                              vertex_at(placed, lower.to, bottom), vertex_at(placed, upper.to, top)};
    gfx_polygon(gfx, corners, 4);
}

/* What the bands within `reach` of the line above band `line` need of it. */
static Stretch hull_at(const Picture *picture, int line, int reach) {
    Stretch hull = {1, 0};
    for (int i = MAX(line - reach, 0); i < MIN(line + reach, IMAGE_BANDS); i++) {
        hull = (Stretch){minf(hull.from, picture->bands[i].drawn.from), maxf(hull.to, picture->bands[i].drawn.to)};
    }
    return (Stretch){minf(hull.from, hull.to), hull.to};
}

void gfx_picture(Gfx *gfx, const Picture *picture, Vec3 origin, Vec3 right, Vec3 down, Color color) {
    Placed placed = place(gfx, picture, origin, right, down, color);
    int step = 1;
    while (step < IMAGE_BANDS && placed.area * (float)step < BAND_PIXELS * IMAGE_BANDS) {
        step *= 2;
    }
    /* In two bands, the line between them would be as wide as the whole. */
    step = step * 2 < IMAGE_BANDS ? step : IMAGE_BANDS;
    for (int i = 0; i < IMAGE_BANDS; i += step) {
        add_band(gfx, &placed, (float)i / IMAGE_BANDS, hull_at(picture, i, step), (float)(i + step) / IMAGE_BANDS,
                 hull_at(picture, i + step, step));
    }
}

void gfx_picture_core(Gfx *gfx, const Picture *picture, Vec3 origin, Vec3 right, Vec3 down, Color color) {
    Placed placed = place(gfx, picture, origin, right, down, color);
    for (int i = 0; i < IMAGE_BANDS; i++) {
        Stretch core = picture->bands[i].opaque;
        if ((core.to - core.from) * placed.area > CORE_PIXELS * IMAGE_BANDS) {
            add_band(gfx, &placed, (float)i / IMAGE_BANDS, core, (float)(i + 1) / IMAGE_BANDS, core);
        }
    }
}

void picture_corners(const Gfx *gfx, const Picture *picture, Vec3 origin, Vec3 right, Vec3 down, Color color,
                     Vertex corners[4]) {
    Placed placed = place(gfx, picture, origin, right, down, color);
    for (int i = 0; i < 4; i++) {
        corners[i] = vertex_at(&placed, QUAD_CORNERS[i].x, QUAD_CORNERS[i].y);
    }
}
