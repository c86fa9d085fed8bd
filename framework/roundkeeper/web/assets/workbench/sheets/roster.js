// Sheets from a spreadsheet or from stat blocks. They are shown before they are added.
import { refusal, send } from "../../messages.js";
import { fold } from "../../words.js";

// What one message on the page's socket can carry.
const MOST_BYTES = 500_000;

export default {
  props: { node: Object, isParty: Boolean },
  inject: ["doc"],
  emits: ["close"],
  data: () => ({ pasted: "", read: null, asked: 0 }),
  computed: {
    names: ({ read }) => Object.keys(read?.sheets ?? {}),
    taken: ({ names, node }) => names.filter((name) => node.keys.some((key) => fold(key) === fold(name))),
  },
  methods: {
    async ask(name, content, size) {
      const number = ++this.asked;
      const tooLarge = refusal(
        "this is past the limit of 500 kB; add it on the home page, and name it as a side's file",
      );
      const answer = !size ? null : size > MOST_BYTES ? tooLarge : await send("roster", { name, content });
      if (number === this.asked) this.read = answer;
    },
    paste() {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.ask("", this.pasted, new Blob([this.pasted.trim()]).size), 250);
    },
    upload({ target }) {
      const [file, reader] = [target.files[0], new FileReader()];
      if (!file) return;
      reader.onload = () => this.ask(file.name, reader.result.split(",").at(-1), file.size || 1);
      reader.readAsDataURL(file.slice(0, MOST_BYTES));
      target.value = "";
    },
    add(only) {
      const [side, sheets] = [this.node.path.at(-1), this.read.sheets];
      this.doc.change("add_sheets", { side, sheets, only, is_party: this.isParty });
      this.$emit("close");
    },
  },
  template: `
    <Modal title="Bring in a roster" @close="$emit('close')">
      <p class="lead">Copy the cells from your spreadsheet, with a row of headings such as Name, and paste them here. Stat blocks work too, in games that read them.</p>
      <label class="field">Paste here <textarea v-model="pasted" rows="6" spellcheck="false" @input="paste"></textarea></label>
      <div class="line-up"><label class="button upload">Or choose a file<input type="file" accept=".csv,.tsv,.xlsx,.txt,.md,.json" @change="upload"></label></div>
      <Findings :of="read?.refused ?? read?.findings" />
      <template v-if="names.length">
        <ul class="listing"><li v-for="name in names.slice(0, 30)"><div><b>{{ name }}</b><p class="hint">{{ asText(read.sheets[name]) }}</p></div></li></ul>
        <p v-if="taken.length" class="hint">This takes the place of the sheets of {{ taken.join(", ") }}.</p>
        <div class="line-up">
          <button class="primary" @click="add(false)">Add {{ counted(names.length, "sheet") }}</button>
          <button @click="add(true)">Use only these</button>
        </div>
      </template>
    </Modal>`,
};
