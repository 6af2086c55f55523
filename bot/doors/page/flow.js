// The flow sheet, as debaters keep one, and the debrief.

import { button, count, field, fill, h, select } from "./dom.js";

const STATUS = { open: "Open", answered: "Answered", dropped: "No answer heard", conceded: "Conceded" };
const AUTHOR = { bot: "Rejoinder", notes: "Notes" };
const HEADING = { dropped: "Unanswered", unreasoned: "No reason given", missed: "A point you missed", drill: "Drill next" };

export function flowSheet({ columns, rows }, debater = "You") {
  if (!rows.length) return h("p.quiet", "Each argument will appear here, with its answers beside it.");
  const head = columns.map(({ name, side, author }) =>
    h(`th.${side}`, { scope: "col" }, AUTHOR[author] ?? debater, h("small", name)));
  const body = rows.map((row) => h("tr",
    h(`th.${row.side}`, { scope: "row" }, row.label, h(`span.status.${row.status}`, STATUS[row.status])),
    columns.map(({ name, side, author }, at) =>
      h(`td.${side}`, { "data-speech": `${AUTHOR[author] ?? debater} · ${name}` }, row.cells.filter(({ column }) => column === at).map(({ text }) => h("p", text))))));
  return h("div.scroller.sheet", { role: "region", "aria-label": `Flow sheet: ${debater}`, tabindex: 0 },
    h("table.flow", h("thead", h("tr", h("th", { scope: "col" }, "Argument"), head)), h("tbody", body)));
}

// `claim` is given the key of a point, and the turn and words that answered it.
export function debrief(report, turns, claim) {
  if (!report.debrief.length) return h("p.quiet", "Make a few points, and I'll tell you what to work on.");
  const others = report.rows.filter(({ key, side, status }) =>
    side !== report.side && status === "dropped" && !report.debrief.some((advice) => advice.key === key));
  return h("div.stack",
    h("ol.debrief", report.debrief.map((advice) => h("li.card",
      h("p.eyebrow", HEADING[advice.kind]), h("p", advice.text), h("blockquote", advice.quote),
      advice.kind === "dropped" && claim && objection(advice, report, turns, claim)))),
    others.length > 0 && h("details", h("summary", `${count(others.length, "more point")} with no answer heard`),
      h("ul.stack", others.map((row) => h("li.card", h("p", row.cells[0].text), claim && objection(row, report, turns, claim))))));
}

function objection({ key }, report, turns, claim) {
  const made = report.rows.find((row) => row.key === key).cells[0];
  const sentences = turns.flatMap(({ transcript }, turn) =>
    turn > made.turn || (turn === made.turn && made.author === "notes")
      ? (transcript.match(/[^.?!\s][^.?!\n]*[.?!]*/g) ?? []).map((quote) => ({ key, turn, quote }))
      : []);
  const place = h("div");
  const open = () => {
    const which = select(sentences.map(({ quote }, at) => [at, quote]));
    fill(place, h("div.row", field("Where did you answer it?", which), button("Mark as answered", () => claim(sentences[which.value]))));
    which.focus();
  };
  return fill(place, sentences.length > 0 && button("I did answer this", open, ".link"));
}
