#include "sim/objects/tags.h"

#include "sim/game_state.h"
#include "sim/objects/object.h"

#define TAG_NAME(constant, name) name,
const char *const TAG_NAMES[] = {TAGS(TAG_NAME) NULL};

_Static_assert(COUNT(((ScriptRows *)0)->strike_tags) == STRIKE_TAGS_MAX - TAG_COUNT, "each bit can have a name");

const char *strike_tag_name(const Game *game, int32_t tag) {
    if (tag < TAG_COUNT) {
        return TAG_NAMES[tag];
    }
    const ScriptRows *rows = game ? (const ScriptRows *)game_script_rows(game) : NULL;
    return rows && tag < STRIKE_TAGS_MAX ? rows->strike_tags[tag - TAG_COUNT] : NULL;
}

ObjectAnswers answers_from_tags(const ObjectType *type, uint32_t tags) {
    ObjectAnswers answers = {{tags}};
    for (int i = 1; i < REACTIONS_MAX; i++) {
        const Reaction *reaction = &type->reactions[i];
        answers.tags[i] = reaction->of_parts ? reaction->tags : tags & reaction->tags;
        answers.tags[0] &= reaction->of_parts ? ALL_TAGS : ~reaction->tags;
    }
    return answers;
}

uint32_t object_tags(const Game *game, const ObjectDef *def) {
    const ObjectType *type = def_type(game, def);
    if (!def->answers) {
        return type->tags;
    }
    uint32_t tags = 0;
    for (int i = 0; i < REACTIONS_MAX; i++) {
        tags |= type->reactions[i].of_parts ? 0 : GAME_AT(game, ObjectAnswers, def->answers)->tags[i];
    }
    return tags;
}

bool tags_cause(const Game *game, const ObjectDef *def, uint32_t tags, int reaction) {
    const ObjectType *type = def_type(game, def);
    ObjectAnswers answers =
        def->answers ? *GAME_AT(game, ObjectAnswers, def->answers) : answers_from_tags(type, type->tags);
    return (answers.tags[reaction] & tags) != 0;
}
