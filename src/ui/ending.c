/* The card that shows once the game has ended, and the hint that a cutscene can be skipped. */
#include "ui/parts.h"

#include "strings/line.h"

enum { WIDTH = 800, HEIGHT = 400, PORTRAIT = 84 };

void skip_hint_draw(const Frame *frame, float shown) {
    if (shown <= 0) {
        return;
    }
    float width = hint_width(frame, TF_PAUSE, "Skip", 22) + 34;
    Rect tag = {frame->size.x - 28 - width, frame->size.y - 72 + (1 - overshoot(shown)) * 90, width, 48};
    draw_card(frame, tag, COLOR_PAPER, 24);
    draw_hint(frame, TF_PAUSE, "Skip", (Point){tag.x + 16, tag.y + 24}, (TextStyle){.size = 22});
}

static void draw_last_words(const Frame *frame, Point middle) {
    int32_t line = frame->world->ending == NONE ? frame->game->title : frame->world->ending;
    g_autofree char *text = g_strstrip(line_text(frame->game, frame->world, line));
    const TextBox *box = &TEXT_BOXES[BOX_ENDING];
    draw_paragraphs(frame, *text ? text : "Thank you for playing.", rect_around(middle, box->width, box->height),
                    (TextStyle){.size = box->size, .align = ALIGN_CENTER});
}

static void draw_way_out(const Frame *frame, const char *text, Point middle) {
    draw_card(frame, rect_around(middle, hint_width(frame, TF_JUMP, text, 24) + 48, 54), COLOR_GOLD, 27);
    draw_hint(frame, TF_JUMP, text, middle, (TextStyle){.size = 24, .align = ALIGN_CENTER});
}

void ending_draw(const Frame *frame, const char *way_out, float shown) {
    if (shown <= 0) {
        return;
    }
    draw_veil(frame, 0.7F * shown);
    Point middle = {frame->size.x / 2, frame->size.y / 2 + 20 + (1 - overshoot(shown)) * frame->size.y};
    Point title = {middle.x, middle.y - HEIGHT / 2.0F};
    draw_card(frame, rect_around(middle, WIDTH, HEIGHT), COLOR_PAPER, 40);
    draw_card(frame, rect_around(title, 440, 108), COLOR_TEAL, 54);
    canvas_text(frame->gfx, "The End", -1, title,
                (TextStyle){.size = 64, .color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_CENTER});
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        canvas_picture(frame->gfx, "ui/star", square_around((Point){title.x + side * 216, title.y - 4}, 124),
                       (PictureStyle){.angle = side * (12 + 7 * wave(frame, 110))});
    }
    draw_last_words(frame, (Point){middle.x, middle.y - 48});
    if (way_out) {
        draw_way_out(frame, way_out, (Point){middle.x, middle.y + HEIGHT / 2.0F + 6});
    }
    const Party *party = &frame->world->party;
    int32_t last = party_followers(party);
    float side = last < 5 ? 1.4F * PORTRAIT : PORTRAIT - 6;
    for (int32_t i = 0; i <= last; i++) {
        Point at = {middle.x + ((float)i - (float)last / 2) * side * 1.2F,
                    middle.y + 106 + (i % 2 ? 4.0F : -4.0F) * wave(frame, 120)};
        draw_portrait(frame, game_text(frame->game, game_member(frame->game, party->order[i])->look), at, side,
                      i < party->count ? COLOR_GOLD : COLOR_CREAM);
    }
}
