// A class: joining one, opening one, the coach's view, and the projector.

import { call, reach } from "./api.js";
import { clock } from "./clock.js";
import { alerts, button, capital, count, every, field, fill, h } from "./dom.js";
import { debrief, flowSheet } from "./flow.js";
import { houseChoice, motionForm } from "./forms.js";
import { load, save } from "./saved.js";
import { enter } from "./start.js";

const LARGEST_PACK = 700_000; // bytes; encoded, it still fits in a request

export function joinScreen() {
  const code = h("input.code", { required: true, autocomplete: "off", autocapitalize: "characters" });
  const nickname = h("input", { required: true, maxlength: 30, autocomplete: "off" });
  const { element: errors, guard } = alerts();
  const join = guard(async () => enter(await call("POST", "seats", { body: { code: code.value, nickname: nickname.value } })));
  return [
    h("h1", "Join a class"),
    h("p.lead", "Your coach will see your nickname and your debate. Other pupils will not."),
    h("form.card.stack", { onsubmit: join },
      h("div.columns", field("Join code", code), field("Nickname", nickname)), h("div", h("button.primary", "Join")), errors),
    h("p", h("a", { href: "#class/coach" }, load("class") ? "Back to the class that I opened" : "I am the coach")),
  ];
}

async function opened() {
  const routes = load("class") && reach("classes", load("class"));
  const view = await routes?.call("GET").catch((error) => {
    if (error.status !== 404) throw error;
    save("class", null);
  });
  return view && { routes, view };
}

export async function coachScreen(redraw) {
  const found = await opened();
  if (found) return dashboard(found, redraw);
  return [
    h("h1", "Open a class"),
    h("p.lead", "Set one motion. Each pupil spars on it, and sides are given in turn."),
    onlyHere(),
    motionForm((reading) => openForm(reading, redraw)),
  ];
}

async function openForm(reading, redraw) {
  const [house, { element: errors, guard }] = [await houseChoice(), alerts()];
  const pack = h("input", { type: "file", accept: ".csv,.xlsx,.xls,.ods,.yaml,.yml" });
  const key = h("input", { type: "password", required: true, autocomplete: "off" });
  const open = guard(async () => {
    const body = { motion: reading.motion, info: reading.info, ...house.value(), pack_file: await encoded(pack.files[0]) };
    const { id, token } = await call("POST", "classes", { token: key.value.trim(), body });
    save("class", { id, token });
    await redraw();
  });
  return h("form.card.stack", { onsubmit: open }, house.element,
    h("div.columns", field("Your own pack, for this class only (optional)", pack), field("Owner's key", key)),
    h("p.quiet", "To see the key, run ", h("code", "rejoinder key"), " on the computer that serves this page."),
    h("div", h("button.primary", "Approve this reading and open the class")), errors);
}

