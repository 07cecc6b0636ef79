/* Rocks and cubes of ice that are pushed. */
#include "sim/objects/push_rock.h"
#include "stage/actor.h"
#include "stage/block.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/objects/style.h"
#include "stage/stock.h"

#define TUMBLE_STEP 14.0F /* degrees a tick */

static void tick_rock(Stage *stage, const World *world, int32_t index, Actor *actor) {
    const ObjectDef *def = object_def(stage->game, world, index);
    const PushRockState *state = object_read_state(world, def);
    Eased *roll = &actor->roll;
    if (GAME_AT(stage->game, PushRock, def->props)->tumble && state->flight > 0) {
        actor->toward = vunit(state->direction, actor->toward);
        ease_to(roll, roll->now + TUMBLE_STEP, TUMBLE_STEP);
    } else {
        roll->now = remainderf(roll->now, 360);
        ease_to(roll, 0, 3 * TUMBLE_STEP);
    }
}

void draw_rock_arrow(Stage *stage, const Shown *shown) {
    const ObjectDef *def = shown->def;
    Vec3 way;
    if (world_mode(stage->world) == MODE_FIELD && push_rock_arrow(stage->game, stage->world, def, &way)) {
        Vec3 at = vmad(vraise(shown->at, def->size.y + 0.5F), way, 0.15F * stage_wave(stage, 40, 0));
        cutout_add(
            stage,
            (Cutout){.picture = "ui/arrow", .at = at, .scale = 1.2F, .along = way, .color = 0x8FE04FFFU, .over = true});
    }
}

static void draw_rock(Stage *stage, const Shown *shown) {
    const ObjectDef *def = shown->def;
    const char *face =
        push_rock_is_cube(GAME_AT(stage->game, PushRock, def->props)) ? STOCK[STOCK_FACE_ICE] : STOCK[STOCK_FACE_ROCK];
    Vec3 at = shown->at;
    if (push_rock_shaking(stage->game, stage->world, def)) {
        at = vmad(at, stage->camera.right, 0.1F * stage_wave(stage, 5, 0));
    }
    float squash = eased(stage, shown->actor->squash) / 2;
    Vec3 size = vec3(def->size.x * (1 + squash), def->size.y * (1 - squash), def->size.z * (1 + squash));
    if (def->look) {
        Cutout cutout = actor_cutout(stage, shown->actor, shown->art, at);
        cutout.lean = eased(stage, shown->actor->roll) * vdot(shown->actor->toward, stage->camera.right);
        cutout_add(stage, cutout);
        box_shade(stage, shown->box, stage->lists->shade);
    } else {
        block_add(stage, (Block){.box = box_at(at, size),
                                 .top = face,
                                 .side = face,
                                 .roll = vzero(shown->actor->toward) ? 0 : eased(stage, shown->actor->roll),
                                 .toward = shown->actor->toward});
    }
    draw_rock_arrow(stage, shown);
}

const Style ROCK_STYLES[] = {
    {.type = &PUSH_ROCK, .draw = draw_rock, .tick = tick_rock, .takes_look = true},
    {0},
};
