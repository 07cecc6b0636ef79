/* The API's entries for lists, pickers, pages of the pause menu and the HUD. */
#ifndef LUA_SCREENS_API_SCREEN_H
#define LUA_SCREENS_API_SCREEN_H

#define API_WIDGETS "trefoil.Widget[]?"

#define SCREEN_API(ENTRY) \
    ENTRY(LIST, FUNCTION, "trefoil", "list", "list: trefoil.List", "integer?", API_IN_STEP, \
          "Shows a list, and waits. It returns the number of the row that was picked, or nil if it was cancelled.") \
    ENTRY(PICK_ITEM, FUNCTION, "trefoil", "pick_item", "picker?: trefoil.ItemPicker", "trefoil.ItemName?", \
          API_IN_STEP, "Lists the party's items, and waits. It returns the one that was picked, or nil.") \
    ENTRY(PICK_NUMBER, FUNCTION, "trefoil", "pick_number", "picker: trefoil.NumberPicker", "integer?", API_IN_STEP, \
          "Asks for a whole number, and waits. It returns nil if it was cancelled.") \
    ENTRY(SCREEN, FUNCTION, "trefoil", "screen", "screen: trefoil.Screen", "boolean", API_IN_STEP, \
          "Draws over the whole screen, and waits. It returns true if its time ran out, and false if it was closed.") \
    ENTRY(AGAIN, FUNCTION, "trefoil", "again", "", "", API_IN_STEP, \
          "Ends this run of the step, and begins it afresh in the next tick. A menu that comes back after each " \
          "choice uses this in place of a loop, so that it never meets the limit on what a step reads.") \
    ENTRY(PAGE, FUNCTION, "trefoil", "page", "page: trefoil.PageType", "", API_AT_LOAD, \
          "Adds a page to the pause menu.") \
    ENTRY(HUD, FUNCTION, "trefoil", "hud", "hud: trefoil.HudType", "", API_AT_LOAD, "Adds to the HUD.") \
\
    ENTRY(ROW_CLASS, CLASS, "", "trefoil.Row", "", "", 0, "A row of a list or a page. A text alone is its `title`.") \
    ENTRY(ROW_TITLE, KEY, "trefoil.Row", "title", "", "trefoil.Text", 0, "What it is called.") \
    ENTRY(ROW_DETAIL, KEY, "trefoil.Row", "detail", "", "trefoil.Text", 0, "It shows while the cursor is on it.") \
    ENTRY(ROW_PICTURE, KEY, "trefoil.Row", "picture", "", "string", 0, \
          "One of `ui/`, such as `star`, or with its folder, such as `icons/flame`.") \
    ENTRY(ROW_LOOK, KEY, "trefoil.Row", "look", "", "string", 0, "A look to show in place of a picture.") \
    ENTRY(ROW_ITEM, KEY, "trefoil.Row", "item", "", "trefoil.ItemName", 0, \
          "An item, whose title, description and look are the row's defaults.") \
    ENTRY(ROW_ENEMY, KEY, "trefoil.Row", "enemy", "", "trefoil.EnemyName", 0, "Likewise an enemy.") \
    ENTRY(ROW_NUMBER, KEY, "trefoil.Row", "number", "", "trefoil.Text", 0, "A number or a few words at its end.") \
    ENTRY(ROW_DISABLED, KEY, "trefoil.Row", "disabled", "", "false|trefoil.Text", 0, \
          "Why it cannot be picked. With nil or false, it can.") \
    ENTRY(ROW_STEPS, KEY, "trefoil.Row", "steps", "", "trefoil.Steps", 0, \
          "On a page: picking it closes the menu and runs these.") \
    ENTRY(ROW_X, KEY, "trefoil.Row", "x", "", "number", 0, \
          "If a list's first row has `x` and `y`, the rows are places on the screen, and the four directions move " \
          "between them.") \
    ENTRY(ROW_Y, KEY, "trefoil.Row", "y", "", "number", 0, "See `x`.") \
