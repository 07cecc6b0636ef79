/* What version 2 of the digest adds to version 1. */
#include "session/session.h"
#include "stored/recordings/digest.h"
#include "support/content.h"
#include "support/run.h"

#include <inttypes.h>

#define SCENE \
    "members: [{name: ann, abilities: [slash, dash]}, {name: bo}]\nabilities: [slash]\n" \
    "items: [{name: hat, equip: {defence: 1}}]\nenemies: [{name: rat, hp: 3}]\n" \
    "objects: [{type: switch, name: lever, at: [4, 0, 0]}, {type: push_rock, name: rock, at: [8, 0, 0]}]\n" \
    "on_enter: [{battle: [rat]}]\n"

static void set_state(const Run *run, const char *object, const char *name, const void *value) {
    const ObjectDef *def = object_def(run->game, run->world, object_named(run->game, run->world, object));
    EACH_FIELD (field, &def_type(run->game, def)->state) {
        if (g_str_equal(field->name, name)) {
            memcpy((char *)object_read_state(run->world, def) + field->offset, value, field->size);
            return;
        }
    }
    fail_msg("%s has no %s", object, name);
}

static void note(GString *digests, const Run *run, uint64_t version_1) {
    g_autofree char *digest = g_strdup_printf("%016" PRIx64 " ", world_digest_as(2, run->game, run->world));
    assert_null(strstr(digests->str, digest));
    assert_int_equal(world_digest_as(1, run->game, run->world), version_1);
    g_string_append(digests, digest);
}

/* Users' recordings hold such values, so these may never change. */
static void poison(const Run *run, int32_t fighter, int32_t turns) {
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    fighter_gain(&sim, fighter, (Infliction){.status = STATUS_POISON, .source = NONE, .turns = turns, .stacks = 1});
}

TEST(each_addition_changes_version_2_alone_and_to_a_known_value) {
    g_autoptr(Run) run = play(SCENE, "5\n");
    World *world = run->world;
    assert_true(in_battle(world));
    uint64_t version_1 = world_digest_as(1, run->game, world);
    g_autoptr(GString) digests = g_string_new(NULL);
    note(digests, run, version_1);
    world->party.abilities = game_member(run->game, 0)->abilities;
    note(digests, run, version_1);
    for (uint32_t wearer = 1; wearer <= 2; wearer++) {
        *WORLD_AT(world, uint32_t, run->game->layout.wearers) = wearer;
        note(digests, run, version_1);
    }
    for (int32_t turns = 1; turns <= 2; turns++) {
        poison(run, 0, turns);
        note(digests, run, version_1);
    }
    poison(run, FIRST_FOE, 2);
    note(digests, run, version_1);
    set_state(run, "lever", "left", &(int32_t){7});
    note(digests, run, version_1);
    set_state(run, "rock", "direction", &(Vec3){{1, 0, 0}});
    note(digests, run, version_1);
    set_state(run, "rock", "sliding", &(Bool){true});
    note(digests, run, version_1);
    assert_string_equal(digests->str,
                        "14a2215e9f7aa697 175fb3947443bdfe a1a6c286935cd779 b0e2d8e88e7c390e 92655b70cefc405d "
                        "0a7c49f6863510d1 e960b42d72304630 63e23cd15578c866 143492bb32968fc1 0347c3c5146d9536 ");
}

/* A field that joins this list must be zero in every run that could be recorded before, or wait for a new version. */
TEST(the_fields_of_built_in_types_that_count_are_fixed) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (uint32_t i = 0; i < BUILT_IN_OBJECT_COUNT; i++) {
        EACH_FIELD (field, &BUILT_IN_OBJECTS[i]->state) {
            if (digest_covers(field)) {
                g_string_append_printf(names, "%s.%s ", BUILT_IN_OBJECTS[i]->name, field->name);
            }
        }
    }
    assert_string_equal(names->str, "mind.aware mind.buried mind.attacking "
                                    "push_rock.direction push_rock.sliding push_rock.flight push_rock.melt enemy.dizzy "
                                    "enemy.frozen enemy.knock switch.left crank.wound crank.kept platform.along "
                                    "platform.back platform.wait platform.crumble spring.stretch geyser.left ");
}

TEST(a_playback_of_version_1_that_is_taken_over_goes_on_as_version_2) {
    g_autofree Game *game = test_game("tests/games/recorded");
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) old = inputs_load(SOURCE_DIR "/tests/games/recorded/version_1.inputs", &problems);
    g_autoptr(Session) session = session_new(game, old, 0);
    session_seek(session, 130);
    assert_int_equal(session->checker.agreed, 120);
    session->playing = false;
    for (int tick = 0; tick < 100; tick++) {
        session_tick(session, (TfInput){.keyboard = TF_BIT(TF_LEFT)});
    }
    assert_int_equal(session->checker.differs, 0);
    g_autoptr(Inputs) taken = session_so_far(session);
    assert_int_equal(taken->digest, 2);
    g_autoptr(Session) again = session_new(game, taken, 0);
    session_seek(again, taken->ticks);
    assert_int_equal(again->checker.agreed, 230);
}

RUN_TESTS(cmocka_unit_test(each_addition_changes_version_2_alone_and_to_a_known_value),
          cmocka_unit_test(the_fields_of_built_in_types_that_count_are_fixed),
          cmocka_unit_test(a_playback_of_version_1_that_is_taken_over_goes_on_as_version_2))
