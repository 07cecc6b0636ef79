#include "solve/route.h"

/* 0 for negative, 1 for about zero, and 2 for positive. */
static int third_of(float part) {
    return part < -0.4F ? 0 : part > 0.4F ? 2 : 1;
}

static const char *side_of(const World *world, Vec3 way) {
    static const char *const SIDES[3][3] = {{"down and left", "down", "down and right"},
                                            {"left", "nowhere", "right"},
                                            {"up and left", "up", "up and right"}};
    Vec3 forward = yaw_direction(world->view.yaw);
    float right = vdot(way, vright(forward));
    float up = vdot(way, forward);
    return SIDES[third_of(up)][third_of(right)];
}

static void say_push(GString *words, const Game *game, const World *after, int32_t index, Vec3 by) {
    const ObjectDef *def = object_def(game, after, index);

    Vec3 way = vunit(vflat(by), vec3(0, 0, 0));
    g_string_append_printf(words, "%s pushed %s", game_text(game, def->name), side_of(after, way));
    int32_t obstacle = NONE;
    if (probe_is_blocked(game, after, index, way, &obstacle)) {
        g_string_append_printf(words, " against %s",
                               obstacle == NONE ? "the wall"
                                                : game_text(game, object_def(game, after, obstacle)->name));
    } else if (by.y < -1) {
        g_string_append(words, " over an edge");
    }
}

static GString *next_clause(GString *words) {
    return g_string_append(words, words->len ? ", " : "");
}

static void say_objects(GString *words, const Game *game, const World *before, const World *after) {
    /* Pushes are told first, since they cause the rest. */
    for (int pass = 0; pass < 2; pass++) {
        bool pushes = pass == 0;
        for (int32_t i = 0; i < (int32_t)world_room(game, after)->objects.count; i++) {
            const ObjectDef *def = object_def(game, after, i);
            const ObjectType *type = def_type(game, def);
            const Object *was = object_read(before, def);
            const Object *is = object_read(after, def);
            const char *name = game_text(game, def->name);
            Vec3 by = vsub(is->body.pos, was->body.pos);
            bool pushed = type->traits & TRAIT_LOOSE && was->present && is->present && vlength(vflat(by)) > 0.1F;
            if (pushed && pushes) {
                say_push(next_clause(words), game, after, i, by);
            } else if (pushed || pushes || probe_purpose(game, def) == PURPOSE_VIEW) {
                continue;
            } else if (was->present != is->present && probe_is_noticeable(game, after, def)) {
                g_string_append_printf(next_clause(words), "%s %s", name, is->present ? "appears" : "is gone");
            } else if (was->active != is->active && type->active) {
                const char *meaning = probe_active_word(game, def);
                g_string_append_printf(next_clause(words), "%s %s%s", name, is->active ? "" : "no longer ", meaning);
            }
        }
    }
}

static void say_holdings(GString *words, const Game *game, const World *before, const World *after) {
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        int32_t more = world_item_count(game, after, i) - world_item_count(game, before, i);
        if (more) {
            g_string_append_printf(next_clause(words), "%s %s", game_text(game, game_item(game, i)->name),
                                   more > 0 ? "got" : "used up");
        }
    }
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        if (world_variable(game, after, i) != world_variable(game, before, i)) {
            g_string_append_printf(next_clause(words), "%s set to %d",
                                   game_text(game, GAME_ARRAY(game, Variable, game->variables)[i].name),
                                   world_variable(game, after, i));
        }
    }
}

char *move_in_words(const Game *game, const World *before, const World *after, PlayerMove move) {
    GString *words = g_string_new("");
    if (before->visits != after->visits) {
        g_string_append_printf(words, "the party goes to %s", game_text(game, world_room(game, after)->name));
    } else {
        say_objects(words, game, before, after);
    }
    say_holdings(words, game, before, after);
    if (before->player.state != after->player.state) {
        g_string_append_printf(next_clause(words), "%s %s", after->player.state == STATE_FREE ? "out of" : "into",
                               leader_state(game, after->player.state == STATE_FREE ? before : after)->name);
    }
    Vec3 pos = after->player.body.pos;
    if (!words->len && move.kind != MOVE_PRESS && vdistance(pos, before->player.body.pos) > 1.5F) {
        const char *verb = pos.y < before->player.body.pos.y - 1 ? "drops" : "crosses";
        g_string_append_printf(words, "the party %s to (%.0f, %.0f, %.0f)", verb, roundf(pos.x) + 0.0F,
                               roundf(pos.y) + 0.0F, roundf(pos.z) + 0.0F);
    }
    return g_string_free(words, words->len == 0);
}

char *with_choices(const Game *game, char *words, PlayerMove move, const Inputs *inputs) {
    static const char *const FORCED[FORCED_KINDS] = {[FORCED_LOST] = "battle lost",
                                                     [FORCED_FLED] = "battle fled",
                                                     [FORCED_HURT] = "party hurt in battle",
                                                     [FORCED_FAIL] = "command failed"};
    GString *all = g_string_new(move.kind == MOVE_HELP ? "help asked for" : "");
    if (move.kind == MOVE_MENU && move.amount == TAB_PARTY) {
        g_string_append_printf(all, "%s swapped in", game_text(game, game_member(game, move.subject)->name));
    } else if (move.kind == MOVE_MENU) {
        g_string_append_printf(all, "%s picked in the pause menu",
                               move.amount < TAB_COUNT ? game_text(game, game_item(game, move.subject)->name)
                                                       : "a row");
    }
    for (guint i = 0; i < inputs->runs->len; i++) {
        const char *forced = FORCED[forced_by(&AT(inputs->runs, InputRun, i)->input).kind];
        if (forced) {
            g_string_append(next_clause(all), forced);
        }
    }
    if (words) {
        g_string_append(next_clause(all), words);
    }
    g_free(words);
    return g_string_free(all, all->len == 0);
}
