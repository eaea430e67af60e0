// The page's controls.

import { drawBoard } from "./boards.js";
import { Reel, unpack } from "./film.js";
import { shownFile } from "./overview.js";
import { circle, drawToken, svg } from "./shapes.js";

const byId = (id) => document.getElementById(id);

function html(name, className, ...children) {
  const node = Object.assign(document.createElement(name), { className });
  node.append(...children);
  return node;
}

class Player {
  #position = 0;
  #timer = null;

  constructor(film) {
    this.film = film;
    this.reels = film.games.map((game) => new Reel(game.scenes));
    this.scenes = film.games.map((game) => game.scenes).sort((a, b) => b.length - a.length)[0];
    this.last = this.scenes.length - 1;
    this.opening = this.find(film.opening);
    byId("slider").max = this.last;
    byId("jump").max = byId("total").textContent = this.scenes[this.last].step;
    byId("games").className = `${film.board.side && !film.board.crowded ? "light" : "detailed"}`;
    this.#drawLegend();
    this.#listen();
    this.#followLink();
  }

  /** The position of a step's phase, of its first if none is named, or else the last. */
  find({ step, phase }) {
    const first = this.scenes.findIndex((scene) => scene.step >= step);
    const exact = this.scenes.findIndex((scene) => scene.step === step && scene.phase === phase);
    return [exact, first, this.last].find((position) => position >= 0);
  }

  go(position) {
    this.#pause();
    this.#show(position);
  }

  playOrPause() {
    if (this.#timer) return this.#pause();
    if (this.#position === this.last) this.#show(0);
    const delay = this.film.board.side && !this.film.board.crowded ? 220 : 900;
    this.#timer = setInterval(() => {
      this.#show(this.#position + 1);
      if (this.#position === this.last) this.#pause();
    }, delay);
    this.#showPlaying(true);
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = null;
    this.#showPlaying(false);
  }

  #showPlaying(isPlaying) {
    const icon = isPlaying ? "M7 5h4v14H7zM13 5h4v14h-4z" : "M8 5v14l11-7z";
    byId("play").querySelector("path").setAttribute("d", icon);
    byId("play").setAttribute("aria-pressed", isPlaying);
    byId("title").setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  #show(wanted) {
    const position = Math.max(0, Math.min(wanted, this.last));
    const { title, step, phase } = this.scenes[position];
    this.#position = position;
    byId("title").textContent = title;
    byId("slider").value = position;
    byId("slider").setAttribute("aria-valuetext", title);
    byId("jump").value = step;
    const place = { ...(shownFile && { file: shownFile }), step, ...(phase && { phase }) };
    byId("link").hash = new URLSearchParams(place).toString();
    byId("parting")?.classList.toggle("here", position === this.opening);
    const scenes = this.reels.map((reel) => reel.windTo(position));
    byId("games").replaceChildren(...scenes.map((scene, side) => this.#drawGame(scene, side)));
  }

  #drawGame(scene, side) {
    const { film, reels } = this;
    const [game, other] = [film.games[side], reels[1 - side]];
    const isOver = this.#position >= game.scenes.length;
    const tokens = [...reels[side].present]
      .sort((a, b) => a - b)
      .map((number) => ({ number, ...film.tokens[number] }));
    // Before the games part, what differs is only what the boards foretell.
    const compares = film.parts && this.#position >= this.opening;
    const isUnshared = (token) => compares && !other.present.has(token.number);
    const board = drawBoard(film, { ...scene, tokens, isUnshared, path: isOver ? [] : scene.path });
    const events = isOver ? [[film.words.over, 0]] : scene.events;
    board.setAttribute("role", "img");
    board.setAttribute("aria-label", `${game.label}: ${scene.title}`);
    return html(
      "figure",
      game.is_right ? "right" : "wrong",
      html("h3", "", game.label),
      html("div", "board", board),
      html(
        "figcaption",
        "",
        html("p", "notes", scene.notes.join(" · ")),
        ...events.map((event) => this.#drawEvent(...event)),
      ),
    );
  }

  #drawEvent(words, rule) {
    if (!rule) return html("p", "", words);
    const name = html("span", "rule", this.film.words.rule.replace("#", rule));
    const text = html("p", "", this.film.rules[rule - 1]);
    return html("details", "", html("summary", "", `${words} `, name), text);
  }

  #drawLegend() {
    const entry = (shape, words) =>
      html("li", "", svg("svg", { viewBox: "-22 -22 44 44", "aria-hidden": true }, shape), words);
    for (const look of Object.values(this.film.looks)) {
      byId("legend").append(entry(drawToken({}, look), look.legend));
    }
    if (this.film.parts)
      byId("legend").append(entry(circle(17, "unshared"), this.film.words.differs));
  }

  #followLink() {
    const link = new URLSearchParams(location.hash.slice(1));
    const step = Number.parseInt(link.get("step"), 10);
    this.go(Number.isNaN(step) ? this.opening : this.find({ step, phase: link.get("phase") }));
  }

  #listen() {
    const actions = {
      first: () => this.go(0),
      back: () => this.go(this.#position - 1),
      play: () => this.playOrPause(),
      forward: () => this.go(this.#position + 1),
      last: () => this.go(this.last),
      parting: () => this.go(this.opening),
    };
    const keys = {
      Home: "first",
      ArrowLeft: "back",
      " ": "play",
      ArrowRight: "forward",
      End: "last",
    };
    for (const [id, action] of Object.entries(actions)) byId(id)?.addEventListener("click", action);
    byId("slider").addEventListener("input", ({ target }) => this.go(target.valueAsNumber));
    byId("jump").addEventListener("focus", () => this.#pause());
    byId("jump").addEventListener("change", ({ target }) =>
      this.go(target.value ? this.find({ step: target.valueAsNumber }) : this.#position),
    );
    addEventListener("hashchange", () => this.#followLink());
    addEventListener("keydown", (event) => {
      const hasItsOwnUse = event.key === " " ? "button, summary, #jump" : "input, pre";
      if (!keys[event.key] || event.target.closest(hasItsOwnUse)) return;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      actions[keys[event.key]]();
    });
  }
}

async function copyInput({ target: button }) {
  try {
    await navigator.clipboard.writeText(byId("input").textContent);
  } catch {
    // Where a page may not use the clipboard, the older way still works.
    getSelection().selectAllChildren(byId("input"));
    if (!document.execCommand("copy")) return;
  }
  button.dataset.idle ??= button.textContent;
  button.textContent = button.dataset.done;
  setTimeout(() => button.replaceChildren(button.dataset.idle), 1500);
}

byId("copy")?.addEventListener("click", copyInput);
if (byId("film")) new Player(await unpack(byId("film").textContent));
