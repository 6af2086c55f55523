// The debates whose tokens this browser holds, and progress across them.

import { reach, unlessGone } from "./api.js";
import { alerts, button, count, fill, h } from "./dom.js";
import { debates, forget, load, wipe } from "./saved.js";

async function remove(ticket) {
  await reach("debates", ticket).call("DELETE").catch(unlessGone);
  forget(ticket.id);
}

// For a shared computer. It gives true if the user went ahead.
export async function forgetMe() {
  const coaching = load("class") ? ", close its class," : "";
  if (!confirm(`Delete every debate and draft made in this browser${coaching} for good?`)) return false;
  for (const ticket of debates()) await remove(ticket);
  if (coaching) await reach("classes", load("class")).call("DELETE").catch(unlessGone);
  wipe();
  return true;
}

async function read(ticket) {
  const routes = reach("debates", ticket);
  const debate = await routes.call("GET").catch(unlessGone);
  if (!debate) return forget(ticket.id);
  return { ticket, debate, report: await routes.call("GET", "/flow") };
}

export async function pastScreen() {
  const place = h("div.stack", { tabindex: -1 });
  const { element: errors, guard } = alerts();
  let held = [];
  for (const ticket of debates()) held.push(await read(ticket));

  function show() {
    held = held.filter((entry) => entry && debates().some(({ id }) => id === entry.ticket.id));
    const items = held.map(({ ticket, debate }) => {
      const title = debate.reading?.statement ?? "No motion yet";
      const deleting = button("Delete", guard(async () => {
        if (!confirm(`Delete "${title}" for good?`)) return;
        await remove(ticket);
        show();
      }), ".link");
      deleting.ariaLabel = `Delete: ${title}`;
      const about = [new Date(ticket.started).toLocaleDateString(), debate.side, debate.round?.name, count(debate.turns.length, "turn")];
      return h("li.card.row", h("div.grow", h("a", { href: `#spar/${ticket.id}` }, title),
        h("p.quiet", about.filter(Boolean).join(" · "))), deleting);
    });
    fill(place,
      items.length ? [h("ul.stack", items), progress(held)] : h("p", "No debates yet. ", h("a", { href: "#spar" }, "Start one.")),
      h("div", button("Delete all, and forget me", guard(async () => (await forgetMe()) && show()))));
    place.focus({ preventScroll: true });
  }

  show();
  return [h("h1", "Your debates"), h("p.lead", "Only this browser holds the keys to these."), place, errors];
}

function progress(held) {
  const tally = new Map();
  for (const { debate, report } of held) {
    for (const row of report.rows) {
      const name = debate.reading.principles.find(({ id }) => id === row.principle)?.name;
      if (!name) continue;
      const sums = tally.get(name) ?? tally.set(name, { made: 0, faced: 0, answered: 0 }).get(name);
      if (row.side === debate.side) sums.made += 1;
      else if (row.status !== "open") sums.faced += 1;
      if (row.side !== debate.side && row.status === "answered") sums.answered += 1;
    }
  }
  const rows = [...tally].filter(([, { made, faced }]) => made + faced)
    .sort(([, a], [, b]) => b.faced - b.answered - (a.faced - a.answered));
  return rows.length > 0 && h("section.card", h("h2", "Progress by principle"), h("table.plain",
    h("thead", h("tr", ["Principle", "Points made", "Points answered"].map((name) => h("th", { scope: "col" }, name)))),
    h("tbody", rows.map(([name, { made, faced, answered }]) =>
      h("tr", h("th", { scope: "row" }, name), h("td", String(made)), h("td", faced ? `${answered} of ${faced}` : "none faced"))))));
}
