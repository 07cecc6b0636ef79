#include "rooms.h"

#include "base/random.h"
#include "base/vec.h"

#include <stdbool.h>

enum { LINKS_MOST = 2, FLOORS_MOST = 2 * (LINKS_MOST + 1) };

/* Lengths are in tenths of a unit, so the text is the same in every locale. */
typedef struct Floor {
    int x0, x1, z0, z1, y;
} Floor;

typedef struct Maker {
    uint32_t random;
    GString *solids, *objects, *items, *enemies, *lua;
    Floor floors[FLOORS_MOST];
    int floor_count, names;
    const char *party; /* one that suits an object of the room, or NULL */
    GStringChunk *texts;
} Maker;

static int between(Maker *maker, int low, int high) {
    return random_int(&maker->random, low, high);
}

static bool one_in(Maker *maker, int chances) {
    return between(maker, 1, chances) == 1;
}

/* The text lasts as long as the Maker. Draws are never made in two arguments of a call, whose order C leaves open. */
G_GNUC_PRINTF(2, 3) static const char *text(Maker *maker, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *made = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(maker->texts, made);
}

static const char *units(Maker *maker, int tenths) {
    return text(maker, "%s%d.%d", tenths < 0 ? "-" : "", ABS(tenths) / 10, ABS(tenths) % 10);
}

static const char *xyz(Maker *maker, int x, int y, int z) {
    return text(maker, "[%s, %s, %s]", units(maker, x), units(maker, y), units(maker, z));
}

/* Returns its name. */
static const char *add_object(Maker *maker, const char *type, const char *at, const char *keys) {
    const char *name = text(maker, "%s%d", type, ++maker->names);
    g_string_append_printf(maker->objects, "  - {type: %s, name: %s, at: %s%s%s}\n", type, name, at, *keys ? ", " : "",
                           keys);
    return name;
}

static void add_solid(Maker *maker, Floor top, int thickness) {
    g_string_append_printf(maker->solids, "  - {min: %s, max: %s}\n", xyz(maker, top.x0, top.y - thickness, top.z0),
                           xyz(maker, top.x1, top.y, top.z1));
}

static void add_floor(Maker *maker, Floor floor) {
    add_solid(maker, floor, 10);
    maker->floors[maker->floor_count++] = floor;
}

static const char *middle_of(Maker *maker, Floor floor) {
    return xyz(maker, (floor.x0 + floor.x1) / 2, floor.y, (floor.z0 + floor.z1) / 2);
}

/* A point on one of the floors so far, clear of the spawn. */
static const char *somewhere(Maker *maker) {
    int index = between(maker, 0, maker->floor_count - 1);
    Floor floor = maker->floors[index];
    int x = between(maker, index ? floor.x0 + 7 : 15, floor.x1 - 7);
    return xyz(maker, x, floor.y, between(maker, floor.z0 + 7, floor.z1 - 7));
}

static void add_somewhere(Maker *maker, const char *type, const char *keys) {
    add_object(maker, type, somewhere(maker), keys);
}

/* Locks. Each adds what opens a gate, and returns the gate's condition. `flag` is the lock's own. */

static const char *sets(Maker *maker, const char *flag) {
    return text(maker, "{set: {%s: 1}}", flag);
}

static const char *add_item(Maker *maker, const char *keys) {
    const char *name = text(maker, "thing%d", ++maker->names);
    g_string_append_printf(maker->items, "  - {name: %s, look: key, %s}\n", name, keys);
    return name;
}

static const char *item_lock(Maker *maker, const char *flag) {
    int kind = between(maker, 0, 2);
    const char *const KEYS[] = {"key: true", "use: {target: self, heal: 1, steps: [Yum.]}",
                                text(maker, "key: true, use: {target: self, steps: [%s]}", sets(maker, flag))};
    const char *item = add_item(maker, KEYS[kind]);
    add_somewhere(maker, "item", text(maker, "item: %s", item));
    if (one_in(maker, 4)) {
        add_somewhere(maker, "npc", text(maker, "radius: 1, say: [{if: item(%s), then: [{take: %s}]}]", item, item));
    }
    return kind == 2 ? text(maker, "%s == 1", flag) : text(maker, "item(%s)", item);
}

