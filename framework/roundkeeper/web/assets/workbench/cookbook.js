// Ready-made rules, each a switch that adds its name to a list of layers.
import { fold, matching } from "../words.js";

// The folder's files are named from the file that names them.
export const fromHere = (doc, file) =>
  (file.shipped ? "" : "../".repeat(doc.file.split("/").length - 1)) + file.reference;

export default {
  props: { node: Object },
  inject: ["doc"],
  // `switched` shows a click at once, while the server makes the change.
  data: () => ({ search: "", switched: {} }),
  watch: {
    "doc.pending"(isPending) {
      if (!isPending) this.switched = {};
    },
  },
  computed: {
    found: ({ doc, search }) => matching(doc.context.layers, search),
  },
  methods: {
    named(layer) {
      const bare = (name) => fold(name).replace(/\.ya?ml$/, "");
      return this.node.items.find(
        (item) => typeof item.value === "string" && bare(item.value) === bare(fromHere(this.doc, layer)),
      );
    },
    // It is in force through another layer, or it is the game itself.
    isFixed(layer) {
      return this.named(layer) ? this.node.items.length === 1 : layer.on && !this.doc.pending;
    },
    isOn(layer) {
      return this.switched[layer.reference] ?? (Boolean(this.named(layer)) || this.isFixed(layer));
    },
    toggle(layer) {
      const named = this.named(layer);
      const on = !this.isOn(layer);
      this.switched[layer.reference] = on;
      this.doc.change("switch_layer", { key: this.node.key, layer: named?.value ?? fromHere(this.doc, layer), on });
    },
  },
  template: `
    <div class="stack">
      <label class="field">Search the cookbook <input type="search" v-model="search" placeholder="critical, armor, morale…"></label>
      <NodeFindings :node="node" />
      <p v-if="!found.length" class="hint">Nothing fits. You can write the rule yourself, in a ruleset.</p>
      <ul class="listing">
        <li v-for="layer in found" :key="layer.reference">
          <label class="check spread">
            <input type="checkbox" role="switch" :checked="isOn(layer)" :disabled="isFixed(layer)" @change="toggle(layer)">
            <span><b>{{ capital(layer.name) }}</b> <span v-if="!layer.shipped" class="badge">Yours</span> <small><component :is="at % 2 ? 'code' : 'span'" v-for="(part, at) in (layer.description ?? '').split('\\x60')">{{ part }}</component></small></span>
          </label>
        </li>
      </ul>
    </div>`,
};
