#include "ui/pages/pages.h"

#include "ui/reasons.h"

#include "sim/menus/screen.h"
#include "strings/line.h"

enum { REFUSAL_TICKS = 150, SLIDE_TICKS = 8 };

bool pages_tick(Pages *pages, const Game *game, const World *world, const Events *events) {
    const Shop *shop = shop_open(game, world);
    int32_t price = inn_price(game, world);
    if (world->paused) {
        pages->menu = world->pause_menu;
    }
    if (shop) {
        pages->shop = shop;
        pages->at_shop = world->script.dialogue;
    }
    LevelOffer offer = level_offer(game, world);
    if (offer.count) {
        pages->level_offer = offer;
        pages->level = world->growth.levels + 2 - world->growth.choices;
        pages->level_cursor = MIN(world->script.dialogue.cursor, offer.count - 1);
    }
    slide_tick(&pages->level_slide, offer.count && !world->paused, SLIDE_TICKS);
    pages->inn_price = price == NONE ? pages->inn_price : price;
    slide_tick(&pages->pause_slide, world->paused, SLIDE_TICKS);
    slide_tick(&pages->shop_slide, shop && !world->paused, SLIDE_TICKS);
    slide_tick(&pages->inn_slide, price != NONE, SLIDE_TICKS);

    count_down(&pages->refusal_ticks);
    if (!pages->refusal_ticks || world->input.pressed) {
        pages->refusal = NULL;
    }
    const char *why = events->refused[events->refused[TF_JUMP] ? TF_JUMP
                                      : world->paused          ? TF_SWITCH
                                      : screen_open(world)     ? TF_ABILITY
                                                               : TF_JUMP];
    if (why && (world->paused || menu_waiting(game, world)) && !g_str_equal(why, "paused")) {
        pages->refusal = reason_in_game(game, why);
        pages->refusal_ticks = REFUSAL_TICKS;
        return true;
    }
    return false;
}

bool has_badges(const Game *game) {
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        if (game_item(game, item)->traits.equip.cost) {
            return true;
        }
    }
    return false;
}

char *gains_text(const Gains *gains) {
    const struct {
        const char *name;
        int32_t amount;
    } stats[] = {{"Health", gains->hp},
                 {"Attack", gains->attack},
                 {"Defence", gains->defence},
                 {"Points", gains->points},
                 {"Badge points", gains->badge_points}};
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < COUNT(stats); i++) {
        if (stats[i].amount) {
            g_string_append_printf(text, "%s%s %+d", text->len ? ", " : "", stats[i].name, stats[i].amount);
        }
    }
    return g_string_free(text, false);
}

void draw_item_name(const Frame *frame, int32_t item, RowSpace row, float width, Color color) {
    const Item *def = game_item(frame->game, item);
    g_autofree char *name = display_name(frame->game, def->title, def->name);
    draw_item_look(frame, item, square_around((Point){row.left + 24, row.y - 3}, 54));
    const TextBox *box = &TEXT_BOXES[BOX_ITEM_NAME];
    draw_wrapped(frame, name, (Rect){row.left + 60, row.y - box->height / 2, width, box->height},
                 (TextStyle){.size = box->size, .color = color});
}

void page_draw(const Frame *frame, Rect sheet, const char *heading) {
    Point at = {sheet.x + sheet.width / 2, sheet.y - 12};
    draw_card(frame, sheet, COLOR_PAPER, 36);
    draw_card(frame, rect_around(at, 300, 64), COLOR_TEAL, 32);
    canvas_picture(frame->gfx, "ui/trefoil", square_around((Point){at.x - 138, at.y - 2}, 92),
                   (PictureStyle){.angle = -12 + 4 * wave(frame, 150)});
    canvas_text(frame->gfx, heading, -1, (Point){at.x + 20, at.y},
                (TextStyle){.size = 40, .color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_CENTER});
}

void draw_strip(const Frame *frame, const char *text, bool refusal, Rect strip) {
    canvas_box(frame->gfx, strip, (BoxStyle){.fill = refusal ? COLOR_RED : COLOR_CREAM, .radius = 18});
    draw_wrapped(frame, text, (Rect){strip.x + 16, strip.y + 2, strip.width - 32, strip.height - 4},
                 (TextStyle){.size = 24, .color = refusal ? COLOR_WHITE : COLOR_INK, .align = ALIGN_CENTER});
}

void draw_about(const Frame *frame, const Pages *pages, int32_t item, Rect strip) {
    if (!pages->refusal && item == NONE) {
        return;
    }
    g_autofree char *text = pages->refusal
                                ? g_strdup(pages->refusal)
                                : line_text(frame->game, frame->world, game_item(frame->game, item)->description);
    draw_strip(frame, text, pages->refusal != NULL, strip);
}

void draw_price(const Frame *frame, int32_t berries, Point right, Color color) {
    draw_money(frame, square_around((Point){right.x - 16, right.y - 2}, 42), 0);
    draw_textf(frame, (Point){right.x - 38, right.y}, 80,
               (TextStyle){.size = PAGE_TEXT, .color = color, .align = ALIGN_RIGHT}, "%d", berries);
}

void draw_footnote(const Frame *frame, TfKey key, const char *text, Point *right) {
    right->x -= draw_hint(frame, key, text, *right,
                          (TextStyle){.size = PAGE_SMALL, .color = COLOR_SLATE, .align = ALIGN_RIGHT});
}

void draw_empty(const Frame *frame, const List *list, const char *text) {
    if (list->rows == 0) {
        Point middle = {list->area.x + list->area.width / 2, list->area.y + list->area.height / 2};
        canvas_text(frame->gfx, text, -1, middle,
                    (TextStyle){.size = PAGE_TEXT, .color = COLOR_SLATE, .align = ALIGN_CENTER});
    }
}
