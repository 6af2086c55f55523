// The first screen: choose a motion and a side.

import { call } from "./api.js";
import { alerts, h } from "./dom.js";
import { houseChoice, motionForm, sideChoice } from "./forms.js";
import { remember } from "./saved.js";

export function enter(debate) {
  remember(debate);
  location.hash = `spar/${debate.id}`;
}

export function startScreen() {
  return [
    h("h1", "What shall we debate?"),
    h("p.lead", "Give me a motion and pick a side. I'll take the other one."),
    motionForm(async (reading) => {
      const [side, house, { element: errors, guard }] = [sideChoice(reading), await houseChoice(), alerts()];
      const start = guard(async () => {
        const body = { motion: reading.motion, info: reading.info, side: side.value(), ...house.value() };
        enter(await call("POST", "debates", { body }));
      });
      return h("form.card.stack", { onsubmit: start },
        side.element, house.element, h("div", h("button.primary", "Start the debate")), errors);
    }),
  ];
}
