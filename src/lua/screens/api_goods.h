/* The API's entries for facts about items and enemies, gaining an item, and state that has many values. */
#ifndef LUA_SCREENS_API_GOODS_H
#define LUA_SCREENS_API_GOODS_H

#define API_FACT(ENTRY, constant, name, type, doc) \
    ENTRY(FACT_##constant, KEY, "trefoil.Facts", name, "", type, API_REQUIRED, doc)

#define GOODS_API(ENTRY) \
    ENTRY(ALL_ITEMS, FUNCTION, "trefoil", "all_items", "", "trefoil.ItemName[]", API_IN_PLAY, \
          "Every item of the game, in the order of its files.") \
    ENTRY(ALL_ENEMIES, FUNCTION, "trefoil", "all_enemies", "", "trefoil.EnemyName[]", API_IN_PLAY, \
          "Likewise every enemy.") \
    ENTRY(ITEM_FACTS, FUNCTION, "trefoil", "item_facts", "item: trefoil.ItemName", "trefoil.Facts", API_IN_PLAY, \
          "What the game's files say of an item.") \
    ENTRY(ENEMY_FACTS, FUNCTION, "trefoil", "enemy_facts", "enemy: trefoil.EnemyName", "trefoil.Facts", API_IN_PLAY, \
          "Likewise of an enemy.") \
    ENTRY(STUDIED, FUNCTION, "trefoil", "studied", "enemy: trefoil.EnemyName", "boolean", API_IN_PLAY, \
          "Whether the party has ever studied such an enemy. Only a game that has `trefoil.studied` in a script " \
          "keeps track.") \
    ENTRY(ON_GAIN, FUNCTION, "trefoil", "on_gain", "rule: trefoil.GainRule", "", API_AT_LOAD, \
          "Adds a rule for when the party gains an item.") \
\
    ENTRY(FACTS_CLASS, CLASS, "", "trefoil.Facts", "", "", 0, \
          "What is known of an item or an enemy. What does not apply is 0 or false.") \
    API_FACT(ENTRY, TITLE, "title", "trefoil.Line", "What players call it, to show or to put in a line.") \
    API_FACT(ENTRY, DESCRIPTION, "description", "trefoil.Line?", "Likewise its description.") \
    API_FACT(ENTRY, LOOK, "look", "string", "Its look.") \
    API_FACT(ENTRY, HP, "hp", "integer", "An enemy's health, or what wearing an item adds.") \
    API_FACT(ENTRY, ATTACK, "attack", "integer", "Likewise its attack.") \
    API_FACT(ENTRY, DEFENCE, "defence", "integer", "Likewise its defence.") \
    API_FACT(ENTRY, PRICE, "price", "integer", "An item's price, or the berries that an enemy gives.") \
    API_FACT(ENTRY, XP, "xp", "integer", "The experience that an enemy gives.") \
    API_FACT(ENTRY, KEY, "key", "boolean", "Whether it is a key item.") \
    API_FACT(ENTRY, USABLE, "usable", "boolean", "Whether it is an item that can be used.") \
    API_FACT(ENTRY, WEARABLE, "wearable", "boolean", "Whether it is an item that can be worn.") \
\
    ENTRY(GAIN_SOURCE, ALIAS, "", "trefoil.Source", "", "'pickup'|'gift'|'shop'|'drop'", 0, \
          "Where an item comes from. A gift is the step `give`.") \
    ENTRY(GAIN_CLASS, CLASS, "", "trefoil.GainRule", "", "", 0, "What `trefoil.on_gain` takes.") \
    ENTRY(GAIN_ALLOW, HOOK, "trefoil.GainRule", "allow", \
          "item: trefoil.ItemName, count: integer, source: trefoil.Source", "boolean?", API_IN_QUESTION, \
          "Asked before the party gains an item. With false, a pickup stays, a shop says that there is no room, and " \
          "a gift or a drop is lost. `trefoil.give` does not ask.") \
    ENTRY(GAIN_AFTER, KEY, "trefoil.GainRule", "after", "", "table", 0, \
          "Steps, as `trefoil.steps` takes them. They run once the party has gained any item and is free to walk.") \
\
    ENTRY(FIELD_KEYS, KEY, "trefoil.Field", "keys", "", "string|string[]", 0, \
          "In `trefoil.state`: the field is a table, with a value for each `item`, each `enemy`, or each of these " \
          "names.") \
    ENTRY(FIELD_LIST, KEY, "trefoil.Field", "list", "", "integer", 0, \
          "In `trefoil.state`: the field is a list of up to this many values, and starts empty.") \
    ENTRY(COLLECTION_CLASS, CLASS, "", "trefoil.Collection", "", "", API_OPEN, \
          "A table or a list of the game's state. Index it, or use `pairs` on it. A list also takes `#` and " \
          "`ipairs`, grows by `list[#list + 1] = value`, and closes up after `list[i] = nil`.")

#endif
