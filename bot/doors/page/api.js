// Calls to the server that these files came from.

const BASE = new URL("../api/", import.meta.url);

async function request(method, path, { token, body, headers } = {}) {
  const response = await fetch(new URL(path, BASE), {
    method,
    credentials: "omit",
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
  }).catch(() => {
    throw new Error("Rejoinder can't be reached. Check that it is running, and try again.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: `The server answered ${response.status}.` }));
  throw Object.assign(new Error(problem.detail), { status: response.status });
}

export async function call(method, path, options) {
  const response = await request(method, path, options);
  return response.status === 204 ? null : response.json();
}

// The routes of one debate or one class.
export function reach(kind, { id, token }) {
  const path = (route) => `${kind}/${id}${route}`;
  return {
    token,
    socket: new URL(path("/speech"), BASE).href.replace(/^http/, "ws"),
    call: (method, route = "", body = undefined) => call(method, path(route), { token, body }),

    async stream(route, body, key, onPart) {
      const headers = { Accept: "text/event-stream", "Idempotency-Key": key };
      const response = await request("POST", path(route), { token, body, headers });
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      let waiting = "";
      for (let piece; !(piece = await reader.read()).done; ) {
        const events = (waiting + piece.value).split("\n\n");
        waiting = events.pop();
        for (const event of events) {
          const [, name, data] = event.match(/^event: (\w+)\ndata: (.*)$/s) ?? [];
          if (name === "part") onPart(JSON.parse(data));
          if (name === "error") throw new Error(JSON.parse(data).detail);
          if (name === "turn") return JSON.parse(data);
        }
      }
      throw new Error("The reply was cut off. Send your turn again; it won't be counted twice.");
    },

    async download(route, name) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(await (await request("GET", path(route), { token })).blob());
      link.download = name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    },
  };
}

// Over plain HTTP on a school's network there is no crypto.randomUUID.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function unlessGone(error) {
  if (error.status !== 404) throw error;
}
