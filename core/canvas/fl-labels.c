/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-labels.h"

#include <math.h>

#include "base/fl-text.h"

#define FEWEST_CHARACTERS 6

void
fl_labels_spread (double *places, guint count, double spacing, double least, double most)
{
  for (guint i = 0; i < count; i++)
    places[i] = fmax (places[i], i > 0 ? places[i - 1] + spacing : least);
  for (guint i = count; i-- > 0;)
    places[i] = fmin (places[i], i + 1 < count ? places[i + 1] - spacing : most);
}

/* Keeps the start, and a later stretch that holds the character at @focus or else is the end. */
static char *
cut (const char *name, glong room, glong focus)
{
  glong length = g_utf8_strlen (name, -1);
  glong head = focus < length ? room / 4 : room / 2;
  glong stretch = room - head - 1;
  glong from = MAX (MIN (focus - stretch / 3, length - stretch), head);
  gboolean ends = from + stretch >= length;
  g_autofree char *start = NULL;
  g_autofree char *rest = NULL;

  if (length <= room)
    return g_strdup (name);

  start = g_utf8_substring (name, 0, head);
  rest = g_utf8_substring (name, from, from + stretch - !ends);

  return g_strconcat (start, from > head ? "…" : "", rest, ends ? "" : "…", NULL);
}

static glong
count_common (const char *a, const char *b)
{
  glong count = 0;

  for (; *a != '\0' && g_utf8_get_char (a) == g_utf8_get_char (b);
       a = g_utf8_next_char (a), b = g_utf8_next_char (b))
    count++;

  return count;
}

typedef struct
{
  const char *const *names;
  char **labels;
} Labelling;

static int
compare_labels (gconstpointer a, gconstpointer b, gpointer data)
{
  const Labelling *labelling = data;
  guint one = *(const guint *) a;
  guint other = *(const guint *) b;
  int order = strcmp (labelling->labels[one], labelling->labels[other]);

  return order != 0 ? order : strcmp (labelling->names[one], labelling->names[other]);
}

/* For each name, returns the last position at which it first differs from another name that has the
 * same label, or -1. In sorted order, a name has most in common with one of its two neighbours. */
static glong *
find_differences (const char *const *names, char **labels, guint count)
{
  g_autoptr (GArray) sorted = g_array_sized_new (FALSE, FALSE, sizeof (guint), count);
  glong *places = g_new (glong, count);
  const guint *order;

  for (guint i = 0; i < count; i++)
    g_array_append_val (sorted, i);
  g_array_sort_with_data (sorted, compare_labels, &(Labelling){ names, labels });
  order = (const guint *) sorted->data;

  for (guint start = 0, end = 0; start < count; start = end)
    {
      guint own = order[start];
      glong before = -1, after = -1;

      while (end < count && g_str_equal (names[order[end]], names[own])
             && g_str_equal (labels[order[end]], labels[own]))
        end++;

      if (start > 0 && g_str_equal (labels[order[start - 1]], labels[own]))
        before = count_common (names[order[start - 1]], names[own]);
      if (end < count && g_str_equal (labels[order[end]], labels[own]))
        after = count_common (names[order[end]], names[own]);

      for (guint i = start; i < end; i++)
        places[order[i]] = MAX (before, after);
    }

  return places;
}

/* Names are cut in the middle. Those that then look alike show where they differ instead, and any
 * that still do are numbered. */
static GStrv
cut_all (const char *const *names, guint count, glong room)
{
  g_auto (GStrv) plain = g_new0 (char *, count + 1);
  g_auto (GStrv) focused = g_new0 (char *, count + 1);
  GStrv labels = g_new0 (char *, count + 1);
  g_autofree glong *places = NULL;
  g_autofree glong *clashes = NULL;

  for (guint i = 0; i < count; i++)
    plain[i] = cut (names[i], room, G_MAXINT);

  places = find_differences (names, plain, count);
  for (guint i = 0; i < count; i++)
    focused[i] = places[i] >= 0 ? cut (names[i], room, places[i]) : g_strdup (plain[i]);

  clashes = find_differences (names, focused, count);
  for (guint i = 0; i < count; i++)
    labels[i] = clashes[i] >= 0 ? g_strdup_printf ("%s (%u)", focused[i], i + 1)
                                : g_strdup (focused[i]);

  return labels;
}

static GStrv
shorten (FlCanvas *canvas, const char *const *names, FlTextStyle style, double width)
{
  guint count = g_strv_length ((GStrv) names);
  glong room = 0;

  for (guint i = 0; i < count; i++)
    room = MAX (room, g_utf8_strlen (names[i], -1));

  for (;;)
    {
      GStrv labels = cut_all (names, count, room);
      double widest = 0;

      for (guint i = 0; i < count; i++)
        widest = fmax (widest, fl_canvas_get_size (canvas, labels[i], style).width);
      if (widest <= width || room <= FEWEST_CHARACTERS)
        return labels;

      g_strfreev (labels);
      room = (glong) fmax ((double) room * width / widest, FEWEST_CHARACTERS);
    }
}

GStrv
fl_labels_shorten (FlCanvas *canvas, const char *const *names, FlTextStyle style, double width)
{
  g_auto (GStrv) relabelled = g_strdupv ((GStrv) names);
  GStrv labels;

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *changed = fl_restyling_relabel (canvas->theme.restyling, names[i]);

      if (canvas->inventory != NULL)
        fl_figure_inventory_add_text (canvas->inventory, names[i]);
      if (changed != NULL)
        fl_set_string (&relabelled[i], changed);
      g_hash_table_add (canvas->shortened, g_strdup (relabelled[i]));
    }

  labels = shorten (canvas, (const char *const *) relabelled, style, width);
  for (guint i = 0; labels[i] != NULL; i++)
    g_hash_table_add (canvas->shortened, g_strdup (labels[i]));

  return labels;
}
