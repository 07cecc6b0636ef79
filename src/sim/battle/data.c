#include "sim/battle/data.h"

static const char *const AIMS[] = {"foe",        "front_foe", "random_foe",  "all_foes", "ally",
                                   "all_allies", "self",      "fallen_ally", "any",      NULL};
static const char *const DELIVERIES[] = {"melee", "throw", "cast", NULL};
static const char *const PATTERNS[] = {"random", "cycle", NULL};

#define AMOUNT(Struct, member) PROP(Struct, member, INT), .max = STAT_MAX
#define CHANGE(Struct, member) AMOUNT(Struct, member), .min = -STAT_MAX
#define TIME(Struct, member) PROP(Struct, member, INT), .min = 1, .max = 3600, .unit = "ticks"
#define PERCENT(Struct, member) PROP(Struct, member, INT), .initial = "100", .max = 100, .unit = "percent"

static const Field SKILL_FIELDS[] = {
    {.name = "move", .type = FIELD_OTHER, .doc = "The name of a move to start from. The other keys replace its own."},
    {PROP(Skill, title, LINE), .doc = "Its name, as players see it."},
    {PROP(Skill, description, LINE), .doc = "What the menu says of it."},
    {PROP(Skill, when, EXPRESSION), .doc = "It can be used only while this holds, as in `level() >= 3`."},
    {PROP(Skill, cost, AMOUNT), .max = STAT_MAX, .doc = "The party's points that it spends."},
    {PROP(Skill, costs_health, BOOL),
     .doc = "In a battle, its user pays its `cost` in health, and must have more than that."},
    {PROP(Skill, weight, AMOUNT), .min = 1, .max = STAT_MAX, .initial = "1",
     .doc = "How often an enemy picks it, against its other moves."},
    {PROP(Skill, target, CHOICE), .choices = AIMS, .initial = "foe",
     .doc = "Whom it is for, as its user sees it. `front_foe` is the nearest that it can reach."},
    {PROP(Skill, delivery, CHOICE), .choices = DELIVERIES, .initial = "melee",
     .doc = "Its user walks up, throws, or stays."},
    {PROP(Skill, clip, TEXT), .asset = ASSET_CLIP, .doc = "The clip that its user plays."},
    {PROP(Skill, missile, TEXT), .asset = ASSET_LOOK, .doc = "The look of what is thrown or cast."},
    {PROP(Skill, command, COMMAND),
     .doc = "An action command. A member who fails it halves the amounts, and inflicts nothing. Against an enemy's "
            "move, success counts as a block."},
    {PROP(Skill, command_each_hit, BOOL), .doc = "The command comes before each of its `hits`."},
    {PROP(Skill, grapples, BOOL),
     .doc = "An enemy's `hits` come while its command runs, and end when the player succeeds."},
    {PROP(Skill, retarget, BOOL), .doc = "Each of its `hits` after the first picks a target afresh."},
    {TIME(Skill, windup), .initial = "30",
     .doc = "From the start of the wind-up, or the end of the command, to the first hit."},
    {PROP(Skill, hits, AMOUNT), .initial = "1", .min = 1, .max = HITS_MAX, .doc = "How many times it takes effect."},
    {TIME(Skill, interval), .initial = "40", .doc = "Between hits. Mind `block_lockout`, which is 37."},
    {PROP(Skill, effect, INLINE), .record = &EFFECT_RECORD},
    {PROP(Skill, with, MEMBER), .list = true, .doc = "Members who join in, and spend a turn too."},
    {PROP(Skill, free, BOOL), .doc = "It spends no turn."},
    {PROP(Skill, extra_turns, INT), .min = -9, .max = 9, .doc = "Turns that its target gains, unless it is blocked."},
    {PROP(Skill, delay, INT), .max = STATUS_TURNS_MAX, .unit = "turns", .doc = "It lands this much later."},
    {PROP(Skill, steals, BOOL),
     .doc = "It takes one of the party's items, or an enemy's `drop`, unless it is blocked."},
    {PROP(Skill, flees, BOOL), .doc = "Its user then leaves the battle. With a member, the whole party does."},
    {PROP(Skill, steps, THREAD), .doc = "Steps that run after it, such as a `summon`."},
};

static const char *check_skill(const void *value) {
    const Skill *skill = value;
    if (skill->command_each_hit && skill->command.type == NONE) {
        return "'command_each_hit' needs a 'command'";
    }
    if (skill->grapples && (skill->command.type == NONE || skill->command_each_hit || skill->delay)) {
        return "'grapples' needs a 'command', and neither 'command_each_hit' nor 'delay'";
    }
    if (skill->retarget && (aims_at_all(skill) || skill->target == AIM_SELF)) {
        return "'retarget' needs a 'target' that is one of several";
    }
    if (skill->steals && !aims_at_foes(skill)) {
        return "'steals' needs a 'target' among the foes";
    }
    return effect_mistake(&skill->effect, move_strikes(skill));
}

