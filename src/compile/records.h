/* The keys of a game's files, for the tools that describe or check them. Each Record lists every key of its mapping,
 * and is defined beside the code that reads its FIELD_OTHER keys by hand. */
#ifndef COMPILE_RECORDS_H
#define COMPILE_RECORDS_H

#include "base/field.h"
#include "document/yaml.h"

/* A triangle is four values, so a file with too many is refused before it is parsed. */
enum { ROOM_SHAPES_MAX = YAML_MAX_VALUES / 4 };

extern const Record ROOM_RECORD, SOLID_RECORD, OBJECT_DEF_RECORD, MEMBER_RECORD, ITEM_RECORD, EXPECTATION_RECORD;

/* The keys that only game.yaml has, and those that a lone room may have too. */
extern const Record GAME_RECORD, SETUP_RECORD, DATA_FILE_RECORD, LISTS_RECORD;

#endif
