#include "compile/target.h"

#include "document/folder.h"
#include "sim/objects/types.h"
#include "stored/saves/save_fields.h"

#include <string.h>

static const struct {
    const char *word;
    FieldType names;
} KINDS[] = {
    [TARGET_OBJECT] = {"object", FIELD_OBJECT},
    [TARGET_ITEM] = {"item", FIELD_ITEM},
    [TARGET_FLAG] = {"flag", FIELD_VARIABLE},
};

static const ObjectType *type_of(const Game *game, int32_t room, int32_t object) {
    return def_type(game, room_object(game, game_room(game, room), object));
}

static int32_t first_of_type(const Game *game, int32_t room, const ObjectType *type) {
    for (int32_t i = 0; i < (int32_t)game_room(game, room)->objects.count; i++) {
        if (type_of(game, room, i) == type) {
            return i;
        }
    }
    return NONE;
}

static bool has_goal(Scope scope, const char *file, unsigned line, Problems *problems) {
    if (first_of_type(scope.game, scope.room, &GOAL) != NONE) {
        return true;
    }
    int32_t door = first_of_type(scope.game, scope.room, &DOOR);
    problem(problems, file, line,
            "the room '%s' has no goal; name a door%s%s%s, another object, an item, a flag or 'end' as the target",
            scope_name(scope, FIELD_ROOM, scope.room), door == NONE ? "" : " (such as '",
            door == NONE ? "" : scope_name(scope, FIELD_OBJECT, door), door == NONE ? "" : "')");
    return false;
}

/* Every name that a target may be given by. */
typedef struct Names {
    GPtrArray *names;
    GArray *targets;
} Names;

static void add_name(Names *all, char *name, Target target) {
    g_ptr_array_add(all->names, name);
    g_array_append_val(all->targets, target);
}

static void list_names(Scope scope, Names *all) {
    const uint32_t counts[] = {[TARGET_OBJECT] = game_room(scope.game, scope.room)->objects.count,
                               [TARGET_ITEM] = scope.game->items.count,
                               [TARGET_FLAG] = scope.game->variables.count};
    for (TargetKind kind = TARGET_OBJECT; kind <= TARGET_FLAG; kind++) {
        for (int32_t i = 0; i < (int32_t)counts[kind]; i++) {
            const char *name = scope_name(scope, KINDS[kind].names, i);
            add_name(all, g_strdup(name), (Target){kind, i});
            add_name(all, g_strjoin(":", KINDS[kind].word, name, NULL), (Target){kind, i});
        }
    }
}

/* Returns how many have that name, with the last in `target`, and how to tell them apart in `choices`. */
static int match(const Names *all, const char *name, bool any_case, Target *target, GString *choices) {
    g_autofree char *wanted = any_case ? name_folded(name) : g_strdup(name);
    int count = 0;
    for (guint i = 0; i < all->targets->len; i++) {
        const char *known = all->names->pdata[i];
        g_autofree char *folded = any_case ? name_folded(known) : NULL;
        if (strcmp(any_case ? folded : known, wanted) == 0) {
            *target = g_array_index(all->targets, Target, i);
            g_string_append_printf(choices, "%s'%s'", count++ ? " or " : "", (const char *)all->names->pdata[i | 1U]);
        }
    }
    return count;
}

bool target_find(const Game *game, int32_t room, const char *name, Target *target, const char *file, unsigned line,
                 Problems *problems) {
    Scope scope = {game, room};
    *target = (Target){name && g_ascii_strcasecmp(name, "end") == 0 ? TARGET_END : TARGET_GOAL, 0};
    if (target->kind == TARGET_END) {
        return true;
    }
    if (!name || g_ascii_strcasecmp(name, "goal") == 0) {
        return has_goal(scope, file, line, problems);
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, g_free, true);
    g_autoptr(GArray) targets = g_array_new(false, false, sizeof(Target));
    g_autoptr(GString) choices = g_string_new(NULL);
    Names all = {names, targets};
    list_names(scope, &all);
    int count = match(&all, name, false, target, choices);
    count = count ? count : match(&all, name, true, target, choices);
    if (count == 0) {
        g_ptr_array_add(names, g_strdup("goal"));
        g_ptr_array_add(names, g_strdup("end"));
        problem_unknown(problems, file, line, "target", name, (const char *const *)names->pdata);
        return false;
    }
    if (count > 1) {
        problem(problems, file, line, "more than one thing is called '%s'; write %s", name, choices->str);
        return false;
    }
    const ObjectType *type = target->kind == TARGET_OBJECT ? type_of(game, room, target->index) : &DOOR;
    if (type != &DOOR && !type->active) {
        problem(problems, file, line, "'%s' cannot be a target, because an object of type %s never turns active", name,
                type->name);
        return false;
    }
    return true;
}

char *target_in_words(const Game *game, int32_t room, Target target) {
    if (target.kind == TARGET_GOAL || target.kind == TARGET_END) {
        return g_strdup(target.kind == TARGET_GOAL ? "the goal" : "the end of the game");
    }
    const char *what = target.kind == TARGET_OBJECT ? type_of(game, room, target.index)->name : KINDS[target.kind].word;
    return g_strdup_printf("the %s '%s'", what,
                           scope_name((Scope){game, room}, KINDS[target.kind].names, target.index));
}
