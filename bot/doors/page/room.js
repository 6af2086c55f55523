// The sparring room, for the page and the widget alike.

import { newKey, reach } from "./api.js";
import { alerts, button, field, fill, h, other } from "./dom.js";
import { debrief, flowSheet } from "./flow.js";
import { guide } from "./guide.js";
import { load, save } from "./saved.js";
import { classNotice, schedule } from "./schedule.js";
import { replyBody, said, turnView } from "./turns.js";
import { voice } from "./voice.js";

const A_SPEECH = 200; // characters
const EXPORTS = { md: "Markdown", csv: "CSV", html: "Printable page" };

// `host` has `heading`, `emit(name, detail)`, and `ways`: buttons for leaving, as [label, action].
export async function openRoom(ticket, host) {
  const room = new Room(ticket, host);
  if (load(room.names.speaking)) {
    // The page was left in mid-speech, and the server needs a moment to keep what it heard.
    await new Promise((resolve) => setTimeout(resolve, 2500));
    save(room.names.speaking, null);
  }
  await room.refresh();
  return room;
}

class Room {
  #alerts = alerts();
  #spoken = h("div.unseen", { "aria-live": "polite" });
  #head = h("div.stack");
  #notice = h("div");
  #log = h("div.log");
  #pending = h("div.log");
  #hint = h("div", { role: "status" });
  #controls = h("div");
  #panels = { Debate: h("div.stack"), Flow: h("div.stack"), Debrief: h("div.stack") };
  #tabs = {};
  #state = null;
  #reply = null;
  #busy = false;
  #shown = [];

