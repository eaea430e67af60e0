"""Proposes matches, from the first few times that each aspect changes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from whywrong.tracing.aspects import ARROWS, CELLS, Aspect
from whywrong.tracing.decoders import Coded, Pointing, Reading, Shifted
from whywrong.tracing.games import Game, trusted
from whywrong.tracing.match import Match
from whywrong.tracing.readings import Sample, readings
from whywrong.tracing.timing import Timing
from whywrong.tracing.visits import Held, Visit

_SAMPLED_GAMES, _SAMPLED_CHANGES, _MOST_FIELDS = 10, 2, 7
_LEAST_AGREEMENT = 0.6


def changing_aspects(games: Sequence[Game]) -> list[Aspect]:
    """A map's numbered entries count only if it always has the same number of them."""
    every = [state for game in games for state in game.states]
    aspects = dict.fromkeys(aspect for state in every for aspect in state)
    numbered = [aspect for aspect in aspects if isinstance(aspect.facet, int)]
    uneven = {aspect.part for aspect in numbered if not all(aspect in state for state in every)}
    return [
        aspect
        for aspect in aspects
        if (aspect not in numbered or aspect.part not in uneven)
        and any(_first_change(aspect, game) for game in games)
    ]


def for_a_board(
    aspect: Aspect, timings: Sequence[Timing], games: Sequence[Game]
) -> Iterator[list[list[Match]]]:
    """For each variable, and for each of its likeliest readings, a match with every timing."""
    samples = defaultdict[str, list[Sample]](list)
    changing = (game for game in _passed_first(games) if _first_change(aspect, game))
    for game in islice(changing, _SAMPLED_GAMES):
        for name, sample in _samples(aspect, timings, game):
            samples[name].append(sample)
    for name, each in samples.items():
        yield [[Match(aspect, name, timing, way) for timing in timings] for way in readings(each)]


def for_a_value(aspect: Aspect, timing: Timing, games: Sequence[Game]) -> Iterator[Match]:
    """The numbers and codes that agree with most of the aspect's first changes."""
    first = (islice(_changes(aspect, timing, g), _SAMPLED_CHANGES) for g in _passed_first(games))
    rows = list(islice((row for each in first for row in each), _SAMPLED_GAMES * _SAMPLED_CHANGES))
    least = max(2, _LEAST_AGREEMENT * len(rows))
    for name in {name: None for _ours, visit in rows for name in visit.small}:
        pairs = [(visit.small.get(name), ours) for ours, visit in rows]
        if isinstance(rows[0][0], str):
            if _agreement(pairs) >= least:
                yield Match(aspect, name, timing, _code_of(aspect, name, timing, games))
        elif name.count("[") <= 1:
            gaps = [ours - theirs for theirs, ours in pairs if isinstance(theirs, int)]
            shifts = (Shifted(gap) for gap in (0, 1, -1) if gaps.count(gap) >= least)
            found = (Match(aspect, name, timing, shift) for shift in shifts)
            yield from (match for match in found if not _only_counts_steps(match, games))


def for_arrows(board: Match, games: Sequence[Game]) -> Iterator[Match]:
    """Each field of the things on a matched board, as their direction."""
    reading, aspect = board.decoder, Aspect(board.aspect.part, ARROWS)
    if board.aspect.facet != CELLS or not isinstance(reading, Reading):
        return
    for field in range(1 if reading.pick.way in ("sum", "fields") else _MOST_FIELDS):
        raw = Match(aspect, board.variable, board.timing, Pointing(reading, field))
        pairs = [list(_lone_arrows(raw, game)) for game in trusted(games)[:_SAMPLED_GAMES]]
        every = [pair for each in pairs for pair in each]
        if every and _agreement(every) >= _LEAST_AGREEMENT * len(every):
            meanings = _meanings(_lone_arrows(raw, game) for game in trusted(games))
            yield replace(raw, decoder=Pointing(reading, field, meanings))


