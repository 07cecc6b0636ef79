/* The API's entries for steps, functions, objects, commands, flags and state. */
#ifndef LUA_API_CORE_H
#define LUA_API_CORE_H

#define CORE_API(ENTRY) \
    ENTRY(TREFOIL, CLASS, "", "trefoil", "", "", 0, "The engine, as a script sees it.") \
    ENTRY(STEP, FUNCTION, "trefoil", "step", "step: trefoil.StepType", "", API_AT_LOAD, \
          "Adds a step, which files write as `{name: VALUE}` and Yarn as `<<name VALUE>>`.") \
    ENTRY(FUNC, FUNCTION, "trefoil", "func", "func: trefoil.FuncType", "", API_AT_LOAD, \
          "Adds a function for expressions and Yarn's conditions.") \
    ENTRY(OBJECT, FUNCTION, "trefoil", "object", "object: trefoil.ObjectType", "", API_AT_LOAD, \
          "Adds an object type.") \
    ENTRY(COMMAND, FUNCTION, "trefoil", "command", "command: trefoil.CommandType", "", API_AT_LOAD, \
          "Adds an action command.") \
    ENTRY(STATE, FUNCTION, "trefoil", "state", "fields: " API_FIELDS, "table<string, any>", API_AT_LOAD, \
          "Adds fields to the state of the whole game, and returns that state.") \
    ENTRY(STEPS, FUNCTION, "trefoil", "steps", "steps: table", "trefoil.Steps", API_AT_LOAD, \
          "Prepares one of the engine's steps, or a list of them, with the keys that they have in a game's files.") \
    ENTRY( \
        CHECK_KEYS, FUNCTION, "trefoil", "check_keys", "options: table, keys: string[]", "", API_AT_LOAD, \
        "Refuses a table that has any other key, and suggests the nearest. It is for a function that takes options.") \
    ENTRY(FLAGS, PROPERTY, "trefoil", "flags", "", "table<string, any>", API_IN_PLAY, \
          "The game's flags, which are true or false, and its counters, which are whole numbers, to read or set. " \
          "A function or a command can only read them.") \
    ENTRY(WAIT, FUNCTION, "trefoil", "wait", "ticks: integer", "", API_IN_ROUTINE, \
          "Takes the party from the player, and lets up to 36,000 ticks pass.") \
    ENTRY(RUN, FUNCTION, "trefoil", "run", "steps: trefoil.Steps|string", "", API_IN_ROUTINE, \
          "Runs prepared steps or a named event, and waits until they have ended.") \
    ENTRY(START, FUNCTION, "trefoil", "start", "steps: trefoil.Steps|string", "boolean", \
          API_IN_OBJECT | API_IN_ABILITY, \
          "Starts prepared steps or a named event once the hook has returned. Returns false, and starts nothing, " \
          "while an event runs or the room is being entered.") \
    ENTRY(IN_EVENT, FUNCTION, "trefoil", "in_event", "", "boolean", API_IN_OBJECT, \
          "Whether an event or a door has taken the party from the player.") \
    ENTRY(SOUND, FUNCTION, "trefoil", "sound", "name: string", "", API_IN_ACTION, "Plays a sound.") \
    ENTRY(ITEM, FUNCTION, "trefoil", "item", "name: string", "integer", API_IN_PLAY, \
          "How many of an item the party has.") \
    ENTRY(PARTY, FUNCTION, "trefoil", "party", "", "string[]", API_IN_PLAY, \
          "The names of the party's members, with the leader first.") \
    ENTRY(BENCH, FUNCTION, "trefoil", "bench", "", "string[]", API_IN_PLAY, \
          "The names of the members on the bench, whom `party` leaves out.") \
    ENTRY(POSITION, FUNCTION, "trefoil", "position", "", "number, number, number", API_IN_ACTION, \
          "Where the leader stands, as x, y and z.") \
    ENTRY( \
        FIND, FUNCTION, "trefoil", "find", "name: string", "trefoil.Object?", API_IN_PLAY, \
        "The object of this room that has the name, or nil. Only an object's own hooks can move it or set its state.") \
\
    ENTRY(STEPS_CLASS, CLASS, "", "trefoil.Steps", "", "", 0, "Steps that `trefoil.steps` has prepared.") \
