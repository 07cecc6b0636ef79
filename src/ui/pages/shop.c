/* A shop's sheet, and an inn's bill. */
#include "ui/pages/pages.h"

#include "strings/line.h"

enum { WIDTH = 900, HEIGHT = 540, PAD = 32, COUNTER_WIDTH = 190, TOP = 56, LIST_ROWS = 6 };

static void draw_counter(const Frame *frame, const Pages *pages, Rect area) {
    ShopPage page = (ShopPage)pages->at_shop.page;
    List list = {area, PAGE_ROW, shop_counter_rows(pages->shop),
                 page == SHOP_COUNTER ? pages->at_shop.cursor : (int32_t)page - SHOP_BUY, page != SHOP_COUNTER};
    list_draw(frame, &list);
    for (int32_t i = 0; i < list.rows; i++) {
        RowSpace row = list_row(&list, i);
        const char *trade = i ? "Sell" : "Buy";
        canvas_text(frame->gfx, i == list.rows - 1 ? "Leave" : trade, -1, (Point){row.left + 6, row.y},
                    (TextStyle){.size = PAGE_TEXT});
    }
}

static void draw_deal(const Frame *frame, const Deal *deal, RowSpace row) {
    Color color = deal->why ? COLOR_SLATE : COLOR_INK;
    TextStyle small = {.size = 20, .color = COLOR_SLATE, .align = ALIGN_RIGHT};
    int32_t have = world_item_count(frame->game, frame->world, deal->item);
    draw_item_name(frame, deal->item, row, TEXT_BOXES[BOX_SHOP_ITEM].width, color);
    if (deal->left == 0) {
        canvas_text(frame->gfx, "Sold out", -1, (Point){row.right, row.y},
                    (TextStyle){.size = PAGE_SMALL, .color = COLOR_SLATE, .align = ALIGN_RIGHT});
    } else {
        draw_price(frame, deal->price, (Point){row.right, row.y}, color);
    }
    float apart = have && deal->left > 0 ? 11 : 0;
    if (have) {
        draw_textf(frame, (Point){row.right - 126, row.y - apart}, 116, small, "Have %d", have);
    }
    if (deal->left > 0) {
        draw_textf(frame, (Point){row.right - 126, row.y + apart}, 116, small, "%d left", deal->left);
    }
}

/* At the counter, it is a preview of the page under the cursor. Returns the item that is picked out, or NONE. */
static int32_t draw_deals(const Frame *frame, const Pages *pages, Rect area) {
    const Dialogue *at = &pages->at_shop;
    bool preview = at->page == SHOP_COUNTER;
    bool selling = preview ? pages->shop->buys && at->cursor == 1 : at->page == SHOP_SELL;
    ShopPage page = selling ? SHOP_SELL : SHOP_BUY;
    Deal current = {.item = NONE};
    List list = {area, PAGE_ROW, .cursor = preview ? NONE : at->cursor};
    list.rows = shop_deals(frame->game, frame->world, pages->shop, page, list.cursor, &current);
    draw_empty(frame, &list, selling ? "Nothing to sell." : "Nothing for sale.");
    InView view = list_draw(frame, &list);
    for (int32_t i = view.first; i < view.end; i++) {
        Deal deal;
        shop_deals(frame->game, frame->world, pages->shop, page, i, &deal);
        draw_deal(frame, &deal, list_row(&list, i));
    }
    return current.item;
}

static void draw_amount(const Frame *frame, const char *label, int32_t berries, RowSpace row) {
    canvas_text(frame->gfx, label, -1, (Point){row.left, row.y}, (TextStyle){.size = PAGE_SMALL, .color = COLOR_SLATE});
    draw_price(frame, berries, (Point){row.right, row.y}, COLOR_INK);
}

static int32_t purse(const Frame *frame) {
    return world_variable(frame->game, frame->world, VARIABLE_BERRIES);
}

void shop_draw(const Frame *frame, const Pages *pages) {
    float shown = slide_at(pages->shop_slide, frame->blend);
    if (shown <= 0) {
        return;
    }
    draw_veil(frame, 0.35F * shown);
    Point middle = {frame->size.x / 2, frame->size.y / 2 + 20 + (1 - overshoot(shown)) * frame->size.y};
    Rect sheet = rect_around(middle, WIDTH, HEIGHT);
    draw_card(frame, sheet, COLOR_PAPER, 36);
    g_autofree char *title = g_strdelimit(line_text(frame->game, frame->world, pages->shop->title), "\n", ' ');
    const TextBox *box = &TEXT_BOXES[BOX_SHOP_TITLE];
    float width = clampf(canvas_text_width(frame->gfx, title, -1, box->size), 360, box->width);
    draw_card(frame, rect_around((Point){middle.x, sheet.y}, width + 60, 68), COLOR_TEAL, 34);
    draw_wrapped(frame, *title ? title : "Shop", rect_around((Point){middle.x, sheet.y}, width, box->height),
                 (TextStyle){.size = box->size, .color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_CENTER});

    Rect counter = {sheet.x + PAD, sheet.y + TOP, COUNTER_WIDTH, LIST_ROWS * PAGE_ROW};
    float bottom = counter.y + counter.height;
    draw_counter(frame, pages, counter);
    draw_amount(frame, "Purse", purse(frame), (RowSpace){counter.x + 8, counter.x + COUNTER_WIDTH, bottom - 28});
    int32_t item =
        draw_deals(frame, pages,
                   (Rect){counter.x + COUNTER_WIDTH + PAD, counter.y, WIDTH - COUNTER_WIDTH - 3 * PAD, counter.height});
    draw_about(frame, pages, item, (Rect){counter.x, bottom + 16, WIDTH - 2 * PAD, 64});

    static const char *const VERBS[] = {[SHOP_COUNTER] = "Choose", [SHOP_BUY] = "Buy one", [SHOP_SELL] = "Sell one"};
    Point hints = {sheet.x + WIDTH - PAD, sheet.y + HEIGHT - 36};
    draw_footnote(frame, TF_ABILITY, pages->at_shop.page == SHOP_COUNTER ? "Leave" : "Back", &hints);
    draw_footnote(frame, TF_JUMP, VERBS[pages->at_shop.page], &hints);
}

void inn_draw(const Frame *frame, const Pages *pages) {
    float shown = slide_at(pages->inn_slide, frame->blend);
    if (shown <= 0) {
        return;
    }
    Rect bill = {-270 + overshoot(shown) * 314, frame->size.y - 176, 260, 132};
    draw_card(frame, bill, COLOR_PAPER, 30);
    RowSpace row = {bill.x + 28, bill.x + bill.width - 24, bill.y + 42};
    draw_amount(frame, "Price", pages->inn_price, row);
    row.y += 50;
    draw_amount(frame, "Purse", purse(frame), row);
    draw_about(frame, pages, NONE, (Rect){bill.x, bill.y - 66, bill.width, 52});
}
