/* The API's entries for hits and tags. */
#ifndef LUA_BATTLE_API_HIT_H
#define LUA_BATTLE_API_HIT_H

#define API_OF_HIT(ENTRY, constant, name, type, doc) \
    ENTRY(HIT_##constant, PROPERTY, "trefoil.Hit", name, "", type, API_IN_PLAY, doc)

#define HIT_API(ENTRY) \
    ENTRY(TAGS, FUNCTION, "trefoil", "tags", "names: string[]", "", API_AT_LOAD, \
          "Adds tags that no file has, and that no script names outright, as `hit.tags.fire` does.") \
\
    ENTRY(TAG_LIST, ALIAS, "", "trefoil.Tags", "", "string|string[]|trefoil.TagSet", 0, \
          "A tag, a list of them, or the `tags` of something else. One that nothing in the game reads is left out.") \
    ENTRY(HIT_RESULT, ALIAS, "", "trefoil.HitResult", "", "trefoil.Hit", 0, \
          "A copy of a hit that has landed. With several targets it is the first one's, and lists them all, as " \
          "`blow[2]`. With none, it has `missed`.") \
\
    ENTRY(HIT_CLASS, CLASS, "", "trefoil.Hit", "", "", 0, \
          "A hit. `aim`, `deal` and `take` can set its `amount`, `missed`, `weak`, `resisted` and tags.") \
    API_OF_HIT(ENTRY, USER, "user", "trefoil.Fighter?", "Who deals it. It is nil for damage such as poison's.") \
    API_OF_HIT(ENTRY, TARGET, "target", "trefoil.Fighter", "Who takes it. Only `aim` can set this.") \
    API_OF_HIT(ENTRY, AMOUNT, "amount", "integer", "Its force at first, and in the end the damage.") \
    API_OF_HIT(ENTRY, MOVE, "move", "trefoil.Move?", "The move that it is part of.") \
    API_OF_HIT(ENTRY, ITEM, "item", "trefoil.ItemName?", "The item that it comes from.") \
    API_OF_HIT(ENTRY, BLOCKED, "blocked", "boolean", "Whether it was blocked, in either way.") \
    API_OF_HIT(ENTRY, SUPER, "super", "boolean", "Whether that was a super block.") \
    API_OF_HIT(ENTRY, SCORE, "score", "integer", "How well its command went, from 0 to 100.") \
    API_OF_HIT(ENTRY, FAILED, "failed", "boolean", "Whether that command failed.") \
    API_OF_HIT(ENTRY, WEAK, "weak", "boolean", "Whether it is shown to have found a weakness.") \
    API_OF_HIT(ENTRY, RESISTED, "resisted", "boolean", "Whether it is shown to have been resisted.") \
    API_OF_HIT(ENTRY, MISSED, "missed", "boolean", "Whether nothing comes of it.") \
    API_OF_HIT(ENTRY, TAGS, "tags", "trefoil.TagSet", "Its tags.") \
\
    ENTRY(TAG_SET, CLASS, "", "trefoil.TagSet", "", "", API_OPEN, \
          "Tags, each true or false, as in `hit.tags.fire`. Only a hit's can be set.")

#endif
