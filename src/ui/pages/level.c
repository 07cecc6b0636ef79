/* The choice that a new level offers. */
#include "strings/line.h"
#include "ui/pages/pages.h"

enum { WIDTH = 760, PAD = 32, TOP = 84, FOOT = 136, ROWS_MOST = 5, ROW = 64, ICON = 50 };

/* The picture for the first thing that it raises. */
static const char *icon_of(const Gains *gains) {
    return gains->hp        ? "ui/heart"
           : gains->attack  ? "ui/battle_attack"
           : gains->defence ? "ui/battle_defence"
           : gains->points  ? "ui/battle_points"
                            : "ui/star";
}

static void draw_option(const Frame *frame, const LevelOption *option, RowSpace row) {
    g_autofree char *title = line_text(frame->game, frame->world, option->title);
    g_autofree char *gains = gains_text(&option->gains);
    float width = minf(canvas_text_width(frame->gfx, gains, -1, PAGE_SMALL) + 1, 320);
    canvas_picture(frame->gfx, icon_of(&option->gains), square_around((Point){row.left + 26, row.y}, ICON),
                   (PictureStyle){0});
    draw_fitted(frame, g_strdelimit(title, "\n", ' '), (Point){row.left + 64, row.y}, row.right - row.left - width - 80,
                (TextStyle){.size = 30});
    draw_fitted(frame, gains, (Point){row.right, row.y}, width, (TextStyle){.size = PAGE_SMALL, .align = ALIGN_RIGHT});
}

void level_draw(const Frame *frame, const Pages *pages) {
    float shown = slide_at(pages->level_slide, frame->blend);
    const LevelOffer *offer = &pages->level_offer;
    if (shown <= 0) {
        return;
    }
    draw_veil(frame, 0.55F * shown);
    float rows = ROW * (float)MIN(offer->count, ROWS_MOST);
    Point middle = {frame->size.x / 2, frame->size.y / 2 + 16 + (1 - overshoot(shown)) * frame->size.y};
    Rect sheet = rect_around(middle, WIDTH, TOP + rows + FOOT);
    g_autofree char *heading = g_strdup_printf("Level %d!", pages->level);
    page_draw(frame, sheet, heading);
    canvas_text(frame->gfx, "Choose a reward.", -1, (Point){middle.x, sheet.y + 54},
                (TextStyle){.size = PAGE_TEXT, .color = COLOR_SLATE, .align = ALIGN_CENTER});
    List list = {{sheet.x + PAD, sheet.y + TOP, WIDTH - 2 * PAD, rows}, ROW, offer->count, pages->level_cursor, false};
    InView view = list_draw(frame, &list);
    for (int32_t i = view.first; i < view.end; i++) {
        draw_option(frame, offer->options[i], list_row(&list, i));
    }
    g_autofree char *about = line_text(frame->game, frame->world, offer->options[pages->level_cursor]->description);
    if (*about) {
        draw_strip(frame, about, false, (Rect){list.area.x, list.area.y + rows + 14, list.area.width, 60});
    }
    draw_footnote(frame, TF_JUMP, "Choose", &(Point){sheet.x + WIDTH - PAD, sheet.y + sheet.height - 34});
}
