/* The options of a choice, in the corner, clear of whoever speaks. */
#include "ui/parts.h"

#include "strings/line.h"

enum { MARGIN = 44, ROW_HEIGHT = 50, PAD = 16, INDENT = 54, NARROWEST = 150 };
enum { HIGHEST = 236, ROWS_MOST = 6 }; /* the box stays under the dialogue's */

void choice_draw(const Frame *frame, const Offer *offer, int32_t cursor, bool ready, float shown) {
    if (shown <= 0) {
        return;
    }
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    const TextBox *space = &TEXT_BOXES[BOX_OPTION];
    float text_width = NARROWEST;
    for (int32_t i = 0; i < offer->count; i++) {
        g_ptr_array_add(texts, g_strdelimit(line_text(frame->game, frame->world, offer->options[i].line), "\n", ' '));
        text_width = clampf(canvas_text_width(frame->gfx, texts->pdata[i], -1, space->size), text_width, space->width);
    }
    float width = text_width + INDENT + 2 * PAD + 24;
    /* Options that wrap share the height that is left. */
    float extra[OPTIONS_MAX] = {0};
    float wanted = 0;
    for (int32_t i = 0; i < offer->count; i++) {
        extra[i] = wrapped_height(frame, texts->pdata[i], text_width, space->size, ROWS_MOST) -
                   wrapped_height(frame, "", text_width, space->size, 1);
        wanted += extra[i];
    }
    float height = ROW_HEIGHT * (float)offer->count + 2 * PAD;
    float granted = clampf(frame->size.y - MARGIN - HIGHEST - height, 0, wanted);
    height += granted;
    Rect box = {frame->size.x + 10 - overshoot(shown) * (width + MARGIN + 10), frame->size.y - MARGIN - height, width,
                height};
    draw_card(frame, box, COLOR_PAPER, 30);
    Rect row = {box.x + PAD, box.y + PAD, width - 2 * PAD, 0};
    for (int32_t i = 0; i < offer->count; i++) {
        row.y += row.height;
        row.height = ROW_HEIGHT + extra[i] * granted / maxf(wanted, 1);
        float y = row.y + row.height / 2;
        if (i == cursor) {
            canvas_box(frame->gfx, row, (BoxStyle){.fill = COLOR_GOLD, .radius = 18});
            canvas_picture(frame->gfx, "ui/cursor", square_around((Point){row.x + 20 + 3 * wave(frame, 44), y}, 50),
                           (PictureStyle){0});
        }
        draw_wrapped(frame, texts->pdata[i], (Rect){row.x + INDENT, row.y + 2, text_width, row.height - 4},
                     (TextStyle){.size = space->size});
    }
    glyph_draw(frame, TF_JUMP, (Point){box.x + width - 30, box.y + box.height - 2}, 40,
               ready ? COLOR_GOLD : COLOR_STONE);
}
