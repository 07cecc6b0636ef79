/* The pieces of a battle's interface, and what they share. */
#ifndef UI_BATTLE_PIECES_H
#define UI_BATTLE_PIECES_H

#include "stage/fight.h"
#include "ui/battle/battle_ui.h"

enum { FILL_START = 16, FILL_TICKS = 50 }; /* of the bar on the victory card */
enum { RIBBON_Y = 170 };                   /* under the party's cards, and over the fighters */

void status_draw(const Frame *frame, const BattleUi *ui);
void foe_tags_draw(const Frame *frame);
void delay_marks_draw(const Frame *frame);
void notes_draw(const Frame *frame, const BattleUi *ui);
void orders_draw(const Frame *frame, const BattleUi *ui);
void popups_draw(const Frame *frame, const BattleUi *ui);
void action_cues_draw(const Frame *frame, const BattleUi *ui);
void bench_draw(const Frame *frame, Rect card);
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

/* A bit for each fighter that the skill being aimed would, or might, land on. With NULL, it is a pass. */
uint32_t pointed_at(const Game *game, const World *world, const Skill *skill);

/* The picture ui/battle_NAME. */
void draw_icon(const Frame *frame, const char *name, Point middle, float side);

/* Outlined and centred, to be read over anything. Returns its width. */
float draw_shout(const Frame *frame, const char *text, Point middle, float size, Color color);

/* A pill as wide as its text. */
void draw_ribbon(const Frame *frame, const char *text, Point middle, float size, Color fill);

/* What rises from a fighter who gets the status. It may be "". */
const char *status_word(const Game *game, int32_t status);

/* A status's icon alone, if it has one. */
void draw_status_icon(const Frame *frame, int32_t status, Point middle, float side, Color tint);

/* The same with the fighter's turns and stacks of it. */
void draw_status(const Frame *frame, int32_t fighter, int32_t status, Point middle);

/* Those of a fighter that have an icon, in as many rows as fit in `area` and centred across it. If some do not fit, the
 * last place counts them. */
void draw_statuses(const Frame *frame, int32_t fighter, Rect area);

enum { STATUS_STEP = 40 }; /* the room for each */

/* A row of what is known about a fighter. */
typedef struct Note {
    int32_t status;   /* or NONE */
    const char *icon; /* without a status: as for draw_icon */
    char *title, *text;
} Note;

/* Its statuses that show, and if it has been studied, the rest of them and its defences. Free with g_array_unref. */
GArray *fighter_notes(const Game *game, const World *world, int32_t fighter);

/* Why the member whose turn it is cannot pick the entry, naming the status that forbids it. Free with g_free. */
char *entry_refusal(const Game *game, const World *world, const MenuEntry *entry, Deed deed);

#endif
