// A player's own gear and notes, on their phone.
import { useAct } from "../messages.js";
import { useKept } from "../parts/stored.js";
import Gear from "../party/gear.js";

export default {
  props: { name: String, of: Object },
  components: { Gear },
  // `draft` is null until they type, so that notes from elsewhere show, and half a sentence outlasts a reload.
  setup: (props) => ({
    act: useAct(),
    ...useKept(
      "notes",
      () => props.name,
      () => ({ draft: null, was: "" }),
    ),
  }),
  methods: {
    type({ target }) {
      if (this.draft === null) this.was = this.of.notes;
      this.draft = target.value;
    },
    async save() {
      if (await this.act.run("notes", { text: this.draft, was: this.was })) this.draft = null;
    },
  },
  template: `
    <section class="belongings stack" aria-label="Your gear and notes">
      <template v-if="of.gear"><h3>Your gear</h3><Gear :name="name" :gear="of.gear" /></template>
      <form v-if="of.notes !== null" class="stack" @submit.prevent="save">
        <label class="field">Your notes, which the GM can read too <textarea rows="4" maxlength="4000" :value="draft ?? of.notes" @input="type"></textarea></label>
        <div v-if="draft !== null" class="line-up">
          <button class="primary">Save the notes</button>
          <button type="button" class="quiet" @click="draft = act.refused = null">Discard</button>
        </div>
        <Findings :of="act.refused" />
      </form>
    </section>`,
};