\
    ENTRY(FIELD_CLASS, CLASS, "", "trefoil.Field", "", "", 0, \
          "A field of `state` or `props` that has more to say than its initial value.") \
    ENTRY(FIELD_INITIAL, KEY, "trefoil.Field", "initial", "", "integer|number|boolean|string", 0, \
          "Its first value, which also gives its type: `0` is a whole number, and `0.0` is any number.") \
    ENTRY(FIELD_KIND, KEY, "trefoil.Field", "kind", "", "string", 0, \
          "In place of `initial`, for a fighter or a status: the field is nil at first, and can hold a `fighter`, or " \
          "the name of an `item`, an `enemy` or a `status`.") \
    ENTRY(FIELD_MIN, KEY, "trefoil.Field", "min", "", "number", 0, \
          "The least that a number may be. For a whole number with only a `max`, it is -16,777,216.") \
    ENTRY(FIELD_MAX, KEY, "trefoil.Field", "max", "", "number", 0, \
          "The most that a number may be. For a whole number with only a `min`, it is 16,777,216.") \
    ENTRY(FIELD_CHOICES, KEY, "trefoil.Field", "choices", "", "string[]", 0, \
          "The texts that it may be. Text in state needs them.") \
    ENTRY(FIELD_MARK, KEY, "trefoil.Field", "mark", "", "string", 0, \
          "What state means to the solver: `puzzle`, which is the default, `timer` for what runs out by itself, or " \
          "`incidental` for what never decides whether a room can be finished.") \
    ENTRY(FIELD_DOC, KEY, "trefoil.Field", "doc", "", "string", 0, "What it means.") \
\
    ENTRY(STEP_CLASS, CLASS, "", "trefoil.StepType", "", "", 0, "What `trefoil.step` takes.") \
    ENTRY(STEP_NAME, KEY, "trefoil.StepType", "name", "", "string", API_REQUIRED, "What files call it.") \
    ENTRY(STEP_DOC, KEY, "trefoil.StepType", "doc", "", "string", 0, "What it does.") \
    ENTRY(STEP_PROPS, KEY, "trefoil.StepType", "props", "", API_FIELDS, 0, "Its other keys, with their defaults.") \
    ENTRY(STEP_RUN, HOOK, "trefoil.StepType", "run", "value: any, props: table<string, any>", "", \
          API_IN_STEP | API_REQUIRED, "Does the step, and may wait. The value is a number, a truth value or text.") \
\
    ENTRY(FUNC_CLASS, CLASS, "", "trefoil.FuncType", "", "", 0, "What `trefoil.func` takes.") \
    ENTRY(FUNC_NAME, KEY, "trefoil.FuncType", "name", "", "string", API_REQUIRED, "What expressions call it.") \
    ENTRY(FUNC_DOC, KEY, "trefoil.FuncType", "doc", "", "string", 0, "What it works out.") \
    ENTRY(FUNC_RUN, HOOK, "trefoil.FuncType", "run", "...: any", "integer|boolean", API_IN_FUNC | API_REQUIRED, \
          "Works out the value from up to 8 whole numbers or texts. It may change nothing.") \
\
    ENTRY(TYPE_CLASS, CLASS, "", "trefoil.ObjectType", "", "", 0, "What `trefoil.object` takes.") \
    ENTRY(TYPE_NAME, KEY, "trefoil.ObjectType", "name", "", "string", API_REQUIRED, "Its `type` in a room's file.") \
    ENTRY(TYPE_DOC, KEY, "trefoil.ObjectType", "doc", "", "string", 0, "What it is.") \
    ENTRY(TYPE_LOOK, KEY, "trefoil.ObjectType", "look", "", "string", 0, \
          "Its default look, whose clips `idle` and `active` are played. Without one it is not drawn.") \
    ENTRY(TYPE_SIZE, KEY, "trefoil.ObjectType", "size", "", "number[]", 0, "Its default size, or else 1 by 1 by 1.") \
    ENTRY(TYPE_SOLID, KEY, "trefoil.ObjectType", "solid", "", "boolean", 0, "Whether it starts solid.") \
    ENTRY(TYPE_MOVES, KEY, "trefoil.ObjectType", "moves", "", "boolean", 0, \
          "Whether it may move. One that `falls` or has a `pool` always may.") \
    ENTRY(TYPE_WATCHES, KEY, "trefoil.ObjectType", "watches", "", "boolean", 0, \
          "Whether it wakes when a flag, an item, the game's state or its surroundings may have changed.") \
    ENTRY(TYPE_PROPS, KEY, "trefoil.ObjectType", "props", "", \
          "table<string, integer|number|boolean|string|trefoil.Field|trefoil.Prop>", 0, \
          "Its keys in a room's file, with their defaults.") \
    ENTRY(TYPE_STATE, KEY, "trefoil.ObjectType", "state", "", API_FIELDS, 0, \
          "What each such object remembers, with the initial values.") \
    ENTRY(TYPE_START, HOOK, "trefoil.ObjectType", "start", "self: trefoil.Object", "", API_IN_OBJECT, \
          "Runs on entering the room, unless the object is persistent and has been seen before.") \
    ENTRY(TYPE_UPDATE, HOOK, "trefoil.ObjectType", "update", "self: trefoil.Object", "", API_IN_OBJECT, \
          "Runs each tick until the object sleeps. Entering the room wakes it, and so does each of its other hooks.") \
    ENTRY(TYPE_TOUCH, HOOK, "trefoil.ObjectType", "touch", "self: trefoil.Object, entered: boolean", "", \
          API_IN_OBJECT, "Runs each tick that the leader is in its box. `entered` is true in the first of them.") \
    ENTRY(TYPE_STRIKE, HOOK, "trefoil.ObjectType", "strike", \
          "self: trefoil.Object, tags: table<string, boolean>, dx: number, dz: number", "boolean?", API_IN_OBJECT, \
          "Runs once when an ability strikes it, with tags such as `tags.horn`, and the level direction away from " \
          "the striker. It returns false to let the blow pass.") \
    ENTRY(TYPE_INTERACT, HOOK, "trefoil.ObjectType", "interact", "self: trefoil.Object", "", API_IN_OBJECT, \
          "Runs when the player presses jump within 2 units of it.") \
