core_sources += files(
  'fl-bootstrap.c',
  'fl-box.c',
  'fl-kappa.c',
  'fl-normal.c',
  'fl-rank-tests.c',
  'fl-sampling.c',
)
