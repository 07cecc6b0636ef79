/* Keeps the presses with which a player hurries through text from answering the menu that follows it. */
#ifndef UI_MASH_GUARD_H
#define UI_MASH_GUARD_H

#include "ui/widgets.h"

enum { QUIET_TICKS = 30 }; /* without text or a press of `jump`, after which the next press is meant */

/* Starts zeroed. */
typedef struct MashGuard {
    int32_t left;                                 /* ticks until it lets presses through */
    bool ignored;                                 /* it has taken a press since it last did */
    bool down[DEVICE_COUNT], taken[DEVICE_COUNT]; /* `jump` is held; and its press was the guard's */
    Slide hint;
} MashGuard;

/* After each tick. `text` is whether there is still something to read, and `steered` whether a direction was pressed at
 * a menu. */
void mash_guard_tick(MashGuard *guard, bool text, bool steered);

/* Before a live tick. A press that comes too soon starts the wait again, and at a `menu` is kept out of `input` until
 * it is released. Returns whether a press was let through. */
bool mash_guard_filter(MashGuard *guard, TfInput *input, bool menu);

/* Says why presses do nothing. */
void mash_guard_draw(const Frame *frame, const MashGuard *guard);

#endif
