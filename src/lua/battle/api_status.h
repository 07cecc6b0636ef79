/* The API's entries for statuses. */
#ifndef LUA_BATTLE_API_STATUS_H
#define LUA_BATTLE_API_STATUS_H

/* The hooks are in the order of StatusHook. */
#define API_STATUS_HOOK(ENTRY, constant, name, params, type, traits, doc) \
    ENTRY(ON_##constant, HOOK, "trefoil.StatusType", name, "self: trefoil.Status" params, type, traits, doc)
#define API_QUESTION(ENTRY, constant, name, params, doc) \
    API_STATUS_HOOK(ENTRY, constant, name, ", value: integer" params, "integer?", API_IN_QUESTION | API_OPEN, \
                    "A question: " doc)
#define API_OCCASION(ENTRY, constant, name, params, doc) \
    API_STATUS_HOOK(ENTRY, constant, name, params, "", API_IN_OCCASION, "An occasion: " doc)
#define API_OF_STATUS(ENTRY, constant, name, type, doc) \
    ENTRY(STATUS_##constant, PROPERTY, "trefoil.Status", name, "", type, API_IN_PLAY, doc)
#define API_ACTION_PARAMS ", move: trefoil.Move?, target: trefoil.Fighter?, item: trefoil.ItemName?"

#define STATUS_API(ENTRY) \
    ENTRY(STATUS, FUNCTION, "trefoil", "status", "status: trefoil.StatusType", "", API_AT_LOAD, \
          "Adds a status: an ailment, a badge or a nature.") \
\
    ENTRY(STATUS_NAME, ALIAS, "", "trefoil.StatusName", "", "string", 0, "The name of a status.") \
    ENTRY(STATUS_GROUP, ALIAS, "", "trefoil.StatusGroup", "", "string", 0, \
          "The name of a status, or a tag that statuses have.") \
    ENTRY(ORDER_NAME, ALIAS, "", "trefoil.Order", "", \
          "'attack'|'skill'|'item'|'pass'|'wait'|'flee'|'swap'|'passed_to'|'stolen_from'", 0, \
          "What a member may be told to do, or a fighter may have done to it.") \
\
    ENTRY( \
        STATUS_TYPE, CLASS, "", "trefoil.StatusType", "", "", API_OPEN, \
        "What `trefoil.status` takes. It also has the keys of a [status](battle-keys.md#status). A question returns " \
        "a new value or nothing, and can change nothing. An occasion can do anything but wait.") \
    ENTRY(STATUS_TYPE_NAME, KEY, "trefoil.StatusType", "name", "", "string", API_REQUIRED, "What files call it.") \
    ENTRY(STATUS_TYPE_STATE, KEY, "trefoil.StatusType", "state", "", API_FIELDS, 0, \
          "What it remembers for each holder, with the values that it has when it is gained.") \
    ENTRY(STATUS_TYPE_ALLIES, KEY, "trefoil.StatusType", "allies", "", API_HOOKS, 0, \
          "The same hooks, for what happens to the holder's allies. Each gets that fighter after `self`.") \
    ENTRY(STATUS_TYPE_FOES, KEY, "trefoil.StatusType", "foes", "", API_HOOKS, 0, "Likewise for the holder's foes.") \
    API_QUESTION(ENTRY, ATTACK, "attack", "", "the holder's attack.") \
    API_QUESTION(ENTRY, DEFENCE, "defence", "", "its defence.") \
    API_QUESTION(ENTRY, COST, "cost", ", move: trefoil.Move", "the points that a move costs it.") \
    API_QUESTION(ENTRY, HEALING, "healing", ", healer: trefoil.Fighter?", "the health that it is about to gain.") \
    API_QUESTION(ENTRY, AIM_WEIGHT, "aim_weight", ", attacker: trefoil.Fighter", "how likely a foe is to pick it.") \
    API_QUESTION(ENTRY, BLOCK_WINDOW, "block_window", "", "the ticks in which it can block.") \
    API_QUESTION(ENTRY, XP, "xp", "", "the experience that is won.") \
    API_QUESTION(ENTRY, BERRIES, "berries", "", "the berries that are won.") \
    API_QUESTION(ENTRY, RESISTANCE, "resistance", ", status: trefoil.StatusName", \
                 "its resistance to a status, in percent.") \
    API_QUESTION(ENTRY, INFLICT_TURNS, "inflict_turns", ", status: trefoil.StatusName, target: trefoil.Fighter", \
                 "the turns of a status that it inflicts.") \
    API_STATUS_HOOK(ENTRY, ALLOWS, "allows", ", order: trefoil.Order, move: trefoil.Move?", "boolean|string|nil", \
                    API_IN_QUESTION, "A question: it returns false, or a reason, to forbid an order.") \
    API_STATUS_HOOK(ENTRY, AIM, "aim", ", hit: trefoil.Hit", "", API_IN_AIM, \
                    "A hit is aimed at the holder. It can change the hit and its `target`, and draw random numbers.") \
    API_STATUS_HOOK(ENTRY, DEAL, "deal", ", hit: trefoil.Hit", "", API_IN_HIT, \
                    "The holder deals a hit, before defence and the block come off. It can change only the hit.") \
    API_STATUS_HOOK(ENTRY, TAKE, "take", ", hit: trefoil.Hit", "", API_IN_HIT, \
                    "The holder takes a hit, after they have come off. It can change only the hit.") \
    API_OCCASION(ENTRY, BATTLE_START, "battle_start", "", \
                 "the battle begins, or the holder has come into it by a swap, a join or a summon.") \
    API_OCCASION(ENTRY, BATTLE_END, "battle_end", ", result: trefoil.Result", "the battle ends.") \
    API_OCCASION(ENTRY, TURN_START, "turn_start", "", "the turn of the holder's side begins.") \
    API_OCCASION(ENTRY, TURN_END, "turn_end", "", "that turn ends.") \
    API_STATUS_HOOK(ENTRY, ACTION_START, "action_start", API_ACTION_PARAMS, "boolean?", API_IN_OCCASION, \
                    "An occasion: the holder begins a move. Returning false calls it off, and its turn, cost and " \
                    "item stay spent.") \
    API_OCCASION(ENTRY, ACTION_END, "action_end", API_ACTION_PARAMS, "it ends one.") \
    API_OCCASION(ENTRY, ORDER, "ordered", ", order: trefoil.Order, target: trefoil.Fighter?", "it is given an order.") \
    API_OCCASION(ENTRY, DEALT, "dealt", ", hit: trefoil.Hit", "its hit has landed.") \
    API_OCCASION(ENTRY, HURT, "hurt", ", hit: trefoil.Hit", "a hit has landed on it.") \
    API_OCCASION(ENTRY, HEALED, "healed", ", amount: integer, healer: trefoil.Fighter?", "it has gained health.") \
    API_STATUS_HOOK(ENTRY, USE_ITEM, "use_item", ", item: trefoil.ItemName, target: trefoil.Fighter?", "boolean?", \
                    API_IN_OCCASION, \
                    "An occasion: it uses an item. Returning false keeps the item from being used up.") \
    API_STATUS_HOOK(ENTRY, INFLICT, "inflict", \
                    ", status: trefoil.StatusName, turns: integer, source: trefoil.Fighter?", "boolean?", \
                    API_IN_OCCASION, "An occasion: it is about to get a status. Returning false refuses that.") \
    API_OCCASION(ENTRY, GAINED, "gained", ", status: trefoil.StatusName", "it has gained this status.") \
    API_OCCASION(ENTRY, LOST, "lost", ", status: trefoil.StatusName", "it has lost this status.") \
    API_OCCASION(ENTRY, FALL, "fall", ", hit: trefoil.Hit", "its health has run out. Healing it prevents the fall.") \
    API_OCCASION(ENTRY, FELL, "fell", ", hit: trefoil.Hit", "it has fallen.") \
\
    ENTRY(STATUS_CLASS, CLASS, "", "trefoil.Status", "", "", API_OPEN, \
          "A status that a fighter has. It also has the fields of its `state`.") \
    API_OF_STATUS(ENTRY, OWN_NAME, "name", "trefoil.StatusName", "Which it is.") \
    API_OF_STATUS(ENTRY, HOLDER, "holder", "trefoil.Fighter", "Who has it.") \
    API_OF_STATUS(ENTRY, SOURCE, "source", "trefoil.Fighter?", "Who gave it.") \
    API_OF_STATUS(ENTRY, TURNS, "turns", "integer", "How many are left, or 0 if it lasts. It can be set.") \
    API_OF_STATUS(ENTRY, STACKS, "stacks", "integer", "How many it has. It can be set, and 0 removes it.") \
    API_OF_STATUS(ENTRY, INNATE, "innate", "boolean", "Whether it comes from what its holder is or wears.") \
    API_OF_STATUS(ENTRY, TAGS, "tags", "trefoil.TagSet", "Its tags.") \
    ENTRY(STATUS_REMOVE, METHOD, "trefoil.Status", "remove", "", "", API_IN_FIGHT, \
          "Takes it off, even if no cure could.")

#endif
