core_sources += files(
  'fl-choice-table.c',
  'fl-contents.c',
  'fl-experiment-exhibits.c',
  'fl-export.c',
  'fl-methods.c',
  'fl-paper-tables.c',
  'fl-parcel.c',
  'fl-report.c',
  'fl-results.c',
  'fl-run-methods.c',
  'fl-survey.c',
)
