/* The API's entries for the battle as a whole, chance and the party's items. */
#ifndef LUA_BATTLE_API_BATTLE_H
#define LUA_BATTLE_API_BATTLE_H

#define API_OF_BATTLE(ENTRY, constant, name, type, doc) \
    ENTRY(BATTLE_##constant, PROPERTY, "trefoil.Battle", name, "", type, API_IN_PLAY, doc)

#define BATTLE_API(ENTRY) \
    ENTRY(BATTLE, PROPERTY, "trefoil", "battle", "", "trefoil.Battle", API_IN_PLAY, "The battle.") \
    ENTRY(PICK, FUNCTION, "trefoil", "pick", "choices: table, weights?: integer[]", "any", API_IN_CHANCE, \
          "Draws an item of a list, by any weights, or a key of a table of weights such as `{bite = 3, spit = 1}`. " \
          "It returns nil if there is nothing to draw.") \
    ENTRY(CHANCE, FUNCTION, "trefoil", "chance", "percent: number", "boolean", API_IN_CHANCE, \
          "True this many times in a hundred.") \
    ENTRY(GIVE, FUNCTION, "trefoil", "give", "item: trefoil.ItemName, count?: integer", "", API_IN_WRITER, \
          "Gives the party an item.") \
    ENTRY(TAKE, FUNCTION, "trefoil", "take", "item: trefoil.ItemName, count?: integer", "integer", API_IN_WRITER, \
          "Takes an item from the party, and returns how many it took.") \
    ENTRY(TAKE_ANY_ITEM, FUNCTION, "trefoil", "take_any_item", "", "trefoil.ItemName?", API_IN_WRITER, \
          "Takes one of the items that the party could use up, at random.") \
    ENTRY(ITEMS, FUNCTION, "trefoil", "items", "", "trefoil.ItemName[]", API_IN_PLAY, \
          "The kinds of item that the party has, up to 1,000 of them.") \
\
    ENTRY(ITEM_NAME, ALIAS, "", "trefoil.ItemName", "", "string", 0, "The name of an item.") \
    ENTRY(RESULT_NAME, ALIAS, "", "trefoil.Result", "", "'won'|'lost'|'fled'", 0, "How a battle ends.") \
\
    ENTRY(BATTLE_CLASS, CLASS, "", "trefoil.Battle", "", "", 0, \
          "The battle. Outside one, its numbers are 0, its lists are empty, and its methods do nothing.") \
    API_OF_BATTLE(ENTRY, TURN, "turn", "integer", "The turn, from 1.") \
    API_OF_BATTLE(ENTRY, ENEMIES_TURN, "enemies_turn", "boolean", "Whether it is the enemies' half of the turn.") \
    API_OF_BATTLE(ENTRY, POINTS, "points", "integer", "The party's points. This can be set.") \
    API_OF_BATTLE(ENTRY, MAX_POINTS, "max_points", "integer", "The most that it can have.") \
    API_OF_BATTLE(ENTRY, XP, "xp", "integer", "The experience won so far. This can be set.") \
    API_OF_BATTLE(ENTRY, BERRIES, "berries", "integer", "The berries won so far. This can be set.") \
    API_OF_BATTLE(ENTRY, FIRST_STRIKE, "first_strike", "boolean", "Whether the party struck first.") \
    API_OF_BATTLE(ENTRY, AMBUSH, "ambush", "boolean", "Whether the enemies did.") \
    API_OF_BATTLE(ENTRY, CAN_FLEE, "can_flee", "boolean", "Whether the party may flee.") \
    ENTRY(BATTLE_PARTY, METHOD, "trefoil.Battle", "party", "", "trefoil.Fighter[]", API_IN_PLAY, \
          "The members from the front, with the fallen.") \
    ENTRY(BATTLE_ENEMIES, METHOD, "trefoil.Battle", "enemies", "", "trefoil.Fighter[]", API_IN_PLAY, \
          "The enemies that stand, from the front.") \
    ENTRY(BATTLE_SUMMON, METHOD, "trefoil.Battle", "summon", "enemy: trefoil.EnemyName", "trefoil.Fighter?", \
          API_IN_FIGHT, "Adds an enemy, which acts from the next turn. It returns nil if there is no room.") \
    ENTRY(BATTLE_FINISH, METHOD, "trefoil.Battle", "finish", "result: trefoil.Result", "", API_IN_FIGHT, \
          "Ends the battle once the current move is over.")

#endif
