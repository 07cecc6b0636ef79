/* What the fuzzers share. A broken promise aborts, which libFuzzer reports as it does a crash. */
#ifndef FUZZ_SUPPORT_H
#define FUZZ_SUPPORT_H

#include "compile/load.h"

/* libFuzzer names it, and declares the bytes unsigned. */
int LLVMFuzzerTestOneInput(const char *data, size_t size); /* NOLINT(readability-identifier-naming) */

void assert_printable(const Problems *problems);

/* A reader gives a result or says why not, in words that are safe to print. Returns whether there is a result. */
bool accepted(const void *result, const Problems *problems);

/* The game that inputs files and saves are read against. */
const Game *gallery(void);

/* Plays at random. Then the World must make a save that loads. */
void play_and_save(const Game *game, World *world, uint32_t ticks);

/* Writes a file into the scratch folder, which is the working directory from the first call, or removes all of them. */
void scratch_write(const char *name, const char *data, size_t size);
void scratch_clear(void);

#endif
