/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads paths from standard input, and prints the tests that the scanners find in each, as
 * list-tests.js and list_tests.py do with real parsers. In Python, that is every function. */

#include <stdio.h>

#include "base/fl-encoding.h"
#include "script/fl-titles.h"

int
main (void)
{
  char path[4096];

  while (fgets (path, sizeof path, stdin) != NULL)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = fl_text_load (g_strchomp (path), &error);
      gboolean is_python = g_str_has_suffix (path, ".py");
      g_autoptr (FlScript) script = NULL;

      if (text == NULL)
        g_error ("%s", error->message);

      script = fl_script_scan (is_python ? FL_SYNTAX_PYTHON : FL_SYNTAX_JAVASCRIPT, text);
      for (guint i = 0; i < script->nodes->len; i++)
        {
          const FlScriptNode *node = fl_script_get_node (script, i);
          guint first = fl_script_get_token (script, node->first)->line;
          guint last = first;
          g_autofree char *suites = NULL;
          g_autofree char *whole = NULL;
          g_autofree char *name = NULL;
          const char *source;
          gsize length;

          /* A row of a table has no tokens that only name it. */
          if (node->name_end == node->name_first || node->kind == FL_SCRIPT_SUITE
              || (is_python ? !fl_script_is (script, node->name_first - 1, "def")
                            : node->kind != FL_SCRIPT_TEST))
            continue;

          source = fl_script_get_source (script, node, &length);
          for (gsize j = 0; j < length; j++)
            last += source[j] == '\n';

          suites = fl_script_dup_suites (script, i, " ");
          whole = g_strjoin (" ", suites, is_python ? node->name : node->title, NULL);
          name = fl_title_normalize (whole);
          printf ("%s %u-%u %s\n", path, first, last, name);
        }
    }

  return 0;
}
