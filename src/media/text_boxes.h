/* The spaces that the interface has for a maker's texts. It draws by them, and `check` measures by them. */
#ifndef MEDIA_TEXT_BOXES_H
#define MEDIA_TEXT_BOXES_H

#include "media/font.h"

typedef enum BoxKind {
    BOX_ENDING,
    BOX_GAME_TITLE,
    BOX_SIGNPOST,
    BOX_SPEAKER,
    BOX_OPTION,
    BOX_CARD_TITLE,
    BOX_CARD_ABOUT,
    BOX_ITEM_NAME,
    BOX_SHOP_TITLE,
    BOX_SHOP_ITEM,
    BOX_MEMBER_NAME,
    BOX_MENU_ENTRY,
    BOX_SKILL_ABOUT,
    BOX_ATTACK_ABOUT,
    BOX_MOVE_TITLE,
    BOX_TARGET_NAME,
    BOX_TARGET_ABOUT,
    BOX_STATUS_TITLE,
    BOX_STATUS_ABOUT,
    BOX_KIND_COUNT
} BoxKind;

/* In the canvas's units. A box that grows with its text has its largest size here. */
typedef struct TextBox {
    const char *name;
    float width, height; /* the height is 0 for a single row */
    float size;          /* of the text, before it is made smaller to fit */
    bool keeps_breaks;
} TextBox;

extern const TextBox TEXT_BOXES[BOX_KIND_COUNT];

/* The end of the text that the box has no room for even at its smallest, or "". Free with g_free. */
char *text_box_overflow(const TextBox *box, Font *font, const char *text);

#endif