static const char *shop_lock(Maker *maker, G_GNUC_UNUSED const char *flag) {
    const char *item = add_item(maker, text(maker, "key: true, price: %d", between(maker, 2, 5)));
    const char *decoy = one_in(maker, 2) ? text(maker, ", {item: %s}", add_item(maker, "key: true, price: 2")) : "";
    add_somewhere(maker, "berry", text(maker, "count: %d", between(maker, 3, 6)));
    add_somewhere(maker, "npc", text(maker, "radius: 1, say: [{shop: [{item: %s}%s]}]", item, decoy));
    return text(maker, "item(%s)", item);
}

static const char *talk_lock(Maker *maker, const char *flag) {
    const char *set = sets(maker, flag);
    const char *const KEYS[] = {
        text(maker, "say: [%s]", set),
        text(maker, "say: [Hello.], help: [%s]", set),
        text(maker, "say: [{set: {%s: %s + 1}}]", flag, flag),
        text(maker, "say: [{set: {%s: 'random(1, 3)'}}]", flag),
        text(maker, "say: [{if: %s == 0, then: [{set: {%s: 'random(1, 2)'}}]}]", flag, flag),
    };
    add_somewhere(maker, "npc", text(maker, "radius: 1, %s", KEYS[between(maker, 0, G_N_ELEMENTS(KEYS) - 1)]));
    return text(maker, "%s == 1", flag);
}

static const char *script_lock(Maker *maker, const char *flag) {
    int period = between(maker, 2, 4);
    const char *const TESTS[] = {"self.n == 2", "self.n == 3", "trefoil.party()[1] == 'moth'"};
    const char *type = text(maker, "well_%s", flag);
    g_string_append_printf(maker->lua,
                           "trefoil.object{name = '%s', state = {n = 0}, interact = function(self)\n"
                           "  self.n = (self.n + 1) %% %d\n  trefoil.flags.%s = %s and 1 or 0\nend}\n",
                           type, period, flag, TESTS[between(maker, 0, G_N_ELEMENTS(TESTS) - 1)]);
    add_somewhere(maker, type, "");
    return text(maker, "%s == 1", flag);
}

static const char *add_enemy(Maker *maker, const char *keys) {
    const char *name = text(maker, "foe%d", ++maker->names);
    int hp = between(maker, 1, 4);
    g_string_append_printf(maker->enemies, "  - {name: %s, look: gnat, hp: %d, attack: %d%s}\n", name, hp,
                           between(maker, 0, 9), keys);
    return name;
}

static const char *battle_lock(Maker *maker, const char *flag) {
    const char *foe = add_enemy(maker, "");
    GString *keys = g_string_new(one_in(maker, 2) ? "once: true, " : "");
    g_string_append_printf(keys, "size: [1, 3, 1], steps: [{battle: [%s]", foe);
    const char *const OUTCOMES[] = {"won", "lost", "fled"};
    for (size_t i = 0; i < G_N_ELEMENTS(OUTCOMES); i++) {
        if (i == 0 || one_in(maker, 2)) {
            g_string_append_printf(keys, ", %s: [%s]", OUTCOMES[i], one_in(maker, 3) ? "So be it." : sets(maker, flag));
        }
    }
    add_somewhere(maker, "trigger", g_string_append(keys, "}]")->str);
    g_string_free(keys, true);
    return text(maker, "%s == 1", flag);
}

static const char *drop_lock(Maker *maker, G_GNUC_UNUSED const char *flag) {
    const char *item = add_item(maker, "key: true");
    const char *foe = add_enemy(maker, text(maker, ", drop: %s, drop_chance: %d", item, 50 * between(maker, 1, 2)));
    add_somewhere(maker, "enemy", text(maker, "battle: [%s], wander: %d", foe, between(maker, 0, 1)));
    return text(maker, "item(%s)", item);
}

static const char *switch_lock(Maker *maker, G_GNUC_UNUSED const char *flag) {
    const char *keys = one_in(maker, 2) ? text(maker, "mode: timed, ticks: %d", between(maker, 20, 120)) : "";
    Floor floor = maker->floors[maker->floor_count - 1];
    if (one_in(maker, 2)) {
        return add_object(maker, "switch", somewhere(maker), keys);
    }
    int x = between(maker, floor.x0 - 30, floor.x1 - 10);
    int y = floor.y + between(maker, -10, 25);
    return add_object(maker, "switch", xyz(maker, x, y, floor.z0 - between(maker, 10, 70)), keys);
}

