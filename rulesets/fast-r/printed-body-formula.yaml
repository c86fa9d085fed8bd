name: Body by the printed formula
description: >-
  FAST-R gives two ways to work out Body from height, and they disagree. This uses its formula, so someone 5 ft tall
  has 30 Body and not 20.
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
