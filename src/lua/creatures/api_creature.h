/* The API's entries for behaviours, and for the rules of the field. */
#ifndef LUA_CREATURES_API_CREATURE_H
#define LUA_CREATURES_API_CREATURE_H

#define CREATURE_API(ENTRY) \
    ENTRY(BEHAVIOUR, FUNCTION, "trefoil", "behaviour", "behaviour: trefoil.BehaviourType", "", API_AT_LOAD, \
          "Adds a [behaviour](creatures.md), which an `npc` or an `enemy` takes as its `behaviour` or `noticed`.") \
    ENTRY(OVERWORLD, FUNCTION, "trefoil", "overworld", "hooks: trefoil.OverworldHooks", "", API_AT_LOAD, \
          "Adds hooks that change the rules of the field, as a badge might.") \
    ENTRY(WORN, FUNCTION, "trefoil", "worn", "item: trefoil.ItemName", "integer", API_IN_PLAY, \
          "How many of an item are worn, by the whole party or its members, and not counting the bench.") \
    ENTRY(OBJECTS_OF_TYPE, FUNCTION, "trefoil", "find_all", "type: string", "trefoil.Object[]", API_IN_OBJECT, \
          "The objects of a type that are in the room now, in the order of its file.") \
\
    ENTRY(BEHAVIOUR_CLASS, CLASS, "", "trefoil.BehaviourType", "", "", 0, \
          "What `trefoil.behaviour` takes. `self` is the creature, with the behaviour's `state` and `props`.") \
    ENTRY(BEHAVIOUR_NAME, KEY, "trefoil.BehaviourType", "name", "", "string", API_REQUIRED, \
          "What files call it. None of the game's own object types can have the same name.") \
    ENTRY(BEHAVIOUR_DOC, KEY, "trefoil.BehaviourType", "doc", "", "string", 0, "What it does.") \
    ENTRY(BEHAVIOUR_PROPS, KEY, "trefoil.BehaviourType", "props", "", \
          "table<string, integer|number|boolean|string|trefoil.Field|trefoil.Prop>", 0, \
          "Its keys in a room's file, with their defaults.") \
    ENTRY(BEHAVIOUR_STATE, KEY, "trefoil.BehaviourType", "state", "", API_FIELDS, 0, \
          "What it remembers for each creature, even while another behaviour runs.") \
    ENTRY(BEHAVIOUR_START, HOOK, "trefoil.BehaviourType", "start", "self: trefoil.Object", "", API_IN_OBJECT, \
          "Runs each time that it takes charge of the creature.") \
    ENTRY(BEHAVIOUR_UPDATE, HOOK, "trefoil.BehaviourType", "update", "self: trefoil.Object", "", API_IN_OBJECT, \
          "Runs each tick that it is in charge and the player has the party.") \
\
    ENTRY(CREATURE_UNDERGROUND, PROPERTY, "trefoil.Object", "underground", "", "boolean", API_IN_OBJECT, \
          "Whether a creature is under the ground, where only a mound shows, and an enemy cannot touch or be " \
          "struck. Its behaviour can set this.") \
    ENTRY(CREATURE_ATTACKING, PROPERTY, "trefoil.Object", "attacking", "", "boolean", API_IN_OBJECT, \
          "Whether a battle that a creature's touch begins is an ambush. Its behaviour can set this.") \
    ENTRY(CREATURE_MEET, METHOD, "trefoil.Object", "meet", "ambush?: boolean", "boolean", API_IN_OBJECT, \
          "Has any `enemy` meet the leader as if they had touched, which begins its battle. Returns false for " \
          "another type, for an ambush by a dizzy one, or if the leader is shielded, unseen, under the ground or " \
          "safe for the moment.") \
\
    ENTRY(OVERWORLD_CLASS, CLASS, "", "trefoil.OverworldHooks", "", "", 0, \
          "What `trefoil.overworld` takes. A hook that returns nothing leaves things as they were.") \
    ENTRY(OVERWORLD_PACE, HOOK, "trefoil.OverworldHooks", "pace", "percent: integer", "integer?", API_IN_QUESTION, \
          "A question: how fast the leader walks, from 0 to 1,000 percent.") \
    ENTRY(OVERWORLD_SIGHT, HOOK, "trefoil.OverworldHooks", "sight", "percent: integer, creature: trefoil.Object", \
          "integer?", API_IN_QUESTION, "A question: how far a creature sees, from 0 to 1,000 percent.") \
    ENTRY(OVERWORLD_MEET, HOOK, "trefoil.OverworldHooks", "meet", "enemy: trefoil.Object, foes: trefoil.EnemyName[]", \
          "string?", API_IN_OBJECT, \
          "An enemy meets the leader. It may return `first_strike`, `ambush`, `pass` to have nothing happen, or " \
          "`win` to beat it with no battle and no spoils.") \
    ENTRY(OVERWORLD_ENTER, HOOK, "trefoil.OverworldHooks", "enter", "", "trefoil.Steps?", API_IN_OBJECT, \
          "The party has entered a room. Any steps that it returns run beside the room's `on_enter`.")

#endif
