/* The picture of an action command, at the bottom and so clear of dialogue. Each type has a file here, and a row in
 * prompt.c. */
#ifndef UI_PROMPTS_PROMPT_H
#define UI_PROMPTS_PROMPT_H

#include "sim/commands/sequential_keys.h"
#include "ui/widgets.h"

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
    const Command *command;
    const void *params, *state;
    Outcome outcome;
    float lead;   /* the part of a tick to add to its counters; 0 while they stand still */
    Point middle; /* of the space for it */
} PromptView;

/* What is left of a time limit of `timer`, after `ticks`. */
void draw_time_left(const Frame *frame, const PromptView *view, Rect rect, int32_t ticks, int32_t timer);

enum { COUNTDOWN_BAR = 360 };

/* Along a bar of that length: a pip for each timepoint, and a hexagon for the last. */
void draw_timepoints(const Frame *frame, Point left, int32_t points, int32_t passed);

/* The picture of sequential_keys, which also stands in for mashing. */
const char *draw_sequence(const Frame *frame, const PromptView *view, const SequentialKeys *params,
                          const SequentialKeysState *state);

/* Draws the command, and returns what the player should do now. */
typedef const char *PromptDraw(const Frame *frame, const PromptView *view);

/* NULL for a type that a game's own program adds. Every built-in type has one, as a test checks. */
PromptDraw *prompt_picture(const CommandType *type);

PromptDraw tapping_key_draw, random_tapping_bar_draw, sequential_keys_draw, press_key_draw, press_key_timer_draw;
PromptDraw hold_key_countdown_draw, random_press_key_timer_draw, press_bar_draw, long_random_bar_draw, crosshairs_draw;
PromptDraw block_command_draw, aim_draw;

#endif