\
    ENTRY(WIDGET_CLASS, CLASS, "", "trefoil.Widget", "", "", 0, \
          "Something to draw. Without `x` and `y`, it is a card of the HUD, which may have a picture, words, a timer " \
          "and a bar at once.") \
    ENTRY(WIDGET_TEXT, KEY, "trefoil.Widget", "text", "", "trefoil.Text", 0, "Words, which wrap within a `width`.") \
    ENTRY(WIDGET_PICTURE, KEY, "trefoil.Widget", "picture", "", "string", 0, \
          "One of `ui/`, such as `star`, or with its folder, such as `icons/flame`.") \
    ENTRY(WIDGET_LOOK, KEY, "trefoil.Widget", "look", "", "string", 0, "A look.") \
    ENTRY(WIDGET_BAR, KEY, "trefoil.Widget", "bar", "", "number", 0, "A bar that is filled from 0 to 1.") \
    ENTRY(WIDGET_TIMER, KEY, "trefoil.Widget", "timer", "", "integer", 0, "Ticks, shown as minutes and seconds.") \
    ENTRY(WIDGET_BOX, KEY, "trefoil.Widget", "box", "", "string", 0, \
          "A rectangle, which is `plain` or a `card`. One without `x` and `y` covers the whole window.") \
    ENTRY(WIDGET_X, KEY, "trefoil.Widget", "x", "", "number", 0, "Its middle, from 0 at the left to 1280.") \
    ENTRY(WIDGET_Y, KEY, "trefoil.Widget", "y", "", "number", 0, "Its middle, from 0 at the top to 720.") \
    ENTRY(WIDGET_WIDTH, KEY, "trefoil.Widget", "width", "", "number", 0, "Its width.") \
    ENTRY(WIDGET_HEIGHT, KEY, "trefoil.Widget", "height", "", "number", 0, "Its height.") \
    ENTRY(WIDGET_SIZE, KEY, "trefoil.Widget", "size", "", "number", 0, "The size of its text, or else 30.") \
    ENTRY(WIDGET_ANGLE, KEY, "trefoil.Widget", "angle", "", "number", 0, \
          "Degrees clockwise, for a picture, a look or a plain box.") \
    ENTRY(WIDGET_ALIGN, KEY, "trefoil.Widget", "align", "", "string", 0, \
          "`left` or `right` puts that end of its text at `x`. The default is `center`.") \
    ENTRY(WIDGET_COLOR, KEY, "trefoil.Widget", "color", "", "trefoil.Color", 0, "Its colour.") \
    ENTRY(WIDGET_OPACITY, KEY, "trefoil.Widget", "opacity", "", "number", 0, "From 0 to 1, which is the default.") \
\
    ENTRY(LIST_CLASS, CLASS, "", "trefoil.List", "", "", 0, "What `trefoil.list` takes.") \
    ENTRY(LIST_TITLE, KEY, "trefoil.List", "title", "", "trefoil.Text", 0, "Its heading.") \
    ENTRY(LIST_ROWS, KEY, "trefoil.List", "rows", "", "(trefoil.Row|trefoil.Text)[]", API_REQUIRED, "Its rows.") \
    ENTRY(LIST_EMPTY, KEY, "trefoil.List", "empty", "", "trefoil.Text", 0, "What it says if it has no rows.") \
    ENTRY(LIST_NOTE, KEY, "trefoil.List", "note", "", "trefoil.Text", 0, "A few words at its foot.") \
    ENTRY(LIST_CURSOR, KEY, "trefoil.List", "cursor", "", "integer", 0, "The row that the cursor starts on.") \
    ENTRY(LIST_CANCEL, KEY, "trefoil.List", "cancel", "", "boolean", 0, \
          "With false, `ability` does not close it, unless no row can be picked.") \
    ENTRY(LIST_DRAW, KEY, "trefoil.List", "draw", "", "fun(age: integer, cursor: integer): " API_WIDGETS, 0, \
          "What is drawn behind it. It can only read.") \
