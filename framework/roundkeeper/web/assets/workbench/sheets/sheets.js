// The sheets of one side: a line for each, which opens into its form.

import CreatureSearch, { LONGEST_LIST } from "../../parts/creature_search.js";
import { asText, spaced } from "../../words.js";
import { copy, isRecord, unusedName } from "../data_node.js";
import Form from "../form.js";
import { sheetNames } from "../hints.js";
import Roster from "./roster.js";

const NOT_IN_BRIEF = ["count", "tactics", "traits", "actions", "notes", "not_played", "description", "role"];

export default {
  props: { node: Object, isParty: Boolean, isScratch: Boolean },
  inject: ["doc", "hints"],
  components: { CreatureSearch, Form, Roster },
  data: () => ({ open: null, imports: false, LONGEST_LIST }),
  computed: {
    names: ({ node }) => sheetNames(node),
    // A ready-made hero among the foes would open their side to the players.
    creatures: ({ doc, hints, isParty }) =>
      Object.keys(doc.context.creature_descriptions ?? {}).filter((like) => isParty || !hints.isAHero({ like })),
    options({ doc: { context }, isParty }) {
      const creatures = this.creatures.map((name) => ({ value: `like ${name}`, label: name }));
      const samples = Object.entries(context.samples).filter(([, sheet]) => (sheet.role === "pc") === isParty);
      const copies = samples.map(([name, sheet]) => ({
        value: `copy ${name}`,
        label: `${isParty ? "A hero" : "A foe"} like ${name} (${asText(this.weapons(sheet))})`,
      }));
      return isParty ? [...copies, ...creatures] : [...creatures, ...copies];
    },
  },
  created() {
    if (this.names.length === 1 && this.isParty && !this.isScratch) this.open = this.names[0];
  },
  methods: {
    weapons: (sheet) => [sheet.weapons ?? []].flat().map((weapon) => weapon?.name ?? weapon),
    brief(sheet) {
      if (!isRecord(sheet)) return "";
      const parts = Object.entries(sheet).filter(([key]) => !NOT_IN_BRIEF.includes(key));
      return parts
        .map(([key, part]) =>
          key === "weapons" ? asText(this.weapons(sheet)) : `${isRecord(part) ? "" : spaced(key)} ${asText(part)}`,
        )
        .join(" · ");
    },
    isWrong(name) {
      return this.node
        .at(name)
        .among(this.doc.findings)
        .some(({ severity }) => severity === "error");
    },
    add(choice) {
      if (!choice) return;
      const [isLike, source] = [choice.startsWith("like"), choice.slice(5)];
      const taken = [...this.hints.everyone(), ...this.names];
      const name = unusedName(isLike ? source : this.isParty ? "Hero" : "Rival", taken);
      const lettered = name.replace(/ (\d+)$/, (_, number) => ` ${String.fromCharCode(64 + +number)}`);
      const free = unusedName(lettered, taken);
      // The server knows whether the side's first sheet is still the sample that it began with, which then makes way.
      if (isLike)
        return this.doc.change("add_sheets", { side: this.node.path.at(-1), sheets: { [free]: { like: source } } });
      this.node.at(free).value = copy(this.doc.context.samples[source]);
      const needs = this.doc.context.needs[source];
      if (Object.keys(needs).length) this.doc.change("define", { needs });
      this.open = free;
    },
    remove(name) {
      this.node.at(name).remove();
      if (!this.isScratch) for (const place of this.hints.placesOf(name)) place.prune();
    },
  },
  template: `
    <div class="sheets">
      <section v-for="(name, at) in names" :key="at" :class="['one-sheet panel', { open: open === name }]" :data-name="name">
        <header class="one-line">
          <button type="button" class="opener" :aria-expanded="open === name" @click="open = open === name ? null : name">
            <Icon :name="open === name ? 'expand_more' : 'chevron_right'" />
            <span><b>{{ name }}</b> <span v-if="isWrong(name)" class="badge aim">Needs mending</span> <small v-if="open !== name" class="clipped">{{ brief(node.at(name).value) }}</small></span>
          </button>
          <span v-if="!isScratch && (!isParty || node.at(name, 'count').exists)" class="sentence count">× <NodeText optional :node="node.at(name, 'count')" :label="'How many: ' + name" placeholder="1" /></span>
          <IconButton v-if="names.length > 1" :label="'Remove ' + name" @click="remove(name)" />
        </header>
        <div v-if="open === name" class="stack">
          <div class="field">Name <Rename :node="node.at(name)" label="Name" @renamed="open = $event" /></div>
          <Form :node="node.at(name)" :model="{ kind: 'sheet.sheet' }" :label="name" :without="['count']" :inherited="doc.context.creatures[node.at(name, 'like').value]"
            :usual="['role', ...hints.usual(), ...(hints.zones().length ? ['speed'] : []), ...(isScratch ? ['tags'] : ['tactics'])]" />
        </div>
        <NodeFindings :node="node.at(name, 'count')" />
      </section>
      <CreatureSearch v-if="!isScratch && !isParty && creatures.length > LONGEST_LIST" :label="'Search for a creature to add to ' + (node.path.at(-1) ?? 'the party')"
        :names="creatures" :descriptions="doc.context.creature_descriptions" @pick="add('like ' + $event)" />
      <div v-if="!isScratch" class="line-up">
        <DropDown v-if="options.length" :label="'Add to ' + (node.path.at(-1) ?? 'the party')" none="+ Add someone…" :options="options" @pick="add" />
        <button type="button" class="quiet" @click="imports = true">Paste or upload a roster</button>
      </div>
      <Roster v-if="imports" :node="node" :is-party="isParty" @close="imports = false" />
    </div>`,
};
