#include "compile/layout.h"

#include "sim/abilities/use.h"
#include "sim/objects/appearance.h"
#include "sim/objects/ropes.h"
#include "sim/script/journal.h"
#include "sim/script/staging.h"
#include "sim/script/steps.h"

#include <glib.h>

enum { MOVER_SIZE = 8 };

/* Places one room's objects of one kind from `offset` on, and returns where they end. */
static uint32_t place_objects(Game *game, const Room *room, bool persistent, uint32_t offset) {
    ObjectDef *defs = (ObjectDef *)GAME_ARRAY(game, ObjectDef, room->objects);
    for (uint32_t i = 0; i < room->objects.count; i++) {
        if (defs[i].persistent == persistent) {
            defs[i].state = offset;
            const ObjectType *type = def_type(game, &defs[i]);
            bool shown = object_is_scripted(game, &defs[i]) || type->talk_radius || type->traits & TRAIT_ROAMS;
            defs[i].appearance =
                shown && game->scripts.files.count ? offset + (uint32_t)sizeof(Object) + type->state.size : 0;
            offset += object_size(game, &defs[i]);
        }
    }
    return offset;
}

static uint32_t place_effects(Game *game, uint32_t offset) {
    for (int32_t i = 0; ability_type(game, i); i++) {
        game->layout.effects[i] = offset;
        offset += ability_type(game, i)->effect.state.size;
    }
    for (int32_t i = 0; ability_type(game, i); i++) {
        if (ability_kinds(ability_type(game, i)) & IS_OWN_ABILITY) {
            game->layout.use = offset;
            game->layout.use_state_size = MAX(game->layout.use_state_size, ability_type(game, i)->state.size);
        }
    }
    return offset + (game->layout.use ? (uint32_t)sizeof(OwnAbilities) + game->layout.use_state_size : 0);
}

static uint32_t place_worn_counts(Game *game, uint32_t offset) {
    Item *items = (Item *)GAME_ARRAY(game, Item, game->items);
    for (Item *item = items; item < items + game->items.count; item++) {
        if (item->traits.equip.copies > 1 && !item->traits.equip.party) {
            item->counts = offset;
            offset += game->members.count * (uint32_t)sizeof(int32_t);
        }
    }
    return offset;
}

static uint32_t place_gains(Game *game, uint32_t offset) {
    bool raises = game->level_options.count > 0;
    for (int32_t i = 0; i < (int32_t)game->steps.count && !raises; i++) {
        raises = step_type(game, game_step(game, i)->type) == &RAISE_STEP;
    }
    game->layout.gains = raises ? offset : 0;
    return raises ? gains_offset(game, (int32_t)game->members.count) : offset;
}

static bool needs_staging(const Game *game) {
    for (int32_t i = 0; i < (int32_t)game->steps.count; i++) {
        if (step_needs_staging(game, game_step(game, i))) {
            return true;
        }
    }
    return false;
}

void lay_out_world(Game *game) {
    const Room *rooms = game_room(game, 0);
    WorldLayout *layout = &game->layout;
    layout->variables = place_effects(game, sizeof(World));
    layout->items = layout->variables + game->variables.count * (uint32_t)sizeof(int32_t);
    layout->wearers = layout->items + game->items.count * (uint32_t)sizeof(int32_t);
    layout->retry =
        place_gains(game, place_worn_counts(game, layout->wearers + game->items.count * (uint32_t)sizeof(uint32_t)));
    layout->retry_party = layout->retry + (game->enemies.count ? layout->retry - layout->variables : 0);
    layout->drops = layout->retry_party + (game->enemies.count ? (uint32_t)sizeof(RetryParty) : 0);
    layout->agenda = layout->drops + (game->enemies.count ? layout->wearers - layout->items : 0);
    layout->stores = layout->agenda + (game->enemies.count ? (uint32_t)sizeof(Agenda) : 0);
    layout->undo = layout->stores + (game->enemies.count ? FIGHTERS * layout->store_size : 0);
    layout->room = layout->undo + (game->enemies.count ? layout->retry - layout->variables : 0);
    uint32_t most_movers = 0;
    for (uint32_t i = 0; i < game->rooms.count; i++) {
        layout->room = place_objects(game, &rooms[i], true, layout->room);
        game->most_objects = MAX(game->most_objects, rooms[i].objects.count);
        most_movers = MAX(most_movers, rooms[i].movers);
    }

    uint32_t bitset = (game->most_objects + 31) / 32 * (uint32_t)sizeof(uint32_t);
    const Extensions *rows = game_script_rows(game);
    layout->journal = rows && (rows->counts[EXTENSION_STEP] || rows->counts[EXTENSION_MOVE]) ? layout->room : 0;
    layout->awake = layout->room + (layout->journal ? (uint32_t)sizeof(Journal) : 0);
    layout->ropes = game->scripts.draws_ropes ? layout->awake : 0;
    layout->awake += layout->ropes ? (uint32_t)sizeof(Ropes) : 0;
    layout->staging = needs_staging(game) ? layout->awake : 0;
    layout->awake += layout->staging ? (uint32_t)sizeof(Staging) : 0;
    if (rows) {
        layout->battle_theme = layout->awake;
        layout->awake += sizeof(Text);
    }
    layout->stirred = layout->awake + bitset;
    layout->touched = layout->stirred + bitset;
    layout->movers = layout->touched + bitset;
    /* The party is in one room at a time, so rooms share the rest. */
    for (uint32_t i = 0; i < game->rooms.count; i++) {
        uint32_t end = place_objects(game, &rooms[i], false, layout->movers + most_movers * MOVER_SIZE);
        layout->size = MAX(layout->size, end);
    }
}
