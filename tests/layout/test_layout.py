"""Holds src/ to the layout in docs/architecture.md, whose table is read here so that the two cannot differ."""
import collections
import functools
import graphlib
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SRC = ROOT / "src"
FILES = sorted(path.relative_to(SRC) for path in SRC.glob("*/**/*.[ch]"))

SOURCES_MAX = 20
FAMILIES = {"sim/objects"}  # a file for each row of a table, so these may be longer
# The folders in which no modules include each other in a circle. A module is a header and the source of the same name.
ONE_WAY = {"base", "document", "strings", "compile"}

STANDARD = re.compile(r"(assert|ctype|errno|float|inttypes|limits|locale|math|std[a-z]+|string|time)\.h")
# Each other library, and the only folders that may see its headers, directly or through one of ours.
LIBRARIES = [
    (r"xxhash\.h", None),
    (r"glib\.h", lambda folder: folder not in ("base", "sim")),
    (r"yaml\.h|cjson/.*", lambda folder: folder not in ("base", "sim")),
    (r"l(ua|auxlib|ualib|debug|opcodes|table)\.h", lambda folder: folder == "lua"),
    (r"SDL.*|GL.*", lambda folder: folder in ("media", "gfx", "platform")),
    (r"assimp/.*", lambda folder: folder == "tools"),
    (r".*", lambda folder: folder == "os"),  # the system's own, and the archive reader
]


def layout():
    """For each folder, its main header, and the folders and single headers that it may include."""
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \|[^|]*\| \[[^]]*\]\(\.\./src/([^)]*)\) \|([^|]*)\|$", page, re.MULTILINE)
    return {folder: (header, set(re.findall(r"`([^`]*)`", includes))) for folder, header, includes in rows}


@functools.cache
def text(file):
    return (SRC / file).read_text(encoding="utf-8")


def own_includes(file):
    return re.findall(r'^#include "(?!trefoil/)(.*)"', text(file), re.MULTILINE)


def library_includes(file, seen):
    """Those of the file and of every header that it reaches, each with the file that has it."""
    seen.add(file)
    found = [(name, file) for name in re.findall(r"^#include <(.*)>", text(file), re.MULTILINE)]
    for name in own_includes(file):
        if Path(name) not in seen:
            found += library_includes(Path(name), seen)
    return found


def code(file):
    """The text without its comments and strings."""
    return re.sub(r'/\*.*?\*/|"(?:\\.|[^"\\])*"', "", text(file), flags=re.DOTALL)


def in_solver(pattern):
    return [f"{file} has {found[0]}" for file in FILES if file.parts[0] == "solve"
            for found in re.finditer(pattern, code(file))]


def in_sim_headers(pattern):
    """The matches outside the probe, as a pattern for any one of them."""
    found = {name for file in FILES if file.parts[0] == "sim" and file.suffix == ".h" and file.stem != "probe"
             for name in re.findall(pattern, code(file))}
    return f"(?:{'|'.join(sorted(found))})"


