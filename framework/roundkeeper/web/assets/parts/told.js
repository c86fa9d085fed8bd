// Lines of the log or of a reply, each with its tone and depth.
export default {
  props: { lines: Array },
  template: `<span v-for="line in lines" :class="['told', line.tone, 'depth-' + line.depth]">{{ line.text }}</span>`,
};
