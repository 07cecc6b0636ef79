#include "stored/recordings/start.h"

#include "sim/game_state.h"
#include "sim/sim.h"
#include "stored/recordings/start_battle.h"
#include "stored/recordings/start_names.h"
#include "stored/saves/save.h"

static void choose_party(Scope scope, Party *party, const Start *start, Problems *problems) {
    int32_t chosen[MEMBERS_MAX];
    int32_t count = 0;
    for (guint i = 0; start->names && i < start->names->len; i++) {
        const StartName *name = &g_array_index(start->names, StartName, i);
        int32_t member = name->key == START_PARTY
                             ? start_find(scope, FIELD_MEMBER, scope.game->members.count, "member", name, problems)
                             : NONE;
        if (member == NONE) {
            continue;
        }
        if (count && party_joined(party) & member_bit(member)) {
            problem(problems, name->file, name->line, "a party has at most %d members, each of them once", PARTY_MAX);
            continue;
        }
        chosen[count] = member;
        if (party_fill(scope.game, party, chosen, count + 1)) {
            count++;
        } else if (scope.game->tuning.line_size) {
            problem(problems, name->file, name->line, "the party has more 'fixed' members than the game's 'line_size'");
        } else {
            problem(problems, name->file, name->line, "a party has at most %d members, each of them once", PARTY_MAX);
        }
    }
}

static void set_level(Sim *sim, const StartName *name, Problems *problems) {
    gint64 level = 1;
    if (!g_ascii_string_to_signed(name->name, 10, 1, sim->tuning->max_level, &level, NULL)) {
        problem(problems, name->file, name->line,
                "the level must be a whole number from 1 to %d, the game's 'max_level'", sim->tuning->max_level);
    }
    sim->world->growth.levels = MIN(sim->world->growth.levels, (int32_t)level - 1);
    level_set(sim, (int32_t)level);
}

/* The party is given the item if it has none to spare. */
static void wear(Sim *sim, Scope scope, const StartName *name, Problems *problems) {
    const Game *game = sim->game;
    const Party *party = &sim->world->party;
    StartName wearer = {.name = name->wearer, .file = name->file, .line = name->line};
    int32_t item = start_find(scope, FIELD_ITEM, game->items.count, "item", name, problems);
    int32_t member = wearer.name ? start_find(scope, FIELD_MEMBER, game->members.count, "member", &wearer, problems)
                                 : party->order[0];
    if (item == NONE || member == NONE) {
        return;
    }
    const char *who = scope_name(scope, FIELD_MEMBER, member);
    const Modifier *equip = &game_item(game, item)->traits.equip;
    bool has_it = equip->copies == 1 && item_worn(game, sim->world, item, member);
    if (!has_it && item_in_use(game, sim->world, item) >= world_item_count(game, sim->world, item)) {
        give_item(sim, item, 1);
    }
    const char *why = item_wear(sim, item, member, true);
    if (!(party_joined(party) & member_bit(member))) {
        problem(problems, name->file, name->line, "'%s' cannot wear anything without being in the party", who);
    } else if (!game_item(game, item)->traits.wearable) {
        problem(problems, name->file, name->line, "'%s' cannot be worn, because it has no 'equip'", name->name);
    } else if (g_strcmp0(why, "no_badge_points") == 0) {
        problem(problems, name->file, name->line, "'%s' costs %d badge points, and the party has %d free", name->name,
                equip->cost, badge_points(game, sim->world) - badge_points_used(game, sim->world));
    } else if (g_strcmp0(why, "enough_worn") == 0) {
        problem(problems, name->file, name->line, "'%s' cannot wear more of '%s', whose 'copies' is %d", who,
                name->name, equip->copies);
    } else if (why) {
        problem(problems, name->file, name->line, "'%s' has no room to wear '%s'; the game's 'equip_slots' is %d", who,
                name->name, sim->tuning->equip_slots);
    }
}

