/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults/fl-side-by-side.h"
#include "support.h"

/* Each row as OLD:NEW, with "!" after one that differs. */
static const char *
align (const char *old_text, const char *new_text, guint focus)
{
  g_autoptr (FlCode) old = fl_code_new ("A.java", old_text);
  g_autoptr (FlCode) new = fl_code_new ("A.java", new_text);
  g_autoptr (GArray) rows = fl_side_by_side_align (old, new, focus);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    {
      const FlDiffRow *row = &g_array_index (rows, FlDiffRow, i);

      g_string_append_printf (text, "%u:%u%s ", row->old_line, row->new_line,
                              row->changed ? "!" : "");
    }

  return keep (g_strchomp (g_string_free (text, FALSE)));
}

static void
test_layout (void)
{
  g_assert_cmpstr (
      align ("class A { void m() {\nif (x)\n{\ntokens.add(token);\n}\n} }\n",
             "class A { void m() {\nif( this.x ) {\n  tokens.add( token ); // a\n}\n} }\n", 0),
      ==, "1:1 2:2 3:0 4:3 5:4 6:5");
}

static void
test_edits (void)
{
  g_assert_cmpstr (align ("class A { void m() {\nadded();\nsum(items,\n1);\n} }\n",
                          "class A { void m() {\nsum(items,\n2);\n} }\n", 0),
                   ==, "1:1 2:0! 3:2 4:3! 5:4");
}

static void
test_focus (void)
{
  const char *old = "class A {\nvoid a() { x(); }\nvoid b() { y(); }\nvoid c() { z(); }\n}\n";
  const char *new = "class A {\nvoid b() { y(); }\nvoid c() { z(); }\nvoid a() { x(); }\n}\n";

  assert_contains (align (old, new, 0), " 3:2 4:3 ");
  assert_contains (align (old, new, 2), " 2:4 ");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/side-by-side/matching-statements-share-a-row-and-do-not-differ", test_layout);
  test_add ("/side-by-side/new-and-edited-lines-differ", test_edits);
  test_add ("/side-by-side/the-focus-shares-its-row-though-it-has-moved", test_focus);

  return g_test_run ();
}
