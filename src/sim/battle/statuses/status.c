/* The keys of a status, and finding statuses and tags in a Game. */
#include "sim/extensions.h"
#include "sim/game.h"

#include <string.h>

const char *const ENGINE_TAG_NAMES[] = {"any",         "contact", "ranged",  "basic",   "skill", "item",
                                        "counter",     "pierce",  "flip",    "ground",  "air",   "underground",
                                        "unblockable", "raw",     "harmful", "helpful", NULL};
_Static_assert(COUNT(ENGINE_TAG_NAMES) == ENGINE_TAGS + 1, "each tag has a name");

const char *const STATUS_HOOK_NAMES[] = {"attack",
                                         "defence",
                                         "cost",
                                         "healing",
                                         "aim_weight",
                                         "block_window",
                                         "xp",
                                         "berries",
                                         "resistance",
                                         "inflict_turns",
                                         "allows",
                                         "aim",
                                         "deal",
                                         "take",
                                         "battle_start",
                                         "battle_end",
                                         "turn_start",
                                         "turn_end",
                                         "action_start",
                                         "action_end",
                                         "ordered",
                                         "dealt",
                                         "hurt",
                                         "healed",
                                         "use_item",
                                         "inflict",
                                         "gained",
                                         "lost",
                                         "fall",
                                         "fell",
                                         NULL};
_Static_assert(COUNT(STATUS_HOOK_NAMES) == STATUS_HOOKS + 1 && STATUS_HOOKS <= 32, "each hook has a name and a bit");

const char *const POSITION_NAMES[] = {"ground", "air", "underground", "away", NULL};
const char *const DEED_NAMES[] = {"attack", "skill", "item",      "pass",        "wait",
                                  "flee",   "swap",  "passed_to", "stolen_from", NULL};
static const char *const ENDS[] = {"turn_end", "turn_start", "action", "hit", "recovery", "round_end", NULL};
static const char *const AGAINS[] = {"longest", "add", "replace", NULL};

#define ANY_SIGN .min = -STAT_MAX, .max = STAT_MAX
#define ADDS(key, stat) KEY(key, StatusDef, stats[stat], AMOUNT), ANY_SIGN

static const Field DEFENCES_FIELDS[] = {
    {PROP(Defences, immune, STATUS_GROUPS), .doc = "Statuses that the fighter never gets."},
    {PROP(Defences, resistance, STATUS_GROUPS), ANY_SIGN, .unit = "percent",
     .doc = "How much less likely statuses are to take hold, as in `{poison: 50}`."},
    {PROP(Defences, weak_to, TAG_AMOUNTS), .max = STAT_MAX,
     .doc = "Added to the damage of hits on the fighter that have these tags, as in `{fire: 1}`."},
    {PROP(Defences, resists, TAG_AMOUNTS), .max = STAT_MAX, .doc = "Likewise taken off."},
};
static const Record DEFENCES_RECORD = {RECORD(Defences, DEFENCES_FIELDS)};

static const Field NATURE_FIELDS[] = {
    {PROP(Nature, statuses, STATUSES), .min = 1, .max = STAT_MAX,
     .doc = "Statuses that the fighter has throughout, with their stacks."},
    {PROP(Nature, defences, INLINE), .record = &DEFENCES_RECORD},
    {PROP(Nature, tags, TAGS), .doc = "Words for scripts and `target_is()` to know it by."},
};
const Record NATURE_RECORD = {RECORD(Nature, NATURE_FIELDS)};

static const Field LOOK_FIELDS[] = {
    {PROP(StatusLook, tint, COLOR), GIVEN(StatusLook, tinted), .doc = "Multiplied into its holder's colour."},
    {PROP(StatusLook, scale, FLOAT), .initial = "1", .min = 0.1F, .max = 10, .doc = "Multiplies its holder's size."},
    {PROP(StatusLook, clip, TEXT), .asset = ASSET_CLIP, .doc = "The clip that its holder plays."},
    {PROP(StatusLook, rigid, BOOL), .doc = "Its holder is held still, on the first frame of `clip`."},
    {PROP(StatusLook, slowdown, INT), .initial = "1", .min = 1, .max = 99,
     .doc = "`clip` plays this many times slower."},
    {PROP(StatusLook, squash, FLOAT), .min = -0.5F, .max = 0.5F, .doc = "With `clip`, how far its holder sags."},
    {PROP(StatusLook, breath, FLOAT), .max = 0.5F, .doc = "How far that rises and falls."},
    {PROP(StatusLook, drift, TEXT), .asset = ASSET_PICTURE,
     .doc = "A picture that keeps floating off its holder's head."},
    {PROP(StatusLook, drift_ahead, FLOAT), .min = -10, .max = 10, .doc = "How far forward it floats."},
    {PROP(StatusLook, drift_up, FLOAT), .initial = "1.2", .min = -10, .max = 10, .doc = "How far up it floats."},
    {PROP(StatusLook, cover, TEXT), .asset = ASSET_LOOK, .doc = "A look that is stretched over its holder."},
};
static const Record LOOK_RECORD = {RECORD(StatusLook, LOOK_FIELDS)};

