// A test by menus. They offer only the facts that the place `knows`.

import { HOWS, howsFor, joined, offered, written } from "./clauses.js";

const OTHERS = [
  { value: "round", label: "the round" },
  { value: "chance", label: "a roll of" },
  { value: "text", label: "a formula" },
];
// The facts that most rules are about, to start from.
const USUAL = ["natural", "margin", "taken", "total"];
// The sort of name that it can have.
const sortOf = (root) => (root === "weapon" ? "tag" : "tag or condition");

export default {
  props: { node: Object, knows: Array, lead: String, first: String, adding: String },
  inject: ["doc"],
  data: () => ({ test: null, shownText: null }),
  computed: {
    // The menus know the rules that this file is built on, but not its own.
    allRoots({ doc }) {
      const own = Object.keys(doc.data?.house_rules ?? {});
      return doc.context.menus.roots.map((root) => {
        if (root.name !== "fired") return root;
        const names = new Set([...own, ...root.facts.map((fact) => fact.name)]);
        const help = "How often it has fired in this step.";
        const facts = [...names].map((name) => ({ name, label: name, help, kind: "number", keyed: false }));
        return { ...root, facts };
      });
    },
    roots({ allRoots, knows }) {
      const isKnown = (needs) => !needs || knows.includes(needs);
      return allRoots
        .filter((root) => isKnown(root.needs))
        .map((root) => ({
          ...root,
          facts: root.facts.filter((fact) => isKnown(fact.needs) && (!fact.keyed || fact.choices.length)),
        }))
        .filter((root) => root.facts.length);
    },
    text: ({ node }) => (typeof node.value === "string" ? node.value : ""),
    latest: ({ doc, text }) => ({ text, parsed: doc.clauses.get(text) }),
  },
  watch: {
    latest: {
      immediate: true,
      // Until the server has taken a new text apart, it is one typed clause.
      handler({ text, parsed }) {
        if (text === this.shownText) return;
        const { joiner, clauses } = parsed ?? { joiner: "and", clauses: text ? [{ root: "text", text }] : [] };
        this.test = { joiner, clauses: clauses.map((clause) => offered(clause, this.allRoots)) };
        this.shownText = parsed || !text ? text : null;
      },
    },
  },
  methods: {
    sortOf,
    rootOf(clause) {
      return this.allRoots.find((root) => root.name === clause.root);
    },
    factOf(clause) {
      return this.rootOf(clause)?.facts.find((fact) => fact.name === clause.fact);
    },
    rootOptions(clause) {
      const roots = this.allRoots.filter(
        (root) => root.name === clause.root || this.roots.some((each) => each.name === root.name),
      );
      return [...roots.map((root) => ({ value: root.name, label: root.label })), ...OTHERS];
    },
    factOptions(clause) {
      const facts = this.roots.find((root) => root.name === clause.root)?.facts ?? [];
      const has = this.rootOf(clause).has ? [{ value: "has", label: sortOf(clause.root) }] : [];
      return [...facts.map((fact) => ({ value: fact.name, label: fact.label })), ...has];
    },
    howOptions(clause) {
      const hows = clause.fact === "has" ? HOWS.has : howsFor(this.factOf(clause));
      return Object.entries(hows).map(([value, label]) => ({ value, label }));
    },
    about(root, name) {
      const tags = this.doc.context.menus.names[sortOf(root)];
      if (name === "has") return { root, fact: name, how: "yes", value: tags[0] ?? "" };
      const facts = this.roots.find((each) => each.name === root)?.facts ?? this.rootOf({ root }).facts;
      const fact =
        facts.find((each) => each.name === name) ??
        USUAL.map((usual) => facts.find((each) => each.name === usual)).find(Boolean) ??
        facts[0];
      const value = fact.kind === "name" ? (fact.choices[0] ?? "none") : "1";
      const key = fact.keyed ? fact.choices[0] : undefined;
      return { root, fact: fact.name, key, how: Object.keys(howsFor(fact))[0], value };
    },
    pickRoot(at, root) {
      const clause = this.test.clauses[at];
      if (root === clause.root) return this.save();
      const fixed = {
        round: { how: ">=", value: "2" },
        chance: { key: "1d6", how: ">=", value: "5" },
        text: { text: written(clause) },
      }[root];
      const isLike =
        !fixed && this.rootOf({ root }).has && this.rootOf(clause)?.has && ![root, clause.root].includes("weapon");
      this.put(at, fixed ? { root, ...fixed } : isLike ? { ...clause, root } : this.about(root, ""));
    },
    pickFact(at, name) {
      const clause = this.test.clauses[at];
      this.put(at, name === clause.fact ? clause : this.about(clause.root, name));
    },
    add() {
      const root = this.roots.find(({ name }) => ["each", this.first].includes(name)) ?? this.roots[0];
      this.put(this.test.clauses.length, this.about(root.name, ""));
    },
    put(at, ...clauses) {
      this.test.clauses.splice(at, 1, ...clauses);
      this.save();
    },
    set(holder, key, value) {
      holder[key] = value;
      this.save();
    },
    save() {
      this.shownText = joined(this.test);
      this.node.put(this.shownText);
    },
  },
  template: `
    <div class="step">
      <b class="word">{{ lead }}</b>
      <div class="stack">
        <TextBox v-if="node.value && typeof node.value === 'object'" :value="node.value" />
        <div v-for="(clause, at) in test.clauses" class="clause">
          <div class="sentence">
            <DropDown v-if="at" label="And or or" :value="test.joiner" :options="['and', 'or']" @pick="set(test, 'joiner', $event)" />
            <DropDown label="Whose" :value="clause.root" :options="rootOptions(clause)" @pick="pickRoot(at, $event)" />
            <TextBox v-if="clause.root === 'text'" wide label="Formula" :value="clause.text" @type="set(clause, 'text', $event)" />
            <template v-else>
              <DropDown v-if="rootOf(clause)" label="Fact" :value="clause.fact" :options="factOptions(clause)" @pick="pickFact(at, $event)" />
              <TextBox v-if="clause.key !== undefined" label="Which" :value="clause.key" :hints="factOf(clause)?.choices" @type="set(clause, 'key', $event)" />
              <DropDown label="How" :value="clause.how" :options="howOptions(clause)" @pick="set(clause, 'how', $event)" />
              <Name v-if="clause.fact === 'has'" label="Tag or condition" :sort="sortOf(clause.root)" :value="clause.value" @pick="set(clause, 'value', $event)" />
              <DropDown v-else-if="factOf(clause)?.kind === 'name' && factOf(clause).closed" label="Value" :value="clause.value" :options="factOf(clause).choices" @pick="set(clause, 'value', $event)" />
              <TextBox v-else-if="factOf(clause)?.kind !== 'flag'" label="Value" :value="clause.value" :hints="factOf(clause)?.keyed ? [] : factOf(clause)?.choices" @type="set(clause, 'value', $event)" />
            </template>
          </div>
          <IconButton label="Remove this test" @click="put(at)" />
          <small v-if="factOf(clause)?.help">{{ factOf(clause).help }}</small>
        </div>
        <NodeFindings :node="node" />
        <button type="button" class="quiet add" @click="add">+ {{ (!test.clauses.length && adding) || "Add a test" }}</button>
      </div>
    </div>`,
};
