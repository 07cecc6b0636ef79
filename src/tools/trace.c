/* Every value is written with a comma after it, and closing a list or an object takes the last one back. */
#include "tools/trace.h"

#include "document/json.h"
#include "document/problems.h"
#include "sim/abilities/toss.h"
#include "sim/objects/object.h"

#include <inttypes.h>
#include <string.h>

enum { DECIMALS = 6, DECIMAL_SCALE = 1000000 };

static void put(GString *out, const char *json) {
    g_string_append(out, json);
}

static void put_end(GString *out, const char *json) {
    put(g_string_truncate(out, out->len - (out->str[out->len - 1] == ',')), json);
}

static void put_key(GString *out, const char *key) {
    g_string_append_c(out, '"');
    put(out, key);
    put(out, "\":");
}

/* "text", or with a subject, "text:subject". */
static void put_text(GString *out, const char *text, const char *subject) {
    g_string_append_c(out, '"');
    json_append_escaped(out, text);
    if (subject) {
        g_string_append_c(out, ':');
        json_append_escaped(out, subject);
    }
    put(out, "\",");
}

static void put_named(GString *out, const char *key, const char *text) {
    put_key(out, key);
    put_text(out, text, NULL);
}

static void put_bool(GString *out, const char *key, bool value) {
    put_key(out, key);
    put(out, value ? "true," : "false,");
}

/* To six decimals, without trailing zeros. printf would take most of a traced run's time. */
static void put_number(GString *out, double value) {
    long long scaled = llrint(fabs(value) * DECIMAL_SCALE);
    bool negative = value < 0 && scaled;
    int decimals = DECIMALS;
    for (; decimals && scaled % 10 == 0; decimals--) {
        scaled /= 10;
    }
    char digits[32];
    char *at = digits + sizeof digits;
    *--at = ',';
    for (int place = 0; scaled || place <= decimals; place++) {
        if (place && place == decimals) {
            *--at = '.';
        }
        *--at = (char)('0' + scaled % 10);
        scaled /= 10;
    }
    if (negative) {
        *--at = '-';
    }
    g_string_append_len(out, at, digits + sizeof digits - at);
}

static void put_count(GString *out, const char *key, int32_t count) {
    put_key(out, key);
    put_number(out, count);
}

static void put_vector(GString *out, Vec3 vector) {
    put(out, "[");
    for (int axis = 0; axis < 3; axis++) {
        put_number(out, vector.axis[axis]);
    }
    put_end(out, "],");
}

static const char *member_name(const Game *game, int32_t member) {
    return game_text(game, game_member(game, member)->name);
}

static void put_party(GString *out, const Game *game, const World *world) {
    const Party *party = &world->party;
    put(out, "\"party\":[");
    for (int32_t i = 0; i < party->count; i++) {
        put_text(out, member_name(game, party->order[i]), NULL);
    }
    put_end(out, "],");
    put_named(out, "shown", member_name(game, party->shown[0]));
    put_named(out, "state", leader_state(game, world)->name);
    put_key(out, "pos");
    put_vector(out, world->player.body.pos);
    put_bool(out, "grounded", world->player.body.grounded);
    put(out, "\"followers\":[");
    for (int32_t i = 0; i < party_followers(party); i++) {
        put_vector(out, world->followers[i].body.pos);
    }
    put_end(out, "],");
    put_key(out, "boomerang");
    const Boomerang *boomerang = boomerang_of(game, world);
    if (!boomerang) {
        put(out, "null,");
    } else {
        put_vector(out, boomerang->pos);
    }
}

static void put_keys(GString *out, const char *name, uint32_t keys) {
    put_key(out, name);
    put(out, "[");
    for (int key = 0; key < TF_KEY_COUNT; key++) {
        if (keys & TF_BIT(key)) {
            put_text(out, KEY_NAMES[key], NULL);
        }
    }
    put_end(out, "],");
}

static void put_input(GString *out, const InputState *input) {
    put(out, "\"input\":{");
    put_named(out, "device", DEVICE_NAMES[input->device]);
    put_keys(out, "held", input->held);
    put_keys(out, "pressed", input->pressed);
    put_keys(out, "repeat", input->repeated);
    put_end(out, "},");
}

static void put_objects(GString *out, const Game *game, const World *world) {
    put(out, "\"objects\":{");
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        const Object *object = object_read(world, def);
        if (def->owner != NONE && !object->present) {
            continue;
        }
        put_text(out, game_text(game, def->name), NULL);
        put_end(out, ":{\"pos\":");
        put_vector(out, object->body.pos);
        put_bool(out, "active", object->active);
        put_bool(out, "present", object->present);
        put_end(out, "},");
    }
    put_end(out, "},");
}

static void put_belongings(GString *out, const Game *game, const World *world) {
    put_count(out, "level", world->growth.levels + 1);
    put_count(out, "berries", world_variable(game, world, VARIABLE_BERRIES));
    put(out, "\"items\":{");
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        if (world_item_count(game, world, item)) {
            put_text(out, game_text(game, game_item(game, item)->name), NULL);
            put_end(out, ":");
            put_number(out, world_item_count(game, world, item));
        }
    }
    put_end(out, "},");
}

static void put_battle(GString *out, const Game *game, const Battle *battle) {
    if (battle->phase == PHASE_NONE) {
        put(out, "\"battle\":null,");
        return;
    }
    put(out, "\"battle\":{");
    put_named(out, "phase", PHASE_NAMES[battle->phase]);
    put_count(out, "turn", battle->turn);
    put_count(out, "points", battle->points);
    put_count(out, "actor", battle->actor);
    put(out, "\"fighters\":[");
    for (int32_t i = 0; i < FIGHTERS; i++) {
        const Fighter *fighter = &battle->fighters[i];
        if (fighter->present) {
            put(out, "{");
            put_count(out, "place", i);
            put_named(out, "name",
                      is_foe(i) ? game_text(game, game_enemy(game, fighter->kind)->name)
                                : member_name(game, fighter->kind));
            put_count(out, "hp", fighter->hp);
            put_end(out, "},");
        }
    }
    put_end(out, "]},");
}

static void put_events(GString *out, const Game *game, const Events *events) {
    put(out, "\"events\":[");
    for (uint32_t i = 0; i < events->count; i++) {
        put_text(out, event_name(events->items[i].kind), event_subject(game, &events->items[i]));
    }
    put_end(out, "],\"refused\":[");
    for (int key = 0; key < TF_KEY_COUNT; key++) {
        if (events->refused[key]) {
            put(out, "{");
            put_named(out, "input", KEY_NAMES[key]);
            put_named(out, "why", events->refused[key]);
            put_end(out, "},");
        }
    }
    put_end(out, "],");
}

void trace_tick(GString *out, const Game *game, const World *world, const Events *events) {
    g_string_append_printf(out, "{\"tick\":%u,\"hash\":\"%016" PRIx64 "\",", world->tick, world_hash(game, world));
    put_named(out, "mode", MODE_NAMES[world_mode(world)]);
    put_named(out, "room", game_text(game, world_room(game, world)->name));
    put_belongings(out, game, world);
    put_battle(out, game, &world->battle);
    put_party(out, game, world);
    put_bool(out, "hud", world->hud.ticks > 0);
    put_input(out, &world->input);
    put_objects(out, game, world);
    put_events(out, game, events);
    put_end(out, "}\n");
}