static const char *rock_lock(Maker *maker, G_GNUC_UNUSED const char *flag) {
    const char *const MODES[] = {"ice", "ice", "rock_x", "rock_z"};
    maker->party = "[beetle]\nabilities: [slash]";
    add_somewhere(maker, "push_rock", text(maker, "size: [1, 1, 1], mode: %s", MODES[between(maker, 0, 3)]));
    add_object(maker, "ice_zone", "[0, -10, 0]", "size: [80, 30, 80]");
    return add_object(maker, "plate", somewhere(maker), "");
}

/* The gate is open until the party does something, which it may do on either side. */
static const char *trap_lock(Maker *maker, const char *flag) {
    add_somewhere(maker, "trigger",
                  text(maker, "size: [1, 1, 1], steps: [{set: {%s: %s}}]", flag,
                       one_in(maker, 2) ? "1" : text(maker, "1 - %s", flag)));
    return text(maker, "%s == 0", flag);
}

static const char *lure_lock(Maker *maker, G_GNUC_UNUSED const char *flag) {
    maker->party = "[moth]\nabilities: [freeze]";
    add_somewhere(maker, "enemy", text(maker, "wander: 0, freeze_ticks: %d", between(maker, 60, 300)));
    return add_object(maker, "plate", somewhere(maker), "");
}

static Floor floor_from(Maker *maker, int x, int y, int z) {
    int half = between(maker, 10, 18);
    return (Floor){x, x + between(maker, 25, 40), z - half, z + half, y};
}

/* Links. Each leads on from a floor, and returns the next. */

static Floor gate_link(Maker *maker, Floor from, int number) {
    static const char *(*const LOCKS[])(Maker *, const char *) = {item_lock,   shop_lock, talk_lock,   script_lock,
                                                                  battle_lock, drop_lock, switch_lock, rock_lock,
                                                                  trap_lock,   lure_lock};
    const char *opens = LOCKS[between(maker, 0, G_N_ELEMENTS(LOCKS) - 1)](maker, text(maker, "lock%d", number));
    int z = (from.z0 + from.z1) / 2;
    /* A narrow gate may be jumped round. */
    int width = one_in(maker, 3) ? from.z1 - from.z0 + between(maker, 10, 70) : 600;
    add_object(maker, "gate", xyz(maker, from.x1 + 5, from.y - 100, z),
               text(maker, "size: %s, opens_with: '%s'", xyz(maker, 10, 250, width), opens));
    Floor next = floor_from(maker, from.x1 + 10, from.y, z);
    add_solid(maker, (Floor){from.x1, next.x0, from.z0, from.z1, from.y}, 10);
    return next;
}

static Floor gap_link(Maker *maker, Floor from) {
    int length = between(maker, 15, 85);
    int rise = between(maker, -30, 22);
    int z = (from.z0 + from.z1) / 2;
    Floor next = floor_from(maker, from.x1 + length, from.y + rise, z + between(maker, -40, 40));
    int x = from.x1 + between(maker, length / 3, 2 * length / 3);
    z += between(maker, -25, 25);
    int amount = between(maker, 10, 45);
    switch (between(maker, 0, 10)) {
    case 0:
    case 1:
        add_object(maker, "spring", xyz(maker, x, from.y - 6, z), text(maker, "height: %s", units(maker, amount)));
        break;
    case 2:
        add_solid(maker, (Floor){x - 4, x + 4, z - amount / 2, z + amount / 2, from.y + 60}, 140);
        break;
    case 3:
        add_solid(maker, (Floor){x - 3, x + 3, z - 3, z + 3, from.y + amount - 30}, 10);
        break;
    case 4:
        add_object(maker, "platform", xyz(maker, x, from.y - 5, z),
                   text(maker, "size: [1, 0.5, 1], wait: 10, path: [%s]", xyz(maker, x, from.y - 5, z + amount)));
        break;
    case 5:
        add_object(maker, "wind", xyz(maker, x, from.y - 20, z),
                   text(maker, "size: %s, strength: %s, direction: [%d, 0, 1]", xyz(maker, length, 60, 60),
                        units(maker, amount), between(maker, -2, 2)));
        break;
    case 6:
        add_object(maker, "platform", xyz(maker, x, from.y - 5, z),
                   text(maker, "size: [1.5, 0.5, 1.5], crumbles: %d, returns: 60", amount));
        break;
    case 7:
        maker->party = "[moth]\nabilities: [freeze, icicle]";
        add_object(maker, "water", xyz(maker, x, from.y - 22, z), "size: [3, 2, 3], tiled: true");
        break;
    case 8: /* a pit whose floor is a spring */
        add_solid(maker, (Floor){x - 7, x + 7, z - 7, z + 7, from.y - 70}, 10);
        add_object(maker, "spring", xyz(maker, x, from.y - 70, z), text(maker, "height: %s", units(maker, 2 * amount)));
        break;
    default:
        break;
    }
    return next;
}

