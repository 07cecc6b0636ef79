/* Text that players would see only a part of. */
#include "compile/records.h"
#include "media/assets.h"
#include "media/text_boxes.h"
#include "sim/objects/types.h"
#include "sim/script/steps.h"
#include "tools/check/checks.h"

static const char *const CUTS[] = {
    [CUT_YAML_COMMENT] =
        "the text is cut at '#', which starts a comment; put the text in quotes, or a space after a comment's #",
    [CUT_YARN_COMMENT] = "the text is cut at '//', which starts a comment; write \\/\\/, or a space before a comment",
    [CUT_YARN_TAG] = "the text is cut at '#', which starts a tag; write \\#",
};

/* Each says whether a Line of the game is ever shown in some box. */

static bool has_battles(const Game *game, int32_t line) {
    (void)line;
    return game->enemies.count > 0;
}

static bool is_priced(const Game *game, int32_t line) {
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        if (game_item(game, i)->title == line) {
            return game_item(game, i)->traits.price > 0;
        }
    }
    return false;
}

static bool is_of_skill(const Skill *skill, int32_t line) {
    return skill->title == line || skill->description == line;
}

static bool is_in_battle_menu(const Game *game, int32_t line) {
    for (int32_t i = 0; i < (int32_t)game->members.count; i++) {
        Span skills = game_member(game, i)->combat.skills;
        for (uint32_t k = 0; k < skills.count; k++) {
            if (is_of_skill(&GAME_ARRAY(game, Skill, skills)[k], line)) {
                return true;
            }
        }
    }
    for (int32_t i = 0; has_battles(game, line) && i < (int32_t)game->items.count; i++) {
        const Item *item = game_item(game, i);
        if (item->traits.usable && (item->title == line || item->traits.use.description == line)) {
            return true;
        }
    }
    return false;
}

/* A key's boxes come from the smallest to the largest, and only the first that cuts a text is reported. */
static const struct {
    const Record *record; /* NULL for any */
    const char *key;
    BoxKind box;
    bool (*shown)(const Game *game, int32_t line); /* NULL for always */
} PLACES[] = {
    {&END_STEP.args, "text", BOX_ENDING, NULL},
    {&GAME_RECORD, "title", BOX_GAME_TITLE, NULL},
    {&ROOM_RECORD, "title", BOX_SIGNPOST, NULL},
    {&NPC.props, "title", BOX_SPEAKER, NULL},
    {&MEMBER_RECORD, "title", BOX_MEMBER_NAME, has_battles},
    {&MEMBER_RECORD, "title", BOX_SPEAKER, NULL},
    {NULL, "option", BOX_OPTION, NULL},
    {&INN_STEP.args, "accept", BOX_OPTION, NULL},
    {&INN_STEP.args, "decline", BOX_OPTION, NULL},
    {&SHOP_STEP.args, "title", BOX_SHOP_TITLE, NULL},
    {&ITEM_RECORD, "title", BOX_MENU_ENTRY, is_in_battle_menu},
    {&ITEM_RECORD, "title", BOX_CARD_TITLE, NULL},
    {&ITEM_RECORD, "title", BOX_SHOP_ITEM, is_priced},
    {&ITEM_RECORD, "title", BOX_ITEM_NAME, NULL},
    {&ITEM_RECORD, "description", BOX_CARD_ABOUT, NULL},
    {&SKILL_RECORD, "title", BOX_MENU_ENTRY, is_in_battle_menu},
    {&SKILL_RECORD, "title", BOX_MOVE_TITLE, NULL},
    {&SKILL_RECORD, "description", BOX_SKILL_ABOUT, is_in_battle_menu},
    {&SKILL_RECORD, "description", BOX_ATTACK_ABOUT, NULL},
    {&STATUS_RECORD, "title", BOX_STATUS_TITLE, NULL},
    {&STATUS_RECORD, "description", BOX_STATUS_ABOUT, NULL},
    {&ENEMY_DEF_RECORD, "title", BOX_TARGET_NAME, NULL},
    {&ENEMY_DEF_RECORD, "description", BOX_TARGET_ABOUT, NULL},
};

static void check_fit(Font *font, const Game *game, const Mention *line, CheckResult *verdict) {
    for (size_t i = 0; i < COUNT(PLACES); i++) {
        if (!g_str_equal(line->field->name, PLACES[i].key) ||
            (PLACES[i].record && !mention_is_of(line, PLACES[i].record))) {
            continue;
        }
        const TextBox *box = &TEXT_BOXES[PLACES[i].box];
        g_autofree char *rest = text_box_overflow(box, font, line->text);
        if (*rest && (!PLACES[i].shown || (game && PLACES[i].shown(game, line->index)))) {
            g_autofree char *message = g_strdup_printf("%s has no room for '%s'; shorten the text", box->name, rest);
            warn_once(verdict, line->file, line->line, message);
            return;
        }
    }
}

static void check_boxes(const char *path, const Mentions *mentions, CheckResult *verdict) {
    Font *font = font_new(NULL, NULL);
    if (!font) {
        return;
    }
    g_autoptr(Assets) assets = assets_new(path);
    font_use_own(font, assets);
    EACH_MENTION (line, mentions) {
        if (line->field->type == FIELD_LINE) {
            check_fit(font, mentions->draft, line, verdict);
        }
    }
    font_free(font);
}

void check_cut_text(const char *path, const Mentions *mentions, CheckResult *verdict) {
    EACH_MENTION (line, mentions) {
        if (line->field->type == FIELD_LINE && line->cut) {
            warn_once(verdict, line->file, line->line, CUTS[line->cut]);
        }
    }
    check_boxes(path, mentions, verdict);
}