def with_the_same_codes(best: Match, aspect: Aspect, games: Sequence[Game]) -> Iterator[Match]:
    """The array's other elements, for a piece that moves too seldom to show its own codes."""
    visits = (visit for game in games for _at, visit in best.timing.visits(game))
    names = {name: None for visit in visits for name in visit.small}
    array = best.variable.partition("[")[0]
    alike = (name for name in names if name.partition("[")[0] == array)
    return (Match(aspect, name, best.timing, best.decoder) for name in alike)


def _only_counts_steps(match: Match, games: Sequence[Game]) -> bool:
    """Such a variable follows any total that mostly grows by one."""
    return all(
        len({seen.theirs - game.scenes[seen.position].step for seen in match.seen(game)}) <= 1
        for game in games
    )


def _passed_first(games: Sequence[Game]) -> list[Game]:
    return sorted(games, key=lambda game: not game.is_passed)


def _first_change(aspect: Aspect, game: Game) -> int:
    """The step in which it first becomes something else, and not nothing. Else 0."""
    start, values = game.states[0].get(aspect), (state.get(aspect) for state in game.states)
    changed = (at for at, value in enumerate(values) if value not in (start, None, frozenset()))
    return game.scenes[next(changed, 0)].step


def _changes(aspect: Aspect, timing: Timing, game: Game) -> Iterator[tuple[Any, Visit]]:
    before = game.states[0].get(aspect)
    for at, visit in timing.visits(game):
        if (ours := game.states[at].get(aspect, before)) != before:
            yield (before := ours), visit


def _samples(aspect: Aspect, timings: Sequence[Timing], game: Game) -> Iterator[tuple[str, Sample]]:
    """Each variable that changes, at the start, the aspect's first change and a later step."""
    if not (frame := game.frame(aspect.part)):
        return
    first = _first_change(aspect, game)
    steps = (0, first, (first + game.scenes[-1].step + 1) // 2)
    near = {at: game.states[at].get(aspect) for at, s in enumerate(game.scenes) if s.step in steps}
    wanted = {each for each in near.values() if each and isinstance(each, frozenset)}
    values = defaultdict[str, dict[Held, None]](dict)
    for visit in dict.fromkeys(v for each in timings for at, v in each.visits(game) if at in near):
        for name, value in visit.large.items():
            values[name][value] = None
    for name, each in values.items():
        if len(each) > 1 or any(v.large.get(name) not in each for v in game.trace.visits[-3:]):
            yield name, Sample(each, wanted, frame)


def _lone_arrows(raw: Match, game: Game) -> Iterator[tuple[int, str]]:
    """A code and a direction, wherever a cell has one of each."""
    for seen in raw.seen(game):
        ours = dict(seen.ours)
        for cell, codes in sorted(seen.theirs):
            if len(codes) == len(ours.get(cell, ())) == 1:
                yield codes[0][0], ours[cell][0][0]


def _code_of(aspect: Aspect, name: str, timing: Timing, games: Sequence[Game]) -> Coded:
    def pairs(game: Game) -> Iterator[tuple[Any, Any]]:
        return ((v.small.get(name), game.states[at].get(aspect)) for at, v in timing.visits(game))

    return Coded(_meanings(map(pairs, trusted(games))))


def _meanings(games: Iterable[Iterable[tuple[Any, Any]]]) -> dict[Any, Any]:
    """What each code stands for in the most games. A pair that came in only one proves nothing."""
    counts = Counter(pair for pairs in games for pair in dict.fromkeys(pairs))
    return {code: word for (code, word), count in counts.most_common()[::-1] if word and count > 1}


def _agreement(pairs: Sequence[tuple[Any, Any]]) -> int:
    """How many pairs fit the best table from codes to words, which must have several words."""
    counts = Counter(pair for pair in pairs if pair[0] is not None)
    best = {code: (word, count) for (code, word), count in counts.most_common()[::-1]}
    has_several = len({word for word, _count in best.values()}) > 1
    return sum(count for _word, count in best.values()) * has_several
