// Formulas, and their exact odds as a chart.
import { send } from "./messages.js";

const MOST_FORMULAS = 4;
const EXAMPLES = ["4d6kh3", "2d20kh1 + 5", "1d10!", "4D+2", "1d20 + 4 >= 15", "5D >= 4D"];

export default {
  data: () => ({
    formulas: new URLSearchParams(location.hash.slice(1)).getAll("f"),
    rounding: "down",
    measure: "chance",
    refused: null,
    isTyping: false,
    MOST_FORMULAS,
    EXAMPLES,
  }),
  computed: {
    live: ({ state }) => state.dice ?? {},
    result: ({ live }) => live.result ?? { formulas: [], rows: [] },
    stale: ({ live, isTyping }) => live.stale || isTyping,
    rolls({ result, measure }) {
      const rolls = result.formulas.map((formula, at) => ({ ...formula, at })).filter((formula) => formula.cells);
      const sizes = (cells) =>
        cells.map((cell, at) =>
          measure === "chance" ? cell.share : cells.slice(at).reduce((sum, each) => sum + each.share, 0),
        );
      const most = Math.max(...rolls.flatMap((roll) => sizes(roll.cells)));
      return rolls.map((roll) => ({ ...roll, widths: sizes(roll.cells).map((size) => `${(100 * size) / most}%`) }));
    },
    order: ({ formulas, rounding }) => JSON.stringify({ formulas, rounding }),
  },
  created() {
    if (!this.formulas.length) this.formulas = ["2d6", "1d12"];
    this.ask();
  },
  watch: { order: "ask" },
  methods: {
    ask() {
      this.isTyping = true;
      history.replaceState(null, "", `#${new URLSearchParams(this.formulas.map((formula) => ["f", formula]))}`);
      clearTimeout(this.timer);
      this.timer = setTimeout(async () => {
        const { order } = this;
        this.refused = (await send("dice", JSON.parse(order))).refused;
        this.isTyping = order !== this.order;
      }, 120);
    },
  },
  template: `
    <div class="home dice">
      <header class="top line-up">
        <HomeLink />
        <div class="title"><h1>Dice</h1><p>Exact odds, worked out and not rolled</p></div>
      </header>
      <main class="stack">
        <div v-for="(formula, at) in formulas" class="clause">
          <div class="stack">
            <label class="field">Formula {{ at + 1 }} <input v-model="formulas[at]" autocomplete="off" autocapitalize="off" spellcheck="false"></label>
            <p :class="['summary', { outdated: stale }]" role="status">{{ result.formulas[at]?.summary }}</p>
            <Findings v-if="!stale" :of="result.formulas[at]?.refused" />
          </div>
          <button v-if="formulas.length > 1" class="icon" :aria-label="'Remove formula ' + (at + 1)" @click="formulas.splice(at, 1)"><Icon name="close" /></button>
        </div>
        <div class="line-up">
          <button v-if="formulas.length < MOST_FORMULAS" @click="formulas.push('')">Add a formula</button>
          <span class="hint">Or try</span>
          <button v-for="example in EXAMPLES" class="quiet" @click="formulas = [example]">{{ example }}</button>
        </div>
        <Findings :of="refused ?? live.refused" />
        <div v-if="rolls.length" class="line-up">
          <div class="tabs spread">
            <button :aria-pressed="measure === 'chance'" @click="measure = 'chance'">Exactly</button>
            <button :aria-pressed="measure === 'at_least'" @click="measure = 'at_least'">At least</button>
          </div>
          <span v-if="stale" class="badge old">{{ live.refused ? "Out of date" : "Working…" }}</span>
          <select v-if="formulas.join().includes('/') || formulas.join().includes('.')" v-model="rounding" aria-label="Rounding">
            <option value="down">Round down</option><option value="up">Round up</option><option value="nearest">Round to the nearest</option>
          </select>
        </div>
        <table v-if="rolls.length" :class="['chart', { stale }]">
          <thead><tr><th scope="col">Total</th><th v-for="roll in rolls" scope="col">{{ roll.formula }}</th></tr></thead>
          <tbody>
            <tr v-for="(row, at) in result.rows">
              <th scope="row">{{ row }}</th>
              <td v-for="roll in rolls"><div class="line-up"><small>{{ roll.cells[at][measure] }}</small><div class="bar" aria-hidden="true"><span :style="{ width: roll.widths[at] }"></span></div></div></td>
            </tr>
          </tbody>
        </table>
        <p class="hint">{{ result.remark }}</p>
      </main>
    </div>`,
};
