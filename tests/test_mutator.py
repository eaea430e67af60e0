import ast

import pytest

from benchmarks.mutator import Mutant, mutants

PROGRAM = '''"""Sum the small entries."""
import sys

TABLE = {"a": (0, -1), "b": [2, True]}
total = 0
for value in map(int, sys.stdin):
    if not 0 <= value < 9 or value == 4:
        continue
    total += max(value, 1) * -total
print(total)
'''


def changes(source: str, kind: str) -> list[str]:
    return [mutant.change for mutant in mutants(source) if mutant.kind == kind]


def sources(source: str, kind: str) -> list[str]:
    return [mutant.source.strip() for mutant in mutants(source) if mutant.kind == kind]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a < b <= c", ["a <= b <= c", "a > b <= c", "a < b < c", "a < b >= c"]),
        ("a not in b", ["a in b"]),
        ("(a + b) * c", ["a + b + c", "(a - b) * c"]),
        ("a += b", ["a -= b"]),
        ("a and (not b)", ["a or not b", "a and b"]),
        ("-a", ["a"]),
        ("min(a)", ["max(a)"]),
        ("while a:\n    break", ["while a:\n    continue"]),
    ],
)
def test_operators_change_one_at_a_time(source, expected):
    assert sources(source, "operator") == expected


def test_constants_become_near_misses():
    assert changes("f(3, -1, True, 'L', 'word', None)", "constant") == [
        "3 -> 4",
        "3 -> 2",
        "-1 -> 0",
        "-1 -> -2",
        "True -> False",
        "'L' -> 'X'",
    ]


def test_a_constant_turned_negative_keeps_its_precedence():
    assert sources("0 ** a", "constant") == ["1 ** a", "(-1) ** a"]


def test_only_entries_of_a_literal_count_as_table():
    source = "a = {'k': [(-5, b + 7)]}"
    assert changes(source, "table") == ["'k' -> 'X'", "-5 -> -4", "-5 -> -6"]
    assert changes(source, "constant") == ["7 -> 8", "7 -> 6"]


def test_imports_and_docstrings_are_left_alone():
    source = '"""A"""\nimport os\nfrom os import sep\ndef f():\n    """B"""\n    return sep'
    assert [mutant.change for mutant in mutants(source)] == ["return sep -> pass"]


def test_lines_refer_to_the_original_source():
    source = "# comment\n\na = [\n    True,\n]\n"
    assert mutants(source) == [
        Mutant(3, "statement", "a = [True] -> pass", "pass\n"),
        Mutant(4, "table", "True -> False", "a = [False]\n"),
    ]


def test_changes_with_the_same_result_count_once():
    assert sources("not not a", "operator") == ["not a"]


def test_a_change_that_would_not_compile_is_dropped():
    source = "def f():\n    a = b\n    def g():\n        nonlocal a"
    assert changes(source, "statement") == ["nonlocal a -> pass"]


def test_mutants_are_distinct_and_repeatable():
    found = mutants(PROGRAM)
    trees = {ast.dump(ast.parse(mutant.source)) for mutant in found}
    assert len(trees) == len(found)
    assert ast.dump(ast.parse(PROGRAM)) not in trees
    assert {mutant.kind for mutant in found} == {"operator", "constant", "table", "statement"}
    assert found == mutants(PROGRAM)
