/* Where the files name things, for the checks that come after loading. */
#ifndef COMPILE_MENTIONS_H
#define COMPILE_MENTIONS_H

#include "document/reader.h"
#include "sim/game.h"

/* A name, a line of text or a position, read without a mistake. */
typedef struct Mention {
    const Field *field;
    const char *file;
    uint32_t line;
    int32_t room;     /* whose file it is in, or NONE */
    const char *text; /* as it was written; NULL for a position */
    Cut cut;
    union {
        int32_t index;
        Text name;
        Vec3 at;
    };
} Mention;

typedef struct Mentions {
    ReadObserver observer; /* first, so that the rest can be found from it */
    GArray *all;           /* Mention, in the order of reading: a mapping's keys come in the order of their Record */
    GArray *idle;          /* Mention: each key that has no effect, with the reason as its text */
    GHashTable *paths;     /* of the files that have steps, by the Text that a Step names them with */
    GStringChunk *strings;
    int32_t room;       /* that is being read */
    GHashTable *unsure; /* the rooms in which a solid or a position had a mistake */
    /* As much as could be loaded, or NULL. It has no layout. After a mistake, values may be zero and indices NONE. */
    Game *draft;
} Mentions;

/* Loading fills them if their `observer` is that of its Problems. */
Mentions mentions_new(void);
void mentions_clear(Mentions *mentions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mentions, mentions_clear)

/* NOLINTBEGIN(bugprone-macro-parentheses): `mention` is a name being declared. */
#define EACH_MENTION(mention, of) \
    for (const Mention *mention = (const Mention *)(const void *)(of)->all->data; \
         mention && mention < &g_array_index((of)->all, Mention, (of)->all->len); mention++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* For the loader. Each does nothing unless mentions are wanted. `value` is NULL after a mistake. */
void mention_value(Reader *reader, const Field *field, const Node *node, const void *value);
void mention_steps(Reader *reader, Text file);
void mention_room(Reader *reader, int32_t room);
void mention_unsure_room(Reader *reader);
void mention_draft(Reader *reader, const Game *game);

#endif
