// Why something was refused, or what is wrong with a file: the server's findings, or else the page's own words.
import { capital, isolated } from "../words.js";

export default {
  props: { of: Array, error: String, warning: String },
  computed: {
    all({ of, error, warning }) {
      if (of || !(error || warning)) return of ?? [];
      return [{ severity: error ? "error" : "warning", message: error || warning }];
    },
  },
  methods: { pieces: (message) => isolated(capital(message)).split("`") },
  template: `
    <div v-if="all.length" class="findings" role="alert">
      <div v-for="finding in all" :class="['finding', finding.severity]">
        <Icon :name="finding.severity === 'error' ? 'block' : 'warning'" />
        <div>
          <b v-if="finding.where">{{ finding.where }}: </b>
          <template v-for="(piece, at) in pieces(finding.message)"><kbd v-if="at % 2">{{ piece }}</kbd><template v-else>{{ piece }}</template></template>
          <pre v-if="finding.excerpt" tabindex="0">{{ finding.excerpt }}</pre>
        </div>
      </div>
    </div>`,
};
