// Speaking: the level meter, the live transcript, the clock's signals, points, and playback.

import { clock } from "./clock.js";
import { button, every, fill, h } from "./dom.js";
import { Player, connect, microphone } from "./sound.js";

const SIGNALS = {
  open: [1, "Points of information may now be offered."],
  protected: [1, "Last minute: your time is protected."],
  warning: [1, "Your time is nearly up."],
  time: [2, "Time."],
  limit: [3, "That is the limit of 20 minutes."],
};

// `room` gives the debate's routes, and takes each reply as it comes.
export function voice(room) {
  const live = h("div");
  const playback = h("div");
  const element = h("div.stack", live, playback);
  let speaker = null;
  let hangUp = () => {};
  every(0.1, element, () => {}, () => {
    hangUp();
    speaker?.stop();
  });

  function showPlayback(player, canInterrupt) {
    const stop = () => {
      player.stop();
      fill(playback);
      room.focus();
    };
    const interrupt = room.guard(async () => {
      player.pause(true);
      try {
        const answer = await speak({ point_at: player.played }, room.pointSeconds());
        while (answer?.playing) await new Promise((resolve) => setTimeout(resolve, 100));
        answer?.stop();
      } finally {
        player.pause(false);
      }
    });
    const offer = button("Offer a point aloud", interrupt);
    const bar = h("div.card.row", h("span", "Rejoinder is speaking."), h("span.spacer"),
      canInterrupt && offer, button("Stop playback", stop));
    offer.disabled = true;
    fill(playback, bar);
    every(0.25, bar, () => {
      offer.disabled = room.busy();
      if (room.busy() || player.playing) return;
      if (bar.matches(":focus-within")) room.focus();
      fill(playback);
    });
  }

  async function hear(line, player, heard = () => "") {
    try {
      await room.answered(line.turn);
    } catch (error) {
      await room.rescue(heard());
      throw error;
    } finally {
      fill(live);
    }
    return player;
  }

  async function speak(greeting, seconds) {
    const aside = "point_at" in greeting;
    if (!aside) speaker?.stop();
    const player = new Player();
    const meter = h("meter", { max: 1, "aria-label": "Microphone level" });
    const words = h("p.words", "Listening…");
    const news = h("div.row", { role: "status" });
    const time = clock("Time left", { overtime: true });
    let line = null;
    let ended = false;
    const mic = await microphone(({ block, level }) => {
      meter.value = Math.sqrt(level);
      if (!ended && !player.playing) line?.send(block); // the bot must not hear its own voice
    }).catch((error) => {
      player.stop();
      throw error;
    });
    if (!element.isConnected) {
      mic.close();
      return player.stop();
    }
    if (!aside) speaker = player;

    function end() {
      if (ended) return;
      ended = true;
      line.tell("end");
      mic.close();
      fill(live, h("p.quiet", { role: "status" }, "Thinking… The first time, the voice models take a few minutes to download."));
    }
    const decide = (type) => () => {
      line.tell(type);
      fill(news);
      finish.focus();
    };
    let [begun, heard] = [false, ""];
    line = connect(room.debate, { sample_rate: mic.rate, ...greeting }, {
      sound: (wav) => player.add(wav),
      transcript: ({ text }) => {
        words.textContent = heard = text;
        words.scrollTop = words.scrollHeight;
      },
      lag: ({ seconds }) => fill(news, `I am ${Math.round(seconds)} seconds behind. Keep going: nothing is lost.`),
      offer: () => fill(news, h("strong", "Point of information?"), button("Accept", decide("accept")), button("Decline", decide("decline"))),
      signal({ name }) {
        player.knock(SIGNALS[name][0]);
        fill(news, SIGNALS[name][1]);
        if (name === "limit") end();
      },
      part(part) {
        if (!ended) return fill(news, `Rejoinder: ${part.text}`);
        if (!begun && !aside) showPlayback(player, Boolean(room.pointSeconds()));
        begun = true;
        fill(live);
        return room.part(part);
      },
    });
    hangUp = () => [mic, line].forEach((open) => open.close());
    const finish = button("Finish speaking", end, ".primary");
    fill(live, h("div.card.stack", h("div.row", finish, meter, h("span.spacer"), seconds && time.element), words, news));
    time.set(seconds ?? 0, true);
    finish.focus();
    return hear(line, player, () => heard).finally(mic.close);
  }

  function passFloor() {
    speaker?.stop();
    const player = (speaker = new Player());
    const line = connect(room.debate, { sample_rate: 16000 }, { sound: (wav) => player.add(wav), part: room.part });
    line.tell("next");
    showPlayback(player, Boolean(room.pointSeconds()));
    return hear(line, player);
  }

  return { element, speak, passFloor };
}
