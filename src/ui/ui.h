/* Everything drawn over the room: the HUD, dialogue, menus, the prompts of commands and the figures of a battle. The
 * Ui reads the World and never writes it. It keeps only what is sliding, fading or being read, and moves that once a
 * tick, so it can be reset when the World jumps. Each frame is drawn afresh on the canvas, from the pieces in
 * widgets.h. It asks for sounds through a queue, which the player empties. */
#ifndef UI_UI_H
#define UI_UI_H

#include "platform/controls.h"
#include "stage/stage.h"
#include "stored/settings/settings.h"
#include "ui/sounds.h"

typedef struct Ui Ui;

/* All four must outlive it. */
Ui *ui_new(Gfx *gfx, const Stage *stage, const Game *game, Sounds *sounds);
void ui_free(Ui *ui);

/* Follows the settings for text. */
void ui_apply(Ui *ui, const Settings *settings);

/* When the World jumps: forgets all that is sliding or fading, and reads an open line as far as its age. */
void ui_reset(Ui *ui, const World *world, bool live);

/* What the ending card says that `jump` does. The text must outlive it. */
void ui_name_way_out(Ui *ui, const char *text);

/* Before a live tick: takes out of the input the presses that are meant for the interface, or for text that has gone.
 * Returns whether the player leaves the ending card. */
bool ui_filter_input(Ui *ui, const World *world, TfInput *input);

/* After each tick. `live` is false while inputs are played back. */
void ui_tick(Ui *ui, const World *world, const Events *events, bool live);

/* After stage_draw. */
void ui_draw(const Ui *ui, const World *world, const Labels *labels, float blend);

#endif
