/* How everyone is doing: the party along the top, and each foe at its feet. */
#include "ui/battle/pieces.h"

enum { MARGIN = 22, TOP = 18, HEIGHT = 76, WIDEST = 250, GAP = 14, FIGURES = 170, ROOMY = 190 };

void health_draw(const Frame *frame, int32_t hp, int32_t most, Rect rect) {
    g_autofree char *text = g_strdup_printf("%d/%d", hp, most);
    bool low = hp > 0 && hp * 4 <= most;
    float line = rect.height - 12;
    Point heart = {rect.x + line / 2, rect.y + line / 2};
    canvas_picture(frame->gfx, hp ? "ui/heart" : "ui/cross",
                   square_around(heart, line * (low ? 1 + 0.18F * wave(frame, 30) : 1)), (PictureStyle){0});
    draw_fitted(frame, text, (Point){rect.x + line + 4, heart.y}, rect.width - line - 4,
                (TextStyle){.size = line, .color = low ? COLOR_RED : COLOR_INK});
    draw_gauge(frame, (Rect){rect.x, rect.y + line, rect.width, 12}, (float)hp / (float)most,
               low ? COLOR_RED : COLOR_LEAF, COLOR_INK);
}

/* `ahead` is how many of the party's levels are not to be shown yet. */
static void draw_figures(const Frame *frame, int32_t points, int32_t ahead, Point top_right) {
    int32_t most = MAX(party_max_points(frame->game, frame->world) - ahead * frame->game->tuning.points_per_level, 0);
    Rect card = {top_right.x - FIGURES, top_right.y, FIGURES, HEIGHT};
    g_autofree char *left = g_strdup_printf("%d/%d", MIN(points, most), most);
    g_autofree char *level = g_strdup_printf("Level %d", frame->world->growth.levels + 1 - ahead);
    draw_card(frame, card, COLOR_PAPER, 22);
    draw_icon(frame, "points", (Point){card.x + 32, card.y + HEIGHT / 2.0F}, 50);
    draw_fitted(frame, left, (Point){card.x + 62, card.y + 28}, FIGURES - 76, (TextStyle){.size = 30});
    draw_fitted(frame, level, (Point){card.x + 62, card.y + 55}, FIGURES - 76, (TextStyle){.size = 19});
}

void party_figures_draw(const Frame *frame, int32_t points, Point top_right) {
    draw_figures(frame, points, 0, top_right);
}

/* A fighter as it is after the levels that have been shown, each of which restores it. */
static Fighter grown(const Frame *frame, Fighter member, int32_t levels) {
    if (levels) {
        int32_t more = levels * game_member(frame->game, member.kind)->combat.hp_per_level;
        member.hp = member.stats.hp =
            MIN(member.stats.hp + more, member_stats(frame->game, frame->world, member.kind).hp);
    }
    return member;
}

static void draw_member(const Frame *frame, int32_t place, const Fighter *member, Rect card) {
    const Battle *battle = &frame->world->battle;
    bool choosing = battle->phase >= PHASE_MENU && battle->phase <= PHASE_TARGET;
    bool active = choosing && battle->actor == place;
    bool spent = !is_standing(member) || (choosing && (!member->turns || !can_act(frame->game, member)));
    card.y += active ? 8 : 0;
    draw_card(frame, card, active ? COLOR_GOLD : spent ? COLOR_STONE : COLOR_PAPER, 22);
    bool roomy = card.width >= ROOMY;
    float side = roomy ? 60 : 30;
    float indent = roomy ? 80 : 12;
    draw_portrait(frame, fighter_look(frame, place), (Point){card.x + (roomy ? 40 : 14), card.y + (roomy ? 38 : 12)},
                  side, spent ? COLOR_STONE : COLOR_ICE);
    float name = roomy ? indent : 36;
    draw_fitted(frame, fighter_title(frame, place), (Point){card.x + name, card.y + 18},
                minf(card.width - name - 12, TEXT_BOXES[BOX_MEMBER_NAME].width),
                (TextStyle){.size = TEXT_BOXES[BOX_MEMBER_NAME].size});
    health_draw(frame, member->hp, member->stats.hp,
                (Rect){card.x + indent, card.y + 29, card.width - indent - 14, 38});
    draw_statuses(frame, place, (Rect){card.x - GAP / 2.0F, card.y + HEIGHT + 4, card.width + GAP, STATUS_STEP});
    if (choosing && can_act(frame->game, member) && member->turns != 1) {
        g_autofree char *turns = g_strdup_printf("×%d", member->turns);
        Point corner = {card.x + card.width - 10, card.y + 2};
        if (member->turns) {
            draw_shout(frame, turns, corner, 26, COLOR_WHITE);
        } else {
            canvas_picture(frame->gfx, "ui/tick", square_around(corner, 30), (PictureStyle){0});
        }
    }
}

