/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-diff-view.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"
#include "fl-style.h"
#include "git/fl-diff.h"
#include "test-code/fl-test-text.h"

#define CONTEXT_LINES 6

/* More lines than these would hold up the window. */
#define MOST_COMMIT_LINES 1500

struct _FlDiffView
{
  GtkSourceView parent_instance;

  GtkTextTag *removed;
  GtkTextTag *added;
  GtkTextTag *heading;
};

G_DEFINE_FINAL_TYPE (FlDiffView, fl_diff_view, GTK_SOURCE_TYPE_VIEW)

static void
fl_diff_view_constructed (GObject *object)
{
  FlDiffView *self = FL_DIFF_VIEW (object);
  GtkTextBuffer *buffer;

  G_OBJECT_CLASS (fl_diff_view_parent_class)->constructed (object);

  fl_style_set_up_code_view (GTK_SOURCE_VIEW (self));
  g_object_set (self, "top-margin", 6, "bottom-margin", 6, "cursor-visible", FALSE, NULL);
  buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  self->removed = gtk_text_buffer_create_tag (buffer, NULL, "paragraph-background",
                                              "rgba(224, 27, 36, 0.17)", NULL);
  self->added = gtk_text_buffer_create_tag (buffer, NULL, "paragraph-background",
                                            "rgba(46, 194, 126, 0.22)", NULL);
  self->heading = gtk_text_buffer_create_tag (
      buffer, NULL, "paragraph-background", "rgba(128, 128, 128, 0.16)", "weight",
      PANGO_WEIGHT_BOLD, "pixels-above-lines", 3, "pixels-below-lines", 3, NULL);
}

static void
fl_diff_view_class_init (FlDiffViewClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = fl_diff_view_constructed;
}

static void
fl_diff_view_init (FlDiffView *self)
{
}

static void
append_line (GtkTextBuffer *buffer, const char *line, GtkTextTag *tag)
{
  g_autofree char *text = g_strconcat (line, "\n", NULL);
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_insert_with_tags (buffer, &end, text, -1, tag, NULL);
}

void
fl_diff_view_append_unified (FlDiffView *self,
                             const char *heading,
                             const char *diff,
                             const char *path)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  g_auto (GStrv) lines = fl_text_split_lines (diff);

  fl_style_set_language (GTK_SOURCE_VIEW (self), path);
  if (heading != NULL)
    {
      g_autofree char *comment = g_strconcat (
          path != NULL && fl_traced_syntax_for_path (path) == FL_SYNTAX_PYTHON ? "# " : "// ",
          heading, NULL);

      append_line (buffer, comment, self->heading);
    }

  for (GStrv line = lines; *line != NULL; line++)
    append_line (buffer, *line, **line == '-' ? self->removed : **line == '+' ? self->added : NULL);
}

void
fl_diff_view_append (FlDiffView *self,
                     const char *heading,
                     const char *before,
                     const char *after,
                     const char *path)
{
  g_autofree char *diff = fl_diff_unify (before, after, CONTEXT_LINES);

  fl_diff_view_append_unified (self, heading, diff, path);
}

void
fl_diff_view_append_commit (FlDiffView *self, const FlCommitDiff *commit)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  guint n_shown = 0, n_more;

  for (;
       n_shown < commit->files->len && gtk_text_buffer_get_line_count (buffer) < MOST_COMMIT_LINES;
       n_shown++)
    {
      const FlChangedFile *file = &g_array_index (commit->files, FlChangedFile, n_shown);

      /* The view has one language, which is that of the first file. */
      fl_diff_view_append_unified (self, file->path, file->diff != NULL ? file->diff : "⋯",
                                   g_array_index (commit->files, FlChangedFile, 0).path);
    }

  n_more = commit->files->len - n_shown + commit->n_more;
  if (n_more > 0)
    {
      g_autofree char *rest = g_strdup_printf (
          ngettext ("%u more file is not shown.", "%u more files are not shown.", n_more), n_more);

      append_line (buffer, rest, self->heading);
    }
}

int
fl_diff_view_measure (FlDiffView *self, int most)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  g_autoptr (PangoLayout) layout = fl_widget_lay_out (GTK_WIDGET (self), "M", 1, FALSE);
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  height += gtk_text_view_get_pixels_above_lines (view)
            + gtk_text_view_get_pixels_below_lines (view);

  return height * MIN (gtk_text_buffer_get_line_count (gtk_text_view_get_buffer (view)) - 1, most)
         + 3 * gtk_text_view_get_top_margin (view);
}

void
fl_diff_view_clear (FlDiffView *self)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self)), "", 0);
}
