// Making a new file, which then opens in the workbench.
import { useAct } from "../messages.js";
import Findings from "./findings.js";
import Modal from "./modal.js";

export const NEW = {
  party: {
    title: "New party",
    example: "The Lantern Company",
    about: "Your players' sheets. Type them, or paste them from a spreadsheet.",
  },
  encounter: {
    title: "New encounter",
    example: "The toll bridge",
    about: "Pick the foes, and see who wins before you play it.",
  },
  ruleset: {
    title: "New house rule",
    example: "Mighty blow",
    about: "Say it by menus, and watch what it does to a fight.",
  },
  adventure: { title: "New adventure", example: "The old mine", about: "Several fights with rests between." },
};
const LAST_GAME = "roundkeeper game";

export default {
  props: { what: String, bases: Array, parties: { type: Array, default: () => [] }, party: String },
  emits: ["close"],
  components: { Findings, Modal },
  setup: () => ({ act: useAct(), NEW }),
  data: ({ bases, party, parties }) => ({
    name: "",
    base: (bases.find((base) => base.reference === localStorage.getItem(LAST_GAME)) ?? bases[0]).reference,
    side: party ?? parties[0]?.reference ?? "",
  }),
  mounted() {
    this.$refs.name.focus();
  },
  methods: {
    make() {
      localStorage.setItem(LAST_GAME, this.base);
      this.act.run("new", { what: this.what, name: this.name, base: this.base, party: this.side });
    },
  },
  template: `
    <Modal :title="NEW[what].title" @close="$emit('close')">
      <form @submit.prevent="make">
        <label class="field">Name <input ref="name" v-model="name" :placeholder="NEW[what].example" autocomplete="off"></label>
        <label v-if="bases.length > 1" class="field">Rules to build on
          <select v-model="base"><option v-for="each in bases" :value="each.reference">{{ each.name }}{{ each.shipped ? "" : " (yours)" }}</option></select>
        </label>
        <label v-if="what === 'encounter' && parties.length" class="field">Party
          <select v-model="side"><option v-for="each in parties" :value="each.reference">{{ each.reference }}</option><option value="">A new one, kept in the encounter</option></select>
        </label>
        <Findings :of="act.refused" />
        <button class="primary">Make it</button>
      </form>
    </Modal>`,
};
