/* A tick is a cJSON tree. Its nodes are used again in the next tick and only point to their texts, since allocating
 * them would take most of a traced run's time. So they never go to cJSON_Delete. */
#include "tools/trace.h"

#include "lua/scripts.h"
#include "sim/abilities/toss.h"
#include "sim/menus/screen.h"
#include "sim/objects/object.h"
#include "sim/objects/types.h"

#include <cjson/cJSON.h>
#include <inttypes.h>
#include <string.h>

enum { DECIMALS = 6, DECIMAL_SCALE = 1000000 };

typedef struct TraceNode {
    cJSON json;
    char digits[32];
} TraceNode;

struct Tracer {
    GPtrArray *nodes; /* TraceNode */
    guint used;
    GStringChunk *texts; /* those that were made for this tick */
    GString *line;
};

Tracer *tracer_new(void) {
    Tracer *tracer = g_new(Tracer, 1);
    *tracer = (Tracer){g_ptr_array_new_with_free_func(g_free), 0, g_string_chunk_new(256), g_string_new(NULL)};
    return tracer;
}

void tracer_free(Tracer *tracer) {
    g_ptr_array_unref(tracer->nodes);
    g_string_chunk_free(tracer->texts);
    g_string_free(tracer->line, true);
    g_free(tracer);
}

/* `key` is NULL in a list, and `parent` for the root. */
static cJSON *add(Tracer *out, cJSON *parent, const char *key, int type) {
    if (out->used == out->nodes->len) {
        g_ptr_array_add(out->nodes, g_new(TraceNode, 1));
    }
    TraceNode *node = out->nodes->pdata[out->used++];
    node->json = (cJSON){.type = type, .string = (char *)key};
    cJSON_AddItemToArray(parent, &node->json);
    return &node->json;
}

static void add_text(Tracer *out, cJSON *parent, const char *key, const char *text) {
    add(out, parent, key, cJSON_String)->valuestring = (char *)text;
}

static void add_bool(Tracer *out, cJSON *parent, const char *key, bool value) {
    add(out, parent, key, value ? cJSON_True : cJSON_False);
}

/* To six decimals, without trailing zeros. cJSON's own numbers go through printf, which is slow and follows the locale.
 */
static void add_number(Tracer *out, cJSON *parent, const char *key, double value) {
    long long scaled = llrint(fabs(value) * DECIMAL_SCALE);
    bool negative = value < 0 && scaled;
    int decimals = DECIMALS;
    for (; decimals && scaled % 10 == 0; decimals--) {
        scaled /= 10;
    }
    TraceNode *node = (TraceNode *)add(out, parent, key, cJSON_Raw);
    char *at = node->digits + sizeof node->digits;
    *--at = '\0';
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
    node->json.valuestring = at;
}

static void add_vector(Tracer *out, cJSON *parent, const char *key, Vec3 vector) {
    cJSON *list = add(out, parent, key, cJSON_Array);
    for (int axis = 0; axis < 3; axis++) {
        add_number(out, list, NULL, vector.axis[axis]);
    }
}

static const char *member_name(const Game *game, int32_t member) {
    return game_text(game, game_member(game, member)->name);
}

static void add_party(Tracer *out, cJSON *tick, const Game *game, const World *world) {
    const Party *party = &world->party;
    cJSON *names = add(out, tick, "party", cJSON_Array);
    for (int32_t i = 0; i < party->count; i++) {
        add_text(out, names, NULL, member_name(game, party->order[i]));
    }
    cJSON *bench = party->bench ? add(out, tick, "bench", cJSON_Array) : NULL;
    for (int32_t i = party->count; i < party_size(party); i++) {
        add_text(out, bench, NULL, member_name(game, party_nth(party, i)));
    }
    add_text(out, tick, "shown", member_name(game, party->shown[0]));
    add_text(out, tick, "state", leader_state(game, world)->name);
    add_vector(out, tick, "pos", world->player.body.pos);
    add_bool(out, tick, "grounded", world->player.body.grounded);
    cJSON *followers = add(out, tick, "followers", cJSON_Array);
    for (int32_t i = 0; i < party_followers(party); i++) {
        add_vector(out, followers, NULL, world->followers[i].body.pos);
    }
    const Boomerang *boomerang = boomerang_of(game, world);
    if (boomerang) {
        add_vector(out, tick, "boomerang", boomerang->pos);
    } else {
        add(out, tick, "boomerang", cJSON_NULL);
    }
}

