/* The calls that read a world and its events. */
#include "sim/objects/object.h"
#include "trefoil/trefoil.h"

#include <string.h>

static TfVec3 public_vector(Vec3 vector) {
    return (TfVec3){vector.x, vector.y, vector.z};
}

static bool is_called(const Game *game, Text text, const char *name) {
    return name && strcmp(game_text(game, text), name) == 0;
}

TfStatus tf_status(const TfGame *game, const TfWorld *world) {
    static const TfMode MODES[] = {
        [MODE_FIELD] = TF_MODE_FIELD,     [MODE_PAUSED] = TF_MODE_PAUSED, [MODE_DIALOGUE] = TF_MODE_DIALOGUE,
        [MODE_COMMAND] = TF_MODE_COMMAND, [MODE_BATTLE] = TF_MODE_BATTLE, [MODE_EVENT] = TF_MODE_EVENT,
    };
    return (TfStatus){.tick = world->tick,
                      .mode = MODES[world_mode(world)],
                      .room = game_text(game, world_room(game, world)->name),
                      .state = leader_state(game, world)->name,
                      .grounded = world->player.body.grounded,
                      .ended = world->ended};
}

TfMember tf_member(const TfGame *game, const TfWorld *world, int place) {
    if (place < 0 || place > party_followers(&world->party)) {
        return (TfMember){0};
    }
    return (TfMember){game_text(game, game_member(game, world->party.order[place])->name),
                      public_vector(place ? world->followers[place - 1].body.pos : world->player.body.pos)};
}

TfObject tf_object(const TfGame *game, const TfWorld *world, int index) {
    if ((uint32_t)index >= world_room(game, world)->objects.count) {
        return (TfObject){0};
    }
    const ObjectDef *def = object_def(game, world, index);
    const Object *is = object_read(world, def);
    return (TfObject){.name = game_text(game, def->name),
                      .type = def_type(game, def)->name,
                      .position = public_vector(is->body.pos),
                      .size = public_vector(def->size),
                      .present = is->present,
                      .active = is->active,
                      .solid = is->solid};
}

TfObject tf_object_named(const TfGame *game, const TfWorld *world, const char *name) {
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        if (is_called(game, object_def(game, world, i)->name, name)) {
            return tf_object(game, world, i);
        }
    }
    return (TfObject){0};
}

int32_t tf_flag(const TfGame *game, const TfWorld *world, const char *name) {
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        if (is_called(game, GAME_ARRAY(game, Variable, game->variables)[i].name, name)) {
            return world_variable(game, world, i);
        }
    }
    return 0;
}

int32_t tf_item_count(const TfGame *game, const TfWorld *world, const char *name) {
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        if (is_called(game, game_item(game, i)->name, name)) {
            return world_item_count(game, world, i);
        }
    }
    return 0;
}

TfBattle tf_battle(const TfWorld *world) {
    const Battle *battle = &world->battle;
    return in_battle(world) ? (TfBattle){PHASE_NAMES[battle->phase], battle->turn, battle->points} : (TfBattle){0};
}

TfFighter tf_fighter(const TfGame *game, const TfWorld *world, int index) {
    for (int32_t place = 0, seen = 0; in_battle(world) && place < FIGHTERS; place++) {
        const Fighter *fighter = &world->battle.fighters[place];
        if (fighter->present && seen++ == index) {
            Text name = is_foe(place) ? game_enemy(game, fighter->kind)->name : game_member(game, fighter->kind)->name;
            return (TfFighter){game_text(game, name), fighter->hp, is_foe(place)};
        }
    }
    return (TfFighter){0};
}

TfEvent tf_event(const TfGame *game, const TfEvents *events, int index) {
    if ((uint32_t)index >= events->count) {
        return (TfEvent){0};
    }
    const Event *event = &events->items[index];
    return (TfEvent){.name = event_name(event->kind),
                     .object = event_subject(game, event),
                     .text = event->kind == EVENT_SAY ? game_line(game, event->value) : event->text,
                     .position = public_vector(event->at)};
}

const char *tf_refusal(const TfEvents *events, TfKey key) {
    return (unsigned)key < TF_KEY_COUNT ? events->refused[key] : NULL;
}
