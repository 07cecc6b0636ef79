/* The interface of a battle. It reads the World, and keeps only what is sliding or what events told it. */
#ifndef UI_BATTLE_BATTLE_UI_H
#define UI_BATTLE_BATTLE_UI_H

#include "ui/widgets.h"

enum { POPUPS_MAX = 48, POPUP_TICKS = 56, DROPS_MAX = 8 }; /* more popups and drops than these are not shown */

enum { WORD_SIZE = 128 }; /* in bytes; a longer word of a script is cut */

/* A number or a word that rises from a fighter. */
typedef struct Popup {
    EventKind kind;
    int32_t fighter, value;
    int32_t count;  /* of what was stolen */
    EventKind note; /* of damage: EVENT_WEAK, EVENT_RESISTED or else EVENT_DAMAGE */
    char word[WORD_SIZE];
    int32_t age;
    int32_t tier; /* how many on the same fighter it stands above */
} Popup;

/* Starts zeroed. */
typedef struct BattleUi {
    Popup popups[POPUPS_MAX];
    int popup_count;
    struct {
        int32_t item, count;
    } drops[DROPS_MAX];
    int drop_count;
    float progress;      /* levels and a part of one, before the reward */
    const char *refusal; /* why a button did nothing, while `refusal_ticks` lasts */
    int32_t refusal_ticks;
    int32_t lessons;              /* attacks that have come with the hint on blocking */
    bool blocked;                 /* the last press has met a hit */
    bool too_early;               /* it ran out before a hit, and no other counts yet */
    int32_t studied, study_ticks; /* the id of a foe whose notes show, and for how much longer */
    uint32_t cursor_ticks;        /* since the cursor last moved */
    Slide status, panel, hint;
} BattleUi;

void battle_ui_tick(BattleUi *ui, const Game *game, const World *world, const Events *events);
void battle_ui_draw(const Frame *frame, const BattleUi *ui);

/* A heart, the figures and a bar; and a card of the points and the level. The field shows these too. */
void health_draw(const Frame *frame, int32_t hp, int32_t most, Rect rect);
void party_figures_draw(const Frame *frame, int32_t points, Point top_right);

#endif
