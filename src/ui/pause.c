/* The pause menu's sheet: its tabs, and the line of hints under the page. */
#include "ui/pages/screens.h"

enum { WIDTH = 900, HEIGHT = 570, PAD = 32, TOP = 92, LIST_HEIGHT = 6 * PAGE_ROW, MEMBER_ROW = 84, TAB_WIDTH = 130 };

static const char *const TAB_TITLES[TAB_COUNT] = {"Party", "Items", "Equipment", "Key items", "Abilities", "Controls"};

/* With the scripts' pages there are more tabs than fit, so they scroll, and a dot for each says where the player is. */
static void draw_tabs(const Frame *frame, int32_t current, Point middle) {
    g_autofree int32_t *tabs = g_new0(int32_t, (gsize)MAX(tab_count(frame->game), TAB_COUNT));
    int32_t count = 0;
    int32_t first = 0;
    for (int32_t tab = 0; tab < tab_count(frame->game); tab++) {
        first = tab == current ? count - (TAB_COUNT - 2) : first;
        tabs[count] = tab;
        count += tab_is_shown(frame->game, frame->world, tab);
    }
    first = clampi(first, 0, count - TAB_COUNT);
    for (int32_t i = 0; count > TAB_COUNT && i < count; i++) {
        Point dot = {middle.x + 12 * ((float)i - (float)(count - 1) / 2), middle.y + 28};
        canvas_box(frame->gfx, square_around(dot, 6),
                   (BoxStyle){.fill = tabs[i] == current ? COLOR_INK : COLOR_STONE, .radius = 3});
    }
    for (int32_t place = 0; place < TAB_COUNT; place++) {
        int32_t tab = tabs[first + place];
        ScreenView page = {0};
        page_view(frame->game, frame->world, tab, false, &page);
        Point at = {middle.x + TAB_WIDTH * ((float)place - (TAB_COUNT - 1) / 2.0F), middle.y};
        TextStyle style = {.size = PAGE_SMALL, .color = COLOR_SLATE, .align = ALIGN_CENTER};
        if (tab == current) {
            canvas_box(frame->gfx, rect_around(at, TAB_WIDTH, 42),
                       (BoxStyle){.fill = COLOR_GOLD, .outline = COLOR_INK, .radius = 21, .thickness = 3});
            style.color = COLOR_INK;
        }
        draw_fitted(frame, tab < TAB_COUNT ? TAB_TITLES[tab] : page.title ? page.title : "", at, TAB_WIDTH - 20, style);
        screen_view_clear(&page);
    }
    float reach = TAB_WIDTH * TAB_COUNT / 2.0F + 26;
    glyph_draw(frame, TF_LEFT, (Point){middle.x - reach, middle.y}, 32, COLOR_WHITE);
    glyph_draw(frame, TF_RIGHT, (Point){middle.x + reach, middle.y}, 32, COLOR_WHITE);
}

/* What the cursor is on, if it is an item that can be put on or taken off right now. Otherwise NULL. */
static const Modifier *equip_at(const Frame *frame, const PauseMenu *menu, int32_t item) {
    const Modifier *equip =
        item == NONE || menu->tab != TAB_EQUIPMENT ? NULL : &game_item(frame->game, item)->traits.equip;
    return equip && (menu->picking || equip->party) && !pause_is_busy(frame->world) ? equip : NULL;
}

static bool is_worn(const Frame *frame, const PauseMenu *menu, int32_t item) {
    int32_t member = party_nth(&frame->world->party, menu->place);
    return member != NONE && item_worn(frame->game, frame->world, item, member);
}

/* What `jump` would do, or NULL. */
static const char *verb(const Frame *frame, const PauseMenu *menu, int32_t item) {
    const Party *party = &frame->world->party;
    if (menu->tab == TAB_PARTY && party->bench && !pause_is_busy(frame->world)) {
        return menu->row >= party->count && line_has_room(frame->game, party) ? "Bring in" : "Swap";
    }
    if (item == NONE || item_obstacle(frame->game, frame->world, (Tab)menu->tab, item)) {
        return NULL;
    }
    const Modifier *equip = equip_at(frame, menu, item);
    if (!equip) {
        return menu->tab == TAB_EQUIPMENT ? "Choose" : "Use";
    }
    return equip->copies == 1 && is_worn(frame, menu, item) ? "Take off" : "Put on";
}