async function encoded(file) {
  if (!file) return null;
  if (file.size > LARGEST_PACK) throw new Error("A class's pack may have 700 kB. Leave out the other motions.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

function onlyHere() {
  return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) && h("p.notice",
    "This address works only on this computer. For pupils on others, run ", h("code", "rejoinder serve --host 0.0.0.0"),
    ", and open the class at this computer's address on the network.");
}

function invitation({ code }) {
  return [
    h("p.eyebrow", "Join code"),
    code ? h("p.join-code", code) : h("p", "Joining is closed."),
    h("p", `Go to ${location.host}, and choose Class.`),
  ];
}

function dashboard({ routes, view }, redraw) {
  const { element: errors, guard } = alerts();
  const [invite, heading, list] = [h("div"), h("h2"), h("div.stack")];
  const time = clock("The class's clock");
  const minutes = h("input.short", { type: "number", min: 1, max: 180, value: 10 });
  const pupils = new Map();
  const act = (method, route, body) => guard(async () => show(await routes.call(method, route, body?.())));
  const wanted = () => 60 * minutes.value;
  const toggle = button("Start", act("PUT", "/clock", () =>
    ({ seconds: time.left() || wanted(), running: !time.running() })), ".primary");

  function show(latest) {
    if (latest.code !== view.code || !invite.firstChild) fill(invite, invitation(latest));
    view = latest;
    time.set(view.clock.seconds, view.clock.running && view.clock.seconds > 0);
    toggle.textContent = time.running() ? "Pause" : "Start";
    heading.textContent = count(view.pupils.length, "pupil");
    for (const [name, { element }] of pupils) {
      if (view.pupils.some(({ nickname }) => nickname === name)) continue;
      element.remove();
      pupils.delete(name);
    }
    for (const pupil of view.pupils) {
      if (!pupils.has(pupil.nickname)) pupils.set(pupil.nickname, { element: list.appendChild(h("details.card")) });
      const [entry, source] = [pupils.get(pupil.nickname), JSON.stringify(pupil)];
      if (entry.source === source) continue;
      const focused = entry.element.matches(":focus-within");
      entry.source = source;
      fill(entry.element, h("summary", h("strong", pupil.nickname), ` · ${pupil.flow.side} · ${count(pupil.turns, "turn")}`),
        h("div.stack", flowSheet(pupil.flow, pupil.nickname), pupil.flow.debrief.length > 0 && debrief(pupil.flow)));
      if (focused) entry.element.firstChild.focus({ preventScroll: true });
    }
  }

  const close = guard(async () => {
    if (!confirm("Close the class? You will lose sight of its flow sheets. Pupils keep their own.")) return;
    await routes.call("DELETE");
    await redraw();
  });
  show(view);
  every(3, list, () => routes.call("GET").then(show, () => {})); // the next look may succeed
  return [
    h("h1", view.reading.statement),
    h("div.columns",
      h("section.card.stack", invite, h("div.row", button("New code", act("POST", "/code")), button("Close joining", act("DELETE", "/code")))),
      h("section.card.stack", h("div", h("p.eyebrow", "Shared clock"), h("p.big", time.element)),
        h("div.row", toggle, field("Minutes", minutes), button("Reset", act("PUT", "/clock", () => ({ seconds: wanted(), running: false })))))),
    h("div.row", h("a.button", { href: "#class/projector" }, "Projector view"),
      button("Export flows", guard(() => routes.download("/flows.csv", "class.csv"))), h("span.spacer"), button("Close the class", close, ".link")),
    errors, heading, list,
  ];
}

// It shows no nickname and none of a pupil's own words: only the names of written points.
export async function projectorScreen(redraw) {
  const found = await opened();
  if (!found) return coachScreen(redraw);
  const [invite, sides, time] = [h("section"), h("div.columns"), clock("The class's clock")];

  function show(view) {
    time.set(view.clock.seconds, view.clock.running);
    fill(invite, invitation(view), h("p", `${count(view.pupils.length, "pupil")} so far`));
    fill(sides, ["for", "against"].map((side) => {
      const made = view.pupils.filter(({ flow }) => flow.side === side).flatMap(({ flow }) => flow.rows)
        .filter((row) => row.side === side && !row.key.startsWith("said/") && row.cells.some(({ author }) => author === "user"));
      const tally = Object.entries(Object.groupBy(made, ({ label }) => label)).sort(([, a], [, b]) => b.length - a.length);
      return h(`section.card.case.${side}`, h("h2", capital(view.reading.positions[side])),
        tally.length ? h("ul.tally", tally.slice(0, 6).map(([label, rows]) => h("li", label, h("strong", String(rows.length)))))
          : h("p.quiet", "No points yet."));
    }));
  }

  show(found.view);
  every(2, sides, () => found.routes.call("GET").then(show, () => {}));
  return h("div.projector.stack", h("h1", found.view.reading.statement),
    h("div.columns", invite, h("section", h("p.eyebrow", "Time"), h("p.big", time.element))), sides,
    onlyHere(), h("p", h("a", { href: "#class/coach" }, "Back to the coach's view")));
}
