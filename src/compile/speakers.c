#include "compile/speakers.h"

#include "compile/lines.h"
#include "document/folder.h"

#include <string.h>

/* Free with g_free. */
static char *speaker_key(const char *name) {
    return g_strdelimit(name_folded(name), "_", ' ');
}

static void add_speaker(Table *speakers, const char *name, int32_t actor) {
    g_autofree char *key = speaker_key(name);
    int32_t row = table_add(speakers, key);
    *TABLE_ROW(speakers, int32_t, row) = actor;
}

void declare_speakers(Table *speakers, Node list, bool members) {
    static const char *const KEYS[] = {"name", "title"};
    for (size_t key = 0; key < COUNT(KEYS); key++) {
        for (int32_t i = 0; i < (int32_t)list.count; i++) {
            const Node *name = node_given(&list.items[i], KEYS[key]);
            if (name && name->kind == NODE_SCALAR) {
                add_speaker(speakers, name->text, members ? ACTOR_MEMBER - i : i);
            }
        }
    }
}

int32_t find_speaker(Loader *loader, const char *name) {
    g_autofree char *key = speaker_key(name);
    int32_t row = table_find(&loader->scope.speakers, key);
    if (row != NONE) {
        int32_t object = *TABLE_ROW(&loader->scope.speakers, int32_t, row);
        return mention_object(loader, loader->scope.objects.names->pdata[object]);
    }
    if (strcmp(key, "leader") == 0) {
        return ACTOR_LEADER;
    }
    if (table_find(&loader->speakers, key) == NONE) {
        add_speaker(&loader->speakers, name, ACTOR_VOICE - add_line(loader, name));
    }
    return *TABLE_ROW(&loader->speakers, int32_t, table_find(&loader->speakers, key));
}
