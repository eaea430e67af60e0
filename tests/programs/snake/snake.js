const items = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).reverse();
const next = () => Number(items.pop());
const side = next();
const apples = new Set(Array.from({ length: next() }, () => `${next()},${next()}`));
const turns = new Map(Array.from({ length: next() }, () => [next(), items.pop()]));
const body = ["1,1"];
const covered = new Set();
covered.add("1,1"); // the start
let [row, column, down, right, second] = [1, 1, 0, 1, 0];
for (;;) {
  [second, row, column] = [second + 1, row + down, column + right];
  const head = `${row},${column}`;
  if (Math.min(row, column) < 1 || Math.max(row, column) > side || covered.has(head)) break;
  body.push(head);
  covered.add(head);
  if (!apples.delete(head)) covered.delete(body.shift());
  if (turns.has(second)) [down, right] = turns.get(second) === "D" ? [right, -down] : [-right, down];
}
console.log(second); // the answer
