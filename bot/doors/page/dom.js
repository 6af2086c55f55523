// Build elements. Text only ever enters as text nodes, so nothing that a user types can be markup.

export function h(spec, ...contents) {
  const [tag, ...classes] = spec.split(".");
  const svg = tag.startsWith("svg");
  const element = svg
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.replace("svg:", ""))
    : document.createElement(tag);
  element.classList.add(...classes);
  const attributes = contents[0]?.constructor === Object ? contents.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, contents);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function button(label, onclick, style = "") {
  return h(`button${style}`, { type: "button", onclick }, label);
}

export function field(label, control) {
  return h("label.field", h("span", label), control);
}

export function select(options, onchange = () => {}) {
  return fill(h("select", { onchange }), optionsOf(options));
}

export function optionsOf(options) {
  return options.map(([value, label]) => h("option", { value }, label));
}

// Radio buttons, as [value, label, note]. The first is chosen.
export function choice(legend, name, options) {
  const labels = options.map(([value, label, note], at) =>
    h("label.option", h("input", { type: "radio", name, value, checked: at === 0 }),
      h("span", h("strong", label), note && h("small", note))));
  const element = h("fieldset", h("legend", legend), h("div.options", labels));
  return { element, value: () => element.querySelector(":checked").value };
}

// A place for errors, and a wrapper that sends an action's error there and ignores a double click.
export function alerts() {
  const element = h("p.error", { role: "alert" });
  const guard = (action) => {
    let running = false;
    return async (event) => {
      if (event?.type === "submit") event.preventDefault();
      if (running) return;
      running = true;
      element.textContent = "";
      try {
        await action(event);
      } catch (error) {
        element.textContent = capital(error.message);
      } finally {
        running = false;
      }
    };
  };
  return { element, guard };
}

// Repeat an action from when an element comes on to the page until it leaves.
export function every(seconds, element, action, onLeaving = () => {}) {
  let came = false;
  const timer = setInterval(() => {
    came ||= element.isConnected;
    if (element.isConnected) return action();
    if (!came) return;
    clearInterval(timer);
    onLeaving();
  }, 1000 * seconds);
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const other = (side) => (side === "for" ? "against" : "for");
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
