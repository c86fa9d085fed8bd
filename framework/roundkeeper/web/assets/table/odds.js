// Who wins from here, each chance with its interval.
import { useAct } from "../messages.js";

export default {
  props: { odds: Object },
  setup: () => ({ act: useAct() }),
  data: () => ({ showsAll: false }),
  computed: {
    shown: ({ odds, showsAll }) => odds.outcomes?.filter((outcome) => showsAll || outcome.value >= 0.02),
  },
  template: `
    <section :class="['odds stack', { stale: odds.stale }]" aria-label="The odds">
      <header class="one-line">
        <h2>{{ odds.stale ? "Odds, before the latest steps" : "Odds from here" }}</h2>
        <span v-if="odds.working" class="hint">Working…</span>
        <button v-else-if="odds.stale || !odds.outcomes" class="quiet" @click="act.run('odds')">Update</button>
        <button v-if="odds.outcomes" class="icon" aria-label="More about the odds" :aria-expanded="showsAll" @click="showsAll = !showsAll">
          <Icon :name="showsAll ? 'expand_less' : 'expand_more'" />
        </button>
      </header>
      <Chance v-for="outcome in shown" :label="outcome.label" :of="outcome" />
      <p v-for="loss in odds.losses" class="hint">{{ loss }}</p>
      <details v-if="odds.left_out?.length" class="hint">
        <summary>These odds leave out what some creatures have only as text.</summary>
        <p v-for="line in odds.left_out">{{ capital(line) }}.</p>
      </details>
      <p v-if="showsAll" v-for="remark in [...(odds.remarks ?? []), 'The ranges are 95% intervals. Only you see these.']" class="hint">{{ remark }}</p>
      <Findings :of="act.refused" :warning="odds.error" />
    </section>`,
};
