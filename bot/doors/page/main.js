// Show the screen that the address names.

import { coachScreen, joinScreen, projectorScreen } from "./classroom.js";
import { capital, fill, h } from "./dom.js";
import { drillScreen } from "./drill.js";
import { forgetMe, pastScreen } from "./past.js";
import { prepareScreen } from "./prepare.js";
import { openRoom } from "./room.js";
import { debates } from "./saved.js";
import { startScreen } from "./start.js";

const main = document.querySelector("main");

async function sparScreen(id) {
  const ticket = debates().find((debate) => debate.id === id);
  if (!ticket) return startScreen();
  const leave = () => (location.hash = "spar");
  const ways = [["New debate", leave], ["Finish and forget me", async () => (await forgetMe()) && leave()]];
  return (await openRoom(ticket, { heading: "h1", emit() {}, ways })).element;
}

const SCREENS = {
  spar: sparScreen,
  prepare: prepareScreen,
  drill: drillScreen,
  past: pastScreen,
  class: (view) => ({ coach: coachScreen, projector: projectorScreen })[view]?.(draw) ?? joinScreen(),
};

async function draw(event) {
  const address = location.hash;
  const [asked, detail] = address.slice(1).split("/");
  const name = Object.hasOwn(SCREENS, asked) ? asked : "spar";
  let screen;
  try {
    screen = await SCREENS[name](detail);
  } catch (error) {
    screen = [h("h1", "That didn't load"), h("p.error", { role: "alert" }, capital(error.message))];
  }
  if (address !== location.hash) return;
  fill(main, screen);
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  document.title = `${main.querySelector("h1").textContent} · Rejoinder`;
  if (event !== "first") main.focus({ preventScroll: true });
}

addEventListener("hashchange", draw);
draw("first");
