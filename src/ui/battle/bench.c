/* Whom a swap can bring in: the bench as a list, and beside it the member under the cursor. */
#include "ui/battle/pieces.h"
#include "ui/pages/list.h"

enum { ROW_HEIGHT = 36, PAD = 10 };

static void draw_stat(const Frame *frame, const char *icon, int32_t figure, Point at) {
    draw_icon(frame, icon, at, 36);
    draw_textf(frame, (Point){at.x + 22, at.y}, 44, (TextStyle){.size = 28}, "%d", figure);
}

static void draw_newcomer(const Frame *frame, int32_t member, const char *name, Rect card) {
    Stats stats = member_stats(frame->game, frame->world, member);
    float y = card.y + card.height - 38;
    draw_card(frame, card, COLOR_CREAM, 26);
    draw_portrait(frame, game_text(frame->game, game_member(frame->game, member)->look),
                  (Point){card.x + 62, card.y + card.height / 2}, 84, COLOR_ICE);
    draw_fitted(frame, name, (Point){card.x + 122, card.y + 36}, card.width - 146, (TextStyle){.size = 28});
    health_draw(frame, member_hp(frame->game, frame->world, member), stats.hp, (Rect){card.x + 122, y - 22, 160, 42});
    draw_stat(frame, "attack", stats.attack, (Point){card.x + 316, y});
    draw_stat(frame, "defence", stats.defence, (Point){card.x + 398, y});
}

void bench_draw(const Frame *frame, Rect card) {
    const Party *party = &frame->world->party;
    List list = {.area = {card.x + PAD, card.y + PAD, card.width - 2 * PAD - 16, card.height - 2 * PAD},
                 .row_height = ROW_HEIGHT,
                 .rows = party_size(party) - party->count,
                 .cursor = frame->world->battle.cursor};
    draw_card(frame, card, COLOR_PAPER, 26);
    InView view = list_draw(frame, &list);
    for (int32_t i = view.first; i < view.end; i++) {
        int32_t member = party_nth(party, party->count + i);
        const Member *def = game_member(frame->game, member);
        g_autofree char *name = display_name(frame->game, def->title, def->name);
        RowSpace row = list_row(&list, i);
        draw_portrait(frame, game_text(frame->game, def->look), (Point){row.left + 14, row.y}, 28, COLOR_ICE);
        draw_boxed(frame, name, BOX_MENU_ENTRY, (Point){row.left + 40, row.y}, COLOR_INK);
        canvas_picture(frame->gfx, "ui/heart", square_around((Point){row.right - 10, row.y}, 28), (PictureStyle){0});
        draw_textf(frame, (Point){row.right - 28, row.y}, 56, (TextStyle){.size = 25, .align = ALIGN_RIGHT}, "%d",
                   member_hp(frame->game, frame->world, member));
        if (i == list.cursor) {
            draw_newcomer(frame, member, name, (Rect){card.x + card.width + 20, card.y, card.width, card.height});
        }
    }
}
