// Draws a scene on its board: a grid, a grid of crowded cells, or a graph.

import { ANGLES, at, box, circle, drawToken, label, path, svg } from "./shapes.js";

const CELL = 40;
const WINDOW = 13;
const ROOM = 124;
const UNIT = 56;
const RANKS = ["sign", "fruit", "link", "head", "cross"];
const BADGE_CORNERS = { sign: [13, 13], fruit: [-12, -12] };

const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);
const through = (points) => `M${points.map((point) => point.join(" ")).join("L")}`;
const scaled = (scale, shape) => svg("g", { transform: `scale(${scale})` }, shape);
const picture = (viewBox, ...children) => svg("svg", { viewBox: viewBox.join(" ") }, ...children);

function drawBoard(film, scene) {
  if (film.board.spots) return drawGraph(film, scene);
  return film.board.crowded ? drawRooms(film, scene) : drawGrid(film, scene);
}

/** All of a small board, and of a large one what is near the focus. */
function drawGrid({ board: { side }, looks }, scene) {
  const span = Math.min(side + 2, WINDOW);
  const [top, left] = scene.focus.map((line) =>
    Math.max(0, Math.min(line - (WINDOW >> 1), side + 2 - span)),
  );
  const isInside = (line) => line >= 1 && line <= side;
  const place = ([row, column], ...children) => at(column * CELL, row * CELL, ...children);
  const cells = range(top, span).flatMap((row) =>
    range(left, span).map((column) => {
      const floor = (row + column) % 2 ? "floor odd" : "floor";
      const kind = isInside(row) && isInside(column) ? floor : "wall";
      return place([row, column], box(CELL + 0.5, CELL + 0.5, 0, kind));
    }),
  );
  const isNear = ({ at: [row, column] }) =>
    row >= top - 1 && row <= top + span && column >= left - 1 && column <= left + span;
  const near = scene.tokens.filter(isNear);
  const rank = (token) => RANKS.indexOf(looks[token.kind].shape);
  // What the snake or an apple would hide goes on top, as a badge in a corner.
  const corner = (token) =>
    near.some((other) => `${other.at}` === `${token.at}` && rank(other) > rank(token))
      ? BADGE_CORNERS[looks[token.kind].shape]
      : undefined;
  const tokens = near
    .map((token) => ({ token, badge: corner(token) }))
    .sort((a, b) => Boolean(a.badge) - Boolean(b.badge) || rank(a.token) - rank(b.token))
    .map(({ token, badge }) => {
      const shape = drawToken(token, looks[token.kind], scene.isUnshared(token));
      return place(token.at, badge ? at(...badge, scaled(0.55, shape)) : shape);
    });
  const [x, y, size] = [(left - 0.5) * CELL, (top - 0.5) * CELL, span * CELL];
  // The numbers lie on the wall where it is in sight, and otherwise in a margin.
  const margin = span < side + 2 ? 26 : 0;
  const inset = margin ? -margin / 2 : CELL / 2;
  const ruler = side < 6 ? "ruler on-wall" : "ruler";
  const numbers = (first, put) => range(first, span).filter(isInside).map(put);
  const viewBox = [x, y, size, size].join(" ");
  return picture(
    [x - margin, y - margin, size + margin, size + margin],
    svg("svg", { x, y, width: size, height: size, viewBox }, ...cells),
    ...numbers(top, (row) => label(row, ruler, x + inset, row * CELL)),
    ...numbers(left, (column) => label(column, ruler, column * CELL, y + inset)),
    svg("svg", { x, y, width: size, height: size, viewBox }, ...tokens),
  );
}

/** In each cell, whatever has a direction lies that way from the middle. */
function drawRooms({ board: { side }, looks }, scene) {
  const middle = ([row, column]) => [(column - 0.5) * ROOM, (row - 0.5) * ROOM + 8];
  const cells = range(1, side).flatMap((row) => range(1, side).map((column) => [row, column]));
  const within = (cell) => scene.tokens.filter((token) => `${token.at}` === `${cell}`);
  const floors = cells.map((cell) => {
    const smells = within(cell).some((token) => looks[token.kind].shape === "haze");
    const floor = box(ROOM - 6, ROOM - 6, 10, smells ? "floor hazy" : "floor odd");
    return at(...middle(cell), at(0, -8, floor), label(`${cell}`, "ruler small", -43, -56));
  });
  const tokens = cells.map((cell) =>
    at(...middle(cell), ...within(cell).map((token) => inRoom(token, looks[token.kind], scene))),
  );
  const stops = scene.path.map(middle);
  const steps = stops.slice(1).map((stop, index) => drawStep(stops[index], stop, index + 1));
  const [trails, numbers] = [0, 1].map((part) => steps.map((step) => step[part]));
  return picture([0, 0, side * ROOM, side * ROOM], ...floors, ...trails, ...tokens, ...numbers);
}

