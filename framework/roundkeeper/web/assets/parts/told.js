// Lines of the log or of a reply, each with its tone and depth.
import { isolated } from "../words.js";

export default {
  props: { lines: Array },
  methods: { isolated },
  template: `<span v-for="line in lines" :class="['told', line.tone, 'depth-' + line.depth]">{{ isolated(line.text) }}</span>`,
};
