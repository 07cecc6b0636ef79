#include "sim/probe_choices.h"

#include "sim/objects/nearby.h"
#include "sim/objects/object.h"
#include "sim/script/steps.h"
#include "sim/script_reads.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Anything longer or deeper than this is taken to act. */
enum { WALK_STEPS = 256, WALK_ENEMIES = 32 };

/* A walk through steps, and through the enemies that they bring into a battle. */
typedef struct StepWalk {
    const Game *game;
    int32_t steps[WALK_STEPS], enemies[WALK_ENEMIES];
    int32_t step_count, enemy_count;
    bool acts;
} StepWalk;

static void meet(StepWalk *walk, int32_t *list, int32_t *count, int32_t most, int32_t index) {
    for (int32_t i = 0; i < *count; i++) {
        if (list[i] == index) {
            return;
        }
    }
    if (index >= 0 && *count < most) {
        list[(*count)++] = index;
    } else {
        walk->acts |= index >= 0;
    }
}

static void meet_step(StepWalk *walk, int32_t step) {
    meet(walk, walk->steps, &walk->step_count, WALK_STEPS, step);
}

static void meet_enemy(StepWalk *walk, int32_t enemy) {
    meet(walk, walk->enemies, &walk->enemy_count, WALK_ENEMIES, enemy);
}

static void meet_triggers(StepWalk *walk, Span triggers) {
    for (uint32_t i = 0; i < triggers.count; i++) {
        meet_step(walk, GAME_ARRAY(walk->game, BattleTrigger, triggers)[i].steps);
    }
}

static void walk_record(StepWalk *walk, const Record *record, const char *base);

static void walk_value(StepWalk *walk, const Field *field, const void *value) {
    if (field->type == FIELD_STEPS || field->type == FIELD_THREAD || field->type == FIELD_EVENT) {
        meet_step(walk, *(const int32_t *)value);
    } else if (field->type == FIELD_ENEMY) {
        meet_enemy(walk, *(const int32_t *)value);
    } else if (field->type == FIELD_RECORD || field->type == FIELD_INLINE) {
        walk_record(walk, field->record, value);
    }
}

static void walk_record(StepWalk *walk, const Record *record, const char *base) {
    EACH_FIELD (field, record) {
        if (!field->list) {
            walk_value(walk, field, base + field->offset);
            continue;
        }
        Span span = *(const Span *)(const void *)(base + field->offset);
        size_t size = field->record ? field->record->size : sizeof(int32_t);
        for (uint32_t i = 0; i < span.count; i++) {
            walk_value(walk, field, GAME_ARRAY(walk->game, char, span) + i * size);
        }
    }
}

/* Whether a step of this type changes nothing that outlasts its event or battle, apart from the steps inside it. */
static bool is_passing(const StepType *type) {
    static const StepType *const PASSING[] = {
        &SAY_STEP,   &CHOOSE_STEP,    &TURN_STEP,    &WAIT_STEP,   &CAMERA_STEP, &SOUND_STEP,  &MUSIC_STEP,
        &PLAY_STEP,  &EMOTE_STEP,     &HOP_STEP,     &FADE_STEP,   &IRIS_STEP,   &SHAKE_STEP,  &FLASH_STEP,
        &THEME_STEP, &PARTICLES_STEP, &PICTURE_STEP, &RUN_STEP,    &GOTO_STEP,   &RETURN_STEP, &STOP_STEP,
        &IF_STEP,    &TOGETHER_STEP,  &SUMMON_STEP,  &BECOME_STEP, &REST_STEP,   &AFFECT_STEP,
    };
    for (size_t i = 0; i < COUNT(PASSING); i++) {
        if (type == PASSING[i]) {
            return true;
        }
    }
    return false;
}

