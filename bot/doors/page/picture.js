// Signed paths as pictures: one path in a line, or a side's paths as a graph.

import { h } from "./dom.js";

const EFFECT = { positive: "more", negative: "less" };
const [WIDTH, GAP, ROW] = [190, 70, 44];

export function pathPicture(relations) {
  const steps = relations.map(({ sign, target }) => [
    h(`span.arrow.${sign}`, `${EFFECT[sign]} →`),
    h("span.concept", target),
  ]);
  return h("div.path", h("span.concept", relations[0].source), steps);
}

export function graphPicture(paths, label) {
  const columns = [];
  const edges = [];
  for (const path of paths) {
    const names = [path[0].source, ...path.map((relation) => relation.target)];
    names.forEach((name, depth) => (columns[depth] ??= new Set()).add(name));
    path.forEach((relation, depth) => edges.push({ ...relation, depth }));
  }
  const height = ROW * Math.max(...columns.map((column) => column.size));
  const x = (depth) => 1 + depth * (WIDTH + GAP);
  const y = (depth, name) => (height * ([...columns[depth]].indexOf(name) + 0.5)) / columns[depth].size;
  const lines = edges.map(({ source, sign, target, depth }) => {
    const [from, to, middle] = [y(depth, source), y(depth + 1, target), x(depth + 1) - GAP / 2];
    const d = `M${x(depth) + WIDTH} ${from}C${middle} ${from} ${middle} ${to} ${x(depth + 1)} ${to}`;
    return h(`svg:path.${sign}`, { d });
  });
  const nodes = columns.map((column, depth) => [...column].map((name) => [
    h("svg:rect", { x: x(depth), y: y(depth, name) - 19, width: WIDTH, height: 38, rx: 8 }),
    wrapped(name).map((line, at, all) =>
      h("svg:text", { x: x(depth) + WIDTH / 2, y: y(depth, name) + 4 + 14 * at - 7 * (all.length - 1) }, line)),
  ]));
  const width = x(columns.length) - GAP + 1;
  const picture = h("svg.graph", { width, height, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, lines, nodes);
  return h("figure",
    h("div.scroller", { role: "region", "aria-label": label, tabindex: 0 }, picture),
    h("figcaption", "Read from left to right. A solid line means more of the next thing, and a dashed line less."));
}

function wrapped(name) {
  const [first, second = "", more] = name.match(/\S.{0,27}(?=\s|$)|\S+/g);
  return [first, second + (more ? "…" : "")].filter(Boolean);
}
