/* How a battle opens and closes. */
#include "ui/battle/pieces.h"
#include "ui/pages/list.h"

#include <math.h>

enum { WIDTH = 560, ROW_HEIGHT = 46 };

static void draw_headline(const Frame *frame, const char *text, Point middle, Color fill) {
    draw_card(frame, rect_around(middle, canvas_text_width(frame->gfx, text, -1, 52) + 110, 84), fill, 42);
    draw_shout(frame, text, middle, 52, COLOR_WHITE);
}

static void draw_reward(const Frame *frame, const char *look, const char *title, int32_t count, Rect row) {
    g_autofree char *figure = g_strdup_printf("+%d", count);
    float y = row.y + ROW_HEIGHT / 2.0F;
    canvas_look(frame->gfx, look, "idle", 0, square_around((Point){row.x + 20, y}, 40), (PictureStyle){0});
    draw_fitted(frame, title, (Point){row.x + 52, y}, row.width - 160, (TextStyle){.size = 26});
    draw_fitted(frame, figure, (Point){row.x + row.width, y}, 96, (TextStyle){.size = 28, .align = ALIGN_RIGHT});
}

static void draw_experience(const Frame *frame, const BattleUi *ui, Rect row) {
    const World *world = frame->world;
    float part = phase_part(frame, FILL_START, FILL_TICKS);
    float progress = shown_progress(frame, ui);
    bool top = (int32_t)progress + 1 >= frame->game->tuning.max_level;
    g_autofree char *level = g_strdup_printf("Level %d", (int32_t)progress + 1);
    g_autofree char *gain = g_strdup_printf("+%d experience", world->battle.xp);
    g_autofree char *next = g_strdup_printf("%d to the next level", level_xp(frame->game, world) - world->growth.xp);
    canvas_text(frame->gfx, level, -1, (Point){row.x, row.y + 16}, (TextStyle){.size = 30});
    canvas_text(frame->gfx, gain, -1, (Point){row.x + row.width, row.y + 16},
                (TextStyle){.size = 26, .align = ALIGN_RIGHT});
    draw_gauge(frame, (Rect){row.x, row.y + 38, row.width, 26}, top ? 1 : progress - floorf(progress), COLOR_GOLD,
               COLOR_INK);
    if (part == 1 && !top) {
        canvas_text(frame->gfx, next, -1, (Point){row.x + row.width, row.y + 80},
                    (TextStyle){.size = 19, .color = COLOR_SLATE, .align = ALIGN_RIGHT});
    }
}

static void draw_victory(const Frame *frame, const BattleUi *ui) {
    const Battle *battle = &frame->world->battle;
    float height = 166 + ROW_HEIGHT * (float)((battle->berries > 0) + ui->drop_count + (battle->levels > 0));
    /* Where the foes stood, clear of the party. */
    Point middle = {frame->size.x / 2 + 310 + (1 - overshoot(phase_part(frame, 0, 14))) * frame->size.x / 2,
                    frame->size.y / 2 + 30};
    Rect card = rect_around(middle, WIDTH, height);
    draw_card(frame, card, COLOR_PAPER, 36);
    draw_headline(frame, "Victory!", (Point){middle.x, card.y - 4}, COLOR_TEAL);
    Rect row = {card.x + 36, card.y + 50, WIDTH - 72, ROW_HEIGHT};
    draw_experience(frame, ui, row);
    row.y += 94;
    if (battle->berries > 0) {
        const Money *money = &frame->game->money;
        draw_reward(frame, money->look ? game_text(frame->game, money->look) : "berry",
                    money->title == NONE ? "Berries" : game_line(frame->game, money->title), battle->berries, row);
        row.y += ROW_HEIGHT;
    }
    for (int i = 0; i < ui->drop_count; i++) {
        int32_t item = ui->drops[i].item;
        draw_reward(frame, item_look(frame->game, item), skill_title(frame->game, NULL, item), ui->drops[i].count, row);
        row.y += ROW_HEIGHT;
    }
    if ((int32_t)shown_progress(frame, ui) > frame->world->growth.levels - battle->levels) {
        Point at = {middle.x, row.y + 26};
        draw_ribbon(frame, "Level up! Everyone is restored.", at, 23, COLOR_GOLD);
        for (int side = -1; side <= 1; side += 2) {
            canvas_picture(frame->gfx, "ui/star", square_around((Point){at.x + (float)side * 206, at.y}, 54),
                           (PictureStyle){.angle = (float)side * 12 * wave(frame, 60)});
        }
    }
    if (battle->ticks >= BEAT_TICKS) {
        glyph_draw(frame, TF_JUMP, (Point){card.x + WIDTH - 30, card.y + height + 3 * wave(frame, 44)}, 44, COLOR_GOLD);
    }
}

static void draw_defeat(const Frame *frame) {
    static const char *const OPTIONS[] = {"Try again", "Give up"};
    static const char *const MEANINGS[] = {"Start this battle afresh.", "Go back to where you came in."};
    int32_t cursor = frame->world->battle.cursor;
    float shown = phase_part(frame, 0, BEAT_TICKS);
    draw_veil(frame, 0.6F * shown);
    Point middle = {frame->size.x / 2, frame->size.y / 2 + (1 - overshoot(shown)) * frame->size.y};
    Rect card = rect_around(middle, 460, 230);
    draw_card(frame, card, COLOR_PAPER, 36);
    draw_headline(frame, "Defeated", (Point){middle.x, card.y - 4}, COLOR_SLATE);
    List list = {.area = {card.x + 40, card.y + 60, card.width - 80, 108},
                 .row_height = 54,
                 .rows = COUNT(OPTIONS),
                 .cursor = cursor};
    list_draw(frame, &list);
    for (int32_t i = 0; i < list.rows; i++) {
        RowSpace row = list_row(&list, i);
        canvas_text(frame->gfx, OPTIONS[i], -1, (Point){row.left + 8, row.y}, (TextStyle){.size = 30});
    }
    canvas_text(frame->gfx, MEANINGS[cursor != 0], -1, (Point){middle.x, card.y + 194},
                (TextStyle){.size = 22, .color = COLOR_SLATE, .align = ALIGN_CENTER});
    glyph_draw(frame, TF_JUMP, (Point){card.x + card.width - 30, card.y + card.height}, 44, COLOR_GOLD);
}

void outcome_draw(const Frame *frame, const BattleUi *ui) {
    const Battle *battle = &frame->world->battle;
    Point top = {frame->size.x / 2, 190 - (1 - overshoot(phase_part(frame, 0, 10))) * 260};
    if (battle->phase == PHASE_VICTORY) {
        draw_victory(frame, ui);
    } else if (battle->phase == PHASE_DEFEAT) {
        draw_defeat(frame);
    } else if (battle->phase == PHASE_INTRO && battle->first_strike) {
        draw_headline(frame, "First strike!", top, COLOR_RED);
    } else if (battle->phase == PHASE_INTRO && battle->ambush) {
        draw_headline(frame, "Ambush!", top, COLOR_SLATE);
    } else if (battle->phase == PHASE_FLEE) {
        draw_headline(frame, "Run!", top, COLOR_RED);
    } else if (battle->phase == PHASE_OUTRO && battle->result == RESULT_FLED) {
        draw_headline(frame, "Got away!", top, COLOR_TEAL);
    } else if (battle->phase == PHASE_OUTRO && battle->result == RESULT_LOST && battle->can_lose) {
        draw_headline(frame, "Defeated", top, COLOR_SLATE);
    }
}
