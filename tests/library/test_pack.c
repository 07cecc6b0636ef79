#include "library/shell.h"

#define PACKED "'root/Jeux à moi: 1'"
#define IN_ROOT DRAWING "$UNSHARE sh -ec 'mount --rbind /proc root/proc; mount --rbind /dev root/dev; exec \"$@\"' - "
#define LAUNCH IN_ROOT "$(PATH=$PATH:/usr/sbin command -v chroot) root '/Jeux à moi: 1/Été $HOME 100%s.sh' "

static int pack_a_game(void **state) {
    assert_int_equal(make_folder(state), 0);
    g_free(
        shell("cp -r \"$SOURCE/games/gallery\" 'mon été'; cd 'mon été';"
              "sed -i 's|^title: .*|title: \"../Été/$HOME: 100%s\"|' game.yaml;"
              "mkdir .git build art; echo private >../secret; mkfifo pipe; ln -s ../secret out; ln -s . loop;"
              "touch .git/config game.yaml~ art/a.kept-0f art/a.BLEND art/a.blend1 art/empty.txt build/CMakeCache.txt;"
              "ln -s \"$PWD/../secret\" art/absolute; ln -s ../.. art/parent; ln -s /dev/zero art/device;"
              "ln -s game.yaml inside; echo mine >LICENSE; cd ..; mkdir root root/proc root/dev;"
              "\"$TREFOIL\" pack 'mon été' -o " PACKED " 2>notes"));
    return 0;
}

static void refuses(const char *call, const char *why) {
    g_autofree char *commands = g_strdup_printf(
        "before=$(ls -AR); status=0; (%s) 2>&1 || status=$?; test $status = 2; test \"$before\" = \"$(ls -AR)\"", call);
    prints(commands, why);
}

TEST(only_what_a_player_needs_of_the_game_is_packed) {
    g_autofree char *extra = shell("cd " PACKED "/game; diff -r \"$SOURCE/games/gallery/rooms\" rooms;"
                                   "find . ! -type d | while read -r f; do"
                                   "  test -e \"$SOURCE/games/gallery/$f\" || echo $f; done | sort; find .. -type l");
    assert_string_equal(extra, "./LICENSE\n");
    prints("cat notes", "out is left out");
    prints("cat notes", "art/ is left out");
    prints("cat notes", "solutions/ is left out");
    prints("cat notes", "pipe is left out");
}

TEST(a_lone_room_leaves_its_neighbours_behind) {
    g_autofree char *files = shell(
        "mkdir -p lone/sounds lone/strings lone/taxes; cd lone; cp ../root/*/engine/trefoil-data/font.ttf .;"
        "touch sounds/a.txt README.md taxes/a.txt diary other.yarn \"it's.yarn\";"
        "cp \"$SOURCE/games/first_room/room.yaml\" \"it's.yaml\"; mkdir out; \"$TREFOIL\" pack it*.yaml -o out/ >&2;"
        "ln -s out/Winch*.sh link; ./link check; cd out/game; find . -type f | sort");
    assert_string_equal(files, "./font.ttf\n./it's.yaml\n./it's.yarn\n");
}

TEST(dialogue_translations_a_font_and_sounds_come_with_a_game) {
    g_free(shell("\"$TREFOIL\" new own; cd own; mkdir sounds strings dialogue;"
                 "cp /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf font.ttf;"
                 "head -c 9000 /dev/zero | oggenc -Q -r -o sounds/hush.ogg -;"
                 "printf 'title: hello\\n---\\n<<sound hush>>\\nHello.\\n===\\n' >dialogue/all.yarn;"
                 "echo 'on_enter: {run: hello}' >>rooms/meadow.yaml;"
                 "\"$TREFOIL\" strings . | sed 's/Hello.\",\"/&Salut./' >strings/fr.csv; cd ..;"
                 "\"$TREFOIL\" pack own -o own.out; diff -r -x '.*' -x schema own own.out/game; own.out/Own.sh check;"
                 "echo 90 >wait.inputs; shot='--inputs wait.inputs --size 320x180 --screenshot'; export " DRAWING ";"
                 "own.out/Own.sh $shot en.png; own.out/Own.sh --language fr $shot fr.png;"
                 "\"$TREFOIL\" play own --language fr $shot own.png; cmp fr.png own.png; ! cmp en.png fr.png"));
}

TEST(a_pack_inside_the_game_is_not_packed_again) {
    prints(
        "cp -r \"$SOURCE/games/gallery\" again; cd again; \"$TREFOIL\" pack . -o a; \"$TREFOIL\" pack game.yaml -o b;"
        "diff -r a b",
        "b/The Trefoil Gallery.sh");
}

TEST(links_inside_the_game_are_followed_and_an_archive_is_left_out) {
    prints("\"$TREFOIL\" new linked; cd linked; mkdir -p art/looks/dot art/shared; mv rooms .rooms; ln -s .rooms rooms;"
           "ln -s art/looks looks; cp \"$SOURCE/tests/player/formats/blue.jpg\" art/shared/A.JPG; touch linux.tar.gz;"
           "echo 'clips: {idle: {frames: [../../shared/a.jpg]}}' >looks/dot/look.yml;"
           "sed -i s/ladybird/dot/ rooms/*.yaml; \"$TREFOIL\" pack . -o ../linked.out 2>&1; cd ../linked.out;"
           "./Linked.sh check; cmp game/shared/A.JPG ../linked/art/shared/A.JPG; test ! -e game/linux.tar.gz",
           "linux.tar.gz is left out");
}

