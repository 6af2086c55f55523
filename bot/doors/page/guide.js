// A novice's first argument, built from four parts, with one thing to fix at a time.

import { button, field, h } from "./dom.js";
import { load, save } from "./saved.js";

const PIECES = {
  claim: ["Claim: what should the judge believe?", "I think that "],
  reason: ["Reason: why is it true?", "This is because "],
  example: ["Example: where can we see it?", "For example, "],
  impact: ["Impact: who is affected, and how?", "This matters because "],
};

export function guide(debate, name, guard, { send, skip }) {
  const written = load(name) ?? {};
  const draft = () => Object.fromEntries(Object.entries(boxes).map(([piece, box]) => [piece, box.value]));
  const boxes = Object.fromEntries(Object.entries(PIECES).map(([piece, [, starter]]) =>
    [piece, h("textarea", { rows: 2, oninput: () => save(name, draft()) }, written[piece] ?? starter)]));
  for (const box of Object.values(boxes)) box.selectionStart = box.value.length; // after the starter
  const feedback = h("p.hint", { role: "status" });
  const argument = () => Object.entries(boxes)
    .filter(([piece, box]) => ![PIECES[piece][1].trim(), ""].includes(box.value.trim()))
    .map(([, box]) => box.value.trim().replace(/[^.?!]$/, "$&."))
    .join(" ");
  const sending = button("Send my argument", () => send(argument()));
  sending.hidden = true;
  const check = guard(async () => {
    const fix = await debate.call("POST", "/drafts", draft());
    if (fix.stop) {
      save(name, null);
      return feedback.replaceChildren(fix.text);
    }
    feedback.textContent = fix.piece ? `One thing to fix. ${fix.text}` : fix.text;
    for (const [piece, box] of Object.entries(boxes)) box.ariaInvalid = String(piece === fix.piece);
    sending.hidden = false;
    sending.classList.toggle("primary", !fix.piece);
    checking.classList.toggle("primary", Boolean(fix.piece));
    (boxes[fix.piece] ?? sending).focus();
  });
  const checking = h("button.primary", "Check my argument");
  return h("form.card.stack", { onsubmit: check },
    h("h2", "Build your first argument"),
    h("div.columns", Object.entries(PIECES).map(([piece, [label]]) => field(label, boxes[piece]))),
    feedback,
    h("div.row", checking, sending, h("span.spacer"), button("Skip the guide", () => skip(argument()), ".link")));
}
