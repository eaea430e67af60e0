"""A solution's own variables beside the right game, from a file to the report and the replay."""

import json
from unittest.mock import Mock

import pytest

import whywrong
from tests.checking import SNAKE, check_of, need, right, with_line
from tests.folders import write_folder
from tests.students import source_with
from whywrong.catalog.built_in import find
from whywrong.checking.fixing import leanings
from whywrong.judging.runner import OutOfRunsError
from whywrong.kit.scenes import Token
from whywrong.repair.repair import Repair
from whywrong.results import OwnState
from whywrong.running.solution import load
from whywrong.tracing.own_game import own_game as played_beside
from whywrong.tracing.own_scenes import _pointing
from whywrong.tracing.recorder import CannotRecordError

pytestmark = pytest.mark.tracing

DUST = find("fine-dust")
GAME = "4  2  1 2  1 3  3  3 D  4 D  5 D"
ROOM = "6 6 2\n" + "0 0 9 0 0 0\n" * 2 + "-1 0 0 30 0 0\n" * 2 + "0 7 0 0 0 0\n" * 2
LETS_GO = "covered.discard(body.popleft())"
KEEPS_THE_TAIL = right("snake.py", (LETS_GO, "body.popleft()"))
STARTS_FROM_ZERO = """\
input()
best = 0
for number in map(int, input().split()):
    best = max(best, number)
print(best)
"""
# It takes L for no turn at all.
RECURSES = """\
items = iter(open(0).read().split())
side = int(next(items))
apples = {(int(next(items)), int(next(items))) for _ in range(int(next(items)))}
turns = {int(next(items)): next(items) for _ in range(int(next(items)))}
def move(body, way, second):
    head = body[-1][0] + (0, 1, 0, -1)[way], body[-1][1] + (1, 0, -1, 0)[way]
    if head in body or not 1 <= min(head) <= max(head) <= side:
        return second
    body = [*body[head not in apples :], head]
    apples.discard(head)
    return move(body, (way + (turns.get(second) == "D")) % 4, second + 1)
print(move([(1, 1)], 0, 1))
"""
# Its wind skips a cell, which is no mistake that we know.
SHORT_WIND = source_with(DUST, []).replace("range(top - 1, 0, -1)", "range(top - 1, 1, -1)")


def own_game(path, text, problem=SNAKE):
    with check_of(path, problem) as running:
        return running.own_game(problem.cases.parse(text))


def game_with_a_mistake(save, name, mistake):
    problem = find(name)
    text = problem.cases.write(problem.cases.witnesses[mistake])
    return own_game(save("a.py", source_with(problem, [mistake])), text, problem)


@pytest.mark.parametrize(
    ("name", "variable"),
    [
        ("snake.py", "covered"),
        pytest.param("snake.cpp", "covered", marks=pytest.mark.slow),
        pytest.param("Main.java", "board", marks=pytest.mark.slow),
    ],
)
def test_an_unmarked_start_shows_while_the_snake_lies_on_it(save, name, variable):
    source = "package boj;\n" * name.endswith(".java") + with_line(right(name), "the start", "")[0]
    state = own_game(save(name, source), "2 3 1 2 2 1 2 2 3 1 D 2 D 3 D").departure.state
    assert (state.variable, state.step) == (variable, 1)
    assert (state.yours, state.expected) == (((1, 2, 1),), ((1, 1, 1), (1, 2, 1)))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["snake.py", "snake.cpp", "Main.java"])
def test_a_right_program_is_matched_and_never_differs(save, name):
    game = own_game(save(name, right(name)), GAME)
    assert {"row", "column"} < set(game.variables)
    assert game.departure is None
    assert [scene.tokens for scene in game.own] == [scene.tokens for scene in game.right]


@pytest.mark.slow
def test_no_problems_right_program_differs(save, problem):
    case = max(problem.cases.quick_suite, key=problem.cases.size)
    try:
        game = own_game(save("a.py", source_with(problem, [])), problem.cases.write(case), problem)
    except CannotRecordError as error:
        pytest.skip(str(error.args[0]))
    assert game.departure is None


