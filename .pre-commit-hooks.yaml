- id: roundkeeper-validate
  name: Validate Roundkeeper files
  description: Check the rulesets and encounters that changed for mistakes.
  entry: roundkeeper validate
  language: python
  files: (?i)\.ya?ml$
  exclude: (^|/)\.
  # One run sees them all, so that a file of sheets is checked through its encounter.
  require_serial: true

- id: roundkeeper-test
  name: Play Roundkeeper's worked examples
  description: Play every worked example below the folders in `args`, since a change in one layer can break another's.
  entry: roundkeeper test
  args: [.]
  language: python
  files: (?i)\.ya?ml$
  exclude: (^|/)\.
  pass_filenames: false
