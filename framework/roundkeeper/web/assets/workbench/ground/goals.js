import { isRecord, isYes } from "../data_node.js";
import TestRows, { newClause } from "./test_rows.js";
import WholeText from "./whole_text.js";

const GOALS = [
  { label: "Hold out for some rounds", key: "win", kind: "rounds" },
  { label: "Keep someone standing", key: "lose", kind: "falls" },
  { label: "Reach a zone", key: "win", kind: "reaches" },
  { label: "Defeat someone", key: "win", kind: "falls", isAboutFoes: true },
  { label: "Keep a foe out of a zone", key: "lose", kind: "reaches", isAboutFoes: true },
  { label: "Win before time runs out", key: "lose", kind: "rounds" },
  { label: "Win by any test", key: "win", kind: "text", isAboutFoes: true },
  { label: "Lose by any test", key: "lose", kind: "text" },
];

export const Goals = {
  props: { ground: Object },
  inject: ["doc", "root"],
  components: { TestRows },
  setup: () => ({ isYes, KEYS: { win: "wins once", lose: "loses if" } }),
  computed: {
    options: ({ ground }) =>
      GOALS.filter((goal) => goal.kind !== "reaches" || ground.zones.length).map((goal) => goal.label),
  },
  methods: {
    textOf(side, key) {
      const { value } = this.root.at("goals", side, key);
      return typeof value === "string" ? value : "";
    },
    set(side, key, test) {
      this.doc.change("set_goal", { side, key, ...test });
    },
    add(side, label) {
      const { key, kind, isAboutFoes = false } = GOALS.find((goal) => goal.label === label);
      const { joiner, clauses } = this.doc.tests.get(this.textOf(side, key)) ?? { joiner: "or", clauses: [] };
      this.set(side, key, { joiner, clauses: [...clauses, newClause(kind, this.ground, side, isAboutFoes)] });
    },
  },
  template: `
    <section class="stack" aria-label="Goals">
      <h2>Goals</h2>
      <p class="hint">The last side standing wins, unless a goal decides it first. Goals are looked at as each round ends.</p>
      <div v-for="side in root.at('sides').keys" :key="side" class="stack goal" :data-goal="side">
        <div class="sentence">
          <b class="spread">{{ capital(side) }}</b>
          <DropDown class="more" :label="'Add a goal for ' + side" none="+ Add a goal…" :options="options" @pick="$event && add(side, $event)" />
        </div>
        <template v-for="(words, key) in KEYS">
          <div v-if="textOf(side, key)" class="goal-test">
            <span class="word">{{ words }}</span>
            <TestRows :text="textOf(side, key)" :label="side + ' ' + words" :side="side" :is-about-foes="key === 'win'" :ground="ground" @set="set(side, key, $event)" />
          </div>
        </template>
        <label v-if="side === ground.players_side && root.at('goals', side).exists" class="check">
          <input type="checkbox" :checked="isYes(root.at('goals', side, 'secret').value)" @change="set(side, 'secret', { on: $event.target.checked })"> <span>Keep it from the players</span>
        </label>
        <NodeFindings :node="root.at('goals', side)" />
      </div>
    </section>`,
};

export const Waves = {
  props: { ground: Object },
  inject: ["doc", "root"],
  components: { TestRows, WholeText },
  setup: () => ({
    HOWS: [
      { value: "round", label: "arrives in round" },
      { value: "test", label: "arrives in the round after" },
    ],
  }),
  computed: {
    sheets: ({ root }) =>
      root.at("sides").keys.flatMap((side) =>
        root.at("sides", side).keys.map((sheet) => {
          const node = root.at("sides", side, sheet, "arrives");
          return { side, sheet, node, isByRound: /^\d*$/.test(node.value) };
        }),
      ),
    waves: ({ sheets }) => sheets.filter(({ node }) => node.exists && !isRecord(node.value)),
    others: ({ sheets }) => sheets.filter(({ node }) => !node.exists).map(({ sheet }) => sheet),
    elsewhere({ ground, waves }) {
      const late = new Set(ground.combatants.filter((who) => who.arrives).map((who) => who.sheet));
      return [...late].filter((name) => !waves.some(({ sheet }) => sheet === name));
    },
  },
  methods: {
    set({ side, sheet }, when) {
      this.doc.change("set_arrival", { side, sheet, ...when });
    },
    pickHow(wave, how) {
      const combatants = this.ground.combatants.filter((who) => who.sheet !== wave.sheet);
      const clause = () => newClause("falls", { ...this.ground, combatants }, wave.side, false);
      this.set(wave, how === "round" ? { round: "3" } : { clauses: [clause()] });
    },
    add(name) {
      const wave = this.sheets.find(({ sheet }) => sheet === name);
      if (wave) this.pickHow(wave, "round");
    },
  },
  template: `
    <section class="stack" aria-label="Waves">
      <h2>Waves</h2>
      <p v-if="!waves.length" class="hint">Anyone in this file can join the fight late. The players know nothing of them until they do.</p>
      <div v-for="wave in waves" :key="wave.sheet" class="stack goal">
        <div class="clause">
          <div class="sentence">
            <b>{{ wave.sheet }}</b>
            <DropDown :label="'When ' + wave.sheet + ' arrives'" :value="wave.isByRound ? 'round' : 'test'" :options="HOWS" @pick="pickHow(wave, $event)" />
            <WholeText v-if="wave.isByRound" class="number" inputmode="numeric" :label="'Round of ' + wave.sheet" :value="wave.node.value" @set="set(wave, { round: $event })" />
          </div>
          <IconButton :label="wave.sheet + ' is there from the start'" @click="set(wave, {})" />
        </div>
        <TestRows v-if="!wave.isByRound" :text="wave.node.value" :label="wave.sheet + ' arrives after'" :side="wave.side" :ground="ground" @set="set(wave, $event)" />
        <NodeFindings :node="wave.node" />
      </div>
      <p v-if="elsewhere.length" class="hint">The arrival of {{ elsewhere.join(", ") }} is set in another file.</p>
      <DropDown v-if="others.length" class="more" label="Add a wave" none="+ Let someone arrive later…" :options="others" @pick="add" />
    </section>`,
};
