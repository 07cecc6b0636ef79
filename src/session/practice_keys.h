/* The keys of the practice tools. They are no part of the game's input. */
#ifndef SESSION_PRACTICE_KEYS_H
#define SESSION_PRACTICE_KEYS_H

typedef enum Tool {
    TOOL_REWIND,
    TOOL_FAST,
    TOOL_SLOW,
    TOOL_FREEZE,
    TOOL_ADVANCE,
    TOOL_RETREAT,
    TOOL_EARLIER,
    TOOL_LATER,
    TOOL_START,
    TOOL_END,
    TOOL_SAVE,
    TOOL_NEXT_STATE,
    TOOL_LOAD,
    TOOL_TAKE_OVER,
    /* These show and hide an overlay. */
    TOOL_HELP,
    TOOL_INPUTS,
    TOOL_COLLIDERS,
    TOOL_STATUS,
    TOOL_COUNT
} Tool;

enum { TOOL_PRESSES_MAX = 32 }; /* in one frame */

typedef struct ToolKeys {
    int down[TOOL_COUNT]; /* how many keys and buttons hold each */
    Tool presses[TOOL_PRESSES_MAX];
    int press_count;
} ToolKeys;

#endif
