"""Java and Kotlin sources."""

import re
from typing import NamedTuple

from whywrong.messages import _
from whywrong.running.sources import Habit, Layout, fixed_files

_PACKAGE = r"\bpackage\s+(?P<package>[\w.$`]+)"
_TYPE = r"\b(?:class|interface|enum|record)\s+(?P<type>[\w$]+)"
_LANDMARK = (
    rf"(?P<public>\bpublic\s+(?:\w+\s+)*?)?{_TYPE}"
    r"|(?P<main>\bvoid\s+main\s*\()|(?P<open>\{)|(?P<close>\})"
)
_NEW = r"\s*(?:new\s+)?(?:java\.io\.)?"
_IMPORT = r"\bimport\s+(?:static\s+)?(?P<path>[\w.$]+?)\.(?P<name>[\w$]+|\*)\s*;"

_HAS_A_PACKAGE = _("Line {line}: remove `{code}` before you submit. The judge allows no package.")
_IS_NOT_MAIN = _("Rename the class {name} to Main before you submit. The judge runs only Main.")
_FOREIGN_IMPORT = _("Line {line}: remove `{code}` before you submit. The judge lacks that class.")
_READS_A_RESOURCE = Habit(
    r"[\w$]+\.class\.(getClassLoader\(\)\.)?getResourceAsStream\([^()]*\)",
    "System.in",
    _("Line {line}: the judge has no such file. Read standard input before you submit."),
)


class _Classes(NamedTuple):
    public: str | None
    main: str


def lay_out_java(text: str) -> Layout:
    """The file is named for its public class, and the class with `main` is the one to run."""
    layout = Layout("Main.java", text)
    _mind_package(layout)
    public, main = _classes(layout)
    if {public or "Main", main} != {"Main"}:
        layout.refusals.append(_IS_NOT_MAIN(name=main if main != "Main" else public))
    _spell_types_in_ascii(layout)
    layout.stand_in_for(Habit(r"\bpackage\s+java\b", "package java_", None))  # the JVM's own
    _redirect_output(layout)
    public, main = _classes(layout)
    packages = [found["package"] for found in layout.find(_PACKAGE)]
    layout.file_name, layout.main_class = f"{public or 'Main'}.java", ".".join([*packages, main])
    return layout


def lay_out_kotlin(text: str) -> Layout:
    layout = Layout("Main.kt", text, main_class="MainKt")
    _mind_package(layout)
    _redirect_output(layout)
    return layout


def adapt_java(layout: Layout) -> None:
    _drop_stray_imports(layout)
    _redirect_input(layout)


def adapt_kotlin(layout: Layout) -> None:
    refusal = _("Line {line}: remove `private` before you submit, or `main` cannot be run.")
    layout.stand_in_for(Habit(r"^private\s+(fun\s+main\b)", r"\1", refusal))
    _redirect_input(layout)


def _mind_package(layout: Layout) -> None:
    for found in layout.find(_PACKAGE):
        layout.refuse(_HAS_A_PACKAGE, found)


def _classes(layout: Layout) -> _Classes:
    current, public, depth = "Main", None, 0
    with_main = []
    for landmark in reversed(layout.find(_LANDMARK)):
        depth += bool(landmark["open"]) - bool(landmark["close"])
        if landmark["type"] and depth == 0:
            current = landmark["type"]
            public = current if landmark["public"] else public
        elif landmark["main"]:
            with_main.append(current)
    likeliest = [name for name in ("Main", public) if name in with_main] + with_main + [current]
    return _Classes(public, likeliest[0])


def _drop_stray_imports(layout: Layout) -> None:
    """Editors import JUnit, or a namesake from another file, and nothing here would have it."""
    declared = {found["type"] for found in layout.find(_TYPE)}
    for found in layout.find(_IMPORT):
        path, name = found["path"].split("."), found["name"]
        is_standard = path[0] in ("java", "javax")
        if declared.intersection(path) or (is_standard and name == "*"):
            continue
        is_needed = name not in (*declared, "*") and len(layout.find(rf"\b{re.escape(name)}\b")) > 1
        if not is_needed:
            if is_standard:
                layout.has_lost_imports = True
            else:
                layout.refuse(_FOREIGN_IMPORT, found)
            layout.replace(found.span(), "")


def _spell_types_in_ascii(layout: Layout) -> None:
    """They become file names, which the JVM cannot read or write under some system locales."""
    found = layout.find(f"{_PACKAGE}|{_TYPE}")
    names = {name for match in found for name in (match["package"] or match["type"]).split(".")}
    for number, name in enumerate(sorted(name for name in names if not name.isascii())):
        alias = f"Name{number}_"
        layout.real_names[alias] = name
        for use in layout.find(rf"(?<![\w$]){re.escape(name)}(?![\w$])"):
            layout.replace(use.span(), alias)


def _redirect_output(layout: Layout) -> None:
    fixed_files.redirect_output(layout, rf"\bsetOut\((?:{_NEW}(?:\w*Stream|File)\s*\()+")


def _redirect_input(layout: Layout) -> None:
    layout.stand_in_for(_READS_A_RESOURCE)
    opener = rf"\b(?:{_NEW}(?:FileInputStream|FileReader|File|Paths\.get|Path\.of)\s*\()+"
    fixed_files.redirect_input(layout, opener, all_arguments=True)
