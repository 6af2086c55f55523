// A round's order of speeches, its preparation time, and a class's shared clock.

import { clock, onTheClock } from "./clock.js";
import { button, every, fill, h } from "./dom.js";

const SPEAKER = { user: "You", bot: "Rejoinder", notes: "Notes" };

// `draw` is told how many seconds were used, where a format has them drawn on during the round.
export function schedule(round, untouched, draw) {
  const slots = round.slots.map((slot, at) =>
    h(`li.${slot.side}`, { "aria-current": at === round.floor && "step" },
      slot.name, h("small", `${SPEAKER[slot.speaker]} · ${onTheClock(slot.seconds)}`)));
  const prepares = round.preparation > 0 && (round.preparation_drawn ? round.floor < slots.length : untouched);
  return [
    h("ol.slots", { "aria-label": `${round.name}: order of speeches`, tabindex: 0 }, slots),
    prepares && preparation(round, draw),
  ];
}

function preparation(round, draw) {
  const stop = () => {
    time.set(time.left(), false);
    toggle.textContent = "Start preparing";
    if (round.preparation_drawn) draw(Math.min(round.preparation, round.preparation - time.left()));
  };
  const time = clock("Preparation time left", { onTime: stop });
  const toggle = button("Start preparing", () => {
    if (time.running()) return stop();
    toggle.textContent = "Stop preparing";
    return time.set(time.left(), true);
  });
  time.set(round.preparation, false);
  return h("div.row", h("span", "Preparation"), time.element, toggle);
}

export function classNotice(debate) {
  const time = clock("The class's clock");
  const state = h("span.quiet");
  const notice = h("div.notice.row", h("span", "Your coach can read this debate."), h("span.spacer"), state, time.element);
  const look = () => debate.call("GET", "/clock").then(({ seconds, running }) => {
    time.set(seconds, running);
    state.textContent = running ? "" : "Paused";
  }, (error) => error.status === 404 && fill(notice, "This class has closed, and your coach can no longer read this debate."));
  every(2, time.element, look);
  look();
  return notice;
}
