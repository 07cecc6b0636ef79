/* Text that players would see only a part of. */
#include "media/assets.h"
#include "media/wrap.h"
#include "sim/script/steps.h"
#include "tools/check/checks.h"

static const char *const CUTS[] = {
    [CUT_YAML_COMMENT] =
        "the text is cut at '#', which starts a comment; put the text in quotes, or a space after a comment's #",
    [CUT_YARN_COMMENT] = "the text is cut at '//', which starts a comment; write \\/\\/, or a space before a comment",
    [CUT_YARN_TAG] = "the text is cut at '#', which starts a tag; write \\#",
};

static bool is_ending(const Mention *mention) {
    return mention->field->type == FIELD_LINE && mention_is_of(mention, &END_STEP.args);
}

static void check_endings(const char *path, const Mentions *mentions, CheckResult *verdict) {
    Font *font = font_new(NULL);
    if (!font) {
        return;
    }
    g_autoptr(Assets) assets = assets_new(path);
    font_use_own(font, assets);
    EACH_MENTION (line, mentions) {
        const char *rest = is_ending(line) ? ending_overflow(font, line->text) : "";
        if (*rest) {
            g_autofree char *message = g_strdup_printf(
                "the ending card has no room for '%s'; shorten the text, or say some of it before the end", rest);
            warn_once(verdict, line->file, line->line, message);
        }
    }
    font_free(font);
}

void check_cut_text(const char *path, const Mentions *mentions, CheckResult *verdict) {
    bool ends = false;
    EACH_MENTION (line, mentions) {
        if (line->field->type == FIELD_LINE && line->cut) {
            warn_once(verdict, line->file, line->line, CUTS[line->cut]);
        }
        ends = ends || is_ending(line);
    }
    if (ends) {
        check_endings(path, mentions, verdict);
    }
}