\
    ENTRY(ITEM_PICKER_CLASS, CLASS, "", "trefoil.ItemPicker", "", "", 0, "What `trefoil.pick_item` takes.") \
    ENTRY(ITEM_PICKER_TITLE, KEY, "trefoil.ItemPicker", "title", "", "trefoil.Text", 0, "Its heading.") \
    ENTRY(ITEM_PICKER_FILTER, KEY, "trefoil.ItemPicker", "filter", "", "fun(item: trefoil.ItemName): boolean", 0, \
          "Whether to list an item. By default, all but key items are listed.") \
    ENTRY(ITEM_PICKER_EMPTY, KEY, "trefoil.ItemPicker", "empty", "", "trefoil.Text", 0, "As for a list.") \
    ENTRY(ITEM_PICKER_NOTE, KEY, "trefoil.ItemPicker", "note", "", "trefoil.Text", 0, "As for a list.") \
    ENTRY(ITEM_PICKER_CANCEL, KEY, "trefoil.ItemPicker", "cancel", "", "boolean", 0, "As for a list.") \
\
    ENTRY(NUMBER_PICKER_CLASS, CLASS, "", "trefoil.NumberPicker", "", "", 0, "What `trefoil.pick_number` takes.") \
    ENTRY(NUMBER_PICKER_TITLE, KEY, "trefoil.NumberPicker", "title", "", "trefoil.Text", 0, "Its heading.") \
    ENTRY(NUMBER_PICKER_MIN, KEY, "trefoil.NumberPicker", "min", "", "integer", 0, "The least, or else 1.") \
    ENTRY(NUMBER_PICKER_MAX, KEY, "trefoil.NumberPicker", "max", "", "integer", API_REQUIRED, "The most.") \
    ENTRY(NUMBER_PICKER_INITIAL, KEY, "trefoil.NumberPicker", "initial", "", "integer", 0, \
          "What it starts at, or else `min`.") \
    ENTRY(NUMBER_PICKER_NOTE, KEY, "trefoil.NumberPicker", "note", "", "trefoil.Text", 0, "As for a list.") \
    ENTRY(NUMBER_PICKER_CANCEL, KEY, "trefoil.NumberPicker", "cancel", "", "boolean", 0, "As for a list.") \
\
    ENTRY(SCREEN_CLASS, CLASS, "", "trefoil.Screen", "", "", 0, "What `trefoil.screen` takes.") \
    ENTRY(SCREEN_DRAW, KEY, "trefoil.Screen", "draw", "", "fun(age: integer): " API_WIDGETS, API_REQUIRED, \
          "What is drawn this many ticks after it opened. It can only read.") \
    ENTRY(SCREEN_TICKS, KEY, "trefoil.Screen", "ticks", "", "integer", 0, \
          "How long it stays. Without this, it stays until `jump` or `ability` is pressed.") \
    ENTRY(SCREEN_CANCEL, KEY, "trefoil.Screen", "cancel", "", "boolean", 0, \
          "With false, `ability` does not end its `ticks` early.") \
\
    ENTRY(PAGE_CLASS, CLASS, "", "trefoil.PageType", "", "", 0, "What `trefoil.page` takes.") \
    ENTRY(PAGE_TITLE, KEY, "trefoil.PageType", "title", "", "trefoil.Text", API_REQUIRED, "What its tab says.") \
    ENTRY(PAGE_EMPTY, KEY, "trefoil.PageType", "empty", "", "trefoil.Text", 0, "What it says if it has no rows.") \
    ENTRY(PAGE_ACTS, KEY, "trefoil.PageType", "acts", "", "boolean", 0, \
          "Whether its rows may have `steps`. The solver need not look at any other page.") \
    ENTRY(PAGE_WHEN, HOOK, "trefoil.PageType", "when", "", "boolean", API_IN_QUESTION, \
          "Whether the menu has it now. It can only read.") \
    ENTRY(PAGE_ROWS, HOOK, "trefoil.PageType", "rows", "", "trefoil.Text[]|trefoil.Row[]", \
          API_IN_QUESTION | API_REQUIRED, "Its rows. It can only read.") \
\
    ENTRY(HUD_CLASS, CLASS, "", "trefoil.HudType", "", "", 0, "What `trefoil.hud` takes.") \
    ENTRY(HUD_DRAW, HOOK, "trefoil.HudType", "draw", "", API_WIDGETS, API_IN_QUESTION | API_REQUIRED, \
          "What is drawn now, or nil. It can only read.")

#endif
