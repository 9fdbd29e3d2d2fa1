core_sources += files(
  'fl-mutant-ranking.c',
  'fl-score-samples.c',
  'fl-score-tables.c',
  'fl-scoring-file.c',
  'fl-scoring.c',
)
