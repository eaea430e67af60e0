"""A replay that the user steps through, on a terminal."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from prompt_toolkit import ANSI, Application
from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window
from rich.console import Console, RenderableType

from whywrong.display.frames import artist_for, caption, notes, styled, title
from whywrong.display.own_board import boards
from whywrong.display.scene_buffer import SceneBuffer
from whywrong.display.terminal import heading, text
from whywrong.kit.scenes import Scene
from whywrong.problem.model import Model
from whywrong.text.messages import _

_FRAME_SECONDS = 0.35
_LEAP = 10
_CAPTION_LINES = 2
_LINES_BESIDE_THE_BOARD = 8


class Stepper:
    def __init__(
        self,
        model: Model[Any],
        case: Any,
        reel: SceneBuffer,
        *,
        cites: bool,
        own: Sequence[Scene] = (),
    ) -> None:
        """`own` is a program's own game, to show beside this one."""
        self._model, self._reel, self._cites, self._own = model, reel, cites, own
        self._artist = artist_for(model, case)
        self._position, self._scene = reel.at(0)
        self._digits = ""
        self._playing: asyncio.Task[None] | None = None
        foot = Window(FormattedTextControl(self._foot), dont_extend_height=True)
        self._application: Application[None] = Application(
            layout=Layout(
                HSplit([Window(FormattedTextControl(self._body, show_cursor=False)), foot])
            ),
            key_bindings=self._keys(),
            full_screen=True,
            input=create_input(always_prefer_tty=True),  # the game may have come through a pipe
        )

    def run(self) -> None:
        self._application.run()

    def _keys(self) -> KeyBindings:
        bindings = KeyBindings()
        actions: dict[tuple[str, ...], Callable[[], None]] = {
            ("right", "l"): lambda: self._go(self._position + 1),
            ("left", "h"): lambda: self._go(self._position - 1),
            ("down", "pagedown"): lambda: self._go(self._position + _LEAP),
            ("up", "pageup"): lambda: self._go(self._position - _LEAP),
            ("home",): lambda: self._go(0),
            ("end",): lambda: self._go(sys.maxsize),
            ("enter",): self._jump,
            ("backspace",): self._erase,
            (" ",): self._play_or_pause,
            # ㅂ is what the Q key types while the keyboard is in Korean.
            ("q", "ㅂ", "c-c", "c-d"): lambda: self._application.exit(),
            **{(digit,): partial(self._type, digit) for digit in "0123456789"},
        }
        for keys, action in actions.items():
            for key in keys:
                bindings.add(key)(partial(_ignoring_the_event, action))
        return bindings

    def _go(self, position: int) -> None:
        self._pause()
        self._digits = ""
        self._position, self._scene = self._reel.at(position)

    def _type(self, digit: str) -> None:
        self._digits = (self._digits + digit)[:9]

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _jump(self) -> None:
        self._go(self._reel.position_of(int(self._digits)) if self._digits else self._position + 1)

    def _play_or_pause(self) -> None:
        if self._playing:
            self._pause()
            return
        if self._reel.at(self._position + 1)[0] == self._position:
            self._go(0)
        self._playing = self._application.create_background_task(self._play())

    def _pause(self) -> None:
        if self._playing:
            self._playing.cancel()
        self._playing = None

    async def _play(self) -> None:
        while self._playing:
            await asyncio.sleep(_FRAME_SECONDS)
            before = self._position
            self._position, self._scene = self._reel.at(before + 1)
            if self._position == before:
                self._playing = None
            self._application.invalidate()

    def _body(self) -> ANSI:
        size, scene, last = self._application.output.get_size(), self._scene, self._reel.last
        window = max(5, size.rows - _LINES_BESIDE_THE_BOARD), max(5, (size.columns - 6) // 2)
        head = heading(title(self._model, scene))
        if last:
            head += text(f"  {scene.step}/{last.step}", "not bold dim")
        if self._own:
            artist = replace(self._artist, window=(window[0] - _CAPTION_LINES, window[1] // 2))
            return self._ansi(head, boards(self._model, artist, scene, self._own[self._position]))
        # As many lines for every caption, or the board would jump.
        sentences = text(caption(self._model, scene, cites=self._cites))
        lines = sentences.wrap(self._console(), size.columns)
        blanks = [""] * (_CAPTION_LINES - len(lines))
        board = styled(replace(self._artist, window=window).draw(scene))
        return self._ansi(head, *lines, *blanks, board, text(notes(scene)))

    def _foot(self) -> ANSI:
        keys = _("arrows: step   space: play   Home, End   a number, Enter: jump   q: quit")
        if self._digits:
            keys = _("Jump to step {digits}, with Enter", digits=self._digits)
        return self._ansi(text(self._artist.legend(), "dim"), text(keys, "reverse"))

    def _console(self) -> Console:
        width = self._application.output.get_size().columns
        return Console(
            width=width, force_terminal=True, color_system="standard", legacy_windows=False
        )

    def _ansi(self, *parts: RenderableType) -> ANSI:
        out = self._console()
        with out.capture() as captured:
            for part in parts:
                out.print(part)
        return ANSI(captured.get().removesuffix("\n"))


def _ignoring_the_event(action: Callable[[], None], _event: KeyPressEvent) -> None:
    action()
