/* The API's entries for abilities and the leader. */
#ifndef LUA_ABILITIES_API_ABILITY_H
#define LUA_ABILITIES_API_ABILITY_H

#define API_ABILITY_KEY(ENTRY, constant, name, type, doc) \
    ENTRY(ABILITY_KEY_##constant, KEY, "trefoil.AbilityType", name, "", type, 0, doc)
#define API_OF_LEADER(ENTRY, constant, name, type, doc) \
    ENTRY(LEADER_##constant, PROPERTY, "trefoil.Leader", name, "", type, API_IN_PLAY, doc)

#define ABILITY_API(ENTRY) \
    ENTRY(ABILITY, FUNCTION, "trefoil", "ability", "ability: trefoil.AbilityType", "", API_AT_LOAD, \
          "Adds an ability; see [Abilities](abilities.md).") \
    ENTRY(LEADER, PROPERTY, "trefoil", "leader", "", "trefoil.Leader", API_IN_PLAY, "Whoever leads the party.") \
\
    ENTRY(ABILITY_TYPE, CLASS, "", "trefoil.AbilityType", "", "", 0, "What `trefoil.ability` takes.") \
    ENTRY(ABILITY_KEY_NAME, KEY, "trefoil.AbilityType", "name", "", "string", API_REQUIRED, \
          "What files call it. It hides a built-in ability of that name.") \
    API_ABILITY_KEY(ENTRY, TITLE, "title", "string", "Its name, as players see it; by default `name`.") \
    API_ABILITY_KEY(ENTRY, HINT, "hint", "string", "How to use it, as players see it.") \
    API_ABILITY_KEY(ENTRY, GESTURE, "gesture", "string", \
                    "What the player does: `tap`, which is the default, `second_press` or `hold` of the ability " \
                    "input, or `air_jump`, a press of jump in the air.") \
    API_ABILITY_KEY(ENTRY, AFTER, "after", "string", "For a second press: the tap that it follows.") \
    API_ABILITY_KEY(ENTRY, WINDOW, "window", "integer", \
                    "For a second press: the most ticks after the tap, which by default is 15.") \
    API_ABILITY_KEY(ENTRY, AIR_USES, "air_uses", "integer", \
                    "How often it can begin before the leader lands again. Without this there is no limit.") \
    API_ABILITY_KEY(ENTRY, MEMBERS, "members", "string[]", "Who has it, as well as the members that list it.") \
    API_ABILITY_KEY(ENTRY, PARTNER, "partner", "boolean", \
                    "Whether a member can use it from anywhere in the line, and is then seen doing so.") \
    API_ABILITY_KEY(ENTRY, TICKS, "ticks", "integer", "The longest that it lasts.") \
    API_ABILITY_KEY(ENTRY, STANDS, "stands", "boolean", "Whether the directions do nothing meanwhile.") \
    API_ABILITY_KEY(ENTRY, PASSIVE, "passive", "boolean", \
                    "Whether the player can still jump, talk and switch. Another ability then takes its place.") \
    API_ABILITY_KEY(ENTRY, GATHERS, "gathers", "boolean", "Whether the followers go along at the leader's place.") \
    API_ABILITY_KEY(ENTRY, CLIP, "clip", "string", "The clip that its user plays, and its `look` too.") \
    API_ABILITY_KEY(ENTRY, LOOK, "look", "string", "A look that is drawn on its user, such as a tool.") \
    API_ABILITY_KEY(ENTRY, STRIKES_WITH, "strikes_with", "string[]", \
                    "The tags that it strikes with. A new name adds a tag to the game.") \
    API_ABILITY_KEY(ENTRY, REACH, "reach", "number", "For the solver: how far ahead it strikes.") \
    API_ABILITY_KEY(ENTRY, STATE, "state", API_FIELDS, "What one use remembers, with the values that it begins with.") \
    API_ABILITY_KEY(ENTRY, REFUSALS, "refusals", "table<string, string>", \
                    "The words that players read for each name that `refuse` returns.") \
    ENTRY(ABILITY_REFUSE, HOOK, "trefoil.AbilityType", "refuse", "", "string?", API_IN_QUESTION, \
          "Returns why it cannot begin, as a name from `refusals` or one of the engine's such as `airborne`, or else " \
          "nothing. It can change nothing.") \
    ENTRY(ABILITY_START, HOOK, "trefoil.AbilityType", "start", "self: trefoil.Ability", "", API_IN_ABILITY, \
          "Runs as it begins.") \
    ENTRY(ABILITY_UPDATE, HOOK, "trefoil.AbilityType", "update", "self: trefoil.Ability", "", API_IN_ABILITY, \
          "Runs in each tick, from the first, before the leader moves. Without this or `ticks`, all but a hold " \
          "last for one tick.") \
    ENTRY(ABILITY_RELEASE, HOOK, "trefoil.AbilityType", "release", "self: trefoil.Ability", "", API_IN_ABILITY, \
          "For a hold: runs in each tick in which the input is up, until it calls `finish`. Without this, letting " \
          "go ends the hold.") \
\
    ENTRY(ABILITY_CLASS, CLASS, "", "trefoil.Ability", "", "", API_OPEN, \
          "The ability in use. It also has the fields of its `state`.") \
    ENTRY(ABILITY_AGE, PROPERTY, "trefoil.Ability", "age", "", "integer", API_IN_ABILITY, \
          "1 in its first tick, 2 in the next, and so on.") \
    ENTRY(ABILITY_USER, PROPERTY, "trefoil.Ability", "user", "", "string", API_IN_ABILITY, \
          "The name of the member who is doing it.") \
    ENTRY(ABILITY_LOOK, PROPERTY, "trefoil.Ability", "look", "", "trefoil.Name?", API_IN_ABILITY, \
          "Set this to draw another look in place of the ability's own.") \
    ENTRY(ABILITY_PLACE, METHOD, "trefoil.Ability", "place", "x: number, y: number, z: number", "", API_IN_ABILITY, \
          "Draws its look at a position from now on, and not on its user.") \
    ENTRY(ABILITY_FINISH, METHOD, "trefoil.Ability", "finish", "", "", API_IN_ABILITY, \
          "Ends it once the hook has returned.") \
    ENTRY(ABILITY_HELD, METHOD, "trefoil.Ability", "held", "input: trefoil.InputName", "boolean", API_IN_ABILITY, \
          "Whether an input is down.") \
    ENTRY(ABILITY_PRESSED, METHOD, "trefoil.Ability", "pressed", "input: trefoil.InputName", "boolean", \
          API_IN_ABILITY, "Whether an input was pressed in this tick, which is then not reported as refused.") \
    ENTRY(ABILITY_INPUT, ALIAS, "", "trefoil.InputName", "", "string", 0, "The name of an input, such as `jump`.") \
\
    ENTRY(LEADER_CLASS, CLASS, "", "trefoil.Leader", "", "", 0, \
          "Whoever leads the party. Only an ability's hooks can change it, and each change ends with the ability.") \
    ENTRY(LEADER_POSITION, METHOD, "trefoil.Leader", "position", "", "number, number, number", API_IN_PLAY, \
          "Where it stands, as x, y and z.") \
    ENTRY(LEADER_HEADING, METHOD, "trefoil.Leader", "heading", "", "number, number, number", API_IN_PLAY, \
          "The level direction that it faces, with a length of 1.") \
    ENTRY(LEADER_VELOCITY, METHOD, "trefoil.Leader", "velocity", "", "number, number, number", API_IN_PLAY, \
          "That of its last move, in units a second.") \
    API_OF_LEADER(ENTRY, GROUNDED, "grounded", "boolean", "Whether it stands on something.") \
    API_OF_LEADER(ENTRY, BLOCKED, "blocked", "boolean", "Whether a wall stopped its last move in this ability.") \
    API_OF_LEADER(ENTRY, MEMBER, "member", "string", "Its name.") \
    API_OF_LEADER(ENTRY, VISIBLE, "visible", "boolean", \
                  "Whether creatures can see it, which they cannot while it digs. It can be set.") \
    API_OF_LEADER(ENTRY, SPEED, "speed", "number", "How fast it walks, from 0 to 16 times the usual. It can be set.") \
    API_OF_LEADER(ENTRY, GRAVITY, "gravity", "number", "Its gravity, from 0 to 16 times the usual. It can be set.") \
    API_OF_LEADER(ENTRY, FALL_SPEED, "fall_speed", "number", \
                  "The fastest that it falls, up to 120 units a second. It can be set.") \
    API_OF_LEADER(ENTRY, LOOK, "look", "trefoil.Name?", \
                  "Set this to give the ability's user another look, or to nil for its own.") \
    API_OF_LEADER(ENTRY, CLIP, "clip", "trefoil.Name?", "Likewise for the clip that it plays.") \
    ENTRY(LEADER_DRIVE, METHOD, "trefoil.Leader", "drive", "x: number, y?: number, z: number", "", API_IN_ABILITY, \
          "Gives it a velocity for this tick, of up to 120 units a second on each axis. Solids stop it. With nil " \
          "for `y` it falls as usual.") \
    API_OF_LEADER(ENTRY, RISE, "rise", "number", "Its upward speed in units a second. Set it to jump.") \
    ENTRY(LEADER_FACE, METHOD, "trefoil.Leader", "face", "x: number, z: number", "", API_IN_ABILITY, \
          "Faces it towards a point.") \
    ENTRY(LEADER_RESIZE, METHOD, "trefoil.Leader", "resize", "radius: number, height: number", "boolean", \
          API_IN_ABILITY, \
          "Changes the party's shape, or returns false if that does not fit here. After the ability it grows back " \
          "as soon as there is room.")

#endif