static void walk_enemy(StepWalk *walk, const EnemyDef *enemy, BattleWays *ways) {
    const Game *game = walk->game;
    meet_triggers(walk, enemy->triggers);
    for (uint32_t i = 0; i < enemy->parts.count; i++) {
        meet_enemy(walk, GAME_ARRAY(game, int32_t, enemy->parts)[i]);
    }
    ways->harms |= enemy->stats.attack > 0;
    for (uint32_t i = 0; i < enemy->moves.count; i++) {
        const Skill *move = &GAME_ARRAY(game, Skill, enemy->moves)[i];
        meet_step(walk, move->steps);
        ways->steals |= move->steals;
        ways->harms |= move->code || move->effect.inflicts.count || move->effect.boost_attack > 0 ||
                       amount_given(move->effect.damage) || amount_given(move->effect.power);
    }
}

static BattleWays walk_all(StepWalk *walk) {
    BattleWays ways = {0};
    for (int32_t steps = 0, enemies = 0; steps < walk->step_count || enemies < walk->enemy_count;) {
        if (steps == walk->step_count) {
            walk_enemy(walk, game_enemy(walk->game, walk->enemies[enemies++]), &ways);
            continue;
        }
        const Step *step = game_step(walk->game, walk->steps[steps++]);
        const StepType *type = step_type(walk->game, step->type);
        if (is_passing(type)) {
            walk_record(walk, &type->args, GAME_AT(walk->game, char, step->args));
        }
        walk->acts |= !is_passing(type);
        ways.harms |= type == &AFFECT_STEP;
        meet_step(walk, step->next);
    }
    ways.acts = walk->acts;
    return ways;
}

bool probe_steps_act(const Game *game, int32_t first) {
    if (first == NONE) {
        return false;
    }
    StepWalk walk = {.game = game};
    meet_step(&walk, first);
    return walk_all(&walk).acts;
}

int32_t probe_help_steps(const Game *game, const World *world, Vec3 pos) {
    World *copy = world_copy(game, world);
    copy->player.body.pos = pos;
    int32_t npc = nearest_npc(game, copy);
    free(copy);
    int32_t steps = npc == NONE ? NONE : object_def(game, world, npc)->help;
    steps = steps == NONE ? world_room(game, world)->help : steps;
    return steps == NONE ? game->no_help : steps;
}

bool probe_swap_matters(const Game *game, const World *world) {
    const Party *party = &world->party;
    uint32_t lacking = 0;
    for (uint32_t bits = party->bench; bits; bits &= bits - 1) {
        lacking |= game_member(game, __builtin_ctz(bits))->abilities;
    }
    for (int32_t place = 0; place < party->count; place++) {
        lacking &= ~game_member(game, party->order[place])->abilities;
    }
    return party->bench && (lacking & party->abilities & ~party->barred || game->reads_leader ||
                            line_has_room(game, party) || was_read(game, READS_WORN));
}

bool probe_wearing_matters(const Game *game, int32_t item) {
    return game_item(game, item)->traits.wearable && was_read(game, READS_WORN) &&
           was_read(game, reads_of_item(game, item));
}

bool probe_needs_wound(const Game *game, int32_t item) {
    const ItemTraits *traits = &game_item(game, item)->traits;
    return traits->usable && !traits->key && traits->use.steps == NONE &&
           (amount_given(traits->use.effect.heal) || amount_given(traits->use.effect.points));
}

bool probe_is_hurt(const Game *game, const World *world) {
    bool hurt = in_battle(world) ? world->battle.points < party_max_points(game, world) : world->growth.spent > 0;
    for (int32_t i = 0; i < FIRST_FOE && in_battle(world); i++) {
        const Fighter *fighter = &world->battle.fighters[i];
        hurt |= fighter->present && fighter->hp < fighter->stats.hp;
    }
    for (uint32_t i = 0; i < game->members.count && !in_battle(world); i++) {
        hurt |= world->growth.wounds[i] > 0;
    }
    return hurt;
}

bool probe_level_options_act(const Game *game) {
    bool act = false;
    for (uint32_t i = 0; i < game->level_options.count && !act; i++) {
        act = probe_steps_act(game, GAME_ARRAY(game, LevelOption, game->level_options)[i].steps);
    }
    return act;
}

