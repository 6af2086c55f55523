// Rebuttal drills: one opposing point at a time, against the clock, with a model answer after.

import { call } from "./api.js";
import { clock } from "./clock.js";
import { alerts, button, field, fill, h, other, select } from "./dom.js";
import { motionForm, sideChoice } from "./forms.js";
import { kept, save } from "./saved.js";
import { said } from "./turns.js";

export function drillScreen() {
  return [
    h("h1", "Rebuttal drill"),
    h("p.lead", "I make a point. You answer it before the clock runs out."),
    motionForm(offer),
  ];
}

function offer(reading) {
  const place = h("div");
  const [side, { element: errors, guard }] = [sideChoice(reading), alerts()];
  const seconds = select([60, 30, 120].map((number) => [number, `${number} seconds`]));

  function ask(points, at) {
    const point = points[at];
    const name = `drill:${point.key}`;
    const answer = kept(name, h("textarea", { rows: 4 }));
    const prompt = said(other(side.value()), `Point ${at + 1} of ${points.length}`, h("p", point.claim, " ", point.impact));
    const reveal = (event) => {
      event?.preventDefault();
      save(name, null);
      const last = at + 1 === points.length;
      const shown = h("div.card.stack", { tabindex: -1 }, prompt,
        said(side.value(), "You", h("p.words", answer.value || "No answer in time.")),
        h("div.hint", h("p.eyebrow", "Model answers"), point.rebuttals.map((text) => h("p", text))),
        point.defence && h("p.quiet", `Expect this in return: ${point.defence}`),
        h("div", button(last ? "Start again" : "Next point", () => ask(points, last ? 0 : at + 1), ".primary")));
      fill(place, shown);
      shown.focus();
    };
    const time = clock("Time left", { onTime: reveal });
    time.set(Number(seconds.value), true);
    answer.ariaDescription = point.claim;
    fill(place, h("form.card.stack", { onsubmit: reveal }, prompt, field("Your rebuttal", answer),
      h("div.row", h("button.primary", "Show a model answer"), h("span.spacer"), time.element)));
    answer.focus();
  }

  const start = guard(async () => {
    const { cases } = await call("POST", "sheets", { body: { motion: reading.motion, info: reading.info } });
    const points = cases[other(side.value())].map((point) => [Math.random(), point]).sort(([a], [b]) => a - b);
    if (!points.length) throw new Error("I have no points for the other side of this motion. Try another.");
    ask(points.map(([, point]) => point), 0);
  });
  return fill(place, h("form.card.stack", { onsubmit: start }, side.element,
    h("div.row", field("Time for each answer", seconds), h("button.primary", "Start the drill")), errors));
}
