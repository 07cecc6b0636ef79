#include "lua/memo.h"

#include "sim/script_reads.h"

#include <string.h>

enum { MEMO_READS_MOST = 8, MEMO_NAME_MOST = 64 };

/* Games with the same scripts share a Machine, so an index stands only while it has the same name. */
typedef struct MemoRead {
    MemoReader reader;
    int32_t index, value;
    bool counter;
    char name[MEMO_NAME_MOST];
} MemoRead;

struct Memo {
    uint32_t row;
    ApiIndex hook;
    bool holds;
    int32_t given, answer;
    uint32_t work;
    uint32_t items, variables; /* how many the Game had, which the work depends on */
    uint32_t count;
    MemoRead reads[MEMO_READS_MOST];
};

GArray *memos_new(void) {
    return g_array_new(false, true, sizeof(Memo));
}

void memo_spoil(const Call *call) {
    if (call && call->memo) {
        call->memo->holds = false;
    }
}

static int32_t read_variable(const Call *call, int32_t variable) {
    return script_variable(call->game, call->world, variable);
}

static const char *name_read(const Game *game, const MemoRead *read, bool *counter) {
    const Variable *variable =
        read->reader == read_variable ? &GAME_ARRAY(game, Variable, game->variables)[read->index] : NULL;
    *counter = variable && variable->counter;
    return game_text(game, variable ? variable->name : game_item(game, read->index)->name);
}

int32_t memo_read_item(const Call *call, MemoReader reader, int32_t item) {
    int32_t value = reader(call, item);
    Memo *memo = call->memo;
    if (memo && memo->count < MEMO_READS_MOST) {
        MemoRead *read = &memo->reads[memo->count++];
        *read = (MemoRead){.reader = reader, .index = item, .value = value};
        g_strlcpy(read->name, name_read(call->game, read, &read->counter), sizeof read->name);
    } else {
        memo_spoil(call);
    }
    return value;
}

int32_t memo_read_variable(const Call *call, int32_t variable) {
    return memo_read_item(call, read_variable, variable);
}

static bool still_holds(const Memo *memo, const Call *call) {
    const Game *game = call->game;
    bool holds = memo->holds && memo->given == call->result && memo->items == game->items.count &&
                 memo->variables == game->variables.count && call->sim->work + memo->work < WORK_MAX / 2;
    for (const MemoRead *read = memo->reads; holds && read < memo->reads + memo->count; read++) {
        bool counter = false;
        holds = strcmp(name_read(game, read, &counter), read->name) == 0 && counter == read->counter &&
                read->reader(call, read->index) == read->value;
    }
    return holds;
}

static Memo *memo_for(Machine *machine, uint32_t row, ApiIndex hook) {
    guint i = 0;
    while (i < machine->memos->len &&
           (g_array_index(machine->memos, Memo, i).row != row || g_array_index(machine->memos, Memo, i).hook != hook)) {
        i++;
    }
    if (i == machine->memos->len) {
        g_array_append_vals(machine->memos, &(Memo){.row = row, .hook = hook}, 1);
    }
    return &g_array_index(machine->memos, Memo, i);
}

void memo_call(Call *call, HookCall hook) {
    const Game *game = call->game;
    Machine *machine = machine_for(game);
    if (machine->call || machine->held->len) {
        machine_call(call, hook);
        return;
    }
    Memo *memo = memo_for(machine, hook.row, call->hook);
    if (still_holds(memo, call)) {
        note_read(game, READS_SOMETHING);
        add_work(call->sim, memo->work);
        call->result = memo->answer;
        return;
    }
    uint32_t before = call->sim->work;
    memo->holds = true;
    memo->given = call->result;
    memo->items = game->items.count;
    memo->variables = game->variables.count;
    memo->count = 0;
    call->memo = memo;
    bool done = machine_call(call, hook) == SANDBOX_DONE;
    memo->holds &= done && !overworked(call->sim);
    memo->answer = call->result;
    memo->work = call->sim->work - before;
}
