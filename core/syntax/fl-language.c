/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/fl-language.h"

#include "base/fl-file.h"
#include "syntax/fl-token.h"

static const FlLanguage languages[] = {
  { "Java", "java", FL_SYNTAX_JAVA, TRUE },
  { "JavaScript", "js cjs mjs jsx es6 ts cts mts tsx", FL_SYNTAX_JAVASCRIPT, FALSE,
    FL_TRAIT_LINE_ENDS_STATEMENT },
  { "Python", "py", FL_SYNTAX_PYTHON },
  { "C or C++", "c h cc cpp cxx hh hpp hxx", FL_SYNTAX_C, FALSE, FL_TRAIT_HASH_DIRECTIVES },
  { "C#", "cs", FL_SYNTAX_C, FALSE, FL_TRAIT_HASH_DIRECTIVES },
  { "CoffeeScript", "coffee", FL_SYNTAX_PLAIN },
  { "Fortran", "f f90 f95", FL_SYNTAX_PLAIN },
  { "Go", "go", FL_SYNTAX_C, FALSE,
    FL_TRAIT_LINE_ENDS_STATEMENT | FL_TRAIT_BARE_CONDITIONS | FL_TRAIT_CASES_STAND_ALONE },
  { "Groovy", "groovy", FL_SYNTAX_PLAIN, TRUE },
  { "Kotlin", "kt", FL_SYNTAX_C, TRUE, FL_TRAIT_LINE_ENDS_STATEMENT | FL_TRAIT_BRACES_HOLD_CODE },
  { "Lua", "lua", FL_SYNTAX_PLAIN },
  { "Perl", "pl pm", FL_SYNTAX_PLAIN },
  { "PHP", "php", FL_SYNTAX_PLAIN },
  { "Ruby", "rb", FL_SYNTAX_PLAIN },
  { "Rust", "rs", FL_SYNTAX_C, FALSE, FL_TRAIT_BARE_CONDITIONS },
  { "Scala", "scala", FL_SYNTAX_PLAIN, TRUE },
  { "Swift", "swift", FL_SYNTAX_C, FALSE,
    FL_TRAIT_LINE_ENDS_STATEMENT | FL_TRAIT_BARE_CONDITIONS | FL_TRAIT_BRACES_HOLD_CODE
        | FL_TRAIT_CASES_STAND_ALONE },
};

const FlLanguage *
fl_language_for_path (const char *path)
{
  const char *dot = strrchr (fl_path_get_name (path), '.');
  FlToken extension = { .start = dot != NULL ? dot + 1 : "" };

  extension.length = strlen (extension.start);
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (fl_token_is (&extension, languages[i].extensions))
      return &languages[i];

  return NULL;
}

FlSyntax
fl_syntax_for_path (const char *path)
{
  const FlLanguage *language = fl_language_for_path (path);

  return language != NULL ? language->syntax : FL_SYNTAX_PLAIN;
}

FlSyntax
fl_traced_syntax_for_path (const char *path)
{
  FlSyntax syntax = fl_syntax_for_path (path);

  if (syntax == FL_SYNTAX_C
      || (syntax == FL_SYNTAX_PYTHON && strstr (path, "site-packages/") != NULL)
      || (syntax == FL_SYNTAX_JAVASCRIPT && strstr (path, "node_modules/") != NULL))
    return FL_SYNTAX_PLAIN;

  return syntax;
}

const FlLanguage *
fl_language_find_commonest (GPtrArray *paths)
{
  guint counts[G_N_ELEMENTS (languages)] = { 0 };
  gsize best = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      const FlLanguage *language = fl_language_for_path (paths->pdata[i]);

      if (language != NULL)
        counts[language - languages]++;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (counts[i] > counts[best])
      best = i;

  return counts[best] > 0 ? &languages[best] : NULL;
}
