core_sources += files(
  'fl-java-file.c',
  'fl-java-fit.c',
  'fl-java-lexer.c',
)
