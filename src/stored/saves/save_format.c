/* From a World to the text of a save. */
#include "sim/game_state.h"
#include "stored/saves/save.h"
#include "stored/saves/save_objects.h"
#include "stored/saves/save_once.h"

static void append_name(GString *out, const char *before, const char *name) {
    g_string_append(out, before);
    append_quoted(out, name);
}

static void append_members(GString *out, Scope scope, const char *key, const int32_t *members, int32_t count) {
    g_string_append_printf(out, "\n%s: [", key);
    for (int32_t i = 0; i < count; i++) {
        append_name(out, i ? ", " : "", scope_name(scope, FIELD_MEMBER, members[i]));
    }
    g_string_append_c(out, ']');
}

static void append_object(GString *out, Scope scope, const World *world, const ObjectDef *def) {
    const ObjectType *type = def_type(scope.game, def);
    append_name(out, "\n  - room: ", scope_name(scope, FIELD_ROOM, scope.room));
    append_name(out, "\n    name: ", game_text(scope.game, def->name));
    append_name(out, "\n    type: ", type->name);
    g_string_append(out, "\n    at: ");
    append_vector(out, def->at);
    append_object_state(out, scope, world, def);
}

static void append_objects(GString *out, const Game *game, const World *world) {
    g_string_append(out, "\nobjects:");
    for (Scope scope = {game, 0}; scope.room < (int32_t)game->rooms.count; scope.room++) {
        const Room *room = game_room(game, scope.room);
        for (int32_t i = 0; i < (int32_t)room->objects.count; i++) {
            const ObjectDef *def = room_object(game, room, i);
            if (def->persistent && object_read(world, def)->seen) {
                append_object(out, scope, world, def);
            }
        }
    }
}

/* A pair for each copy. What the whole party wears is put down to the leader. */
static void append_worn(GString *out, Scope scope, const World *world) {
    const Game *game = scope.game;
    g_string_append(out, "\nworn:");
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        bool shared = game_item(game, item)->traits.equip.party;
        for (uint32_t bits = shared ? member_bit(world->party.order[0]) : item_wearers(game, world, item); bits;
             bits &= bits - 1) {
            for (int32_t copies = item_worn(game, world, item, __builtin_ctz(bits)); copies > 0; copies--) {
                append_name(out, "\n  - [", scope_name(scope, FIELD_ITEM, item));
                append_name(out, ", ", scope_name(scope, FIELD_MEMBER, __builtin_ctz(bits)));
                g_string_append_c(out, ']');
            }
        }
    }
}

static void append_gains(GString *out, Scope scope, const World *world) {
    const char *key = "\ngains:";
    for (int32_t member = WHOLE_PARTY; member < (int32_t)scope.game->members.count; member++) {
        Gains gains = gains_of(scope.game, world, member);
        if (!gains.hp && !gains.attack && !gains.defence && !gains.points && !gains.badge_points) {
            continue;
        }
        g_string_append_printf(out, "%s\n  - {", key);
        key = "";
        if (member != WHOLE_PARTY) {
            append_name(out, "member: ", scope_name(scope, FIELD_MEMBER, member));
            g_string_append(out, ", ");
        }
        g_string_append(out, "raised: ");
        append_state(out, scope, &GAINS_RECORD, &gains, true);
        g_string_append_c(out, '}');
    }
}

static void append_growth(GString *out, Scope scope, const World *world) {
    const Growth *growth = &world->growth;
    g_string_append_printf(out, "\nlevel: %d\nxp: %d\nspent: %d\nwounds:", growth->levels + 1, growth->xp,
                           growth->spent);
    for (int32_t member = 0; member < (int32_t)scope.game->members.count; member++) {
        if (growth->wounds[member]) {
            append_name(out, "\n  - [", scope_name(scope, FIELD_MEMBER, member));
            g_string_append_printf(out, ", %d]", growth->wounds[member]);
        }
    }
    if (growth->choices) {
        g_string_append_printf(out, "\nchoices: %d", growth->choices);
    }
    append_gains(out, scope, world);
    append_worn(out, scope, world);
}

char *save_format(const Game *game, const World *world) {
    Scope scope = {game, world->room};
    const Party *party = &world->party;
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "format: %d", SAVE_FORMAT);
    append_name(out, "\ngame: ", game_text(game, game->id));
    g_string_append_printf(out, "\nticks: %u", MIN(world->tick, INT32_MAX));
    append_name(out, "\nroom: ", scope_name(scope, FIELD_ROOM, world->room));
    g_string_append(out, "\nposition: ");
    append_vector(out, world->player.body.pos);
    g_string_append(out, "\nheading: ");
    append_vector(out, world->player.heading);
    bool aboard = world->player.state == STATE_SUBMARINE || world->player.state == STATE_DIVE;
    g_string_append_printf(out, "\nsubmarine: %s", aboard ? "true" : "false");
    if (world->music) {
        append_name(out, "\nmusic: ", game_text(game, world->music));
    }
    if (world->theme) {
        append_name(out, "\ntheme: ", game_text(game, world->theme));
    }
    if (world->player.no_pause) {
        g_string_append(out, "\npausing: false");
    }
    append_members(out, scope, "party", party->order, party->count);
    append_members(out, scope, "guests", party->order + party->count, party->guests);
    if (party->bench) {
        int32_t benched[MEMBERS_MAX] = {0};
        for (int32_t place = party->count; place < party_size(party); place++) {
            benched[place - party->count] = party_nth(party, place);
        }
        append_members(out, scope, "bench", benched, party_size(party) - party->count);
    }
    g_string_append(out, "\nabilities: ");
    AbilityNames abilities = ability_names(game);
    uint32_t unlocked = party->abilities & all_abilities(game);
    append_set(out, abilities.items, unlocked & built_in_abilities());
    if (unlocked & ~built_in_abilities()) {
        append_set(g_string_append(out, "\nown_abilities: "), abilities.items, unlocked & ~built_in_abilities());
    }
    append_growth(out, scope, world);
    g_string_append(out, "\nvariables:");
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        if (!variable_field(game, i)) {
            append_name(out, "\n  - [", scope_name(scope, FIELD_VARIABLE, i));
            g_string_append_printf(out, ", %d]", world_variable(game, world, i));
        }
    }
    if (game->scripts.state.count) {
        g_string_append(out, "\nstate: ");
        append_state(out, scope, scripts_state(game_script_rows(game)),
                     WORLD_READ(world, int32_t, game->layout.variables) + VARIABLE_FIRST_STATE, true);
    }
    append_onces(out, game, world);
    g_string_append(out, "\nitems:");
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        if (world_item_count(game, world, i)) {
            append_name(out, "\n  - [", scope_name(scope, FIELD_ITEM, i));
            g_string_append_printf(out, ", %d]", world_item_count(game, world, i));
        }
    }
    append_objects(out, game, world);
    /* A file that is cut short may still parse, but it lacks this. */
    g_string_append(out, "\nend: true\n");
    return g_string_free(out, false);
}
