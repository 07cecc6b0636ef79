/* The party along the top, the leader first. */
#include "app/ui/parts.h"

enum { MARGIN = 30, MIDDLE = 74, LEADER = 96, OTHERS = 70, TAG = 150, GAP = 24 };

void hud_draw(const Frame *frame, float shown) {
    if (shown <= 0) {
        return;
    }
    const Party *party = &frame->world->party;
    float x = MARGIN;
    for (int32_t i = 0; i < party->count; i++) {
        const Member *member = game_member(frame->game, party->shown[i]);
        bool leader = i == 0;
        float side = leader ? LEADER : OTHERS;
        /* Each drops in a little after the one before. */
        float arrived = overshoot(shown * 1.4F - 0.4F * (float)i / (float)party->count);
        Point middle = {x + side / 2, MIDDLE - (1 - arrived) * 150};
        x += side + GAP;
        if (leader || party->count <= 4) {
            g_autofree char *name = display_name(frame->game, member->title, member->name);
            float height = side * 0.56F;
            float width = leader ? TAG : TAG * 0.8F;
            draw_card(frame, (Rect){middle.x, middle.y - height / 2, side / 2 + width, height}, COLOR_PAPER,
                      height / 2);
            draw_fitted(frame, name, (Point){middle.x + side / 2 + width / 2 - 3, middle.y}, width - 32,
                        (TextStyle){.size = leader ? 28 : 22, .align = ALIGN_CENTER});
            x += width;
        }
        draw_portrait(frame, game_text(frame->game, member->look), middle, side, leader ? COLOR_GOLD : COLOR_ICE);
        if (i == 1) {
            glyph_draw(frame, TF_SWITCH, (Point){middle.x - 24, middle.y + 32}, 32, COLOR_WHITE);
        }
    }
}