static const Field FIELDS[] = {
    {PROP(StatusDef, name, TEXT), .doc = "What files call it."},
    {PROP(StatusDef, title, LINE), .doc = "Its name, as players see it; by default `name`."},
    {PROP(StatusDef, description, LINE), .doc = "A line about it, for players."},
    {PROP(StatusDef, announcement, LINE), .doc = "Shown over whoever gets it."},
    {PROP(StatusDef, icon, TEXT), .asset = ASSET_ICON, .doc = "Shown beside its holder. Without one it is hidden."},
    {PROP(StatusDef, look, INLINE), .record = &LOOK_RECORD},
    {PROP(StatusDef, tags, TAGS), .doc = "Words that `cures`, `immune`, `resistance` and `opposes` can name it by."},
    {PROP(StatusDef, turns, INT), .min = 1, .max = STATUS_TURNS_MAX,
     .doc = "How long it lasts, unless what inflicts it says. By default it lasts for the battle."},
    {PROP(StatusDef, ends, CHOICE), .choices = ENDS, .initial = "turn_end",
     .doc = "When it counts down: as its holder's turn ends or starts, after each of its actions, after each hit on "
            "it, in place of its next turn, or once both sides have had theirs."},
    {PROP(StatusDef, again, CHOICE), .choices = AGAINS, .initial = "longest",
     .doc = "What getting it again does to its turns."},
    {PROP(StatusDef, max_stacks, INT), .min = 1, .max = STAT_MAX,
     .doc = "Getting it again adds stacks, up to this. By default only worn copies stack."},
    {PROP(StatusDef, broken_by, TAG_FILTER), .doc = "A hit on its holder with one of these tags ends it."},
    {PROP(StatusDef, spent_by, TAG_FILTER),
     .doc = "It ends after an action in which its holder deals a hit with one of these, other than an item's or a raw "
            "one."},
    {PROP(StatusDef, opposes, STATUS_GROUPS), .doc = "It and these cancel each other, stack for stack."},
    {PROP(StatusDef, resistance_gain, INT), .max = 100, .unit = "percent",
     .doc = "Added to the fighter's resistance to it each time it takes hold."},
    {PROP(StatusDef, lasts_when_fallen, BOOL), .doc = "It stays, and goes on acting, when its holder falls."},
    {PROP(StatusDef, shared, BOOL),
     .doc =
         "It acts once for a side, on the first of its holders that stands. Use it for a badge of the whole party's."},
    {PROP(StatusDef, order, INT), ANY_SIGN, .doc = "Lower ones act first, and equal ones as they are declared."},
    {PROP(StatusDef, when, EXPRESSION), .doc = "It acts only while this holds, as in `hp() <= 4`."},
    {PROP(StatusDef, stops_acting, BOOL), .doc = "Its holder loses its turns, cannot block, and falls if it flies."},
    {PROP(StatusDef, no_block, BOOL), .doc = "Its holder cannot block."},
    {PROP(StatusDef, no_defence, BOOL), .doc = "Its holder has no defence."},
    {PROP(StatusDef, position, CHOICE), .choices = POSITION_NAMES, .initial = "ground",
     .doc = "Where its holder is. Only hits tagged `air` or `underground` reach those, and none reaches `away`."},
    {PROP(StatusDef, forbids, SET), .choices = DEED_NAMES, .doc = "What its holder may not do."},
    {PROP(StatusDef, grants, MOVE), .list = true, .doc = "Moves that it adds to its holder's skills."},
    {ADDS("attack", STAT_ATTACK), .doc = "Added to its holder's attack."},
    {ADDS("defence", STAT_DEFENCE), .doc = "Added to its defence. Below 0, defence adds to damage."},
    {ADDS("max_hp", STAT_MAX_HP), .doc = "Added to its full health."},
    {ADDS("block", STAT_BLOCK), .doc = "Added to what any block of its takes off."},
    {ADDS("super_block", STAT_SUPER_BLOCK), .doc = "Added besides for a super block."},
    {ADDS("block_window", STAT_BLOCK_WINDOW), .unit = "ticks", .doc = "Added to the time in which its press blocks."},
    {ADDS("extra_turns", STAT_EXTRA_TURNS), .doc = "Added to its actions in each turn."},
    {ADDS("cost", STAT_COST), .doc = "Added to the cost of its skills."},
    {PROP(StatusDef, costs_health, BOOL), .doc = "Its holder pays every `cost` in health."},
    {ADDS("healing", STAT_HEALING), .doc = "Added to each healing that it gets."},
    {ADDS("aim_weight", STAT_AIM_WEIGHT), .doc = "Added to how often it is aimed at, which is 2 in front and else 1."},
    {ADDS("xp", STAT_XP), .doc = "Added to the experience won."},
    {ADDS("berries", STAT_BERRIES), .doc = "Added to the berries won."},
    {PROP(StatusDef, damage_dealt, TAG_AMOUNTS), ANY_SIGN,
     .doc = "Added to its holder's hits that have these tags, before defence."},
    {PROP(StatusDef, damage_taken, TAG_AMOUNTS), ANY_SIGN,
     .doc = "Added to hits on its holder that have these tags, after defence, as in `{any: -1}`."},
    {PROP(StatusDef, defences, INLINE), .record = &DEFENCES_RECORD},
    {PROP(StatusDef, turn_damage, AMOUNT), .max = STAT_MAX, .doc = "Health that its holder loses as its turn ends."},
    {PROP(StatusDef, turn_heal, AMOUNT), .max = STAT_MAX, .doc = "Health that it gains then."},
    {PROP(StatusDef, turn_points, AMOUNT), ANY_SIGN, .doc = "Points that the party gains then, if a member holds it."},
    {PROP(StatusDef, thorns, AMOUNT), .max = STAT_MAX, .doc = "Health that a foe loses for each hit that provokes it."},
    {PROP(StatusDef, counter, MOVE), .doc = "A move that its holder makes at a foe whose action has provoked it."},
    {PROP(StatusDef, provoked_by, TAG_FILTER), .initial = "contact",
     .doc = "The tags of the hits that `thorns` and `counter` answer."},
};
const Record STATUS_RECORD = {RECORD(StatusDef, FIELDS)};

