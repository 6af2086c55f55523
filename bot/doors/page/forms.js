// The forms that several screens share: the motion with its reading, and how a debate is run.

import { call } from "./api.js";
import { alerts, button, capital, choice, field, fill, h, optionsOf, select } from "./dom.js";
import { kept, save } from "./saved.js";

// `next` makes what follows the reading, which is taken away again if the motion is edited.
export function motionForm(next) {
  const motion = kept("motion", h("textarea", { rows: 2, required: true, placeholder: "This House would ban zoos" }));
  const info = kept("slide", h("textarea", { rows: 4 }));
  const theme = select([["", "Any theme"]]);
  const after = h("div");
  const { element: errors, guard } = alerts();
  const themes = call("GET", "motions").then((found) => {
    theme.append(...optionsOf(Object.keys(found).map((name) => [name, name])));
    return found;
  });
  guard(() => themes)();

  const read = guard(async () => {
    const reading = await call("POST", "readings", { body: { motion: motion.value, info: info.value } });
    const card = readingCard(reading);
    fill(after, card, await next(reading));
    card.focus();
  });

  const draw = guard(async () => {
    const { "Sensitive subjects": sensitive, ...everyday } = await themes;
    const motions = theme.value ? (everyday[theme.value] ?? sensitive) : Object.values(everyday).flat();
    [motion.value, info.value] = [motions[Math.floor(Math.random() * motions.length)], ""];
    save("motion", motion.value);
    save("slide", null);
    await read();
  });

  motion.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    motion.form.requestSubmit();
  });
  for (const box of [motion, info]) box.addEventListener("input", () => fill(after));
  return h("div.stack",
    h("form.card.stack", { onsubmit: read },
      field("Motion", motion),
      h("details", { open: Boolean(info.value) }, h("summary", "Add an information slide"), field("Information slide", info)),
      h("div.row", h("button.primary", "Continue"), h("span.spacer"),
        field("Or draw one from", theme), button("Draw a motion", draw)),
      errors),
    after);
}

function readingCard(reading) {
  const clashes = reading.principles.filter((principle) => principle.matched).slice(0, 3);
  return h("section.reading", { tabindex: -1, "aria-label": "How I read the motion" },
    h("p.eyebrow", "I read it as"),
    h("h2", reading.statement),
    clashes.length > 0 && h("p", "Likely clashes: ", clashes.map(({ name }) => [h("span.tag", name), " "])),
    h("p.quiet", reading.pack
      ? "I have prepared this motion. "
      : "I haven't prepared this motion, so I will argue from general principles, and will often miss. ",
    "If that isn't what you meant, reword it above."));
}

export function sideChoice(reading) {
  return choice("Your side", "side", ["for", "against"].map((side) =>
    [side, `${capital(side)} the motion`, `You are ${reading.positions[side]}`]));
}

export async function houseChoice() {
  const formats = await call("GET", "formats");
  const level = choice("Level", "level", [
    ["open", "Open", "A full reply to each point"],
    ["novice", "Novice", "One point at a time, with guidance"],
    ["expert", "Expert", "More answers, and more pressure"],
  ]);
  const seat = select([]);
  const scale = select([["1", "Full length"], ["0.714", "Five minutes for seven"], ["0.5", "Half"], ["0.25", "Quarter"]]);
  const opens = select([["for", "The side for"], ["against", "The side against"]]);
  const extras = h("div.row");
  const chosen = () => formats.find(({ id }) => id === format.value);
  const format = select([["free", "Free sparring"], ...formats.map(({ id, name }) => [id, name])], () => {
    const seats = [...new Set(chosen()?.speeches.flatMap((speech) => speech.seats))].sort();
    fill(seat, optionsOf([["", "One against one"], ...seats.map((number) => [number, `Speaker ${number}`])]));
    fill(extras, seats.length > 1 && field("Seat", seat), chosen() && field("Times", scale),
      chosen()?.either_side_opens && field("Who opens", opens));
  });
  return {
    element: h("div.stack", level.element, h("div.row", field("Format", format), extras)),
    value: () => ({
      level: level.value(),
      format: format.value,
      ...(chosen() && { seat: Number(seat.value) || null, scale: Number(scale.value) }),
      ...(chosen()?.either_side_opens && { opens: opens.value }),
    }),
  };
}
