// The workbench: one file as forms and as YAML, each following the other, with what it does always in sight.
import { getCurrentInstance, provide, reactive, watch } from "vue";
import { useAct } from "../messages.js";
import { useStored } from "../parts/stored.js";
import { state } from "../state.js";
import { capital, counted } from "../words.js";
import * as controls from "./controls.js";
import Cookbook from "./cookbook.js";
import { openDocument } from "./document.js";
import Form from "./form.js";
import { Game } from "./game.js";
import Ground from "./ground/ground.js";
import { hintsFor } from "./hints.js";
import { isStale } from "./results/figures.js";
import Results from "./results/results.js";
import OwnRules from "./rules/own_rules.js";
import Scratch from "./rules/scratch.js";
import Sheets from "./sheets/sheets.js";
import Sides from "./sheets/sides.js";
import Stages from "./sheets/stages.js";

const TABS = {
  ruleset: ["Rules", "Try it", "Cookbook", "More"],
  encounter: ["Sides", "Map and goals", "Cookbook", "More"],
  adventure: ["Fights", "More"],
  "file of sheets": ["Sheets"],
};
const IN_OTHER_TABS = [
  "game",
  "house_rules",
  "actions",
  "examples",
  "extends",
  "ruleset",
  "sides",
  "zones",
  "at",
  "goals",
  "adventure",
  "script",
  "format",
  "anchors",
];