static void add_keys(Tracer *out, cJSON *input, const char *name, uint32_t keys) {
    cJSON *list = add(out, input, name, cJSON_Array);
    for (int key = 0; key < TF_KEY_COUNT; key++) {
        if (keys & TF_BIT(key)) {
            add_text(out, list, NULL, KEY_NAMES[key]);
        }
    }
}

static void add_input(Tracer *out, cJSON *tick, const InputState *state) {
    cJSON *input = add(out, tick, "input", cJSON_Object);
    add_text(out, input, "device", DEVICE_NAMES[state->device]);
    add_keys(out, input, "held", state->held);
    add_keys(out, input, "pressed", state->pressed);
    add_keys(out, input, "repeat", state->repeated);
}

static void add_value(Tracer *out, cJSON *parent, const char *key, const Field *field, const void *value) {
    if (field->type == FIELD_BOOL) {
        add_bool(out, parent, key, *(const Bool *)value);
    } else if (field->type == FIELD_FLOAT) {
        add_number(out, parent, key, *(const float *)value);
    } else if (field->type == FIELD_VEC3) {
        add_vector(out, parent, key, *(const Vec3 *)value);
    } else if (field->type == FIELD_CHOICE) {
        add_text(out, parent, key, field->choices[*(const int32_t *)value]);
    } else {
        add_number(out, parent, key, *(const int32_t *)value);
    }
}

static void add_state(Tracer *out, cJSON *entry, const Record *record, const char *state) {
    cJSON *fields = add(out, entry, "state", cJSON_Object);
    EACH_FIELD (field, record) {
        uint32_t size = field_value_size(field);
        cJSON *list = field->size > size ? add(out, fields, field->name, cJSON_Array) : NULL;
        for (uint32_t at = 0; at < field->size; at += size) {
            add_value(out, list ? list : fields, list ? NULL : field->name, field, state + field->offset + at);
        }
    }
}

static void add_objects(Tracer *out, cJSON *tick, const Game *game, const World *world) {
    cJSON *objects = add(out, tick, "objects", cJSON_Object);
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        const Object *object = object_read(world, def);
        bool thinks = def_type(game, def) == &MIND || (def_type(game, def)->behave && object->active);
        if (def->owner != NONE && !object->present && !thinks) {
            continue;
        }
        cJSON *entry = add(out, objects, game_text(game, def->name), cJSON_Object);
        add_vector(out, entry, "pos", object->body.pos);
        add_bool(out, entry, "active", object->active);
        add_bool(out, entry, "present", object->present);
        if ((uint32_t)def->type >= BUILT_IN_OBJECT_COUNT) {
            add_state(out, entry, &def_type(game, def)->state, object_read_state(world, def));
        }
    }
}

static void add_belongings(Tracer *out, cJSON *tick, const Game *game, const World *world) {
    add_number(out, tick, "level", world->growth.levels + 1);
    add_number(out, tick, "berries", world_variable(game, world, VARIABLE_BERRIES));
    cJSON *items = add(out, tick, "items", cJSON_Object);
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        if (world_item_count(game, world, item)) {
            add_number(out, items, game_text(game, game_item(game, item)->name), world_item_count(game, world, item));
        }
    }
}

