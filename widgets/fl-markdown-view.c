/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-markdown-view.h"

#include <md4c.h>

#include "base/fl-text.h"
#include "fl-controls.h"

#define LIST_INDENT 18

struct _FlMarkdownView
{
  GtkBox parent_instance;

  char *path;
  GHashTable *headings; /* from an anchor to its label */
};

G_DEFINE_FINAL_TYPE (FlMarkdownView, fl_markdown_view, GTK_TYPE_BOX)

static guint link_followed_signal;

/* The state of one walk through a page. */
typedef struct
{
  FlMarkdownView *view;
  GString *markup;   /* of the block that is being read */
  guint item_number; /* of the next item in a numbered list, or 0 in a list with bullets */
  GtkGrid *grid;     /* holds the list or the table that is being read */
  int row;
  int column;
  gboolean is_in_link;
  gboolean is_in_picture;
} Reader;

/* Returns the resource's path for a relative @target, with the anchor still on it. */
static char *
resolve (FlMarkdownView *self, const char *target)
{
  g_autofree char *folder = g_path_get_dirname (self->path);

  return *target == '#' ? g_strconcat (self->path, target, NULL)
                        : g_canonicalize_filename (target, folder);
}

static gboolean
on_link (FlMarkdownView *self, const char *target)
{
  g_autofree char *resolved = g_uri_peek_scheme (target) == NULL ? resolve (self, target) : NULL;

  if (resolved != NULL)
    g_signal_emit (self, link_followed_signal, 0, resolved);

  return resolved != NULL;
}

/* Returns a label with the markup that has been read since the last one. */
static GtkWidget *
take_label (Reader *self, const char *style)
{
  /* Tab goes from link to link, and would select all of a label that can be selected. */
  gboolean has_link = strstr (self->markup->str, "<a href") != NULL;
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "wrap", TRUE, "xalign", 0.0,
                                   "yalign", 0.0, "selectable", !has_link, "label",
                                   g_strchomp (self->markup->str), NULL);

  gtk_widget_set_focusable (label, has_link);
  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (on_link), self->view);
  g_string_truncate (self->markup, 0);

  return label;
}

static GtkWidget *
take_paragraph (Reader *self)
{
  GtkWidget *label = take_label (self, NULL);

  g_object_set (label, "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);

  return label;
}

static void
append (Reader *self, GtkWidget *widget)
{
  gtk_box_append (GTK_BOX (self->view), widget);
}

static void
add_heading (Reader *self, guint level)
{
  GtkWidget *label = take_label (self, level == 1 ? "title-1" : level == 2 ? "title-2" : "title-4");
  GString *anchor = g_string_new (NULL);

  for (const char *p = gtk_label_get_text (GTK_LABEL (label)); *p != '\0'; p++)
    if (g_ascii_isalnum (*p) || *p == ' ' || *p == '-')
      g_string_append_c (anchor, *p == ' ' ? '-' : g_ascii_tolower (*p));

  if (level == 1)
    g_hash_table_insert (self->view->headings, g_strdup (""), label);
  g_hash_table_insert (self->view->headings, g_string_free (anchor, FALSE), label);
  gtk_widget_set_margin_top (label, level > 1 ? LIST_INDENT : 0);
  append (self, label);
}

static void
add_code (Reader *self)
{
  GtkWidget *label = take_paragraph (self);

  gtk_widget_add_css_class (label, "monospace");
  gtk_widget_add_css_class (label, "code-block");
  append (self, label);
}

static void
start_grid (Reader *self, int column_spacing)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", column_spacing,
                             NULL);
  self->row = 0;
  append (self, GTK_WIDGET (self->grid));
}

static void
add_item (Reader *self)
{
  GtkWidget *text = take_paragraph (self);

  if (self->item_number > 0)
    g_string_printf (self->markup, "%u.", self->item_number++);
  else
    g_string_assign (self->markup, "•");
  gtk_grid_attach (self->grid, take_label (self, NULL), 0, self->row, 1, 1);
  gtk_grid_attach (self->grid, text, 1, self->row++, 1, 1);
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *self = data;

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    {
      start_grid (self, LIST_INDENT / 2);
      self->item_number = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *) detail)->start : 0;
    }
  else if (type == MD_BLOCK_TABLE)
    start_grid (self, LIST_INDENT);
  else if (type == MD_BLOCK_TR)
    self->column = 0;

  return 0;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *self = data;

  if (type == MD_BLOCK_H)
    add_heading (self, ((MD_BLOCK_H_DETAIL *) detail)->level);
  else if (type == MD_BLOCK_CODE)
    add_code (self);
  else if (type == MD_BLOCK_P && self->grid == NULL && self->markup->len > 0)
    append (self, take_paragraph (self));
  else if (type == MD_BLOCK_LI)
    add_item (self);
  else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
    gtk_grid_attach (self->grid, take_label (self, type == MD_BLOCK_TH ? "heading" : NULL),
                     self->column++, self->row, 1, 1);
  else if (type == MD_BLOCK_TR)
    {
      gtk_grid_attach (self->grid, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL), 0, self->row + 1,
                       self->column, 1);
      self->row += 2;
    }
  else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL || type == MD_BLOCK_TABLE)
    self->grid = NULL;

  return 0;
}

