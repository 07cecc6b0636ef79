/* Battles whose hooks and moves make random calls from the API's table. */
#include "scripted.h"

#include "base/random.h"
#include "lua/signature.h"

#define ARENA \
    YARD "items: [{name: tea, use: {target: ally, heal: 1}}]\n" \
         "members: [{name: ann, hp: 20, statuses: [a], basic: m}, {name: bob, hp: 20, statuses: [b]}]\n" \
         "enemies: [{name: rat, hp: 20, statuses: [a], moves: [m, n], parts: [bat]}, {name: bat, statuses: [b], " \
         "moves: [n]}]\n" \
         "on_enter: [{give: tea, count: 3}, {battle: [rat, bat]}]\n"

#define PREAMBLE \
    "local prompt, steps = trefoil.prompt{type = 'press_key_timer'}, trefoil.steps{wait = 2}\n" \
    "local function any(n)\n" \
    "  local all = trefoil.battle:party()\n" \
    "  for _, foe in ipairs(trefoil.battle:enemies()) do all[#all + 1] = foe end\n" \
    "  return all[n % #all + 1]\n" \
    "end\n" \
    "trefoil.move{name = 'plain', windup = 3, damage = 1}\n"

enum { TICKS = 1200 };

static const char *one_of(uint32_t *random, const char *const *texts) {
    return texts[random_int(random, 0, (int32_t)g_strv_length((char **)texts) - 1)];
}
#define ONE_OF(...) one_of(random, (const char *const[]){__VA_ARGS__, NULL})

/* `me` and `other` are fighters from before the calls began, which may have gone since. */
static const char *value_of(uint32_t *random, int32_t type) {
    switch (type) {
    case TYPE_INTEGER:
    case TYPE_NUMBER:
        return ONE_OF("0", "1", "2", "3", "5", "-1", "9999");
    case TYPE_BOOLEAN:
        return ONE_OF("true", "false");
    case ENTRY_FIGHTER_CLASS:
        return ONE_OF("me", "me", "other", "any(1)", "any(2)", "any(3)");
    case ENTRY_STATUS_NAME:
    case ENTRY_STATUS_GROUP:
        return ONE_OF("'a'", "'b'", "'poison'", "'freeze'", "'sleep'", "'flying'", "'away'");
    case ENTRY_MOVE_NAME:
        return ONE_OF("'m'", "'n'", "'plain'", "'plain'");
    case ENTRY_ENEMY_NAME:
        return ONE_OF("'rat'", "'bat'");
    case ENTRY_STRIKE_TAG:
        return "'horn'";
    case ENTRY_ITEM_NAME:
        return "'tea'";
    case ENTRY_POSITION_NAME:
        return ONE_OF("'ground'", "'air'", "'underground'", "'away'");
    case ENTRY_RESULT_NAME:
        return ONE_OF("'won'", "'lost'", "'fled'");
    case ENTRY_STAT_NAME:
        return ONE_OF("'attack'", "'defence'", "'max_hp'");
    case ENTRY_PROMPT_HANDLE:
        return "prompt";
    case ENTRY_STEPS_CLASS:
        return "steps";
    case ENTRY_HIT_OPTIONS:
        return ONE_OF("{'air', windup = 2}", "{inflicts = 'sleep'}", "{'ground', 'pierce', clip = 'toss'}");
    case ENTRY_SPRAY_CLASS:
        return ONE_OF("{count = 999, motion = 'ring'}", "{color = '#102030', size = -1}");
    case ENTRY_INFLICT_OPTIONS:
        return ONE_OF("{turns = 1}", "{stacks = 2, sure = true, source = other}");
    default:
        return type >= 0 && SCRIPT_API[type].kind == API_CLASS ? "{}" : "'fire'";
    }
}

