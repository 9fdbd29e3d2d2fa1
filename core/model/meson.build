core_sources += files(
  'fl-bug-item.c',
  'fl-case.c',
  'fl-job.c',
  'fl-jobs.c',
  'fl-session.c',
  'fl-suspect-list.c',
  'fl-suspect.c',
)
