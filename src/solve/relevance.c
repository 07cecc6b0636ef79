#include "solve/relevance.h"

#include "sim/bodies.h"
#include "sim/objects/pickups.h"
#include "sim/objects/respawn.h"
#include "sim/objects/trigger.h"
#include "sim/script/steps.h"

static bool is_target(const Rules *rules, TargetKind kind, int32_t index) {
    return rules->target.kind == kind && rules->target.index == index;
}

bool item_matters(const Rules *rules, int32_t item) {
    return game_item(rules->game, item)->read || is_target(rules, TARGET_ITEM, item);
}

static bool is_asked_about(const Rules *rules, int32_t variable) {
    return variable != NONE && (GAME_ARRAY(rules->game, Variable, rules->game->variables)[variable].read ||
                                is_target(rules, TARGET_FLAG, variable));
}

static bool sale_matters(const Rules *rules, const Shop *shop) {
    for (uint32_t i = 0; i < shop->stock.count; i++) {
        const Stock *stock = &GAME_ARRAY(rules->game, Stock, shop->stock)[i];
        if (item_matters(rules, stock->item) || is_asked_about(rules, stock->counter)) {
            return true;
        }
    }
    return false;
}

/* Whether berries can buy something that matters. No expression mentions prices, and a game's own types may charge for
 * anything. */
static bool prices_matter(const Rules *rules) {
    const Game *game = rules->game;
    bool matter = game_extensions(game) != NULL;
    for (int32_t i = 0; i < (int32_t)game->steps.count && !matter; i++) {
        const Step *step = game_step(game, i);
        const StepType *type = step_type(game, step->type);
        matter = (type == &SHOP_STEP && sale_matters(rules, GAME_AT(game, Shop, step->args))) ||
                 (type == &INN_STEP && GAME_AT(game, Inn, step->args)->price > 0);
    }
    return matter;
}

bool variable_matters(const Rules *rules, int32_t variable) {
    return is_asked_about(rules, variable) || (variable == VARIABLE_BERRIES && prices_matter(rules));
}

bool object_is_irrelevant(const Rules *rules, bool berries, int32_t room, int32_t object) {
    const Game *game = rules->game;
    const ObjectDef *def = room_object(game, game_room(game, room), object);
    const ObjectType *type = def_type(game, def);
    if (def->mentioned || def->on_active != NONE || (room == rules->home && is_target(rules, TARGET_OBJECT, object))) {
        return false;
    }
    if (type == &ITEM) {
        /* It may be sold for berries. */
        return !berries && !item_matters(rules, GAME_AT(game, Pickup, def->props)->item);
    }
    return (type == &BERRY && !berries) || (type == &TRIGGER && !GAME_AT(game, Trigger, def->props)->once);
}

int32_t following_zone(const Game *game, const World *world, Vec3 pos) {
    Box member = box_at(pos, member_form(game).size);
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        if (def_type(game, def) == &RESPAWN && !GAME_AT(game, Respawn, def->props)->has_point &&
            object_read(world, def)->present && box_overlaps(object_box(world, def), member)) {
            return i;
        }
    }
    return NONE;
}
