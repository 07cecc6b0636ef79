/* The API's entries for fighters, apart from what they do in a move. */
#ifndef LUA_BATTLE_API_FIGHTER_H
#define LUA_BATTLE_API_FIGHTER_H

#define API_OF_FIGHTER(ENTRY, constant, name, type, doc) \
    ENTRY(FIGHTER_##constant, PROPERTY, "trefoil.Fighter", name, "", type, API_IN_PLAY, doc)
#define API_FIGHTER_TELLS(ENTRY, constant, name, params, type, doc) \
    ENTRY(FIGHTER_##constant, METHOD, "trefoil.Fighter", name, params, type, API_IN_PLAY, doc)
#define API_FIGHTER_DOES(ENTRY, constant, name, params, type, doc) \
    ENTRY(FIGHTER_##constant, METHOD, "trefoil.Fighter", name, params, type, API_IN_FIGHT, doc)
#define API_INFLICT_OPTION(ENTRY, constant, name, type, doc) \
    ENTRY(INFLICT_##constant, KEY, "trefoil.InflictOptions", name, "", type, 0, doc)

#define FIGHTER_API(ENTRY) \
    ENTRY(FIGHTER_STATE, FUNCTION, "trefoil", "fighter_state", "fields: " API_FIELDS, "", API_AT_LOAD, \
          "Adds fields that each fighter has for the length of a battle.") \
\
    ENTRY(ENEMY_NAME, ALIAS, "", "trefoil.EnemyName", "", "string", 0, "The name of a kind of enemy.") \
    ENTRY(POSITION_NAME, ALIAS, "", "trefoil.Position", "", "'ground'|'air'|'underground'|'away'", 0, \
          "Where a fighter is.") \
    ENTRY(STAT_NAME, ALIAS, "", "trefoil.Stat", "", "'attack'|'defence'|'max_hp'|'force'", 0, \
          "What statuses add to. `force` is the attack with the front's bonus, less the attacks made in this turn.") \
\
    ENTRY(FIGHTER_CLASS, CLASS, "", "trefoil.Fighter", "", "", API_OPEN, \
          "A member or an enemy in a battle. It also has the fields of `trefoil.fighter_state`. Once it has gone, it " \
          "is not `present`, and its methods do nothing. Those that wait pass at once if it cannot act.") \
    API_OF_FIGHTER(ENTRY, NAME, "name", "string", "What files call its member or its kind of enemy.") \
    API_OF_FIGHTER(ENTRY, IS_ENEMY, "is_enemy", "boolean", "Whether it fights the party.") \
    API_OF_FIGHTER(ENTRY, PLACE, "place", "integer", "1 at the front of its side, 2 behind that, and so on.") \
    API_OF_FIGHTER(ENTRY, PRESENT, "present", "boolean", "Whether it is in the battle.") \
    API_OF_FIGHTER(ENTRY, STANDING, "standing", "boolean", "Whether it also has health.") \
    API_OF_FIGHTER(ENTRY, CAN_ACT, "can_act", "boolean", "Whether it stands, and no status stops it.") \
    API_OF_FIGHTER(ENTRY, OWNER, "owner", "trefoil.Fighter?", "The enemy that it is a part of.") \
    API_OF_FIGHTER(ENTRY, TAGS, "tags", "trefoil.TagSet", "The tags of its member or its kind of enemy.") \
    API_OF_FIGHTER(ENTRY, HP, "hp", "integer", "Its health. This and the next ten can be set.") \
    API_OF_FIGHTER(ENTRY, MAX_HP, "max_hp", "integer", "Its full health.") \
    API_OF_FIGHTER(ENTRY, ATTACK, "attack", "integer", "Its attack, without its statuses.") \
    API_OF_FIGHTER(ENTRY, DEFENCE, "defence", "integer", "Its defence, without its statuses.") \
    API_OF_FIGHTER(ENTRY, TURNS, "turns", "integer", "The moves that it has left in this turn.") \
    API_OF_FIGHTER(ENTRY, ATTACKS, "attacks", "integer", "The attacks that a member has made in this turn.") \
    API_OF_FIGHTER(ENTRY, POSITION, "position", "trefoil.Position", "Where it is.") \
    API_OF_FIGHTER(ENTRY, LOOK, "look", "trefoil.Literal?", "A look in place of its usual one.") \
    API_OF_FIGHTER(ENTRY, STOLEN, "stolen", "trefoil.ItemName?", \
                   "The item that an enemy has stolen. It is shown, and given back when the enemy falls.") \
    API_OF_FIGHTER(ENTRY, XP, "xp", "integer", "The experience for beating it.") \
    API_OF_FIGHTER(ENTRY, BERRIES, "berries", "integer", "The berries for beating it.") \
    API_FIGHTER_TELLS(ENTRY, STAT, "stat", "stat: trefoil.Stat", "integer", "A stat, with its statuses.") \
    API_FIGHTER_TELLS(ENTRY, FOES, "foes", "", "trefoil.Fighter[]", "Its foes that stand, from the front.") \
    API_FIGHTER_TELLS(ENTRY, ALLIES, "allies", "", "trefoil.Fighter[]", "The others of its side that stand.") \
    API_FIGHTER_TELLS(ENTRY, FALLEN_ALLIES, "fallen_allies", "", "trefoil.Fighter[]", "Those that can be revived.") \
    API_FIGHTER_TELLS(ENTRY, FRONT_FOE, "front_foe", "", "trefoil.Fighter?", "The first of its foes.") \
    API_FIGHTER_TELLS(ENTRY, PARTS, "parts", "", "trefoil.Fighter[]", "Its parts that stand.") \
    API_FIGHTER_TELLS(ENTRY, HAS, "has", "status: trefoil.StatusGroup", "integer?", \
                      "Its stacks of a status, or of all that have a tag, or nil for none.") \
    API_FIGHTER_TELLS(ENTRY, STATUS, "status", "status: trefoil.StatusName", "trefoil.Status?", \
                      "The status, if it has it.") \
    API_FIGHTER_TELLS(ENTRY, STATUSES, "statuses", "", "trefoil.Status[]", \
                      "All that it has, in the order they act in.") \
    API_FIGHTER_TELLS(ENTRY, RESISTANCE, "resistance", "status: trefoil.StatusName", "integer", \
                      "Its resistance in percent. From 100 it is immune.") \
    API_FIGHTER_TELLS(ENTRY, WEARS, "wears", "item: trefoil.ItemName", "integer?", \
                      "How many of an item it wears, or nil for none.") \
    API_FIGHTER_TELLS(ENTRY, CAN_REACH, "can_reach", "target: trefoil.Fighter, tags?: trefoil.Tags", "boolean", \
                      "Whether a hit with these tags would reach a fighter that stands.") \
    API_FIGHTER_DOES(ENTRY, PICK_FOE, "pick_foe", "tags?: trefoil.Tags", "trefoil.Fighter?", \
                     "Draws a foe that these tags reach, by the weights with which enemies aim.") \
    API_FIGHTER_DOES(ENTRY, HURT, "hurt", "amount: integer, tags?: trefoil.Tags", "", \
                     "Takes health from it, with no attacker and no defence.") \
    API_FIGHTER_DOES(ENTRY, STRIKE, "strike", API_HIT_PARAMS, "trefoil.HitResult", \
                     "Lands a hit at once, with no wind-up and no block. Without an amount, it hits with its attack.") \
    API_FIGHTER_DOES(ENTRY, HEAL, "heal", "amount: integer, healer?: trefoil.Fighter", "integer", \
                     "Heals it unless it has fallen, and returns the health gained.") \
    API_FIGHTER_DOES(ENTRY, REVIVE, "revive", "hp: integer", "boolean", \
                     "Gives it this much health if it has none, and returns whether it did.") \
    API_FIGHTER_DOES(ENTRY, INFLICT, "inflict", "status: trefoil.StatusName, options?: trefoil.InflictOptions", \
                     "boolean", "Gives this fighter a status, and returns whether it took hold.") \
    API_FIGHTER_DOES(ENTRY, CURE, "cure", "status: trefoil.StatusGroup", "boolean", \
                     "Ends a passing status, or all that have a tag. Returns whether there were any.") \
    API_FIGHTER_DOES(ENTRY, SET_RESISTANCE, "set_resistance", "status: trefoil.StatusName, percent: integer", "", \
                     "Sets its resistance for the rest of the battle.") \
    API_FIGHTER_DOES(ENTRY, QUEUE, "queue", "move: trefoil.MoveName, target?: trefoil.Fighter", "", \
                     "Has it make a move, free of cost, once the current one is over.") \
    API_FIGHTER_DOES(ENTRY, DELAY, "delay", "move: trefoil.MoveName, turns: integer, target?: trefoil.Fighter", "", \
                     "Has a move land after some turns, and marks its target until then.") \
    API_FIGHTER_DOES(ENTRY, BECOME, "become", "enemy: trefoil.EnemyName, keep_hp?: boolean", "", \
                     "Turns an enemy into another.") \
    API_FIGHTER_DOES(ENTRY, FLEE, "flee", "", "", "An enemy leaves with no reward. For a member, the party flees.") \
    API_FIGHTER_DOES(ENTRY, SWAP_PLACES, "swap_places", "other: trefoil.Fighter", "", "Trades places with an ally.") \
    API_FIGHTER_DOES(ENTRY, STUDY, "study", "", "", "Shows the party this enemy's health and description.") \
\
    ENTRY(INFLICT_OPTIONS, CLASS, "", "trefoil.InflictOptions", "", "", 0, "What `inflict` takes.") \
    API_INFLICT_OPTION(ENTRY, TURNS, "turns", "integer", "How long it lasts; by default its own `turns`.") \
    API_INFLICT_OPTION(ENTRY, STACKS, "stacks", "integer", "How many it adds; by default 1.") \
    API_INFLICT_OPTION(ENTRY, CHANCE, "chance", "integer", "In percent, before resistance; by default 100.") \
    API_INFLICT_OPTION(ENTRY, SURE, "sure", "boolean", "Only immunity or a hook stops it.") \
    API_INFLICT_OPTION(ENTRY, SOURCE, "source", "trefoil.Fighter", \
                       "Who gives it; by default the move's user, or the holder of the status whose hook this is.")

#endif
