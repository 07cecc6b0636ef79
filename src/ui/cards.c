#include "ui/cards.h"

#include "strings/line.h"
#include "ui/pages/pages.h"

#include <string.h>

enum { WIDTH = 640, HEIGHT = 112, BOTTOM = 92, BADGE = 132, SLIDE_TICKS = 12, SHOW_TICKS = 240, QUEUED_TICKS = 140 };

static bool is_drop(const Event *card) {
    return card->kind == EVENT_GOT && is_foe(card->fighter);
}

/* A battle's drops are news only once it is won. */
static void settle_drops(Cards *cards, const World *world) {
    int kept = 0;
    for (Event *card = cards->queue; card < cards->queue + cards->count; card++) {
        card->fighter = world->battle.result == RESULT_WON ? NONE : card->fighter;
        if (!is_drop(card) || in_battle(world)) {
            cards->queue[kept++] = *card;
        }
    }
    cards->count = kept;
}

void cards_tick(Cards *cards, const World *world, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_DEFEAT && !world->battle.can_lose) {
            cards->count = 0; /* what the battle gave is taken back */
        }
        bool level = event->kind == EVENT_LEVEL_UP && !in_battle(world) && !world->growth.choices;
        bool news = level || event->kind == EVENT_RAISE || event->kind == EVENT_UNLOCK ||
                    (event->kind == EVENT_GOT && event->value != NONE);
        if (news && cards->count < CARDS_MAX) {
            cards->queue[cards->count++] = *event;
        }
    }
    settle_drops(cards, world);
    bool free = !world->paused && !world->ended && world_mode(world) != MODE_COMMAND && !in_battle(world);
    bool due = cards->count && cards->age < (cards->count > 1 ? QUEUED_TICKS : SHOW_TICKS);
    cards->age += free && due;
    if (cards->count && !due && cards->slide.now == 0) {
        memmove(cards->queue, cards->queue + 1, (size_t)--cards->count * sizeof *cards->queue);
        cards->age = 0;
    }
    slide_tick(&cards->slide, free && due, SLIDE_TICKS);
}

/* The sheet, with a tag on its edge. Returns where its title begins. */
static Point draw_sheet(const Frame *frame, Point middle, const char *tag, Color color) {
    Rect sheet = rect_around(middle, WIDTH, HEIGHT);
    draw_card(frame, sheet, COLOR_PAPER, 36);
    float width = canvas_text_width(frame->gfx, tag, -1, 22) + 40;
    draw_card(frame, (Rect){sheet.x + 106, sheet.y - 22, width, 36}, color, 18);
    canvas_text(frame->gfx, tag, -1, (Point){sheet.x + 126, sheet.y - 4}, (TextStyle){.size = 22});
    return (Point){sheet.x + 116, sheet.y + 44};
}

static void draw_item(const Frame *frame, const Event *got, Point middle, Point badge) {
    const Item *item = game_item(frame->game, got->value);
    g_autofree char *name = display_name(frame->game, item->title, item->name);
    g_autofree char *title = got->count > 1 ? g_strdup_printf("%s × %d", name, got->count) : g_strdup(name);
    g_autofree char *about = line_text(frame->game, frame->world, item->description);
    Point at = draw_sheet(frame, middle, "You got", COLOR_GOLD);
    draw_boxed(frame, title, BOX_CARD_TITLE, (Point){at.x, *about ? at.y : middle.y + 4}, COLOR_INK);
    draw_boxed(frame, about, BOX_CARD_ABOUT, (Point){at.x, at.y + 18}, COLOR_SLATE);
    draw_card(frame, square_around(badge, BADGE), COLOR_CREAM, BADGE / 2.0F);
    canvas_look(frame->gfx, item_look(frame->game, got->value), "idle", frame->ticks,
                square_around(badge, BADGE * 0.72F), (PictureStyle){.angle = 5 * wave(frame, 90)});
}

static void draw_ability(const Frame *frame, int32_t ability, Point middle, Point badge) {
    const AbilityType *type = ability_type(frame->game, ability);
    const Party *party = &frame->world->party;
    int32_t place = party->count - 1;
    while (place > 0 && !(game_member(frame->game, party->order[place])->abilities & ABILITY_BIT(ability))) {
        place--;
    }
    TfKey key = ability_input(type);
    g_autofree char *title = ability_title(frame->game, frame->world, ability);
    g_autofree char *hint = ability_hint(frame->game, frame->world, ability);
    float glyph = glyph_width(frame, key, 34);
    Point at = draw_sheet(frame, middle, "New ability", COLOR_LEAF);
    draw_fitted(frame, title, at, WIDTH - 146, (TextStyle){.size = 36});
    glyph_draw(frame, key, (Point){at.x + glyph / 2, at.y + 39}, 34, COLOR_WHITE);
    draw_fitted(frame, hint, (Point){at.x + glyph + 10, at.y + 38}, WIDTH - 156 - glyph,
                (TextStyle){.size = 23, .color = COLOR_SLATE});
    draw_portrait(frame, game_text(frame->game, game_member(frame->game, party->order[place])->look), badge, BADGE,
                  COLOR_LEAF);
}

static void draw_growth(const Frame *frame, const Event *event, Point middle, Point badge) {
    const Game *game = frame->game;
    const Gains *gains = event->kind == EVENT_RAISE ? &event->gains : NULL;
    bool personal = gains && event->count != WHOLE_PARTY && (gains->hp || gains->attack || gains->defence);
    const Member *member = personal ? game_member(game, event->count) : NULL;
    g_autofree char *who = member ? display_name(game, member->title, member->name) : g_strdup("The whole party");
    g_autofree char *title = gains ? gains_text(gains) : g_strdup_printf("Level %d", event->value);
    Point at = draw_sheet(frame, middle, gains ? "For good" : "Level up", COLOR_LEAF);
    draw_boxed(frame, title, BOX_CARD_TITLE, at, COLOR_INK);
    draw_boxed(frame, gains ? who : "Everyone is restored.", BOX_CARD_ABOUT, (Point){at.x, at.y + 18}, COLOR_SLATE);
    if (member) {
        draw_portrait(frame, game_text(game, member->look), badge, BADGE, COLOR_LEAF);
    } else {
        draw_card(frame, square_around(badge, BADGE), COLOR_CREAM, BADGE / 2.0F);
        canvas_picture(frame->gfx, "ui/star", square_around(badge, BADGE * 0.72F), (PictureStyle){0});
    }
}

void cards_draw(const Frame *frame, const Cards *cards) {
    float shown = slide_at(cards->slide, frame->blend);
    if (shown <= 0 || !cards->count || frame->world->paused) {
        return;
    }
    Point middle = {frame->size.x / 2 + 20, frame->size.y - BOTTOM + (1 - overshoot(shown)) * (BOTTOM + BADGE)};
    Point badge = {middle.x - WIDTH / 2.0F + 28, middle.y - 2};
    if (cards->queue->kind == EVENT_GOT) {
        draw_item(frame, cards->queue, middle, badge);
    } else if (cards->queue->kind == EVENT_UNLOCK) {
        draw_ability(frame, cards->queue->value, middle, badge);
    } else {
        draw_growth(frame, cards->queue, middle, badge);
    }
    canvas_picture(frame->gfx, "ui/spark", square_around((Point){badge.x - 54, badge.y - 52}, 44 + 8 * wave(frame, 50)),
                   (PictureStyle){0});
}