/* A ledge beside a floor or partly under it. A low one with a checkpoint may be a drop with no way back. */
static void add_ledge(Maker *maker, Floor beside) {
    int y = beside.y + between(maker, -45, 15);
    int z = beside.z1 + between(maker, y < beside.y - 32 ? -25 : 5, 35);
    Floor ledge = {beside.x0, beside.x0 + 22, z, z + between(maker, 15, 25), y};
    add_floor(maker, ledge);
    int kind = between(maker, 0, 3);
    if (kind < 2) {
        add_object(maker, "respawn", middle_of(maker, ledge),
                   kind ? "size: [2, 1, 2]" : text(maker, "size: [2, 1, 2], point: %s", middle_of(maker, ledge)));
    }
    if (one_in(maker, 4)) {
        add_object(maker, "spring", xyz(maker, ledge.x0 - 10, y - 6, z + 10),
                   text(maker, "height: %d", between(maker, 2, 6)));
    }
}

static const char *party_of(Maker *maker) {
    static const char *const PARTIES[] = {
        "[beetle]\nabilities: [slash]",
        "[beetle, moth]\nabilities: [slash]",
        "[beetle]\nabilities: [slash, dash]",
        "[bee, beetle]\nabilities: [toss, slash]",
        "[bee]\nabilities: []",
        "[bee, moth]\nabilities: []",
        "[bee]\nabilities: [toss]",
        "[moth]\nabilities: [freeze]",
        "[bee, moth]\nabilities: [fly]",
    };
    return maker->party ? maker->party : PARTIES[between(maker, 0, G_N_ELEMENTS(PARTIES) - 1)];
}

static const char *section(Maker *maker, const char *key, GString *lines) {
    const char *whole = lines->len ? text(maker, "%s:\n%s", key, lines->str) : "";
    g_string_free(lines, true);
    return whole;
}

RoomText room_generate(uint32_t seed) {
    Maker maker = {.random = seed,
                   .solids = g_string_new(""),
                   .objects = g_string_new(""),
                   .items = g_string_new(""),
                   .enemies = g_string_new(""),
                   .lua = g_string_new(""),
                   .texts = g_string_chunk_new(1024)};
    maker.random = random_next(&maker.random);
    Floor floor = floor_from(&maker, 0, 0, 0);
    floor.x0 = -between(&maker, 6, 12);
    int links = between(&maker, 1, LINKS_MOST);
    for (int link = 0; link < links; link++) {
        add_floor(&maker, floor);
        if (one_in(&maker, 3)) {
            add_ledge(&maker, floor);
        }
        floor = one_in(&maker, 2) ? gate_link(&maker, floor, link) : gap_link(&maker, floor);
    }
    add_floor(&maker, floor);
    if (one_in(&maker, 8)) {
        add_object(&maker, "respawn", "[0, -1, 0]", text(&maker, "size: [%d, 3, 20]", between(&maker, 10, 40)));
    }
    add_object(&maker, "goal", middle_of(&maker, floor), "");
    char *yaml = g_strconcat("fall_limit: -12\nflags: {lock0: 0, lock1: 0}\nparty: ", party_of(&maker), "\n",
                             section(&maker, "items", maker.items), section(&maker, "enemies", maker.enemies),
                             section(&maker, "solids", maker.solids), section(&maker, "objects", maker.objects), NULL);
    g_string_chunk_free(maker.texts);
    return (RoomText){yaml, g_string_free(maker.lua, maker.lua->len == 0)};
}

void room_text_clear(RoomText *text) {
    g_free(text->yaml);
    g_free(text->lua);
}