static void draw_footer(const Frame *frame, const PauseMenu *menu, int32_t item, bool picks, RowSpace row) {
    Point at = {row.right, row.y};
    draw_footnote(frame, TF_PAUSE, "Resume", &at);
    draw_footnote(frame, TF_HUD, "Settings", &at);
    if (menu->picking) {
        draw_footnote(frame, TF_ABILITY, "Back", &at);
    }
    const Modifier *equip = equip_at(frame, menu, item);
    if (equip && equip->copies > 1 && is_worn(frame, menu, item)) {
        draw_footnote(frame, TF_SWITCH, "Take off", &at);
    }
    const char *action = picks ? "Choose" : verb(frame, menu, item);
    if (action) {
        draw_footnote(frame, TF_JUMP, action, &at);
    }
    draw_price(frame, world_variable(frame->game, frame->world, VARIABLE_BERRIES), (Point){row.left + 100, row.y},
               COLOR_INK);
    const char *place = game_line(frame->game, world_room(frame->game, frame->world)->title);
    if (at.x - row.left - 124 >= 40) {
        draw_fitted(frame, place, (Point){row.left + 124, row.y}, at.x - row.left - 124,
                    (TextStyle){.size = PAGE_SMALL, .color = COLOR_SLATE});
    }
}

void pause_draw(const Frame *frame, const Pages *pages) {
    float shown = slide_at(pages->pause_slide, frame->blend);
    if (shown <= 0) {
        return;
    }
    const PauseMenu *menu = &pages->menu;
    Tab tab = (Tab)MIN(menu->tab, TAB_COUNT);
    draw_veil(frame, 0.55F * shown);
    Point middle = {frame->size.x / 2, frame->size.y / 2 + 16 + (1 - overshoot(shown)) * frame->size.y};
    Rect sheet = rect_around(middle, WIDTH, HEIGHT);
    page_draw(frame, sheet, "Paused");
    draw_tabs(frame, menu->tab, (Point){middle.x, sheet.y + 58});

    PauseRow current = {.item = NONE};
    List list = {{sheet.x + PAD, sheet.y + TOP, WIDTH - 2 * PAD, LIST_HEIGHT}, PAGE_ROW, .cursor = menu->row};
    list.rows = pause_rows(frame->game, frame->world, tab, menu->row, &current);
    ScreenView page = {0};
    page_view(frame->game, frame->world, menu->tab, true, &page);
    switch (tab) {
    case TAB_COUNT:
        rows_draw(frame, &page, list, pages);
        break;
    case TAB_PARTY:
        list.row_height = MEMBER_ROW;
        party_page(frame, &list, pages);
        break;
    case TAB_ABILITIES:
        list.area.height += PAGE_ROW;
        abilities_page(frame, &list);
        break;
    case TAB_CONTROLS:
        controls_page(frame, list.area);
        break;
    default:
        if (tab == TAB_EQUIPMENT && has_badges(frame->game)) {
            draw_badge_points(frame, (Rect){list.area.x, list.area.y, list.area.width, PAGE_ROW});
            list.area.y += PAGE_ROW;
            list.area.height -= PAGE_ROW;
        }
        items_page(frame, &list, menu);
        draw_about(frame, pages, current.item,
                   (Rect){list.area.x, list.area.y + list.area.height + 14, list.area.width, 60});
    }
    bool picks = !row_obstacle(&page, menu->row) && page.rows[menu->row].steps != NONE;
    screen_view_clear(&page);
    draw_footer(frame, menu, current.item, picks,
                (RowSpace){list.area.x, list.area.x + list.area.width, sheet.y + HEIGHT - 36});
}