/** Each step keeps to its right, and its number to its own place, so that doubling back shows. */
function drawStep([x0, y0], [x1, y1], number) {
  const [dx, dy] = [Math.sign(x1 - x0), Math.sign(y1 - y0)];
  const along = (share, aside = 0) => [
    x0 + (x1 - x0) * share - dy * (17 + aside),
    y0 + (y1 - y0) * share + dx * (17 + aside),
  ];
  const arrow =
    through([along(0.15), along(0.85)]) + through([along(0.78, 7), along(0.85), along(0.78, -7)]);
  const badge = at(...along(0.3 + 0.09 * number), circle(10, "stop"), label(number, "on-stop"));
  return [path(arrow, "trail thin"), badge];
}

function inRoom(token, look, scene) {
  const shape = drawToken(token, look, scene.isUnshared(token), look.shape === "fin" ? 23 : 12);
  if (look.shape === "haze") return at(31, -55, shape, label(token.age, "amount", 18, 0));
  if (!token.direction) return at(0, 0, shape, label(token.count ?? "", "amount", 0, 17));
  const angle = (ANGLES[token.direction] * Math.PI) / 180;
  const [x, y] = [Math.cos(angle), Math.sin(angle)].map(Math.round);
  const size = `amount ${token.count.length > 2 ? "small" : ""} ${token.count.length > 4 ? "long" : ""}`;
  return at(39 * x, 32 * y - 5, scaled(1.25, shape), label(token.count, size, 0, 17));
}

function drawGraph({ board: { spots, edges }, looks }, scene) {
  const point = (name) => [spots[name].x * UNIT, spots[name].y * UNIT];
  const lines = edges.map(([from, to]) => {
    const [[x0, y0], [x1, y1]] = [point(from), point(to)];
    const angle = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
    const arrow = svg("g", { transform: `rotate(${angle})` }, path("M-2-4 3 0-2 4", "edge"));
    return svg(
      "g",
      {},
      path(through([point(from), point(to)]), "edge"),
      at((x0 + x1) / 2, (y0 + y1) / 2, arrow),
    );
  });
  const way = scene.path.filter((name) => spots[name]);
  const isJoined = (name) => edges.some((edge) => edge.includes(name));
  const stops = way.filter(isJoined).map(point);
  const trail = stops.length ? [path(through(stops), "trail")] : [];
  const places = Object.entries(spots).map(([name, spot]) => {
    const kind = `spot ${spot.role} ${name === way[0] ? "origin" : ""}`;
    const here = scene.tokens.filter((token) => token.at === name);
    here.sort((a, b) => (a.label < b.label ? -1 : 1));
    const pieces = here.map((token) =>
      drawToken(token, looks[token.kind], scene.isUnshared(token)),
    );
    if (spot.role === "tray") {
      const title = label(spot.label, "ruler", 0, 32);
      return at(...point(name), box(176, 38, 19, kind), title, ...inARow(pieces));
    }
    const caption = here.length
      ? label(spot.label, "ruler beside", 25, -24)
      : label(spot.label, "name");
    return at(
      ...point(name),
      circle(spot.role === "fork" ? 21 : 17, kind),
      caption,
      ...inAPile(pieces),
    );
  });
  const extent = (axis) => Math.max(...Object.values(spots).map((spot) => spot[axis])) * UNIT;
  return picture([-34, -34, extent("x") + 72, extent("y") + 78], ...lines, ...trail, ...places);
}

function inARow(pieces) {
  const gap = Math.min(34, 164 / pieces.length);
  const x = (index) => (index - (pieces.length - 1) / 2) * gap;
  return pieces.map((piece, index) => at(x(index), 0, scaled(gap / 34, piece)));
}

function inAPile(pieces) {
  if (pieces.length < 2) return pieces;
  const radius = 8 + 2 * pieces.length;
  return pieces.map((piece, index) => {
    const angle = Math.PI + (2 * Math.PI * index) / pieces.length;
    return at(radius * Math.cos(angle), radius * Math.sin(angle), scaled(0.8, piece));
  });
}

export { drawBoard };
