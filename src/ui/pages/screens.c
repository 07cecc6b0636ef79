#include "ui/pages/screens.h"

enum { WIDTH = 900, HEIGHT = 540, PAD = 32, TOP = 56, LIST_ROWS = 6, SLIDE_TICKS = 8, LINGER_TICKS = 3 };
enum { DETAIL_WIDTH = 350, DETAIL_ART = 120, ROW_ART = 54, NUMBER_WIDTH = 170, PLACE = 72 };

void screens_tick(Screens *screens, const Game *game, const World *world) {
    count_down(&screens->lingers);
    if (screen_open(world)) {
        screen_view_clear(&screens->open);
        screen_view(game, world, true, &screens->open);
        screens->cursor = world->script.dialogue.cursor;
        screens->lingers = LINGER_TICKS;
    }
    slide_tick(&screens->slide, screens->lingers && !world->paused, SLIDE_TICKS);
    screen_view_clear(&screens->hud);
    hud_view(game, world, &screens->hud);
    slide_tick(&screens->hud_slide, screens->hud.widget_count > 0, SLIDE_TICKS);
}

void screens_clear(Screens *screens) {
    screen_view_clear(&screens->open);
    screen_view_clear(&screens->hud);
}

void script_hud_draw(const Frame *frame, const Screens *screens) {
    if (!frame->world->ended) {
        widgets_draw(frame, &screens->hud, 1, slide_at(screens->hud_slide, frame->blend));
    }
}

static bool has_art(const ScreenRow *row) {
    return row->icon || row->look;
}

static void draw_art(const Frame *frame, const ScreenRow *row, Rect rect) {
    PictureStyle style = {.tint = color_fade(COLOR_WHITE, row->disabled ? 0.55F : 1)};
    if (row->icon) {
        canvas_picture(frame->gfx, row->icon, rect, style);
    } else if (row->look) {
        canvas_look(frame->gfx, row->look, "idle", frame->ticks, rect, style);
    }
}

static void draw_row(const Frame *frame, const ScreenRow *row, RowSpace space, bool indent) {
    Color color = row->disabled ? COLOR_SLATE : COLOR_INK;
    draw_art(frame, row, square_around((Point){space.left + 24, space.y - 1}, ROW_ART - 6));
    space.left += indent ? 60 : 6;
    if (row->number) {
        draw_fitted(frame, row->number, (Point){space.right, space.y}, NUMBER_WIDTH,
                    (TextStyle){.size = PAGE_SMALL, .color = color, .align = ALIGN_RIGHT});
        space.right -= minf(canvas_text_width(frame->gfx, row->number, -1, PAGE_SMALL), NUMBER_WIDTH) + 12;
    }
    draw_wrapped(frame, row->title ? row->title : "",
                 (Rect){space.left, space.y - PAGE_ROW / 2.0F + 2, space.right - space.left, PAGE_ROW - 4},
                 (TextStyle){.size = PAGE_TEXT, .color = color});
}

static void draw_detail(const Frame *frame, const ScreenRow *row, Rect panel) {
    canvas_box(frame->gfx, panel, (BoxStyle){.fill = COLOR_CREAM, .radius = 18});
    float top = has_art(row) ? DETAIL_ART + 16 : 12;
    draw_art(frame, row,
             square_around((Point){panel.x + panel.width / 2, panel.y + 12 + DETAIL_ART / 2.0F}, DETAIL_ART));
    draw_paragraphs(frame, row->detail ? row->detail : "",
                    (Rect){panel.x + 18, panel.y + top, panel.width - 36, panel.height - top - 12},
                    (TextStyle){.size = 24, .align = ALIGN_CENTER});
}

static const ScreenRow *row_at(const ScreenView *view, int32_t cursor) {
    return cursor >= 0 && cursor < view->row_count ? &view->rows[cursor] : NULL;
}

static void draw_reason(const Frame *frame, const ScreenRow *row, const Pages *pages, Rect strip) {
    const char *text = row && row->disabled ? row->disabled : pages->refusal;
    if (text && *text) {
        draw_strip(frame, text, pages->refusal != NULL, strip);
    }
}

