/* The pause menu, shops and a level's choice. The simulation runs them; this keeps only what outlasts them while they
 * slide away. */
#ifndef UI_PAGES_PAGES_H
#define UI_PAGES_PAGES_H

#include "ui/pages/list.h"

enum { PAGE_TEXT = 27, PAGE_SMALL = 22, PAGE_ROW = 56 };

/* Starts zeroed. */
typedef struct Pages {
    PauseMenu menu;
    const Shop *shop;
    Dialogue at_shop;
    int32_t inn_price;
    LevelOffer level_offer;
    int32_t level, level_cursor;
    const char *refusal; /* what the player is told of the last press, or NULL */
    int32_t refusal_ticks;
    Slide pause_slide, shop_slide, inn_slide, level_slide;
} Pages;

/* Returns whether a press was just refused. */
bool pages_tick(Pages *pages, const Game *game, const World *world, const Events *events);

void pause_draw(const Frame *frame, const Pages *pages);
void shop_draw(const Frame *frame, const Pages *pages);
void inn_draw(const Frame *frame, const Pages *pages);
void level_draw(const Frame *frame, const Pages *pages);

/* The pause menu's tabs. */
void party_page(const Frame *frame, const List *list, const Pages *pages);
void items_page(const Frame *frame, const List *list, const PauseMenu *menu);
void draw_badge_points(const Frame *frame, Rect area);
void abilities_page(const Frame *frame, const List *list);
void controls_page(const Frame *frame, Rect area);

/* Whether any item of the game costs badge points. */
bool has_badges(const Game *game);

/* As in "Health +2, Attack +1". Free with g_free. */
char *gains_text(const Gains *gains);

/* An item's picture, and its name in at most `width`. */
void draw_item_name(const Frame *frame, int32_t item, RowSpace row, float width, Color color);

/* A page's card, with its heading on the top edge. */
void page_draw(const Frame *frame, Rect sheet, const char *heading);

/* A strip of text under a list. */
void draw_strip(const Frame *frame, const char *text, bool refusal, Rect strip);

/* A strip with the refusal if there is one, or else the description of the item, which may be NONE. */
void draw_about(const Frame *frame, const Pages *pages, int32_t item, Rect strip);

/* A number of berries, ending at `right`. */
void draw_price(const Frame *frame, int32_t berries, Point right, Color color);

/* A hint at the foot of a page, ending at `right`, which it moves on leftwards. */
void draw_footnote(const Frame *frame, TfKey key, const char *text, Point *right);

/* What an empty list says. */
void draw_empty(const Frame *frame, const List *list, const char *text);

#endif
