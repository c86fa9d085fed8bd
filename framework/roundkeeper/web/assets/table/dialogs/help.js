// The keys, and the forms of the typed line.
import { useAnswer } from "../../messages.js";

const KEYS = {
  "/, or any letter": "Type a step; Tab completes it, and Escape leaves the line",
  "→, ←": "The next target, and the one before",
  Enter: "Go",
  "Alt+A": "Tactics play whoever is next",
  "Alt+R": "Start or end the round",
  "Ctrl+Z, Ctrl+Y": "Undo, redo",
  "?": "This help",
};

export default {
  setup: () => ({ KEYS, help: useAnswer("help") }),
  template: `
    <Modal title="Keys and typed lines" class="broad">
      <p class="chips"><a class="button" href="/manual?page=browser" target="_blank">The manual</a><a class="button" href="/manual?page=campaign" target="_blank">Between fights</a><a class="button" href="/manual?page=table" target="_blank">Every typed line</a></p>
      <dl class="keys"><template v-for="(meaning, key) in KEYS"><dt><kbd>{{ key }}</kbd></dt><dd>{{ meaning }}</dd></template></dl>
      <div class="terms columns"><LogLines :lines="help?.said" /></div>
    </Modal>`,
};
