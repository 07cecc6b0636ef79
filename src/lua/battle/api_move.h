/* The API's entries for moves, and for what a fighter does in one. */
#ifndef LUA_BATTLE_API_MOVE_H
#define LUA_BATTLE_API_MOVE_H

#define API_BEAT(ENTRY, constant, name, params, type, doc) \
    ENTRY(constant, METHOD, "trefoil.Fighter", name, params, type, API_IN_MOVE | API_WAITS, doc)
#define API_OF_MOVE(ENTRY, constant, name, type, doc) \
    ENTRY(MOVE_##constant, PROPERTY, "trefoil.Move", name, "", type, API_IN_PLAY, doc)
#define API_HIT_OPTION(ENTRY, constant, name, type, doc) \
    ENTRY(OPTION_##constant, KEY, "trefoil.HitOptions", name, "", type, 0, doc)
#define API_HIT_PARAMS \
    "targets: trefoil.Fighter|trefoil.Fighter[]?, amount?: integer, options?: trefoil.Tags|trefoil.HitOptions"

#define MOVE_API(ENTRY) \
    ENTRY(MOVE, FUNCTION, "trefoil", "move", "move: trefoil.MoveType", "", API_AT_LOAD, \
          "Adds a move, which members, items, enemies and statuses can name.") \
    ENTRY(PROMPT, FUNCTION, "trefoil", "prompt", "command: table", "trefoil.Prompt", API_AT_LOAD, \
          "Prepares an action command for a move, with the keys that it has in a game's files.") \
    ENTRY(CAMERA, FUNCTION, "trefoil", "camera", "fighter?: trefoil.Fighter, zoom?: number", "", API_IN_MOVE, \
          "Turns the camera on a fighter, or on everyone, until the move ends. A zoom of 1 is the usual distance.") \
    ENTRY(SHAKE, FUNCTION, "trefoil", "shake", "strength?: number", "", API_IN_ACTION, \
          "Shakes the picture, in a room or a battle. The usual strength is 1.") \
    ENTRY(EFFECT, FUNCTION, "trefoil", "effect", "look: string, fighter: trefoil.Fighter", "", API_IN_FIGHT, \
          "Plays a look once, over a fighter.") \
\
    ENTRY(MOVE_NAME, ALIAS, "", "trefoil.MoveName", "", "string|trefoil.Move", 0, "The name of a move, or a move.") \
    ENTRY(DELIVERY_NAME, ALIAS, "", "trefoil.Delivery", "", "'melee'|'throw'|'cast'", 0, "How a hit gets there.") \
    ENTRY(PROMPT_HANDLE, CLASS, "", "trefoil.Prompt", "", "", 0, "A command that `trefoil.prompt` has prepared.") \
\
    ENTRY(MOVE_TYPE, CLASS, "", "trefoil.MoveType", "", "", API_OPEN, \
          "What `trefoil.move` takes. It also has the keys of a [skill](battle-keys.md#skill).") \
    ENTRY(MOVE_TYPE_NAME, KEY, "trefoil.MoveType", "name", "", "string", API_REQUIRED, "What files call it.") \
    ENTRY(MOVE_WHEN, HOOK, "trefoil.MoveType", "when", "user: trefoil.Fighter", "any", API_IN_QUESTION | API_OPEN, \
          "A question: it can be used only while this returns neither nil nor false.") \
    ENTRY(MOVE_WEIGHT, HOOK, "trefoil.MoveType", "weight", "user: trefoil.Fighter", "integer?", \
          API_IN_QUESTION | API_OPEN, "A question: how likely an enemy is to pick it.") \
    ENTRY(MOVE_RUN, HOOK, "trefoil.MoveType", "run", \
          "user: trefoil.Fighter, target: trefoil.Fighter?, move: trefoil.Move", "", API_IN_MOVE, \
          "Makes the move in place of its usual hits, and may wait. Whoever has left their place then goes back.") \
\
    ENTRY(MOVE_CLASS, CLASS, "", "trefoil.Move", "", "", 0, "An attack, a skill, an item's use or an enemy's move.") \
    API_OF_MOVE(ENTRY, OWN_NAME, "name", "string", "The name of the move that it is or is based on, or else empty.") \
    API_OF_MOVE(ENTRY, COST, "cost", "integer", "The points that it costs, before any status changes that.") \
    API_OF_MOVE(ENTRY, HITS, "hits", "integer", \
                "Its `hits`. An expression there reads as 1 until the move is under way.") \
    API_OF_MOVE(ENTRY, HOSTILE, "hostile", "boolean", "Whether it is aimed at foes.") \
    API_OF_MOVE(ENTRY, SWEEPS, "sweeps", "boolean", "Whether it is aimed at a whole side.") \
    API_OF_MOVE(ENTRY, TAGS, "tags", "trefoil.TagSet", "Its tags.") \
\
    ENTRY(HIT_OPTIONS, CLASS, "", "trefoil.HitOptions", "", "", 0, \
          "What `hit`, `throw` and `strike` take. Tags need no key, as in `{\"fire\", windup = 20}`.") \
    API_HIT_OPTION(ENTRY, TAGS, "tags", "trefoil.Tags", "Tags, beside those of the move.") \
    API_HIT_OPTION(ENTRY, POWER, "power", "integer", \
                   "In place of an amount: the force is that of an attack, plus this.") \
    API_HIT_OPTION(ENTRY, WINDUP, "windup", "integer", "The ticks until it lands; by default the move's.") \
    API_HIT_OPTION(ENTRY, CLIP, "clip", "string", "The clip that the fighter plays; by default the move's.") \
    API_HIT_OPTION(ENTRY, MISSILE, "missile", "string", "The look of what flies; by default the move's.") \
    API_HIT_OPTION(ENTRY, DELIVERY, "delivery", "trefoil.Delivery", \
                   "`melee` is `contact`, and the rest are `ranged`.") \
    API_HIT_OPTION(ENTRY, BLOCKED, "blocked", "boolean", \
                   "Says whether it is blocked, as after a command. The party's presses then do not count.") \
    API_HIT_OPTION(ENTRY, INFLICTS, "inflicts", "trefoil.StatusName|trefoil.StatusName[]", \
                   "Statuses that it gives, unless it is blocked or misses.") \
    API_HIT_OPTION(ENTRY, TURNS, "turns", "integer", "How long those last; by default their own `turns`.") \
    API_HIT_OPTION(ENTRY, CHANCE, "chance", "integer", "The chance of each, in percent; by default 100.") \
\
    API_BEAT(ENTRY, APPROACH, "approach", "target?: trefoil.Fighter, ticks?: integer", "", \
             "Walks up to a fighter, or steps forward, and waits.") \
    API_BEAT(ENTRY, LEAP, "leap", "target?: trefoil.Fighter, ticks?: integer", "", "Likewise, in one leap.") \
    API_BEAT(ENTRY, RETREAT, "retreat", "ticks?: integer", "", "Goes back to its place, and waits.") \
    API_BEAT(ENTRY, HIT, "hit", API_HIT_PARAMS, "trefoil.HitResult", \
             "Winds up, hits, and waits. The party can block an enemy's. Without an amount, it does what the move's " \
             "keys say, which by default is its attack.") \
    API_BEAT(ENTRY, THROW, "throw", API_HIT_PARAMS, "trefoil.HitResult", "Likewise, with a missile.") \
    API_BEAT(ENTRY, RUN_COMMAND, "command", "prompt?: trefoil.Prompt, targets?: trefoil.Fighter|trefoil.Fighter[]", \
             "boolean, integer, trefoil.Fighter?", \
             "Runs a command, by default the move's own, and waits. Returns its success, its score, and which of the " \
             "targets it pointed at if it aims.") \
    API_BEAT(ENTRY, USE, "use", "move: trefoil.MoveName, target?: trefoil.Fighter", "", \
             "Makes another move, free of cost, and waits.")

#endif
