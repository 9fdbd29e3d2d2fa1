core_sources += files(
  'fl-github.c',
  'fl-google-code.c',
  'fl-http.c',
  'fl-jira.c',
  'fl-sourceforge.c',
  'fl-tracker.c',
  'fl-trackers.c',
)
