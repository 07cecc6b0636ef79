#include "sim/creatures/overworld.h"
#include "sim/objects/types.h"
#include "sim/script_reads.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

const char *const MODE_NAMES[] = {"field", "paused", "dialogue", "command", "battle", "event", NULL};

static const Field VIEW_FIELDS[] = {
    {STATE(View, yaw, FLOAT, INCIDENTAL)},
    {STATE(View, pitch, FLOAT, INCIDENTAL)},
    {STATE(View, distance, FLOAT, INCIDENTAL)},
};
const Record VIEW_RECORD = {RECORD(View, VIEW_FIELDS)};

static const Field FIELDS[] = {
    {STATE(World, tick, INT, INCIDENTAL), SAVED},
    {STATE(World, random, INT, INCIDENTAL), DROPPED},
    {STATE(World, room, ROOM, PUZZLE), SAVED},
    {STATE(World, visits, INT, INCIDENTAL), DERIVED},
    {STATE(World, paused, BOOL, INCIDENTAL), DROPPED},
    {STATE(World, ended, BOOL, PUZZLE), DROPPED},
    {STATE(World, ending, LINE, INCIDENTAL), DROPPED},
    {STATE(World, logic_changed, BOOL, INCIDENTAL), DERIVED},
    {STATE(World, pending, INT, INCIDENTAL), DERIVED},
    {STATE(World, music, TEXT, INCIDENTAL), SAVED},
    {STATE(World, theme, TEXT, INCIDENTAL), SAVED},
    {NESTED(World, view, VIEW_RECORD), DERIVED},
    {NESTED(World, input, INPUT_RECORD), DROPPED},
    {NESTED(World, party, PARTY_RECORD)},
    {NESTED(World, player, PLAYER_RECORD)},
    {NESTED(World, hud, HUD_RECORD), DERIVED},
    {NESTED(World, script, SCRIPT_RECORD), DROPPED},
    {NESTED(World, command, COMMAND_RECORD), DROPPED},
    {NESTED(World, travel, TRAVEL_RECORD), DROPPED},
    {NESTED(World, growth, GROWTH_RECORD)},
    {NESTED(World, battle, BATTLE_RECORD), DROPPED},
    {STATE(World, followers, RECORD, INCIDENTAL), .record = &FOLLOWER_RECORD, DERIVED},
    {NESTED(World, pause_menu, PAUSE_MENU_RECORD), DROPPED},
    {NESTED(World, once_log, ONCE_LOG_RECORD), DROPPED},
};
const Record WORLD_RECORD = {RECORD(World, FIELDS)};

World *world_init(const Game *game, void *memory, uint32_t seed) {
    return world_begin(game, world_prepare(game, memory, seed, game->start), game_room(game, game->start)->spawn);
}

World *world_prepare(const Game *game, void *memory, uint32_t seed, int32_t room) {
    World *world = memset(memory, 0, game->layout.size);
    world->random = seed;
    world->ending = NONE;
    world->room = room;
    world->travel = NO_TRAVEL;
    world->party.abilities = game->abilities;
    party_fill(game, &world->party, GAME_ARRAY(game, int32_t, game->party), (int32_t)game->party.count);
    for (uint32_t i = 0; i < game->variables.count; i++) {
        WORLD_AT(world, int32_t, game->layout.variables)[i] = GAME_ARRAY(game, Variable, game->variables)[i].initial;
    }
    script_clear(&world->script);
    command_clear(&world->command);
    return world;
}

World *world_begin(const Game *game, World *world, Vec3 at) {
    world->hud.berries = world_variable(game, world, VARIABLE_BERRIES);
    Sim sim = sim_begin(game, world, &(TfInput){0}, NULL);
    world->player.heading = vright(yaw_direction(sim.room->view.yaw));
    party_finish_switch(&sim);
    room_enter(&sim, world->room, at);
    overworld_enter(&sim);
    return world;
}

uint64_t world_hash(const Game *game, const World *world) {
    return XXH3_64bits(world, game->layout.size);
}

Mode world_mode(const World *world) {
    if (world->paused) {
        return MODE_PAUSED;
    }
    if (in_battle(world)) {
        return MODE_BATTLE;
    }
    if (world->command.def.type != NONE) {
        return MODE_COMMAND;
    }
    if (world->script.dialogue.thread != NONE) {
        return MODE_DIALOGUE;
    }
    return world->script.in_control || travelling(&world->travel) ? MODE_EVENT : MODE_FIELD;
}

View world_shown_view(const World *world) {
    const Framing *framing = &world->script.camera;
    return (View){framing->has_yaw ? framing->view.yaw : world->view.yaw,
                  framing->has_pitch ? framing->view.pitch : world->view.pitch,
                  framing->view.distance > 0 ? framing->view.distance : world->view.distance};
}

int32_t actor_place(const Party *party, int32_t actor) {
    for (int32_t place = 0; actor <= ACTOR_LEADER && place <= party_followers(party); place++) {
        if (actor == ACTOR_LEADER || party->shown[place] == ACTOR_MEMBER - actor) {
            return place;
        }
    }
    return NONE;
}

bool actor_position(const Game *game, const World *world, int32_t actor, Vec3 *pos) {
    if (actor >= 0) {
        const Object *is = object_read(world, object_def(game, world, actor));
        *pos = is->body.pos;
        return is->present;
    }
    int32_t place = actor_place(&world->party, actor);
    if (place != NONE) {
        *pos = place == 0 ? world->player.body.pos : world->followers[place - 1].body.pos;
    }
    return place != NONE;
}

void set_variable(Sim *sim, int32_t variable, int32_t value) {
    note_use(sim->game, reads_of_variable(variable));
    WORLD_AT(sim->world, int32_t, sim->game->layout.variables)[variable] = value;
    sim->world->logic_changed = true;
}

void give_item(Sim *sim, int32_t item, int32_t count) {
    note_use(sim->game, reads_of_item(sim->game, item));
    int32_t *have = &WORLD_AT(sim->world, int32_t, sim->game->layout.items)[item];
    *have = clampi((int64_t)*have + count, 0, INT32_MAX);
    item_limit_wearers(sim, item);
    if (count > 0 && sim->game->scripts.gained) {
        set_variable(sim, sim->game->scripts.gained, true);
    }
    sim->world->logic_changed = true;
}

void give_berries(Sim *sim, int32_t count) {
    int64_t have = world_variable(sim->game, sim->world, VARIABLE_BERRIES);
    set_variable(sim, VARIABLE_BERRIES, clampi(have + count, 0, INT32_MAX));
}

void room_enter(Sim *sim, int32_t room, Vec3 pos) {
    World *world = sim->world;
    const WorldLayout *layout = &sim->game->layout;
    memset(WORLD_AT(world, char, layout->room), 0, layout->size - layout->room);
    sim->room = game_room(sim->game, room);
    world->room = room;
    world->visits++;
    world->music = world->theme = 0;
    world->battle = (Battle){0};
    followers_release(world);
    world->view = sim->room->view;
    world->player.walk_keys = 0;
    world->player.safe_ticks = sim->tuning->safe_ticks;
    world->player.respawn = world->player.entrance = pos;
    world->player.body = body_at(pos);
    for (int32_t i = 0; i < party_followers(&world->party); i++) {
        world->followers[i].body = world->player.body;
    }
    objects_enter(sim);
    party_place(sim, pos);
    objects_greet(sim, &DOOR);
}
