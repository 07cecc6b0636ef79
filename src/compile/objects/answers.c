#include "compile/objects/answers.h"

#include "compile/mentions.h"

static const Field FIELDS[] = {
    {.name = "answers_to",
     .type = FIELD_OTHER,
     .doc = "The tags of the strikes that it reacts to, in place of its type's. For a type with several reactions, it "
            "may be a mapping from each reaction to its tags."}};
const Record ANSWERS_RECORD = {.fields = FIELDS, .count = COUNT(FIELDS)};

const Field ANSWERED_TAG_FIELD = {.name = "answers_to", .type = FIELD_TEXT};

const Record *answers_record(const ObjectType *type) {
    return type && type->strike && !record_field(&type->props, FIELDS->name) ? &ANSWERS_RECORD : NULL;
}

static uint32_t read_strike_tags(Loader *loader, const Node *node) {
    const char *names[STRIKE_TAGS_MAX + 1] = {0};
    for (int32_t tag = 0; tag < STRIKE_TAGS_MAX; tag++) {
        names[tag] = strike_tag_name(&loader->game, tag);
    }
    Node list = node_as_list(node);
    uint32_t tags = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        const char *name = read_scalar(&loader->reader, &list.items[i], FIELDS->name, "a tag or a list of tags");
        int32_t tag = name ? name_index(names, name) : NONE;
        if (tag >= 0) {
            tags |= 1U << (uint32_t)tag;
            mention_value(&loader->reader, &ANSWERED_TAG_FIELD, &list.items[i], &tag);
        } else if (name) {
            g_autofree char *advice = suggestion(name, names);
            reader_problem(&loader->reader, &list.items[i], "nothing strikes with the tag '%s'%s", name, advice);
        }
    }
    return tags;
}

/* A reaction that is left out keeps those of its tags that no other has been given. */
static ObjectAnswers read_reactions(Loader *loader, const Node *map, const ObjectType *type) {
    const char *names[REACTIONS_MAX + 1] = {0};
    for (int i = 0; i < REACTIONS_MAX; i++) {
        names[i] = type->reactions[i].name;
    }
    ObjectAnswers answers = {0};
    bool given[REACTIONS_MAX] = {0};
    uint32_t taken = 0;
    for (uint32_t i = 0; i < map->count; i++) {
        int32_t reaction = read_choice(&loader->reader, node_key(map, i), "reaction", names);
        if (reaction != NONE) {
            answers.tags[reaction] = read_strike_tags(loader, node_value(map, i));
            given[reaction] = true;
            taken |= type->reactions[reaction].of_parts ? 0 : answers.tags[reaction];
        }
    }
    ObjectAnswers rest = answers_from_tags(type, type->tags & ~taken);
    for (int i = 0; i < REACTIONS_MAX; i++) {
        answers.tags[i] = given[i] ? answers.tags[i] : rest.tags[i];
    }
    return answers;
}

uint32_t read_answers(Loader *loader, const Node *map, const ObjectType *type) {
    const Node *node = answers_record(type) ? node_given(map, FIELDS->name) : NULL;
    if (!node) {
        return 0;
    }
    ObjectAnswers answers = node->kind == NODE_MAP && type->reactions->name
                                ? read_reactions(loader, node, type)
                                : answers_from_tags(type, read_strike_tags(loader, node));
    return reader_add(&loader->reader, &answers, sizeof answers);
}

uint32_t add_answers_of_parts(Loader *loader, const ObjectDef *owner) {
    const ObjectType *type = object_type(&loader->game, owner->type);
    for (int i = 0; owner->answers && i < REACTIONS_MAX; i++) {
        if (type->reactions[i].of_parts) {
            ObjectAnswers answers = {{((const ObjectAnswers *)reader_at(&loader->reader, owner->answers))->tags[i]}};
            return reader_add(&loader->reader, &answers, sizeof answers);
        }
    }
    return 0;
}
