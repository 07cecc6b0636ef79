#include "media/text_boxes.h"

#include "media/wrap.h"

#include <math.h>

const TextBox TEXT_BOXES[BOX_KIND_COUNT] = {
    [BOX_ENDING] = {"the ending card", 690, 168, 30, true},
    [BOX_GAME_TITLE] = {"the title screen", 900, 98, 68, false},
    [BOX_SIGNPOST] = {"a door's sign", 420, 3 * 24 * ROW_PITCH, 24, false},
    [BOX_SPEAKER] = {"the speaker's tag", 400, 0, 24, false},
    [BOX_OPTION] = {"an option's row", 760, 6 * 28 * ROW_PITCH, 28, false},
    [BOX_CARD_TITLE] = {"the item's card", 494, 0, 36, false},
    [BOX_CARD_ABOUT] = {"the item's card", 494, 42, 23, false},
    [BOX_ITEM_NAME] = {"the list of items", 300, 50, 27, false},
    [BOX_SHOP_TITLE] = {"the shop's sign", 760, 58, 38, false},
    [BOX_SHOP_ITEM] = {"a shop's list", 242, 50, 27, false},
    [BOX_MEMBER_NAME] = {"the member's card in a battle", 144, 0, 19, false},
    [BOX_MENU_ENTRY] = {"the battle's menu", 246, 0, 25, false},
    [BOX_SKILL_ABOUT] = {"the battle's menu", 422, 76, 22, false},
    [BOX_ATTACK_ABOUT] = {"the battle's ribbon", 900, 2 * 22 * ROW_PITCH, 22, false},
    [BOX_MOVE_TITLE] = {"the battle's ribbon", 900, 2 * 28 * ROW_PITCH, 28, false},
    [BOX_TARGET_NAME] = {"the target's card", 324, 0, 30, false},
    [BOX_TARGET_ABOUT] = {"the target's card", 442, 92, 22, false},
    [BOX_STATUS_TITLE] = {"the target's notes", 310, 0, 23, false},
    [BOX_STATUS_ABOUT] = {"the target's notes", 416, 2 * 20 * ROW_PITCH, 20, false},
};

char *text_box_overflow(const TextBox *box, Font *font, const char *text) {
    g_autofree char *shown = g_strstrip(g_strdelimit(g_strdup(text), box->keeps_breaks ? "" : "\n", ' '));
    /* Text in rows shrinks in whole steps. */
    float least = wrap_smallest_size(box->size);
    float size = box->height > 0 ? box->size - floorf(box->size - least) : least;
    const char *rest = shown;
    for (int room = wrap_rows_in(box->height, size); *rest && room > 0; room--) {
        wrap_row(font, size, box->width, &rest);
    }
    return g_strdup(rest);
}
