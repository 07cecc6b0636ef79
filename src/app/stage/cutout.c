/* Flat pictures in the room, drawn from far to near, and their shadows. */
#include "app/stage/parts.h"

/* A cut-out is slid this far towards the eye without changing its image, so that the floor under it and the wall
 * beside it do not clip its outline. */
#define CLEARANCE 0.45F
#define SILHOUETTE_OPACITY 0.5F
#define STRETCH_MAX 1.3F /* upright pictures are made taller, to undo the foreshortening of the camera's pitch */

enum { PIXELS_PER_UNIT = 100, LOOK_PIXELS_MAX = 1000, PICTURE_PIXELS = 96 };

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

static const Picture *look_picture(const Stage *stage, const char *look, const char *clip, uint32_t ticks) {
    int pixels = MIN((int)(art_look(stage->gfx, look)->height * PIXELS_PER_UNIT), LOOK_PIXELS_MAX);
    return art_frame(stage->gfx, look, clip ? clip_in(stage, look, clip) : "idle", ticks, pixels * stage->gfx->detail);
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

void cutout_add(Stage *stage, Cutout cutout) {
    float height = cutout.scale * (cutout.look ? art_look(stage->gfx, cutout.look)->height : 1);
    if (height > 0 && camera_sees(&stage->camera, cutout.at, 2 * height)) {
        cutout.depth = vdot(vsub(cutout.at, stage->camera.eye), vflat(stage->camera.forward));
        g_array_append_val(stage->cutouts, cutout);
    }
}

static void cutout_draw(Stage *stage, const Cutout *cutout) {
    const Camera *camera = &stage->camera;
    const Look *look = cutout->look ? art_look(stage->gfx, cutout->look) : NULL;
    const Picture *picture = look ? look_picture(stage, cutout->look, cutout->clip, cutout->ticks)
                                  : art_picture(stage->gfx, cutout->picture, PICTURE_PIXELS * stage->gfx->detail);
    Vec3 across = camera->right;
    Vec3 up = look ? vec3(0, stretch(stage), 0) : camera->up;
    if (!vzero(cutout->along)) {
        across = cutout->along;
        up = vunit(vcross(camera->forward, across), up);
    }
    float turn = radians(cutout->turn);
    float lean = radians(cutout->lean);
    Vec3 right =
        vmad(vscale(vmad(vscale(across, cosf(lean)), up, -sinf(lean)), cosf(turn)), vright(across), sinf(turn));
    up = vmad(vscale(up, cosf(lean)), across, sinf(lean));

    float nearer = maxf(1 - CLEARANCE / maxf(vdistance(cutout->at, camera->eye), CLEARANCE), 0.5F);
    float height = cutout->scale * (look ? look->height : 1) * nearer;
    right = vscale(right, height * picture->size.x / picture->size.y * (1 + cutout->squash));
    up = vscale(up, height * (1 - cutout->squash));
    Point pivot = look ? (Point){look->pivot[0], look->pivot[1]} : (Point){0.5F, 0.5F};
    Vec3 origin = vmad(vmad(vlerp(camera->eye, cutout->at, nearer), right, -pivot.x), up, 1 - pivot.y);

    /* Paper darkens as it turns its edge to the eye. */
    const Theme *theme = stage->terrain.theme;
    Color color = cutout->color ? cutout->color : look ? color_opaque(theme->light) : COLOR_WHITE;
    color = color_mix(color, color_multiply(color, color_opaque(theme->shade)), 0.7F * (1 - fabsf(cosf(turn))));
    gfx_picture(stage->gfx, picture, origin, right, vscale(up, -1), color);
}

static int farther_first(const void *first, const void *second) {
    const Cutout *a = first;
    const Cutout *b = second;
    return a->over != b->over ? a->over - b->over : (a->depth < b->depth) - (a->depth > b->depth);
}

void cutouts_draw(Stage *stage, const Lens *lens) {
    g_array_sort(stage->cutouts, farther_first);
    gfx_pass(stage->gfx, PASS_HIDDEN, lens);
    for (guint i = 0; i < stage->cutouts->len; i++) {
        Cutout silhouette = g_array_index(stage->cutouts, Cutout, i);
        if (silhouette.shows_through) {
            silhouette.color = color_fade(COLOR_INK, SILHOUETTE_OPACITY);
            cutout_draw(stage, &silhouette);
        }
    }
    gfx_pass(stage->gfx, PASS_BLEND, lens);
    bool over = false;
    for (guint i = 0; i < stage->cutouts->len; i++) {
        const Cutout *cutout = &g_array_index(stage->cutouts, Cutout, i);
        if (cutout->over && !over) {
            gfx_pass(stage->gfx, PASS_OVER, lens);
            over = true;
        }
        cutout_draw(stage, cutout);
    }
    gfx_flush(stage->gfx);
}

void shadow_add(Stage *stage, Vec3 at, float radius, float reach) {
    Decal shadow = {
        .region = {vsub(at, vec3(radius, reach + radius, radius)), vadd(at, vec3(radius, radius, radius))},
        .texture = art_texture(stage->gfx, "shadow"),
        .place = {0, 0, 1, 1},
        .color = color_fade(COLOR_INK, 0.33F),
    };
    g_array_append_val(stage->shadows, shadow);
}

void shadows_lay(Stage *stage) {
    for (guint i = 0; i < stage->shadows->len; i++) {
        Decal *shadow = &g_array_index(stage->shadows, Decal, i);
        ground_catch(stage->terrain.ground, shadow);
        for (guint top = 0; top < stage->tops->len; top++) {
            facet_catch(&g_array_index(stage->tops, Facet, top), shadow);
        }
        ground_lay(stage->terrain.ground, shadow, stage->shade);
        for (guint top = 0; top < stage->tops->len; top++) {
            facet_lay(&g_array_index(stage->tops, Facet, top), shadow, stage->shade);
        }
    }
}
