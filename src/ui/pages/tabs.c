/* The pause menu's lists: the party, what it carries and what it can do. */
#include "strings/line.h"
#include "ui/cards.h"
#include "ui/pages/pages.h"

enum { PICKER_WIDTH = 420, WORN_SIDE = 40, COST_WIDTH = 64 };

static const TextStyle SMALL = {.size = PAGE_SMALL, .color = COLOR_SLATE};
static const TextStyle FIGURE = {.size = PAGE_SMALL, .align = ALIGN_RIGHT};

static PauseRow row_of(const Frame *frame, Tab tab, int32_t index) {
    PauseRow row = {NONE, NONE, NONE};
    pause_rows(frame->game, frame->world, tab, index, &row);
    return row;
}

static bool wears(const Frame *frame, int32_t item, int32_t member) {
    return item_wearers(frame->game, frame->world, item) >> (uint32_t)member & 1U;
}

static void draw_face(const Frame *frame, int32_t member, Point middle, float side) {
    draw_portrait(frame, game_text(frame->game, game_member(frame->game, member)->look), middle, side,
                  frame->world->party.bench & member_bit(member) ? COLOR_STONE : COLOR_ICE);
}

static void draw_name(const Frame *frame, int32_t member, Point at, float width) {
    const Member *def = game_member(frame->game, member);
    g_autofree char *name = display_name(frame->game, def->title, def->name);
    draw_fitted(frame, name, at, width, (TextStyle){.size = PAGE_TEXT});
}

/* `left` is the middle of its left end. */
static void draw_share(const Frame *frame, Point left, float width, int32_t value, int32_t most, Color fill) {
    draw_gauge(frame, (Rect){left.x, left.y - 15, width, 30}, (float)value / (float)MAX(most, 1), fill, COLOR_WHITE);
    draw_textf(frame, (Point){left.x + width / 2, left.y}, width - 16, (TextStyle){.size = 20, .align = ALIGN_CENTER},
               "%d / %d", value, most);
}

/* A battle keeps its own count of health and points until it ends. */
static void draw_health(const Frame *frame, int32_t member, Point left, float width) {
    int32_t hp = member_hp(frame->game, frame->world, member);
    for (int32_t i = 0; in_battle(frame->world) && i < FIRST_FOE; i++) {
        const Fighter *fighter = &frame->world->battle.fighters[i];
        hp = fighter->present && fighter->kind == member ? fighter->hp : hp;
    }
    draw_share(frame, left, width, hp, member_stats(frame->game, frame->world, member).hp, COLOR_LEAF);
}

/* `note` goes under its name, and may be NULL. */
static void draw_member(const Frame *frame, int32_t member, const char *note, RowSpace row) {
    Stats stats = member_stats(frame->game, frame->world, member);
    draw_face(frame, member, (Point){row.left + 34, row.y}, 62);
    draw_name(frame, member, (Point){row.left + 84, row.y - (note ? 13.0F : 0)}, 150);
    if (note) {
        draw_fitted(frame, note, (Point){row.left + 84, row.y + 16}, 150,
                    (TextStyle){.size = 20, .color = color_mix(COLOR_SLATE, COLOR_INK, 0.4F)});
    }
    canvas_text(frame->gfx, "Health", -1, (Point){row.left + 250, row.y - 19}, SMALL);
    draw_health(frame, member, (Point){row.left + 250, row.y + 13}, 170);
    draw_textf(frame, (Point){row.left + 444, row.y - 15}, 130, (TextStyle){.size = PAGE_SMALL}, "Attack %d",
               stats.attack);
    draw_textf(frame, (Point){row.left + 444, row.y + 15}, 130, (TextStyle){.size = PAGE_SMALL}, "Defence %d",
               stats.defence);
    int32_t items = (int32_t)frame->game->items.count;
    int32_t worn = 0;
    for (int32_t item = 0; item < items; item++) {
        worn += wears(frame, item, member);
    }
    float stride = MIN(WORN_SIDE + 8, 170 / (float)MAX(worn, 1));
    Point at = {row.right - WORN_SIDE / 2.0F, row.y};
    for (int32_t item = 0; item < items; item++) {
        if (wears(frame, item, member)) {
            draw_item_look(frame, item, square_around(at, WORN_SIDE + 14));
            at.x -= stride;
        }
    }
}