void status_draw(const Frame *frame, const BattleUi *ui) {
    float shown = slide_at(ui->status, frame->blend);
    if (shown <= 0) {
        return;
    }
    const Battle *battle = &frame->world->battle;
    int32_t count = 1;
    while (count < FIRST_FOE && battle->fighters[count].present) {
        count++;
    }
    float y = TOP - (1 - overshoot(shown)) * 150;
    float step = minf(WIDEST, (frame->size.x - 2 * MARGIN - FIGURES) / (float)count);
    int32_t ahead = frame->world->growth.levels - (int32_t)shown_progress(frame, ui);
    /* In the order in which they stand, with the front on the right. */
    for (int32_t place = 0; place < count; place++) {
        Fighter member = grown(frame, battle->fighters[place], battle->levels - ahead);
        draw_member(frame, place, &member, (Rect){MARGIN + step * (float)(count - 1 - place), y, step - GAP, HEIGHT});
    }
    int32_t points = battle->levels > ahead ? party_points(frame->game, frame->world) : battle->points;
    draw_figures(frame, points, ahead, (Point){frame->size.x - MARGIN, y});
}

/* As wide as the gap to the nearest foe at about the same height. */
static float room_at(const Point *feet, uint32_t shown, int32_t foe) {
    float room = 5 * STATUS_STEP;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        if (i != foe && shown >> (uint32_t)i & 1U && fabsf(feet[i].y - feet[foe].y) < 3 * STATUS_STEP) {
            room = minf(room, fabsf(feet[i].x - feet[foe].x) - 4);
        }
    }
    return maxf(room, 2 * STATUS_STEP);
}

void foe_tags_draw(const Frame *frame) {
    const Battle *battle = &frame->world->battle;
    if (battle->phase == PHASE_INTRO || battle->result != RESULT_NONE) {
        return;
    }
    Point feet[FIGHTERS] = {0};
    uint32_t shown = 0;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        int32_t owner = battle->fighters[i].present ? owner_place(frame->world, i) : NONE;
        bool out = in_beat(battle, i) || fighter_stand(battle, i) != STAND_HOME ||
                   (owner != NONE && (in_beat(battle, owner) || fighter_stand(battle, owner) != STAND_HOME));
        if (battle->fighters[i].present && !out && stage_fighter(frame->stage, i, &(Point){0}, &feet[i])) {
            shown |= 1U << (uint32_t)i;
        }
    }
    for (uint32_t left = shown; left; left &= left - 1) {
        int32_t i = __builtin_ctz(left);
        const Fighter *foe = &battle->fighters[i];
        g_autofree char *hp = g_strdup_printf("%d", foe->hp);
        draw_gauge(frame, rect_around((Point){feet[i].x, feet[i].y + 16}, 68, 14),
                   (float)foe->hp / (float)foe->stats.hp, COLOR_RED, COLOR_INK);
        draw_shout(frame, hp, (Point){feet[i].x, feet[i].y + 22}, 22, COLOR_WHITE);
        if (foe->loot) {
            draw_item_look(frame, foe->loot - 1, square_around((Point){feet[i].x + 50, feet[i].y + 14}, 42));
        }
        float room = room_at(feet, shown, i);
        draw_statuses(frame, i, (Rect){feet[i].x - room / 2, feet[i].y + 34, room, 2 * STATUS_STEP});
    }
}
