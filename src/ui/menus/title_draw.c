#include "ui/menus/sheet.h"
#include "ui/menus/title.h"

enum { SLOT_WIDTH = 560, SLOT_HEIGHT = 104, SLOT_STEP = 128, HINT_SIZE = 26, SHEET_WIDTH = 940 };

static TextStyle lettering(float size, Align align) {
    return (TextStyle){.size = size, .color = COLOR_WHITE, .outline = COLOR_INK, .align = align};
}

bool title_hides_room(Gfx *gfx) {
    return canvas_has_picture(gfx, "ui/cover");
}

static void draw_backdrop(const Frame *frame, Point middle) {
    if (title_hides_room(frame->gfx)) {
        /* A little too large, since a picture's edge is soft. */
        canvas_picture(frame->gfx, "ui/cover", rect_around(middle, frame->size.x + 4, frame->size.y + 4),
                       (PictureStyle){.cover = true});
    } else {
        draw_veil(frame, 0.2F);
    }
}

static void draw_heading(const Frame *frame, Point at) {
    g_autofree char *name = display_name(frame->game, frame->game->title, frame->game->id);
    const TextBox *box = &TEXT_BOXES[BOX_GAME_TITLE];
    float width = clampf(canvas_text_width(frame->gfx, name, -1, box->size) + 200, 460, box->width + 180);
    draw_card(frame, rect_around(at, width, 124), COLOR_TEAL, 62);
    canvas_box(frame->gfx, rect_around(at, width - 24, 100),
               (BoxStyle){.outline = color_fade(COLOR_WHITE, 0.45F), .radius = 50, .thickness = 3});
    draw_wrapped(frame, name, rect_around(at, width - 180, box->height), lettering(box->size, ALIGN_CENTER));
    for (int side = -1; side <= 1; side += 2) {
        canvas_picture(frame->gfx, "ui/trefoil", square_around((Point){at.x + (float)side * width / 2, at.y}, 136),
                       (PictureStyle){.angle = (float)side * (12 + 4 * wave(frame, 150))});
    }
}

static void draw_party(const Frame *frame, const Party *party, Point at) {
    float step = minf(165, 400 / (float)party->count);
    for (int32_t i = party->count - 1; i >= 0; i--) {
        const char *look = game_text(frame->game, game_member(frame->game, party->order[i])->look);
        Point middle = {at.x + step * ((float)(party->count - 1) / 2 - (float)i), at.y - 34 * (float)(i % 2)};
        canvas_box(frame->gfx, rect_around((Point){middle.x, middle.y + 140}, 130, 22),
                   (BoxStyle){.fill = color_fade(COLOR_INK, 0.2F), .radius = 11});
        canvas_look(frame->gfx, look, "idle", frame->ticks + 23 * (uint32_t)i, square_around(middle, 310),
                    (PictureStyle){0});
    }
}

static void draw_lines(const Frame *frame, Rect card, float width, const char *first, const char *second, Color color) {
    float x = card.x + 62;
    draw_wrapped(frame, first, (Rect){x, card.y + 11, width, 50}, (TextStyle){.size = 32, .color = color});
    draw_fitted(frame, second, (Point){x, card.y + 73}, width, (TextStyle){.size = 22, .color = COLOR_SLATE});
}