@pytest.mark.slow
def test_a_piece_of_yut_nori_is_drawn_where_the_program_has_it(save):
    game = game_with_a_mistake(save, "yut-nori", "no-stack-on-forks")
    state, (ours, theirs) = game.departure.state, game.departure.parting
    assert (state.variable, state.step) == ("paths['B'][-1]", 3)
    assert [(t.label, t.at) for t in set(theirs.tokens) - set(ours.tokens)] == [("B", state.yours)]


@pytest.mark.slow
def test_a_variable_that_fits_by_chance_in_a_few_games_is_not_matched(save):
    game = game_with_a_mistake(save, "shark-clone", "smell-too-long")
    assert (game.departure.state.variable, game.departure.state.step) == ("fish", 4)
    assert not {"cell", "target"} & set(game.variables)


@pytest.mark.slow
def test_a_fraction_is_not_taken_for_its_whole_part(save):
    farm = find("tree-farm")
    source = source_with(farm, []).replace("age // 2", "age / 2")
    state = own_game(save("a.py", source), "1 1 2  1  1 1 7", farm).departure.state
    assert (state.step, state.yours, state.expected) == (1, ((1, 1, 8.5),), ((1, 1, 8),))


@pytest.mark.slow
def test_a_missing_last_phase_is_told_in_its_own_step(save):
    state = game_with_a_mistake(save, "shark-blocks", "no-second-fall").departure.state
    assert (state.variable, state.step) == ("board", 1)


@pytest.mark.slow
def test_a_fault_that_moves_every_seat_is_not_taken_for_padding(save):
    with pytest.raises(CannotRecordError, match="none of them follows the game"):
        game_with_a_mistake(save, "shark-school", "edge:top=excluded")


@pytest.mark.slow
def test_an_array_that_begins_empty_is_not_taken_for_the_clouds(save):
    game = game_with_a_mistake(save, "shark-rain", "marks-stay")
    assert game.departure.state.step == 2


@pytest.mark.slow
def test_a_named_mistake_tells_which_variable_it_spoils(save):
    """The board differs in most games, and the answer hides that. The die differs only later."""
    dice = find("dice-roll")
    path = save("a.py", source_with(dice, ["cell-not-cleared"]))
    with check_of(path, dice, cases=60, traces=True) as running:
        explanation = running.run()
    assert not explanation.patch
    assert (explanation.own_state.variable, explanation.own_state.step) == (
        "board",
        explanation.step,
    )


def test_pieces_of_a_pile_that_face_the_wrong_way_are_all_drawn():
    pile = [Token("piece", (1, 1), label="4", direction="up", count=1)]
    pile.append(pile[0]._replace(label="1", direction="down", count=2))
    drawn = _pointing(pile[0], pile, [("up", 2)])
    assert [(t.label, t.direction, t.count) for t in drawn] == [("?", "up", 1), ("?", "up", 2)]


@pytest.mark.slow
def test_a_recursion_is_followed_as_a_loop_is(save):
    state = own_game(save("a.py", RECURSES), "3 0 2 1 D 2 L").departure.state
    assert (state.variable, state.step, state.expected) == ("way", 2, "right")


@pytest.mark.slow
def test_a_board_may_be_transposed_padded_and_recoded(save):
    source = right(
        "snake.py",
        ("covered.add((1, 1))", "grid = [['.'] * 120 for _ in range(side + 1)]; grid[0][0] = 's'"),
        ("(row, column) in covered", "grid[column - 1][row - 1] == 's'"),
        ("covered.add((row, column))", "grid[column - 1][row - 1] = 's'"),
        # The fault: the tail is not cleared in row 2.
        (LETS_GO, "r, c = body.popleft(); grid[c - 1][r - 1] = 's' if r == 2 else '.'"),
    )
    state = own_game(save("a.py", source), "3 0 4 1 D 2 L 3 L 4 L").departure.state
    assert (state.variable, state.step) == ("grid", 3)
    assert set(state.yours) - set(state.expected) == {(2, 2, 1)}


