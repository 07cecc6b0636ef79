/* Ticks and draws each of the room's objects in its style. */
#include "stage/objects/style.h"

#define ACTIVE_STEP 0.07F

#define LIST_STYLE_FAMILY(family) family,
static const Style *const FAMILIES[] = {STYLE_FAMILIES(LIST_STYLE_FAMILY)};

static Style style_of_type(const char *type) {
    for (size_t i = 0; i < COUNT(FAMILIES); i++) {
        for (const Style *style = FAMILIES[i]; style->type; style++) {
            if (strcmp(style->type, type) == 0) {
                return *style;
            }
        }
    }
    return (Style){0};
}

void objects_reset(Stage *stage, const World *world) {
    const Game *game = stage->game;
    uint32_t count = world_room(game, world)->objects.count;
    stage->styles = g_renew(Style, stage->styles, count);
    for (uint32_t i = 0; i < count; i++) {
        const ObjectDef *def = object_def(game, world, (int32_t)i);
        Style style = style_of_type(object_type(game, def->type)->name);
        style.tick = style.tick ? style.tick : tick_prop;
        if (def->look) {
            style.art = game_text(game, def->look);
            style.draw = style.takes_look ? style.draw : draw_cutout;
        }
        if (def->owner != NONE && stage->styles[def->owner].draw_part) {
            style.draw = stage->styles[def->owner].draw_part;
        }
        stage->styles[i] = style;
        stage->objects[i] = (Actor){0};
    }
}

void objects_tick(Stage *stage, const World *world) {
    for (int32_t i = 0; i < (int32_t)world_room(stage->game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(stage->game, world, i);
        const Object *object = object_read(world, def);
        Actor *actor = &stage->objects[i];
        stage->styles[i].tick(stage, world, i, actor);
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
        Style style = stage->styles[i];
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
    Style style = stage->styles[object];
    return vraise(position_of(stage, def), style.draw == draw_cutout ? look_extent(stage, style.art).y : def->size.y);
}
