// Sending a message to the server, and waiting for its answer.
import { onUnmounted, reactive } from "vue";

const QUICK_TAP_MS = 350;
const waiting = new Map();
let post;
let sent = 0;

export const refusal = (message) => ({ refused: [{ severity: "error", message }] });

export function connect(emit) {
  post = emit;
  // The first click's result may be on the screen before the second click lands, and the second would then count.
  let tapped = { at: -QUICK_TAP_MS };
  const ignoreRepeats = (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    const isQuick =
      event.pointerType === "touch" && button === tapped.button && event.timeStamp - tapped.at < QUICK_TAP_MS;
    tapped = { button, at: event.timeStamp };
    if (event.detail > 1 || isQuick) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", ignoreRepeats, true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
}

export const isWaiting = () => waiting.size > 0;

function giveUp() {
  for (const id of waiting.keys())
    settle(id, refusal("the connection was lost; once it is back, look whether that was done"));
}

export function send(kind, data = {}) {
  if (window.did_handshake && !window.socket.connected) return refusal("there is no connection, so nothing was done");
  window.socket.off("disconnect", giveUp).on("disconnect", giveUp);
  return new Promise((resolve) => {
    waiting.set(++sent, resolve);
    post({ ...data, kind, id: sent });
  });
}

export function settle(id, answer) {
  waiting.get(id)?.(answer);
  waiting.delete(id);
}

// What the table last said that is not in the log, such as how typed dice were read; and a refusal whose place is
// gone, as when a step fails once its last question is answered.
export const remarks = reactive({ lines: [], refused: null });

// One for each place that acts, so that a refusal shows where the act was made. `run` gives nothing if it was refused.
export function useAct() {
  let isGone = false;
  onUnmounted(() => (isGone = true));
  const act = reactive({
    busy: false,
    refused: null,
    async run(kind, data) {
      if (act.busy) return null;
      act.busy = true;
      const answer = await send(kind, data);
      act.busy = false;
      act.refused = answer.refused ?? null;
      remarks.refused = isGone ? act.refused : null;
      if (answer.said) remarks.lines = answer.said;
      if (answer.go) location.assign(answer.go);
      return answer.refused ? null : answer;
    },
    line: (text) => act.run("line", { text }),
  });
  return act;
}
