/* What is shown while an action plays out: its name, help with blocking, and what it did. */
#include "ui/battle/pieces.h"

#define COLOR_ORANGE 0xF47B35FFU

enum { TIER = 48, STAGGER = 32, PICTURE = 38, EDGE = 8 };
enum { HIGHEST = RIBBON_Y + 100 }; /* that a popup starts, so that it stays under the ribbon as it rises */

static void draw_number(const Frame *frame, const Popup *popup, Point at, float size) {
    bool damage = popup->kind == EVENT_DAMAGE;
    g_autofree char *text = g_strdup_printf(damage ? "%d" : "+%d", popup->value);
    if (damage) {
        Color tint = !popup->value ? COLOR_STONE : is_foe(popup->fighter) ? COLOR_GOLD : COLOR_RED;
        bool weak = popup->note == EVENT_WEAK;
        if (popup->note == EVENT_RESISTED) {
            canvas_picture(frame->gfx, "ui/fx_guard", square_around(at, size * 1.7F),
                           (PictureStyle){.tint = COLOR_STONE});
        } else {
            canvas_picture(frame->gfx, "ui/battle_burst", square_around(at, size * (weak ? 2.6F : 2.1F)),
                           (PictureStyle){.tint = weak ? COLOR_ORANGE : tint, .angle = (float)popup->age / 2});
        }
        draw_shout(frame, text, at, weak ? 48 : 40, COLOR_WHITE);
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
        return status_word(game, popup->value);
    case EVENT_WEAK:
        return "Weak spot!";
    case EVENT_RESISTED:
        return "Resisted";
    case EVENT_MISS:
        return "Miss!";
    case EVENT_UNAFFECTED:
        return "No effect";
    case EVENT_REVIVE:
        return "Revived!";
    case EVENT_ESCAPE:
        return "Got away!";
    case EVENT_STUDY:
        return "Studied!";
    case EVENT_WORD:
        return popup->word;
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

/* Whether its word has a picture before it. */
static bool is_pictured(const Game *game, const Popup *popup) {
    bool of_status = popup->kind == EVENT_AILMENT || popup->kind == EVENT_UNAFFECTED;
    return popup->kind == EVENT_STEAL || (of_status && game_status(game, popup->value)->icon);
}

static void draw_word(const Frame *frame, const Popup *popup, const char *word, Rect rect) {
    Point at = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    if (is_pictured(frame->game, popup)) {
        Point middle = {rect.x + PICTURE / 2.0F, at.y};
        at.x += PICTURE / 2.0F;
        if (popup->kind != EVENT_STEAL) {
            draw_status_icon(frame, popup->value, middle, PICTURE - 6, 0);
        } else if (popup->value == NONE) {
            draw_money(frame, square_around(middle, PICTURE), 0);
        } else {
            draw_item_look(frame, popup->value, square_around(middle, PICTURE + 6));
        }
    }
    bool good = popup->kind == EVENT_SUPER_BLOCK || popup->kind == EVENT_WEAK;
    draw_shout(frame, word, at, rect.height, good ? COLOR_GOLD : COLOR_WHITE);
}

static char *theft_words(const Game *game, const Popup *popup) {
    if (popup->value == NONE) {
        return g_strdup_printf("Stole %d!", popup->count);
    }
    return g_strdup_printf("Stole %s!", game_line(game, game_item(game, popup->value)->title));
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
        at.y -= delayed_turns(frame->game, frame->world, popup->fighter) == NONE ? 0 : TIER;
        at.y = maxf(at.y, HIGHEST) - 26 * grown - age * 0.4F - STAGGER * (float)popup->tier;
        g_autofree char *word =
            popup->kind == EVENT_STEAL ? theft_words(frame->game, popup) : g_strdup(popup_word(frame->game, popup));
        float size = popup->kind == EVENT_SUPER_BLOCK || !word ? 40 : 28;
        float width = word ? canvas_text_width(frame->gfx, word, -1, size) + 8 : TIER;
        width += is_pictured(frame->game, popup) ? PICTURE : 0;
        at.x = maxf(minf(at.x, frame->size.x - width / 2 - EDGE), width / 2 + EDGE);
        Rect room = rect_around(at, width, !word && popup->note == EVENT_WEAK ? 64 : size);
        room = placed[count] = clear_of(room, placed, count);
        count++;
        if (word) {
            draw_word(frame, popup, word, room);
        } else {
            draw_number(frame, popup, (Point){at.x, room.y + room.height / 2}, 42 * (0.5F + grown / 2));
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
        const char *title = skill_title(frame->game, skill, battle->item);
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
    uint32_t targets = battle->beat.targets;
    if (ui->too_early && targets && stage_fighter(frame->stage, __builtin_ctz(targets), &head, &feet)) {
        const Tuning *tuning = &frame->game->tuning;
        draw_shout(frame, "Too early!", (Point){feet.x, feet.y + 26}, 32, COLOR_WHITE);
        draw_gauge(frame, rect_around((Point){feet.x, feet.y + 54}, 90, 12),
                   (float)battle->block.lockout / (float)MAX(tuning->block_lockout - tuning->block_ticks, 1),
                   COLOR_STONE, COLOR_INK);
    }
}
