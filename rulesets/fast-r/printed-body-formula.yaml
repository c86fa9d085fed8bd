name: Body by the printed formula
description: >-
  FAST-R suggests Body from height twice, and the two disagree. This takes the formula, under which
  5 ft is 30 Body, in place of two points for each half-foot, under which it is 20.
extends: fast-r
options:
  body_from_height: inches / 4 * 2
examples:
  - name: Five feet is 30 Body, and half a point is dropped
    sides:
      party:
        Ayla: {role: pc, height: 5 ft}
        Bram: {role: pc, height: 5 ft 11 in}
    script:
      - expect: {Ayla.max_body: 30, Bram.max_body: 35}
