#include "session/carry.h"

#include "session/likeness.h"
#include "sim/bodies.h"
#include "sim/game_state.h"
#include "sim/objects/appearance.h"
#include "stored/saves/save.h"
#include "stored/saves/save_objects.h"

#include <string.h>

#define NUDGE 1.0F /* how far solids may push the party from a place that still counts as that place */

enum { RINGS = 24, SPOKES = 16 };

typedef struct Carry {
    Scope from;
    const World *old;
    SaveReader *to; /* for the names of the new game */
    World *world, *bare;
    GString *misfits;
} Carry;

/* A save has the party, flags, items and growth. */
static World *by_way_of_a_save(const Game *old_game, const World *old, const Game *game, Problems *problems) {
    g_autofree char *saved = save_format(old_game, old);
    /* The game's id may be what was edited. */
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "format: %d\ngame: ", SAVE_FORMAT);
    append_quoted(text, game_text(game, game->id));
    g_string_append(text, strstr(saved, "\nticks: "));
    g_auto(Loaded) loaded = save_parse(game, "the game in play", text->str, old->random, problems);
    return g_steal_pointer(&loaded.world);
}

/* Names each value of a script's state that its field can no longer hold. `owner` is NULL for the game's. */
static void note_misfits(const Carry *carry, const char *owner, const Node *old, const Record *record) {
    void *scratch = g_malloc0(record->size);
    EACH_FIELD (field, record) {
        if (!read_edited_state(carry->to, old, &(Record){.fields = field, .count = 1}, scratch)) {
            g_string_append_printf(carry->misfits, "%s'%s' of ", carry->misfits->len ? ", " : "", field->name);
            g_string_append_printf(carry->misfits, owner ? "'%s'" : "%s", owner ? owner : "the game");
        }
    }
    g_free(scratch);
}

static Document *state_document(const Carry *carry, const Record *record, const void *state) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_state(text, carry->from, record, state, true);
    return document_parse("state", text->str, text->len, carry->to->reader.problems);
}

/* The save has carried the rest of it. */
static void note_game_misfits(const Carry *carry) {
    const Game *old_game = carry->from.game;
    const int32_t *words = WORLD_READ(carry->old, int32_t, old_game->layout.variables) + VARIABLE_FIRST_STATE;
    g_autoptr(Document) document = state_document(carry, scripts_state(game_script_rows(old_game)), words);
    if (document) {
        note_misfits(carry, NULL, &document->root, scripts_state(game_script_rows(carry->to->scope.game)));
    }
}

static void carry_appearance(const Carry *carry, const ObjectDef *was, const ObjectDef *def) {
    Scope to = carry->to->scope;
    Appearance *appearance = appearance_of(carry->world, def);
    if (appearance) {
        *appearance = *appearance_read(carry->old, was);
        Text *texts[] = {&appearance->look, &appearance->clip};
        for (size_t i = 0; i < COUNT(texts); i++) {
            const char *text = game_text(carry->from.game, *texts[i]);
            *texts[i] = *text ? script_text(to.game, game_room(to.game, to.room), text) : 0;
        }
    }
}

static void carry_state(const Carry *carry, const ObjectDef *was, const ObjectDef *def) {
    const Record *record = &def_type(carry->from.game, was)->state;
    Object *is = WORLD_AT(carry->world, Object, def->state);
    const ObjectType *type = def_type(carry->to->scope.game, def);
    /* A script's type may have gained or lost fields. */
    bool same = record == &type->state;
    memcpy(is, object_read(carry->old, was), sizeof(Object) + (same ? record->size : 0));
    if (!same) {
        object_init_state(type, is + 1);
    }
    carry_appearance(carry, was, def);
    is->body = body_at(is->body.pos);
    is->trapped = false; /* a coil that is still there takes hold again */
    /* That turns the indices in it into the new game's. */
    g_autoptr(Document) document = state_document(carry, record, object_read_state(carry->old, was));
    if (document) {
        if (!same) {
            note_misfits(carry, game_text(carry->from.game, was->name), &document->root, &type->state);
        }
        carry->to->name_lost = false;
        read_state(carry->to, &document->root, &type->state, is + 1, true);
        if (carry->to->name_lost) {
            object_forget(carry->to->scope.game, carry->world, def);
        }
    }
}

/* What an object of the old room has become, or NULL if it was edited or removed. */
static const ObjectDef *unedited(const Carry *carry, const ObjectDef *was) {
    Scope to = carry->to->scope;
    int32_t index = save_find(carry->to, FIELD_OBJECT, game_text(carry->from.game, was->name));
    if (index == NONE) {
        return NULL;
    }
    const ObjectDef *def = room_object(to.game, game_room(to.game, to.room), index);
    g_autoptr(GBytes) before = object_likeness(carry->from, was);
    g_autoptr(GBytes) after = object_likeness(to, def);
    return g_bytes_equal(before, after) ? def : NULL;
}

