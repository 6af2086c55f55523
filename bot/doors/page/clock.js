// A clock that counts down, and on into overtime.

import { every, h } from "./dom.js";

export function onTheClock(seconds) {
  const whole = Math.abs(Math.round(seconds));
  return `${Math.round(seconds) < 0 ? "+" : ""}${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function clock(label, { overtime = false, onTime = () => {} } = {}) {
  const element = h("span.clock", { role: "timer", "aria-label": label });
  let seconds = 0;
  let since = null;
  const left = () => seconds - (since === null ? 0 : (performance.now() - since) / 1000);

  function set(to, running) {
    [seconds, since] = [to, running ? performance.now() : null];
    show();
  }

  function show() {
    if (!overtime && since !== null && left() <= 0) {
      set(0, false);
      onTime();
    }
    element.textContent = onTheClock(left());
    element.classList.toggle("over", left() < 0);
  }

  every(0.25, element, show);
  show();
  return { element, set, left, running: () => since !== null };
}
