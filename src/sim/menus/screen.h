/* The screens that a game's scripts show: lists, pickers, pages of the pause menu and the HUD. The World holds only
 * which kind is open, its cursor and its age, in the Dialogue. What it shows is a ScreenView, which is worked out from
 * the World whenever it is needed, by asking a hook or by replaying the waiting step. */
#ifndef SIM_MENUS_SCREEN_H
#define SIM_MENUS_SCREEN_H

#include "sim/world.h"

/* Dialogue.page, after a shop's pages. A poster is only looked at, and a film ends by itself. */
typedef enum ScreenKind {
    SCREEN_NONE,
    SCREEN_LIST = SHOP_SELL + 1,
    SCREEN_MAP,
    SCREEN_NUMBER,
    SCREEN_POSTER,
    SCREEN_FILM
} ScreenKind;

/* Any text in a view may be NULL. */
typedef struct ScreenRow {
    char *title, *detail, *icon, *look, *number;
    char *disabled; /* why it cannot be picked */
    int32_t steps;
    float x, y;
} ScreenRow;

typedef enum WidgetBox { WIDGET_NO_BOX, WIDGET_PLAIN, WIDGET_CARD } WidgetBox;

typedef struct Widget {
    char *text, *picture, *look;
    float bar, x, y, width, height, size, angle, opacity;
    int32_t timer, color; /* or NONE */
    int32_t align;        /* 0, 1 or 2 from the left */
    WidgetBox box;
    bool has_bar, placed;
} Widget;

/* Starts zeroed. */
typedef struct ScreenView {
    char *title, *empty, *note;
    ScreenRow *rows;
    Widget *widgets;
    int32_t row_count, widget_count;
    ScreenKind kind;
    int32_t first;    /* where the cursor starts. A number's cursor is the number. */
    int32_t min, max; /* of a number */
    int32_t ticks;    /* of a film */
    bool cancel;
} ScreenView;

void screen_view_clear(ScreenView *view);

typedef enum GainSource { GAIN_PICKUP, GAIN_GIFT, GAIN_SHOP, GAIN_DROP } GainSource;

/* The way into the scripts. None of these changes the World. */
typedef struct ScreenCalls {
    void (*view_step)(const Game *game, const World *world, bool draws, ScreenView *view);
    void (*view_hud)(const Game *game, const World *world, ScreenView *view);
    /* Returns whether the pause menu has the page now. `view` may be NULL. */
    bool (*view_page)(const Game *game, const World *world, int32_t page, bool with_rows, ScreenView *view);
    bool (*allows_gain)(const Game *game, const World *world, int32_t item, int32_t count, GainSource source);
} ScreenCalls;

static inline ScreenKind screen_open(const World *world) {
    return world->script.dialogue.page >= SCREEN_LIST ? (ScreenKind)world->script.dialogue.page : SCREEN_NONE;
}

/* These fill a zeroed view. Without `draws`, the open screen's has no widgets. */
void screen_view(const Game *game, const World *world, bool draws, ScreenView *view);
void hud_view(const Game *game, const World *world, ScreenView *view);

/* The scripts' pages are the tabs from TAB_COUNT up to tab_count. */
int32_t tab_count(const Game *game);
bool tab_is_shown(const Game *game, const World *world, int32_t tab);
void page_view(const Game *game, const World *world, int32_t tab, bool with_rows, ScreenView *view);

/* Whether a script's page says that its rows may run steps. */
bool page_has_steps(const Game *game, int32_t tab);

typedef enum ScreenOutcome { SCREEN_WAITS, SCREEN_PICKED, SCREEN_CANCELLED } ScreenOutcome;

/* One tick of a thread's screen, which opens once the dialogue box is free. `picked` gets the cursor. */
ScreenOutcome screen_update(Sim *sim, const Thread *thread, const ScreenView *view, int32_t *picked);

/* Why the row cannot be picked, or NULL. */
const char *row_obstacle(const ScreenView *view, int32_t row);

/* Whether the scripts let the party gain this. */
bool may_gain(const Game *game, const World *world, int32_t item, int32_t count, GainSource source);

#endif
