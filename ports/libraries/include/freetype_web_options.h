/* FreeType's usual options, without those that SDL_ttf cannot reach in a font that is in memory. */
#include <freetype/config/ftoption.h>

#undef FT_CONFIG_OPTION_ENVIRONMENT_PROPERTIES
#undef FT_CONFIG_OPTION_GUESSING_EMBEDDED_RFORK
#undef FT_CONFIG_OPTION_INCREMENTAL
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_SVG
#undef TT_CONFIG_OPTION_BDF

/* It maps the names of glyphs to characters, for a font that has no Unicode table of its own. */
#undef FT_CONFIG_OPTION_ADOBE_GLYPH_LIST
