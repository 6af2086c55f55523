// What this browser keeps: tokens and drafts. Where storage is blocked, they last until a reload.

const PREFIX = "rejoinder:";
const unsaved = new Map();

export function load(name) {
  try {
    return unsaved.has(name) ? unsaved.get(name) : JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function save(name, value) {
  try {
    if (value == null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

// A text box whose contents outlive a reload.
export function kept(name, box) {
  box.value = load(name) ?? "";
  box.addEventListener("input", () => save(name, box.value || null));
  return box;
}

export const debates = () => load("debates") ?? [];

export function remember({ id, token }) {
  save("debates", [{ id, token, started: Date.now() }, ...debates()]);
}

export function forget(id) {
  save("debates", debates().filter((debate) => debate.id !== id));
  wipe((name) => name.includes(id));
}

export function names() {
  let stored = [];
  try {
    stored = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  } catch {
    // Storage is blocked, so it holds nothing.
  }
  return [...unsaved.keys(), ...stored.map((name) => name.slice(PREFIX.length))];
}

export function wipe(which = () => true) {
  for (const name of names().filter(which)) save(name, null);
}
