#include "stored/recordings/start_battle.h"

#include "sim/objects/enemy.h"

static const StartBattle NO_BATTLE = {.room = NONE, .object = NONE};

/* NULL for an object that does not fight. */
static const Encounter *object_encounter(const Game *game, int32_t room, int32_t object) {
    const ObjectDef *def = room_object(game, game_room(game, room), object);
    if (object_type(game, def->type) != &ENEMY) {
        return NULL;
    }
    const Encounter *encounter = &GAME_AT(game, Enemy, def->props)->encounter;
    return encounter->enemies.count ? encounter : NULL;
}

/* All that a lone name may mean. The first of a name wins. */
typedef struct Meanings {
    GPtrArray *names;
    GArray *battles; /* StartBattle */
} Meanings;

static void add_meaning(Meanings *meanings, const char *name, StartBattle battle) {
    g_ptr_array_add(meanings->names, (char *)name);
    g_array_append_val(meanings->battles, battle);
}

static void add_objects(Meanings *meanings, Scope scope) {
    for (int32_t i = 0; i < (int32_t)game_room(scope.game, scope.room)->objects.count; i++) {
        if (object_encounter(scope.game, scope.room, i) && *scope_name(scope, FIELD_OBJECT, i)) {
            add_meaning(meanings, scope_name(scope, FIELD_OBJECT, i), (StartBattle){.room = scope.room, .object = i});
        }
    }
}

/* Those of the scope's room, or with `here` false, all the others. */
static void add_steps(Meanings *meanings, Scope scope, bool here) {
    for (int32_t i = 0; i < (int32_t)scope.game->steps.count; i++) {
        const Step *step = game_step(scope.game, i);
        const char *name = "";
        const Encounter *encounter = step_encounter(scope.game, step, &name);
        if (*name && here == (step->room != NONE && step->room == scope.room)) {
            add_meaning(meanings, name, (StartBattle){.room = step->room, .object = NONE, .step = encounter});
        }
    }
}

static StartBattle find_lone(Scope scope, const StartName *name, Problems *problems) {
    const Game *game = scope.game;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GArray) battles = g_array_new(false, false, sizeof(StartBattle));
    Meanings meanings = {names, battles};
    if (scope.room != NONE) {
        add_objects(&meanings, scope);
        add_steps(&meanings, scope, true);
    }
    for (int32_t i = 0; i < (int32_t)game->enemies.count; i++) {
        add_meaning(&meanings, scope_name(scope, FIELD_ENEMY, i), (StartBattle){{1, {i}}, NONE, NONE, NULL});
    }
    guint certain = names->len;
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        if (room != scope.room) {
            add_objects(&meanings, (Scope){game, room});
        }
    }
    add_steps(&meanings, scope, false);
    g_ptr_array_add(names, NULL);
    const char *const *known = (const char *const *)names->pdata;
    int32_t found = start_match(known, name->name);
    if (found < 0) {
        problem_unknown(problems, name->file, name->line, "enemy", name->name, known);
        return NO_BATTLE;
    }
    const StartBattle *battle = &g_array_index(battles, StartBattle, found);
    int32_t twin = (guint)found < certain ? NONE : name_index(known + found + 1, known[found]);
    if (twin >= 0 && (battle->room == NONE || battle[twin + 1].room == NONE || battle->room == battle[twin + 1].room)) {
        problem(problems, name->file, name->line, "two battles are called '%s'; rename one", known[found]);
    } else if (twin >= 0) {
        problem(problems, name->file, name->line, "the rooms '%s' and '%s' both have a '%s'; choose one with %sroom",
                scope_name(scope, FIELD_ROOM, battle->room), scope_name(scope, FIELD_ROOM, battle[twin + 1].room),
                known[found], name->line ? "@" : "--");
    }
    return *battle;
}

StartBattle start_battle_find(Scope scope, const Start *start, Problems *problems) {
    const StartName *names[FOES_MAX];
    uint32_t count = 0;
    for (guint i = 0; start->names && i < start->names->len; i++) {
        const StartName *name = &g_array_index(start->names, StartName, i);
        if (name->key == START_BATTLE && count == FOES_MAX) {
            problem(problems, name->file, name->line, "a battle has at most %d enemies", FOES_MAX);
            return NO_BATTLE;
        }
        if (name->key == START_BATTLE) {
            names[count++] = name;
        }
    }
    if (count == 1) {
        return find_lone(scope, names[0], problems);
    }
    StartBattle battle = NO_BATTLE;
    for (uint32_t i = 0; i < count; i++) {
        battle.lineup.enemies[battle.lineup.count++] =
            start_find(scope, FIELD_ENEMY, scope.game->enemies.count, "enemy", names[i], problems);
    }
    return battle;
}

bool start_battle_begin(const Game *game, World *world, const StartBattle *battle) {
    const TfInput input = {0};
    Sim sim = sim_begin(game, world, &input, NULL);
    /* A step's triggers may name the objects of its room. */
    if (battle->step && battle->room != NONE && battle->room != world->room) {
        return false;
    }
    if (battle->step) {
        battle_start(&sim, battle->step, BATTLE_UNCAUSED, false);
    } else if (battle->object != NONE) {
        battle_start(&sim, object_encounter(game, battle->room, battle->object),
                     battle->room == world->room ? battle->object : BATTLE_UNCAUSED, false);
    } else if (battle->lineup.count) {
        battle_start_lineup(&sim, battle->lineup);
    }
    return true;
}
