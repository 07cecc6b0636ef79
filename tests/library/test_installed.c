/* Installs this build, moves the copy, and builds the examples against it outside the tree. */
#include "library/shell.h"

static int install(void **state) {
    assert_int_equal(make_folder(state), 0);
    const char *folder = *state;
    g_autofree char *prefix = g_build_filename(folder, "moved", NULL);
    g_autofree char *lib = g_build_filename(prefix, LIB_DIR, NULL);
    g_autofree char *packages = g_build_filename(lib, "pkgconfig", NULL);
    const char *const environment[][2] = {
        {"LIB", lib},
        {"CC", COMPILER},
        {"CFLAGS", COMPILER_FLAGS},
        {"CMAKE_PREFIX_PATH", prefix},
        {"PKG_CONFIG_PATH", packages},
        {"CMAKE_GENERATOR", "Ninja"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(environment); i++) {
        g_setenv(environment[i][0], environment[i][1], true);
    }
    g_free(shell("cmake --install \"$BUILD\" --prefix first; mv first moved; cp -r \"$SOURCE\"/examples/* .;"
                 "cp moved/share/trefoil/games/first_room/* ."));
    return 0;
}

TEST(the_libraries_export_the_public_calls_alone) {
    g_free(shell("grep -ho '^[a-zA-Z].*tf_[a-z_]*(' moved/include/trefoil/*.h | grep -o 'tf_[a-z_]*' | sort >declared;"
                 "nm -Dj --defined-only $LIB/libtrefoil-app.so | sort | diff declared -;"
                 "nm -Dj --defined-only $LIB/libtrefoil.so | sed -e '$a tf_main' -e '$a tf_main_types' -e '$a "
                 "tf_pad_names' | sort | diff declared -;"
                 "! ldd $LIB/libtrefoil.so | grep -E 'SDL|GL'"));
    prints("readelf -d $LIB/libtrefoil.so", "[libtrefoil.so.0.1]");
}

TEST(the_example_builds_both_ways_and_gets_the_programs_hash) {
    prints("$CC $CFLAGS replay/replay.c $(pkg-config --cflags --libs trefoil) -Wl,-rpath,$LIB -o by_hand;"
           "cmake -S replay -B replay/build >&2; cmake --build replay/build >&2;"
           "./by_hand room.yaml solution.inputs >out; replay/build/replay room.yaml solution.inputs | diff out -;"
           "moved/bin/trefoil run room.yaml solution.inputs | grep -q $(tail -1 out); cat out",
           " goal ");
}

TEST(the_headers_work_in_cpp) {
    prints("printf '#include <trefoil/app.h>\\n#include <stdio.h>\\nint main() { puts(tf_version()); }' |"
           "clang++ -x c++ -std=c++11 -Wall -Wextra -pedantic -Werror -c - $(pkg-config --cflags trefoil) -o cpp.o;"
           "$CC $CFLAGS cpp.o $(pkg-config --libs trefoil) -Wl,-rpath,$LIB -o cpp; ./cpp",
           TREFOIL_VERSION);
}

TEST(the_program_uses_the_installed_art) {
    prints("rm -r moved/share/trefoil/assets/looks/bee; " DRAWING
           "moved/bin/trefoil play room.yaml --screenshot first.png 2>&1;"
           "cp -r \"$SOURCE/assets/looks/bee\" moved/share/trefoil/assets/looks; test -s first.png",
           "looks/bee");
}

TEST(a_games_own_program_has_the_whole_command_line) {
    g_free(shell("cd beacon; cmake -B build; cmake --build build; build/beacon check room.yaml"));
    prints("! moved/bin/trefoil check beacon/room.yaml 2>&1", "unknown type 'beacon'");
    prints("cd beacon; sed 's/type: beacon/type: becon/' room.yaml >bad.yaml; ! build/beacon check bad.yaml 2>&1",
           "did you mean 'beacon'?");
    prints("cd beacon; build/beacon run room.yaml solution.inputs --trace", "\"events\":[\"goal\"");
    prints("beacon/build/beacon reference objects", "| `burns` | whole number, 1 to 36000 (ticks) | `300` |");
    prints("beacon/build/beacon reference steps", "## roll");
    prints("beacon/build/beacon reference commands", "## pour");
    g_autofree char *complaints =
        shell("cd beacon; echo 30 down >half.inputs;" DRAWING
              "build/beacon play room.yaml --inputs half.inputs --screenshot shot.png --record played.inputs 2>&1;"
              "test -s shot.png");
    assert_null(strstr(complaints, "trefoil:"));
    prints("cd beacon; build/beacon run room.yaml played.inputs", "\"mode\":\"command\"");
    prints("beacon/build/beacon pack beacon/room.yaml -o packed >&2; mv moved away;"
           "packed/*.sh run beacon/solution.inputs --trace; mv away moved",
           "\"events\":[\"goal\"");
    prints("! beacon/build/beacon pack beacon/room.yaml --for web -o site 2>&1; test ! -e site", "only for linux");
}

TEST(a_pack_carries_the_libraries_of_a_games_own_program) {
    prints(
        "echo 'int own(void) { return 0; }' | $CC -shared -fPIC -x c - -o libown.so;"
        "$CC $CFLAGS beacon/*.c $(pkg-config --cflags --libs trefoil-app) -Wl,--no-as-needed -L. -lown -lm -o linked;"
        "LD_LIBRARY_PATH=$LIB:$PWD ./linked pack beacon/room.yaml -o carried 2>&1; rm libown.so; carried/*.sh check;"
        "grep -q '^    libc.so.6$' carried/README.txt",
        "libown.so is your program's own library");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_libraries_export_the_public_calls_alone),
        cmocka_unit_test(the_example_builds_both_ways_and_gets_the_programs_hash),
        cmocka_unit_test(the_headers_work_in_cpp),
        cmocka_unit_test(the_program_uses_the_installed_art),
        cmocka_unit_test(a_games_own_program_has_the_whole_command_line),
        cmocka_unit_test(a_pack_carries_the_libraries_of_a_games_own_program),
    };
    return cmocka_run_group_tests(tests, install, remove_folder);
}