TEST(a_refusal_changes_nothing) {
    g_free(
        shell("echo 'spwan: 1' >bad.yaml; \"$TREFOIL\" new artless; sed -i s/ladybird/nobody/ artless/rooms/*.yaml"));
    refuses("\"$TREFOIL\" pack bad.yaml -o out", "bad.yaml:1: ");
    refuses("\"$TREFOIL\" pack mon*", "-o DIR");
    refuses("\"$TREFOIL\" pack mon* -o root", "not an empty folder");
    refuses("\"$TREFOIL\" pack mon* -o secret", "not an empty folder");
    refuses("\"$TREFOIL\" pack mon* -o no/such", "cannot make the folder");
    g_free(shell("mkdir here"));
    refuses("cd here; \"$TREFOIL\" pack ../mon* -o .", "the folder that you are in");
    refuses("\"$TREFOIL\" pack artless -o out", "unknown look 'nobody'");
    refuses("PATH=/nowhere \"$TREFOIL\" pack mon* -o out", "dpkg");
    refuses("trap '' XFSZ; ulimit -f 500; \"$TREFOIL\" pack mon* -o out", "cannot write engine/");
}

TEST(an_interruption_leaves_nothing) {
    prints("mkdir slow; printf '#!/bin/sh\\nkill $PPID' >slow/dpkg-query; chmod +x slow/*; cd slow;"
           "PATH=$PWD \"$TREFOIL\" pack ../mon* -o out || echo $?; ls -A | xargs",
           "143\ndpkg-query\n");
}

TEST(everything_copied_has_its_licence) {
    g_free(shell("cd " PACKED "; test -s licences/common/LGPL-2.1; test -s licences/fonts-quicksand.txt;"
                 "grep -q 'MIT License' licences/trefoil.txt; grep -q 'Yann Collet' licences/trefoil.txt;"
                 "names=$(find engine -type f -name 'lib*' ! -name 'libtrefoil*' -printf '*/%f\\n'); set -f;"
                 "for package in libsdl2-2.0-0 libglib2.0-0 libyaml-0-2; do"
                 "  cmp /usr/share/doc/$package/copyright licences/$package.txt; done;"
                 "dpkg-query -S $names >../../owners; for name in $names; do"
                 "  grep -F \"${name#?}\" ../../owners | sed 's/:.*/:/' | grep -qf - licences/SOURCES.txt; done"));
}

TEST(the_readme_states_the_glibc_that_the_binaries_need) {
    g_free(shell("cd " PACKED "; newest=$(readelf -V engine/trefoil engine/lib* engine/spare/*/* |"
                 "  sed -n 's/.*Name: GLIBC_\\([0-9.]\\+\\).*/\\1/p' | sort -V | tail -1);"
                 "grep -F \"glibc $newest or newer\" README.txt;"
                 "! ls engine | grep -E '^lib(c|m|GL|EGL|X11|asound|pulse|assimp|stdc..)\\.'"));
}

TEST(it_plays_with_only_the_libraries_that_the_readme_names) {
    need_namespace();
    g_free(shell("\"$SOURCE/tests/library/bare_root.sh\" root /bin/sh $(grep '^    l' " PACKED "/README.txt);"
                 "! find root/lib* root/usr | grep -E 'SDL|glib|yaml|jack|decor|Xss|fonts' || exit 1;"
                 "cp mon*/solutions/dash.inputs root; \"$TREFOIL\" run mon* root/dash.inputs >want;" LAUNCH
                 "run /dash.inputs | diff want -"));
    g_autofree char *complaints =
        shell("\"$SOURCE/tests/library/bare_root.sh\" root libGL.so.1 libEGL.so.1 libEGL_mesa.so.0"
              "  /usr/lib/*/dri/swrast_dri.so /usr/share/glvnd/egl_vendor.d/*mesa.json;"
              "export LIBGL_ALWAYS_SOFTWARE=1;" LAUNCH
              "--inputs /dash.inputs --size 320x180 --screenshot /got.png 2>&1;" DRAWING
              "\"$TREFOIL\" play mon* --inputs root/dash.inputs --size 320x180 --screenshot want.png;"
              "cmp want.png root/got.png");
    assert_null(strstr(complaints, "trefoil:"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_a_player_needs_of_the_game_is_packed),
        cmocka_unit_test(a_lone_room_leaves_its_neighbours_behind),
        cmocka_unit_test(dialogue_translations_a_font_and_sounds_come_with_a_game),
        cmocka_unit_test(a_pack_inside_the_game_is_not_packed_again),
        cmocka_unit_test(links_inside_the_game_are_followed_and_an_archive_is_left_out),
        cmocka_unit_test(a_refusal_changes_nothing),
        cmocka_unit_test(an_interruption_leaves_nothing),
        cmocka_unit_test(everything_copied_has_its_licence),
        cmocka_unit_test(the_readme_states_the_glibc_that_the_binaries_need),
        cmocka_unit_test(it_plays_with_only_the_libraries_that_the_readme_names),
    };
    return cmocka_run_group_tests(tests, pack_a_game, remove_folder);
}