/* The scripts' state of the whole game is kept among the variables. */
static void add_variables(Tracer *out, cJSON *tick, const Game *game, const World *world) {
    const int32_t *state = GAME_ARRAY(game, int32_t, game->scripts.state);
    cJSON *flags = add(out, tick, "flags", cJSON_Object);
    cJSON *fields = add(out, tick, "game_state", cJSON_Object);
    uint32_t next = 0;
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        const Variable *flag = &GAME_ARRAY(game, Variable, game->variables)[i];
        if (next < game->scripts.state.count && state[next] == i) {
            const Field *field = &scripts_state(game_script_rows(game))->fields[next++];
            g_assert(field);
            add_value(out, fields, field->name, field, WORLD_READ(world, int32_t, game->layout.variables) + i);
        } else if (!flag->once && !flag->visits) {
            add_number(out, flags, game_text(game, flag->name), world_variable(game, world, i));
        }
    }
}

/* `statuses` has the turns left of those that wear off, and `stacks` has them all. */
static void add_statuses(Tracer *out, cJSON *entry, const Game *game, const World *world, int32_t fighter) {
    cJSON *statuses = add(out, entry, "statuses", cJSON_Object);
    cJSON *stacks = NULL;
    EACH_STATUS(status, game, &world->battle.fighters[fighter]) {
        const Holding *holding = fighter_holding(game, world, fighter, status);
        if (holding->turns && status != STATUS_FLIPPED) {
            add_number(out, statuses, status_name(game, status), holding->turns);
        }
        stacks = stacks ? stacks : add(out, entry, "stacks", cJSON_Object);
        add_number(out, stacks, status_name(game, status), holding->stacks);
    }
}

static void add_battle(Tracer *out, cJSON *tick, const Game *game, const World *world) {
    const Battle *battle = &world->battle;
    if (battle->phase == PHASE_NONE) {
        add(out, tick, "battle", cJSON_NULL);
        return;
    }
    cJSON *state = add(out, tick, "battle", cJSON_Object);
    add_text(out, state, "phase", PHASE_NAMES[battle->phase]);
    add_number(out, state, "turn", battle->turn);
    add_number(out, state, "points", battle->points);
    add_number(out, state, "actor", battle->actor);
    const Skill *move = battle->move_ticks ? battle_skill(game, battle) : NULL;
    if (move && (move->name || move->title != NONE)) {
        add_text(out, state, "move", move->name ? game_text(game, move->name) : game_line(game, move->title));
    }
    cJSON *fighters = add(out, state, "fighters", cJSON_Array);
    for (int32_t i = 0; i < FIGHTERS; i++) {
        const Fighter *fighter = &battle->fighters[i];
        if (fighter->present) {
            cJSON *entry = add(out, fighters, NULL, cJSON_Object);
            add_number(out, entry, "place", i);
            add_text(out, entry, "name",
                     is_foe(i) ? game_text(game, game_enemy(game, fighter->kind)->name)
                               : member_name(game, fighter->kind));
            add_number(out, entry, "hp", fighter->hp);
            add_statuses(out, entry, game, world, i);
        }
    }
}

static void add_words(Tracer *out, cJSON *parent, const char *key, const char *words) {
    if (words) {
        add_text(out, parent, key, g_string_chunk_insert(out->texts, words));
    }
}