void rows_draw(const Frame *frame, const ScreenView *view, List list, const Pages *pages) {
    Rect area = list.area;
    bool details = false;
    bool art = false;
    for (int32_t i = 0; i < view->row_count; i++) {
        details |= view->rows[i].detail != NULL;
        art |= has_art(&view->rows[i]);
    }
    list.rows = view->row_count;
    list.area.width -= details ? DETAIL_WIDTH + 28 : 0;
    draw_empty(frame, &list, view->empty ? view->empty : "Nothing here yet.");
    InView seen = list_draw(frame, &list);
    for (int32_t i = seen.first; i < seen.end; i++) {
        draw_row(frame, &view->rows[i], list_row(&list, i), art);
    }
    const ScreenRow *row = row_at(view, list.cursor);
    if (row && details) {
        draw_detail(frame, row, (Rect){area.x + area.width - DETAIL_WIDTH, area.y, DETAIL_WIDTH, area.height});
    }
    draw_reason(frame, row, pages, (Rect){area.x, area.y + area.height + 14, area.width, 60});
}

static void draw_heading(const Frame *frame, const char *title, Point middle, float most) {
    if (title && *title) {
        const TextBox *box = &TEXT_BOXES[BOX_SHOP_TITLE];
        float width = clampf(canvas_text_width(frame->gfx, title, -1, box->size) + 2, 240, minf(most, box->width));
        draw_card(frame, rect_around(middle, width + 60, 68), COLOR_TEAL, 34);
        draw_wrapped(frame, title, rect_around(middle, width, box->height),
                     (TextStyle){.size = box->size, .color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_CENTER});
    }
}

static void draw_footer(const Frame *frame, const ScreenView *view, Rect sheet) {
    Point at = {sheet.x + sheet.width - PAD, sheet.y + sheet.height - 36};
    if (view->cancel) {
        draw_footnote(frame, TF_ABILITY, "Back", &at);
    }
    if (view->row_count || view->kind == SCREEN_NUMBER) {
        draw_footnote(frame, TF_JUMP, "Choose", &at);
    }
    if (view->note) {
        draw_fitted(frame, view->note, (Point){sheet.x + PAD + 8, at.y}, at.x - sheet.x - PAD - 8,
                    (TextStyle){.size = PAGE_SMALL});
    }
}

static Rect draw_sheet(const Frame *frame, const ScreenView *view, float width, float height, float shown) {
    Point middle = {frame->size.x / 2, frame->size.y / 2 + 20 + (1 - overshoot(shown)) * frame->size.y};
    Rect sheet = rect_around(middle, width, height);
    draw_card(frame, sheet, COLOR_PAPER, 36);
    draw_heading(frame, view->title, (Point){middle.x, sheet.y}, width - 100);
    draw_footer(frame, view, sheet);
    return sheet;
}

/* A few rows with nothing to say of them take a smaller sheet. */
static void draw_list(const Frame *frame, const Screens *screens, const Pages *pages, float shown) {
    const ScreenView *view = &screens->open;
    bool plain = true;
    for (int32_t i = 0; i < view->row_count; i++) {
        plain &= !view->rows[i].detail;
    }
    float rows = (float)(plain ? clampi(view->row_count, 2, LIST_ROWS) : LIST_ROWS);
    Rect sheet = draw_sheet(frame, view, plain ? 720 : WIDTH, HEIGHT - (LIST_ROWS - rows) * PAGE_ROW, shown);
    Rect area = {sheet.x + PAD, sheet.y + TOP, sheet.width - 2 * PAD, rows * PAGE_ROW};
    rows_draw(frame, view, (List){area, PAGE_ROW, .cursor = screens->cursor}, pages);
}

