// Making a new file, which then opens in the workbench.
import { send, useAct } from "../messages.js";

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
  game: {
    title: "New game",
    example: "Ironwood",
    about: "Your own dice and rules. Start from one of seven, and change anything.",
  },
};
const LAST_GAME = "roundkeeper game";
const wasChosenLast = (base) => base.reference === localStorage.getItem(LAST_GAME);

export default {
  // With a `party`, the encounter is for that one.
  props: { what: String, bases: Array, party: String },
  setup: () => ({ act: useAct(), NEW }),
  data: ({ bases, party, what }) => ({
    name: "",
    base: (bases.find(what === "game" ? (base) => base.starts_games : wasChosenLast) ?? bases[0]).reference,
    side: party ?? "",
    parties: [],
  }),
  computed: { brought: ({ parties, side }) => parties.find((each) => each.reference === side)?.brings },
  watch: {
    base: {
      immediate: true,
      handler() {
        if (this.what === "encounter" && !this.party) this.looking = this.findParties(this.base);
      },
    },
  },
  mounted() {
    this.$refs.name.focus();
  },
  methods: {
    async findParties(base) {
      const { parties = [] } = await send("parties", { base });
      if (base !== this.base) return;
      this.parties = parties;
      if (!parties.some((each) => each.reference === this.side)) this.side = parties[0]?.reference ?? "";
    },
    async make() {
      await this.looking;
      if (this.what !== "game") localStorage.setItem(LAST_GAME, this.base);
      this.act.run("new", { what: this.what, name: this.name, base: this.base, party: this.side });
    },
  },
  template: `
    <Modal :title="NEW[what].title">
      <form @submit.prevent="make">
        <label class="field">Name <input ref="name" v-model="name" :placeholder="NEW[what].example" autocomplete="off"></label>
        <fieldset v-if="what === 'game'" class="field starts">
          <legend>Start from the one that is most like yours</legend>
          <label v-for="each in bases.filter((each) => each.starts_games)" class="check">
            <input type="radio" name="start" :value="each.reference" v-model="base"> <span><b>{{ each.name }}</b> <small>{{ each.description }}</small></span>
          </label>
        </fieldset>
        <label v-else-if="bases.length > 1" class="field">Rules to build on
          <select v-model="base"><option v-for="each in bases" :value="each.reference">{{ each.name }}{{ each.shipped ? "" : " (yours)" }}</option></select>
        </label>
        <label v-if="what === 'encounter' && parties.length" class="field">Party
          <select v-model="side"><option v-for="each in parties" :value="each.reference">{{ each.reference }}</option><option value="">A new one, kept in the encounter</option></select>
          <small v-if="brought">This party was made for {{ brought }}, so the encounter will have those rules too.</small>
        </label>
        <Findings :of="act.refused" />
        <button class="primary">Make it</button>
      </form>
    </Modal>`,
};
