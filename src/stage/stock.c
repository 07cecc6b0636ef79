#include "stage/stock.h"

#include "sim/abilities/ability.h"
#include "sim/extensions.h"
#include "stage/objects/style.h"

#define STOCK_NAME(constant, name) name,
const char *const STOCK[STOCK_COUNT] = {STOCK_ART(STOCK_NAME)};

const char *room_theme(const Game *game, const Room *room) {
    const char *usual = room->ice ? "frost" : "meadow";
    return room->decor.theme ? game_text(game, room->decor.theme) : usual;
}

char *lip_of(const char *texture) {
    return g_strconcat(STOCK[STOCK_LIP], "_", texture, NULL);
}

char *icon_picture(const char *icon) {
    return g_strconcat("icons/", icon, NULL);
}

void stock_each(const Game *game, const Room *room, void (*visit)(const char *art, void *data), void *data) {
    for (size_t i = 0; i < STOCK_COUNT; i++) {
        visit(STOCK[i], data);
    }
    if (game->money.look) {
        visit(game_text(game, game->money.look), data);
    }
    for (int32_t i = 0; i < ability_count(game); i++) {
        if (ability_type(game, i)->look) {
            visit(ability_type(game, i)->look, data);
        }
    }
    for (int32_t i = 0; i < (int32_t)room->objects.count; i++) {
        const ObjectDef *def = room_object(game, room, i);
        const ObjectType *type = object_type(game, def->type);
        const Style *style = style_of_type(type);
        const char *art = style ? style->art : type->look;
        if (art && !def->look) {
            visit(art, data);
        }
        /* Its portrait, if it speaks. */
        if (!def->look) {
            visit(type->name, data);
        }
    }
}

void stock_each_of_battles(const Game *game, void (*visit)(const char *art, void *data), void *data) {
    for (int32_t i = 0; i < (int32_t)game->statuses.count; i++) {
        if (game_status(game, i)->icon) {
            g_autofree char *icon = icon_picture(game_text(game, game_status(game, i)->icon));
            visit(icon, data);
        }
        if (game_status(game, i)->look.cover) {
            visit(game_text(game, game_status(game, i)->look.cover), data);
        }
    }
}