static void carry_room(const Carry *carry) {
    const Game *old_game = carry->from.game;
    const Game *game = carry->to->scope.game;
    const Room *old_room = game_room(old_game, carry->from.room);
    const Room *room = game_room(game, carry->to->scope.room);
    bool here = carry->from.room == carry->old->room;
    for (int32_t i = 0; i < (int32_t)old_room->objects.count; i++) {
        const ObjectDef *was = room_object(old_game, old_room, i);
        bool has_state =
            (was->owner == NONE || was->owner == i) && (here || was->persistent) && object_read(carry->old, was)->seen;
        const ObjectDef *def = has_state ? unedited(carry, was) : NULL;
        if (!def || object_is_buried(carry->to->scope, carry->bare, def, object_read(carry->old, was))) {
            continue;
        }
        carry_state(carry, was, def);
        for (uint32_t part = 0; part < def->parts.count; part++) {
            const ObjectDef *old_part = room_object(old_game, old_room, (int32_t)(was->parts.offset + part));
            if (here || old_part->persistent) {
                carry_state(carry, old_part, room_object(game, room, (int32_t)(def->parts.offset + part)));
            }
        }
    }
}

static void carry_objects(Carry *carry) {
    const Game *game = carry->to->scope.game;
    /* All that follows the items' wearers is objects, or a battle's. */
    memset(WORLD_AT(carry->world, char, game->layout.retry), 0, game->layout.size - game->layout.retry);
    for (int32_t room = 0; room < (int32_t)carry->from.game->rooms.count; room++) {
        carry->from.room = room;
        carry->to->scope.room = save_find(carry->to, FIELD_ROOM, scope_name(carry->from, FIELD_ROOM, room));
        if (carry->to->scope.room != NONE) {
            carry_room(carry);
        }
    }
}

static bool try_place(Sim *sim, Vec3 pos) {
    party_place(sim, pos);
    Vec3 settled = sim->world->player.body.pos;
    return vdistance(settled, pos) <= NUDGE && !solid_within(sim, member_form(sim->game), settled, NONE) &&
           place_is_safe(sim, settled);
}

static void place_near(Sim *sim, Vec3 pos) {
    if (try_place(sim, pos)) {
        return;
    }
    for (int ring = 1; ring <= RINGS; ring++) {
        float distance = (float)ring * 0.5F;
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            if (try_place(sim, vmad(pos, yaw_direction(360.0F * (float)spoke / SPOKES), distance))) {
                return;
            }
        }
        if (try_place(sim, vraise(pos, distance))) {
            return;
        }
    }
    sim->world->player.respawn = sim->world->player.entrance = sim->room->spawn;
    player_respawn(sim);
}

static bool same_view(View a, View b) {
    return a.yaw == b.yaw && a.pitch == b.pitch && a.distance == b.distance;
}

/* An edit to a script can renumber them. */
static uint32_t same_abilities(const Game *old_game, uint32_t set, const Game *game) {
    uint32_t same = 0;
    EACH_ABILITY (ability, set) {
        int32_t now = ability_named(game, ability_type(old_game, ability)->name);
        same |= now == NONE ? 0 : ABILITY_BIT(now);
    }
    return same;
}

World *world_carry(const Game *old_game, const World *old, const Game *game, GString *misfits, Problems *problems) {
    World *world = by_way_of_a_save(old_game, old, game, problems);
    if (!world) {
        return NULL;
    }
    script_clear(&world->script);
    world->input = old->input;
    world->player.strike = old->player.strike;
    world->player.ability_claimed = true;
    world->player.no_pause &= !old->script.running; /* the step that would allow it again will not run */
    world->party.barred = same_abilities(old_game, old->party.barred, game);
    world->party.abilities |= game->abilities & ~same_abilities(old_game, old_game->abilities, game);

    g_auto(Problems) ignored = {0}; /* a value that does not read back stays as it was copied */
    g_auto(SaveReader) names = save_reader_new(game, "state", &ignored);
    g_autofree World *bare = world_bare(game);
    g_autoptr(GString) unwanted = g_string_new(NULL);
    Carry carry = {{old_game, 0}, old, &names, world, bare, misfits ? misfits : unwanted};
    note_game_misfits(&carry);
    carry_objects(&carry);
    Sim sim = sim_begin(game, world, &(TfInput){0}, NULL);
    const Room *old_room = world_room(old_game, old);
    Vec3 pos = sim.room->spawn;
    if (save_find(&names, FIELD_ROOM, game_text(old_game, old_room->name)) != NONE) {
        pos = old->player.body.pos;
        world->player.pose = old->player.pose;
        world->player.respawn = old->player.respawn;
        world->player.entrance = old->player.entrance;
        world->view = same_view(old_room->view, sim.room->view) ? old->view : sim.room->view;
    }
    world->player.body = body_at(pos);
    objects_enter(&sim);
    place_near(&sim, pos);
    objects_greet(&sim, NULL);
    if (old->paused) {
        world_pause(&sim);
    }
    return world;
}
