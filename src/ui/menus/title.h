/* The title screen, on which the player picks a slot. title.c decides, and title_draw.c draws. */
#ifndef UI_MENUS_TITLE_H
#define UI_MENUS_TITLE_H

#include "stored/saves/slots.h"
#include "ui/sounds.h"
#include "ui/widgets.h"

enum { NOTES_ON_PAGE = 5 };

typedef enum TitlePage {
    TITLE_SLOTS,
    TITLE_ASK,   /* before a new game in a slot that is not empty */
    TITLE_NOTES, /* what the game has changed since the save */
    TITLE_LEAVING,
    TITLE_DONE,
} TitlePage;

typedef struct Title {
    Slot slots[SLOT_COUNT];
    int chosen; /* an index into `slots` */
    bool fresh; /* the choice is a new game, and not the slot's save */
    TitlePage page;
    bool yes;
    guint first_note;
    InputState input;
    Slide sheet, gone;
} Title;

/* Reads the slots, and starts on the one that was saved last. */
Title *title_new(const Game *game);
void title_free(Title *title);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Title, title_free)

/* As if the player had picked it. */
void title_choose(Title *title, int index);

void title_tick(Title *title, const TfInput *input, Sounds *sounds);
bool title_hides_room(Gfx *gfx);
void title_draw(const Title *title, const Frame *frame);

#endif
