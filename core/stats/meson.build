core_sources += files(
  'fl-kappa.c',
  'fl-normal.c',
  'fl-sampling.c',
)
