/* A game's save slots, which are files in the user's data folder. They are numbered from 1. */
#ifndef STORED_SAVES_SLOTS_H
#define STORED_SAVES_SLOTS_H

#include "stored/saves/save.h"

enum { SLOT_COUNT = 3 };

typedef enum SlotState { SLOT_EMPTY, SLOT_USED, SLOT_DAMAGED, SLOT_NEWER } SlotState;

typedef struct Slot {
    SlotState state;
    int64_t written;   /* when a used one was, in seconds */
    char *text;        /* of a used one, */
    Loaded loaded;     /* and what it loads as */
    Problems problems; /* of a damaged or newer one */
} Slot;

/* Free with g_free. */
char *slot_path(const Game *game, int number);

Slot slot_read(const Game *game, int number);
void slot_clear(Slot *slot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Slot, slot_clear)

/* Replaces the slot's save wholly or not at all, and never one of a newer format. The old file is first copied aside,
 * unless it loads with nothing lost and is still `*continued`, the text of the save that the World goes on from. That
 * is then freed and replaced by the new text. Either pointer may be NULL. */
bool slot_write(const Game *game, int number, const World *world, char **continued, GError **error);

/* Likewise with the text of a save, and the old file is always copied aside. */
bool slot_import(const Game *game, int number, const char *text, GError **error);

#endif
