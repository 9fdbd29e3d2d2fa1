core_sources += files(
  'fl-elements.c',
  'fl-expression.c',
  'fl-faults.c',
  'fl-formula.c',
  'fl-matrix.c',
  'fl-measurement.c',
  'fl-metrics.c',
  'fl-ranking.c',
  'fl-spectrum-tables.c',
  'fl-spectrum.c',
  'fl-test-name.c',
)
