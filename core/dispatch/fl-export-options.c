/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-export-options.h"

#include <glib/gi18n.h>

static gboolean
parse_length (const char *text, gpointer points, GError **error)
{
  return fl_length_parse (text, points, error);
}

static gboolean
parse_number (const char *text, const char *unit, double *value, GError **error)
{
  char *rest;

  *value = g_ascii_strtod (text, &rest);

  return (rest > text && (*rest == '\0' || g_str_equal (rest, unit)))
         || fl_fail_usage (error, _ ("“%s” is not a number."), text);
}

static gboolean
parse_points (const char *text, gpointer points, GError **error)
{
  return parse_number (text, "pt", points, error);
}

static gboolean
parse_dpi (const char *text, gpointer dpi, GError **error)
{
  return parse_number (text, "dpi", dpi, error);
}

const FlOption fl_export_options[] = {
  { "require", 0, FL_CHOICE (FlExportOptions, requirement, fl_requirement_names),
    N_ ("failing (the default): a rank in each version; or evidence: detected in each"),
    N_ ("WHAT") },
  { "preset", 0, FL_CHOICE (FlExportOptions, preset, fl_preset_names),
    N_ ("The size for acm-single, acm-double, ieee-single, ieee-double or slide"), N_ ("NAME") },
  { "width", 0, FL_PARSED (FlExportOptions, setup.width, double, parse_length, NULL),
    N_ ("A figure’s width, such as 8.5cm, 3.3in or 241pt; 7in by default"), N_ ("LENGTH") },
  { "height", 0, FL_PARSED (FlExportOptions, setup.height, double, parse_length, NULL),
    N_ ("Its height; by default, as much as it needs"), N_ ("LENGTH") },
  { "font", 0, FL_TEXT (FlExportOptions, setup.font),
    N_ ("The family of its type, or template for that of the preset’s template"), N_ ("FAMILY") },
  { "code-font", 0, FL_TEXT (FlExportOptions, setup.code_font),
    N_ ("The monospaced family for its source code"), N_ ("FAMILY") },
  { "font-size", 0, FL_PARSED (FlExportOptions, setup.type_size, double, parse_points, NULL),
    N_ ("The size of its type; 8 by default"), N_ ("POINTS") },
  { "grey", 0, FL_FLAG (FlExportOptions, setup.grey),
    N_ ("Use hatching and shapes in place of colour") },
  { "gray", 0, FL_FLAG (FlExportOptions, setup.grey), .flags = FL_OPTION_HIDDEN },
  { "title", 0, FL_FLAG (FlExportOptions, has_title),
    N_ ("Give it a title even with a paper’s preset") },
  { "no-title", 0, FL_FLAG (FlExportOptions, has_no_title), N_ ("Leave the title to a caption") },
  { "no-notes", 0, FL_FLAG (FlExportOptions, has_no_notes), N_ ("Leave out the notes below it") },
  { "dpi", 0, FL_PARSED (FlExportOptions, setup.dpi, double, parse_dpi, NULL),
    N_ ("A PNG’s dots to the inch; 300 by default"), "N" },
  { NULL },
};

gboolean
fl_invocation_check_page_setup (FlInvocation *self, GError **error)
{
  FlExportOptions *own = self->options;
  const FlPreset *preset = fl_invocation_has (self, "preset") ? &fl_presets[own->preset] : NULL;
  g_autoptr (GError) problem = NULL;

  own->setup.titled = !own->has_no_title
                      && (own->has_title || own->setup.restyling.title != NULL || preset == NULL
                          || preset->titled);
  if (preset != NULL)
    {
      own->setup.room = preset->room;
      if (!fl_invocation_has (self, "font-size"))
        own->setup.type_size = preset->type_size;
      if (!fl_invocation_has (self, "width"))
        fl_length_parse (preset->width, &own->setup.width, NULL);
    }

  own->setup.restyling.hidden |= (guint) own->has_no_notes << FL_PART_NOTES;
  if (g_strcmp0 (own->setup.font, "template") == 0
      && !fl_page_setup_use_template_fonts (&own->setup, preset, error))
    return fl_blame_option ("--font", error);

  return fl_page_setup_check (&own->setup, &problem)
         || fl_fail_usage (error, "%s", problem->message);
}

void
fl_invocation_fill_request (const FlInvocation *self, FlExhibitRequest *request)
{
  const FlExportOptions *own = self->options;

  request->study = self->study;
  request->bugs = self->bugs;
  request->selection = &self->selection;
  request->group = self->group;
  request->options = (FlComparisonOptions){ self->criteria, self->rule, own->requirement,
                                            self->versions };
  request->has_named_techniques = self->technique_names != NULL;
  request->jobs = self->jobs;
  request->progress = self->progress;
  request->cancellable = self->cancellable;
}

/* A study can come from anyone, so it never chooses where a file is written. */
FlCommandLine *
fl_kept_figure_to_command (const FlKeptFigure *self,
                           const char *study_folder,
                           const char *folder,
                           GError **error)
{
  g_autoptr (FlCommandLine) command = fl_command_line_new ("export", study_folder);
  g_autofree char *path = g_build_filename (folder, self->name, NULL);

  fl_command_line_insert_argument (command, -1, self->exhibit);
  for (GStrv word = self->options; *word != NULL; word++)
    if (!fl_command_line_add_word (command, *word, error))
      return NULL;

  fl_command_line_remove (command, "keep");
  fl_command_line_remove (command, "output");
  fl_command_line_add (command, "output", path);

  return g_steal_pointer (&command);
}
