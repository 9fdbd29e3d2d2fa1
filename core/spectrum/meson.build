# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-counting.c',
  'fl-elements.c',
  'fl-expression.c',
  'fl-faults.c',
  'fl-formula.c',
  'fl-imported-ranking.c',
  'fl-matrix.c',
  'fl-measurement.c',
  'fl-method-name.c',
  'fl-metrics.c',
  'fl-place-finder.c',
  'fl-ranking.c',
  'fl-repeats.c',
  'fl-retrieval.c',
  'fl-scores.c',
  'fl-spectrum-tables.c',
  'fl-spectrum.c',
  'fl-test-code.c',
  'fl-test-name.c',
  'fl-test-search.c',
)