const StatusType *status_type(const Game *game, int32_t type) {
    if (type < BUILT_IN_STATUSES) {
        return type == NONE ? NULL : &BUILT_IN_STATUS_TYPES[type];
    }
    return extension_type(game, EXTENSION_STATUS, (uint32_t)(type - BUILT_IN_STATUSES));
}

const char *tag_name(const Game *game, int32_t tag) {
    return game_text(game, GAME_ARRAY(game, TagDef, game->tags)[tag].name);
}

int32_t tag_find(const Game *game, const char *name) {
    for (int32_t tag = 0; tag < (int32_t)game->tags.count; tag++) {
        if (strcmp(tag_name(game, tag), name) == 0) {
            return tag;
        }
    }
    return NONE;
}

const char *status_name(const Game *game, int32_t status) {
    return game_text(game, game_status(game, status)->name);
}

int32_t status_find(const Game *game, const char *name) {
    for (int32_t status = 0; status < (int32_t)game->statuses.count; status++) {
        if (strcmp(status_name(game, status), name) == 0) {
            return status;
        }
    }
    return NONE;
}

int32_t status_group_find(const Game *game, const char *name) {
    int32_t status = status_find(game, name);
    int32_t tag = status == NONE ? tag_find(game, name) : NONE;
    return tag == NONE ? status : tag_group(tag);
}

bool status_in_group(const Game *game, int32_t status, int32_t group) {
    return group == status || group == tag_group(TAGGED_ANY) ||
           tags_have(game_status(game, status)->tags, group - tag_group(0));
}

bool status_is_built_in(const Game *game, int32_t status) {
    return status < BUILT_IN_STATUSES && game_status(game, status)->type == status;
}

const char *status_title(const Game *game, int32_t status) {
    return status_is_built_in(game, status) ? BUILT_IN_STATUS_TYPES[status].title
                                            : game_line(game, game_status(game, status)->title);
}

const char *status_description(const Game *game, int32_t status) {
    return status_is_built_in(game, status) ? BUILT_IN_STATUS_TYPES[status].doc
                                            : game_line(game, game_status(game, status)->description);
}

const char *status_announcement(const Game *game, int32_t status) {
    if (!status_is_built_in(game, status)) {
        return game_line(game, game_status(game, status)->announcement);
    }
    return BUILT_IN_STATUS_TYPES[status].announcement ? BUILT_IN_STATUS_TYPES[status].announcement : "";
}
