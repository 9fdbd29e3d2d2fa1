core_sources += files(
  'fl-collector-trial.c',
  'fl-command-trial.c',
  'fl-isolate.c',
  'fl-isolator.c',
  'fl-scan.c',
  'fl-tester.c',
  'fl-trial-cache.c',
)
