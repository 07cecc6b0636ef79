#ifndef UI_REASONS_H
#define UI_REASONS_H

/* A sentence for a reason that the simulation gives for refusing an input. One without a sentence is its own. */
const char *reason_text(const char *why);

#endif
