/* The party along the top, the leader first and guests last; the new leader after a switch; and the berry counter. */
#include "ui/battle/battle_ui.h"
#include "ui/parts.h"

enum { MARGIN = 30, MIDDLE = 74, LEADER = 96, OTHERS = 70, TAG = 150, GUEST = 56, GAP = 24 };

static void draw_health(const Frame *frame, int32_t member, Point middle) {
    draw_card(frame, rect_around(middle, 84, 46), COLOR_PAPER, 14);
    health_draw(frame, member_hp(frame->game, frame->world, member), member_stats(frame->game, frame->world, member).hp,
                rect_around(middle, 68, 32));
}

void hud_draw(const Frame *frame, float shown) {
    if (shown <= 0) {
        return;
    }
    const Party *party = &frame->world->party;
    bool fights = frame->game->enemies.count > 0;
    if (fights) {
        party_figures_draw(frame, party_points(frame->game, frame->world),
                           (Point){frame->size.x - MARGIN, frame->size.y - 104 + (1 - overshoot(shown)) * 130});
    }
    float x = MARGIN;
    for (int32_t i = 0; i <= party_followers(party); i++) {
        const Member *member = game_member(frame->game, party->shown[i]);
        bool leader = i == 0;
        bool guest = i >= party->count;
        float side = leader ? LEADER : guest ? GUEST : OTHERS;
        /* Each drops in a little after the one before. */
        float arrived = overshoot(shown * 1.4F - 0.4F * (float)i / (float)(party->count + party->guests));
        Point middle = {x + side / 2, MIDDLE - (1 - arrived) * 190};
        x += side + GAP;
        if (leader || (!guest && party->count + party->guests <= 5)) {
            g_autofree char *name = display_name(frame->game, member->title, member->name);
            float height = side * 0.56F;
            float width = leader ? TAG : TAG * 0.8F;
            draw_card(frame, (Rect){middle.x, middle.y - height / 2, side / 2 + width, height}, COLOR_PAPER,
                      height / 2);
            draw_fitted(frame, name, (Point){middle.x + side / 2 + width / 2 - 3, middle.y}, width - 32,
                        (TextStyle){.size = leader ? 28 : 22, .align = ALIGN_CENTER});
            x += width;
        }
        draw_portrait(frame, game_text(frame->game, member->look), middle, side,
                      leader  ? COLOR_GOLD
                      : guest ? COLOR_CREAM
                              : COLOR_ICE);
        if (fights && !guest) {
            draw_health(frame, party->shown[i], (Point){middle.x, middle.y + 78});
        }
        if (i == 1 && !guest) {
            glyph_draw(frame, TF_SWITCH, (Point){middle.x - 24, middle.y + 32}, 32, COLOR_WHITE);
        }
    }
}

#define ICON_OPACITY 0.5F
#define ICON_FADE 0.01F /* the part of its opacity that it loses each tick */
#define ICON_GONE 0.004F
enum { ICON = 132 };

float switch_icon_tick(float opacity, const World *world, bool switched) {
    if (in_battle(world)) {
        return 0;
    }
    return switched ? ICON_OPACITY : opacity > ICON_GONE ? opacity * (1 - ICON_FADE) : 0;
}

void switch_icon_draw(const Frame *frame, float opacity) {
    if (opacity > 0) {
        const Member *leader = game_member(frame->game, frame->world->party.order[0]);
        Point middle = {MARGIN + ICON / 2.0F, frame->size.y / 2};
        Color faint = color_fade(COLOR_WHITE, opacity);
        /* Without the ring it looks like a ghost in the room. */
        canvas_box(frame->gfx, square_around(middle, ICON),
                   (BoxStyle){.outline = faint, .radius = ICON / 2.0F, .thickness = 7});
        canvas_look(frame->gfx, game_text(frame->game, leader->look), "portrait", frame->ticks,
                    square_around(middle, ICON * 0.82F), (PictureStyle){.tint = faint});
    }
}

void berries_draw(const Frame *frame, float shown) {
    if (shown <= 0) {
        return;
    }
    int32_t berries = frame->world->hud.berries;
    bool counting = berries != world_variable(frame->game, frame->world, VARIABLE_BERRIES);
    g_autofree char *number = g_strdup_printf("%d", berries);
    Point icon = {MARGIN + 32, frame->size.y - 56 + (1 - overshoot(shown)) * 120};
    draw_card(frame, (Rect){icon.x, icon.y - 26, 140, 52}, COLOR_PAPER, 26);
    draw_fitted(frame, number, (Point){icon.x + 82, icon.y}, 84, (TextStyle){.size = 32, .align = ALIGN_CENTER});
    draw_money(frame, square_around(icon, 84), counting ? 10 * wave(frame, 10) : 0);
}
