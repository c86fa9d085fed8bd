// The GM's panel while the round opens: who has yet to answer, and the means to answer for them.
import { useAct } from "../messages.js";

export default {
  setup: () => ({ act: useAct() }),
  computed: {
    players: ({ state }) =>
      state.opening.map((each) => each.name).filter((name) => state.players.seated.includes(name)),
    // Players come first, since they are whom the table waits for.
    rows: ({ state, players }) =>
      [...state.opening].sort((a, b) => players.includes(b.name) - players.includes(a.name)),
  },
  template: `
    <section class="question stack opening" aria-label="The round opens">
      <div class="line-up">
        <p class="spread" role="status"><b>{{ rows[0].question }}</b> {{ isolated(players.length ? "Waiting for " + players.join(", ") + "." : "All players have answered.") }}</p>
        <button :class="{ primary: !players.length }" @click="act.run('finish_opening')">{{ players.length ? "Tactics answer for all of these" : "Tactics answer for the rest" }}</button>
      </div>
      <ul>
        <li v-for="each in rows" class="one-line" :key="each.name" role="group" :aria-label="each.name">
          <span><bdi>{{ each.name }}</bdi> <span v-if="players.includes(each.name)" class="badge turn">Phone</span></span>
          <button v-for="[answer, words] in each.answers" :title="words" :aria-label="each.name + ': ' + answer + ', ' + words" @click="act.run('opening', { name: each.name, answer, round: fight.round })">{{ answer }}</button>
        </li>
      </ul>
      <Findings :of="act.refused" />
    </section>`,
};
