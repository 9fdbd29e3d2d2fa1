# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-code-lexer.c',
  'fl-java-lexer.c',
  'fl-js-lexer.c',
  'fl-language.c',
  'fl-lexer.c',
  'fl-mask.c',
  'fl-python-lexer.c',
  'fl-test-statement.c',
  'fl-token.c',
)
