// The keys, and the forms of the typed line.
import { send } from "../../messages.js";
import Modal from "../../parts/modal.js";
import Told from "../../parts/told.js";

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
  emits: ["close"],
  components: { Modal, Told },
  data: () => ({ keys: KEYS, lines: [] }),
  async created() {
    this.lines = (await send("help")).said ?? [];
  },
  template: `
    <Modal title="Keys and typed lines" class="broad" @close="$emit('close')">
      <p class="chips"><a class="button" href="/manual?page=browser" target="_blank">The manual</a><a class="button" href="/manual?page=campaign" target="_blank">Between fights</a><a class="button" href="/manual?page=table" target="_blank">Every typed line</a></p>
      <dl class="keys"><template v-for="(meaning, key) in keys"><dt><kbd>{{ key }}</kbd></dt><dd>{{ meaning }}</dd></template></dl>
      <div class="terms columns"><Told :lines="lines" /></div>
    </Modal>`,
};
