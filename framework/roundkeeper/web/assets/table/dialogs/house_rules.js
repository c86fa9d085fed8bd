// The rules in force, and those that can be switched on in mid-fight.
import { send, useAct } from "../../messages.js";
import Findings from "../../parts/findings.js";
import Handout from "../../parts/handout.js";
import Modal from "../../parts/modal.js";
import { capital, matching } from "../../words.js";

export default {
  emits: ["close"],
  inject: ["state"],
  components: { Findings, Handout, Modal },
  setup: () => ({ act: useAct() }),
  data: () => ({ layers: null, search: "", tried: "" }),
  computed: {
    found: ({ layers, search }) => matching(layers, search),
  },
  async created() {
    this.layers = (await send("choices")).layers ?? [];
  },
  methods: {
    capital,
    async switchOn(layer) {
      this.tried = layer.reference;
      if (await this.act.run("add_rules", { reference: layer.reference })) layer.on = true;
    },
  },
  template: `
    <Modal title="House rules" @close="$emit('close')">
      <p class="lead">{{ state.fight.rules }}</p>
      <Handout :rules="state.rules" />
      <h3>Switch one on</h3>
      <p class="hint">It counts from the next step, for this fight and those that follow. To take it off again, use Undo, or open its line in the log and drop that.</p>
      <label class="field">Search <input type="search" v-model="search"></label>
      <p v-if="!layers" class="hint">Looking…</p>
      <p v-else-if="!found.length" class="hint">No rule fits. A ruleset that you put in the folder is listed here too.</p>
      <ul v-else class="listing">
        <li v-for="layer in found" :key="layer.reference">
          <div><b>{{ capital(layer.name) }}</b><p class="hint">{{ layer.description }}</p><Findings v-if="tried === layer.reference" :of="act.refused" /></div>
          <span v-if="layer.on" class="badge turn">On</span>
          <button v-else :aria-label="'Switch on ' + layer.name" @click="switchOn(layer)">Switch on</button>
        </li>
      </ul>
    </Modal>`,
};
