// The preparation sheet, shown whole, or after the user has written a case against the clock.

import { call } from "./api.js";
import { clock } from "./clock.js";
import { alerts, button, capital, field, fill, h, other, select } from "./dom.js";
import { motionForm, sideChoice } from "./forms.js";
import { graphPicture } from "./picture.js";
import { kept } from "./saved.js";

export function prepareScreen() {
  return [
    h("h1", "Prepare a motion"),
    h("p.lead", "See both cases, or write your own first and find out what you missed."),
    motionForm(offer),
  ];
}

function offer(reading) {
  const place = h("div");
  const [side, { element: errors, guard }] = [sideChoice(reading), alerts()];
  const minutes = select([5, 15, 30].map((number) => [number, `${number} minutes`]));

  async function show(own) {
    const body = { motion: reading.motion, info: reading.info, side: side.value(), case: own };
    const { cases } = await call("POST", "sheets", { body });
    fill(place, h("div.stack", { tabindex: -1 },
      own && h("section.card", h("h2", "Your case"), h("p.words", own)),
      [side.value(), other(side.value())].map((shown, at) => sheet(reading, shown, cases[shown], own && at === 0))));
    place.firstChild.focus();
  }

  function timed() {
    const own = kept(`case:${reading.statement}:${side.value()}`, h("textarea", { rows: 10, required: true }));
    const over = h("span", { role: "status" });
    const time = clock("Preparation time left", { onTime: () => fill(over, "Time is up.") });
    time.set(60 * minutes.value, true);
    fill(place, h("form.card.stack", { onsubmit: guard(() => show(own.value)) },
      field("Your points, a sentence or two for each", own),
      h("div.row", h("button.primary", "Show what I missed"), h("span.spacer"), over, time.element), errors));
    own.focus();
  }

  return fill(place, h("div.card.stack", side.element,
    h("div.row", button("Show the sheet", guard(() => show()), ".primary"), h("span.spacer"),
      field("Or take", minutes), button("Write my case first", timed)), errors));
}

function sheet(reading, side, points, compared) {
  const paths = points.map(({ relations }) => relations).filter((path) => path.length);
  const line = (label, text) => text && [h("dt", label), h("dd", text)];
  const status = (made) => (made ? h("span.status.answered", "You made this") : h("span.status.dropped", "Not heard"));
  return h(`section.case.stack.${side}`,
    h("h2", capital(reading.positions[side])),
    points.map((point) => h("details.card",
      h("summary", point.claim, compared && status(point.made)),
      h("dl", line("Why it matters", point.impact), line("Example", point.example),
        point.rebuttals.map((text) => line("They may say", text)),
        line("Your defence", point.defence), line("Ask them", point.question)))),
    paths.length > 0 && graphPicture(paths, `Causes and effects ${side} the motion`));
}
