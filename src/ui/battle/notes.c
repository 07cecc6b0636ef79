/* What is known about a fighter, on a card across the arena from it: its statuses, and what study has revealed. */
#include "strings/line.h"
#include "ui/battle/pieces.h"

enum { WIDTH = 500, TOP = RIBBON_Y + 40, MARGIN = 22, PAD = 10, TITLE = 28, ROOM = 300, PAGE_TICKS = 240 };

enum { BRIEF_LIST = 18 }; /* bytes that fit beside its title */

static void note_clear(void *data) {
    Note *note = data;
    g_free(note->title);
    g_free(note->text);
}

static void list_word(GString *list, const char *word) {
    g_autofree char *plain = g_strdelimit(g_strdup(word), "_", ' ');
    g_string_append_printf(list, "%s%s", list->len ? ", " : "", plain);
}

static void add_list(GArray *notes, const char *icon, const char *title, GString *list) {
    if (list->len) {
        bool brief = list->len <= BRIEF_LIST;
        Note note = {NONE, icon, g_strjoin(": ", title, brief ? list->str : NULL, NULL),
                     g_strdup(brief ? "" : list->str)};
        g_array_append_val(notes, note);
    }
    g_string_free(list, true);
}

/* Adds to what a fighter takes from hits with each tag. */
static void add_ratings(Asker asker, Subject subject, Span ratings, int32_t sign, int32_t *taken) {
    for (uint32_t i = 0; i < ratings.count; i++) {
        const Rating *rating = &GAME_ARRAY(asker.game, Rating, ratings)[i];
        taken[rating->key] += sign * amount_value(asker, subject, rating->amount);
    }
}

static const char *tag_title(const Game *game, int32_t tag) {
    int32_t title = GAME_ARRAY(game, TagDef, game->tags)[tag].title;
    return tag == TAGGED_ANY ? "every hit" : title == NONE ? tag_name(game, tag) : game_line(game, title);
}

static void add_defences(GArray *notes, Asker asker, int32_t fighter) {
    const Game *game = asker.game;
    int32_t taken[BATTLE_TAGS_MAX] = {0};
    Subject subject = subject_of(fighter, NONE);
    const Defences *own = &fighter_nature(game, asker.world, fighter)->defences;
    add_ratings(asker, subject, own->weak_to, 1, taken);
    add_ratings(asker, subject, own->resists, -1, taken);
    EACH_STATUS(status, game, &asker.world->battle.fighters[fighter]) {
        subject.status = status;
        if (status_acts(asker, fighter, status)) {
            add_ratings(asker, subject, game_status(game, status)->defences.weak_to, 1, taken);
            add_ratings(asker, subject, game_status(game, status)->defences.resists, -1, taken);
        }
    }
    GString *weak = g_string_new("");
    GString *resisted = g_string_new("");
    GString *immune = g_string_new("");
    for (int32_t tag = 0; tag < BATTLE_TAGS_MAX; tag++) {
        if (taken[tag]) {
            list_word(taken[tag] > 0 ? weak : resisted, tag_title(game, tag));
        }
    }
    for (int32_t status = 0; status < (int32_t)game->statuses.count; status++) {
        int32_t percent = game_status(game, status)->icon ? fighter_resistance(asker, fighter, status) : 0;
        if (percent > 0) {
            list_word(percent >= 100 ? immune : resisted, status_title(game, status));
        }
        if (percent > 0 && percent < 100) {
            g_string_append_printf(resisted, " %d%%", percent);
        }
    }
    add_list(notes, "weak", "Weak to", weak);
    add_list(notes, "resists", "Resists", resisted);
    add_list(notes, "defence", "Immune to", immune);
}

GArray *fighter_notes(const Game *game, const World *world, int32_t fighter) {
    GArray *notes = g_array_new(false, false, sizeof(Note));
    g_array_set_clear_func(notes, note_clear);
    bool studied = fighter_has(game, world, fighter, STATUS_STUDIED) > 0;
    if (studied) {
        Asker asker = asker_of(game, world);
        Note figures = {
            NONE, "study",
            g_strdup_printf("Attack %d, defence %d", fighter_attack(asker, fighter), fighter_defence(asker, fighter)),
            g_strdup("")};
        g_array_append_val(notes, figures);
        add_defences(notes, asker, fighter);
    }
    EACH_STATUS(status, game, &world->battle.fighters[fighter]) {
        const StatusDef *def = game_status(game, status);
        const char *about = status_description(game, status);
        if (status != STATUS_STUDIED && (def->icon || (studied && *about))) {
            char *text = def->description == NONE ? g_strdup(about) : line_text(game, world, def->description);
            Note note = {status, "study", g_strdup(status_title(game, status)), text};
            g_array_append_val(notes, note);
        }
    }
    return notes;
}