class Layout(unittest.TestCase):
    maxDiff = None

    def none(self, faults):
        if faults:
            self.fail("\n" + "\n".join(sorted(set(faults))))

    def test_every_folder_has_a_row(self):
        self.assertEqual(sorted(layout()), sorted({file.parts[0] for file in FILES}))

    def test_the_manual_links_only_to_what_is_installed_with_it(self):
        self.none([f"{page.name} links to {link}" for page in (ROOT / "docs").glob("*.md")
                   for link in re.findall(r"\]\((\.\./(?!examples/)[^)]*)", page.read_text(encoding="utf-8"))
                   if page.name != "architecture.md"])

    def test_the_manual_lists_every_event(self):
        page = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")
        self.none([f"command-line.md lacks the event {name}"
                   for name in re.findall(r'EVENT\(\w+, "(\w+)"', text("sim/events.h")) if f"`{name}`" not in page])

    def test_the_table_has_no_circle(self):
        above = set()
        for folder, (_, allowed) in layout().items():
            self.assertLessEqual({name.split("/")[0] for name in allowed}, above, folder)
            above.add(folder)

    def test_a_folder_includes_only_what_its_row_lists(self):
        rows = layout()
        self.none([f"{file} includes {name}" for file in FILES for name in own_includes(file)
                   if not {name, name.split("/")[0]} & (rows[file.parts[0]][1] | {file.parts[0], "base"})])

    def test_modules_include_each_other_one_way(self):
        uses = collections.defaultdict(set)
        for file in FILES:
            if file.parts[0] in ONE_WAY:
                module = file.with_suffix("").as_posix()
                uses[module] |= {name.removesuffix(".h") for name in own_includes(file)} - {module}
        try:
            graphlib.TopologicalSorter(uses).prepare()
        except graphlib.CycleError as error:
            self.fail(" includes ".join(reversed(error.args[1])))

    def test_a_function_is_declared_by_its_own_module(self):
        """Otherwise a shared header would hide a circle from the test above."""
        faults = []
        for file in FILES:
            if file.parts[0] in ONE_WAY and file.suffix == ".c":
                header = text(file.with_suffix(".h")) if file.with_suffix(".h") in FILES else ""
                names = re.findall(r"^(?!static|typedef)\w[^(=\n]*[ *](\w+)\(", text(file), re.MULTILINE)
                faults += [f"{name} of {file} is not in its header" for name in names if f"{name}(" not in header]
        self.none(faults)

    def test_the_solver_changes_a_world_only_through_the_probe(self):
        world = re.search(r"struct TfWorld \{(.*?)\};", code(Path("sim/world.h")), re.DOTALL)[1]
        fields = re.findall(r"(\w+)(?:\[.*\])?;", world)
        worlds = {name for file in FILES if file.parts[0] == "solve"
                  for name in re.findall(r"World \*+(\w+)", code(file))}
        field = rf"\b(?:{'|'.join(worlds)})->(?:{'|'.join(fields)})\b(?:\.\w+|\[[^]]*\])*"
        part = in_sim_headers(r"typedef struct (?!Events|Game)(\w+) \{")
        writer = in_sim_headers(r"\b(?!world_step)(\w+)\([^()]*(?<!const )\b(?:World|Sim) \*")
        self.none(in_solver(rf"{field}\s*(?:(?:[-+*/%&|^]|<<|>>)?=(?!=)|\+\+|--)|(?:\+\+|--)[\w>-]*{field}")
                  + in_solver(rf"\bmem(?:cpy|move|set)\(&?[\w>-]*{field}")
                  + in_solver(rf"(?<!const )\b{part} \*")
                  + in_solver(rf"\b(?:{writer}|Sim|WORLD_AT)\b"))

    def test_the_solver_names_no_type_step_or_ability(self):
        rows = {name for file in FILES if file.parts[0] == "sim"
                for name in re.findall(r"const (?:Object|Step|Ability|State)Type (\w+) =", code(file))}
        self.none(in_solver(rf"\b(?:{'|'.join(rows)}|TAG_\w+|STATE_(?!FREE|NAMES)\w+)\b"))

    def test_a_library_is_seen_only_where_it_belongs(self):
        faults = []
        for file in FILES:
            for name, where in library_includes(file, set()):
                belongs = next(rule for pattern, rule in LIBRARIES if re.fullmatch(pattern, name))
                per_system = file.parts[0] == "platform" and file.stem.endswith(("_web", "_windows"))
                if not STANDARD.fullmatch(name) and belongs and not belongs(file.parts[0]) and not per_system:
                    faults.append(f"{file.parts[0]} sees <{name}> in {where}")
        self.none(faults)

    def test_a_folder_can_be_read_at_a_glance(self):
        counts = collections.Counter(file.parent.as_posix() for file in FILES if file.suffix == ".c")
        self.none([f"{folder} has {count} source files" for folder, count in counts.items()
                   if count > SOURCES_MAX and folder not in FAMILIES])

    def test_a_type_name_has_one_meaning(self):
        places = collections.defaultdict(set)
        for file in FILES:
            # The files for each system implement one interface, and only one of them is ever built.
            place = file.parent / re.sub(r"_(linux|posix|web|windows)$", "", file.stem)
            for names in re.findall(r"^(?:typedef )?(?:struct|enum|union) (\w+) \{|^typedef (?!struct )\w+ (\w+);",
                                    text(file), re.MULTILINE):
                places["".join(names)].add(place.as_posix())
        self.none([f"{name} is defined in {', '.join(sorted(files))}" for name, files in places.items()
                   if len(files) > 1])

    def test_each_main_header_opens_with_a_paragraph(self):
        self.none([f"{header} needs a paragraph on what its folder is for and how its data lies"
                   for header, _ in layout().values() if len(text(header).partition("*/")[0].split()) < 50])


if __name__ == "__main__":
    unittest.main()
