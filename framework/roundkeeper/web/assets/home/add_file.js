// Taking a file into the folder. One with rules or a fight in it is shown first, with what it adds or replaces.
import { fetchAnswer, refusal, send } from "../messages.js";

const MOST_BYTES = 5_000_000;
const ENDING = /\.(?:ya?ml|csv|tsv|xlsx)$/i;

const post = (address, file) => fetchAnswer(address, "the file did not arrive; try again", file);

export default {
  emits: ["done"],
  data: () => ({ file: null, name: "", preview: null, refused: null }),
  computed: {
    // Whoever types a name of their own need not know about endings.
    wholeName: ({ name, file }) =>
      ENDING.test(name.trim()) ? name.trim() : name.trim() + (ENDING.exec(file.name) ?? ""),
    isTaken: ({ state, wholeName }) =>
      state.files.some((each) => each.reference.toLowerCase() === wholeName.toLowerCase()),
  },
  methods: {
    async choose({ target }) {
      const [file] = target.files;
      target.value = "";
      if (!file) return;
      if (file.size > MOST_BYTES) return this.$emit("done", refusal("this file is past the limit of 5 MB"));
      [this.file, this.name, this.refused] = [file, file.name, null];
      const preview = /\.ya?ml$/i.test(file.name) ? await post("/upload?look=true", file) : {};
      if (preview.brings?.length || preview.refused || this.isTaken) this.preview = preview;
      else return this.add();
      for (let number = 2; this.isTaken; number++) this.name = file.name.replace(/(\.\w+)?$/, `-${number}$1`);
    },
    async add() {
      const answer = await post(`/upload?name=${encodeURIComponent(this.wholeName)}`, this.file);
      this.refused = this.preview && answer.refused;
      if (this.refused) return;
      this.preview = null;
      this.$emit("done", answer);
      send("look_again");
    },
  },
  template: `
    <label class="button upload">Add a file<input type="file" accept=".yaml,.yml,.csv,.tsv,.xlsx" @change="choose"></label>
    <Modal v-if="preview" :title="'What ' + file.name + ' brings'" @close="preview = null">
      <template v-if="preview.refused">
        <p>This file cannot be used as it is. You can add it all the same, and then mend it or add the files that it names.</p>
        <Findings :of="preview.refused.map((each) => ({ ...each, where: each.where?.replace(/^text,/, file.name + ',') }))" />
      </template>
      <p v-else class="hint">None of your own files is changed. Its rules count only in its own fights, and wherever you switch them on.</p>
      <ul class="listing">
        <li v-for="each in preview.brings">
          <div>
            <b><bdi>{{ each.name }}</bdi></b> <span class="badge">{{ each.kind }}</span> <span class="badge" :class="{ turn: each.replaces !== null }">{{ each.replaces === null ? "Adds" : "Replaces" }}</span>
            <p class="lines">{{ each.words }}</p>
            <p v-if="each.replaces" class="hint lines">In place of: {{ each.replaces }}</p>
            <p v-if="each.also_in.length" class="hint">Your {{ each.also_in.join(" and ") }} has a rule of this name too. Where both are on, the later one replaces the earlier.</p>
          </div>
        </li>
      </ul>
      <form class="line-up" @submit.prevent="add">
        <label class="field">{{ isTaken ? "You have a file of this name, so choose another" : "Keep it as" }} <input v-model="name" required></label>
        <button class="primary" :disabled="isTaken">Add it</button>
      </form>
      <Findings :of="refused" />
    </Modal>`,
};
