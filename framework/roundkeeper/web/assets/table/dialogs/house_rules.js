// The rules in force, and those that can be switched on in mid-fight.
import { useAct, useAnswer } from "../../messages.js";
import { matching } from "../../words.js";

export default {
  setup: () => ({ act: useAct(), choices: useAnswer("choices") }),
  data: () => ({ search: "" }),
  computed: { found: ({ choices, search }) => matching(choices.layers ?? [], search) },
  methods: {
    async switchOn(layer) {
      if (await this.act.at(layer.reference).run("add_rules", { reference: layer.reference })) layer.on = true;
    },
  },
  template: `
    <Modal title="House rules">
      <p class="lead">{{ fight.rules }}</p>
      <Handout :rules="state.rules" />
      <h3>Switch one on</h3>
      <p class="hint">It counts from the next step, for this fight and those that follow. To take it off again, use Undo, or open its line in the log and drop that.</p>
      <label class="field">Search <input type="search" v-model="search"></label>
      <p v-if="!choices" class="hint">Looking…</p>
      <p v-else-if="!found.length" class="hint">No rule fits. A ruleset that you put in the folder is listed here too.</p>
      <ul v-else class="listing">
        <li v-for="layer in found" :key="layer.reference">
          <div><b>{{ capital(layer.name) }}</b><p class="hint">{{ layer.description }}</p><Findings :of="act.refusedAt(layer.reference)" /></div>
          <span v-if="layer.on" class="badge turn">On</span>
          <button v-else :aria-label="'Switch on ' + layer.name" @click="switchOn(layer)">Switch on</button>
        </li>
      </ul>
    </Modal>`,
};