  constructor(ticket, host) {
    this.debate = reach("debates", ticket);
    this.host = host;
    this.guard = this.#alerts.guard;
    this.names = { draft: `draft:${ticket.id}`, guide: `guide:${ticket.id}`, undone: `undone:${ticket.id}`, speaking: `speaking:${ticket.id}` };
    this.box = h("textarea", { rows: 3, oninput: () => this.#draft(this.box.value), onkeydown: (event) => this.#key(event) });
    this.box.value = load(this.names.draft)?.text ?? "";
    this.voice = voice(this);
    for (const name of Object.keys(this.#panels)) this.#tabs[name] = button(name, () => this.#open(name));
    fill(this.#panels.Debate, this.#log, this.#pending, this.#hint, this.#controls);
    const ways = host.ways.map(([label, action]) => button(label, this.guard(action), ".link"));
    this.element = h("div.room.stack", this.#head, this.#notice,
      h("div.tabs", { role: "group", "aria-label": "View" }, Object.values(this.#tabs)),
      Object.values(this.#panels), this.voice.element, this.#alerts.element, h("div.row", ways), this.#spoken);
    this.#open("Debate");
  }

  busy = () => this.#busy;
  focus = (options) => (this.#panels.Debate.hidden ? this.element.querySelector(".tabs [aria-pressed=true]") : this.#controls.querySelector("textarea, button"))?.focus(options);
  pointSeconds = () => this.#state.round?.point_seconds;

  part = (part) => {
    if (!this.#reply) {
      this.#reply = replyBody(this.#state.reading);
      this.#pending.append(said(this.#botSide, "Rejoinder", this.#reply.element));
    }
    this.#reply.add(part);
    this.#spoken.append(h("p", part.text));
  };

  // Wait for a turn, whether typed or spoken, and then show the debate as the server has it.
  async answered(coming, text = "") {
    const before = this.#state;
    [this.#busy, this.#reply, this.#controls.inert] = [true, null, true];
    [this.#spoken, this.#hint].forEach((element) => fill(element));
    fill(this.#pending, text && said(before.side, "You", h("p.words", text)));
    try {
      const turn = await coming;
      if (text) this.#draft("");
      await this.refresh();
      const stored = this.#state.turns.length > before.turns.length;
      if (!stored) fill(this.#pending, said(this.#botSide, "Rejoinder", h("p", turn.reply.text)));
      // A long speech that was set aside is not thrown away, though nothing stores it.
      if (!stored && turn.transcript.length > A_SPEECH) this.box.value = turn.transcript;
      if (stored) this.host.emit("turn", turn);
      if (this.#over && before.round.floor < before.round.slots.length) this.host.emit("end", {});
    } catch (error) {
      await this.refresh().catch(() => fill(this.#pending));
      throw error;
    } finally {
      [this.#busy, this.#controls.inert] = [false, false];
      this.focus({ preventScroll: true });
      (this.#pending.lastChild ?? this.#log.lastChild.lastChild)?.scrollIntoView({ block: "nearest" });
    }
  }

  // After a dropped connection the server keeps what it heard. If it could not, the box does.
  async rescue(heard) {
    if (!heard) return;
    await new Promise((resolve) => setTimeout(resolve, 1500));
    await this.refresh().catch(() => {});
    const kept = this.#state.unfinished || this.#state.turns.at(-1)?.transcript.startsWith(heard.slice(0, 40));
    if (!kept) this.#draft(`${this.box.value} ${heard}`.trim());
  }

  async refresh() {
    const [state, report] = await Promise.all([this.debate.call("GET"), this.debate.call("GET", "/flow")]);
    if (state.in_class && !this.#state) fill(this.#notice, classNotice(this.debate));
    this.#state = state;
    // A turn that was sent just before a reload has been answered, so it is no longer a draft.
    const draft = load(this.names.draft);
    if (draft?.sentAs < state.turns.length && state.turns[draft.sentAs].transcript === draft.text) this.#draft("");
    fill(this.#pending);
    this.#showHead();
    this.#showLog();
    this.#showControls();
    this.#showReport(report);
  }

  get #botSide() {
    return other(this.#state.side ?? "for");
  }

  get #undone() {
    return load(this.names.undone) ?? [];
  }

  get #due() {
    return this.#state.round?.slots[this.#state.round.floor];
  }

  get #over() {
    return this.#state.round?.slots.length > 0 && !this.#due;
  }

  #open(name) {
    for (const [title, panel] of Object.entries(this.#panels)) {
      panel.hidden = title !== name;
      this.#tabs[title].ariaPressed = String(title === name);
    }
  }

  // An action that changes the debate. It gives true if it worked.
  #change = (action) => async (...given) => {
    let worked = false;
    await this.guard(async () => {
      await action(...given);
      await this.refresh();
      // The control that had the focus may be gone.
      if (!this.element.matches(":focus-within")) this.focus({ preventScroll: true });
      worked = true;
    })();
    return worked;
  };

  #showHead() {
    const { reading, side, round, turns, expires, outside_writer } = this.#state;
    const draw = this.#change((seconds) => seconds > 0 && this.debate.call("POST", "/preparation", { seconds }));
    fill(this.#head,
      h("div", h(this.host.heading, reading?.statement ?? "What shall we debate?"),
        reading && side && h("p.sides", h(`span.${side}`, `You: ${side}`), h(`span.${other(side)}`, `Rejoinder: ${other(side)}`)),
        outside_writer && h("p.quiet", "What you say here is also sent to an outside writing service."),
        expires && h("p.quiet", `This server deletes this debate on ${new Date(expires).toLocaleDateString()}.`)),
      round?.slots.length > 0 && schedule(round, turns.length === 0, draw));
  }

  // A turn that has not changed keeps its elements, and so whatever the user has opened in it.
  #showLog() {
    const state = this.#state;
    this.#shown = state.turns.map((turn, number) => {
      const source = JSON.stringify(turn);
      if (this.#shown[number]?.source === source) return this.#shown[number];
      const correct = this.#change(async (text) => {
        const heard = await this.debate.call("PUT", `/turns/${number}`, { text });
        fill(this.#spoken, heard.reply.text);
        if (!heard.points.length && heard.reply.parts.every(({ role }) => role === "guidance")) fill(this.#hint, h("p.hint", heard.reply.text));
      });
      const flag = this.#change(async (reason) => {
        await this.debate.call("POST", "/flags", { turn: number, reason });
        fill(this.#hint, h("p.hint", "Thank you. That reply is flagged."));
      });
      return { source, element: h("div.log", turnView(turn, state, this.#botSide, { correct, flag })) };
    });
    const opening = state.turns.length === 0 && h("div.log", said(this.#botSide, "Rejoinder", h("p", state.introduction.text)));
    fill(this.#log, opening, this.#shown.map(({ element }) => element));
  }

  #showReport(report) {
    const downloads = () => h("div.row", h("span.quiet", "Export"), Object.entries(EXPORTS).map(([kind, label]) =>
      button(label, this.guard(() => this.debate.download(`/flow.${kind}`, `flow.${kind}`)))));
    const claim = this.#change(async (answer) => {
      await this.debate.call("POST", "/answers", answer);
      fill(this.#spoken, "Marked as answered.");
    });
    fill(this.#panels.Flow, flowSheet(report), downloads());
    fill(this.#panels.Debrief, debrief(report, this.#state.turns, claim), downloads());
  }

  #showControls() {
    const { turns, level, reading, side, unfinished } = this.#state;
    const due = this.#due;
    if (due && due.speaker !== "user") {
      return fill(this.#controls, h("div.row",
        button("Read the opening", this.guard(() => this.#stream("/floor", undefined, newKey())), ".primary"),
        button("Hear the opening", this.guard(() => this.voice.passFloor()))));
    }
    const guided = level === "novice" && reading && side && load(this.names.guide) !== "done";
    if (guided && !turns.some(({ transcript }) => transcript)) {
      const skip = (text) => {
        this.#draft(text);
        save(this.names.guide, "done");
        this.#showControls();
        this.focus();
      };
      const send = (text) => {
        skip(text);
        this.#send();
      };
      return fill(this.#controls, guide(this.debate, this.names.guide, this.guard, { send, skip }));
    }
    const speak = (greeting) => this.guard(async () => {
      save(this.names.speaking, true);
      const left = due && due.seconds - (greeting.fresh && unfinished ? 0 : this.#state.round.used);
      await this.voice.speak(greeting, left).finally(() => save(this.names.speaking, null));
    });
    const heard = turns.findLast((turn) => !turn.interjection)?.reply.parts.find((part) => part.slot !== null);
    const unprotected = this.#state.round?.slots[heard?.slot]?.unprotected;
    return fill(this.#controls, h("form.composer.stack", { onsubmit: (event) => this.#send(event) },
      unfinished && h("p.notice", `Your speech was cut off after: “…${unfinished.slice(-120)}” `,
        button("Put it in the box", () => this.#draft(`${unfinished} ${this.box.value}`.trim()), ".link"), " ",
        button("Start it again aloud", speak({ fresh: true }), ".link")),
      field(due ? due.name : "Your turn", this.box),
      h("div.row",
        h("button.primary", "Send"),
        button("Speak", speak({})),
        unprotected && button("Offer as a point", this.guard(() => this.#offer(unprotected))),
        due && button("Pass the floor", this.guard(() => this.#stream("/floor", undefined, newKey()))),
        h("span.spacer"),
        button("Hint", this.guard(() => this.#giveHint()), ".link"),
        turns.length > 0 && button("Undo", () => this.#change(() => this.#undo())().then(() => this.focus()), ".link"),
        this.#undone.length > 0 && button("Redo", this.guard(() => this.#redo()), ".link"),
        turns.length > 0 && button("Finish", () => this.#finish(), ".link"))));
  }

  #draft(text) {
    if (this.box.value !== text) this.box.value = text;
    save(this.names.draft, text ? { text, key: newKey() } : null);
  }

  // Enter sends in free sparring. A whole speech has paragraphs, so there it takes Ctrl too.
  #key(event) {
    const sends = event.ctrlKey || event.metaKey || (!this.#due && !event.shiftKey);
    if (event.key === "Enter" && sends && !event.isComposing) this.#send(event);
  }

  #stream(route, body, key) {
    return this.answered(this.debate.stream(route, body, key, this.part), body?.text);
  }

  #send(event) {
    event?.preventDefault();
    const text = this.box.value;
    if (this.#busy || !text.trim()) return;
    const { key } = load(this.names.draft) ?? { key: newKey() };
    save(this.names.draft, { text, key, sentAs: this.#state.turns.length });
    save(this.names.undone, text === this.#undone.at(-1) ? this.#undone.slice(0, -1) : null);
    this.guard(() => this.#stream("/turns", { text }, key))();
  }

  #offer([start, end]) {
    if (!this.box.value.trim()) throw new Error("Type your point of information first.");
    return this.#stream("/points", { text: this.box.value, at: (start + end) / 2 }, newKey());
  }

  async #undo() {
    const { turns } = this.#state;
    await this.debate.call("DELETE", `/turns/${turns.length - 1}`);
    const { transcript, interjection } = turns.at(-1);
    const typing = this.box.value === this.#undone.at(-1) ? "" : this.box.value;
    if (transcript && !interjection) save(this.names.undone, [...this.#undone, transcript]);
    this.#draft([transcript, typing].filter(Boolean).join("\n\n"));
    fill(this.#spoken, "Your last turn is taken back, and is in the box.");
  }

  #redo() {
    if (!["", this.#undone.at(-1)].includes(this.box.value)) {
      throw new Error("The box has other words in it. Send them, or empty it and press Redo.");
    }
    this.#draft(this.#undone.at(-1));
    this.#send();
  }

  async #giveHint() {
    const { text, model } = await this.debate.call("GET", "/hint");
    fill(this.#hint, h("div.hint", h("p", text), h("details", h("summary", "Still stuck?"), h("p", model))));
  }

  #finish() {
    this.#open("Debrief");
    this.#tabs.Debrief.focus();
    if (!this.#over) this.host.emit("end", {});
  }
}
