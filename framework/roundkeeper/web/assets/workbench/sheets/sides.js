// An encounter's sides. Each has its own sheets, or names a file of them.

import { fromHere } from "../cookbook.js";
import { copy, isRecord, unusedName } from "../data_node.js";
import Sheets from "./sheets.js";

export const benchLink = (doc, reference) =>
  `/bench?file=${encodeURIComponent(new URL(reference.replace(/[%?#]/g, encodeURIComponent), `file:///${doc.file}`).pathname.slice(1).replace(/(%\w\w)+/g, decodeURIComponent))}`;

export default {
  inject: ["doc", "root", "hints"],
  components: { Sheets },
  computed: {
    sides: ({ root }) => root.at("sides"),
    files: ({ doc }) =>
      doc.context.parties.map((file) => ({ value: fromHere(doc, file), label: `From the file ${file.reference}` })),
  },
  methods: {
    isRecord,
    benchLink,
    isParty(side, at) {
      const hasHeroes = (each) => each.keys.some((name) => this.hints.isAHero(each.at(name).value));
      return hasHeroes(side) || (at === 0 && !this.sides.keys.some((name) => hasHeroes(this.sides.at(name))));
    },
    remove(side) {
      const places = [side, ...this.sides.at(side).keys].flatMap(this.hints.placesOf);
      for (const each of [...places, this.root.at("goals", side)]) each.prune();
      this.sides.at(side).remove();
    },
    addSide() {
      const { samples, needs } = this.doc.context;
      const foe = Object.keys(samples).find((name) => samples[name].role !== "pc" && !Object.keys(needs[name]).length);
      const sheets = { [unusedName("Rival", this.hints.everyone())]: copy(samples[foe] ?? {}) };
      this.sides.at(unusedName("others", this.sides.keys)).value = sheets;
    },
  },
  template: `
    <div class="stack">
      <section v-for="(name, at) in sides.keys" :key="at" class="side stack" :data-side="name">
        <div class="clause rule-name">
          <div class="sentence">
            <Rename :node="sides.at(name)" label="Name of the side" />
            <DropDown v-if="files.length || !isRecord(sides.at(name).value)" :label="'Sheets of ' + name" none="Sheets of its own" :options="files"
              :value="isRecord(sides.at(name).value) ? '' : sides.at(name).value" @pick="doc.change('take_sheets_from', { side: name, file: $event })" />
          </div>
          <IconButton v-if="sides.keys.length > 2" icon="delete_outline" :label="'Remove the side ' + name" @click="remove(name)" />
        </div>
        <Sheets v-if="isRecord(sides.at(name).value)" :node="sides.at(name)" :is-party="isParty(sides.at(name), at)" />
        <p v-else-if="/\\.ya?ml$/i.test(sides.at(name).value)"><a class="button" :href="benchLink(doc, sides.at(name).value)">Change these sheets</a></p>
        <p v-else class="hint">Change these sheets in your spreadsheet program. What you save there counts here at once.</p>
        <NodeFindings only :node="sides.at(name)" />
      </section>
      <NodeFindings only :node="sides" />
      <div class="line-up"><button @click="addSide">Add a side</button></div>
    </div>`,
};
