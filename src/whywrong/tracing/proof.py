"""Whether a match is beyond chance, and whether its differences may only be a way of storing."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from math import comb
from statistics import mean

from whywrong.tracing.aspects import differing_cells
from whywrong.tracing.games import STEPS, Game, trusted
from whywrong.tracing.match import Course, Match, Record

_LEAST_GAMES, _LEAST_CHANGES_OF_A_BOARD, _LEAST_CHANGES_OF_A_VALUE = 3, 4, 8
_LEAST_AMONG_FAILURES, _MOST_CHANCE, _LEAST_SHARE_RIGHT = 0.7, 0.15, 0.6
_LEAST_CELLS_AT_THE_START, _LEAST_OVERLAP = 3, 0.5

Courses = Mapping[Game, Course]


def proven(match: Match, games: Sequence[Game], spoilt: Container[Game] = ()) -> Match | None:
    """The match with its record, and the program's habits at a game's start and end.

    In a spoilt game the variable is known to go wrong, so to differ there is no sign against it.
    """
    match = replace(match, has_the_start=not match.timing.lag and _starts_right(match, games))
    courses = {game: match.course(game) for game in games}
    if not _is_beyond_chance(match, courses):
        return None
    passed = trusted(games)
    are_passed = all(game.is_passed for game in passed)
    if match.timing.clock == STEPS and are_passed:
        match = replace(match, surpluses=frozenset(map(match.timing.surplus, passed)))
    may_have_the_last = are_passed or match.aspect.is_a_layer

    def is_safe(courses: Courses) -> bool:
        is_vouched_for = match.aspect.is_a_layer and _is_right_where_asked(courses)
        return is_vouched_for or _tells_faults(courses, spoilt)

    if not (may_have_the_last and _keeps_the_last(passed, courses) and is_safe(courses)):
        match = replace(match, has_the_last_step=False)
        courses = {game: match.course(game) for game in games}
        if not (_is_beyond_chance(match, courses) and is_safe(courses)):
            return None
    return replace(match, record=_record(match, courses))


def _record(match: Match, courses: Courses) -> Record:
    clean = [game for game, course in courses.items() if course.changes and not course.difference]
    differing = [game for game, course in courses.items() if course.difference]
    return Record(
        changes=sum(course.changes for course in courses.values()),
        begun=sum(bool(course.changes) for course in courses.values()),
        clean=len(clean),
        differing=len(differing),
        is_confirmed=sum(game.is_passed for game in clean) >= _LEAST_GAMES,
        strays=any(game.is_passed for game in differing),
        is_the_input=_is_the_input(match, courses),
    )


def _starts_right(match: Match, games: Sequence[Game]) -> bool:
    firsts = filter(None, (next(replace(match, has_the_start=True).seen(g), None) for g in games))
    return 2 * sum(not seen.position and seen.ours == seen.theirs for seen in firsts) > len(games)


def _is_beyond_chance(match: Match, courses: Courses) -> bool:
    """Differences count against it. For a board, only those on inputs that pass."""
    counts = [course.changes for course in courses.values() if course.changes]
    differing = [game for game, course in courses.items() if course.difference]
    if match.aspect.is_a_layer:
        least = _LEAST_CHANGES_OF_A_BOARD + sum(game.is_passed for game in differing)
    else:
        least = _LEAST_CHANGES_OF_A_VALUE + len(differing)
    return (len(counts) >= _LEAST_GAMES and sum(counts) >= least) or _is_the_input(match, courses)


def _is_the_input(match: Match, courses: Courses) -> bool:
    """Whether it is a board that starts as the input's, and then changes in about the right cells.

    A fault in the first step of every game leaves no more than that to go by.
    """
    if not (match.aspect.is_a_layer and match.has_the_start and match.timing.clock == STEPS):
        return False
    starts = (game.states[0].get(match.aspect) for game in courses)
    rich = sum(isinstance(s, frozenset) and len(s) >= _LEAST_CELLS_AT_THE_START for s in starts)
    return rich >= _LEAST_GAMES and 2 * sum(map(_is_near, courses.values())) > len(courses)


def _is_near(course: Course) -> bool:
    if course.changes or not (seen := course.difference) or course.last_right is None:
        return bool(course.changes)
    ours, theirs = (differing_cells(course.last_right, each) for each in (seen.ours, seen.theirs))
    return len(ours & theirs) >= _LEAST_OVERLAP * len(ours | theirs)


def _keeps_the_last(games: Sequence[Game], courses: Courses) -> bool:
    """Not if it differs in the last step of most games that it has followed up to there."""
    at_the_end = [
        bool(seen)
        for game in games
        for changes, _last_right, seen in [courses[game]]
        if changes and (not seen or game.scenes[seen.position].step == game.scenes[-1].step)
    ]
    return len(at_the_end) < _LEAST_GAMES or 2 * sum(at_the_end) <= len(at_the_end)


def _is_right_where_asked(courses: Courses) -> bool:
    """Whether it is right in most games, and all through the last: the one asked about, and passed.

    A patched program's board that is so vouches for the original's on that one input.
    """
    asked, course = list(courses.items())[-1]
    followed = [not each.difference for each in courses.values() if each.changes or each.difference]
    return asked.is_passed and not course.difference and mean(followed) >= _LEAST_SHARE_RIGHT


def _tells_faults(courses: Courses, spoilt: Container[Game]) -> bool:
    """Not if it differs on inputs that pass, unless it does so far more often on those that fail.

    Then the fault is one that an answer may hide.
    """
    passed = [c for game, c in courses.items() if game.is_passed and (c.changes or c.difference)]
    failed = [course for game, course in courses.items() if not game.is_passed]
    strays, both = (sum(bool(course.difference) for course in each) for each in (passed, failed))
    if all(game in spoilt for game, c in courses.items() if game.is_passed and c.difference):
        return True
    if both < _LEAST_AMONG_FAILURES * len(failed):
        return False
    if len(passed) < _LEAST_GAMES <= both:  # it is nearly always wrong, and passes by luck
        return True
    # Fisher's exact test: so many would both fail and differ if the two had nothing in common.
    games, differing, failing = len(passed) + len(failed), strays + both, len(failed)
    counts = range(both, failing + 1)
    ways = sum(comb(differing, n) * comb(games - differing, failing - n) for n in counts)
    return ways <= _MOST_CHANCE * comb(games, failing)