/* A link to a file that is not among the resources stays plain text. */
static void
enter_link (Reader *self, const MD_ATTRIBUTE *address)
{
  g_autofree char *target = g_strndup (address->text, address->size);
  g_autofree char *escaped = g_markup_escape_text (target, -1);
  g_autofree char *page = resolve (self->view, target);

  self->is_in_link = g_uri_peek_scheme (target) != NULL
                     || g_resources_get_info (g_strdelimit (page, "#", '\0'), 0, NULL, NULL, NULL);
  if (self->is_in_link)
    g_string_append_printf (self->markup, "<a href=\"%s\">", escaped);
}

static void
add_picture (Reader *self, const MD_ATTRIBUTE *address)
{
  g_autofree char *target = g_strndup (address->text, address->size);
  g_autofree char *path = resolve (self->view, target);
  GtkWidget *picture = gtk_picture_new_for_resource (path);

  gtk_picture_set_alternative_text (GTK_PICTURE (picture), self->markup->str);
  g_string_truncate (self->markup, 0);
  append (self, picture);
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *self = data;

  if (type == MD_SPAN_A)
    enter_link (self, &((MD_SPAN_A_DETAIL *) detail)->href);
  else if (type == MD_SPAN_IMG)
    self->is_in_picture = TRUE;
  else
    g_string_append (self->markup, type == MD_SPAN_EM ? "<span style='italic'>"
                                   : type == MD_SPAN_STRONG
                                       ? "<span weight='bold'>"
                                       : "<span face='monospace' allow_breaks='false'>");

  return 0;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *self = data;

  if (type == MD_SPAN_A)
    g_string_append (self->markup, self->is_in_link ? "</a>" : "");
  else if (type == MD_SPAN_IMG)
    add_picture (self, &((MD_SPAN_IMG_DETAIL *) detail)->src);
  else
    g_string_append (self->markup, "</span>");
  self->is_in_picture = FALSE;

  return 0;
}

static int
add_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  Reader *self = data;
  g_autofree char *piece = self->is_in_picture ? g_strndup (text, size)
                                               : g_markup_escape_text (text, size);

  g_string_append (self->markup, type == MD_TEXT_SOFTBR ? " " : piece);

  return 0;
}

void
fl_markdown_view_load (FlMarkdownView *self, const char *path)
{
  static const MD_PARSER parser = { .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
                                    .enter_block = enter_block,
                                    .leave_block = leave_block,
                                    .enter_span = enter_span,
                                    .leave_span = leave_span,
                                    .text = add_text };
  g_autoptr (GBytes) page = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (GString) markup = g_string_new (NULL);

  g_return_if_fail (page != NULL);

  fl_set_string (&self->path, path);
  g_hash_table_remove_all (self->headings);
  fl_box_clear (GTK_BOX (self));
  md_parse (g_bytes_get_data (page, NULL), g_bytes_get_size (page), &parser,
            &(Reader){ self, markup });
}

GtkLabel *
fl_markdown_view_get_heading (FlMarkdownView *self, const char *anchor)
{
  return g_hash_table_lookup (self->headings, anchor);
}

static void
fl_markdown_view_finalize (GObject *object)
{
  FlMarkdownView *self = FL_MARKDOWN_VIEW (object);

  g_free (self->path);
  g_hash_table_unref (self->headings);

  G_OBJECT_CLASS (fl_markdown_view_parent_class)->finalize (object);
}

static void
fl_markdown_view_class_init (FlMarkdownViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_markdown_view_finalize;
  link_followed_signal = g_signal_new ("link-followed", FL_TYPE_MARKDOWN_VIEW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
fl_markdown_view_init (FlMarkdownView *self)
{
  self->headings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
}
