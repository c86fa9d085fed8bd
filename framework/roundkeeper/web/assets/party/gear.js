// Someone's gear, with the means to gain and spend it. A phone's server takes the name from the seat.
import { useAct } from "../messages.js";

export default {
  props: { name: String, gear: Array },
  setup: () => ({ act: useAct() }),
  data: () => ({ thing: "", amount: "" }),
  methods: {
    async change(spends) {
      const { name, thing, amount } = this;
      if (await this.act.run("gear", { name, thing, amount: String(amount), spends })) this.thing = this.amount = "";
    },
  },
  template: `
    <form class="gear stack" :aria-label="'Gear of ' + name" @submit.prevent="change(false)">
      <div v-if="gear.length" class="chips">
        <button v-for="[each, count] in gear" :key="each" type="button" :aria-pressed="thing === each" @click="thing = each"><bdi>{{ each }}</bdi> <b>{{ count.toLocaleString() }}</b></button>
      </div>
      <div class="line-up">
        <label class="field spread">Gear <input v-model="thing" placeholder="such as Rope" maxlength="60" autocomplete="off" required></label>
        <label class="field narrow">How many <input v-model="amount" inputmode="numeric" placeholder="1" autocomplete="off"></label>
        <button>Gain</button>
        <button type="button" :disabled="!thing || !gear.length" @click="change(true)">Spend</button>
      </div>
      <Findings :of="act.refused" />
    </form>`,
};
