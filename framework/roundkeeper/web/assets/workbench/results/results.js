// What the file does: a rule's effect on an encounter, or how an encounter or an adventure goes.

import NewFile from "../../home/new_file.js";
import { send } from "../../messages.js";
import { percent } from "../../words.js";
import { isOff } from "../data_node.js";
import { DegreeChances } from "../game.js";
import Coach, { TacticsRange } from "./coach.js";
import { Failure, isStale, Progress, Tables } from "./figures.js";
import Tune from "./tune.js";

const MOST_NAMED = 12;

export default {
  props: { tab: String },
  inject: ["doc", "root", "view"],
  components: { Coach, DegreeChances, Failure, NewFile, Progress, Tables, TacticsRange, Tune },
  data: () => ({ refused: null }),
  computed: {
    isRuleset: ({ doc }) => doc.kind === "ruleset",
    picksFight: ({ doc }) => ["ruleset", "file of sheets"].includes(doc.kind),
    fights: ({ doc }) =>
      doc.context.fights.map((file) => ({
        value: file.reference,
        label: file.shipped ? `${file.name} (a sample)` : file.name,
      })),
    rules: ({ root, isRuleset }) =>
      isRuleset ? root.at("house_rules").keys.filter((name) => !isOff(root.at("house_rules", name).value)) : [],
    rule: ({ rules, view, tab }) =>
      view.table === "house_rules" && !["Game", "Cookbook", "More"].includes(tab) && rules.includes(view.rule)
        ? view.rule
        : "",
    off: ({ rule, view }) => (rule && !view.whole ? [rule] : []),
    order: ({ view: { encounter, fights, seed, rested = false }, off, doc }) =>
      JSON.stringify({ encounter, off, fights, seed, rested, again: doc.reopened }),
    live: ({ state }) => state.measure ?? {},
    result: ({ live }) => live.result,
    stale: ({ live, doc }) => isStale(live, doc),
    figures: ({ result }) => result.figures.variants?.[0] ?? result.figures,
    warnings: ({ result }) => result.warnings.map((message) => ({ severity: "warning", message })),
    neverFires: ({ off, figures }) => off.some((name) => figures.rules?.[name]?.times.value === 0),
    subject: ({ off }) => (off.length ? "the rule" : "this file"),
    pairs({ state }) {
      const pairs = state.overview?.result?.pairs ?? [];
      const row = (pair) => [
        pair.attackers.join(", "),
        pair.weapon,
        pair.targets.join(", "),
        percent(pair.hits),
        pair.damage.toFixed(1),
        percent(pair.fells),
      ];
      return [...new Set(pairs.map((pair) => pair.fight))].map((fight) => ({
        title: `${fight}: one attack, on a fresh target`,
        headings: ["Who", "With", "At", "Hits", "Average damage", "Fells"],
        rows: pairs.filter((pair) => pair.fight === fight).map(row),
      }));
    },
  },
  watch: {
    fights: {
      immediate: true,
      handler(fights) {
        if (!fights.some((fight) => fight.value === this.view.encounter)) this.view.encounter = fights[0]?.value ?? "";
      },
    },
    order: {
      immediate: true,
      async handler(order) {
        this.refused = (await send("measure", JSON.parse(order))).refused;
      },
    },
  },
  methods: {
    success(figures) {
      return figures.completed ?? figures.wins[this.result.side];
    },
    falling(figures) {
      return Object.entries(figures.combatants ?? {}).slice(0, MOST_NAMED);
    },
  },
  template: `
    <div class="stack">
      <h2>{{ isRuleset ? "What it does" : "How it goes" }}</h2>
      <template v-if="picksFight">
        <div v-if="fights.length" class="sentence">
          <DropDown v-if="rule" label="What to measure" :value="view.whole ? 'file' : 'rule'" @pick="view.whole = $event === 'file'"
            :options="[{ value: 'rule', label: 'This rule' }, { value: 'file', label: 'The whole file' }]" />
          {{ rule ? "in" : "In" }} <DropDown class="spread" label="The encounter" :value="view.encounter" :options="fights" @pick="view.encounter = $event" />
        </div>
        <template v-else>
          <p class="hint">{{ isRuleset ? "There is no encounter of this game to try it in." : "This party is in no encounter yet." }}</p>
          <div><button class="primary" @click="view.showing = 'new'">Make an encounter</button></div>
        </template>
      </template>
      <div v-if="fights.length || !picksFight" class="sentence">
        With the party <DropDown label="The party" :value="view.rested ? 'rested' : 'kept'" @pick="view.rested = $event === 'rested'"
          :options="[{ value: 'kept', label: 'as it is' }, { value: 'rested', label: 'fully rested' }]" />
        <span v-if="!isRuleset && state.overview?.result?.party && !state.overview.stale" class="hint">{{ state.overview.result.party }}.</span>
      </div>
      <Findings :of="refused" />
      <Failure :live="live" />
      <div v-if="result" :class="['stack estimates', { stale }]">
        <p class="headline">{{ capital(result.headline) }}</p>
        <TacticsRange v-if="!picksFight" />
        <p v-for="loss in result.losses">{{ loss }}</p>
        <template v-if="result.figures.baseline">
          <h3>{{ figures.completed ? "Completed" : "Won by " + result.side }}</h3>
          <Chance faint :label="'Without ' + subject" :of="success(result.figures.baseline)" />
          <Chance :label="'With ' + subject" :of="success(figures)" />
        </template>
        <template v-else-if="figures.stages">
          <Chance label="Completed" :of="figures.completed" />
          <Chance v-for="stage in figures.stages.slice(1)" faint :label="'Reaches ' + stage.name" :of="stage.reached" />
        </template>
        <template v-else>
          <Chance v-for="(chance, side) in figures.wins" :faint="side !== result.side" :label="'Won by ' + side" :of="chance" />
        </template>
        <Chance v-if="!isRuleset" v-for="(chance, name) in figures.questions" :label="name" :of="chance" />
      </div>
      <Progress :live="live" />
      <DegreeChances v-if="tab === 'Game'" />
      <div v-if="result" :class="['stack estimates', { stale }]">
        <Chance v-for="name in off.filter((each) => figures.rules?.[each])" label="Fights in which it fires" :of="figures.rules[name].fires_in" />
        <details v-if="warnings.length && !stale && (result.done || result.fights >= 500)" :open="!isRuleset || neverFires">
          <summary>{{ counted(warnings.length, "warning") }}</summary>
          <Findings :of="warnings" />
        </details>
        <details v-if="falling(figures).length" :open="!isRuleset">
          <summary>Who falls{{ result.figures.baseline ? ", with " + subject : "" }}</summary>
          <div class="stack"><Chance v-for="[name, measures] in falling(figures)" faint :label="name" :of="measures.falls" /></div>
        </details>
        <div class="line-up">
          <button @click="view.showing = 'all'">All the figures</button>
          <button v-if="!isRuleset" @click="view.showing = 'pairs'">Who hits whom</button>
          <button v-if="!picksFight" @click="view.showing = 'tune'">Tune it</button>
          <button v-if="!picksFight" @click="view.showing = 'coach'">Coach</button>
        </div>
      </div>
      <details>
        <summary>Fights and seed</summary>
        <div class="fields">
          <label class="field narrow">Fights <input v-model.lazy="view.fights" inputmode="numeric" placeholder="10,000"></label>
          <label class="field narrow">Seed <input v-model.lazy="view.seed" inputmode="numeric" placeholder="1"></label>
        </div>
      </details>
      <Modal v-if="view.showing === 'all' && result" class="broad" title="All the figures" @close="view.showing = ''">
        <p class="lead">{{ result.heading }}</p>
        <Progress :live="live" />
        <div :class="['stack', { stale }]"><Tables :tables="result.tables" /></div>
        <h3>The tactics that these figures assume</h3>
        <p v-for="line in result.tactics" class="hint">{{ line }}</p>
      </Modal>
      <Modal v-if="view.showing === 'pairs'" class="broad" title="Who hits whom" @close="view.showing = ''">
        <Findings :of="state.overview?.refused" />
        <p v-if="!pairs.length" class="hint">{{ state.overview?.working ? "Working…" : "Nobody has a weapon." }}</p>
        <p v-else-if="state.overview?.stale"><OutOfDate /></p>
        <Tables :tables="pairs" />
      </Modal>
      <Tune v-if="view.showing === 'tune'" @close="view.showing = ''" />
      <Coach v-if="view.showing === 'coach'" @close="view.showing = ''" />
      <NewFile v-if="view.showing === 'new'" what="encounter" :bases="[{ reference: isRuleset ? doc.file : doc.context.base, name: doc.context.game }]" :party="isRuleset ? '' : doc.file" @close="view.showing = ''" />
    </div>`,
};
