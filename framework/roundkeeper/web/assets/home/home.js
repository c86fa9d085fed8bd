// The folder's files, and the shipped ones to start from.
import { send, useAct } from "../messages.js";
import { capital, matching } from "../words.js";
import AddFile from "./add_file.js";
import AppMenu from "./app_menu.js";
import FileDialog, { folderOf } from "./file_dialog.js";
import NewFile, { NEW } from "./new_file.js";

const OWN = {
  broken: "Files that need mending",
  "saved game": "Saved games",
  adventure: "Adventures",
  encounter: "Encounters",
  "file of sheets": "Parties",
  ruleset: "Rulesets",
};
const FIRST_SHOWN = 30;

export default {
  components: { AddFile, AppMenu, FileDialog, NewFile },
  setup: () => ({ act: useAct(), NEW, FIRST_SHOWN }),
  data: () => ({
    outcome: null,
    reading: null,
    uploaded: null,
    making: "",
    search: "",
    whole: [],
    folder: null,
    tidying: null,
    tidied: null,
    isEmptying: false,
  }),
  computed: {
    fights: ({ state }) => state.shipped.filter((file) => file.kind === "encounter"),
    folders: ({ state }) => [...new Set(state.files.map(folderOf))].filter(Boolean).sort(),
    // Its last file may have been moved away.
    shownFolder: ({ folders, folder }) => (folders.includes(folder) ? folder : null),
    latestGame: ({ state }) => state.files.find((file) => file.kind === "saved game"),
    sections({ state, fights, search, shownFolder }) {
      const here = state.files.filter((file) => !shownFolder || file.reference.startsWith(`${shownFolder}/`));
      const ofKind = (files, kind) => files.filter((file) => file.kind === kind);
      return [
        ...Object.entries(OWN).map(([kind, title]) => ({ title, files: ofKind(here, kind) })),
        { title: "Encounters to start from", files: [...fights, ...ofKind(state.shipped, "adventure")] },
        { title: "Rules to start from", files: ofKind(state.shipped, "ruleset"), folded: true },
      ]
        .map((section) => ({ ...section, files: matching(section.files, search) }))
        .filter((section) => section.files.length && !(shownFolder && section.files[0].shipped));
    },
  },
  mounted() {
    addEventListener("focus", () => send("look_again"));
  },
  methods: {
    // A file that has no title of its own is known by its name, without the hyphens.
    titleOf: ({ name, reference }) =>
      capital(reference.replace(/^.*\/|\.\w+$/g, "") === name ? name.replace(/[-_]+/g, " ") : name),
    async tidy(kind, message) {
      [this.tidied, this.isEmptying] = [await this.act.at("bin").run(kind, message), false];
    },
    bench: (reference) => `/bench?file=${encodeURIComponent(reference)}`,
    isEditable: (file) => !file.shipped && file.kind !== "saved game" && /\.ya?ml$/i.test(file.reference),
    when: (seconds) => new Date(1000 * seconds).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
    async run(kind, file, place = file.reference) {
      this.outcome = null;
      this.outcome = await this.act.at(place).run(kind, { reference: file.reference });
      if (this.outcome?.rules) [this.reading, this.outcome] = [{ ...this.outcome, file }, null];
    },
    share(file) {
      this.outcome = null;
      this.act.at(file.reference).download(`/share?file=${encodeURIComponent(file.reference)}`);
    },
  },
  template: `
    <div class="home">
      <header class="top line-up">
        <img src="/assets/icon.svg" alt="" width="32" height="32">
        <div class="title"><h1>Roundkeeper</h1><p>In the folder {{ state.folder }}</p></div>
        <a class="button" href="/dice">Dice</a>
        <a class="button" href="/manual" target="_blank">Help</a>
        <AddFile @done="uploaded = $event" />
        <AppMenu />
      </header>
      <main class="stack">
        <Findings :of="uploaded?.refused" />
        <p v-if="uploaded?.added" class="help" role="status">Added {{ uploaded.added }}.</p>
        <section v-if="state.now" class="hero line-up">
          <div><p class="hint">At the table now</p><h2>{{ state.now.name }}</h2><p>{{ state.now.over ? "The fight is over" : state.now.round ? "Round " + state.now.round : "Not begun" }} · {{ state.now.rules }}</p></div>
          <a class="button primary" href="/table">Back to the table</a>
        </section>
        <section v-else-if="latestGame" class="hero line-up">
          <div><p class="hint">Your latest game</p><h2>{{ titleOf(latestGame) }}</h2><p>{{ when(latestGame.changed) }}</p><Findings :of="act.refusedAt('/')" /></div>
          <button class="primary" @click="run('play', latestGame, '/')">Go on with it</button>
        </section>
        <section v-else-if="!state.files.length && fights.length" class="hero line-up">
          <div><p class="hint">There is nothing in this folder yet</p><h2>{{ fights[0].name }}</h2><p><span class="badge">{{ fights[0].game }}</span> {{ fights[0].description }}</p><Findings :of="act.refusedAt('/')" /></div>
          <button class="primary" @click="run('play', fights[0], '/')">Start a fight</button>
        </section>
        <nav class="makers" aria-label="Make something">
          <button v-for="(kind, what) in NEW" :aria-label="kind.title" @click="making = what"><b>{{ kind.title }}</b><small>{{ kind.about }}</small></button>
        </nav>
        <label class="field">Find a file <input type="search" v-model="search" placeholder="a word of its name, or a hero"></label>
        <div v-if="folders.length" class="chips" role="group" aria-label="Folders">
          <button :aria-pressed="!shownFolder" @click="folder = null">Everything</button>
          <button v-for="each in folders" :aria-pressed="each === shownFolder" @click="folder = each"><Icon name="folder" /><bdi>{{ each }}</bdi></button>
        </div>
        <div v-if="tidied?.renamed || tidied?.binned || tidied?.back" class="line-up tidied" role="status">
          <p v-if="tidied.renamed" class="spread">It is now {{ tidied.renamed }}.<template v-if="tidied.followed.length"> That also changed {{ tidied.followed.join(", ") }}.</template></p>
          <p v-else class="spread">{{ tidied.binned ? tidied.binned + " is in the bin." : tidied.back + " is back." }}</p>
          <button v-if="tidied.binned" @click="tidy('put_back', { key: tidied.key })">Undo</button>
          <button class="quiet" @click="tidied = null">Dismiss</button>
        </div>
        <p v-if="!sections.length" class="hint">No file has those words.</p>
        <p v-if="state.cut_at" class="hint">Only the latest {{ state.cut_at }} files are listed. Serve a smaller folder to see the rest.</p>
        <details v-for="section in sections" :key="section.title" :open="!section.folded || !!search">
          <summary><h2>{{ section.title }}</h2> <span class="hint">{{ section.files.length }}</span></summary>
          <ul class="listing panel">
            <li v-for="file in whole.includes(section.title) ? section.files : section.files.slice(0, FIRST_SHOWN)" :key="file.reference" :data-file="file.reference">
              <div>
                <b>{{ titleOf(file) }}</b> <span v-if="file.game" class="badge">{{ file.game }}</span> <small>{{ file.reference }}<template v-if="file.kind === 'saved game'"> · {{ when(file.changed) }}</template></small>
                <p v-if="file.description" class="hint">{{ file.description }}</p>
                <Findings :of="file.findings" />
                <template v-if="act.place === file.reference">
                  <Findings :of="act.refused ?? outcome?.findings" />
                  <p v-if="outcome?.findings?.length === 0" class="help" role="status">Nothing is wrong with it.</p>
                  <p v-if="outcome?.added" class="help" role="status">Copied to {{ outcome.added }}, which is yours to change.<template v-if="outcome.others.length"> It uses {{ outcome.others.join(", ") }}, copied with it.</template> <a :href="bench(outcome.added)">Edit it</a></p>
                </template>
              </div>
              <button v-if="file.shipped" class="quiet" @click="run('copy', file)">Make a copy</button>
              <button v-else-if="file.kind !== 'broken'" class="quiet" @click="run('check', file)">Check</button>
              <button v-if="!file.shipped && ['ruleset', 'encounter', 'adventure'].includes(file.kind)" class="quiet" title="Download it as one file with all that it needs" @click="share(file)">Share</button>
              <a v-if="isEditable(file)" class="button" :href="bench(file.reference)">Edit</a>
              <button v-if="file.kind === 'ruleset'" @click="run('read', file)">Read</button>
              <button v-if="['encounter', 'adventure', 'saved game'].includes(file.kind)" @click="run('play', file)">{{ file.kind === "saved game" ? "Go on" : "Play" }}</button>
              <button v-if="!file.shipped" class="icon" :aria-label="'Rename, move or bin ' + file.reference" title="Rename, move or bin" @click="tidying = file"><Icon name="more_vert" /></button>
            </li>
          </ul>
          <button v-if="section.files.length > FIRST_SHOWN && !whole.includes(section.title)" class="quiet" @click="whole.push(section.title)">Show all {{ section.files.length }}</button>
        </details>
        <details v-if="state.bin.length">
          <summary><h2>The bin</h2> <span class="hint">{{ state.bin.length }}</span></summary>
          <ul class="listing panel">
            <li v-for="file in state.bin" :key="file.key">
              <div><b>{{ file.reference }}</b> <small>{{ when(file.binned) }}</small></div>
              <button :aria-label="'Put back ' + file.reference" @click="tidy('put_back', { key: file.key })">Put it back</button>
            </li>
            <li>
              <div><template v-if="isEmptying">This cannot be undone.</template></div>
              <button v-if="isEmptying" @click="tidy('empty_bin', { keys: state.bin.map((file) => file.key) })">Delete them for good</button>
              <button class="quiet" @click="isEmptying = !isEmptying">{{ isEmptying ? "Leave them" : "Empty the bin" }}</button>
            </li>
          </ul>
        </details>
        <Findings :of="act.refusedAt('bin')" />
      </main>
      <FileDialog v-if="tidying" :file="tidying" :title="titleOf(tidying)" :folders="folders" @close="tidying = null" @done="tidied = $event; tidying = null" />
      <Modal v-if="reading" :title="capital(reading.file.name)" @close="reading = null">
        <p class="lead">{{ reading.file.description }}</p>
        <Findings :of="reading.findings" />
        <Handout :rules="reading.rules" />
        <p><a class="button" :href="'/handout?file=' + encodeURIComponent(reading.file.reference)" target="_blank">Handout to print</a></p>
      </Modal>
      <NewFile v-if="making" :what="making" :bases="state.bases" @close="making = ''" />
    </div>`,
};
