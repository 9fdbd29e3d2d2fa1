core_sources += files(
  'fl-brace-declarations.c',
  'fl-brace-expressions.c',
  'fl-brace-parser.c',
  'fl-code-builder.c',
  'fl-code-flow.c',
  'fl-code-tokens.c',
  'fl-code-words.c',
  'fl-code.c',
  'fl-language.c',
  'fl-measured-file.c',
  'fl-python-parser.c',
)
