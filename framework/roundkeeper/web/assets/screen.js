// The root of every page. NiceGUI serves this file from an address of its own, so its imports are absolute.
import { defineAsyncComponent, getCurrentInstance, watchEffect } from "vue";
import Dice from "/assets/dice.js";
import { AppWaiting } from "/assets/home/app_menu.js";
import Home from "/assets/home/home.js";
import { connect, settle } from "/assets/messages.js";
import * as parts from "/assets/parts/shared.js";
import Phone from "/assets/phone/phone.js";
import { everyone, fight, state } from "/assets/state.js";
import Table from "/assets/table/table.js";
import * as words from "/assets/words.js";

// The editor is large, and no phone should wait for it.
const Bench = defineAsyncComponent(() => import("/assets/workbench/page.js"));

export default {
  props: { page: String, json: String },
  emits: ["message"],
  components: { AppWaiting },
  setup(props, { emit }) {
    watchEffect(() => (state.value = JSON.parse(props.json)));
    // Every component has the shared parts, the functions of words.js and the state.
    const { app } = getCurrentInstance().appContext;
    for (const [name, part] of Object.entries(parts)) app.component(name, part);
    Object.assign(app.config.globalProperties, words);
    for (const [name, part] of Object.entries({ state, fight, everyone }))
      Object.defineProperty(app.config.globalProperties, name, { get: () => part.value });
    connect((message) => emit("message", { ...message, stamp: state.value.stamp }));
    return { shown: { home: Home, table: Table, play: Phone, bench: Bench, dice: Dice }[props.page] };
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
