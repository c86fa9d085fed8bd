name: A cap on actions
description: Nobody may declare more than three actions.
extends: d6

house_rules:
  Action cap:
    when: action
    if: action.name is declare and action.actions > 3
    then: {forbid: Nobody may declare more than three actions}

examples:
  - name: Three, but not four
    sides:
      party:
        Ann: {role: pc}
    script:
      - {do: declare, by: Ann, actions: 4, expect: {refused: true}}
      - {do: declare, by: Ann, actions: 3, expect: {Ann.declared: 3}}