export default {
  components: { Cookbook, Form, Game, Ground, OwnRules, Results, Scratch, Sheets, Sides, Stages },
  setup() {
    const { app } = getCurrentInstance().appContext;
    for (const [name, control] of Object.entries(controls)) app.component(name, control);
    const { doc, editor, root, adopt, forget } = openDocument(state.value);
    // What the GM has chosen to look at, which a reload keeps.
    const storeKey = `roundkeeper view ${state.value.folder} ${doc.file}`;
    const chosen = {
      tab: "",
      table: "",
      rule: "",
      whole: false,
      encounter: "",
      fights: "",
      seed: "",
      showing: "",
      scratch: { sides: {}, steps: [], needs: [] },
      tune: { key: "", values: "", chance: "75%", ask: "", best_foes: false, found: null },
    };
    const view = reactive({ ...chosen, ...JSON.parse(sessionStorage.getItem(storeKey)) });
    watch(view, () => sessionStorage.setItem(storeKey, JSON.stringify(view)));
    for (const [name, shared] of Object.entries({ doc, editor, root, view, hints: hintsFor(doc, root) }))
      provide(name, shared);
    const isFolded = useStored(localStorage, "yamlFolded", false);
    return { doc, editor, root, view, adopt, forget, isFolded, act: useAct(), IN_OTHER_TABS };
  },
  computed: {
    // The forms cannot mend a file that they cannot read.
    hidesYaml: ({ isFolded, doc, isReady }) => isFolded && !doc.broken && (isReady || doc.pending),
    tabs: ({ doc }) => [
      ...(doc.kind === "ruleset" && doc.context?.game_block ? ["Game"] : []),
      ...(TABS[doc.kind] ?? []),
    ],
    tab: ({ tabs, view, doc }) =>
      tabs.includes(view.tab) ? view.tab : tabs.find((each) => each !== "Game" || doc.context.is_whole_game),
    isReady: ({ doc }) => doc.context && doc.data,
    title: ({ root, doc }) =>
      (typeof root.at("name").value === "string" && root.at("name").value) ||
      capital(doc.file.replace(/^.*\/|\.ya?ml$/gi, "").replaceAll("-", " ")),
    errors: ({ doc }) => doc.findings.filter((finding) => finding.severity === "error").length,
    status({ doc, errors }) {
      if (doc.pending) return "Checking…";
      if (doc.naming) return "The name is not saved yet: press Enter";
      if (doc.saved) return errors ? `Saved, with ${counted(errors, "mistake")}` : "Saved";
      return errors ? `Not saved: ${counted(errors, "mistake")}. Your changes are kept here` : "Not saved";
    },
    isPlayable: ({ doc, view }) =>
      doc.saved && doc.valid && (["encounter", "adventure"].includes(doc.kind) || view.encounter),
    toPlay: ({ doc, view }) =>
      ["encounter", "adventure"].includes(doc.kind)
        ? { reference: doc.file }
        : { reference: view.encounter, rules: doc.kind === "ruleset" ? [doc.file] : [] },
    handout: ({ toPlay, doc }) =>
      `/handout?${new URLSearchParams({ file: toPlay.reference || doc.file, rules: toPlay.rules?.[0] ?? "" })}`,
    examples: ({ state }) => state.examples ?? {},
    areExamplesStale: ({ examples, doc }) => isStale(examples, doc),
    glance: ({ state, doc }) =>
      state.measure?.result && { text: capital(state.measure.result.headline), stale: isStale(state.measure, doc) },
  },
  mounted() {
    this.$refs.yaml.append(this.editor.view.dom);
  },
  methods: {
    exampleNode({ name }, at) {
      const { items } = this.root.at("examples");
      return this.areExamplesStale ? items.find((each) => each.at("name").value === name) : items[at];
    },
    async keepBoth() {
      const answer = await this.act.run("keep_both", { text: this.editor.text });
      if (!answer) return;
      this.forget();
      location.assign(`/bench?file=${encodeURIComponent(answer.added)}`);
    },
    async play() {
      while (this.doc.pending) await new Promise((resolve) => setTimeout(resolve, 50));
      if (this.isPlayable) this.act.run("play", this.toPlay);
    },
  },
  template: `
    <main v-if="doc.unopened" class="empty">
      <h1>This file cannot be opened here</h1>
      <Findings :of="doc.unopened" />
      <a class="button" href="/">Back to the list</a>
    </main>
    <div v-else class="bench">
      <header class="top line-up">
        <HomeLink />
        <div class="title"><h1 class="clipped">{{ title }}</h1><p>{{ doc.file }} · <span role="status" :class="['status', { harm: !doc.pending && (errors || !doc.saved) }]">{{ status }}</span></p></div>
        <IconButton icon="undo" label="Undo" @click="editor.undo()" />
        <IconButton icon="redo" label="Redo" @click="editor.redo()" />
        <a class="button icon" href="/manual?page=workbench" target="_blank" aria-label="Help" title="The manual"><Icon name="help_outline" /></a>
        <button :aria-expanded="!hidesYaml" aria-controls="yaml" @click="isFolded = !hidesYaml">{{ hidesYaml ? "Show YAML" : "Hide YAML" }}</button>
        <a v-if="doc.kind !== 'file of sheets' || view.encounter" class="button" :href="handout" target="_blank">Handout</a>
        <button class="primary" :disabled="!isPlayable" @click="play">Take it to the table</button>
      </header>
      <div v-if="doc.conflict || doc.refused || act.refused || doc.others" class="notices stack">
        <Findings :of="act.refused ?? doc.refused" />
        <div v-if="doc.others" class="clause">
          <Findings v-if="doc.others.refused" :of="doc.others.refused" />
          <p v-else class="help" role="status">That also changed {{ doc.others.changed.join(", ") }}.</p>
          <IconButton label="Dismiss" @click="doc.others = null" />
        </div>
        <div v-if="doc.refused && !doc.saved && !doc.conflict"><button @click="keepBoth">Save it as a new file</button></div>
        <div v-if="doc.conflict" class="finding warning" role="alert">
          <div class="stack">
            <p><b>This file was changed elsewhere, so your version is not saved.</b> Yours has the lines with −, and theirs those with +.</p>
            <pre tabindex="0">{{ doc.conflict.differences.join("\\n") }}</pre>
            <div class="line-up"><button @click="adopt(doc.conflict)">Take theirs</button><button @click="keepBoth">Keep both: save mine as a copy</button></div>
          </div>
        </div>
      </div>
      <main :class="{ folded: hidesYaml }">
        <section class="forms" aria-label="Forms">
          <nav v-if="tabs.length > 1" class="tabs"><button v-for="each in tabs" :aria-pressed="each === tab" @click="view.tab = each">{{ each }}</button></nav>
          <p v-if="doc.broken" class="finding warning">The YAML cannot be read just now, so the forms wait. Mend it, or press Undo.</p>
          <p v-else-if="!isReady" class="hint">{{ doc.pending ? "Opening…" : "The forms need to know the game. Mend what is listed under the YAML." }}</p>
          <div v-if="isReady" :class="['tab-body', { outdated: doc.broken }]" :inert="doc.behind">
            <Game v-if="tab === 'Game'" />
            <OwnRules v-else-if="tab === 'Rules'" />
            <Scratch v-else-if="tab === 'Try it'" />
            <Cookbook v-else-if="tab === 'Cookbook'" :node="root.at(doc.kind === 'ruleset' ? 'extends' : 'ruleset')" />
            <Sides v-else-if="tab === 'Sides'" />
            <Ground v-else-if="tab === 'Map and goals'" />
            <Stages v-else-if="tab === 'Fights'" />
            <Sheets v-else-if="tab === 'Sheets'" is-party :node="root" />
            <Form v-else :node="root" :model="{ kind: doc.kind + '.' + doc.kind }" label="this file" :without="IN_OTHER_TABS" :inherited="{ options: doc.context.options }"
              :usual="['name', 'description', ...(doc.kind === 'ruleset' ? ['options', 'conditions', 'counters', 'tags'] : ['questions'])]" />
          </div>
        </section>
        <section class="source" aria-label="The YAML">
          <div v-show="!hidesYaml" id="yaml" ref="yaml" class="yaml"></div>
          <div class="below stack">
            <div v-for="finding in doc.findings" class="clause">
              <Findings :of="[{ ...finding, excerpt: finding.keys ? '' : finding.excerpt }]" />
              <button v-if="finding.keys" class="quiet" @click="isFolded = false; $nextTick(() => editor.goTo(finding))">Line {{ finding.line }}</button>
            </div>
            <Findings :of="examples.refused" />
            <div v-if="examples.result" :class="['examples stack', { outdated: areExamplesStale }]">
              <h3>Worked examples <OutOfDate v-if="areExamplesStale" /></h3>
              <div v-for="(example, at) in examples.result.examples" class="clause">
                <div class="stack">
                  <p :class="['verdict', example.findings.length ? 'harm' : 'fired']">
                    <Icon :name="example.findings.length ? 'cancel' : 'check_circle'" />
                    <span>{{ example.name }}: <b>{{ example.findings.length ? "fails" : "holds" }}</b></span>
                  </p>
                  <Findings :of="example.findings.map((finding) => ({ ...finding, excerpt: '', where: 'Line ' + finding.line }))" />
                </div>
                <IconButton v-if="!doc.behind && exampleNode(example, at)" :label="'Remove the example ' + example.name" @click="exampleNode(example, at).remove()" />
              </div>
            </div>
          </div>
        </section>
        <section id="results" class="results" aria-label="Results"><Results v-if="isReady" :tab="tab" /></section>
      </main>
      <a v-if="glance" :class="['glance', { outdated: glance.stale }]" href="#results"><OutOfDate v-if="glance.stale" /> {{ glance.text }}</a>
    </div>`,
};
