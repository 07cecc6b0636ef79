/* How each type of object is drawn: a row in STYLES, and a function where no existing one fits. */
#include "app/stage/parts.h"

#include "sim/objects/push_rock.h"

#define ACTIVE_STEP 0.07F
#define TUMBLE_STEP 14.0F    /* degrees a tick */
#define NOTICE_DISTANCE 4.0F /* a character turns to a leader who is nearer */
#define GATE_FRAME 0.3F
#define FILM_REACH 1.0F /* from the base of its volume, up and down */
#define SHADOW_REACH 20.0F

/* One object, at the moment being drawn. */
typedef struct Shown {
    const ObjectDef *def;
    const Actor *actor;
    const char *art;
    Vec3 at;
    Box box;
    float active;
} Shown;

typedef struct Style {
    const char *type;
    const char *art; /* a look or a texture, as `draw` needs */
    void (*draw)(Stage *stage, const Shown *shown);
    void (*tick)(Stage *stage, const World *world, int32_t index, Actor *actor);
} Style;

static void draw_cutout(Stage *stage, const Shown *shown) {
    cutout_add(stage, actor_cutout(stage, shown->actor, shown->art, shown->at));
    shadow_add(stage, shown->at, minf(look_extent(stage, shown->art).x * 0.45F, 0.8F), SHADOW_REACH);
}

static void tick_prop(Stage *stage, const World *world, int32_t index, Actor *actor) {
    actor_play(actor, object_read(world, object_def(stage->game, world, index))->active ? "active" : "idle");
}

/* It faces the way that it walks, or else a leader who is near. */
static void tick_character(Stage *stage, const World *world, int32_t index, Actor *actor) {
    Vec3 pos = object_read(world, object_def(stage->game, world, index))->body.pos;
    Vec3 step = vflat(vsub(pos, actor->pos));
    bool walking = actor->clip && !vzero(step);
    Vec3 facing = walking ? step : vsub(world->player.body.pos, pos);
    float side = vdot(vunit(facing, facing), vright(yaw_direction(world->view.yaw)));
    bool turns = (walking || !actor->clip || vlength(facing) < NOTICE_DISTANCE) && fabsf(side) > 0.1F;
    actor_turn(actor, turns ? side < 0 : actor->turn.now > actor->turn.before || actor->turn.now == 180);
    actor_play(actor, walking ? "walk" : actor_speaks(world, index) ? "talk" : "idle");
}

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

static void draw_rock(Stage *stage, const Shown *shown) {
    const ObjectDef *def = shown->def;
    const char *face = GAME_AT(stage->game, PushRock, def->props)->mode == ROCK_PLAIN ? "face_rock" : "face_ice";
    Vec3 at = shown->at;
    if (push_rock_shaking(stage->game, stage->world, def)) {
        at = vmad(at, stage->camera.right, 0.06F * stage_wave(stage, 5, 0));
    }
    float squash = eased(stage, shown->actor->squash) / 2;
    Vec3 size = vec3(def->size.x * (1 + squash), def->size.y * (1 - squash), def->size.z * (1 + squash));
    if (def->look) {
        Cutout cutout = actor_cutout(stage, shown->actor, shown->art, at);
        cutout.lean = eased(stage, shown->actor->roll) * vdot(shown->actor->toward, stage->camera.right);
        cutout_add(stage, cutout);
        box_shade(stage, shown->box, stage->shade);
    } else {
        block_add(stage, (Block){.box = box_at(at, size),
                                 .top = face,
                                 .side = face,
                                 .roll = vzero(shown->actor->toward) ? 0 : eased(stage, shown->actor->roll),
                                 .toward = shown->actor->toward});
    }
    Vec3 way;
    if (world_mode(stage->world) == MODE_FIELD && push_rock_arrow(stage->game, stage->world, def, &way)) {
        at = vmad(vraise(shown->at, def->size.y + 0.5F), way, 0.15F * stage_wave(stage, 40, 0));
        cutout_add(
            stage,
            (Cutout){.picture = "ui/arrow", .at = at, .scale = 1.2F, .along = way, .color = 0x8FE04FFFU, .over = true});
    }
}

/* A button that sinks, in a glow that shows around whatever presses it. */
static void draw_plate(Stage *stage, const Shown *shown) {
    Vec3 size = shown->def->size;
    Decal glow = {.region = box_grow(shown->box, 0.3F),
                  .texture = art_texture(stage->gfx, "shade"),
                  .color = color_fade(0xFFE040FFU, shown->active * (0.85F + 0.15F * stage_wave(stage, 90, 0)))};
    ground_lay_soft(stage->terrain.ground, glow, 0.6F, stage->shade);
    block_add(stage, (Block){.box = box_at(shown->at, vec3(size.x, lerp(0.18F, 0.07F, shown->active), size.z)),
                             .top = shown->art,
                             .side = "path",
                             .color = color_mix(COLOR_WHITE, 0xC8FFB0FFU, shown->active)});
}

