/* Builds the Debian package, and uses what is in it. */
#include "library/shell.h"

#define COMMANDS "commands=$(usr/bin/trefoil --help | awk '/^  trefoil / { print $2 }'); test -n \"$commands\";"

static int unpack(void **state) {
    assert_int_equal(make_folder(state), 0);
    g_free(shell("cpack --config \"$BUILD/CPackConfig.cmake\" -B made -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip;"
                 "dpkg-deb -x made/trefoil_*.deb ."));
    return 0;
}

TEST(it_states_its_dependencies_and_licence) {
    g_autofree char *depends = shell("dpkg-deb -f made/*.deb Depends");
    const char *const wanted[] = {"libc6 (>=", "libglib2.0-0", "libx11-6", "libpulse0", "libegl1", "fonts-quicksand"};
    for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++) {
        assert_contains(depends, wanted[i]);
    }
    assert_null(strstr(depends, "trefoil"));
    assert_null(strstr(depends, "sdl"));
    g_autofree char *offered = shell("dpkg-deb -I made/*.deb shlibs | cut -d' ' -f1");
    assert_string_equal(offered, "libtrefoil\nlibtrefoil-app\n");
    prints("cat usr/share/doc/trefoil/licences/libsdl2.txt", "Sam Lantinga");
    prints("dpkg-deb -f made/*.deb Description", "engine for party-based paper RPGs\n Trefoil plays");
    prints("cat usr/share/doc/trefoil/copyright", "MIT License");
}

TEST(it_works_with_the_checkout_gone) {
    need_namespace();
    g_autofree char *out = shell(
        "mkdir elsewhere; cd elsewhere; export PATH=$PWD/../usr/bin:$PATH;" DRAWING "$UNSHARE sh -ec '"
        "mount -t tmpfs none \"$BUILD\"; mount -t tmpfs none \"$SOURCE\"; test ! -e \"$SOURCE/assets\";"
        "games=../usr/share/trefoil/games; trefoil play --size 320x180 --screenshot shot.png; test -s shot.png;"
        "trefoil pack $games/gallery -o packed 2>left_out; packed/*.sh check;"
        "trefoil run $games/first_room/room.yaml $games/first_room/solution.inputs --trace | grep \\\"goal' 2>&1");
    assert_contains(out, "\"events\":[\"goal\"");
    assert_null(strstr(out, "trefoil:"));
}

TEST(it_has_each_engine_that_was_built) {
    g_free(shell("test -s usr/share/trefoil/engines/linux/trefoil; for engine in \"$BUILD\"/trefoil-data/engines/*; do"
                 "  test ! -L usr/share/trefoil/engines/${engine##*/}; test ! -e \"$engine\" || diff -r \"$engine/\" "
                 "\"usr/share/trefoil/engines/${engine##*/}\"; done"));
}

TEST(every_subcommand_has_help_and_the_manual_has_its_options) {
    g_free(shell(COMMANDS
                 "MANWIDTH=200 LC_ALL=C man --warnings -M usr/share/man trefoil >page 2>warnings; test ! -s warnings;"
                 "for command in $commands; do"
                 "  usr/bin/trefoil $command --help >help; grep -q \"^  trefoil $command \" help;"
                 "  sed -n \"/^   trefoil $command/,/^   trefoil /p\" page >section; test -s section;"
                 "  bash -c '. usr/share/bash-completion/completions/trefoil; COMP_WORDS=(trefoil $0 -); COMP_CWORD=2;"
                 "    _trefoil; printf \"%s\\n\" \"${COMPREPLY[@]}\"' $command | sort >completed;"
                 "  sed -n 's/^  \\(-., \\)\\?\\(--[a-z-]*\\).*/\\2/p' help | sort -u | diff - completed;"
                 "  for option in $(grep -vx -- --help completed); do grep -qe $option section;"
                 "    grep -q \"from $command' -l ${option#--} \" usr/share/fish/*/trefoil.fish; done;"
                 "done"));
}

TEST(the_schemas_are_the_programs) {
    g_free(shell("for kind in room game look theme; do"
                 "  usr/bin/trefoil schema $kind | cmp - usr/share/trefoil/schema/$kind.json; done"));
}

TEST(the_blender_add_on_is_there_as_an_archive_and_where_blender_looks) {
    g_free(shell("mkdir unzipped; (cd unzipped; cmake -E tar xf ../usr/share/trefoil/trefoil-blender.zip);"
                 "diff -r unzipped usr/share/blender/scripts/addons; test -d /usr/share/blender/scripts/addons;"
                 "PATH=$PWD/usr/bin:$PATH BLENDER_USER_SCRIPTS=usr/share/blender/scripts blender --background"
                 "  --factory-startup --python-exit-code 1 --python-expr"
                 "  'import bpy; assert bpy.ops.preferences.addon_enable(module=\"trefoil\") == {\"FINISHED\"}'"));
}

TEST(bash_completes_a_subcommand) {
    prints("bash -c '. usr/share/bash-completion/completions/trefoil; COMP_WORDS=(trefoil pac); COMP_CWORD=1;"
           "_trefoil; echo \"<${COMPREPLY[*]}>\"'",
           "<pack>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_states_its_dependencies_and_licence),
        cmocka_unit_test(it_works_with_the_checkout_gone),
        cmocka_unit_test(it_has_each_engine_that_was_built),
        cmocka_unit_test(every_subcommand_has_help_and_the_manual_has_its_options),
        cmocka_unit_test(the_schemas_are_the_programs),
        cmocka_unit_test(the_blender_add_on_is_there_as_an_archive_and_where_blender_looks),
        cmocka_unit_test(bash_completes_a_subcommand),
    };
    return cmocka_run_group_tests(tests, unpack, remove_folder);
}
