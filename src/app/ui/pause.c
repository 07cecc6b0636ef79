/* The pause screen, which lists the controls of the device in use. */
#include "app/ui/parts.h"

enum { WIDTH = 620, HEIGHT = 540, ROW_HEIGHT = 56, GLYPH = 42, TEXT_SIZE = 27 };

static const struct {
    TfKey first, last;
    const char *text;
} ROWS[] = {
    {TF_UP, TF_RIGHT, "Walk"},
    {TF_JUMP, TF_JUMP, "Jump, or talk"},
    {TF_ABILITY, TF_ABILITY, "Use the leader's ability"},
    {TF_SWITCH, TF_SWITCH, "Change the leader"},
    {TF_HUD, TF_HUD, "Show the party"},
    {TF_HELP, TF_HELP, "Ask for a hint"},
    {TF_PAUSE, TF_PAUSE, "Back to the game"},
};

static void draw_row(const Frame *frame, size_t row, Point at) {
    bool resume = ROWS[row].first == TF_PAUSE;
    if (row % 2 == 0) {
        canvas_box(frame->gfx, rect_around(at, WIDTH - 64, ROW_HEIGHT), (BoxStyle){.fill = COLOR_CREAM, .radius = 18});
    }
    float x = at.x - 76;
    for (TfKey key = ROWS[row].last; key >= ROWS[row].first; key--) {
        float width = glyph_width(frame, key, GLYPH);
        glyph_draw(frame, key, (Point){x - width / 2, at.y}, GLYPH, resume ? COLOR_GOLD : COLOR_WHITE);
        x -= width + 4;
    }
    canvas_text(frame->gfx, ROWS[row].text, -1, (Point){at.x - 52, at.y}, (TextStyle){.size = TEXT_SIZE});
}

void pause_draw(const Frame *frame, float shown) {
    if (shown <= 0) {
        return;
    }
    draw_veil(frame, 0.55F * shown);
    Point middle = {frame->size.x / 2, frame->size.y / 2 + 20 + (1 - overshoot(shown)) * frame->size.y};
    Rect sheet = rect_around(middle, WIDTH, HEIGHT);
    draw_card(frame, sheet, COLOR_PAPER, 36);

    Point title = {middle.x, sheet.y};
    draw_card(frame, rect_around(title, 300, 76), COLOR_TEAL, 38);
    canvas_picture(frame->gfx, "ui/trefoil", square_around((Point){title.x - 138, title.y - 2}, 108),
                   (PictureStyle){.angle = -12 + 4 * wave(frame, 150)});
    canvas_text(frame->gfx, "Paused", -1, (Point){title.x + 18, title.y},
                (TextStyle){.size = 44, .color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_CENTER});
    const char *place = game_line(frame->game, world_room(frame->game, frame->world)->title);
    draw_fitted(frame, *place ? place : "Controls", (Point){middle.x, sheet.y + 82}, WIDTH - 80,
                (TextStyle){.size = TEXT_SIZE, .color = COLOR_SLATE, .align = ALIGN_CENTER});
    for (size_t row = 0; row < COUNT(ROWS); row++) {
        draw_row(frame, row, (Point){middle.x, sheet.y + 144 + ROW_HEIGHT * (float)row});
    }
}
