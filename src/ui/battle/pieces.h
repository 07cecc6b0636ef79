/* The pieces of a battle's interface, and what they share. */
#ifndef UI_BATTLE_PIECES_H
#define UI_BATTLE_PIECES_H

#include "ui/battle/battle_ui.h"

enum { FILL_START = 16, FILL_TICKS = 50 }; /* of the bar on the victory card */
enum { RIBBON_Y = 170 };                   /* under the party's cards, and over the fighters */

void status_draw(const Frame *frame, const BattleUi *ui);
void foe_tags_draw(const Frame *frame);
void orders_draw(const Frame *frame, const BattleUi *ui);
void popups_draw(const Frame *frame, const BattleUi *ui);
void action_cues_draw(const Frame *frame, const BattleUi *ui);
void outcome_draw(const Frame *frame, const BattleUi *ui);

/* The levels gained, and the part of the next. */
float level_progress(const Game *game, const World *world);

/* The same, as far as the victory card has counted. */
float shown_progress(const Frame *frame, const BattleUi *ui);

/* From 0 to 1 over `ticks`, from tick `start` of the phase. */
float phase_part(const Frame *frame, int32_t start, int32_t ticks);

const char *fighter_title(const Frame *frame, int32_t fighter);
const char *fighter_look(const Frame *frame, int32_t fighter);

/* The name of a skill, or of the item that it is the use of. It may be "". */
const char *skill_title(const Game *game, const Skill *skill, int32_t item);

/* The picture ui/battle_NAME. */
void draw_icon(const Frame *frame, const char *name, Point middle, float side);

/* Outlined and centred, to be read over anything. Returns its width. */
float draw_shout(const Frame *frame, const char *text, Point middle, float size, Color color);

/* A pill as wide as its text. */
void draw_ribbon(const Frame *frame, const char *text, Point middle, float size, Color fill);

/* Each with its turns left, in a row centred on `middle`. */
void draw_ailments(const Frame *frame, const Fighter *fighter, Point middle);

#endif
