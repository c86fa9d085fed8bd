import { capital, percent, spaced } from "../words.js";
import { unusedName } from "./data_node.js";
import Form from "./form.js";
import { isStale, Tables } from "./results/figures.js";

const USUAL = { under: "false", attacks: "rolled", initiative_each: "round", actions: "1", simultaneous: "false" };
const SECTIONS = {
  "The roll": {
    usual: ["roll", "against", "defense", "under", "attacks", "degrees"],
    more: ["check_degrees", "misses", "ranks", "skills"],
  },
  Turns: { usual: ["initiative", "initiative_each", "actions", "simultaneous"], more: [] },
};

// A counter's new name is taken to every sheet and rule that has the old one, so it is sent only once it is whole.
const Health = {
  inject: ["doc", "root"],
  computed: {
    node: ({ root }) => root.at("game", "health"),
    names: ({ node, doc }) => [node.value ?? doc.context.game_block.health].flat(),
  },
  methods: {
    rename(at, { target }) {
      const [old, name] = [this.names[at], target.value.trim()];
      if (!name || this.names.includes(name)) target.value = old;
      else if (this.doc.context.is_whole_game) this.doc.change("rename_health", { old, new: name });
      else this.node.value = this.names.with(at, name);
    },
    add() {
      this.node.value = [unusedName("shield", this.names), ...this.names];
    },
  },
  template: `
    <section class="stack" aria-label="Health">
      <h2>Health</h2>
      <div class="sentence">
        Damage comes off
        <template v-for="(name, at) in names">
          <span v-if="at">and then</span>
          <span class="typed"><input :aria-label="'Health ' + (at + 1)" :value="name" :size="name.length + 2" autocomplete="off" @change="rename(at, $event)"></span>
          <IconButton v-if="names.length > 1" :label="'Remove ' + name" @click="node.value = names.toSpliced(at, 1)" />
        </template>
      </div>
      <NodeFindings :node="node" />
      <button type="button" class="quiet add" @click="add">+ Add one that is lost first</button>
      <small class="about">Each sheet gives its own amount. With the last at 0 a minor figure is dead, and anyone else is unconscious.</small>
    </section>`,
};

export const Game = {
  inject: ["doc", "root"],
  components: { Form, Health },
  setup: () => ({ SECTIONS }),
  computed: {
    fields: ({ doc }) => doc.context.forms["ruleset.ruleset"].fields,
    // A layer over a game shows what it would change.
    inherited: ({ doc }) => ({ ...USUAL, ...(doc.context.is_whole_game ? {} : doc.context.game_block) }),
  },
  methods: {
    only(fields, keys) {
      return { kind: "record", fields: keys.map((key) => fields.find((field) => field.key === key)) };
    },
  },
  template: `
    <div class="game stack">
      <section v-for="({ usual, more }, title) in SECTIONS" class="stack" :aria-label="title">
        <h2>{{ title }}</h2>
        <Form explained partial :node="root.at('game')" :model="only(fields.find((each) => each.key === 'game').fields, [...usual, ...more])"
          :label="title" :trail="['game']" :usual="usual" :inherited="inherited" />
        <Form v-if="title === 'Turns'" explained partial :node="root" :model="only(fields, ['initiative_by'])" label="turns" :usual="['initiative_by']" :inherited="doc.context.is_whole_game ? { initiative_by: 'combatant' } : null" />
      </section>
      <Health />
      <p class="hint">Criticals, rests and the like are house rules, under Rules. Weapons, creatures and the numbers on a sheet are under More.</p>
    </div>`,
};

export const DegreeChances = {
  inject: ["doc"],
  components: { Tables },
  computed: {
    live: ({ state }) => state.degrees ?? {},
    stale: ({ live, doc }) => isStale(live, doc),
    tables: ({ live }) =>
      (live.result?.tables ?? []).map(({ title, degrees, rows }) => ({
        title,
        headings: ["Skill", ...degrees.map((name) => capital(spaced(name)))],
        rows: rows.map(([skill, ...chances]) => [skill, ...chances.map(percent)]),
      })),
  },
  template: `
    <Findings :of="live.refused" />
    <div v-if="tables.length" :class="['stack estimates degrees', { stale }]">
      <h3>The chance of each degree <OutOfDate v-if="stale" /></h3>
      <Tables :tables="tables" />
      <small class="hint">{{ live.result.is_exact ? "Exact chances" : "Estimates from 2,000 throws" }}, before any house rule.</small>
    </div>`,
};