static const char *place_note(const Party *party, const PauseMenu *menu, int32_t row) {
    if (menu->picking && row == menu->row) {
        return row < party->count ? "Going out" : "Coming in";
    }
    return !party->bench ? NULL : row < party->count ? "In the line" : "On the bench";
}

void party_page(const Frame *frame, const List *list, const Pages *pages) {
    const Game *game = frame->game;
    const World *world = frame->world;
    const PauseMenu *menu = &pages->menu;
    List members = *list;
    members.cursor = menu->picking ? menu->place : menu->row;
    InView view = list_draw(frame, &members);
    for (int32_t i = view.first; i < view.end; i++) {
        RowSpace row = list_row(&members, i);
        if (menu->picking && i == menu->row) {
            canvas_box(frame->gfx,
                       (Rect){list->area.x, row.y - list->row_height / 2, list->area.width, list->row_height},
                       (BoxStyle){.fill = color_fade(COLOR_GOLD, 0.5F), .radius = 18});
        }
        draw_member(frame, row_of(frame, TAB_PARTY, i).member, place_note(&world->party, menu, i), row);
    }
    Rect strip = {list->area.x, list->area.y + list->area.height + 14, list->area.width, 60};
    if (pages->refusal) {
        draw_strip(frame, pages->refusal, true, strip);
        return;
    }
    if (menu->picking && menu->row < list->rows) {
        const Member *def = game_member(game, party_nth(&world->party, menu->row));
        g_autofree char *name = display_name(game, def->title, def->name);
        g_autofree char *question = g_strdup_printf("Who changes places with %s?", name);
        draw_strip(frame, question, false, strip);
        return;
    }
    Point at = {list->area.x + 24, list->area.y + list->area.height + 48};
    draw_textf(frame, at, 150, (TextStyle){.size = 32}, "Level %d", world->growth.levels + 1);
    if (world->growth.levels + 1 < game->tuning.max_level) {
        canvas_text(frame->gfx, "Experience", -1, (Point){at.x + 290, at.y}, FIGURE);
        draw_share(frame, (Point){at.x + 302, at.y}, 190, world->growth.xp, level_xp(game, world), COLOR_GOLD);
    }
    canvas_text(frame->gfx, "Points", -1, (Point){at.x + 600, at.y}, FIGURE);
    int32_t points = in_battle(world) ? world->battle.points : party_points(game, world);
    draw_share(frame, (Point){at.x + 612, at.y}, 190, points, party_max_points(game, world), COLOR_ICE);
}

/* Whom the item is for. */
static void draw_picker(const Frame *frame, Rect area, const PauseMenu *menu, int32_t item) {
    List list = {area, PAGE_ROW, party_size(&frame->world->party), menu->place, false};
    InView view = list_draw(frame, &list);
    for (int32_t place = view.first; place < view.end; place++) {
        int32_t member = party_nth(&frame->world->party, place);
        RowSpace row = list_row(&list, place);
        draw_face(frame, member, (Point){row.left + 22, row.y}, 40);
        draw_name(frame, member, (Point){row.left + 58, row.y}, 140);
        if (menu->tab != TAB_EQUIPMENT) {
            draw_health(frame, member, (Point){row.right - 150, row.y}, 150);
        } else if (wears(frame, item, member)) {
            int32_t copies = item_worn(frame->game, frame->world, item, member);
            draw_textf(frame, (Point){row.right - 52, row.y}, 120, FIGURE, copies > 1 ? "Wearing %d" : "Wearing",
                       copies);
            draw_item_look(frame, item, square_around((Point){row.right - 22, row.y - 3}, 54));
        }
    }
}

void draw_badge_points(const Frame *frame, Rect area) {
    int32_t all = badge_points(frame->game, frame->world);
    int32_t used = badge_points_used(frame->game, frame->world);
    Point at = {area.x + 24, area.y + area.height / 2};
    canvas_picture(frame->gfx, "ui/star", square_around(at, 40), (PictureStyle){0});
    canvas_text(frame->gfx, "Badge points", -1, (Point){at.x + 30, at.y}, (TextStyle){.size = PAGE_TEXT});
    draw_gauge(frame, (Rect){at.x + 226, at.y - 15, area.width - 500, 30}, (float)used / (float)MAX(all, 1), COLOR_GOLD,
               COLOR_WHITE);
    draw_textf(frame, (Point){area.x + area.width - 16, at.y}, 230,
               (TextStyle){.size = PAGE_TEXT, .align = ALIGN_RIGHT}, "%d used, %d free", used, all - used);
}

