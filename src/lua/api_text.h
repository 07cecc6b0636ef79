/* The API's entries for the words that players read. */
#ifndef LUA_API_TEXT_H
#define LUA_API_TEXT_H

#define TEXT_API(ENTRY) \
    ENTRY(LINE, FUNCTION, "trefoil", "line", "text: string", "trefoil.Line", API_AT_LOAD, \
          "Prepares words for players to read, which are translated. They may show a flag, as in `{berries}`, and " \
          "values that are given later, as `{0}` to `{7}`.") \
    ENTRY(SAY, FUNCTION, "trefoil", "say", "text: trefoil.Text", "", API_IN_STEP, \
          "Shows a line in the dialogue box, and waits. Its values may be lines and whole numbers.") \
    ENTRY(LINE_CLASS, CLASS, "", "trefoil.Line", "", "", 0, \
          "Words that are shown in the player's language. A script cannot read them, so a game plays the same in " \
          "every language.") \
    ENTRY(TEXT, ALIAS, "", "trefoil.Text", "", "trefoil.Line|string|number|table", 0, \
          "Something to show: a line, a number, text that is not translated, or a list of a line and its values, " \
          "as in `{found, 3, trefoil.item_facts(\"honey\").title}`. Each value is such a text too.")

#endif