@pytest.mark.slow
def test_a_board_that_is_upside_down_is_read_at_any_size(save):
    source = right(
        "snake.py",
        ("covered.add((1, 1))", "grid = [[0] * side for _ in range(side)]; grid[-1][0] = 1"),
        ("(row, column) in covered", "grid[-row][column - 1]"),
        ("covered.add((row, column))", "grid[-row][column - 1] = 1"),
        (LETS_GO, "r, c = body.popleft(); grid[-r][c - 1] = r == 2"),  # row 2 is not cleared
    )
    state = own_game(save("a.py", source), "9 0 4 1 D 2 L 3 L 4 L").departure.state
    assert (state.variable, state.step) == ("grid", 3)
    assert set(state.yours) - set(state.expected) == {(2, 2, 1)}


@pytest.mark.slow
def test_a_loop_that_goes_on_is_told_at_the_games_last_step(save):
    source = RECURSES.replace("head in body or", "head in body[1:] or")
    departure = own_game(save("a.py", source), "2 3 1 2 2 1 2 2 3 1 D 2 D 3 D").departure
    assert (departure.state.step, departure.state.expected) == (4, None)
    assert ["crash" in [t.kind for t in each.tokens] for each in departure.parting] == [True, False]


@pytest.mark.slow
def test_how_a_long_game_ends_is_not_judged_by_short_ones(save):
    """It takes one step more after the 60th, as a program may at a statement's limit."""
    source = right("snake.py", ("1 <= column <= side", "1 <= column <= side + (second == 60)"))
    assert own_game(save("a.py", source), "60 0 1 99 D").departure is None


@pytest.mark.slow
def test_a_second_too_many_is_told_though_no_input_passes(save):
    source = source_with(DUST, []).replace("range(T)", "range(T + 1)").replace("+ 2)", "- 2)")
    state = own_game(save("a.py", source), ROOM, DUST).departure.state
    assert (state.step, state.expected) == (2, None)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "words"),
    [
        (right("snake.py", ("print(second)", "print(second * 2)")), "what the right game has"),
        ("print(len(open(0).read()))", "Skipped: Reading your variables, since none of them"),
    ],
    ids=["none differs", "none is matched"],
)
def test_the_report_says_why_it_shows_no_board(cli, save, source, words):
    out = cli("check", "snake", save("a.py", source), "--no-fix", "--cases=20").out
    assert words in " ".join(out.split())


@pytest.mark.slow
@pytest.mark.patching
def test_it_says_why_even_if_the_search_for_a_patch_uses_up_the_budget(save, monkeypatch):
    monkeypatch.setattr(Repair, "patch", Mock(side_effect=OutOfRunsError))
    report = whywrong.check("snake", save("a.py", "print(len(open(0).read()))"), cases=20, jobs=1)
    assert "Reading your variables, since none of them" in report.skipped[-2]
    assert "Looking for a patch" in report.skipped[-1]


@pytest.mark.slow
def test_the_phase_is_told_and_steers_the_search_for_a_patch(save):
    with check_of(save("a.py", SHORT_WIND), DUST, cases=60, traces=True) as running:
        explanation = running.run()
    assert (explanation.own_state.variable, explanation.own_state.phase) == ("room", "blow")
    lines = SHORT_WIND.split("\n")
    steered = [lines[number - 1].strip() for number in leanings(explanation).phase]
    assert "for x in range(top - 1, 1, -1):" in steered
    assert "share = amount // 5" not in steered


@pytest.mark.slow
def test_the_report_shows_both_boards_and_blames_no_line(cli, save, tmp_path):
    words = ["check", "snake", save("a.py", KEEPS_THE_TAIL), "--no-fix", "--cases=40"]
    out = " ".join(cli(*words, "--html", tmp_path / "a.html").out.split())
    assert "Second 1: your `covered` first differs from the right game" in out
    assert "In your program" in (tmp_path / "a.html").read_text(encoding="utf-8")
    state = json.loads(cli(*words, "--json").out)["own_state"]
    assert (state["yours"], state["expected"]) == ([[1, 1, 1], [1, 2, 1]], [[1, 2, 1]])