/* Gives the World what the start names, and returns where the party is to stand. */
static Vec3 apply_names(Scope scope, World *world, const Start *start, Problems *problems) {
    const Game *game = scope.game;
    const Room *room = game_room(game, scope.room);
    Sim sim = sim_begin(game, world, &(TfInput){0}, NULL);
    Destination to = {scope.room, NONE};
    choose_party(scope, &world->party, start, problems);
    for (guint i = 0; start->names && i < start->names->len; i++) {
        const StartName *name = &g_array_index(start->names, StartName, i);
        if (name->key == START_ENTRANCE) {
            to.entrance = start_find(scope, FIELD_OBJECT, room->objects.count, "entrance", name, problems);
        } else if (name->key == START_SET) {
            int32_t variable =
                start_find(scope, FIELD_VARIABLE, game->variables.count, "flag or counter", name, problems);
            if (!variable_is_whole(game, variable)) {
                problem(problems, name->file, name->line, "'%s' is not a whole number, so only a script can set it",
                        name->name);
            } else if (variable != NONE) {
                set_variable(&sim, variable, name->number);
            }
        } else if (name->key == START_LEVEL) {
            set_level(&sim, name, problems);
        } else if (name->key == START_GIVE) {
            int32_t item = start_find(scope, FIELD_ITEM, game->items.count, "item", name, problems);
            if (item != NONE) {
                give_item(&sim, item, name->number);
            }
        }
    }
    for (guint i = 0; start->names && i < start->names->len; i++) {
        if (g_array_index(start->names, StartName, i).key == START_WEAR) {
            wear(&sim, scope, &g_array_index(start->names, StartName, i), problems);
        }
    }
    return start->has_at ? start->at : destination_point(game, to);
}

/* A start knows only the built-in abilities by number, and the game's own may hide those. */
static uint32_t find_abilities(const Game *game, const Start *start, StartKey key, Problems *problems) {
    uint32_t given = key == START_WITHOUT ? start->without : start->abilities;
    uint32_t found = 0;
    EACH_ABILITY (ability, given) {
        const AbilityType *type = ability_type(game, ability);
        found |= type ? ABILITY_BIT(ability_named(game, type->name)) : 0;
    }
    for (guint i = 0; start->names && i < start->names->len; i++) {
        const StartName *name = &g_array_index(start->names, StartName, i);
        int32_t ability = name->key == key ? ability_named(game, name->name) : NONE;
        if (ability != NONE) {
            found |= ABILITY_BIT(ability);
        } else if (name->key == key) {
            AbilityNames known = ability_names(game);
            problem_unknown(problems, name->file, name->line, "ability", name->name, known.items);
        }
    }
    return found;
}

static World *new_game(Scope scope, const Inputs *inputs, Problems *problems) {
    const Game *game = scope.game;
    const Start *start = &inputs->start;
    unsigned before = problems->count;
    g_autofree World *world = world_prepare(game, g_malloc(game->layout.size), inputs->seed, scope.room);
    Vec3 at = apply_names(scope, world, start, problems);
    if (start->has_abilities) {
        world->party.abilities = find_abilities(game, start, START_ABILITIES, problems);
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
    const Start *start = &inputs->start;
    Scope scope = {game, NONE};
    unsigned before = problems->count;
    if (start->room) {
        StartName name = {.name = start->room, .file = start->file, .line = start->line};
        scope.room = start_find(scope, FIELD_ROOM, game->rooms.count, "room", &name, problems);
    }
    StartBattle battle = start_battle_find(scope, start, problems);
    uint32_t barred = find_abilities(game, start, START_WITHOUT, problems);
    if (problems->count != before) {
        return NULL;
    }
    if (scope.room == NONE) {
        scope.room = battle.room != NONE ? battle.room : game->start;
    }
    World *world = start->save ? saved_game(game, inputs, problems) : new_game(scope, inputs, problems);
    if (world) {
        world->party.barred = barred;
    }
    if (world && !start_battle_begin(game, world, &battle)) {
        problem(problems, start->file ? start->file : "trefoil", start->line,
                "that battle is a step of the room '%s', so the party must start there",
                scope_name(scope, FIELD_ROOM, battle.room));
        g_clear_pointer(&world, g_free);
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
