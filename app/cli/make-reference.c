/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints the manual's reference as Markdown, from the declarations of the commands, the figures,
 * the tables, the settings, the formulas and the problems. build-aux/make-reference runs it. */

#include <stdio.h>

#include "base/fl-containers.h"
#include "checks/fl-problem.h"
#include "dispatch/fl-command.h"
#include "exhibits/fl-exhibit-kind.h"
#include "frameworks/fl-setting-list.h"
#include "tables/fl-latex.h"

extern const FlCommand fl_export_command;

/* Prints an item of a list, whose @term is code. */
static void
print_item (const char *term, const char *text)
{
  g_autofree char *escaped = fl_markdown_escape (text);

  printf ("- `%s`: %s\n", term, escaped);
}

static gboolean
is_listed (const FlOption *option)
{
  return (option->flags & (FL_OPTION_HIDDEN | FL_OPTION_WINDOW_ONLY)) == 0;
}

static void
print_option (const FlOption *option)
{
  g_autoptr (GString) term = g_string_new (NULL);

  if (option->short_name != 0)
    g_string_append_printf (term, "-%c, ", option->short_name);
  g_string_append_printf (term, "--%s", option->name);
  if (option->placeholder != NULL)
    g_string_append_printf (term, " %s", option->placeholder);

  print_item (term->str, option->help);
}

static gboolean
is_common (const FlOption *option)
{
  FlInvocation invocation = { 0 };

  return fl_option_get_values (option, &invocation) == &invocation;
}

/* Adds the common options that the command takes to @common, and only names them. */
static void
print_command (const FlCommand *command, GPtrArray *common)
{
  g_autofree char *arguments = fl_command_dup_arguments (command, FALSE);
  g_autofree char *summary = fl_markdown_escape (command->summary);
  g_autoptr (GPtrArray) options = fl_command_list_options (command);
  g_autoptr (GString) others = g_string_new (NULL);

  printf ("\n### %s\n\n`faultline-cli %s %s`\n\n%s.\n\n", command->name, command->name, arguments,
          summary);
  for (guint i = 0; i < options->len; i++)
    {
      const FlOption *option = options->pdata[i];

      if (!is_listed (option))
        continue;

      if (is_common (option))
        {
          fl_ptr_array_add_once (common, (gpointer) option);
          g_string_append_printf (others, "%s`--%s`", others->len > 0 ? ", " : "", option->name);
        }
      else
        print_option (option);
    }

  if (others->len > 0)
    printf ("- [Common options](#common-options): %s\n", others->str);
}

static void
print_commands (void)
{
  g_autoptr (GPtrArray) common = g_ptr_array_new ();

  printf ("\n## Commands\n\n");
  for (const FlCommand *const *command = fl_commands; *command != NULL; command++)
    if ((*command)->section != FL_SECTION_NONE)
      printf ("[%s](#%s)\n", (*command)->name, (*command)->name);

  for (const FlCommand *const *command = fl_commands; *command != NULL; command++)
    if ((*command)->section != FL_SECTION_NONE)
      print_command (*command, common);

  printf ("\n## Common options\n\n");
  for (guint i = 0; i < common->len; i++)
    print_option (common->pdata[i]);
}

static void
print_exhibits (const char *heading, const FlExhibitKind *const *kinds)
{
  g_autoptr (GPtrArray) options = fl_command_list_options (&fl_export_command);

  printf ("\n## %s\n\nEach has the options of `export` that choose what it shows.\n\n", heading);
  for (; *kinds != NULL; kinds++)
    {
      printf ("- `%s`: %s.", (*kinds)->name, (*kinds)->title);
      for (guint i = 0; i < options->len; i++)
        {
          const FlOption *option = options->pdata[i];

          if (is_listed (option)
              && !g_strv_contains (FL_STRV ("output", "keep", "jobs"), option->name)
              && !fl_exhibit_option_is_for_pictures (option->name)
              && fl_exhibit_takes_option (*kinds, option->name))
            printf (" `--%s`", option->name);
        }
      printf ("\n");
    }
}

static void
print_settings (void)
{
  printf ("\n## Settings\n\n");
  for (guint i = 0; fl_setting_get (i) != NULL; i++)
    print_item (fl_setting_get (i)->name, fl_setting_get (i)->meaning);
}

static void
print_formulas (void)
{
  g_autoptr (GPtrArray) formulas = fl_formula_list_built_in ();

  printf ("\n## Formulas\n\n");
  for (guint i = 0; i < formulas->len; i++)
    printf ("- `%s`: `%s` (%s)\n", fl_formula_get_name (formulas->pdata[i]),
            fl_formula_get_expression (formulas->pdata[i]),
            fl_formula_get_source (formulas->pdata[i]));
}

static void
print_problems (void)
{
  printf ("\n## Problems\n");
  for (FlSeverity severity = 0; fl_severity_names[severity] != NULL; severity++)
    {
      printf ("\n`check` gives these the severity `%s`:\n\n", fl_severity_names[severity]);
      for (FlProblemKind kind = 0; kind < FL_N_PROBLEM_KINDS; kind++)
        {
          const FlProblemInfo *info = fl_problem_get_info (&(FlProblem){ .kind = kind });
          g_autofree char *text = g_strjoin (" ", info->summary, info->advice, NULL);

          if (info->severity == severity)
            print_item (info->name, text);
        }
    }
}

int
main (void)
{
  print_commands ();
  print_exhibits ("Figures", fl_figures);
  print_exhibits ("Tables", fl_tables);
  print_settings ();
  print_formulas ();
  print_problems ();

  return EXIT_SUCCESS;
}
