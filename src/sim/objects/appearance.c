#include "sim/objects/appearance.h"

#include <string.h>

/* A save has `look` and `clip` as text, beside these. */
static const Field FIELDS[] = {
    {STATE(Appearance, look, INT, INCIDENTAL), DERIVED},
    {STATE(Appearance, clip, INT, INCIDENTAL), DERIVED},
    {STATE(Appearance, tint, INT, INCIDENTAL), .max = 0xFFFFFF, SAVED},
    {STATE(Appearance, opacity, FLOAT, INCIDENTAL), .max = 1, SAVED},
    {STATE(Appearance, scale, FLOAT, INCIDENTAL), .max = 100, SAVED},
    {STATE(Appearance, roll, FLOAT, INCIDENTAL), SAVED},
    {STATE(Appearance, facing, FLOAT, INCIDENTAL), SAVED},
    {STATE(Appearance, has_facing, BOOL, INCIDENTAL), SAVED},
    {STATE(Appearance, hidden, BOOL, INCIDENTAL), SAVED},
};
const Record APPEARANCE_RECORD = {RECORD(Appearance, FIELDS)};

const Appearance USUAL_APPEARANCE = {.tint = 0xFFFFFF, .opacity = 1, .scale = 1};

bool appearance_is_changed(const Appearance *appearance) {
    return memcmp((const char *)appearance, (const char *)&USUAL_APPEARANCE, sizeof *appearance) != 0;
}

int32_t word_find(const Game *game, const char *text) {
    const ScriptWord *words = GAME_ARRAY(game, ScriptWord, game->scripts.words);
    for (uint32_t low = 0, high = game->scripts.words.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        int order = strcmp(text, game_text(game, words[middle].text));
        if (order == 0) {
            return (int32_t)middle;
        }
        low = order > 0 ? middle + 1 : low;
        high = order > 0 ? high : middle;
    }
    return NONE;
}

Text script_text(const Game *game, const Room *room, const char *text) {
    int32_t word = word_find(game, text);
    if (word != NONE) {
        return GAME_ARRAY(game, ScriptWord, game->scripts.words)[word].text;
    }
    for (int32_t i = 0; i < (int32_t)room->objects.count; i++) {
        const ObjectDef *def = room_object(game, room, i);
        if (strcmp(game_text(game, def->look), text) == 0) {
            return def->look;
        }
        EACH_FIELD (field, &def_type(game, def)->props) {
            Text own = field->type == FIELD_TEXT && !field->list ? *GAME_AT(game, Text, def->props + field->offset) : 0;
            if (own && strcmp(game_text(game, own), text) == 0) {
                return own;
            }
        }
    }
    return 0;
}
