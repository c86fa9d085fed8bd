// The test of a goal or a wave as rows of menus. The server takes its text apart, and writes it (see goal_clauses.py).
import { fold } from "../../words.js";
import WholeText from "./whole_text.js";

const KINDS = [
  { value: "rounds", label: "time passes" },
  { value: "falls", label: "someone falls" },
  { value: "reaches", label: "someone reaches a zone" },
  { value: "text", label: "any test" },
];

// Whom a test may name: each sheet, and each side. `size` is how many that is, and 0 for a single combatant.
function subjectsOf({ combatants }) {
  const fighters = combatants.filter((who) => who.role !== "hazard");
  const sized = (key) =>
    [...new Set(fighters.map((who) => who[key]))].map((value) => {
      const those = fighters.filter((who) => who[key] === value);
      return { value, label: value, side: those[0].side, size: those[0].name === value ? 0 : those.length };
    });
  const sheets = sized("sheet");
  return [...sheets, ...sized("side").filter((side) => !sheets.some((each) => fold(each.value) === fold(side.value)))];
}

// A clause that is valid as it stands. It is about someone on that `side`, or else about one of its foes.
export function newClause(kind, ground, side, isAboutFoes) {
  const sheets = subjectsOf(ground).filter((each) => each.value !== each.side);
  const fitting = sheets.filter((each) => (each.side !== side) === isAboutFoes);
  const { value: who, size, side: whose } = fitting.findLast((each) => !each.size) ?? fitting[0] ?? sheets[0];
  const zone = ground.zones.findLast((each) => each.name !== ground.homes[whose]) ?? ground.zones[0];
  return {
    rounds: { kind, number: "5" },
    falls: { kind, who, number: size ? String(size) : "" },
    reaches: { kind, who, zone: zone?.name, number: size ? "1" : "" },
    text: { kind, text: `${whose}.standing <= 1` },
  }[kind];
}

export default {
  props: { text: String, label: String, side: String, isAboutFoes: Boolean, ground: Object },
  emits: ["set"],
  inject: ["doc"],
  components: { WholeText },
  computed: {
    test: ({ doc, text }) => doc.tests.get(text) ?? { joiner: "or", clauses: [{ kind: "text", text }] },
    kinds: ({ ground }) => KINDS.filter((kind) => kind.value !== "reaches" || ground.zones.length),
    subjects: ({ ground }) => subjectsOf(ground),
    zones: ({ ground }) => ground.zones.map((zone) => zone.name),
  },
  methods: {
    fresh(kind) {
      return newClause(kind, this.ground, this.side, this.isAboutFoes);
    },
    put(at, ...clauses) {
      this.$emit("set", { ...this.test, clauses: this.test.clauses.toSpliced(at, 1, ...clauses) });
    },
    change(at, parts) {
      this.put(at, { ...this.test.clauses[at], ...parts });
    },
    pickWho(at, who) {
      const size = this.subjects.find((each) => each.value === who)?.size;
      this.change(at, { who, number: size ? String(this.test.clauses[at].kind === "falls" ? size : 1) : "" });
    },
  },
  template: `
    <div class="stack" role="group" :aria-label="label">
      <div v-for="(clause, at) in test.clauses" :key="at" class="clause">
        <div class="sentence">
          <DropDown v-if="at" :label="label + ': and or or'" :value="test.joiner" :options="['or', 'and']" @pick="$emit('set', { ...test, joiner: $event })" />
          <template v-if="clause.kind === 'rounds'">
            round <WholeText class="number" inputmode="numeric" :label="label + ': rounds'" :value="clause.number" @set="change(at, { number: $event })" /> is over
          </template>
          <WholeText v-else-if="clause.kind === 'text'" class="any-test" :label="label + ': test'" :value="clause.text" @set="change(at, { text: $event })" />
          <template v-else>
            <template v-if="clause.number"><WholeText class="number" inputmode="numeric" :label="label + ': how many'" :value="clause.number" @set="change(at, { number: $event || '1' })" /> of</template>
            <DropDown :label="label + ': who'" :value="clause.who" :options="subjects" @pick="pickWho(at, $event)" />
            <template v-if="clause.kind === 'falls'">{{ clause.number > 1 ? "have" : "has" }} fallen</template>
            <template v-else>{{ clause.number > 1 ? "are" : "is" }} in <DropDown :label="label + ': zone'" :value="clause.zone" :options="zones" @pick="change(at, { zone: $event })" /></template>
          </template>
          <DropDown v-if="at === test.clauses.length - 1" class="more" :label="'Add to ' + label" :none="'+ ' + test.joiner" :options="kinds" @pick="$event && put(at + 1, fresh($event))" />
        </div>
        <IconButton :label="'Remove: ' + label + ' ' + (at + 1)" @click="put(at)" />
      </div>
    </div>`,
};
