/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/fl-contents.h"

#include <glib/gi18n.h>

#include "base/fl-paths.h"
#include "tables/fl-latex.h"

/* In points: IEEE's measures, which are a little over ACM's, and what leaves room for a caption. */
#define COLUMN_WIDTH 251.1
#define TEXT_WIDTH 514.1
#define FIGURE_HEIGHT 611

/* LaTeX holds only a few dozen floats back. */
#define FLOATS_IN_A_ROW 8

/* In points. LaTeX leaves about a third of a page of floats empty, so 12 pages of them and the
 * methods stay within 20 pages. */
#define PAGE_HEIGHT 672
#define ROOM_FOR_FLOATS (12 * PAGE_HEIGHT)
#define CAPTION_HEIGHT 50
#define ROW_HEIGHT 12

/* A longer table is for a program to read. */
#define MOST_ROWS 40

struct _FlContents
{
  GString *methods;
  GString *figures; /* the next three are lists in Markdown */
  GString *tables;
  GString *absences;
  GString *floats;
  guint n_floats;
  gboolean typesets_all;
  double height; /* of the floats so far */
};

FlContents *
fl_contents_new (GStrv methods, gboolean typesets_all)
{
  FlContents *self = g_new0 (FlContents, 1);

  self->typesets_all = typesets_all;
  self->methods = g_string_new (NULL);
  for (GStrv paragraph = methods; paragraph != NULL && *paragraph != NULL; paragraph++)
    {
      g_autofree char *escaped = fl_markdown_escape (*paragraph);

      g_string_append_printf (self->methods, "%s%s", paragraph != methods ? "\n\n" : "", escaped);
    }
  self->figures = g_string_new (NULL);
  self->tables = g_string_new (NULL);
  self->absences = g_string_new (NULL);
  self->floats = g_string_new ("% Needs \\usepackage{booktabs,graphicx}\n");

  return self;
}

void
fl_contents_free (FlContents *self)
{
  g_string_free (self->methods, TRUE);
  g_string_free (self->figures, TRUE);
  g_string_free (self->tables, TRUE);
  g_string_free (self->absences, TRUE);
  g_string_free (self->floats, TRUE);
  g_free (self);
}

static void
add_item (GString *list, const char *term, const char *text)
{
  g_autofree char *safe_term = fl_markdown_escape (term);
  g_autofree char *public = fl_hide_paths (text);
  g_autofree char *safe_text = fl_markdown_escape (public);

  g_string_append_printf (list, "- %s: %s\n", safe_term, safe_text);
}

/* Returns whether the document has room for a float, and if so takes that room. */
static gboolean
take_room (FlContents *self, double height)
{
  if (!self->typesets_all && self->height + height + CAPTION_HEIGHT > ROOM_FOR_FLOATS)
    return FALSE;

  self->height += height + CAPTION_HEIGHT;

  return TRUE;
}

static void
end_float (FlContents *self)
{
  g_string_append (self->floats,
                   ++self->n_floats % FLOATS_IN_A_ROW == 0 ? "\\clearpage\n\n" : "\n");
}

void
fl_contents_add_figure (FlContents *self,
                        const char *stem,
                        const FlCaption *caption,
                        double width,
                        double height)
{
  const char *environment = width > COLUMN_WIDTH ? "figure*" : "figure";

  add_item (self->figures, stem, caption->title);
  if (width == 0 || (height > PAGE_HEIGHT && !self->typesets_all)
      || !take_room (self, width > COLUMN_WIDTH ? height : height / 2))
    return;

  g_string_append_printf (self->floats,
                          "\\begin{%s}[tp]\n\\centering\n\\includegraphics%s{%s.pdf}\n\\caption{",
                          environment,
                          width > TEXT_WIDTH || height > FIGURE_HEIGHT
                              ? "[width=\\linewidth,height=0.9\\textheight,keepaspectratio]"
                              : "",
                          stem);
  fl_latex_escape (self->floats, caption->title, FALSE);
  g_string_append_printf (self->floats, "}\\label{fig:%s}\n\\end{%s}\n", caption->name,
                          environment);
  end_float (self);
}

void
fl_contents_add_table (FlContents *self, const char *stem, const FlCaption *caption, guint n_rows)
{
  add_item (self->tables, stem, caption->title);
  if ((n_rows > MOST_ROWS && !self->typesets_all) || !take_room (self, (n_rows + 3) * ROW_HEIGHT))
    return;

  g_string_append_printf (self->floats, "\\input{%s}\n", stem);
  end_float (self);
}

void
fl_contents_add_absence (FlContents *self, const char *title, const char *reason)
{
  add_item (self->absences, title, reason);
}

static void
add_section (GString *text, const char *heading, const char *lead, const char *list)
{
  if (*list != '\0')
    g_string_append_printf (text, "\n## %s\n\n%s%s%s", heading, lead, *lead != '\0' ? "\n\n" : "",
                            list);
}

char *
fl_contents_write_readme (FlContents *self)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "# %s\n\n%s\n\n## %s\n\n%s\n", C_ ("document", "Report"),
                   _ ("`pdflatex report` typesets it. To put it into a paper, input `methods.tex`, "
                      "and `floats.tex` or any part of that."),
                   C_ ("section", "Methods"), self->methods->str);
  add_section (text, _ ("Figures"),
               _ ("The numbers behind each are in the CSV file of the same name. The figures of "
                  "single bugs are in `bugs`; `report --per-bug` draws them for every bug."),
               self->figures->str);
  add_section (text, _ ("Tables"),
               _ ("Each is there as LaTeX, Markdown, CSV and JSON. The long ones are typeset only "
                  "with `report --per-bug`."),
               self->tables->str);
  add_section (text, _ ("Not Included"), "", self->absences->str);

  return g_string_free (text, FALSE);
}

char *
fl_contents_write_floats (FlContents *self)
{
  return g_strdup (self->floats->str);
}

static void
rename_floats (GString *text, const char *command, const char *name)
{
  g_string_append_printf (text, "\\renewcommand{\\%s}{", command);
  fl_latex_escape (text, name, FALSE);
  g_string_append (text, "}\n");
}

char *
fl_contents_write_document (void)
{
  GString *text = g_string_new (
      "\\documentclass[twocolumn]{article}\n"
      "\\usepackage[textwidth=516pt,textheight=672pt,columnsep=12pt]{geometry}\n"
      "\\usepackage{booktabs,graphicx}\n");

  rename_floats (text, "figurename", _ ("Figure"));
  rename_floats (text, "tablename", _ ("Table"));
  g_string_append (text, "\\begin{document}\n\\sloppy\n\\section*{");
  fl_latex_escape (text, C_ ("section", "Methods"), FALSE);

  return g_string_free (
      g_string_append (text, "}\n\\input{methods}\n\\input{floats}\n\\end{document}\n"), FALSE);
}
