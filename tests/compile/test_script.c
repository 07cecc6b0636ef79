/* Expressions and steps. The loader is handed types of the test's own, since it knows none by name. */
#include "support/content.h"

typedef struct Branch {
    Expression test;
    int32_t then, aside;
} Branch;

typedef struct Set {
    Span set;
} Set;

typedef struct Say {
    int32_t say, speaker;
    Bool set; /* also the name of a step */
} Say;

static const Field SAY_FIELDS[] = {{PROP(Say, say, LINE)}, {PROP(Say, speaker, ACTOR)}, {PROP(Say, set, BOOL)}};
static const Field SET_FIELDS[] = {{PROP(Set, set, ASSIGNMENTS)}};
static const Field BRANCH_FIELDS[] = {
    {KEY("if", Branch, test, EXPRESSION)},
    {PROP(Branch, then, STEPS)},
    {PROP(Branch, aside, THREAD)},
};

enum { SET, SAY, BRANCH };
static const StepType STEP_TYPES[] = {
    {.args = {RECORD(Set, SET_FIELDS)}},
    {.args = {RECORD(Say, SAY_FIELDS)}},
    {.args = {RECORD(Branch, BRANCH_FIELDS)}},
};

/* The linker takes these two before the library's. */
const StepType *step_type(const Game *game, int32_t index) {
    (void)game;
    return index < (int32_t)COUNT(STEP_TYPES) ? &STEP_TYPES[index] : NULL;
}

bool step_type_has_name(const Game *game, int32_t index) {
    return step_type(game, index) != NULL;
}

#define OBJECTS "objects: [{type: plate, name: a, at: [0, 0, 0]}, {type: plate, name: 'b - 1 (x)', at: [0, 0, 0]}]\n"
#define ARGS(game, Type, index) GAME_AT(game, Type, game_step(game, index)->args)

static char *room_with(const char *expression) {
    return g_strconcat(ROOM OBJECTS "help: {set: {a: 1, coins: 2, notes: 3}}\non_enter:\n- if: ", expression, NULL);
}

static void assert_compiles_to(const char *expression, const char *postfix) {
    static const char *const NAMES[] = {[OP_NUMBER] = "",
                                        [OP_VARIABLE] = "$",
                                        [OP_OBJECT] = "o",
                                        "item",
                                        "ability",
                                        "member",
                                        "benched",
                                        "leader",
                                        "rock_near",
                                        "level",
                                        "turn",
                                        "foes",
                                        "health",
                                        [OP_NOT] = "not",
                                        "neg",
                                        "and",
                                        "or",
                                        "xor",
                                        "==",
                                        "!=",
                                        "<",
                                        "<=",
                                        ">",
                                        ">=",
                                        "+",
                                        "-",
                                        "*",
                                        "/",
                                        "%",
                                        "min",
                                        "max"};
    g_autofree char *text = room_with(expression);
    g_autofree Game *game = load(text);
    Expression test = ARGS(game, Branch, game_room(game, 0)->on_enter)->test;
    g_autoptr(GString) got = g_string_new(NULL);
    for (uint32_t i = 0; i < test.count; i++) {
        Op op = GAME_ARRAY(game, Op, test)[i];
        g_string_append_printf(got, op.code < OP_ROCK_NEAR ? "%s%d " : "%s ", NAMES[op.code], op.operand);
    }
    assert_string_equal(g_strchomp(got->str), postfix);
}

static void assert_expression_refused(const char *expression, const char *pattern) {
    g_autofree char *text = room_with(expression);
    assert_refused(text, pattern);
}

TEST(operators_bind_in_the_usual_order) {
    assert_compiles_to("1 or 2 xor 3 and 4 == 5 + 6 * -7", "1 2 3 4 5 6 7 neg * + == and xor or");
    assert_compiles_to("8-2-1", "8 2 - 1 -");
    assert_compiles_to("(1 + 2) / 3 % 4 != 5", "1 2 + 3 / 4 % 5 !=");
    assert_compiles_to("1<2&&3<=4||5>6&&7>=8", "1 2 < 3 4 <= and 5 6 > 7 8 >= and or");
    assert_compiles_to("not 1 > 2 and 3", "1 2 > not 3 and");
    assert_compiles_to("'!1 > 2'", "1 not 2 >");
    assert_compiles_to("True or false", "1 0 or");
}

TEST(a_name_is_an_object_before_it_is_a_variable) {
    assert_compiles_to("a + $a + coins + notes", "o0 $1 + $2 + $3 +");
    assert_compiles_to("b - 1 (x)", "o1");
    assert_compiles_to("ability(dig) + member( moth ) + leader(bee) + rock_near()",
                       "ability7 member2 + leader0 + rock_near +");
}

