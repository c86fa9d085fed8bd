// The file as text, in the CodeMirror that comes with NiceGUI. Its history is the undo of the forms too.
import * as cm from "nicegui-codemirror";

const setMarks = cm.StateEffect.define();
const marks = cm.StateField.define({
  create: () => cm.Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(setMarks))?.value ?? old.map(change.changes),
  provide: (field) => cm.EditorView.decorations.from(field),
});
// Colours come from the page's own palette, in light and dark alike.
const colours = new cm.MatchDecorator({
  regexp: /((?<!\S)#.*)|"(?:[^"\\]|\\.)*"|([^\s{}[\],:#"-][^{}[\],:#"]*)(?=:(?:\s|$))/g,
  decoration: ([, comment, key]) => cm.Decoration.mark({ class: comment ? "comment" : key ? "key" : "quoted" }),
});
const coloured = cm.ViewPlugin.define(
  (view) => ({
    marks: colours.createDeco(view),
    update(change) {
      this.marks = colours.updateDeco(change, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

function keepIndent(view) {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  const before = line.text.slice(0, view.state.selection.main.head - line.from);
  view.dispatch(view.state.replaceSelection(`\n${before.match(/^ */)[0]}${/:\s*$/.test(before) ? "  " : ""}`), {
    scrollIntoView: true,
  });
  return true;
}

export class YamlEditor {
  constructor(onChange) {
    this.extensions = [
      cm.lineNumbers(),
      cm.history(),
      cm.EditorView.lineWrapping,
      marks,
      coloured,
      cm.keymap.of([{ key: "Enter", run: keepIndent }, ...cm.defaultKeymap, ...cm.historyKeymap]),
      cm.EditorView.contentAttributes.of({ "aria-label": "The file as YAML" }),
      cm.EditorView.updateListener.of((update) => update.docChanged && onChange(update.changes)),
    ];
    this.view = new cm.EditorView();
  }

  begin(text) {
    this.view.setState(cm.EditorState.create({ doc: text, extensions: this.extensions }));
  }

  get text() {
    return this.view.state.doc.toString();
  }

  // Only what differs is replaced, so that the cursor stays, and so does whatever was `typed` since `before`.
  change(before, after, typed) {
    let [from, tail] = [0, 0];
    const shortest = Math.min(before.length, after.length);
    while (from < shortest && before[from] === after[from]) from++;
    while (from + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    if (before === after) return;
    const changes = cm.ChangeSet.of(
      { from, to: before.length - tail, insert: after.slice(from, after.length - tail) },
      before.length,
    );
    this.view.dispatch({ changes: typed ? changes.map(typed) : changes });
  }

  // The server counts characters, and a browser their halves.
  offsetOf({ line, column }) {
    const found = this.view.state.doc.line(Math.min(line, this.view.state.doc.lines));
    return [found, [...found.text].slice(0, (column ?? 1) - 1).join("").length];
  }

  underline(findings) {
    const ranges = findings
      .filter((finding) => finding.keys)
      .flatMap((finding) => {
        const [line, at] = this.offsetOf(finding);
        const start = Math.max(0, Math.min(at, line.length - 1));
        const end = start + (line.text.slice(start).match(/^(?:[\p{L}\p{N}_.-]+|.)/u)?.[0].length ?? 0);
        const mark = cm.Decoration.mark({
          class: `underlined ${finding.severity}`,
          attributes: { title: finding.message },
        });
        return end > start ? [mark.range(line.from + start, line.from + end)] : [];
      });
    this.view.dispatch({ effects: setMarks.of(cm.Decoration.set(ranges, true)) });
  }

  goTo(finding) {
    const [line, at] = this.offsetOf(finding);
    this.view.dispatch({ selection: { anchor: line.from + at }, scrollIntoView: true });
    this.view.focus();
  }

  undo() {
    cm.undo(this.view);
  }

  redo() {
    cm.redo(this.view);
  }
}
