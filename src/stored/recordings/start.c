#include "stored/recordings/start.h"

#include "document/folder.h"
#include "sim/sim.h"
#include "stored/saves/save.h"
#include "stored/saves/save_fields.h"

#include <string.h>

/* The index of one of `count` names, in any letter case; or NONE after a problem. */
static int32_t find(Scope scope, FieldType kind, uint32_t count, const char *what, const StartName *wanted,
                    Problems *problems) {
    if (problems_full(problems)) {
        problems->count++;
        return NONE;
    }
    g_autofree const char **known = g_new0(const char *, count + 1);
    for (int32_t i = 0; i < (int32_t)count; i++) {
        known[i] = scope_name(scope, kind, i);
    }
    int32_t found = name_index(known, wanted->name);
    g_autofree char *folded = name_folded(wanted->name);
    for (int32_t i = 0; found < 0 && known[i]; i++) {
        g_autofree char *name = name_folded(known[i]);
        found = strcmp(name, folded) == 0 ? i : NONE;
    }
    if (found < 0) {
        problem_unknown(problems, wanted->file, wanted->line, what, wanted->name, known);
    }
    return found;
}

static void join_party(Scope scope, Party *party, const StartName *name, Problems *problems) {
    int32_t member = find(scope, FIELD_MEMBER, scope.game->members.count, "member", name, problems);
    if (member == NONE) {
        return;
    }
    if (party->count == PARTY_MAX || party_place_of(party, member) != NONE) {
        problem(problems, name->file, name->line, "a party has at most %d members, each of them once", PARTY_MAX);
    } else {
        party->order[party->count++] = member;
    }
}

/* Gives the World what the start names, and returns where the party is to stand. */
static Vec3 apply_names(Scope scope, World *world, const Start *start, Problems *problems) {
    const Game *game = scope.game;
    const Room *room = game_room(game, scope.room);
    Sim sim = sim_begin(game, world, &(TfInput){0}, NULL);
    Destination to = {scope.room, NONE};
    Party chosen = {0};
    for (guint i = 0; start->names && i < start->names->len; i++) {
        const StartName *name = &g_array_index(start->names, StartName, i);
        if (name->key == START_ENTRANCE) {
            to.entrance = find(scope, FIELD_OBJECT, room->objects.count, "entrance", name, problems);
        } else if (name->key == START_PARTY) {
            join_party(scope, &chosen, name, problems);
        } else if (name->key == START_SET) {
            int32_t variable = find(scope, FIELD_VARIABLE, game->variables.count, "flag or counter", name, problems);
            if (variable != NONE) {
                set_variable(&sim, variable, name->number);
            }
        } else {
            int32_t item = find(scope, FIELD_ITEM, game->items.count, "item", name, problems);
            if (item != NONE) {
                give_item(&sim, item, name->number);
            }
        }
    }
    for (int32_t place = 0; chosen.count && place < PARTY_MAX; place++) {
        world->party.count = chosen.count;
        world->party.order[place] = place < chosen.count ? chosen.order[place] : NONE;
    }
    return start->has_at ? start->at : destination_point(game, to);
}

static World *new_game(const Game *game, const Inputs *inputs, Problems *problems) {
    const Start *start = &inputs->start;
    Scope scope = {game, game->start};
    if (start->room) {
        StartName name = {.name = start->room, .file = start->file, .line = start->line};
        scope.room = find(scope, FIELD_ROOM, game->rooms.count, "room", &name, problems);
    }
    if (scope.room == NONE) {
        return NULL;
    }
    unsigned before = problems->count;
    g_autofree World *world = world_prepare(game, g_malloc(game->layout.size), inputs->seed, scope.room);
    Vec3 at = apply_names(scope, world, start, problems);
    if (start->has_abilities) {
        world->party.abilities = start->abilities;
    }
    return problems->count == before ? world_begin(game, g_steal_pointer(&world), at) : NULL;
}

static Loaded load_save(const Game *game, const Inputs *inputs, Problems *problems) {
    const Start *start = &inputs->start;
    /* Blank lines ahead of it give its problems the lines of the inputs file. */
    g_autofree char *gap = g_strnfill(MAX(start->line, 1) - 1, '\n');
    g_autofree char *text = g_strconcat(gap, start->save, NULL);
    return save_parse(game, start->file ? start->file : "save", text, inputs->seed, problems);
}

static World *saved_game(const Game *game, const Inputs *inputs, Problems *problems) {
    g_auto(Loaded) loaded = load_save(game, inputs, problems);
    return g_steal_pointer(&loaded.world);
}

static World *make_world(const Game *game, const Inputs *inputs, Problems *problems) {
    World *world = (inputs->start.save ? saved_game : new_game)(game, inputs, problems);
    if (world) {
        world->party.barred = inputs->start.without;
    }
    return world;
}

bool start_check(const Game *game, const Inputs *inputs, Problems *problems) {
    g_autofree World *world = make_world(game, inputs, problems);
    return world != NULL;
}

void start_report_losses(const Game *game, const Inputs *inputs) {
    g_auto(Problems) losses = {0};
    g_auto(Loaded) loaded = inputs->start.save ? load_save(game, inputs, &losses) : (Loaded){0};
    for (char **note = loaded.notes; note && *note; note++) {
        problem(&losses, inputs->start.file ? inputs->start.file : "save", 0, "%s", *note);
    }
    problems_report(&losses);
}

World *start_world(const Game *game, const Inputs *inputs) {
    g_auto(Problems) problems = {0};
    World *world = make_world(game, inputs, &problems);
    g_assert(world);
    return world;
}

World *end_world(const Game *game, const Inputs *inputs) {
    World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    InputCursor cursor = {0};
    for (const TfInput *input; (input = inputs_next(inputs, &cursor));) {
        world_step(game, world, input, events);
    }
    return world;
}
