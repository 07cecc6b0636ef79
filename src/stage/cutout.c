#include "stage/cutout.h"

#include "gfx/art.h"
#include "stage/draw_lists.h"
#include "stage/terrain/gloss.h"
#include "stage/terrain/terrain.h"

/* A cut-out is slid this far towards the eye without changing its image, so that the floor under it and the wall
 * beside it do not clip its outline. */
#define CLEARANCE 0.45F
#define CORE_GAP 0.004F   /* what comes after a cut-out with a core is at least this much nearer */
#define CORE_HEIGHT 0.12F /* of the frame: a smaller one has none */
#define SILHOUETTE_OPACITY 0.5F
#define STRETCH_MAX 1.3F /* upright pictures are made taller, to undo the foreshortening of the camera's pitch */

enum { PIXELS_PER_UNIT = 100, FINE_UNITS = 3, LOOK_PIXELS_MAX = 720, PICTURE_PIXELS = 96 };

/* What a look plays when it lacks a clip. A row may lead to a later one; the last resort is `idle`. */
static const char *const STAND_INS[][2] = {
    {"icicle", "freeze"}, {"freeze", "toss"}, {"toss", "slash"},   {"slash", "attack"}, {"dash", "walk"},
    {"fly", "jump"},      {"cheer", "jump"},  {"carried", "fall"}, {"fall", "jump"},    {"shield", "block"},
    {"flipped", "dizzy"}, {"dizzy", "hurt"},  {"down", "hurt"},
};

bool look_has(const Stage *stage, const char *look, const char *clip) {
    return g_hash_table_contains(art_look(stage->gfx, look)->clips, clip);
}

static const char *clip_in(const Stage *stage, const char *look, const char *clip) {
    for (size_t i = 0; i < COUNT(STAND_INS); i++) {
        clip = strcmp(STAND_INS[i][0], clip) == 0 && !look_has(stage, look, clip) ? STAND_INS[i][1] : clip;
    }
    return clip;
}

/* Tall things stand farther back, so their height beyond FINE_UNITS gets half the pixels. */
static const Picture *look_picture(const Stage *stage, const char *look, const char *clip, uint32_t ticks) {
    float height = art_look(stage->gfx, look)->height;
    int pixels = MIN((int)((height + minf(height, FINE_UNITS)) / 2 * PIXELS_PER_UNIT), LOOK_PIXELS_MAX);
    return art_frame(stage->gfx, look, clip ? clip_in(stage, look, clip) : "idle", ticks,
                     pixels * gfx_detail(stage->gfx));
}

static float stretch(const Stage *stage) {
    return 1 / maxf(stage->camera.up.y, 1 / STRETCH_MAX);
}

Point look_extent(const Stage *stage, const char *name) {
    const Look *look = art_look(stage->gfx, name);
    const Picture *picture = look_picture(stage, name, NULL, 0);
    return (Point){look->height * picture->part.width * picture->size.x / picture->size.y,
                   look->height * (1 - picture->part.y - look->pivot[1]) * stretch(stage)};
}

bool look_is_sheer(const Stage *stage, const char *name) {
    return look_picture(stage, name, NULL, 0)->sheer;
}

void cutout_add(Stage *stage, Cutout cutout) {
    float height = cutout.scale * (cutout.look ? art_look(stage->gfx, cutout.look)->height : 1);
    if (height > 0 && camera_sees(&stage->camera, cutout.at, 2 * height)) {
        cutout.depth = vdot(vsub(cutout.at, stage->camera.eye), vflat(stage->camera.forward));
        g_array_append_val(stage->lists->cutouts, cutout);
    }
}

float look_sway(const Stage *stage, const char *name, Vec3 at) {
    float gusts = 0.7F * stage_wave(stage, 200, -at.x / 17 + at.z / 7) + 0.3F * stage_wave(stage, 83, -at.x / 5);
    return radians(art_look(stage->gfx, name)->sway) * gusts;
}

/* A cut-out's picture, and where its whole image is. */
typedef struct Paper {
    const Picture *picture;
    Vec3 origin, right, down;
    Color color;
} Paper;

static Point pivot_of(const Cutout *cutout, const Look *look, const Picture *picture) {
    if (!look) {
        return (Point){0.5F, 0.5F};
    }
    Rect part = picture->part;
    const Point pivots[] = {[STANCE_STANDING] = {look->pivot[0], look->pivot[1]},
                            [STANCE_FLAT] = {look->pivot[0], 1 - part.y - part.height / 2},
                            [STANCE_HANGING] = {look->pivot[0], 1 - part.y}};
    return pivots[cutout->stance];
}

static Paper paper_of(const Stage *stage, const Cutout *cutout) {
    const Camera *camera = &stage->camera;
    const Look *look = cutout->look ? art_look(stage->gfx, cutout->look) : NULL;
    const Picture *picture = look ? look_picture(stage, cutout->look, cutout->clip, cutout->ticks)
                                  : art_picture(stage->gfx, cutout->picture, PICTURE_PIXELS * gfx_detail(stage->gfx));
    Vec3 across = camera->right;
    Vec3 up = look ? vec3(0, stretch(stage), 0) : camera->up;
    if (cutout->stance == STANCE_FLAT) {
        up = vscale(vright(across), -1);
    } else if (!vzero(cutout->along)) {
        across = cutout->along;
        up = vunit(vcross(camera->forward, across), up);
    }
    float turn = radians(cutout->turn);
    float lean = radians(cutout->lean);
    Vec3 right =
        vmad(vscale(vmad(vscale(across, cosf(lean)), up, -sinf(lean)), cosf(turn)), vright(across), sinf(turn));
    up = vmad(vscale(up, cosf(lean)), across, sinf(lean) + cutout->sway);

    float height = cutout->scale * (look ? look->height : 1) * (1 - cutout->slide);
    right = vscale(right, height * picture->size.x / picture->size.y * (1 + cutout->squash));
    up = vscale(up, height * (1 - cutout->squash));
    Point pivot = pivot_of(cutout, look, picture);
    Vec3 origin = vmad(vmad(vlerp(cutout->at, camera->eye, cutout->slide), right, -pivot.x), up, 1 - pivot.y);

    /* Paper darkens as it turns its edge to the eye. */
    const Theme *theme = stage->terrain->theme;
    Color color = cutout->color ? cutout->color : look ? color_opaque(theme->light) : COLOR_WHITE;
    color = color_mix(color, color_multiply(color, color_opaque(theme->shade)), 0.7F * (1 - fabsf(cosf(turn))));
    color = cutout->fade > 0 ? color_fade(color, 1 - cutout->fade) : color;
    return (Paper){picture, origin, right, vscale(up, -1), color};
}

