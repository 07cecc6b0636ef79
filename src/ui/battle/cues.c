/* What is shown while an action plays out: its name, help with blocking, and what it did. */
#include "ui/battle/pieces.h"

enum { TIER = 48, HIGHEST = 130 };

static void draw_number(const Frame *frame, const Popup *popup, Point at, float size) {
    bool damage = popup->kind == EVENT_DAMAGE;
    g_autofree char *text = g_strdup_printf(damage ? "%d" : "+%d", popup->value);
    if (damage) {
        Color tint = !popup->value ? COLOR_STONE : is_foe(popup->fighter) ? COLOR_GOLD : COLOR_RED;
        canvas_picture(frame->gfx, "ui/battle_burst", square_around(at, size * 2.1F),
                       (PictureStyle){.tint = tint, .angle = (float)popup->age / 2});
        draw_shout(frame, text, at, 40, COLOR_WHITE);
        return;
    }
    bool heal = popup->kind == EVENT_HEAL;
    float width = draw_shout(frame, text, (Point){at.x + 20, at.y}, 40, COLOR_WHITE);
    canvas_picture(frame->gfx, heal ? "ui/heart" : "ui/battle_points",
                   square_around((Point){at.x - width / 2 - 4, at.y}, size), (PictureStyle){0});
}

/* NULL for a number. */
static const char *popup_word(const Game *game, const Popup *popup) {
    switch (popup->kind) {
    case EVENT_BLOCK:
        return "Block!";
    case EVENT_SUPER_BLOCK:
        return "Super block!";
    case EVENT_AILMENT:
        return status_announcement(game, popup->value);
    case EVENT_BOOST:
        return popup->value > 0 ? "Stronger!" : popup->value < 0 ? "Weaker!" : "Changed!";
    case EVENT_FLIP:
        return popup->value ? "Flipped!" : "Back up!";
    case EVENT_PASS:
        return "Extra turn!";
    default:
        return NULL;
    }
}

/* Raises a rectangle until it is clear of the others. */
static Rect clear_of(Rect rect, const Rect *others, int count) {
    for (int i = 0; i < count; i++) {
        Rect other = others[i];
        if (rect.x < other.x + other.width && other.x < rect.x + rect.width && rect.y < other.y + other.height &&
            rect.y > other.y - rect.height) {
            rect.y = other.y - rect.height - 1;
            i = -1;
        }
    }
    return rect;
}

void popups_draw(const Frame *frame, const BattleUi *ui) {
    Rect placed[POPUPS_MAX];
    int count = 0;
    for (const Popup *popup = ui->popups; popup < ui->popups + ui->popup_count; popup++) {
        Point at;
        Point feet;
        if (!stage_fighter(frame->stage, popup->fighter, &at, &feet)) {
            continue;
        }
        float age = (float)popup->age + frame->blend;
        float grown = overshoot(age / 9);
        at.y = maxf(at.y, HIGHEST + 2 * TIER) - 26 * grown - age * 0.4F - TIER * 1.2F * (float)popup->tier;
        const char *word = popup_word(frame->game, popup);
        bool super = popup->kind == EVENT_SUPER_BLOCK;
        float size = super || !word ? 40 : 28;
        Rect room = rect_around(at, word ? canvas_text_width(frame->gfx, word, -1, size) + 8 : TIER, size);
        placed[count] = clear_of(room, placed, count);
        at.y = placed[count++].y + size / 2;
        if (word) {
            draw_shout(frame, word, at, size, super ? COLOR_GOLD : COLOR_WHITE);
        } else {
            draw_number(frame, popup, at, 42 * (0.5F + grown / 2));
        }
    }
}

static void draw_block_hint(const Frame *frame, float shown) {
    const char *text = "Press just before the hit lands to block!";
    Point middle = {frame->size.x / 2, frame->size.y - 66 + (1 - overshoot(shown)) * 130};
    draw_card(frame, rect_around(middle, hint_width(frame, TF_JUMP, text, 28) + 60, 68), COLOR_PAPER, 34);
    draw_hint(frame, TF_JUMP, text, middle, (TextStyle){.size = 28, .align = ALIGN_CENTER});
}

void action_cues_draw(const Frame *frame, const BattleUi *ui) {
    const Battle *battle = &frame->world->battle;
    const Skill *skill = battle_skill(frame->game, battle);
    if (skill && battle->phase >= PHASE_TARGET && battle->phase <= PHASE_STRIKE) {
        const char *title = skill_title(frame->game, skill, is_foe(battle->actor) ? NONE : battle->item);
        if (*title) {
            draw_ribbon(frame, title, (Point){frame->size.x / 2, RIBBON_Y}, TEXT_BOXES[BOX_MOVE_TITLE].size,
                        COLOR_CREAM);
        }
    }
    float hint = slide_at(ui->hint, frame->blend);
    if (hint > 0) {
        draw_block_hint(frame, hint);
    }
    Point head;
    Point feet;
    if (ui->too_early && stage_fighter(frame->stage, battle->target, &head, &feet)) {
        const Tuning *tuning = &frame->game->tuning;
        draw_shout(frame, "Too early!", (Point){feet.x, feet.y + 26}, 32, COLOR_WHITE);
        draw_gauge(frame, rect_around((Point){feet.x, feet.y + 54}, 90, 12),
                   (float)battle->block.lockout / (float)MAX(tuning->block_lockout - tuning->block_ticks, 1),
                   COLOR_STONE, COLOR_INK);
    }
}