/* Bars under a beam, between two posts. It sinks until the beam is a sill. */
static void draw_gate(Stage *stage, const Shown *shown) {
    int thin = shown->def->size.x < shown->def->size.z ? 0 : 2;
    int wide = 2 - thin;
    float open = shown->active * shown->active * (3 - 2 * shown->active);
    Block wood = {.box = shown->box, .top = "wood", .side = "wood", .tile = TILE_UNITS};
    wood.box.max.y = lerp(wood.box.max.y, wood.box.min.y + 0.04F, open);
    wood.box.min.y = maxf(wood.box.max.y - GATE_FRAME, wood.box.min.y);
    block_add(stage, wood);
    Box below = shown->box;
    below.max.y = wood.box.min.y;
    if (below.max.y <= below.min.y) {
        return;
    }
    for (int end = 0; end < 2; end++) {
        wood.box = below;
        wood.box.min.axis[wide] = end ? below.max.axis[wide] - GATE_FRAME : below.min.axis[wide];
        wood.box.max.axis[wide] = wood.box.min.axis[wide] + GATE_FRAME;
        block_add(stage, wood);
    }
    below.min.axis[thin] = below.max.axis[thin] = shown->at.axis[thin];
    block_add(stage, (Block){.box = below, .top = shown->art, .side = shown->art, .tile = 2.7F, .pierced = true});
}

/* A sheet over the ground at the base of the volume, with a pale edge. */
static void draw_film(Stage *stage, const Shown *shown) {
    Box box = shown->box;
    box.max.y = minf(box.max.y, box.min.y + FILM_REACH);
    box.min.y -= FILM_REACH;
    Vec3 size = vsub(box.max, box.min);
    Color light = color_opaque(stage->terrain.theme->light);
    Decal edge = {.region = box, .texture = art_texture(stage->gfx, "shadow"), .color = color_fade(light, 0.9F)};
    ground_lay_soft(stage->terrain.ground, edge, 0.22F, stage->films);
    Rect place = {box.min.x / TILE_UNITS, -box.min.z / TILE_UNITS, size.x / TILE_UNITS, -size.z / TILE_UNITS};
    ground_lay(stage->terrain.ground, &(Decal){box, art_texture(stage->gfx, shown->art), place, light}, stage->films);
}

/* A type with no row is not drawn, unless the object names a look. */
static const Style STYLES[] = {
    {"push_rock", NULL, draw_rock, tick_rock},   {"plate", "face_plate", draw_plate, tick_prop},
    {"gate", "face_gate", draw_gate, tick_prop}, {"npc", "npc", draw_cutout, tick_character},
    {"goal", "goal", draw_cutout, tick_prop},    {"ice_zone", "ice", draw_film, tick_prop},
};

/* An object's own look replaces its type's drawing, except that a rock keeps its arrow. */
static Style style_of(const Game *game, const ObjectDef *def) {
    Style style = {.tick = tick_prop};
    for (size_t i = 0; i < COUNT(STYLES); i++) {
        if (strcmp(STYLES[i].type, object_type(game, def->type)->name) == 0) {
            style = STYLES[i];
            break;
        }
    }
    if (def->look) {
        style.art = game_text(game, def->look);
        style.draw = style.draw == draw_rock ? draw_rock : draw_cutout;
    }
    return style;
}

void objects_tick(Stage *stage, const World *world) {
    for (int32_t i = 0; i < (int32_t)world_room(stage->game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(stage->game, world, i);
        const Object *object = object_read(world, def);
        Actor *actor = &stage->objects[i];
        style_of(stage->game, def).tick(stage, world, i, actor);
        ease_to(&actor->active, object->active != 0, ACTIVE_STEP);
        actor_move(actor, &object->body);
    }
}

static Vec3 position_of(const Stage *stage, const ObjectDef *def) {
    return stage_position(stage, object_read(stage->previous, def)->body.pos, object_read(stage->world, def)->body.pos);
}

void objects_draw(Stage *stage) {
    const Game *game = stage->game;
    for (int32_t i = 0; i < (int32_t)world_room(game, stage->world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, stage->world, i);
        Style style = style_of(game, def);
        if (!style.draw || !object_read(stage->world, def)->present) {
            continue;
        }
        Vec3 at = position_of(stage, def);
        float look = def->look ? art_look(stage->gfx, style.art)->height : 0;
        if (camera_sees(&stage->camera, at, vlength(def->size) + 2 * look + 4)) {
            const Actor *actor = &stage->objects[i];
            style.draw(stage, &(Shown){def, actor, style.art, at, box_at(at, def->size), eased(stage, actor->active)});
        }
    }
}

Vec3 object_top(const Stage *stage, int32_t object) {
    const ObjectDef *def = object_def(stage->game, stage->world, object);
    Style style = style_of(stage->game, def);
    return vraise(position_of(stage, def), style.draw == draw_cutout ? look_extent(stage, style.art).y : def->size.y);
}
