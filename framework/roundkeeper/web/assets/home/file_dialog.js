// What can be done with one of the folder's files: another name, another folder, or the bin.
import { useAct } from "../messages.js";

export const folderOf = (file) => file.reference.replace(/\/?[^/]*$/, "");

export default {
  props: { file: Object, title: String, folders: Array },
  emits: ["done"],
  setup: () => ({ act: useAct() }),
  data: ({ file, title }) => ({ name: title, folder: folderOf(file) }),
  computed: {
    users: ({ state, file }) =>
      state.files.filter((each) => each.uses?.includes(file.reference.toLowerCase())).map((each) => each.reference),
  },
  methods: {
    async run(kind) {
      const { file, folder, title } = this;
      const name = this.name === title ? file.name : this.name;
      const answer = await this.act.run(kind, { reference: file.reference, name, folder });
      if (answer) this.$emit("done", answer);
    },
  },
  template: `
    <Modal :title="title">
      <form @submit.prevent="run('rename')">
        <div class="fields">
          <label class="field spread">Name <input v-model="name" maxlength="100" autocomplete="off" required></label>
          <label class="field">Folder <input v-model="folder" list="folders" placeholder="none, or a new one" autocomplete="off"></label>
          <datalist id="folders"><option v-for="each in folders" :value="each" /></datalist>
        </div>
        <p v-if="users.length" class="hint">It is used by {{ users.join(", ") }}. They follow a new name or folder, and cannot be played while it is in the bin.</p>
        <div class="line-up">
          <button class="primary">Rename or move it</button>
          <span class="spread"></span>
          <button type="button" @click="run('bin')">Put it in the bin</button>
        </div>
        <Findings :of="act.refused" />
      </form>
    </Modal>`,
};