static float note_height(const Frame *frame, const Note *note) {
    const TextBox *box = &TEXT_BOXES[BOX_STATUS_ABOUT];
    return maxf(TITLE + (*note->text ? wrapped_height(frame, note->text, box->width, box->size, 2) : 0), STATUS_STEP) +
           4;
}

/* The note after the last on the page that begins with `first`. */
static guint page_end(const Frame *frame, const GArray *notes, guint first, float *height) {
    guint end = first;
    for (*height = 0; end < notes->len; end++) {
        float more = note_height(frame, &g_array_index(notes, Note, end));
        if (end > first && *height + more > ROOM) {
            break;
        }
        *height += more;
    }
    return end;
}

static char *time_left(const Frame *frame, int32_t fighter, int32_t status) {
    static const char *const UNITS[] = {[ENDS_TURN_END] = "turn",
                                        [ENDS_TURN_START] = "turn",
                                        [ENDS_ACTION] = "action",
                                        [ENDS_HIT] = "hit",
                                        [ENDS_RECOVERY] = "turn"};
    int turns = status == NONE ? 0 : fighter_holding(frame->game, frame->world, fighter, status)->turns;
    return turns
               ? g_strdup_printf("%d %s%s", turns, UNITS[game_status(frame->game, status)->ends], turns > 1 ? "s" : "")
               : g_strdup("");
}

static void draw_note(const Frame *frame, int32_t fighter, const Note *note, Rect row) {
    const TextBox *box = &TEXT_BOXES[BOX_STATUS_ABOUT];
    Point icon = {row.x + 36, row.y + row.height / 2};
    if (note->status != NONE && game_status(frame->game, note->status)->icon) {
        draw_status(frame, fighter, note->status, icon);
    } else {
        draw_icon(frame, note->icon, icon, 36);
    }
    Point title = {row.x + 66, *note->text ? row.y + TITLE / 2.0F + 2 : icon.y};
    draw_boxed(frame, note->title, BOX_STATUS_TITLE, title, COLOR_INK);
    g_autofree char *left = time_left(frame, fighter, note->status);
    draw_fitted(frame, left, (Point){title.x + box->width, title.y}, 100,
                (TextStyle){.size = 19, .color = color_mix(COLOR_SLATE, COLOR_INK, 0.3F), .align = ALIGN_RIGHT});
    if (*note->text) {
        draw_wrapped(frame, note->text, (Rect){title.x, row.y + TITLE, box->width, row.height - TITLE - 4},
                     (TextStyle){.size = box->size});
    }
}

/* What does not fit goes on further pages, which turn by themselves. */
static void draw_notes(const Frame *frame, int32_t fighter, uint32_t ticks) {
    g_autoptr(GArray) notes = fighter_notes(frame->game, frame->world, fighter);
    float height = 0;
    guint pages = 0;
    for (guint first = 0; first < notes->len; first = page_end(frame, notes, first, &height)) {
        pages++;
    }
    if (pages == 0) {
        return;
    }
    guint page = ticks / PAGE_TICKS % pages;
    guint first = 0;
    for (guint i = 0; i < page; i++) {
        first = page_end(frame, notes, first, &height);
    }
    guint end = page_end(frame, notes, first, &height);
    Rect card = {is_foe(fighter) ? MARGIN : frame->size.x - MARGIN - WIDTH, TOP, WIDTH, height + 2 * PAD};
    draw_card(frame, card, COLOR_CREAM, 22);
    Rect row = {card.x, card.y + PAD, WIDTH, 0};
    for (guint i = first; i < end; i++) {
        row.height = note_height(frame, &g_array_index(notes, Note, i));
        draw_note(frame, fighter, &g_array_index(notes, Note, i), row);
        row.y += row.height;
    }
    if (pages > 1) {
        g_autofree char *text = g_strdup_printf("%u/%u", page + 1, pages);
        draw_ribbon(frame, text, (Point){card.x + WIDTH - 56, card.y - 6}, 18, COLOR_PAPER);
    }
}

void notes_draw(const Frame *frame, const BattleUi *ui) {
    const Battle *battle = &frame->world->battle;
    const Skill *skill = battle_skill(frame->game, battle);
    int32_t studied = ui->study_ticks ? fighter_by_id(frame->world, ui->studied) : NONE;
    if (battle->phase == PHASE_TARGET) {
        uint32_t targets = pointed_at(frame->game, frame->world, skill);
        if (targets && !(targets & (targets - 1))) {
            draw_notes(frame, __builtin_ctz(targets), ui->cursor_ticks);
        }
    } else if (studied != NONE && battle->result == RESULT_NONE) {
        draw_notes(frame, studied, 0);
    } else if (battle->phase == PHASE_MENU && battle->order == ORDER_WAIT) {
        draw_notes(frame, battle->actor, ui->cursor_ticks);
    }
}
