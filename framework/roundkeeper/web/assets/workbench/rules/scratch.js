// A scratch fight with chosen dice, which says why each rule fired or did not, and can be kept as a worked example.
import { send, useAct } from "../../messages.js";
import { capital, fold, spaced } from "../../words.js";
import { copy, DataNode, unusedName } from "../data_node.js";
import Sheets from "../sheets/sheets.js";

export default {
  inject: ["doc", "root", "view"],
  components: { Sheets },
  setup: () => ({ act: useAct() }),
  data: () => ({ cast: {}, next: {}, line: "", name: "", kept: "", sent: "" }),
  computed: {
    scratch: ({ view }) => view.scratch,
    sides: ({ view }) => DataNode.root(view.scratch, "sides"),
    live: ({ state }) => state.scratch ?? {},
    result: ({ live }) => live.result ?? {},
    isStale: ({ live, doc, sent, scratch }) =>
      live.stale || live.working || doc.pending || !doc.valid || sent !== JSON.stringify(scratch),
    fighters: ({ result }) => result.fighters ?? {},
    names: ({ fighters }) => Object.keys(fighters),
    step({ next, names, fighters, result }) {
      const by = names.includes(next.by) ? next.by : names[0];
      const verb = fighters[by].verbs.includes(next.do) ? next.do : "attack";
      const foe = names.find((name) => fighters[name].side !== fighters[by].side);
      const aim = result.targets[verb];
      const target = aim !== "none" && (names.includes(next.target) ? next.target : aim === "required" && foe);
      const weapon = verb === "attack" && fighters[by].weapons.includes(next.with) ? next.with : "";
      return Object.fromEntries(Object.entries({ do: verb, by, target, with: weapon }).filter(([, value]) => value));
    },
    absent: ({ cast, scratch }) => Object.keys(cast).filter((name) => !scratch.sides[cast[name].side]?.[name]),
  },
  watch: {
    "view.encounter": { immediate: true, handler: "fetchCast" },
    "doc.reopened": "play",
    scratch: { deep: true, immediate: true, handler: "play" },
  },
  methods: {
    async fetchCast() {
      const { encounter } = this.view;
      this.cast = encounter ? ((await this.act.run("cast", { encounter }))?.samples ?? this.samples()) : this.samples();
      if (!this.scratch.steps.length) this.startOver();
    },
    samples() {
      const { samples, needs } = this.doc.context;
      const sample = (name, sheet) => ({ side: sheet.role === "pc" ? "party" : "foes", sheet, needs: needs[name] });
      return Object.fromEntries(Object.entries(samples).map(([name, sheet]) => [name, sample(name, sheet)]));
    },
    startOver() {
      Object.assign(this.scratch, { sides: {}, steps: [], needs: [] });
      for (const [name, { side }] of Object.entries(this.cast)) if (!this.scratch.sides[side]) this.bringIn(name);
    },
    bringIn(name) {
      if (!name) return;
      const { side, sheet, needs } = this.cast[name];
      this.sides.at(side, name).value = copy(sheet);
      if (Object.keys(needs).length) this.scratch.needs.push(needs);
    },
    play() {
      clearTimeout(this.timer);
      this.timer = setTimeout(async () => {
        const sent = JSON.stringify(this.scratch);
        if (Object.keys(this.scratch.sides).length) await send("scratch", this.scratch);
        this.sent = sent;
      }, 120);
    },
    async addLine() {
      const answer = this.line.trim() && (await this.act.run("scratch", { ...this.scratch, line: this.line }));
      if (!answer) return;
      this.scratch.steps.push(...answer.steps);
      this.line = "";
    },
    title(step) {
      if (!step.by) return capital(spaced(step.do)) + (step.who ? `: ${step.who}` : "");
      return `${step.by}: ${spaced(step.do)} ${[step.target ?? []].flat().join(", ")}${step.with ? ` with ${step.with.name ?? step.with}` : ""}`;
    },
    // Both a name and what follows it may have dots of their own.
    parted(key, joint) {
      const name = [...this.names].sort().findLast((each) => key.startsWith(`${each}.`));
      return name ? name + joint + key.slice(name.length + 1) : key.replace(".", joint);
    },
    rolls(step, played) {
      return [...new Set([...Object.keys(played?.dice ?? {}), ...Object.keys(step.dice ?? {})])];
    },
    setDice(step, key, text) {
      step.dice = Object.fromEntries(Object.entries({ ...step.dice, [key]: text }).filter(([, each]) => each));
    },
    toggle(step, choice) {
      const used = step.use ?? [];
      step.use = used.includes(choice) ? used.filter((each) => each !== choice) : [...used, choice];
    },
    verdicts(played) {
      const own = this.root.at("house_rules").keys.map(fold);
      return (played.considered ?? []).filter((each) => own.includes(fold(each.rule)));
    },
    keep() {
      const examples = this.root.at("examples");
      this.kept = unusedName(
        this.name.trim() || `${this.view.rule || "It"} at work`,
        examples.items.map((example) => example.at("name").value ?? ""),
      );
      examples.push({ ...copy(this.result.example), name: this.kept }, true);
      for (const needs of this.scratch.needs) this.doc.change("define", { needs });
    },
  },
  template: `
    <div class="stack scratch">
      <details>
        <summary>Who is there: {{ names.join(", ") }}</summary>
        <div class="stack">
          <Sheets v-for="side in sides.keys" is-scratch :node="sides.at(side)" />
          <DropDown v-if="absent.length" label="Bring in" none="+ Bring in…" :options="absent" @pick="bringIn" />
        </div>
      </details>
      <Findings :of="live.refused" />
      <p v-if="!scratch.steps.length" class="hint">Add a step, then type the dice that you want to see. Those that you leave empty are rolled for you.</p>
      <section v-for="(step, at) in scratch.steps" :key="at" class="scratch-step panel stack">
        <div class="clause"><b>{{ at + 1 }}. {{ title(step) }}</b><IconButton :label="'Remove step ' + (at + 1)" @click="scratch.steps.splice(at, 1)" /></div>
        <template v-for="played in [result.played?.[at] ?? {}]">
          <div class="fields">
            <label v-for="key in rolls(step, played)" :key="key" class="field narrow">
              <span>{{ spaced(parted(key, ": ")) }} <small>{{ played.thrown?.[key] }}</small></span>
              <input :value="step.dice?.[key] ?? ''" :placeholder="played.dice?.[key] && 'rolled ' + played.dice[key]" autocomplete="off" @input="setDice(step, key, $event.target.value)">
            </label>
            <label v-for="choice in new Set([...(played.choices ?? []), ...(step.use ?? [])])" class="chip">
              <input type="checkbox" :checked="step.use?.includes(choice)" @change="toggle(step, choice)"> {{ parted(choice, " uses ") }}
            </label>
          </div>
          <div :class="['stack', { outdated: isStale }]">
            <Findings :of="played.refused" />
            <div v-if="played.may_force && !step.force"><button @click="step.force = true">Do it anyway</button></div>
            <p v-for="verdict in verdicts(played)" :class="['verdict', { fired: verdict.fired }]">
              <Icon :name="verdict.fired ? 'check_circle' : 'remove_circle_outline'" />
              <span><b>{{ verdict.rule }}</b> {{ verdict.fired ? "fired" : "did not fire" }} for {{ verdict.who }}{{ verdict.reason ? ": " + verdict.reason : "" }}.</span>
            </p>
            <p v-if="played.lines && view.rule && view.table === 'house_rules' && !verdicts(played).some((each) => each.rule === view.rule)" class="verdict">
              <Icon name="remove_circle_outline" /><span><b>{{ view.rule }}</b> was not looked at: its moment did not come in this step.</span>
            </p>
            <div class="telling"><LogLines :lines="played.lines" /></div>
            <small v-for="remark in played.remarks">{{ remark }}</small>
          </div>
        </template>
      </section>
      <template v-if="names.length">
        <div class="sentence">
          <DropDown label="Who acts" :value="step.by" :options="names" @pick="(next.by = $event), (next.target = '')" />
          <DropDown label="Does what" :value="step.do" :options="fighters[step.by].verbs" @pick="next.do = $event" />
          <DropDown v-if="result.targets[step.do] !== 'none'" label="To whom" :none="result.targets[step.do] === 'optional' ? 'nobody' : undefined" :value="step.target" :options="names" @pick="next.target = $event" />
          <DropDown v-if="step.do === 'attack' && fighters[step.by].weapons.length > 1" label="With" none="usual weapon" :value="step.with" :options="fighters[step.by].weapons" @pick="next.with = $event" />
          <button class="primary" @click="scratch.steps.push({ ...step })">Add this step</button>
          <button @click="scratch.steps.push({ do: 'end_round' })">End the round</button>
        </div>
        <form class="line-up" @submit.prevent="addLine">
          <label class="field">Or any line of the table <input v-model="line" :placeholder="names.at(-1) + ' takes 5'" autocomplete="off"></label><button>Add the line</button>
        </form>
      </template>
      <Findings :of="act.refused" />
      <form v-if="scratch.steps.length" class="keep-example stack" @submit.prevent="keep">
        <label class="field">What this shows <input v-model="name" :placeholder="(view.rule || 'It') + ' at work'" autocomplete="off"></label>
        <button :disabled="isStale || !result.example">Keep as a worked example</button>
        <button type="button" class="quiet" @click="startOver">Start over</button>
      </form>
      <p v-if="kept" class="help" role="status">Kept as "{{ kept }}". It is played again whenever the file changes.
        <template v-if="scratch.needs.length">The conditions, counters and weapons that its sheets need were added to the file with it.</template></p>
    </div>`,
};
