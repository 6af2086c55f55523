// The microphone, the speaker, and the socket between them and the server.

const TROUBLE = {
  NotAllowedError: "The browser has blocked the microphone. Allow it in this site's settings, by the address bar.",
  NotFoundError: "No microphone was found. Plug one in, or type instead.",
  NotReadableError: "Another program is using the microphone. Close it, and try again.",
};

export async function microphone(onSound) {
  if (!isSecureContext) {
    throw new Error("Browsers allow a microphone only over HTTPS, or on the computer that runs Rejoinder. You can still type.");
  }
  if (document.featurePolicy?.allowsFeature("microphone") === false) {
    throw new Error('This site does not allow a microphone here. A frame needs allow="microphone". You can still type.');
  }
  const audio = { channelCount: 1, echoCancellation: true };
  const stream = await navigator.mediaDevices.getUserMedia({ audio }).catch((error) => {
    throw new Error(TROUBLE[error.name] ?? `The microphone could not be started: ${error.message}`);
  });
  // At the device's own rate, since Firefox will connect a microphone to no other.
  const context = new AudioContext();
  const close = () => {
    stream.getTracks().forEach((track) => track.stop());
    if (context.state !== "closed") context.close();
  };
  await context.audioWorklet.addModule(new URL("capture.js", import.meta.url)).catch((error) => {
    close();
    throw error;
  });
  const node = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
  node.port.onmessage = ({ data }) => onSound(data);
  context.createMediaStreamSource(stream).connect(node).connect(context.destination);
  return { rate: context.sampleRate, close };
}

// Plays WAVs end to end.
export class Player {
  #context = new AudioContext();
  #queue = Promise.resolve();
  #began = null;
  #end = 0;
  #waiting = 0;

  get playing() {
    return this.#context.state !== "closed" && (this.#waiting > 0 || this.#context.currentTime < this.#end);
  }

  get played() {
    return this.#began === null ? 0 : this.#context.currentTime - this.#began;
  }

  add(wav) {
    if (this.#context.state === "closed") return;
    this.#waiting += 1;
    this.#queue = this.#queue.then(async () => {
      const buffer = await this.#context.decodeAudioData(wav);
      const source = new AudioBufferSourceNode(this.#context, { buffer });
      const start = Math.max(this.#end, this.#context.currentTime);
      source.connect(this.#context.destination);
      source.start(start);
      this.#began ??= start;
      this.#end = start + buffer.duration;
    }).catch(() => {}).finally(() => (this.#waiting -= 1)); // it may have been stopped meanwhile
  }

  knock(times) {
    for (let at = 0; at < times; at++) {
      const tone = new OscillatorNode(this.#context, { frequency: 660 });
      tone.connect(new GainNode(this.#context, { gain: 0.15 })).connect(this.#context.destination);
      tone.start(this.#context.currentTime + 0.25 * at);
      tone.stop(this.#context.currentTime + 0.25 * at + 0.1);
    }
  }

  pause(paused) {
    if (this.#context.state !== "closed") this.#context[paused ? "suspend" : "resume"]();
  }

  stop() {
    if (this.#context.state !== "closed") this.#context.close();
  }
}

// One speech. `on` has a handler for each type of message, and for `sound`.
export function connect(debate, greeting, on) {
  const socket = new WebSocket(debate.socket);
  const early = [JSON.stringify({ token: debate.token, ...greeting })];
  socket.binaryType = "arraybuffer";
  socket.onopen = () => early.splice(0).forEach((data) => socket.send(data));
  const turn = new Promise((resolve, reject) => {
    socket.onclose = () => reject(new Error("The connection dropped. What I had heard is kept above."));
    socket.onmessage = ({ data }) => {
      if (typeof data !== "string") return on.sound(data);
      const message = JSON.parse(data);
      if (message.type === "turn") return resolve(message);
      if (message.type === "error") return reject(new Error(message.detail));
      return on[message.type]?.(message);
    };
  });
  const send = (data) => {
    if (socket.readyState === WebSocket.CONNECTING) early.push(data);
    else if (socket.readyState === WebSocket.OPEN) socket.send(data);
  };
  return { turn, send, tell: (type) => send(JSON.stringify({ type })), close: () => socket.close() };
}
