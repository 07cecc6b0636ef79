#include "stage/objects/minds.h"

#include "sim/objects/enemy.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/stock.h"
#include "stage/terrain/terrain.h"

#define CONE_CALM 0xFFE45CFFU
#define CONE_ALERT 0xFF5A40FFU
#define RAY_DEGREES 2.0F
#define RIM 0.12F /* the width of the cone's bright edge */

static void lay(Stage *stage, const Vec3 points[4], Color near, Color far) {
    Scrap scrap = {.count = 4};
    for (int i = 0; i < 4; i++) {
        scrap.corners[i] = (Vertex){.pos = points[i], .color = i == 0 || i == 3 ? near : far};
    }
    ground_drape(stage->terrain->ground, &scrap, stage->lists->shade);
}

/* From `first` to `last` degrees off its heading, as far as it sees. */
static void draw_fan(Stage *stage, const Shown *shown, Vec3 heading, Point degrees, float reach, Color color) {
    int32_t index = (int32_t)(shown->def - object_def(stage->game, stage->world, 0));
    int rays = (int)ceilf((degrees.y - degrees.x) / RAY_DEGREES);
    Vec3 inner = shown->at;
    Vec3 outer = shown->at;
    for (int i = 0; i <= rays && rays > 0 && reach > 0; i++) {
        Vec3 turn = yaw_direction(degrees.x + (degrees.y - degrees.x) * (float)i / (float)rays);
        Vec3 way = vmad(vscale(heading, turn.z), vright(heading), turn.x);
        float length = creature_view(stage->game, stage->world, index, way, reach);
        Vec3 near = vmad(shown->at, way, maxf(length - RIM, 0));
        Vec3 far = vmad(shown->at, way, length);
        if (i > 0) {
            lay(stage, (Vec3[]){shown->at, inner, near, shown->at}, color_fade(color, 0.7F), color_fade(color, 0.45F));
            lay(stage, (Vec3[]){inner, outer, far, near}, color_fade(color, 0.9F), color_fade(color, 0.9F));
        }
        inner = near;
        outer = far;
    }
}

static void draw_cone(Stage *stage, const Shown *shown, const Mind *mind) {
    const Creature *creature = creature_of(stage->game, shown->def);
    bool alert = mind->aware;
    if (def_type(stage->game, shown->def) == &ENEMY) {
        const EnemyState *state = object_read_state(stage->world, shown->def);
        alert = state->mood == MOOD_ALERT || state->mood == MOOD_CHASING;
        if (state->dizzy > 0) {
            return;
        }
    }
    float half = creature->cone / 2;
    Color color = alert ? CONE_ALERT : CONE_CALM;
    draw_fan(stage, shown, mind->heading, (Point){-half, half}, maxf(mind->sight, creature->hearing), color);
    draw_fan(stage, shown, mind->heading, (Point){half, 360 - half}, creature->hearing, color);
}

void draw_alarm(Stage *stage, const Shown *shown) {
    Vec3 top = vraise(shown->at, look_extent(stage, shown->art).y + 0.6F);
    cutout_add(stage, (Cutout){.picture = "ui/bubble_alert", .at = top, .scale = 1.1F});
}

void draw_creature(Stage *stage, const Shown *shown) {
    const Mind *mind = mind_read(stage->game, stage->world, shown->def);
    if (mind && creature_of(stage->game, shown->def)->cone > 0) {
        draw_cone(stage, shown, mind);
    }
    if (mind && mind->alarm > 0) {
        draw_alarm(stage, shown);
    }
    if (mind && mind->buried) {
        cutout_add(stage, (Cutout){.look = STOCK[STOCK_MOUND], .ticks = stage->ticks, .at = shown->at, .scale = 1});
    } else {
        draw_cutout(stage, shown);
    }
}