\
    ENTRY(OBJECT_CLASS, CLASS, "", "trefoil.Object", "", "", API_OPEN, \
          "An object of the room. One of a script's type also has the fields of its `state` and `props`.") \
    ENTRY(OBJECT_NAME, PROPERTY, "trefoil.Object", "name", "", "string", API_IN_PLAY, "Its name in the room's file.") \
    ENTRY(OBJECT_ACTIVE, PROPERTY, "trefoil.Object", "active", "", "boolean", API_IN_PLAY, \
          "Whether it is active. Setting this to true starts its `on_active`.") \
    ENTRY(OBJECT_PRESENT, PROPERTY, "trefoil.Object", "present", "", "boolean", API_IN_PLAY, \
          "Whether it is in the room now.") \
    ENTRY(OBJECT_SOLID, PROPERTY, "trefoil.Object", "solid", "", "boolean", API_IN_ACTION, \
          "Whether it is solid. Setting this to true does nothing while a body is inside it.") \
    ENTRY(OBJECT_POSITION, METHOD, "trefoil.Object", "position", "", "number, number, number", API_IN_ACTION, \
          "The middle of its base, as x, y and z.") \
    ENTRY(OBJECT_MOVE, METHOD, "trefoil.Object", "move", "x: number, y: number, z: number", "boolean", API_IN_OBJECT, \
          "Moves it to a position, through walls, carrying and shoving bodies. Returns false, and moves nothing, if " \
          "that would crush one.") \
    ENTRY(OBJECT_SLEEP, METHOD, "trefoil.Object", "sleep", "", "", API_IN_OBJECT, \
          "Stops `update` from running until the object is woken.") \
\
    ENTRY(PROMPT_CLASS, CLASS, "", "trefoil.CommandType", "", "", 0, "What `trefoil.command` takes.") \
    ENTRY(PROMPT_NAME, KEY, "trefoil.CommandType", "name", "", "string", API_REQUIRED, "Its `type` in files.") \
    ENTRY(PROMPT_DOC, KEY, "trefoil.CommandType", "doc", "", "string", 0, "What the player has to do.") \
    ENTRY(PROMPT_ADVICE, KEY, "trefoil.CommandType", "advice", "", "string", 0, "Words to show above the prompt.") \
    ENTRY(PROMPT_PROPS, KEY, "trefoil.CommandType", "props", "", API_FIELDS, 0, \
          "Its keys in files, with their defaults.") \
    ENTRY(PROMPT_STATE, KEY, "trefoil.CommandType", "state", "", API_FIELDS, 0, \
          "What it remembers while it runs, with the initial values.") \
    ENTRY(PROMPT_UPDATE, HOOK, "trefoil.CommandType", "update", "self: trefoil.Command", "boolean?, integer?", \
          API_IN_COMMAND | API_REQUIRED, \
          "Runs each tick until it returns true for success or false for failure, and then perhaps a score from 0 to " \
          "100. It is not run for a player whose commands are automatic, so it cannot set flags or the game's state.") \
\
    ENTRY(COMMAND_CLASS, CLASS, "", "trefoil.Command", "", "", API_OPEN, \
          "The action command that is running. It also has the fields of its `state` and `props`.") \
    ENTRY(COMMAND_AGE, PROPERTY, "trefoil.Command", "age", "", "integer", API_IN_COMMAND, \
          "1 in its first tick, 2 in the next, and so on.") \
    ENTRY(COMMAND_PRESSED, METHOD, "trefoil.Command", "pressed", "input: string", "boolean", API_IN_COMMAND, \
          "Whether an input such as `jump` was pressed in this tick. If so, nothing after this sees the press.") \
    ENTRY(COMMAND_HELD, METHOD, "trefoil.Command", "held", "input: string", "boolean", API_IN_COMMAND, \
          "Whether an input is down.") \
    ENTRY(COMMAND_PROMPT, METHOD, "trefoil.Command", "prompt", "input: string, part: number", "", API_IN_COMMAND, \
          "Has the prompt show an input, beside a bar that is filled from 0 to 1.") \
    ENTRY(COMMAND_WINDOW, METHOD, "trefoil.Command", "window", "first: integer, last: integer", "integer", \
          API_IN_COMMAND, \
          "By how many ticks `age` is before (negative) or after a window, or 0 inside it. The window follows the " \
          "player's settings for wider windows and display lag.")

#endif
