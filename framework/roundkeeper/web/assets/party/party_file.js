// What has changed since the party's file was last written, and the offer to keep it.
import { useAct } from "../messages.js";
import { useParty } from "./status.js";

export default {
  // A dialog that has looked the party up already passes it on.
  props: { known: Object },
  setup: ({ known }) => ({ act: useAct(), party: known ?? useParty() }),
  computed: {
    status: ({ party }) => party.status,
    changed: ({ status }) => status.heroes.filter((hero) => hero.to_keep.length),
    edited: ({ status }) => status.heroes.filter((hero) => hero.edits.length),
  },
  methods: {
    async run(kind) {
      await this.act.run(kind);
      this.party.look();
    },
  },
  template: `
    <section class="keep stack" aria-label="The party's file">
      <Findings :of="party.refused" />
      <template v-if="status">
        <ul v-if="changed.length"><li v-for="hero in changed"><b><bdi>{{ hero.name }}</bdi></b> {{ hero.to_keep.join(" · ") }}</li></ul>
        <div class="line-up">
          <p v-if="status.new_file" class="spread hint">{{ status.file ? status.file + " is left as it is. Its encounters will use the new file." : "This party has no file of its own yet." }}</p>
          <p v-else-if="changed.length" class="spread hint">Not yet in {{ status.file }}.</p>
          <p v-else class="spread help" role="status">{{ status.file }} has the party as it is now.</p>
          <button v-if="status.may_take_back" class="quiet" @click="run('take_back_keep')">Take back the last keep</button>
          <button v-if="changed.length || status.new_file" class="primary" @click="run('keep')">Keep in {{ status.new_file ?? status.file }}</button>
        </div>
        <p v-for="hero in edited" class="hint">Edited in the file, and taken in at the next fight: <bdi>{{ hero.name }}</bdi> {{ hero.edits.join(" · ") }}</p>
      </template>
      <Findings :of="act.refused" />
    </section>`,
};