static const char *check_listed_skill(const void *value) {
    return ((const Skill *)value)->title == NONE ? "each of 'skills' needs a 'title' for the menu" : check_skill(value);
}

static const char *check_move(const void *value) {
    const Skill *move = value;
    /* A named move may be the party's too. */
    if (!move->name && (amount_given(move->cost) || amount_given(move->effect.points) || move->with.count)) {
        return "'cost', 'points' and 'with' are for the party, not for an enemy's move";
    }
    return check_skill(value);
}

const Record SKILL_RECORD = {RECORD(Skill, SKILL_FIELDS), .check = check_skill};
static const Record LISTED_SKILL_RECORD = {RECORD(Skill, SKILL_FIELDS), .check = check_listed_skill};
static const Record MOVE_RECORD = {RECORD(Skill, SKILL_FIELDS), .check = check_move};

static const Field NAMED_MOVE_FIELDS[] = {
    {PROP(Skill, name, TEXT), .required = true, .doc = "What files call it, and by default its `title`."},
    {.name = "skill", .type = FIELD_INLINE, .size = sizeof(Skill), .record = &SKILL_RECORD},
};
const Record NAMED_MOVE_RECORD = {RECORD(Skill, NAMED_MOVE_FIELDS)};

static const Field STATS_FIELDS[] = {
    {AMOUNT(Stats, hp), .min = 1, .initial = "7", .doc = "Health."},
    {AMOUNT(Stats, attack), .initial = "2", .doc = "The damage that it deals."},
    {AMOUNT(Stats, defence), .doc = "Taken off each hit on it."},
};
static const Record STATS_RECORD = {RECORD(Stats, STATS_FIELDS)};

static const Field MEMBER_COMBAT_FIELDS[] = {
    {PROP(MemberCombat, stats, INLINE), .record = &STATS_RECORD},
    {PROP(MemberCombat, nature, INLINE), .record = &NATURE_RECORD},
    {AMOUNT(MemberCombat, hp_per_level), .initial = "1", .doc = "The health that each level adds."},
    {NESTED(MemberCombat, basic, SKILL_RECORD), .based = true, .doc = "Its free attack, a skill."},
    {NESTED(MemberCombat, skills, LISTED_SKILL_RECORD), .based = true, .list = true, .doc = "Its other skills."},
};
const Record MEMBER_COMBAT_RECORD = {RECORD(MemberCombat, MEMBER_COMBAT_FIELDS)};

static const Field MODIFIER_FIELDS[] = {
    {KEY("hp", Modifier, stats.hp, INT), .min = -STAT_MAX, .max = STAT_MAX, .doc = "Added to its wearer's health."},
    {KEY("attack", Modifier, stats.attack, INT), .min = -STAT_MAX, .max = STAT_MAX, .doc = "Likewise attack."},
    {KEY("defence", Modifier, stats.defence, INT), .min = -STAT_MAX, .max = STAT_MAX, .doc = "Likewise defence."},
    {PROP(Modifier, nature, INLINE), .record = &NATURE_RECORD},
    {CHANGE(Modifier, points), .doc = "Added to the party's points."},
    {AMOUNT(Modifier, cost), .doc = "The party's badge points that each copy takes while it is worn."},
    {PROP(Modifier, copies, INT), .initial = "1", .min = 1, .max = 99,
     .doc = "How many copies one wearer can have on. They add up."},
    {PROP(Modifier, party, BOOL), .doc = "The whole party wears it. It acts on every member, and takes no slot."},
};
static const Record MODIFIER_RECORD = {RECORD(Modifier, MODIFIER_FIELDS)};

static const Field ITEM_TRAITS_FIELDS[] = {
    {PROP(ItemTraits, price, INT), .max = COORDINATE_MAX, .unit = "berries", .doc = "What shops ask for it."},
    {PROP(ItemTraits, key, BOOL), .doc = "A key item: it is never sold, and using it does not use it up."},
    {NESTED(ItemTraits, use, SKILL_RECORD), .based = true, GIVEN(ItemTraits, usable),
     .doc = "What using it does, a skill."},
    {PROP(ItemTraits, on_fall, BOOL),
     .doc = "It is used up by itself to revive a member who falls, with no command and no steps."},
    {NESTED(ItemTraits, equip, MODIFIER_RECORD), GIVEN(ItemTraits, wearable),
     .doc = "What it adds while a member wears it."},
};

static const char *check_item(const void *value) {
    const ItemTraits *item = value;
    bool revives = item->usable && item->use.target == AIM_FALLEN_ALLY && !item->key;
    return item->on_fall && !revives ? "'on_fall' needs a 'use' with 'target: fallen_ally', and no 'key'" : NULL;
}

const Record ITEM_TRAITS_RECORD = {RECORD(ItemTraits, ITEM_TRAITS_FIELDS), .check = check_item};

