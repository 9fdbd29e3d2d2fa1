# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-fault-mutants.c',
  'fl-isolate.c',
  'fl-mutant-effects.c',
  'fl-mutant-run.c',
  'fl-mutate.c',
  'fl-mutation-runner.c',
  'fl-mutator.c',
  'fl-original-run.c',
  'fl-scan.c',
  'fl-soft-forms.c',
  'fl-soft-usage.c',
  'fl-soften.c',
  'fl-suite-folders.c',
  'fl-suite-run.c',
  'fl-tester.c',
)
