// Sending a message to the server, and waiting for its answer.
import { nextTick, onUnmounted, reactive, ref, watch } from "vue";

const QUICK_TAP_MS = 350;
const A_DOWNLOAD_MS = 60_000;
// The socket drops a larger message without a word.
const MOST_BYTES = 950_000;
const LONGEST_WAIT_MS = 60_000;
const waiting = new Map();
let post;
let sent = 0;

export const refusal = (message) => ({ refused: [{ severity: "error", message }] });

export function connect(emit) {
  post = emit;
  // The first click's result may be on the screen before the second click lands, and the second would then count.
  // It is meant to only on a button that is marked `data-repeats`, such as Undo.
  let tapped = { at: -QUICK_TAP_MS };
  const ignoreRepeats = (event) => {
    const button = event.target.closest("button");
    if (!button || "repeats" in button.dataset) return;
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

// `lost` tells that the server never said no, so the same message may be worth sending again.
const unanswered = (message) => ({ ...refusal(message), lost: true });

function giveUp() {
  for (const id of waiting.keys())
    settle(id, unanswered("the connection was lost; once it is back, look whether that was done"));
}

// There is always an answer, if only a refusal.
export async function send(kind, data = {}) {
  // NiceGUI makes the socket only once the page has first been drawn.
  if (!window.socket) await nextTick();
  if (window.did_handshake && !window.socket.connected)
    return unanswered("there is no connection, so nothing was done");
  // NiceGUI makes JSON of a message twice over.
  if (new Blob([JSON.stringify(JSON.stringify(data))]).size > MOST_BYTES)
    return refusal("that is too long to send, so nothing was done; undo it, or make it shorter");
  window.socket.off("disconnect", giveUp).on("disconnect", giveUp);
  const id = ++sent;
  const silence = unanswered("Roundkeeper has not answered for a minute; look whether that was done");
  const timer = setTimeout(settle, LONGEST_WAIT_MS, id, silence);
  const answer = await new Promise((resolve) => {
    waiting.set(id, resolve);
    post({ ...data, kind, id });
  });
  clearTimeout(timer);
  return answer;
}

export function settle(id, answer) {
  waiting.get(id)?.(answer);
  waiting.delete(id);
}

// For the server's few plain addresses, which answer as the socket does. `failure` is the refusal if none comes.
export const fetchAnswer = (address, failure, body) =>
  fetch(address, body && { method: "POST", body })
    .then((response) => response.json())
    .catch(() => refusal(failure));

// The answer to a message that only looks something up. It is sent anew whenever what `data` gives has changed, after
// a pause for more typing, and the last answer stands meanwhile. While `data` gives null there is none.
export function useAnswer(kind, data = () => ({}), pauseMs = 0) {
  const answer = ref(null);
  const ask = async (text, _, onOvertaken) => {
    let isLatest = true;
    onOvertaken(() => (isLatest = false));
    const message = JSON.parse(text);
    if (message && answer.value && pauseMs) await new Promise((resolve) => setTimeout(resolve, pauseMs));
    const given = isLatest && message && (await send(kind, message));
    if (isLatest) answer.value = given;
  };
  watch(() => JSON.stringify(data()), ask, { immediate: true });
  return answer;
}

// What the table last said that is not in the log, such as how typed dice were read; and a refusal whose place is
// gone, as when a step fails once its last question is answered.
export const remarks = reactive({ lines: [], refused: null });

// One for each place that acts, so that a refusal shows where the act was made. `run` gives nothing if it was refused.
export function useAct() {
  let isGone = false;
  let queue = null;
  onUnmounted(() => (isGone = true));
  const act = reactive({
    busy: false,
    refused: null,
    // Where one component has several forms, `at` says which acts, and only that one is `refusedAt`.
    place: "",
    at: (place) => Object.assign(act, { place }),
    refusedAt: (place) => (act.place === place ? act.refused : null),
    refuse: (message) => Object.assign(act, refusal(message)),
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
    // Where `run` drops an act that is made while the last is under way, this sends it next, unless that was refused.
    runInTurn(kind, data) {
      const run = () => nextTick().then(() => act.run(kind, data));
      const mine = queue ? queue.then((answer) => answer && run()) : run();
      queue = mine;
      return mine.finally(() => {
        if (queue === mine) queue = null;
      });
    },
    step: (verb, values) => act.run("step", { verb, values }),
    // A plain link would save the refusal, or say nothing of it.
    async download(address) {
      try {
        const response = await fetch(address);
        act.refused = response.ok ? null : (await response.json()).refused;
        if (!response.ok) return;
        const link = document.createElement("a");
        link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
        link.href = URL.createObjectURL(await response.blob());
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), A_DOWNLOAD_MS);
      } catch {
        act.refuse("there is no connection, so nothing was downloaded");
      }
    },
  });
  return act;
}
