// What the fight is for, and for the GM who is still to come.
import { useAct } from "../messages.js";

export default {
  setup: () => ({ act: useAct() }),
  computed: {
    waves: ({ fight }) => fight.waves ?? [],
    // The GM, who alone has `waves`, is told beside the button to play on.
    why: ({ fight }) => !fight.waves && fight.why,
  },
  template: `
    <section v-if="fight.goals.length || waves.length || why" class="goals panel" aria-label="Goals and waves">
      <p v-for="goal in fight.goals" :key="goal.side">
        <Icon name="flag" />
        <span>{{ isolated(capital(goal.text)) }}.</span>
        <span v-if="goal.secret" class="badge">Secret</span>
        <span v-if="goal.result" :class="['badge', { turn: goal.result === 'won' }]">{{ capital(goal.result) }}</span>
      </p>
      <p v-if="why" role="status">
        <Icon name="gavel" /><b>{{ isolated(capital(why)) }}.</b>
      </p>
      <p v-for="wave in waves" :key="wave.names[0]">
        <Icon name="schedule" />
        <span><b>{{ isolated(wave.names.join(", ")) }}</b> will join {{ isolated(wave.side + " " + wave.when) }}.</span>
        <button class="quiet" :aria-label="'Bring in ' + wave.names[0] + ' now'" @click="act.step('return', { who: wave.names })">Now</button>
        <button class="quiet" :aria-label="'Call off ' + wave.names[0]" @click="act.step('leave', { who: wave.names })">Call off</button>
      </p>
      <Findings :of="act.refused" />
    </section>`,
};
