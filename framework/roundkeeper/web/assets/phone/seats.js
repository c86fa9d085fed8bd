// A player picks a character, or asks the GM for one that is taken.
import { useAct } from "../messages.js";

export default {
  setup: () => ({ act: useAct() }),
  data: () => ({ denied: null }),
  watch: {
    // Had the GM agreed, this list would be gone.
    "state.asks_for"(now, before) {
      this.denied = now ? null : before;
    },
  },
  template: `
    <button v-for="each in state.characters" :class="{ primary: !each.taken }" @click="act.run(each.taken ? 'ask_for_seat' : 'sit', { name: each.name })">{{ each.name }}<small v-if="each.taken"> is taken: ask for the seat</small></button>
    <p v-if="state.asks_for" role="status">You have asked to play <bdi>{{ state.asks_for }}</bdi>. Waiting for the GM to agree…</p>
    <p v-else-if="denied" role="status">The GM has not given you the seat of <bdi>{{ denied }}</bdi>.</p>
    <Findings :of="act.refused" />`,
};
