/* Petals, snow and fireflies. They fill a box about the camera's focus, and one that leaves it comes in opposite. */
#include "stage/motes.h"

#include "base/random.h"
#include "media/theme.h"
#include "stage/cutout.h"
#include "stage/terrain/terrain.h"

static const Vec3 SPACE = {{30, 14, 18}};

static void mote_add(Stage *stage, const Motes *motes, const char *picture, uint32_t *random) {
    double seconds = ((double)stage->ticks + stage->blend) * TICK_SECONDS;
    float pace = random_float(random, 0.6F, 1.3F);
    float phase = random_float(random, 0, 1);
    Vec3 at = stage->camera.shot.focus;
    float inside = 1;
    for (int axis = 0; axis < 3; axis++) {
        float side = SPACE.axis[axis];
        double place = random_float(random, 0, side) + seconds * pace * motes->drift.axis[axis];
        place += motes->wander * stage_wave(stage, (uint32_t)random_int(random, 200, 420), phase * (float)(axis + 1));
        float offset = (float)remainder(place - at.axis[axis], side);
        at.axis[axis] += offset;
        inside = minf(inside, (side / 2 - fabsf(offset)) / 1.5F);
    }
    float glow = motes->twinkle ? clampf(0.5F + stage_wave(stage, 190, phase), 0, 1) : 1;
    cutout_add(stage, (Cutout){.picture = picture,
                               .at = at,
                               .scale = motes->size * pace * inside * glow,
                               .lean = (float)fmod(seconds * motes->spin * pace, 360) + phase * motes->spin,
                               .color = color_opaque(motes->color)});
}

void motes_draw(Stage *stage) {
    const Theme *theme = stage->terrain->theme;
    uint32_t random = 1;
    for (uint32_t kind = 0; kind < theme->motes.count; kind++) {
        const Motes *motes = &THEME_AT(theme, Motes, theme->motes.offset)[kind];
        g_autofree char *name = g_strconcat("ui/", THEME_AT(theme, char, motes->picture), NULL);
        const char *picture = g_intern_string(name); /* a cut-out does not own it */
        for (int32_t i = 0; i < motes->count; i++) {
            mote_add(stage, motes, picture, &random);
        }
    }
}