static const Field TRIGGER_FIELDS[] = {
    {PROP(BattleTrigger, when, EXPRESSION), .required = true,
     .doc = "Looked at between actions, as in `turn() == 2` or `health() <= 50`."},
    {PROP(BattleTrigger, repeat, BOOL),
     .doc = "It fires once in each turn that the condition holds, not once in the battle."},
    {PROP(BattleTrigger, steps, THREAD), .required = true, .doc = "What happens."},
};
const Record BATTLE_TRIGGER_RECORD = {RECORD(BattleTrigger, TRIGGER_FIELDS)};

static const Field ENEMY_FIELDS[] = {
    {PROP(EnemyDef, name, TEXT), .required = true, .doc = "What files call it."},
    {PROP(EnemyDef, title, LINE), .doc = "Its name, as players see it."},
    {PROP(EnemyDef, description, LINE), .doc = "Shown while it is the target."},
    {PROP(EnemyDef, look, TEXT), .asset = ASSET_LOOK, .initial = "enemy", .doc = "The name of a look."},
    {PROP(EnemyDef, scale, FLOAT), .initial = "1", .min = 0.1F, .max = 10, .doc = "Its size, against the look's."},
    {PROP(EnemyDef, stats, INLINE), .record = &STATS_RECORD},
    {PROP(EnemyDef, nature, INLINE), .record = &NATURE_RECORD},
    {PROP(EnemyDef, flying, BOOL),
     .doc = "Only what reaches the air can hit it. Knocked down, it takes off again after its next turn."},
    {PROP(EnemyDef, flippable, BOOL), .doc = "Turned over, it has no defence, and spends its next turn getting up."},
    {PROP(EnemyDef, turns, INT), .initial = "1", .min = 1, .max = 9, .doc = "How many moves it makes in a turn."},
    {PROP(EnemyDef, pattern, CHOICE), .choices = PATTERNS, .initial = "random",
     .doc = "It picks its moves by weight, or in order."},
    {NESTED(EnemyDef, moves, MOVE_RECORD), .based = true, .list = true, .initial = "[{windup: 45}]", .doc = "Skills."},
    {NESTED(EnemyDef, triggers, BATTLE_TRIGGER_RECORD), .list = true,
     .doc = "Steps that it runs on conditions, also at `health() == 0`."},
    {PROP(EnemyDef, parts, ENEMY), .list = true, .doc = "Up to 4 enemies that come with it, and go when it does."},
    {PROP(EnemyDef, offset, VEC3), .min = -20, .max = 20, .unit = "units",
     .doc = "Where it is drawn as a part, from its owner."},
    {PROP(EnemyDef, minion, BOOL), .doc = "It goes once the other enemies have."},
    {AMOUNT(EnemyDef, xp), .initial = "5", .doc = "Experience for beating it."},
    {AMOUNT(EnemyDef, berries), .doc = "Berries for beating it."},
    {PROP(EnemyDef, drop, ITEM), .doc = "An item that it leaves."},
    {PERCENT(EnemyDef, drop_chance), .doc = "How likely that is."},
};

static const char *check_triggers(Span triggers) {
    return triggers.count > TRIGGERS_MAX ? "there are more than 32 'triggers'" : NULL;
}

static const char *check_enemy(const void *value) {
    const EnemyDef *enemy = value;
    if (enemy->parts.count >= FOES_MAX) {
        return "an enemy has at most 4 'parts'";
    }
    return enemy->drop_chance < 100 && enemy->drop == NONE ? "'drop_chance' needs a 'drop'"
                                                           : check_triggers(enemy->triggers);
}

const Record ENEMY_DEF_RECORD = {RECORD(EnemyDef, ENEMY_FIELDS), .check = check_enemy};

static const Field ENCOUNTER_FIELDS[] = {
    {KEY("battle", Encounter, enemies, ENEMY), .list = true, .doc = "The enemies to fight, 1 to 5, from the front."},
    {PROP(Encounter, can_flee, BOOL), .initial = "true", .doc = "The party may try to flee."},
    {PROP(Encounter, ambush, BOOL),
     .doc = "The front enemy makes a move before the first turn. One in a room does so only if it was chasing."},
    {PROP(Encounter, demo, BOOL), .doc = "Its commands are in demo mode, for teaching."},
    {PROP(Encounter, music, TEXT), .asset = ASSET_MUSIC,
     .doc = "The battle's track, or `none`; by default the game's `battle_music`."},
    {NESTED(Encounter, triggers, BATTLE_TRIGGER_RECORD), .list = true, .doc = "Steps that it runs on conditions."},
};

static const char *check_encounter(const void *value) {
    const Encounter *encounter = value;
    return encounter->enemies.count > FOES_MAX ? "a 'battle' has at most 5 enemies"
                                               : check_triggers(encounter->triggers);
}

const Record ENCOUNTER_RECORD = {RECORD(Encounter, ENCOUNTER_FIELDS), .check = check_encounter};