static bool party_acts(const Game *game, const World *world) {
    bool acts = false;
    for (int32_t i = 0; i < party_size(&world->party); i++) {
        const MemberCombat *combat = &game_member(game, party_nth(&world->party, i))->combat;
        acts |= probe_steps_act(game, combat->basic.steps);
        for (uint32_t skill = 0; skill < combat->skills.count; skill++) {
            acts |= probe_steps_act(game, GAME_ARRAY(game, Skill, combat->skills)[skill].steps);
        }
    }
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        const ItemTraits *traits = &game_item(game, item)->traits;
        acts |= traits->usable && world_item_count(game, world, item) > 0 &&
                (aims_at_foes(&traits->use) || traits->use.target == AIM_FALLEN_ALLY || traits->use.when.count) &&
                probe_steps_act(game, traits->use.steps);
    }
    return acts;
}

BattleWays probe_battle_ways(const Game *game, const World *world) {
    const Battle *battle = &world->battle;
    const Encounter *encounter = encounter_of(game, battle);
    StepWalk walk = {.game = game};
    meet_triggers(&walk, encounter->triggers);
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        meet_enemy(&walk, battle->fighters[i].present ? battle->fighters[i].kind : NONE);
    }
    BattleWays ways = walk_all(&walk);
    /* A battle in which nobody is hurt for long enough can always be fled. */
    ways.flees = encounter->can_flee || !ways.harms;
    ways.party_acts = party_acts(game, world);
    return ways;
}

int32_t probe_side_health(const World *world, bool foes) {
    int32_t health = 0;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        health += is_foe(i) == foes && world->battle.fighters[i].present ? world->battle.fighters[i].hp : 0;
    }
    return health;
}

TfKey probe_battle_key(const Game *game, const World *world, bool attacks) {
    const Battle *battle = &world->battle;
    if (battle->phase == PHASE_DEFEAT) {
        return battle->cursor == 0 ? TF_DOWN : TF_JUMP;
    }
    if (battle->phase != PHASE_MENU) {
        return battle->phase == PHASE_TARGET ? TF_JUMP : TF_UNBOUND;
    }
    MenuEntry attack = {0};
    battle_entry(game, world, PHASE_MENU, ORDER_ATTACK, &attack);
    return battle->order == (attacks && !attack.why ? ORDER_ATTACK : ORDER_WAIT) ? TF_JUMP : TF_DOWN;
}

uint64_t probe_holdings_hash(const Game *game, const World *world) {
    return XXH64(WORLD_READ(world, char, game->layout.variables), game->layout.wearers - game->layout.variables, 0);
}

uint64_t probe_hash_but_luck(const Game *game, const World *world) {
    size_t after = offsetof(World, random) + sizeof world->random;
    return XXH64(WORLD_READ(world, char, after), game->layout.size - after, world->tick);
}

uint64_t probe_scene_hash(const World *world) {
    const Battle *battle = &world->battle;
    const int32_t words[] = {
        world->script.speaker,         world->script.aimed, world->once_log.object, world->once_log.cause,
        world->growth.choices,         battle->enemy,       battle->turn,           (int32_t)battle->encounter,
        (int32_t)battle->fired,        battle->xp,          battle->berries,        (int32_t)battle->fallen,
        probe_side_health(world, true)};
    return XXH64(words, sizeof words, 0);
}

static const void *value_named(const Record *record, const void *base, const char *name) {
    EACH_FIELD (field, record) {
        if (strcmp(field->name, name) == 0) {
            return (const char *)base + field->offset;
        }
    }
    return NULL;
}

CommandWays probe_command_ways(const Game *game, const World *world) {
    const Command *command = &world->command;
    const CommandType *type = command_type(game, command->def.type);
    const Bool *demo = value_named(&type->params, GAME_AT(game, char, command->def.params), "demo");
    const void *args = thread_args(game, &world->script.threads[world->script.command_thread], &COMMAND_STEP);
    int32_t counter = args ? *(const int32_t *)value_named(&COMMAND_STEP.args, args, "score") : NONE;
    bool asked = !args || counter != NONE;
    bool fails = !command_demo(command, demo && *demo);
    return (CommandWays){fails, asked && type->score, asked && type->partial && fails, counter};
}