TEST(a_list_of_expressions_is_their_and) {
    assert_compiles_to("[a, coins > 1, b - 1 (x)]", "o0 $2 1 > and o1 and");
    assert_compiles_to("[]", "");
}

TEST(a_wrong_expression_says_where) {
    assert_expression_refused("coins = 1", "*:7: in 'coins = 1': expected an operator* at '= 1'\n");
    assert_expression_refused("coins and", "*expected a name or a number at the end\n");
    assert_expression_refused("coins and or a", "*expected a name or a number at 'or a'\n");
    assert_expression_refused("(coins", "*expected ')' at the end\n");
    assert_expression_refused("1 < coins < 3", "*'and' between two comparisons*");
    assert_expression_refused("2147483648", "*a whole number up to*");
    assert_expression_refused("0.5", "*a whole number up to*");
    assert_expression_refused("abilty(dig)", "*did you mean 'ability'?\n");
    assert_expression_refused("member(mot)", "*did you mean 'moth'?\n");
    assert_expression_refused("item(key)", "*unknown item 'key'\n");
    assert_expression_refused("coin > 1", "*:7: unknown name 'coin'*never set; did you mean 'coins'?\n");
    assert_refused(ROOM "help: {set: {two words: 1}}", "*'two words' cannot name a flag*");
    assert_refused(ROOM "help: {set: {a: }}", "*'a' has no value\n");
}

TEST(nesting_is_limited_and_length_is_not) {
    for (int depth = 1; depth < 40; depth++) {
        g_autofree char *open = repeated("[1, ", "1 + (", depth, "1");
        g_autofree char *expression = repeated(open, ")", depth, "]");
        g_autofree char *text = room_with(expression);
        g_auto(Problems) problems = {0};
        g_autofree Game *game = game_load_text("room.yaml", text, strlen(text), &problems);
        assert_int_equal(game != NULL, depth <= 15);
    }
    g_autofree char *deep = repeated("", "(", 100000, "");
    assert_expression_refused(deep, "*nested more than 31 deep\n");
    g_autofree char *flat = repeated("1", " + 1", 10000, "");
    g_autofree char *text = room_with(flat);
    g_free(load(text));
}

TEST(a_nested_list_goes_on_after_its_step_and_a_thread_ends) {
    g_autofree Game *game = load(ROOM "on_enter:\n"
                                      "- {if: 1, then: [A, {if: 1, then: B, aside: []}], aside: [C, D]}\n"
                                      "- E\n");
    int32_t first = game_room(game, 0)->on_enter;
    assert_int_equal(game_step(game, first)->next, first + 1);
    assert_int_equal(game_step(game, first + 1)->next, NONE);
    assert_int_equal(game_step(game, first + 1)->line, 6);
    assert_string_equal(game_text(game, game_step(game, first)->file), "room.yaml");
    const Branch *outer = ARGS(game, Branch, first);
    const Branch *inner = ARGS(game, Branch, outer->then + 1);
    assert_string_equal(game_line(game, ARGS(game, Say, inner->then)->say), "B");
    assert_int_equal(game_step(game, inner->then)->next, first + 1);
    assert_int_equal(inner->aside, NONE);
    assert_int_equal(game_step(game, outer->aside)->next, outer->aside + 1);
    assert_int_equal(game_step(game, outer->aside + 1)->next, NONE);
}

TEST(a_steps_type_does_not_depend_on_the_order_of_its_keys) {
    g_autofree Game *game = load(ROOM "on_enter: [{set: true, say: A}, {say: A, set: true}, {set: {a: 1}}]\n");
    const Step *steps = game_step(game, game_room(game, 0)->on_enter);
    assert_true(steps[0].type == SAY && steps[1].type == SAY && steps[2].type == SET);
}

TEST(an_actor_is_an_object_the_leader_or_a_member) {
    g_autofree Game *game =
        load(ROOM OBJECTS "on_enter: [{say: A, speaker: a}, {say: B, speaker: leader}, {say: C, speaker: moth}, D]\n");
    const int32_t speakers[] = {0, ACTOR_LEADER, ACTOR_MEMBER - 2, NONE};
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(ARGS(game, Say, game_room(game, 0)->on_enter + i)->speaker, speakers[i]);
    }
}

RUN_TESTS(cmocka_unit_test(operators_bind_in_the_usual_order),
          cmocka_unit_test(a_name_is_an_object_before_it_is_a_variable),
          cmocka_unit_test(a_list_of_expressions_is_their_and), cmocka_unit_test(a_wrong_expression_says_where),
          cmocka_unit_test(nesting_is_limited_and_length_is_not),
          cmocka_unit_test(a_nested_list_goes_on_after_its_step_and_a_thread_ends),
          cmocka_unit_test(a_steps_type_does_not_depend_on_the_order_of_its_keys),
          cmocka_unit_test(an_actor_is_an_object_the_leader_or_a_member))
