// The root of every page. NiceGUI serves this file from an address of its own, so its imports are absolute.
import { computed, defineAsyncComponent, provide } from "vue";
import Dice from "/assets/dice.js";
import { AppWaiting } from "/assets/home/app_menu.js";
import Home from "/assets/home/home.js";
import { connect, settle } from "/assets/messages.js";
import Findings from "/assets/parts/findings.js";
import Phone from "/assets/phone/phone.js";
import Table from "/assets/table/table.js";

// The editor is large, and no phone should wait for it.
const Bench = defineAsyncComponent(() => import("/assets/workbench/page.js"));

export default {
  props: { page: String, json: String },
  emits: ["message"],
  components: { AppWaiting, Findings },
  setup(props, { emit }) {
    const state = computed(() => JSON.parse(props.json));
    provide("state", state);
    connect((message) => emit("message", { ...message, stamp: state.value.stamp }));
    return { state, shown: { home: Home, table: Table, play: Phone, bench: Bench, dice: Dice }[props.page] };
  },
  methods: { settle },
  template: `
    <div class="screen">
      <AppWaiting />
      <main v-if="state.refused" class="empty">
        <h1>This page cannot be shown</h1>
        <Findings :of="state.refused" />
        <a class="button" href="/">Back to the list</a>
      </main>
      <component v-else :is="shown" />
    </div>`,
};
