/* What `trefoil check` looks for beyond what loading needs. None of it stops a game from being played. */
#ifndef TOOLS_CHECK_CHECKS_H
#define TOOLS_CHECK_CHECKS_H

#include "compile/mentions.h"
#include "document/folder.h"
#include "sim/extensions.h"

typedef struct CheckResult {
    Problems *mistakes;
    Problems warnings; /* each starts with WARNING */
    GHashTable *art;   /* optional: gets the stored names of the game's own art, sounds and font that it can use */
} CheckResult;

/* check.c: loads the game, and goes on to look for what loading lets pass. */
Game *check_game(const char *path, const Extensions *extensions, CheckResult *verdict);

#define WARNING "warning: "

/* A finding where something is mentioned. */
#define REPORT(problems, mention, ...) problem(problems, (mention)->file, (mention)->line, __VA_ARGS__)

/* A warning, unless it has been given already, as for another copy of a prefab. */
void warn_once(CheckResult *verdict, const char *file, unsigned line, const char *message);

/* The same, at a step. */
void warn_of_step(const Mentions *mentions, CheckResult *verdict, int32_t step, const char *message);

static inline bool mention_is_of(const Mention *mention, const Record *record) {
    EACH_FIELD (field, record) {
        if (field == mention->field) {
            return true;
        }
    }
    return false;
}

/* The kind of art or sound that it names, or FILE_KIND_COUNT. */
FileKind mention_kind(const Mention *mention);

/* Looks, clips, textures, themes, sounds, music and glyphs: those that are named, and all in the game's own folders. */
void check_art(const char *path, const Mentions *mentions, CheckResult *verdict);

/* Warns of files that look like art or sound but are not among the stored names in `used`, or that share a name.
 * `named` has those that the game asks for by name. A `lone` room may lie among anything. */
void check_strays(Folder *folder, Folder *defaults, GHashTable *used, GHashTable *named, bool lone,
                  CheckResult *verdict);

/* What an SVG file has that would not be drawn as its maker saw it. */
void check_svg(const char *path, GBytes *file, CheckResult *verdict);

/* Tries one of the game's own abilities, and cancels it in each of its ticks. Returns what is wrong, as words that
 * follow its name, or NULL. `began` says whether it would begin in any room. Free with g_free. */
char *ability_try(const Game *game, int32_t ability, bool *began);

/* Warns of what that finds in each of them. */
void check_own_abilities(const char *path, const Game *game, const Mentions *mentions, CheckResult *verdict);

/* The rest need the mentions' draft. */

/* Wherever the party can arrive, it can stand. */
void check_arrivals(const Mentions *mentions, CheckResult *verdict);

/* Steps move and turn only those who can walk. */
void check_walkers(const Mentions *mentions, CheckResult *verdict);

/* Warns of a speaker in Yarn who is nobody, but is nearly someone. */
void check_speakers(const Mentions *mentions, CheckResult *verdict);

/* Warns of text that players would see only a part of. */
void check_cut_text(const char *path, const Mentions *mentions, CheckResult *verdict);

/* Warns of events that can never give control back. */
void check_endless(const Mentions *mentions, CheckResult *verdict);

/* Warns of flags that nothing reads, rooms that nothing leads to and keys that have no effect. */
void check_unused(const Mentions *mentions, CheckResult *verdict);

#endif
