"""A replay, a report or a tree's grades as one HTML file, which needs no network."""

import hashlib
import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from whywrong.checking.explanation import Explanation, summary_of
from whywrong.display import member_table, own_board, patches, wording
from whywrong.display.page.film import Game, packed_film
from whywrong.display.page.outputs import compared, unmarked
from whywrong.grading.grades import Grades
from whywrong.grading.table import table_of
from whywrong.kit.mistakes import Mistake
from whywrong.kit.scenes import Scene
from whywrong.problem.model import Model
from whywrong.problem.steps import reaching
from whywrong.text.messages import Message, current_locale, printable
from whywrong.tracing.own_game import OwnGame

SIGNATURE = b'<meta name="generator" content="whywrong">'

_FOLDER = Path(__file__).parent
_SCRIPTS = (
    "shapes.js",
    "boards.js",
    "cells.js",
    "matrix.js",
    "rings.js",
    "ladder.js",
    "film.js",
    "address.js",
    "copying.js",
    "stage.js",
    "player.js",
    "overview.js",
    "main.js",
)
_MOST_LINES = 200
_MOST_MISTAKES = 10


def replay_page(model: Model[Any], case: Any, mistakes: Sequence[Mistake], step: int | None) -> str:
    label = wording.WITH_THE_MISTAKE if mistakes else wording.BY_THE_RULES
    game = Game(label, reaching(step or 0, model.replay(case, mistakes)), is_right=not mistakes)
    body = _body(
        model.listing.link,
        headline=_name(model),
        facts=[model.listing.label],
        input=model.cases.write(case),
        answer=model.answer(case, mistakes),
        mistakes=mistakes,
        film=packed_film(model, case, [game], step=step or 0),
    )
    return _page(f"{_name(model)} · {model.listing.label}", body)


def own_replay_page(model: Model[Any], case: Any, game: OwnGame, step: int | None) -> str:
    body = _body(
        model.listing.link,
        headline=_name(model),
        facts=[model.listing.label],
        input=model.cases.write(case),
        answer=model.answer(case),
        **_own_board(model, case, game, step, is_alone=True),
    )
    return _page(f"{_name(model)} · {model.listing.label}", body)


def report_page(explanation: Explanation) -> str:
    name = explanation.file_name
    return _page(_title(explanation, name), _report(explanation, name))


def grades_page(grades: Grades) -> str:
    totals = wording.totals(grades)
    body = _rendered(
        "grades.html",
        grades=grades,
        totals=totals,
        table=table_of(grades),
        member_table=member_table,
        tallies=grades.commonest_mistakes[:_MOST_MISTAKES],
        verdicts=wording.VERDICTS,
        summary_lines=wording.summary_lines,
        reports=(
            (path, _title(explanation, path), _report(explanation, path))
            for path, explanation in grades.failed
        ),
    )
    return _page(totals[0], body)


def _title(explanation: Explanation, file_name: str) -> str:
    return f"{wording.VERDICTS[explanation.verdict]} · {file_name or explanation.problem.label}"


def _report(explanation: Explanation, file_name: str) -> Markup:
    failure, more = explanation.failure, dict[str, object]()
    if failure:
        more |= {
            "input": failure.input,
            "outputs": compared(explanation, failure, _MOST_LINES),
            "differences": wording.differences(explanation, failure),
        }
    if failure and (model := explanation.problem.model):
        more |= {
            "mistakes": explanation.mistakes,
            "output_step": list(wording.output_step(explanation)),
            **_films(explanation, model, failure.case),
        }
        if game := explanation.own_game:
            is_alone = not more.get("has_two_games")
            more |= _own_board(model, failure.case, game, None, is_alone=is_alone)
    return _body(
        explanation.problem.link,
        headline=wording.VERDICTS[explanation.verdict],
        facts=[*filter(None, [file_name]), *wording.facts(explanation)],
        explanation=explanation,
        alternatives=list(map(summary_of, explanation.alternatives)),
        evidence=list(wording.evidence(explanation)),
        lacks_a_name=wording.lacks_a_name(explanation),
        no_name=wording.no_name(explanation),
        patches=patches,
        **more,
    )


def _films(explanation: Explanation, model: Model[Any], case: Any) -> dict[str, object]:
    """The right game, and the mistaken one beside it if there is one.

    Games of choices are compared on the same moves, so their own best choices are a second film.
    """
    right, *mistaken = explanation.games()
    if not mistaken:
        game = Game(wording.BY_THE_RULES, right, is_right=True)
        return {"film": packed_film(model, case, [game], step=explanation.step or 0)}

    parting = explanation.parting
    film = packed_film(model, case, _both(right, *mistaken), step=0, parting=parting)
    films: dict[str, object] = {"film": film, "parting": parting, "has_two_games": True}
    if model.view.pair:
        bests = [list(model.replay(case, mistakes)) for mistakes in ((), explanation.mistakes)]
        last = max(scenes[-1].step for scenes in bests)
        films["best_film" if parting else "film"] = packed_film(
            model, case, _both(*bests), step=last
        )
    return films


def _own_board(
    model: Model[Any], case: Any, game: OwnGame, step: int | None, *, is_alone: bool
) -> dict[str, object]:
    """The program's own game beside the right one: as the page's film, or as a second one."""
    games = [Game(wording.BY_THE_RULES, game.right, is_right=True), Game(own_board.YOURS, game.own)]
    parting = game.departure.parting if game.departure and step is None else None
    film = packed_film(model, case, games, step=step or 0, parting=parting)
    values: dict[str, object] = {"own_game": game, "own_board": own_board, "model": model}
    if is_alone:
        return values | {"film": film, "parting": parting, "has_two_games": True}
    return values | {"own_film": film}


def _both(right: Iterable[Scene], mistaken: Iterable[Scene]) -> list[Game]:
    return [
        Game(wording.BY_THE_RULES, right, is_right=True),
        Game(wording.WITH_THE_MISTAKE, mistaken),
    ]


def _name(model: Model[Any]) -> str:
    return model.listing.titles[-1 if current_locale() == "ko" else 0]


def _body(link: str | None, **values: object) -> Markup:
    blank = dict.fromkeys(["explanation", "input", "answer", "lacks_a_name"])
    blank |= dict.fromkeys(
        ["film", "best_film", "own_film", "own_game", "parting", "has_two_games"]
    )
    empty = dict.fromkeys(["mistakes", "evidence", "differences", "output_step"], ())
    return _rendered("report.html", link=link, **{**blank, **empty, **values})


def _page(title: object, body: Markup) -> str:
    modules = "".join((_FOLDER / name).read_text(encoding="utf-8") for name in _SCRIPTS)
    script = re.sub(r"(?m)^(import|export) \{.*\n", "", modules)  # as one module, in this order
    page = _rendered(
        "page.html",
        title=title,
        body=body,
        locale=current_locale(),
        style=Markup((_FOLDER / "page.css").read_text(encoding="utf-8")),
        script=Markup(script),
        # So that no other script could run, even if some text did slip through as markup.
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return str(page)


def _rendered(template: str, **values: object) -> Markup:
    return Markup(_environment().get_template(template).render(values, _=Message))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else _text(value),
    )
    environment.filters["clipped"] = lambda output: wording.clipped(str(output), _MOST_LINES)
    environment.filters["in_address"] = lambda path: quote(_text(path))
    environment.filters["unmarked"] = unmarked
    environment.filters["with_code"] = _with_code
    return environment


def _with_code(words: object) -> Markup:
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(_text(words)))))


def _text(value: object) -> str:
    return printable(str(value).replace("\r\n", "\n").expandtabs(4))