/* Who wears the item, ending at `right`. */
static void draw_wearers(const Frame *frame, int32_t item, Point right) {
    const Party *party = &frame->world->party;
    int32_t shared =
        game_item(frame->game, item)->traits.equip.party ? item_in_use(frame->game, frame->world, item) : 0;
    if (shared) {
        draw_textf(frame, (Point){right.x + 18, right.y}, 220, FIGURE,
                   shared > 1 ? "The party wears %d" : "The party wears it", shared);
    }
    float stride = MIN(42, 300 / (float)MAX(__builtin_popcount(item_wearers(frame->game, frame->world, item)), 1));
    for (int32_t place = party_size(party) - 1; place >= 0; place--) {
        if (wears(frame, item, party_nth(party, place))) {
            draw_face(frame, party_nth(party, place), right, 36);
            right.x -= stride;
        }
    }
}

void items_page(const Frame *frame, const List *list, const PauseMenu *menu) {
    Tab tab = (Tab)menu->tab;
    List items = *list;
    items.resting = menu->picking;
    if (menu->picking) {
        Rect area = list->area;
        items.area.width -= PICKER_WIDTH + 28;
        draw_picker(frame, (Rect){area.x + area.width - PICKER_WIDTH, area.y, PICKER_WIDTH, area.height}, menu,
                    row_of(frame, tab, menu->row).item);
    }
    draw_empty(frame, list, tab == TAB_EQUIPMENT ? "Nothing to wear yet." : "Nothing here yet.");
    float costs = tab == TAB_EQUIPMENT && has_badges(frame->game) ? COST_WIDTH : 0;
    InView view = list_draw(frame, &items);
    for (int32_t i = view.first; i < view.end; i++) {
        int32_t item = row_of(frame, tab, i).item;
        RowSpace row = list_row(&items, i);
        bool idle = tab == TAB_ITEMS && item_obstacle(frame->game, frame->world, tab, item);
        int32_t cost = tab == TAB_EQUIPMENT ? game_item(frame->game, item)->traits.equip.cost : 0;
        draw_item_name(frame, item, row, minf(row.right - row.left - 124 - costs, TEXT_BOXES[BOX_ITEM_NAME].width),
                       idle ? COLOR_SLATE : COLOR_INK);
        int32_t count = world_item_count(frame->game, frame->world, item);
        if (tab != TAB_KEYS || count > 1) {
            draw_textf(frame, (Point){row.right, row.y}, 60, FIGURE, "× %d", count);
        }
        if (cost) {
            canvas_picture(frame->gfx, "ui/star", square_around((Point){row.right - 72, row.y - 1}, 30),
                           (PictureStyle){0});
            draw_textf(frame, (Point){row.right - 90, row.y}, 34, FIGURE, "%d", cost);
        }
        if (!menu->picking) {
            draw_wearers(frame, item, (Point){row.right - 96 - costs, row.y});
        }
    }
}

void abilities_page(const Frame *frame, const List *list) {
    draw_empty(frame, list, "No abilities yet.");
    InView view = list_draw(frame, list);
    for (int32_t i = view.first; i < view.end; i++) {
        PauseRow entry = row_of(frame, TAB_ABILITIES, i);
        TfKey key = ability_input(ability_type(frame->game, entry.ability));
        float glyph = glyph_width(frame, key, 36);
        g_autofree char *title = ability_title(frame->game, frame->world, entry.ability);
        g_autofree char *hint = ability_hint(frame->game, frame->world, entry.ability);
        RowSpace row = list_row(list, i);
        draw_face(frame, entry.member, (Point){row.left + 22, row.y}, 40);
        draw_fitted(frame, title, (Point){row.left + 60, row.y}, 162, (TextStyle){.size = PAGE_TEXT});
        glyph_draw(frame, key, (Point){row.left + 230 + glyph / 2, row.y}, 36, COLOR_WHITE);
        float x = row.left + 242 + glyph;
        draw_fitted(frame, hint, (Point){x, row.y}, row.right - x, (TextStyle){.size = PAGE_SMALL});
    }
}
