#include "ui/pages/list.h"

enum { INDENT = 46, PAD = 16, BAR = 8 };

static InView in_view(const List *list) {
    int32_t fit = MIN((int32_t)(list->area.height / list->row_height), list->rows);
    int32_t first = clampi(list->cursor - fit / 2, 0, list->rows - fit);
    return (InView){first, first + fit};
}

RowSpace list_row(const List *list, int32_t row) {
    Rect area = list->area;
    return (RowSpace){area.x + INDENT, area.x + area.width - PAD,
                      area.y + list->row_height * ((float)(row - in_view(list).first) + 0.5F)};
}

InView list_draw(const Frame *frame, const List *list) {
    Rect area = list->area;
    InView view = in_view(list);
    for (int32_t row = view.first; row < view.end; row++) {
        float y = list_row(list, row).y;
        bool current = row == list->cursor;
        if (current || row % 2 == 0) {
            Color fill = !current ? color_fade(COLOR_CREAM, 0.6F) : color_fade(COLOR_GOLD, list->resting ? 0.5F : 1);
            canvas_box(frame->gfx, (Rect){area.x, y - list->row_height / 2, area.width, list->row_height},
                       (BoxStyle){.fill = fill, .radius = 18});
        }
        if (current && !list->resting) {
            canvas_picture(frame->gfx, "ui/cursor", square_around((Point){area.x + 16 + 3 * wave(frame, 44), y}, 50),
                           (PictureStyle){0});
        }
    }
    if (view.end - view.first < list->rows) {
        Rect bar = {area.x + area.width + BAR, area.y, BAR, area.height};
        canvas_box(frame->gfx, bar, (BoxStyle){.fill = COLOR_CREAM, .radius = BAR / 2.0F});
        int32_t hidden = list->rows - (view.end - view.first);
        bar.height = MAX(area.height * (1 - (float)hidden / (float)list->rows), 3 * BAR);
        bar.y += (area.height - bar.height) * (float)view.first / (float)hidden;
        canvas_box(frame->gfx, bar, (BoxStyle){.fill = COLOR_TEAL, .radius = BAR / 2.0F});
    }
    return view;
}
