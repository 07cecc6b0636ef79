/* The picture of an action command, at the bottom and so clear of dialogue. Each type has a file here, and a row in
 * prompt.c. */
#ifndef APP_UI_PROMPT_H
#define APP_UI_PROMPT_H

#include "app/ui/widgets.h"

/* Starts zeroed. */
typedef struct Prompt {
    Command command; /* a copy, because the verdict stays up after the World has forgotten it */
    bool pending;
    int32_t since_outcome; /* ticks */
    Slide slide;
} Prompt;

/* `outcome` is that of a command which has left the World in this very tick. */
void prompt_tick(Prompt *prompt, const World *world, Outcome outcome);
void prompt_draw(const Frame *frame, const Prompt *prompt);

/* What a type's picture is drawn from. */
typedef struct PromptView {
    const void *params, *state;
    Outcome outcome;
    float lead;   /* the part of a tick to add to its counters; 0 while they stand still */
    Point middle; /* of the space for it */
} PromptView;

/* Draws the command, and returns what the player should do now. */
typedef const char *PromptDraw(const Frame *frame, const PromptView *view);

PromptDraw hold_key_countdown_draw;
PromptDraw block_command_draw;

#endif
