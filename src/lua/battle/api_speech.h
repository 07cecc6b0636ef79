/* The API's entries for what a fighter says and shows. */
#ifndef LUA_BATTLE_API_SPEECH_H
#define LUA_BATTLE_API_SPEECH_H

#define SPEECH_API(ENTRY) \
    ENTRY(LITERAL, ALIAS, "", "trefoil.Literal", "", "string", 0, \
          "Text that a script has in quotation marks, rather than text that it has put together.") \
    ENTRY(FIGHTER_SHOW, METHOD, "trefoil.Fighter", "show", "text: string", "", API_IN_FIGHT, \
          "Floats a word over it. Text that is written in the call is translated.") \
    ENTRY(FIGHTER_SAY, METHOD, "trefoil.Fighter", "say", "line: trefoil.Literal", "", API_IN_ROUTINE | API_WAITS, \
          "Says a line, and waits. The line must be written in the call, and is translated.") \
    ENTRY(FIGHTER_PLAY, METHOD, "trefoil.Fighter", "play", "clip: trefoil.Literal", "", API_IN_ROUTINE | API_WAITS, \
          "Shows a clip that is written in the call, and waits for 60 ticks.") \
    ENTRY(FIGHTER_EMOTE, METHOD, "trefoil.Fighter", "emote", "bubble: trefoil.Literal", "", \
          API_IN_ROUTINE | API_WAITS, "Likewise shows a bubble, such as `alert`, `inspect` or `talk`.") \
    ENTRY(FIGHTER_RUN, METHOD, "trefoil.Fighter", "run", "steps: trefoil.Steps", "", API_IN_ROUTINE | API_WAITS, \
          "Runs prepared steps, in which it is the one that speaks, plays and emotes, and waits.")

#endif
