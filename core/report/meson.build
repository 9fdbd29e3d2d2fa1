core_sources += files(
  'fl-results.c',
)
