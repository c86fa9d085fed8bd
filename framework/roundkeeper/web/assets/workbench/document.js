// The open file: its text, the data that the forms change, and keeping both in step with the disk.
import { ChangeSet } from "nicegui-codemirror";
import { reactive, watch } from "vue";
import { send } from "../messages.js";
import { DataNode } from "./data_node.js";
import { YamlEditor } from "./yaml_editor.js";

const PAUSE_MS = 90;
const LOOK_EVERY_MS = 2000;

export function openDocument({ file, folder }) {
  const doc = reactive({
    file,
    kind: "",
    data: null,
    context: null,
    findings: [],
    clauses: new Map(),
    tests: new Map(),
    conflict: null,
    refused: null,
    unopened: null,
    // What a change did to other files, and a mark of this file and all the others as they are on the disk.
    others: null,
    stamp: "",
    // While a name is half typed, what finishes it.
    naming: null,
    // `behind` is whether the data is older than the text, as while the text is no YAML.
    saved: true,
    valid: true,
    pending: true,
    behind: true,
    broken: false,
    reopened: 0,
    // For what the server does to the text, because it takes more than one value or more than this file.
    change(what, parts) {
      changes.push({ do: what, ...parts });
      changed();
    },
  });
  const storeKey = `roundkeeper draft ${folder} ${file}`;
  const root = DataNode.root(doc, "data", []);
  let [version, agreed, since, timer, isBusy, isAgain, isOurs] = ["", "null", null, 0, false, false, false];
  let [changes, isUnsent] = [[], false];

  const editor = new YamlEditor((changes) => {
    if (isOurs) return;
    since = since?.compose(changes);
    doc.behind = true;
    changed();
  });

  function changed() {
    doc.pending = true;
    keepDraft();
    clearTimeout(timer);
    timer = setTimeout(sync, PAUSE_MS);
  }

  // Whether the forms have changed the data since it was `known`.
  const isChangedSince = (known) => !doc.behind && JSON.stringify(doc.data) !== known;
  const keepDraft = () =>
    store({ text: editor.text, version, data: isChangedSince(agreed) ? doc.data : null, changes });

  // Each tab has its own. The latest of all is also kept for a new tab, in case this one is closed.
  function store(draft) {
    try {
      if (draft) localStorage.setItem(storeKey, JSON.stringify(draft));
      else if (localStorage.getItem(storeKey) === sessionStorage.getItem(storeKey)) localStorage.removeItem(storeKey);
      sessionStorage.setItem(storeKey, JSON.stringify(draft));
    } catch {
      // The browser has no room for it. It is checked and saved all the same.
    }
  }

  async function sync() {
    if (isBusy) {
      isAgain = true;
      return;
    }
    const [text, formed, asked] = [editor.text, JSON.stringify(doc.data), [...changes]];
    const isFromForm = !doc.behind && formed !== agreed;
    [isBusy, isAgain, since] = [true, false, ChangeSet.empty(text.length)];
    const [data, context] = [isFromForm ? doc.data : null, doc.context?.mark];
    const answer = await send("edit", { text, version, data, changes: asked, context });
    const typed = since;
    [isBusy, since, doc.refused] = [false, null, answer.refused ?? null];
    isUnsent = answer.lost;
    // If the forms were used meanwhile, their data lacks what the changes did, so those are made again.
    const isOvertaken = !answer.refused && isChangedSince(formed);
    if (!isUnsent && !isOvertaken) changes = changes.slice(asked.length);
    if (answer.refused) refuse((isFromForm || asked.length > 0) && !isUnsent);
    else take(answer, text, typed, (isFromForm || asked.length > 0) && formed, asked.length > 0 && !isOvertaken);
    if (isAgain) sync();
  }

  function refuse(takesBack) {
    doc.saved = doc.pending = false;
    if (!takesBack) return;
    const { refused } = doc;
    doc.data = JSON.parse(agreed);
    sync().then(() => (doc.refused = refused));
  }

  function take(answer, sent, typed, formed, isChanged) {
    [version, doc.stamp] = [answer.version, answer.version + answer.others_version];
    if (formed) {
      if (isChanged && !doc.behind) doc.data = answer.data;
      agreed = isChanged ? JSON.stringify(answer.data) : formed;
      isOurs = true;
      editor.change(sent, answer.text, typed);
      isOurs = false;
    } else if (typed.empty && answer.data && (doc.behind || JSON.stringify(doc.data) === agreed)) {
      [doc.data, agreed, doc.behind] = [answer.data, JSON.stringify(answer.data), false];
    }
    const { findings, saved, valid } = answer;
    if (answer.data) for (const key of ["clauses", "tests"]) doc[key] = new Map(Object.entries(answer[key]));
    Object.assign(doc, { findings, saved, valid, broken: !answer.data, conflict: answer.conflict ?? null });
    [doc.kind, doc.context] = [answer.kind || doc.kind, answer.context ? Object.freeze(answer.context) : doc.context];
    if (typed.empty) editor.underline(findings);
    doc.pending = !typed.empty || changes.length > 0 || isChangedSince(agreed);
    if (answer.others?.refused || answer.others?.changed.length) doc.others = answer.others;
    if (saved && !doc.pending) store(null);
    else keepDraft();
  }

  function adopt(theirs) {
    [version, doc.conflict] = [theirs.version, null];
    // Undo begins anew: their change is not ours to take back, and our older ones no longer fit the text.
    editor.begin(theirs.text);
    doc.behind = true;
    since &&= ChangeSet.of({ from: 0, to: since.length, insert: theirs.text }, since.length);
    changed();
  }

  async function look() {
    if (isBusy || doc.unopened || !window.socket.connected) return;
    if (isUnsent) return sync();
    const known = version;
    const answer = await send("look", { version });
    if (answer.refused) {
      doc.refused = answer.refused;
      return;
    }
    if (answer.others) doc.reopened++;
    const isNews = answer.theirs && version === known && answer.theirs.version !== doc.conflict?.version;
    if (isNews && doc.saved && !doc.pending && !isBusy) adopt(answer.theirs);
    else if (isNews || answer.others) await sync();
  }

  async function begin() {
    const answer = await send("open");
    if (answer.refused) {
      doc.unopened = answer.refused;
      return;
    }
    const draft = JSON.parse(sessionStorage.getItem(storeKey) ?? localStorage.getItem(storeKey));
    store(draft);
    version = (draft ?? answer).version;
    isOurs = true;
    editor.begin(answer.text);
    editor.change(answer.text, (draft ?? answer).text);
    isOurs = false;
    await sync();
    if (draft?.data && !doc.behind) doc.data = draft.data;
    for (const change of draft?.changes ?? []) doc.change(change.do, change);
    doc.reopened++;
    setInterval(look, LOOK_EVERY_MS);
    addEventListener("focus", look);
    addEventListener("pagehide", () => {
      doc.naming?.();
      if (changes.length || isChangedSince(agreed)) keepDraft();
    });
  }

  watch(
    () => JSON.stringify(doc.data),
    (now) => now !== agreed && changed(),
  );
  begin();
  return { doc, editor, root, adopt, forget: () => store(null) };
}
