// A sheet of any game, as the server worded it: its plain values first, then each table under its own heading.
const LONG = 40;

export default {
  props: { sections: Array },
  data: () => ({ LONG }),
  template: `
    <div class="sheet stack">
      <section v-for="section in sections">
        <h3 v-if="section.title">{{ section.title }}</h3>
        <dl><div v-for="(text, label) in section.rows" :class="{ long: text.length > LONG }"><dt>{{ label }}</dt><dd>{{ text }}</dd></div></dl>
      </section>
    </div>`,
};
