/* The pause menu's list of the controls of the device in use. */
#include "ui/pages/pages.h"

enum { WIDTH = 620, GLYPH = 42 };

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
        canvas_box(frame->gfx, rect_around(at, WIDTH, PAGE_ROW), (BoxStyle){.fill = COLOR_CREAM, .radius = 18});
    }
    float x = at.x - 76;
    for (TfKey key = ROWS[row].last; key >= ROWS[row].first; key--) {
        float width = glyph_width(frame, key, GLYPH);
        glyph_draw(frame, key, (Point){x - width / 2, at.y}, GLYPH, resume ? COLOR_GOLD : COLOR_WHITE);
        x -= width + 4;
    }
    canvas_text(frame->gfx, ROWS[row].text, -1, (Point){at.x - 52, at.y}, (TextStyle){.size = PAGE_TEXT});
}

void controls_page(const Frame *frame, Rect area) {
    for (size_t row = 0; row < COUNT(ROWS); row++) {
        draw_row(frame, row, (Point){area.x + area.width / 2, area.y + PAGE_ROW * ((float)row + 0.5F)});
    }
}
