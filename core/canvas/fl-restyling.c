/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-restyling.h"

#include <glib/gi18n.h>
#include <pango/pango.h>

#include "base/fl-error.h"
#include "base/fl-names.h"

const char *const fl_part_names[] = { "legend", "notes",  "summary",  "grid",   "names",
                                      "totals", "dates",  "patterns", "source", "scores",
                                      "ranks",  "slopes", NULL };
const char *const fl_part_titles[] = {
  N_ ("Legend"),
  N_ ("Notes"),
  N_ ("Summary"),
  N_ ("Grid Lines"),
  N_ ("Names of the Bugs"),
  N_ ("Totals"),
  N_ ("Dates"),
  N_ ("Patterns"),
  N_ ("Source"),
  N_ ("Scores"),
  N_ ("Ranks"),
  N_ ("Chart of the Ranks"),
};

const char *const fl_color_names[] = { "blue",   "orange",     "green", "pink",
                                       "yellow", "light-blue", "heat",  NULL };
const char *const fl_color_titles[] = { N_ ("Blue"),   N_ ("Orange"),     N_ ("Green"), N_ ("Pink"),
                                        N_ ("Yellow"), N_ ("Light Blue"), N_ ("Heat") };

gboolean
fl_restyling_parse_color (FlRestyling *self, const char *text, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (text, "=", 2);
  PangoColor color;
  int index;

  if (g_strv_length (halves) != 2 || !pango_color_parse (&color, halves[1]))
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("“%s” does not replace one colour with another, as blue=#336699 and "
                       "heat=purple do."),
                    text);

  index = fl_names_parse (fl_color_names, halves[0], error);
  if (index >= 0)
    self->colors[index] = (FlColor){ color.red / 65535.0, color.green / 65535.0,
                                     color.blue / 65535.0, 1 };

  return index >= 0;
}

gsize
fl_label_measure_old (const char *label)
{
  for (const char *sign = strchr (label, '='); sign != NULL; sign = strchr (sign + 1, '='))
    if (sign > label && sign[-1] != ' ')
      return sign - label;

  return 0;
}

/* Whether @place in @text is between two letters or digits. */
static gboolean
is_inside_word (const char *text, const char *place)
{
  return place > text && g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (place)))
         && g_unichar_isalnum (g_utf8_get_char (place));
}

/* Returns the label with the longest OLD that stands at @place in @text, or NULL. */
static const char *
find_label (const char *const *labels, const char *text, const char *place)
{
  const char *found = NULL;
  gsize longest = 0;

  for (; *labels != NULL && !is_inside_word (text, place); labels++)
    {
      gsize length = fl_label_measure_old (*labels);

      if (length > longest && strncmp (place, *labels, length) == 0
          && !is_inside_word (text, place + length))
        {
          found = *labels;
          longest = length;
        }
    }

  return found;
}

char *
fl_restyling_relabel (const FlRestyling *self, const char *text)
{
  gboolean is_changed = FALSE;
  GString *result;

  if (self == NULL || self->labels == NULL)
    return NULL;

  result = g_string_new (NULL);
  for (const char *place = text; *place != '\0';)
    {
      const char *label = find_label (self->labels, text, place);
      gsize length = label != NULL ? fl_label_measure_old (label)
                                   : (gsize) (g_utf8_next_char (place) - place);

      if (label != NULL)
        g_string_append (result, label + length + 1);
      else
        g_string_append_len (result, place, (gssize) length);
      is_changed |= label != NULL;
      place += length;
    }

  return g_string_free (result, !is_changed);
}

FlFigureInventory *
fl_figure_inventory_new (void)
{
  FlFigureInventory *self = g_new0 (FlFigureInventory, 1);

  self->texts = g_ptr_array_new_with_free_func (g_free);
  self->seen = g_hash_table_new (g_str_hash, g_str_equal);

  return self;
}

void
fl_figure_inventory_free (FlFigureInventory *self)
{
  g_free (self->title);
  g_hash_table_unref (self->seen);
  g_ptr_array_unref (self->texts);
  g_free (self);
}

void
fl_figure_inventory_add_text (FlFigureInventory *self, const char *text)
{
  const char *letter = text;
  char *copy;

  while (*letter != '\0' && !g_unichar_isalpha (g_utf8_get_char (letter)))
    letter = g_utf8_next_char (letter);
  if (*letter == '\0' || g_hash_table_contains (self->seen, text))
    return;

  copy = g_strdup (text);
  g_ptr_array_add (self->texts, copy);
  g_hash_table_add (self->seen, copy);
}

void
fl_figure_inventory_add_color (FlFigureInventory *self, const FlTheme *theme, FlColor color)
{
  for (guint i = 0; i < FL_N_SERIES_COLORS && !theme->grey; i++)
    if (color.red == theme->series[i].red && color.green == theme->series[i].green
        && color.blue == theme->series[i].blue)
      self->colors[i] = theme->series[i];
}

static gboolean
has_label (const FlFigureInventory *self, const char *label)
{
  FlRestyling alone = { .labels = (const char *[]){ label, NULL } };
  g_autofree char *changed = fl_restyling_relabel (&alone, self->title != NULL ? self->title : "");

  for (guint i = 0; changed == NULL && i < self->texts->len; i++)
    changed = fl_restyling_relabel (&alone, self->texts->pdata[i]);

  return changed != NULL;
}

/* Fails unless each bit of @wanted is in @present. Both are sets of indexes in @names. */
static gboolean
check_names (const char *option,
             const char *const *names,
             guint wanted,
             guint present,
             GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);
  int absent = g_bit_nth_lsf (wanted & ~present, -1);

  if (absent < 0)
    return TRUE;

  for (guint i = 0; names[i] != NULL; i++)
    if (present & 1U << i)
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", names[i]);

  /* Translators: an option, the name of a part or a colour, and a list of such names. */
  return fl_fail (error, FL_ERROR_NOT_FOUND, _ ("%s: this figure has no “%s”. It has: %s."), option,
                  names[absent], list->len > 0 ? list->str : _ ("none"));
}

static guint
collect_colors (const FlColor *colors)
{
  guint set = 0;

  for (guint i = 0; i < FL_N_COLORS; i++)
    set |= (guint) (colors[i].alpha > 0) << i;

  return set;
}

gboolean
fl_restyling_is_plain (const FlRestyling *self)
{
  return self->labels == NULL && self->hidden == 0 && collect_colors (self->colors) == 0;
}

gboolean
fl_figure_inventory_check (const FlFigureInventory *self,
                           const FlRestyling *restyling,
                           GError **error)
{
  for (const char *const *label = restyling->labels; label != NULL && *label != NULL; label++)
    if (!has_label (self, *label))
      {
        g_autofree char *old = g_strndup (*label, fl_label_measure_old (*label));

        return fl_fail (error, FL_ERROR_NOT_FOUND,
                        _ ("--label: this figure has no text with the words “%s”."), old);
      }

  return check_names ("--hide", fl_part_names, restyling->hidden, self->parts, error)
         && check_names ("--colour", fl_color_names, collect_colors (restyling->colors),
                         collect_colors (self->colors), error);
}
