// Open the room inside a widget's element.

import { call, reach, unlessGone } from "./api.js";
import { h } from "./dom.js";
import { openRoom } from "./room.js";
import { load, names, save, wipe } from "./saved.js";

const OPTIONS = ["motion", "info", "side", "format", "level", "pack"];

export async function embed(widget, root, close) {
  const body = Object.fromEntries(OPTIONS.map((name) => [name, widget.getAttribute(name) || null]));
  const place = [...widget.getRootNode().querySelectorAll("rejoinder-debate")].indexOf(widget);
  const name = `widget:${JSON.stringify([location.pathname, widget.id || place, body])}`;
  const emit = (event, detail) =>
    widget.dispatchEvent(new CustomEvent(`rejoinder-${event}`, { detail, bubbles: true, composed: true }));
  let ended = false;
  const host = {
    heading: "h2",
    emit(event, detail) {
      ended = event === "end";
      emit(event, detail);
    },
    ways: [["Close", close], ["Finish and forget me", async () => {
      if (!confirm("Delete every debate that this browser has had on this site, for good?")) return;
      for (const ticket of names().filter((other) => other.startsWith("widget:")).map(load)) {
        await reach("debates", ticket).call("DELETE").catch(unlessGone);
      }
      wipe();
      for (const other of widget.getRootNode().querySelectorAll("rejoinder-debate")) other.close();
      if (!ended) emit("end", {});
      close();
    }]],
  };

  let room = load(name) && await openRoom(load(name), host).catch(unlessGone);
  const resumed = Boolean(room);
  if (!resumed) {
    const { id, token } = await call("POST", "debates", { body });
    save(name, { id, token });
    room = await openRoom(load(name), host);
  }
  const style = h("link", { rel: "stylesheet", href: new URL("style.css", import.meta.url).href });
  await new Promise((resolve) => {
    style.onload = style.onerror = resolve;
    root.append(style);
  });
  root.firstChild.replaceWith(h("section.rejoinder.embedded", { "aria-label": `Debate ${place + 1}`, lang: "en" }, room.element));
  room.focus();
  emit("start", { id: load(name).id, resumed });
}
