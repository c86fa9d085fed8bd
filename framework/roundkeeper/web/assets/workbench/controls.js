// The small controls that any template of the workbench may use, without importing them. Most show one node.
import { useId } from "vue";
import { fold } from "../words.js";

// The findings at a place, and unless `only` below it too.
export const NodeFindings = {
  props: { node: Object, only: Boolean },
  inject: ["doc"],
  computed: {
    found: ({ node, only, doc }) =>
      node
        .among(doc.findings, only)
        .map(({ severity, message }) => ({ severity, message: node.value === "" ? "this is still empty" : message })),
  },
  template: `<Findings :of="found" />`,
};

// A node's text. One that is `optional` leaves the file when it is emptied.
export const NodeText = {
  props: { node: Object, optional: Boolean },
  template: `<TextBox :value="node.value" @type="optional ? node.put($event) : (node.value = $event)" />`,
};

export const OutOfDate = { template: `<span class="badge old">Out of date</span>` };

// The name of an entry, which changes once it is typed in full.
export const Rename = {
  props: { node: Object, label: String, hints: Array },
  emits: ["renamed"],
  inject: ["doc"],
  setup: () => ({ id: useId() }),
  data: () => ({ problem: null, typed: null }),
  unmounted() {
    if (this.doc.naming === this.rename) this.doc.naming = null;
  },
  methods: {
    type({ target }) {
      this.typed = target.value;
      this.doc.naming = this.node.path && this.typed !== this.node.name ? this.rename : null;
    },
    rename() {
      const [name, old, path] = [(this.typed ?? this.node.name).trim(), this.node.name, this.node.path];
      this.problem = this.node.rename(name);
      if (this.problem) return;
      if (name !== old && path?.length <= (path?.[0] === "sides" ? 3 : 2))
        this.doc.change("rename", { old, new: name });
      this.typed = this.doc.naming = null;
      this.$emit("renamed", name);
    },
  },
  template: `
    <span class="typed rename">
      <input :aria-label="label" :value="typed ?? node.name" :list="hints?.length ? id : null" autocomplete="off" @input="type" @change="rename">
      <datalist v-if="hints?.length" :id="id"><option v-for="hint in hints" :value="hint" /></datalist>
      <Findings :error="problem" />
    </span>`,
};

const DECLARING = {
  condition: (root, name) => (root.at("conditions", name).value = {}),
  tag: (root, name) => root.at("tags").push(name, true),
  counter: (root, name) => (root.at("counters", name).value = "3"),
};
const NEW = "\u0001";

// One of the ruleset's names of a sort. A ruleset can be given a new one there and then.
export const Name = {
  props: { label: String, value: null, sort: String },
  emits: ["pick"],
  inject: ["doc", "root"],
  data: () => ({ declaring: "", name: "" }),
  created() {
    if (!this.value && !this.known.length) this.declaring = this.sorts[0] ?? "";
  },
  computed: {
    known: ({ doc, sort }) => doc.context.menus.names[sort],
    sorts: ({ doc, sort }) => (doc.kind === "ruleset" ? sort.split(" or ").filter((each) => each in DECLARING) : []),
    options: ({ known, sorts }) => [...known, ...sorts.map((sort) => ({ value: NEW + sort, label: `a new ${sort}…` }))],
  },
  methods: {
    pick(value) {
      if (!value.startsWith(NEW)) return this.$emit("pick", value);
      [this.declaring, this.name] = [value.slice(1), ""];
      this.$nextTick(() => this.$refs.name.focus());
    },
    declare() {
      const name = this.name.trim();
      if (!name) return;
      if (!this.known.some((each) => fold(each) === fold(name))) DECLARING[this.declaring](this.root, name);
      this.declaring = "";
      this.$emit("pick", name);
    },
  },
  template: `
    <span v-if="declaring" class="sentence">
      <input ref="name" v-model="name" :aria-label="'Name of the new ' + declaring" :placeholder="'name of the ' + declaring" @keydown.enter.prevent="declare">
      <button type="button" @click="declare">Add it</button><IconButton label="Cancel" @click="declaring = ''" />
    </span>
    <TextBox v-else-if="['skill', 'damage type', 'weapon'].includes(sort)" :label="label" :value="value" :hints="known" @type="$emit('pick', $event)" />
    <DropDown v-else :label="label" :value="value" :options="options" @pick="pick" />`,
};
