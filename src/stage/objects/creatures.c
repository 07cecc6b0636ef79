/* Enemies, the ice that they freeze in, and things to pick up. */
#include "gfx/art.h"
#include "gfx/mesh.h"
#include "sim/abilities/toss.h"
#include "sim/objects/enemy.h"
#include "sim/objects/pickups.h"
#include "stage/abilities.h"
#include "stage/actor.h"
#include "stage/block.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/objects/minds.h"
#include "stage/objects/objects.h"
#include "stage/objects/style.h"
#include "stage/shadows.h"
#include "stage/stock.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/ink.h"

#define ICE_OPACITY 0.85F
#define FROZEN_TINT 0xC0E4FFC8U
#define FROZEN_FILL 1.15F /* the width of a frozen enemy's picture, against its block's */

enum { STARS = 3, THAW_WARNING_TICKS = 90 };

static void tick_enemy(Stage *stage, const World *world, int32_t index, Actor *actor) {
    const EnemyState *state = object_read_state(world, object_def(stage->game, world, index));
    if (state->dizzy > 0) {
        actor_turn(actor, actor->turn.now > 90);
        actor_play(actor, "dizzy");
        return;
    }
    /* It faces the way that it walks, and otherwise the leader. */
    Vec3 pos = object_read(world, object_def(stage->game, world, index))->body.pos;
    Vec3 step = vflat(vsub(pos, actor->pos));
    bool walking = actor->clip && !vzero(step);
    const Mind *mind = mind_read(stage->game, world, object_def(stage->game, world, index));
    Vec3 facing = mind ? mind->heading : walking ? step : vsub(world->player.body.pos, pos);
    float side = vdot(vunit(facing, facing), vright(yaw_direction(world->view.yaw)));
    bool turns = (mind || walking || !actor->clip || state->mood != MOOD_CALM) && fabsf(side) > 0.1F;
    actor_turn(actor, turns ? side < 0 : actor->turn.now > actor->turn.before || actor->turn.now == 180);
    actor_play(actor, walking ? "walk" : "idle");
}

static void draw_enemy(Stage *stage, const Shown *shown) {
    const EnemyState *state = object_read_state(stage->world, shown->def);
    Vec3 top = vraise(shown->at, look_extent(stage, shown->art).y);
    draw_creature(stage, shown);
    for (int i = 0; i < STARS && state->dizzy > 0; i++) {
        float phase = (float)i / STARS;
        Vec3 orbit = vec3(stage_wave(stage, 50, phase), 0, stage_wave(stage, 50, phase + 0.25F));
        cutout_add(stage, (Cutout){.picture = "ui/star", .at = vmad(top, orbit, 0.6F), .scale = 0.45F});
    }
    if (state->mood == MOOD_ALERT) {
        draw_alarm(stage, shown);
    }
}

static void draw_clear_ice(Stage *stage, Box box) {
    Face faces[BOX_FACES];
    box_faces(box, faces);
    for (const Face *face = faces; face < faces + BOX_FACES; face++) {
        Vec3 normal = vunit(vcross(face->right, face->down), vec3(0, 1, 0));
        if (vdot(normal, vsub(stage->camera.eye, face->origin)) <= 0) {
            continue;
        }
        Vertex corners[4];
        for (int i = 0; i < 4; i++) {
            Point at = QUAD_CORNERS[i];
            corners[i] = (Vertex){vmad(vmad(face->origin, face->right, at.x), face->down, at.y), at.x, at.y,
                                  color_fade(lit(stage, COLOR_WHITE, normal), ICE_OPACITY)};
        }
        for (int i = 0; i < 4; i++) {
            Stroke stroke = {.from = corners[i].pos, .to = corners[(i + 1) % 4].pos, .color = COLOR_INK};
            g_array_append_val(stage->lists->strokes, stroke);
        }
        mesh_add(stage->lists->films, art_texture(stage->gfx, STOCK[STOCK_FACE_ICE]), corners, 4);
    }
    Facet top = facet_of_box(box);
    g_array_append_val(stage->lists->tops, top);
}

static void draw_frozen(Stage *stage, const Shown *shown) {
    const ObjectDef *def = shown->def;
    const EnemyState *state = object_read_state(stage->world, object_def(stage->game, stage->world, def->owner));
    const char *look = stage->objects->styles[def->owner].art;
    float shake = state->frozen < THAW_WARNING_TICKS ? 0.06F * stage_wave(stage, 5, 0) : 0;
    Vec3 at = vmad(shown->at, stage->camera.right, shake);
    Point extent = look_extent(stage, look);
    draw_clear_ice(stage, box_at(at, def->size));
    cutout_add(stage, (Cutout){.look = look,
                               .clip = "hurt",
                               .at = at,
                               .scale = FROZEN_FILL * def->size.x / maxf(maxf(extent.x, extent.y), def->size.x),
                               .color = FROZEN_TINT});
    draw_rock_arrow(stage, shown);
}

static void draw_pickup(Stage *stage, const Shown *shown) {
    if (object_read(stage->world, shown->def)->active) {
        return;
    }
    const Boomerang *now = boomerang_of(stage->game, stage->world);
    int32_t carrier = ((const PickupState *)object_read_state(stage->world, shown->def))->carrier;
    Vec3 at = vraise(shown->at, 0.2F + 0.08F * stage_wave(stage, 90, (shown->at.x + shown->at.z) / 7));
    if (carrier != 0) {
        if (!now || carrier != now->strike) {
            return; /* the next tick takes it, or puts it back */
        }
        at = vraise(effect_position(stage, &TOSS_ABILITY), -0.3F);
    }
    cutout_add(stage, (Cutout){.look = shown->art, .ticks = stage->ticks, .at = at, .scale = 1});
    shadow_add(stage, at, 0.4F, SHADOW_REACH);
}

static void draw_item(Stage *stage, const Shown *shown) {
    Text look = game_item(stage->game, GAME_AT(stage->game, Pickup, shown->def->props)->item)->look;
    Shown item = *shown;
    item.art = shown->def->look || !look ? shown->art : game_text(stage->game, look);
    draw_pickup(stage, &item);
}

static void draw_berry(Stage *stage, const Shown *shown) {
    Text look = stage->game->money.look;
    Shown money = *shown;
    money.art = shown->def->look || !look ? shown->art : game_text(stage->game, look);
    draw_pickup(stage, &money);
}

const Style CREATURE_STYLES[] = {
    {.type = &ENEMY,
     .art = "enemy",
     .draw = draw_enemy,
     .draw_part = draw_frozen,
     .tick = tick_enemy,
     .takes_look = true},
    {.type = &ITEM, .art = "item", .draw = draw_item, .takes_look = true},
    {.type = &BERRY, .art = "berry", .draw = draw_berry, .takes_look = true},
    {0},
};