@pytest.mark.slow
def test_replay_steps_through_any_input(cli, save):
    path = save("a.py", source_with(DUST, []))
    status, out, _err = cli("replay", "fine-dust", "--solution", path, stdin=ROOM)
    assert status == 0
    assert out.count("As in the game: room.") == 5
    own = whywrong.replay("fine-dust", ROOM, solution=path)
    assert [step.tokens for step in own] == [s.tokens for s in whywrong.replay("fine-dust", ROOM)]


@pytest.mark.slow
def test_the_api_gives_the_programs_own_steps(save):
    own = list(whywrong.replay("snake", GAME, solution=save("a.py", KEEPS_THE_TAIL)))
    ours = list(whywrong.replay("snake", GAME))
    assert [a.tokens == b.tokens for a, b in zip(own, ours, strict=False)][:4] == [
        *[True] * 3,
        False,
    ]


@pytest.mark.slow
def test_replay_says_that_it_compares_only_the_start_of_a_long_game(cli, save, monkeypatch):
    monkeypatch.setattr("whywrong.tracing.played._MOST_SCENES", 3)
    words = ["replay", "snake", "--solution", save("a.py", right("snake.py"))]
    _status, out, err = cli(*words, stdin=GAME)
    assert "only its steps up to 2 are compared" in err
    assert "no further" not in out


@pytest.mark.slow
@pytest.mark.patching
def test_the_patched_program_tells_which_variable_is_which(save):
    """The fault spoils the first step of nearly every game, so nothing can be matched before."""
    source = right("snake.py", ("1, 1, 0, 1, 0", "1, 1, 1, 0, 0"))
    report = whywrong.check("snake", save("a.py", source), cases=60, jobs=1)
    assert report.fix
    assert report.own_state.step in (0, 1)


@pytest.mark.slow
def test_the_patched_program_vouches_for_a_variable_that_is_not_right_in_every_game(save):
    """A shark that ends a lap at the wall may face either way, and both programs skip laps."""
    fishing = find("fishing-king")
    mended = load(save("b.py", source_with(fishing, [])))
    with check_of(save("a.py", source_with(fishing, ["turn-forgotten"])), fishing) as running:
        asked = fishing.oracle.question(fishing.cases.witnesses["turn-forgotten"])
        game = played_beside(running._built(), next(running.run_on([asked])), 1, mended)
    assert game.departure.state.step == 1


@pytest.mark.parametrize(
    ("problem", "name", "source", "cause"),
    [
        ("snake", "a.py", "print(3)", "none of them follows the game"),
        ("snake", "a.py", "def (", "a.py does not compile"),
        ("snake", "a.js", "console.log(3)", "only in Python, Java and C++"),
        ("snake", "a.py", "print(len(open(__file__).read()))", "does not behave as it"),
        ("snake", "a.py", "print(len(globals()))", "none of them follows the game"),
        ("dice-yut", "a.py", "print(3)", "this problem is a search"),
    ],
)
def test_replay_says_why_it_has_nothing_to_show(cli, save, problem, name, source, cause):
    need(*["node"] * name.endswith(".js"))
    text = GAME if problem == "snake" else "1 " * 10
    status, _out, err = cli("replay", problem, "--solution", save(name, source), stdin=text)
    assert status == 2
    assert cause in err


@pytest.mark.slow
@pytest.mark.patching
def test_with_no_model_it_is_compared_with_its_patched_self(save, tmp_path):
    folder = write_folder(tmp_path / "largest")
    report = whywrong.check(folder, save("a.py", STARTS_FROM_ZERO), cases=40, jobs=1)
    assert report.own_state == OwnState(
        variable="best", line=2, step=None, phase=None, yours=0, expected=-(10**9)
    )
