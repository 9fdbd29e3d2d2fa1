/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "latex.h"
#include "programs.h"
#include "tables/fl-table-writer.h"

#define CLASS "[twocolumn]{article}"

static const char *
write_floats (FlTable *table)
{
  return keep (
      fl_table_write (table, FL_TABLE_FORMAT_LATEX, &(FlCaption){ "a name_{", "50% & more" }));
}

static FlTable *
new_table (void)
{
  return fl_table_new (
      (const FlColumn[]){ { "text", FL_COLUMN_TEXT }, { "mfr_ratio", FL_COLUMN_MEAN }, { NULL } });
}

static void
add_row (FlTable *table, const char *text, double number)
{
  fl_table_add_text (table, text);
  fl_table_add_real (table, number);
}

static void
test_specials (void)
{
  static const char *const texts[][2] = {
    { "[1pt] first", "[1pt] first" }, { "*star", "*star" },     { "\\input{x}", "\\input{x}" },
    { "a&b #1 5%", "a&b #1 5%" },     { "x<y>z|w", "x<y>z|w" }, { "--flag", "--" },
    { "字 x", "[U+5B57] x" },         { "\"q\"", "\"q\"" },     { "one\n\ntwo\x7f", "one two" },
  };
  g_autoptr (FlTable) table = new_table ();
  const char *printed;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    add_row (table, texts[i][0], 1);
  add_row (table, "signs", -INFINITY);

  printed = typeset (".", CLASS, write_floats (table));
  assert_contains (printed, "50% & more");
  assert_contains (printed, "MFR");
  assert_contains (printed, "−∞");
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_contains (printed, texts[i][1]);
  assert_contains (typeset (".", CLASS, keep (fl_table_write (table, FL_TABLE_FORMAT_LATEX, NULL))),
                   "\\input{x}");
}

static void
test_every_character (void)
{
  g_autoptr (FlTable) table = new_table ();

  for (gunichar first = 1; first < 0x2300; first += first == 0x501 ? 0x1b00 : 32)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint i = 0; i < 32; i++)
        g_string_append_unichar (text, first + i);
      add_row (table, text->str, first);
    }

  assert_contains (typeset (".", CLASS, write_floats (table)), "[U+0416]");
}

static void
test_long_and_wide (void)
{
  g_autoptr (FlTable) table = new_table ();
  g_autoptr (FlTable) wide = fl_table_new (NULL);
  const char *printed;

  for (guint row = 0; row < 3000; row++)
    add_row (table,
             row % 100 == 7 ? keep (g_strnfill (row, 'W')) : "org.example.ParserTest::readsAll",
             row + 0.25);
  fl_table_take_note (table, g_strnfill (300, 'n'));
  fl_table_add_columns (wide, (const FlColumn[]){ { "name", FL_COLUMN_TEXT }, { NULL } });
  for (guint column = 0; column < 40; column++)
    fl_table_add_columns (wide, (const FlColumn[]){ { "number", FL_COLUMN_INTEGER }, { NULL } });
  fl_table_add_text (wide, keep (g_strnfill (100, 'W')));
  for (guint column = 0; column < 40; column++)
    fl_table_add_integer (wide, 7000 + column);

  printed = typeset (".", CLASS, text_printf ("%s%s", write_floats (table), write_floats (wide)));
  for (guint row = 0; row < 3000; row++)
    assert_contains (printed, text_printf (" %u.25", row));
  assert_contains (printed, "(continued)");
  assert_contains (printed, "cut short");
  assert_contains (printed, "7039");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/latex/prints-specials-as-they-are", test_specials);
  test_add ("/latex/compiles-with-any-character", test_every_character);
  test_add ("/latex/fits-long-and-wide-tables-and-loses-no-row", test_long_and_wide);

  return g_test_run ();
}
