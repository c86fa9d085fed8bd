// What the app can do that `serve` has flags for: open another folder, let the room's phones in, and quit.
import { reactive } from "vue";
import { fetchAnswer } from "../messages.js";

// `about` stays null under `serve`.
export const app = reactive({ about: null, refused: null, waiting: "" });

async function ask(address, wish) {
  const answer = await fetchAnswer(address, "Roundkeeper does not answer; start it again", JSON.stringify(wish));
  app.refused = answer?.refused ?? null;
  return app.refused ? null : answer;
}

export async function findApp() {
  app.about = await ask("/app");
}

// The server stops, and another takes its place. The page goes on once the new one has answered.
async function restart(wish, waiting) {
  const answer = await ask("/app", wish);
  if (!answer) return;
  app.waiting = waiting;
  document.querySelector("dialog[open]")?.close();
  while (answer.link) {
    await new Promise((resolve) => setTimeout(resolve, 400));
    const reply = await fetch("/app").catch(() => null);
    if (reply && !(reply.ok && (await reply.json())?.server === app.about.server)) return location.assign(answer.link);
  }
}

export const AppWaiting = {
  setup: () => ({ app }),
  template: `<div v-if="app.waiting" class="app-waiting" role="status"><h1>{{ app.waiting }}</h1></div>`,
};

export const LetPhonesIn = {
  setup: () => ({ app, restart }),
  template: `
    <p v-if="!app.about.lan">So far, only this computer can connect. Let the phones in to get a code for the players to scan. If your firewall asks, allow Roundkeeper on private networks.</p>
    <button v-if="!app.about.lan" class="primary" @click="restart({ lan: true }, 'Letting the phones in…')">Let the room's phones in</button>
    <button v-else class="quiet" @click="restart({ lan: false }, 'Shutting the phones out…')">Shut the room's phones out</button>
    <Findings :of="app.refused" />`,
};

export default {
  setup: () => ({ app, restart }),
  data: () => ({ listing: null, typed: "" }),
  created: findApp,
  methods: {
    async look(path) {
      this.listing = (await ask(`/app?folder=${encodeURIComponent(path)}`)) ?? this.listing;
      this.typed = this.listing?.path ?? "";
    },
  },
  template: `
    <template v-if="app.about">
      <button @click="look('')">Open another folder…</button>
      <button @click="restart({ quit: true }, 'Roundkeeper has stopped, and everything is saved. You can close this page.')">Quit</button>
      <Findings v-if="!listing" :of="app.refused" />
      <Modal v-if="listing" title="Open another folder" @close="listing = app.refused = null">
        <form class="line-up" @submit.prevent="restart({ folder: typed }, 'Opening the folder…')">
          <label class="field spread">The campaign's folder. To make a new one, add its name at the end. <input v-model="typed" required autocomplete="off"></label>
          <button class="primary">Open it</button>
        </form>
        <Findings :of="app.refused" />
        <div class="chips" role="group" aria-label="Folders in it">
          <button v-if="listing.parent" @click="look(listing.parent)">Up one folder</button>
          <button v-for="(path, name) in listing.folders" @click="look(path)"><bdi>{{ name }}</bdi></button>
        </div>
        <h3>Other places</h3>
        <div class="chips"><button v-for="path in listing.places" class="quiet" @click="look(path)"><bdi>{{ path }}</bdi></button></div>
      </Modal>
    </template>`,
};
