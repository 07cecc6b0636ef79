/* The icons of statuses and of delayed moves, with their figures. */
#include "stage/stock.h"
#include "ui/battle/pieces.h"

#define IDLE_TINT 0xB4AEC690U /* of a status whose `when` does not hold */

enum { ICON = 36 };

const char *status_word(const Game *game, int32_t status) {
    const char *word = status_announcement(game, status);
    return *word || !game_status(game, status)->icon ? word : status_title(game, status);
}

void draw_status_icon(const Frame *frame, int32_t status, Point middle, float side, Color tint) {
    Text icon = game_status(frame->game, status)->icon;
    if (icon) {
        g_autofree char *picture = icon_picture(game_text(frame->game, icon));
        canvas_picture(frame->gfx, picture, square_around(middle, side), (PictureStyle){.tint = tint});
    }
}

static void draw_count(const Frame *frame, const char *sign, int32_t count, Point at, float size, Color color) {
    g_autofree char *text = g_strdup_printf("%s%d", sign, count);
    draw_shout(frame, text, at, size, color);
}

void draw_status(const Frame *frame, int32_t fighter, int32_t status, Point middle) {
    const Holding *holding = fighter_holding(frame->game, frame->world, fighter, status);
    bool acts = status_acts(asker_of(frame->game, frame->world), fighter, status);
    draw_status_icon(frame, status, (Point){middle.x - 2, middle.y}, ICON, acts ? 0 : IDLE_TINT);
    if (holding->turns) {
        draw_count(frame, "", holding->turns, (Point){middle.x + (holding->turns > 9 ? 7.0F : 11), middle.y + 11}, 21,
                   COLOR_WHITE);
    }
    if (holding->stacks > 1) {
        Point at = holding->turns ? (Point){middle.x - 9, middle.y - 14} : (Point){middle.x + 8, middle.y + 12};
        draw_count(frame, "×", holding->stacks, at, holding->turns ? 18 : 21, COLOR_GOLD);
    }
}

void draw_statuses(const Frame *frame, int32_t fighter, Rect area) {
    int32_t shown[STATUSES_MAX] = {0};
    int32_t count = 0;
    /* Those that will run out matter most, so they come first. */
    for (int lasting = 0; lasting < 2; lasting++) {
        EACH_STATUS(status, frame->game, &frame->world->battle.fighters[fighter]) {
            bool lasts = fighter_holding(frame->game, frame->world, fighter, status)->turns == 0;
            if (game_status(frame->game, status)->icon && lasts == (lasting == 1)) {
                shown[count++] = status;
            }
        }
    }
    int32_t columns = MAX((int32_t)(area.width / STATUS_STEP), 1);
    int32_t places = MIN(count, MAX(columns * (int32_t)(area.height / STATUS_STEP), 2));
    if (places) {
        int32_t rows = (places + columns - 1) / columns;
        Point size = {(float)MIN(places, columns) * STATUS_STEP, (float)rows * STATUS_STEP};
        canvas_box(frame->gfx, (Rect){area.x + (area.width - size.x) / 2, area.y, size.x, size.y},
                   (BoxStyle){.fill = color_fade(COLOR_PAPER, 0.8F), .radius = 14});
    }
    for (int32_t i = 0; i < places; i++) {
        int32_t row = i / columns;
        float across = (float)(i % columns) - (float)(MIN(places - row * columns, columns) - 1) / 2;
        Point at = {area.x + area.width / 2 + across * STATUS_STEP, area.y + ((float)row + 0.5F) * STATUS_STEP};
        if (i == places - 1 && count > places) {
            canvas_box(frame->gfx, square_around(at, ICON),
                       (BoxStyle){.fill = COLOR_SLATE, .outline = COLOR_INK, .radius = ICON / 2.0F, .thickness = 2});
            draw_count(frame, "+", count - i, at, 19, COLOR_WHITE);
        } else {
            draw_status(frame, fighter, shown[i], at);
        }
    }
}

void delay_marks_draw(const Frame *frame) {
    const Battle *battle = &frame->world->battle;
    for (int32_t i = 0; i < FIGHTERS && battle->result == RESULT_NONE; i++) {
        int32_t turns = is_standing(&battle->fighters[i]) ? delayed_turns(frame->game, frame->world, i) : NONE;
        Point head;
        Point feet;
        if (turns != NONE && !in_beat(battle, i) && stage_fighter(frame->stage, i, &head, &feet)) {
            /* The cursor takes the place straight above. */
            bool pointed = battle->phase == PHASE_TARGET;
            Point at = {head.x + (pointed ? 48.0F : 0), head.y - 26};
            draw_icon(frame, "delay", at, 48 + (turns <= 1 ? 4 * wave(frame, 30) : 0));
            draw_count(frame, "", MAX(turns, 1), (Point){at.x + 17, at.y + 13}, 26, COLOR_WHITE);
        }
    }
}