static void cutout_draw(Stage *stage, const Cutout *cutout) {
    Paper paper = paper_of(stage, cutout);
    gfx_picture(stage->gfx, paper.picture, paper.origin, paper.right, paper.down, paper.color);
}

static int farther_first(const void *first, const void *second) {
    const Cutout *a = first;
    const Cutout *b = second;
    return a->over != b->over ? a->over - b->over : (a->depth < b->depth) - (a->depth > b->depth);
}

/* Whether it is large, opaque and square to the eye. */
static bool suits_core(const Stage *stage, const Cutout *cutout, float distance) {
    return cutout->look && !cutout->over && cutout->fade == 0 && (!cutout->color || (cutout->color & 0xFFU) == 0xFFU) &&
           fmodf(cutout->turn, 180) == 0 && vzero(cutout->along) && cutout->depth > 1 &&
           cutout->scale * art_look(stage->gfx, cutout->look)->height >
               CORE_HEIGHT * 2 * stage->camera.spread.y * distance;
}

/* A core hides what is behind it as a solid does, so none is in front of whatever has a silhouette. */
void cutouts_sort(Stage *stage) {
    g_array_sort(stage->lists->cutouts, farther_first);
    float limit = INFINITY;
    bool behind = true;
    for (guint i = 0; i < stage->lists->cutouts->len; i++) {
        Cutout *cutout = &g_array_index(stage->lists->cutouts, Cutout, i);
        behind = behind && !cutout->shows_through;
        if (cutout->stance != STANCE_FLAT) {
            float distance = camera_local(&stage->camera, cutout->at).z;
            cutout->slide = CLEARANCE / maxf(distance, 2 * CLEARANCE);
            cutout->slide = cutout->depth > 1 ? maxf(cutout->slide, 1 - limit / cutout->depth) : cutout->slide;
            cutout->has_core = behind && suits_core(stage, cutout, distance);
            limit = cutout->has_core ? cutout->depth * (1 - cutout->slide) - CORE_GAP : limit;
        }
    }
}

/* Each is a little nearer than the rest of its picture, which is then not painted over it. */
void cutouts_draw_cores(Stage *stage) {
    for (guint i = stage->lists->cutouts->len; i-- > 0;) {
        Cutout cutout = g_array_index(stage->lists->cutouts, Cutout, i);
        if (cutout.has_core) {
            cutout.slide += CORE_GAP / 2 / cutout.depth;
            Paper paper = paper_of(stage, &cutout);
            gfx_picture_core(stage->gfx, paper.picture, paper.origin, paper.right, paper.down, paper.color);
        }
    }
    gfx_flush(stage->gfx);
}

void cutouts_reflect(Stage *stage) {
    for (guint i = 0; stage->lists->mirrors->len && i < stage->lists->cutouts->len; i++) {
        Cutout cutout = g_array_index(stage->lists->cutouts, Cutout, i);
        if (cutout.look && cutout.stance == STANCE_STANDING) {
            cutout.slide = 0;
            Paper paper = paper_of(stage, &cutout);
            Vertex corners[4];
            picture_corners(stage->gfx, paper.picture, paper.origin, paper.right, paper.down, paper.color, corners);
            reflect(stage, corners);
        }
    }
    gfx_flush(stage->gfx);
}

void cutouts_draw_flat(Stage *stage) {
    for (guint i = 0; i < stage->lists->cutouts->len; i++) {
        const Cutout *cutout = &g_array_index(stage->lists->cutouts, Cutout, i);
        if (cutout->stance == STANCE_FLAT) {
            cutout_draw(stage, cutout);
        }
    }
    gfx_flush(stage->gfx);
}

void cutouts_draw(Stage *stage, const Lens *lens) {
    gfx_pass(stage->gfx, PASS_HIDDEN, lens);
    for (guint i = 0; i < stage->lists->cutouts->len; i++) {
        Cutout silhouette = g_array_index(stage->lists->cutouts, Cutout, i);
        if (silhouette.shows_through) {
            silhouette.color = color_fade(COLOR_INK, SILHOUETTE_OPACITY);
            cutout_draw(stage, &silhouette);
        }
    }
    gfx_pass(stage->gfx, PASS_BLEND, lens);
    bool over = false;
    for (guint i = 0; i < stage->lists->cutouts->len; i++) {
        const Cutout *cutout = &g_array_index(stage->lists->cutouts, Cutout, i);
        if (cutout->over && !over) {
            gfx_pass(stage->gfx, PASS_OVER, lens);
            over = true;
        }
        if (cutout->stance != STANCE_FLAT) {
            cutout_draw(stage, cutout);
        }
    }
    gfx_flush(stage->gfx);
}
