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
                                   "  test -e \"$SOURCE/games/gallery/$f\" || cmp -s $f \"$SOURCE/${f#./scripts/}\" || "
                                   "echo $f; done | sort; find .. -type l");
    assert_string_equal(extra, "./LICENSE\n");
    prints("ls " PACKED "/game/scripts/kit", "glide.lua");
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

TEST(scripts_come_with_a_game_and_with_a_lone_room) {
    g_free(shell("game=\"$SOURCE/tests/released/0.1.0-scripts/tourney\"; \"$TREFOIL\" pack \"$game\" -o tourney >&2;"
                 "\"$TREFOIL\" run tourney/game \"$game/recordings/sensible_early.inputs\";"
                 "diff -r \"$game/scripts\" tourney/game/scripts; tourney/Tourney.sh check;"
                 "\"$TREFOIL\" pack \"$SOURCE/examples/well/well.yaml\" -o well >&2; well/*.sh check;"
                 "cmp \"$SOURCE/examples/well/well.lua\" well/game/well.lua"));
}

TEST(a_pack_inside_the_game_is_not_packed_again) {
    prints(
        "cp -r \"$SOURCE/games/gallery\" again; cd again; \"$TREFOIL\" pack . -o a; \"$TREFOIL\" pack game.yaml -o b;"
        "diff -r a b",
        "The Trefoil Gallery.sh starts");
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
    refuses("\"$TREFOIL\" pack mon* --for mac -o out", "linux, web or windows");
    g_free(shell("mkdir empty.zip; touch old.zip"));
    refuses("\"$TREFOIL\" pack mon* -o old.zip", "it exists");
    refuses("\"$TREFOIL\" pack mon* -o empty.zip", "it exists");
    refuses("trap '' XFSZ; ulimit -f 500; \"$TREFOIL\" pack mon* -o out", "cannot write engine/");
}

TEST(a_zip_has_the_same_files_and_always_the_same_bytes) {
    g_free(shell("PATH=/nowhere TZ=Asia/Tokyo \"$TREFOIL\" pack mon* -o a.zip; touch mon*/game.yaml;"
                 "TZ=America/Lima \"$TREFOIL\" pack mon* -o b.ZIP; cmp a.zip b.ZIP;"
                 "mkdir unzipped; cd unzipped; LC_ALL=C.UTF-8 cmake -E tar xf ../a.zip; diff -r . ../" PACKED ";"
                 "./*.sh check"));
}

TEST(the_launcher_gives_the_version_and_the_strings) {
    prints("cd " PACKED "; ./*.sh --version", "trefoil ");
    g_free(shell("\"$TREFOIL\" strings mon* >lines.csv; " PACKED "/*.sh strings | cmp - lines.csv"));
}

TEST(a_pack_without_its_data_does_not_start) {
    g_free(shell("cp -r " PACKED " partial; rm -r partial/engine/trefoil-data"));
    refuses("partial/*.sh --screenshot partial.png", "extract all of it");
}

TEST(everything_copied_has_its_licence) {
    g_free(shell(
        "cd " PACKED "/licences; test -s game/LICENSE; test -s common/LGPL-2.1; grep -q 'MIT License' trefoil.txt;"
        "grep -q 'Yann Collet' xxhash.txt; grep -q 'engine/libglib-2.0.so.0' SOURCES.txt;"
        "for name in fonts-quicksand glib2.0 pcre2 libsdl2 libsdl2-mixer freetype libyaml libzip lua5.4 gcc-*.txt; do"
        "  test -s ${name%.txt}.txt; grep -q \"^    ${name%.txt}=.\" SOURCES.txt; done;"
        "! grep -rF -e \"$SOURCE\" -e \"$BUILD\" -e /usr/share/common-licenses/ *.txt"));
    g_autofree char *carried = shell("cd " PACKED "/engine; ls -d lib* | grep -v 'san\\.so' | sed 's/\\.so.*//'");
    assert_string_equal(carried, "libglib-2.0\nlibpcre2-8\nlibtrefoil-app\n");
}

TEST(the_readme_states_the_glibc_that_the_binaries_need) {
    g_free(shell("cd " PACKED "; newest=$(readelf -V engine/trefoil engine/lib* |"
                 "  sed -n 's/.*Name: GLIBC_\\([0-9.]\\+\\).*/\\1/p' | sort -V | tail -1);"
                 "grep -F \"glibc $newest or newer\" README.txt;"
                 "! ls engine | grep -E '^lib(c|m|GL|EGL|X11|asound|pulse|assimp|stdc..)\\.'"));
}

TEST(it_plays_with_only_the_c_library_and_opengl) {
    need_namespace();
    g_free(shell("\"$SOURCE/tests/library/bare_root.sh\" root /bin/sh libm.so.6"
                 "  $(! ls " PACKED "/engine | grep -q san || echo libstdc++.so.6);"
                 "! find root/lib* root/usr | grep -E 'SDL|glib|X11|fonts' || exit 1;"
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
        cmocka_unit_test(scripts_come_with_a_game_and_with_a_lone_room),
        cmocka_unit_test(a_pack_inside_the_game_is_not_packed_again),
        cmocka_unit_test(links_inside_the_game_are_followed_and_an_archive_is_left_out),
        cmocka_unit_test(a_refusal_changes_nothing),
        cmocka_unit_test(a_zip_has_the_same_files_and_always_the_same_bytes),
        cmocka_unit_test(the_launcher_gives_the_version_and_the_strings),
        cmocka_unit_test(a_pack_without_its_data_does_not_start),
        cmocka_unit_test(everything_copied_has_its_licence),
        cmocka_unit_test(the_readme_states_the_glibc_that_the_binaries_need),
        cmocka_unit_test(it_plays_with_only_the_c_library_and_opengl),
    };
    return cmocka_run_group_tests(tests, pack_a_game, remove_folder);
}
