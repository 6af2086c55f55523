// A turn as it is shown: the user's words with what was heard marked, and the reply with its sources.

import { onTheClock } from "./clock.js";
import { button, capital, count, field, fill, h } from "./dom.js";
import { pathPicture } from "./picture.js";

export function said(side, name, ...contents) {
  return h(`article.said.${side ?? "for"}`, h("p.eyebrow", name), contents);
}

// A reply that grows part by part. A signpost starts a paragraph.
export function replyBody(reading) {
  const element = h("div.reply");
  const explainers = [];
  let previous = null;
  return {
    element,
    explain: (open) => explainers.forEach((explain) => explain(open)),
    add(part) {
      const starts = (role) => role === "signpost" || role === "guidance";
      if (!previous || previous.role === "guidance" || (starts(part.role) && previous.role !== "signpost")) {
        element.append(h("p"));
      }
      const why = h("span.why", { hidden: true });
      const explain = (open) => {
        why.hidden = !open;
        fill(why, open && explanation(part, reading));
      };
      const onclick = () => getSelection().isCollapsed && explain(why.hidden);
      element.lastChild.append(h(`span.part.${part.role}`, { onclick }, part.text), " ", why);
      explainers.push(explain);
      previous = part;
    },
  };
}

function explanation(part, reading) {
  const principle = reading?.principles.find(({ id }) => id === part.principle);
  const [kind, pack] = part.key?.split("/") ?? [];
  const author = kind === "packs" ? (reading?.authors[pack] ?? "a pack") : "model-written";
  const source = {
    quoted: "Quoted, from you or from my own material.",
    written: `Written beforehand (${author}).`,
    gpt2: "Worded by GPT-2 from this path, and then checked.",
    endpoint: "Written by an outside writing service, and then checked.",
  }[part.source];
  return [
    h("strong", `${capital(part.role)}. `),
    source,
    principle && ` Principle: ${principle.name}.`,
    part.relations.length > 0 && pathPicture(part.relations),
  ];
}

function marked({ transcript, points }) {
  const pieces = [];
  let done = 0;
  for (const point of points) {
    const at = transcript.indexOf(point.quote, done);
    if (at < 0) continue;
    pieces.push(transcript.slice(done, at), h("mark", { title: `Heard as: ${point.claim}` }, point.quote));
    done = at + point.quote.length;
  }
  return h("p.words", pieces, transcript.slice(done));
}

function figures({ seconds, allowed, pace, fillers, pauses }) {
  const used = onTheClock(seconds) + (allowed ? ` of ${onTheClock(allowed)}` : "");
  const total = Object.values(fillers).reduce((sum, number) => sum + number, 0);
  return h("p.quiet", [used, `${pace} words a minute`, count(total, "filler"), count(pauses, "long pause")].join(" · "));
}

// A button that opens a one-box form in its place.
function asking(label, question, text, confirm, submit) {
  const place = h("div.asking");
  const close = () => fill(place, button(label, open, ".link")).firstChild;
  function open() {
    const box = h("textarea", { rows: 3 }, text);
    const onsubmit = async (event) => {
      event.preventDefault();
      if (await submit(box.value)) close().focus();
    };
    fill(place, h("form.stack", { onsubmit }, field(question, box),
      h("div.row", h("button", confirm), button("Cancel", () => close().focus(), ".link"))));
    box.focus();
  }
  close();
  return place;
}

export function turnView(turn, debate, botSide, { correct, flag } = {}) {
  const slots = debate.round?.slots ?? [];
  const body = replyBody(debate.reading);
  turn.reply.parts.forEach(body.add);
  const why = button("Why this?", () => {
    const open = why.ariaPressed !== "true";
    why.ariaPressed = String(open);
    body.explain(open);
  }, ".link");
  why.ariaPressed = "false";
  const notes = (wanted) => {
    const shown = turn.notes.filter(wanted);
    return shown.length > 0 && h("ul.notes", { "aria-label": "Notes on other speeches" },
      shown.map((note) => h("li", h("strong", `${slots[note.slot]?.name ?? "Note"}: `), note.text)));
  };
  const speech = turn.reply.parts.find((part) => part.slot !== null)?.slot;
  const [mine, theirs] = [turn.slot ?? -1, speech ?? Infinity];
  const title = (name, slot) => [name, slots[slot]?.name].filter(Boolean).join(" · ");
  return [
    notes(({ slot }) => slot < mine),
    turn.transcript && said(debate.side, turn.interjection ? "You · Point of information" : title("You", mine),
      marked(turn),
      turn.offers.filter(({ taken }) => taken).map(({ part }) => h("p.quiet", `Point taken: ${part.text}`)),
      turn.delivery && figures(turn.delivery),
      correct && asking("Edit", "What you said", turn.transcript, "Save correction", correct)),
    notes(({ slot }) => slot > mine && slot < theirs),
    said(botSide, title("Rejoinder", speech), body.element, h("div.row", why,
      flag && asking("Flag as bad", "What is wrong? The server's owner will see this turn and its reply.", "", "Send flag", flag))),
    notes(({ slot }) => slot > theirs),
  ];
}
