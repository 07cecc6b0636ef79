#include "stage/objects/objects.h"

#include "gfx/art.h"
#include "sim/objects/appearance.h"
#include "sim/script/show.h"
#include "stage/actor.h"
#include "stage/cutout.h"
#include "stage/objects/style.h"

#define ACTIVE_STEP 0.07F

#define LIST_STYLE_FAMILY(family) family,
static const Style *const FAMILIES[] = {STYLE_FAMILIES(LIST_STYLE_FAMILY)};

const Style *style_of_type(const ObjectType *type) {
    for (size_t i = 0; i < COUNT(FAMILIES); i++) {
        for (const Style *style = FAMILIES[i]; style->type; style++) {
            if (style->type == type) {
                return style;
            }
        }
    }
    return NULL;
}

StagedObjects *objects_new(const Game *game) {
    StagedObjects *objects = g_new0(StagedObjects, 1);
    objects->actors = g_new0(Actor, game->most_objects + 1);
    return objects;
}

void objects_free(StagedObjects *objects) {
    g_free(objects->actors);
    g_free(objects->styles);
    g_free(objects);
}

void objects_reset(Stage *stage, const World *world) {
    const Game *game = stage->game;
    uint32_t count = world_room(game, world)->objects.count;
    stage->objects->styles = g_renew(Style, stage->objects->styles, count);
    for (uint32_t i = 0; i < count; i++) {
        const ObjectDef *def = object_def(game, world, (int32_t)i);
        const ObjectType *type = def_type(game, def);
        const Style *own = style_of_type(type);
        Style style = own ? *own : (Style){0};
        if (type->texture) {
            style = (Style){.art = type->texture, .draw = type->liquid ? draw_water : draw_textured};
        }
        style.tick = style.tick ? style.tick : tick_prop;
        if (def->look) {
            style.art = game_text(game, def->look);
            style.draw = style.takes_look ? style.draw : draw_cutout;
        }
        if (def->owner != NONE && def->owner != (int32_t)i && stage->objects->styles[def->owner].draw_part) {
            style.draw = stage->objects->styles[def->owner].draw_part;
        }
        stage->objects->styles[i] = style;
        stage->objects->actors[i] = (Actor){0};
    }
}

void objects_tick(Stage *stage, const World *world) {
    for (int32_t i = 0; i < (int32_t)world_room(stage->game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(stage->game, world, i);
        const Object *object = object_read(world, def);
        Actor *actor = &stage->objects->actors[i];
        Actor before = *actor;
        stage->objects->styles[i].tick(stage, world, i, actor);
        tick_appearance(stage, world, i, before, actor);
        ease_to(&actor->active, object->active != 0, ACTIVE_STEP);
        actor_move(actor, &object->body);
    }
}

static Vec3 position_of(const Stage *stage, const ObjectDef *def) {
    const Object *before = object_read(stage->previous, def);
    Vec3 pos = object_read(stage->world, def)->body.pos;
    return before->present ? stage_position(stage, before->body.pos, pos) : pos;
}

/* With any look that a script has given it. */
static Style style_now(const Stage *stage, int32_t object) {
    const Appearance *appearance = appearance_read(stage->world, object_def(stage->game, stage->world, object));
    Style style = stage->objects->styles[object];
    if (appearance->look) {
        style.art = game_text(stage->game, appearance->look);
        style.draw = style.takes_look ? style.draw : draw_cutout;
    }
    style.draw = appearance->hidden ? NULL : style.draw;
    return style;
}

void objects_draw(Stage *stage) {
    const Game *game = stage->game;
    for (int32_t i = 0; i < (int32_t)world_room(game, stage->world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, stage->world, i);
        Style style = style_now(stage, i);
        if (!style.draw || !object_read(stage->world, def)->present) {
            continue;
        }
        Vec3 at = vraise(position_of(stage, def), actor_hop(game, stage->world, i, stage->blend));
        const Appearance *appearance = appearance_read(stage->world, def);
        float look = def->look || appearance->look ? art_look(stage->gfx, style.art)->height * appearance->scale : 0;
        if (camera_sees(&stage->camera, at, vlength(def->size) + 2 * look + 4)) {
            const Actor *actor = &stage->objects->actors[i];
            style.draw(stage, &(Shown){def, actor, style.art, at, box_at(at, def->size), eased(stage, actor->active)});
        }
    }
}

Vec3 object_top(const Stage *stage, int32_t object) {
    const ObjectDef *def = object_def(stage->game, stage->world, object);
    Style style = style_now(stage, object);
    float scale = appearance_read(stage->world, def)->scale;
    return vraise(position_of(stage, def), style.draw == draw_cutout || style.type == &NPC
                                               ? look_extent(stage, style.art).y * scale
                                               : def->size.y);
}
