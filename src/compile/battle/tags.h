/* Tags need no declaration: each word becomes one where it is first met. */
#ifndef COMPILE_BATTLE_TAGS_H
#define COMPILE_BATTLE_TAGS_H

#include "compile/loader.h"

void tags_open(Loader *loader);
void tags_close(Loader *loader);

/* The index of a tag, which is added if it is new; or NONE after a problem. It is `given` where something carries it,
 * and not where something only looks for it. */
int32_t tag_declare(Loader *loader, const Node *node, const char *name, bool given);

/* A FIELD_TAGS or a FIELD_TAG_FILTER. */
TagSet read_tags(Loader *loader, const Field *field, const Node *node);

/* A status, or the group of those that have a tag; or NONE after a problem. */
int32_t read_group(Loader *loader, const Node *node);

/* Reports the groups that no status is in, and adds the tags to the Game. */
void link_tags(Loader *loader);

#endif
