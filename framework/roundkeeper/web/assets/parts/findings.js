// Why something was refused, or what is wrong with a file.
import { capital, isolated } from "../words.js";

export default {
  props: { of: Array },
  methods: { pieces: (message) => isolated(capital(message)).split("`") },
  template: `
    <div v-if="of?.length" class="findings" role="alert">
      <div v-for="finding in of" :class="['finding', finding.severity]">
        <i class="material-icons" aria-hidden="true">{{ finding.severity === "error" ? "block" : "warning" }}</i>
        <div>
          <b v-if="finding.where">{{ finding.where }}: </b>
          <template v-for="(piece, at) in pieces(finding.message)"><kbd v-if="at % 2">{{ piece }}</kbd><template v-else>{{ piece }}</template></template>
          <pre v-if="finding.excerpt" tabindex="0">{{ finding.excerpt }}</pre>
        </div>
      </div>
    </div>`,
};
