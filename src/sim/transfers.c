#include "sim/transfers.h"

#include "sim/menus/shop.h"
#include "sim/objects/pickups.h"
#include "sim/objects/types.h"
#include "sim/script/steps.h"

#include <string.h>

#define COUNT_STEP_TYPE(type) PLACE_OF_##type,
enum { STEP_TYPES(COUNT_STEP_TYPE) BUILT_IN_STEP_COUNT };

int64_t probe_experience_for(const Game *game, int64_t level) {
    int64_t gained = clampi(level - 1, 0, game->tuning.max_level);
    return gained * game->tuning.level_xp + gained * (gained - 1) / 2 * game->tuning.level_xp_step;
}

int64_t probe_counter(const Game *game, const World *world, int32_t counter) {
    if (counter >= counter_of_experience(game)) {
        return probe_experience_for(game, world->growth.levels + 1) + world->growth.xp;
    }
    int32_t item = counter - counter_of_item(game, 0);
    return item < 0 ? world_variable(game, world, counter) : world_item_count(game, world, item);
}

static Amount number(int32_t value) {
    return (Amount){.number = value};
}

static void transfer(TransferSink sink, TransferKind kind, int32_t counter, Amount amount) {
    if (counter != NONE && (amount_given(amount) || kind == TRANSFER_SET)) {
        sink.take(sink.context, (Transfer){kind, counter, amount, NONE, NONE, 1});
    }
}

static void shop_transfers(const Game *game, const Shop *shop, TransferSink sink) {
    for (uint32_t i = 0; i < shop->stock.count; i++) {
        const Stock *stock = &GAME_ARRAY(game, Stock, shop->stock)[i];
        Amount price = stock->has_price ? stock->price : number(game_item(game, stock->item)->traits.price);
        int32_t goods = counter_of_item(game, stock->item);
        if (amount_given(price)) {
            sink.take(sink.context, (Transfer){TRANSFER_PRICE, VARIABLE_BERRIES, price, goods, stock->counter, 1});
        }
        transfer(sink, TRANSFER_GIVE, goods, number(1));
        transfer(sink, TRANSFER_GIVE, stock->counter, number(1));
        transfer(sink, TRANSFER_LIMIT, stock->counter, stock->limit);
    }
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        int32_t paid = shop_offer(game, shop, item);
        if (paid) {
            sink.take(sink.context,
                      (Transfer){TRANSFER_PRICE, counter_of_item(game, item), number(1), VARIABLE_BERRIES, NONE, paid});
            transfer(sink, TRANSFER_GIVE, VARIABLE_BERRIES, number(paid));
        }
    }
}

static const void *argument(const Game *game, const Step *step, const char *key) {
    const Field *field = step_type(game, step->type)->args.fields;
    while (strcmp(field->name, key) != 0) {
        field++;
    }
    return GAME_AT(game, char, step->args + field->offset);
}

#define ARGUMENT(Type, key) (*(const Type *)argument(game, step, key))

/* Whether it only shows something, takes time, or picks among its lists. */
static bool is_idle(const StepType *type) {
    static const StepType *const IDLE[] = {&SAY_STEP,   &CHOOSE_STEP,    &IF_STEP,      &RUN_STEP,    &TOGETHER_STEP,
                                           &WAIT_STEP,  &TURN_STEP,      &HOP_STEP,     &CAMERA_STEP, &SOUND_STEP,
                                           &MUSIC_STEP, &PLAY_STEP,      &FADE_STEP,    &EMOTE_STEP,  &IRIS_STEP,
                                           &SHAKE_STEP, &PARTICLES_STEP, &PICTURE_STEP, &FLASH_STEP,  &THEME_STEP};
    for (size_t i = 0; i < COUNT(IDLE); i++) {
        if (type == IDLE[i]) {
            return true;
        }
    }
    return false;
}

StepRole probe_step_transfers(const Game *game, const Step *step, TransferSink sink) {
    const StepType *type = step_type(game, step->type);
    if (type == &GIVE_STEP || type == &TAKE_STEP) {
        transfer(sink, type == &GIVE_STEP ? TRANSFER_GIVE : TRANSFER_TAKE,
                 counter_of_item(game, ARGUMENT(int32_t, type->args.fields->name)), ARGUMENT(Amount, "count"));
    } else if (type == &BERRIES_STEP) {
        transfer(sink, TRANSFER_ADD, VARIABLE_BERRIES, ARGUMENT(Amount, "berries"));
    } else if (type == &SET_STEP) {
        Span all = ARGUMENT(Span, "set");
        for (uint32_t i = 0; i < all.count; i++) {
            Assignment one = GAME_ARRAY(game, Assignment, all)[i];
            transfer(sink, TRANSFER_SET, one.variable, (Amount){.expression = one.value});
        }
    } else if (type == &XP_STEP) {
        transfer(sink, TRANSFER_GIVE, counter_of_experience(game), (Amount){.expression = ARGUMENT(Span, "xp")});
    } else if (type == &COMMAND_STEP) {
        transfer(sink, TRANSFER_SET, ARGUMENT(int32_t, "score"), number(SCORE_MAX));
    } else if (type == &SHOP_STEP) {
        shop_transfers(game, GAME_AT(game, Shop, step->args), sink);
    } else if (type == &INN_STEP) {
        transfer(sink, TRANSFER_PRICE, VARIABLE_BERRIES, GAME_AT(game, Inn, step->args)->price);
        transfer(sink, TRANSFER_GIVE, counter_of_health(game), number(1));
    } else if (type == &REST_STEP || type == &RAISE_STEP) {
        transfer(sink, TRANSFER_GIVE, counter_of_health(game), number(1));
    } else if (step->type >= BUILT_IN_STEP_COUNT) {
        return STEP_ROLE_UNKNOWN;
    } else {
        return type == &RETURN_STEP ? STEP_ROLE_SKIPS : is_idle(type) ? STEP_ROLE_NONE : STEP_ROLE_ACTS;
    }
    return STEP_ROLE_NONE;
}

void probe_object_transfers(const Game *game, const ObjectDef *def, TransferSink sink) {
    const ObjectType *type = def_type(game, def);
    if (type == &ITEM || type == &BERRY) {
        const Pickup *pickup = GAME_AT(game, Pickup, def->props);
        transfer(sink, TRANSFER_GIVE, type == &ITEM ? counter_of_item(game, pickup->item) : VARIABLE_BERRIES,
                 number(pickup->count));
    }
}

void probe_game_transfers(const Game *game, TransferSink sink) {
    for (int32_t i = 0; i < (int32_t)game->enemies.count; i++) {
        const EnemyDef *enemy = game_enemy(game, i);
        transfer(sink, TRANSFER_GIVE, VARIABLE_BERRIES, number(enemy->berries));
        transfer(sink, TRANSFER_GIVE, counter_of_experience(game), number(enemy->xp));
        transfer(sink, TRANSFER_GIVE, enemy->drop == NONE ? NONE : counter_of_item(game, enemy->drop), number(1));
    }
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        const ItemTraits *traits = &game_item(game, i)->traits;
        transfer(sink, TRANSFER_PRICE, counter_of_item(game, i), number(traits->usable && !traits->key));
    }
}
