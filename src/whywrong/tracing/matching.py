"""Chooses the variables that follow the right game, from all that are proposed."""

from collections.abc import Callable, Iterable, Sequence

from whywrong.tracing import candidates
from whywrong.tracing.aspects import ARROWS, CELLS, Aspect
from whywrong.tracing.decoders import Coded, Reading
from whywrong.tracing.games import STEPS, Game
from whywrong.tracing.match import Match
from whywrong.tracing.proof import proven
from whywrong.tracing.timing import Timing

_NEARLY_ALL, _SPARE_CHANGES, _CHANGES_FOR_A_DIFFERENCE = 0.9, 2, 2


def matches(games: Sequence[Game], timings: Sequence[Timing]) -> list[Match]:
    """Best first. A board may have several variables for a clock, and a value has only its best."""
    aspects, found = candidates.changing_aspects(games), []
    for aspect in aspects:
        if aspect.facet == CELLS:
            found += _of_a_board(aspect, timings, games)
        elif aspect.facet != ARROWS:
            found += _of_a_value(aspect, timings, games, found)
    pointing = [match for match in found if Aspect(match.aspect.part, ARROWS) in aspects]
    for board in pointing:
        found += _proven(candidates.for_arrows(board, games), games)[:1]
    return sorted(_credible(found), key=_merit)


def _of_a_board(aspect: Aspect, timings: Sequence[Timing], games: Sequence[Game]) -> list[Match]:
    """Numbers in order are a last resort, since they say nothing of where each lies."""
    found = []
    for by_reading in candidates.for_a_board(aspect, timings, games):
        tried = []
        for each in filter(None, (_proven_in_time(each, games) for each in by_reading)):
            tried.append(each)
            if not each[0].record.strays:
                break
        best = min(tried, key=lambda each: _merit(each[0]), default=[])
        found += _firsts(best, lambda match: match.timing.clock)
    placed = [match for match in found if isinstance(match.decoder, Reading)]
    return placed if any(match.timing.clock == STEPS for match in placed) else found


def _following_best(proposed: Sequence[Match], games: Sequence[Game]) -> list[Match]:
    """Those that follow nearly the most changes by their clock.

    A worse one differs on more failures, so it could be proven where the true one cannot.
    """
    changes = {match: sum(match.course(game).changes for game in games) for match in proposed}
    most = {m.timing.clock: changes[m] for m in sorted(proposed, key=changes.__getitem__)}
    least = {clock: _NEARLY_ALL * count - _SPARE_CHANGES for clock, count in most.items()}
    return [match for match in proposed if changes[match] >= least[match.timing.clock]]


def _proven_in_time(proposed: Sequence[Match], games: Sequence[Game]) -> list[Match]:
    """Of one reading: by step, and then by phase."""
    best = _following_best(proposed, games)
    by_step = _proven((match for match in best if match.timing.clock == STEPS), games)
    spoilt = {game for match in by_step[:1] for game in games if match.course(game).difference}
    by_phase = (proven(match, games, spoilt) for match in best if match.timing.clock != STEPS)
    return _best_first([*by_step, *filter(None, by_phase)])


def _of_a_value(
    aspect: Aspect, timings: Sequence[Timing], games: Sequence[Game], known: Sequence[Match]
) -> list[Match]:
    proposed = [match for each in timings for match in candidates.for_a_value(aspect, each, games)]
    coded = [m for m in known if m.aspect.part == aspect.part and isinstance(m.decoder, Coded)]
    if coded:
        proposed[:0] = candidates.with_the_same_codes(min(coded, key=_merit), aspect, games)
    return _firsts(_proven(_following_best(proposed, games), games), lambda m: m.timing.clock)


def _proven(proposed: Iterable[Match], games: Sequence[Game]) -> list[Match]:
    return _best_first(filter(None, (proven(match, games) for match in proposed)))


def _best_first(found: Iterable[Match]) -> list[Match]:
    """A variable at one site can keep only one time.

    That of the steps stays beside an earlier phase's, since the last phase may be what is missing.
    """
    ordered = sorted(found, key=_merit)
    by_step = [match for match in ordered if match.timing.clock == STEPS]
    kept = {
        match
        for each in (ordered, by_step)
        for match in _firsts(each, lambda match: (match.variable, match.timing.beat))
    }
    return [match for match in ordered if match in kept]


def _credible(found: Sequence[Match]) -> list[Match]:
    """Those that passed inputs confirm, and the few that speak for themselves.

    A program that is nearly always wrong confirms nothing. Its board or position is then believed
    between steps, and by phase as well if it mostly begins right. But if another board or a total
    is right in nearly every game, the game is, and this one is only stored in some other way.
    """
    is_game_right = any(
        match.record.share_that_is_clean >= _NEARLY_ALL
        for match in found
        if match.timing.clock == STEPS and not match.aspect.is_a_position
    )

    def speaks_for_itself(match: Match) -> bool:
        record, aspect = match.record, match.aspect
        # A fault that moves everything looks like an odd placement, until a whole game tests it.
        is_odd = isinstance(match.decoder, Reading) and not match.decoder.placement.is_usual
        follows = record.changes >= _CHANGES_FOR_A_DIFFERENCE * record.differing
        follows &= bool(record.clean) or not is_odd
        is_plain = record.is_the_input or (follows and (aspect.is_a_layer or aspect.is_a_position))
        return is_plain and match.timing.clock == STEPS and not is_game_right

    sure = [
        m for m in found if m.record.is_confirmed or not m.record.differing or speaks_for_itself(m)
    ]
    names = {(match.variable, match.aspect) for match in sure}
    return [
        match
        for match in found
        if match in sure
        or (
            (match.variable, match.aspect) in names
            and 2 * match.record.begun > match.record.differing
        )
    ]


def _merit(match: Match) -> tuple[int, bool, bool, int]:
    """Of two sites that tell the same, one in the loop's body is nearer to the code at work."""
    return -match.record.changes, match.record.strays, not match.has_the_start, -match.timing.lag


def _firsts(found: Iterable[Match], key: Callable[[Match], object]) -> list[Match]:
    firsts: dict[object, Match] = {}
    for match in found:
        firsts.setdefault(key(match), match)
    return list(firsts.values())
