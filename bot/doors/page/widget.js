// <rejoinder-debate>. This is all that a host page loads until somebody opens a debate.

(() => {
  const room = new URL("page/embed.js", document.currentScript.src).href;
  // A sheet that is built in script is allowed under a strict content security policy.
  const style = new CSSStyleSheet();
  style.replaceSync(`
    :host { display: block; color-scheme: light dark; }
    :host([hidden]) { display: none; }
    :host([theme="light"]) { color-scheme: light; }
    :host([theme="dark"]) { color-scheme: dark; }
    .closed { all: initial; display: block; color-scheme: inherit; font: 16px/1.5 var(--rejoinder-font, system-ui, sans-serif); }
    .closed button {
      font: inherit; font-weight: 600; padding: 10px 18px; border: 0; cursor: pointer;
      border-radius: var(--rejoinder-radius, 10px);
      background: var(--rejoinder-accent, light-dark(#1f4e8c, #9cc2f5));
      color: var(--rejoinder-on-accent, light-dark(#fff, #0f1a2a));
    }
    .closed p:not(:empty) { padding: 8px; background: Canvas; color: CanvasText; }
  `);

  class Debate extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [style];
      // Keys typed here would otherwise fire the host's shortcuts.
      for (const type of ["keydown", "keypress", "keyup"]) {
        this.#root.addEventListener(type, (event) => event.stopPropagation());
      }
      this.close();
    }

    close() {
      const [closed, button, trouble] = ["div", "button", "p"].map((tag) => document.createElement(tag));
      closed.className = "closed";
      button.textContent = "Debate this with Rejoinder";
      trouble.role = "alert";
      button.onclick = async () => {
        button.disabled = true;
        try {
          const { embed } = await import(room).catch(() => {
            throw new Error("Rejoinder can't be reached, or its owner has not allowed this site.");
          });
          await embed(this, this.#root, () => this.close().focus());
        } catch (error) {
          trouble.textContent = error.message;
          button.disabled = false;
        }
      };
      closed.append(button, trouble);
      this.#root.replaceChildren(closed);
      return button;
    }
  }

  if (!customElements.get("rejoinder-debate")) customElements.define("rejoinder-debate", Debate);
})();
