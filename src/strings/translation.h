/* This folder has the text that players read. A Game keeps it as an array of Lines, each with an id, and step knows a
 * Line only by its index, so a language changes nothing in play. A Translation is a translator's CSV table, with a row
 * for each id. Applying one gives a copy of the Game with the translated texts added at its end. line.h fills in the
 * flags and counters that a line shows. */
#ifndef STRINGS_TRANSLATION_H
#define STRINGS_TRANSLATION_H

#include "document/folder.h"
#include "document/problems.h"
#include "sim/game.h"

typedef struct Translation Translation;

Translation *translation_new(void);

/* From text_load's text. `path` stands for it in messages. NULL after a problem. */
Translation *translation_parse(const char *path, const char *text, Problems *problems);

void translation_free(Translation *translation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Translation, translation_free)

/* The table brought up to date with the game, as CSV with its own separator. It loses nothing that a translator wrote,
 * and adds a note for each translation that cannot be used. Free with g_free. */
char *translation_update(const Translation *translation, const Game *game, Problems *notes);

/* A copy of the game that differs only in its lines' text, which step never reads. The translation replaces any that
 * the game had, so an empty one gives the game's own words back. Free with g_free. */
Game *translation_apply(const Translation *translation, const Game *game);

/* The strings/LANGUAGE.csv of a game's folder, or beside a lone room. NULL after a problem, or without one if there is
 * no such file. */
Translation *translation_load(Folder *folder, const char *language, Problems *problems);

/* The languages that translation_load has a file for, in order. Free with g_strfreev. */
char **translation_languages(Folder *folder);

#endif