static void draw_number(const Frame *frame, const Screens *screens, float shown) {
    const ScreenView *view = &screens->open;
    Rect sheet = draw_sheet(frame, view, 640, 290, shown);
    Point at = {sheet.x + sheet.width / 2, sheet.y + 120};
    canvas_box(frame->gfx, rect_around(at, 240, 96), (BoxStyle){.fill = COLOR_GOLD, .radius = 24});
    draw_textf(frame, at, 220, (TextStyle){.size = 60, .align = ALIGN_CENTER}, "%d", screens->cursor);
    glyph_draw(frame, TF_DOWN, (Point){at.x - 164, at.y}, 44, COLOR_WHITE);
    glyph_draw(frame, TF_UP, (Point){at.x + 164, at.y}, 44, COLOR_WHITE);
    draw_textf(frame, (Point){at.x, at.y + 74}, 400,
               (TextStyle){.size = PAGE_SMALL, .color = COLOR_SLATE, .align = ALIGN_CENTER}, "%d – %d", view->min,
               view->max);
}

static void draw_place(const Frame *frame, const ScreenRow *row, bool current) {
    Point at = script_point(frame, row->x, row->y);
    float side = (has_art(row) ? PLACE : PLACE / 2.0F) * (current ? 1.15F : 1);
    draw_card(frame, square_around(at, side),
              current         ? COLOR_GOLD
              : row->disabled ? COLOR_STONE
                              : COLOR_PAPER,
              side / 2);
    draw_art(frame, row, square_around(at, side * 0.8F));
    draw_fitted(frame, row->title ? row->title : "", (Point){at.x, at.y + side / 2 + 24}, 260,
                (TextStyle){.size = 24, .color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_CENTER});
    if (current) {
        canvas_picture(frame->gfx, "ui/cursor",
                       square_around((Point){at.x - side / 2 - 26 + 3 * wave(frame, 44), at.y}, 56), (PictureStyle){0});
    }
}

static void draw_map(const Frame *frame, const Screens *screens, const Pages *pages, float shown) {
    const ScreenView *view = &screens->open;
    for (int32_t i = 0; shown > 0.5F && i < view->row_count; i++) {
        draw_place(frame, &view->rows[i], i == screens->cursor);
    }
    float away = (1 - overshoot(shown)) * 200;
    draw_heading(frame, view->title, script_point(frame, CANVAS_WIDTH / 2.0F, 56 - away), WIDTH);
    Rect foot = rect_around(script_point(frame, CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT - 54 + away), 1100, 72);
    draw_card(frame, foot, COLOR_PAPER, 30);
    const ScreenRow *row = row_at(view, screens->cursor);
    const char *about = !row ? NULL : row->disabled ? row->disabled : row->detail ? row->detail : view->note;
    draw_footer(frame, &(ScreenView){.cancel = view->cancel, .row_count = view->row_count}, foot);
    if (about) {
        draw_strip(frame, about, pages->refusal != NULL, (Rect){foot.x + 14, foot.y + 10, foot.width - 370, 52});
    }
}

static void draw_way_out(const Frame *frame, const ScreenView *view, float shown) {
    if (view->cancel || view->kind == SCREEN_POSTER) {
        draw_hint(frame, view->kind == SCREEN_FILM ? TF_ABILITY : TF_JUMP, view->kind == SCREEN_FILM ? "Skip" : "Close",
                  (Point){frame->size.x - PAD, frame->size.y - 36 + (1 - shown) * 80},
                  (TextStyle){.size = PAGE_SMALL, .color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_RIGHT});
    }
}

void screen_draw(const Frame *frame, const Screens *screens, const Pages *pages) {
    float shown = slide_at(screens->slide, frame->blend);
    const ScreenView *view = &screens->open;
    if (shown <= 0) {
        return;
    }
    if (view->kind < SCREEN_POSTER) {
        draw_veil(frame, 0.35F * shown);
    }
    widgets_draw(frame, view, shown, shown);
    if (view->kind == SCREEN_LIST) {
        draw_list(frame, screens, pages, shown);
    } else if (view->kind == SCREEN_MAP) {
        draw_map(frame, screens, pages, shown);
    } else if (view->kind == SCREEN_NUMBER) {
        draw_number(frame, screens, shown);
    } else {
        draw_way_out(frame, view, shown);
    }
}