/* Only while a script's screen or page is open. */
static void add_screen(Tracer *out, cJSON *tick, const Game *game, const World *world) {
    static const char *const KINDS[] = {[SCREEN_LIST] = "list",
                                        [SCREEN_MAP] = "map",
                                        [SCREEN_NUMBER] = "number",
                                        [SCREEN_POSTER] = "screen",
                                        [SCREEN_FILM] = "screen"};
    ScreenView view = {0};
    world->paused ? page_view(game, world, world->pause_menu.tab, true, &view) : screen_view(game, world, false, &view);
    if (view.kind) {
        int32_t cursor = world->paused ? world->pause_menu.row : world->script.dialogue.cursor;
        cJSON *screen = add(out, tick, "screen", cJSON_Object);
        add_text(out, screen, "kind", world->paused ? "page" : KINDS[view.kind]);
        add_words(out, screen, "title", view.title);
        add_number(out, screen, "cursor", cursor + (view.kind != SCREEN_NUMBER));
        cJSON *rows = add(out, screen, "rows", cJSON_Array);
        for (int32_t i = 0; i < view.row_count; i++) {
            cJSON *row = add(out, rows, NULL, cJSON_Object);
            add_words(out, row, "title", view.rows[i].title);
            add_words(out, row, "number", view.rows[i].number);
            add_words(out, row, "disabled", view.rows[i].disabled);
        }
    }
    screen_view_clear(&view);
}

static void add_events(Tracer *out, cJSON *tick, const Game *game, const Events *events) {
    cJSON *list = add(out, tick, "events", cJSON_Array);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        g_autofree char *text = g_strjoin(":", event_name(event->kind), event_subject(game, event), NULL);
        add_text(out, list, NULL, g_string_chunk_insert(out->texts, text));
    }
    cJSON *refused = add(out, tick, "refused", cJSON_Array);
    for (int key = 0; key < TF_KEY_COUNT; key++) {
        if (events->refused[key]) {
            cJSON *entry = add(out, refused, NULL, cJSON_Object);
            add_text(out, entry, "input", KEY_NAMES[key]);
            add_text(out, entry, "why", events->refused[key]);
        }
    }
}

/* The trace spells every control character as \u00XX. cJSON has short escapes for five, and lets U+007F to U+009F
 * through, which a terminal obeys. */
static void spell_controls(GString *line) {
    static const char LETTERS[] = "bfnrt";
    static const char CONTROLS[] = "\b\f\n\r\t";
    for (char *at = line->str; (at = strpbrk(at, "\\\x7F\xC2"));) {
        gssize length = *at == '\x7F' ? 1 : 2;
        const char *letter = *at == '\\' ? strchr(LETTERS, at[1]) : NULL;
        gunichar control = letter ? (gunichar)CONTROLS[letter - LETTERS] : g_utf8_get_char(at);
        if (!g_unichar_iscntrl(control)) {
            at += length;
            continue;
        }
        char escape[sizeof "\\u0000"];
        g_snprintf(escape, sizeof escape, "\\u%04x", control);
        gssize place = at - line->str;
        at = g_string_insert(g_string_erase(line, place, length), place, escape)->str + place + strlen(escape);
    }
}

const char *trace_tick(Tracer *tracer, const Game *game, const World *world, const Events *events) {
    tracer->used = 0;
    g_string_chunk_clear(tracer->texts);
    char hash[17];
    g_snprintf(hash, sizeof hash, "%016" PRIx64, world_hash(game, world));
    cJSON *tick = add(tracer, NULL, NULL, cJSON_Object);
    add_number(tracer, tick, "tick", world->tick);
    add_text(tracer, tick, "hash", hash);
    add_text(tracer, tick, "mode", MODE_NAMES[world_mode(world)]);
    add_text(tracer, tick, "room", game_text(game, world_room(game, world)->name));
    add_belongings(tracer, tick, game, world);
    add_variables(tracer, tick, game, world);
    add_battle(tracer, tick, game, world);
    add_party(tracer, tick, game, world);
    add_bool(tracer, tick, "hud", world->hud.ticks > 0);
    add_screen(tracer, tick, game, world);
    add_input(tracer, tick, &world->input);
    add_objects(tracer, tick, game, world);
    add_events(tracer, tick, game, events);

    GString *line = tracer->line;
    while (!cJSON_PrintPreallocated(tick, line->str, (int)line->allocated_len, false)) {
        g_string_set_size(line, line->allocated_len);
    }
    spell_controls(g_string_set_size(line, strlen(line->str)));
    return line->str;
}