static void draw_save(const Frame *frame, const World *world, Rect card) {
    const Room *room = world_room(frame->game, world);
    g_autofree char *place = display_name(frame->game, room->title, room->name);
    uint32_t seconds = world->tick / TICKS_PER_SECOND;
    g_autofree char *time = g_strdup_printf("Played %u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
    draw_lines(frame, card, 280, place, time, COLOR_INK);
    const Party *party = &world->party;
    float step = party->count > 3 ? 128 / (float)(party->count - 1) : 64;
    for (int32_t i = party->count - 1; i >= 0; i--) {
        Point middle = {card.x + card.width - 52 - step * (float)(party->count - 1 - i), card.y + card.height / 2};
        draw_portrait(frame, game_text(frame->game, game_member(frame->game, party->order[i])->look), middle, 56,
                      i ? COLOR_ICE : COLOR_GOLD);
    }
}

static void draw_slot(const Frame *frame, const Title *title, int index, Point at) {
    const Slot *slot = &title->slots[index];
    bool chosen = index == title->chosen;
    at.x -= chosen ? 24 : 0;
    Rect card = rect_around(at, SLOT_WIDTH, SLOT_HEIGHT);
    draw_card(frame, card, chosen ? COLOR_PAPER : color_mix(COLOR_CREAM, COLOR_STONE, 0.4F), 30);
    Point badge = {card.x + (chosen ? 3 * wave(frame, 50) : 0), at.y};
    float side = chosen ? 76 : 56;
    draw_card(frame, square_around(badge, side), chosen ? COLOR_GOLD : COLOR_STONE, side / 2);
    canvas_text(frame->gfx, (char[]){(char)('1' + index), '\0'}, -1, badge, lettering(side * 0.6F, ALIGN_CENTER));
    float width = SLOT_WIDTH - 90;
    if (slot->state == SLOT_USED) {
        draw_save(frame, slot->loaded.world, card);
    } else if (slot->state == SLOT_EMPTY) {
        draw_lines(frame, card, width, "New game", "This slot is empty", COLOR_INK);
    } else if (slot->state == SLOT_DAMAGED) {
        draw_lines(frame, card, width, "Damaged", "This save cannot be read", COLOR_RED);
    } else {
        draw_lines(frame, card, width, "From a newer version", "Update the game to play this save", COLOR_RED);
    }
}

/* Draws leftwards from `at`, and moves it on. */
static void add_hint(const Frame *frame, Point *at, TfKey key, const char *text) {
    at->x -= draw_hint(frame, key, text, *at, lettering(HINT_SIZE, ALIGN_RIGHT));
}

static void draw_hints(const Frame *frame, const Title *title, Point at) {
    SlotState state = title->slots[title->chosen].state;
    if (title->page != TITLE_SLOTS) {
        add_hint(frame, &at, TF_ABILITY, "Back");
        add_hint(frame, &at, TF_JUMP, title->page == TITLE_ASK ? "Choose" : "Go on");
        return;
    }
    add_hint(frame, &at, TF_PAUSE, "Settings");
    add_hint(frame, &at, TF_HUD, state == SLOT_EMPTY ? "Import" : "Export or import");
    if (state == SLOT_USED) {
        add_hint(frame, &at, TF_SWITCH, "New game");
    }
    if (state != SLOT_NEWER) {
        add_hint(frame, &at, TF_JUMP, state == SLOT_USED ? "Continue" : "New game");
    }
}

static void draw_question(const Frame *frame, const Title *title, Point at) {
    g_autofree char *text = g_strdup_printf("The next save will replace the one in slot %d.", title->chosen + 1);
    question_draw(
        frame, at, title->yes,
        &(Question){"Start a new game?", text, "A copy of the old file is kept beside it.", "Keep it", "Start over"});
}

static void draw_notes(const Frame *frame, const Title *title, Point at) {
    char **notes = title->slots[title->chosen].loaded.notes + title->first_note;
    guint count = MIN(g_strv_length(notes), NOTES_ON_PAGE);
    Rect sheet = rect_around(at, SHEET_WIDTH, 140 + 52 * (float)count);
    sheet_draw(frame, sheet, "The game has changed",
               notes[count] ? "There is more." : "When you next save, a copy of the old file is kept beside it.");
    for (guint i = 0; i < count; i++) {
        Point row = {sheet.x + 56, sheet.y + 88 + 52 * (float)i};
        canvas_picture(frame->gfx, "ui/trefoil", square_around(row, 30), (PictureStyle){0});
        draw_wrapped(frame, notes[i], (Rect){row.x + 28, row.y - 25, SHEET_WIDTH - 124, 50}, (TextStyle){.size = 25});
    }
}

void title_draw(const Title *title, const Frame *frame) {
    Point middle = {frame->size.x / 2, frame->size.y / 2};
    const World *saved = title->slots[title->chosen].loaded.world;
    bool logo = canvas_has_picture(frame->gfx, "ui/logo");
    draw_backdrop(frame, middle);
    if (logo) {
        Point at = {middle.x - 330, middle.y - 182 + 4 * wave(frame, 240)};
        canvas_picture(frame->gfx, "ui/logo", rect_around(at, 580, 320), (PictureStyle){0});
    } else {
        draw_heading(frame, (Point){middle.x, middle.y - 245});
    }
    draw_party(frame, &(saved ? saved : frame->world)->party,
               (Point){middle.x - 330, middle.y + (logo ? 135.0F : 70.0F)});
    for (int i = 0; i < SLOT_COUNT; i++) {
        draw_slot(frame, title, i, (Point){middle.x + 300, middle.y - 72 + SLOT_STEP * (float)i});
    }
    float shown = slide_at(title->sheet, frame->blend);
    Point sheet = {middle.x, middle.y + (1 - overshoot(shown)) * frame->size.y};
    draw_veil(frame, 0.55F * shown);
    if (title->page == TITLE_ASK) {
        draw_question(frame, title, sheet);
    } else if (title->page == TITLE_NOTES) {
        draw_notes(frame, title, sheet);
    }
    if (title->page < TITLE_LEAVING) {
        draw_hints(frame, title, (Point){middle.x + 580, middle.y + 300});
    }
    draw_veil(frame, slide_at(title->gone, frame->blend));
}
