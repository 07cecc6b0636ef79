#include "solve/relevance.h"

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

static bool sale_matters(const Rules *rules, Sale sale) {
    for (uint32_t i = 0; i < sale.stock.count; i++) {
        const Stock *stock = &GAME_ARRAY(rules->game, Stock, sale.stock)[i];
        if (item_matters(rules, stock->item) || is_asked_about(rules, stock->counter)) {
            return true;
        }
    }
    return sale.service;
}

/* Whether berries can buy something that matters. No expression mentions prices, and a game's own types may charge for
 * anything. */
static bool prices_matter(const Rules *rules) {
    const Game *game = rules->game;
    bool matter = game_extensions(game) != NULL;
    for (int32_t i = 0; i < (int32_t)game->steps.count && !matter; i++) {
        matter = sale_matters(rules, probe_sale(game, game_step(game, i)));
    }
    return matter;
}

bool variable_matters(const Rules *rules, int32_t variable) {
    return is_asked_about(rules, variable) || (variable == VARIABLE_BERRIES && prices_matter(rules));
}

bool object_is_irrelevant(const Rules *rules, bool berries, int32_t room, int32_t object) {
    const Game *game = rules->game;
    const ObjectDef *def = room_object(game, game_room(game, room), object);

    if (def->mentioned || def->on_active != NONE || (room == rules->home && is_target(rules, TARGET_OBJECT, object))) {
        return false;
    }
    switch (probe_purpose(game, def)) {
    case PURPOSE_ITEM:
        /* It may be sold for berries. */
        return !berries && !item_matters(rules, probe_item_of(game, def));
    case PURPOSE_BERRIES:
        return !berries;
    case PURPOSE_REPEATER:
        return true;
    default:
        return false;
    }
}