static void append_call(GString *lua, uint32_t *random, uint32_t place) {
    for (;;) {
        ApiIndex index = (ApiIndex)random_int(random, ENTRY_STATUS, API_COUNT - 1);
        const ApiEntry *entry = &SCRIPT_API[index];
        const Signature *signature = api_signature(index);
        int32_t owner = api_owner(index);
        const char *self = owner == ENTRY_FIGHTER_CLASS  ? value_of(random, owner)
                           : owner == ENTRY_BATTLE_CLASS ? "trefoil.battle"
                           : owner == ENTRY_TREFOIL      ? "trefoil"
                                                         : NULL;
        bool ends = index == ENTRY_BATTLE_FINISH || index == ENTRY_FIGHTER_FLEE;
        if (!self || !signature->binding.run || !(entry->traits & place) || (ends && random_int(random, 0, 3))) {
            continue;
        }
        if (entry->kind == API_PROPERTY && signature->binding.set && place & API_IN_FIGHT) {
            g_string_append_printf(lua, "%s.%s = %s;\n", self, entry->name, value_of(random, signature->results->type));
            return;
        }
        g_string_append_printf(lua, "_ = %s%c%s", self, entry->kind == API_METHOD ? ':' : '.', entry->name);
        if (entry->kind != API_PROPERTY) {
            g_string_append_c(lua, '(');
            for (uint32_t i = 0; i < signature->parameter_count; i++) {
                const char *value = index == ENTRY_FIGHTER_EMOTE  ? "'alert'"
                                    : index == ENTRY_FIGHTER_PLAY ? "'cheer'"
                                                                  : value_of(random, signature->parameters[i].type);
                g_string_append_printf(lua, "%s%s", i ? ", " : "", value);
            }
            g_string_append_c(lua, ')');
        }
        g_string_append(lua, ";\n");
        return;
    }
}

static void append_hook(GString *lua, uint32_t *random, ApiIndex hook, int calls) {
    g_string_append_printf(lua, "%s = function(self) local me, other, _ = %s, any(%d);\n", SCRIPT_API[hook].name,
                           hook == ENTRY_MOVE_RUN ? "self" : "self.holder", random_int(random, 0, 5));
    for (int i = 0; i < calls; i++) {
        append_call(lua, random, SCRIPT_API[hook].traits & API_IN_PLAY);
    }
    g_string_append(lua, "end,\n");
}

static char *random_script(uint32_t *random) {
    GString *lua = g_string_new(PREAMBLE);
    for (const char *name = "ab"; *name; name++) {
        g_string_append_printf(lua, "trefoil.status{name = '%c',\n", *name);
        for (int hook = ENTRY_ON_ATTACK; hook <= ENTRY_ON_FELL; hook++) {
            if (random_int(random, 0, 3) == 0) {
                append_hook(lua, random, (ApiIndex)hook, 2);
            }
        }
        g_string_append(lua, "}\n");
    }
    for (const char *name = "mn"; *name; name++) {
        g_string_append_printf(lua, "trefoil.move{name = '%c', windup = 3,\n", *name);
        append_hook(lua, random, ENTRY_MOVE_RUN, 12);
        g_string_append(lua, "}\n");
    }
    return g_string_free(lua, false);
}

/* The faults that are left are the stated limits. */
static void check_faults(const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_FAULT && (strstr(event->text, "unknown") || strstr(event->text, "must be") ||
                                           strstr(event->text, "attempt to") || strstr(event->text, "can be used"))) {
            assert_string_equal(event->text, "");
        }
    }
}

TEST(any_calls_leave_a_battle_sound_and_repeat_from_a_snapshot) {
    for (uint32_t seed = 1; seed <= seeds(40); seed++) {
        uint32_t random = seed;
        g_autofree char *lua = random_script(&random);
        g_autofree Game *game = scripted(ARENA, lua, NULL);
        g_autofree Events *events = events_new(game);
        g_autofree World *world = world_new(game, seed);
        for (int tick = 0; tick < TICKS; tick++) {
            TfKey key = random_int(&random, 0, 9) ? TF_JUMP : TF_DOWN;
            TfInput input = {.keyboard = tick % 4 ? 0 : TF_BIT(key)};
            g_autofree World *copy = world_copy(game, world);
            world_step(game, world, &input, events);
            check_faults(events);
            check_battle(game, world);
            world_step(game, copy, &input, events);
            assert_true(memcmp(copy, world, game->layout.size) == 0);
        }
    }
}

RUN_TESTS(cmocka_unit_test(any_calls_leave_a_battle_sound_and_repeat_from_a_snapshot))
